//! Help, settings, and the questions before something that cannot be taken back.

use serenity::all::ButtonStyle;

use super::{Button, Control, GameControl, Message, button, game_button, small};
use crate::domain::{
    ChannelId, Language, MemberSetting, MemberSettings, OldBoards, ServerSetting, ServerSettings, Time, TimeControl,
    UserId,
};
use crate::service::{Checkup, Fault, VacationStatus};
use crate::table::Table;
use crate::text::{Locale, channel_link, code, lines, role_mention, tr, venue_link};

const USUAL_CLOCKS: [&str; 8] = ["12h", "1d", "3d", "7d", "14d", "3d+12h", "7d+1d", "none"];
const USUAL_VACATION_DAYS: [u16; 6] = [0, 7, 14, 30, 60, 90];
/// More would not fit a message. The rest show once these are fixed.
const NAMED_FAULTS: usize = 3;
const NAMED_GAMES: usize = 10;

fn other_language(language: Language) -> Language {
    if language == Language::English { Language::Persian } else { Language::English }
}

/// `commands` has each command's whole name with its id. Those that the help names become clickable.
pub fn help(locale: Locale, server: &ServerSettings, commands: &[(String, u64)]) -> Message {
    let other = other_language(locale.language);
    let link =
        |text: String, (name, id): &(String, u64)| text.replace(&format!("`/{name}`"), &format!("</{name}:{id}>"));
    let lessons = server
        .games()
        .map(|variant| Button::new(locale.variant(variant), Control::Lesson(variant, 0)).styled(ButtonStyle::Primary));
    Message::from(commands.iter().fold(tr!(locale, "help"), link)).row(lessons).row([button(
        locale,
        "button-other-language",
        Control::Language(other),
    )])
}

fn switch(locale: Locale, is_on: bool) -> String {
    tr!(locale, if is_on { "settings-on" } else { "settings-off" })
}

fn language(locale: Locale, language: Language) -> String {
    tr!(locale, &format!("language-{}", language.code()))
}

/// A button that is green while its setting is on.
fn toggle(locale: Locale, key: &str, is_on: bool, control: impl Fn(bool) -> Control) -> Button {
    let label = tr!(locale, "button-setting", name = tr!(locale, key), value = switch(locale, is_on));
    Button::new(label, control(!is_on)).styled(if is_on { ButtonStyle::Success } else { ButtonStyle::Secondary })
}

pub fn vacation(
    locale: Locale,
    VacationStatus { until, left, uncovered }: VacationStatus,
    user: UserId,
    days: u16,
) -> Message {
    let state = until.map_or_else(
        || tr!(locale, "vacation-off"),
        |until| tr!(locale, "vacation-on", time = locale.full_time(until)),
    );
    let allowance = tr!(locale, "vacation-left", left = locale.rough_span(left), days = days);
    let game = |(due, table): &(Time, Table)| {
        let key = if table.waits_on(user) { "vacation-due" } else { "vacation-due-earliest" };
        locale.facts([venue_link(table.venue), tr!(locale, key, time = locale.full_time(*due))])
    };
    let mut text = vec![state];
    text.extend((!uncovered.is_empty()).then(|| tr!(locale, "vacation-uncovered")));
    text.extend(uncovered.iter().take(NAMED_GAMES).map(game));
    let unnamed = uncovered.len().saturating_sub(NAMED_GAMES);
    text.extend((unnamed > 0).then(|| tr!(locale, "vacation-more", count = unnamed)));
    Message::from(lines(text.into_iter().chain([allowance, small(tr!(locale, "vacation-note"))])))
        .row(until.map(|_| button(locale, "button-end-vacation", Control::EndVacation)))
}

pub fn member_settings(locale: Locale, settings: MemberSettings) -> Message {
    let own = language(locale, locale.language);
    let toggle = |key: &str, is_on: bool, setting: fn(bool) -> MemberSetting| {
        toggle(locale, key, is_on, |is_on| Control::SetMember(setting(is_on)))
    };
    Message::from(tr!(
        locale,
        "settings-me",
        language = if settings.language.is_some() { own } else { tr!(locale, "settings-follows", language = own) },
        pings = switch(locale, settings.pings),
        confirm = switch(locale, settings.confirm),
        text = switch(locale, settings.text_board),
        flip = switch(locale, settings.flip)
    ))
    .row([
        toggle("button-pings", settings.pings, MemberSetting::Pings),
        toggle("button-previews", settings.confirm, MemberSetting::Confirm),
    ])
    .row([
        toggle("button-text-board", settings.text_board, MemberSetting::TextBoard),
        toggle("button-flip", settings.flip, MemberSetting::Flip),
    ])
    .row([button(
        locale,
        "button-other-language",
        Control::SetMember(MemberSetting::Language(other_language(locale.language))),
    )])
}

