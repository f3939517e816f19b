//! webgipf's lists, in which each push names its colour: `GWe1-e2 Ki5-h5`.

use crate::import::words::split_number;
use crate::import::{ImportError, Starter, Transcript, excerpt, read_plain};

/// Takes the colours out of the pushes, and checks that they alternate.
pub fn read(text: &str) -> Option<Result<Transcript, ImportError>> {
    let transcript = read_plain(text).ok()?;
    let mut moves = String::new();
    let mut pushes = 0_usize;
    for word in transcript.moves.split_inclusive([' ', ';']) {
        let push = split_number(word).1;
        let (kind, coloured) = push.split_at(usize::from(push.starts_with('g')));
        if let [colour @ (b'w' | b'k'), b'a'..=b'i', b'1'..=b'9', ..] = coloured.as_bytes() {
            pushes += 1;
            if (*colour == b'k') != pushes.is_multiple_of(2) {
                return Some(Err(ImportError::OutOfTurn {
                    number: pushes,
                    word: excerpt(word),
                    starter: Starter::White,
                }));
            }
            moves.extend([kind, &coloured[1..]]);
        } else {
            moves.push_str(word);
        }
    }
    (pushes > 0).then_some(Ok(Transcript { moves, ..transcript }))
}
