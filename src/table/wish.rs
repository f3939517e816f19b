//! What a member asks of a new game, before the server's defaults fill in the rest.

use super::{First, NewGame, Stage, Table, TableRefusal, Terms};
use crate::domain::{ClockChoice, Person, Player, TimeControl, UserId};
use crate::rules::Variant;

/// Whatever is `None` is left to the defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    pub variant: Variant,
    pub clock: ClockChoice,
    pub first: Option<First>,
    /// Whether the game is to have a thread of its own.
    pub thread: Option<bool>,
    pub rated: Option<bool>,
    pub swap: Option<bool>,
}

impl Wish {
    /// Seats that `opponents` do not fill are open to anyone.
    pub fn new_game(
        &self,
        host: Person,
        opponents: Vec<Player>,
        usual_clock: Option<TimeControl>,
    ) -> Result<NewGame, TableRefusal> {
        let is_uneven = self.variant.favours_first_seat();
        if self.swap == Some(true) && !is_uneven {
            return Err(TableRefusal::SwapNotOffered);
        }
        let terms = Terms {
            clock: self.clock.or(usual_clock),
            rated: self.rated.unwrap_or(!is_uneven),
            swap: self.swap.unwrap_or(is_uneven),
        };
        let gets_head_start = is_uneven && opponents.iter().any(Player::is_computer);
        let first = self.first.unwrap_or(if gets_head_start { First::Me } else { First::Random });
        NewGame::new(host, self.variant, opponents, first, terms)
    }

    /// Whether this open challenge would give the member all that they have asked for.
    pub fn is_met_by(&self, table: &Table, user: UserId) -> bool {
        let Stage::Challenge(challenge) = &table.stage else { return false };
        let order_suits = match self.first {
            None | Some(First::Random) => true,
            Some(First::Me) => challenge.first == First::Opponent,
            Some(First::Opponent) => challenge.first == First::Me,
        };
        table.is_open_to(user)
            && table.game.variant() == self.variant
            && table.game.turns().is_empty()
            && self.clock.or(table.terms.clock) == table.terms.clock
            && self.rated.is_none_or(|rated| rated == table.terms.rated)
            && self.swap.is_none_or(|swap| swap == table.terms.swap)
            && order_suits
    }
}
