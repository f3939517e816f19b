use serde_json::json;

use super::*;
use crate::discord::api::{Api, ApiConfig};
use crate::domain::Language;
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
    let bot = Arc::new(Bot::new(Arc::clone(&harness.service), api.unwrap(), UserId(9), Language::English, vec![]));
    let channel: PartialChannel = serde_json::from_value(json!({ "id": "1", "type": 0 })).unwrap();
    let responder = Arc::new(Responder::new(Arc::clone(&bot), 1.into(), 1.into(), "token".to_owned(), Source::Command));
    let member = Member::default();
    let envelope =
        Envelope { id: 1.into(), member: Some(&member), channel: Some(&channel), bot_permissions: None, responder };
    serve(&bot, envelope, false, async |_| panic!("as planned")).await;

    let answer = answers.try_recv().unwrap();
    assert!(answer["data"]["content"].as_str().unwrap().starts_with("Something went wrong"), "{answer}");
    assert_eq!(answer["data"]["flags"], 64);
}
