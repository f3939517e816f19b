//! The lessons' diagrams and the manual's pictures.

use std::path::Path;

use super::*;
use crate::builder::BuilderStep;
use crate::domain::{Person, Player};
use crate::render::tests::pixels;
use crate::rules::Variant;
use crate::study::lesson::Page;
use crate::tournament::Format;

#[test]
fn every_lesson_shows_a_real_position() {
    for &Page { message: key, variant, moves, cursor } in
        Variant::ALL.into_iter().flat_map(|variant| variant.definition().lesson.pages)
    {
        let game = Game::replay(variant, moves).unwrap_or_else(|error| panic!("{key}: {error:?}"));
        let step = cursor.map(|cursor| BuilderStep::at(game.position(), &cursor.parse().unwrap()));
        assert!(step.is_none_or(|step| step.is_some_and(|step| step.choices().len() > 1)), "{key}");
    }
}

/// `UPDATE_PICTURES=1` rewrites them.
#[test]
fn the_manual_shows_todays_pictures() {
    let board = |variant, moves| posted(&room_with(Game::replay(variant, moves).unwrap()), Notice::Table, ENGLISH);
    let page = |variant, page| lesson(ENGLISH, variant, page).unwrap();
    let standings = |format, players, waves| {
        use crate::tournament::{Report, tests as samples};
        let mut tournament = samples::started(samples::conditions(format), players);
        let names = ["Sara", "علی رضایی", "Mina", "Reza", "نیما", "Zoë", "Darius the Unhurried", "مهسا"];
        for (entrant, name) in tournament.entrants.iter_mut().zip(names) {
            entrant.player = Player::Person(Person { id: entrant.player.user().unwrap(), name: name.to_owned() });
        }
        samples::play(&mut tournament, waves, |tournament, seats| match seats {
            _ if seats[0] * seats[1] % 5 == 2 => Report::Draw,
            [4 | 5, _] => samples::better_seed_wins(tournament, [0, 1]),
            _ => samples::better_seed_wins(tournament, seats),
        });
        crate::discord::view::tournament::standings(ENGLISH, &tournament, 0).unwrap()
    };
    let pictures = [
        ("cross-table", standings(Format::RoundRobin, 8, 2)),
        ("bracket", standings(Format::Knockout, 7, 9)),
        ("quoridor", board(Variant::Quoridor, "e2 e8 e3 e7 e4 e6 d3h c6h e3v e6h f4h d5v a3h g6h d4")),
        ("quoridor4", page(Variant::Quoridor4, 6)),
        ("walls", page(Variant::Quoridor, 3)),
        ("gipf", page(Variant::GipfStandard, 5)),
        ("slide", page(Variant::GipfBattle, 3)),
        ("battle", page(Variant::GipfBattle, 4)),
        ("chain", page(Variant::GipfBattle, 5)),
    ];
    for (name, message) in pictures {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.png"));
        let png = message.files[0].data.clone();
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            std::fs::write(&path, &png).unwrap();
        }
        // Compression may differ between processors, so pictures are compared unpacked.
        assert!(pixels(&std::fs::read(&path).unwrap()) == pixels(&png), "{name}.png is out of date");
    }
}

#[test]
fn boards_and_previews_warn_of_starving_before_it_is_too_late() {
    let whole = Game::replay(Variant::GipfBattle, crate::games::battle::lessons::STARVED).unwrap();
    let mut warned = 0;
    for (played, turn) in whole.turns().iter().enumerate() {
        let mut game = whole.clone();
        game.truncate(played);
        let crate::rules::Position::Battle(position) = turn.before else { unreachable!() };
        let is_near = crate::rules::Seat::TWO
            .iter()
            .any(|&seat| position.gipf_pieces(seat) == 0 && position.hand(seat).reserve() <= 1);
        let board = posted(&room_with(game), Notice::Table, ENGLISH);
        assert_eq!(board.text.contains('⚠'), is_near, "{}", board.text);
        warned += usize::from(is_near);
    }
    let fatal = &whole.turns()[whole.turns().len() - 2];
    let step = BuilderStep::after(&fatal.before, &fatal.actions).unwrap();
    let target = crate::discord::view::Target::Game(crate::domain::GameId::from_bits(1), crate::domain::Serial(1));
    let preview =
        crate::discord::view::builder(ENGLISH, target, &step, crate::discord::view::Occasion::Tapped, false).unwrap();
    assert!(warned > 1 && preview.text.contains("⚠️ Black is about to lose"), "{}", preview.text);
}

#[test]
fn a_board_that_announces_a_forced_entry_shows_the_piece() {
    let mut announced = 0;
    for (seed, turns) in (0..10).flat_map(|seed| (0..30).map(move |turns| (seed, turns))) {
        let game = crate::rules::tests::random_game(Variant::GipfBattle, seed, turns);
        let Some(step) = BuilderStep::first(game.position()) else { continue };
        let board = posted(&room_with(game.clone()), Notice::Table, ENGLISH);
        if board.text.contains("Forced, so played for you") {
            let after_entry = ENGLISH.alt_text(step.position(), game.unseen_turns(), Some(step.turn().seat));
            assert_eq!(board.files[0].alt_text, after_entry);
            announced += 1;
        }
    }
    assert!(announced > 0);
}
