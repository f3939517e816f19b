//! What an organiser chooses.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Status, Tournament, TournamentRefusal};
use crate::domain::{Time, TimeControl, UserId};
use crate::rules::Variant;

pub const MAX_SWISS_ROUNDS: u8 = 12;
const MAX_NAME: usize = 60;

/// What the organiser chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    /// The organiser's name for the tournament. It is untrusted text.
    pub name: String,
    pub variant: Variant,
    pub format: Format,
    pub clock: TimeControl,
    pub starts: Option<Time>,
    /// For Swiss. Left out, it follows from the number of players.
    pub rounds: Option<u8>,
    /// Whether each pairing is played from both seats.
    pub double: bool,
    pub rated: bool,
    /// Left out, it is as many as the format takes.
    #[serde(default)]
    pub max_players: Option<u8>,
    #[serde(default)]
    pub repeat: Repeat,
}

/// Whether another tournament like it follows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    #[default]
    Never,
    Weekly,
    Monthly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    ByHand,
    At(Time),
}

/// What a director changes. Whatever is `None` stays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edit {
    pub name: Option<String>,
    pub start: Option<Start>,
    pub clock: Option<TimeControl>,
    pub rounds: Option<u8>,
    pub max_players: Option<u8>,
    pub repeat: Option<Repeat>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
}

impl Format {
    pub const fn capacity(self) -> usize {
        match self {
            Self::RoundRobin => 12,
            Self::Swiss | Self::Knockout => 128,
        }
    }
}

impl Start {
    pub const fn time(self) -> Option<Time> {
        if let Self::At(time) = self { Some(time) } else { None }
    }
}

impl Conditions {
    /// How many may play in it at a time.
    pub fn capacity(&self) -> usize {
        self.max_players.map_or(self.format.capacity(), usize::from)
    }

    /// Tidies the name, and refuses conditions that contradict each other.
    pub(super) fn checked(self) -> Result<Self, TournamentRefusal> {
        if self.variant.seats().len() != 2 {
            return Err(TournamentRefusal::NotForFour);
        }
        if self.rounds.is_some_and(|rounds| self.format != Format::Swiss || !(1..=MAX_SWISS_ROUNDS).contains(&rounds)) {
            return Err(TournamentRefusal::RoundsNeedSwiss(MAX_SWISS_ROUNDS));
        }
        if !(2..=self.format.capacity()).contains(&self.capacity()) {
            return Err(TournamentRefusal::CapOutOfRange(2, self.format.capacity()));
        }
        Ok(Self { name: self.name.trim().chars().take(MAX_NAME).collect(), ..self })
    }
}

impl Tournament {
    /// Makes all of the changes or none. Entries, and games that have been opened, stay as they are.
    pub fn edit(&mut self, edit: &Edit, by: UserId, now: Time) -> Result<(), TournamentRefusal> {
        if !self.is_live() {
            return Err(TournamentRefusal::TournamentOver);
        }
        let old = self.conditions.clone();
        let new = Conditions {
            name: edit.name.clone().unwrap_or(old.name),
            starts: edit.start.map_or(old.starts, Start::time),
            clock: edit.clock.unwrap_or(old.clock),
            rounds: edit.rounds.or(old.rounds),
            max_players: edit.max_players.or(old.max_players),
            repeat: edit.repeat.unwrap_or(old.repeat),
            ..old
        };
        let new = new.checked()?;
        if edit.start.is_some() && self.status != Status::Open {
            return Err(TournamentRefusal::StartHasPassed);
        }
        if new.capacity() < self.staying().count() {
            return Err(TournamentRefusal::CapOutOfRange(self.staying().count(), new.format.capacity()));
        }
        if let Some(rounds) = edit.rounds.map(usize::from).filter(|_| !self.rounds.is_empty()) {
            // Whoever leads could otherwise end it at the right moment.
            if self.place_of(by).is_some() {
                return Err(TournamentRefusal::EntrantChangesRounds);
            }
            let most = self.most_swiss_rounds().min(MAX_SWISS_ROUNDS.into());
            if !(self.rounds.len()..=most).contains(&rounds) {
                return Err(TournamentRefusal::RoundsOutOfRange(self.rounds.len(), most));
            }
            self.planned = Some(rounds);
        }
        // A postponement moves only this tournament of a series, unless the repeating is set with it.
        let is_in_series = edit.repeat.is_none() && new.repeat != Repeat::Never;
        self.series.first_start = self.series.first_start.or(self.conditions.starts).filter(|_| is_in_series);
        self.conditions = new;
        // The news of the change is reminder enough.
        if edit.start.is_some() && self.reminder_due().is_some_and(|due| due <= now) {
            self.reminded_of = self.conditions.starts;
        }
        Ok(())
    }
}
