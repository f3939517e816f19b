mod controls;
mod limits;
mod pictures;
mod study;

use super::*;
use crate::domain::Language;
use crate::rules::Game;
use crate::table::Notice;
use crate::table::tests::Room;

const ENGLISH: Viewer = Viewer::new(Language::English);

/// A table at which this game has been played.
fn room_with(game: Game) -> Room {
    let mut room = Room::playing(game.variant(), Some(crate::domain::Span::LONGEST));
    room.table.game = game;
    room
}

fn posted(room: &Room, what: Notice, viewer: Viewer) -> Message {
    let context = Context {
        viewer,
        now: room.now,
        deadline: room.table.deadline(&room.environment()),
        text_board: true,
        ratings: [Some(crate::table::Rating::NEW); 4],
    };
    notice(&room.table, what, &context).unwrap()
}
