//! What members and servers can choose.

use super::Span;
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Persian,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Persian];

    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Persian => "fa",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}

/// A member's choices, the same in every server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemberSettings {
    /// Follows the server's until set.
    pub language: Option<Language>,
    pub pings: bool,
    pub confirm: bool,
    pub text_board: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// Follows the operator's until set.
    pub language: Option<Language>,
    pub clock: Option<Span>,
    pub threads: bool,
    pub gipf_rules: Variant,
}

/// The settings that apply to one member in one server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub member: MemberSettings,
    pub server: ServerSettings,
}

impl Default for MemberSettings {
    fn default() -> Self {
        Self { language: None, pings: true, confirm: true, text_board: false }
    }
}

impl Default for ServerSettings {
    fn default() -> Self {
        Self { language: None, clock: Some(Span::days(3)), threads: false, gipf_rules: Variant::GipfBattle }
    }
}
