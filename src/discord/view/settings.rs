//! Help, settings, and the questions before something that cannot be taken back.

use serenity::all::ButtonStyle;

use super::{Button, Control, GameControl, Message, button, game_button, small};
use crate::domain::{
    ChannelId, Language, MemberSetting, MemberSettings, OldBoards, ServerSetting, ServerSettings, Time, TimeControl,
    UserId,
};
use crate::service::{Checkup, Fault, VacationStatus};
use crate::table::Table;
use crate::text::{Locale, channel_link, code, key, lines, role_mention, tr, venue_link};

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
    Message::from(commands.iter().fold(tr!(locale, key::HELP), link)).row(lessons).row([button(
        locale,
        key::BUTTON_OTHER_LANGUAGE,
        Control::Language(other),
    )])
}

fn switch(locale: Locale, is_on: bool) -> String {
    tr!(locale, if is_on { key::SETTINGS_ON } else { key::SETTINGS_OFF })
}

fn language(locale: Locale, language: Language) -> String {
    tr!(locale, &format!("language-{}", language.code()))
}

/// A button that is green while its setting is on.
fn toggle(locale: Locale, key: &str, is_on: bool, control: impl Fn(bool) -> Control) -> Button {
    let label = tr!(locale, key::BUTTON_SETTING, name = tr!(locale, key), value = switch(locale, is_on));
    Button::new(label, control(!is_on)).styled(if is_on { ButtonStyle::Success } else { ButtonStyle::Secondary })
}

pub fn vacation(
    locale: Locale,
    VacationStatus { until, left, uncovered }: VacationStatus,
    user: UserId,
    days: u16,
) -> Message {
    let state = until.map_or_else(
        || tr!(locale, key::VACATION_OFF),
        |until| tr!(locale, key::VACATION_ON, time = locale.full_time(until)),
    );
    let allowance = tr!(locale, key::VACATION_LEFT, left = locale.rough_span(left), days = days);
    let game = |(due, table): &(Time, Table)| {
        let key = if table.waits_on(user) { key::VACATION_DUE } else { key::VACATION_DUE_EARLIEST };
        locale.facts([venue_link(table.venue), tr!(locale, key, time = locale.full_time(*due))])
    };
    let mut text = vec![state];
    text.extend((!uncovered.is_empty()).then(|| tr!(locale, key::VACATION_UNCOVERED)));
    text.extend(uncovered.iter().take(NAMED_GAMES).map(game));
    let unnamed = uncovered.len().saturating_sub(NAMED_GAMES);
    text.extend((unnamed > 0).then(|| tr!(locale, key::VACATION_MORE, count = unnamed)));
    Message::from(lines(text.into_iter().chain([allowance, small(tr!(locale, key::VACATION_NOTE))])))
        .row(until.map(|_| button(locale, key::BUTTON_END_VACATION, Control::EndVacation)))
}

pub fn member_settings(locale: Locale, settings: MemberSettings) -> Message {
    let own = language(locale, locale.language);
    let toggle = |key: &str, is_on: bool, setting: fn(bool) -> MemberSetting| {
        toggle(locale, key, is_on, |is_on| Control::SetMember(setting(is_on)))
    };
    Message::from(tr!(
        locale,
        key::SETTINGS_ME,
        language = if settings.language.is_some() { own } else { tr!(locale, key::SETTINGS_FOLLOWS, language = own) },
        pings = switch(locale, settings.pings),
        confirm = switch(locale, settings.confirm),
        text = switch(locale, settings.text_board),
        flip = switch(locale, settings.flip)
    ))
    .row([
        toggle(key::BUTTON_PINGS, settings.pings, MemberSetting::Pings),
        toggle(key::BUTTON_PREVIEWS, settings.confirm, MemberSetting::Confirm),
    ])
    .row([
        toggle(key::BUTTON_TEXT_BOARD, settings.text_board, MemberSetting::TextBoard),
        toggle(key::BUTTON_FLIP, settings.flip, MemberSetting::Flip),
    ])
    .row([button(
        locale,
        key::BUTTON_OTHER_LANGUAGE,
        Control::SetMember(MemberSetting::Language(other_language(locale.language))),
    )])
}

