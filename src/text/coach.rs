//! What the coach says of a turn, and of a line of play.

use super::{Locale, code, seat_mark};
use crate::coach::exercise::Goal;
use crate::coach::{Reason, Standing, reasons, standing};
use crate::rules::{Family, Position, Seat, Turn};

impl Locale {
    /// A seat's mark and colour.
    pub fn side(self, family: Family, seat: Seat) -> String {
        format!("{} {}", seat_mark(family, seat), self.colour(family, seat))
    }

    /// What a turn achieves, in sentences.
    pub fn reasons(self, turn: &Turn) -> String {
        reasons(turn).into_iter().map(|reason| self.reason(reason, turn)).collect::<Vec<_>>().join(" ")
    }

    fn reason(self, reason: Reason, turn: &Turn) -> String {
        let colour = |seat: Seat| self.colour(turn.before.family(), seat);
        let own = colour(turn.seat);
        let rival = colour(turn.seat.rival());
        match reason {
            Reason::Wins => tr!(self, "reason-wins"),
            Reason::Path { seat, before, after } if before == after => {
                tr!(self, "reason-path-stays", colour = colour(seat), steps = after)
            }
            Reason::Path { seat, before, after } => {
                let key = if after < before { "reason-path-shortens" } else { "reason-path-grows" };
                tr!(self, key, colour = colour(seat), before = before, after = after)
            }
            Reason::Guards { wall, before, after } => {
                tr!(self, "reason-guards", own = own, wall = code(wall), before = before, after = after)
            }
            Reason::AvoidsWall { wall, steps } => tr!(self, "reason-avoids-wall", wall = code(wall), steps = steps),
            Reason::AvoidsJump => tr!(self, "reason-avoids-jump", rival = rival),
            Reason::Prepares { wall, steps } => {
                tr!(self, "reason-prepares", rival = rival, wall = code(wall), steps = steps)
            }
            Reason::Reroutes { from, to } => tr!(self, "reason-reroutes", own = own, from = code(from), to = code(to)),
            Reason::Narrows => tr!(self, "reason-narrows", rival = rival),
            Reason::Shields => tr!(self, "reason-shields", own = own, rival = rival),
            Reason::Obstructs(seat) => tr!(self, "reason-obstructs", rival = colour(seat)),
            Reason::Waits => tr!(self, "reason-waits", own = own),
            Reason::Captures { pieces, gipf } if gipf > 0 && matches!(turn.before, Position::Gipf(_)) => {
                tr!(self, "reason-captures-double", rival = rival, pieces = pieces, gipf = gipf)
            }
            Reason::Captures { pieces, gipf } => {
                tr!(self, "reason-captures", rival = rival, pieces = pieces, gipf = gipf)
            }
            Reason::Recovers { reserve } => tr!(self, "reason-recovers", own = own, reserve = reserve),
            Reason::GivesRow => tr!(self, "reason-gives-row", rival = rival),
            Reason::Threatens(points) => {
                tr!(
                    self,
                    "reason-threatens",
                    rival = rival,
                    count = points.len(),
                    points = self.list(points.iter().map(code))
                )
            }
            Reason::Parries { before, after } => {
                tr!(self, "reason-parries", rival = rival, before = before, after = after)
            }
            Reason::LinesUp => tr!(self, "reason-lines-up", own = own),
            Reason::BreaksUp => tr!(self, "reason-breaks-up", rival = rival),
            Reason::Centralises => tr!(self, "reason-centralises", own = own),
            Reason::Displaces => tr!(self, "reason-displaces", rival = rival),
            Reason::Safe => tr!(self, "reason-safe", rival = rival),
            Reason::Allows(pieces) => tr!(self, "reason-allows", rival = rival, pieces = pieces),
        }
    }

    /// The turns that are expected next, and how things stand after them. It is empty if there are none.
    pub fn outlook(self, line: &[Turn]) -> String {
        let Some(end) = line.last().map(Turn::after) else { return String::new() };
        let colour = |seat: Seat| self.colour(end.family(), seat);
        let describe = |seat: Seat| match standing(&end, seat) {
            Standing::Race { steps, walls } => {
                tr!(
                    self,
                    "outlook-steps",
                    colour = colour(seat),
                    count = steps,
                    walls = tr!(self, "holds-walls", count = walls)
                )
            }
            Standing::Pieces(pieces) => tr!(self, "outlook-pieces", colour = colour(seat), count = pieces),
        };
        let ending = match end.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => tr!(self, "outlook-wins", colour = colour(winner)),
            Some(None) => tr!(self, "outlook-draw"),
            None => self.list(end.seats().iter().copied().filter(|&seat| !end.has_left(seat)).map(describe)),
        };
        tr!(self, "outlook-line", line = self.line_of_play(line), ending = ending)
    }

    /// An estimate is never shown as certain.
    pub fn chance(self, chance: f32) -> String {
        match (chance * 100.0).round() as u8 {
            0 => tr!(self, "chance-under", percent = 1),
            100 => tr!(self, "chance-over", percent = 99),
            percent => tr!(self, "chance-about", percent = percent),
        }
    }

    /// What an exercise asks for.
    pub fn task(self, goal: Goal) -> String {
        match goal {
            Goal::Jump => tr!(self, "exercise-jump"),
            Goal::Lengthen(1) => tr!(self, "exercise-block"),
            Goal::Lengthen(steps) => tr!(self, "exercise-lengthen", steps = steps),
            Goal::Row => tr!(self, "exercise-row"),
            Goal::Capture(pieces) => tr!(self, "exercise-capture", pieces = pieces),
            Goal::CaptureGipf => tr!(self, "exercise-capture-gipf"),
            Goal::Parry => tr!(self, "exercise-parry"),
        }
    }
}
