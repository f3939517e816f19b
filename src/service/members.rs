//! What is a member's own: settings, their name, and deleting a member's data.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Asker, Result, Service};
use crate::domain::{GameChoice, GuildId, MemberSetting, Person, UserId};
use crate::store::PendingErasure;
use crate::sync::lock;
use crate::table::Event;
use crate::tournament::Tournament;

const MAX_KNOWN_NAMES: usize = 4096;

impl Service {
    pub async fn change_member_settings(&self, user: UserId, changes: &[MemberSetting]) -> Result {
        Ok(self.store.change_member(user, changes).await?)
    }

    /// Keeps what the member has chosen to play, to offer it first next time.
    pub async fn remember_choice(&self, asker: &Asker, choice: GameChoice) -> Result {
        if self.settings(asker).await?.member.last_choice == Some(choice) {
            return Ok(());
        }
        self.change_member_settings(asker.user(), &[MemberSetting::LastChoice(choice)]).await
    }

    /// Keeps the member's name on the leaderboard current. It is cosmetic, so a failure only waits for their next request.
    pub async fn note_name(&self, guild: GuildId, person: &Person) {
        let member = (guild, person.id);
        let name = BuildHasherDefault::<DefaultHasher>::default().hash_one(&person.name);
        if lock(&self.known_names).get(&member) != Some(&name) && self.store.rename(guild, person).await.is_ok() {
            let mut known = lock(&self.known_names);
            if known.len() >= MAX_KNOWN_NAMES {
                known.clear();
            }
            known.insert(member, name);
        }
    }

    /// Resigns the member's games, and removes their id and name everywhere.
    pub async fn forget(&self, user: UserId) -> Result {
        let erasure = PendingErasure { member: user, alias: UserId::alias(self.random()) };
        self.erase(self.store.begin_erasure(erasure, self.now()).await?).await
    }

    /// Carries an erasure through. Doing any of it twice does no harm, so the next start takes it up after a crash.
    pub(super) async fn erase(&self, PendingErasure { member: user, alias }: PendingErasure) -> Result {
        // Tournaments come first, so that none opens another game for the member.
        for id in self.store.tournaments_naming(user).await? {
            let erase = |tournament: &mut Tournament| {
                tournament.erase(user);
                Ok(())
            };
            match self.change_tournament(id, erase).await {
                Err(super::Error::Refused(_)) => self.store.erase_from_damaged_tournament(id, user).await?,
                changed => drop(changed?),
            }
        }
        for id in self.store.games_naming(user).await? {
            let Some(stored) = self.store.game(id).await? else {
                self.store.erase_from_damaged(id, user, alias).await?;
                continue;
            };
            // There are two steps, so that a resignation is rated as any other before the seat loses its name.
            if stored.table.is_live() {
                self.apply(stored, &Event::Quit(user)).await?;
            }
            self.apply_by_id(id, &Event::Erase { user, alias }).await?;
        }
        self.erase_from_ladders(user, alias).await?;
        self.store.erase_from_rulings(user).await?;
        self.store.erase_from_deleted_channels(user).await?;
        self.store.finish_erasure(user).await?;
        Ok(self.load_vacations(None).await?)
    }
}
