//! Barricade's JSON: one object, with the moves joined by commas.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::import::{ImportError, Notation, Transcript, leading_json};
use crate::rules::record::GameResult;
use crate::rules::typed::normalise;
use crate::rules::{Seat, Variant};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File<'a> {
    history_csv: String,
    player1_username: Option<String>,
    player2_username: Option<String>,
    #[serde(borrow)]
    board_size: Option<&'a RawValue>,
    winner: Option<&'a RawValue>,
}

/// A number, whether or not it is written in quotes.
fn number(value: Option<&RawValue>) -> Option<usize> {
    value?.get().trim_matches('"').parse().ok()
}

pub fn read(text: &str) -> Result<Transcript, ImportError> {
    if text.matches("\"historyCsv\"").count() > 1 {
        return Err(ImportError::SeveralGames);
    }
    // The game may be the whole file, or an object inside it.
    let starts = [text.find('{'), text.split("\"historyCsv\"").next().and_then(|before| before.rfind('{'))];
    let file: File<'_> = starts
        .into_iter()
        .find_map(|start| leading_json(&text[start?..]))
        .ok_or(ImportError::Malformed("Barricade"))?;
    if file.board_size.is_some_and(|size| !["9", "9.0", "9x9"].contains(&size.get().trim_matches('"'))) {
        return Err(ImportError::OtherBoard);
    }
    if file.history_csv.trim().is_empty() {
        return Err(ImportError::NoMoves);
    }
    Ok(Transcript {
        variant: Some(Variant::Quoridor),
        notation: Some(Notation::Standard),
        players: [file.player1_username, file.player2_username].map(Option::unwrap_or_default).into(),
        result: Seat::TWO.into_iter().find(|seat| Some(seat.number()) == number(file.winner)).map(GameResult::Win),
        moves: normalise(&file.history_csv),
        ..Transcript::default()
    })
}
