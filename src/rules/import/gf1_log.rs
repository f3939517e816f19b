//! The log that GIPF for One saves: its rules, the names, and then one round on each line.
//!
//! A removal is written `OWN… x(END-END) CAPTURED…`, with spaces between the points.

use super::Transcript;
use super::text::Lines;
use super::words::split_number;
use crate::rules::Variant;
use crate::rules::hex::{Point, Points};
use crate::rules::typed::normalise;

/// White's name is padded to this many characters.
const NAME_WIDTH: usize = 37;

fn rules(heading: &str) -> Option<Variant> {
    Variant::named(&format!("gipf-{}", normalise(heading))).filter(|&variant| variant != Variant::GipfBattle)
}

/// The official notation may have the same title, and is told by its commas, slashes and reserves.
pub fn is_one(lines: &Lines) -> bool {
    let is_round = |line: &String| split_number(line).0.is_some() && !line.contains([',', '/']) && !line.contains(" (");
    lines.headings.iter().any(|heading| rules(heading).is_some())
        && !lines.moves.is_empty()
        && lines.moves.iter().all(is_round)
}

pub fn read(lines: Lines) -> Transcript {
    let mut headings = lines.headings.into_iter().skip_while(|heading| rules(heading).is_none());
    let variant = headings.next().and_then(|heading| rules(&heading));
    let names = headings.next().unwrap_or_default();
    let full_width = || names.char_indices().nth(NAME_WIDTH).map(|(at, _)| names.split_at(at));
    let (white, black) = names.split_once("  ").or(names.split_once('\t')).or_else(full_width).unwrap_or((&names, ""));
    let parts = lines.moves.iter().flat_map(|line| split_number(line).1.split([';', '\t']));
    let moves = parts.flat_map(actions).collect::<Vec<_>>().join(" ");
    Transcript {
        variant,
        players: vec![white.trim().to_owned(), black.trim().to_owned()],
        moves,
        ..Transcript::default()
    }
}

fn point(word: &str) -> Option<Point> {
    Point::named(word.as_bytes()).or_else(|| Point::named(word.strip_prefix('g')?.as_bytes()))
}

/// The points from one end of a run to the other, and its whole line.
fn run_of(word: &str) -> Option<(Points, Points)> {
    let (one, other) = word.strip_prefix("x(")?.strip_suffix(')')?.split_once('-')?;
    let (one, other) = point(one).zip(point(other))?;
    let direction = one.towards(other)?;
    let forwards = one.ray(direction) | one;
    let backwards = other.ray(direction.opposite()) | other;
    Some((forwards & backwards, forwards | backwards))
}

/// The actions in a stretch with no separator. That may be the end of White's turn and the start of Black's.
fn actions(text: &str) -> Vec<String> {
    let words: Vec<_> = text.split_whitespace().collect();
    let mut actions = Vec::new();
    let mut rest = words.as_slice();
    while let Some(first) = rest.first() {
        let own = rest.iter().take_while(|word| point(word).is_some()).count();
        let Some((_, line)) = rest.get(own).and_then(|word| run_of(word)) else {
            actions.extend(rest[..own.max(1)].iter().map(|word| (*word).to_owned()));
            rest = &rest[own.max(1)..];
            continue;
        };
        let after = &rest[own + 1..];
        let listed = after.iter().take_while(|word| point(word).is_some()).count();
        // A piece in the next row's run cannot have been captured, or that row would be broken.
        let next_run = after.get(listed).and_then(|word| run_of(word)).map_or(Points::NONE, |(run, _)| run);
        let captured = after
            .iter()
            .map_while(|word| point(word))
            .take_while(|&point| line.contains(point) && !next_run.contains(point))
            .count();
        let taken: Points = rest[..=own + captured].iter().filter_map(|word| point(word)).collect();
        actions.push(if taken.is_empty() { (*first).to_owned() } else { format!("x{taken}") });
        rest = &after[captured..];
    }
    actions
}
