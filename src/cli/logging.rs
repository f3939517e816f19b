//! The log, and keeping secrets out of it.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{FilterExt, filter_fn};
use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, fmt};

use crate::sync::lock;

static SECRETS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// From now on this text is blanked in every log line and error. None of ours should hold it anyway.
pub fn keep_secret(secret: &str) {
    // Blanking a word such as "bot" everywhere would give it away, and spoil every message.
    if secret.len() >= 8 && !["turnstone", "postgres", "password", "database"].contains(&secret) {
        lock(&SECRETS).push(secret.to_owned());
    }
}

pub fn redact(text: &str) -> String {
    lock(&SECRETS).iter().fold(text.to_owned(), |text, secret| text.replace(secret, "[secret]"))
}

/// The formatter hands over each line whole.
struct Redacting;

impl Write for Redacting {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(redact(&String::from_utf8_lossy(line)).as_bytes()).map(|()| line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

/// Libraries put whole requests, tokens included, in their spans and their chatter. No filter lets those through.
fn is_safe(metadata: &Metadata<'_>) -> bool {
    metadata.target().starts_with("turnstone") || metadata.is_event() && *metadata.level() <= Level::WARN
}

pub fn start(filter: EnvFilter) {
    let log = fmt::layer().with_writer(|| Redacting).with_ansi(io::stderr().is_terminal()).with_target(false);
    tracing_subscriber::registry().with(log.with_filter(filter_fn(is_safe).and(filter))).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!(%panic, "this is a bug in Turnstone, so please report it")));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn secrets_are_blanked() {
        keep_secret("correct-horse");
        assert_eq!(redact("login correct-horse failed"), "login [secret] failed");
    }
}
