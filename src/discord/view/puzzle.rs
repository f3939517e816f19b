//! Puzzles: the question, the answers to a right and a wrong turn, and the daily post.

use serenity::all::ButtonStyle;

use super::builder::study_board;
use super::line::{self, illustrate_answer, illustrate_turn};
use super::{Button, Control, Drawn, Message, PuzzleControl, Target, button, illustrate, small};
use crate::builder::{BuilderStep, Variation};
use crate::render::Scene;
use crate::rules::Turn;
use crate::rules::record::GameResult;
use crate::study::puzzle::{Attempt, MAX_DIFFICULTY, Puzzle, PuzzleId, Refutation, difficulty_for};
use crate::text::{Viewer, code, key, lines, tr};

fn title(viewer: Viewer, puzzle: &Puzzle) -> String {
    viewer.facts([
        tr!(viewer, key::PUZZLE_TITLE, variant = viewer.variant(puzzle.id.variant), number = puzzle.id.number),
        tr!(viewer, key::PUZZLE_DIFFICULTY, difficulty = puzzle.difficulty, most = MAX_DIFFICULTY),
    ])
}

fn puzzle_button(viewer: Viewer, key: &str, id: PuzzleId, control: PuzzleControl) -> Button {
    button(viewer, key, Control::Puzzle(id, control))
}

fn next_button(viewer: Viewer, id: PuzzleId) -> Button {
    button(viewer, key::BUTTON_NEXT_PUZZLE, Control::NextPuzzle(id.variant))
}

/// The ways on from a turn that is not the solution.
fn retry_buttons(viewer: Viewer, id: PuzzleId) -> [Button; 2] {
    [
        puzzle_button(viewer, key::BUTTON_TRY_AGAIN, id, PuzzleControl::Open).styled(ButtonStyle::Primary),
        puzzle_button(viewer, key::BUTTON_SOLUTION, id, PuzzleControl::Solution),
    ]
}

/// It opens on the first of `rest`, as `first` has just been shown.
fn line_button(viewer: Viewer, id: PuzzleId, first: &Turn, rest: &[Turn]) -> Button {
    let line = Variation::of([first].into_iter().chain(rest));
    puzzle_button(viewer, key::BUTTON_STEP_THROUGH, id, PuzzleControl::Line(line, 2)).enabled(!rest.is_empty())
}

pub fn question(viewer: Viewer, puzzle: &Puzzle, step: &BuilderStep, text_board: bool) -> Drawn {
    let heading = lines([title(viewer, puzzle), tr!(viewer, key::PUZZLE_TASK), tr!(viewer, key::PUZZLE_BY_BUTTONS)]);
    let board = study_board(heading, viewer, &puzzle.game, Target::Puzzle(puzzle.id), step, text_board)?;
    Ok(board.last_row([puzzle_button(viewer, key::BUTTON_SOLUTION, puzzle.id, PuzzleControl::Solution)]))
}

/// `found` is the member's turn, if they found the solution themselves.
pub fn solution(viewer: Viewer, puzzle: &Puzzle, found: Option<&Turn>, attempts: &[Attempt]) -> Drawn {
    let Puzzle { id, continuation, .. } = puzzle;
    let turn = found.unwrap_or(&puzzle.solution);
    let own: Vec<_> = attempts.iter().filter(|attempt| attempt.id.variant == id.variant).collect();
    let record = tr!(
        viewer,
        key::PUZZLE_RECORD,
        variant = viewer.variant(id.variant),
        solved = own.iter().filter(|attempt| attempt.is_solved).count(),
        tried = own.len(),
        difficulty = difficulty_for(id.variant, attempts)
    );
    let verdict =
        tr!(viewer, if found.is_some() { key::PUZZLE_RIGHT } else { key::PUZZLE_SOLUTION }, turn = code(turn));
    let text = [title(viewer, puzzle), verdict, viewer.reasons(turn), viewer.outlook(continuation), small(record)];
    let buttons = [next_button(viewer, *id).styled(ButtonStyle::Primary), line_button(viewer, *id, turn, continuation)];
    illustrate_turn(Message::from(lines(text)).row(buttons), viewer, turn)
}

pub fn refutation(viewer: Viewer, puzzle: &Puzzle, refutation: &Refutation) -> Drawn {
    let wrong = &refutation.wrong;
    let verdict = tr!(viewer, key::PUZZLE_WRONG, turn = code(wrong), chance = viewer.chance(refutation.chance));
    let ending = if refutation.line.is_empty() {
        tr!(viewer, key::BUILDER_LOSES)
    } else {
        line::answer(viewer, &refutation.line)
    };
    let message = Message::from(lines([title(viewer, puzzle), verdict, ending]))
        .row(retry_buttons(viewer, puzzle.id))
        .row([line_button(viewer, puzzle.id, wrong, &refutation.line), next_button(viewer, puzzle.id)]);
    illustrate_answer(message, viewer, wrong, &refutation.line)
}

/// The puzzle's position after `shown` turns of a line.
pub fn step(viewer: Viewer, puzzle: &Puzzle, turns: &[Turn], shown: u32) -> Drawn {
    let at = |shown: u32| Control::Puzzle(puzzle.id, PuzzleControl::Line(Variation::of(turns), shown));
    let is_wrong = !turns.first().is_some_and(|turn| puzzle.is_solved_by(turn));
    let retry = retry_buttons(viewer, puzzle.id).into_iter().filter(|_| is_wrong);
    Ok(line::step(title(viewer, puzzle), viewer, turns, shown, at)?.row(retry.chain([next_button(viewer, puzzle.id)])))
}

/// The public post. Solving happens in private, so nothing is given away.
pub fn daily(viewer: Viewer, puzzle: &Puzzle) -> Drawn {
    let side = viewer.side(puzzle.id.variant.family(), puzzle.solution.seat);
    let text = [
        tr!(viewer, key::PUZZLE_DAILY),
        title(viewer, puzzle),
        tr!(viewer, key::BOARD_TO_MOVE, player = side),
        tr!(viewer, key::PUZZLE_TASK),
    ];
    let solve = puzzle_button(viewer, key::BUTTON_SOLVE, puzzle.id, PuzzleControl::Open).styled(ButtonStyle::Primary);
    illustrate(
        Message::from(lines(text)).row([solve]),
        viewer,
        &Scene::replayed(&puzzle.game, usize::MAX, GameResult::None),
    )
}
