//! What members and servers can choose.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{ChannelId, GameChoice, RoleId, Span, TimeControl, Zone};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "fa")]
    Persian,
}

impl Language {
    pub fn code(self) -> &'static str {
        self.into()
    }
}

/// A member's choices, the same in every server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "the settings are independent switches")]
pub struct MemberSettings {
    /// The member's own language. Until they choose one, they get the server's.
    pub language: Option<Language>,
    pub pings: bool,
    pub confirm: bool,
    pub text_board: bool,
    /// Whether their own side is at the bottom of their private pictures.
    pub flip: bool,
    /// Whether their turns and reminders come as direct messages, in place of pings.
    pub dm: bool,
    pub last_choice: Option<GameChoice>,
}

/// A change to one of a member's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberSetting {
    Language(Language),
    Pings(bool),
    Confirm(bool),
    TextBoard(bool),
    Flip(bool),
    Dm(bool),
    LastChoice(GameChoice),
}

/// What becomes of a board's picture once there is a newer board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum OldBoards {
    Shrink,
    Keep,
}

pub const MAX_VACATION_DAYS: u16 = 365;

/// A change to one of a server's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerSetting {
    Language(Language),
    Clock(Option<TimeControl>),
    Threads(bool),
    Rules(Variant),
    OldBoards(OldBoards),
    VacationDays(u16),
    Channel(Option<ChannelId>),
    News(Option<ChannelId>),
    DailyPuzzle(bool),
    Referees(Option<RoleId>),
    TimeZone(Zone),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// The language of public messages. Until the server chooses one, it gets the operator's.
    pub language: Option<Language>,
    pub clock: Option<TimeControl>,
    pub threads: bool,
    /// The rules that `/gipf` plays by unless it is told otherwise.
    pub rules: Variant,
    pub old_boards: OldBoards,
    /// How many days of vacation each member may take in a year.
    pub vacation_days: u16,
    /// The text channel or forum in which games get their threads.
    pub channel: Option<ChannelId>,
    pub news: Option<ChannelId>,
    /// Whether the news channel gets a puzzle each day.
    pub daily_puzzle: bool,
    /// A role that makes its members referees.
    pub referees: Option<RoleId>,
    /// The zone in which typed dates are read.
    pub time_zone: Zone,
}

/// The settings that apply to one member in one server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub member: MemberSettings,
    pub server: ServerSettings,
}

impl Default for MemberSettings {
    fn default() -> Self {
        Self {
            language: None,
            pings: true,
            confirm: true,
            text_board: false,
            flip: false,
            dm: false,
            last_choice: None,
        }
    }
}

impl ServerSettings {
    /// The variants that [`rules`](Self::rules) may be.
    pub fn choices_of_rules() -> impl Iterator<Item = Variant> {
        Self::default().rules.family().variants()
    }

    /// One variant for each game: the server's own choice where it has made one.
    pub fn games(&self) -> impl Iterator<Item = Variant> + use<> {
        let chosen = self.rules;
        let mut mains: Vec<_> =
            Variant::ALL.into_iter().filter(|&variant| variant.definition().main == variant).collect();
        // A game that could be mistaken for another comes after it.
        mains.sort_by_key(|main| main.definition().challenge_note.is_some());
        mains.into_iter().map(move |main| if chosen.definition().main == main { chosen } else { main })
    }

    /// The clock for a tournament or a ladder, where a game without one could hold everyone up for ever.
    pub fn competition_clock(&self) -> Option<TimeControl> {
        self.clock.or(Self::default().clock)
    }
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self {
            language: None,
            clock: Some(TimeControl::PerTurn(Span::days(3))),
            threads: false,
            rules: Variant::GipfBattle,
            old_boards: OldBoards::Shrink,
            vacation_days: 30,
            channel: None,
            news: None,
            daily_puzzle: false,
            referees: None,
            time_zone: Zone::UTC,
        }
    }
}
