//! A line of play between two players, as a game's own code sees it.

use crate::rules::{Rules, Seat, Turn};

/// A turn, and the turns that are expected after it.
pub struct Line<P> {
    /// Who plays the first turn. "Own" and "rival" are as this player sees them.
    pub seat: Seat,
    /// There is at least one.
    steps: Vec<Step<P>>,
}

/// One turn of a line, with the positions on either side of it.
#[derive(Clone)]
pub struct Step<P> {
    pub turn: Turn,
    pub before: P,
    pub after: P,
}

impl<P: Rules> Line<P> {
    /// Returns `None` if there are no turns, or if they are not of this game for two players.
    pub fn new(turns: &[Turn]) -> Option<Self> {
        let step = |turn: &Turn| {
            Some(Step {
                turn: turn.clone(),
                before: turn.before.try_into().ok()?,
                after: turn.after().try_into().ok()?,
            })
        };
        let first = turns.first().filter(|first| first.before.seats().len() == 2)?;
        Some(Self { seat: first.seat, steps: turns.iter().map(step).collect::<Option<_>>()? })
    }

    pub fn rival(&self) -> Seat {
        self.seat.rival()
    }

    pub fn steps(&self) -> &[Step<P>] {
        &self.steps
    }

    pub fn first(&self) -> &Step<P> {
        &self.steps[0]
    }

    /// The rival's answer to the first turn.
    pub fn reply(&self) -> Option<&Step<P>> {
        self.steps.get(1)
    }

    /// The player's second turn.
    pub fn follow_up(&self) -> Option<&Step<P>> {
        self.steps.get(2)
    }

    /// The turns of one seat, in order.
    pub fn turns_by(&self, seat: Seat) -> impl Iterator<Item = &Step<P>> {
        self.steps.iter().filter(move |step| step.turn.seat == seat)
    }

    /// The position that the line leads to.
    pub fn end(&self) -> &P {
        &self.steps[self.steps.len() - 1].after
    }

    /// The line from the rival's answer on, as the rival sees it.
    pub fn answer(&self) -> Option<Self> {
        Some(Self { seat: self.reply()?.turn.seat, steps: self.steps[1..].to_vec() })
    }
}
