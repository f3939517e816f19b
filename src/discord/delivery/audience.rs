//! Whom a public message addresses, and how they want it.

use crate::discord::{Bot, view};
use crate::domain::UserId;
use crate::service::Result;
use crate::table::{Notice, Stage, Table};
use crate::text::Viewer;

pub(in crate::discord) struct Audience {
    pub viewer: Viewer,
    pub addressees: Vec<UserId>,
    pub wanting_pings: Vec<UserId>,
    /// Whether the player to move wants the board in words.
    pub text_board: bool,
}

impl Bot {
    /// A message is in its addressees' language if they all have the same, and else in the server's.
    pub(in crate::discord) async fn audience(&self, table: &Table, notice: Notice) -> Result<Audience> {
        let queries = self.service.queries();
        let guild = table.venue.guild;
        let addressees = view::addressees(table, notice);
        let mover = table.mover().and_then(|seat| table.player(seat).user());
        let settings = queries.settings(guild, mover).await?;
        let readers = match &table.stage {
            // A challenge that names nobody is in its host's language.
            Stage::Challenge(challenge) if addressees.is_empty() => vec![challenge.host.id],
            // A board that is posted again pings nobody, and is still for the player to move.
            _ if notice == Notice::Repost => view::addressees(table, Notice::Table),
            _ => addressees.clone(),
        };
        let mut wanting_pings = Vec::new();
        let mut languages = Vec::new();
        for user in readers {
            let own = if Some(user) == mover { settings } else { queries.settings(guild, Some(user)).await? };
            wanting_pings.extend((own.member.pings && addressees.contains(&user)).then_some(user));
            languages.push(self.member_viewer(&own).language);
        }
        languages.dedup();
        let language = if let [common] = languages[..] { Some(common) } else { settings.server.language };
        let viewer = self.viewer(language);
        Ok(Audience { viewer, addressees, wanting_pings, text_board: settings.member.text_board })
    }
}
