//! What the coach says of a turn, and of a line of play.

use super::{Describe, Viewer, code, key, lines};
use crate::coach::ReviewedTurn;
use crate::coach::Trial;
use crate::coach::{Criticism, Fact, Idea, Insight, compensation, merits, reasons};
use crate::rules::{Family, Position, Seat, Turn, dispatch};

impl Viewer {
    /// A seat's mark and colour.
    pub fn side(self, family: Family, seat: Seat) -> String {
        format!("{} {}", family.side(seat).emoji, self.colour(family, seat))
    }

    /// What a turn changes, in sentences. It is empty if that is nothing to speak of.
    pub fn reasons(self, turn: &Turn) -> String {
        if turn.wins() {
            return tr!(self, key::REASON_WINS);
        }
        let sentences: Vec<_> = dispatch!(turn.before, Position(_own) of P => {
            reasons::<P>(turn).into_iter().map(|reason| P::reason(self, reason, turn.seat)).collect()
        });
        sentences.join(" ")
    }

    pub fn idea(self, idea: Idea) -> String {
        tr!(self, &format!("choice-idea-{}", idea.name))
    }

    /// An idea's name, and the evidence for it in a turn of the seat.
    pub fn insight(self, insight: &Insight, family: Family, seat: Seat) -> String {
        tr!(self, key::IDEA_LINE, title = self.idea(insight.idea), sentence = self.evidence(insight, family, seat))
    }

    pub fn evidence(self, insight: &Insight, family: Family, seat: Seat) -> String {
        let fact = |(name, fact): &(&'static str, Fact)| match fact {
            Fact::Number(number) => (*name, (*number).into()),
            Fact::Notation(things) => (*name, self.list(things.iter().map(code)).into()),
        };
        let sides =
            [("own", seat), ("rival", seat.rival())].map(|(name, seat)| (name, self.colour(family, seat).into()));
        self.format(insight.message, insight.facts.iter().map(fact).chain(sides).collect())
    }

    /// The idea behind the first of these turns. Where none fits, it says only what the turn changes, and
    /// what follows.
    pub fn point_of(self, line: &[Turn]) -> String {
        let Some(turn) = line.first() else { return String::new() };
        let merit = merits(line).into_iter().next();
        merit.map_or_else(
            || lines([self.reasons(turn), self.outlook(&line[1..])]),
            |merit| self.insight(&merit, turn.before.family(), turn.seat),
        )
    }

    /// The idea that a turn went against. Where none fits, it shows the line that answers the turn, and where that would
    /// give the better turn away, only what the turn changes.
    pub fn criticism(self, Criticism { turn, answer, fault }: &Criticism) -> String {
        match fault {
            Some(fault) => self.insight(fault, turn.before.family(), turn.seat),
            None if !answer.is_empty() => self.outlook(answer),
            None if turn.after().outcome().is_some() => tr!(self, key::BUILDER_LOSES),
            None => lines([self.reasons(turn), tr!(self, key::FAULT_UNNAMED)]),
        }
    }

    /// Why a turn that a member has tried is not good enough.
    pub fn refutation(self, trial: &Trial) -> String {
        let turn = &trial.criticism.turn;
        lines([
            tr!(self, key::PUZZLE_WRONG, turn = code(turn), chance = self.chance(trial.chance())),
            self.criticism(&trial.criticism),
            self.compensation(&turn.after(), &trial.chances),
        ])
    }

    /// What a review says of the turn that was played. It never gives a better turn away.
    pub fn comment_on(self, turn: &ReviewedTurn) -> String {
        turn.criticism.as_ref().map_or_else(|| self.point_of(&turn.line), |criticism| self.criticism(criticism))
    }

    /// The better turn, and its idea. It is empty if there was none.
    pub fn better_than(self, turn: &ReviewedTurn) -> String {
        let Some(better) = turn.better.first() else { return String::new() };
        let named = tr!(self, key::REVIEW_BETTER_TURN, turn = code(better), chance = self.chance(turn.best_chance));
        let point = turn.better_insight().map(|merit| self.insight(&merit, better.before.family(), better.seat));
        lines([named, point.unwrap_or_else(|| self.point_of(&turn.better))])
    }

    /// Why each seat's chance is not what the board suggests. It is empty if there is no such surprise.
    pub fn compensation(self, position: &Position, chances: &[f32]) -> String {
        let explain = |(seat, insight)| self.insight(&insight, position.family(), seat);
        compensation(position, chances).map(explain).unwrap_or_default()
    }

    /// The turns that are expected next, and how things stand after them. It is empty if there are none.
    pub fn outlook(self, line: &[Turn]) -> String {
        let Some(end) = line.last().map(Turn::after) else { return String::new() };
        let colour = |seat: Seat| self.colour(end.family(), seat);
        let prospects = |position: Position| {
            let seats = end.seats().iter().copied().filter(|&seat| !end.has_left(seat));
            self.list(seats.map(|seat| dispatch!(position, position => position.prospects(self, seat))))
        };
        let ending = match end.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => tr!(self, key::OUTLOOK_WINS, colour = colour(winner)),
            Some(None) => tr!(self, key::OUTLOOK_DRAW),
            None if prospects(end) == prospects(line[0].before) => {
                return tr!(self, key::OUTLOOK_QUIET, line = self.line_of_play(line));
            }
            None => prospects(end),
        };
        tr!(self, key::OUTLOOK_LINE, line = self.line_of_play(line), ending = ending)
    }

    /// An estimate is never shown as certain.
    pub fn chance(self, chance: f32) -> String {
        match (chance * 100.0).round() as u8 {
            0 => tr!(self, key::CHANCE_UNDER, percent = 1),
            100 => tr!(self, key::CHANCE_OVER, percent = 99),
            percent => tr!(self, key::CHANCE_ABOUT, percent = percent),
        }
    }
}
