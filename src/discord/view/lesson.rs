//! The paged lessons.

use serenity::all::ButtonStyle;

use super::{Button, Control, Drawn, Message, button, illustrate};
use crate::builder::BuilderStep;
use crate::render::Scene;
use crate::rules::record::GameResult;
use crate::rules::{Game, Variant};
use crate::study::exercise::ExerciseId;
use crate::study::lesson::Page;
use crate::text::{Viewer, key, lines, tr};

pub(super) fn practice_button(viewer: Viewer, variant: Variant) -> Button {
    button(viewer, key::BUTTON_PRACTICE, Control::Practice(variant))
}

/// Pages count from 1.
pub fn lesson(viewer: Viewer, variant: Variant, page: u32) -> Drawn {
    let pages = variant.definition().lesson.pages;
    let page = page.clamp(1, pages.len() as u32);
    let Page { message: key, variant: shown, moves, cursor } = pages[page as usize - 1];
    let heading = tr!(viewer, key::LESSON_HEADING, variant = viewer.variant(variant), page = page, pages = pages.len());
    let previous = button(viewer, key::BUTTON_PREVIOUS, Control::Lesson(variant, page - 1)).enabled(page > 1);
    let onward = if page < pages.len() as u32 {
        vec![button(viewer, key::BUTTON_NEXT, Control::Lesson(variant, page + 1))]
    } else {
        let exercises = button(viewer, key::BUTTON_EXERCISES, Control::Exercise(ExerciseId { variant, number: 1 }));
        vec![exercises.styled(ButtonStyle::Primary), practice_button(viewer, variant)]
    };
    let message = Message::from(lines([heading, tr!(viewer, key)])).row([previous].into_iter().chain(onward));

    // A test replays every page.
    let game = Game::replay(shown, moves).unwrap_or_else(|_| Game::new(shown));
    match cursor.and_then(|cursor| BuilderStep::at(game.position(), &cursor.parse().ok()?)) {
        Some(step) => illustrate(message, viewer, &Scene::building(&step)),
        None => illustrate(message, viewer, &Scene::replayed(&game, usize::MAX, GameResult::of(&game))),
    }
}
