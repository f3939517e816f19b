//! The paged lessons. Each diagram is a real position, drawn as any board is.

use serenity::all::ButtonStyle;

use super::{Button, Drawn, button, illustrate};
use crate::builder::BuilderStep;
use crate::coach::exercise::ExerciseId;
use crate::discord::view::{Control, Message};
use crate::render::Scene;
use crate::rules::Game;
use crate::rules::Variant::{self, GipfBasic, GipfBattle, GipfStandard, GipfTournament, Quoridor, Quoridor4};
use crate::rules::record::GameResult;
use crate::text::{Locale, lines, tr};

/// A page's message, the game that it shows, and the builder's cursor if it shows choices.
pub(super) type Page = (&'static str, Variant, &'static str, Option<&'static str>);

const QUORIDOR: [Page; 6] = [
    ("lesson-quoridor-goal", Quoridor, "e2 e8", Some(".")),
    ("lesson-quoridor-walls", Quoridor, "e2 e8 e3 e3h", None),
    ("lesson-quoridor-path", Quoridor, "d8v a2h f8v c2h", Some(".3")),
    ("lesson-quoridor-jump", Quoridor, "e2 e8 e3 e7 e4 e6 e5 b3h", Some(".")),
    ("lesson-quoridor-side-step", Quoridor, "e2 e8 e3 e7 e4 e6 e5 e6h", Some(".")),
    ("lesson-quoridor-four", Quoridor4, "e2 b5 e8 h5 e3 c5 d6h g5 b3v d5 e7 f3h", None),
];

const ROW: &str = "h6-h5 a4-b5 h1-h2 i3-h4 f8-e8 e9-e8 i4-h4 i3-h3 i4-h4 i3-h4 i4-h4";
const CROSSING: &str = "c1-d2 b6-c6 a2-b3 a3-b4 g7-f7 h1-h2 g1-g2 f8-e8 i2-h3 a2-b3 h6-h5 d8-d7 c1-c2 a5-b5";
const GIPF_IN_ROW: &str = "i2-h2 a1-b2 i5-h5 a2-b2 d1-e2 a2-b2 i1-h2 a4-b5 f8-e8 c1-c2 a5-b5";

const GIPF: [Page; 6] = [
    ("lesson-gipf-push", GipfBasic, "", Some(".")),
    ("lesson-gipf-chain", GipfBasic, "e1-e2 e1-e2 e1-e2", None),
    ("lesson-gipf-row", GipfBasic, ROW, None),
    ("lesson-gipf-crossing", GipfBasic, CROSSING, Some(".")),
    ("lesson-gipf-pieces", GipfStandard, GIPF_IN_ROW, Some(".")),
    ("lesson-gipf-tournament", GipfTournament, "Ge1-e2 Ge9-e8 Ga5-b5 Ga1-b2 Gi5-h5 i1-h2", None),
];

const BATTLE: [Page; 8] = [
    ("lesson-battle-board", GipfBattle, "", None),
    ("lesson-battle-enter", GipfBattle, "a1-d1 h2-g2 +a1", None),
    ("lesson-battle-slide", GipfBattle, "", Some(".5")),
    ("lesson-battle-eject", GipfBattle, "b5-g3", None),
    ("lesson-battle-chain", GipfBattle, "a1-e1 h2-e2 +a1;b2-e5 h3-g3 e5-e3", None),
    ("lesson-battle-prize", GipfBattle, "b5-g3;Gd2", None),
    ("lesson-battle-end", GipfBattle, STARVED, None),
    ("lesson-battle-rulings", GipfBattle, "b2-e5", None),
];

pub(super) fn pages(variant: Variant) -> &'static [Page] {
    match variant {
        Quoridor | Quoridor4 => &QUORIDOR,
        GipfBattle => &BATTLE,
        GipfBasic => &GIPF[..4],
        GipfStandard => &GIPF[..5],
        GipfTournament => &GIPF,
    }
}

pub(super) fn practice_button(locale: Locale, variant: Variant) -> Button {
    button(locale, "button-practice", Control::Practice(variant))
}

/// Pages count from 1.
pub fn lesson(locale: Locale, variant: Variant, page: u32) -> Drawn {
    let pages = pages(variant);
    let page = page.clamp(1, pages.len() as u32);
    let (key, shown, moves, cursor) = pages[page as usize - 1];
    let heading = tr!(locale, "lesson-heading", variant = locale.variant(variant), page = page, pages = pages.len());
    let previous = button(locale, "button-previous", Control::Lesson(variant, page - 1)).enabled(page > 1);
    let onward = if page < pages.len() as u32 {
        vec![button(locale, "button-next", Control::Lesson(variant, page + 1))]
    } else {
        let exercises = button(locale, "button-exercises", Control::Exercise(ExerciseId { variant, number: 1 }));
        vec![exercises.styled(ButtonStyle::Primary), practice_button(locale, variant)]
    };
    let message = Message::from(lines([heading, tr!(locale, key)])).row([previous].into_iter().chain(onward));

    // A test replays every page.
    let game = Game::replay(shown, moves).unwrap_or_else(|_| Game::new(shown));
    match cursor.and_then(|cursor| BuilderStep::at(game.position(), &cursor.parse().ok()?)) {
        Some(step) => illustrate(message, locale, &Scene::building(&step)),
        None => illustrate(message, locale, &Scene::replayed(&game, usize::MAX, GameResult::of(&game))),
    }
}

/// Black enters the last of the reserve, and loses with eight pieces standing.
pub(super) const STARVED: &str = "b5-g3;Gf5 +i1;i2-e2 g3-d2;Gh2 +i2;e2-e5 d2-g3;Gd4 +i3;h5-g5 h2-h1;Gd5 e5-e4 f5-h3 \
    +i2;i5-h5 g3-h2 +i5;h5-g6 a4-e8 e4-g2 +a4;a4-d7 h4-e4 +a4;h2-f4 i4-g4 b3-f2 g4-e6 h3-g3 \
    g6-f7 a3-d3 i5-h5 +a3;d7-d6 g5-e5 b2-b3 f7-e7 a2-c2 h5-h1 +a2;c2-c4 h1-h5 a5-c5 e7-g5 \
    f4-f3 h5-g6 g3-h3 +i5;e6-g4 +a5;c4-c3 +i1;i1-h2 a1-b2";
