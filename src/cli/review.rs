//! `turnstone review`, which prints what the bot's review shows.

use serde::Serialize;

use super::record_file::RecordFile;
use super::{Error, print};
use crate::coach::{ReviewedTurn, Reviewer};
use crate::domain::Language;
use crate::text::{Viewer, without_markup};

/// One line of the output.
#[derive(Serialize)]
struct Printed {
    /// Counted from 1, over all seats.
    turn: usize,
    seat: usize,
    played: String,
    /// The first seat's chance of winning after the turn.
    chance: f32,
    verdict: &'static str,
    best: String,
    idea: Option<&'static str>,
    reason: String,
}

pub fn run(source: &RecordFile) -> Result<(), Error> {
    let review = Reviewer::new(source.read()?.0.record.game).finish();
    for turn in (0..).map_while(|index| review.turn(index)) {
        print(serde_json::to_string(&Printed::of(&turn))?);
    }
    Ok(())
}

impl Printed {
    fn of(turn: &ReviewedTurn) -> Self {
        let (english, played) = (Viewer::new(Language::English), turn.played());
        let mut sentences = vec![english.comment_on(turn), english.compensation(&played.after(), &turn.chances)];
        sentences.extend(turn.verdict.is_error().then(|| english.better_than(turn)));
        Self {
            turn: turn.index + 1,
            seat: played.seat.number(),
            played: played.to_string(),
            chance: (turn.chances[0] * 1000.0).round() / 1000.0,
            verdict: turn.verdict.into(),
            best: turn.better.first().unwrap_or(played).to_string(),
            idea: turn.idea().map(|idea| idea.name),
            reason: without_markup(&sentences.join(" ")).split_whitespace().collect::<Vec<_>>().join(" "),
        }
    }
}
