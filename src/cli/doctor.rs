//! Checks everything that the bot needs, and changes no data.

use std::sync::Arc;

use super::{Error, Settings, backups, logging, print};
use crate::discord::Login;
use crate::store::Store;

pub async fn run(settings: &Settings) -> Result<(), Error> {
    let mut findings = vec![("settings", check_settings(settings))];
    findings.push(("Discord", check_discord(settings).await));
    findings.push(("database", check_database(settings).await));
    findings.extend(settings.backup_folder().map(|folder| {
        ("backups", backups::prepare(&folder).map(|()| format!("{} can be written to", folder.display())))
    }));

    for (subject, finding) in &findings {
        print(logging::redact(&match finding {
            Ok(note) => format!("ok     {subject}: {note}"),
            Err(fault) => format!("FAULT  {subject}: {fault}"),
        }));
    }
    if findings.iter().any(|(_, finding)| finding.is_err()) {
        return Err("mend each FAULT above, then run this again".into());
    }
    Ok(())
}

fn check_settings(settings: &Settings) -> Result<String, Error> {
    let errors = [
        settings.language().err(),
        settings.http_address().err(),
        settings.shards().err(),
        settings.thinkers().err(),
        settings.log_filter().err(),
    ];
    let strangers = settings.strangers().map(|name| format!("{name} is not a setting: check its spelling"));
    let faults: Vec<_> = errors.into_iter().flatten().map(|error| error.to_string()).chain(strangers).collect();
    if faults.is_empty() { Ok("all are valid".to_owned()) } else { Err(faults.join("; ").into()) }
}

async fn check_discord(settings: &Settings) -> Result<String, Error> {
    let login = Login::new(&settings.access()?, Arc::default()).await?;
    match login.misconfiguration() {
        Some(fault) => Err(fault.into()),
        None => Ok(format!("the token belongs to {}; invite it with {}", login.name(), login.invite_link())),
    }
}

async fn check_database(settings: &Settings) -> Result<String, Error> {
    let location = settings.database()?;
    let state = if Store::examine(&location).await? { "is sound" } else { "will be set up at the first start" };
    Ok(format!("{location} {state}"))
}
