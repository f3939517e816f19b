//! Help, settings, and the questions before something that cannot be taken back.

use serenity::all::ButtonStyle;

use super::{button, game_button};
use crate::discord::view::{Button, Control, GameControl, Message};
use crate::domain::{Language, MemberSettings, ServerSettings};
use crate::rules::Variant;
use crate::table::Table;
use crate::text::{Locale, tr};

pub fn help(locale: Locale, gipf_rules: Variant) -> Message {
    let other = if locale.language == Language::English { Language::Persian } else { Language::English };
    let published = if gipf_rules == Variant::GipfBattle { Variant::GipfStandard } else { gipf_rules };
    let lessons = [Variant::Quoridor, Variant::GipfBattle, published]
        .map(|variant| Button::new(locale.variant(variant), Control::Lesson(variant, 0)).styled(ButtonStyle::Primary));
    Message::from(tr!(locale, "help")).row(lessons).row([button(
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

pub fn member_settings(locale: Locale, settings: MemberSettings) -> Message {
    let own = language(locale, locale.language);
    Message::from(tr!(
        locale,
        "settings-me",
        language = if settings.language.is_some() { own } else { tr!(locale, "settings-follows", language = own) },
        pings = switch(locale, settings.pings),
        confirm = switch(locale, settings.confirm),
        text = switch(locale, settings.text_board),
    ))
}

/// `spoken` is the server's language, whether it chose one or not.
pub fn server_settings(locale: Locale, settings: ServerSettings, spoken: Language) -> Message {
    Message::from(tr!(
        locale,
        "settings-server",
        language = language(locale, spoken),
        clock = locale.clock(settings.clock),
        threads = switch(locale, settings.threads),
        rules = locale.variant(settings.gipf_rules),
    ))
}

fn ask(locale: Locale, question: String, confirm: Button) -> Message {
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
