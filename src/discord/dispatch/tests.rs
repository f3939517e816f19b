use serde_json::{Value, json};

use super::*;
use crate::discord::Identity;
use crate::discord::api::{Api, ApiConfig};
use crate::domain::{Language, UserId};
use crate::service::tests::Harness;

#[tokio::test]
async fn a_handlers_panic_becomes_a_private_answer() {
    let (sender, mut answers) = tokio::sync::mpsc::unbounded_channel();
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap()).parse().ok();
    let keep = async move |axum::Json(body): axum::Json<Value>| sender.send(body).unwrap();
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(keep)).into_future());

    let harness = Harness::new(0).await;
    let api = Api::new(&ApiConfig { token: "token".to_owned(), origin, requests_per_second: None }, Arc::default());
    let me = Identity { user: UserId(9), application: 1.into() };
    let bot = Arc::new(Bot::new(Arc::clone(&harness.service), api.unwrap(), me, Language::English, vec![]));
    let interaction = json!({
        "id": "1", "token": "token", "type": 2, "guild_id": "1", "channel": { "id": "1", "type": 0 },
        "member": { "user": { "id": "1" } }, "data": {},
    })
    .to_string();
    let responder = Responder::new(Arc::clone(&bot), serde_json::from_str(&interaction).unwrap(), None);
    let dispatcher = Dispatcher::new(bot, Router::new().await.unwrap());
    let payload = serde_json::from_str(&interaction).unwrap();
    dispatcher.serve(payload, Arc::new(responder), async |_| panic!("as planned")).await;

    let answer = answers.try_recv().unwrap();
    assert!(answer["data"]["content"].as_str().unwrap().starts_with("Something went wrong"), "{answer}");
    assert_eq!(answer["data"]["flags"], 64);
}
