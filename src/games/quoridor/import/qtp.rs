//! The commands of the Quoridor Text Protocol, with or without an engine's answers.

use crate::import::words::{is_move, parts};
use crate::import::{ImportError, Notation, Starter, Transcript, excerpt, is_other_markup};
use crate::rules::Variant;
use crate::rules::typed::normalise;

pub fn is_one(text: &str) -> bool {
    let is_command =
        |word: &str| ["playmove", "playwall", "genmove"].iter().any(|command| word.eq_ignore_ascii_case(command));
    !is_other_markup(text) && text.lines().any(|line| line.split_whitespace().take(2).any(is_command))
}

pub fn read(text: &str) -> Result<Transcript, ImportError> {
    let mut moves: Vec<String> = Vec::new();
    // It is set from a `genmove` until its answer.
    let mut awaits_move = false;
    let mut is_cleared = false;
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    while let Some(written) = lines.next() {
        // The engine refused this command.
        if lines.next_if(|answer| answer.starts_with('?')).is_some() {
            continue;
        }
        let line = normalise(written.split('#').next().unwrap_or_default());
        let words: Vec<_> =
            line.split(' ').skip_while(|word| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'>')).collect();
        let count = moves.len();
        match words[..] {
            ["playmove" | "playwall" | "genmove", ..] if awaits_move => return Err(ImportError::Malformed("QTP")),
            ["playmove" | "playwall" | "genmove", ..] if is_cleared => return Err(ImportError::SeveralGames),
            [command @ ("playmove" | "playwall" | "genmove"), colour, ref action @ ..] => {
                if colour.starts_with('b') != count.is_multiple_of(2) {
                    return Err(ImportError::OutOfTurn {
                        number: count + 1,
                        word: excerpt(written),
                        starter: Starter::Black,
                    });
                }
                awaits_move = command == "genmove";
                moves.extend((!awaits_move).then(|| action.join(" ")));
            }
            [mark, ref action @ ..] if awaits_move && mark.starts_with('=') => {
                moves.push(action.join(" "));
                awaits_move = false;
            }

            ["undo"] => drop(moves.pop()),
            ["undo", times] => {
                moves.truncate(count.saturating_sub(times.parse().map_err(|_| ImportError::Malformed("QTP"))?));
            }
            ["clear_board"] => is_cleared = count > 0,
            ["boardsize", size] if size != "9" => return Err(ImportError::OtherBoard),
            ["walls", walls] if walls != "10" => return Err(ImportError::OtherBoard),
            _ if parts(&line).any(is_move) => return Err(ImportError::MovesInText(excerpt(written))),
            _ => {}
        }
    }
    if moves.is_empty() {
        return Err(ImportError::NoMoves);
    }
    if moves.iter().any(String::is_empty) {
        return Err(ImportError::Malformed("QTP"));
    }
    Ok(Transcript {
        variant: Some(Variant::Quoridor),
        notation: Some(Notation::Qtp),
        moves: moves.join(" "),
        ..Transcript::default()
    })
}
