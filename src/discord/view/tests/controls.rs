//! Walks the buttons as a player would, by their ids alone.

use std::collections::BTreeSet;

use super::*;
use crate::builder::BuilderStep;
use crate::discord::view::builder::controls;
use crate::games::gipf::rules as gipf;
use crate::games::quoridor::rules as quoridor;
use crate::rules::tests::{Vector, positions, random_game};
use crate::rules::{Action, Position, Variant};

/// Where the buttons lead, other than back.
fn destinations(position: &Position, rows: &[Vec<Button>]) -> Vec<BuilderStep> {
    let forward = rows.iter().flatten().filter(|button| button.label != "Back");
    let step = |button: &Button| match Control::parse(&button.control.to_string()).unwrap() {
        Control::Turn(_, Tap::Show, _, cursor) => Some(BuilderStep::at(position, &cursor).unwrap()),
        _ => None,
    };
    forward.filter_map(step).collect()
}

/// Every whole turn that the rules allow, as far as its first `depth` actions.
fn legal_turns(position: &Position, depth: usize) -> BTreeSet<String> {
    let mut turns = BTreeSet::new();
    for action in position.legal() {
        let next = position.play(action).unwrap();
        if depth > 1 && next.to_move() == position.to_move() {
            turns.extend(legal_turns(&next, depth - 1).iter().map(|rest| format!("{action};{rest}")));
        } else {
            turns.insert(action.to_string());
        }
    }
    turns
}

fn most_presses(turn: &[Action]) -> Option<usize> {
    match turn {
        [Action::Quoridor(quoridor::Action::Wall(_))] => Some(4),
        [Action::Quoridor(_)] => Some(2),
        [Action::Gipf(gipf::Action::Push(_))] => Some(3),
        [Action::Battle(_), ..] => Some(7),
        _ => None,
    }
}

#[test]
fn the_buttons_reach_every_legal_turn_and_no_other_in_few_presses() {
    const DEPTH: usize = 3;
    let random =
        (0..36).zip(Variant::ALL.into_iter().cycle()).map(|(seed, variant)| random_game(variant, seed, seed as usize));
    let mut turns = 0;
    for game in positions().iter().step_by(3).map(Vector::game).chain(random) {
        let position = *game.position();
        let room = room_with(game.clone());
        let board = posted(&room, Notice::Table, ENGLISH);
        let mut open: Vec<_> = destinations(&position, &board.rows).into_iter().map(|step| (step, 1)).collect();
        let mut reached = BTreeSet::new();
        while let Some((step, presses)) = open.pop() {
            let message = controls(
                Message::from("a step".to_owned()),
                ENGLISH,
                Target::Game(room.table.id, crate::domain::Serial(u64::MAX)),
                &step,
            );
            assert!(message.keeps_limits(), "{game}: {}", step.turn());
            let actions = &step.turn().actions;
            if step.is_complete() {
                let last_row: Vec<_> = message.rows.last().unwrap().iter().map(|button| &button.label).collect();
                assert_eq!(last_row, ["Confirm", "Back"]);
                assert!(most_presses(actions).is_none_or(|most| presses < most), "{game}: {}", step.turn());
            }
            if step.is_complete() || actions.len() >= DEPTH {
                reached.insert(Action::join(&actions[..actions.len().min(DEPTH)]));
            } else {
                let next = destinations(&position, &message.rows);
                assert!(next.len() > 1, "{game}: a step after {} has one answer", step.turn());
                open.extend(next.into_iter().map(|next| (next, presses + 1)));
            }
        }
        assert_eq!(reached, legal_turns(&position, DEPTH), "{game}");
        turns += reached.len();
    }
    assert!(turns > 10_000, "{turns}");
}
