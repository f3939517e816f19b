//! Puzzles: the question, the answers to a right and a wrong turn, and the daily post.

use serenity::all::ButtonStyle;

use super::builder::study_board;
use super::line::{self, illustrate_answer, illustrate_merit, illustrate_turns};
use super::strategy::lesson_button;
use super::{Button, Control, Drawn, Message, PuzzleControl, Tap, Target, button, illustrate, small};
use crate::builder::{BuilderStep, Cursor, Variation};
use crate::coach::{Trial, merits};
use crate::render::Scene;
use crate::rules::Turn;
use crate::rules::record::GameResult;
use crate::service::PuzzleResults;
use crate::study::puzzle::{Puzzle, PuzzleId};
use crate::text::{Viewer, code, key, lines, tr};

fn title(viewer: Viewer, puzzle: &Puzzle) -> String {
    viewer.facts([
        tr!(viewer, key::PUZZLE_TITLE, variant = viewer.variant(puzzle.id.variant), number = puzzle.id.number),
        tr!(viewer, key::PUZZLE_RATING, rating = puzzle.rating),
    ])
}

/// What is to be done, once so many turns have been found.
fn task(viewer: Viewer, puzzle: &Puzzle, found: usize) -> String {
    match puzzle.played(found).unwrap_or_default() {
        [.., turn, reply] => tr!(
            viewer,
            key::PUZZLE_GOES_ON,
            turn = code(turn),
            side = viewer.colour(reply.before.family(), reply.seat),
            reply = code(reply),
            number = found + 1,
            count = puzzle.length,
        ),
        _ if puzzle.length > 1 => tr!(viewer, key::PUZZLE_TASK_SEVERAL, count = puzzle.length),
        _ => tr!(viewer, key::PUZZLE_TASK),
    }
}

fn puzzle_button(viewer: Viewer, key: &str, id: PuzzleId, control: PuzzleControl) -> Button {
    button(viewer, key, Control::Puzzle(id, control))
}

fn next_button(viewer: Viewer, id: PuzzleId) -> Button {
    button(viewer, key::BUTTON_NEXT_PUZZLE, Control::NextPuzzle(id.variant))
}

/// The ways on from a wrong turn, when so many have been found before it.
fn retry_buttons(viewer: Viewer, id: PuzzleId, found: usize) -> [Button; 2] {
    let again = Target::Puzzle(id, found).control(Tap::Show, Cursor::default());
    [
        button(viewer, key::BUTTON_TRY_AGAIN, again).styled(ButtonStyle::Primary),
        puzzle_button(viewer, key::BUTTON_SOLUTION, id, PuzzleControl::Solution),
    ]
}

/// Opens a line from the puzzle's start at one of its turns, counted from 1.
fn line_button(viewer: Viewer, id: PuzzleId, line: &[Turn], shown: usize) -> Button {
    let control = PuzzleControl::Line(Variation::of(line), shown as u32);
    puzzle_button(viewer, key::BUTTON_STEP_THROUGH, id, control).enabled(shown <= line.len())
}

pub fn question(viewer: Viewer, puzzle: &Puzzle, found: usize, step: &BuilderStep, text_board: bool) -> Drawn {
    let heading = lines([title(viewer, puzzle), task(viewer, puzzle, found)]);
    let game = puzzle.game_after(found).unwrap_or_else(|| puzzle.game.clone());
    let board = study_board(heading, viewer, &game, Target::Puzzle(puzzle.id, found), step, text_board)?;
    Ok(board.last_row([puzzle_button(viewer, key::BUTTON_SOLUTION, puzzle.id, PuzzleControl::Solution)]))
}

