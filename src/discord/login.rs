//! What comes before the gateway: checking the token, registering commands, and pacing logins.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, BotGateway, LightMethod, Permissions, Route, SessionStartLimit};

use super::fault::Fault;
use super::rest::{Access, Created, Rest};
use super::{Fatal, commands};
use crate::domain::{GuildId, Language, Shard, UserId};
use crate::metrics::Metrics;
use crate::text::Locale;

/// With fewer of the day's logins left, the bot slows down. Using them all up resets the token.
pub(super) const FEW_LOGINS: u64 = 100;
/// What a run that never gets through may use up before it gives up.
const LOGINS_PER_RUN: u64 = 25;
const ATTEMPTS: u32 = 4;

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// This process's share of the shards, written `2/4` or `0-1/4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub own: RangeInclusive<u32>,
    pub count: NonZeroU32,
}

/// A token that Discord has accepted.
pub struct Login {
    pub(super) rest: Rest,
    pub(super) gateway: BotGateway,
    pub(super) me: UserId,
    application: Application,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
}

impl Shards {
    pub fn iter(&self) -> impl Iterator<Item = Shard> + use<> {
        let count = self.count;
        self.own.clone().map(move |index| Shard { index, count })
    }

    pub(super) fn hold(&self, guild: GuildId) -> bool {
        self.iter().any(|shard| shard.holds(guild))
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (own, count) = text.split_once('/')?;
            let (first, last) = own.split_once('-').unwrap_or((own, own));
            let (first, last, count): (u32, u32, NonZeroU32) =
                (first.trim().parse().ok()?, last.trim().parse().ok()?, count.trim().parse().ok()?);
            (first <= last && last < count.get()).then_some(Self { own: first..=last, count })
        };
        read().ok_or("it must look like 2/4 or 0-1/4, with shards counted from 0")
    }
}

/// Rides out a passing fault.
async fn persist<T>(attempt: impl AsyncFn() -> Result<T, Fault>) -> Result<T, Fatal> {
    let mut failures = 0;
    loop {
        let fault = match attempt().await {
            Ok(value) => return Ok(value),
            Err(Fault::Unauthorized) => return Err(Fatal::WrongToken),
            Err(fault) => fault,
        };
        failures += 1;
        let wait = fault
            .passes_after()
            .filter(|_| failures < ATTEMPTS)
            .ok_or_else(|| Fatal::Unreachable(fault.to_string()))?;
        tokio::time::sleep(wait.max(Duration::from_millis(250 << failures))).await;
    }
}

impl Login {
    pub async fn new(access: &Access, metrics: Arc<Metrics>) -> Result<Self, Fatal> {
        let rest = Rest::new(access, metrics).map_err(|fault| Fatal::Unreachable(fault.to_string()))?;
        let gateway = persist(async || rest.get(Route::GatewayBot).await).await?;
        let me: Created = persist(async || rest.get(Route::UserMe).await).await?;
        let application = persist(async || rest.get(Route::Oauth2ApplicationCurrent).await).await?;
        Ok(Self { rest, gateway, me: UserId(me.id()), application })
    }

    pub fn name(&self) -> &str {
        &self.application.name
    }

    pub fn invite_link(&self) -> String {
        let id = self.application.id;
        let permissions = PERMISSIONS.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }

    /// A setting of the application that keeps commands from reaching the bot.
    pub fn misconfiguration(&self) -> Option<&'static str> {
        self.application.interactions_endpoint_url.as_ref().filter(|url| !url.is_empty()).map(|_| {
            "the application has an Interactions Endpoint URL, so commands never reach the bot: \
             clear it under General Information in the developer portal"
        })
    }

    /// All of them, as many as Discord advises.
    pub fn advised_shards(&self) -> Shards {
        let count = NonZeroU32::new(self.gateway.shards).unwrap_or(NonZeroU32::MIN);
        Shards { own: 0..=count.get() - 1, count }
    }

    /// Replaces the whole global list, so that nothing is ever there twice.
    pub async fn register_commands(&self, language: Language) -> Result<(), Fatal> {
        let route = Route::Commands { application_id: self.application.id };
        let list = commands::describe(Locale(language));
        persist(async || self.rest.send(LightMethod::Put, route, list.clone().into()).await.map(drop)).await
    }

    /// Waits, if a crash loop has used up most of the day's logins.
    pub async fn pace(&self, shards: &Shards) {
        let limit = &self.gateway.session_start_limit;
        if let Some(pause) = pause(limit, shards.iter().count() as u64) {
            let left = limit.remaining;
            let seconds = pause.as_secs();
            tracing::warn!(
                "Discord allows only {left} more logins today, so the bot waits {seconds} s before it connects"
            );
            tokio::time::sleep(pause).await;
        }
    }
}

/// Spreads the logins that are left over the time until Discord gives new ones.
fn pause(limit: &SessionStartLimit, shards: u64) -> Option<Duration> {
    let starts_left = limit.remaining.saturating_sub(LOGINS_PER_RUN) / shards;
    (limit.remaining < FEW_LOGINS.max(shards)).then(|| Duration::from_millis(limit.reset_after / (starts_left + 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_of_the_shards_is_read() {
        let own = |text: &str| text.parse::<Shards>().ok().map(|shards| (shards.own, shards.count.get()));
        assert_eq!(own("2/4"), Some((2..=2, 4)));
        assert_eq!(own("0 - 1 / 4"), Some((0..=1, 4)));
        for wrong in ["4/4", "2-1/4", "0/0", "2", "a/b", "-1/4"] {
            assert_eq!(own(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn a_crash_loop_never_uses_up_the_logins() {
        let mut remaining = 1000;
        let mut left_of_day = 86_400_000_u64;
        while left_of_day > 0 {
            let limit = serde_json::json!({ "remaining": remaining, "reset_after": left_of_day, "total": 1000, "max_concurrency": 1 });
            let waited = pause(&serde_json::from_value(limit).unwrap(), 2);
            assert_eq!(waited.is_some(), remaining < 100);
            left_of_day = left_of_day.saturating_sub(1000 + waited.unwrap_or_default().as_millis() as u64);
            remaining -= 2;
        }
        assert!(remaining >= 20, "{remaining}");
    }
}
