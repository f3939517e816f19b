//! Tournaments. They are pure, as tables are: results go in, and the games to open come out.
//!
//! A tournament is stored whole, as JSON, so the names that serde gives its fields and cases can never change.

mod bulletin;
mod conditions;
mod corrections;
mod entries;
mod knockout;
mod pause;
mod progress;
mod refusal;
mod round_robin;
mod seats;
mod series;
mod standings;
mod swiss;
#[cfg(test)]
pub mod tests;
mod tie_breaks;

use serde::{Deserialize, Serialize};

pub use bulletin::{Bulletin, CALLED_AT_ONCE, Topic};
pub use conditions::{Conditions, Edit, Format, Repeat, Start};
pub use pause::{Halt, Pause};
pub use progress::{Fixture, Report};
pub use refusal::TournamentRefusal;
pub use series::Series;
pub use standings::{HalfPoints, Standing};

use crate::domain::{GameId, MessageId, Player, Time, TournamentId, UserId, Venue};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub id: TournamentId,
    /// Where its card is.
    pub venue: Venue,
    pub card: Option<MessageId>,
    /// The member who created it, or `None` once they have asked to be forgotten.
    pub organiser: Option<UserId>,
    pub created: Time,
    pub conditions: Conditions,
    pub status: Status,
    #[serde(default)]
    pub pause: Option<Pause>,
    /// From the first round on, they are in the order of their seeds. Pairings refer to them by index.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Vec<Pairing>>,
    /// How many rounds it has. That is fixed when the first is paired, so that a late entry does not change it.
    #[serde(default)]
    pub planned: Option<usize>,
    /// The time of the start of which the entrants have been reminded.
    #[serde(default)]
    pub reminded_of: Option<Time>,
    #[serde(default)]
    pub series: Series,
    #[serde(default)]
    pub scoring: Scoring,
}

/// The arithmetic by which a tournament is ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    #[default]
    Fide,
    /// A bye is one point, every result counts, and there is one tie-break, in which an unplayed round is nothing.
    /// A tournament that ended under release 0.2.0 keeps it, so that its table still shows its announced winner.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Open,
    /// Since then.
    Running(Time),
    Finished,
    Cancelled,
    /// Fewer than two had joined by the time of its start.
    Deserted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: Player,
    /// The entrant's rating, which decides their seed.
    pub rating: i64,
    pub withdrawn: bool,
    /// The rounds, counted from 0, in which they let every game run out without a move.
    #[serde(default)]
    pub missed: Vec<usize>,
    /// The last round, counted from 0, that they asked to sit out.
    #[serde(default)]
    pub skips: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Who has the first seat in its first game.
    pub first: usize,
    /// The other entrant, or `None` for a bye, which has no games.
    pub second: Option<usize>,
    pub games: Vec<Leg>,
    /// In a knockout, set while a correction has left it open who plays here. It then has no games.
    #[serde(default)]
    pub is_waiting: bool,
}

/// Two entrants in the order of their seats, or one with a bye.
type Pair = (usize, Option<usize>);

/// One game of a pairing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    /// The entrants in the order in which they were seated.
    pub seats: [usize; 2],
    /// It is `None` if the game was forfeited before it could open.
    pub game: Option<GameId>,
    pub result: Option<LegResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LegResult {
    Won {
        winner: usize,
        manner: Manner,
    },
    Drawn,
    /// The game has no result, so neither player scores.
    Void,
}

/// How a game came to be won. Tie-breaks, byes and absences all depend on whether it was really played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Manner {
    /// On the board, by resignation, on time or by a ruling.
    Played,
    /// The loser left the tournament in the middle of the game.
    Abandoned,
    /// The loser left the tournament before both had moved.
    Conceded,
    /// The loser never moved, and the winner moved or claimed the game.
    NoShow,
    /// Neither player did anything, and the clock of the first to move ran out.
    Unclaimed,
}

impl Tournament {
    pub fn new(
        id: TournamentId,
        venue: Venue,
        organiser: UserId,
        conditions: Conditions,
        now: Time,
    ) -> Result<Self, TournamentRefusal> {
        Ok(Self {
            id,
            venue,
            card: None,
            organiser: Some(organiser),
            created: now,
            conditions: conditions.checked()?,
            series: Series::default(),
            status: Status::Open,
            entrants: Vec::new(),
            rounds: Vec::new(),
            pause: None,
            planned: None,
            reminded_of: None,
            scoring: Scoring::Fide,
        })
    }

    pub fn is_live(&self) -> bool {
        matches!(self.status, Status::Open | Status::Running(_))
    }

    fn is_called_off(&self) -> bool {
        matches!(self.status, Status::Cancelled | Status::Deserted)
    }

    pub fn legs(&self) -> impl Iterator<Item = &Leg> {
        self.rounds.iter().flatten().flat_map(|pairing| &pairing.games)
    }

    /// The members who have entered it.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.entrants.iter().filter_map(|entrant| entrant.player.user())
    }

    /// The entrants who have not withdrawn.
    pub fn staying(&self) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(|&entrant| !self.entrants[entrant].withdrawn)
    }

    /// Everyone whom it names.
    pub fn members(&self) -> impl Iterator<Item = UserId> {
        self.users().chain(self.organiser)
    }

    /// Whether every index in it names an entrant. Only a damaged row fails this.
    pub fn is_consistent(&self) -> bool {
        let paired = self.rounds.iter().flatten().flat_map(|pairing| pairing.second.into_iter().chain([pairing.first]));
        let winners = self.legs().filter_map(Leg::winner);
        paired.chain(winners).chain(self.legs().flat_map(|leg| leg.seats)).all(|entrant| entrant < self.entrants.len())
    }

    pub fn start(&mut self, now: Time) -> Result<(), TournamentRefusal> {
        self.check_open()?;
        if self.pause.is_some() {
            return Err(TournamentRefusal::TournamentPaused);
        }
        if self.entrants.len() < 2 {
            return Err(TournamentRefusal::TooFewEntrants);
        }
        self.status = Status::Running(now);
        Ok(())
    }

    pub fn cancel(&mut self) -> Result<(), TournamentRefusal> {
        if !self.is_live() {
            return Err(TournamentRefusal::TournamentOver);
        }
        self.status = Status::Cancelled;
        self.pause = None;
        Ok(())
    }
}
