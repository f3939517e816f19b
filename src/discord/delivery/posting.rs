//! Posting a message exactly once.
//!
//! A nonce makes Discord recognise a retry, but only for a few minutes, and never for the reply to a command. So
//! wherever an earlier try may have got through unrecorded, the channel is searched for its message first.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{GenericId, Route};

use crate::discord::Bot;
use crate::discord::api::{ApiError, Created, Request, serenity_id};
use crate::discord::view::Message;
use crate::domain::{ChannelId, MessageId, Time};
use crate::fair_queue::Requester;
use crate::text::with_direction;

/// Allows for the rounding of Discord's clock, and for the time that its answer took.
const CLOCK_MARGIN: Duration = Duration::from_secs(2);

pub(super) struct Posting {
    pub channel: ChannelId,
    pub requester: Requester,
    pub nonce: String,
    /// Set if the message may have been posted already, at some time since then.
    pub tried_since: Option<Time>,
    pub known_by: Mark,
}

/// What tells a message from the others in its channel.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// Its first button, whose id names the game and the turn. Without one, its text has to do.
    Button,
    /// Several announcements of one tournament have the same button.
    Text,
    /// A card's text and buttons change, but it always ends with its id.
    LastLine,
}

#[derive(Deserialize)]
struct Posted {
    id: GenericId,
    author: Created,
    #[serde(default)]
    content: String,
    #[serde(default)]
    components: Vec<Component>,
}

#[derive(Deserialize)]
struct Component {
    custom_id: Option<String>,
    #[serde(default)]
    components: Vec<Component>,
}

impl Posted {
    fn shows(&self, message: &Message, mark: Mark) -> bool {
        let button = self.components.first().and_then(|row| row.components.first()?.custom_id.clone());
        let [posted, ours] = [&self.content, &with_direction(&message.text)].map(|text| without_times(text));
        match (mark, message.rows.first().and_then(|row| row.first())) {
            (Mark::Button, Some(ours)) => button == Some(ours.control.to_string()),
            (Mark::Button | Mark::Text, _) => posted == ours,
            (Mark::LastLine, _) => posted.lines().last() == ours.lines().last(),
        }
    }
}

/// A deadline moves with an outage, so two texts of one message may differ in their timestamps.
fn without_times(text: &str) -> String {
    text.trim().split("<t:").map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit())).collect()
}

impl Bot {
    pub(super) async fn post(&self, posting: Posting, message: Message) -> Result<MessageId, ApiError> {
        let Posting { channel, requester, nonce, tried_since, known_by } = posting;
        let route = Route::ChannelMessages { channel_id: serenity_id(channel.0) };
        if let Some(since) = tried_since {
            let oldest = (self.service.now() - since).duration() + CLOCK_MARGIN;
            let search = Request::get(route).with_query("limit=100").on_behalf_of(requester);
            let latest: Vec<Posted> = match self.api.send(&search).await {
                // Without Read Message History, the nonce is all that there is.
                Err(ApiError::Forbidden(..)) => Vec::new(),
                found => found?.parse()?,
            };
            let is_ours = |posted: &&Posted| {
                posted.author.id.get() == self.me.user.0 && self.api.clock.age_of(posted.id.get()) <= oldest
            };
            if let Some(posted) = latest.iter().filter(is_ours).find(|posted| posted.shows(&message, known_by)) {
                return Ok(MessageId(posted.id.get()));
            }
        }
        let request = Request::post(route, message.into_post(nonce)).on_behalf_of(requester);
        Ok(MessageId(self.send_to(channel, &request).await?.parse::<Created>()?.id.get()))
    }
}
