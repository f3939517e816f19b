//! The JSON in a row: its version, and how rows of earlier versions are brought up to date.
//!
//! A row is upgraded when it is read, and written in the current version when it next changes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::coach::Review;
use crate::ladder::Ladder;
use crate::rules::Game;
use crate::ruling::Ruling;
use crate::study::TryOuts;
use crate::table::{BoardSummary, Content, Table};
use crate::tournament::{Manner, Scoring, Tournament};

/// Version 1 is release 0.1.0, whose rows do not say so.
const VERSION: u32 = 3;

/// Something that is stored whole, as the JSON of one row.
pub trait Document: Serialize + DeserializeOwned {
    /// Turns the JSON of one version into that of the next.
    fn upgrade(_json: &mut Value, _from_version: u32) {}

    /// Whether its parts agree with each other.
    fn is_consistent(&self) -> bool {
        true
    }
}

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("it is of version {0}, from a newer release")]
    Newer(u32),
    #[error("{0}")]
    Json(#[from] serde_json::Error),
    #[error("{0}")]
    Column(sqlx::Error),
    #[error("its parts contradict each other")]
    Inconsistent,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    document: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

pub fn encode(document: &impl Document) -> serde_json::Result<String> {
    serde_json::to_string(&Versioned { version: VERSION, document })
}

pub fn decode<T: Document>(text: &str) -> Result<T, DecodeError> {
    let document: T = match serde_json::from_str::<Header>(text)?.version.unwrap_or(1) {
        VERSION => serde_json::from_str(text)?,
        newer if newer > VERSION => return Err(DecodeError::Newer(newer)),
        older => {
            let mut json = Value::Object(serde_json::from_str(text)?);
            (older..VERSION).for_each(|version| T::upgrade(&mut json, version));
            serde_json::from_value(json)?
        }
    };
    if document.is_consistent() { Ok(document) } else { Err(DecodeError::Inconsistent) }
}

impl Document for Table {
    fn upgrade(json: &mut Value, from_version: u32) {
        if from_version == 1 {
            // Only a challenge knew that it was a rematch. Now every table has an origin.
            let rematch_of = json.pointer("/stage/challenge/rematch_of").filter(|game| !game.is_null());
            json["origin"] = rematch_of.map_or_else(|| json!("member"), |game| json!({ "rematch": game }));
            json["thread"] = json!("none");
            summarise_posted_board(json);
        }
        // Version 2 kept only the id of the channel that gets the link.
        if from_version == 2 && json["link_in"].is_u64() {
            let channel = json["link_in"].take();
            json["link_in"] =
                json!({ "guild": json["venue"]["guild"], "channel": channel, "parent": null, "private": false });
        }
    }

    fn is_consistent(&self) -> bool {
        self.is_consistent()
    }
}

/// Version 1 did not record what a board showed, which it needs in order to shrink.
fn summarise_posted_board(json: &mut Value) -> Option<()> {
    let shown = json.pointer("/stage/playing/shown_turns")?.as_u64()? as usize;
    let mut game = Game::deserialize(json.get("game")?).ok()?;
    game.truncate(shown);
    let board =
        json.pointer_mut("/outbox/posted")?.as_array_mut()?.iter_mut().find(|posted| posted["shows_table"] == true)?;
    board["content"] = json!(Content::Board(BoardSummary::of(&game, shown)));
    Some(())
}

impl Document for TryOuts {
    fn upgrade(json: &mut Value, from_version: u32) {
        // Version 2 kept one board for each game.
        if from_version == 2 {
            *json = json!({ "boards": [json.take()] });
        }
    }
}

impl Document for Ruling {}

impl Document for Review {
    fn is_consistent(&self) -> bool {
        self.is_consistent()
    }
}

impl Document for Ladder {
    fn is_consistent(&self) -> bool {
        self.is_consistent()
    }
}

impl Document for Tournament {
    fn upgrade(json: &mut Value, from_version: u32) {
        if from_version == 2 {
            name_manners(json);
            if json["status"] == "finished" {
                json["scoring"] = json!(Scoring::Plain);
            }
        }
    }

    fn is_consistent(&self) -> bool {
        self.is_consistent()
    }
}

/// Version 2 said of a win only whether it was by a no-show. One that has no game came from a withdrawal.
fn name_manners(tournament: &mut Value) {
    fn items(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
        list.and_then(Value::as_array_mut).into_iter().flatten()
    }
    let pairings = items(tournament.get_mut("rounds")).flat_map(|round| items(Some(round)));
    for leg in pairings.flat_map(|pairing| items(pairing.get_mut("games"))) {
        let had_game = !leg["game"].is_null();
        let Some(won) = leg.pointer_mut("/result/won").and_then(Value::as_object_mut) else { continue };
        let manner = match (won.remove("no_show"), had_game) {
            (Some(Value::Bool(true)), _) => Manner::NoShow,
            (_, true) => Manner::Played,
            (_, false) => Manner::Conceded,
        };
        won.insert("manner".to_owned(), json!(manner));
    }
}
