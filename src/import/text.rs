//! Our own records and bare lists of moves, with whatever people write around them.
//!
//! Text that is not moves is left out, so the danger is to leave out moves with it. Whatever looks like
//! moves is therefore either read or refused.

use std::collections::{HashMap, HashSet};

use super::words::{has_moves, is_move, parts, parts_without_numbers, split_number};
use super::{ImportError, Notation, Transcript, excerpt, numbering, tags, unknown_format};
use crate::rules::record::GameResult;
use crate::rules::typed::{is_invisible, normalise};
use crate::rules::{Seat, Variant};

/// A file with more lines than this above its first move is some other kind of text.
const MAX_HEADINGS: usize = 1000;
/// The labels whose number is that of a move, as in `round 2:`.
const COUNTING_LABELS: [&str; 6] = ["round", "move", "turn", "دور", "نوبت", "حرکت"];

/// How labels begin that name a part of the game. Any other label is taken for a player's name or colour.
const SECTION_LABELS: [&str; 12] =
    ["move", "game", "open", "mid", "end", "part", "line", "then", "contin", "شروع", "ادامه", "پایان"];

/// Results as chess players write them.
const RESULTS: [(&str, GameResult); 8] = [
    ("1:0", GameResult::Win(Seat::First)),
    ("0:1", GameResult::Win(Seat::Second)),
    ("1 - 0", GameResult::Win(Seat::First)),
    ("0 - 1", GameResult::Win(Seat::Second)),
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
    /// The lines whose label seems to name a player, each as that label and its moves.
    by_player: Vec<(String, String)>,
    remarks: String,
    /// The first tag or remark above the moves that has moves in it.
    aside_with_moves: Option<String>,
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
    lines.check_players_take_turns()?;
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

pub fn starts_with_move(line: &str) -> bool {
    split_number(line).0 == Some(1) && !split_number(line).1.starts_with(|c: char| c.is_ascii_digit())
        || parts_without_numbers(line).next().is_some_and(is_move)
}

/// Whether a normalised line starts as `game 2:` does.
pub fn is_game_label(line: &str) -> bool {
    line.strip_prefix("game ").is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Leaves out each side line: moves in parentheses, as in `2. e3 (2. d2 d8) e7`. Removals and counts of
/// pieces are in parentheses too, and stay.
fn without_side_lines(moves: &str) -> Result<String, ImportError> {
    let mut main_line = String::new();
    let mut rest = moves;
    while let Some((before, inside)) = rest.split_once(" (") {
        main_line += before;
        let start = inside.trim_start();
        let is_numbered =
            split_number(start).0.is_some() && start.trim_start_matches(char::is_numeric).starts_with('.');
        let first_word = start.split([' ', ')']).next().unwrap_or_default();
        if !is_numbered && (!is_move(first_word) || first_word.starts_with('x') || before.ends_with('x')) {
            main_line += " (";
            rest = inside;
            continue;
        }
        let mut depth = 1;
        let closes = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        };
        rest = inside.split_once(closes).ok_or(ImportError::UnclosedSideLine)?.1;
    }
    Ok(main_line + rest)
}

/// Splits off a label such as `moves:` or `round 2:`, and drops a bullet.
fn split_label(line: &str) -> (&str, &str) {
    let line = line.strip_prefix("- ").or(line.strip_prefix("• ")).unwrap_or(line);
    match line.split_once([':', '=']) {
        Some((label, rest))
            if !parts(label).any(is_move) && !starts_with_move(line) && starts_with_move(rest.trim_start()) =>
        {
            (label.trim_end(), rest.trim_start())
        }
        _ => ("", line),
    }
}

/// Writes the number in a line's label, or the bare one that it starts with, as any other.
fn numbered(label: &str, line: &str) -> String {
    let is_number = |word: &str| word.parse::<usize>().is_ok();
    let line = line.trim_start_matches('[');
    match (label.split_once(' '), line.split_once(' ')) {
        _ if split_number(line).0.is_some() => line.to_owned(),
        (Some((word, number)), _) if COUNTING_LABELS.contains(&word) && is_number(number) => {
            format!("{number}. {line}")
        }
        (_, Some((number, rest))) if is_number(number) && starts_with_move(rest) => format!("{number}. {rest}"),
        _ => line.to_owned(),
    }
}

/// The notation that normalised headings name. Most of the names are ordinary words, so they need "notation" beside them.
fn notation_in(text: &str) -> Option<Notation> {
    let text = text.replace("upper left", "upper-left");
    let words: Vec<_> = parts(&text).collect();
    let named = |pair: &[&str; 2]| match *pair {
        ["notation", name] | [name, "notation"] => name.parse().ok(),
        _ => None,
    };
    words.array_windows().find_map(named).or(words.contains(&"glendenning").then_some(Notation::Glendenning))
}

impl Lines {
    fn note_aside(&mut self, written: &str, text: &str) {
        if self.moves.is_empty() && has_moves(text) {
            self.aside_with_moves.get_or_insert_with(|| excerpt(written));
        }
    }

    fn add_tag(&mut self, name: String, value: String) -> Result<(), ImportError> {
        if name == "variant" && self.tags.contains_key(&name) {
            return Err(ImportError::SeveralGames);
        }
        if name == "moves" {
            self.add(&value)?;
        } else if !name.starts_with("player") {
            self.note_aside(&value, &normalise(&value));
        }
        self.tags.entry(name).or_insert(value);
        Ok(())
    }

    fn add(&mut self, written: &str) -> Result<(), ImportError> {
        let line = normalise(written);
        if line.starts_with('#') || line.starts_with("//") || line.starts_with("~~~") {
            return self.add_remark(written, &line);
        }
        if let Some(result) = line.strip_prefix("result:") {
            return self.add_tag("result".to_owned(), result.to_owned());
        }
        let (label, unlabelled) = split_label(&line);
        if label.starts_with("game ") && !self.moves.is_empty() {
            return Err(ImportError::SeveralGames);
        }
        // After tags, a stray word is more likely a mistyped move than a heading.
        let is_heading = self.moves.is_empty() && !self.tags.contains_key("variant") && !starts_with_move(unlabelled);
        if is_heading && self.headings.len() >= MAX_HEADINGS {
            return Err(unknown_format(&self.headings[0]));
        } else if is_heading {
            self.headings.push(written.trim().to_owned());
        } else if unlabelled == line && written.contains("x(") {
            self.moves.push(
                written.split("  ").map(normalise).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\t"),
            );
        } else if !unlabelled.is_empty() && unlabelled != "moves:" {
            if label.contains(char::is_alphabetic)
                && !SECTION_LABELS.iter().chain(&COUNTING_LABELS).any(|it| label.starts_with(it))
            {
                self.by_player.push((label.to_owned(), unlabelled.to_owned()));
            }
            self.moves.push(numbered(label, unlabelled));
        }
        Ok(())
    }

    fn add_remark(&mut self, written: &str, line: &str) -> Result<(), ImportError> {
        let remark = split_label(line.trim_start_matches(['#', '/', ' '])).1;
        self.note_aside(written, remark);
        let mut words = parts_without_numbers(remark);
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
        if let Some(aside) = self.aside_with_moves.as_ref().filter(|_| first_number != Some(1)) {
            return Err(ImportError::MovesInText(aside.clone()));
        }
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

    /// Lines that name their players must hold one turn each, and go round. Otherwise they may well describe a
    /// position, and dealing their moves out in turn would give them to the wrong players.
    fn check_players_take_turns(&self) -> Result<(), ImportError> {
        let lines = &self.by_player;
        let players = lines.iter().map(|(label, _)| label).collect::<HashSet<_>>().len();
        let has_several_turns = |moves: &str| {
            let words: Vec<_> = moves.split([' ', ',']).filter(|word| is_move(word)).collect();
            let has_long_turns = words.iter().any(|word| word.contains(['-', 'x', '+']));
            words.iter().filter(|word| !has_long_turns || word.contains('-')).count() > 1
        };
        let is_wrong = |&(index, (label, moves)): &(usize, &(String, String))| {
            players > 1 && (has_several_turns(moves) || *label != lines[index % players].0)
        };
        match lines.iter().enumerate().find(is_wrong) {
            Some((_, (label, moves))) => Err(ImportError::LinePerPlayer(excerpt(&format!("{label}: {moves}")))),
            None => Ok(()),
        }
    }

    pub fn into_transcript(self) -> Result<Transcript, ImportError> {
        let tag = |name: &str| self.tags.get(name).map(String::as_str);
        let plain = |value: &str| normalise(value).replace([' ', '_'], "-");
        let named = |name: &str| Variant::named(&plain(name)).ok_or_else(|| ImportError::UnknownVariant(excerpt(name)));
        let variant = tag("variant").map(named).transpose()?;
        if self.moves.is_empty() && variant.is_none() {
            return Err(self.headings.first().map_or(ImportError::NoMoves, |heading| unknown_format(heading)));
        }
        let written = self.moves.join(" ").replace('\t', " ");
        let mut moves = without_side_lines(&written)?;
        let had_side_lines = moves != written;
        let mut result = tag("result").map(normalise).and_then(|claim| {
            let ours = Seat::ALL
                .map(GameResult::Win)
                .into_iter()
                .chain([GameResult::Draw])
                .find(|result| claim == result.to_string());
            ours.or(RESULTS.into_iter().find_map(|(word, meaning)| (word == claim).then_some(meaning)))
        });
        for (word, meaning) in RESULTS {
            let before = moves.trim_end_matches('*').strip_suffix(word).map(|before| before.trim_end_matches('*'));
            if let Some(before) = before.filter(|before| before.ends_with(' ')) {
                moves.truncate(before.len());
                result = result.or(Some(meaning));
            }
        }
        numbering::check(&moves)?;
        let title = normalise(&self.headings.join(" ")) + &self.remarks;
        let named_notation =
            tag("notation").map(|name| notation_in(&format!("notation {}", normalise(&name.replace('_', " ")))));
        let player = |seat: Seat| {
            let by_colour = ["white", "black"].get(seat.index()).and_then(|colour| tag(colour));
            tag(&format!("player{}", seat.number())).or(by_colour).unwrap_or_default().to_owned()
        };
        Ok(Transcript {
            variant,
            notation: named_notation.flatten().or_else(|| notation_in(&title)),
            has_other_notation: named_notation == Some(None),
            title,
            players: Seat::ALL.map(player).into(),
            result,
            moves,
            had_side_lines,
        })
    }
}
