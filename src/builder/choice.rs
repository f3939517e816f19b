//! How a game's actions are split into questions, each with few enough answers for a message's buttons.

use arrayvec::ArrayVec;

use crate::games::Choice;
use crate::rules::{Action, Heading, Position, Rules, Viewpoint, dispatch};

/// The most questions that one action takes: a row of GIPF, and the fate of each of its seven pieces.
const MAX_ANSWERS: usize = 8;

/// How a game splits an action into questions.
pub trait Questions: Rules {
    /// One answer on the way to an action. A control's id gives an answer as its place in this type's order.
    type Choice: Copy + Ord + Into<Choice> + TryFrom<Choice>;

    /// Visits each list of answers that leads to a legal action. Most actions have exactly one list, and no list has
    /// more than [`MAX_ANSWERS`].
    fn each_route(&self, action: Self::Action, visit: impl FnMut(&[Self::Choice]));

    /// How the choice's button looks.
    fn look(choice: Self::Choice) -> Look;

    /// The choice as it appears in a turned picture. It decides labels and their order, and is never played.
    fn seen_from(choice: Self::Choice, _viewpoint: Viewpoint) -> Self::Choice {
        choice
    }

    /// Whether the buttons for this kind of choice must be reversed to match the picture. On a flipped board, for
    /// example, the files run from `i` to `a`.
    fn runs_backwards(_choice: Self::Choice, _viewpoint: Viewpoint) -> bool {
        false
    }

    /// The ways to change an action on its preview. It is `None` for an action that is chosen afresh instead.
    fn adjustments(&self, _action: Self::Action) -> Option<Adjustments<Self::Action>> {
        None
    }

    /// Whether autocomplete lists the action after the others, because there are very many like it.
    fn is_suggested_last(_action: Self::Action) -> bool {
        false
    }
}

/// The legal actions that are one nudge away from another.
pub struct Adjustments<A> {
    /// The nearest one towards each side of the board.
    pub moved: [(Heading, Option<A>); 4],
    pub turned: Option<A>,
}

/// How a choice's button looks, apart from its label.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub emoji: Option<&'static str>,
    /// Whether it goes on other rows than the choices before it that are not set apart.
    pub is_set_apart: bool,
    /// Whether it takes a piece off the board.
    pub is_capture: bool,
    /// Whether the picture must mark it, because its label alone does not say where it is.
    pub needs_marks: bool,
}

impl Look {
    pub const MARKED: Self = Self { emoji: None, is_set_apart: false, is_capture: false, needs_marks: true };

    /// A button with the arrow that points this far right and down.
    pub fn arrow(right: i8, down: i8) -> Self {
        const ARROWS: [[&str; 3]; 3] = [["↖️", "⬆️", "↗️"], ["⬅️", "⏺️", "➡️"], ["↙️", "⬇️", "↘️"]];
        Self { emoji: Some(ARROWS[(down.signum() + 1) as usize][(right.signum() + 1) as usize]), ..Self::default() }
    }
}

impl Choice {
    /// See [`Questions::seen_from`].
    pub fn seen_from(self, viewpoint: Viewpoint) -> Self {
        dispatch!(self, Choice(own) of P => P::seen_from(own, viewpoint).into())
    }

    /// See [`Questions::runs_backwards`].
    pub fn runs_backwards(self, viewpoint: Viewpoint) -> bool {
        dispatch!(self, Choice(own) of P => P::runs_backwards(own, viewpoint))
    }

    pub fn look(self) -> Look {
        dispatch!(self, Choice(own) of P => P::look(own))
    }
}

/// The answers that lead to an action. No route is the start of another.
pub struct Route {
    pub choices: ArrayVec<Choice, MAX_ANSWERS>,
    pub action: Action,
}

/// Every way to each of the position's legal actions. The game must not be over.
pub fn routes(position: &Position) -> Vec<Route> {
    fn routes<P: Questions>(position: &P) -> Vec<Route> {
        let mut routes = Vec::new();
        position.each_legal(|action| {
            position.each_route(action, |own| {
                routes
                    .push(Route { choices: own.iter().map(|&choice| choice.into()).collect(), action: action.into() });
            });
        });
        routes
    }
    dispatch!(position, position => routes(position))
}
