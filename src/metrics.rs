//! What the bot counts, in Prometheus's format.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub struct Metrics {
    pub games_started: Counter,
    pub games_finished: Counter,
    pub turns: Counter,
    pub answer_seconds: Histogram,
    pub discord_errors: Family<[(&'static str, &'static str); 1], Counter>,
    pub live_games: Gauge,
    pub owed_messages: Gauge,
    pub damaged_games: Gauge,
    pub unreadable_events: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            games_started: Counter::default(),
            games_finished: Counter::default(),
            turns: Counter::default(),
            answer_seconds: Histogram::new(exponential_buckets(0.005, 2.0, 11)),
            discord_errors: Family::default(),
            live_games: Gauge::default(),
            owed_messages: Gauge::default(),
            damaged_games: Gauge::default(),
            unreadable_events: Counter::default(),
        }
    }
}

impl Metrics {
    /// Without a daily backup, the metric of its age is left out.
    pub fn encode(&self, backup_age: Option<std::time::Duration>) -> Result<String, std::fmt::Error> {
        let mut registry = Registry::with_prefix("turnstone");
        registry.register("games_started", "Games started", self.games_started.clone());
        registry.register("games_finished", "Games finished", self.games_finished.clone());
        registry.register("turns", "Turns stored", self.turns.clone());
        registry.register("answer_seconds", "From an interaction to its first response", self.answer_seconds.clone());
        registry.register("discord_errors", "Requests to Discord that failed", self.discord_errors.clone());
        registry.register("live_games", "Challenges and running games in the database", self.live_games.clone());
        registry.register("owed_messages", "Messages in the database that await delivery", self.owed_messages.clone());
        registry.register("damaged_games", "Games that are set aside", self.damaged_games.clone());
        registry.register(
            "unreadable_events",
            "Events from Discord that could not be read",
            self.unreadable_events.clone(),
        );
        if let Some(age) = backup_age {
            let gauge = ConstGauge::new(age.as_secs() as i64);
            registry.register("backup_age_seconds", "The age of the newest daily backup", gauge);
        }
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &registry)?;
        Ok(text)
    }
}
