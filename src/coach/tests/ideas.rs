use strum::VariantArray;

use crate::coach::{Criticism, Idea, compensation, merits};
use crate::domain::Language;
use crate::rules::Variant::{GipfBasic, GipfBattle, Quoridor};
use crate::rules::{Game, Turn, Variant};
use crate::study::StrategyLesson;
use crate::study::puzzle;
use crate::text::{Viewer, without_markup};

const ENGLISH: Viewer = Viewer::new(Language::English);
const FACE_TO_FACE: &str = "e2 e8 e3 e7 e4 e6";

fn line(variant: Variant, earlier: &str, line: &str) -> Vec<Turn> {
    let game = Game::replay(variant, earlier).unwrap();
    game.clone().continued(line).unwrap().turns()[game.turns().len()..].to_vec()
}

#[test]
fn a_good_turn_is_explained_by_its_own_idea() {
    for (variant, earlier, turns, expected) in [
        (Quoridor, "", "e2 e8", "Walls in hand. No wall would cost Orange more than a step yet."),
        (Quoridor, FACE_TO_FACE, "d4 e5", "Who gets the jump. Going to e5 would have let Orange jump"),
        (
            Quoridor,
            "e2 e8 e3 e7 d6h a3h f6h c3h h6h a1h",
            "b6h",
            "The long way round. The wall adds 4 steps to Orange's path, and only 2",
        ),
        (
            Quoridor,
            "d1 e8 d2 e7 d3 e6 d4 e5 d5 e4 d6 e3 d7 e2",
            "e1h",
            "Stopping the win. Orange was one step from winning, and now needs 2.",
        ),
        (
            Quoridor,
            "e2 e8 e3 e7 e4 e6 d3h d4h f3h",
            "e4v",
            "Two walls together. It threatens b4h, which would now add 2 steps",
        ),
        (
            GipfBasic,
            "b6-b5 f1-e2 c7-c6 b6-b5 c1-d2 h1-g2 i3-h3 c1-d2",
            "i3-h3",
            "Winning pieces. With i3-h3 and the turns after it, White takes 1 piece",
        ),
        (
            GipfBattle,
            "",
            "b5-g3;Ge5",
            "A chain at the rim. Black's pieces stand in a run to the rim, so b5-g3 ejects 2",
        ),
    ] {
        let said = without_markup(&ENGLISH.point_of(&line(variant, earlier, turns)));
        assert!(said.starts_with(expected), "{earlier}, then {turns}: {said}");
    }
}

#[test]
fn where_no_idea_fits_the_line_is_shown_and_nothing_is_claimed() {
    let idle = line(GipfBasic, "", "b1-b2 h6-h5");
    assert_eq!(merits(&idle), []);
    assert_eq!(ENGLISH.point_of(&idle), ENGLISH.outlook(&idle[1..]));
}

#[test]
fn a_fault_is_named_only_if_the_better_turn_is_free_of_it() {
    let fault = |played: &str, better: &str| {
        let played = line(Quoridor, FACE_TO_FACE, played);
        let criticism = Criticism::new(played[0].clone(), &played[1..], &line(Quoridor, FACE_TO_FACE, better), 1);
        criticism.fault.map(|fault| fault.idea.name)
    };
    assert_eq!(fault("e5 e4", "d4 e5"), Some("jump"));
    assert_eq!(fault("a1h e5", "d4 e5"), Some("walls"));
    // Both spend a wall, so neither can be faulted for that.
    assert_eq!(fault("a1h d6", "h1h d6"), None);
}

#[test]
fn a_long_path_with_many_walls_is_explained_by_the_walls() {
    let game = Game::replay(Quoridor, "d1 e8 c1 e7 b1 a1h a1 c1h b1 e1h a1 g1h").unwrap();
    let said = without_markup(&ENGLISH.compensation(game.position(), &[0.41, 0.59]));
    assert!(said.contains("Blue is 6 steps behind, but has 10 walls against Orange's 6"), "{said}");
    assert_eq!(compensation(game.position(), &[0.05, 0.95]), None);
}

#[test]
fn every_idea_has_a_name_and_a_lesson_with_an_example_in_every_language() {
    assert!(Idea::all().len() <= 25, "an option has at most 25 choices");
    for variant in puzzle::variants() {
        for &idea in variant.definition().ideas {
            let lesson = StrategyLesson::of(variant, idea).unwrap_or_else(|| panic!("no puzzle shows {idea:?}"));
            for viewer in Language::VARIANTS.iter().map(|&language| Viewer::new(language)) {
                assert!(viewer.has(&format!("strategy-{variant}-{}", idea.name)), "{idea:?}");
                assert!(
                    viewer.insight(&lesson.insight, variant.family(), lesson.example.seat).contains(&viewer.idea(idea))
                );
            }
        }
    }
}

#[test]
fn a_missed_wall_against_a_rival_without_any_is_not_called_a_missed_step() {
    let own = puzzle::Puzzle::load(puzzle::PuzzleId { variant: Quoridor, number: 336 }).unwrap();
    let step = own.game.clone().continued("b4").unwrap().turns().last().unwrap().clone();
    let said = ENGLISH.criticism(&Criticism::new(step, &[], &own.line, 1));
    assert!(said.contains("has no wall left to answer with"), "{said}");
}

#[test]
fn a_turn_whose_answer_must_stay_hidden_still_gets_a_reason() {
    let played = line(GipfBasic, "", "b1-b2 h6-h5");
    let criticism = Criticism::new(played[0].clone(), &played[1..], &line(GipfBasic, "", "h6-h5"), 1);
    assert_eq!(ENGLISH.criticism(&criticism), "Another move does more.");
}
