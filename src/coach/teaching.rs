//! Finds the idea behind a good turn, and the idea that a bad one went against.

use super::{Insight, Line, insight};
use crate::rules::{Action, Position, Rules, Seat, Turn, dispatch};

/// How a game's strategy is taught. Every insight must be checked on the line's own positions.
pub trait Teach: Rules {
    /// The ideas that the line's first turn carries out, the most telling first.
    fn merits(_line: &Line<Self>) -> Vec<Insight> {
        Vec::new()
    }

    /// What is wrong with the first turn of `played`, and not with that of `better`. It must not name the better turn.
    fn fault(_played: &Line<Self>, _better: &Line<Self>) -> Option<Insight> {
        None
    }

    /// Why a seat that looks far behind still has this chance of winning.
    fn compensation(&self, _seat: Seat, _chance: f32) -> Option<Insight> {
        None
    }
}

/// The ideas that the first of these turns carries out, the most telling first.
pub fn merits(line: &[Turn]) -> Vec<Insight> {
    let Some(first) = line.first() else { return Vec::new() };
    dispatch!(first.before, Position(_own) of P => Line::new(line).map(|line| P::merits(&line)).unwrap_or_default())
}

/// The seat that is doing better than it looks, and why. `chances` are each seat's.
pub fn compensation(position: &Position, chances: &[f32]) -> Option<(Seat, Insight)> {
    let &[first, second] = chances else { return None };
    let explain = |(seat, chance)| Some((seat, dispatch!(position, own => own.compensation(seat, chance))?));
    Seat::TWO.into_iter().zip([first, second]).find_map(explain)
}

/// The main idea of the better turn, if the played one lacks it.
pub fn missed<P: Teach>(played: &Line<P>, better: &Line<P>) -> Option<Insight> {
    let own = P::merits(played);
    let lacking = P::merits(better).into_iter().find(|merit| own.iter().all(|other| other.idea != merit.idea))?;
    Some(insight!(lacking.idea, lacking.idea.missed))
}

/// What can be said against a turn while the better one is still to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Criticism {
    pub turn: Turn,
    /// The turns that answer it, as far as they give nothing away.
    pub answer: Vec<Turn>,
    pub fault: Option<Insight>,
}

impl Criticism {
    /// `better` is the better line, and the player has yet to find their turns among the first `to_find` of it.
    pub fn new(turn: Turn, answer: &[Turn], better: &[Turn], to_find: usize) -> Self {
        let own_turns = better.iter().take(to_find).filter(|other| other.seat == turn.seat);
        let secrets: Vec<Action> =
            own_turns.flat_map(|own| own.actions.clone()).filter(|action| !turn.actions.contains(action)).collect();
        let is_harmless = |reply: &&Turn| reply.actions.iter().all(|action| !secrets.contains(action));
        let shown: Vec<Turn> = answer.iter().take_while(is_harmless).cloned().collect();

        let fault_in = |answer: &[Turn]| {
            let played = [std::slice::from_ref(&turn), answer].concat();
            dispatch!(turn.before, Position(_own) of P => P::fault(&Line::new(&played)?, &Line::new(better)?))
        };
        let keeps_secrets =
            |fault: &Insight| fault.names().all(|name| secrets.iter().all(|secret| secret.to_string() != *name));
        let fault = fault_in(answer).filter(keeps_secrets).or_else(|| fault_in(&shown).filter(keeps_secrets));
        Self { turn, answer: shown, fault }
    }
}
