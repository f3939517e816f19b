//! Checks everything that the bot needs, and changes no data.

use std::sync::Arc;

use super::{Config, Error, logging, print};
use crate::discord::Login;
use crate::domain::ChannelId;
use crate::store::{Condition, Copies, Store};
use crate::text::Viewer;

/// How many damaged rows are named.
const NAMED_ROWS: usize = 10;
/// A running bot makes a backup each day.
const STALE_BACKUP: std::time::Duration = std::time::Duration::from_hours(72);

pub async fn run(config: &Config, channel: Option<ChannelId>) -> Result<(), Error> {
    let mut findings = vec![("settings", check_settings(config))];
    findings.push(("Discord", check_discord(config).await));
    findings.push(("database", check_database(config).await));
    if let Ok(copies) = config.copies() {
        findings.push(("backups", check_backups(&copies).await));
    }
    if let Some(channel) = channel
        && let Ok(login) = Login::new(&config.api()?, Arc::default()).await
    {
        let trials = login.rehearse(channel, Viewer::new(config.language().unwrap_or_default())).await;
        findings.extend(trials.into_iter().map(|trial| (trial.what, trial.answer.map_err(Error::from))));
    }

    for (subject, finding) in &findings {
        print(logging::redact(&match finding {
            Ok(note) => format!("ok     {subject}: {note}"),
            Err(fault) => format!("FAULT  {subject}: {fault}"),
        }));
    }
    if findings.iter().any(|(_, finding)| finding.is_err()) {
        return Err("fix each FAULT above, then run this again".into());
    }
    Ok(())
}

/// Reads a channel's id as people copy it: bare, as a mention, or at the end of its link.
pub fn channel_id(text: &str) -> Result<ChannelId, &'static str> {
    // A link is /channels/SERVER/CHANNEL, and may go on to a message.
    let id = text.split_once("/channels/").map_or(Some(text), |(_, path)| path.split('/').nth(1));
    let id = id.and_then(|id| id.trim_matches(['<', '#', '>', ' ']).parse().ok()).filter(|&id| id > 0);
    id.map(ChannelId).ok_or("right-click or hold the channel in Discord, and choose Copy Link")
}

fn check_settings(config: &Config) -> Result<String, Error> {
    let errors = [
        config.language().err(),
        config.http_address().err(),
        config.shards().err(),
        config.thinkers().err(),
        config.log_filter().err(),
    ];
    let unknown_names = config.unknown_names().map(|name| format!("{name} is not a setting: check its spelling"));
    let faults: Vec<_> = errors.into_iter().flatten().map(|error| error.to_string()).chain(unknown_names).collect();
    if faults.is_empty() { Ok("all are valid".to_owned()) } else { Err(faults.join("; ").into()) }
}

async fn check_discord(config: &Config) -> Result<String, Error> {
    let login = Login::new(&config.api()?, Arc::default()).await?;
    let gateway = login.check_gateway().await.err().map(|error| error.to_string());
    let faults: Vec<_> = gateway.into_iter().chain(login.misconfigurations().into_iter().map(str::to_owned)).collect();
    if !faults.is_empty() {
        return Err(faults.join("; ").into());
    }
    Ok(format!(
        "the token belongs to {}, and the gateway answers; invite it with {}",
        login.name(),
        login.invite_link()
    ))
}

async fn check_database(config: &Config) -> Result<String, Error> {
    let database_url = config.database()?;
    config.copies()?.check_not_lost().await?;
    let state = match Store::examine(&database_url).await? {
        Condition::Sound => "is sound",
        Condition::NotCreated => "will be set up at the first start",
        Condition::Damaged(rows) => {
            let named = rows[..rows.len().min(NAMED_ROWS)].join("; ");
            let cure = "the bot sets such rows aside and goes on, so fix or delete them, or restore a backup";
            return Err(format!("{} of the rows in {database_url} cannot be read ({named}): {cure}", rows.len()).into());
        }
    };
    Ok(format!("{database_url} {state}"))
}

async fn check_backups(copies: &Copies) -> Result<String, Error> {
    let Some(folder) = copies.daily_folder() else {
        return Ok("TURNSTONE_BACKUP_DIR turns them off, so back the database up yourself".to_owned());
    };
    copies.prepare_folder()?;
    copies.check_newest().await?;
    Ok(match copies.backup_age() {
        Some(age) if age > STALE_BACKUP => {
            let (folder, days) = (folder.display(), age.as_secs() / 86_400);
            return Err(format!(
                "the newest in {folder} is {days} days old: start the bot, or see in its log why backups fail"
            )
            .into());
        }
        Some(age) => format!("the newest in {} is {} hours old", folder.display(), age.as_secs() / 3600),
        None => format!("the first goes to {} once the bot has connected", folder.display()),
    })
}
