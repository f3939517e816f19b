//! The questions that set a server up, and the welcome that leads to them.

use serenity::all::{ButtonStyle, ChannelType};
use strum::VariantArray;

use super::play::{learn_button, play_button};
use super::settings::{NAMED_FAULTS, fault, language};
use super::{Button, Control, MenuContent, Message, SetupStep, button, small};
use crate::domain::{ChannelId, Language, ServerSetting, Zone};
use crate::service::{Checkup, Fault};
use crate::text::{Viewer, channel_link, code, key, lines, tr};

/// The zones of large cities, west to east, that between them keep nearly every time that people live by.
const WESTERN_ZONES: &str = "Pacific/Honolulu America/Anchorage America/Los_Angeles America/Phoenix America/Denver \
    America/Mexico_City America/Chicago America/Bogota America/New_York America/Caracas America/Halifax America/Santiago \
    America/St_Johns America/Sao_Paulo UTC Europe/London Africa/Lagos Europe/Berlin Africa/Johannesburg Africa/Cairo \
    Europe/Athens Europe/Kyiv Europe/Istanbul Europe/Moscow Africa/Nairobi";
const EASTERN_ZONES: &str = "Asia/Jerusalem Asia/Baghdad Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Baku Asia/Kabul \
    Asia/Dushanbe Asia/Karachi Asia/Kolkata Asia/Kathmandu Asia/Dhaka Asia/Yangon Asia/Bangkok Asia/Jakarta Asia/Shanghai \
    Asia/Singapore Australia/Perth Asia/Seoul Asia/Tokyo Australia/Adelaide Australia/Brisbane Australia/Sydney \
    Pacific/Auckland";

impl SetupStep {
    pub fn next(self) -> Self {
        match self {
            Self::Language => Self::TimeZone,
            Self::TimeZone => Self::GamesChannel,
            Self::GamesChannel => Self::News,
            Self::News | Self::Done => Self::Done,
        }
    }

    fn previous(self) -> Option<Self> {
        [Self::Language, Self::TimeZone, Self::GamesChannel, Self::News].into_iter().find(|step| step.next() == self)
    }
}

pub fn set_up_button(viewer: Viewer) -> Button {
    button(viewer, key::BUTTON_SET_UP, Control::SetUp(SetupStep::Language))
}

pub fn welcome(viewer: Viewer) -> Message {
    Message::from(tr!(viewer, key::SETUP_WELCOME)).row([
        play_button(viewer),
        learn_button(viewer),
        set_up_button(viewer),
        super::settings::language_button(viewer),
    ])
}

/// `spoken` is the server's language, whether it chose one or not.
pub fn question(
    viewer: Viewer,
    step: SetupStep,
    Checkup { settings, faults, .. }: &Checkup,
    spoken: Language,
) -> Message {
    let answer = |setting: ServerSetting| Control::AnswerSetUp(step, setting);
    let ask = |key: &str, now: String| {
        Message::from(lines([tr!(viewer, key), small(tr!(viewer, key::SETUP_NOW, value = now))]))
    };
    let named = |channel: Option<ChannelId>| channel.map_or_else(|| tr!(viewer, key::LIST_EMPTY), channel_link);
    let channels = |setting, other| MenuContent::Channels(answer(setting), [ChannelType::Text, other]);
    let message = match step {
        SetupStep::Language => {
            let option = |&each: &Language| (language(viewer, each), answer(ServerSetting::Language(each)));
            ask(key::SETUP_LANGUAGE, language(viewer, spoken))
                .menu(tr!(viewer, key::MENU_LANGUAGE), Language::VARIANTS.iter().map(option))
        }
        SetupStep::TimeZone => {
            let option = |zone: Zone| (zone.name().replace('_', " "), answer(ServerSetting::TimeZone(zone)));
            let options = |names: &'static str| names.split_whitespace().filter_map(Zone::named).map(option);
            ask(key::SETUP_ZONE, code(settings.time_zone.name()))
                .menu(tr!(viewer, key::MENU_WESTERN_ZONES), options(WESTERN_ZONES))
                .menu(tr!(viewer, key::MENU_EASTERN_ZONES), options(EASTERN_ZONES))
        }
        SetupStep::GamesChannel => ask(key::SETUP_GAMES, named(settings.channel))
            .picker(tr!(viewer, key::MENU_CHANNEL), channels(ServerSetting::Channel(None), ChannelType::Forum)),
        SetupStep::News => ask(key::SETUP_NEWS, named(settings.news))
            .picker(tr!(viewer, key::MENU_CHANNEL), channels(ServerSetting::News(None), ChannelType::News)),
        SetupStep::Done => {
            let verdict = faults.iter().all(Fault::is_remark).then(|| tr!(viewer, key::CHECKUP_SOUND));
            let faults = faults.iter().take(NAMED_FAULTS).map(|each| fault(viewer, each));
            Message::from(lines([tr!(viewer, key::SETUP_DONE)].into_iter().chain(verdict).chain(faults)))
                .row([play_button(viewer), button(viewer, key::BUTTON_ALL_SETTINGS, Control::ServerSettings)])
        }
    };
    let back = step.previous().map(|previous| button(viewer, key::BUTTON_BACK, Control::SetUp(previous)));
    let skip = (step != SetupStep::Done)
        .then(|| button(viewer, key::BUTTON_KEEP_SETTING, Control::SetUp(step.next())).styled(ButtonStyle::Primary));
    message.row(back.into_iter().chain(skip))
}
