//! The ids that Discord has given our commands, which make their names clickable.

use serde::Deserialize;
use serenity::all::{GenericId, Route};

use crate::discord::Bot;
use crate::discord::api::ApiError;

#[derive(Deserialize)]
struct Registered {
    id: GenericId,
    name: String,
}

impl Bot {
    /// Each command's whole name, with its id. It is empty while Discord cannot be asked.
    ///
    /// Only one process registers the commands, so each asks for them when it first needs them.
    pub(in crate::discord) async fn command_ids(&self) -> &[(String, u64)] {
        let fetch = async || {
            let registered: Vec<Registered> =
                self.api.get(Route::Commands { application_id: self.me.application }).await?;
            let mut ids = Vec::new();
            for command in super::all() {
                let Some(id) = registered.iter().find(|known| known.name == command.name).map(|known| known.id.get())
                else {
                    continue;
                };
                ids.extend(command.subcommands.iter().map(|inner| (format!("{} {}", command.name, inner.name), id)));
                ids.extend(command.subcommands.is_empty().then(|| (command.name.to_string(), id)));
            }
            Ok::<_, ApiError>(ids)
        };
        self.command_ids.get_or_try_init(fetch).await.map_or(&[], Vec::as_slice)
    }
}
