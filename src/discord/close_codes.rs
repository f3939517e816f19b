//! Hears the close codes after which a bot must not reconnect.
//!
//! serenity reports some of them to its caller, and reconnects for ever after the others. The one
//! place where all of them show is a tracing span, so this is a tracing layer. An end-to-end test
//! fails if a release of serenity changes that span.

use std::sync::LazyLock;

use tokio::sync::watch;
use tracing::span::{Attributes, Id};
use tracing::{Metadata, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::Fatal;

const FATAL: [(u16, &str); 6] = [
    (4004, "the token is not valid, so reset it and update DISCORD_TOKEN"),
    (4010, "the shard is not valid, so check TURNSTONE_SHARDS"),
    (4011, "the bot needs more shards, so raise or unset TURNSTONE_SHARDS"),
    (4012, "this gateway version is retired, so upgrade Turnstone"),
    (4013, "the intents are not valid, so upgrade Turnstone"),
    (4014, "an intent is not allowed, so check the application's Bot page"),
];

/// Global, as the subscriber that feeds it is.
static HEARD: LazyLock<watch::Sender<Option<(u16, &'static str)>>> = LazyLock::new(watch::Sender::default);

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_new_span(&self, span: &Attributes<'_>, _: &Id, _: Context<'_, S>) {
        span.record(&mut |_: &tracing::field::Field, frame: &dyn std::fmt::Debug| {
            let frame = format!("{frame:?}");
            if let Some(&fatal) = FATAL.iter().find(|(code, _)| frame.contains(&format!("code: Library({code})"))) {
                HEARD.send_replace(Some(fatal));
            }
        });
    }
}

/// The layer to add to the process's subscriber.
pub fn listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    let is_close =
        |span: &Metadata<'_>| span.name() == "handle_gateway_closed" && span.target().starts_with("serenity");
    Listener.with_filter(filter_fn(is_close))
}

/// Waits for such a code.
pub async fn fatal() -> Fatal {
    let heard = HEARD.subscribe().wait_for(Option::is_some).await.ok().and_then(|heard| *heard);
    match heard {
        Some((code, cure)) => Fatal::Closed(code, cure),
        None => std::future::pending().await,
    }
}
