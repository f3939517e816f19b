//! How a game ended, in words.

use super::{Describe, Locale, lines, mention};
use crate::domain::Player;
use crate::ladder::Outcome;
use crate::rules::record::GameResult;
use crate::rules::{Cause, Seat, dispatch};
use crate::table::{Ending, Finished, RatingChange, Table};

impl Locale {
    /// The last board. With `mentions`, every player is mentioned.
    pub fn result(self, table: &Table, over: &Finished, mentions: bool) -> String {
        let mut text = vec![self.verdict(table, over.result)];
        // Nobody played the moves of a race that was skipped.
        if over.ending != Ending::RaceSkipped {
            text.extend(self.recount(table, 1));
        }
        text.push(self.ending(table, over.ending));
        if let Some(Outcome::WonOnTime(winner)) = table.ladder_outcome() {
            text.push(tr!(self, "ladder-dropped", player = self.name_at(table, table.across_swap(winner).rival())));
        }
        text.extend(self.seats(table, None));
        if mentions {
            text.push(over.players.iter().filter_map(Player::user).map(mention).collect::<Vec<_>>().join(" "));
        }
        text.push(self.footer(table, tr!(self, "count-turns", count = table.game.turns().len())));
        lines(text)
    }

    pub(super) fn verdict(self, table: &Table, result: GameResult) -> String {
        match result {
            GameResult::Win(seat) => tr!(self, "result-win", player = self.name_at(table, seat)),
            GameResult::Draw => tr!(self, "result-draw"),
            GameResult::None => tr!(self, "result-none"),
        }
    }

    pub fn ending(self, table: &Table, ending: Ending) -> String {
        let by = |key: &str, seat: Seat| tr!(self, key, player = self.name_at(table, seat));
        match ending {
            Ending::Rules(cause) => self.cause(cause, |seat| self.name_at(table, seat), table.result().winner()),
            Ending::Resigned(seat) => by("end-resigned", seat),
            Ending::OutOfTime(seat) => by("end-out-of-time", seat),
            Ending::CalledOff(seat) => by("end-called-off", seat),
            Ending::NeverMoved(seat) => by("end-never-moved", seat),
            Ending::LeftServer(seat) => by("end-left-server", seat),
            Ending::Forfeited(seat) => by("end-forfeited", seat),
            Ending::Withdrew(seat) => by("end-withdrew", seat),
            Ending::Annulled => tr!(self, "end-annulled"),
            Ending::TournamentCancelled => tr!(self, "tournament-cancelled"),
            Ending::Ruled => tr!(self, "end-ruled"),
            Ending::Unpaired => tr!(self, "end-unpaired"),
            Ending::DrawAgreed => tr!(self, "end-draw-agreed"),
            Ending::TurnLimit => tr!(self, "end-turn-limit", turns = crate::rules::MAX_TURNS),
            Ending::RaceSkipped => tr!(self, "end-race-skipped"),
            Ending::Moderator => tr!(self, "end-moderator"),
            Ending::Abandoned => tr!(self, "end-abandoned"),
            Ending::ChannelDeleted => tr!(self, "end-channel-deleted"),
            Ending::NoThread => tr!(self, "end-no-thread"),
            Ending::FairPlay => tr!(self, "end-fair-play"),
            Ending::OnlyComputersLeft => tr!(self, "end-only-computers"),
        }
    }

    /// The rule that ended a game.
    pub fn cause(self, cause: Cause, name: impl Fn(Seat) -> String, winner: Option<Seat>) -> String {
        let key = dispatch!(cause, Cause(own) of P => P::ending(own));
        let winner = winner.unwrap_or(Seat::First);
        tr!(self, key, winner = name(winner), loser = name(winner.rival()))
    }

    pub(super) fn rating_change(self, RatingChange { before, after, provisional, .. }: RatingChange) -> String {
        let key = if after < before { "rating-fell" } else { "rating-rose" };
        let points = (after - before).abs();
        tr!(self, key, rating = self.rating(after, provisional), points = points)
    }

    pub fn rating(self, points: i64, provisional: bool) -> String {
        tr!(self, if provisional { "rating-provisional" } else { "rating-settled" }, points = points)
    }
}
