//! What a channel is told about a table: its challenge, its boards, its notices and its end.

use super::{Locale, escape, lines, mention, seat_mark};
use crate::domain::{Occupancy, Player};
use crate::rules::record::GameResult;
use crate::rules::{Cause, Seat, Variant};
use crate::table::{
    Challenge, ChallengeSeat, Deadline, Ending, Finished, First, Origin, Proposal, RATED_PER_DAY, Rated, RatingChange,
    Running, Table, Withdrawal,
};

/// The most turns that a board spells out.
const RECOUNTED: usize = 4;

impl Locale {
    pub fn occupancy(self, Occupancy { variant, players, started }: &Occupancy) -> String {
        let players = self.list(players.iter().map(|player| self.name(player)));
        let variant = self.variant(*variant);
        tr!(self, if *started { "busy-playing" } else { "busy-waiting" }, players = players, variant = variant)
    }

    /// With `mentions`, those who are invited are mentioned.
    pub fn challenge(self, table: &Table, challenge: &Challenge, mentions: bool) -> String {
        let host = escape(&challenge.host.name);
        let variant = self.variant(table.game.variant());
        let guests = challenge.seats.iter().filter_map(ChallengeSeat::guest);
        let guests: Vec<_> =
            guests.map(|guest| if mentions { mention(guest.id) } else { escape(&guest.name) }).collect();
        let key = match table.origin {
            Origin::Rematch(_) => "challenge-rematch",
            Origin::Member if guests.is_empty() => "challenge-open",
            Origin::Member => "challenge-named",
        };
        let mut text = vec![tr!(self, key, host = host, guests = self.list(guests), variant = variant)];
        if table.game.variant() == Variant::GipfBattle {
            text.push(tr!(self, "challenge-battle-note"));
        }
        text.extend(table.terms.swap.then(|| tr!(self, "challenge-swap-note")));
        if !table.game.turns().is_empty() {
            text.push(tr!(self, "challenge-imported", turns = table.game.turns().len()));
        }
        if challenge.seats.len() > 2 {
            text.extend(challenge.seats.iter().map(|seat| match seat {
                ChallengeSeat::Open => tr!(self, "chair-open"),
                ChallengeSeat::Invited(guest) => tr!(self, "chair-invited", player = escape(&guest.name)),
                ChallengeSeat::Taken(player) => tr!(self, "chair-taken", player = self.name(player)),
            }));
        }
        text.push(self.facts([self.clock(table.terms.clock), self.rated(table), self.starter(table, challenge)]));
        text.push(format!("-# {}", tr!(self, "challenge-lapses", when = self.relative_time(challenge.lapses))));
        lines(text)
    }

    fn starter(self, table: &Table, challenge: &Challenge) -> String {
        let seat = match challenge.first {
            First::Me => table.game.position().to_move().map_or(0, Seat::index),
            First::Opponent => 1,
            First::Random => return tr!(self, "starts-by-lot"),
        };
        match challenge.seats.get(seat).and_then(ChallengeSeat::player) {
            Some(player) => tr!(self, "starts-player", player = self.name(&player)),
            None => tr!(self, "starts-taker"),
        }
    }

    fn rated(self, table: &Table) -> String {
        match table.finished().map(|over| &over.rated) {
            Some(Rated::TooShort) => tr!(self, "unrated-too-short"),
            Some(Rated::TooMany) => tr!(self, "unrated-too-many", limit = RATED_PER_DAY),
            Some(Rated::No) => tr!(self, "unrated"),
            _ => tr!(self, if table.terms.rated { "rated" } else { "unrated" }),
        }
    }

    pub fn withdrawal(self, table: &Table, why: Withdrawal) -> String {
        let key = match why {
            Withdrawal::Cancelled => "challenge-cancelled",
            Withdrawal::Declined => "challenge-declined",
            Withdrawal::Lapsed => "challenge-lapsed",
        };
        tr!(self, key, variant = self.variant(table.game.variant()))
    }

    /// With `mentions`, the player to move is mentioned.
    pub fn board(self, table: &Table, play: &Running, deadline: Option<Deadline>, mentions: bool) -> String {
        let game = &table.game;
        let mut text = Vec::new();
        text.extend(table.mover().map(|seat| match table.player(seat) {
            Player::Person(person) if mentions => tr!(self, "board-your-turn", player = mention(person.id)),
            player => tr!(self, "board-to-move", player = self.name(player)),
        }));
        if play.undone {
            text.push(tr!(self, "board-undone"));
        }
        text.extend(self.recount(table, game.turns().len().saturating_sub(play.shown_turns)));
        text.extend(self.seats(table));
        text.push(self.warnings(game.position()));
        if table.has_swap_ahead() {
            let (key, other) =
                if table.may_swap() { ("board-swap-now", Seat::First) } else { ("board-swap-ahead", Seat::Second) };
            text.push(tr!(self, key, player = self.name_at(table, other)));
        }
        text.extend(deadline.map(|deadline| self.deadline(deadline)));
        text.push(self.footer(table, tr!(self, "board-turn-number", number = game.turns().len() + 1)));
        lines(text)
    }

    pub fn deadline(self, Deadline { at, overdue, paused_until }: Deadline) -> String {
        let key = if overdue { "deadline-overdue" } else { "deadline" };
        let deadline = tr!(self, key, time = self.full_time(at), when = self.relative_time(at));
        let pause = paused_until.map(|until| tr!(self, "deadline-paused", time = self.full_time(until)));
        lines(pause.into_iter().chain([deadline]))
    }

