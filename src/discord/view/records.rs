//! A game looked back on: its record and its replay.

use serenity::all::ButtonStyle;

use super::{Button, Control, Drawn, GameControl, MAX_OPTIONS, Message, game_button, illustrate, small};
use crate::domain::{Level, Player, Time};
use crate::render::{self, Scene};
use crate::rules::Seat;
use crate::rules::record::GameResult;
use crate::study::imported::GameInFile;
use crate::table::{Stage, Table};
use crate::text::{Viewer, escape, key, lines, tr};

/// A seat's name, also in an imported game that gave none.
pub(super) fn name(viewer: Viewer, table: &Table, seat: Seat) -> String {
    let Stage::Imported(imported) = &table.stage else { return viewer.name_at(table, seat) };
    let given = imported.names.get(seat.index()).filter(|name| !name.is_empty());
    given.map_or_else(|| viewer.colour(table.game.variant().family(), seat), |name| escape(name))
}

pub(super) fn title(viewer: Viewer, table: &Table) -> String {
    let variant = table.game.variant();
    let player = |&seat: &Seat| format!("{} {}", variant.family().side(seat).emoji, name(viewer, table, seat));
    tr!(
        viewer,
        key::REPLAY_TITLE,
        variant = viewer.variant(variant),
        players = viewer.facts(variant.seats().iter().map(player))
    )
}

pub fn export(viewer: Viewer, table: &Table, event: Option<&str>, now: Time) -> Message {
    let text = tr!(viewer, key::DONE_EXPORTED, id = table.id.to_string());
    let file = format!("{}-{}.txt", table.game.variant(), table.id);
    Message::from(text.clone()).attach(&file, super::exports::record(table, event, now).into_bytes(), text)
}

/// A menu of the games in an imported file, of which there are `count`.
pub fn games_in_file(viewer: Viewer, table: &Table, count: usize) -> Message {
    let choices = table.import().map_or(&[][..], |file| &file.choices);
    let option = |GameInFile { number, game, imported }: &GameInFile| {
        let names =
            imported.names.iter().filter(|name| !name.is_empty()).map(|name| name.chars().take(12).collect::<String>());
        let facts = [
            names.collect::<Vec<_>>().join(" – "),
            viewer.variant(game.variant()),
            tr!(viewer, key::COUNT_TURNS, count = game.turns().len()),
        ];
        let label = format!("{number}. {}", viewer.facts(facts)).chars().take(80).collect();
        (label, Control::Game(table.id, GameControl::Pick(*number)))
    };
    let rest =
        (choices.len() < count).then(|| small(tr!(viewer, key::IMPORT_NOT_LISTED, count = count.min(MAX_OPTIONS))));
    Message::from(lines([tr!(viewer, key::IMPORT_CHOOSE, count = count)].into_iter().chain(rest)))
        .menu(tr!(viewer, key::MENU_GAME), choices.iter().map(option))
}

fn can_play_on(table: &Table) -> bool {
    table.import().is_some() && table.game.position().to_move().is_some()
}

