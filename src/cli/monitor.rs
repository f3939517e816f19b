//! `/healthz` and `/metrics`, and the command that asks the former.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{StatusCode, header};
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::{Config, Error, print};
use crate::service::Service;
use crate::store::Copies;

const PATIENCE: Duration = Duration::from_secs(2);
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn listen(address: SocketAddr) -> Result<TcpListener, Error> {
    let refused = |error| format!("cannot listen on {address} ({error}): choose another TURNSTONE_HTTP_ADDR").into();
    TcpListener::bind(address).await.map_err(refused)
}

pub async fn serve(
    listener: TcpListener,
    service: Arc<Service>,
    copies: Arc<Copies>,
    is_connected: impl Fn() -> bool + Send + Sync + 'static,
) {
    let is_connected = Arc::new(is_connected);
    let examined = Arc::clone(&service);
    let health = async move || {
        if !is_connected() {
            (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n")
        } else if timeout(PATIENCE, examined.is_storing()).await == Ok(true) {
            (StatusCode::OK, "ok\n")
        } else {
            (StatusCode::SERVICE_UNAVAILABLE, "the database is failing\n")
        }
    };
    let metrics = async move || {
        let metrics = service.metrics();
        if let Ok(Ok(workload)) = timeout(PATIENCE, service.queries().workload()).await {
            metrics.live_games.set(workload.live_games);
            metrics.owed_messages.set(workload.pending_messages);
            metrics.damaged_games.set(workload.damaged_games);
        }
        let text = metrics.encode(copies.backup_age()).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR);
        text.map(|text| ([(header::CONTENT_TYPE, OPEN_METRICS)], text))
    };
    if let Err(error) =
        axum::serve(listener, Router::new().route("/healthz", get(health)).route("/metrics", get(metrics))).await
    {
        tracing::error!(%error, "the health and metrics server has stopped");
    }
}

pub async fn ask(config: &Config) -> Result<(), Error> {
    let mut address =
        config.http_address()?.ok_or("TURNSTONE_HTTP_ADDR is not set: set it for the bot and for this command")?;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE * 2).build()?;
    let response = client.get(format!("http://{address}/healthz")).send().await;
    let response = response.map_err(|_| format!("no bot answers at {address}: start it, or look at its log"))?;
    if !response.status().is_success() {
        return Err(format!("the bot is not healthy: {}", response.text().await?.trim()).into());
    }
    print("ok");
    Ok(())
}
