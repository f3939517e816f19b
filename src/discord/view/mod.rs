//! What each message looks like. Views are pure: state and words in, a draft out.

mod builder;
mod lesson;
mod lists;
mod records;
mod settings;
mod table;
#[cfg(test)]
mod tests;

pub use builder::{Occasion, builder};
pub use lesson::lesson;
pub use lists::{games, history, leaderboard, stats};
pub use records::{animation, export, frame, mistake, review};
pub use settings::{confirm_forgetting, confirm_resignation, help, member_settings, server_settings};
pub use table::{Context, called, challenge_as_it_stands, notice, offer_as_answered, thread_name};

use super::control::{Control, GameControl};
use super::draft::{Button, Draft};
use crate::domain::GameId;
use crate::render::{EncodeError, Scene};
use crate::text::{Locale, tr};

type Drawn = Result<Draft, EncodeError>;

fn button(locale: Locale, key: &str, control: Control) -> Button {
    Button::new(tr!(locale, key), control)
}

fn game_button(locale: Locale, key: &str, id: GameId, control: GameControl) -> Button {
    button(locale, key, Control::Game(id, control))
}

/// Adds a scene's picture, with its alt text.
fn illustrate(draft: Draft, locale: Locale, scene: &Scene) -> Drawn {
    draft.picture(&scene.draw(), locale.alt_text(scene.position(), scene.marked(), scene.to_move()))
}

fn small(text: impl std::fmt::Display) -> String {
    format!("-# {text}")
}
