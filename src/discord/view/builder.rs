//! The private messages in which a turn is built and previewed.

use serenity::all::ButtonStyle;

use super::{
    Branch, Button, Control, Drawn, GameControl, Message, ROW_WIDTH, Tap, Target, button, game_button, illustrate,
};
use crate::builder::{BuilderStep, Choice, Variation};
use crate::render::Scene;
use crate::rules::record::GameResult;
use crate::rules::{Game, Turn};
use crate::table::Table;
use crate::text::{Locale, code, key, lines, tr};

/// How the player came to a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Tapped,
    /// They typed the start of a turn.
    Typed,
}

pub fn builder(locale: Locale, target: Target, step: &BuilderStep, occasion: Occasion, text_board: bool) -> Drawn {
    let turn = code(step.turn());
    let is_started = !step.turn().actions.is_empty();
    let summary = if step.is_complete() {
        tr!(locale, key::BUILDER_PREVIEW, turn = turn)
    } else if is_started {
        tr!(locale, key::BUILDER_SO_FAR, turn = turn)
    } else {
        String::new()
    };
    let winner = step.position().outcome().and_then(|outcome| outcome.winner);
    let verdict =
        winner.map(|seat| tr!(locale, if seat == step.turn().seat { key::BUILDER_WINS } else { key::BUILDER_LOSES }));
    let text = [
        (occasion == Occasion::Typed).then(|| tr!(locale, key::BUILDER_INCOMPLETE)),
        Some(summary),
        locale
            .removed(|seat| locale.colour(step.position().family(), seat), step.turn())
            .map(|pieces| tr!(locale, key::BUILDER_REMOVED, pieces = pieces)),
        verdict,
        Some(locale.warnings(step.position())),
        Some(locale.prompt(step)),
        text_board.then(|| {
            if step.is_complete() {
                locale.alt_text(step.position(), &[], None)
            } else {
                locale.text_board(step.position())
            }
        }),
    ];
    let message = controls(Message::from(lines(text.into_iter().flatten())), locale, target, step);
    illustrate(message, locale, &Scene::building(step))
}

/// The preview of the computer's turn in a game, with its reasons. `expected` are the turns after it.
pub fn hint(locale: Locale, table: &Table, step: &BuilderStep, expected: &[Turn]) -> Drawn {
    let text = [
        tr!(locale, key::BUILDER_HINT, turn = code(step.turn())),
        locale.reasons(step.turn()),
        locale.outlook(expected),
        locale.warnings(step.position()),
        locale.prompt(step),
    ];
    let line = Variation::of([step.turn()].into_iter().chain(expected));
    let branch = Branch { after: table.game.turns().len() as u32, line, shown: 0 };
    let step_through = game_button(locale, key::BUTTON_STEP_THROUGH, table.id, GameControl::Line(branch))
        .enabled(!expected.is_empty());
    let message =
        controls(Message::from(lines(text)), locale, Target::Game(table.id, table.serial), step).row([step_through]);
    illustrate(message, locale, &Scene::building(step).annotated())
}

/// A board that is no real game's, on which the member builds the next turn of `game`.
pub(super) fn private_board(
    heading: String,
    locale: Locale,
    game: &Game,
    target: Target,
    step: &BuilderStep,
    text_board: bool,
) -> Drawn {
    let is_started = !step.turn().actions.is_empty();
    let so_far = if step.is_complete() { key::BUILDER_PREVIEW } else { key::BUILDER_SO_FAR };
    let text = [
        Some(heading),
        Some(tr!(locale, key::BOARD_TO_MOVE, player = locale.side(game.variant().family(), step.turn().seat))),
        is_started.then(|| tr!(locale, so_far, turn = code(step.turn()))),
        Some(locale.warnings(step.position())),
        (!step.is_complete()).then(|| locale.prompt(step)),
        text_board.then(|| locale.text_board(step.position())),
    ];
    let scene = if is_started {
        Scene::building(step)
    } else {
        Scene::replayed(game, usize::MAX, GameResult::None).offering(step)
    };
    illustrate(controls(Message::from(lines(text.into_iter().flatten())), locale, target, step), locale, &scene)
}

/// Adds the step's choices, or Confirm, and a way back.
pub(super) fn controls(mut message: Message, locale: Locale, target: Target, step: &BuilderStep) -> Message {
    let back = step.back().map(|cursor| target.control(Tap::Show, cursor.clone()));
    if step.is_complete() {
        let confirm = button(locale, key::BUTTON_CONFIRM, target.control(Tap::Confirm, step.cursor().clone()));
        message = message.row([
            confirm.styled(ButtonStyle::Success),
            button(locale, key::BUTTON_BACK, back.unwrap_or(Control::Dismiss)),
        ]);
    } else {
        message.rows = options(locale, target, step);
        message = message.last_row(back.map(|back| button(locale, key::BUTTON_BACK, back)));
    }
    message
}

/// A button for each of the step's choices. No step has more than 24, so Back always has room.
pub(super) fn options(locale: Locale, target: Target, step: &BuilderStep) -> Vec<Vec<Button>> {
    let mut options: Vec<_> = step.options().collect();
    options.sort_by_key(|(choice, _)| choice.seen_from(locale.viewpoint));
    let mut rows = Vec::new();
    for group in options.chunk_by(|(one, _), (other, _)| one.look().is_set_apart == other.look().is_set_apart) {
        // Rows of even length are easier to scan: eight buttons go four and four.
        let width = group.len().div_ceil(group.len().div_ceil(ROW_WIDTH));
        let offer = |(choice, cursor): &(Choice, _)| Button {
            style: if choice.look().is_capture { ButtonStyle::Danger } else { ButtonStyle::Primary },
            emoji: choice.seen_from(locale.viewpoint).look().emoji,
            ..Button::new(locale.label(*choice), target.control(Tap::Show, Clone::clone(cursor)))
        };
        rows.extend(group.chunks(width).map(|row| row.iter().map(offer).collect()));
    }
    rows
}
