//! Reads records and bare move lists, as people really save and paste them.
//!
//! Reading has three steps. `File::split` parts the text into a title, tags and moves. `words` cuts the
//! moves into words, without their numbers. `play` feeds words to the rules until each turn is whole.
//! A file with no `Variant` tag is played under every variant, and `guess` keeps the one that fits.

use super::record::{GameResult, Record};
use super::typed::{MoveError, is_invisible, normalise, read_turn};
use super::{Family, Game, Illegal, MAX_TURNS, Variant, quoridor};

/// The largest file that is read.
pub const MAX_BYTES: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NotText,
    NoMoves,
    TooLong,
    SeveralGames,
    UnclosedComment,
    UnknownVariant(String),
    /// There is no `Variant` tag, and the moves fit all of these, or none.
    WhichVariant(Vec<Variant>),
    Move {
        variant: Variant,
        number: usize,
        move_error: MoveError,
    },
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Bytes of other encodings become U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.replace("\r\n", "\n")
        .replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
        .replace(['\u{feff}', '\u{1a}'], "")
}

pub fn read(bytes: &[u8]) -> Result<Record, ImportError> {
    if bytes.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = decode(bytes);
    if text.contains('\0') {
        return Err(ImportError::NotText);
    }
    let file = File::split(&text)?;
    let game = match file.tag("variant") {
        Some(name) => {
            let variant = Variant::named(&normalise(name).replace([' ', '_'], "-"));
            play(variant.ok_or_else(|| ImportError::UnknownVariant(name.to_owned()))?, &file.moves)?
        }
        None if file.moves.is_empty() => return Err(ImportError::NoMoves),
        None => guess(&file)?,
    };
    let seats = game.variant().seats();
    let players = seats.iter().map(|seat| file.tag(&format!("player{}", seat.number())).unwrap_or_default().to_owned());
    // The tag matters only where the board does not decide, as after a resignation.
    let claimed = seats.iter().copied().map(GameResult::Win).chain([GameResult::Draw]);
    let claimed = claimed.into_iter().find(|result| file.tag("result").map(normalise) == Some(result.to_string()));
    let result =
        if game.position().outcome().is_some() { GameResult::of(&game) } else { claimed.unwrap_or(GameResult::None) };
    Ok(Record { players: players.collect(), result, notes: Vec::new(), game })
}

/// A file's parts. All but the tags' values are normalised.
#[derive(Default)]
struct File {
    title: String,
    tags: Vec<(String, String)>,
    moves: String,
}

impl File {
    fn split(text: &str) -> Result<Self, ImportError> {
        let mut file = Self::default();
        let mut body = String::new();
        for line in text.lines() {
            let mut rest =
                line.trim_start_matches(|c: char| c.is_whitespace() || c == '`' || c == '>' || is_invisible(c));
            let in_comment = body.rfind('{') > body.rfind('}');
            while let Some((name, value, tail)) = read_tag(rest).filter(|_| !in_comment) {
                if name == "variant" && file.tag("variant").is_some() {
                    return Err(ImportError::SeveralGames);
                }
                if file.tags.is_empty() && !starts_with_move(&normalise(&body)) {
                    file.title = normalise(&std::mem::take(&mut body));
                }
                file.tags.push((name, value));
                rest = tail.trim_start();
            }
            body.extend([rest, "\n"]);
        }
        for line in without_comments(&body)?.lines().map(normalise) {
            let is_remark = line.starts_with('#') || line.starts_with("//") || line.starts_with("~~~");
            // After tags, a stray word is more likely a mistyped move than a heading.
            let is_heading = file.moves.is_empty() && file.tags.is_empty() && !starts_with_move(&line);
            let part = if is_remark || is_heading { &mut file.title } else { &mut file.moves };
            if !line.is_empty() {
                part.extend([" ", &line]);
            }
        }
        Ok(file)
    }

    fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tag, _)| tag == name).map(|(_, value)| value.as_str())
    }
}

/// Reads `[Name "value"]` from the start of a line, and returns the rest too.
fn read_tag(line: &str) -> Option<(String, String, &str)> {
    let inner = line.strip_prefix('[')?.trim_start();
    let (name, rest) = inner.split_at(inner.find(|c: char| !c.is_alphanumeric())?);
    let mut chars = rest.trim_start().chars();
    let closers: &[char] = match chars.next()? {
        '"' => &['"'],
        '“' | '”' | '„' | '«' => &['”', '“', '»', '"'],
        '\'' | '‘' => &['\'', '’'],
        _ => return rest.split_once(']').map(|(value, tail)| (normalise(name), value.trim().to_owned(), tail)),
    };
    let mut value = String::new();
    loop {
        let c = chars.next()?;
        match chars.as_str().trim_start().strip_prefix(']') {
            Some(tail) if closers.contains(&c) => return Some((normalise(name), value, tail)),
            _ => value.push(if c == '\\' { chars.next()? } else { c }),
        }
    }
}

fn without_comments(text: &str) -> Result<String, ImportError> {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, comment)) = rest.split_once('{') {
        kept.extend([before, " "]);
        rest = comment.split_once('}').ok_or(ImportError::UnclosedComment)?.1;
    }
    Ok(kept + rest)
}

