//! Rulings in words.

use super::markup::escape_long;
use super::{Viewer, code, key, lines};
use crate::domain::{Player, Span};
use crate::ruling::{Decision, Ruling, Verdict};

impl Viewer {
    /// What a referee decided, and why.
    pub fn ruling(self, ruling: &Ruling) -> String {
        let referee = self.name(&ruling.referee);
        let player = self.name(ruling.subject.as_ref().unwrap_or(&Player::Nobody));
        let decision = match ruling.decision {
            Decision::Forfeit(game) => {
                tr!(self, key::RULING_FORFEIT, referee = referee, player = player, id = code(game))
            }
            Decision::Annul(game) => tr!(self, key::RULING_ANNUL, referee = referee, id = code(game)),
            Decision::Extend(game, Span(0)) => tr!(self, key::RULING_RESUME, referee = referee, id = code(game)),
            Decision::Extend(game, span) => {
                tr!(self, key::RULING_EXTEND, referee = referee, id = code(game), span = self.span(span))
            }
            Decision::CallOff(game) => tr!(self, key::RULING_CALL_OFF, referee = referee, id = code(game)),
            Decision::SetResult(game, Verdict::Win(_)) => {
                tr!(self, key::RULING_LOSS, referee = referee, player = player, id = code(game))
            }
            Decision::SetResult(game, Verdict::Draw) => tr!(self, key::RULING_DRAW, referee = referee, id = code(game)),
            Decision::SetResult(game, Verdict::Replay) => {
                tr!(self, key::RULING_REPLAY, referee = referee, id = code(game))
            }
            Decision::Admit(id) => tr!(self, key::RULING_ADMIT, referee = referee, player = player, id = code(id)),
            Decision::Ban => tr!(self, key::RULING_BAN, referee = referee, player = player),
            Decision::Unban => tr!(self, key::RULING_UNBAN, referee = referee, player = player),
            Decision::Withdraw(id) => {
                tr!(self, key::RULING_WITHDRAW, referee = referee, player = player, id = code(id))
            }
            Decision::CancelTournament(id) => tr!(self, key::RULING_CANCEL, referee = referee, id = code(id)),
        };
        let reason =
            (!ruling.reason.is_empty()).then(|| tr!(self, key::RULING_REASON, reason = escape_long(&ruling.reason)));
        lines([decision].into_iter().chain(reason))
    }
}
