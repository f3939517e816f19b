//! The coach's review of a game, one turn at a time.

use serenity::all::ButtonStyle;

use super::line;
use super::records::{self, name};
use super::strategy::lesson_button;
use super::{Branch, Button, Control, Drawn, GameControl, Message, Tap, button, game_button, share_button, small};
use crate::builder::{Cursor, Variation};
use crate::coach::{Review, ReviewedTurn, Verdict};
use crate::domain::GameId;
use crate::render::{Scene, plot};
use crate::rules::{Game, Seat, Turn};
use crate::study::MistakeId;
use crate::table::Table;
use crate::text::{Viewer, code, key, lines, tr};

/// With at least this chance at the end, a player who lost was ahead on the board.
const AHEAD: f32 = 0.6;

/// `reader` is the seat of the member who asked, if they played.
pub fn page(viewer: Viewer, table: &Table, reader: Option<Seat>, review: &Review, turn: &ReviewedTurn) -> Drawn {
    let (game, played) = (&table.game, turn.played());
    let family = game.variant().family();
    let heading = tr!(
        viewer,
        key::REVIEW_TURN,
        number = turn.index + 1,
        total = game.turns().len(),
        player = format!("{} {}", family.side(played.seat).emoji, name(viewer, table, played.seat)),
        turn = code(played),
    );
    let after = played.after();
    let text = [
        accuracies(viewer, table, reader, review),
        small(ending(viewer, table, review)),
        heading,
        verdict(viewer, turn),
        viewer.comment_on(turn),
        viewer.compensation(&after, &turn.chances),
    ];

    let insight = turn.insight();
    let scene = Scene::after(&after, std::slice::from_ref(played))
        .explained(insight.as_ref(), turn.verdict.is_error())
        .seen_from(viewer.viewpoint);
    let errors: Vec<_> = review.errors(None).into_iter().map(|index| (index, game.turns()[index].seat)).collect();
    let picture = scene.draw().above(&plot::chances(family, &review.chances(), &errors, turn.index));
    with_controls(Message::from(lines(text)), viewer, table, reader, review, turn)
        .picture(&picture, viewer.alt_text(&after, scene.marked(), scene.to_move()))
}

/// Each player's accuracy, the reader's first.
fn accuracies(viewer: Viewer, table: &Table, reader: Option<Seat>, review: &Review) -> String {
    let mut seats = table.game.variant().seats().to_vec();
    seats.sort_by_key(|&seat| Some(seat) != reader);
    let accuracy = |seat: Seat| {
        let player = if Some(seat) == reader { tr!(viewer, key::REVIEW_YOU) } else { name(viewer, table, seat) };
        let percent = (review.accuracy(seat)? * 100.0).round() as u8;
        Some(tr!(viewer, key::REVIEW_ACCURACY_OF, player = player, percent = percent))
    };
    tr!(viewer, key::REVIEW_ACCURACY, players = viewer.facts(seats.into_iter().filter_map(accuracy)))
}

/// How the game ended, which need not be as the board promised.
fn ending(viewer: Viewer, table: &Table, review: &Review) -> String {
    let how =
        table.finished().map_or_else(|| records::verdict(viewer, table), |over| viewer.ending(table, over.ending));
    let last = review.chances().pop().unwrap_or_default();
    let has_lost = |seat: Seat| table.result().winner().is_some_and(|winner| winner != seat);
    match Seat::ALL.into_iter().zip(last).find(|&(seat, chance)| has_lost(seat) && chance >= AHEAD) {
        Some((seat, chance)) => {
            tr!(
                viewer,
                key::REVIEW_WAS_AHEAD,
                ending = how,
                player = name(viewer, table, seat),
                chance = viewer.chance(chance)
            )
        }
        None => how,
    }
}