/// `played` is nothing while the animation shows.
fn with_controls(text: Vec<String>, viewer: Viewer, table: &Table, played: Option<usize>) -> Message {
    let at = played.unwrap_or(0);
    let last = table.game.turns().len();
    let steps = [
        (key::BUTTON_FIRST, 0),
        (key::BUTTON_PREVIOUS, played.unwrap_or(last).saturating_sub(1)),
        (key::BUTTON_NEXT, last.min(at + 1)),
        (key::BUTTON_LAST, last),
    ];
    let steps = (0..).zip(steps).map(|(slot, (key, target))| {
        game_button(viewer, key, table.id, GameControl::Frame(target as u32, slot)).enabled(Some(target) != played)
    });
    let play_on = [
        (key::BUTTON_PLAY_ON, GameControl::PlayOn),
        (key::BUTTON_PLAY_ON_COMPUTER, GameControl::PlayOnComputer(Level::DEFAULT)),
    ]
    .map(|(key, control)| game_button(viewer, key, table.id, control).styled(ButtonStyle::Primary));
    let is_finished = last > 0 && (table.finished().is_some() || table.result() != GameResult::None);
    let mut more: Vec<Button> = play_on.into_iter().filter(|_| can_play_on(table)).collect();
    let can_be_repeated = table.finished().is_some_and(|over| !over.players.contains(&Player::Nobody));
    more.extend(can_be_repeated.then(|| game_button(viewer, key::BUTTON_REMATCH, table.id, GameControl::Rematch)));
    more.extend(is_finished.then(|| game_button(viewer, key::BUTTON_ANALYZE, table.id, GameControl::Analyze)));
    more.push(game_button(viewer, key::BUTTON_TRY, table.id, GameControl::TryAfter(played.unwrap_or(last) as u32)));
    let shown = played.map_or(GameControl::Replay, |played| GameControl::Frame(played as u32, 0));
    more.push(super::share_button(viewer, Control::Game(table.id, shown)));
    // A long game's menu has evenly spaced turns, from which Previous and Next reach the rest. The
    // spacing is odd, so that it lands on every seat.
    let jumps = (1..=last).step_by(last.div_ceil(MAX_OPTIONS) | 1).map(|played| {
        let label = tr!(
            viewer,
            key::MENU_TURN,
            number = played,
            turn = table.game.turns()[played - 1].to_string().chars().take(60).collect::<String>()
        );
        (label, Control::Game(table.id, GameControl::Frame(played as u32, 4)))
    });
    let (notation, others) = match &table.stage {
        Stage::Imported(imported) => {
            (imported.notation, imported.alternatives.iter().map(|(other, _)| *other).collect())
        }
        _ => (None, Vec::new()),
    };
    let reading = notation.map(|notation| viewer.reading(notation, &others));
    let rereads = others.iter().map(|&other| {
        Button::new(
            tr!(viewer, key::BUTTON_REREAD, notation = other.to_string()),
            Control::Game(table.id, GameControl::Reread(other)),
        )
    });
    let footer = viewer
        .facts([tr!(viewer, key::COUNT_TURNS, count = last), tr!(viewer, key::GAME_ID, id = table.id.to_string())]);
    Message::from(lines([title(viewer, table)].into_iter().chain(text).chain(reading).chain([small(footer)])))
        .row(steps)
        .row(more)
        .row(rereads)
        .menu(tr!(viewer, key::MENU_JUMP), jumps)
        .menu(
            tr!(viewer, key::MENU_PLAY_ON),
            super::levels(viewer, |level| Control::Game(table.id, GameControl::PlayOnComputer(level)))
                .filter(|_| can_play_on(table)),
        )
}

pub(super) fn verdict(viewer: Viewer, table: &Table) -> String {
    match table.result() {
        GameResult::Win(seat) => tr!(viewer, key::RESULT_WIN, player = name(viewer, table, seat)),
        GameResult::Draw => tr!(viewer, key::RESULT_DRAW),
        GameResult::None => String::new(),
    }
}

pub fn animation(viewer: Viewer, table: &Table) -> Drawn {
    let text = [verdict(viewer, table)].into_iter().chain(can_play_on(table).then(|| tr!(viewer, key::REPLAY_PLAY_ON)));
    let alt_text = tr!(viewer, key::REPLAY_ALT, position = viewer.alt_text(table.game.position(), &[], None));
    let message = with_controls(text.collect(), viewer, table, None);
    Ok(message.attach(
        "replay.gif",
        render::replay(&table.game, table.result(), &super::exports::names(table))?,
        alt_text,
    ))
}

/// The position after so many turns.
pub fn frame(viewer: Viewer, table: &Table, played: usize) -> Drawn {
    let turns = table.game.turns();
    let played = played.min(turns.len());
    let mut text = vec![match turns[..played].last() {
        Some(turn) => {
            let what = viewer.played(|seat| name(viewer, table, seat), turn);
            tr!(viewer, key::REPLAY_TURN, number = played, total = turns.len(), what = what)
        }
        None => tr!(viewer, key::REPLAY_START),
    }];
    text.extend((played == turns.len()).then(|| verdict(viewer, table)));
    illustrate(
        with_controls(text, viewer, table, Some(played)),
        viewer,
        &Scene::replayed(&table.game, played, table.result()),
    )
}
