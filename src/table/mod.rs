//! What happens around a board: challenges, seats, offers, clocks, results and ratings.
//!
//! Everything here is pure: a table, a request and the time go in, and a new table comes out. A table
//! is stored whole, as JSON, so the names that serde gives its fields and cases can never change.

mod bank;
mod challenge;
mod clock;
mod competition;
mod offer;
mod outbox;
mod plan;
mod posted;
mod rating;
mod recount;
mod referee;
mod refusal;
mod request;
mod stopwatch;
mod swap;
#[cfg(test)]
pub mod tests;
mod turns;
mod wish;

use serde::{Deserialize, Serialize};

use crate::domain::{
    ChannelId, GameId, GuildId, InteractionId, Player, Serial, Span, Time, TimeControl, TournamentId, UserId, Venue,
};
use crate::fair_queue::Requester;
use crate::import::Import;
use crate::rules::record::GameResult;
use crate::rules::{Game, Seat};
use crate::study::imported::Imported;

pub use bank::{BankHistory, Banks};
pub use challenge::{Challenge, ChallengeSeat, First, NewGame, Withdrawal};
pub use clock::{Clock, Deadline, IDLE_GRACE};
pub use offer::{Offer, Proposal};
pub use outbox::{DeliveryError, Notice, Outbox, PendingMessage};
pub use plan::{MAX_PLAN_TURNS, MAX_PLANS, Plan};
pub use posted::{BoardSummary, Change, Content, Edit, OfferOutcome};
pub use rating::{OPPONENTS_TO_BE_RANKED, RATED_PER_DAY, RATED_WINDOW, Rated, Rating, RatingChange};
pub use recount::{Part, RatedPlayer, Recount};
pub use refusal::{Occupancy, TableRefusal};
pub use request::{Event, Request};
pub use stopwatch::{Environment, Stopwatch, Uptime};
pub use turns::{Ending, Finished, Running};
pub use wish::Wish;
#[cfg(test)]
pub use {clock::ClockPhase, outbox::OutageKind};

/// One game, from its challenge to its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub id: GameId,
    /// While the game waits for its thread, this is the channel that is to hold the thread.
    pub venue: Venue,
    pub thread: Thread,
    /// The channel that gets a link to the game's thread.
    #[serde(default)]
    pub link_in: Option<Venue>,
    pub origin: Origin,
    pub terms: Terms,
    pub game: Game,
    /// Names the position in button ids. It only ever rises, so undo never revives an old button.
    pub serial: Serial,
    /// Whether the players changed seats after the first turn.
    #[serde(default)]
    pub swapped: bool,
    pub stage: Stage,
    pub outbox: Outbox,
    /// No timer that counts calendar time fires before this. It moves when such a timer meets an outage.
    #[serde(default)]
    postponed_until: Time,
    /// The last few interactions that changed it, so that one that arrives twice counts once.
    #[serde(rename = "causes")]
    recent_interactions: Vec<InteractionId>,
}

/// Why a game was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// A member asked for it, against people or the computer.
    Member,
    Rematch(GameId),
    /// `round` counts from 1, and `since` is when the tournament started.
    Tournament {
        id: TournamentId,
        round: usize,
        since: Time,
        #[serde(default)]
        is_knockout: bool,
    },
    /// A challenge on the server's ladder of the game's variant.
    Ladder,
}

/// Whether the bot gives the game a thread of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thread {
    /// It is played where it was opened.
    None,
    /// A job is to create one. Until then nothing is posted, so no clock runs.
    Wanted,
    Created,
    /// A tournament's game has lost its thread, or could not get one. It waits, with its clock stopped, to be given
    /// a new place.
    Lost,
    /// It has no channel at all. It is practice that only its player sees, so nothing is ever posted.
    Private,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub clock: Option<TimeControl>,
    pub rated: bool,
    /// Whether the second player may take over the first seat after its first turn.
    #[serde(default)]
    pub swap: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Challenge(Challenge),
    /// The table is kept only until the channel has been told.
    Withdrawn(Withdrawal),
    Playing(Running),
    Over(Finished),
    Imported(Imported),
}

