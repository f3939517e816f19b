//! The lessons in strategy, one for each idea.

use serenity::all::ButtonStyle;

use super::line::illustrate_merit;
use super::{Button, Control, Drawn, Message, button, small};
use crate::coach::Idea;
use crate::rules::Variant;
use crate::study::StrategyLesson;
use crate::text::{Viewer, code, key, lines, tr};

/// Opens an idea's lesson beside the message that names it.
pub fn lesson_button(viewer: Viewer, variant: Variant, idea: Idea) -> Button {
    let label = tr!(viewer, key::BUTTON_IDEA_LESSON, idea = viewer.idea(idea));
    Button::new(label, Control::OpenStrategy(variant.definition().main, idea))
}

/// The options of a menu of a game's lessons.
pub fn options(viewer: Viewer, variant: Variant) -> impl Iterator<Item = (String, Control)> {
    let main = variant.definition().main;
    main.definition().ideas.iter().map(move |&idea| (viewer.idea(idea), Control::Strategy(main, idea)))
}

pub fn lesson(viewer: Viewer, lesson: &StrategyLesson) -> Drawn {
    let &StrategyLesson { variant, place, example: ref turn, ref insight } = lesson;
    let (idea, ideas, family) = (insight.idea, variant.definition().ideas, variant.family());
    let played = tr!(viewer, key::IDEA_EXAMPLE, side = viewer.side(family, turn.seat), turn = code(turn));
    let text = [
        tr!(viewer, key::IDEA_HEADING, idea = viewer.idea(idea)),
        tr!(viewer, &format!("strategy-{variant}-{}", idea.name)),
        format!("{played} {}", viewer.evidence(insight, family, turn.seat)),
        small(tr!(viewer, key::IDEA_PLACE, variant = viewer.variant(variant), number = place + 1, total = ideas.len())),
    ];
    let next =
        ideas.get(place + 1).map(|&next| button(viewer, key::BUTTON_NEXT_IDEA, Control::Strategy(variant, next)));
    let exercises = button(viewer, key::BUTTON_EXERCISES, Control::ThemedPuzzle(variant, idea));
    let buttons = [exercises.styled(ButtonStyle::Primary)].into_iter().chain(next);
    let message =
        Message::from(lines(text)).row(buttons.chain([button(viewer, key::BUTTON_ALL_LESSONS, Control::Learn)]));
    illustrate_merit(message, viewer, turn, Some(insight))
}
