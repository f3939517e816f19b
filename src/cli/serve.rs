//! Running the bot.

use std::sync::Arc;

use super::{Config, Error, logging, monitor, upkeep};
use crate::discord::{Gateway, Login};
use crate::metrics::Metrics;
use crate::service::{Service, Setup, SystemTime};
use crate::store::Store;

pub async fn run(config: &Config) -> Result<(), Error> {
    logging::start(config.log_filter()?);
    let mut stop = Box::pin(stop_signal()?);
    let (gateway, store) = tokio::select! {
        prepared = Box::pin(prepare(config)) => prepared?,
        () = &mut stop => return Ok(()),
    };
    let outcome = Box::pin(gateway.run(stop)).await;
    // Closing folds the write-ahead log into the file, but a busy database must not keep us from exiting.
    drop(tokio::time::timeout(std::time::Duration::from_secs(2), store.close()).await);
    tracing::info!("stopped");
    Ok(outcome?)
}

async fn prepare(config: &Config) -> Result<(Gateway, Store), Error> {
    let api = config.api()?;
    let database_url = config.database()?;
    let copies = Arc::new(config.copies()?);
    let language = config.language()?;
    let address = config.http_address()?;
    let shards = config.shards()?;
    let searches = config.thinkers()?;
    config.unknown_names().for_each(|name| tracing::warn!("{name} is not a setting, so check its spelling"));

    // The token comes first, so that a wrong one leaves the database as it is.
    let metrics = Arc::new(Metrics::default());
    let login = Login::new(&api, Arc::clone(&metrics)).await?;
    let store = copies.open().await.map_err(|error| format!("DATABASE_URL: {error}"))?;
    let listener = match address {
        Some(address) => Some(monitor::listen(address).await?),
        None => None,
    };

    let shards = shards.unwrap_or_else(|| login.advised_shards());
    if shards.own.contains(&0) {
        login.register_commands(language).await?;
    }
    tracing::info!(version = env!("CARGO_PKG_VERSION"), database = %database_url, "{} is starting", login.name());
    tracing::info!("invite it to a server with {}", login.invite_link());
    login.misconfigurations().into_iter().for_each(|fault| tracing::warn!("{fault}"));
    login.pace(&shards).await;

    let time = Box::new(SystemTime::default());
    let service = Arc::new(
        Service::start(Setup { store: store.clone(), time, seed: fastrand::u64(..), searches, metrics }).await?,
    );
    let gateway = Gateway::new(login, Arc::clone(&service), language, shards).await?;
    if let Some(listener) = listener {
        tokio::spawn(monitor::serve(listener, Arc::clone(&service), Arc::clone(&copies), gateway.probe()));
    }
    tokio::spawn(upkeep::run_hourly(service, store.clone(), copies));
    Ok((gateway, store))
}

/// Listens from now on, not only once it is awaited.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
