//! Plays a transcript's words under each variant and notation that it leaves open, and keeps what fits.

use super::{Clues, Import, ImportError, Notation, Omission, Transcript, excerpt, unknown_format, words};
use crate::rules::record::{GameResult, Record};
use crate::rules::typed::{MoveError, read_turn};
use crate::rules::{Family, Game, Illegal, MAX_TURNS, Seat, Variant};

/// The most words in which one turn can be written.
const MAX_TURN_WORDS: usize = 16;
/// So many turns of one game's moves may be legal in another by chance.
const CHANCE_TURNS: usize = 6;

struct Reading {
    notation: Notation,
    game: Game,
    /// The words that came after the game's end.
    surplus: String,
}

struct Failure {
    variant: Variant,
    notation: Notation,
    number: usize,
    move_error: MoveError,
}

pub fn replay(transcript: &Transcript) -> Result<Import, ImportError> {
    let (moves, resignation) = transcript.split_resignation();
    let mut readings = Vec::new();
    let mut failures = Vec::new();
    for family in Family::ALL {
        let variants: Vec<_> =
            family.variants().filter(|&variant| transcript.variant.is_none_or(|named| named == variant)).collect();
        let words = match words::split(family, moves) {
            Ok(words) if !variants.is_empty() => words,
            // A long list of one game's moves may be one absurd word of the other's.
            Err(error) if !variants.is_empty() && readings.is_empty() && failures.is_empty() => return Err(error),
            _ => continue,
        };
        for variant in variants {
            for notation in (family.definition().dialect.notations)(transcript) {
                match play(variant, notation, &words)? {
                    Ok(reading) => readings.push(reading),
                    Err((number, move_error)) => failures.push(Failure { variant, notation, number, move_error }),
                }
            }
        }
    }
    if transcript.variant.is_none() && readings.iter().any(|reading| reading.game.turns().is_empty()) {
        return Err(ImportError::NoMoves);
    }
    if readings.iter().any(|reading| reading.surplus.is_empty()) {
        readings.retain(|reading| reading.surplus.is_empty());
    }
    keep_likeliest_variant(&mut readings, transcript)?;
    let mut readings = readings.into_iter();
    let Some(Reading { notation, game, surplus }) = readings.next() else {
        return Err(likeliest_failure(failures, transcript));
    };
    // A record of our own needs no guessing.
    let is_open = transcript.variant.is_none() || transcript.has_other_notation || notation != Notation::Standard;
    let alternatives =
        readings.filter(|other| is_open && other.game != game).map(|other| (other.notation, other.game)).collect();
    let omissions = [
        transcript.had_side_lines.then_some(Omission::SideLines),
        (!surplus.is_empty()).then(|| Omission::AfterTheEnd(excerpt(&surplus))),
    ];
    let record = record(game, transcript, resignation.is_some());
    Ok(Import { record, notation, alternatives, omissions: omissions.into_iter().flatten().collect() })
}

/// What the file claims matters only where the board does not decide.
fn record(game: Game, transcript: &Transcript, resigned: bool) -> Record {
    let seats = game.variant().seats();
    let resignation =
        game.position().to_move().filter(|_| resigned && seats.len() == 2).map(|loser| GameResult::Win(loser.rival()));
    let claimed = transcript.result.filter(|result| result.winner().is_none_or(|winner| seats.contains(&winner)));
    let result = if game.position().outcome().is_some() {
        GameResult::of(&game)
    } else {
        claimed.or(resignation).unwrap_or(GameResult::None)
    };
    let players = seats.iter().map(|seat| transcript.players.get(seat.index()).cloned().unwrap_or_default()).collect();
    Record { game, players, result, notes: Vec::new() }
}

