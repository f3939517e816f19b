//! The log that GIPF for One saves: its rules, the names, and then one round on each line.
//!
//! A removal is written `OWN… x(END-END) CAPTURED…`, with spaces between the points.

use std::borrow::Cow;

use crate::games::hex::board::{Point, Points};
use crate::import::text::{Lines, split};
use crate::import::words::split_number;
use crate::import::{ImportError, Transcript, is_other_markup, numbering, read_plain};
use crate::rules::Variant;
use crate::rules::typed::normalise;

/// White's name is padded to this many characters.
const NAME_WIDTH: usize = 37;

fn rules(heading: &str) -> Option<Variant> {
    Variant::named(&format!("gipf-{}", normalise(heading))).filter(|&variant| variant != Variant::GipfBattle)
}

/// Takes the names out of a log whose columns are intact, because a name may look like a move or a remark.
fn without_names(text: &str) -> (Cow<'_, str>, Option<Vec<String>>) {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    if let (Some(title), Some(line), Some(round)) = (lines.next(), lines.next(), lines.next())
        && rules(title).is_some()
        && round.trim_start().starts_with("01.")
        && let Some(names) = line.strip_prefix("    ")
        && let Some((middle, ' ')) = names.char_indices().nth(NAME_WIDTH)
    {
        let names = [&names[..middle], &names[middle..]].map(|name| name.trim().to_owned());
        return (text.replacen(line, "", 1).into(), Some(names.into()));
    }
    (text.into(), None)
}

/// The official notation may have the same title, and is told by its commas, slashes and reserves.
fn is_one(lines: &Lines) -> bool {
    let is_round = |line: &String| split_number(line).0.is_some() && !line.contains([',', '/']) && !line.contains(" (");
    lines.headings.iter().any(|heading| rules(heading).is_some())
        && (lines.moves.iter().any(|line| line.starts_with("01") || line.contains("x("))
            || lines.headings.iter().any(|heading| heading.contains("  ")))
        && lines.moves.first().is_some_and(|line| line.contains('-'))
        && lines.moves.iter().all(is_round)
}

pub fn read(text: &str) -> Option<Result<Transcript, ImportError>> {
    if is_other_markup(text) {
        return None;
    }
    let (text, names) = without_names(text);
    match split(&text) {
        Ok(lines) if is_one(&lines) => Some(read_rounds(lines, names)),
        // Without the line of names, the rest may still be a plain list.
        _ => names.map(|_| read_plain(&text)),
    }
}

fn read_rounds(lines: Lines, players: Option<Vec<String>>) -> Result<Transcript, ImportError> {
    numbering::check(&lines.moves.join(" "))?;
    let mut headings = lines.headings.into_iter().skip_while(|heading| rules(heading).is_none());
    let variant = headings.next().and_then(|heading| rules(&heading));
    let names = headings.next().unwrap_or_default();
    let full_width = || names.char_indices().nth(NAME_WIDTH).map(|(at, _)| names.split_at(at));
    let (white, black) = names.split_once("  ").or(names.split_once('\t')).or_else(full_width).unwrap_or((&names, ""));
    let parts = lines.moves.iter().flat_map(|line| split_number(line).1.split([';', '\t']));
    let moves = parts.flat_map(actions).collect::<Vec<_>>().join(" ");
    let players = players.unwrap_or_else(|| vec![white.trim().to_owned(), black.trim().to_owned()]);
    Ok(Transcript { variant, players, moves, ..Transcript::default() })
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
