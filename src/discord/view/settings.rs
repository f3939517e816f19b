//! Help, settings, and the questions before something that cannot be taken back.

use serenity::all::ButtonStyle;
use strum::VariantArray;

use super::play::{play_button, side_doors};
use super::{Button, Control, GameControl, Message, button, game_button, small};
use crate::domain::{
    ChannelId, Language, MemberSetting, MemberSettings, OldBoards, Permission, Permissions, ServerSetting,
    ServerSettings, Time, TimeControl, UserId,
};
use crate::service::{Checkup, Fault, VacationStatus};
use crate::table::Table;
use crate::text::{Viewer, channel_link, code, key, lines, role_mention, tr, venue_link};

pub(super) const USUAL_CLOCKS: [&str; 8] = ["12h", "1d", "3d", "7d", "14d", "3d+12h", "7d+1d", "none"];
const USUAL_VACATION_DAYS: [u16; 6] = [0, 7, 14, 30, 60, 90];
/// More would not fit a message. The rest show once these are fixed.
pub(super) const NAMED_FAULTS: usize = 3;
const NAMED_GAMES: usize = 10;

/// A language's button leads to the next one, and so round all of them.
fn other_language(language: Language) -> Language {
    let mut following = Language::VARIANTS.iter().cycle().skip_while(|&&other| other != language);
    following.nth(1).copied().unwrap_or(language)
}

pub(super) fn language_button(viewer: Viewer) -> Button {
    button(viewer, key::BUTTON_OTHER_LANGUAGE, Control::Language(other_language(viewer.language)))
}

/// `commands` has each command's whole name with its id. Those that the help names become clickable.
pub fn help(viewer: Viewer, permissions: Permissions, is_direct: bool, commands: &[(String, u64)]) -> Message {
    let link =
        |text: String, (name, id): &(String, u64)| text.replace(&format!("`/{name}`"), &format!("</{name}:{id}>"));
    let may_set_up = permissions.allow(Permission::ManageServer);
    let organises = may_set_up || permissions.allow(Permission::ManageMessages);
    let parts = [Some(key::HELP), (!is_direct).then_some(key::HELP_CLUB), organises.then_some(key::HELP_ADMINS)];
    let text = parts.into_iter().flatten().map(|part| tr!(viewer, part)).collect::<Vec<_>>().join("\n\n");
    Message::from(commands.iter().fold(text, link))
        .row([play_button(viewer)].into_iter().chain(side_doors(viewer)))
        .row(
            may_set_up
                .then(|| super::setup::set_up_button(viewer))
                .into_iter()
                .chain([settings_button(viewer), language_button(viewer)]),
        )
}

fn switch(viewer: Viewer, is_on: bool) -> String {
    tr!(viewer, if is_on { key::SETTINGS_ON } else { key::SETTINGS_OFF })
}

pub(super) fn language(viewer: Viewer, language: Language) -> String {
    tr!(viewer, &format!("language-{}", language.code()))
}

/// A button that is green while its setting is on.
fn toggle(viewer: Viewer, key: &str, is_on: bool, control: impl Fn(bool) -> Control) -> Button {
    let label = tr!(viewer, key::BUTTON_SETTING, name = tr!(viewer, key), value = switch(viewer, is_on));
    Button::new(label, control(!is_on)).styled(if is_on { ButtonStyle::Success } else { ButtonStyle::Secondary })
}

pub fn vacation(
    viewer: Viewer,
    VacationStatus { until, left, uncovered }: VacationStatus,
    user: UserId,
    days: u16,
) -> Message {
    let state = until.map_or_else(
        || tr!(viewer, key::VACATION_OFF),
        |until| tr!(viewer, key::VACATION_ON, time = viewer.full_time(until)),
    );
    let allowance = tr!(viewer, key::VACATION_LEFT, left = viewer.rough_span(left), days = days);
    let game = |(due, table): &(Time, Table)| {
        let key = if table.waits_on(user) { key::VACATION_DUE } else { key::VACATION_DUE_EARLIEST };
        viewer.facts([venue_link(table.venue), tr!(viewer, key, time = viewer.full_time(*due))])
    };
    let mut text = vec![state];
    text.extend((!uncovered.is_empty()).then(|| tr!(viewer, key::VACATION_UNCOVERED)));
    text.extend(uncovered.iter().take(NAMED_GAMES).map(game));
    let unnamed = uncovered.len().saturating_sub(NAMED_GAMES);
    text.extend((unnamed > 0).then(|| tr!(viewer, key::VACATION_MORE, count = unnamed)));
    Message::from(lines(text.into_iter().chain([allowance, small(tr!(viewer, key::VACATION_NOTE))])))
        .row(until.map(|_| button(viewer, key::BUTTON_END_VACATION, Control::EndVacation)))
}

