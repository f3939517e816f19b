//! The screens of reviews and lessons.

use super::limits::{assert_fits, with_loud_players};
use super::*;
use crate::builder::BuilderStep;
use crate::coach::Reviewer;
use crate::discord::view::{retry, review, strategy};
use crate::rules::tests::random_game;
use crate::rules::{Seat, Variant};
use crate::study::{MistakeId, StrategyLesson, puzzle};

#[test]
fn every_page_of_a_review_and_every_retry_fits() {
    for variant in Variant::ALL {
        let table = with_loud_players(room_with(random_game(variant, 2, 24))).table;
        let judged = Reviewer::with_nodes(table.game.clone(), 500).finish();
        for turn in judged.errors(None).into_iter().take(3).chain([0, 23]).map(|index| judged.turn(index).unwrap()) {
            let id = MistakeId { game: table.id, turn: 1999, is_puzzle: false };
            let step = BuilderStep::first(&turn.played().before).unwrap();
            assert_fits(|viewer| review::page(viewer, &table, Some(Seat::Second), &judged, &turn).unwrap().described());
            assert_fits(|viewer| retry::question(viewer, id, &table.game, &turn, &step, true).unwrap());
            assert_fits(|viewer| retry::solution(viewer, id, variant, &turn, None).unwrap().described());
        }
    }
}

#[test]
fn every_lesson_in_strategy_fits() {
    for variant in puzzle::variants() {
        for lesson in variant.definition().ideas.iter().map(|&idea| StrategyLesson::of(variant, idea).unwrap()) {
            assert_fits(|viewer| strategy::lesson(viewer, &lesson).unwrap().described());
        }
    }
}
