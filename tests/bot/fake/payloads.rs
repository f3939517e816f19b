//! Discord's objects, with the fields that matter to the bot.

use serde_json::{Map, Value, json};

use super::{ALI, CLOSED_THREAD, MINA, Member, Message, REZA, SARA, World};

pub const BOT: Member = Member(10, "Turnstone");
pub const GUILD: &str = "4194304";
/// A channel of a second server, of which the bot knows nothing else.
pub const FAR_CHANNEL: u64 = 888_888;
pub const FAR_GUILD: u64 = 8_388_608;
const TIME: &str = "2026-01-01T00:00:00Z";
/// View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in Threads.
pub const BOT_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;
const MANAGE_SERVER: u64 = 1 << 5;
pub const MANAGE_MESSAGES: u64 = 1 << 13;
pub const SEND_MESSAGES: u64 = 1 << 11;
const SEND_IN_THREADS: u64 = 1 << 38;
/// A forum that requires a tag.
pub const FORUM: u64 = 3;
pub const ANNOUNCEMENTS: u64 = 4;
pub const EVERYONE: u64 = 4_194_304;
/// A role with Manage Messages.
pub const MODERATOR: u64 = 70;
pub const VIEW_CHANNEL: u64 = 1 << 10;

pub fn user(Member(id, name): Member) -> Value {
    let decoration = (id == super::NIMA.0).then(|| json!({ "asset": "0".repeat(32), "sku_id": null }));
    json!({ "id": id.to_string(), "username": name, "bot": id == BOT.0, "avatar_decoration_data": decoration })
}

pub fn ready(origin: &str) -> Value {
    json!({
        "v": 10, "user": user(BOT), "guilds": [{ "id": GUILD, "unavailable": true }], "session_id": "session",
        "resume_gateway_url": origin.replace("http", "ws"), "application": { "id": BOT.0.to_string(), "flags": 0 },
    })
}

pub fn role(id: u64, permissions: u64) -> Value {
    json!({ "id": id.to_string(), "permissions": permissions.to_string() })
}

/// The second server, as the bot finds it on joining at this moment.
pub fn far_guild() -> Value {
    let channel = json!({ "id": FAR_CHANNEL.to_string(), "type": 0 });
    json!({
        "id": FAR_GUILD.to_string(), "owner_id": "1", "joined_at": jiff::Timestamp::now().to_string(),
        "system_channel_id": FAR_CHANNEL.to_string(), "roles": [role(FAR_GUILD, BOT_PERMISSIONS)],
        "channels": [{ "id": "9", "type": 0 }, channel], "members": [{ "user": user(BOT), "roles": [] }],
    })
}

/// Everyone may see its channels.
pub fn guild() -> Value {
    json!({
        "id": GUILD, "owner_id": "1", "joined_at": TIME,
        "roles": [role(EVERYONE, BOT_PERMISSIONS), role(MODERATOR, MANAGE_MESSAGES)],
        "channels": [channel(1), channel(2), channel(FORUM), channel(ANNOUNCEMENTS)],
        "members": [{ "user": user(BOT), "roles": [] }],
    })
}

pub fn channel(id: u64) -> Value {
    if id == FORUM {
        let tags = json!([{ "id": "31", "name": "Chat" }, { "id": "32", "name": "Quoridor" }]);
        return json!({ "id": id.to_string(), "guild_id": GUILD, "type": 15, "name": "forum", "flags": 16, "available_tags": tags });
    }
    let kind = match id {
        CLOSED_THREAD => 12,
        ANNOUNCEMENTS => 5,
        _ => 0,
    };
    json!({ "id": id.to_string(), "guild_id": GUILD, "type": kind, "name": "games" })
}

/// Each overwrite is a role, what it is allowed, and what it is denied.
pub fn channel_with(id: u64, overwrites: &[(u64, u64, u64)]) -> Value {
    let overwrite = |&(role, allow, deny): &(u64, u64, u64)| json!({ "id": role.to_string(), "type": 0, "allow": allow.to_string(), "deny": deny.to_string() });
    let mut channel = channel(id);
    channel["permission_overwrites"] = overwrites.iter().map(overwrite).collect();
    channel
}

