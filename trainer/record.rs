//! A game of self-play, and the line of text that it is kept as: its variant, then `played/best/score` for
//! each action. With more than two seats, there are several scores with commas between them.

use std::fmt;

use turnstone::computer::Score;
use turnstone::computer::encode::{Encode, LogOdds};
use turnstone::rules::{Position, Rules, Variant};

use crate::Error;
use crate::player::Duel;

pub struct Record<N: Encode> {
    pub variant: Variant,
    pub steps: Vec<Step<N>>,
    /// The position after the last step.
    pub end: N,
}

/// A position, with what the search made of it.
pub struct Step<N: Encode> {
    pub node: N,
    pub best: N::Move,
    pub log_odds: LogOdds,
    /// It differs from `best` where another move was tried out.
    pub played: N::Move,
}

impl<N: Duel> Step<N> {
    pub fn score(&self) -> Score {
        self.log_odds[0] as Score
    }
}

impl<N: Encode> Record<N> {
    pub fn new(variant: Variant) -> Result<Self, Error> {
        let start = Position::start(variant).try_into().map_err(|_| format!("{variant} is another game"))?;
        Ok(Self { variant, steps: Vec::new(), end: N::new(start) })
    }

    pub fn push(&mut self, played: N::Move, best: N::Move, log_odds: LogOdds) -> Result<(), Error> {
        let child = self.end.child(played).ok_or_else(|| format!("{} is illegal", played.into()))?;
        self.steps.push(Step { node: std::mem::replace(&mut self.end, child), best, log_odds, played });
        Ok(())
    }

    pub fn parse(line: &str) -> Result<Self, Error> {
        let mut words = line.split(' ');
        let mut record = Self::new(words.next().and_then(Variant::named).ok_or("a game has no variant")?)?;
        for word in words {
            let [played, best, scores] = word.split('/').collect::<Vec<_>>()[..] else {
                return Err(format!("{word} is not played/best/score").into());
            };
            let position = *record.end.position();
            let read =
                |action: &str| position.read(&action.to_ascii_lowercase()).map_err(|_| format!("{action} is no move"));
            let mut log_odds = LogOdds::default();
            for (place, score) in log_odds.iter_mut().zip(scores.split(',')) {
                *place = score.parse()?;
            }
            record.push(read(played)?, read(best)?, log_odds)?;
        }
        Ok(record)
    }
}

impl<N: Encode> fmt::Display for Record<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.variant)?;
        self.steps.iter().try_for_each(|step| {
            let scores: Vec<_> = step.log_odds[..N::SEATS - 1].iter().map(|score| format!("{score:.0}")).collect();
            write!(f, " {}/{}/{}", step.played.into(), step.best.into(), scores.join(","))
        })
    }
}
