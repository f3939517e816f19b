//! How a game ended, in words.

use super::{Describe, Viewer, key, lines, mention};
use crate::domain::Player;
use crate::ladder::Outcome;
use crate::rules::record::GameResult;
use crate::rules::{Cause, Seat, dispatch};
use crate::table::{Ending, Finished, RatingChange, Table};

impl Viewer {
    /// The last board. With `mentions`, every player is mentioned.
    pub fn result(self, table: &Table, over: &Finished, mentions: bool) -> String {
        let mut text = vec![self.verdict(table, over.result)];
        // Nobody played the moves of a race that was skipped.
        if over.ending != Ending::RaceSkipped {
            text.extend(
                table.game.turns().last().map(|turn| self.played(|seat| self.distinct_name(table, seat), turn)),
            );
        }
        text.push(self.ending(table, over.ending));
        if let Some(Outcome::WonOnTime(winner)) = table.ladder_outcome() {
            text.push(tr!(self, key::LADDER_DROPPED, player = self.name_at(table, table.across_swap(winner).rival())));
        }
        text.extend(self.seats(table, None));
        if mentions {
            text.push(over.players.iter().filter_map(Player::user).map(mention).collect::<Vec<_>>().join(" "));
        }
        text.push(self.footer(table, tr!(self, key::COUNT_TURNS, count = table.game.turns().len())));
        lines(text)
    }

    pub fn verdict(self, table: &Table, result: GameResult) -> String {
        match result {
            GameResult::Win(seat) => tr!(self, key::RESULT_WIN, player = self.name_at(table, seat)),
            GameResult::Draw => tr!(self, key::RESULT_DRAW),
            GameResult::None => tr!(self, key::RESULT_NONE),
        }
    }

    pub fn ending(self, table: &Table, ending: Ending) -> String {
        let by = |key: &str, seat: Seat| tr!(self, key, player = self.name_at(table, seat));
        match ending {
            Ending::Rules(cause) => self.cause(cause, |seat| self.name_at(table, seat), table.result().winner()),
            Ending::Resigned(seat) => by(key::END_RESIGNED, seat),
            Ending::OutOfTime(seat) => by(key::END_OUT_OF_TIME, seat),
            Ending::CalledOff(seat) => by(key::END_CALLED_OFF, seat),
            Ending::NeverMoved(seat) => by(key::END_NEVER_MOVED, seat),
            Ending::LeftServer(seat) => by(key::END_LEFT_SERVER, seat),
            Ending::Forfeited(seat) => by(key::END_FORFEITED, seat),
            Ending::Withdrew(seat) => by(key::END_WITHDREW, seat),
            Ending::Annulled => tr!(self, key::END_ANNULLED),
            Ending::TournamentCancelled => tr!(self, key::TOURNAMENT_CANCELLED),
            Ending::Ruled => tr!(self, key::END_RULED),
            Ending::Unpaired => tr!(self, key::END_UNPAIRED),
            Ending::DrawAgreed => tr!(self, key::END_DRAW_AGREED),
            Ending::TurnLimit => tr!(self, key::END_TURN_LIMIT, turns = crate::rules::MAX_TURNS),
            Ending::RaceSkipped => tr!(self, key::END_RACE_SKIPPED),
            Ending::Moderator => tr!(self, key::END_MODERATOR),
            Ending::Abandoned => tr!(self, key::END_ABANDONED),
            Ending::ChannelDeleted => tr!(self, key::END_CHANNEL_DELETED),
            Ending::NoThread => tr!(self, key::END_NO_THREAD),
            Ending::FairPlay => tr!(self, key::END_FAIR_PLAY),
            Ending::OnlyComputersLeft => tr!(self, key::END_ONLY_COMPUTERS),
        }
    }

    /// The rule that ended a game.
    pub fn cause(self, cause: Cause, name: impl Fn(Seat) -> String, winner: Option<Seat>) -> String {
        let key = dispatch!(cause, Cause(own) of P => P::ending(own));
        let winner = winner.unwrap_or(Seat::First);
        tr!(self, key, winner = name(winner), loser = name(winner.rival()))
    }

    pub(super) fn rating_change(self, RatingChange { before, after, provisional, .. }: RatingChange) -> String {
        self.changed_rating(before, after, provisional)
    }

    pub fn changed_rating(self, before: i64, after: i64, provisional: bool) -> String {
        let key = if after < before { key::RATING_FELL } else { key::RATING_ROSE };
        let points = (after - before).abs();
        tr!(self, key, rating = self.rating(after, provisional), points = points)
    }

    pub fn rating(self, points: i64, provisional: bool) -> String {
        tr!(self, if provisional { key::RATING_PROVISIONAL } else { key::RATING_SETTLED }, points = points)
    }
}
