//! Turns a tournament into the rows of a cross-table, or the columns of a bracket.

use std::cmp::Ordering;

use crate::render::standings::{self, Cell, Row, Slot};
use crate::render::{Canvas, Name};
use crate::text::Viewer;
use crate::tournament::{Format, HalfPoints, Pairing, Standing, Tournament};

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

pub fn draw(viewer: Viewer, tournament: &Tournament, page: usize) -> Canvas {
    let name =
        |entrant: usize| Name { text: viewer.plain_name(&tournament.entrants[entrant].player), number: entrant + 1 };
    let title =
        Name { text: tournament.conditions.name.clone(), number: 1 }.or(viewer.variant(tournament.conditions.variant));
    match tournament.conditions.format {
        Format::Knockout => standings::bracket(&title, &bracket(tournament, page, name)),
        Format::RoundRobin => standings::cross_table(&title, &cross_table(tournament, page, name), "SB"),
        Format::Swiss => standings::cross_table(&title, &cross_table(tournament, page, name), "BH"),
    }
}

fn cross_table(tournament: &Tournament, page: usize, name: impl Fn(usize) -> Name) -> Vec<Row> {
    let (ranked, winners) = (tournament.standings(), tournament.winners());
    let row = |(index, standing): (usize, &Standing)| {
        let entrant = standing.entrant;
        let is_round_robin = tournament.conditions.format == Format::RoundRobin;
        let cell = |pairing: Option<&Pairing>| {
            let Some(pairing) = pairing else { return Cell::Empty };
            let opponent = pairing.opponent_of(entrant);
            // A Swiss names the opponent's row, which in a round robin is the column.
            let row = ranked.iter().position(|other| Some(other.entrant) == opponent).filter(|_| !is_round_robin);
            let row = row.map(|index| (index + 1).to_string()).unwrap_or_default();
            let earned = tournament.earned(pairing, entrant);
            let outcome = earned.cmp(&opponent.map_or(HalfPoints(0), |opponent| pairing.score(opponent)));
            let is_unscored = opponent.is_some() && pairing.entrants().all(|it| pairing.score(it) == HalfPoints(0));
            let is_void = is_unscored || pairing.entrants().any(|it| tournament.is_struck_out(it));
            let text = match outcome {
                _ if !pairing.is_over() => return Cell::Pending(row),
                _ if is_void => return Cell::Void(format!("×{row}")),
                _ if is_round_robin => standings::points(earned.0),
                Ordering::Greater => format!("+{row}"),
                Ordering::Equal => format!("={row}"),
                Ordering::Less => format!("−{row}"),
            };
            let is_forfeit = opponent.is_some() && !pairing.has_play();
            Cell::Played(if is_forfeit { text + "*" } else { text }, outcome)
        };
        let against = |other: &Standing| {
            cell(tournament.pairings_of(entrant).find(|pairing| pairing.opponent_of(entrant) == Some(other.entrant)))
        };
        let in_round = |round: usize| cell(tournament.pairing_in(round, entrant));
        Row {
            // Cells refer to rows, so those who share a rank must still each have their own number.
            rank: index + 1,
            name: name(entrant),
            cells: if is_round_robin {
                ranked.iter().map(against).collect()
            } else {
                (0..tournament.planned_rounds()).map(in_round).collect()
            },
            half_points: standing.score.0,
            tie_break: standing.tie_break,
            is_leading: if tournament.is_live() {
                standing.rank == 1 && standing.score > HalfPoints(0)
            } else {
                winners.contains(&entrant)
            },
            is_out: tournament.entrants[entrant].withdrawn,
        }
    };
    ranked.iter().enumerate().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE).map(row).collect()
}

fn bracket(tournament: &Tournament, page: usize, name: impl Fn(usize) -> Name) -> Vec<Vec<Option<Slot>>> {
    let planned = tournament.planned_rounds();
    let (rounds, part) = match page.checked_sub(usize::from(tournament.rounds.len() > ROUNDS_PER_PICTURE)) {
        Some(part) => (0..planned.min(ROUNDS_PER_PICTURE), part),
        None => (planned.saturating_sub(ROUNDS_PER_PICTURE)..planned, 0),
    };
    // Someone who has gone on, while the rest of their round is still being played.
    let waiting = |round: usize, index: usize| {
        let pairing = tournament.rounds.get(round)?.get(index).filter(|pairing| pairing.is_over())?;
        Some(Slot { name: name(tournament.winner_of(pairing)), half_points: None, goes_on: false, is_champion: false })
    };
    let column = |round: usize| {
        let pairings = 1 << (rounds.end - round - 1);
        let slots = |index: usize| {
            let Some(pairing) =
                tournament.rounds.get(round).and_then(|round| round.get(index)).filter(|it| !it.is_waiting)
            else {
                return [2 * index, 2 * index + 1].map(|earlier| waiting(round.checked_sub(1)?, earlier));
            };
            let mut sides = [Some(pairing.first), pairing.second];
            // Each stands on the side from which they came.
            let upper = round.checked_sub(1).and_then(|earlier| tournament.rounds.get(earlier)?.get(2 * index));
            if upper.map_or(sides[1].is_some() && sides[1] < sides[0], |upper| {
                upper.entrants().any(|entrant| Some(entrant) == sides[1])
            }) {
                sides.reverse();
            }
            sides.map(|entrant| {
                let entrant = entrant?;
                let has_score = pairing.games.iter().any(|leg| leg.result.is_some());
                Some(Slot {
                    name: name(entrant),
                    half_points: has_score.then(|| pairing.score(entrant).0),
                    goes_on: tournament.went_on(round, entrant),
                    is_champion: round + 1 == planned && round > 0 && tournament.winners() == [entrant],
                })
            })
        };
        (part * pairings..(part + 1) * pairings).flat_map(slots).collect()
    };
    rounds.clone().map(column).collect()
}
