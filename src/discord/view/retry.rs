//! A mistake that the member tries again: the question, and the answers to a good and a bad turn.

use serenity::all::ButtonStyle;

use super::builder::study_board;
use super::line::{illustrate_answer, illustrate_merit};
use super::review::line_button;
use super::strategy::lesson_button;
use super::{Button, Control, Drawn, GameControl, Message, Tap, Target, button, game_button};
use crate::builder::{BuilderStep, Cursor};
use crate::coach::merits;
use crate::coach::{ReviewedTurn, Trial};
use crate::rules::{Game, Turn, Variant};
use crate::study::MistakeId;
use crate::text::{Viewer, code, key, lines, tr};

fn title(viewer: Viewer, id: MistakeId) -> String {
    tr!(viewer, if id.is_puzzle { key::RETRY_OWN_GAME } else { key::RETRY_IN_REVIEW }, number = id.turn + 1)
}

fn solution_button(viewer: Viewer, id: MistakeId) -> Button {
    button(viewer, key::BUTTON_SHOW_BETTER, Control::RetrySolution(id))
}

/// Leads on to the next puzzle, or back to the review.
fn way_out(viewer: Viewer, id: MistakeId, variant: Variant) -> Button {
    if id.is_puzzle {
        button(viewer, key::BUTTON_NEXT_PUZZLE, Control::NextPuzzle(variant.definition().main))
    } else {
        game_button(viewer, key::BUTTON_BACK_TO_REVIEW, id.game, GameControl::Review(id.turn, 0))
    }
}

pub fn question(
    viewer: Viewer,
    id: MistakeId,
    game: &Game,
    turn: &ReviewedTurn,
    step: &BuilderStep,
    text_board: bool,
) -> Drawn {
    let heading = lines([title(viewer, id), tr!(viewer, key::RETRY_TASK, turn = code(turn.played()))]);
    let board = study_board(heading, viewer, &game.until(turn.index), Target::Retry(id), step, text_board)?;
    let back = (!id.is_puzzle).then(|| way_out(viewer, id, game.variant()));
    Ok(board.last_row([solution_button(viewer, id)].into_iter().chain(back)))
}

/// `found` begins with the member's own turn, if they found a good one themselves.
pub fn solution(viewer: Viewer, id: MistakeId, variant: Variant, turn: &ReviewedTurn, found: Option<&[Turn]>) -> Drawn {
    let line = found.unwrap_or(&turn.better);
    let (first, rest) = line.split_first().unwrap_or((turn.played(), &[]));
    let merit = if found.is_some() { merits(line).into_iter().next() } else { turn.better_insight() };
    let verdict = if found.is_some() {
        let point = merit.as_ref().map(|merit| viewer.insight(merit, variant.family(), first.seat));
        let best = turn.better.first().filter(|best| best.after() != first.after());
        let best = best.map(|best| tr!(viewer, key::RETRY_ALSO, turn = code(best)));
        lines([tr!(viewer, key::RETRY_FOUND, turn = code(first))].into_iter().chain(point).chain(best))
    } else {
        viewer.better_than(turn)
    };
    let message = Message::from(lines([title(viewer, id), verdict]))
        .row([way_out(viewer, id, variant).styled(ButtonStyle::Primary), line_button(viewer, id, first, rest)])
        .row(merit.as_ref().map(|merit| lesson_button(viewer, variant, merit.idea)));
    illustrate_merit(message, viewer, first, merit.as_ref())
}

pub fn refutation(viewer: Viewer, id: MistakeId, variant: Variant, trial: &Trial) -> Drawn {
    let (turn, answer) = (&trial.criticism.turn, &trial.criticism.answer);
    let again = button(viewer, key::BUTTON_TRY_AGAIN, Control::RetryTurn(id, Tap::Show, Cursor::default()));
    let message = Message::from(lines([title(viewer, id), viewer.refutation(trial)]))
        .row([again.styled(ButtonStyle::Primary), solution_button(viewer, id)])
        .row([line_button(viewer, id, turn, answer), way_out(viewer, id, variant)]);
    illustrate_answer(message, viewer, turn, answer)
}
