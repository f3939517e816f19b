//! Reads our own labels back. Discord's app sometimes submits a suggestion's label in place of its value.

use strum::VariantArray;

use super::{Viewer, key};
use crate::domain::{BadSpan, GameId, Language, Span, TimeControl};
use crate::rules::typed::normalise;

/// Stands in for each argument, to find the words around it. No message holds this character.
const GAP: &str = "\u{e000}";

/// The arguments with which a message, in any language, gives this text. They are normalised, and come in the order
/// in which the message has them.
fn arguments(key: &str, names: &[&str], text: &str) -> Option<Vec<String>> {
    let text = normalise(text);
    Language::VARIANTS.iter().copied().find_map(|language| {
        let gaps = names.iter().map(|&name| (name, GAP.into())).collect();
        let template = normalise(&Viewer::new(language).format(key, gaps));
        let mut words = template.split(GAP);
        let mut rest = text.strip_prefix(words.next()?)?;
        let mut arguments = Vec::new();
        for following in words {
            let (argument, after) = if following.is_empty() { (rest, "") } else { rest.split_once(following)? };
            arguments.push(argument.to_owned());
            rest = after;
        }
        rest.is_empty().then_some(arguments)
    })
}

pub fn read_clock(text: &str) -> Result<Option<TimeControl>, BadSpan> {
    let parts = arguments(key::CLOCK_BANK, &["start", "increment"], text)
        .or_else(|| arguments(key::CLOCK_PER_TURN, &["span"], text));
    TimeControl::parse(&parts.map_or_else(|| text.to_owned(), |parts| parts.join("+")))
}

/// The length of a vacation or a pause. Returns `None` for a text that ends it.
pub fn read_length_or_off(text: &str) -> Result<Option<Span>, BadSpan> {
    let is_label =
        [key::BUTTON_END_VACATION, key::BUTTON_END_PAUSE].iter().any(|key| arguments(key, &[], text).is_some());
    if is_label { Ok(None) } else { Span::parse_or_off(text) }
}

/// A typed turn, without the note that it is unfinished.
pub fn read_turn(text: &str) -> String {
    arguments("choice-unfinished", &["turn"], text).map_or_else(|| text.to_owned(), |parts| parts.concat())
}

/// The id of a game or a tournament. Their labels start with it.
pub fn read_id(text: &str) -> Option<GameId> {
    GameId::parse(text).or_else(|| GameId::parse(text.split(['·', '،']).next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_label_means_what_its_value_does() {
        let spans = [10, 61, 300, 3_600, 3_660, 86_400, 90_061, 2 * 86_400 + 7_320, 30 * 86_400].map(Span::seconds);
        let id = GameId::from_bits(0x1234_5678);
        for viewer in Language::VARIANTS.iter().copied().map(Viewer::new) {
            let banks = spans.map(|increment| Some(TimeControl::Bank { start: Span::LONGEST, increment }));
            for clock in spans.map(|span| Some(TimeControl::PerTurn(span))).into_iter().chain(banks).chain([None]) {
                assert_eq!(read_clock(&viewer.clock(clock)), Ok(clock), "{}", viewer.clock(clock));
            }
            for span in spans {
                assert_eq!(read_length_or_off(&viewer.span(span)), Ok(Some(span)), "{}", viewer.span(span));
            }
            assert_eq!(read_length_or_off(&tr!(viewer, "button-end-vacation")), Ok(None));
            assert_eq!(read_turn(&tr!(viewer, "choice-unfinished", turn = "+a1;b2-e5")), "+a1;b2-e5");
            assert_eq!(read_id(&viewer.facts([id.to_string(), "Winter · Cup".to_owned()])), Some(id));
        }
        assert_eq!(read_clock("1,5h"), Err(BadSpan::Unreadable));
    }
}
