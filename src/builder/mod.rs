//! The turn builder, which works on any position. Given the start of a turn, it lists the next choices.
//! Buttons, the marks on pictures and autocomplete all come from here.

mod choice;
mod cursor;
mod suggest;
#[cfg(test)]
mod tests;

use choice::Route;

use crate::rules::{Action, Position, Turn, dispatch};
pub use choice::{Adjustments, Look, Questions};
pub use cursor::{Cursor, Variation};
pub use suggest::suggest;

pub use crate::games::Choice;

/// A point in building a turn at which the player has a real choice, or is done.
pub struct BuilderStep {
    turn: Turn,
    position: Position,
    /// The legal actions in the order by which a cursor names them. Sorting is slow, so it waits until that is asked.
    numbered: Option<Vec<Action>>,
    /// The routes that agree with the answers so far.
    routes: Vec<Route>,
    /// How many of their choices are settled.
    settled: usize,
    choices: Vec<Choice>,
    cursor: Cursor,
    back: Option<Cursor>,
}

impl BuilderStep {
    /// The first step of the turn. Returns `None` if the game is over.
    pub fn first(position: &Position) -> Option<Self> {
        let mut step = Self {
            turn: Turn { seat: position.to_move()?, before: *position, actions: Vec::new() },
            position: *position,
            numbered: None,
            routes: Vec::new(),
            settled: 0,
            choices: Vec::new(),
            cursor: Cursor::default(),
            back: None,
        };
        step.start_action();
        step.skip_forced();
        Some(step)
    }

    /// The step that a cursor points to. Returns `None` if the cursor does not fit the position.
    pub fn at(position: &Position, cursor: &Cursor) -> Option<Self> {
        let mut step = Self::first(position)?;
        for (done, &index) in cursor.actions.iter().enumerate() {
            if step.turn.actions.len() == done {
                let action = *step.numbered().get(index)?;
                step.choose_action(action)?;
            }
        }
        cursor.answers.iter().try_for_each(|&answer| step.answer(answer))?;
        Some(step)
    }

    /// The step after these actions. Returns `None` if one of them is illegal.
    pub fn after(position: &Position, actions: &[Action]) -> Option<Self> {
        let mut step = Self::first(position)?;
        for (done, &action) in actions.iter().enumerate() {
            if step.turn.actions.get(done) != Some(&action) {
                step.choose_action(action)?;
            }
        }
        Some(step)
    }

    /// The turn so far.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// The position after the turn so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_complete(&self) -> bool {
        self.choices.is_empty()
    }

    /// There are at least two, unless the turn is complete.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Each choice, and where it leads.
    pub fn options(&self) -> impl Iterator<Item = (Choice, Cursor)> {
        self.choices.iter().enumerate().map(|(answer, &choice)| {
            let mut cursor = self.cursor.clone();
            cursor.answers.push(answer);
            (choice, cursor)
        })
    }

    /// The step's choices, in the type of the game that the step belongs to.
    pub fn own_choices<P: Questions>(&self) -> Vec<P::Choice> {
        self.choices.iter().filter_map(|&choice| choice.try_into().ok()).collect()
    }

    /// The next actions that the answers so far leave open.
    pub fn candidates<P: Questions>(&self) -> impl Iterator<Item = P::Action> {
        self.routes.iter().filter_map(|route| route.action.try_into().ok())
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// The last step that had a choice.
    pub fn back(&self) -> Option<&Cursor> {
        self.back.as_ref()
    }

    /// The turns that are one nudge away, if this one is a single action that can be nudged.
    pub fn adjustments(&self) -> Option<Adjustments<Cursor>> {
        fn of<P: Questions>(position: &P, action: Action) -> Option<Adjustments<Cursor>> {
            let Adjustments { moved, turned } = position.adjustments(action.try_into().ok()?)?;
            let cursor =
                |action: Option<P::Action>| Some(BuilderStep::after(&(*position).into(), &[action?.into()])?.cursor);
            Some(Adjustments { moved: moved.map(|(side, action)| (side, cursor(action))), turned: cursor(turned) })
        }
        let [action] = self.turn.actions[..] else { return None };
        dispatch!(&self.turn.before, position => of(position, action))
    }

    fn numbered(&mut self) -> &[Action] {
        self.numbered.get_or_insert_with(|| self.position.legal())
    }

    fn start_action(&mut self) {
        let goes_on = self.position.to_move() == Some(self.turn.seat);
        self.numbered = None;
        self.routes = if goes_on { choice::routes(&self.position) } else { Vec::new() };
        self.settled = 0;
        self.cursor.answers.clear();
        self.list_choices();
    }

    fn list_choices(&mut self) {
        self.choices = self.routes.iter().filter_map(|route| route.choices.get(self.settled).copied()).collect();
        self.choices.sort_unstable();
        self.choices.dedup();
    }

    fn skip_forced(&mut self) {
        while let &[only] = self.choices.as_slice() {
            self.select(only);
        }
    }

    fn select(&mut self, choice: Choice) {
        self.routes.retain(|route| route.choices.get(self.settled) == Some(&choice));
        self.settled += 1;
        self.list_choices();
        if self.choices.is_empty()
            && let Some(&Route { action, .. }) = self.routes.first()
            && let Ok(next) = self.position.play(action)
        {
            let number = self.numbered().iter().position(|&legal| legal == action);
            self.cursor.actions.extend(number);
            self.turn.actions.push(action);
            self.position = next;
            self.start_action();
        }
    }

    fn answer(&mut self, answer: usize) -> Option<()> {
        let choice = *self.choices.get(answer)?;
        self.back = Some(self.cursor.clone());
        self.cursor.answers.push(answer);
        self.select(choice);
        self.skip_forced();
        Some(())
    }

    /// Gives the answers that lead to an action.
    fn choose_action(&mut self, action: Action) -> Option<()> {
        let done = self.turn.actions.len();
        while self.turn.actions.len() == done {
            let wanted = self.routes.iter().find(|route| route.action == action)?.choices.get(self.settled)?;
            self.answer(self.choices.iter().position(|choice| choice == wanted)?)?;
        }
        Some(())
    }
}
