//! Members' and servers' settings. Only what was chosen is stored, so defaults stay in the code.

use sqlx::{AssertSqlSafe, FromRow};

use super::columns::Flag;
use super::jobs::write_job;
use super::rows::Rows;
use super::{Queries, Result, Store};
use crate::domain::{
    ChannelId, ClockChoice, GameChoice, GuildId, Level, MemberSetting, MemberSettings, OldBoards, RoleId,
    ServerSetting, ServerSettings, Settings, Span, TimeControl, UserId, Zone,
};
use crate::job::ScheduledJob;
use crate::rules::Variant;

/// Settings are cached, because a turn reads them three times and they seldom change.
pub(super) type SettingsCache = crate::cache::Cache<(GuildId, Option<UserId>), Settings>;

/// A setting's new value, as its column holds it.
enum Value {
    Integer(i64),
    Text(String),
}

/// `None` is a setting that was never chosen. A name that we do not know counts as that too.
#[derive(FromRow)]
struct SettingsRow {
    own_language: Option<String>,
    pings: Option<Flag>,
    confirm: Option<Flag>,
    text_board: Option<Flag>,
    flip: Option<Flag>,
    dm: Option<Flag>,
    last_variant: Option<String>,
    last_clock: Option<String>,
    last_level: Option<i64>,
    increment: Option<Span>,
    keep_boards: Option<Flag>,
    vacation_days: Option<i64>,
    games_channel: Option<ChannelId>,
    news_channel: Option<ChannelId>,
    daily_puzzle: Option<Flag>,
    referees: Option<RoleId>,
    time_zone: Option<String>,
    language: Option<String>,
    clock: Option<Span>,
    threads: Option<Flag>,
    gipf_rules: Option<String>,
}

impl SettingsRow {
    fn last_choice(&self) -> Option<GameChoice> {
        Some(GameChoice {
            variant: Variant::named(self.last_variant.as_deref()?)?,
            clock: TimeControl::parse(self.last_clock.as_deref()?).map_or(ClockChoice::Usual, ClockChoice::Chosen),
            level: Level::new(self.last_level?.try_into().ok()?)?,
        })
    }
}

impl Queries {
    /// With no member, the member's settings are the defaults.
    pub async fn settings(&self, guild: GuildId, user: Option<UserId>) -> Result<Settings> {
        let Some(cache) = &self.settings_cache else { return self.read_settings(guild, user).await };
        cache.get_or_load((guild, user), self.read_settings(guild, user)).await
    }

    /// Every write of settings ends with this.
    pub(super) fn settings_changed(&self) {
        if let Some(cache) = &self.settings_cache {
            cache.invalidate(|_| true);
        }
    }

    async fn read_settings(&self, guild: GuildId, user: Option<UserId>) -> Result<Settings> {
        let row = sqlx::query_as::<_, SettingsRow>(
            "SELECT members.language AS own_language, pings, confirm, text_board, flip, dm, last_variant, last_clock, last_level,
                    servers.language, clock, increment, threads, gipf_rules, keep_boards, vacation_days,
                    games_channel, news_channel, daily_puzzle, referees, time_zone
             FROM (SELECT 1 AS one) AS always LEFT JOIN members ON member = $1 LEFT JOIN servers ON guild = $2",
        )
        .bind(user.unwrap_or(UserId(0)))
        .bind(guild)
        .fetch(&self.readers)
        .first_readable()
        .await?;
        let Some(row) = row else {
            // The member's own row may be the unreadable one, and then the server's settings still hold.
            return if user.is_some() {
                Box::pin(self.read_settings(guild, None)).await
            } else {
                Ok(Settings::default())
            };
        };
        let last_choice = row.last_choice();
        let Settings { member, server } = Settings::default();
        let flag = |stored: Option<Flag>, default: bool| stored.map_or(default, |flag| flag.0);
        Ok(Settings {
            member: MemberSettings {
                language: row.own_language.and_then(|code| code.parse().ok()),
                pings: flag(row.pings, member.pings),
                confirm: flag(row.confirm, member.confirm),
                text_board: flag(row.text_board, member.text_board),
                flip: flag(row.flip, member.flip),
                dm: flag(row.dm, member.dm),
                last_choice,
            },
            server: ServerSettings {
                language: row.language.and_then(|code| code.parse().ok()),
                clock: match (row.clock, row.increment) {
                    (None, _) => server.clock,
                    (Some(Span(0)), _) => None,
                    (Some(span), None | Some(Span(0))) => Some(TimeControl::PerTurn(span)),
                    (Some(start), Some(increment)) => Some(TimeControl::Bank { start, increment }),
                },
                old_boards: if flag(row.keep_boards, false) { OldBoards::Keep } else { OldBoards::Shrink },
                vacation_days: row.vacation_days.map_or(server.vacation_days, |days| days as u16),
                channel: row.games_channel.filter(|channel| channel.0 != 0),
                news: row.news_channel.filter(|channel| channel.0 != 0),
                daily_puzzle: flag(row.daily_puzzle, server.daily_puzzle),
                referees: row.referees.filter(|role| role.0 != 0),
                time_zone: row.time_zone.as_deref().and_then(Zone::named).unwrap_or(server.time_zone),
                threads: flag(row.threads, server.threads),
                rules: row.gipf_rules.as_deref().and_then(Variant::named).unwrap_or(server.rules),
            },
        })
    }
}

