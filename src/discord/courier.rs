//! Posts what a channel is owed. Every board, reminder and result goes out this one way.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use serenity::all::{LightMethod, MessageFlags, Route};
use tokio::sync::Semaphore;

use super::draft::Draft;
use super::fault::Fault;
use super::rest::{Created, channel_id};
use super::tidy::Tidier;
use super::{Studio, view};
use crate::domain::{MessageId, Span, Venue};
use crate::service::{Courier, Failure, Undelivered};
use crate::table::{Notice, Owed, Setback, Table};

/// Messages that are drawn and uploaded at once, which bounds the memory that a burst takes.
const LANES: usize = 32;
/// A message that takes longer gives up its lane, so that failing channels hold up no others.
const LANE_TIME: Duration = Duration::from_secs(1);

pub struct Post {
    studio: Arc<Studio>,
    lanes: Semaphore,
    tidier: Tidier,
}

impl Post {
    pub fn new(studio: Arc<Studio>) -> Self {
        Self { tidier: Tidier::start(Arc::clone(&studio)), studio, lanes: Semaphore::new(LANES) }
    }

    pub fn tidier(&self) -> &Tidier {
        &self.tidier
    }

    /// The message for a notice, in the server's language and as those whom it calls want it.
    pub async fn draft(&self, table: &Table, notice: Notice) -> Result<Draft, Failure> {
        let service = &self.studio.service;
        let guild = table.venue.guild;
        let called = view::called(table, notice);
        let mover = table.mover().and_then(|seat| table.player(seat).user());
        let settings = service.store().settings(guild, mover).await?;
        let mut pings = Vec::new();
        for &user in &called {
            let own = if Some(user) == mover { settings } else { service.store().settings(guild, Some(user)).await? };
            pings.extend(own.member.pings.then_some(user));
        }

        let locale = self.studio.server_locale(&settings);
        let deadline = table.deadline(&service.environment(guild));
        let table = table.clone();
        let now = service.now();
        let context = view::Context { locale, deadline, now, text_board: settings.member.text_board };
        let draft = self.studio.paint(move || view::notice(&table, notice, context)).await?;
        // A silent message still leaves a badge, but it is silent for everyone.
        Ok(if pings.is_empty() && !called.is_empty() {
            Draft { pings: called, flags: MessageFlags::SUPPRESS_NOTIFICATIONS, ..draft }
        } else {
            Draft { pings, ..draft }
        })
    }

    async fn post(&self, table: &Table, owed: Owed) -> Result<MessageId, Undelivered> {
        let draft = self.draft(table, owed.notice).await.map_err(|error| {
            tracing::warn!(%error, "cannot make a message, and will try again");
            Undelivered::Setback(Setback::Passing(Span::default()))
        })?;
        let mut body = draft.into_body();
        body.json["nonce"] = nonce(table, owed).into();
        body.json["enforce_nonce"] = true.into();

        let rest = &self.studio.rest;
        let channel_id = channel_id(table.venue.channel);
        let sent = rest.send(LightMethod::Post, Route::ChannelMessages { channel_id }, body).await;
        match sent.and_then(|answer| answer.parse::<Created>()) {
            Ok(message) => Ok(MessageId(message.id())),
            Err(Fault::ChannelGone) => Err(Undelivered::ChannelDeleted),
            Err(Fault::Archived) => {
                let reopen =
                    rest.send(LightMethod::Patch, Route::Channel { channel_id }, json!({ "archived": false }).into());
                Err(setback(&reopen.await.err().unwrap_or(Fault::RateLimited(Duration::ZERO)), table))
            }
            Err(fault) => Err(setback(&fault, table)),
        }
    }
}

/// After a restore a game uses its numbers again, so the nonce also depends on when the table last moved on.
fn nonce(table: &Table, owed: Owed) -> String {
    let mut hasher = DefaultHasher::new();
    (owed.number, table.moved_on_at().map(|time| time.0)).hash(&mut hasher);
    format!("{}-{:x}", table.id, hasher.finish())
}

fn setback(fault: &Fault, table: &Table) -> Undelivered {
    // Once for each spell of trouble is enough.
    if table.outbox.troubled_since().is_none() {
        tracing::warn!(%fault, channel = %table.venue.channel, "cannot post, so the game waits");
    }
    let passing = |wait: Duration| Setback::Passing(Span(wait.as_millis().try_into().unwrap_or(i64::MAX)));
    Undelivered::Setback(fault.passes_after().map_or(Setback::Blocked, passing))
}

impl Courier for Post {
    async fn deliver(&self, table: &Table, owed: Owed) -> Result<MessageId, Undelivered> {
        let right_of_way = self.tidier.hold_back();
        let lane = self.lanes.acquire().await;
        let mut posting = Box::pin(self.post(table, owed));
        if let Ok(outcome) = tokio::time::timeout(LANE_TIME, &mut posting).await {
            return outcome;
        }
        drop((lane, right_of_way));
        posting.await
    }

    fn tidy(&self, venue: Venue, message: MessageId) {
        self.tidier.add(venue.channel, message);
    }
}
