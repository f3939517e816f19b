//! What the computer has made of a whole game. Reading it needs no search.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Criticism, Idea, Insight, merits};
use crate::rules::{Game, Seat, Turn};

/// The smallest loss of winning chance that is pointed out.
pub const INACCURACY: f32 = 0.08;
const MISTAKE: f32 = 0.15;
const BLUNDER: f32 = 0.3;
/// A player with a smaller chance than this has nothing to lose, so the turn says nothing of their accuracy.
const HOPELESS: f32 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The game that was judged. An import may be read in another way later, and a referee may reopen a game.
    pub(super) game: Game,
    /// One for each turn.
    pub(super) judgements: Vec<Judgement>,
}

/// What the computer makes of one turn. Its lines are in canonical form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Judgement {
    /// Each seat's chance of winning after the turn.
    pub chances: Vec<f32>,
    /// Good play after the turn.
    pub answer: String,
    pub better: Option<Alternative>,
}

/// A better turn than the one that was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Alternative {
    /// The turn, and for a mistake also good play after it.
    pub line: String,
    /// The player's chance of winning after it.
    pub chance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// One turn of a review, ready to be shown.
#[derive(Clone, Debug)]
pub struct ReviewedTurn {
    /// Its place in the game, from 0.
    pub index: usize,
    pub verdict: Verdict,
    /// The turn that was played, and then good play after it.
    pub line: Vec<Turn>,
    /// A better turn, and then good play after it. It is empty if there was none.
    pub better: Vec<Turn>,
    /// Each seat's chance of winning after the played turn.
    pub chances: Vec<f32>,
    /// The player's chance of winning after the best turn.
    pub best_chance: f32,
    /// What can be said against the turn, if it is an error.
    pub criticism: Option<Criticism>,
}

impl Verdict {
    /// Whether the review points the turn out.
    pub fn is_error(self) -> bool {
        self >= Self::Inaccuracy
    }
}

impl ReviewedTurn {
    pub fn played(&self) -> &Turn {
        &self.line[0]
    }

    /// The player's chance of winning after the played turn.
    pub fn chance(&self) -> f32 {
        self.chances[self.played().seat.index()]
    }

    /// The idea that the turn went against if it is an error, or else the one that it carries out.
    pub fn insight(&self) -> Option<Insight> {
        self.criticism.as_ref().map_or_else(|| merits(&self.line).into_iter().next(), |against| against.fault.clone())
    }

    pub fn idea(&self) -> Option<Idea> {
        self.insight().map(|insight| insight.idea)
    }

    /// The better turn's merit. Where it has several, it is the one that the played turn was faulted for.
    pub fn better_insight(&self) -> Option<Insight> {
        let (idea, merits) = (self.idea(), merits(&self.better));
        merits.iter().find(|merit| Some(merit.idea) == idea).or(merits.first()).cloned()
    }
}

impl Review {
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether there is a judgement for each turn, and a chance for each seat.
    pub fn is_consistent(&self) -> bool {
        let seats = self.game.variant().seats().len();
        self.judgements.len() == self.game.turns().len() && self.judgements.iter().all(|own| own.chances.len() == seats)
    }

    pub fn turn(&self, index: usize) -> Option<ReviewedTurn> {
        let Judgement { chances, answer, better } = self.judgements.get(index)?;
        let from_here = |turns: usize, line: &str| {
            Some(self.game.until(turns).continued(line).ok()?.turns().get(index..)?.to_vec())
        };
        let verdict = self.verdict(index);
        let line = from_here(index + 1, answer)?;
        let better = from_here(index, better.as_ref().map_or("", |better| &better.line))?;
        let (played, answer) = line.split_first()?;
        Some(ReviewedTurn {
            index,
            verdict,
            criticism: verdict.is_error().then(|| Criticism::new(played.clone(), answer, &better, 1)),
            line,
            better,
            chances: chances.clone(),
            best_chance: self.best_chance(index),
        })
    }

    /// Each seat's chance of winning at the start, and then after each turn.
    pub fn chances(&self) -> Vec<Vec<f32>> {
        let start = self.judgements.first().map(|first| match (self.seat(0), &first.chances[..]) {
            (Seat::First, [_, _]) => vec![self.best_chance(0), 1.0 - self.best_chance(0)],
            (_, chances) => chances.to_vec(),
        });
        start.into_iter().chain(self.judgements.iter().map(|judgement| judgement.chances.clone())).collect()
    }

    fn seat(&self, index: usize) -> Seat {
        self.game.turns()[index].seat
    }

    fn chance(&self, index: usize) -> f32 {
        self.judgements[index].chances[self.seat(index).index()]
    }

    fn best_chance(&self, index: usize) -> f32 {
        self.judgements[index].better.as_ref().map_or(self.chance(index), |better| better.chance)
    }

    fn loss(&self, index: usize) -> f32 {
        self.best_chance(index) - self.chance(index)
    }

    pub fn verdict(&self, index: usize) -> Verdict {
        match self.loss(index) {
            _ if self.judgements[index].better.is_none() => Verdict::Best,
            BLUNDER.. => Verdict::Blunder,
            MISTAKE.. => Verdict::Mistake,
            INACCURACY.. => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
    }

    /// The turns of one seat, or of all.
    fn turns_of(&self, seat: Option<Seat>) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.judgements.len()).filter(move |&index| seat.is_none_or(|seat| seat == self.seat(index)))
    }

    /// The turns that the review points out, of one seat or of all, in the order of play.
    pub fn errors(&self, seat: Option<Seat>) -> Vec<usize> {
        self.turns_of(seat).filter(|&index| self.verdict(index).is_error()).collect()
    }

    /// All errors, in the order in which a reader is led through them. Their own come first. Those begin with the
    /// worst, at which a review opens, and go on in the order of play.
    pub fn round_of_errors(&self, reader: Option<Seat>) -> Vec<usize> {
        let (mut own, others): (Vec<_>, Vec<_>) =
            self.errors(None).into_iter().partition(|&error| Some(self.seat(error)) == reader);
        let worst = self.worst_first(reader).first().and_then(|worst| own.iter().position(|error| error == worst));
        own.rotate_left(worst.unwrap_or(0));
        [own, others].concat()
    }

    /// The turns of one seat or of all, the costliest first.
    pub fn worst_first(&self, seat: Option<Seat>) -> Vec<usize> {
        let mut turns: Vec<_> = self.turns_of(seat).collect();
        turns.sort_by(|&one, &other| self.loss(other).total_cmp(&self.loss(one)));
        turns
    }

    /// The seat's average mark, from 0 to 1. A turn that loses nothing gets 1, and a blunder gets 0.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let counted = self.turns_of(Some(seat)).filter(|&index| self.best_chance(index) >= HOPELESS);
        let marks: Vec<_> = counted.map(|index| (1.0 - self.loss(index) / BLUNDER).max(0.0)).collect();
        (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
    }
}
