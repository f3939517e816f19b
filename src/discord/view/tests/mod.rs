mod controls;
mod limits;
mod pictures;

use super::*;
use crate::domain::Language;
use crate::rules::Game;
use crate::table::Notice;
use crate::table::tests::Room;

const ENGLISH: Locale = Locale::new(Language::English);

/// A table at which this game has been played.
fn room_with(game: Game) -> Room {
    let mut room = Room::playing(game.variant(), Some(crate::domain::Span::LONGEST));
    room.table.game = game;
    room
}

fn posted(room: &Room, what: Notice, locale: Locale) -> Message {
    let context = Context {
        locale,
        now: room.now,
        deadline: room.table.deadline(&room.environment()),
        text_board: true,
        ratings: [Some(crate::table::Rating::NEW); 4],
    };
    notice(&room.table, what, &context).unwrap()
}
