//! A game: a variant and the turns played.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::typed::MoveError;
use super::{Action, Illegal, Position, Seat, Variant};

/// A game that reaches this many turns is a draw.
pub const MAX_TURNS: usize = 2000;

const BETWEEN_ACTIONS: &str = ";";
const BETWEEN_TURNS: &str = " ";

/// A variant and the actions played, grouped into turns. The position follows from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredGame", into = "StoredGame")]
pub struct Game {
    variant: Variant,
    /// Copies share them, because a turn copies its table several times and changes the game only once.
    turns: Arc<Vec<Turn>>,
    position: Position,
}

/// What one seat did before another was to move. A seat's leaving is a turn of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    pub before: Position,
    pub actions: Vec<Action>,
}

impl Game {
    pub fn new(variant: Variant) -> Self {
        Self { variant, turns: Arc::default(), position: Position::start(variant) }
    }

    /// Replays canonical actions, separated by spaces or `;`, as [`Display`](fmt::Display) writes them.
    pub fn replay(variant: Variant, actions: &str) -> Result<Self, MoveError> {
        Self::new(variant).continued(actions)
    }

    /// The game after some more canonical actions.
    pub fn continued(mut self, actions: &str) -> Result<Self, MoveError> {
        for word in actions.to_ascii_lowercase().split([' ', ';']).filter(|word| !word.is_empty()) {
            let position = self.position;
            let played = position.read(word).and_then(|action| self.play(action));
            played.map_err(|why| MoveError::new(word, why, position))?;
        }
        Ok(self)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        let before = self.position;
        let seat = action.leaver().or(before.to_move()).ok_or(Illegal::GameOver)?;
        self.position = before.play(action)?;
        let turns = Arc::make_mut(&mut self.turns);
        match turns.last_mut() {
            Some(turn) if turn.seat == seat && action.leaver().is_none() => turn.actions.push(action),
            _ => turns.push(Turn { seat, before, actions: vec![action] }),
        }
        Ok(())
    }

    /// A copy of the game after its first `turns` turns.
    pub fn until(&self, turns: usize) -> Self {
        let kept = &self.turns[..turns.min(self.turns.len())];
        Self { variant: self.variant, turns: Arc::new(kept.to_vec()), position: *self.position_after(turns) }
    }

    /// The game after some more actions, or `None` if one of them is illegal.
    pub fn with(mut self, actions: &[Action]) -> Option<Self> {
        actions.iter().try_for_each(|&action| self.play(action)).ok().map(|()| self)
    }

    /// The game after some more turns, or `None` if one of them is illegal.
    pub fn with_turns(self, turns: &[Turn]) -> Option<Self> {
        turns.iter().try_fold(self, |game, turn| game.with(&turn.actions))
    }

    /// Plays the turns of seats that can only pass.
    pub fn play_forced_passes(&mut self) {
        // Bounded, because pawns could box each other in so that nobody can ever move.
        for _ in self.variant.seats() {
            let Some(pass) = self.position.forced_pass() else { return };
            let turn_ends = self.position.play(pass).is_ok_and(|next| next.to_move() != self.position.to_move());
            if !turn_ends || self.play(pass).is_err() {
                return;
            }
        }
    }

    /// Plays whole turns as people type them, with spaces or commas between them. An error has the number of its turn.
    pub fn play_typed(&mut self, line: &str) -> Result<(), (usize, MoveError)> {
        let mut number = 1;
        let mut text = String::new();
        for word in super::typed::canonical(line).split([' ', ';']).filter(|word| !word.is_empty()) {
            text.extend([";", word]);
            let turn = super::typed::read_turn(&self.position, &text).map_err(|error| (number, error))?;
            if turn.complete && turn.actions.iter().all(|&action| self.play(action).is_ok()) {
                self.play_forced_passes();
                text.clear();
                number += 1;
            }
        }
        let unfinished = || (number, MoveError::new(text.trim_start_matches(';'), Illegal::Unfinished, self.position));
        if text.is_empty() { Ok(()) } else { Err(unfinished()) }
    }

    /// Takes back all but the first `turns` turns.
    pub fn truncate(&mut self, turns: usize) {
        self.position = *self.position_after(turns);
        Arc::make_mut(&mut self.turns).truncate(turns);
    }

    /// The position after the first `turns` turns.
    pub fn position_after(&self, turns: usize) -> &Position {
        self.turns.get(turns).map_or(&self.position, |turn| &turn.before)
    }

    /// How many turns the seat has played.
    pub fn turns_by(&self, seat: Seat) -> usize {
        self.turns.iter().filter(|turn| turn.seat == seat && !turn.is_leaving()).count()
    }

    /// The turns since the seat to move last played, or the last turn of a finished game.
    pub fn unseen_turns(&self) -> &[Turn] {
        let first = match self.position.to_move() {
            Some(seat) => self.turns.iter().rposition(|turn| turn.seat == seat).map_or(0, |own| own + 1),
            None => self.turns.len().saturating_sub(1),
        };
        &self.turns[first..]
    }
}

impl Turn {
    /// The canonical form of several turns.
    pub fn join(turns: &[Self]) -> String {
        joined(turns, BETWEEN_TURNS).to_string()
    }

    pub fn is_leaving(&self) -> bool {
        self.actions.iter().any(|action| action.leaver().is_some())
    }

    /// Whether it wins the game for its player.
    pub fn wins(&self) -> bool {
        self.after().outcome().is_some_and(|outcome| outcome.winner == Some(self.seat))
    }

    /// The position that the turn leaves.
    pub fn after(&self) -> Position {
        self.actions.iter().fold(self.before, |position, &action| position.play(action).unwrap_or(position))
    }

    /// How many pieces of the first and the second seat left the board.
    pub fn pieces_removed(&self) -> [u8; 2] {
        let removals = self.steps().map(|(before, action)| before.removed_by(action));
        removals.fold([0; 2], |sum, removed| [sum[0] + removed[0], sum[1] + removed[1]])
    }

    /// Each action, with the position that it was played in.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Action)> {
        self.actions.iter().scan(self.before, |position, &action| {
            let before = *position;
            *position = before.play(action).ok()?;
            Some((before, action))
        })
    }
}

/// Every save writes the whole game, so no part of it gets a string of its own.
fn joined(parts: &[impl fmt::Display], separator: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let separators = std::iter::once("").chain(std::iter::repeat(separator));
        separators.zip(parts).try_for_each(|(separator, part)| write!(f, "{separator}{part}"))
    })
}

impl Action {
    /// The canonical form of a turn.
    pub fn join(actions: &[Self]) -> String {
        joined(actions, BETWEEN_ACTIONS).to_string()
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        joined(&self.actions, BETWEEN_ACTIONS).fmt(f)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        joined(&self.turns, BETWEEN_TURNS).fmt(f)
    }
}

/// A game as it is stored. The position is replayed, never stored twice.
#[derive(Serialize, Deserialize)]
struct StoredGame {
    variant: Variant,
    moves: String,
}

impl From<Game> for StoredGame {
    fn from(game: Game) -> Self {
        Self { variant: game.variant, moves: game.to_string() }
    }
}

impl TryFrom<StoredGame> for Game {
    type Error = String;

    fn try_from(StoredGame { variant, moves }: StoredGame) -> Result<Self, String> {
        Self::replay(variant, &moves).map_err(|MoveError { word, .. }| format!("its move {word} is illegal"))
    }
}