impl Store {
    pub async fn change_member(&self, user: UserId, changes: &[MemberSetting]) -> Result<()> {
        let columns = |change: &MemberSetting| match *change {
            MemberSetting::Language(language) => vec![("language", Value::Text(language.code().to_owned()))],
            MemberSetting::Pings(is_on) => vec![("pings", Value::Integer(is_on.into()))],
            MemberSetting::Confirm(is_on) => vec![("confirm", Value::Integer(is_on.into()))],
            MemberSetting::TextBoard(is_on) => vec![("text_board", Value::Integer(is_on.into()))],
            MemberSetting::Flip(is_on) => vec![("flip", Value::Integer(is_on.into()))],
            MemberSetting::Dm(is_on) => vec![("dm", Value::Integer(is_on.into()))],
            MemberSetting::LastChoice(GameChoice { variant, clock, level }) => {
                let clock =
                    if let ClockChoice::Chosen(clock) = clock { TimeControl::code(clock) } else { "usual".to_owned() };
                vec![
                    ("last_variant", Value::Text(variant.name().to_owned())),
                    ("last_clock", Value::Text(clock)),
                    ("last_level", Value::Integer(level.number().into())),
                ]
            }
        };
        self.set_columns("members", ("member", user.0), changes.iter().flat_map(columns).collect(), None).await
    }

    /// Stores the changes together with the job that they call for, if any.
    pub async fn change_server(
        &self,
        guild: GuildId,
        changes: &[ServerSetting],
        job: Option<&ScheduledJob>,
    ) -> Result<()> {
        let columns = |change: &ServerSetting| match *change {
            ServerSetting::Language(language) => vec![("language", Value::Text(language.code().to_owned()))],
            ServerSetting::Clock(clock) => {
                let increment = if let Some(TimeControl::Bank { increment, .. }) = clock { increment.0 } else { 0 };
                vec![
                    ("clock", Value::Integer(clock.map_or(0, |clock| clock.start().0))),
                    ("increment", Value::Integer(increment)),
                ]
            }
            ServerSetting::Channel(channel) => {
                vec![("games_channel", Value::Integer(channel.map_or(0, |id| id.0 as i64)))]
            }
            ServerSetting::News(channel) => vec![("news_channel", Value::Integer(channel.map_or(0, |id| id.0 as i64)))],
            ServerSetting::DailyPuzzle(is_on) => vec![("daily_puzzle", Value::Integer(is_on.into()))],
            ServerSetting::Referees(role) => vec![("referees", Value::Integer(role.map_or(0, |id| id.0 as i64)))],
            ServerSetting::TimeZone(zone) => vec![("time_zone", Value::Text(zone.name().to_owned()))],
            ServerSetting::Threads(is_on) => vec![("threads", Value::Integer(is_on.into()))],
            ServerSetting::Rules(variant) => vec![("gipf_rules", Value::Text(variant.name().to_owned()))],
            ServerSetting::OldBoards(old) => vec![("keep_boards", Value::Integer((old == OldBoards::Keep).into()))],
            ServerSetting::VacationDays(days) => vec![("vacation_days", Value::Integer(days.into()))],
        };
        self.set_columns("servers", ("guild", guild.0), changes.iter().flat_map(columns).collect(), job).await
    }

    /// Sets some columns of a row, which is created if need be. The SQL is put together from constant names alone.
    async fn set_columns(
        &self,
        table: &'static str,
        (key, id): (&'static str, u64),
        values: Vec<(&'static str, Value)>,
        job: Option<&ScheduledJob>,
    ) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for (column, value) in values {
            let sql = format!(
                "INSERT INTO {table} ({key}, {column}) VALUES ($1, $2) ON CONFLICT ({key}) DO UPDATE SET {column} = $2"
            );
            let query = sqlx::query(AssertSqlSafe(sql)).bind(id as i64);
            let query = match value {
                Value::Integer(integer) => query.bind(integer),
                Value::Text(text) => query.bind(text),
            };
            query.execute(&mut transaction).await?;
        }
        if let Some(job) = job {
            write_job(&mut transaction, job, job.due).await?;
        }
        let committed = transaction.commit().await;
        self.settings_changed();
        Ok(committed?)
    }
}
