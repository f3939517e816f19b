//! The few words above a running board.

use super::markup::titled_link;
use super::{Describe, Viewer, code, escape, escape_short, key, lines, mention};
use crate::domain::{Player, UserId};
use crate::rules::typed::is_invisible;
use crate::rules::{Seat, Turn, dispatch};
use crate::table::{Deadline, Table};

/// How many characters a phone fits on a line, less a little for wrapping between words.
const PHONE_WIDTH: usize = 36;
/// About how many characters Discord shows in place of a mention or a time.
const TOKEN_WIDTH: usize = 12;
const NAME_WIDTH: usize = 18;

/// How a board speaks of the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Address {
    Mention,
    Name,
    /// The board is private, and its reader has this seat.
    Reader(Seat),
}

/// About how many lines a phone needs for one line of a message.
fn height(line: &str) -> usize {
    let (mut width, mut rest) = (0, line);
    while let Some((before, (token, after))) =
        rest.split_once('<').and_then(|(before, it)| Some((before, it.split_once('>')?)))
    {
        // A link's address, with the brackets around it, takes no room.
        let is_link = token.starts_with("http");
        width += if is_link { shown_width(before.trim_end_matches('(')) } else { shown_width(before) + TOKEN_WIDTH };
        rest = after.strip_prefix(')').filter(|_| is_link).unwrap_or(after);
    }
    (width + shown_width(rest)).div_ceil(PHONE_WIDTH)
}

fn shown_width(text: &str) -> usize {
    text.trim_start_matches("-# ").chars().filter(|&c| !is_invisible(c) && !"*`\\[]".contains(c)).count()
}

/// A question or a warning without the explanation on its further lines.
pub fn headline(text: &str) -> String {
    text.lines().next().unwrap_or_default().to_owned()
}

impl Viewer {
    /// `recounted` of the last turns are new since the board before. The `notes` are added in order, as far as they fit.
    pub fn board(
        self,
        table: &Table,
        recounted: usize,
        deadline: Option<Deadline>,
        address: Address,
        notes: Vec<String>,
    ) -> String {
        let (game, turns) = (&table.game, table.game.turns());
        let (before, latest) = turns.split_at(turns.len().saturating_sub(game.unseen_turns().len().max(1)));
        let mut text = Vec::from_iter(table.mover().map(|seat| self.whose_turn(table, seat, address)));
        text.extend(latest.iter().map(|turn| self.brief_turn(table, turn)));
        text.extend(deadline.map(|deadline| self.deadline(table, deadline)));

        // One earlier turn is the mover's own. More than that were played by plans.
        let earlier = &before[turns.len().saturating_sub(recounted).min(before.len())..];
        let swap = if table.may_swap() { key::BOARD_SWAP_NOW } else { key::BOARD_SWAP_AHEAD };
        let news = [
            table.running().is_ok_and(|running| running.undone).then(|| tr!(self, key::BOARD_UNDONE)),
            (earlier.len() > 1).then(|| tr!(self, key::BOARD_EARLIER, turns = self.line_of_play(earlier))),
            table.has_swap_ahead().then(|| tr!(self, swap)),
        ];
        let warnings = dispatch!(game.position(), position => position.warnings(self));
        let room = if game.variant().seats().len() > 2 { 7 } else { 5 };
        for note in warnings.iter().map(|warning| headline(warning)).chain(news.into_iter().flatten()).chain(notes) {
            if text.iter().chain([&note]).map(|line| height(line)).sum::<usize>() <= room {
                text.push(note);
            }
        }
        lines(text)
    }

    fn whose_turn(self, table: &Table, seat: Seat, address: Address) -> String {
        let words = match (table.player(seat).user(), address) {
            (Some(user), Address::Mention) => tr!(self, key::BOARD_YOUR_TURN, player = mention(user)),
            (_, Address::Reader(own)) if own == seat && table.is_private() => tr!(self, key::BOARD_OWN_TURN),
            (Some(user), Address::Reader(own)) if own == seat => {
                tr!(self, key::BOARD_OWN_TURN_AGAINST, players = self.opponents_link(table, user))
            }
            _ => tr!(self, key::BOARD_TO_MOVE, player = self.brief_name(table.player(seat))),
        };
        format!("{} {words}", table.game.variant().family().side(seat).emoji)
    }

