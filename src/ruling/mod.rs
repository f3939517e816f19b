//! What referees decide. The log of their rulings is a stored format, as tables are.

mod refusal;

use serde::{Deserialize, Serialize};

pub use refusal::RefereeRefusal;

use crate::domain::{GameId, InteractionId, Player, Span, Time, TournamentId, UserId, Venue};
use crate::rules::Seat;

pub const MAX_REASON: usize = 200;
/// How long a ruling waits for its confirmation, and for any consent that it needs.
pub const DRAFT_LIFETIME: Span = Span::days(3);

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
    /// The referee's reason. It is untrusted text, and may be empty.
    pub reason: String,
    /// It is needed only where the referee plays in the tournament.
    #[serde(default)]
    pub consent: Consent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Forfeit(GameId),
    Annul(GameId),
    Extend(GameId, Span),
    CallOff(GameId),
    /// Sets or corrects a result. The ruling's subject is the loser, if there is one.
    SetResult(GameId, Verdict),
    Ban,
    Unban,
    Withdraw(TournamentId),
    CancelTournament(TournamentId),
    /// Enters the subject, or takes back their withdrawal.
    Admit(TournamentId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Win(Seat),
    Draw,
    Replay,
}

/// How far the players who lose by a ruling have agreed to it. They are known by their places among the tournament's
/// entrants, so that this names no member.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Consent {
    /// Set once the referee has confirmed the ruling, and the players have been asked.
    pub is_sought: bool,
    pub given_by: Vec<usize>,
    pub is_refused: bool,
}

impl Decision {
    pub const fn game(self) -> Option<GameId> {
        match self {
            Self::Forfeit(game)
            | Self::Annul(game)
            | Self::Extend(game, _)
            | Self::CallOff(game)
            | Self::SetResult(game, _) => Some(game),
            Self::Ban | Self::Unban | Self::Withdraw(_) | Self::CancelTournament(_) | Self::Admit(_) => None,
        }
    }

    pub const fn tournament(self) -> Option<TournamentId> {
        if let Self::Withdraw(id) | Self::CancelTournament(id) | Self::Admit(id) = self { Some(id) } else { None }
    }

    /// Whether it always waits for its referee to confirm it, because someone loses something by it.
    pub const fn is_grave(self) -> bool {
        !matches!(self, Self::Extend(..) | Self::CallOff(_) | Self::Unban | Self::Admit(_))
    }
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
