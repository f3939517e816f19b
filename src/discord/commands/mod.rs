//! The slash commands: their names and options. What they do is in [`handlers`](super::handlers).

mod game;
mod member;
mod options;
mod play;
mod suggestions;

use std::any::Any;
use std::sync::Arc;

use serde_json::{Value, json};

use super::Bot;
use super::visit::{Outcome, Visit};
use crate::service::Failure;
use crate::text::{Locale, tr};

type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Failure>;
type Command = poise::Command<Arc<Bot>, Failure>;

pub fn all() -> Vec<Command> {
    let in_both = || [play::type_turn(), play::board(), play::resign()];
    vec![
        group(
            "quoridor",
            [play::quoridor_challenge(), play::quoridor_computer(), play::quoridor_rules()]
                .into_iter()
                .chain(in_both()),
        ),
        group("gipf", [play::gipf_challenge(), play::gipf_computer(), play::gipf_rules()].into_iter().chain(in_both())),
        group("game", game::all()),
        group("settings", [member::me(), member::server(), member::forget_me()]),
        member::games(),
        member::history(),
        member::stats(),
        member::leaderboard(),
        member::help(),
    ]
}

/// Discord never runs a command that has subcommands, but poise wants it to have an action.
fn group(name: &'static str, subcommands: impl IntoIterator<Item = Command>) -> Command {
    Command { name: name.into(), subcommands: subcommands.into_iter().collect(), ..member::help() }
}

/// The list to register. Discord has no Persian locale, so the descriptions themselves are translated.
pub fn describe(locale: Locale) -> Value {
    fn translate(node: &mut Value, locale: Locale) {
        let name = node["name"].as_str().unwrap_or_default().to_owned();
        let is_command = node["type"].as_u64().is_none_or(|kind| kind == 1);
        node["description"] = tr!(locale, &format!("{}-{name}", if is_command { "command" } else { "option" })).into();
        for choice in node.get_mut("choices").and_then(Value::as_array_mut).into_iter().flatten() {
            choice["name"] = tr!(locale, choice["name"].as_str().unwrap_or_default()).into();
        }
        node.get_mut("options")
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
            .for_each(|option| translate(option, locale));
    }
    let describe = |command| {
        let mut node = json!(command);
        translate(&mut node, locale);
        // Installed in servers, and usable only there.
        node["integration_types"] = json!([0]);
        node["contexts"] = json!([0]);
        node
    };
    all().iter().filter_map(Command::create_as_slash_command).map(describe).collect()
}

/// Wraps a visit for its way through poise.
pub fn carry(visit: Option<Visit>) -> tokio::sync::Mutex<Box<dyn Any + Send + Sync>> {
    tokio::sync::Mutex::new(Box::new(visit))
}

async fn visit(context: Context<'_>) -> Outcome<Visit> {
    let visit = context.invocation_data.lock().await.downcast_mut::<Option<Visit>>().and_then(Option::take);
    visit.ok_or_else(|| Failure::Internal("a command came without its visit".to_owned()))
}
