//! A small Discord on loopback: one server, a gateway, and the REST routes that the bot uses.

mod gateway;
pub mod payloads;
mod process;
mod rest;
mod tls;

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime};

pub use process::{Home, TOKEN};
use serde_json::{Value, json};
use tokio::sync::watch;

/// Generous, because it only turns a hang into a failure. A hint takes about 20 s of CPU in a test build, and several
/// times as long on a busy machine.
const PATIENCE: Duration = Duration::from_mins(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member(pub u64, pub &'static str);

pub const SARA: Member = Member(11, "Sara");
pub const ALI: Member = Member(12, "Ali");
pub const MINA: Member = Member(13, "Mina");
pub const REZA: Member = Member(14, "Reza");

/// Her decoration has a field that serenity cannot read.
pub const NIMA: Member = Member(15, "Nima");
/// A private thread that the bot has not been added to.
pub const CLOSED_THREAD: u64 = 999_999;

#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// As the bot sent it, with its edits.
    pub body: Value,
    pub file: Upload,
    /// Whether it was posted as a board. It may have shrunk since.
    pub was_board: bool,
    #[allow(dead_code, reason = "only the load benchmark reads it")]
    pub arrived: Instant,
}

#[derive(Clone, Default)]
pub struct Upload(pub axum::body::Bytes);

/// What becomes of a request to post a message.
#[derive(Clone, Copy)]
pub enum Fault {
    /// A status, and Discord's error code.
    Refuse(u16, u32),
    /// The message is posted, and the answer is an error.
    LoseAnswer,
    /// The message is posted, and no answer comes.
    NeverAnswer,
    Delay(Duration),
    Hang,
}

#[derive(Default)]
pub struct World {
    pub messages: Vec<Message>,
    pub commands: Value,
    /// For the next messages that the bot posts.
    pub faults: VecDeque<Fault>,
    /// For the next threads that the bot creates.
    pub thread_faults: VecDeque<Fault>,
    pub threads: Vec<Value>,
    /// What is to differ from the usual server at the next login.
    pub guild: serde_json::Map<String, Value>,
    /// The roles of members, besides Reza's role of moderator.
    pub roles: HashMap<u64, Vec<u64>>,
    /// Rewrites each interaction before it is sent.
    pub tamper: Option<fn(&mut Value)>,
    /// The members who have left the server.
    pub departed: Vec<u64>,
    /// The members who may not write in any channel.
    pub muted: Vec<u64>,
    /// The channels in which a post fails as in a deleted one.
    pub deleted: Vec<u64>,
    pub gateway: gateway::Gateway,
    /// What is to differ from a sound application.
    pub application: serde_json::Map<String, Value>,
    pub refuses_commands: bool,
    /// As Discord does after a few minutes.
    pub forgets_nonces: bool,
    /// The next response to an interaction is shown, but the bot never hears so.
    pub withholds_an_answer: bool,
    /// The type of each first response, in order.
    pub response_types: Vec<u64>,
    /// When each edit of a public message arrived.
    pub edits: Vec<Instant>,
    /// What the real Discord would have refused.
    violations: Vec<String>,
    /// By interaction: its channel, and the message whose button was pressed.
    interactions: HashMap<u64, (u64, Option<u64>)>,
    answered: HashMap<u64, Instant>,
    /// By interaction: the message that its response made or changed.
    replies: HashMap<u64, u64>,
    suggestions: HashMap<u64, Value>,
    attachment: Vec<u8>,
}

#[derive(Clone)]
pub struct Discord {
    pub origin: String,
    world: Arc<watch::Sender<World>>,
}

/// An id as Discord makes them, which holds the present time. Each is higher than the last.
fn new_id() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap().as_millis() as u64;
    LAST.fetch_max((now - 1_420_070_400_000) << 22, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed)
}

impl std::fmt::Debug for Upload {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} bytes", self.0.len())
    }
}

