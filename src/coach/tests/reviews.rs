use std::collections::BTreeSet;

use strum::VariantArray;

use crate::coach::{Retry, Review, Reviewer, Verdict};
use crate::domain::Language;
use crate::rules::tests::random_game;
use crate::rules::{Game, Seat, Variant};
use crate::text::{Viewer, code};

fn reviewed(moves: &str) -> Review {
    Reviewer::with_nodes(Game::replay(Variant::Quoridor, moves).unwrap(), 15_000).finish()
}

/// A review with so small a search that it often changes its mind.
fn hasty(game: Game) -> Review {
    Reviewer::with_nodes(game, 1_500).finish()
}

fn assert_agrees_with_itself(review: &Review) {
    for (index, [before, after]) in review.chances().array_windows().enumerate() {
        let turn = review.turn(index).unwrap();
        let seat = turn.played().seat.index();
        let (fall, place) = (before[seat] - after[seat], format!("turn {index} of {}", review.game()));
        assert!(fall > -1e-4, "a player gains by their own turn: {place}");
        assert!((fall - (turn.best_chance - turn.chance())).abs() < 1e-4, "{place}");
        assert!(fall < 0.25 || turn.verdict >= Verdict::Mistake, "{place}");
        assert!(turn.better.first().is_none_or(|better| better.after() != turn.played().after()), "{place}");
    }
}

#[test]
fn every_swing_is_a_mistake_of_the_player_whom_it_hurts() {
    let review = reviewed("e2 d2h f2 e8 f3 e7 f4 e6 f5 f5h e5 e4 e6 e3 e7 e7h d7 f3 d8 f2h d9");
    assert_agrees_with_itself(&review);
    let fourteenth = review.turn(13).unwrap();
    assert!(fourteenth.verdict >= Verdict::Mistake && fourteenth.idea().is_some(), "{fourteenth:?}");
    assert!(review.accuracy(Seat::First) > review.accuracy(Seat::Second));
}

#[test]
fn in_every_game_a_review_agrees_with_itself_and_gives_no_better_turn_away() {
    let mut errors = 0;
    for variant in Variant::ALL.into_iter().filter(|variant| variant.seats().len() == 2) {
        for review in (0..3).map(|seed| hasty(random_game(variant, seed, 40))) {
            assert_agrees_with_itself(&review);
            for turn in review.errors(None).into_iter().map(|index| review.turn(index).unwrap()) {
                let new = turn.better[0].actions.iter().filter(|action| !turn.played().actions.contains(action));
                for (secret, &language) in new.flat_map(|new| Language::VARIANTS.iter().map(move |it| (new, it))) {
                    let said = Viewer::new(language).comment_on(&turn);
                    let mut quoted = said.split('`').skip(1).step_by(2).flat_map(|code| code.split([' ', ';']));
                    assert!(quoted.all(|word| word != secret.to_string()), "{said} names {secret}");
                    assert!(Viewer::new(language).better_than(&turn).contains(&code(&turn.better[0])));
                }
                errors += 1;
            }
        }
    }
    assert!(errors > 50, "{errors}");
}

#[test]
fn a_better_end_to_the_same_first_action_is_found() {
    // White's slide is as good as any, and its prize goes to the rim, where it does nothing.
    let review = Reviewer::new(Game::replay(Variant::GipfBattle, "b5-g3;Gb1").unwrap()).finish();
    let better = &review.turn(0).unwrap().better[0];
    assert!(better.to_string().starts_with("b5-g3;G") || better.to_string().starts_with("b2-g5;G"), "{better}");
}

#[test]
fn a_thrown_game_is_the_worst_turn_and_any_winning_turn_mends_it() {
    // Both run for the goal, and the first player walks away from it with one step to go.
    let review = reviewed("d1 f9 d2 f8 d3 f7 d4 f6 d5 f5 d6 f4 d7 f3 d8 f2 c8 f1");
    let blunder = review.turn(review.worst_first(Some(Seat::First))[0]).unwrap();
    assert_eq!(
        (blunder.index, blunder.verdict, blunder.better[0].to_string()),
        (16, Verdict::Blunder, "d9".to_owned())
    );
    assert!(blunder.best_chance > 0.99 && blunder.chance() < 0.01, "{blunder:?}");

    let before = review.game().until(16);
    let is_found = |tried: &str| {
        let tried = before.clone().continued(tried).unwrap().turns()[16].clone();
        matches!(Retry::new(&before, &blunder, tried), Retry::Found(_))
    };
    assert_eq!(["d9", "c8", "a1h"].map(is_found), [true, false, false]);
}

#[test]
fn a_turn_that_is_about_as_good_as_the_best_is_accepted() {
    // Both pawns are on the middle file, so each good wall has a mirror image that is as good.
    let review = reviewed("e2 e8 e3 e7 e4 e6 e5 e4 e6 e3 e7 e2 e8");
    let (blunder, before) = (review.turn(12).unwrap(), review.game().until(12));
    let mirrored = match blunder.better[0].to_string().as_bytes() {
        &[file, rank, orientation] => String::from_utf8(vec![b'a' + b'h' - file, rank, orientation]).unwrap(),
        _ => panic!("the best turn must be a wall: {blunder:?}"),
    };
    let tried = before.clone().continued(&mirrored).unwrap().turns()[12].clone();
    assert!(matches!(Retry::new(&before, &blunder, tried), Retry::Found(_)), "{mirrored}");
}

#[test]
fn a_review_of_four_players_judges_each_turn_by_its_own_player() {
    let review = hasty(random_game(Variant::Quoridor4, 1, 24));
    assert!(review.is_consistent() && review.chances().iter().all(|all| (all.iter().sum::<f32>() - 1.0).abs() < 0.01));
    assert!((0..24).map(|index| review.turn(index).unwrap()).all(|turn| turn.best_chance >= turn.chance()));
}

#[test]
fn a_reader_is_led_from_their_worst_error_through_all_their_others_before_anyone_elses() {
    let mut wrapped = 0;
    for seed in 0..6 {
        let review = hasty(random_game(Variant::Quoridor, seed, 16));
        let reader = Some(Seat::Second);
        let (own, round) = (review.errors(reader), review.round_of_errors(reader));
        let sorted = |errors: &[usize]| Vec::from_iter(BTreeSet::from_iter(errors.to_vec()));
        assert_eq!((sorted(&round[..own.len()]), sorted(&round)), (own.clone(), review.errors(None)));
        assert!(own.is_empty() || round[0] == review.worst_first(reader)[0], "{round:?}");
        wrapped += usize::from(round[..own.len()] != own);
    }
    assert!(wrapped > 0, "the worst error was always the first");
}
