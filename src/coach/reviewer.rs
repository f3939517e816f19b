//! Judges a game from its last turn back to its first.
//!
//! A position is worth the better of two things: what the played turn led to, which is known by then, and the best
//! other turn. So whatever a later search discovers is carried back, and in a game for two a player's chance falls
//! only by a turn of their own, and by exactly what that turn is said to have cost.

use super::judgement::{Alternative, INACCURACY, Judgement, Review};
use super::{LINE_TURNS, completed, extended};
use crate::computer::{Score, chance_in, chances, score, search_except};
use crate::rules::{Action, Game, Position, Seat, Turn};

/// The positions that are shared out among a game's actions, to look for better ones. Checking the better ones, and
/// finding the lines after them, takes up to as much again.
const BUDGET: u64 = 2_400_000;
const NODES_AN_ACTION: std::ops::RangeInclusive<u64> = 500..=80_000;
/// A turn of a line gets this many times fewer positions than an action of the game.
const LINE_DIVISOR: u64 = 6;
/// How many other turns are checked, when one after another proves worse than it looked.
const CANDIDATES: usize = 3;
/// Two turns whose scores are no further apart than this are equally good.
const SAME_SCORE: Score = 10;

/// A review in the making. It takes one turn at a time, so that other work can come between.
pub struct Reviewer {
    game: Game,
    nodes: u64,
    /// The judgements so far, the last turn's first.
    judged: Vec<Judgement>,
    /// The first seat's score in the earliest position that has been judged.
    score: Option<Score>,
    /// Good play from that position.
    line: Vec<Turn>,
}

impl Reviewer {
    pub fn new(game: Game) -> Self {
        let actions: usize = game.turns().iter().map(|turn| turn.actions.len()).sum();
        let nodes = (BUDGET / actions.max(1) as u64).clamp(*NODES_AN_ACTION.start(), *NODES_AN_ACTION.end());
        Self::with_nodes(game, nodes)
    }

    /// A reviewer that searches so many positions for each action.
    pub fn with_nodes(game: Game, nodes: u64) -> Self {
        Self { game, nodes, judged: Vec::new(), score: None, line: Vec::new() }
    }

    /// How many turns are still to be judged.
    pub fn turns_left(&self) -> usize {
        self.game.turns().len() - self.judged.len()
    }

    /// Judges the latest turn that has not been judged yet.
    pub fn step(mut self) -> Self {
        if let Some(index) = self.turns_left().checked_sub(1) {
            let is_for_two = self.game.variant().seats().len() == 2;
            let judgement = if is_for_two { self.judge_between_two(index) } else { self.judge_among_four(index) };
            self.judged.push(judgement);
        }
        self
    }

    /// Judges whatever turns are left.
    pub fn finish(mut self) -> Review {
        while self.turns_left() > 0 {
            self = self.step();
        }
        self.judged.reverse();
        Review { game: self.game, judgements: self.judged }
    }

    fn judge_between_two(&mut self, index: usize) -> Judgement {
        let (before, played) = (self.game.until(index), self.game.turns()[index].clone());
        let chance = |score: Score| chance_in(before.position(), score);
        let sign = if played.seat == Seat::First { 1 } else { -1 };
        let after = self.score.unwrap_or_else(|| score(&played.after(), Seat::First, 2 * self.nodes));
        let better = self.better_turn(&before, &played, sign * after);
        self.score = Some(better.as_ref().map_or(after, |(_, best)| sign * best));

        let mut line = [vec![played], std::mem::take(&mut self.line)].concat();
        line.truncate(LINE_TURNS);
        self.line.clone_from(&line);
        let better = better.map(|(turn, best)| {
            let mut better_line = vec![turn];
            if chance(best) - chance(sign * after) >= INACCURACY {
                line = extended(&before, &line, self.nodes / LINE_DIVISOR);
                better_line = extended(&before, &better_line, self.nodes / LINE_DIVISOR);
                self.line.clone_from(&better_line);
            }
            Alternative { line: Turn::join(&better_line), chance: chance(best) }
        });
        Judgement { chances: vec![chance(after), 1.0 - chance(after)], answer: Turn::join(&line[1..]), better }
    }

    /// A turn that scores more for its player than the played one, with that score.
    fn better_turn(&self, before: &Game, played: &Turn, played_score: Score) -> Option<(Turn, Score)> {
        let chance = |score: Score| chance_in(before.position(), score);
        let mut seen = vec![played.clone()];
        let mut best: Option<(Turn, Score)> = None;
        for _ in 0..CANDIDATES {
            let to_beat = best.as_ref().map_or(played_score + SAME_SCORE, |&(_, score)| score);
            let excluded: Vec<_> = seen.iter().map(|turn| &turn.actions[..]).collect();
            let found = best_start(before.position(), &excluded, self.nodes).filter(|&(_, score)| score > to_beat);
            let Some((start, estimate)) = found else { break };
            let turn = completed(before, &start, self.nodes / 3)?;
            // Another order of the same actions is no other turn.
            let is_new = seen.iter().all(|other| other.after() != turn.after());
            // A turn that would make the played one an error must stand up to a search of its own.
            let accuses = is_new && chance(estimate) - chance(played_score) >= INACCURACY;
            let checked = if accuses { score(&turn.after(), played.seat, self.nodes) } else { estimate };
            seen.push(turn.clone());
            if is_new && checked > to_beat {
                best = Some((turn, checked));
            }
            if is_new && chance(checked) > chance(estimate) - INACCURACY {
                break;
            }
        }
        best
    }

    /// With four players, one's chance also falls by what the others do, so each turn is judged by itself.
    fn judge_among_four(&self, index: usize) -> Judgement {
        let (before, played) = (self.game.until(index), &self.game.turns()[index]);
        let nodes = 2 * self.nodes;
        let after = chances(&played.after(), nodes);
        let best = if played.is_leaving() { None } else { completed(&before, &[], nodes) };
        let better = best.filter(|best| best.after() != played.after()).and_then(|best| {
            let chance = chances(&best.after(), nodes)[played.seat.index()];
            (chance > after[played.seat.index()]).then(|| Alternative { line: best.to_string(), chance })
        });
        Judgement { chances: after, answer: String::new(), better }
    }
}

/// The first actions of the best turn that is none of the excluded ones, as far as it takes to differ from them all.
fn best_start(position: &Position, excluded: &[&[Action]], nodes: u64) -> Option<(Vec<Action>, Score)> {
    let mut firsts: Vec<Action> = excluded.iter().filter_map(|turn| turn.first().copied()).collect();
    firsts.dedup();
    let has_choice = position.forced_action().is_none();
    let other = has_choice.then(|| search_except(position, &firsts, nodes)).flatten();
    let differing_later = firsts.iter().filter_map(|&first| {
        let next = position.play(first).ok().filter(|next| next.to_move() == position.to_move())?;
        let rests: Vec<_> = excluded.iter().filter_map(|turn| turn.strip_prefix(&[first])).collect();
        let (rest, score) = best_start(&next, &rests, nodes)?;
        Some(([vec![first], rest].concat(), score))
    });
    differing_later.chain(other.map(|found| (vec![found.action], found.score))).max_by_key(|&(_, score)| score)
}
