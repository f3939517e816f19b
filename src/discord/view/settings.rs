//! Help, settings, and the questions before something that cannot be taken back.

use serenity::all::ButtonStyle;

use super::{button, game_button};
use crate::discord::control::{Control, Deed};
use crate::discord::draft::{Button, Draft};
use crate::rules::Variant;
use crate::table::{Language, MemberSettings, ServerSettings, Table};
use crate::text::{Words, say};

pub fn help(words: Words, gipf_rules: Variant) -> Draft {
    let other = if words.0 == Language::English { Language::Persian } else { Language::English };
    let published = if gipf_rules == Variant::GipfBattle { Variant::GipfStandard } else { gipf_rules };
    let lessons = [Variant::Quoridor, Variant::GipfBattle, published]
        .map(|variant| Button::new(words.variant(variant), Control::Lesson(variant, 0)).styled(ButtonStyle::Primary));
    Draft::from(say!(words, "help")).row(lessons).row([button(
        words,
        "button-other-language",
        Control::Language(other),
    )])
}

fn switch(words: Words, is_on: bool) -> String {
    say!(words, if is_on { "settings-on" } else { "settings-off" })
}

fn language(words: Words, language: Language) -> String {
    say!(words, &format!("language-{}", language.code()))
}

pub fn member_settings(words: Words, settings: MemberSettings) -> Draft {
    let own = language(words, words.0);
    Draft::from(say!(
        words,
        "settings-me",
        language = if settings.language.is_some() { own } else { say!(words, "settings-follows", language = own) },
        pings = switch(words, settings.pings),
        confirm = switch(words, settings.confirm),
        text = switch(words, settings.text_board),
    ))
}

/// `spoken` is the server's language, whether it chose one or not.
pub fn server_settings(words: Words, settings: ServerSettings, spoken: Language) -> Draft {
    Draft::from(say!(
        words,
        "settings-server",
        language = language(words, spoken),
        clock = words.clock(settings.clock),
        threads = switch(words, settings.threads),
        rules = words.variant(settings.gipf_rules),
    ))
}

fn ask(words: Words, question: String, confirm: Button) -> Draft {
    Draft::from(question).row([confirm.styled(ButtonStyle::Danger), button(words, "button-cancel", Control::Dismiss)])
}

pub fn confirm_resignation(words: Words, table: &Table) -> Draft {
    let question = say!(words, "confirm-resign", variant = words.variant(table.game.variant()));
    ask(words, question, game_button(words, "button-confirm", table.id, Deed::Resign))
}

pub fn confirm_forgetting(words: Words) -> Draft {
    ask(words, say!(words, "confirm-forget"), button(words, "button-confirm", Control::Forget))
}
