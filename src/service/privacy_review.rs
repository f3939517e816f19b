//! Brings the games of earlier releases under the rules of access.
//!
//! Those releases marked everything as private that began where any member was shut out. Only Discord can say which
//! of it is really in a private thread, so this step of the migration is a job. Until the job reaches a game, the
//! game stays private, and so it does for good if its channel is gone.

use std::collections::HashMap;

use super::jobs::Progress;
use super::{Platform, Result, Service};
use crate::access::Server;
use crate::domain::{ChannelId, GameId, GuildId, Venue};
use crate::job::Job;
use crate::table::{DeliveryError, Event, Thread};
use crate::tournament::Tournament;

const GAMES_AT_ONCE: usize = 100;

/// Finds out whether venues are open to their channel's whole audience, and asks about each thread only once.
struct Inquiry<'a, P> {
    server: &'a Server,
    platform: &'a P,
    threads: HashMap<ChannelId, bool>,
}

impl<P: Platform> Inquiry<'_, P> {
    /// `is_our_thread` is set for a thread that the bot made, which is never a private one.
    async fn is_open(&mut self, venue: Venue, is_our_thread: bool) -> Result<bool, DeliveryError> {
        let exists = self.server.channels.get(&venue.top_channel()).is_some_and(|channel| !channel.is_deleted());
        if !exists || venue.parent.is_none() || is_our_thread {
            return Ok(exists);
        }
        if let Some(&is_open) = self.threads.get(&venue.channel) {
            return Ok(is_open);
        }
        let is_open = match self.platform.check_channel(venue.channel).await {
            Err(error @ DeliveryError::Temporary(_)) => return Err(error),
            status => status.is_ok_and(|status| !status.is_private_thread),
        };
        Ok(*self.threads.entry(venue.channel).or_insert(is_open))
    }
}

impl Service {
    pub(super) async fn review_privacy(
        &self,
        guild: GuildId,
        after: Option<GameId>,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let server = self.server(guild).await?;
        if server.roster.bot.is_none() {
            return Ok(Progress::Failed(DeliveryError::Blocked));
        }
        let mut inquiry = Inquiry { server: &server, platform, threads: HashMap::new() };
        let (games, last) = self.store.private_games(guild, after, GAMES_AT_ONCE).await?;
        if last.is_none() {
            return self.review_privacy_of_the_rest(guild, &mut inquiry).await;
        }
        for stored in games {
            if inquiry.is_open(stored.table.venue, stored.table.thread == Thread::Created).await? {
                self.apply(stored, &Event::FoundPublic).await?;
            }
        }
        // This job replaces the one that is running.
        self.schedule(guild, &[Job::ReviewPrivacy(last)]).await?;
        Ok(Progress::AgainAt(self.now()))
    }

    async fn review_privacy_of_the_rest(
        &self,
        guild: GuildId,
        inquiry: &mut Inquiry<'_, impl Platform>,
    ) -> Result<Progress> {
        for old in self.store.all_tournaments(guild).await? {
            if old.tournament.venue.private && inquiry.is_open(old.tournament.venue, false).await? {
                let open_up = |tournament: &mut Tournament| {
                    tournament.venue.private = false;
                    Ok(())
                };
                self.change_tournament(old.tournament.id, open_up).await?;
            }
        }
        for mut ruling in self.store.all_rulings(guild).await? {
            if ruling.venue.private && inquiry.is_open(ruling.venue, false).await? {
                ruling.venue.private = false;
                self.store.rewrite_ruling(&ruling).await?;
            }
        }
        Ok(Progress::Done)
    }
}
