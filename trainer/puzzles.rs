//! Mines puzzles from self-play, and prints them as the lines of a file in `assets/puzzles`.

use std::collections::BTreeSet;
use std::io::{Write, stdout};

use clap::builder::RangedU64ValueParser;
use fastrand::Rng;
use turnstone::coach::{best_line, lead, merits};
use turnstone::computer::node::{Breadth, Evaluator};
use turnstone::computer::{
    Limits, PROVEN, Playable, Score, Strength, WIN, chance, chance_in, choose_turn, search_except,
};
use turnstone::games::{battle, gipf, quoridor};
use turnstone::rules::{Action, Game, Position, Turn, Variant};
use turnstone::study::puzzle::Entry;

use crate::player::{Duel, Player, children};
use crate::record::Step;
use crate::self_play::SelfPlay;
use crate::{Error, labels};

/// Weak players make more of the mistakes that puzzles come from.
const GAME_NODES: u64 = 60;
/// A side that is this far ahead has many ways to win, so its game is dropped.
const RESIGNATION: f32 = 0.97;
/// The chances at which a position of such a game is looked at. Beyond them, many turns win.
const PROMISING: std::ops::Range<f32> = 0.35..0.99;
/// A turn must pass searches of these sizes before it gets the deep one.
const SCREENING_NODES: [u64; 3] = [400, 4_000, 20_000];
/// The solution keeps at least this chance of winning.
const SOLUTION_CHANCE: f32 = 0.6;
/// Each other turn loses at least this much of the solution's chance.
const MIN_GAP: f32 = 0.28;
/// The small searches ask this much less of both, because they often see only part of a turn's worth.
const SCREENING_SLACK: f32 = 0.03;
/// How many of the rival's best replies are tried, in search of one that leaves the solver a single answer.
const REPLIES: usize = 8;
/// Such a reply may be this much worse than the best one.
const REPLY_MARGIN: f32 = 0.15;
/// If no action of a turn has this many choices, guessing would do.
const MIN_CHOICES: usize = 8;
/// A pawn move that leads away from the goal is hard to find among fewer.
const MIN_PAWN_CHOICES: usize = 3;
/// A win or a loss in this many actions is too plain to see.
const OBVIOUS_ACTIONS: Score = 2;
const MAX_DIFFICULTY: u8 = 4;
/// Earlier positions are mostly the random opening.
const MIN_TURNS: usize = 8;
/// The most turns that the solver of a puzzle has to find.
const MAX_SOLVER_TURNS: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long)]
    count: usize,
    /// The positions searched to confirm a solution, and as many again for the best of the other turns
    #[arg(long, default_value_t = 150_000, value_parser = crate::positive::<u64>)]
    nodes: u64,
    /// The fewest turns that the solver has to find, up to 3
    #[arg(long, default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_SOLVER_TURNS as u64))]
    turns: usize,
    /// Keep only puzzles that begin with a move of a pawn
    #[arg(long)]
    pawn: bool,
}

/// The one move that keeps a win, if there is only one. A move that is forced counts too.
fn only_move<N: Duel<Position: Playable>>(player: Player, node: &N, nodes: u64) -> Option<N::Move> {
    if let [(forced, _)] = children(node)[..] {
        return Some(forced);
    }
    let limits = Limits::of_nodes(nodes);
    let slack = if SCREENING_NODES[..2].contains(&nodes) { SCREENING_SLACK } else { 0.0 };
    let chance = |score: Score| chance(score, N::Position::CHANCE_SCALE);
    let is_obvious = |score: Score| WIN - score.abs() <= OBVIOUS_ACTIONS;
    let (best, own) = player
        .search(node, &limits, |_| Some(0))
        .filter(|&(_, score)| chance(score) >= SOLUTION_CHANCE - slack && !is_obvious(score))?;
    let key = node.child(best)?.key();
    let second = player.search(node, &limits, |child| (child.key() != key).then_some(0));
    second.is_none_or(|(_, score)| chance(score) <= chance(own) - MIN_GAP + slack && !is_obvious(score)).then_some(best)
}

/// The one turn that keeps a win, with the position after it. Each of its actions must be the only one.
pub fn only_turn<N: Duel<Position: Playable>>(player: Player, start: &N, nodes: u64) -> Option<(Vec<Action>, N)> {
    let mut node = *start;
    let mut actions = Vec::new();
    while node.side() == start.side() && node.result().is_none() {
        let best = only_move(player, &node, nodes)?;
        actions.push(best.into());
        node = node.child(best)?;
    }
    Some((actions, node))
}

