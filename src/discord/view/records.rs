//! A game looked back on: its record, its replay and its review.

use serenity::all::ButtonStyle;

use super::{Drawn, game_button, illustrate, small};
use crate::computer::review::{Judgement, turning_points};
use crate::discord::control::Deed;
use crate::discord::draft::{Button, Draft};
use crate::picker::Step;
use crate::render::{self, Scene, plot};
use crate::rules::record::{Record, Score};
use crate::rules::{Action, Seat};
use crate::table::{Language, Stage, Table, Time};
use crate::text::{Words, code, escape, facts, lines, say, seat_mark};

/// A seat's name, also in an imported game that gave none.
fn name(words: Words, table: &Table, seat: Seat) -> String {
    let Stage::Imported(imported) = &table.stage else { return words.name_at(table, seat) };
    let given = imported.names.get(seat.index()).filter(|name| !name.is_empty());
    given.map_or_else(|| words.colour(table.game.variant().family(), seat), |name| escape(name))
}

fn title(words: Words, table: &Table) -> String {
    let variant = table.game.variant();
    let player = |&seat: &Seat| format!("{} {}", seat_mark(variant.family(), seat), name(words, table, seat));
    say!(words, "replay-title", variant = words.variant(variant), players = facts(variant.seats().iter().map(player)))
}

pub fn export(words: Words, table: &Table, now: Time) -> Draft {
    let players = match &table.stage {
        Stage::Imported(imported) => imported.names.clone(),
        _ => table.players().iter().map(|player| Words(Language::English).plain_name(player)).collect(),
    };
    let notes = [
        ("Game", Some(table.id.to_string())),
        ("Date", Some(table.over().map_or(now, |over| over.at).date())),
        ("Clock", Some(table.terms.clock.map_or_else(|| "none".to_owned(), |span| span.to_string()))),
        ("Reason", table.over().map(|over| over.ending.name().to_owned())),
    ];
    let notes = notes.into_iter().filter_map(|(tag, value)| Some((tag.to_owned(), value?))).collect();
    let record = Record { game: table.game.clone(), players, score: table.score(), notes };
    let text = say!(words, "done-exported", id = table.id.to_string());
    let file = format!("{}-{}.txt", table.game.variant(), table.id);
    Draft::from(text.clone()).attach(&file, record.to_string().into_bytes(), text)
}

fn can_play_on(table: &Table) -> bool {
    matches!(table.stage, Stage::Imported(_)) && table.game.position().to_move().is_some()
}

/// `played` is nothing while the animation shows.
fn with_controls(text: Vec<String>, words: Words, table: &Table, played: Option<usize>) -> Draft {
    let at = played.unwrap_or(0);
    let last = table.game.turns().len();
    let steps = [
        ("button-first", 0),
        ("button-previous", played.unwrap_or(last).saturating_sub(1)),
        ("button-next", last.min(at + 1)),
        ("button-last", last),
    ];
    let steps = (0..).zip(steps).map(|(slot, (key, target))| {
        game_button(words, key, table.id, Deed::Frame { played: target as u32, slot }).enabled(Some(target) != played)
    });
    let play_on = [("button-play-on", Deed::PlayOn), ("button-play-on-computer", Deed::PlayOnComputer)]
        .map(|(key, deed)| game_button(words, key, table.id, deed).styled(ButtonStyle::Primary));
    let is_finished = last > 0 && (table.over().is_some() || table.score() != Score::None);
    let mut more: Vec<Button> = play_on.into_iter().filter(|_| can_play_on(table)).collect();
    more.extend(is_finished.then(|| game_button(words, "button-analyze", table.id, Deed::Analyze)));
    let footer = facts([say!(words, "count-turns", count = last), say!(words, "game-id", id = table.id.to_string())]);
    Draft::from(lines([title(words, table)].into_iter().chain(text).chain([small(footer)]))).row(steps).row(more)
}

fn verdict(words: Words, table: &Table) -> String {
    match table.score() {
        Score::Win(seat) => say!(words, "result-win", player = name(words, table, seat)),
        Score::Draw => say!(words, "result-draw"),
        Score::None => String::new(),
    }
}

pub fn animation(words: Words, table: &Table) -> Drawn {
    let text = [verdict(words, table)].into_iter().chain(can_play_on(table).then(|| say!(words, "replay-play-on")));
    let alt_text = say!(words, "replay-alt", position = words.alt_text(table.game.position(), &[], None));
    let draft = with_controls(text.collect(), words, table, None);
    Ok(draft.attach("replay.gif", render::replay(&table.game, table.score())?, alt_text))
}

/// The position after so many turns.
pub fn frame(words: Words, table: &Table, played: usize) -> Drawn {
    let turns = table.game.turns();
    let played = played.min(turns.len());
    let mut text = vec![match turns[..played].last() {
        Some(turn) => {
            let what = words.played(name(words, table, turn.seat), turn);
            say!(words, "replay-turn", number = played, total = turns.len(), what = what)
        }
        None => say!(words, "replay-start"),
    }];
    text.extend((played == turns.len()).then(|| verdict(words, table)));
    illustrate(
        with_controls(text, words, table, Some(played)),
        words,
        &Scene::replayed(&table.game, played, table.score()),
    )
}

pub fn review(words: Words, table: &Table, judgements: &[Judgement]) -> Drawn {
    let turns = table.game.turns();
    let marked: Vec<_> = turning_points(judgements).iter().map(|point| (point.turn, turns[point.turn].seat)).collect();
    let shares: Vec<_> = judgements.iter().map(|judgement| judgement.shares.clone()).collect();
    let summary = say!(words, if marked.is_empty() { "review-clean" } else { "review-found" });
    Draft::from(lines([title(words, table), say!(words, "review-title"), summary])).picture(
        &plot::prospects(table.game.variant().family(), &shares, &marked),
        say!(words, "review-alt", total = turns.len()),
    )
}

/// A turn that decided the game, with a picture of the better one.
pub fn mistake(words: Words, table: &Table, judgement: &Judgement) -> Drawn {
    let turn = &table.game.turns()[judgement.turn];
    let draft = Draft::from(say!(
        words,
        "review-mistake",
        number = judgement.turn + 1,
        what = words.played(name(words, table, turn.seat), turn),
        better = code(Action::join(&judgement.better)),
        cost = (judgement.cost * 100.0).round(),
    ));
    match Step::after(&turn.before, &judgement.better) {
        Some(step) => illustrate(draft, words, &Scene::building(&step)),
        None => Ok(draft),
    }
}