pub fn member_settings(viewer: Viewer, settings: MemberSettings) -> Message {
    let own = language(viewer, viewer.language);
    let toggle = |key: &str, is_on: bool, setting: fn(bool) -> MemberSetting| {
        toggle(viewer, key, is_on, |is_on| Control::SetMember(setting(is_on)))
    };
    Message::from(tr!(
        viewer,
        key::SETTINGS_ME,
        language = if settings.language.is_some() { own } else { tr!(viewer, key::SETTINGS_FOLLOWS, language = own) },
        pings = switch(viewer, settings.pings),
        confirm = switch(viewer, settings.confirm),
        text = switch(viewer, settings.text_board),
        flip = switch(viewer, settings.flip),
        dm = switch(viewer, settings.dm)
    ))
    .row([
        toggle(key::BUTTON_PINGS, settings.pings, MemberSetting::Pings),
        toggle(key::BUTTON_DM, settings.dm, MemberSetting::Dm),
        toggle(key::BUTTON_PREVIEWS, settings.confirm, MemberSetting::Confirm),
    ])
    .row([
        toggle(key::BUTTON_TEXT_BOARD, settings.text_board, MemberSetting::TextBoard),
        toggle(key::BUTTON_FLIP, settings.flip, MemberSetting::Flip),
    ])
    .row([button(
        viewer,
        key::BUTTON_OTHER_LANGUAGE,
        Control::SetMember(MemberSetting::Language(other_language(viewer.language))),
    )])
}

pub(super) fn fault(viewer: Viewer, fault: &Fault) -> String {
    let blocked = |key: &str, channel: &ChannelId, why| tr!(viewer, key, why = viewer.obstacle(*channel, why));
    match fault {
        Fault::GamesChannel(channel, why) => blocked(key::CHECKUP_GAMES_CHANNEL, channel, why),
        Fault::NewsChannel(channel, why) => blocked(key::CHECKUP_NEWS, channel, why),
        Fault::ThisChannel(channel, why) => blocked(key::CHECKUP_THIS_CHANNEL, channel, why),
        Fault::WaitingGames(channel, why) => blocked(key::CHECKUP_WAITING_GAMES, channel, why),
        Fault::NewsIsWider => tr!(viewer, key::CHECKUP_NEWS_WIDER),
        Fault::GamesChannelIsWider(channels) => {
            tr!(viewer, key::CHECKUP_GAMES_WIDER, channels = viewer.list(channels.iter().copied().map(channel_link)))
        }
        Fault::PlayersCannotType(channel) => tr!(viewer, key::CHECKUP_CANNOT_TYPE, channel = channel_link(*channel)),
        Fault::LockedThread(thread) => tr!(viewer, key::CHECKUP_LOCKED, thread = venue_link(*thread)),
        Fault::PuzzleNeedsNews => tr!(viewer, key::SETTINGS_PUZZLE_NEEDS_NEWS),
        Fault::RefereesRoleGone => tr!(viewer, key::CHECKUP_ROLE_GONE),
    }
}

