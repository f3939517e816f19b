//! One request, kept in a form that can be sent more than once.

use std::time::Duration;

use bytes::Bytes;
use reqwest::header::CONTENT_TYPE;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{LightMethod, Route};

use super::rate_limit::BucketKey;
use super::{DISCORD, TIMEOUT};
use crate::fair_queue::Requester;

/// A file to upload.
#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub data: Bytes,
}

/// A request's JSON, and the files that go with it.
pub struct Body {
    json: Value,
    files: Vec<File>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    Normal,
    /// The request waits until no other request is waiting.
    Low,
    /// Its requester has had their share, so it leaves most of its route's allowance to others.
    BeyondShare,
}

pub struct Request {
    pub(super) method: Method,
    pub(super) path: String,
    /// It is `None` under an interaction's token, to which the bot's rate limits do not apply.
    pub(super) bucket: Option<BucketKey>,
    pub(super) priority: Priority,
    pub(super) requester: Requester,
    pub(super) timeout: Duration,
    body: Option<Body>,
}

impl Body {
    /// Takes one of serenity's builders.
    pub fn new(builder: impl Serialize) -> Self {
        Self { json: json!(builder), files: Vec::new() }
    }

    /// Makes these the files of the message that the JSON pointer names. The builders cannot do this for us,
    /// because they number their files only when serenity sends them.
    pub fn with_files(mut self, message: &str, files: Vec<File>) -> Self {
        let describe =
            |(id, file): (usize, &File)| json!({ "id": id, "filename": file.name, "description": file.alt_text });
        if let Some(Value::Object(message)) = self.json.pointer_mut(message) {
            message.insert("attachments".to_owned(), files.iter().enumerate().map(describe).collect());
        }
        Self { files, ..self }
    }
}

impl Request {
    fn new(method: LightMethod, route: Route<'_>, body: Option<Body>) -> Self {
        let has_own_token = matches!(
            route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
        );
        let method = method.reqwest_method();
        let path = route.path().trim_start_matches(DISCORD).to_owned();
        let bucket = (!has_own_token).then(|| BucketKey::new(&method, &path));
        Self { method, path, bucket, priority: Priority::Normal, requester: Requester::BOT, timeout: TIMEOUT, body }
    }

    pub fn get(route: Route<'_>) -> Self {
        Self::new(LightMethod::Get, route, None)
    }

    pub fn post(route: Route<'_>, body: Body) -> Self {
        Self::new(LightMethod::Post, route, Some(body))
    }

    pub fn put(route: Route<'_>, body: Body) -> Self {
        Self::new(LightMethod::Put, route, Some(body))
    }

    pub fn patch(route: Route<'_>, body: Body) -> Self {
        Self::new(LightMethod::Patch, route, Some(body))
    }

    pub fn delete(route: Route<'_>) -> Self {
        Self::new(LightMethod::Delete, route, None)
    }

    pub fn with_query(self, query: &str) -> Self {
        Self { path: format!("{}?{query}", self.path), ..self }
    }

    pub fn with_own_bucket(mut self) -> Self {
        if let Some(bucket) = &mut self.bucket {
            bucket.is_apart = true;
        }
        self
    }

    pub fn with_priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    /// Makes the request take turns with those of other servers and members.
    pub fn on_behalf_of(self, requester: Requester) -> Self {
        Self { requester, ..self }
    }

    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub(super) fn add_body(&self, request: RequestBuilder) -> RequestBuilder {
        let Some(Body { json, files }) = &self.body else { return request };
        if files.is_empty() {
            return request.header(CONTENT_TYPE, "application/json").body(json.to_string());
        }
        let add_file = |form: Form, (id, file): (usize, &File)| {
            let part = Part::stream_with_length(file.data.clone(), file.data.len() as u64).file_name(file.name.clone());
            form.part(
                format!("files[{id}]"),
                part.headers([(CONTENT_TYPE, media_type(&file.name))].into_iter().collect()),
            )
        };
        request.multipart(files.iter().enumerate().fold(Form::new().text("payload_json", json.to_string()), add_file))
    }
}

fn media_type(file_name: &str) -> reqwest::header::HeaderValue {
    reqwest::header::HeaderValue::from_static(match file_name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        Some("csv") => "text/csv; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    })
}
