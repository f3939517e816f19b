//! Checks a list against its own numbers. With a line missing, the rest is often still a legal game.

use super::ImportError;
use super::words::{is_move, parts, split_number};

/// A number, and how many moves stand under it.
struct Item {
    number: usize,
    moves: usize,
}

/// A number that is repeated, as in `1. e2 1... e8` or in Markdown, goes on with the same item.
fn items(moves: &str) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    for word in moves.split([' ', '[', '|']) {
        let (number, rest) = split_number(word);
        if let Some(number) = number.filter(|_| !rest.starts_with(|c: char| c.is_ascii_digit()))
            && items.last().is_none_or(|last| last.number != number)
        {
            items.push(Item { number, moves: 0 });
        }
        if let Some(last) = items.last_mut() {
            last.moves += parts(rest).filter(|part| is_move(part)).count();
        }
    }
    items
}

/// Takes normalised moves. Their numbers may count rounds or turns.
pub fn check(moves: &str) -> Result<(), ImportError> {
    let items = items(moves);
    let pairs = || items.array_windows();
    if pairs().all(|[one, next]| next.number.checked_sub(one.number) == Some(one.moves)) {
        return Ok(());
    }
    // Rounds are equally long only where every turn is one word, and until someone leaves or passes.
    let has_even_rounds = !["-", "out", "pass"].iter().any(|sign| moves.contains(sign));
    let is_broken = |[one, next]: &&[Item; 2]| {
        next.number.checked_sub(one.number) != Some(1) || has_even_rounds && one.moves != items[0].moves
    };
    match pairs().find(is_broken) {
        Some([_, next]) if next.number == 1 => Err(ImportError::SeveralGames),
        Some([one, _]) => Err(ImportError::Gap(one.number)),
        None => Ok(()),
    }
}
