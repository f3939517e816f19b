//! The exercises at the end of a lesson.

use serenity::all::ButtonStyle;

use super::builder::study_board;
use super::lesson::practice_button;
use super::line::illustrate_turn;
use super::{Button, Control, Drawn, Message, Target, button};
use crate::builder::BuilderStep;
use crate::rules::Turn;
use crate::study::exercise::{Exercise, ExerciseId, count};
use crate::text::{Viewer, code, key, lines, tr};

fn heading(viewer: Viewer, exercise: &Exercise) -> String {
    let ExerciseId { variant, number } = exercise.id;
    let title =
        tr!(viewer, key::EXERCISE_HEADING, variant = viewer.variant(variant), number = number, total = count(variant));
    lines([title, tr!(viewer, exercise.task.message)])
}

fn solution_button(viewer: Viewer, id: ExerciseId) -> Button {
    button(viewer, key::BUTTON_SOLUTION, Control::ExerciseSolution(id))
}

pub fn question(viewer: Viewer, exercise: &Exercise, step: &BuilderStep, text_board: bool) -> Drawn {
    let board = study_board(
        heading(viewer, exercise),
        viewer,
        &exercise.game,
        Target::Exercise(exercise.id),
        step,
        text_board,
    )?;
    Ok(board.last_row([solution_button(viewer, exercise.id)]))
}

/// The answer to the member's turn, or the solution if they gave none.
pub fn answer(viewer: Viewer, exercise: &Exercise, tried: Option<&Turn>) -> Drawn {
    let id = exercise.id;
    let turn = tried.unwrap_or(&exercise.solution);
    let is_right = exercise.is_solved_by(turn);
    let is_last = id.number >= count(id.variant);
    let key = match tried {
        None => key::PUZZLE_SOLUTION,
        Some(_) if is_right => key::PUZZLE_RIGHT,
        Some(_) => key::EXERCISE_WRONG,
    };
    let buttons = if !is_right {
        vec![
            button(viewer, key::BUTTON_TRY_AGAIN, Control::Exercise(id)).styled(ButtonStyle::Primary),
            solution_button(viewer, id),
        ]
    } else if is_last {
        vec![practice_button(viewer, id.variant).styled(ButtonStyle::Success)]
    } else {
        let next = Control::Exercise(ExerciseId { number: id.number + 1, ..id });
        vec![button(viewer, key::BUTTON_NEXT_EXERCISE, next).styled(ButtonStyle::Primary)]
    };
    let text = [heading(viewer, exercise), tr!(viewer, key, turn = code(turn))];
    // A turn's reasons speak in its favour, so a wrong one gets none.
    let reasons = is_right.then(|| viewer.reasons(turn));
    let farewell = (is_right && is_last).then(|| tr!(viewer, key::EXERCISE_DONE));
    illustrate_turn(Message::from(lines(text.into_iter().chain(reasons).chain(farewell))).row(buttons), viewer, turn)
}
