//! Finds the game that a request means, if the member may act on it or look at it.

use super::{Asker, Error, Result, Service};
use crate::access::AccessRefusal;
use crate::domain::{ChannelId, GameId};
use crate::refusal::Refusal;
use crate::rules::Family;
use crate::store::Stored;
use crate::table::{Stage, Table, TableRefusal};

impl Service {
    /// The challenge or game that is using the asker's channel.
    pub async fn live_game(&self, asker: &Asker, family: Option<Family>) -> Result<Stored> {
        of_family(asker, self.store.live_in(asker.venue.channel).await?, family)
    }

    /// The challenge or game that is using the asker's channel, or else the last game that was finished there.
    pub async fn latest_table(&self, asker: &Asker, family: Option<Family>) -> Result<Stored> {
        of_family(asker, self.latest_in(asker.venue.channel).await?, family)
    }

    pub(super) async fn latest_in(&self, channel: ChannelId) -> Result<Option<Stored>> {
        let live = self.store.live_in(channel).await?;
        Ok(if live.is_some() { live } else { self.store.last_finished_in(channel).await? })
    }

    /// The game that is running in the asker's channel, or else the last one that was finished there.
    pub async fn latest_game(&self, asker: &Asker) -> Result<Stored> {
        let latest = self.latest_table(asker, None).await?;
        if !matches!(latest.table.stage, Stage::Challenge(_)) {
            return Ok(latest);
        }
        found(asker, self.store.last_finished_in(asker.venue.channel).await?.ok_or(TableRefusal::NotStarted)?)
    }

    /// A challenge or a game of the asker's channel, or of another one that they could go to.
    pub async fn game_to_act_on(&self, asker: &Asker, id: GameId) -> Result<Stored> {
        let stored = self.store.game(id).await?.filter(|stored| stored.table.venue.guild == asker.venue.guild);
        let stored = stored.ok_or(TableRefusal::ChallengeOver)?;
        if stored.table.venue.channel != asker.venue.channel {
            self.check_within_reach(asker, &stored.table).await?;
        }
        found(asker, stored)
    }

    /// Refuses if the member may not act on a table from outside its channel.
    pub(super) async fn check_within_reach(&self, asker: &Asker, table: &Table) -> Result {
        let is_player = table.users().any(|user| user == asker.user());
        if table.is_private() {
            return if is_player { Ok(()) } else { Err(TableRefusal::ChallengeOver.into()) };
        }
        if !self.server(table.venue.guild).await?.may_act_from_afar(&asker.member(), table.venue, is_player) {
            return Err(if is_player { AccessRefusal::LostChannel.into() } else { TableRefusal::ChallengeOver.into() });
        }
        // A moderator may have locked its thread, which must hold here too.
        if table.outbox.is_stalled() || !table.thread.is_ready() {
            return Err(AccessRefusal::ChannelClosed.into());
        }
        Ok(())
    }

    /// A game that the member may see, and may show in their channel if they are sharing it.
    pub async fn game_to_look_at(&self, asker: &Asker, id: GameId) -> Result<Stored> {
        let stored = self.visible_game(&self.scope_of(asker).await?, id).await?;
        let stored = stored.filter(|stored| !matches!(stored.table.stage, Stage::Challenge(_) | Stage::Withdrawn(_)));
        let stored = stored.ok_or(Refusal::NoSuchGame)?;
        // An import and a private game are the member's own, to show wherever they like.
        let is_own = stored.table.import().is_some() || stored.table.is_private();
        if asker.is_sharing && !is_own && self.visible_game(&self.scope(asker).await?, id).await?.is_none() {
            return Err(AccessRefusal::CannotShare.into());
        }
        found(asker, stored)
    }
}

fn of_family(asker: &Asker, stored: Option<Stored>, family: Option<Family>) -> Result<Stored> {
    let stored = found(asker, stored.ok_or(Refusal::NoGameHere(family))?)?;
    match stored.table.game.variant().family() {
        actual if family.is_none_or(|family| family == actual) => Ok(stored),
        actual if stored.table.is_live() => Err(Refusal::OtherGame(actual).into()),
        _ => Err(Refusal::NoGameHere(family).into()),
    }
}

/// Names the game in the request's log lines, and drops a request that the game has already seen.
fn found(asker: &Asker, stored: Stored) -> Result<Stored> {
    tracing::Span::current().record("game", tracing::field::display(stored.table.id));
    if stored.table.has_handled(asker.interaction) { Err(Error::Duplicate) } else { Ok(stored) }
}
