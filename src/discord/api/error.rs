//! What a failed request to Discord means for us.

use std::error::Error;
use std::time::Duration;

use serde::Deserialize;

use crate::table::DeliveryError;

/// It never holds a URL, because that can hold an interaction's token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ApiError {
    #[error("{0}")]
    Network(String),
    #[error("{0}")]
    Certificate(String),
    #[error("the answer is not as Discord documents it: {0}")]
    Unreadable(String),
    #[error("Discord answered with status {0}")]
    Server(u16),
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    /// A person has to fix it.
    #[error("not allowed: {1} (code {0})")]
    Forbidden(u32, String),
    #[error("the channel is unknown or deleted (code 10003)")]
    ChannelGone,
    #[error("the message is gone")]
    MessageGone,
    #[error("the member is not in the server")]
    MemberGone,
    #[error("the thread is archived")]
    Archived,
    #[error("the interaction's token is spent")]
    TokenSpent,
    #[error("the interaction has been answered already")]
    AlreadyAnswered,
    #[error("the bot's token is not accepted")]
    Unauthorized,
    #[error("Discord rejected the request with status {status} and code {code}: {reason}")]
    Rejected { status: u16, code: u32, reason: String },
}

const MAX_REASON: usize = 600;
/// How long to wait after a 429 that names no time.
const DEFAULT_WAIT: Duration = Duration::from_secs(2);

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    /// What is wrong with each field of the request.
    errors: Option<serde_json::Value>,
    retry_after: Option<f64>,
}

impl ApiError {
    /// `retry_after` is the header of that name.
    pub fn of_response(status: u16, retry_after: Option<f64>, body: &[u8]) -> Self {
        let error: ErrorBody = serde_json::from_slice(body).unwrap_or_default();
        let wait = error.retry_after.or(retry_after).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        match (status, error.code) {
            (429, _) | (_, 20016 | 20028 | 30046 | 130_000) => Self::RateLimited(wait.unwrap_or(DEFAULT_WAIT)),
            (_, 10003) => Self::ChannelGone,
            (_, 10007) => Self::MemberGone,
            (_, 10008) => Self::MessageGone,
            (_, 50083) => Self::Archived,
            (_, 10015 | 10062 | 50027) => Self::TokenSpent,
            (_, 40060) => Self::AlreadyAnswered,
            (401, _) => Self::Unauthorized,
            (403, code) | (_, code @ (10004 | 160_005 | 200_000)) => {
                Self::Forbidden(code, error.message.chars().take(MAX_REASON).collect())
            }
            (408 | 500.., _) => Self::Server(status),
            (_, code) => {
                let details = error.errors.map(|errors| format!(" {errors}")).unwrap_or_default();
                Self::Rejected { status, code, reason: (error.message + &details).chars().take(MAX_REASON).collect() }
            }
        }
    }

    /// Keeps only the innermost cause, because the outer ones hold the URL.
    pub fn of_transport(error: &(dyn Error + 'static)) -> Self {
        // An I/O error leaves the error that it wraps out of its sources.
        let causes = std::iter::successors(Some(error), |&error| match error.downcast_ref::<std::io::Error>() {
            Some(io) => io.get_ref().map(|inner| inner as &dyn Error),
            None => error.source(),
        });
        let cause = causes.last().unwrap_or(error);
        match cause.downcast_ref() {
            Some(rustls::Error::InvalidCertificate(_)) => Self::Certificate(cause.to_string()),
            _ if cause.is::<reqwest::Error>() => Self::Network("the request failed".to_owned()),
            _ => Self::Network(cause.to_string()),
        }
    }

    /// How long to wait at least, if the error should pass by itself.
    pub fn passes_after(&self) -> Option<Duration> {
        match self {
            Self::Network(_) | Self::Certificate(_) | Self::Unreadable(_) | Self::Server(_) => Some(Duration::ZERO),
            Self::RateLimited(wait) => Some(*wait),
            _ => None,
        }
    }

    /// What this error means for a message that was sent to a channel.
    pub fn for_delivery(&self) -> DeliveryError {
        match self.passes_after() {
            Some(wait) => DeliveryError::Temporary(wait.into()),
            None if *self == Self::ChannelGone => DeliveryError::ChannelDeleted,
            None => DeliveryError::Blocked,
        }
    }

    /// The error's label in the metrics.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Network(_) | Self::Certificate(_) => "network",
            Self::Unreadable(_) | Self::Server(_) => "server",
            Self::RateLimited(_) => "rate_limit",
            Self::Forbidden(..) | Self::Archived | Self::Unauthorized => "forbidden",
            Self::ChannelGone | Self::MessageGone | Self::MemberGone => "gone",
            Self::TokenSpent | Self::AlreadyAnswered => "too_late",
            Self::Rejected { .. } => "rejected",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_sorted_by_what_can_be_done_about_them() {
        let millis = Duration::from_millis;
        for (status, header, body, error) in [
            (429, Some(3.0), r#"{"retry_after": 2.5}"#, ApiError::RateLimited(millis(2500))),
            (429, Some(3.0), "<html>", ApiError::RateLimited(millis(3000))),
            (429, Some(-1.0), "", ApiError::RateLimited(DEFAULT_WAIT)),
            (502, None, "<html>", ApiError::Server(502)),
            (403, None, r#"{"code": 50013, "message": "No"}"#, ApiError::Forbidden(50013, "No".to_owned())),
            (400, None, r#"{"code": 200000}"#, ApiError::Forbidden(200_000, String::new())),
            (404, None, r#"{"code": 10003}"#, ApiError::ChannelGone),
            (404, None, "<html>", ApiError::Rejected { status: 404, code: 0, reason: String::new() }),
            (401, None, r#"{"code": 50027}"#, ApiError::TokenSpent),
            (401, None, r#"{"code": 0}"#, ApiError::Unauthorized),
        ] {
            assert_eq!(ApiError::of_response(status, header, body.as_bytes()), error);
        }
    }
}
