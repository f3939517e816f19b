//! A change to a setting, as the `name:value` in a control's id.

use crate::domain::{MAX_VACATION_DAYS, MemberSetting, OldBoards, ServerSetting, ServerSettings, TimeControl, Zone};

pub fn read_member(name: &str, value: &str) -> Option<MemberSetting> {
    Some(match name {
        "language" => MemberSetting::Language(value.parse().ok()?),
        "pings" => MemberSetting::Pings(value.parse().ok()?),
        "confirm" => MemberSetting::Confirm(value.parse().ok()?),
        "text-board" => MemberSetting::TextBoard(value.parse().ok()?),
        "flip" => MemberSetting::Flip(value.parse().ok()?),
        _ => return None,
    })
}

pub fn write_member(setting: MemberSetting) -> String {
    match setting {
        MemberSetting::Language(language) => format!("language:{}", language.code()),
        MemberSetting::Pings(is_on) => format!("pings:{is_on}"),
        MemberSetting::Confirm(is_on) => format!("confirm:{is_on}"),
        MemberSetting::TextBoard(is_on) => format!("text-board:{is_on}"),
        MemberSetting::Flip(is_on) => format!("flip:{is_on}"),
    }
}

pub fn read_server(name: &str, value: &str) -> Option<ServerSetting> {
    Some(match (name, value) {
        ("language", _) => ServerSetting::Language(value.parse().ok()?),
        ("clock", _) => ServerSetting::Clock(TimeControl::parse(value).ok()?),
        ("threads", _) => ServerSetting::Threads(value.parse().ok()?),
        ("daily-puzzle", _) => ServerSetting::DailyPuzzle(value.parse().ok()?),
        ("gipf-rules", _) => {
            ServerSetting::Rules(ServerSettings::choices_of_rules().find(|rules| rules.name() == value)?)
        }
        ("time-zone", _) => ServerSetting::TimeZone(Zone::named(value)?),
        ("channel", "none") => ServerSetting::Channel(None),
        ("news", "none") => ServerSetting::News(None),
        ("referees", "none") => ServerSetting::Referees(None),
        ("old-boards", "shrink") => ServerSetting::OldBoards(OldBoards::Shrink),
        ("old-boards", "keep") => ServerSetting::OldBoards(OldBoards::Keep),
        ("vacation-days", _) => {
            ServerSetting::VacationDays(value.parse().ok().filter(|&days| days <= MAX_VACATION_DAYS)?)
        }
        _ => return None,
    })
}

pub fn write_server(setting: ServerSetting) -> String {
    match setting {
        ServerSetting::Language(language) => format!("language:{}", language.code()),
        ServerSetting::Clock(clock) => format!("clock:{}", TimeControl::code(clock)),
        // A button can only clear a channel or a role.
        ServerSetting::Channel(_) => "channel:none".to_owned(),
        ServerSetting::News(_) => "news:none".to_owned(),
        ServerSetting::Referees(_) => "referees:none".to_owned(),
        ServerSetting::TimeZone(zone) => format!("time-zone:{}", zone.name()),
        ServerSetting::Threads(is_on) => format!("threads:{is_on}"),
        ServerSetting::DailyPuzzle(is_on) => format!("daily-puzzle:{is_on}"),
        ServerSetting::Rules(variant) => format!("gipf-rules:{variant}"),
        ServerSetting::OldBoards(OldBoards::Shrink) => "old-boards:shrink".to_owned(),
        ServerSetting::OldBoards(OldBoards::Keep) => "old-boards:keep".to_owned(),
        ServerSetting::VacationDays(days) => format!("vacation-days:{days}"),
    }
}
