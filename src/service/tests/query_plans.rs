//! Records the statements that play and lists really run, and has SQLite say how it runs each.

use std::collections::BTreeSet;
use std::fmt::Debug;

use tracing::field::Field;
use tracing::{Event, Instrument, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::LookupSpan;

use super::*;
use crate::domain::UserId;
use crate::store::HistoryFilter;

const SPAN: &str = "recorded";
const LARGE_TABLES: [&str; 7] = ["games", "seats", "own", "other", "ratings", "jobs", "tournaments"];
/// These indexes hold only the few rows that their queries are after.
const SMALL_INDEXES: [&str; 5] =
    ["games_one_per_", "games_owing", "games_searching", "games_damaged", "games_unindexed"];

/// Collects the statements that sqlx logs inside the span, and so none from other tests.
struct Recorder(Arc<Mutex<BTreeSet<String>>>);

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Recorder {
    fn on_event(&self, event: &Event<'_>, context: Context<'_, S>) {
        if context.event_scope(event).is_some_and(|mut spans| spans.any(|span| span.name() == SPAN)) {
            event.record(&mut |field: &Field, value: &dyn Debug| {
                if field.name() == "db.statement" {
                    lock(&self.0).insert(format!("{value:?}").replace("\\n", " ").trim_matches(['"', ' ']).to_owned());
                }
            });
        }
    }
}

async fn browse_and_be_forgotten() {
    let harness = Harness::new(0).await;
    harness.ask(harness.game(1).await, 1, &Request::Resign).await.unwrap();
    let (store, guild, sara) = (&harness.service.store, VENUE.guild, UserId(1));
    let scope = harness.service.scope_of(&harness.asker(1)).await.unwrap();
    for player in [None, Some(sara)] {
        for variant in [None, Some(Variant::GipfBasic)] {
            store.history(&scope, HistoryFilter { player, variant }, 0, 5).await.unwrap();
        }
    }
    store.lobby_games(&scope).await.unwrap();
    store.live_games(guild, sara).await.unwrap();
    for servers in [Some(guild), None] {
        store.games_page(servers, sara, 0, 8).await.unwrap();
        store.games_waiting_on(servers, sara).await.unwrap();
    }
    store.games_against_people(sara).await.unwrap();
    store.latest_games(guild, sara).await.unwrap();
    store.stats(guild, sara, Some(UserId(2))).await.unwrap();
    store.rating_history(guild, sara, Variant::Quoridor).await.unwrap();
    store.rank(guild, Variant::Quoridor, sara).await.unwrap();
    store.tournaments(guild, true).await.unwrap();
    store.name_of(guild, UserId(9)).await.unwrap();
    harness.service.forget(sara).await.unwrap();
    harness.work().await;
}

#[tokio::test]
async fn no_statement_scans_a_large_table() {
    let statements = Arc::default();
    tracing::subscriber::set_global_default(tracing_subscriber::registry().with(Recorder(Arc::clone(&statements))))
        .unwrap();
    let work = async {
        super::simulation::run_briefly().await;
        browse_and_be_forgotten().await;
    };
    Box::pin(work).instrument(tracing::info_span!(SPAN)).await;

    let mut statements = lock(&statements).clone();
    let is_plain = |sql: &str| ["SELECT", "UPDATE", "DELETE"].iter().any(|verb| sql.starts_with(verb));
    statements.retain(|sql| is_plain(sql) && !["pg_", "current_", "_sqlx"].iter().any(|word| sql.contains(word)));
    assert!(statements.len() > 50, "{statements:#?}");
    let scratch = Scratch::file();
    let store = scratch.open().await;
    let mut scans = Vec::new();
    for sql in statements {
        let is_scan = |step: &String| {
            LARGE_TABLES.iter().any(|table| step.starts_with(&format!("SCAN {table}")))
                && !SMALL_INDEXES.iter().any(|index| step.contains(index))
        };
        scans.extend(store.plan(&sql).await.into_iter().find(is_scan).map(|step| format!("{step}: {sql}")));
    }
    assert_eq!(scans, [""; 0]);
}
