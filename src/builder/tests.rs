use super::*;
use crate::rules::tests::positions;
use crate::rules::{Game, Variant};

fn suggested(variant: Variant, moves: &str, typed: &str) -> Vec<String> {
    let game = Game::replay(variant, moves).unwrap();
    suggest(game.position(), typed).iter().map(|parsed| Action::join(&parsed.actions)).collect()
}

#[test]
fn back_undoes_exactly_one_answer() {
    for (seed, vector) in positions().into_iter().enumerate() {
        let game = vector.game();
        let mut rng = fastrand::Rng::with_seed(seed as u64);
        let Some(mut step) = BuilderStep::first(game.position()) else { continue };
        assert_eq!(step.back(), None);
        while let Some((_, cursor)) = rng.choice(step.options().collect::<Vec<_>>()) {
            let next = BuilderStep::at(game.position(), &cursor.to_string().parse().unwrap()).unwrap();
            let back = BuilderStep::at(game.position(), next.back().unwrap()).unwrap();
            assert_eq!(back.turn(), step.turn(), "{}", vector.name);
            assert!(back.choices().len() > 1, "{}", vector.name);
            assert_eq!(BuilderStep::at(game.position(), next.cursor()).unwrap().choices(), next.choices());
            step = next;
        }
        assert!(BuilderStep::after(game.position(), &step.turn().actions).unwrap().is_complete());
    }
}

#[test]
fn a_forged_cursor_leads_nowhere() {
    let start = Position::start(Variant::Quoridor);
    for forged in ["zz.", ".z", "0000.", ".00"] {
        assert!(BuilderStep::at(&start, &forged.parse().unwrap()).is_none(), "{forged}");
    }
    for garbled in ["", "0.", "é.", ".-"] {
        assert_eq!(garbled.parse::<Cursor>(), Err(()));
    }
}

#[test]
fn suggestions_go_on_from_what_is_typed() {
    assert_eq!(suggested(Variant::Quoridor, "", "")[..4], ["d1", "e2", "f1", "a1h"]);
    assert_eq!(suggested(Variant::Quoridor, "", "E۲"), ["e2", "e2h", "e2v"]);
    assert_eq!(suggested(Variant::Quoridor, "", "up"), ["e2"]);
    assert_eq!(suggested(Variant::Quoridor, "", "ث۲"), ["e2", "e2h", "e2v"]);
    assert_eq!(suggested(Variant::GipfBattle, "a1-b1 h2-g2", "ش۱کذ۲-ث"), ["+a1;b2-e2", "+a1;b2-e5"]);
    assert_eq!(suggested(Variant::GipfBasic, "", "a2"), ["a2-b2", "a2-b3"]);
    assert_eq!(suggested(Variant::GipfBattle, "a1-b1 h2-g2", "a1;b2-e"), ["+a1;b2-e2", "+a1;b2-e5"]);
    assert_eq!(suggested(Variant::GipfBattle, "", "b5-g3")[0], "b5-g3;Gb1");
    assert!(suggested(Variant::Quoridor, "", "zz").is_empty());
}
