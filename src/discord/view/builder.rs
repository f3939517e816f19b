//! The private messages in which a turn is built and previewed.

use serenity::all::ButtonStyle;

use super::strategy::lesson_button;
use super::{
    Branch, Button, Control, Drawn, GameControl, Message, ROW_WIDTH, Tap, Target, button, game_button, illustrate,
};
use crate::builder::{Adjustments, BuilderStep, Choice, Cursor, Variation};
use crate::coach::{Hint, merits};
use crate::render::Scene;
use crate::rules::record::GameResult;
use crate::rules::{Game, Heading};
use crate::table::Table;
use crate::text::{Viewer, code, key, lines, tr};

/// How the player came to a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Tapped,
    /// They typed the start of a turn.
    Typed,
}

pub fn builder(viewer: Viewer, target: Target, step: &BuilderStep, occasion: Occasion, text_board: bool) -> Drawn {
    let turn = code(step.turn());
    let is_started = !step.turn().actions.is_empty();
    let summary = if step.is_complete() {
        tr!(viewer, key::BUILDER_PREVIEW, turn = turn)
    } else if is_started {
        tr!(viewer, key::BUILDER_SO_FAR, turn = turn)
    } else {
        String::new()
    };
    let winner = step.position().outcome().and_then(|outcome| outcome.winner);
    let verdict =
        winner.map(|seat| tr!(viewer, if seat == step.turn().seat { key::BUILDER_WINS } else { key::BUILDER_LOSES }));
    let is_adjustable = step.adjustments().is_some();
    let text = [
        (occasion == Occasion::Typed).then(|| tr!(viewer, key::BUILDER_INCOMPLETE)),
        Some(summary),
        viewer
            .removed(|seat| viewer.colour(step.position().family(), seat), step.turn())
            .map(|pieces| tr!(viewer, key::BUILDER_REMOVED, pieces = pieces)),
        is_adjustable.then(|| viewer.effects(step.turn())),
        verdict,
        Some(viewer.warnings(step.position())),
        Some(viewer.prompt(step)),
        text_board.then(|| {
            if step.is_complete() {
                viewer.alt_text(step.position(), &[], None)
            } else {
                viewer.text_board(step.position())
            }
        }),
    ];
    let message = controls(Message::from(lines(text.into_iter().flatten())), viewer, target, step);
    let scene = Scene::building(step);
    illustrate(message, viewer, &if is_adjustable { scene.annotated() } else { scene })
}

/// The preview of the computer's turn in a game, with its idea.
pub fn hint(viewer: Viewer, table: &Table, step: &BuilderStep, hint: &Hint) -> Drawn {
    let expected = hint.line.get(1..).unwrap_or_default();
    let text = [
        tr!(viewer, key::BUILDER_HINT, turn = code(step.turn())),
        viewer.point_of(&hint.line),
        viewer.compensation(step.position(), &hint.chances),
        viewer.warnings(step.position()),
        viewer.prompt(step),
    ];
    let line = Variation::of([step.turn()].into_iter().chain(expected));
    let branch = Branch { after: table.game.turns().len() as u32, line, shown: 0 };
    let step_through = game_button(viewer, key::BUTTON_STEP_THROUGH, table.id, GameControl::Line(branch))
        .enabled(!expected.is_empty());
    let merit = merits(&hint.line).into_iter().next();
    let lesson = merit.as_ref().map(|merit| lesson_button(viewer, table.game.variant(), merit.idea));
    let message = controls(Message::from(lines(text)), viewer, Target::of(table), step)
        .row([step_through].into_iter().chain(lesson));
    illustrate(message, viewer, &Scene::building(step).explained(merit.as_ref(), false))
}