    fn brief_turn(self, table: &Table, turn: &Turn) -> String {
        let player = self.brief_name(table.player(turn.seat));
        let key = match turn {
            _ if table.has_just_swapped() => key::BOARD_SWAPPED,
            _ if turn.is_leaving() => key::TURN_LEFT,
            _ => key::TURN_PLAYED,
        };
        format!(
            "{} {}",
            table.game.variant().family().side(turn.seat).emoji,
            tr!(self, key, player = player, turn = code(turn))
        )
    }

    /// Everyone at a table but one member, as briefly as a list needs it.
    pub fn opponents(self, table: &Table, user: UserId) -> Vec<String> {
        let others: Vec<_> = table.participants().into_iter().filter(|player| !player.is(user)).collect();
        others.iter().map(|player| self.plain_name(player).chars().take(NAME_WIDTH / others.len()).collect()).collect()
    }

    /// The opponents' names, as a link to the game's channel.
    fn opponents_link(self, table: &Table, user: UserId) -> String {
        let names: Vec<_> = self.opponents(table, user).iter().map(|name| escape(name)).collect();
        titled_link(&names.join("/"), table.venue)
    }

    pub fn brief_name(self, player: &Player) -> String {
        player.person().map_or_else(|| self.plain_name(player), |person| escape_short(&person.name, NAME_WIDTH))
    }

    /// When the mover's time runs out, and what holds their clock, in one line.
    pub fn deadline(self, table: &Table, deadline: Deadline) -> String {
        let key = match deadline {
            Deadline { is_held: true, .. } => key::DEADLINE_HELD,
            Deadline { paused_until: Some(_), .. } => key::DEADLINE_PAUSED,
            Deadline { overdue: true, .. } => key::DEADLINE_OVERDUE,
            _ if table.mover().is_some_and(|seat| deadline.away_until[seat].is_some()) => key::DEADLINE_AWAY,
            _ => key::DEADLINE,
        };
        tr!(self, key, when = self.relative_time(deadline.at))
    }

    /// The deadline, after the end of the pause if there is one.
    pub fn clock_in_full(self, table: &Table, deadline: Deadline) -> String {
        let pause = deadline.paused_until.map(|until| tr!(self, key::BOARD_PAUSED_UNTIL, time = self.full_time(until)));
        lines(pause.into_iter().chain([self.deadline(table, Deadline { paused_until: None, ..deadline })]))
    }

    /// All that a board leaves out: what each seat holds, the banks, the vacations and the terms.
    pub fn details(self, table: &Table, deadline: Option<Deadline>) -> String {
        let clock = deadline.map(|deadline| self.clock_in_full(table, deadline));
        let progress = self.facts([
            tr!(self, key::BOARD_TURN_NUMBER, number = table.game.turns().len() + 1),
            self.clock(table.terms.clock),
        ]);
        lines(self.seats(table, deadline).chain(clock).chain([self.footer(table, progress)]))
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::domain::Language;
    use crate::rules::Variant;
    use crate::table::tests::{DAY, Room};

    fn board(room: &Room, viewer: Viewer, notes: &[&str]) -> String {
        let notes = notes.iter().map(|&note| note.to_owned()).collect();
        viewer.board(&room.table, 1, room.table.deadline(&room.environment()), Address::Mention, notes)
    }

    #[test]
    fn notes_are_added_only_while_the_board_keeps_to_five_lines() {
        let room = Room::playing(Variant::Quoridor, Some(DAY)).play("e2");
        for &language in Language::VARIANTS {
            let text = board(&room, Viewer::new(language), &["first", &"long ".repeat(9), "second", "third"]);
            assert_eq!(text.lines().skip(3).collect::<Vec<_>>(), ["first", "second"], "{text}");
        }
    }

    #[test]
    fn brackets_take_room_unless_they_hold_a_link() {
        assert_eq!(height("⚪ Computer (level 2) played `b2-g5;Gf4`."), 2);
        assert_eq!(height("⚪ [Computer level 2](<https://a.b/c>) played `b2-g5;Gf4`."), 1);
    }

    #[test]
    fn with_four_players_a_board_gives_every_move_since_the_movers_last() {
        let room = Room::playing(Variant::Quoridor4, Some(DAY)).play("e2 b5 e8 h5 e3");
        let text = board(&room, Viewer::new(Language::English), &[]);
        assert_eq!(text.split('`').skip(1).step_by(2).collect::<Vec<_>>(), ["e8", "h5", "e3"]);
    }
}
