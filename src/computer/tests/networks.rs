use std::collections::BTreeSet;

use crate::computer::accumulator::{InputList, list_changes};
use crate::computer::encode::{Encode, Inputs};
use crate::computer::network::Network;
use crate::computer::node::{Breadth, Evaluator};
use crate::computer::simd::{Baseline, Narrow, Simd, Wide, Work, with_each_set};
use crate::games::battle::rules as battle;
use crate::games::gipf::rules as gipf;
use crate::games::quoridor::computer::{FourPlayerNode, TwoPlayerNode};
use crate::rules::tests::random_game;
use crate::rules::{Game, Rules, Turn, Variant};

const QUORIDOR: &[u8] = include_bytes!("../../../assets/networks/quoridor.nnue");
const GIPF: &[u8] = include_bytes!("../../../assets/networks/gipf.nnue");
const QUORIDOR4: &[u8] = include_bytes!("../../../assets/networks/quoridor4.nnue");
const BATTLE: &[u8] = include_bytes!("../../../assets/networks/battle.nnue");

/// Runs a check that is generic over the game, for each variant that has a network.
macro_rules! for_each_variant {
    ($check:ident) => {
        [
            $check::<TwoPlayerNode>(Variant::Quoridor, QUORIDOR),
            $check::<FourPlayerNode>(Variant::Quoridor4, QUORIDOR4),
            $check::<gipf::Position>(Variant::GipfStandard, GIPF),
            $check::<gipf::Position>(Variant::GipfTournament, GIPF),
            $check::<battle::Position>(Variant::GipfBattle, BATTLE),
        ]
    };
}

/// The position before each action of some random games.
fn nodes<N: Encode>(variant: Variant) -> Vec<N> {
    let games: Vec<_> = (0..4).map(|seed| random_game(variant, seed, 120)).collect();
    let steps = games.iter().flat_map(Game::turns).flat_map(Turn::steps);
    steps.map(|(position, _)| N::new(position.try_into().ok().unwrap())).collect()
}

fn judge<N: Encode>(evaluator: &mut impl Evaluator<N>, node: &N) -> Vec<i32> {
    let mut moves = Vec::new();
    evaluator.list_moves(node, Breadth::All, &mut moves);
    moves.iter().map(|candidate| candidate.prior).chain([evaluator.evaluate(node)]).collect()
}

#[test]
fn the_weights_stay_under_four_mebibytes() {
    assert!(QUORIDOR.len() + QUORIDOR4.len() + GIPF.len() + BATTLE.len() < 4 << 20);
}

#[test]
fn an_evaluation_does_not_depend_on_the_one_before() {
    fn check<N: Encode>(variant: Variant, bytes: &[u8]) {
        let network = Network::from_bytes::<N>(bytes).unwrap();
        let mut running = network.evaluator();
        for node in nodes::<N>(variant) {
            assert_eq!(judge(&mut running, &node), judge(&mut network.evaluator(), &node), "{variant}");
        }
    }
    for_each_variant!(check);
}

/// New networks need new sums. Another processor must not.
#[test]
fn every_processor_gives_these_answers() {
    fn checksum<N: Encode>(variant: Variant, bytes: &[u8]) -> i64 {
        let network = Network::from_bytes::<N>(bytes).unwrap();
        nodes::<N>(variant).iter().flat_map(|node| judge(&mut network.evaluator(), node)).map(i64::from).sum()
    }
    assert_eq!(for_each_variant!(checksum), [30_500_464, -6_157_176, -1_513_231, -1_526_005, 4_195_737]);
}

#[test]
fn every_set_of_instructions_multiplies_alike() {
    #[derive(Clone, Copy)]
    struct MultiplyAdd(Wide, Narrow, Narrow);
    impl Work for MultiplyAdd {
        type Output = Wide;

        fn run(self, simd: impl Simd) -> Wide {
            simd.multiply_add(self.0, self.1, self.2)
        }
    }
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..200 {
        let sums = std::array::from_fn(|_| rng.i32(..));
        let mut numbers = || std::array::from_fn(|_| if rng.bool() { i16::MIN } else { rng.i16(..) });
        let work = MultiplyAdd(sums, numbers(), numbers());
        let product = |lane: usize| i64::from(work.1[lane]) * i64::from(work.2[lane]);
        let expected: Wide =
            std::array::from_fn(|sum| (i64::from(sums[sum]) + product(2 * sum) + product(2 * sum + 1)) as i32);
        assert!(with_each_set(work).iter().all(|result| *result == expected));
    }
}

#[test]
fn the_search_is_offered_the_positions_that_the_rules_allow() {
    fn check<N: Encode>(variant: Variant, _: &[u8]) {
        for node in nodes::<N>(variant) {
            let mut legal = BTreeSet::new();
            node.position().each_legal(|action| legal.extend([N::new(node.position().after(action)).key()]));
            let mut offered = BTreeSet::new();
            node.each_move(&node.survey(Baseline), Breadth::All, |mv, inputs| {
                assert!(inputs.iter().all(|&input| input < N::MOVE_INPUTS));
                offered.extend(node.child(mv).map(|child| child.key()));
            });
            // With four players, walls that touch no path are left out.
            assert!(offered == legal || N::SEATS == 4 && offered.is_subset(&legal) && !offered.is_empty(), "{variant}");
        }
    }
    for_each_variant!(check);
}

#[test]
fn a_position_has_no_input_beyond_the_last() {
    fn check<N: Encode>(variant: Variant, _: &[u8]) {
        for node in nodes::<N>(variant) {
            let Inputs(words) = Inputs::of(&node, &node.survey(Baseline));
            assert!((N::INPUTS..64 * words.len()).all(|input| words[input / 64] >> (input % 64) & 1 == 0), "{variant}");
        }
    }
    for_each_variant!(check);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "two groups share an input")]
fn a_group_that_runs_into_another_fails_whichever_test_meets_it() {
    let mut inputs = Inputs::NONE;
    inputs.one(65);
    inputs.count(60, 6);
}

#[test]
fn every_set_of_instructions_lists_the_same_changes() {
    #[derive(Clone, Copy)]
    struct List(Inputs, Inputs);
    impl Work for List {
        type Output = [Vec<u16>; 2];

        fn run(self, simd: impl Simd) -> Self::Output {
            let mut lists = [InputList::EMPTY; 2];
            list_changes(&self.0, &self.1, lists.each_mut(), simd);
            lists.map(|list| list.as_slice().to_vec())
        }
    }
    let (mut old, mut new) = (Inputs::NONE, Inputs::NONE);
    old.set(250, 0b10_0000_0111);
    old.one(2047);
    new.set(250, 0b01_0100_0101);
    new.one(3);
    assert!(with_each_set(List(old, new)).iter().all(|lists| *lists == [[3, 256, 258], [251, 259, 2047]]));
    let [all, _] = &with_each_set(List(Inputs::NONE, Inputs([u64::MAX; _])))[0];
    assert!(all.iter().copied().eq(0..2048));
}

#[test]
fn a_symmetry_turns_a_game_into_another_legal_one() {
    fn check<N: Encode>(variant: Variant, _: &[u8]) {
        for (node, symmetry) in nodes::<N>(variant).into_iter().zip((0..N::SYMMETRIES).cycle()) {
            let turned = node.position().transformed(symmetry);
            node.position().each_legal(|action| {
                let same = N::Position::transformed_action(action, symmetry);
                assert!(turned.check(same).is_ok(), "{variant}: {}", action.into());
                assert_eq!(turned.after(same).into(), node.position().after(action).transformed(symmetry).into());
            });
        }
    }
    for_each_variant!(check);
}