impl Message {
    pub fn text(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    pub fn is_private(&self) -> bool {
        self.body["flags"].as_u64().unwrap_or(0) & 64 != 0
    }

    pub fn is_board(&self) -> bool {
        !self.is_private() && self.file.0.starts_with(b"\x89PNG")
    }

    pub fn pings(&self) -> Vec<u64> {
        let allowed = self.body["allowed_mentions"]["users"].as_array().unwrap().iter();
        let allowed = allowed.map(|id| id.as_str().unwrap().parse().unwrap());
        allowed.filter(|id| self.text().contains(&format!("<@{id}>"))).collect()
    }

    /// The label and id of each button that can be pressed.
    pub fn buttons(&self) -> Vec<(&str, &str)> {
        let rows = self.body["components"].as_array().into_iter().flatten();
        let buttons = rows
            .flat_map(|row| row["components"].as_array().unwrap())
            .filter(|it| it["type"] == 2 && it["disabled"] != true);
        buttons.map(|it| (it["label"].as_str().unwrap(), it["custom_id"].as_str().unwrap())).collect()
    }

    fn press_of(&self, label: &str) -> Value {
        let button = self.buttons().into_iter().find(|button| button.0 == label);
        json!({ "custom_id": button.unwrap_or_else(|| panic!("no button {label} in {self:#?}")).1, "component_type": 2 })
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons().into_iter().map(|(label, _)| label).collect()
    }

    /// The labels of the buttons that take a turn further.
    pub fn ways_on(&self) -> Vec<&str> {
        let buttons = self.buttons().into_iter().filter(|(_, id)| id.contains(":step:") || id.contains(":play:"));
        buttons.map(|(label, _)| label).filter(|label| !["Back", "بازگشت"].contains(label)).collect()
    }
}

impl World {
    /// Ids rise, so the messages are in their order.
    fn find(&self, id: u64) -> Option<usize> {
        self.messages.binary_search_by_key(&id, |message| message.id).ok()
    }

    pub fn channel(&self, id: u64) -> Value {
        let thread = self.threads.iter().find(|thread| thread["id"] == json!(id.to_string()));
        thread.cloned().unwrap_or_else(|| payloads::channel(id))
    }

    fn is_archived(&self, channel: u64) -> bool {
        self.channel(channel)["thread_metadata"]["archived"] == true
    }

    fn roles_of(&self, member: u64) -> Vec<String> {
        let moderator = (member == REZA.0).then_some(&payloads::MODERATOR);
        self.roles.get(&member).into_iter().flatten().chain(moderator).map(u64::to_string).collect()
    }

    pub fn message(&self, id: u64) -> &Message {
        &self.messages[self.find(id).unwrap()]
    }
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        Self::serve(origin, axum::serve::ListenerExt::tap_io(listener, |stream| stream.set_nodelay(true).unwrap()))
    }

    fn serve(origin: String, listener: impl axum::serve::Listener<Addr: std::fmt::Debug>) -> Self {
        let discord = Self { origin, world: Arc::default() };
        let routes = rest::routes().route("/", axum::routing::get(gateway::connect)).with_state(discord.clone());
        tokio::spawn(axum::serve(listener, routes).into_future());
        discord
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let mut result = None;
        self.world.send_modify(|world| result = Some(change(world)));
        result.unwrap()
    }

    /// Waits until `find` finds something.
    pub async fn until<T>(&self, what: &str, find: impl Fn(&World) -> Option<T>) -> T {
        let mut changes = self.world.subscribe();
        let mut found = None;
        let is_there = |world: &World| {
            found = find(world);
            found.is_some() || !world.violations.is_empty()
        };
        drop(tokio::time::timeout(PATIENCE, changes.wait_for(is_there)).await);
        let world = self.world.borrow();
        assert_eq!(world.violations, [""; 0]);
        found.unwrap_or_else(|| panic!("waited in vain for {what}, after {:#?}", world.messages.last()))
    }

    /// The channel's newest public message that fits, once there is one newer than `after`.
    pub async fn posted(&self, channel: u64, after: u64, fits: impl Fn(&Message) -> bool) -> Message {
        let find = |world: &World| {
            let mut newer = world.messages.iter().rev().take_while(|message| message.id > after);
            newer.find(|message| message.channel == channel && !message.is_private() && fits(message)).cloned()
        };
        self.until("a message", find).await
    }

    pub async fn board_after(&self, earlier: &Message) -> Message {
        self.posted(earlier.channel, earlier.id, Message::is_board).await
    }

    /// Runs a command, such as `quoridor move`, and returns its reply. A number in `opponent` is a member.
    pub async fn slash(&self, member: Member, channel: u64, command: &str, options: Value) -> Message {
        let file = payloads::attachment(&self.origin, self.world.borrow().attachment.len());
        let data = payloads::command(&self.world.borrow(), command, &options, &file);
        self.interact(member, channel, None, data).await
    }

    /// Delivers a command that was made a minute ago, as a resume does, and waits until the bot has tried to answer.
    pub async fn slash_late(&self, member: Member, channel: u64, command: &str, options: Value) {
        let id = new_id() - (60_000 << 22);
        let data = payloads::command(&self.world.borrow(), command, &options, &Value::Null);
        self.send_interaction(id, member, channel, None, &data);
        self.until("a late answer", |world| world.answered.get(&id).copied()).await;
    }

