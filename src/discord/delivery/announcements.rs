//! The messages that belong to no game's own channel.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Delivery, Mark, Posting};
use crate::discord::Bot;
use crate::discord::api::{ApiError, Request, message_route};
use crate::discord::view::{self, Message};
use crate::domain::{GuildId, MessageId, Time, Venue};
use crate::fair_queue::Requester;
use crate::job::{Announcement, PlacedAnnouncement};
use crate::service::{Error, Result};
use crate::table::Thread;
use crate::text::Viewer;
use crate::tournament::{Bulletin, Halt, Tournament};

pub(super) fn nonce(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}

impl Bot {
    pub(super) async fn viewer_in(&self, guild: GuildId) -> Result<Viewer> {
        Ok(self.server_viewer(&self.service.queries().settings(guild, None).await?))
    }

    pub(super) async fn post_announcement(
        &self,
        guild: GuildId,
        post: &PlacedAnnouncement,
        is_news: bool,
        tried_since: Option<Time>,
    ) -> Delivery {
        if let Announcement::Puzzle(day) = post.announcement {
            return self.show_daily_puzzle(guild, day, post, tried_since).await;
        }
        let Some(message) = self.announcement(guild, post, is_news).await? else {
            return Ok(());
        };
        // A tournament may end, or give its start, a second time, which Discord must not take for a retry.
        let may_recur = matches!(
            post.announcement,
            Announcement::TournamentEnded(_) | Announcement::Bulletin(_, Bulletin::EntriesOpen)
        );
        let correction = may_recur.then_some(&message.text);
        let nonce = nonce((post.key(), correction));
        let posting = |channel| Posting {
            channel,
            requester: Requester::server(guild),
            nonce: nonce.clone(),
            tried_since,
            known_by: Mark::Text,
        };
        let organiser = message.pings.first().copied().filter(|_| !is_news);
        let message = if is_news {
            Message { pings: Vec::new(), ..message }
        } else {
            self.with_wanted_pings(guild, message).await?
        };
        let mut posted = self.post(posting(post.channel), message.clone()).await;
        // The organiser must hear of a pause, and its cause is often that nothing can be posted in this channel.
        if let (Announcement::Bulletin(_, Bulletin::Paused(_)), Some(organiser)) = (&post.announcement, organiser)
            && posted.as_ref().is_err_and(|error| error.passes_after().is_none())
        {
            posted =
                async { self.post(posting(self.api.open_direct(organiser).await?), message).await }.await.or(posted);
        }
        Ok(posted.map(drop).inspect_err(|error| tracing::warn!(%error, channel = %post.channel, "cannot post"))?)
    }

    /// Returns `None` if there is nothing to say any more.
    async fn announcement(&self, guild: GuildId, post: &PlacedAnnouncement, is_news: bool) -> Result<Option<Message>> {
        let service = &self.service;
        let queries = service.queries();
        let viewer = self.viewer_in(guild).await?;
        // News is not repeated in the channel where it happens.
        let is_new_here = |venue: Venue| !is_news || venue.channel != post.channel;
        let channel = Venue::channel(guild, post.channel);
        let game = async |id| {
            // A game's link may go into a thread, and only the game knows that thread's parent.
            let link_in = queries.game(id).await?.and_then(|stored| stored.table.link_in);
            let scope = service.scope_in(link_in.filter(|it| it.channel == post.channel).unwrap_or(channel)).await?;
            let table = service.visible_game(&scope, id).await?.map(|stored| stored.table);
            Ok::<_, Error>(table.filter(|table| is_new_here(table.venue)))
        };
        let tournament = async |id| {
            let tournament = service.visible_tournament(&service.scope_in(channel).await?, id).await?;
            Ok::<_, Error>(tournament.filter(|tournament| is_new_here(tournament.venue)))
        };
        Ok(match post.announcement {
            Announcement::Welcome => Some(view::setup::welcome(viewer)),
            Announcement::NoThread { variant, .. } => Some(view::no_thread(viewer, variant)),
            Announcement::Challenge(id) => {
                // A thread's own link is already in that channel.
                let is_due = |table: &crate::table::Table| {
                    table.is_live() && !(is_news && table.link_in.is_some_and(|it| it.channel == post.channel))
                };
                game(id).await?.filter(is_due).map(|table| view::game_link(viewer, &table).into())
            }
            Announcement::Result(id) => game(id).await?.map(|table| view::result_link(viewer, &table)),
            Announcement::Round(id, number) => {
                tournament(id).await?.map(|tournament| view::bulletin::round(viewer, &tournament, number))
            }
            Announcement::TournamentEnded(id) => match tournament(id).await? {
                Some(tournament) => {
                    Some(self.paint(move || view::tournament::ending(viewer, &tournament, !is_news)).await?)
                }
                None => None,
            },
            Announcement::Bulletin(id, bulletin) => match tournament(id).await? {
                Some(tournament) => self.bulletin(viewer, &tournament, bulletin, is_news).await?,
                None => None,
            },
            // It is edited after it has been posted, so it has a way of its own.
            Announcement::Puzzle(_) => None,
            Announcement::Ruling(id) => queries.ruling(id, true).await?.map(|ruling| view::ruling(viewer, &ruling)),
            Announcement::ConsentSought(id) => service
                .pending_ruling(id)
                .await?
                .and_then(|(ruling, stakes)| view::ask_consent(viewer, &ruling, &stakes)),
            Announcement::ConsentRefused(id) => {
                queries.ruling(id, false).await?.map(|ruling| view::consent_refused(viewer, &ruling))
            }
        })
    }

