//! The coach's review of a game.

use super::line::{self, illustrate_answer, illustrate_turn};
use super::records::{name, title};
use super::{Branch, Control, Drawn, GameControl, Message, game_button, share_button};
use crate::builder::Variation;
use crate::coach::review::{Judgement, Mistake};
use crate::domain::GameId;
use crate::render::plot;
use crate::rules::{Game, Seat, Turn};
use crate::table::Table;
use crate::text::{Viewer, code, key, lines, tr};

pub fn review(viewer: Viewer, table: &Table, judgements: &[Judgement], mistakes: &[Mistake]) -> Drawn {
    let turns = table.game.turns();
    let family = table.game.variant().family();
    let marked: Vec<_> = mistakes.iter().map(|mistake| (mistake.turn, turns[mistake.turn].seat)).collect();
    let chances: Vec<_> = judgements.iter().map(|judgement| judgement.chances.clone()).collect();
    let legend = (table.game.variant().seats().len() == 2)
        .then(|| tr!(viewer, key::REVIEW_LEGEND, side = viewer.side(family, Seat::First)));
    let summary = tr!(viewer, if marked.is_empty() { key::REVIEW_CLEAN } else { key::REVIEW_FOUND });
    Message::from(lines(
        [title(viewer, table), tr!(viewer, key::REVIEW_TITLE)].into_iter().chain(legend).chain([summary]),
    ))
    .row([share_button(viewer, Control::Game(table.id, GameControl::Analyze))])
    .picture(&plot::chances(family, &chances, &marked, 0), tr!(viewer, key::REVIEW_ALT, total = turns.len()))
}

/// A turn that decided the game, pictured beside the better one, with the line that punishes it.
pub fn mistake(viewer: Viewer, table: &Table, mistake: &Mistake, punishment: &[Turn]) -> Drawn {
    let played = &table.game.turns()[mistake.turn];
    let better = &mistake.better.turn;
    let family = table.game.variant().family();
    // With four players, no single reply answers a mistake.
    let has_answer = table.game.variant().seats().len() == 2;
    let answer = if has_answer { punishment } else { &[] };
    let text = [
        tr!(
            viewer,
            key::REVIEW_MISTAKE,
            number = mistake.turn + 1,
            player = format!("{} {}", family.side(played.seat).emoji, name(viewer, table, played.seat)),
            turn = code(played),
            chance = viewer.chance(mistake.chance),
        ),
        if has_answer { line::answer(viewer, punishment) } else { viewer.outlook(punishment) },
        tr!(
            viewer,
            key::REVIEW_BETTER,
            turn = code(better),
            chance = viewer.chance(mistake.better.chance),
            reasons = viewer.reasons(better)
        ),
    ];
    let branch = |shown: u32| Branch {
        after: mistake.turn as u32,
        line: Variation::of([played].into_iter().chain(punishment)),
        shown,
    };
    let message = Message::from(lines(text)).row([
        game_button(viewer, key::BUTTON_STEP_THROUGH, table.id, GameControl::Line(branch(0)))
            .enabled(!punishment.is_empty()),
        game_button(viewer, key::BUTTON_TRY, table.id, GameControl::TryLine(branch(1))),
    ]);
    illustrate_turn(illustrate_answer(message, viewer, played, answer)?, viewer, better)
}

/// A position of a line that leaves a game. `game` has the whole line played.
pub fn branch(viewer: Viewer, id: GameId, game: &Game, branch: &Branch) -> Drawn {
    let heading = tr!(viewer, key::REVIEW_LINE, id = code(id), number = branch.after + 1);
    let turns = game.turns().get(branch.after as usize..).unwrap_or_default();
    let at = |shown: u32| Control::Game(id, GameControl::Line(Branch { shown, ..branch.clone() }));
    let try_out = GameControl::TryLine(Branch { shown: branch.shown.max(1), ..branch.clone() });
    Ok(line::step(heading, viewer, turns, branch.shown, at)?.row([game_button(viewer, key::BUTTON_TRY, id, try_out)]))
}
