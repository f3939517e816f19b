//! What each message looks like. Views are pure: state and a locale go in, and a message comes out.

mod announcement;
mod builder;
mod control;
mod lesson;
mod lists;
mod message;
mod records;
mod settings;
mod table;
#[cfg(test)]
mod tests;

pub use announcement::announcement;
pub use builder::{Occasion, builder};
pub use control::{Control, GameControl, Target};
pub use lesson::lesson;
pub use lists::{games, history, leaderboard, stats};
pub use message::{Button, MAX_ROWS, Message, ROW_WIDTH, without_buttons};
pub use records::{animation, export, frame, mistake, review};
pub use settings::{confirm_forgetting, confirm_resignation, help, member_settings, server_settings};
pub use table::{Context, addressees, challenge_as_it_stands, notice, offer_as_answered, thread_name, thread_suffix};

use crate::domain::GameId;
use crate::render::{EncodeError, Scene};
use crate::text::{Locale, tr};

type Drawn = Result<Message, EncodeError>;

fn button(locale: Locale, key: &str, control: Control) -> Button {
    Button::new(tr!(locale, key), control)
}

fn game_button(locale: Locale, key: &str, id: GameId, control: GameControl) -> Button {
    button(locale, key, Control::Game(id, control))
}

/// Adds a scene's picture, with its alt text.
fn illustrate(message: Message, locale: Locale, scene: &Scene) -> Drawn {
    message.picture(&scene.draw(), locale.alt_text(scene.position(), scene.marked(), scene.to_move()))
}

fn small(text: impl std::fmt::Display) -> String {
    format!("-# {text}")
}
