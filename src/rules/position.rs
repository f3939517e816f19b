//! A position of any variant.

use std::fmt;

use super::{Family, Outcome, Rules, Seat, Status, Variant, battle, gipf, quoridor};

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
        if matches!(self, Self::Quoridor(_)) { Family::Quoridor } else { Family::Gipf }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Quoridor(position) => position.status(),
            Self::Gipf(position) => position.status(),
            Self::Battle(position) => position.status(),
        }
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
        matches!(self, Self::Quoridor(position) if position.pawn(seat).is_none())
    }

    /// The legal actions, sorted by their canonical form.
    pub fn legal(&self) -> Vec<Action> {
        let mut legal = Vec::new();
        match self {
            _ if self.outcome().is_some() => {}
            Self::Quoridor(position) => position.each_legal(|action| legal.push(Action::Quoridor(action))),
            Self::Gipf(position) => position.each_legal(|action| legal.push(Action::Gipf(action))),
            Self::Battle(position) => position.each_legal(|action| legal.push(Action::Battle(action))),
        }
        legal.sort_by_cached_key(Action::to_string);
        legal
    }

    /// The position after an action.
    pub fn play(&self, action: Action) -> Result<Self, Illegal> {
        fn checked<P: Rules>(position: &P, action: P::Action) -> Result<P, P::Illegal> {
            position.check(action).map(|()| position.after(action))
        }
        match (self, action) {
            _ if self.outcome().is_some() => Err(Illegal::GameOver),
            (Self::Quoridor(position), Action::Quoridor(action)) => {
                checked(position, action).map(Self::Quoridor).map_err(Illegal::Quoridor)
            }
            (Self::Gipf(position), Action::Gipf(action)) => {
                checked(position, action).map(Self::Gipf).map_err(Illegal::Gipf)
            }
            (Self::Battle(position), Action::Battle(action)) => {
                checked(position, action).map(Self::Battle).map_err(Illegal::Battle)
            }
            _ => Err(Illegal::Foreign),
        }
    }

    /// Reads one [normalised](super::typed::normalise) action. The result may still be illegal.
    pub fn read(&self, word: &str) -> Result<Action, Illegal> {
        match self {
            _ if self.outcome().is_some() => Err(Illegal::GameOver),
            Self::Quoridor(position) => position.read(word).map(Action::Quoridor).map_err(Illegal::Quoridor),
            Self::Gipf(position) => position.read(word).map(Action::Gipf).map_err(Illegal::Gipf),
            Self::Battle(position) => position.read(word).map(Action::Battle).map_err(Illegal::Battle),
        }
    }

    /// `pass`, if the seat to move can do nothing else.
    pub fn forced_pass(&self) -> Option<Action> {
        let pass = match self {
            Self::Quoridor(_) => Action::Quoridor(quoridor::Action::Pass),
            Self::Battle(_) => Action::Battle(battle::Action::Pass),
            Self::Gipf(_) => return None,
        };
        self.play(pass).is_ok().then_some(pass)
    }

    pub fn perft(&self, depth: u32) -> u64 {
        match self {
            Self::Quoridor(position) => position.perft(depth),
            Self::Gipf(position) => position.perft(depth),
            Self::Battle(position) => position.perft(depth),
        }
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
        matches!(self, Self::Quoridor(quoridor::Action::Pass) | Self::Battle(battle::Action::Pass))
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