fn fault(locale: Locale, fault: &Fault) -> String {
    let blocked = |key: &str, channel: &ChannelId, why| tr!(locale, key, why = locale.obstacle(*channel, why));
    match fault {
        Fault::GamesChannel(channel, why) => blocked(key::CHECKUP_GAMES_CHANNEL, channel, why),
        Fault::NewsChannel(channel, why) => blocked(key::CHECKUP_NEWS, channel, why),
        Fault::ThisChannel(channel, why) => blocked(key::CHECKUP_THIS_CHANNEL, channel, why),
        Fault::WaitingGames(channel, why) => blocked(key::CHECKUP_WAITING_GAMES, channel, why),
        Fault::NewsIsWider => tr!(locale, key::CHECKUP_NEWS_WIDER),
        Fault::GamesChannelIsWider(channels) => {
            tr!(locale, key::CHECKUP_GAMES_WIDER, channels = locale.list(channels.iter().copied().map(channel_link)))
        }
        Fault::PlayersCannotType(channel) => tr!(locale, key::CHECKUP_CANNOT_TYPE, channel = channel_link(*channel)),
        Fault::LockedThread(thread) => tr!(locale, key::CHECKUP_LOCKED, thread = venue_link(*thread)),
        Fault::PuzzleNeedsNews => tr!(locale, key::SETTINGS_PUZZLE_NEEDS_NEWS),
        Fault::RefereesRoleGone => tr!(locale, key::CHECKUP_ROLE_GONE),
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
    let named = |channel: Option<ChannelId>| channel.map_or_else(|| tr!(locale, key::LIST_EMPTY), channel_link);
    let clears = [
        (settings.channel.is_some(), key::BUTTON_CLEAR_CHANNEL, ServerSetting::Channel(None)),
        (settings.news.is_some(), key::BUTTON_CLEAR_NEWS, ServerSetting::News(None)),
        (settings.referees.is_some(), key::BUTTON_CLEAR_REFEREES, ServerSetting::Referees(None)),
    ];
    let clears = clears.into_iter().filter(|&(is_set, ..)| is_set);
    let clocks = USUAL_CLOCKS.into_iter().filter_map(|code| TimeControl::parse(code).ok());
    let rules = ServerSettings::choices_of_rules();
    let allowance =
        |days: u16| (tr!(locale, key::SPAN_DAYS, count = days), Control::SetServer(ServerSetting::VacationDays(days)));
    let games = tr!(
        locale,
        key::SETTINGS_SERVER,
        language = language(locale, spoken),
        clock = locale.clock(settings.clock),
        threads = switch(locale, settings.threads),
        rules = locale.variant(settings.rules),
        keep = switch(locale, keeps_boards),
        days = settings.vacation_days
    );
    let channels = tr!(
        locale,
        key::SETTINGS_CHANNELS,
        channel = named(settings.channel),
        news = named(settings.news),
        zone = code(settings.time_zone.name()),
        puzzle = switch(locale, settings.daily_puzzle),
        referees = settings.referees.map_or_else(|| tr!(locale, key::LIST_EMPTY), role_mention)
    );
    let notes = [
        (settings.daily_puzzle && settings.news.is_some()).then(|| small(tr!(locale, key::SETTINGS_PUZZLE_TIME))),
        Some(small(tr!(locale, key::SETTINGS_HOW))),
    ];
    let verdict = faults.iter().all(Fault::is_remark).then(|| tr!(locale, key::CHECKUP_SOUND));
    let faults = faults.iter().take(NAMED_FAULTS).map(|each| fault(locale, each));
    let hint = has_new_referees.then(|| tr!(locale, key::SETTINGS_REFEREES_HINT));
    let findings = lines(verdict.into_iter().chain(faults).chain(hint));
    Message::from(format!("{findings}\n\n{}", lines([games, channels].into_iter().chain(notes.into_iter().flatten()))))
        .row([
            Button::new(language(locale, other), Control::SetServer(ServerSetting::Language(other))),
            toggle(locale, key::BUTTON_THREADS, settings.threads, |is_on| {
                Control::SetServer(ServerSetting::Threads(is_on))
            }),
            toggle(locale, key::BUTTON_OLD_PICTURES, keeps_boards, old_boards),
            toggle(locale, key::BUTTON_DAILY_PUZZLE, settings.daily_puzzle, |is_on| {
                Control::SetServer(ServerSetting::DailyPuzzle(is_on))
            }),
        ])
        .row(clears.map(|(_, key, change)| button(locale, key, Control::SetServer(change))))
        .menu(
            tr!(locale, key::MENU_CLOCK),
            clocks.map(|clock| (locale.clock(clock), Control::SetServer(ServerSetting::Clock(clock)))),
        )
        .menu(
            tr!(locale, key::MENU_RULES),
            rules.map(|rules| (locale.variant(rules), Control::SetServer(ServerSetting::Rules(rules)))),
        )
        .menu(tr!(locale, key::MENU_VACATION), USUAL_VACATION_DAYS.map(allowance))
}

pub(super) fn ask(locale: Locale, question: String, confirm: Button) -> Message {
    Message::from(question)
        .row([confirm.styled(ButtonStyle::Danger), button(locale, key::BUTTON_CANCEL, Control::Dismiss)])
}

pub fn confirm_resignation(locale: Locale, table: &Table) -> Message {
    let question = tr!(locale, key::CONFIRM_RESIGN, variant = locale.variant(table.game.variant()));
    ask(locale, question, game_button(locale, key::BUTTON_CONFIRM, table.id, GameControl::Resign))
}

pub fn confirm_forgetting(locale: Locale) -> Message {
    ask(locale, tr!(locale, key::CONFIRM_FORGET), button(locale, key::BUTTON_CONFIRM, Control::Forget))
}
