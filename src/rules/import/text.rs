//! Our own records and bare lists of moves, with whatever people write around them.
//!
//! Text that is not moves is left out, so the danger is to leave out moves with it. Whatever looks like
//! moves is therefore either read or refused.

use std::collections::HashMap;

use super::words::{is_move, parts, split_number};
use super::{ImportError, Notation, Transcript, excerpt, tags, unknown_format};
use crate::rules::record::GameResult;
use crate::rules::typed::{is_invisible, normalise};
use crate::rules::{Seat, Variant};

/// The words that give a result, or with which the player to move resigns.
const RESULTS: [(&str, GameResult); 4] = [
    ("1-0", GameResult::Win(Seat::First)),
    ("0-1", GameResult::Win(Seat::Second)),
    ("1/2-1/2", GameResult::Draw),
    ("½-½", GameResult::Draw),
];

/// A text, sorted line by line.
#[derive(Default)]
pub struct Lines {
    /// By their normalised names. A remark such as `# Notation: Glendenning` counts as one.
    tags: HashMap<String, String>,
    /// The lines above the moves, as they were written.
    pub headings: Vec<String>,
    /// Normalised, except that a wide gap stays as a tab.
    pub moves: Vec<String>,
    remarks: String,
}

pub fn split(text: &str) -> Result<Lines, ImportError> {
    let mut lines = Lines::default();
    let mut in_comment = false;
    for line in text.lines() {
        let mut rest = line.trim_start_matches(|c: char| c.is_whitespace() || c == '`' || c == '>' || is_invisible(c));
        while !in_comment && let Some((name, value, tail)) = tags::read(rest) {
            lines.add_tag(name, value)?;
            rest = tail.trim_start();
        }
        let rest = without_comments(rest, &mut in_comment);
        if !rest.trim().is_empty() {
            lines.add(&rest)?;
        }
    }
    if in_comment {
        return Err(ImportError::UnclosedComment);
    }
    lines.check_nothing_is_left_out()?;
    Ok(lines)
}

fn without_comments(line: &str, in_comment: &mut bool) -> String {
    let outside = |c: char| {
        let was_in_comment = *in_comment;
        *in_comment = if was_in_comment { c != '}' } else { c == '{' };
        if was_in_comment {
            None
        } else if *in_comment {
            Some(' ')
        } else {
            Some(c)
        }
    };
    line.chars().filter_map(outside).collect()
}

fn starts_with_move(line: &str) -> bool {
    split_number(line).0 == Some(1) && !split_number(line).1.starts_with(|c: char| c.is_ascii_digit())
        || parts(line)
            .find(|part| !part.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit()))
            .is_some_and(is_move)
}

/// The line without a bullet, and without a label such as `moves:` or `round 2:`.
fn without_label(line: &str) -> &str {
    let line = line.strip_prefix("- ").or(line.strip_prefix("• ")).unwrap_or(line);
    match line.split_once([':', '=']) {
        Some((label, rest))
            if !parts(label).any(is_move) && !starts_with_move(line) && starts_with_move(rest.trim_start()) =>
        {
            rest.trim_start()
        }
        _ => line,
    }
}

impl Lines {
    fn add_tag(&mut self, name: String, value: String) -> Result<(), ImportError> {
        if name == "variant" && self.tags.contains_key(&name) {
            return Err(ImportError::SeveralGames);
        }
        if name == "moves" {
            self.add(&value)?;
        }
        self.tags.entry(name).or_insert(value);
        Ok(())
    }

    fn add(&mut self, written: &str) -> Result<(), ImportError> {
        let line = normalise(written);
        if line.starts_with('#') || line.starts_with("//") || line.starts_with("~~~") {
            return self.add_remark(written, &line);
        }
        let unlabelled = without_label(&line);
        // After tags, a stray word is more likely a mistyped move than a heading.
        let is_heading = self.moves.is_empty() && !self.tags.contains_key("variant") && !starts_with_move(unlabelled);
        if is_heading {
            self.headings.push(written.trim().to_owned());
        } else if unlabelled == line && written.contains("x(") {
            self.moves.push(
                written.split("  ").map(normalise).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\t"),
            );
        } else if !unlabelled.is_empty() && unlabelled != "moves:" {
            self.moves.push(unlabelled.to_owned());
        }
        Ok(())
    }