    /// The last board. With `mentions`, every player is mentioned.
    pub fn result(self, table: &Table, over: &Finished, mentions: bool) -> String {
        let mut text = vec![self.verdict(table, over.result)];
        text.extend(self.recount(table, 1));
        text.push(self.ending(table, over.ending));
        text.extend(self.seats(table));
        if mentions {
            text.push(over.players.iter().filter_map(Player::user).map(mention).collect::<Vec<_>>().join(" "));
        }
        text.push(self.footer(table, tr!(self, "count-turns", count = table.game.turns().len())));
        lines(text)
    }

    fn verdict(self, table: &Table, result: GameResult) -> String {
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
            Ending::DrawAgreed => tr!(self, "end-draw-agreed"),
            Ending::TurnLimit => tr!(self, "end-turn-limit", turns = crate::rules::MAX_TURNS),
            Ending::RaceSkipped => tr!(self, "end-race-skipped"),
            Ending::Moderator => tr!(self, "end-moderator"),
            Ending::Abandoned => tr!(self, "end-abandoned"),
            Ending::ChannelDeleted => tr!(self, "end-channel-deleted"),
            Ending::NoThread => tr!(self, "end-no-thread"),
            Ending::OnlyComputersLeft => tr!(self, "end-only-computers"),
        }
    }

    /// The rule that ended a game.
    pub fn cause(self, cause: Cause, name: impl Fn(Seat) -> String, winner: Option<Seat>) -> String {
        let key = match cause {
            Cause::ReachedGoal => "end-reached-goal",
            Cause::OthersLeft => "end-others-left",
            Cause::EmptyReserve => "end-empty-reserve",
            Cause::LastGipfPiece => "end-last-gipf-piece",
            Cause::WipedOut => "end-wiped-out",
            Cause::Starved => "end-starved",
            Cause::Stuck => "end-stuck",
            Cause::NoEjections => "end-no-ejections",
            Cause::BattleLimit => "end-battle-limit",
        };
        let winner = winner.unwrap_or(Seat::First);
        tr!(self, key, winner = name(winner), loser = name(winner.rival()))
    }

    /// The last turns: at least one, and at most a round.
    fn recount(self, table: &Table, count: usize) -> impl Iterator<Item = String> {
        let turns = table.game.turns();
        let recent = &turns[turns.len().saturating_sub(count.clamp(1, RECOUNTED))..];
        recent.iter().map(move |turn| {
            if table.has_just_swapped() {
                let [white, black] = Seat::TWO.map(|seat| self.name_at(table, seat));
                return tr!(self, "board-swapped", white = white, black = black, turn = super::code(turn));
            }
            let name = self.name_at(table, turn.seat);
            let variant = table.game.variant();
            // Several computers share a name.
            let needs_mark = variant.seats().len() > 2 && table.player(turn.seat).is_computer();
            self.played(
                if needs_mark { format!("{} {name}", seat_mark(variant.family(), turn.seat)) } else { name },
                turn,
            )
        })
    }

    fn seats(self, table: &Table) -> impl Iterator<Item = String> {
        let variant = table.game.variant();
        variant.seats().iter().map(move |&seat| {
            let change = match table.finished().map(|over| &over.rated) {
                Some(Rated::Changes(changes)) => changes.get(seat.index()).map(|&change| self.rating_change(change)),
                _ => None,
            };
            let about = change.unwrap_or_else(|| self.holdings(table.game.position(), seat));
            tr!(
                self,
                "board-seat",
                mark = seat_mark(variant.family(), seat),
                player = self.name_at(table, seat),
                about = about
            )
        })
    }

    fn rating_change(self, RatingChange { before, after, provisional }: RatingChange) -> String {
        let key = if after < before { "rating-fell" } else { "rating-rose" };
        let points = (after - before).abs();
        tr!(self, key, rating = self.rating(after, provisional), points = points)
    }

    pub fn rating(self, points: i64, provisional: bool) -> String {
        tr!(self, if provisional { "rating-provisional" } else { "rating-settled" }, points = points)
    }

    fn footer(self, table: &Table, progress: String) -> String {
        let id = tr!(self, "game-id", id = table.id.to_string());
        format!("-# {}", self.facts([self.variant(table.game.variant()), progress, self.rated(table), id]))
    }

    /// A message about the player to move, with their mention as `$player`.
    pub fn about_mover(self, key: &str, table: &Table, when: String) -> String {
        let late = table.mover().unwrap_or(Seat::First);
        let waiting = self.list(table.must_agree(late).into_iter().map(|seat| self.mention_at(table, seat)));
        tr!(self, key, player = self.mention_at(table, late), waiting = waiting, when = when)
    }

    pub fn offer(self, table: &Table, proposal: Proposal, asker: Seat) -> String {
        let player = self.name_at(table, asker);
        match proposal {
            Proposal::Draw => tr!(self, "offer-draw", player = player),
            Proposal::Undo => tr!(self, "offer-undo", player = player),
            Proposal::Pause(span) => tr!(self, "offer-pause", player = player, span = self.span(span)),
            Proposal::SkipRace(winner) => {
                tr!(self, "offer-race", player = player, winner = self.name_at(table, winner))
            }
        }
    }

    pub fn awaiting(self, table: &Table, seats: &[Seat]) -> String {
        tr!(self, "offer-awaits", players = self.list(seats.iter().map(|&seat| self.mention_at(table, seat))))
    }

    pub fn declined(self, table: &Table, proposal: Proposal, asker: Seat, by: Seat) -> String {
        let key = match proposal {
            Proposal::Draw => "declined-draw",
            Proposal::Undo => "declined-undo",
            Proposal::Pause(_) => "declined-pause",
            Proposal::SkipRace(_) => "declined-race",
        };
        tr!(self, key, asker = self.mention_at(table, asker), player = self.name_at(table, by))
    }
}
