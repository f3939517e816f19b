//! What referees decide. The log of their rulings is a stored format, as tables are.

use serde::{Deserialize, Serialize};

use crate::domain::{GameId, InteractionId, Player, Span, Time, TournamentId, UserId, Venue};

pub const MAX_REASON: usize = 200;
/// How long a ruling waits for its confirmation.
pub const DRAFT_LIFETIME: Span = Span::days(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// The command that asked for it.
    pub id: InteractionId,
    pub at: Time,
    /// The channel of the game or the tournament, or else the one in which it was asked for. It is announced there.
    pub venue: Venue,
    pub referee: Player,
    pub decision: Decision,
    /// The member whom it is against.
    pub subject: Option<Player>,
    /// It is untrusted text, and may be empty.
    pub reason: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Forfeit(GameId),
    Annul(GameId),
    Extend(GameId, Span),
    CallOff(GameId),
    Ban,
    Unban,
    Withdraw(TournamentId),
    CancelTournament(TournamentId),
}

impl Ruling {
    pub fn subject_id(&self) -> Option<UserId> {
        self.subject.as_ref()?.user()
    }

    /// A reason may name the member whom it is about, so it goes with them.
    pub fn erase(&mut self, user: UserId) {
        if self.referee.is(user) {
            self.referee = Player::Nobody;
        }
        if self.subject_id() == Some(user) {
            self.subject = Some(Player::Nobody);
            self.reason.clear();
        }
    }
}
