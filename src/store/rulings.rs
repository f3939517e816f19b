//! The referees' log.

use super::bans::write_ban;
use super::columns::Flag;
use super::connection::Transaction;
use super::rows::Rows;
use super::servers::lock_server;
use super::{Page, Queries, Result, Store, format};
use crate::domain::{GuildId, InteractionId, Time, UserId};
use crate::ruling::Ruling;

/// Three of the longest just fit a message.
const RULINGS_PER_PAGE: usize = 3;

impl Queries {
    /// A ruling that has been confirmed, or one that has not. One that cannot be read counts as gone.
    pub async fn ruling(&self, id: InteractionId, is_confirmed: bool) -> Result<Option<Ruling>> {
        let query = sqlx::query_scalar::<_, String>("SELECT state FROM rulings WHERE id = $1 AND confirmed = $2");
        let state = query.bind(id).bind(Flag(is_confirmed)).fetch(&self.readers).first_readable().await?;
        Ok(state.and_then(|state| format::decode(&state).ok()))
    }

    /// The newest first.
    pub async fn rulings(&self, guild: GuildId, page: u32) -> Result<Page<Ruling>> {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT state FROM rulings WHERE guild = $1 AND confirmed = 1 ORDER BY created DESC LIMIT $2 OFFSET $3",
        );
        let query = query.bind(guild).bind(RULINGS_PER_PAGE as i64 + 1).bind(i64::from(page) * RULINGS_PER_PAGE as i64);
        let Page { rows, has_more } = Page::of(query.fetch(&self.readers).readable().await?, RULINGS_PER_PAGE);
        Ok(Page { rows: rows.iter().filter_map(|state| format::decode(state).ok()).collect(), has_more })
    }

    pub async fn all_rulings(&self, guild: GuildId) -> Result<Vec<Ruling>> {
        let query = sqlx::query_scalar::<_, String>("SELECT state FROM rulings WHERE guild = $1");
        let states = query.bind(guild).fetch(&self.readers).readable().await?;
        Ok(states.iter().filter_map(|state| format::decode(state).ok()).collect())
    }
}

impl Store {
    /// Keeps a ruling until its Confirm button is pressed.
    pub async fn draft_ruling(&self, ruling: &Ruling) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        lock_server(&mut transaction, ruling.venue.guild).await?;
        write_ruling(&mut transaction, ruling, false).await?;
        Ok(transaction.commit().await?)
    }

    /// Deletes the rulings that were asked for before then, and never confirmed.
    pub async fn delete_drafts(&self, before: Time) -> Result<()> {
        sqlx::query("DELETE FROM rulings WHERE confirmed = 0 AND created < $1")
            .bind(before)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn erase_from_rulings(&self, user: UserId) -> Result<()> {
        let query = sqlx::query_as::<_, (InteractionId, String)>(
            "SELECT id, state FROM rulings WHERE referee = $1 OR subject = $1",
        );
        for (id, state) in query.bind(user).fetch(&self.readers).readable().await? {
            let Ok(mut ruling) = format::decode::<Ruling>(&state) else {
                sqlx::query("DELETE FROM rulings WHERE id = $1").bind(id).execute(&self.writer).await?;
                continue;
            };
            ruling.erase(user);
            self.rewrite_ruling(&ruling).await?;
        }
        Ok(())
    }

    pub async fn rewrite_ruling(&self, ruling: &Ruling) -> Result<()> {
        let query = sqlx::query("UPDATE rulings SET referee = $2, subject = $3, state = $4 WHERE id = $1");
        let query = query.bind(ruling.id).bind(ruling.referee.user()).bind(ruling.subject_id());
        query.bind(format::encode(ruling)?).execute(&self.writer).await?;
        Ok(())
    }
}

/// Returns `false` if the ruling has been confirmed before.
pub(super) async fn write_confirmed_ruling(transaction: &mut Transaction, ruling: &Ruling) -> Result<bool> {
    let is_new = write_ruling(transaction, ruling, true).await?;
    write_ban(transaction, ruling).await.map(|()| is_new)
}

/// Returns `false` if the draft is no longer as it was read.
pub(super) async fn rewrite_draft(transaction: &mut Transaction, [old, new]: &[Ruling; 2]) -> Result<bool> {
    let query = sqlx::query_scalar::<_, String>("SELECT state FROM rulings WHERE id = $1 AND confirmed = 0");
    let stored = query.bind(old.id).fetch_optional(&mut *transaction).await?;
    let is_unchanged = stored.is_some_and(|state| format::decode::<Ruling>(&state).is_ok_and(|stored| stored == *old));
    Ok(is_unchanged && write_ruling(transaction, new, false).await?)
}

async fn write_ruling(transaction: &mut Transaction, ruling: &Ruling, is_confirmed: bool) -> Result<bool> {
    let query = sqlx::query(
        "INSERT INTO rulings (id, guild, created, confirmed, referee, subject, state) VALUES ($1, $2, $3, $4, $5, $6, $7)
         ON CONFLICT (id) DO UPDATE SET confirmed = $4, state = $7 WHERE rulings.confirmed = 0",
    );
    let query = query.bind(ruling.id).bind(ruling.venue.guild).bind(ruling.at).bind(Flag(is_confirmed));
    let query = query.bind(ruling.referee.user()).bind(ruling.subject_id()).bind(format::encode(ruling)?);
    Ok(query.execute(transaction).await?.rows_affected() == 1)
}
