//! The REST routes.

use std::time::Instant;

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Path, Request, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, patch, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::{
    ALI, CLOSED_THREAD, Discord, Fault, MINA, Member, Message, NIMA, REZA, SARA, TOKEN, Upload, World, new_id, payloads,
};

type Answer = Result<Json<Value>, (StatusCode, [(&'static str, &'static str); 1], Json<Value>)>;

/// A request's JSON and its file, sent either way.
struct Sent(Value, Upload);

impl<S: Send + Sync> FromRequest<S> for Sent {
    type Rejection = StatusCode;

    async fn from_request(request: Request, state: &S) -> Result<Self, StatusCode> {
        let parse = |bytes: Bytes| serde_json::from_slice(&bytes).unwrap();
        let mut sent = Self(Value::Null, Upload::default());
        if request.headers()["content-type"] == "application/json" {
            sent.0 = parse(Bytes::from_request(request, state).await.map_err(|_| StatusCode::BAD_REQUEST)?);
            return Ok(sent);
        }
        let mut parts = Multipart::from_request(request, state).await.map_err(|_| StatusCode::BAD_REQUEST)?;
        while let Some(part) = parts.next_field().await.map_err(|_| StatusCode::BAD_REQUEST)? {
            let is_json = part.name() == Some("payload_json");
            let bytes = part.bytes().await.map_err(|_| StatusCode::BAD_REQUEST)?;
            if is_json { sent.0 = parse(bytes) } else { sent.1 = Upload(bytes) }
        }
        Ok(sent)
    }
}

fn refusal(status: u16, code: u32) -> Answer {
    Err((
        StatusCode::from_u16(status).unwrap(),
        [("x-ratelimit-scope", "user")],
        Json(
            json!({ "code": code, "message": if code == 50035 { "Invalid Form Body" } else { "Missing Permissions" }, "retry_after": 0.2 }),
        ),
    ))
}

fn created(id: u64) -> Json<Value> {
    Json(json!({ "id": id.to_string() }))
}

pub fn routes() -> Router<Discord> {
    let api = Router::new()
        .route("/gateway", get(gateway))
        .route("/gateway/bot", get(gateway))
        .route("/users/@me", get(async || Json(payloads::user(payloads::BOT))))
        .route("/oauth2/applications/@me", get(application))
        .route("/applications/{id}/commands", put(register).get(registered))
        .route("/interactions/{id}/{token}/callback", post(respond))
        .route("/webhooks/{id}/{token}", post(follow_up))
        .route("/webhooks/{id}/{token}/messages/@original", patch(edit_original).delete(delete_original))
        .route("/guilds/{guild}/members/{id}", get(member))
        .route("/channels/{channel}", get(channel).patch(edit_thread))
        .route("/channels/{channel}/threads", post(create_thread))
        .route("/guilds/{guild}/threads/active", get(active_threads))
        .route("/channels/{channel}/messages", post(create_message).get(list_messages))
        .route("/channels/{channel}/messages/{id}", patch(edit_message).delete(delete_message))
        .route("/users/@me/channels", post(async |Sent(body, _): Sent| Json(json!({ "id": body["recipient_id"] }))));
    let attachment = async |State(discord): State<Discord>| discord.change(|world| world.attachment.clone());
    let unknown = async |State(discord): State<Discord>, request: Request| {
        discord.change(|world| world.violations.push(format!("no route for {}", request.uri())));
        StatusCode::NOT_FOUND
    };
    Router::new().nest("/api/v10", api).route("/attachment", get(attachment)).fallback(unknown)
}

impl World {
    fn post(&mut self, channel: u64, Sent(body, file): Sent) -> u64 {
        let mut message = Message { id: new_id(), channel, body, file, was_board: false, arrived: Instant::now() };
        message.was_board = message.is_board();
        if message.text().chars().count() > 2000 || message.body["allowed_mentions"]["parse"] != json!([]) {
            self.violations.push(format!("{message:?}"));
        }
        self.messages.push(message);
        self.messages[self.messages.len() - 1].id
    }

    fn edit(&mut self, id: u64, Sent(changes, file): Sent) -> u64 {
        let index = self.find(id).unwrap();
        let message = &mut self.messages[index];
        if changes.get("attachments").is_some() {
            message.file = file;
        }
        message.body.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        id
    }
}

fn interaction_of(token: &str) -> u64 {
    token.trim_start_matches("secret-").parse().unwrap()
}