    async fn bulletin(
        &self,
        viewer: Viewer,
        tournament: &Tournament,
        bulletin: Bulletin,
        is_news: bool,
    ) -> Result<Option<Message>> {
        Ok(match bulletin {
            Bulletin::EntriesOpen => view::bulletin::entries_open(viewer, tournament),
            Bulletin::Paused(_) => {
                let obstacle = match tournament.pause.map(|pause| pause.cause) {
                    Some(Halt::Channel(channel)) => self.service.obstacle_in(tournament, channel).await?,
                    _ => None,
                };
                view::bulletin::paused(viewer, tournament, obstacle.as_ref())
            }
            Bulletin::Overturned(_) => {
                let tournament = tournament.clone();
                Some(self.paint(move || view::tournament::overturned(viewer, &tournament, !is_news)).await?)
            }
            Bulletin::Restored(_) => Some(view::bulletin::restored(viewer, tournament)),
            Bulletin::Resumed(_) => view::bulletin::resumed(viewer, tournament),
            Bulletin::Call { topic, page } => view::bulletin::call(viewer, tournament, topic, page),
            Bulletin::Pairings { round, page } => {
                let scope = self.service.scope_in(tournament.venue).await?;
                let mut threads = Vec::new();
                for game in tournament.games_on_page(round, page).filter_map(|leg| leg.game).collect::<Vec<_>>() {
                    let table = self.service.visible_game(&scope, game).await?.map(|stored| stored.table);
                    threads
                        .extend(table.filter(|table| table.thread == Thread::Created).map(|table| (game, table.venue)));
                }
                Some(view::bulletin::pairings(viewer, tournament, round, page, &threads))
            }
        })
    }

    /// Notifies only those of the message's addressees who want that.
    async fn with_wanted_pings(&self, guild: GuildId, message: Message) -> Result<Message> {
        let addressees = message.pings.clone();
        let mut wanting_pings = Vec::new();
        for &user in &addressees {
            wanting_pings
                .extend(self.service.queries().settings(guild, Some(user)).await?.member.pings.then_some(user));
        }
        Ok(message.addressed(addressees, wanting_pings))
    }

    pub(super) async fn update_card(&self, tournament: &Tournament) -> Delivery<MessageId> {
        let channel = tournament.venue.channel;
        let card = view::tournament::card(self.viewer_in(tournament.venue.guild).await?, tournament);
        if let Some(message) = tournament.card {
            match self
                .send_to(channel, &Request::patch(message_route(channel, message), card.clone().into_edit()))
                .await
            {
                Err(ApiError::MessageGone) => {}
                edited => return Ok(edited.map(|_| message)?),
            }
        }
        let posting = Posting {
            channel,
            requester: Requester::server(tournament.venue.guild),
            nonce: nonce((tournament.id, tournament.card)),
            tried_since: Some(tournament.created),
            known_by: Mark::LastLine,
        };
        let message = self.post(posting, card.clone()).await?;
        // A card that was found, and not posted, may be out of date.
        if !tournament.entrants.is_empty() {
            self.send_to(channel, &Request::patch(message_route(channel, message), card.into_edit())).await?;
        }
        Ok(message)
    }
}