/// A member's part in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
    Importer,
    Playing,
    Left,
    Won,
    Drew,
    Lost,
    NoResult,
}

/// What every new table is given, whatever its first stage.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub id: GameId,
    pub venue: Venue,
    pub thread: Thread,
    pub link_in: Option<Venue>,
}

impl Placement {
    /// The place of a game that has no channel. No viewer is ever in that venue, so only its player sees it.
    pub const fn private(id: GameId, guild: GuildId) -> Self {
        let venue = Venue { guild, channel: ChannelId(0), parent: None, private: true };
        Self { id, venue, thread: Thread::Private, link_in: None }
    }
}

impl Thread {
    /// Whether the game has a channel of its own to be played in.
    pub fn is_ready(self) -> bool {
        matches!(self, Self::None | Self::Created)
    }
}

impl Stage {
    fn why_not_playing(&self) -> TableRefusal {
        if matches!(self, Self::Challenge(_)) { TableRefusal::NotStarted } else { TableRefusal::GameOver }
    }
}

impl Table {
    fn new(placement: Placement, origin: Origin, terms: Terms, game: Game, stage: Stage) -> Self {
        let Placement { id, venue, thread, link_in } = placement;
        let outbox = Outbox::default();
        Self {
            id,
            venue,
            thread,
            link_in,
            origin,
            terms,
            game,
            serial: Serial::default(),
            swapped: false,
            stage,
            outbox,
            postponed_until: Time::default(),
            recent_interactions: Vec::new(),
        }
    }

    /// `choices` are the numbered games of a file that holds several.
    pub fn imported(
        id: GameId,
        venue: Venue,
        by: UserId,
        import: Import,
        choices: Vec<(usize, Import)>,
        now: Time,
    ) -> Self {
        let (game, imported) = Imported::new(by, import, choices, now);
        let placement = Placement { id, venue, thread: Thread::None, link_in: None };
        let terms = Terms { clock: None, rated: false, swap: false };
        Self::new(placement, Origin::Member, terms, game, Stage::Imported(imported))
    }

    /// What is known of its file, if it is an imported record.
    pub fn import(&self) -> Option<&Imported> {
        if let Stage::Imported(imported) = &self.stage { Some(imported) } else { None }
    }

    /// The players by seat. There are none until the game starts.
    pub fn players(&self) -> &[Player] {
        match &self.stage {
            Stage::Playing(Running { players, .. }) | Stage::Over(Finished { players, .. }) => players,
            _ => &[],
        }
    }

