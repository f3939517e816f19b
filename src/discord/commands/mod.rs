//! The slash commands: their names and options. What they do is in [`handlers`](super::handlers).

mod club;
mod director;
mod game;
mod games;
mod ids;
mod member;
mod options;
mod referee;
mod router;
mod suggestions;

use serde_json::{Value, json};
use serenity::all::{InstallationContext, InteractionContext};

pub(super) use router::Router;

use super::interaction::RequestContext;
use crate::service::{Error, Result};
use crate::text::{Viewer, tr};

/// One use of a command, as poise passes it. Its `data()` is the request.
type Call<'a> = poise::ApplicationContext<'a, RequestContext, Error>;
type Command = poise::Command<RequestContext, Error>;

/// The commands that Discord also offers in a direct message with the bot.
const WORK_WITHOUT_A_SERVER: [&str; 5] = ["games", "help", "play", "puzzle", "settings"];

fn all() -> Vec<Command> {
    let others = [
        member::play(),
        game::game(),
        member::settings(),
        member::games(),
        member::history(),
        member::stats(),
        member::leaderboard(),
        member::vacation(),
        member::puzzle(),
        club::lobby(),
        club::ladder(),
        club::tournament(),
        director::director(),
        referee::referee(),
        member::help(),
    ];
    games::all().into_iter().chain(others).collect()
}

/// The list to register. Discord has no Persian locale, so the descriptions themselves are translated.
pub fn describe(viewer: Viewer) -> Vec<Value> {
    let describe = |command: &Command| {
        let in_direct_messages = WORK_WITHOUT_A_SERVER.contains(&&*command.name).then_some(InteractionContext::BotDm);
        let contexts = [InteractionContext::Guild].into_iter().chain(in_direct_messages).collect();
        let command = command.create_as_slash_command()?;
        let mut node = json!(command.integration_types(vec![InstallationContext::Guild]).contexts(contexts));
        translate(&mut node, "", viewer);
        Some(node)
    };
    all().iter().filter_map(describe).collect()
}

/// A command's description is `command-` and its whole path. An option's is `option-` and its whole path, or
/// else that without the subcommand, or else `option-` and its name, where it means the same as in other commands.
fn translate(node: &mut Value, parent: &str, viewer: Viewer) {
    let name = node["name"].as_str().unwrap_or_default().to_owned();
    let path = format!("{parent}-{name}");
    let command = path.split('-').nth(1).unwrap_or_default();
    let key = match node["type"].as_u64() {
        None | Some(1) => format!("command{path}"),
        _ => [format!("option{path}"), format!("option-{command}-{name}")]
            .into_iter()
            .find(|key| viewer.has(key))
            .unwrap_or_else(|| format!("option-{name}")),
    };
    node["description"] = tr!(viewer, &key).into();
    for choice in node.get_mut("choices").and_then(Value::as_array_mut).into_iter().flatten() {
        choice["name"] = tr!(viewer, choice["name"].as_str().unwrap_or_default()).into();
    }
    for option in node.get_mut("options").and_then(Value::as_array_mut).into_iter().flatten() {
        translate(option, &path, viewer);
    }
}

/// The body of a parent command. Discord does not let one be run by itself.
fn only_subcommands() -> Result {
    Err(crate::refusal::Refusal::UnknownControl.into())
}
