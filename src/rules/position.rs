//! A position of any variant.

use std::fmt;

/// A position of any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Quoridor(quoridor::Position),
    Gipf(gipf::Position),
    Battle(battle::Position),
}

/// An action of any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quoridor(quoridor::Action),
    Gipf(gipf::Action),
    Battle(battle::Action),
}

/// Why an action cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// The turn was complete before this action.
    TurnOver,
    /// A written game breaks off inside a turn.
    Unfinished,
    /// The action belongs to another game.
    Foreign,
    Quoridor(quoridor::Illegal),
    Gipf(gipf::Illegal),
    Battle(battle::Illegal),
}

/// Evaluates one expression on the game's own position, whichever game it is.
macro_rules! dispatch {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            $crate::rules::Position::Quoridor($game) => $body,
            $crate::rules::Position::Gipf($game) => $body,
            $crate::rules::Position::Battle($game) => $body,
        }
    };
}
pub(crate) use dispatch;

use super::{Family, Outcome, Rules, Seat, Status, Variant};
use crate::games::battle::rules as battle;
use crate::games::gipf::rules as gipf;
use crate::games::quoridor::rules as quoridor;

/// Converts between one game's own types and the enums above.
macro_rules! conversions {
    ($case:ident, $game:ident) => {
        conversions!($case, $game, Position);
        conversions!($case, $game, Action);
        conversions!($case, $game, Illegal);
    };
    ($case:ident, $game:ident, $kind:ident) => {
        impl From<$game::$kind> for $kind {
            fn from(own: $game::$kind) -> Self {
                Self::$case(own)
            }
        }

        impl TryFrom<$kind> for $game::$kind {
            type Error = ();

            fn try_from(any: $kind) -> Result<Self, ()> {
                if let $kind::$case(own) = any { Ok(own) } else { Err(()) }
            }
        }
    };
}

conversions!(Quoridor, quoridor);
conversions!(Gipf, gipf);
conversions!(Battle, battle);

impl Position {
    pub fn start(variant: Variant) -> Self {
        match variant {
            Variant::Quoridor => Self::Quoridor(quoridor::Position::two_players()),
            Variant::Quoridor4 => Self::Quoridor(quoridor::Position::four_players()),
            Variant::GipfBattle => Self::Battle(battle::Position::start()),
            Variant::GipfBasic => Self::Gipf(gipf::Position::basic()),
            Variant::GipfStandard => Self::Gipf(gipf::Position::standard()),
            Variant::GipfTournament => Self::Gipf(gipf::Position::tournament()),
        }
    }

    pub fn family(&self) -> Family {
        fn family<P: Rules>(_: &P) -> Family {
            P::FAMILY
        }
        dispatch!(self, position => family(position))
    }

    /// Every seat of the game, also those that have left.
    pub fn seats(&self) -> &'static [Seat] {
        match self {
            Self::Quoridor(position) => position.seats(),
            Self::Gipf(_) | Self::Battle(_) => &Seat::TWO,
        }
    }

    pub fn status(&self) -> Status {
        dispatch!(self, position => position.status())
    }

    #[allow(clippy::wrong_self_convention, reason = "the seat to move, not a conversion")]
    pub fn to_move(&self) -> Option<Seat> {
        match self.status() {
            Status::ToMove(seat) => Some(seat),
            Status::Over(_) => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::ToMove(_) => None,
            Status::Over(outcome) => Some(outcome),
        }
    }

    /// Whether the seat has left a four-player game.
    pub fn has_left(&self, seat: Seat) -> bool {
        dispatch!(self, position => position.has_left(seat))
    }

    /// The legal actions, sorted by their canonical form.
    pub fn legal(&self) -> Vec<Action> {
        let mut legal = Vec::new();
        if self.outcome().is_none() {
            dispatch!(self, position => position.each_legal(|action| legal.push(action.into())));
        }
        legal.sort_by_cached_key(Action::to_string);
        legal
    }

    /// The position after an action.
    pub fn play(&self, action: Action) -> Result<Self, Illegal> {
        fn play<P: Rules>(position: &P, action: Action) -> Result<Position, Illegal> {
            let action = P::Action::try_from(action).map_err(|_| Illegal::Foreign)?;
            position.check(action).map_err(Into::into)?;
            Ok(position.after(action).into())
        }
        self.check_running()?;
        dispatch!(self, position => play(position, action))
    }

    /// Reads one [normalised](super::typed::normalise) action. The result may still be illegal.
    pub fn read(&self, word: &str) -> Result<Action, Illegal> {
        self.check_running()?;
        dispatch!(self, position => position.read(word).map(Action::from).map_err(Illegal::from))
    }

    fn check_running(&self) -> Result<(), Illegal> {
        if self.outcome().is_some() { Err(Illegal::GameOver) } else { Ok(()) }
    }

    /// Returns `pass` if the seat to move can do nothing else.
    pub fn forced_pass(&self) -> Option<Action> {
        fn pass<P: Rules>(_: &P) -> Option<Action> {
            P::PASS.map(Into::into)
        }
        dispatch!(self, position => pass(position)).filter(|&pass| self.play(pass).is_ok())
    }

    /// How many pieces of the first and the second seat a legal action takes off the board.
    pub fn removed_by(&self, action: Action) -> [u8; 2] {
        dispatch!(self, position => action.try_into().map_or([0; 2], |action| position.removed_by(action)))
    }

    pub fn viewpoint(&self, seat: Seat) -> super::Viewpoint {
        dispatch!(self, position => position.viewpoint(seat))
    }

    pub fn fingerprint(&self) -> super::Fingerprint {
        dispatch!(self, position => position.fingerprint())
    }

    pub fn perft(&self, depth: u32) -> u64 {
        dispatch!(self, position => position.perft(depth))
    }
}

impl Action {
    /// A seat's leaving of a four-player game.
    pub const fn leave(seat: Seat) -> Self {
        Self::Quoridor(quoridor::Action::Leave(seat))
    }

    /// The seat that leaves by this action.
    pub const fn leaver(self) -> Option<Seat> {
        match self {
            Self::Quoridor(quoridor::Action::Leave(seat)) => Some(seat),
            _ => None,
        }
    }

    pub const fn is_pass(self) -> bool {
        match self {
            Self::Quoridor(action) => matches!(action, quoridor::Action::Pass),
            Self::Gipf(_) => false,
            Self::Battle(action) => matches!(action, battle::Action::Pass),
        }
    }

    /// The canonical form of a turn.
    pub fn join(actions: &[Self]) -> String {
        actions.iter().map(Self::to_string).collect::<Vec<_>>().join(";")
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quoridor(action) => action.fmt(f),
            Self::Gipf(action) => action.fmt(f),
            Self::Battle(action) => action.fmt(f),
        }
    }
}
