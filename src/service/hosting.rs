//! Where a tournament's games are played, what stops them, and how they go on after that.

use super::{Asker, Platform, Result, Service};
use crate::access::{AccessRefusal, ChannelKind, Purpose, Server};
use crate::domain::{ChannelId, GameId, Obstacle, Span, TournamentId, UserId, Venue};
use crate::store::{Batch, TournamentWrite};
use crate::table::{Environment, Event, Table, Thread};
use crate::tournament::{Halt, Tournament, TournamentRefusal};

/// A thread in which nothing could be posted for this much uptime, such as a locked one, counts as lost.
const PATIENCE: Span = Span::days(1);

/// A tournament's games that have no result yet.
#[derive(Default)]
pub(super) struct OpenGames {
    pub tables: Vec<Table>,
    pub damaged: Vec<GameId>,
}

/// What resuming a tournament would do that its director must confirm first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Upheaval {
    /// It moves to this channel, whose readers are not those of its own.
    pub new_audience: Option<ChannelId>,
    /// These cannot be read, and would be played again from the start.
    pub damaged: Vec<GameId>,
}

fn check_posting(server: &Server, venue: Venue) -> Result<(), Obstacle> {
    match venue.parent {
        None => server.check(Purpose::Posting, venue.channel),
        Some(parent) if server.check(Purpose::Posting, parent) == Err(Obstacle::Gone) => Err(Obstacle::Gone),
        Some(parent) => Purpose::Posting.check(ChannelKind::Thread, server.bot_permissions(parent)),
    }
}

/// Why a game cannot go on where it is.
fn stranding(server: &Server, table: &Table, environment: &Environment) -> Option<Halt> {
    let channel = table.venue.top_channel();
    let usable = if table.thread.is_ready() {
        check_posting(server, table.venue)
    } else {
        server.check(Purpose::Threads, channel)
    };
    let stalled_since = table.outbox.failing_since().filter(|_| table.outbox.is_stalled());
    let is_hopeless = stalled_since.is_some_and(|since| environment.uptime.within(since..environment.now) >= PATIENCE);
    if usable.is_err() {
        Some(Halt::Channel(channel))
    } else {
        (table.thread == Thread::Lost || is_hopeless).then_some(Halt::Thread(table.id))
    }
}

/// Why the tournament cannot go on, if it cannot. Nothing is held against a server that Discord has yet to describe.
pub(super) fn hindrance(
    server: &Server,
    tournament: &Tournament,
    open: &OpenGames,
    environment: &Environment,
) -> Option<Halt> {
    if !tournament.is_live() || server.channels.is_empty() {
        return None;
    }
    let card = check_posting(server, tournament.venue).err().map(|_| Halt::Channel(tournament.venue.top_channel()));
    card.or_else(|| open.tables.iter().find_map(|table| stranding(server, table, environment)))
        .or_else(|| open.damaged.first().copied().map(Halt::Damaged))
}

impl Service {
    /// The channel in which these players' game gets its thread: the games channel if they may play there and the bot
    /// can host them, and otherwise the channel of the tournament's card.
    pub(super) async fn place_for_game(
        &self,
        card: Venue,
        players: &[UserId],
        platform: &impl Platform,
    ) -> Result<Venue> {
        let server = self.server(card.guild).await?;
        let hosts = |channel| server.check(Purpose::Threads, channel).is_ok();
        let home = self.games_channel_for(card, &[], players, platform).await?;
        let channel = home.filter(|&home| hosts(home) || !hosts(card.top_channel())).unwrap_or(card.top_channel());
        Ok(Venue { private: card.private, ..Venue::channel(card.guild, channel) })
    }

    /// What keeps the bot from serving a tournament in a channel.
    pub async fn obstacle_in(&self, tournament: &Tournament, channel: ChannelId) -> Result<Option<Obstacle>> {
        let server = self.server(tournament.venue.guild).await?;
        let card = (tournament.venue.top_channel() == channel).then(|| check_posting(&server, tournament.venue).err());
        Ok(card.flatten().or_else(|| server.check(Purpose::Threads, channel).err()))
    }

    /// Refuses a place for a tournament's card from which the tournament could not be run.
    async fn check_home(&self, card: Venue, platform: &impl Platform) -> Result {
        let server = self.server(card.guild).await?;
        let games = self.place_for_game(card, &[], platform).await?.channel;
        check_posting(&server, card).map_err(|why| AccessRefusal::NoPlaceForGames(card.top_channel(), why))?;
        Ok(server.check(Purpose::Threads, games).map_err(|why| AccessRefusal::NoPlaceForGames(games, why))?)
    }

    pub async fn pause_tournament(&self, asker: &Asker, tournament: &Tournament) -> Result<Tournament> {
        self.require_director(asker, tournament).await?;
        self.change_tournament(tournament.id, |tournament| tournament.halt(Halt::Director, self.now())).await
    }

    /// Ends a pause, and gives each stranded game a new thread. If the tournament can no longer be run from its card's
    /// channel, it moves to the director's. Until `is_confirmed`, it does nothing that would be an upheaval, and
    /// returns that instead.
    pub async fn resume_tournament(
        &self,
        asker: &Asker,
        id: TournamentId,
        is_confirmed: bool,
        platform: &impl Platform,
    ) -> Result<Option<Upheaval>> {
        let guild = asker.venue.guild;
        let unconfirmed = std::sync::OnceLock::new();
        let decide = || async {
            let old = self.store.tournament(id).await?.ok_or(TournamentRefusal::NoSuchTournament)?;
            self.require_director(asker, &old.tournament).await?;
            let mut tournament = Tournament { pause: None, ..old.tournament.clone() };
            if !tournament.is_live() {
                return Err(TournamentRefusal::TournamentOver.into());
            }
            let server = self.server(guild).await?;
            let mut upheaval = Upheaval::default();
            if self.check_home(tournament.venue, platform).await.is_err() {
                let (from, here) = (tournament.venue, Venue::channel(guild, asker.venue.top_channel()));
                self.check_home(here, platform).await?;
                let has_same_readers = !from.private
                    && server.all_readers_can_view(here.channel, from.top_channel())
                    && server.all_readers_can_view(from.top_channel(), here.channel);
                upheaval.new_audience = (!has_same_readers).then_some(here.channel);
                (tournament.venue, tournament.card) = (here, None);
            }
            let mut moves = Vec::new();
            for (game, _) in old.tournament.open_games().collect::<Vec<_>>() {
                let Some(stored) = self.store.game(game).await? else {
                    upheaval.damaged.push(game);
                    tournament.write_off(game);
                    continue;
                };
                if stored.table.is_live() && stranding(&server, &stored.table, &self.environment(guild)).is_some() {
                    let players: Vec<_> = stored.table.users().collect();
                    let place = self.place_for_game(tournament.venue, &players, platform).await?;
                    moves.push(self.after_event(stored, &Event::Rehoused(place)));
                }
            }
            if !is_confirmed && upheaval != Upheaval::default() {
                unconfirmed.set(upheaval).ok();
                return Ok(Batch::new(guild));
            }
            Ok::<_, super::Error>(Batch::new(guild).with(TournamentWrite::change(old, tournament)).with_all(moves))
        };
        self.transact(decide).await?;
        Ok(unconfirmed.into_inner())
    }
}
