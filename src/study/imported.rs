//! A record that a member has uploaded, as it is kept for its buttons.

use serde::{Deserialize, Serialize};

use crate::domain::{Span, Time, UserId};
use crate::import::{Import, Notation};
use crate::rules::Game;
use crate::rules::record::{GameResult, Record};

const LIFETIME: Span = Span::days(7);

/// A record that a member uploaded. It is theirs alone, and takes up no channel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Imported {
    pub by: UserId,
    pub names: Vec<String>,
    #[serde(rename = "score")]
    pub result: GameResult,
    pub expires: Time,
    /// The notation in which the file was read, and its other legal readings.
    #[serde(default)]
    pub notation: Option<Notation>,
    #[serde(default)]
    pub alternatives: Vec<(Notation, Game)>,
    /// The games of a file that holds several, for the member to choose from.
    #[serde(default)]
    pub choices: Vec<GameInFile>,
}

/// One game of a file that holds several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameInFile {
    /// Its place in the file, from 1.
    pub number: usize,
    pub game: Game,
    pub imported: Imported,
}

impl Imported {
    /// Returns the imported game with what is kept beside it. `choices` are the numbered games of a file that holds several.
    pub fn new(by: UserId, import: Import, choices: Vec<(usize, Import)>, now: Time) -> (Game, Self) {
        let Import { record, notation, alternatives, .. } = import;
        let choice = |(number, import)| {
            let (game, imported) = Self::new(by, import, Vec::new(), now);
            GameInFile { number, game, imported }
        };
        let imported = Self {
            by,
            names: record.players.iter().map(|name| name.chars().take(32).collect()).collect(),
            result: record.result,
            expires: now + LIFETIME,
            notation: Some(notation),
            alternatives,
            choices: choices.into_iter().map(choice).collect(),
        };
        (record.game, imported)
    }

    /// One game of a file that holds several.
    pub fn chosen(&self, number: usize) -> Option<Import> {
        let GameInFile { game, imported, .. } = self.choices.iter().find(|choice| choice.number == number)?;
        Some(imported.reading(game.clone(), imported.notation?, imported.alternatives.clone()))
    }

    /// The file in another of its legal readings. `shown` is the game as it is read now.
    pub fn reread(&self, shown: &Game, notation: Notation) -> Option<Import> {
        let mut alternatives = self.alternatives.clone();
        let chosen = alternatives.iter_mut().find(|(other, _)| *other == notation)?;
        let (_, game) = std::mem::replace(chosen, (self.notation?, shown.clone()));
        Some(self.reading(game, notation, alternatives))
    }

    fn reading(&self, game: Game, notation: Notation, alternatives: Vec<(Notation, Game)>) -> Import {
        let record = Record { game, players: self.names.clone(), result: self.result, notes: Vec::new() };
        Import { record, notation, alternatives, omissions: Vec::new() }
    }
}
