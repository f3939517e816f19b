//! Turns a tournament into the rows of a cross-table, or the columns of a bracket.

use crate::render::standings::{self, Cell, Row, Slot};
use crate::render::{Canvas, Name};
use crate::text::Locale;
use crate::tournament::{Format, Pairing, Score, Standing, Tournament};

/// It is also the most players in one picture of a bracket.
pub const ROWS_PER_PAGE: usize = 16;
const ROUNDS_PER_PICTURE: usize = ROWS_PER_PAGE.ilog2() as usize;

/// A large bracket has a picture for each part of its first rounds. Once those are over, its last rounds come first.
pub fn pages(tournament: &Tournament) -> usize {
    match tournament.conditions.format {
        Format::Knockout => {
            tournament.entrants.len().next_power_of_two().div_ceil(ROWS_PER_PAGE)
                + usize::from(tournament.rounds.len() > ROUNDS_PER_PICTURE)
        }
        Format::RoundRobin | Format::Swiss => tournament.entrants.len().div_ceil(ROWS_PER_PAGE).max(1),
    }
}

pub fn draw(locale: Locale, tournament: &Tournament, page: usize) -> Canvas {
    let name =
        |entrant: usize| Name { text: locale.plain_name(&tournament.entrants[entrant].player), number: entrant + 1 };
    if tournament.conditions.format == Format::Knockout {
        bracket(tournament, page, name)
    } else {
        cross_table(tournament, page, name)
    }
}

fn cross_table(tournament: &Tournament, page: usize, name: impl Fn(usize) -> Name) -> Canvas {
    let ranked = tournament.standings();
    let row = |(index, standing): (usize, &Standing)| {
        let entrant = standing.entrant;
        let cell = |pairing: Option<&Pairing>| match pairing {
            None => Cell::Empty,
            Some(pairing) if !pairing.is_played() => Cell::Pending,
            Some(pairing) => {
                let earned = tournament.earned(pairing, entrant);
                Cell::Played(
                    earned.0,
                    earned.cmp(&pairing.opponent_of(entrant).map_or(Score(0), |opponent| pairing.score(opponent))),
                )
            }
        };
        let is_round_robin = tournament.conditions.format == Format::RoundRobin;
        let against = |other: &Standing| {
            cell(tournament.pairings_of(entrant).find(|pairing| pairing.opponent_of(entrant) == Some(other.entrant)))
        };
        let in_round = |round: usize| cell(tournament.pairings_of(entrant).nth(round));
        Row {
            // A round robin's columns refer to its rows, so those must each have their own number.
            rank: if is_round_robin { index + 1 } else { standing.rank },
            name: name(entrant),
            cells: if is_round_robin {
                ranked.iter().map(against).collect()
            } else {
                (0..tournament.planned_rounds()).map(in_round).collect()
            },
            half_points: standing.score.0,
            is_leading: standing.rank == 1 && standing.score > Score(0),
            is_out: tournament.entrants[entrant].withdrawn,
        }
    };
    standings::cross_table(
        &ranked.iter().enumerate().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE).map(row).collect::<Vec<_>>(),
    )
}

fn bracket(tournament: &Tournament, page: usize, name: impl Fn(usize) -> Name) -> Canvas {
    let planned = tournament.planned_rounds();
    let (rounds, part) = match page.checked_sub(usize::from(tournament.rounds.len() > ROUNDS_PER_PICTURE)) {
        Some(part) => (0..planned.min(ROUNDS_PER_PICTURE), part),
        None => (planned.saturating_sub(ROUNDS_PER_PICTURE)..planned, 0),
    };
    let column = |round: usize| {
        let pairings = 1 << (rounds.end - round - 1);
        let slots = |index: usize| {
            let pairing = tournament.rounds.get(round).and_then(|round| round.get(index));
            let mut sides = pairing.map_or([None; 2], |pairing| [Some(pairing.first), pairing.second]);
            // Each stands on the side from which they came.
            let upper = round.checked_sub(1).and_then(|earlier| tournament.rounds.get(earlier)?.get(2 * index));
            if upper.map_or(sides[1].is_some() && sides[1] < sides[0], |upper| {
                upper.entrants().any(|entrant| Some(entrant) == sides[1])
            }) {
                sides.reverse();
            }
            sides.map(|entrant| {
                let (pairing, entrant) = pairing.zip(entrant)?;
                let has_score = pairing.games.iter().any(|leg| leg.result.is_some());
                Some(Slot {
                    name: name(entrant),
                    half_points: has_score.then(|| pairing.score(entrant).0),
                    goes_on: tournament.went_on(round, pairing, entrant),
                })
            })
        };
        (part * pairings..(part + 1) * pairings).flat_map(slots).collect()
    };
    standings::bracket(&rounds.clone().map(column).collect::<Vec<_>>())
}
