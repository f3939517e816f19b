//! Games and standings as files to take away.

use crate::domain::{Language, Time, TimeControl};
use crate::rules::Seat;
use crate::rules::record::Record;
use crate::rules::typed::is_invisible;
use crate::table::{Stage, Table};
use crate::text::Locale;
use crate::tournament::Tournament;

/// Without it, a spreadsheet reads Persian in the system's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub const GAME_COLUMNS: &str = "id,date,variant,player1,player2,player3,player4,result,reason,turns,rated";

/// The players' names by seat, as files have them.
pub fn names(table: &Table) -> Vec<String> {
    match &table.stage {
        Stage::Imported(imported) => imported.names.clone(),
        _ => table.players().iter().map(|player| Locale::new(Language::English).plain_name(player)).collect(),
    }
}

pub fn record(table: &Table, now: Time) -> String {
    let notes = [
        ("Game", Some(table.id.to_string())),
        ("Date", Some(table.finished().map_or(now, |over| over.at).date())),
        ("Clock", Some(TimeControl::code(table.terms.clock))),
        ("Reason", table.finished().map(|over| over.ending.name().to_owned())),
    ];
    let notes = notes.into_iter().filter_map(|(tag, value)| Some((tag.to_owned(), value?))).collect();
    Record { game: table.game.clone(), players: names(table), result: table.result(), notes }.to_string()
}

/// A name that a spreadsheet would take for a formula gets an apostrophe in front.
fn as_text(name: &str) -> String {
    let name: String = name.chars().filter(|&c| !is_invisible(c) && !c.is_control()).collect();
    if name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{name}")
    } else {
        name
    }
}

/// A file's start, up to the end of the names of its columns.
pub fn csv_header(columns: &str) -> Vec<u8> {
    format!("{BYTE_ORDER_MARK}{columns}\r\n").into_bytes()
}

/// Text is always quoted, because some spreadsheets also split at a semicolon.
fn csv_row(fields: impl IntoIterator<Item = String>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::new());
    // Writing to memory does not fail.
    writer.write_record(fields).ok();
    writer.into_inner().unwrap_or_default()
}

/// A finished game, in the order of [`GAME_COLUMNS`].
pub fn game_row(table: &Table) -> Vec<u8> {
    let names = names(table);
    let players = Seat::ALL.map(|seat| names.get(seat.index()).map(|name| as_text(name)).unwrap_or_default());
    let (date, reason) =
        table.finished().map(|over| (over.at.date(), over.ending.name().to_owned())).unwrap_or_default();
    // An id such as 12e345 would be read as a number.
    let before = [format!("#{}", table.id), date, table.game.variant().to_string()];
    let after = [
        table.result().to_string(),
        reason,
        table.game.turns().len().to_string(),
        table.rating_changes().is_some().to_string(),
    ];
    csv_row(before.into_iter().chain(players).chain(after))
}

pub fn standings_csv(tournament: &Tournament) -> Vec<u8> {
    let mut file = csv_header("rank,player,points,tie_break,seed,rating,withdrawn");
    for standing in tournament.standings() {
        let entrant = &tournament.entrants[standing.entrant];
        file.extend(csv_row([
            standing.rank.to_string(),
            as_text(&Locale::new(Language::English).plain_name(&entrant.player)),
            standing.score.points().to_string(),
            standing.tie_break.to_string(),
            (standing.entrant + 1).to_string(),
            entrant.rating.to_string(),
            entrant.withdrawn.to_string(),
        ]));
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{Person, Player, UserId};
    use crate::tournament::Format;
    use crate::tournament::tests::{better_seed_wins, conditions, play, started};

    #[test]
    fn a_name_never_becomes_a_formula_or_another_column() {
        let mut tournament = started(conditions(Format::RoundRobin), 2);
        play(&mut tournament, 2, better_seed_wins);
        for (entrant, name) in tournament.entrants.iter_mut().zip(["\u{200f}=1+1", "سارا;=\"A1\""]) {
            entrant.player = Player::Person(Person { id: UserId(1), name: name.to_owned() });
        }
        let file = String::from_utf8(standings_csv(&tournament)).unwrap();
        assert!(file.starts_with("\u{feff}rank,player,points,"), "{file}");
        assert!(file.contains("\r\n1,\"'=1+1\",1,") && file.contains("\r\n2,\"سارا;=\"\"A1\"\"\",0,"), "{file}");
    }
}