pub fn hidden_channel(id: u64) -> Value {
    channel_with(id, &[(EVERYONE, 0, VIEW_CHANNEL)])
}

pub fn thread(id: u64, parent: u64, name: &Value) -> Value {
    json!({
        "id": id.to_string(), "guild_id": GUILD, "type": 11, "name": name,
        "parent_id": parent.to_string(), "owner_id": BOT.0.to_string(),
        "thread_metadata": { "archived": false, "locked": false, "auto_archive_duration": 10080 },
    })
}

pub fn attachment(origin: &str, size: usize) -> Value {
    let url = format!("{origin}/attachment");
    json!({ "id": "1", "filename": "game.txt", "size": size, "url": url, "proxy_url": url })
}

pub fn command(world: &World, path: &str, options: &Value, file: &Value) -> Value {
    let option = |(name, value): (&String, &Value)| match value {
        Value::Number(id) if name == "channel" || name == "news" => {
            json!({ "name": name, "type": 7, "value": id.to_string() })
        }
        Value::Number(id) if name.starts_with("opponent") || name == "player" => {
            json!({ "name": name, "type": 6, "value": id.to_string() })
        }
        Value::Number(id) if name == "referees" => json!({ "name": name, "type": 8, "value": id.to_string() }),
        Value::Number(_) => json!({ "name": name, "type": 4, "value": value }),
        Value::Bool(_) => json!({ "name": name, "type": 5, "value": value }),
        _ => json!({ "name": name, "type": if name == "file" { 11 } else { 3 }, "value": value }),
    };
    let options: Value = options.as_object().unwrap().iter().map(option).collect();
    let (name, options) = match path.split_once(' ') {
        Some((name, inner)) => (name, json!([{ "name": inner, "type": 1, "options": options }])),
        None => (path, options),
    };
    let by_id = |describe: &dyn Fn(Member) -> Value| -> Map<_, _> {
        [BOT, SARA, ALI, MINA, REZA, super::NIMA].into_iter().map(|one| (one.0.to_string(), describe(one))).collect()
    };
    let members = by_id(&|member| json!({ "roles": world.roles_of(member.0) }));
    let resolved = json!({ "users": by_id(&user), "members": members, "attachments": { "1": file } });
    json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": resolved })
}

/// Sara manages the server, and Reza its messages.
pub fn interaction(
    world: &World,
    id: u64,
    member: Member,
    channel_id: u64,
    source: Option<&Message>,
    data: &Value,
) -> Value {
    let permissions = if world.muted.contains(&member.0) { 0 } else { SEND_MESSAGES | SEND_IN_THREADS }
        | match member {
            SARA => MANAGE_SERVER,
            REZA => MANAGE_MESSAGES,
            _ => 0,
        };
    let message = source.map(|message| {
        json!({
            "id": message.id.to_string(), "channel_id": channel_id.to_string(), "author": user(BOT), "type": 0,
            "content": message.text(), "flags": message.body["flags"], "timestamp": TIME, "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        })
    });
    let mut interaction = json!({
        "id": id.to_string(), "token": format!("secret-{id}"), "application_id": BOT.0.to_string(), "version": 1,
        "type": if source.is_some() { 3 } else { 2 }, "data": data, "message": message,
        "guild_id": if channel_id == FAR_CHANNEL { FAR_GUILD.to_string() } else { GUILD.to_owned() },
        "channel_id": channel_id.to_string(), "channel": world.channel(channel_id), "locale": "en-US", "entitlements": [],
        "app_permissions": BOT_PERMISSIONS.to_string(), "attachment_size_limit": 10 << 20,
        "member": {
            "user": user(member), "roles": world.roles_of(member.0), "joined_at": TIME, "deaf": false, "mute": false, "flags": 0,
            "permissions": permissions.to_string(),
        },
    });
    // A member's direct channel has their own id.
    if channel_id == member.0 {
        (interaction["guild_id"], interaction["member"], interaction["user"]) =
            (Value::Null, Value::Null, user(member));
        interaction["channel"] = json!({ "id": channel_id.to_string(), "type": 1 });
    }
    interaction
}
