//! What happens around a board: challenges, seats, offers, clocks, results and ratings.
//!
//! Everything here is pure: a table, a request and the time go in, and a new table comes out. A
//! table is stored whole, as JSON, so its field names are a stored format: add fields with a
//! default, and never rename one.

mod challenge;
mod clock;

mod offer;
mod outbox;
mod play;
mod rating;

mod request;
mod stopwatch;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

pub use challenge::{Challenge, ChallengeSeat, First, Invitation, Withdrawal};
pub use clock::{Clock, Deadline, IDLE_GRACE};

pub use offer::{Offer, Proposal};
pub use outbox::{Notice, Outbox, Owed, Setback};
pub use play::{Ending, Over, Play};
pub use rating::{RATED_PER_DAY, RATED_WINDOW, Rated, Rating, RatingChange};

pub use request::{Event, Request};

pub use stopwatch::{Environment, Stopwatch, Uptime};

use crate::domain::{GameId, InteractionId, Occupancy, Person, Player, Refusal, Span, Time, UserId, Venue};
#[cfg(test)]
pub use {clock::ClockPhase, outbox::TroubleKind};

use crate::rules::record::{GameResult, Record};
use crate::rules::{Game, Seat};

/// How long an imported record is kept for its buttons.
const IMPORT_LIFETIME: Span = Span::days(7);

/// One game, from its challenge to its result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub id: GameId,
    pub venue: Venue,
    pub terms: Terms,
    pub game: Game,
    /// Names the position. It only ever rises, so undo never revives an old control.
    pub serial: u32,
    pub stage: Stage,
    pub outbox: Outbox,
    /// The last few interactions that changed it, so that one heard twice counts once.
    causes: Vec<InteractionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The time for one turn.
    pub clock: Option<Span>,
    pub rated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Challenge(Challenge),
    /// Kept only until the channel has been told.
    Withdrawn(Withdrawal),
    Playing(Play),
    Over(Over),
    Imported(Imported),
}

/// A record that a member uploaded. It is theirs alone, and takes up no channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub by: UserId,
    pub names: Vec<String>,
    #[serde(rename = "score")]
    pub result: GameResult,
    pub expires: Time,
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

impl Stage {
    fn why_not_playing(&self) -> Refusal {
        if matches!(self, Self::Challenge(_)) { Refusal::NotStarted } else { Refusal::GameOver }
    }
}

impl Table {
    fn new(id: GameId, venue: Venue, terms: Terms, game: Game, stage: Stage) -> Self {
        Self { id, venue, terms, game, serial: 0, stage, outbox: Outbox::default(), causes: Vec::new() }
    }

    pub fn imported(id: GameId, venue: Venue, by: UserId, record: Record, now: Time) -> Self {
        let names = record.players.iter().map(|name| name.chars().take(32).collect()).collect();
        let imported = Imported { by, names, result: record.result, expires: now + IMPORT_LIFETIME };
        Self::new(id, venue, Terms { clock: None, rated: false }, record.game, Stage::Imported(imported))
    }

    /// By seat. Empty until the game starts.
    pub fn players(&self) -> &[Player] {
        match &self.stage {
            Stage::Playing(Play { players, .. }) | Stage::Over(Over { players, .. }) => players,
            _ => &[],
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
            Stage::Over(Over { result, .. }) | Stage::Imported(Imported { result, .. }) => *result,
            _ => GameResult::None,
        }
    }

    pub fn over(&self) -> Option<&Over> {
        if let Stage::Over(over) = &self.stage { Some(over) } else { None }
    }

    /// Whether it takes up its channel.
    pub fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Challenge(_) | Stage::Playing(_))
    }

    /// Whether nothing about it is worth keeping any more.
    pub fn is_spent(&self) -> bool {
        matches!(self.stage, Stage::Withdrawn(_)) && self.outbox.owed().is_empty()
    }

    /// When it next needs attention: a timer, a delivery or the computer's turn.
    pub fn due(&self) -> Option<Time> {
        let thinking = self.thinker().map(|_| Time::default());
        [self.alarm_time(), self.outbox.next().map(|(_, time)| time), thinking].into_iter().flatten().min()
    }

    /// Whether a member who asks from a channel of this server may see the game.
    pub fn is_open_to(&self, user: UserId, from: Venue) -> bool {
        from.guild == self.venue.guild
            && match &self.stage {
                Stage::Imported(imported) => imported.by == user,
                Stage::Challenge(_) | Stage::Withdrawn(_) => false,
                _ => !self.venue.private || from.channel == self.venue.channel || self.seat_of(user).is_some(),
            }
    }

    /// The refusal for another challenge in its channel.
    pub fn occupancy(&self) -> Refusal {
        let (players, started) = match &self.stage {
            Stage::Challenge(challenge) => (vec![Player::Person(challenge.host.clone())], false),
            _ => (self.players().to_vec(), true),
        };
        Refusal::ChannelBusy(Occupancy { variant: self.game.variant(), players, started })
    }

    /// Everyone whom it names.
    pub fn roles(&self) -> Vec<(UserId, Role)> {
        let seated = |role: &dyn Fn(Seat) -> Role| {
            Seat::ALL.into_iter().filter_map(|seat| Some((self.player(seat).user()?, role(seat)))).collect()
        };
        let has_left = |seat: Seat| self.game.position().has_left(seat);
        match &self.stage {
            Stage::Challenge(challenge) => {
                let users = challenge.chairs.iter().filter_map(|chair| chair.player()?.user());
                users.map(|user| (user, if user == challenge.host.id { Role::Host } else { Role::Guest })).collect()
            }
            Stage::Withdrawn(_) => Vec::new(),
            Stage::Imported(imported) => vec![(imported.by, Role::Importer)],
            Stage::Playing(_) => seated(&|seat| if has_left(seat) { Role::Left } else { Role::Playing }),
            Stage::Over(over) => seated(&|seat| match over.result {
                GameResult::None => Role::NoResult,
                GameResult::Win(winner) if winner == seat => Role::Won,
                GameResult::Draw if !has_left(seat) => Role::Drew,
                _ => Role::Lost,
            }),
        }
    }

    pub fn has_heard(&self, cause: InteractionId) -> bool {
        self.causes.contains(&cause)
    }

    pub fn note_cause(&mut self, cause: InteractionId) {
        self.causes.insert(0, cause);
        self.causes.truncate(3);
    }
}
