//! Why a member's request changes nothing. Each feature declares its own reasons, and this gathers them.

use crate::access::AccessRefusal;
use crate::domain::{BadDate, BadSpan, Span, Time};
use crate::ladder::LadderRefusal;
use crate::rules::Family;
use crate::ruling::RefereeRefusal;
use crate::study::StudyRefusal;
use crate::table::TableRefusal;
use crate::tournament::TournamentRefusal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Table(TableRefusal),
    Tournament(TournamentRefusal),
    Ladder(LadderRefusal),
    Referee(RefereeRefusal),
    Study(StudyRefusal),
    Access(AccessRefusal),

    NoGameHere(Option<Family>),
    NoSuchGame,
    OtherGame(Family),
    /// The command or the control is none of this release's.
    UnknownControl,
    BadSpan(BadSpan),
    BadDate(BadDate),
    UnknownZone,
    VacationTooLong(Span),
    NotOnVacation,
    TooManyVacations(usize),
    TooManyChallenges(usize),
    TooManyGames(usize),
    TooFast(Limit, Time),
    OneAtATime,
    Busy,
}

/// Lets `?` wrap a feature's refusal.
macro_rules! wrap {
    ($($case:ident($own:ident)),+) => {$(
        impl From<$own> for Refusal {
            fn from(own: $own) -> Self {
                Self::$case(own)
            }
        }
    )+};
}

wrap!(
    Table(TableRefusal),
    Tournament(TournamentRefusal),
    Ladder(LadderRefusal),
    Referee(RefereeRefusal),
    Study(StudyRefusal),
    Access(AccessRefusal)
);

/// Something that a member may do only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    Requests,
    /// Challenges and offers to one member that they have not taken up.
    Pings,
    Reviews,
    Imports,
    /// New threads that go ahead of other members'. Further ones are not refused, but wait their turn.
    Threads,
    /// Starting a vacation, or changing its length.
    Vacations,
    /// Sharing in a channel, and downloading many games.
    Shares,
}