    fn add_remark(&mut self, written: &str, line: &str) -> Result<(), ImportError> {
        let remark = without_label(line.trim_start_matches(['#', '/', ' ']));
        let mut words =
            parts(remark).filter(|part| !part.trim_end_matches('.').bytes().all(|byte| byte.is_ascii_digit()));
        if words.by_ref().take(2).filter(|word| is_move(word)).count() == 2 && words.all(is_move) {
            return Err(ImportError::MovesInText(excerpt(written)));
        }
        if let Some((name, value)) = written.trim_start_matches(['#', ' ']).split_once(':') {
            let name = normalise(name);
            if name == "notation" || name.starts_with("player") {
                self.tags.entry(name).or_insert_with(|| value.trim().to_owned());
            }
        }
        self.remarks.extend([" ", line]);
        Ok(())
    }

    /// A heading may mention one square, as in "Group A1", if it is clear that the game starts below it.
    fn check_nothing_is_left_out(&self) -> Result<(), ImportError> {
        let first_number = self.moves.first().and_then(|line| split_number(line).0);
        let starts_below = first_number == Some(1) || self.tags.contains_key("variant");
        let could_open = |word: &&str| word.len() > 2 || ["d1", "e2", "f1", "d9", "e8", "f9"].contains(word);
        for heading in &self.headings {
            let line = normalise(heading);
            let moves: Vec<_> = parts(&line).filter(|part| is_move(part)).take(2).collect();
            if moves.len() > 1 || !starts_below && moves.iter().any(could_open) {
                return Err(ImportError::MovesInText(excerpt(heading)));
            }
        }
        if let Some(late) = first_number.filter(|&number| number > 1) {
            return Err(ImportError::StartsLate(late));
        }
        // Markdown numbers every line 1. Otherwise a 1 further down starts another game.
        let mut has_gone_on = false;
        for (index, line) in self.moves.iter().enumerate() {
            let number = split_number(line).0;
            if number == Some(1) && index > 0 && (has_gone_on || first_number.is_none()) {
                return Err(ImportError::SeveralGames);
            }
            has_gone_on |= number > Some(1);
        }
        Ok(())
    }

    pub fn into_transcript(self) -> Result<Transcript, ImportError> {
        let tag = |name: &str| self.tags.get(name).map(String::as_str);
        let plain = |value: &str| normalise(value).replace([' ', '_'], "-");
        let named = |name: &str| Variant::named(&plain(name)).ok_or_else(|| ImportError::UnknownVariant(excerpt(name)));
        let variant = tag("variant").map(named).transpose()?;
        if self.moves.is_empty() && variant.is_none() {
            return Err(self.headings.first().map_or(ImportError::NoMoves, |heading| unknown_format(heading)));
        }
        let mut moves = self.moves.join(" ").replace('\t', " ");
        let mut result = Seat::ALL
            .map(GameResult::Win)
            .into_iter()
            .chain([GameResult::Draw])
            .find(|result| tag("result").map(normalise) == Some(result.to_string()));
        for (word, meaning) in RESULTS {
            if let Some(before) = moves.strip_suffix(word).filter(|before| before.ends_with(' ')) {
                moves.truncate(before.len());
                result = result.or(Some(meaning));
            }
        }
        Ok(Transcript {
            variant,
            title: normalise(&self.headings.join(" ")) + &self.remarks,
            notation: tag("notation").and_then(|name| Notation::named(&plain(name))),
            players: Seat::ALL
                .map(|seat| tag(&format!("player{}", seat.number())).unwrap_or_default().to_owned())
                .into(),
            result,
            moves,
        })
    }
}
