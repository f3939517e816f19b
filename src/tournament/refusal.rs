//! Why a request about a tournament changes nothing.

use crate::domain::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    NoSuchTournament,
    TournamentStarted,
    TournamentOver,
    TournamentPaused,
    TournamentFull(usize),
    TooManyTournaments(usize),
    AlreadyEntered,
    NotEntered,
    HasWithdrawn,
    NoRoundToSkip,
    TooFewToSkip,
    StartHasPassed,
    EntrantChangesRounds,
    /// The least and the most rounds that would do.
    RoundsOutOfRange(usize, usize),
    /// The lowest and the highest limit on players that would do.
    CapOutOfRange(usize, usize),
    TooFewEntrants,
    RoundsNeedSwiss(u8),
    TournamentNeedsClock,
    NotOrganiser,
    /// A game cannot be played again without this player, who has withdrawn.
    ReplayNeeds(Player),
    NotForFour,
    CannotReplay,
}
