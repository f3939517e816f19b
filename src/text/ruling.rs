//! Rulings in words.

use super::markup::escape_long;
use super::{Locale, code, lines};
use crate::domain::{Player, Span};
use crate::ruling::{Decision, Ruling, Verdict};

impl Locale {
    /// What a referee decided, and why.
    pub fn ruling(self, ruling: &Ruling) -> String {
        let referee = self.name(&ruling.referee);
        let player = self.name(ruling.subject.as_ref().unwrap_or(&Player::Nobody));
        let decision = match ruling.decision {
            Decision::Forfeit(game) => tr!(self, "ruling-forfeit", referee = referee, player = player, id = code(game)),
            Decision::Annul(game) => tr!(self, "ruling-annul", referee = referee, id = code(game)),
            Decision::Extend(game, Span(0)) => tr!(self, "ruling-resume", referee = referee, id = code(game)),
            Decision::Extend(game, span) => {
                tr!(self, "ruling-extend", referee = referee, id = code(game), span = self.span(span))
            }
            Decision::CallOff(game) => tr!(self, "ruling-call-off", referee = referee, id = code(game)),
            Decision::SetResult(game, Verdict::Win(_)) => {
                tr!(self, "ruling-loss", referee = referee, player = player, id = code(game))
            }
            Decision::SetResult(game, Verdict::Draw) => tr!(self, "ruling-draw", referee = referee, id = code(game)),
            Decision::SetResult(game, Verdict::Replay) => {
                tr!(self, "ruling-replay", referee = referee, id = code(game))
            }
            Decision::Admit(id) => tr!(self, "ruling-admit", referee = referee, player = player, id = code(id)),
            Decision::Ban => tr!(self, "ruling-ban", referee = referee, player = player),
            Decision::Unban => tr!(self, "ruling-unban", referee = referee, player = player),
            Decision::Withdraw(id) => tr!(self, "ruling-withdraw", referee = referee, player = player, id = code(id)),
            Decision::CancelTournament(id) => tr!(self, "ruling-cancel", referee = referee, id = code(id)),
        };
        let reason =
            (!ruling.reason.is_empty()).then(|| tr!(self, "ruling-reason", reason = escape_long(&ruling.reason)));
        lines([decision].into_iter().chain(reason))
    }
}
