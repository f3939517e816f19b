//! Games and standings as files to take away.

use crate::domain::{GameId, Language, Time, TimeControl};
use crate::rules::Seat;
use crate::rules::record::Record;
use crate::rules::typed::is_invisible;
use crate::table::{Origin, Stage, Table};
use crate::text::Viewer;
use crate::tournament::{LegResult, Manner, Tournament};

/// Without it, a spreadsheet reads Persian in the system's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub const GAME_COLUMNS: &str = "id,date,variant,player1,player2,player3,player4,result,reason,turns,rated";

/// The players' names by seat, as files have them.
pub fn names(table: &Table) -> Vec<String> {
    match &table.stage {
        Stage::Imported(imported) => imported.names.clone(),
        _ => table.players().iter().map(|player| Viewer::new(Language::English).plain_name(player)).collect(),
    }
}

/// `event` is the name of the game's tournament, if it has one that the reader may see.
pub fn record(table: &Table, event: Option<&str>, now: Time) -> String {
    let round = if let Origin::Tournament { round, .. } = table.origin { Some(round.to_string()) } else { None };
    let notes = [
        ("Event", event.map(str::to_owned)),
        ("Round", round),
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

/// An id such as 12e345 would be read as a number.
fn id_as_text(game: GameId) -> String {
    format!("#{game}")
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
    let before = [id_as_text(table.id), date, table.game.variant().to_string()];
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
            as_text(&Viewer::new(Language::English).plain_name(&entrant.player)),
            standing.score.points().to_string(),
            standing.tie_break.to_string(),
            (standing.entrant + 1).to_string(),
            entrant.rating.to_string(),
            entrant.withdrawn.to_string(),
        ]));
    }
    file
}

/// One row for each game and each bye. `first` and `second` are the seats in which the game opened.
pub fn pairings_csv(tournament: &Tournament) -> Vec<u8> {
    let name =
        |entrant: usize| as_text(&Viewer::new(Language::English).plain_name(&tournament.entrants[entrant].player));
    let mut file = csv_header("round,first,second,result,game,note");
    for (round, pairing) in
        (1..).zip(&tournament.rounds).flat_map(|(round, all): (usize, _)| all.iter().map(move |it| (round, it)))
    {
        if pairing.second.is_none() {
            file.extend(csv_row([
                round.to_string(),
                name(pairing.first),
                String::new(),
                "bye".to_owned(),
                String::new(),
                String::new(),
            ]));
        }
        for leg in &pairing.games {
            let result = match leg.result {
                Some(LegResult::Won { winner, .. }) if winner == leg.seats[0] => "first",
                Some(LegResult::Won { .. }) => "second",
                Some(LegResult::Drawn) => "draw",
                Some(LegResult::Void) | None => "none",
            };
            let note = match leg.manner() {
                _ if leg.seats.iter().any(|&entrant| tournament.is_struck_out(entrant)) => "struck out",
                Some(Manner::Abandoned | Manner::Conceded) => "withdrawal",
                Some(Manner::NoShow | Manner::Unclaimed) => "absence",
                Some(Manner::Played) | None => "",
            };
            let game = leg.game.map(id_as_text).unwrap_or_default();
            file.extend(csv_row([
                round.to_string(),
                name(leg.seats[0]),
                name(leg.seats[1]),
                result.to_owned(),
                game,
                note.to_owned(),
            ]));
        }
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
        let pairings = String::from_utf8(pairings_csv(&tournament)).unwrap();
        assert!(
            pairings.ends_with("note\r\n1,\"'=1+1\",\"سارا;=\"\"A1\"\"\",\"first\",\"#000001\",\"\"\r\n"),
            "{pairings}"
        );
    }
}