/// Whether a line opens with a move number, or with something shaped like `e2`, `Ge2` or `+a1`.
fn starts_with_move(line: &str) -> bool {
    let numbered = line.strip_prefix('1').is_some_and(|rest| rest.trim_start().starts_with(['.', ')']));
    let line = line.trim_start_matches(['1', '.', ')', ' ']).as_bytes();
    let is_point = |at: usize| matches!(line.get(at..at + 2), Some([b'a'..=b'i', b'1'..=b'9']));
    numbered || is_point(0) || is_point(1) || line.starts_with(b"out")
}

/// Splits normalised moves into words, each a turn or a part of one.
fn words(family: Family, moves: &str) -> Vec<String> {
    let separators: &[char] = match family {
        Family::Quoridor => &[' ', '/', ',', ';'],
        Family::Gipf => &[' ', '/'],
    };
    let mut words: Vec<String> = Vec::new();
    for word in moves.split(separators) {
        let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let word = if unnumbered.starts_with(['.', ')']) || unnumbered.is_empty() { unnumbered } else { word };
        let word = word.trim_start_matches(['.', ')']);
        let is_count = word.strip_prefix('(').is_some_and(|count| count.trim_end_matches(')').parse::<u8>().is_ok());
        if word.is_empty() || is_count || ["*", "1-0", "0-1"].contains(&word) {
            continue;
        }
        let continues =
            word.starts_with(['-', ',', ';', '(', '*']) || ["h", "v", "horizontal", "vertical"].contains(&word);
        match words.last_mut() {
            Some(last) if continues || last.ends_with(['-', ';', '+']) || last.ends_with(',') && last.contains('x') => {
                last.push_str(word);
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// Whether the first pawn move is made from the other end of the board than in our notation.
fn is_mirrored(words: &[String]) -> bool {
    let first_pawn_move = words.iter().enumerate().find_map(|(turn, word)| match word.as_bytes() {
        [b'd'..=b'f', rank] | [b'e', _, b'-', _, rank] => Some((turn, *rank)),
        _ => None,
    });
    first_pawn_move.is_some_and(|(turn, rank)| if turn % 2 == 0 { rank >= b'8' } else { rank <= b'2' })
}

fn play(variant: Variant, moves: &str) -> Result<Game, ImportError> {
    let words = words(variant.family(), moves);
    let mirrored = variant == Variant::Quoridor && is_mirrored(&words);
    let mut game = Game::new(variant);
    let mut rest = words.iter().peekable();
    while rest.peek().is_some() {
        if game.turns().len() >= MAX_TURNS + variant.seats().len() {
            return Err(ImportError::TooLong);
        }
        if rest.peek().is_some_and(|word| *word != "pass" && !word.starts_with("out")) {
            game.play_forced_passes();
        }
        let number = game.turns().len() + 1;
        play_turn(&mut game, &mut rest, mirrored).map_err(|move_error| ImportError::Move {
            variant,
            number,
            move_error,
        })?;
    }
    Ok(game)
}

/// Plays as many words as make one turn.
fn play_turn<'a>(game: &mut Game, words: impl Iterator<Item = &'a String>, mirrored: bool) -> Result<(), MoveError> {
    let mut text = String::new();
    for word in words {
        text.extend([";", &if mirrored { quoridor::mirror(word) } else { word.clone() }]);
        let as_written =
            |move_error: MoveError| if mirrored { MoveError { word: word.clone(), ..move_error } } else { move_error };
        let mut reading = read_turn(game.position(), &text).map_err(as_written)?;
        reading.supply_keep();
        if reading.complete {
            let position = *game.position();
            let played = reading.actions.into_iter().try_for_each(|action| game.play(action));
            return played.map_err(|why| MoveError::new(word, why, position));
        }
    }
    Err(MoveError::new(text.trim_start_matches(';'), Illegal::Unfinished, *game.position()))
}

/// Finds the one variant that the moves fit, with help from the title.
fn guess(file: &File) -> Result<Game, ImportError> {
    let mut games = Vec::new();
    let mut failures = Vec::new();
    for variant in Variant::ALL {
        match play(variant, &file.moves) {
            Ok(game) if !game.turns().is_empty() => games.push(game),
            Ok(_) => {}
            Err(ImportError::Move { variant, number, move_error }) => failures.push((number, variant, move_error)),
            Err(other) => return Err(other),
        }
    }
    let is_titled = |variant: Variant| file.title.contains(variant.name().trim_start_matches("gipf-"));
    // Only games with GIPF pieces mark them in a removal. A short Quoridor list is for two.
    let marks_gipf = (b'a'..=b'i')
        .any(|column| [',', 'x'].iter().any(|lead| file.moves.contains(&format!("{lead}g{}", column as char))));
    let preferences: [&dyn Fn(Variant) -> bool; 3] =
        [&is_titled, &|variant| marks_gipf && variant == Variant::GipfStandard, &|variant| {
            variant == Variant::Quoridor
        }];
    for prefers in preferences {
        if games.iter().any(|game| prefers(game.variant())) {
            games.retain(|game| prefers(game.variant()));
        }
    }
    let furthest = failures.into_iter().rev().max_by_key(|(number, variant, _)| (*number, is_titled(*variant)));
    match (games.len(), furthest) {
        (1, _) => Ok(games.remove(0)),
        (0, Some((number, variant, move_error))) if number > 1 => {
            Err(ImportError::Move { variant, number, move_error })
        }
        _ => Err(ImportError::WhichVariant(games.iter().map(Game::variant).collect())),
    }
}