    pub async fn import(&self, member: Member, channel: u64, file: &[u8]) -> Message {
        self.change(|world| world.attachment = file.to_vec());
        self.slash(member, channel, "game import", json!({ "file": "1" })).await
    }

    /// Presses a button as the message showed it, and returns the reply or the changed message.
    pub async fn click(&self, member: Member, message: &Message, label: &str) -> Message {
        self.interact(member, message.channel, Some(message), message.press_of(label)).await
    }

    /// Picks the option with this label from one of the message's menus.
    pub async fn select(&self, member: Member, message: &Message, label: &str) -> Message {
        let menus = message.body["components"].as_array().unwrap().iter().map(|row| &row["components"][0]);
        let mut options =
            menus.flat_map(|menu| menu["options"].as_array().into_iter().flatten().map(move |option| (menu, option)));
        let (menu, option) = options
            .find(|(_, option)| option["label"] == label)
            .unwrap_or_else(|| panic!("no option {label} in {message:#?}"));
        let data = json!({ "custom_id": menu["custom_id"], "component_type": 3, "values": [option["value"]] });
        self.interact(member, message.channel, Some(message), data).await
    }

    /// Picks a member or a channel from the message's menu of those.
    pub async fn pick(&self, member: Member, message: &Message, id: u64) -> Message {
        let menu = &message.body["components"].as_array().unwrap().last().unwrap()["components"][0];
        let mut data = payloads::command(&self.world.borrow(), "", &json!({}), &payloads::attachment(&self.origin, 0));
        (data["custom_id"], data["values"]) = (menu["custom_id"].clone(), json!([id.to_string()]));
        self.interact(member, message.channel, Some(message), data).await
    }

    /// The values that the bot suggests for a command's one option.
    pub async fn autocomplete(&self, member: Member, channel: u64, command: &str, option: Value) -> Vec<String> {
        let id = new_id();
        let mut data =
            payloads::command(&self.world.borrow(), command, &option, &payloads::attachment(&self.origin, 0));
        data["options"][0]["options"][0]["focused"] = true.into();
        let mut interaction = payloads::interaction(&self.world.borrow(), id, member, channel, None, &data);
        interaction["type"] = 4.into();
        self.dispatch("INTERACTION_CREATE", &interaction);
        let choices = self.until("suggestions", |world| world.suggestions.get(&id).cloned()).await;
        choices.as_array().unwrap().iter().map(|choice| choice["value"].as_str().unwrap().to_owned()).collect()
    }

    fn send_interaction(&self, id: u64, member: Member, channel: u64, source: Option<&Message>, data: &Value) {
        self.change(|world| {
            world.interactions.insert(id, (channel, source.map(|message| message.id)));
            let mut interaction = payloads::interaction(world, id, member, channel, source, data);
            world.tamper.inspect(|tamper| tamper(&mut interaction));
            world.gateway.dispatch("INTERACTION_CREATE", &interaction);
        });
    }

    /// Presses a button that may get no answer in its channel.
    pub fn press(&self, member: Member, message: &Message, label: &str) {
        self.send_interaction(new_id(), member, message.channel, Some(message), &message.press_of(label));
    }

    /// Changes whether a thread is archived and locked, and tells the bot.
    pub fn set_thread(&self, id: u64, archived: bool, locked: bool) {
        self.change(|world| {
            let thread = world.threads.iter_mut().find(|thread| thread["id"] == json!(id.to_string())).unwrap();
            thread["thread_metadata"] = json!({ "archived": archived, "locked": locked });
            world.gateway.dispatch("THREAD_UPDATE", thread);
        });
    }

    async fn interact(&self, member: Member, channel: u64, source: Option<&Message>, data: Value) -> Message {
        let id = new_id();
        self.send_interaction(id, member, channel, source, &data);
        let find = |world: &World| {
            if let Some(&reply) = world.replies.get(&id) {
                return Some(world.message(reply).clone());
            }
            // A turn that one press on a board plays is answered with nothing but the next board.
            let next_board =
                world.messages.last().filter(|last| last.id > id && last.is_board() && last.channel == channel)?;
            let is_silent = world.answered.contains_key(&id)
                && data["custom_id"].as_str()?.contains(":step:")
                && source?.is_board();
            is_silent.then(|| Message { body: json!({ "flags": 64 }), ..next_board.clone() })
        };
        let reply = self.until("a reply", find).await;
        Message { arrived: self.world.borrow().answered[&id], ..reply }
    }

    pub fn dispatch(&self, name: &str, data: &Value) {
        self.change(|world| world.gateway.dispatch(name, data));
    }
}
