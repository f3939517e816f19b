//! The private board on which a member moves for every side.

use serenity::all::ButtonStyle;

use super::builder::study_board;
use super::{Drawn, GameControl, Message, Tap, Target, button, game_button, illustrate};
use crate::builder::BuilderStep;
use crate::domain::UserId;
use crate::render::Scene;
use crate::rules::record::GameResult;
use crate::study::TryOut;
use crate::table::Table;
use crate::text::{Viewer, code, key, lines, tr};

/// `step` is `None` once the tried game is over.
pub fn try_out(
    viewer: Viewer,
    table: &Table,
    user: UserId,
    board: &TryOut,
    step: Option<&BuilderStep>,
    text_board: bool,
) -> Drawn {
    let (id, game) = (table.id, &board.game);
    let tried = board.tried();
    let title = tr!(viewer, key::TRY_TITLE, id = code(id), number = board.real_turns + 1);
    let line = (!tried.is_empty()).then(|| tr!(viewer, key::TRY_LINE, turns = viewer.line_of_play(tried)));
    let heading = lines([title].into_iter().chain(line));
    let message = if let Some(step) = step {
        study_board(heading, viewer, game, Target::TryOut(id, board.serial), step, text_board)?
    } else {
        let result = GameResult::of(game);
        let win = |seat| tr!(viewer, key::RESULT_WIN, player = viewer.side(game.variant().family(), seat));
        let verdict = result.winner().map_or_else(|| tr!(viewer, key::RESULT_DRAW), win);
        illustrate(Message::from(lines([heading, verdict])), viewer, &Scene::replayed(game, usize::MAX, result))?
    };
    let take_back =
        game_button(viewer, key::BUTTON_TAKE_BACK, id, GameControl::TakeBack(board.serial)).enabled(!tried.is_empty());
    let save = game_button(viewer, key::BUTTON_SAVE_PLAN, id, GameControl::SavePlan(board.serial))
        .styled(ButtonStyle::Success)
        .enabled(tried.len() > 1);
    let may_plan = table.planning_seat(user).is_ok() && !table.is_private();
    let play = first_turn_to_play(table, user, board).map(|step| {
        button(viewer, key::BUTTON_PLAY_TRIED, Target::of(table).control(Tap::Preview, step.cursor().clone()))
            .styled(ButtonStyle::Primary)
    });
    let back = (table.is_private() && table.is_live()).then(|| super::board_button(viewer, id));
    Ok(message.last_row([take_back].into_iter().chain(play).chain(may_plan.then_some(save)).chain(back)))
}

/// The first of the tried turns, if it is the member's to play in the real game now.
fn first_turn_to_play(table: &Table, user: UserId, board: &TryOut) -> Option<BuilderStep> {
    table.check_turn(user, table.serial).ok()?;
    let turn = board
        .game
        .turns()
        .strip_prefix(table.game.turns())?
        .first()
        .filter(|_| board.real_turns == table.game.turns().len())?;
    BuilderStep::after(table.game.position(), &turn.actions)
}
