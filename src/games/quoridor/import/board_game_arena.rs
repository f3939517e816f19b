//! Board Game Arena's log of a Quoridor game, by itself or inside a saved replay page.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::import::{ImportError, Notation, Starter, Transcript, excerpt, leading_json};
use crate::rules::Variant;
use crate::rules::typed::normalise;

const MALFORMED: ImportError = ImportError::Malformed("Board Game Arena");
/// A page's scripts may name the log a few times before the line that holds it.
const MAX_MENTIONS: usize = 8;

/// The log, its packets and their events are each wrapped like this.
#[derive(Deserialize)]
struct Wrapped<T> {
    data: T,
}

type Packets<'a> = Vec<Wrapped<Vec<Event<'a>>>>;

#[derive(Deserialize)]
struct Event<'a> {
    #[serde(rename = "type", default)]
    kind: String,
    /// The entry's details, whose shape depends on its kind.
    #[serde(borrow)]
    args: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Move {
    #[serde(default)]
    player_name: String,
    quoridorstrats_notation: String,
}

/// People save the log with both of its wrappings, with one, or with none.
fn packets(json: &str) -> Option<Packets<'_>> {
    leading_json(json)
        .map(|log: Wrapped<Wrapped<_>>| log.data.data)
        .or_else(|| leading_json(json).map(|log: Wrapped<_>| log.data))
        .or_else(|| leading_json(json))
}

fn find_log(text: &str) -> Option<Packets<'_>> {
    let assigned = |(start, name): (usize, &str)| text[start + name.len()..].trim_start().strip_prefix('=');
    let in_page =
        text.match_indices("g_gamelogs").filter_map(assigned).filter(|rest| rest.trim_start().starts_with('{'));
    in_page.take(MAX_MENTIONS).chain(text.find(['{', '[']).map(|start| &text[start..])).find_map(packets)
}

pub fn read(text: &str) -> Result<Transcript, ImportError> {
    let events = find_log(text).ok_or(MALFORMED)?.into_iter().flat_map(|packet| packet.data);
    let moves = events.filter(|event| ["playToken", "playWall"].contains(&event.kind.as_str()));
    let moves: Vec<Move> =
        moves.map(|event| leading_json(event.args?.get())).collect::<Option<_>>().ok_or(MALFORMED)?;
    let first = moves.first().ok_or(ImportError::NoMoves)?;
    let is_for_four = moves
        .get(2)
        .is_some_and(|third| third.player_name != first.player_name && third.player_name != moves[1].player_name);
    let variant = if is_for_four { Variant::Quoridor4 } else { Variant::Quoridor };
    let players: Vec<_> = moves.iter().take(variant.seats().len()).map(|played| played.player_name.clone()).collect();
    // A missing event would otherwise give every later wall to the wrong player.
    if let Some((index, played)) =
        moves.iter().enumerate().find(|(index, played)| played.player_name != players[index % players.len()])
    {
        return Err(ImportError::OutOfTurn {
            number: index + 1,
            word: excerpt(&played.quoridorstrats_notation),
            starter: Starter::FirstNamed,
        });
    }
    let moves =
        normalise(&moves.iter().map(|played| played.quoridorstrats_notation.as_str()).collect::<Vec<_>>().join(" "));
    Ok(Transcript {
        variant: Some(variant),
        notation: Some(Notation::Standard),
        players,
        moves,
        ..Transcript::default()
    })
}