async fn gateway(State(discord): State<Discord>, headers: HeaderMap) -> Answer {
    if headers["authorization"] != format!("Bot {TOKEN}") {
        return refusal(401, 0);
    }
    let limit = json!({ "total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1 });
    Ok(Json(json!({ "url": discord.origin.replace("http", "ws"), "shards": 1, "session_start_limit": limit })))
}

async fn application(State(discord): State<Discord>) -> Json<Value> {
    let mut application = discord.change(|world| world.application.clone());
    application.extend([("id".to_owned(), json!("10")), ("name".to_owned(), json!("Turnstone"))]);
    Json(application.into())
}

async fn channel(State(discord): State<Discord>, Path(id): Path<u64>) -> Answer {
    if id == CLOSED_THREAD { refusal(403, 50001) } else { Ok(Json(discord.change(|world| world.channel(id)))) }
}

async fn create_thread(State(discord): State<Discord>, Path(parent): Path<u64>, Sent(body, _): Sent) -> Answer {
    let fault = discord.change(|world| world.thread_faults.pop_front());
    if let Some(Fault::Refuse(status, code)) = fault {
        return refusal(status, code);
    }
    if parent == payloads::FORUM && (body["applied_tags"][0].is_null() || body["message"]["content"].is_null()) {
        return refusal(400, 40067);
    }
    if body["message"].as_object().is_some_and(|post| post.contains_key("tts") || post.contains_key("enforce_nonce")) {
        return refusal(400, 50035);
    }
    let mut thread = payloads::thread(new_id(), parent, &body["name"]);
    thread["applied_tags"] = body["applied_tags"].clone();
    // Discord goes on with a request whose sender has hung up.
    let creation = tokio::spawn(async move {
        if let Some(Fault::Delay(delay)) = fault {
            tokio::time::sleep(delay).await;
        }
        discord.change(|world| world.threads.push(thread.clone()));
        thread
    });
    let thread = creation.await.unwrap();
    match fault {
        Some(Fault::LoseAnswer) => refusal(502, 0),
        Some(Fault::NeverAnswer) => std::future::pending().await,
        _ => Ok(Json(thread)),
    }
}

async fn edit_thread(State(discord): State<Discord>, Path(id): Path<String>, Sent(body, _): Sent) -> Json<Value> {
    discord.change(|world| {
        let thread = world.threads.iter_mut().find(|thread| thread["id"] == id).unwrap();
        if let Some(name) = body.get("name") {
            thread["name"] = name.clone();
        }
        if let Some(archived) = body.get("archived").filter(|_| thread["thread_metadata"]["locked"] != true) {
            thread["thread_metadata"]["archived"] = archived.clone();
        }
        Json(thread.clone())
    })
}

async fn active_threads(State(discord): State<Discord>) -> Json<Value> {
    Json(json!({ "threads": discord.change(|world| world.threads.clone()) }))
}

async fn register(State(discord): State<Discord>, Sent(list, _): Sent) -> Answer {
    let has_entry_point = |list: &Value| list.as_array().into_iter().flatten().any(|command| command["type"] == 4);
    if discord.change(|world| world.refuses_commands || has_entry_point(&world.commands) && !has_entry_point(&list)) {
        return refusal(400, 50035);
    }
    discord.change(|world| world.commands = list);
    Ok(registered(State(discord)).await)
}

async fn registered(State(discord): State<Discord>) -> Json<Value> {
    let commands = discord.change(|world| world.commands.as_array().cloned().unwrap_or_default());
    let with_id = |(id, mut command): (u64, Value)| {
        command["id"] = id.to_string().into();
        command
    };
    Json((1..).zip(commands).map(with_id).collect())
}

async fn respond(State(discord): State<Discord>, Path((id, _)): Path<(u64, String)>, Sent(body, file): Sent) -> Answer {
    let answer = discord.change(|world| {
        if let Some(&(channel, _)) = world.interactions.get(&id).filter(|(channel, _)| world.is_archived(*channel))
            && (body["type"] == 7 || world.channel(channel)["thread_metadata"]["locked"] == true)
        {
            return refusal(400, 50083);
        }
        if world.answered.insert(id, Instant::now()).is_some() {
            world.violations.push(format!("a second response: {body}"));
        }
        if (new_id() - id) >> 22 >= 60_000 {
            return refusal(404, 10062);
        }
        world.response_types.extend(body["type"].as_u64());
        if body["type"] == 8 {
            world.suggestions.insert(id, body["data"]["choices"].clone());
            return Ok(Json(Value::Null));
        }
        let (channel, source) = world.interactions[&id];
        let sent = Sent(body["data"].clone(), file);
        let message = match body["type"].as_u64() {
            Some(4) => world.post(channel, sent),
            Some(7) => world.edit(source.unwrap(), sent),
            Some(5) => {
                // The original response is now a message of its own, and no longer the one that was pressed.
                world.interactions.insert(id, (channel, None));
                return Ok(Json(Value::Null));
            }
            _ => return Ok(Json(Value::Null)),
        };
        world.replies.insert(id, message);
        Ok(Json(json!({ "resource": { "message": created(message).0 } })))
    });
    if discord.change(|world| std::mem::take(&mut world.withholds_an_answer)) {
        std::future::pending().await
    } else {
        answer
    }
}

async fn follow_up(State(discord): State<Discord>, Path((_, token)): Path<(u64, String)>, sent: Sent) -> Json<Value> {
    let id = interaction_of(&token);
    discord.change(|world| {
        let message = world.post(world.interactions[&id].0, sent);
        world.replies.entry(id).or_insert(message);
        created(message)
    })
}

async fn edit_original(
    State(discord): State<Discord>,
    Path((_, token)): Path<(u64, String)>,
    mut sent: Sent,
) -> Json<Value> {
    let id = interaction_of(&token);
    discord.change(|world| {
        let (channel, source) = world.interactions[&id];
        let message = if let Some(&message) = world.replies.get(&id).or(source.as_ref()) {
            world.edit(message, sent)
        } else {
            // It fills in a private "thinking" placeholder.
            sent.0["flags"] = 64.into();
            world.post(channel, sent)
        };
        world.replies.insert(id, message);
        created(message)
    })
}

async fn delete_original(State(discord): State<Discord>, Path((_, token)): Path<(u64, String)>) {
    let id = interaction_of(&token);
    discord.change(|world| {
        let emptied = Sent(json!({ "content": "", "components": [], "attachments": [] }), Upload::default());
        let message = world.edit(world.interactions[&id].1.unwrap(), emptied);
        world.replies.insert(id, message);
    });
}

async fn member(State(discord): State<Discord>, Path((_, id)): Path<(u64, u64)>) -> Answer {
    if discord.change(|world| world.departed.contains(&id)) {
        refusal(404, 10007)
    } else {
        let known = [SARA, ALI, MINA, REZA, NIMA].into_iter().find(|member| member.0 == id);
        let user = payloads::user(known.unwrap_or(Member(id, "Player")));
        Ok(Json(json!({ "user": user, "roles": discord.change(|world| world.roles_of(id)) })))
    }
}

async fn create_message(State(discord): State<Discord>, Path(channel): Path<u64>, sent: Sent) -> Answer {
    if discord.change(|world| world.deleted.contains(&channel)) {
        return refusal(404, 10003);
    }
    let fault = discord.change(|world| world.faults.pop_front());
    match fault {
        Some(Fault::Refuse(status, code)) => return refusal(status, code),
        Some(Fault::Hang) => return std::future::pending().await,
        Some(Fault::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(Fault::LoseAnswer | Fault::NeverAnswer) | None => {}
    }
    let id = discord.change(|world| {
        let mut recent =
            world.messages.iter().rev().take(50).filter(|_| sent.0["enforce_nonce"] == true && !world.forgets_nonces);
        let earlier = recent.find(|message| message.body["nonce"] == sent.0["nonce"]).map(|message| message.id);
        earlier.unwrap_or_else(|| world.post(channel, sent))
    });
    match fault {
        Some(Fault::LoseAnswer) => refusal(502, 0),
        Some(Fault::NeverAnswer) => std::future::pending().await,
        _ => Ok(created(id)),
    }
}

async fn list_messages(State(discord): State<Discord>, Path(channel): Path<u64>) -> Json<Value> {
    let describe = |message: &Message| {
        let components = message.body.get("components").cloned().unwrap_or(json!([]));
        let author = payloads::user(payloads::BOT);
        json!({ "id": message.id.to_string(), "author": author, "content": message.text(), "components": components })
    };
    let is_listed = |message: &&Message| message.channel == channel && !message.is_private();
    Json(discord.change(|world| world.messages.iter().rev().filter(is_listed).take(100).map(describe).collect()))
}

async fn edit_message(State(discord): State<Discord>, Path((_, id)): Path<(u64, u64)>, sent: Sent) -> Json<Value> {
    discord.change(|world| {
        world.edits.push(Instant::now());
        created(world.edit(id, sent))
    })
}

async fn delete_message(State(discord): State<Discord>, Path((_, id)): Path<(u64, u64)>) -> StatusCode {
    discord.change(|world| world.messages.retain(|message| message.id != id));
    StatusCode::NO_CONTENT
}
