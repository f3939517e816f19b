use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;

use super::*;
use crate::access::AccessRefusal;
use crate::domain::{BadSpan, Permission};
use crate::import;
use crate::refusal::{Limit, Refusal};
use crate::rules::Variant;
use crate::rules::tests::{positions, random_game};
use crate::rules::typed::read_turn;
use crate::study::StudyRefusal;
use crate::table::TableRefusal;
use crate::table::tests::{START, player};

const ENGLISH: Viewer = Viewer::new(Language::English);
const PERSIAN: Viewer = Viewer::new(Language::Persian);

fn arguments(pattern: &Pattern<&'static str>) -> BTreeSet<&'static str> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
        }
    }
    found
}

/// Each message's name, with its arguments.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(catalogue::source(language)).unwrap().body {
        if let Entry::Message(message) = entry {
            let earlier = messages.insert(message.id.name, arguments(&message.value.unwrap()));
            assert_eq!(earlier, None, "{} is there twice", message.id.name);
        }
    }
    messages
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages(Language::English);
    for &language in Language::VARIANTS {
        let own = messages(language);
        let differs = english.keys().chain(own.keys()).find(|key| own.get(*key) != english.get(*key));
        assert_eq!(differs, None, "{language:?}");
    }
}

#[test]
fn every_message_keeps_its_limit_with_the_longest_arguments() {
    for &language in Language::VARIANTS {
        for (key, arguments) in messages(language) {
            let (limit, longest) = match key.split('-').next().unwrap() {
                "button" => (80, "a1".to_owned()),
                "command" | "option" | "choice" | "variant" | "language" => (100, "xb2,b3,b4,b5;Ge1-e2".to_owned()),
                _ => (2000, escape(&"*".repeat(32)).repeat(4)),
            };
            let text = Viewer::new(language)
                .format(key, arguments.iter().map(|&name| (name, longest.as_str().into())).collect());
            assert!((1..=limit).contains(&text.encode_utf16().count()), "{key}: {text}");
        }
    }
}

#[test]
fn a_name_stays_text() {
    assert_eq!(escape("**@everyone** <@1>"), r"\*\*\@everyone\*\* \<\@1\>");
    assert_eq!(escape("[x](https://a.b)"), r"\[x\](https\:\/\/a\.b)");
    assert_eq!(escape("a\n# b\u{202e}\u{2069}`"), r"a \# b\`");
    assert_eq!(escape("سارا"), "\u{2068}سارا\u{2069}");
    assert_eq!((escape("\u{200b}"), escape(&"x".repeat(99))), ("?".to_owned(), "x".repeat(32)));
}

#[test]
fn persian_isolates_what_it_quotes_and_writes_its_own_digits() {
    let text = tr!(PERSIAN, "turn-played", player = "Ali", turn = code("e2"));
    assert!(text.contains("\u{2068}Ali\u{2069}") && text.contains("\u{2068}`e2`\u{2069}"), "{text}");
    assert!(tr!(PERSIAN, "help").contains("\u{2066}`/games`\u{2069}"));
    assert!(tr!(PERSIAN, "count-turns", count = 120).contains("۱۲۰"));
}

#[test]
fn a_refusal_names_the_rule_the_player_and_what_would_work() {
    let game = crate::rules::Game::replay(Variant::Quoridor, "d8v a2h f8v c2h").unwrap();
    let move_error = read_turn(game.position(), "e7h").unwrap_err();
    let text = ENGLISH.refusal(&TableRefusal::Illegal { move_error, players: vec![player(1), player(2)] }.into());
    assert!(
        text.starts_with(
            "`e7h` can't be played: that wall would cut Ali off from the bottom row.\nYour pawn is on `e1`"
        ),
        "{text}"
    );
}

