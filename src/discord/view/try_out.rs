//! The private board on which a member moves for every side.

use serenity::all::ButtonStyle;

use super::builder::controls;
use super::{Drawn, GameControl, MAX_ROWS, Message, ROW_WIDTH, Target, game_button, illustrate};
use crate::builder::BuilderStep;
use crate::domain::GameId;
use crate::render::Scene;
use crate::rules::Seat;
use crate::rules::record::GameResult;
use crate::table::TryOut;
use crate::text::{Locale, code, lines, seat_mark, tr};

/// `step` is `None` once the tried game is over.
pub fn try_out(
    locale: Locale,
    id: GameId,
    board: &TryOut,
    step: Option<&BuilderStep>,
    may_plan: bool,
    text_board: bool,
) -> Drawn {
    let game = &board.game;
    let family = game.variant().family();
    let side = |seat: Seat| format!("{} {}", seat_mark(family, seat), locale.colour(family, seat));
    let tried = board.tried();
    let mut text = vec![tr!(locale, "try-title", id = code(id), number = board.real_turns + 1)];
    text.extend((!tried.is_empty()).then(|| tr!(locale, "try-line", turns = locale.line_of_play(tried))));
    let mut message = Message::default();
    let mut scene = Scene::replayed(game, usize::MAX, GameResult::of(game));
    if let Some(step) = step {
        let is_started = !step.turn().actions.is_empty();
        text.push(tr!(locale, "board-to-move", player = side(step.turn().seat)));
        text.extend(is_started.then(|| tr!(locale, "builder-so-far", turn = code(step.turn()))));
        text.push(locale.warnings(step.position()));
        text.extend((!step.is_complete()).then(|| locale.prompt(step)));
        text.extend(text_board.then(|| locale.text_board(step.position())));
        message = controls(message, locale, Target::TryOut(id, board.serial), step);
        scene = if is_started { Scene::building(step) } else { scene.offering(step) };
    } else {
        let winner = GameResult::of(game).winner();
        text.push(
            winner.map_or_else(|| tr!(locale, "result-draw"), |seat| tr!(locale, "result-win", player = side(seat))),
        );
    }
    message.text = lines(text);
    let take_back =
        game_button(locale, "button-take-back", id, GameControl::TakeBack(board.serial)).enabled(!tried.is_empty());
    let save = game_button(locale, "button-save-plan", id, GameControl::SavePlan(board.serial))
        .styled(ButtonStyle::Success)
        .enabled(tried.len() > 1);
    let extras = [take_back].into_iter().chain(may_plan.then_some(save));
    match message.rows.get_mut(MAX_ROWS - 1) {
        Some(last_row) => last_row.extend(extras.take(ROW_WIDTH.saturating_sub(last_row.len()))),
        None => message = message.row(extras),
    }
    illustrate(message, locale, &scene)
}
