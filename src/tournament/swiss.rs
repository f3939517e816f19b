//! Pairs players of equal score, as a maximum weight matching.
//!
//! Two players who have met have no edge between them, and a bye is one more vertex. An edge's weight is
//! lowered by each way in which the pair falls short, the gravest by the most. Where nearly everyone must meet
//! everyone, the best matching can leave none for a later round, so the next best ones are tried.

use std::cmp::Reverse;
use std::collections::VecDeque;

use mwmatching::{Matching, SENTINEL};

use super::Pair;
use super::seats::Clash;
use super::{HalfPoints, Pairing, Tournament};

const BEST_WEIGHT: i32 = 300_000_000;
/// For a bye to someone who has already scored in a round without play.
const SECOND_FREE_POINT: i32 = 120_000_000;
const GRAVE_SEAT_CLASH: i32 = 50_000_000;
/// What a pairing costs for the square of the difference in its players' scores, in half points.
const SCORE_GAP: i32 = 20_000;
const MILD_SEAT_CLASH: i32 = 200;

/// How many matchings are tried for one that lets all later rounds be paired.
const MAX_CANDIDATES: usize = 40;
/// How often the later rounds are paired at random, in search of one way to do it.
const MAX_REHEARSALS: usize = 30;

/// Two places in the field, the higher first, and the weight of pairing them. The place after the last is the bye.
type Edge = (usize, usize, i32);

/// Pairs these entrants. Returns `None` if they cannot all be paired anew.
pub fn pairs(tournament: &Tournament, mut field: Vec<usize>) -> Option<Vec<Pair>> {
    let scores = tournament.scores();
    field.sort_by_key(|&entrant| Reverse(scores[entrant]));
    let later_rounds = tournament.planned_rounds().saturating_sub(tournament.rounds.len() + 1);
    let places = field.len().next_multiple_of(2);
    let edges = edges(tournament, &field, &scores);
    let matching = sustainable_matching(places, &edges, later_rounds).or_else(|| best_matching(places, &edges));
    let pair = |(board, (one, other, _)): (usize, Edge)| match field.get(other) {
        Some(&other) => tournament.seated_fairly(field[one], other, board % 2 == 0),
        None => (field[one], None),
    };
    Some(matching.filter(|_| field.len() > 1)?.into_iter().enumerate().map(pair).collect())
}

/// Every pair that may still meet. `field` has the highest score first.
fn edges(tournament: &Tournament, field: &[usize], scores: &[HalfPoints]) -> Vec<Edge> {
    let count = field.len();
    let seats: Vec<_> = field.iter().map(|&entrant| tournament.seat_history(entrant)).collect();
    let gap = |one: usize, other: usize| scores[field[one]].0.abs_diff(scores[field[other]].0) as i32;
    let mut edges = Vec::new();
    for (one, &entrant) in field.iter().enumerate() {
        let met: Vec<_> = tournament.pairings_of(entrant).map(|pairing| pairing.opponent_of(entrant)).collect();
        // Within a score group, the top half meets the bottom half.
        let half_group = (0..count).filter(|&other| gap(one, other) == 0).count() / 2;
        for other in (one + 1..count).filter(|&other| !met.contains(&Some(field[other]))) {
            let clash = match seats[one].clash_with(&seats[other]) {
                Clash::Grave => GRAVE_SEAT_CLASH,
                Clash::Mild => MILD_SEAT_CLASH,
                Clash::None => 0,
            };
            let distance = (other - one).abs_diff(half_group) as i32;
            edges.push((one, other, BEST_WEIGHT - SCORE_GAP * gap(one, other).pow(2) - clash - distance));
        }
        if count % 2 == 1 && !met.contains(&None) {
            let was_free = |pairing: &Pairing| !pairing.has_play() && pairing.score(entrant) > HalfPoints(0);
            let unearned = if tournament.pairings_of(entrant).any(was_free) { SECOND_FREE_POINT } else { 0 };
            let height = 2 * SCORE_GAP * gap(one, count - 1).pow(2) + (count - one) as i32;
            edges.push((one, count, BEST_WEIGHT - unearned - height));
        }
    }
    edges
}

/// The heaviest set of edges that pairs every place, if any does.
fn best_matching(places: usize, edges: &[Edge]) -> Option<Vec<Edge>> {
    let mates = if edges.is_empty() { Vec::new() } else { Matching::new(edges.to_vec()).max_cardinality().solve() };
    let is_perfect = mates.len() == places && !mates.contains(&SENTINEL);
    is_perfect.then(|| edges.iter().copied().filter(|&(one, other, _)| mates[one] == other).collect())
}

fn without(edges: &[Edge], removed: &[Edge]) -> Vec<Edge> {
    let is_removed = |edge: &Edge| removed.iter().any(|other| (other.0, other.1) == (edge.0, edge.1));
    edges.iter().copied().filter(|edge| !is_removed(edge)).collect()
}

/// A good matching after which so many more can be found. Each candidate that fails gives way to those that lack one
/// of its pairs, from the lowest board up.
fn sustainable_matching(places: usize, edges: &[Edge], later_rounds: usize) -> Option<Vec<Edge>> {
    let mut barred_sets = VecDeque::from([Vec::new()]);
    for _ in 0..MAX_CANDIDATES {
        let barred = barred_sets.pop_front()?;
        let Some(matching) = best_matching(places, &without(edges, &barred)) else { continue };
        if can_pair(places, &without(edges, &matching), later_rounds) {
            return Some(matching);
        }
        barred_sets.extend(matching.iter().rev().map(|&edge| [&barred[..], &[edge]].concat()));
    }
    None
}

/// Whether so many rounds can be paired from these edges. It may miss a way that exists, but never claims one.
fn can_pair(places: usize, edges: &[Edge], rounds: usize) -> bool {
    let mut degrees = vec![0; places];
    edges.iter().flat_map(|&(one, other, _)| [one, other]).for_each(|place| degrees[place] += 1);
    let fewest = degrees.into_iter().min().unwrap_or(0);
    // While everyone may still meet half of the field, there is always a matching (Dirac's theorem).
    if rounds == 0 || fewest + 1 >= rounds + places / 2 {
        return true;
    }
    let mut chance = fastrand::Rng::with_seed(0);
    let mut rehearse = || {
        let shuffled: Vec<_> = edges.iter().map(|&(one, other, _)| (one, other, chance.i32(1..1000))).collect();
        (0..rounds).try_fold(shuffled, |left, _| Some(without(&left, &best_matching(places, &left)?))).is_some()
    };
    fewest >= rounds && (0..MAX_REHEARSALS).any(|_| rehearse())
}