    /// The players, or those who are named in the challenge so far.
    pub fn participants(&self) -> Vec<Player> {
        match &self.stage {
            Stage::Challenge(challenge) => challenge.seats.iter().filter_map(ChallengeSeat::player).collect(),
            _ => self.players().to_vec(),
        }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        self.players().get(seat.index()).unwrap_or(&Player::Nobody)
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.player(seat).is(user))
    }

    pub fn result(&self) -> GameResult {
        match &self.stage {
            Stage::Over(Finished { result, .. }) | Stage::Imported(Imported { result, .. }) => *result,
            _ => GameResult::None,
        }
    }

    pub fn finished(&self) -> Option<&Finished> {
        if let Stage::Over(finished) = &self.stage { Some(finished) } else { None }
    }

    /// Whether it is a challenge with a seat that anyone may take.
    pub fn is_open_challenge(&self) -> bool {
        matches!(&self.stage, Stage::Challenge(challenge) if challenge.seats.contains(&ChallengeSeat::Open))
    }

    /// Whether it is an open challenge that does not name the member already.
    pub fn is_open_to(&self, user: UserId) -> bool {
        self.is_open_challenge() && self.users().all(|named| named != user)
    }

    /// Whether at least two people have a seat, as opposed to practice against the computer.
    pub fn is_between_people(&self) -> bool {
        self.players().iter().filter(|player| !player.is_computer()).count() > 1
    }

    pub fn is_private(&self) -> bool {
        self.thread == Thread::Private
    }

    /// Whether the scheduler is to play the computer's turn. In a private game, the member's own request does that.
    pub fn awaits_search(&self) -> bool {
        self.computer_to_move().is_some() && !self.is_private()
    }

    /// Drops whatever a private game would have told its channel.
    fn keep_private(&mut self) {
        if self.is_private() {
            self.outbox.clear();
        }
    }

    /// Whether it is a challenge or a running game.
    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Challenge(_) | Stage::Playing(_))
    }

    /// Whether its parts agree with each other. Only a damaged row fails this.
    pub fn is_consistent(&self) -> bool {
        let seats = self.game.variant().seats().len();
        match &self.stage {
            Stage::Challenge(challenge) => challenge.seats.len() == seats,
            Stage::Playing(running) => {
                running.players.len() == seats
                    && running.imported_turns <= self.game.turns().len()
                    && self.mover().is_some()
            }
            Stage::Over(finished) => finished.players.len() == seats,
            Stage::Withdrawn(_) | Stage::Imported(_) => true,
        }
    }

    /// Whether nothing about it is worth keeping any more.
    pub fn can_be_deleted(&self) -> bool {
        matches!(self.stage, Stage::Withdrawn(_)) && self.outbox.is_empty()
    }

    /// The next message to post, and when to try it.
    pub fn next_message(&self) -> Option<(PendingMessage, Time)> {
        self.outbox.next_message().filter(|_| self.thread.is_ready())
    }

    /// When its next timer fires, or its next message is to be posted.
    pub fn due(&self) -> Option<Time> {
        self.timer_due().into_iter().chain(self.next_message().map(|(_, time)| time)).min()
    }

    /// The members who play in it, or are named in its challenge.
    pub fn users(&self) -> impl Iterator<Item = UserId> + use<> {
        self.participants().into_iter().filter_map(|player| player.user())
    }

    /// Whose share of the bot's capacity this game's messages and searches use.
    pub fn requester(&self) -> Requester {
        Requester { guild: self.venue.guild, user: self.users().next().unwrap_or(UserId(0)) }
    }

    /// The refusal for another challenge in its channel.
    pub fn occupancy(&self) -> TableRefusal {
        let (players, started) = match &self.stage {
            Stage::Challenge(challenge) => (vec![Player::Person(challenge.host.clone())], false),
            _ => (self.players().to_vec(), true),
        };
        TableRefusal::ChannelBusy(Occupancy { variant: self.game.variant(), players, started })
    }

    /// Everyone whom it names, and the aliases of its forgotten players.
    pub fn roles(&self) -> Vec<(UserId, Role)> {
        let seated = |role: &dyn Fn(Seat) -> Role| {
            Seat::ALL.into_iter().filter_map(|seat| Some((self.user_or_alias(seat)?, role(seat)))).collect()
        };
        let has_left = |seat: Seat| self.game.position().has_left(seat);
        match &self.stage {
            Stage::Challenge(challenge) => {
                let users = challenge.seats.iter().filter_map(|seat| seat.player()?.user());
                users.map(|user| (user, if user == challenge.host.id { Role::Host } else { Role::Guest })).collect()
            }
            Stage::Withdrawn(_) => {
                let host = |pending: &PendingMessage| {
                    if let Notice::ChallengeDeclined(host) = pending.notice { Some((host, Role::Left)) } else { None }
                };
                self.outbox.pending().iter().filter_map(host).collect()
            }
            Stage::Imported(imported) => vec![(imported.by, Role::Importer)],
            Stage::Playing(_) => seated(&|seat| if has_left(seat) { Role::Left } else { Role::Playing }),
            Stage::Over(finished) => seated(&|seat| match finished.result {
                GameResult::None => Role::NoResult,
                GameResult::Win(winner) if winner == seat => Role::Won,
                GameResult::Draw if !has_left(seat) => Role::Drew,
                _ => Role::Lost,
            }),
        }
    }

    pub fn has_handled(&self, interaction: InteractionId) -> bool {
        self.recent_interactions.contains(&interaction)
    }

    pub fn record_interaction(&mut self, interaction: InteractionId) {
        self.recent_interactions.insert(0, interaction);
        self.recent_interactions.truncate(3);
    }
}
