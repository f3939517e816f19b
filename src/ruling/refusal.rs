//! Why a referee may not rule, or a banned member may not play.

use crate::domain::Player;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RefereeRefusal {
    NotReferee,
    /// The member referees this channel, but not what they asked about.
    RefereeOnlyHere,
    /// The referee and the subject of a ban play in the same running tournament.
    BansRival,
    ConsentNotAsked,
    Banned(Player),
    AlreadyBanned,
    NotBanned,
    RulingLapsed,
}
