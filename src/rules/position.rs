//! What can be asked of a position or an action of any variant.

use std::fmt;

use super::{Action, Fingerprint, Illegal, Outcome, Position, Race, Rules, Seat, Status, Variant, Viewpoint, dispatch};

impl Position {
    pub fn start(variant: Variant) -> Self {
        (variant.definition().start)()
    }

    /// Every seat of the game, also those that have left.
    pub fn seats(&self) -> &'static [Seat] {
        dispatch!(self, position => position.seats())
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

    /// The action of a seat that has no choice.
    pub fn forced_action(&self) -> Option<Action> {
        let is_forced = self.outcome().is_none() && dispatch!(self, position => position.count_legal()) == 1;
        if is_forced { self.legal().pop() } else { None }
    }

    /// Returns `pass` if the seat to move can do nothing else.
    pub fn forced_pass(&self) -> Option<Action> {
        dispatch!(self, Position(_own) of P => P::PASS.map(Action::from)).filter(|&pass| self.play(pass).is_ok())
    }

    /// The action by which a seat leaves, in a game that has one.
    pub fn leaving(&self, seat: Seat) -> Option<Action> {
        dispatch!(self, Position(_own) of P => P::leaving(seat).map(Action::from))
    }

    /// See [`Rules::unspoken_before`].
    pub fn unspoken_before(&self, next: Option<Action>) -> Option<Action> {
        dispatch!(self, Position(_own) of P => {
            P::unspoken_before(next.and_then(|next| next.try_into().ok())).map(Action::from)
        })
    }

    /// See [`Rules::has_done_already`].
    pub fn has_done_already(&self, seat: Seat, word: &str) -> bool {
        dispatch!(self, position => position.has_done_already(seat, word))
    }

    /// How best play ends the game, if nothing is left of it but a race.
    pub fn race(&self) -> Option<Race<Action>> {
        dispatch!(self, position => {
            let Race { winner, line } = position.race()?;
            Some(Race { winner, line: line.into_iter().map(Action::from).collect() })
        })
    }

    /// How many pieces of the first and the second seat a legal action takes off the board.
    pub fn removed_by(&self, action: Action) -> [u8; 2] {
        dispatch!(self, position => action.try_into().map_or([0; 2], |action| position.removed_by(action)))
    }

    pub fn viewpoint(&self, seat: Seat) -> Viewpoint {
        dispatch!(self, position => position.viewpoint(seat))
    }

    pub fn fingerprint(&self) -> Fingerprint {
        dispatch!(self, position => position.fingerprint())
    }

    pub fn perft(&self, depth: u32) -> u64 {
        dispatch!(self, position => position.perft(depth))
    }
}

impl Action {
    /// The seat that leaves by this action.
    pub fn leaver(self) -> Option<Seat> {
        dispatch!(self, Action(own) of P => Seat::ALL.into_iter().find(|&seat| P::leaving(seat) == Some(own)))
    }

    pub fn is_pass(self) -> bool {
        dispatch!(self, Action(own) of P => P::PASS == Some(own))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        dispatch!(self, Action(own) of _P => own.fmt(f))
    }
}
