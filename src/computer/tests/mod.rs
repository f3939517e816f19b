mod networks;

use fastrand::Rng;

use super::arena::{Contender, play_game, play_match};

use super::*;
use crate::domain::Level;
use crate::rules::Variant;
use crate::rules::tests::positions;

fn level(number: u8, variant: Variant) -> Contender {
    Contender::Computer(untimed(Level::new(number).unwrap(), variant))
}

/// A level without its time limit, so that a seed gives the same game on any machine and under any load.
fn untimed(level: Level, variant: Variant) -> Strength {
    let mut strength = Strength::of(level, variant);
    strength.limits.time = None;
    strength
}

fn to_depth(depth: u32) -> Strength {
    Strength { limits: Limits { depth: Some(depth), ..Limits::default() }, noise: 0 }
}

#[test]
fn every_position_gets_a_whole_legal_turn() {
    for vector in positions() {
        let mut game = vector.game();
        let Some(mover) = game.position().to_move() else { continue };
        for action in choose_turn(&game, &to_depth(2), &mut Rng::with_seed(1)) {
            game.play(action).unwrap();
        }
        assert_ne!(game.position().to_move(), Some(mover), "{}", vector.name);
    }
}

#[test]
fn even_the_lowest_level_takes_a_win_in_one() {
    let mut checked = 0;
    for vector in positions() {
        let game = vector.game();
        let position = game.position();
        let mover = game.position().to_move();
        let wins = |&action: &Action| position.play(action).unwrap().outcome().is_some_and(|end| end.winner == mover);
        if position.legal().iter().any(wins) {
            let strength = untimed(Level::new(1).unwrap(), game.variant());
            assert!(wins(&choose_turn(&game, &strength, &mut Rng::with_seed(2))[0]), "{}", vector.name);
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn a_pawn_about_to_win_is_walled() {
    let game = Game::replay(Variant::Quoridor, "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8").unwrap();
    let turn = Action::join(&choose_turn(&game, &to_depth(2), &mut Rng::with_seed(0)));
    assert!(["d8h", "e8h"].contains(&turn.as_str()), "{turn}");
}

#[test]
fn in_a_lost_race_it_heads_for_its_goal_although_fleeing_would_last_longer() {
    let moves = "e2 e8 e3 e7 d2h d3h f1h e2v b1h d7 c1v c7 d3 b7 a3h c4h b5h a7 b2v a6 c3 a5 b4v a6 a5v a7 a7v a8 c4 \
                 d5h d4 e4h e4 f3v f4 f5h f3 a9 f2 b9 g2 b8 h2 b7 h3 b6 h4 c6 h5 g6h i5 d6 i6 h7h i7 h6v i6 e6 i5 f6 \
                 h5 g6";
    let game = Game::replay(Variant::Quoridor, moves).unwrap();
    assert_eq!(game.position().race().unwrap().line[0].to_string(), "h4");
    assert_eq!(Action::join(&choose_turn(&game, &to_depth(1), &mut Rng::with_seed(0))), "h6");
}

#[test]
fn a_corridor_is_worth_more_than_open_ground() {
    // Distances and walls in hand are the same in both positions.
    let estimate = |moves: &str| chances(Game::replay(Variant::Quoridor, moves).unwrap().position(), 1)[0];
    assert!(estimate("d1v e1v d3v e3v") > estimate("a1v h1v a3v h3v"));
}

#[test]
fn a_beginners_mistakes_have_a_point() {
    let beginner = level(1, Variant::Quoridor);
    let mut turns = 0;
    let mut aimless = 0;
    for game in (0..20).map(|seed| play_game(Variant::Quoridor, seed, |_| &beginner)) {
        for (index, turn) in game.turns().iter().enumerate() {
            let (Position::Quoridor(before), Position::Quoridor(after)) =
                (turn.before, *game.position_after(index + 1))
            else {
                unreachable!()
            };
            let is_nearer = after.distance(turn.seat) < before.distance(turn.seat);
            let hinders = after.distance(turn.seat.rival()) > before.distance(turn.seat.rival());
            turns += 1;
            aimless += usize::from(!is_nearer && !hinders);
        }
    }
    assert!(aimless * 20 < turns, "{aimless} of {turns}");
}

#[test]
fn a_beginner_in_gipf_does_not_push_their_own_pieces_into_the_rivals_row() {
    use crate::games::gipf::rules as gipf;
    let beginner = level(1, Variant::GipfBasic);
    let (mut could, mut did) = (0, 0);
    for game in (0..20).map(|seed| play_game(Variant::GipfBasic, seed, |_| &beginner)) {
        for (position, played) in game.turns().iter().flat_map(Turn::steps) {
            let owned = |position: Position, seat| gipf::Position::try_from(position).unwrap().owned(seat);
            let seat = position.to_move().unwrap();
            let loses = |action: Action| owned(position.play(action).unwrap(), seat) < owned(position, seat);
            could += usize::from(position.legal().into_iter().any(loses));
            did += usize::from(loses(played));
        }
    }
    assert!(could > 100 && did * 100 < could, "{did} of {could}");
}

#[test]
fn a_sacrifice_in_gipf_costs_an_exact_player_nothing_however_many_came_before_it() {
    use crate::games::gipf::rules as gipf;
    let mut sacrifices = 0;
    for game in (0..30).map(|seed| crate::rules::tests::random_game(Variant::GipfStandard, seed, 120)) {
        for (index, turn) in game.turns().iter().enumerate() {
            let root = gipf::Position::try_from(turn.before).unwrap();
            let (strength, rng, earlier) = (&to_depth(1), &mut Rng::with_seed(0), &game.turns()[..index]);
            let request =
                SearchRequest { player: turn.seat, earlier, excluded: &[], strength, rng, report: &mut |_| {} };
            let (mut bias, _) = request.into_bias(root, |position: gipf::Position| position, 0);
            root.each_legal(|action| {
                if root.is_sacrifice(&root.after(action)) {
                    assert_eq!(bias(&root.after(action)), Some(0), "{game}");
                    sacrifices += 1;
                }
            });
        }
    }
    assert!(sacrifices > 100, "{sacrifices}");
}

#[test]
fn games_differ_and_come_to_an_end() {
    for variant in Variant::ALL {
        for number in [1, 2] {
            let player = level(number, variant);
            let games: Vec<_> = (0..4).map(|seed| play_game(variant, seed, |_| &player)).collect();
            assert!(games.iter().all(|game| game.position().outcome().is_some()), "{variant} at level {number}");
            assert!(games.iter().any(|game| *game != games[0]), "{variant} at level {number}");
        }
    }
}

#[test]
fn the_best_level_varies_its_openings() {
    for variant in [Variant::Quoridor, Variant::GipfStandard] {
        let mut strength = untimed(Level::TOP, variant);
        strength.limits.nodes = Some(5000);
        let opening = |seed: u64| {
            let mut game = Game::new(variant);
            let mut rng = Rng::with_seed(seed);
            for _ in 0..8 {
                choose_turn(&game, &strength, &mut rng).into_iter().try_for_each(|action| game.play(action)).unwrap();
            }
            game.to_string()
        };
        let openings: std::collections::BTreeSet<_> = (0..10).map(opening).collect();
        assert!(openings.len() >= 4, "{openings:?}");
    }
}

#[test]
fn four_equal_players_never_stand_off() {
    let player = level(3, Variant::Quoridor4);
    for game in (0..40).map(|seed| play_game(Variant::Quoridor4, seed, |_| &player)) {
        assert!(game.turns().len() < 300, "{game}");
    }
}

#[test]
fn level_three_outplays_level_one() {
    for variant in [Variant::Quoridor, Variant::GipfStandard, Variant::GipfBattle] {
        let tally = play_match(variant, &level(3, variant), &level(1, variant), 5);
        assert!(tally.wins >= 9, "{variant}: {tally:?}");
    }
}

#[test]
fn level_three_outplays_a_plain_search_of_two_turns() {
    for variant in [Variant::Quoridor, Variant::GipfStandard] {
        let tally = play_match(variant, &level(3, variant), &Contender::Plain(2), 5);
        assert!(tally.wins >= 7, "{variant}: {tally:?}");
    }
}

#[test]
fn with_four_players_a_level_outplays_three_of_the_one_two_below() {
    let [first, third] = [1, 3].map(|number| level(number, Variant::Quoridor4));
    for (contender, rival) in [(&third, &first), (&Contender::Computer(Strength::exact(4_000)), &third)] {
        let tally = play_match(Variant::Quoridor4, contender, rival, 15);
        // Par is 15 of the 60 games.
        assert!(tally.wins >= 22, "{tally:?}");
    }
}

#[test]
fn a_seat_that_has_left_has_no_chance_and_the_others_play_on() {
    let game = Game::replay(Variant::Quoridor4, "e2 b5 out4 e8").unwrap();
    let chances = chances(game.position(), 2_000);
    assert!(chances[3] < f32::EPSILON && chances[..3].iter().all(|&chance| chance > 0.05), "{chances:?}");
    let player = level(3, Variant::Quoridor4);
    assert!(super::arena::play_on(game, 0, |_| &player).position().outcome().is_some());
}

#[test]
fn with_four_players_it_takes_a_win_and_walls_a_rival_who_is_about_to_win() {
    let running = "e2 a4 d9 i6 e3 a3 c9 i7 e4 a2 b9 i8 e5 a1 a9 i7 e6 a2 a8 i6 e7 a3 a7 i5 e8";
    let turn = |moves: &str| {
        let game = Game::replay(Variant::Quoridor4, moves).unwrap();
        Action::join(&choose_turn(&game, &Strength::exact(50_000), &mut Rng::with_seed(0)))
    };
    assert_eq!(turn(&format!("{running} a4 a6 i4")), "e9");
    let last_chance = turn(&format!("{running} a4 a6"));
    assert!(["d8h", "e8h"].contains(&last_chance.as_str()), "{last_chance}");
}

#[test]
fn chances_add_up_and_favour_whoever_is_about_to_win() {
    for (variant, moves) in [
        (Variant::Quoridor, "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6"),
        (Variant::Quoridor4, "e2 a4 d9 i6 e3 a3 c9 i7 e4 a2 b9 i8 e5 a1 a9 i7 e6 a2 a8 i6 e7 a3 a7 i5 e8 a4 a6 i4"),
    ] {
        let chances = chances(Game::replay(variant, moves).unwrap().position(), 5_000);
        assert!(chances[0] > 0.99 && (chances.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{chances:?}");
    }
}

/// A search that stops at depth 2, because there is nothing to choose, gives the lost side 45% here.
#[test]
fn a_side_with_one_legal_action_is_judged_as_deeply_as_any_other() {
    use crate::study::puzzle::{Puzzle, PuzzleId};
    let mut game = Puzzle::load(PuzzleId { variant: Variant::Quoridor, number: 304 }).unwrap().game;
    game.play_typed("e8v").unwrap();
    assert!(game.position().forced_action().is_some());
    let chance = chances(game.position(), 100_000)[game.position().to_move().unwrap().index()];
    assert!(chance < 0.1, "{chance}");
}

#[test]
fn a_novice_wins_some_games_against_the_lowest_level_and_loses_some() {
    for variant in [Variant::Quoridor, Variant::GipfStandard, Variant::GipfBattle] {
        let tally = play_match(variant, &Contender::Novice(super::novice::Novice::Greedy), &level(1, variant), 20);
        assert!((8..=32).contains(&tally.wins), "{variant}: {tally:?}");
    }
}
