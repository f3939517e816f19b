//! Makes each kind of request that a game needs, in one real channel, for `turnstone doctor --channel`.

use std::time::Duration;

use serenity::all::{EditThread, Route};
use tokio::time::Instant;

use super::Login;
use super::api::models::Channel;
use super::api::{Api, ApiError, Body, Created, Request, channel_route, message_route, serenity_id};
use super::delivery::start_thread;
use super::view::Message;
use crate::access::ChannelKind;
use crate::domain::{ChannelId, MessageId};
use crate::render::Scene;
use crate::rules::{Game, Variant};
use crate::text::{Viewer, key, tr};

/// How long a request may go on being retried.
const PATIENCE: Duration = Duration::from_secs(15);

const NEEDED: &str = "in that channel the bot needs View Channel, Send Messages and Attach Files, and for threads \
                      Create Public Threads and Send Messages in Threads; /settings server there says which it lacks";

/// One request, and what Discord said to it.
pub struct Trial {
    pub what: &'static str,
    pub answer: Result<String, String>,
}

struct Rehearsal<'a> {
    api: &'a Api,
    viewer: Viewer,
    trials: Vec<Trial>,
}

impl Login {
    /// Deletes its messages again. A thread stays behind, archived, because deleting one takes Manage Threads.
    pub async fn rehearse(&self, channel: ChannelId, viewer: Viewer) -> Vec<Trial> {
        let mut rehearsal = Rehearsal { api: &self.api, viewer, trials: Vec::new() };
        let Some(found) = rehearsal.send::<Channel>("find the channel", Request::get(channel_route(channel))).await
        else {
            return rehearsal.trials;
        };
        let is_forum = matches!(found.kind(), ChannelKind::Forum | ChannelKind::ModeratedForum);
        if !is_forum {
            rehearsal.post_edit_and_delete(channel, ["post a picture", "edit it", "delete it"]).await;
        }
        if is_forum || found.kind() == ChannelKind::Text {
            rehearsal.use_thread(&found, is_forum).await;
        } else {
            let answer = Ok("not tried, because games get no threads in this kind of channel".to_owned());
            rehearsal.trials.push(Trial { what: "start a thread", answer });
        }
        rehearsal.trials
    }
}

impl Rehearsal<'_> {
    async fn send<T: serde::de::DeserializeOwned>(&mut self, what: &'static str, request: Request) -> Option<T> {
        let response = self.api.send_with_retries(&request, Instant::now() + PATIENCE).await;
        let parsed = response.and_then(|response| Ok((response.status, response.parse()?)));
        let answer = parsed.as_ref().map(|(status, _)| status.to_string()).map_err(|error| match error {
            ApiError::Forbidden(..) => format!("{error}: {NEEDED}"),
            _ => error.to_string(),
        });
        self.trials.push(Trial { what, answer });
        parsed.ok().map(|(_, value)| value)
    }

    async fn post_edit_and_delete(&mut self, channel: ChannelId, [post, edit, delete]: [&'static str; 3]) {
        let text = tr!(self.viewer, key::REHEARSAL_MESSAGE);
        let board = Scene::of(&Game::new(Variant::ALL[0])).draw();
        let message = match Message::from(text.clone()).picture(&board, text.clone()) {
            Ok(message) => message,
            Err(error) => return self.trials.push(Trial { what: post, answer: Err(error.to_string()) }),
        };
        let route = Route::ChannelMessages { channel_id: serenity_id(channel.0) };
        let request = Request::post(route, message.into_post(format!("{:x}", fastrand::u64(..))));
        let Some(Created { id }) = self.send(post, request).await else { return };
        let route = message_route(channel, MessageId(id.get()));
        self.send::<Created>(edit, Request::patch(route, Message::from(text).into_edit())).await;
        self.send::<()>(delete, Request::delete(route)).await;
    }

    async fn use_thread(&mut self, parent: &Channel, is_forum: bool) {
        let name = tr!(self.viewer, key::REHEARSAL_THREAD);
        let request = start_thread(parent, &name, &tr!(self.viewer, key::REHEARSAL_MESSAGE), None);
        let Some(Created { id }) = self.send("start a thread", request).await else { return };
        let thread = ChannelId(id.get());
        self.post_edit_and_delete(thread, ["post a picture in the thread", "edit it there", "delete it there"]).await;
        if is_forum {
            // A post's first message has the post's own id.
            self.send::<()>("delete its first message", Request::delete(message_route(thread, MessageId(thread.0))))
                .await;
        }
        for (what, edit) in [
            ("rename the thread", EditThread::new().name(format!("✅ {name}"))),
            ("archive the thread", EditThread::new().archived(true)),
        ] {
            self.send::<Created>(what, Request::patch(channel_route(thread), Body::new(edit))).await;
        }
    }
}
