//! Each release leaves samples of its stored rows, so that renaming a field or a case fails a test.

use std::collections::BTreeSet;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::releases::{fixture_lines, keeps};
use crate::domain::Player;
use crate::rules::record::GameResult;
use crate::rules::{Cause, Seat, Variant};
use crate::table::*;

/// The stored names of an enum's cases. serde lists them when it meets a name that it does not know.
fn cases<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>(r#""?""#).err().unwrap().to_string();
    let cases: Vec<_> = error.split('`').skip(3).step_by(2).map(str::to_owned).collect();
    assert!(!cases.is_empty(), "{error}");
    cases
}

/// Collects each string and key in the value, together with the key that it stands under.
fn collect(field: &str, value: &Value, found: &mut BTreeSet<(String, String)>) {
    match value {
        Value::String(case) => drop(found.insert((field.to_owned(), case.clone()))),
        Value::Array(items) => items.iter().for_each(|item| collect(field, item, found)),
        Value::Object(fields) => {
            for (key, inner) in fields {
                found.insert((field.to_owned(), key.clone()));
                collect(key, inner, found);
            }
        }
        _ => {}
    }
}

#[test]
fn every_sample_is_read_whole() {
    for written in fixture_lines("-tables.jsonl") {
        let read = serde_json::to_value(serde_json::from_str::<Table>(&written).unwrap()).unwrap();
        assert!(keeps(&read, &serde_json::from_str(&written).unwrap()), "{written} became {read}");
    }
}

#[test]
fn every_case_of_every_stored_enum_has_a_sample() {
    let mut found = BTreeSet::new();
    for line in fixture_lines("-tables.jsonl") {
        collect("", &serde_json::from_str(&line).unwrap(), &mut found);
    }
    let enums = [
        ("variant", cases::<Variant>()),
        ("awaited", cases::<Seat>()),
        ("rules", cases::<Cause>()),
        ("score", cases::<GameResult>()),
        ("stage", cases::<Stage>()),
        ("chairs", cases::<ChallengeSeat>()),
        ("first", cases::<First>()),
        ("withdrawn", cases::<Withdrawal>()),
        ("players", cases::<Player>()),
        ("phase", cases::<ClockPhase>()),
        ("proposal", cases::<Proposal>()),
        ("ending", cases::<Ending>()),
        ("rated", cases::<Rated>()),
        ("notice", cases::<Notice>()),
        ("kind", cases::<TroubleKind>()),
    ];
    let all = enums.into_iter().flat_map(|(field, cases)| cases.into_iter().map(move |case| (field.to_owned(), case)));
    assert_eq!(all.filter(|case| !found.contains(case)).collect::<Vec<_>>(), []);
}