fn fault(locale: Locale, fault: &Fault) -> String {
    let blocked = |key: &str, channel: &ChannelId, why| tr!(locale, key, why = locale.obstacle(*channel, why));
    match fault {
        Fault::GamesChannel(channel, why) => blocked("checkup-games-channel", channel, why),
        Fault::NewsChannel(channel, why) => blocked("checkup-news", channel, why),
        Fault::ThisChannel(channel, why) => blocked("checkup-this-channel", channel, why),
        Fault::WaitingGames(channel, why) => blocked("checkup-waiting-games", channel, why),
        Fault::NewsIsWider => tr!(locale, "checkup-news-wider"),
        Fault::GamesChannelIsWider(channels) => {
            tr!(locale, "checkup-games-wider", channels = locale.list(channels.iter().copied().map(channel_link)))
        }
        Fault::PlayersCannotType(channel) => tr!(locale, "checkup-cannot-type", channel = channel_link(*channel)),
        Fault::LockedThread(thread) => tr!(locale, "checkup-locked", thread = venue_link(*thread)),
        Fault::PuzzleNeedsNews => tr!(locale, "settings-puzzle-needs-news"),
        Fault::RefereesRoleGone => tr!(locale, "checkup-role-gone"),
    }
}

/// `spoken` is the server's language, whether it chose one or not.
pub fn server_settings(locale: Locale, checkup: &Checkup, spoken: Language) -> Message {
    let Checkup { settings, faults, has_new_referees } = checkup;
    let keeps_boards = settings.old_boards == OldBoards::Keep;
    let old_boards = |keeps: bool| {
        Control::SetServer(ServerSetting::OldBoards(if keeps { OldBoards::Keep } else { OldBoards::Shrink }))
    };
    let other = other_language(spoken);
    let named = |channel: Option<ChannelId>| channel.map_or_else(|| tr!(locale, "list-empty"), channel_link);
    let clears = [
        (settings.channel.is_some(), "button-clear-channel", ServerSetting::Channel(None)),
        (settings.news.is_some(), "button-clear-news", ServerSetting::News(None)),
        (settings.referees.is_some(), "button-clear-referees", ServerSetting::Referees(None)),
    ];
    let clears = clears.into_iter().filter(|&(is_set, ..)| is_set);
    let clocks = USUAL_CLOCKS.into_iter().filter_map(|code| TimeControl::parse(code).ok());
    let rules = ServerSettings::choices_of_rules();
    let allowance =
        |days: u16| (tr!(locale, "span-days", count = days), Control::SetServer(ServerSetting::VacationDays(days)));
    let games = tr!(
        locale,
        "settings-server",
        language = language(locale, spoken),
        clock = locale.clock(settings.clock),
        threads = switch(locale, settings.threads),
        rules = locale.variant(settings.rules),
        keep = switch(locale, keeps_boards),
        days = settings.vacation_days
    );
    let channels = tr!(
        locale,
        "settings-channels",
        channel = named(settings.channel),
        news = named(settings.news),
        zone = code(settings.time_zone.name()),
        puzzle = switch(locale, settings.daily_puzzle),
        referees = settings.referees.map_or_else(|| tr!(locale, "list-empty"), role_mention)
    );
    let notes = [
        (settings.daily_puzzle && settings.news.is_some()).then(|| small(tr!(locale, "settings-puzzle-time"))),
        Some(small(tr!(locale, "settings-how"))),
    ];
    let verdict = faults.iter().all(Fault::is_remark).then(|| tr!(locale, "checkup-sound"));
    let faults = faults.iter().take(NAMED_FAULTS).map(|each| fault(locale, each));
    let hint = has_new_referees.then(|| tr!(locale, "settings-referees-hint"));
    let findings = lines(verdict.into_iter().chain(faults).chain(hint));
    Message::from(format!("{findings}\n\n{}", lines([games, channels].into_iter().chain(notes.into_iter().flatten()))))
        .row([
            Button::new(language(locale, other), Control::SetServer(ServerSetting::Language(other))),
            toggle(locale, "button-threads", settings.threads, |is_on| {
                Control::SetServer(ServerSetting::Threads(is_on))
            }),
            toggle(locale, "button-old-pictures", keeps_boards, old_boards),
            toggle(locale, "button-daily-puzzle", settings.daily_puzzle, |is_on| {
                Control::SetServer(ServerSetting::DailyPuzzle(is_on))
            }),
        ])
        .row(clears.map(|(_, key, change)| button(locale, key, Control::SetServer(change))))
        .menu(
            tr!(locale, "menu-clock"),
            clocks.map(|clock| (locale.clock(clock), Control::SetServer(ServerSetting::Clock(clock)))),
        )
        .menu(
            tr!(locale, "menu-rules"),
            rules.map(|rules| (locale.variant(rules), Control::SetServer(ServerSetting::Rules(rules)))),
        )
        .menu(tr!(locale, "menu-vacation"), USUAL_VACATION_DAYS.map(allowance))
}

pub(super) fn ask(locale: Locale, question: String, confirm: Button) -> Message {
    Message::from(question)
        .row([confirm.styled(ButtonStyle::Danger), button(locale, "button-cancel", Control::Dismiss)])
}

pub fn confirm_resignation(locale: Locale, table: &Table) -> Message {
    let question = tr!(locale, "confirm-resign", variant = locale.variant(table.game.variant()));
    ask(locale, question, game_button(locale, "button-confirm", table.id, GameControl::Resign))
}

pub fn confirm_forgetting(locale: Locale) -> Message {
    ask(locale, tr!(locale, "confirm-forget"), button(locale, "button-confirm", Control::Forget))
}