/// `spoken` is the server's language, whether it chose one or not.
pub fn server_settings(viewer: Viewer, checkup: &Checkup, spoken: Language) -> Message {
    let Checkup { settings, faults, has_new_referees } = checkup;
    let keeps_boards = settings.old_boards == OldBoards::Keep;
    let old_boards = |keeps: bool| {
        Control::SetServer(ServerSetting::OldBoards(if keeps { OldBoards::Keep } else { OldBoards::Shrink }))
    };
    let other = other_language(spoken);
    let named = |channel: Option<ChannelId>| channel.map_or_else(|| tr!(viewer, key::LIST_EMPTY), channel_link);
    let clears = [
        (settings.channel.is_some(), key::BUTTON_CLEAR_CHANNEL, ServerSetting::Channel(None)),
        (settings.news.is_some(), key::BUTTON_CLEAR_NEWS, ServerSetting::News(None)),
        (settings.referees.is_some(), key::BUTTON_CLEAR_REFEREES, ServerSetting::Referees(None)),
    ];
    let clears = clears.into_iter().filter(|&(is_set, ..)| is_set);
    let clocks = USUAL_CLOCKS.into_iter().filter_map(|code| TimeControl::parse(code).ok());
    let rules = ServerSettings::choices_of_rules();
    let allowance =
        |days: u16| (tr!(viewer, key::SPAN_DAYS, count = days), Control::SetServer(ServerSetting::VacationDays(days)));
    let games = tr!(
        viewer,
        key::SETTINGS_SERVER,
        language = language(viewer, spoken),
        clock = viewer.clock(settings.clock),
        threads = switch(viewer, settings.threads),
        rules = viewer.variant(settings.rules),
        keep = switch(viewer, keeps_boards),
        days = settings.vacation_days
    );
    let channels = tr!(
        viewer,
        key::SETTINGS_CHANNELS,
        channel = named(settings.channel),
        news = named(settings.news),
        zone = code(settings.time_zone.name()),
        puzzle = switch(viewer, settings.daily_puzzle),
        referees = settings.referees.map_or_else(|| tr!(viewer, key::LIST_EMPTY), role_mention)
    );
    let notes = [
        (settings.daily_puzzle && settings.news.is_some()).then(|| small(tr!(viewer, key::SETTINGS_PUZZLE_TIME))),
        Some(small(tr!(viewer, key::SETTINGS_HOW))),
    ];
    let verdict = faults.iter().all(Fault::is_remark).then(|| tr!(viewer, key::CHECKUP_SOUND));
    let faults = faults.iter().take(NAMED_FAULTS).map(|each| fault(viewer, each));
    let hint = has_new_referees.then(|| tr!(viewer, key::SETTINGS_REFEREES_HINT));
    let findings = lines(verdict.into_iter().chain(faults).chain(hint));
    Message::from(format!("{findings}\n\n{}", lines([games, channels].into_iter().chain(notes.into_iter().flatten()))))
        .row([
            Button::new(language(viewer, other), Control::SetServer(ServerSetting::Language(other))),
            toggle(viewer, key::BUTTON_THREADS, settings.threads, |is_on| {
                Control::SetServer(ServerSetting::Threads(is_on))
            }),
            toggle(viewer, key::BUTTON_OLD_PICTURES, keeps_boards, old_boards),
            toggle(viewer, key::BUTTON_DAILY_PUZZLE, settings.daily_puzzle, |is_on| {
                Control::SetServer(ServerSetting::DailyPuzzle(is_on))
            }),
        ])
        .row(clears.map(|(_, key, change)| button(viewer, key, Control::SetServer(change))))
        .menu(
            tr!(viewer, key::MENU_CLOCK),
            clocks.map(|clock| (viewer.clock(clock), Control::SetServer(ServerSetting::Clock(clock)))),
        )
        .menu(
            tr!(viewer, key::MENU_RULES),
            rules.map(|rules| (viewer.variant(rules), Control::SetServer(ServerSetting::Rules(rules)))),
        )
        .menu(tr!(viewer, key::MENU_VACATION), USUAL_VACATION_DAYS.map(allowance))
}

pub(super) fn ask(viewer: Viewer, question: String, confirm: Button) -> Message {
    Message::from(question)
        .row([confirm.styled(ButtonStyle::Danger), button(viewer, key::BUTTON_CANCEL, Control::Dismiss)])
}

pub fn confirm_resignation(viewer: Viewer, table: &Table) -> Message {
    let question = tr!(viewer, key::CONFIRM_RESIGN, variant = viewer.variant(table.game.variant()));
    let confirm = game_button(viewer, key::BUTTON_CONFIRM, table.id, GameControl::Resign);
    if !table.is_private() {
        return ask(viewer, question, confirm);
    }
    Message::from(question).row([confirm.styled(ButtonStyle::Danger), super::board_button(viewer, table.id)])
}

pub fn confirm_forgetting(viewer: Viewer) -> Message {
    ask(viewer, tr!(viewer, key::CONFIRM_FORGET), button(viewer, key::BUTTON_CONFIRM, Control::Forget))
}

pub(super) fn settings_button(viewer: Viewer) -> Button {
    button(viewer, key::BUTTON_SETTINGS, Control::MemberSettings)
}