fn verdict(viewer: Viewer, turn: &ReviewedTurn) -> String {
    let name = match turn.verdict {
        Verdict::Best => key::VERDICT_BEST,
        Verdict::Good => key::VERDICT_GOOD,
        Verdict::Inaccuracy => key::VERDICT_INACCURACY,
        Verdict::Mistake => key::VERDICT_MISTAKE,
        Verdict::Blunder => key::VERDICT_BLUNDER,
    };
    tr!(
        viewer,
        if turn.verdict.is_error() { key::REVIEW_CHANCE_FELL } else { key::REVIEW_CHANCE },
        verdict = tr!(viewer, name),
        colour = viewer.colour(turn.played().before.family(), turn.played().seat),
        before = viewer.chance(turn.best_chance),
        after = viewer.chance(turn.chance()),
    )
}

fn with_controls(
    message: Message,
    viewer: Viewer,
    table: &Table,
    reader: Option<Seat>,
    review: &Review,
    turn: &ReviewedTurn,
) -> Message {
    let (id, index) = (table.id, turn.index);
    let round = review.round_of_errors(reader);
    let next_error = match round.iter().position(|&error| error == index) {
        Some(place) => round.get(place + 1),
        None => round.iter().find(|&&error| error > index),
    };
    let steps = [
        (key::BUTTON_PREVIOUS, index.checked_sub(1)),
        (key::BUTTON_NEXT, Some(index + 1).filter(|&next| next < table.game.turns().len())),
        (key::BUTTON_NEXT_MISTAKE, next_error.or(round.first()).copied().filter(|&error| error != index)),
    ];
    let step = |(slot, (key, target)): (u32, (&str, Option<usize>))| {
        game_button(viewer, key, id, GameControl::Review(target.unwrap_or(index) as u32, slot))
            .enabled(target.is_some())
    };

    let mistake = MistakeId { game: id, turn: index as u32, is_puzzle: false };
    let mending = [
        button(viewer, key::BUTTON_FIND_BETTER, Control::RetryTurn(mistake, Tap::Show, Cursor::default()))
            .styled(ButtonStyle::Primary),
        button(viewer, key::BUTTON_SHOW_IT, Control::RetrySolution(mistake)),
    ];
    let answered = turn.criticism.as_ref().map(|against| line_button(viewer, mistake, &against.turn, &against.answer));
    message
        .row((0..).zip(steps).map(step))
        .row(mending.into_iter().filter(|_| turn.verdict.is_error()))
        .row(turn.idea().map(|idea| lesson_button(viewer, table.game.variant(), idea)))
        .row(answered.into_iter().chain([
            game_button(viewer, key::BUTTON_PLAY_FROM_HERE, id, GameControl::PractiseFrom(index as u32)),
            share_button(viewer, Control::Game(id, GameControl::Review(index as u32, 0))),
        ]))
}

/// Opens a line that takes the place of a mistake, or that begins with it.
pub(super) fn line_button(viewer: Viewer, at: MistakeId, first: &Turn, rest: &[Turn]) -> Button {
    let branch = Branch { after: at.turn, line: Variation::of([first].into_iter().chain(rest)), shown: 0 };
    game_button(viewer, key::BUTTON_STEP_THROUGH, at.game, GameControl::Line(branch)).enabled(!rest.is_empty())
}

/// A position of a line that leaves a game. `game` has the whole line played.
pub fn branch(viewer: Viewer, id: GameId, game: &Game, branch: &Branch) -> Drawn {
    let heading = tr!(viewer, key::REVIEW_LINE, id = code(id), number = branch.after + 1);
    let turns = game.turns().get(branch.after as usize..).unwrap_or_default();
    let at = |shown: u32| Control::Game(id, GameControl::Line(Branch { shown, ..branch.clone() }));
    let try_out = GameControl::TryLine(Branch { shown: branch.shown.max(1), ..branch.clone() });
    Ok(line::step(heading, viewer, turns, branch.shown, at)?.row([game_button(viewer, key::BUTTON_TRY, id, try_out)]))
}