/// A board that is no real game's, on which the member builds the next turn of `game`.
pub(super) fn study_board(
    heading: String,
    viewer: Viewer,
    game: &Game,
    target: Target,
    step: &BuilderStep,
    text_board: bool,
) -> Drawn {
    let is_started = !step.turn().actions.is_empty();
    let so_far = if step.is_complete() { key::BUILDER_PREVIEW } else { key::BUILDER_SO_FAR };
    let text = [
        Some(heading),
        Some(tr!(viewer, key::BOARD_TO_MOVE, player = viewer.side(game.variant().family(), step.turn().seat))),
        is_started.then(|| tr!(viewer, so_far, turn = code(step.turn()))),
        Some(viewer.warnings(step.position())),
        (!step.is_complete()).then(|| viewer.prompt(step)),
        text_board.then(|| viewer.text_board(step.position())),
    ];
    let scene = if is_started {
        Scene::building(step)
    } else {
        Scene::replayed(game, usize::MAX, GameResult::None).offering(step)
    };
    illustrate(controls(Message::from(lines(text.into_iter().flatten())), viewer, target, step), viewer, &scene)
}

/// Adds the step's choices, or Confirm, and a way back.
pub(super) fn controls(mut message: Message, viewer: Viewer, target: Target, step: &BuilderStep) -> Message {
    let is_first =
        |cursor: &Cursor| BuilderStep::first(&step.turn().before).is_some_and(|first| first.cursor() == cursor);
    let back = match target {
        // A private board has been replaced by this message, and is the first step.
        Target::Private(id, _) if step.back().is_none_or(is_first) => Some(Control::Game(id, GameControl::Board)),
        _ => step.back().map(|cursor| target.control(Tap::Show, cursor.clone())),
    };
    if step.is_complete() {
        let confirm = button(viewer, key::BUTTON_CONFIRM, target.control(Tap::Confirm, step.cursor().clone()));
        message = message.row(nudges(viewer, target, step)).row([
            confirm.styled(ButtonStyle::Success),
            button(viewer, key::BUTTON_BACK, back.unwrap_or(Control::Dismiss)),
        ]);
    } else {
        message.rows = options(viewer, target, step);
        message = message.last_row(back.map(|back| button(viewer, key::BUTTON_BACK, back)));
    }
    message
}

/// The buttons that move and turn a previewed action. The arrows point as they do in the viewer's picture.
fn nudges(viewer: Viewer, target: Target, step: &BuilderStep) -> Vec<Button> {
    let Some(Adjustments { moved, turned }) = step.adjustments() else { return Vec::new() };
    let towards = |shown: Heading| moved.iter().find(|(side, _)| viewer.viewpoint.shown(*side) == shown)?.1.clone();
    let arrows = [("◀", Heading::Left), ("▶", Heading::Right), ("▲", Heading::Up), ("▼", Heading::Down)];
    let arrows = arrows.map(|(label, shown)| (label.to_owned(), towards(shown)));
    let nudge = |(slot, (label, cursor)): (usize, (String, Option<Cursor>))| match cursor {
        Some(cursor) => Button::new(label, target.control(Tap::Preview, cursor)),
        None => Button::new(label, Control::Nothing(slot)).enabled(false),
    };
    arrows.into_iter().chain([(tr!(viewer, key::BUTTON_TURN_WALL), turned)]).enumerate().map(nudge).collect()
}

/// A button for each of the step's choices. No step has more than 24, so Back always has room.
pub(super) fn options(viewer: Viewer, target: Target, step: &BuilderStep) -> Vec<Vec<Button>> {
    let mut options: Vec<_> = step.options().collect();
    options.sort_by_key(|(choice, _)| choice.seen_from(viewer.viewpoint));
    if options.iter().all(|(choice, _)| choice.runs_backwards(viewer.viewpoint)) {
        options.reverse();
    }
    let mut rows = Vec::new();
    for group in options.chunk_by(|(one, _), (other, _)| one.look().is_set_apart == other.look().is_set_apart) {
        // Rows of even length are easier to scan: eight buttons go four and four.
        let width = group.len().div_ceil(group.len().div_ceil(ROW_WIDTH));
        let offer = |(choice, cursor): &(Choice, _)| Button {
            style: if choice.look().is_capture { ButtonStyle::Danger } else { ButtonStyle::Primary },
            emoji: choice.seen_from(viewer.viewpoint).look().emoji,
            ..Button::new(viewer.label(*choice), target.control(Tap::Show, Clone::clone(cursor)))
        };
        rows.extend(group.chunks(width).map(|row| row.iter().map(offer).collect()));
    }
    rows
}
