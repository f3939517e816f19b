//! Positions and move counts that independent programs agree on.

use serde::Deserialize;

use crate::rules::record::GameResult;
use crate::rules::{Game, Position, Seat, Variant};

#[derive(Deserialize)]
pub struct Vector {
    #[serde(default)]
    pub name: String,
    variant: Variant,
    moves: Vec<String>,
    to_move: Option<usize>,
    #[serde(default)]
    legal: Vec<String>,
    result: Option<String>,
    reserve: Option<[u8; 2]>,
    prizes: Option<[u8; 2]>,
    depth: Option<u32>,
    nodes: Option<u64>,
}

impl Vector {
    pub fn game(&self) -> Game {
        Game::replay(self.variant, &self.moves.join(" ")).unwrap_or_else(|error| panic!("{}: {error:?}", self.name))
    }
}

fn read(files: &[&str]) -> Vec<Vector> {
    let text = |file: &&str| {
        std::fs::read_to_string(format!("{}/tests/vectors/{file}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    files.iter().map(text).collect::<String>().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn positions() -> Vec<Vector> {
    read(&["quoridor", "quoridor4", "gipf", "gipf-battle"])
}

#[test]
fn every_position_agrees() {
    let vectors = positions();
    assert!(vectors.len() > 600);
    for vector in vectors {
        let game = vector.game();
        let name = &vector.name;
        let position = game.position();
        assert_eq!(position.to_move().map(Seat::number), vector.to_move, "{name}");
        assert_eq!(position.legal().iter().map(ToString::to_string).collect::<Vec<_>>(), vector.legal, "{name}");
        assert_eq!(GameResult::of(&game).to_string(), vector.result.as_deref().unwrap_or("none"), "{name}");
        let seats = [Seat::First, Seat::Second];
        let (reserve, prizes) = match position {
            Position::Quoridor(_) => (None, None),
            Position::Gipf(position) => (Some(seats.map(|seat| position.reserve(seat))), None),
            Position::Battle(position) => {
                let hands = seats.map(|seat| position.hand(seat));
                (Some(hands.map(crate::games::battle::rules::Hand::reserve)), Some(hands.map(|hand| hand.prizes)))
            }
        };
        assert_eq!((reserve, prizes), (vector.reserve, vector.prizes), "{name}");
    }
}

#[test]
fn every_move_count_agrees() {
    let mut vectors = read(&["quoridor-perft", "gipf-perft", "gipf-battle-perft"]);
    vectors.retain(|vector| vector.nodes < Some(20_000_000));
    assert!(vectors.len() > 80);
    for vector in vectors {
        assert_eq!(Some(vector.game().position().perft(vector.depth.unwrap())), vector.nodes, "{:?}", vector.moves);
    }
}
