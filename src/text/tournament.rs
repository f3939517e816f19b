//! Tournaments in words.

use super::markup::{escape_long, escape_short};
use super::{Viewer, key, lines, venue_link};
use crate::domain::{Player, UserId};
use crate::render::standings::points;
use crate::tournament::{Format, Repeat, Standing, Status, Tournament};

/// A card names this many players, and counts the rest.
const NAMED_ON_CARD: usize = 16;
/// More names than this would not leave room for the standings below them.
const NAMED_WINNERS: usize = 3;
const LEADERS_ON_CARD: usize = 8;

impl Viewer {
    pub fn tournament_title(self, tournament: &Tournament) -> String {
        tr!(
            self,
            key::TOURNAMENT_TITLE,
            name = escape_long(&tournament.conditions.name),
            variant = self.variant(tournament.conditions.variant)
        )
    }

    /// A message whose one argument is the tournament's name.
    pub fn about_tournament(self, key: &str, tournament: &Tournament) -> String {
        tr!(self, key, name = escape_long(&tournament.conditions.name))
    }

    /// Emoji and escapes count double against Discord's limit, so a name that is full of them is cut sooner.
    pub fn short_name(self, player: &Player) -> String {
        let name = self.plain_name(player);
        let mut shortened = (2..=20).rev().map(|length| escape_short(&name, length));
        shortened.find(|short| short.encode_utf16().count() <= 26).unwrap_or_default()
    }

    /// How far it has come, and who won.
    pub fn tournament_status(self, tournament: &Tournament) -> String {
        let left = tournament.legs().filter(|leg| leg.result.is_none()).count();
        let (round, rounds) = (tournament.rounds.len(), tournament.planned_rounds());
        let status = match tournament.status {
            Status::Open => match tournament.conditions.starts {
                Some(starts) => {
                    tr!(self, key::TOURNAMENT_STARTS, time = self.full_time(starts), when = self.relative_time(starts))
                }
                None => tr!(self, key::TOURNAMENT_WAITS),
            },
            Status::Running(_) if round == 0 => tr!(self, key::TOURNAMENT_STARTING),
            Status::Running(_) if left == 0 => tr!(self, key::TOURNAMENT_ROUND_OVER, round = round, rounds = rounds),
            Status::Running(_) => tr!(self, key::TOURNAMENT_RUNNING, round = round, rounds = rounds, left = left),
            Status::Finished => match tournament.winners()[..] {
                [] => tr!(self, key::TOURNAMENT_NO_WINNER),
                [winner] => tr!(self, key::TOURNAMENT_WINNER, player = self.name(&tournament.entrants[winner].player)),
                ref winners => {
                    let players = self.some_entrants(tournament, winners.iter().copied(), NAMED_WINNERS);
                    tr!(self, key::TOURNAMENT_WINNERS, players = players)
                }
            },
            Status::Cancelled => tr!(self, key::TOURNAMENT_CANCELLED),
            Status::Deserted if tournament.ends_its_series() => tr!(self, key::TOURNAMENT_SERIES_OVER),
            Status::Deserted => tr!(self, key::TOURNAMENT_DESERTED),
        };
        lines(tournament.pause.map(|_| tr!(self, key::TOURNAMENT_PAUSED)).into_iter().chain([status]))
    }

    fn some_entrants(
        self,
        tournament: &Tournament,
        entrants: impl ExactSizeIterator<Item = usize>,
        most: usize,
    ) -> String {
        let others = entrants
            .len()
            .checked_sub(most)
            .filter(|&count| count > 0)
            .map(|count| tr!(self, key::TOURNAMENT_OTHERS, count = count));
        self.list(
            entrants.take(most).map(|entrant| self.short_name(&tournament.entrants[entrant].player)).chain(others),
        )
    }

    pub fn card(self, tournament: &Tournament) -> String {
        let conditions = &tournament.conditions;
        let count = tournament.entrants.len();
        // Once it has started, its status gives the number of rounds that the field allows.
        let rounds = conditions.rounds.filter(|_| tournament.status == Status::Open);
        let terms = self.facts([
            tr!(self, &format!("choice-format-{}", conditions.format)),
            rounds.map(|count| tr!(self, key::TOURNAMENT_ROUNDS, count = count)).unwrap_or_default(),
            if conditions.double { tr!(self, key::TOURNAMENT_DOUBLE) } else { String::new() },
            self.clock(Some(conditions.clock)),
            tr!(self, if conditions.rated { key::RATED } else { key::UNRATED }),
            if conditions.repeat == Repeat::Never {
                String::new()
            } else {
                tr!(self, &format!("choice-repeat-{}", conditions.repeat))
            },
        ]);
        let mut text = vec![self.tournament_title(tournament), terms, self.tournament_status(tournament)];
        if tournament.rounds.is_empty() {
            text.push(tr!(
                self,
                key::TOURNAMENT_ENTRANTS,
                count = count,
                capacity = conditions.capacity(),
                players = self.some_entrants(tournament, 0..count, NAMED_ON_CARD)
            ));
        } else {
            text.extend(
                tournament.standings().iter().take(LEADERS_ON_CARD).map(|standing| self.standing(tournament, standing)),
            );
        }
        text.push(format!("-# {}", tr!(self, key::TOURNAMENT_ID, id = tournament.id.to_string())));
        lines(text)
    }

    pub fn standing(self, tournament: &Tournament, standing: &Standing) -> String {
        let entrant = &tournament.entrants[standing.entrant];
        let row = tr!(
            self,
            key::TOURNAMENT_ROW,
            rank = standing.rank,
            player = self.short_name(&entrant.player),
            seed = standing.entrant + 1
        );
        let score = match self.language {
            crate::domain::Language::English => points(standing.score.0),
            crate::domain::Language::Persian => super::markup::persian_digits(&standing.score.points().to_string()),
        };
        let score = match tournament.conditions.format {
            Format::Knockout => tr!(self, key::TOURNAMENT_ROUNDS_WON, count = standing.tie_break),
            Format::RoundRobin | Format::Swiss => {
                tr!(self, key::TOURNAMENT_SCORE, points = score, tie = standing.tie_break)
            }
        };
        self.facts([row, score, if entrant.withdrawn { tr!(self, key::TOURNAMENT_WITHDRAWN) } else { String::new() }])
    }

    /// What a member loses if they leave a tournament now.
    pub fn cost_of_leaving(self, tournament: &Tournament, user: UserId) -> String {
        match (tournament.rounds.is_empty(), tournament.open_games_of(user)) {
            (true, _) => tr!(self, key::CONFIRM_ENTRY_LOST),
            (false, count) if count > 0 && tournament.conditions.rated => {
                tr!(self, key::CONFIRM_RATED_GAMES_LOST, count = count)
            }
            (false, count) => tr!(self, key::CONFIRM_GAMES_LOST, count = count),
        }
    }

    pub fn tournament_link(self, tournament: &Tournament) -> String {
        self.facts([self.tournament_title(tournament), venue_link(tournament.venue)])
    }
}
