//! Members' and servers' settings. Only what was chosen is stored, so defaults stay in the code.

use sqlx::FromRow;

use super::columns::Flag;
use super::{DatabaseUrl, Reader, Result, Store};
use crate::domain::{GuildId, Language, MemberSettings, ServerSettings, Settings, Span, UserId};
use crate::rules::Variant;

/// The settings to change. The others stay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemberChange {
    pub language: Option<Language>,
    pub pings: Option<bool>,
    pub confirm: Option<bool>,
    pub text_board: Option<bool>,
}

/// The settings to change. The others stay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ServerChange {
    pub language: Option<Language>,
    #[expect(clippy::option_option, reason = "the new value may be no clock")]
    pub clock: Option<Option<Span>>,
    pub threads: Option<bool>,
    pub gipf_rules: Option<Variant>,
}

/// `None` is a setting that was never chosen.
#[derive(FromRow)]
struct SettingsRow {
    own_language: Option<Language>,
    pings: Option<Flag>,
    confirm: Option<Flag>,
    text_board: Option<Flag>,
    language: Option<Language>,
    clock: Option<Span>,
    threads: Option<Flag>,
    gipf_rules: Option<Variant>,
}

impl Reader {
    /// With no member, the member's settings are the defaults.
    pub async fn settings(&self, guild: GuildId, user: Option<UserId>) -> Result<Settings> {
        let row: SettingsRow = sqlx::query_as(
            "SELECT members.language AS own_language, pings, confirm, text_board,
                    servers.language, clock, threads, gipf_rules
             FROM (SELECT 1 AS one) AS always LEFT JOIN members ON member = $1 LEFT JOIN servers ON guild = $2",
        )
        .bind(user.unwrap_or(UserId(0)))
        .bind(guild)
        .fetch_one(&self.readers)
        .await?;
        let Settings { member, server } = Settings::default();
        let flag = |stored: Option<Flag>, default: bool| stored.map_or(default, |flag| flag.0);
        Ok(Settings {
            member: MemberSettings {
                language: row.own_language,
                pings: flag(row.pings, member.pings),
                confirm: flag(row.confirm, member.confirm),
                text_board: flag(row.text_board, member.text_board),
            },
            server: ServerSettings {
                language: row.language,
                clock: row.clock.map_or(server.clock, |clock| (clock > Span(0)).then_some(clock)),
                threads: flag(row.threads, server.threads),
                gipf_rules: row.gipf_rules.unwrap_or(server.gipf_rules),
            },
        })
    }
}

impl Store {
    pub async fn change_member(&self, user: UserId, change: MemberChange) -> Result<()> {
        sqlx::query(
            "INSERT INTO members (member, language, pings, confirm, text_board) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (member) DO UPDATE SET language = COALESCE($2, members.language),
                 pings = COALESCE($3, members.pings), confirm = COALESCE($4, members.confirm),
                 text_board = COALESCE($5, members.text_board)",
        )
        .bind(user)
        .bind(change.language)
        .bind(change.pings.map(Flag))
        .bind(change.confirm.map(Flag))
        .bind(change.text_board.map(Flag))
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    pub async fn change_server(&self, guild: GuildId, change: ServerChange) -> Result<()> {
        sqlx::query(
            "INSERT INTO servers (guild, language, clock, threads, gipf_rules) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (guild) DO UPDATE SET language = COALESCE($2, servers.language),
                 clock = COALESCE($3, servers.clock), threads = COALESCE($4, servers.threads),
                 gipf_rules = COALESCE($5, servers.gipf_rules)",
        )
        .bind(guild)
        .bind(change.language)
        .bind(change.clock.map(|clock| clock.map_or(0, |span| span.0)))
        .bind(change.threads.map(Flag))
        .bind(change.gipf_rules)
        .execute(&self.writer)
        .await?;
        Ok(())
    }

    /// Deletes a member's settings and ratings. Their games must no longer name them.
    pub async fn delete_member(&self, user: UserId) -> Result<()> {
        for sql in ["DELETE FROM ratings WHERE member = $1", "DELETE FROM members WHERE member = $1"] {
            sqlx::query(sql).bind(user).execute(&self.writer).await?;
        }
        // The write-ahead log still holds old versions of their rows.
        if matches!(self.database_url, DatabaseUrl::Sqlite(_)) {
            sqlx::raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&self.writer).await?;
        }
        Ok(())
    }
}
