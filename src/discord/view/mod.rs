//! What each message looks like. Views are pure: state and a viewer go in, and a message comes out.

mod announcement;
mod board;
mod builder;
pub mod bulletin;
mod control;
pub mod exercise;
pub mod exports;
pub mod ladder;
mod lesson;
mod line;
mod lists;
mod message;
mod more;
mod offers;
mod own_games;
pub mod play;
pub mod puzzle;
mod records;
mod referee;
pub mod retry;
pub mod review;
mod settings;
pub mod setup;
mod standings_picture;
pub mod strategy;
mod table;
#[cfg(test)]
mod tests;
pub mod tournament;
mod try_out;

pub use announcement::{game_link, no_thread, result_link};
pub use board::{private_board, refreshed_board};
pub use builder::{Occasion, builder, hint};
pub use control::{
    Branch, Control, GameControl, LadderControl, PlayStep, PuzzleControl, SetupStep, Tap, Target, TournamentControl,
};
pub use lesson::lesson;
pub use lists::{history, leaderboard, lobby, stats};
pub use message::{Button, MAX_OPTIONS, MAX_ROWS, MENU_OF_OPTIONS, MenuContent, Message, ROW_WIDTH, without_buttons};
pub use more::{more, pause_lengths, plans};
pub use offers::offer_as_answered;
pub use own_games::{LIVE_GAMES_PER_PAGE, OwnGame, games, nothing_waits, skip_button, turn_notice, turns_button};
pub use records::{animation, export, frame, games_in_file};
pub use referee::{ask_consent, confirm_ruling, consent_refused, ruling, ruling_log};
pub use settings::{confirm_forgetting, confirm_resignation, help, member_settings, server_settings, vacation};
pub use table::{
    Context, addressees, challenge_as_it_stands, finished_thread_name, notice, thread_name, thread_suffix,
};
use tournament::pairing;

use crate::domain::{GameId, Level};
use crate::render::{EncodeError, Scene};
use crate::text::{Viewer, key, tr};
pub use try_out::try_out;

type Drawn = Result<Message, EncodeError>;

fn button(viewer: Viewer, key: &str, control: Control) -> Button {
    Button::new(tr!(viewer, key), control)
}

/// Posts in the channel what the control shows in private.
fn share_button(viewer: Viewer, shown: Control) -> Button {
    button(viewer, key::BUTTON_SHARE, Control::Share(Box::new(shown)))
}

fn game_button(viewer: Viewer, key: &str, id: GameId, control: GameControl) -> Button {
    button(viewer, key, Control::Game(id, control))
}

/// Adds a scene's picture, with its alt text.
fn illustrate(message: Message, viewer: Viewer, scene: &Scene) -> Drawn {
    message.picture(
        &scene.seen_from(viewer.viewpoint).draw(),
        viewer.alt_text(scene.position(), scene.marked(), scene.to_move()),
    )
}

/// The options of a menu of the computer's levels.
fn levels(viewer: Viewer, control: impl Fn(Level) -> Control) -> impl Iterator<Item = (String, Control)> {
    Level::all().map(move |level| (tr!(viewer, &format!("choice-level-{}", level.number())), control(level)))
}

/// Leads from a panel back to the private board that it has replaced.
pub fn board_button(viewer: Viewer, id: GameId) -> Button {
    game_button(viewer, key::BUTTON_BOARD, id, GameControl::Board)
}

pub fn small(text: impl std::fmt::Display) -> String {
    format!("-# {text}")
}
