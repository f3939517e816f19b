//! How much time players have.

use serde::{Deserialize, Serialize};

use super::{BadSpan, Span, duration_words};

/// A vacation stops only clocks of at least this long.
const CORRESPONDENCE: Span = Span::hours(12);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum TimeControl {
    /// Every turn has this long.
    PerTurn(Span),
    /// A player's time carries over. It gains the increment after each turn, and never passes its start.
    Bank { start: Span, increment: Span },
}

impl TimeControl {
    /// Reads `3d`, `3d+12h` or `none`, also in words.
    pub fn parse(text: &str) -> Result<Option<Self>, BadSpan> {
        if duration_words::means_no_limit(text) {
            return Ok(None);
        }
        let Some((start, increment)) = text.split_once(['+', '＋']) else {
            return Ok(Some(Self::PerTurn(Span::parse(text)?)));
        };
        let start =
            Span::parse(start).map_err(|why| if why == BadSpan::Unreadable { BadSpan::Increment } else { why })?;
        let increment = Span::read(increment).map_err(|_| BadSpan::Increment)?;
        if (Span::seconds(1)..=start).contains(&increment) {
            Ok(Some(Self::Bank { start, increment }))
        } else {
            Err(BadSpan::Increment)
        }
    }

    /// The most time that one turn can have.
    pub fn start(self) -> Span {
        let (Self::PerTurn(start) | Self::Bank { start, .. }) = self;
        start
    }

    /// What a turn earns. It is also the time that can be given, and the grace after a deadline.
    pub fn increment(self) -> Span {
        let (Self::PerTurn(increment) | Self::Bank { increment, .. }) = self;
        increment
    }

    pub fn stops_for_vacations(self) -> bool {
        self.start() >= CORRESPONDENCE
    }

    /// The text that [`parse`](Self::parse) reads.
    pub fn code(clock: Option<Self>) -> String {
        match clock {
            None => "none".to_owned(),
            Some(Self::PerTurn(span)) => span.to_string(),
            Some(Self::Bank { start, increment }) => format!("{start}+{increment}"),
        }
    }
}