/// Whether the solution could be guessed, or is what anyone would try first: a step towards the goal, or the
/// one action that gains the most steps or pieces at once.
fn is_trivial<N: Duel>(solution: &Turn) -> bool {
    let gain = |position: &Position| lead(position, solution.seat);
    let choices =
        |(position, _): (Position, Action)| position.try_into().map(|own| children(&N::new(own))).unwrap_or_default();
    let widest = solution.steps().map(choices).max_by_key(Vec::len).unwrap_or_default();
    let as_greedy = widest.iter().filter(|(_, child)| gain(&(*child.position()).into()) >= gain(&solution.after()));
    let fewest = if moves_pawn(solution) { MIN_PAWN_CHOICES } else { MIN_CHOICES };
    widest.len() < fewest || quoridor::reasons::advances(solution) || as_greedy.count() <= 1
}

/// One, and one more for each way in which the solution is easy to overlook.
fn difficulty<N: Duel>(player: Player, solution: &Turn) -> u8 {
    let is_missed_by = |choose: &dyn Fn(&N) -> Option<N::Move>| {
        solution.steps().any(|(position, action)| {
            let Ok(node) = position.try_into().map(N::new) else { return false };
            let key = |mv: Option<N::Move>| node.child(mv?).map(|child| child.key());
            key(choose(&node)) != key(action.try_into().ok())
        })
    };
    let first_guess = |node: &N| {
        let mut moves = Vec::new();
        player.network.evaluator().list_moves(node, Breadth::All, &mut moves);
        moves.into_iter().max_by_key(|candidate| candidate.prior).map(|candidate| candidate.mv)
    };
    let to_depth = |depth: u32| {
        move |node: &N| {
            player.search(node, &Limits { depth: Some(depth), ..Limits::default() }, |_| Some(0)).map(|(mv, _)| mv)
        }
    };
    let gains = lead(&solution.after(), solution.seat) > lead(&solution.before, solution.seat);
    let threatens = !(gipf::reasons::threatened_by(solution) | battle::reasons::threatened_by(solution)).is_empty();
    let obstacles =
        [!gains && !threatens, is_missed_by(&first_guess), is_missed_by(&to_depth(1)), is_missed_by(&to_depth(3))];
    MAX_DIFFICULTY.min(1 + obstacles.into_iter().map(u8::from).sum::<u8>())
}

/// The turns after the solver's last, up to the one that shows the most for the puzzle.
fn continuation(before: &Game, solved: &Game, nodes: u64) -> Vec<Turn> {
    let mut line = best_line(solved, nodes);
    let is_over = line.last().is_some_and(|last| last.after().outcome().is_some());
    let shown = line.iter().rposition(|turn| is_over || Some(turn.seat) == before.position().to_move());
    line.truncate(shown.map_or(0, |last| last + 1));
    line
}

fn moves_pawn(turn: &Turn) -> bool {
    matches!(turn.actions[..], [Action::Quoridor(quoridor::rules::Action::Pawn(_))])
}

fn node_at<N: Duel>(game: &Game) -> Option<N> {
    (*game.position()).try_into().ok().map(N::new)
}

/// The game after its player's only good turn, if they have just one.
fn after_only_turn<N: Duel<Position: Playable>>(player: Player, game: &Game, nodes: u64) -> Option<Game> {
    let node = node_at::<N>(game).filter(|node| node.result().is_none() && children(node).len() > 1)?;
    game.clone().with(&only_turn(player, &node, nodes)?.0)
}

/// The game after each of the best replies, the best first. No two begin with the same action.
fn good_replies(game: &Game, nodes: u64) -> impl Iterator<Item = Game> {
    let position = *game.position();
    let mut tried = Vec::new();
    let mut best_chance = None;
    let next = move || {
        let found = search_except(&position, &tried, nodes)?;
        let chance = chance_in(&position, found.score);
        // A reply that loses at once is no test, however lost the rival is.
        if *best_chance.get_or_insert(chance) - chance > REPLY_MARGIN || !tried.is_empty() && found.score < -PROVEN {
            return None;
        }
        tried.push(found.action);
        let begun = game.clone().with(&[found.action])?;
        let is_whole = begun.position().to_move() != position.to_move();
        let rest =
            if is_whole { Vec::new() } else { choose_turn(&begun, &Strength::exact(nodes), &mut Rng::with_seed(0)) };
        begun.with(&rest)
    };
    std::iter::from_fn(next).take(REPLIES)
}

/// The game after a good reply and the solver's only good answer to it, and so on for as long as there is just one.
fn extended<N: Duel<Position: Playable>>(player: Player, solved: Game, nodes: u64) -> Game {
    let next = |game: &Game| {
        good_replies(game, nodes).filter_map(|replied| after_only_turn::<N>(player, &replied, nodes)).find(has_point)
    };
    let games = std::iter::successors(Some(solved.clone()), next).take(MAX_SOLVER_TURNS);
    games.last().unwrap_or(solved)
}