/// A missing argument fails inside `format`.
#[test]
fn refusals_with_arguments_can_be_said() {
    let files: [&[u8]; 15] = [
        b"hello",
        b"<gipfgame",
        b"(;P0[",
        b"so e2 e8",
        b"3. e2",
        b"Ka1-b2",
        b"e8 e8",
        b"h2-g2",
        b"",
        b"\0",
        b"{",
        b"[Variant \"chess\"]",
        b"a1-b2 i1-h2",
        b"e2 e8 e9",
        &vec![b'e'; 300_000],
    ];
    let mut refusals: Vec<Refusal> =
        files.map(|file| StudyRefusal::Import(import::read(file, None).unwrap_err()).into()).into();
    for vector in positions().iter().step_by(7) {
        let position = *vector.game().position();
        let typed = ["e5", "a1h", "e4v", "h9h", "e1-e2", "Ge1-e2", "b2-e5", "xe5", "+a1", "pass", "keep", "`@here"];
        let move_errors = typed.into_iter().filter_map(|text| read_turn(&position, text).err());
        refusals.extend(move_errors.map(|move_error| TableRefusal::Illegal { move_error, players: vec![] }.into()));
    }
    refusals.extend(
        [TableRefusal::NamedTwice, TableRefusal::OtherBot, TableRefusal::NotHost, TableRefusal::NotYourTurn]
            .map(|of| of(player(1)).into()),
    );
    refusals.extend(
        [Limit::Requests, Limit::Pings, Limit::Reviews, Limit::Imports].map(|limit| Refusal::TooFast(limit, START)),
    );
    refusals.extend([
        Refusal::NoGameHere(Some(Variant::Quoridor.family())),
        Refusal::OtherGame(Variant::GipfBasic.family()),
        Refusal::BadSpan(BadSpan::OutOfRange),
        AccessRefusal::BotLacks(vec![Permission::AttachFiles, Permission::ViewChannel]).into(),
        Refusal::TooManyChallenges(25),
        Refusal::TooManyGames(100),
        Refusal::VacationTooLong(crate::domain::Span(0)),
        TableRefusal::PlanTooLong.into(),
        TableRefusal::TooManyPlans.into(),
        crate::table::tests::Room::playing(Variant::Quoridor4, None).table.occupancy().into(),
    ]);
    for refusal in refusals {
        assert_ne!(ENGLISH.refusal(&refusal), PERSIAN.refusal(&refusal));
    }
}

#[test]
fn alt_text_gives_the_whole_position() {
    let game = random_game(Variant::Quoridor, 0, 0);
    assert_eq!(
        ENGLISH.alt_text(game.position(), &[], game.position().to_move()),
        "Blue pawn on e1 (10 walls · goal: the top row). Orange pawn on e9 (10 walls · goal: the bottom row). \
         Walls on the board: none. Blue to move."
    );
}

#[test]
fn a_turn_says_how_many_pieces_came_off() {
    for (variant, moves, ending) in [
        (Variant::GipfBasic, "e1-e2", "`e1-e2`."),
        (
            Variant::GipfBasic,
            "e1-e2 a5-b5 e1-e2 a5-b5 e1-e2",
            "`e1-e2`, and 4 of Sara's pieces (back to the reserve) came off.",
        ),
        (Variant::GipfBattle, "b5-g3;Ge5", "`b5-g3;Ge5`, and 2 of Ali's pieces came off."),
    ] {
        let game = crate::rules::Game::replay(variant, moves).unwrap();
        assert_eq!(
            ENGLISH.played(|seat| ["Sara", "Ali"][seat].to_owned(), game.turns().last().unwrap()),
            format!("Sara played {ending}")
        );
    }
}

#[test]
fn every_persian_message_gets_its_direction_and_keeps_its_markdown() {
    for (key, arguments) in messages(Language::Persian) {
        let say =
            |viewer: Viewer| viewer.format(key, arguments.iter().map(|&name| (name, escape("سارا").into())).collect());
        assert!(key.starts_with("button-") || with_direction(&say(ENGLISH)) == say(ENGLISH), "{key}");
        let sent = with_direction(&format!("{}\n-# بازی", say(PERSIAN)));
        assert!(sent.starts_with("\u{61c}\u{200f}") && !sent.contains('·'), "{key}");
        assert_eq!(sent.matches("-# ").count(), sent.matches("\n-# \u{2067}").count(), "{key}");
    }
}

#[test]
fn a_persian_label_of_several_pieces_reads_from_right_to_left() {
    let is_label = |key: &str| key.starts_with("button-") || key.starts_with("menu-");
    for (key, arguments) in messages(Language::Persian).into_iter().filter(|(key, _)| is_label(key)) {
        let say = |viewer: Viewer| viewer.format(key, arguments.iter().map(|&name| (name, "e2".into())).collect());
        let label = say(PERSIAN);
        // An emoji beside one piece reads well on either side.
        let has_pieces = !arguments.is_empty() && label.starts_with(|c| c < '\u{1f000}');
        assert_eq!(label_with_direction(label).starts_with("\u{200f}\u{2067}"), has_pieces, "{key}");
        assert_eq!(label_with_direction(say(ENGLISH)), say(ENGLISH), "{key}");
    }
}

#[test]
fn a_public_button_is_named_as_its_reader_sees_it() {
    let reader = Viewer { public_language: Language::English, ..PERSIAN };
    assert!(reader.refusal(&TableRefusal::HostDeclines.into()).contains("Cancel"));
}

#[test]
fn a_first_move_from_the_wrong_side_is_told_where_its_side_starts() {
    for (file, notation, advice) in [
        ("e8 e2", Some(import::Notation::Standard), "Player 1 starts on `e1`"),
        ("e8 e8", None, "Player 2 starts on `e1`"),
        ("h3-g3", None, "White moves first"),
    ] {
        let text = ENGLISH.import_error(&import::read(file.as_bytes(), notation).unwrap_err());
        assert!(text.contains(advice), "{text}");
    }
}
