//! Matches between computer players, and the plain searchers that they are measured against.

use fastrand::Rng;

use super::novice::Novice;
use super::{Playable, Score, Strength, WIN, choose_turn};
use crate::rules::{Action, Game, Position, Seat, Status, Variant, dispatch};

/// A longer game counts as a draw.
const MAX_TURNS: usize = 600;

#[derive(Clone, Debug)]
pub enum Contender {
    Computer(Strength),
    /// Alpha-beta to a fixed number of turns, with no other pruning, on shortest paths or material.
    Plain(u32),
    Novice(Novice),
}

/// A match, as its first contender sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// Plays each of `openings` random openings once from every seat. The rival fills all other seats.
pub fn play_match(variant: Variant, contender: &Contender, rival: &Contender, openings: u64) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..openings {
        for &own in variant.seats() {
            let game = play_game(variant, seed, |seat| if seat == own { contender } else { rival });
            let winner = game.position().outcome().and_then(|outcome| outcome.winner);
            *match winner {
                Some(seat) if seat == own => &mut tally.wins,
                Some(_) => &mut tally.losses,
                None => &mut tally.draws,
            } += 1;
        }
    }
    tally
}

/// One game. Variety comes from the players' own noise, or from two random actions if one is plain.
pub fn play_game<'a>(variant: Variant, seed: u64, seated: impl Fn(Seat) -> &'a Contender) -> Game {
    play_on(Game::new(variant), seed, seated)
}

/// Plays a game that has begun to its end.
pub fn play_on<'a>(mut game: Game, seed: u64, seated: impl Fn(Seat) -> &'a Contender) -> Game {
    let variant = game.variant();
    let mut rng = Rng::with_seed(seed);
    let is_plain = variant.seats().iter().any(|&seat| matches!(seated(seat), Contender::Plain(_)));
    while let Some(seat) = game.position().to_move().filter(|_| game.turns().len() < MAX_TURNS) {
        let actions = match seated(seat) {
            _ if is_plain && game.turns().len() < 2 => Vec::from_iter(rng.choice(game.position().legal())),
            Contender::Computer(strength) => choose_turn(&game, strength, &mut rng),
            Contender::Novice(novice) => novice.choose_turn(game.position(), &mut rng),
            Contender::Plain(depth) => Vec::from_iter(plain_choice(game.position(), *depth)),
        };
        if actions.is_empty() || actions.into_iter().any(|action| game.play(action).is_err()) {
            break;
        }
    }
    game
}

fn plain_choice(position: &Position, depth: u32) -> Option<Action> {
    dispatch!(position, position => plain_root(position, depth).map(Action::from))
}

fn plain_root<P: Playable>(position: &P, depth: u32) -> Option<P::Action> {
    let Status::ToMove(seat) = position.status() else { return None };
    let mut actions = Vec::new();
    let mut best = (None, -2 * WIN);
    position.each_legal(|action| actions.push(action));
    // Ties go to the first action: a pawn move, say, rather than a wall that changes nothing.
    for action in actions {
        let score = plain_score(&position.after(action), seat, depth, (best.1, 2 * WIN));
        if score > best.1 {
            best = (Some(action), score);
        }
    }
    best.0
}

/// The score for `mover`, who has just acted with `depth` turns left, its own included.
fn plain_score<P: Playable>(position: &P, mover: Seat, depth: u32, (alpha, beta): (Score, Score)) -> Score {
    let seat = match position.status() {
        Status::Over(outcome) => {
            return (WIN + depth as Score) * outcome.sign_for(mover);
        }
        Status::ToMove(seat) if seat != mover && depth <= 1 => {
            return position.plain_worth(mover) - position.plain_worth(seat);
        }
        Status::ToMove(seat) => seat,
    };
    let (sign, depth, mut alpha, beta) =
        if seat == mover { (1, depth, alpha, beta) } else { (-1, depth - 1, -beta, -alpha) };
    position.each_legal(|action| {
        if alpha < beta {
            alpha = alpha.max(plain_score(&position.after(action), seat, depth, (alpha, beta)));
        }
    });
    sign * alpha
}
