//! One language's messages.
//!
//! A parsed message takes ten times the memory of its text, and a server uses few of them. So each is parsed when it
//! is first needed. That works because no message refers to another.

use std::collections::HashMap;
use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::markup;
use crate::domain::Language;

type Bundle = FluentBundle<FluentResource>;

pub struct Catalogue {
    language: Language,
    /// Each message as the file has it, by name.
    texts: HashMap<&'static str, &'static str>,
    parsed: RwLock<Bundle>,
}

pub const fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/locales/en.ftl"),
        Language::Persian => include_str!("../../assets/locales/fa.ftl"),
    }
}

/// Splits a file before each line that begins a message, which is each one that begins with a letter.
fn texts(source: &str) -> HashMap<&str, &str> {
    let lines = source.match_indices('\n').map(|(end, _)| end + 1);
    let starts = lines.filter(|&start| source[start..].starts_with(|c: char| c.is_ascii_alphabetic()));
    let bounds: Vec<_> = starts.chain([source.len()]).collect();
    let texts = bounds.array_windows().map(|&[start, end]| &source[start..end]);
    texts.filter_map(|text| Some((text.split_once('=')?.0.trim_end(), text))).collect()
}

impl Catalogue {
    pub fn of(language: Language) -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::English));
        static PERSIAN: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::Persian));
        match language {
            Language::English => &ENGLISH,
            Language::Persian => &PERSIAN,
        }
    }

    fn new(language: Language) -> Self {
        let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
        // Isolates keep Latin moves, names and commands from reordering a right-to-left line.
        bundle.set_use_isolating(language == Language::Persian);
        if language == Language::Persian {
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(markup::persian_digits(&number.as_string())),
                _ => None,
            }));
        }
        Self { language, texts: texts(source(language)), parsed: RwLock::new(bundle) }
    }

    pub fn has(&self, key: &str) -> bool {
        self.texts.contains_key(key)
    }

    /// The bundle, with this message in it if the language has one of that name.
    fn with(&self, key: &str) -> RwLockReadGuard<'_, Bundle> {
        let read = || self.parsed.read().unwrap_or_else(PoisonError::into_inner);
        if !read().has_message(key)
            && let Some(&text) = self.texts.get(key)
        {
            let text = if self.language == Language::Persian { markup::isolate_code(text) } else { text.to_owned() };
            // A test keeps the files free of errors.
            let message = FluentResource::try_new(text).unwrap_or_else(|(parsed, _)| parsed);
            self.parsed.write().unwrap_or_else(PoisonError::into_inner).add_resource_overriding(message);
        }
        read()
    }

    /// A missing message or argument fails any test that meets it, but never a player's request.
    pub fn format(&self, key: &str, args: &FluentArgs) -> String {
        let bundle = self.with(key);
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "cannot say {key}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use fluent_syntax::ast::{Entry, Message};
    use fluent_syntax::parser::parse_runtime;
    use strum::VariantArray;

    use super::*;

    fn messages(text: &str) -> Vec<Message<&str>> {
        let entries = parse_runtime(text).unwrap().body.into_iter();
        entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None }).collect()
    }

    #[test]
    fn every_message_reads_alone_as_it_does_in_its_file() {
        for &language in Language::VARIANTS {
            let all = messages(source(language));
            assert!(all.len() > 1000);
            for message in all {
                assert_eq!(messages(Catalogue::of(language).texts[message.id.name]), [message]);
            }
        }
    }

    #[test]
    fn only_the_messages_that_are_used_are_parsed() {
        let catalogue = Catalogue::new(Language::English);
        assert_eq!(catalogue.format("player-computer", &FluentArgs::from_iter([("level", 3)])), "Computer (level 3)");
        let parsed = catalogue.parsed.read().unwrap();
        assert!(parsed.has_message("player-computer") && !parsed.has_message("player-nobody"));
    }
}