pub fn solution(viewer: Viewer, puzzle: &Puzzle, is_found: bool, results: &PuzzleResults) -> Drawn {
    let (id, solution) = (puzzle.id, puzzle.solution());
    let key = if is_found { key::PUZZLE_RIGHT } else { key::PUZZLE_SOLUTION };
    let verdict = tr!(viewer, key, turn = viewer.line_of_play(solution));
    let explain = |index: usize| {
        let (turn, merit) = (&puzzle.line[index], merits(&puzzle.line[index..]).into_iter().next()?);
        Some(tr!(
            viewer,
            key::PUZZLE_POINT,
            turn = code(turn),
            point = viewer.insight(&merit, id.variant.family(), turn.seat)
        ))
    };
    let point = match puzzle.length {
        1 => viewer.point_of(&puzzle.line),
        _ => lines((0..solution.len()).step_by(2).filter_map(explain)),
    };
    let PuzzleResults { solver, change } = results;
    let now = i64::from(solver.rating());
    let rating = change.map_or_else(
        || tr!(viewer, key::PUZZLE_RATING, rating = now),
        |change| viewer.changed_rating(now - i64::from(change), now, false),
    );
    let record = tr!(viewer, key::PUZZLE_RECORD, rating = rating, solved = solver.solved(), tried = solver.tried());
    let text = [title(viewer, puzzle), verdict, point, small(record)];

    let alike = |&theme| button(viewer, key::BUTTON_MORE_LIKE_THIS, Control::ThemedPuzzle(id.variant, theme));
    let lesson = puzzle.themes.first().map(|&theme| lesson_button(viewer, id.variant, theme));
    let first_unseen = if puzzle.length > 1 { 1 } else { 2 };
    let message = Message::from(lines(text))
        .row([next_button(viewer, id).styled(ButtonStyle::Primary)].into_iter().chain(puzzle.themes.first().map(alike)))
        .row([line_button(viewer, id, &puzzle.line, first_unseen)].into_iter().chain(lesson));
    match solution {
        [turn] => illustrate_merit(message, viewer, turn, merits(&puzzle.line).first()),
        several => illustrate_turns(message, viewer, several),
    }
}

/// The answer to a wrong turn, when so many have been found before it.
pub fn refutation(viewer: Viewer, puzzle: &Puzzle, found: usize, trial: &Trial) -> Drawn {
    let (wrong, answer) = (&trial.criticism.turn, &trial.criticism.answer);
    let line = [puzzle.played(found).unwrap_or_default(), std::slice::from_ref(wrong), answer].concat();
    let message = Message::from(lines([title(viewer, puzzle), viewer.refutation(trial)]))
        .row(retry_buttons(viewer, puzzle.id, found))
        .row([line_button(viewer, puzzle.id, &line, 2 * found + 2), next_button(viewer, puzzle.id)]);
    illustrate_answer(message, viewer, wrong, answer)
}

/// The puzzle's position after `shown` turns of a line.
pub fn step(viewer: Viewer, puzzle: &Puzzle, turns: &[Turn], shown: u32) -> Drawn {
    let at = |shown: u32| Control::Puzzle(puzzle.id, PuzzleControl::Line(Variation::of(turns), shown));
    let found = puzzle.found_in(turns);
    let retry = retry_buttons(viewer, puzzle.id, found).into_iter().filter(|_| found < puzzle.length);
    Ok(line::step(title(viewer, puzzle), viewer, turns, shown, at)?.row(retry.chain([next_button(viewer, puzzle.id)])))
}

/// The public post. Solving happens in private, so nothing is given away.
pub fn daily(viewer: Viewer, puzzle: &Puzzle, suits_newcomers: bool, solvers: u32) -> Drawn {
    let side = viewer.side(puzzle.id.variant.family(), puzzle.line[0].seat);
    let text = [
        Some(tr!(viewer, key::PUZZLE_DAILY)),
        Some(title(viewer, puzzle)),
        Some(tr!(viewer, key::BOARD_TO_MOVE, player = side)),
        suits_newcomers.then(|| tr!(viewer, key::PUZZLE_EASY_DAY)),
        Some(small(tr!(viewer, key::PUZZLE_SOLVERS, count = solvers))),
    ];
    let solve = puzzle_button(viewer, key::BUTTON_SOLVE, puzzle.id, PuzzleControl::Open).styled(ButtonStyle::Primary);
    let message = Message::from(lines(text.into_iter().flatten())).row([solve]);
    illustrate(message, viewer, &Scene::replayed(&puzzle.game, usize::MAX, GameResult::None))
}
