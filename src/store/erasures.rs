//! The record of each use of forget-me, by which an erasure outlives a crash and a restore.
//!
//! An erasure is known by a keyed hash of the member's id. The records are kept in the database, and also in a file
//! beside the backups. A database that lacks one of the file's records is older than that erasure, which is therefore
//! carried out again.

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Write};
use std::path::Path;

use sqlx::{AssertSqlSafe, FromRow};

use super::digest::{digest, new_key};
use super::files::private_file;
use super::rows::Rows;
use super::{DatabaseUrl, Queries, Result, Store, layout};
use crate::domain::{Time, UserId};

/// Every column that holds a member's id has one of these names.
const MEMBER_COLUMNS: [&str; 3] = ["member", "referee", "subject"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, FromRow)]
pub(super) struct Erasure {
    erased_at: Time,
    salt: String,
    digest: String,
}

/// An erasure that has been recorded, and not yet carried through.
#[derive(Clone, Copy, Debug, FromRow)]
pub struct PendingErasure {
    pub member: UserId,
    /// Stands for the member in the ratings. It is random, and is forgotten here once the erasure is complete.
    pub alias: UserId,
}

impl Erasure {
    /// A line that a crash cut short is no record.
    fn parse(line: &str) -> Option<Self> {
        let [erased_at, salt, digest] = line.split_whitespace().collect::<Vec<_>>().try_into().ok()?;
        let erasure =
            Self { erased_at: Time(erased_at.parse().ok()?), salt: salt.to_owned(), digest: digest.to_owned() };
        (digest.len() == 64).then_some(erasure)
    }
}

pub(super) fn read_file(path: &Path) -> io::Result<BTreeSet<Erasure>> {
    match std::fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(BTreeSet::new()),
        bytes => Ok(String::from_utf8_lossy(&bytes?).lines().filter_map(Erasure::parse).collect()),
    }
}

/// Appends the records that the file lacks. Appending lets several processes share the file.
pub(super) fn add_to_file(path: &Path, erasures: &BTreeSet<Erasure>) -> io::Result<()> {
    let line = |Erasure { erased_at, salt, digest }: &Erasure| format!("\n{} {salt} {digest}", erased_at.0);
    let lines: String = erasures.difference(&read_file(path)?).map(line).collect();
    if lines.is_empty() {
        return Ok(());
    }
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let mut file = private_file().append(true).open(path)?;
    file.write_all(lines.as_bytes()).and_then(|()| file.sync_all())
}

impl Queries {
    pub(super) async fn erasures(&self) -> Result<BTreeSet<Erasure>> {
        let query = sqlx::query_as("SELECT erased_at, salt, digest FROM erasures");
        Ok(query.fetch(&self.readers).readable().await?.into_iter().collect())
    }

    pub async fn pending_erasures(&self) -> Result<Vec<PendingErasure>> {
        let query = sqlx::query_as("SELECT member, alias FROM erasures WHERE member IS NOT NULL");
        query.fetch(&self.readers).readable().await
    }

    async fn all_members(&self) -> Result<BTreeSet<UserId>> {
        let mut reading = self.readers.begin_bulk().await?;
        let mut members = BTreeSet::new();
        for table in layout::tables(&mut reading, &self.database_url).await? {
            for (column, _) in table.columns.iter().filter(|(name, _)| MEMBER_COLUMNS.contains(&name.as_str())) {
                let sql = format!("SELECT DISTINCT {column} FROM {} WHERE {column} IS NOT NULL", table.name);
                members
                    .extend(sqlx::query_scalar::<_, UserId>(AssertSqlSafe(sql)).fetch(&mut reading).readable().await?);
            }
        }
        Ok(members)
    }
}

impl Store {
    /// Records that the member is to be forgotten. If an earlier attempt failed half-way, that one is returned.
    pub async fn begin_erasure(&self, new: PendingErasure, now: Time) -> Result<PendingErasure> {
        let earlier = self.pending_erasures().await?.into_iter().find(|pending| pending.member == new.member);
        if earlier.is_none() {
            let query = sqlx::query_scalar("SELECT salt FROM erasures LIMIT 1");
            let salt = query.fetch(&self.readers).first_readable().await?.map_or_else(new_key, Ok)?;
            let erasure = Erasure { erased_at: now, digest: digest(&salt, &new.member.to_string()), salt };
            self.insert_erasure(&erasure, Some(new)).await?;
        }
        self.mirror_erasures().await?;
        Ok(earlier.unwrap_or(new))
    }

    /// Deletes all that is the member's alone, and their id from the record. Their games must no longer name them.
    pub async fn finish_erasure(&self, user: UserId) -> Result<()> {
        for sql in [
            "DELETE FROM ratings WHERE member = $1",
            "DELETE FROM members WHERE member = $1",
            "DELETE FROM vacations WHERE member = $1",
            "DELETE FROM try_outs WHERE member = $1",
            "DELETE FROM puzzle_attempts WHERE member = $1",
            "DELETE FROM open_puzzles WHERE member = $1",
            "DELETE FROM own_mistakes WHERE member = $1",
            "UPDATE bans SET member = NULL WHERE member = $1",
            "DELETE FROM jobs WHERE kind = 'vacation_changed' AND key LIKE '%:' || CAST($1 AS TEXT)",
            "UPDATE erasures SET member = NULL, alias = NULL WHERE member = $1",
        ] {
            sqlx::query(sql).bind(user).execute(&self.writer).await?;
            self.settings_changed();
        }
        // The write-ahead log still holds old versions of their rows.
        if matches!(self.database_url, DatabaseUrl::Sqlite(_)) {
            sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await?;
        }
        Ok(())
    }

    /// Brings the file up to date. If it cannot be written, the member is still forgotten, and it is tried again later.
    pub async fn mirror_erasures(&self) -> Result<()> {
        if let Some(path) = &self.erasure_file
            && let Err(error) = add_to_file(path, &self.erasures().await?)
        {
            tracing::error!(%error, "cannot write {}, so a restore could bring forgotten members back", path.display());
        }
        Ok(())
    }

    /// Takes over the records that the database lacks. Each whose member it still knows becomes pending.
    pub(super) async fn adopt_erasures(&self, recorded: &BTreeSet<Erasure>) -> Result<()> {
        let known = self.erasures().await?;
        if recorded.is_subset(&known) {
            return Ok(());
        }
        let members = self.all_members().await?;
        let salts: BTreeSet<_> = recorded.difference(&known).map(|erasure| &erasure.salt).collect();
        let hashes =
            |salt: &String| members.iter().map(|&user| (digest(salt, &user.to_string()), user)).collect::<Vec<_>>();
        let by_digest: HashMap<_, _> = salts.into_iter().flat_map(hashes).collect();
        for erasure in recorded.difference(&known) {
            let pending = |&member| PendingErasure { member, alias: UserId::alias(fastrand::u64(..)) };
            self.insert_erasure(erasure, by_digest.get(&erasure.digest).map(pending)).await?;
        }
        Ok(())
    }

    async fn insert_erasure(&self, erasure: &Erasure, pending: Option<PendingErasure>) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO erasures (digest, erased_at, salt, member, alias) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING",
        );
        let query = query.bind(&erasure.digest).bind(erasure.erased_at).bind(&erasure.salt);
        query.bind(pending.map(|it| it.member)).bind(pending.map(|it| it.alias)).execute(&self.writer).await?;
        Ok(())
    }
}
