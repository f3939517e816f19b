//! Properties that hold in every position.

use proptest::prelude::*;

use super::{any_game, seeded};
use crate::games::battle::rules as battle;
use crate::games::gipf::rules as gipf;
use crate::games::hex::board::Points;
use crate::games::quoridor::rules as quoridor;
use crate::games::quoridor::rules::{Orientation, Square, Wall};
use crate::import;
use crate::rules::typed::read_turn;
use crate::rules::{Action, Game, Position, Seat};

/// Every action that could be meant in a position, legal or not.
fn conceivable(position: &Position) -> Vec<Action> {
    match position {
        Position::Quoridor(_) => {
            let walls = Square::all().flat_map(|square| {
                [Orientation::Horizontal, Orientation::Vertical].map(|way| Wall::new(square.file(), square.rank(), way))
            });
            let moves = Square::all().map(quoridor::Action::Pawn).chain(walls.flatten().map(quoridor::Action::Wall));
            moves.chain([quoridor::Action::Pass]).map(Action::Quoridor).collect()
        }
        Position::Gipf(position) => {
            let entries = gipf::Entry::all().iter();
            let pushes = entries.clone().flat_map(|&entry| [false, true].map(|gipf| gipf::Push { gipf, entry }));
            let lines = entries.map(|entry| entry.dot().ray(entry.direction()) & position.board().occupied());
            let removals = lines.flat_map(Points::subsets).map(gipf::Action::Remove);
            pushes.map(gipf::Action::Push).chain(removals).chain([gipf::Action::Keep]).map(Action::Gipf).collect()
        }
        Position::Battle(_) => {
            let at = |from| {
                let slides = Points::ALL.iter().map(move |to| battle::Action::Slide(battle::Slide { from, to }));
                slides.chain([battle::Action::Enter(from), battle::Action::Prize(from)])
            };
            Points::ALL.iter().flat_map(at).chain([battle::Action::Pass]).map(Action::Battle).collect()
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn printing_then_parsing_changes_nothing(game in any_game()) {
        prop_assert_eq!(&Game::replay(game.variant(), &game.to_string()).unwrap(), &game);
        for turn in game.turns() {
            let reading = read_turn(&turn.before, &turn.to_string()).unwrap();
            prop_assert_eq!((&reading.actions, reading.complete), (&turn.actions, true));
        }
    }

    #[test]
    fn the_legal_list_and_the_check_agree(game in any_game()) {
        for (position, _) in game.turns().iter().rev().take(4).flat_map(crate::rules::Turn::steps) {
            let mut passing = conceivable(&position);
            passing.retain(|&action| position.play(action).is_ok());
            passing.sort_by_key(Action::to_string);
            passing.dedup();
            prop_assert_eq!(passing, position.legal());
        }
    }

    #[test]
    fn pieces_and_walls_are_conserved(game in any_game()) {
        let both = [Seat::First, Seat::Second];
        for (before, action) in game.turns().iter().flat_map(crate::rules::Turn::steps) {
            match (before, before.play(action).unwrap()) {
                (_, Position::Quoridor(after)) => {
                    let in_hand: u32 = Seat::ALL.iter().map(|&seat| u32::from(after.walls_in_hand(seat))).sum();
                    prop_assert_eq!(in_hand + after.grid().walls().len(), 20);
                }
                (_, Position::Battle(after)) => prop_assert_eq!(after.owned(both[0]) + after.owned(both[1]), 24),
                (Position::Gipf(before), Position::Gipf(after)) => {
                    // A side can lose only pieces that left the board.
                    let reached = match action {
                        Action::Gipf(gipf::Action::Push(push)) => before.pushed(push),
                        _ => *before.board(),
                    };
                    let gone = reached.occupied() & !after.board().occupied();
                    for seat in both {
                        let own = gone & reached.sides[seat];
                        let lost = after.lost(seat) - before.lost(seat);
                        prop_assert!(lost <= own.len() + (own & reached.gipf).len());
                    }
                }
                _ => unreachable!(),
            }
        }
    }

    #[test]
    fn no_text_makes_a_parser_panic(game in any_game(), text in r#"[a-ix1-9Ghv+;,()*.{}\[\]"\\ \n۳افقی—-]{0,24}|\PC{0,30}"#) {
        if let Ok(reading) = read_turn(game.position(), &text) {
            let replayed = reading.actions.iter().try_fold(*game.position(), |position, &action| position.play(action));
            prop_assert_eq!(replayed, Ok(reading.position));
        }
        for file in [text.clone(), format!("[Variant \"{}\"]\n{game} {text}", game.variant())] {
            if let Ok(import::Import { record, .. }) = import::read(file.as_bytes(), None) {
                prop_assert_eq!(Game::replay(record.game.variant(), &record.game.to_string()), Ok(record.game));
            }
        }
    }
}
