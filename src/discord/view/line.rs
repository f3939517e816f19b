//! A line of play that the coach shows, one turn at a time.

use super::{Control, Drawn, Message, button, illustrate};
use crate::coach::Insight;
use crate::render::Scene;
use crate::rules::Turn;
use crate::text::{Viewer, code, key, lines, tr};

/// Adds a picture of the position after some turns, with them marked, and with what the last one's reasons speak of.
pub fn illustrate_turns(message: Message, viewer: Viewer, turns: &[Turn]) -> Drawn {
    let Some(last) = turns.last() else { return Ok(message) };
    illustrate(message, viewer, &Scene::after(&last.after(), turns).annotated())
}

pub fn illustrate_turn(message: Message, viewer: Viewer, turn: &Turn) -> Drawn {
    illustrate_turns(message, viewer, std::slice::from_ref(turn))
}

/// Adds a picture of a good turn, with what its insight names.
pub fn illustrate_merit(message: Message, viewer: Viewer, turn: &Turn, merit: Option<&Insight>) -> Drawn {
    illustrate(message, viewer, &Scene::after(&turn.after(), std::slice::from_ref(turn)).explained(merit, false))
}

/// Adds a picture of a wrong turn, together with the first turn of the line that answers it.
pub fn illustrate_answer(message: Message, viewer: Viewer, wrong: &Turn, line: &[Turn]) -> Drawn {
    let turns: Vec<_> = [wrong].into_iter().chain(line.first()).cloned().collect();
    illustrate_turns(message, viewer, &turns)
}

/// The line after `shown` of its turns, which is at least one. `at` makes the control that shows so many.
pub fn step(heading: String, viewer: Viewer, line: &[Turn], shown: u32, at: impl Fn(u32) -> Control) -> Drawn {
    let total = line.len() as u32;
    let shown = shown.min(total).max(1);
    let Some(turn) = line.get(shown as usize - 1) else { return Ok(Message::from(heading)) };
    let side = viewer.side(turn.before.family(), turn.seat);
    let played = tr!(viewer, key::REVIEW_STEP, number = shown, total = total, side = side, turn = code(turn));
    let message = Message::from(lines([heading, played, viewer.reasons(turn)])).row([
        button(viewer, key::BUTTON_PREVIOUS, at(shown - 1)).enabled(shown > 1),
        button(viewer, key::BUTTON_NEXT, at(shown + 1)).enabled(shown < total),
    ]);
    illustrate_turn(message, viewer, turn)
}