/// No turn of a puzzle is a plain step towards the goal.
fn has_point(solved: &Game) -> bool {
    !solved.turns().last().is_some_and(quoridor::reasons::advances)
}

/// As much of a puzzle as a search of so many positions agrees with. The puzzle begins after `start` turns.
fn confirmed<N: Duel<Position: Playable>>(player: Player, solved: &Game, start: usize, nodes: u64) -> Option<Game> {
    let confirm = |turns: usize| {
        after_only_turn::<N>(player, &solved.until(turns), nodes)
            .filter(|again| again.position() == solved.position_after(turns + 1))
            .map(|_| solved.until(turns + 1))
    };
    (start..solved.turns().len()).step_by(2).map_while(confirm).last()
}

fn words(turns: &[Turn]) -> Vec<String> {
    turns.iter().flat_map(|turn| &turn.actions).map(Action::to_string).collect()
}

/// Whether the game's own small search saw a chance of a puzzle. Most positions stop here, at no cost.
fn is_promising<N: Duel<Position: Playable>>(step: &Step<N>, options: &Options) -> bool {
    let before: Position = (*step.node.position()).into();
    let best = before.to_move().map(|seat| Turn { seat, before, actions: vec![step.best.into()] });
    let is_wanted = |best: Turn| !quoridor::reasons::advances(&best) && (moves_pawn(&best) || !options.pawn);
    PROMISING.contains(&chance(step.score(), N::Position::CHANCE_SCALE)) && best.is_some_and(is_wanted)
}

/// The puzzle at the end of a game, if there is one. The cheapest tests come first.
fn puzzle_at<N: Duel<Position: Playable>>(player: Player, game: &Game, options: &Options) -> Option<Entry> {
    let [shallow, medium, deep] = SCREENING_NODES;
    let first = after_only_turn::<N>(player, game, shallow)?;
    let solution = first.turns().last()?;
    let is_obvious = merits(std::slice::from_ref(solution)).iter().any(|merit| merit.idea.is_obvious);
    if is_obvious || is_trivial::<N>(solution) || options.pawn && !moves_pawn(solution) {
        return None;
    }
    let start = game.turns().len();
    let is_long_enough = |solved: &Game| (solved.turns().len() - start).div_ceil(2) >= options.turns;
    let first = confirmed::<N>(player, &first, start, medium)?;
    let solved = Some(extended::<N>(player, first, medium)).filter(is_long_enough)?;
    let solved = confirmed::<N>(player, &solved, start, deep).filter(is_long_enough)?;
    let solved = confirmed::<N>(player, &solved, start, options.nodes)?;
    let line = &solved.turns()[start..];
    Some(Entry {
        difficulty: difficulty::<N>(player, &line[0]),
        moves: words(game.turns()),
        solution: words(&line[..1]),
        continuation: words(&[&line[1..], &continuation(game, &solved, options.nodes / 25)].concat()),
        line: line.iter().map(Turn::to_string).collect(),
        themes: Vec::new(),
        rating: 0,
        retired: false,
    })
}

pub fn run<N: Duel<Position: Playable>>(
    player: Player,
    options: &Options,
    variant: Variant,
    rng: &mut Rng,
) -> Result<(), Error> {
    if options.pawn && variant != Variant::Quoridor {
        return Err("--pawn is only for Quoridor".into());
    }
    let self_play = SelfPlay {
        network: player.network,
        nodes: GAME_NODES,
        resignation: Some(RESIGNATION),
        is_evened: false,
        opening: "",
    };
    let mut positions = BTreeSet::new();
    while positions.len() < options.count {
        let record = self_play.play::<N>(variant, rng)?;
        let mut game = Game::new(variant);

        // A game gives one puzzle at most, as its next positions would be much the same.
        let puzzle = record.steps.iter().find_map(|step| {
            let starts_turn = game.turns().last().map(|turn| turn.seat) != game.position().to_move();
            let is_candidate = starts_turn && game.turns().len() >= MIN_TURNS && is_promising(step, options);
            let puzzle = is_candidate.then(|| puzzle_at::<N>(player, &game, options)).flatten();
            let puzzle = puzzle.filter(|_| positions.insert(game.position().fingerprint()));
            game.play(step.played.into()).ok();
            puzzle
        });
        if let Some(mut entry) = puzzle {
            labels::label(&mut entry, variant)?;
            writeln!(stdout(), "{}", serde_json::to_string(&entry)?)?;
        }
    }
    Ok(())
}
