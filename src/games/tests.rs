//! What every game's definition must keep to, since the compiler cannot check it.

use super::Variant;

#[test]
fn a_variant_is_stored_under_the_name_that_it_declares() {
    for variant in Variant::ALL {
        assert_eq!(serde_json::json!(variant), variant.name());
    }
}

#[test]
fn each_day_of_the_week_has_puzzles_of_exactly_one_variant() {
    let with_puzzles = Variant::ALL.into_iter().map(Variant::definition).filter(|it| !it.puzzles.is_empty());
    let mut days: Vec<_> = with_puzzles.flat_map(|definition| definition.puzzle_days).copied().collect();
    days.sort_unstable();
    assert_eq!(days, [0, 1, 2, 3, 4, 5, 6]);
}
