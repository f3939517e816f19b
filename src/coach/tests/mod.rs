mod ideas;
mod reviews;

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::builder::Variation;
use crate::domain::Language;
use crate::games::{battle, gipf};
use crate::rules::Position;
use crate::rules::Variant::{self, GipfBasic, GipfBattle, GipfStandard, Quoridor};
use crate::rules::tests::random_game;
use crate::study::exercise::{self, Exercise, ExerciseId};
use crate::text::{Viewer, without_markup};

fn explained(variant: Variant, moves: &str) -> String {
    let game = Game::replay(variant, moves).unwrap();
    without_markup(&Viewer::new(Language::English).reasons(game.turns().last().unwrap()))
}

#[test]
fn a_quoridor_turn_is_explained_by_its_paths() {
    assert_eq!(explained(Quoridor, "e2"), "Blue's path shortens from 8 steps to 7. Orange still needs 8 steps.");
    let wall = explained(Quoridor, "e2 e8 e3 e7 d6h a3h f6h c3h h6h a1h b6h");
    assert!(
        wall.starts_with("Blue's path grows from 8 steps to 10. Orange's path grows from 10 steps to 14."),
        "{wall}"
    );
    assert_eq!(explained(Quoridor, "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9"), "It wins the game.");
}

#[test]
fn with_four_players_a_step_into_a_rivals_way_says_so() {
    let text = explained(Variant::Quoridor4, "e2 b5 e8 h5 e3 c5 e7 g5 e4 c6 d7 g4 e5 d6 c7 f4 e6 f6 c6 e4 g6");
    assert!(text.ends_with("It stands in Orange's way."), "{text}");
}

#[test]
fn a_gipf_turn_is_explained_by_what_it_takes_threatens_and_parries() {
    let opening = "b6-b5 f1-e2 c7-c6 b6-b5 c1-d2 h1-g2 i3-h3";
    for (variant, moves, expected) in [
        (GipfBasic, format!("{opening} c1-d2 i3-h3"), "It takes 1 of Black's pieces. It takes off a row"),
        (
            GipfBasic,
            "a3-b3 g1-g2 c1-d2 i1-h2 a4-b4 e1-e2 i4-h5 g1-g2 f1-f2 f8-f7 g7-g6".to_owned(),
            "and now threatens none.",
        ),
        (
            GipfStandard,
            "a2-b3 a4-b4 a5-b5 a1-b2 a4-b4 e1-e2 i1-h2 a4-b4 c7-c6 h1-g2 c7-c6;xc2,c3,c5,c6".to_owned(),
            "a GIPF piece, which counts as two",
        ),
        (GipfBattle, "b5-g3;Ge5".to_owned(), "It takes 2 of Black's pieces."),
    ] {
        let text = explained(variant, &moves);
        assert!(text.contains(expected), "{moves}: {text}");
    }
}

#[test]
fn a_threat_names_the_rivals_pieces_and_can_be_said_in_every_language() {
    let mut threats = 0;
    for (variant, seed) in Variant::ALL.into_iter().flat_map(|variant| (0..3).map(move |seed| (variant, seed))) {
        let game = random_game(variant, seed, 70);
        for turn in game.turns() {
            let (points, board) = match turn.after() {
                Position::Gipf(position) => (gipf::reasons::threatened_by(turn), *position.board()),
                Position::Battle(position) => (battle::reasons::threatened_by(turn), *position.board()),
                Position::Quoridor(_) => continue,
            };
            assert!(board.sides[turn.seat.rival()].covers(points), "{game}: {turn}");
            let is_said = |&language| !Viewer::new(language).reasons(turn).is_empty();
            assert!(Language::VARIANTS.iter().all(is_said) || points.is_empty(), "{game}: {turn}");
            threats += usize::from(!points.is_empty());
        }
    }
    assert!(threats > 50, "{threats}");
}

#[test]
fn a_hint_is_the_same_each_time_and_its_line_fits_a_button() {
    let game = Game::replay(Quoridor, "e2 e8 e3 e7").unwrap();
    let line = hint(&game).line;
    assert_eq!((line.len(), &line), (LINE_TURNS, &hint(&game).line));
    let read: Variation = Variation::of(&line).to_string().parse().unwrap();
    assert_eq!(read.played_in(game).unwrap().turns()[4..], line);
}

pub fn every_turn(game: &Game) -> Vec<Turn> {
    let after = |action| {
        let next = game.clone().with(&[action]).unwrap();
        if next.position().to_move() == game.position().to_move() {
            every_turn(&next)
        } else {
            next.turns().last().cloned().into_iter().collect()
        }
    };
    game.position().legal().into_iter().flat_map(after).collect()
}

#[test]
fn an_exercise_is_met_by_its_solution_and_by_few_other_first_actions() {
    for variant in Variant::ALL {
        for number in 1..=exercise::count(variant) {
            let exercise = Exercise::load(ExerciseId { variant, number }).unwrap();
            let right = every_turn(&exercise.game).into_iter().filter(|turn| exercise.is_solved_by(turn));
            let first_actions: BTreeSet<_> = right.map(|turn| turn.actions[0].to_string()).collect();
            assert!(exercise.is_solved_by(&exercise.solution), "{:?}", exercise.id);
            assert!(first_actions.len() * 8 < exercise.game.position().legal().len(), "{:?}", exercise.id);
        }
    }
}