/// The inner error is an illegal move, with the number of its turn.
fn play(
    variant: Variant,
    notation: Notation,
    words: &[String],
) -> Result<Result<Reading, (usize, MoveError)>, ImportError> {
    let mut game = Game::new(variant);
    let mut rest = words;
    while let [word, after @ ..] = rest {
        if game.turns().len() >= MAX_TURNS + variant.seats().len() {
            return Err(ImportError::TooLong);
        }
        // Some programs write the removals that our rules make by themselves.
        if word.len() > 1 && Seat::TWO.iter().any(|&seat| game.position().has_done_already(seat, word)) {
            rest = after;
            continue;
        }
        // People fill in the rest of the last round, or add who won. More moves than that are a sign of a misreading.
        if game.position().outcome().is_some()
            && rest.iter().filter(|word| words::is_move(word)).count() < variant.seats().len()
        {
            break;
        }
        if word != "pass" && !word.starts_with("out") {
            game.play_forced_passes();
        }
        match play_turn(&mut game, notation, &rest[..rest.len().min(MAX_TURN_WORDS)]) {
            Ok(used) => rest = &rest[used..],
            Err(move_error) => return Ok(Err((game.turns().len() + 1, move_error))),
        }
    }
    Ok(Ok(Reading { notation, game, surplus: rest.join(" ") }))
}

/// Plays as many words as make one turn, and returns how many that is.
fn play_turn(game: &mut Game, notation: Notation, words: &[String]) -> Result<usize, MoveError> {
    let position = *game.position();
    let mut text = String::new();
    for (index, word) in words.iter().enumerate() {
        text.extend([if index > 0 { ";" } else { "" }, &notation.to_standard(word)]);
        let as_written = |error: MoveError| {
            if notation == Notation::Standard { error } else { MoveError { word: word.clone(), ..error } }
        };
        let mut turn = read_turn(&position, &text).map_err(as_written)?;
        // An open turn takes the next word if that fits. Otherwise it ends with the action that goes without saying.
        if !turn.complete
            && words.get(index + 1).is_some_and(|next| read_turn(&position, &format!("{text};{next}")).is_ok())
        {
            continue;
        }
        turn.supply_unspoken(None);
        if turn.complete {
            turn.actions
                .into_iter()
                .try_for_each(|action| game.play(action))
                .map_err(|why| MoveError::new(word, why, position))?;
            return Ok(index + 1);
        }
    }
    Err(MoveError::new(&text, Illegal::Unfinished, position))
}

fn is_in_title(variant: Variant, transcript: &Transcript) -> bool {
    transcript.title.contains(variant.short_name())
}

fn clues(variant: Variant, transcript: &Transcript) -> Clues {
    (variant.family().definition().dialect.clues)(variant, transcript)
}

fn keep_likeliest_variant(readings: &mut Vec<Reading>, transcript: &Transcript) -> Result<(), ImportError> {
    let merit = |reading: &Reading| {
        let clues = clues(reading.game.variant(), transcript);
        (clues.is_implied, is_in_title(reading.game.variant(), transcript), clues.is_preferred)
    };
    let best = readings.iter().map(merit).max();
    readings.retain(|reading| Some(merit(reading)) == best);
    let mut variants: Vec<_> = readings.iter().map(|reading| reading.game.variant()).collect();
    variants.dedup();
    if variants.len() > 1 { Err(ImportError::WhichVariant(variants)) } else { Ok(()) }
}

/// The reading that got furthest. If none got past its first word, that word's shape says which game is meant.
fn likeliest_failure(failures: Vec<Failure>, transcript: &Transcript) -> ImportError {
    let merit = |failure: &Failure| {
        let clues = clues(failure.variant, transcript);
        let head_start = if clues.has_its_notation { CHANCE_TURNS } else { 0 };
        (failure.number + head_start, is_in_title(failure.variant, transcript), !clues.starts_unlike_it)
    };
    match failures.into_iter().rev().max_by_key(merit) {
        Some(Failure { variant, notation, number, move_error })
            if number > 1 || transcript.variant.is_some() || !transcript.first_move().is_empty() =>
        {
            ImportError::Move { variant, notation, number, move_error }
        }
        _ => unknown_format(&transcript.moves),
    }
}
