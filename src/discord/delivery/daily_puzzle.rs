//! Posts a server's daily puzzle, and keeps its count of solvers up to date.

use super::announcements::nonce;
use super::{Delivery, Mark, Posting};
use crate::discord::Bot;
use crate::discord::api::{ApiError, Request, message_route};
use crate::discord::view;
use crate::domain::{GuildId, Time};
use crate::fair_queue::Requester;
use crate::job::PlacedAnnouncement;
use crate::service::Error;
use crate::study::puzzle::Puzzle;
use crate::study::puzzle::daily::Daily;

impl Bot {
    /// A day that a later one has overtaken gets no post, and a post that was deleted stays deleted.
    pub(super) async fn show_daily_puzzle(
        &self,
        guild: GuildId,
        day: u32,
        post: &PlacedAnnouncement,
        tried_since: Option<Time>,
    ) -> Delivery {
        let latest = self.service.queries().daily_post(guild).await.map_err(Error::from)?;
        let Some((latest, daily)) = latest.filter(|latest| latest.day == day).zip(Daily::of(day)) else {
            return Ok(());
        };
        let Some(puzzle) = Puzzle::load(daily.id) else { return Ok(()) };
        let viewer = self.viewer_in(guild).await?;
        let message =
            self.paint(move || view::puzzle::daily(viewer, &puzzle, daily.suits_newcomers, latest.solvers)).await?;

        if let Some((channel, id)) = latest.posted {
            let edit = Request::patch(message_route(channel, id), message.into_edit_keeping_files());
            return match self.send_to(channel, &edit).await {
                Ok(_) | Err(ApiError::MessageGone) => Ok(()),
                Err(error) => Err(error.into()),
            };
        }
        let (channel, requester) = (post.channel, Requester::server(guild));
        let posting = Posting { channel, requester, nonce: nonce(post.key()), tried_since, known_by: Mark::Button };
        let id =
            self.post(posting, message).await.inspect_err(|error| tracing::warn!(%error, %channel, "cannot post"))?;
        Ok(self.service.daily_puzzle_posted(guild, day, channel, id).await?)
    }
}
