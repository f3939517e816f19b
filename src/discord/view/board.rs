//! A game's board, with the buttons that begin a turn.

use serenity::all::ButtonStyle;

use super::builder::options;
use super::{
    Button, Context, Control, Drawn, GameControl, MAX_ROWS, Message, Tap, Target, button, game_button, illustrate,
    small,
};
use crate::builder::{BuilderStep, Cursor};
use crate::domain::{Level, Player};
use crate::render::Scene;
use crate::rules::Seat;
use crate::table::{Finished, Table, TableRefusal};
use crate::text::{Address, Viewer, code, headline, key, lines, tr};

/// A board before it has its picture.
struct Draft {
    message: Message,
    /// The step whose choices the picture must mark.
    marked: Option<BuilderStep>,
}

/// The board that the game's channel gets. `recounted` of the last turns are new since the board before.
pub(super) fn public(table: &Table, recounted: usize, context: &Context, address: Address) -> Drawn {
    public_draft(table, recounted, context, address).illustrated(table, context.viewer)
}

/// The newest public board again, for an edit that leaves its picture alone.
pub fn refreshed_board(table: &Table, recounted: usize, context: &Context) -> Result<Message, TableRefusal> {
    table.running().map(|_| public_draft(table, recounted, context, Address::Mention).message)
}

fn public_draft(table: &Table, recounted: usize, context: &Context, address: Address) -> Draft {
    let viewer = context.viewer;
    let turn = tr!(viewer, key::BOARD_TURN_NUMBER, number = table.game.turns().len() + 1);
    let footer = small(viewer.facts([viewer.variant(table.game.variant()), turn, table.id.to_string()]));
    let words =
        |notes: Vec<String>| viewer.board(table, recounted, context.deadline, address, [notes, vec![footer]].concat());
    let target = table.computer_to_move().is_none().then_some(Target::Game(table.id, table.serial));
    Draft::new(table, context, target, words, None)
}

/// A game on a board that only the player in this seat sees. `footer` is its last note, and `extra` its last button.
pub fn private_board(table: &Table, seat: Seat, context: &Context, footer: String, extra: Option<Button>) -> Drawn {
    let viewer = context.viewer;
    if let Some(over) = table.finished() {
        return end_of_private(viewer, table, over);
    }
    let words = |notes: Vec<String>| {
        viewer.board(table, 1, context.deadline, Address::Reader(seat), [notes, vec![small(footer)]].concat())
    };
    let target = (table.mover() == Some(seat)).then_some(Target::Private(table.id, table.serial));
    Draft::new(table, context, target, words, extra).illustrated(table, viewer)
}

/// The end of a game on a private board. After practice, it offers another game at this level or the next.
fn end_of_private(viewer: Viewer, table: &Table, over: &Finished) -> Drawn {
    let was_played = !table.game.turns().is_empty();
    let level = table
        .players()
        .iter()
        .find_map(|player| if let Player::Computer(level) = player { Some(*level) } else { None });
    let again = |(step, key): (i8, &str)| {
        let level = Level::new(level.filter(|_| table.is_private())?.number().checked_add_signed(step)?)?;
        Some(button(viewer, key, Control::PracticeAt(table.game.variant(), level)))
    };
    let message = Message::from(lines([viewer.verdict(table, over.result), viewer.ending(table, over.ending)]))
        .row([
            game_button(viewer, key::BUTTON_ANALYZE, table.id, GameControl::Analyze)
                .styled(ButtonStyle::Primary)
                .enabled(was_played),
            game_button(viewer, key::BUTTON_REPLAY, table.id, GameControl::Replay).enabled(was_played),
        ])
        .row(
            [(-1, key::BUTTON_EASIER), (0, key::BUTTON_PLAY_AGAIN), (1, key::BUTTON_HARDER)]
                .into_iter()
                .filter_map(again),
        )
        .row([if table.is_private() {
            button(viewer, key::BUTTON_OTHER_GAME, Control::Play)
        } else {
            super::turns_button(viewer)
        }]);
    illustrate(message, viewer, &Scene::replayed(&table.game, usize::MAX, over.result).ended(over.result))
}

impl Draft {
    /// With no `target`, it offers no turn. `words` makes the text, given the notes about what to do.
    fn new(
        table: &Table,
        context: &Context,
        target: Option<Target>,
        words: impl FnOnce(Vec<String>) -> String,
        extra: Option<Button>,
    ) -> Self {
        let (viewer, position) = (context.viewer, table.game.position());
        let (mut message, mut notes, mut marked) = (Message::default(), Vec::new(), None);
        if let Some((target, step)) = target.zip(BuilderStep::first(position)) {
            message.rows = options(viewer, target, &step);
            if step.is_complete() || message.rows.len() >= MAX_ROWS {
                // There is nothing to choose, or there are too many choices to leave a row for the other buttons.
                let open = button(viewer, key::BUTTON_PLAY, target.control(Tap::Show, Cursor::default()));
                message.rows = vec![vec![open.styled(ButtonStyle::Primary)]];
            } else if step.choices().iter().any(|choice| choice.look().needs_marks) {
                notes.push(headline(&viewer.prompt(&step)));
                notes.extend(
                    (!step.turn().actions.is_empty())
                        .then(|| small(tr!(viewer, key::BOARD_FORCED, turn = code(step.turn())))),
                );
                marked = Some(step);
            } else if table.game.turns_by(step.turn().seat) < 2 {
                notes.push(viewer.how_to_begin(position));
            }
        }
        message.text = lines([words(notes)].into_iter().chain(context.text_board.then(|| viewer.text_board(position))));
        Self { message: message.row(extras(viewer, table).chain(extra)), marked }
    }

    fn illustrated(self, table: &Table, viewer: Viewer) -> Drawn {
        let scene = Scene::of(&table.game);
        illustrate(self.message, viewer, &self.marked.as_ref().map_or(scene, |step| scene.offering(step)))
    }
}

fn extras(viewer: Viewer, table: &Table) -> impl Iterator<Item = Button> {
    let own = |key: &str, control: GameControl| game_button(viewer, key, table.id, control);
    let may_get_hint = table.computer_to_move().is_none() && table.practising_member().is_some();
    [
        table.may_swap().then(|| own(key::BUTTON_SWAP, GameControl::Swap(table.serial)).styled(ButtonStyle::Success)),
        Some(button(viewer, key::BUTTON_RULES, Control::Lesson(table.game.variant(), 0))),
        may_get_hint.then(|| own(key::BUTTON_HINT, GameControl::Hint)),
        table.race().is_ok().then(|| own(key::BUTTON_SKIP_RACE, GameControl::SkipRace)),
        Some(own(key::BUTTON_MORE, GameControl::More)),
    ]
    .into_iter()
    .flatten()
}

pub(super) fn last(viewer: Viewer, table: &Table, over: &Finished, mentions: bool) -> Drawn {
    let was_played = !table.game.turns().is_empty();
    let rematch = game_button(viewer, key::BUTTON_REMATCH, table.id, GameControl::Rematch).styled(ButtonStyle::Primary);
    let message = Message::from(viewer.result(table, over, mentions)).row([
        rematch.enabled(!over.players.contains(&Player::Nobody)),
        game_button(viewer, key::BUTTON_REPLAY, table.id, GameControl::Replay).enabled(was_played),
        game_button(viewer, key::BUTTON_ANALYZE, table.id, GameControl::Analyze).enabled(was_played),
    ]);
    illustrate(message, viewer, &Scene::replayed(&table.game, usize::MAX, over.result).ended(over.result))
}
