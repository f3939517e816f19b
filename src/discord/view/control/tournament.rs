//! The controls of one tournament. Each command about a tournament is one too, so that a menu can ask which is meant.

use std::fmt;

use crate::domain::{Time, TimeControl, UserId};
use crate::tournament::{Edit, Start};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentControl {
    Join,
    /// Before the start.
    Leave,
    /// Whether the member sits out the next round.
    Skip(bool),
    Start,
    Cancel,
    /// Asks whether to withdraw this member, or else the one who presses.
    Withdraw(Option<UserId>),
    ConfirmWithdrawal,
    Standings(u32),
    Export,
    Edit(Edit),
    Add(UserId),
    Pause,
    Resume,
    ConfirmResuming,
}

/// A field that may be left empty. The outer `None` is one that cannot be read.
#[expect(clippy::option_option, reason = "the two mean different things, and the caller takes one off at once")]
fn field<T>(text: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    if text.is_empty() { Some(None) } else { read(text).map(Some) }
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

impl TournamentControl {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["join"] => Self::Join,
            ["leave"] => Self::Leave,
            ["skip", skips] => Self::Skip(skips.parse().ok()?),
            ["start"] => Self::Start,
            ["cancel"] => Self::Cancel,
            ["withdraw", user] => Self::Withdraw(field(user, |user| user.parse().ok().map(UserId))?),
            ["withdrawn"] => Self::ConfirmWithdrawal,
            ["standings", page] => Self::Standings(page.parse().ok()?),
            ["export"] => Self::Export,
            ["edit", start, clock, rounds, max_players, repeat, ref name @ ..] => Self::Edit(Edit {
                name: field(&name.join(":"), |name| Some(name.to_owned()))?,
                start: field(start, |start| {
                    if start == "off" { Some(Start::ByHand) } else { start.parse().ok().map(Time).map(Start::At) }
                })?,
                clock: field(clock, |clock| TimeControl::parse(clock).ok()?)?,
                rounds: field(rounds, |rounds| rounds.parse().ok())?,
                max_players: field(max_players, |most| most.parse().ok())?,
                repeat: field(repeat, |name| name.parse().ok())?,
            }),
            ["add", user] => Self::Add(UserId(user.parse().ok()?)),
            ["pause"] => Self::Pause,
            ["resume"] => Self::Resume,
            ["resumed"] => Self::ConfirmResuming,
            _ => return None,
        })
    }
}

impl fmt::Display for TournamentControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Join => f.write_str("join"),
            Self::Leave => f.write_str("leave"),
            Self::Skip(skips) => write!(f, "skip:{skips}"),
            Self::Start => f.write_str("start"),
            Self::Cancel => f.write_str("cancel"),
            Self::Withdraw(user) => write!(f, "withdraw:{}", or_empty(*user)),
            Self::ConfirmWithdrawal => f.write_str("withdrawn"),
            Self::Standings(page) => write!(f, "standings:{page}"),
            Self::Export => f.write_str("export"),
            Self::Edit(edit) => {
                let fields = [
                    or_empty(
                        edit.start
                            .map(|start| start.time().map_or_else(|| "off".to_owned(), |time| time.0.to_string())),
                    ),
                    or_empty(edit.clock.map(|clock| TimeControl::code(Some(clock)))),
                    or_empty(edit.rounds),
                    or_empty(edit.max_players),
                    or_empty(edit.repeat.map(<&str>::from)),
                    or_empty(edit.name.as_ref()),
                ];
                write!(f, "edit:{}", fields.join(":"))
            }
            Self::Add(user) => write!(f, "add:{user}"),
            Self::Pause => f.write_str("pause"),
            Self::Resume => f.write_str("resume"),
            Self::ConfirmResuming => f.write_str("resumed"),
        }
    }
}
