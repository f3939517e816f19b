//! A game of self-play, and the line of text that it is kept as: its variant, then `played/best/score` for
//! each action.

use std::fmt;

use crate::player::Duel;
use turnstone::computer::Score;
use turnstone::computer::encode::Encode;
use turnstone::rules::{Position, Rules, Variant};

use crate::Error;

pub struct Record<N: Duel> {
    pub variant: Variant,
    pub steps: Vec<Step<N>>,
    /// The position after the last step.
    pub end: N,
}

/// A position, with what the search made of it.
pub struct Step<N: Duel> {
    pub node: N,
    pub best: N::Move,
    pub score: Score,
    /// It differs from `best` where another move was tried out.
    pub played: N::Move,
}

impl<N: Duel> Record<N> {
    pub fn new(variant: Variant) -> Result<Self, Error> {
        let start = Position::start(variant).try_into().map_err(|_| format!("{variant} is another game"))?;
        Ok(Self { variant, steps: Vec::new(), end: N::new(start) })
    }

    pub fn push(&mut self, played: N::Move, best: N::Move, score: Score) -> Result<(), Error> {
        let child = self.end.child(played).ok_or_else(|| format!("{} is illegal", played.into()))?;
        self.steps.push(Step { node: std::mem::replace(&mut self.end, child), best, score, played });
        Ok(())
    }

    pub fn parse(line: &str) -> Result<Self, Error> {
        let mut words = line.split(' ');
        let mut record = Self::new(words.next().and_then(Variant::named).ok_or("a game has no variant")?)?;
        for word in words {
            let [played, best, score] = word.split('/').collect::<Vec<_>>()[..] else {
                return Err(format!("{word} is not played/best/score").into());
            };
            let position = *record.end.position();
            let read =
                |action: &str| position.read(&action.to_ascii_lowercase()).map_err(|_| format!("{action} is no move"));
            record.push(read(played)?, read(best)?, score.parse()?)?;
        }
        Ok(record)
    }

    /// 1, -1 or 0 for a side, if the game was played until that was clear.
    pub fn result_for(&self, side: bool) -> Option<Score> {
        result_for(&self.end, side)
    }
}

/// 1, -1 or 0 for a side, if the game is over or as good as over.
pub fn result_for<N: Duel>(node: &N, side: bool) -> Option<Score> {
    let result = node.result().or(node.decided().map(Score::signum))?;
    Some(if node.side() == side { result } else { -result })
}

impl<N: Duel> fmt::Display for Record<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.variant)?;
        self.steps.iter().try_for_each(|step| write!(f, " {}/{}/{}", step.played.into(), step.best.into(), step.score))
    }
}
