//! Discord's objects, with the fields that serenity insists on.

use serde_json::{Map, Value, json};

use super::{ALI, CLOSED_THREAD, MINA, Member, Message, REZA, SARA};

pub const BOT: Member = Member(10, "Turnstone");
pub const GUILD: &str = "4194304";
const TIME: &str = "2026-01-01T00:00:00Z";
/// View Channel, Send Messages, Attach Files, Create Public Threads and Send Messages in Threads.
const BOT_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;
const MANAGE_SERVER: u64 = 1 << 5;
const MANAGE_MESSAGES: u64 = 1 << 13;
const SEND_MESSAGES: u64 = 1 << 11;
/// A forum that requires a tag.
pub const FORUM: u64 = 3;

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

/// Everyone may see its channels.
pub fn guild() -> Value {
    let everyone = json!({
        "id": GUILD, "name": "@everyone", "permissions": BOT_PERMISSIONS.to_string(), "position": 0, "color": 0,
        "colors": { "primary_color": 0 }, "hoist": false, "managed": false, "mentionable": false,
    });
    json!({
        "id": GUILD, "name": "Club", "owner_id": SARA.0.to_string(), "roles": [everyone], "channels": [channel(1), channel(2), channel(FORUM)],
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "nsfw_level": 0, "system_channel_flags": 0, "premium_tier": 0, "premium_progress_bar_enabled": false,
        "preferred_locale": "en-US", "joined_at": TIME, "large": false, "member_count": 5, "members": [], "emojis": [],
        "features": [], "stickers": [], "voice_states": [], "presences": [], "threads": [], "stage_instances": [],
        "guild_scheduled_events": [],
    })
}

pub fn channel(id: u64) -> Value {
    if id == FORUM {
        let tags = json!([{ "id": "31", "name": "Chat" }, { "id": "32", "name": "Quoridor" }]);
        return json!({ "id": id.to_string(), "guild_id": GUILD, "type": 15, "name": "forum", "flags": 16, "available_tags": tags });
    }
    json!({ "id": id.to_string(), "guild_id": GUILD, "type": if id == CLOSED_THREAD { 12 } else { 0 }, "name": "games" })
}

pub fn hidden_channel(id: u64) -> Value {
    let mut hidden = channel(id);
    hidden["permission_overwrites"] = json!([{ "id": GUILD, "type": 0, "allow": "0", "deny": "1024" }]);
    hidden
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

pub fn command(path: &str, options: &Value, file: &Value) -> Value {
    let option = |(name, value): (&String, &Value)| match value {
        Value::Number(id) if name == "channel" || name == "news" => {
            json!({ "name": name, "type": 7, "value": id.to_string() })
        }
        Value::Number(id) if name.starts_with("opponent") || name == "player" => {
            json!({ "name": name, "type": 6, "value": id.to_string() })
        }
        Value::Number(_) => json!({ "name": name, "type": 4, "value": value }),
        Value::Bool(_) => json!({ "name": name, "type": 5, "value": value }),
        _ => json!({ "name": name, "type": if name == "file" { 11 } else { 3 }, "value": value }),
    };
    let options: Value = options.as_object().unwrap().iter().map(option).collect();
    let (name, options) = match path.split_once(' ') {
        Some((name, inner)) => (name, json!([{ "name": inner, "type": 1, "options": options }])),
        None => (path, options),
    };
    let users: Map<_, _> = [BOT, SARA, ALI, MINA, REZA].into_iter().map(|one| (one.0.to_string(), user(one))).collect();
    let resolved =
        json!({ "users": users, "attachments": { "1": file }, "channels": { "2": channel(2), "3": channel(FORUM) } });
    json!({ "id": "1", "name": name, "type": 1, "options": options, "resolved": resolved })
}

/// Sara manages the server, and Reza its messages.
pub fn interaction(id: u64, member: Member, channel_id: u64, source: Option<&Message>, data: &Value) -> Value {
    let permissions = SEND_MESSAGES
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
    json!({
        "id": id.to_string(), "token": format!("secret-{id}"), "application_id": BOT.0.to_string(), "version": 1,
        "type": if source.is_some() { 3 } else { 2 }, "data": data, "message": message, "guild_id": GUILD,
        "channel_id": channel_id.to_string(), "channel": channel(channel_id), "locale": "en-US", "entitlements": [],
        "app_permissions": BOT_PERMISSIONS.to_string(), "attachment_size_limit": 10 << 20,
        "member": {
            "user": user(member), "roles": [], "joined_at": TIME, "deaf": false, "mute": false, "flags": 0,
            "permissions": permissions.to_string(),
        },
    })
}
