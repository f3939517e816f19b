//! Why a request on a ladder changes nothing.

use crate::domain::{Player, Time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LadderRefusal {
    LadderFull(usize),
    LadderDamaged,
    LadderGamesRunning,
    TooManyLadderGames(usize),
    OutOfReach(Player),
    AlreadyDuelling(Player),
    /// The two may play again from then on.
    PairRests(Player, Time),
    ChallengerAway,
    DefenderAway(Player),
    DefenderBusy(Player),
    DefenderGone(Player),
}
