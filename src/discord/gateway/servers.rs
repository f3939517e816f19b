//! Reads the gateway's events about servers, roles, channels and threads.

use serde::Deserialize;
use serde_json::from_str;
use serenity::all::GenericId;

use crate::access::{self, Change};
use crate::discord::api::models::{Channel, Guild, Member, Role};
use crate::domain::{ChannelId, GuildId, RoleId, Shard, UserId};
use crate::service::{Joining, Report, ServerEvent};

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Guild>,
}

/// The part that most events have in common.
#[derive(Deserialize)]
struct InServer {
    guild_id: GenericId,
}

#[derive(Deserialize)]
struct RoleChanged {
    role: Role,
}

#[derive(Deserialize)]
struct Deleted {
    #[serde(alias = "role_id")]
    id: GenericId,
}

/// Returns `None` for an event that does not concern us. `me` is the bot's own id.
pub fn read(shard: Shard, me: UserId, event: &str, data: &str) -> serde_json::Result<Option<Report>> {
    let deleted = || from_str::<Deleted>(data).map(|deleted| deleted.id.get());
    let event = match event {
        "READY" => {
            return Ok(Some(Report::Ready(shard, from_str::<Ready>(data)?.guilds.iter().map(Guild::id).collect())));
        }
        "GUILD_CREATE" | "GUILD_UPDATE" | "GUILD_DELETE" => {
            let guild: Guild = from_str(data)?;
            return Ok(of_whole_server(event, &guild, me).map(|event| Report::Of(guild.id(), event)));
        }
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => {
            let (id, role) = from_str::<RoleChanged>(data)?.role.access();
            ServerEvent::Changed(Change::Role(id, role))
        }
        "GUILD_ROLE_DELETE" => ServerEvent::Changed(Change::RoleDeleted(RoleId(deleted()?))),
        "GUILD_MEMBER_UPDATE" => {
            let member: Member = from_str(data)?;
            if member.user.as_ref().is_none_or(|user| user.id() != me) {
                return Ok(None);
            }
            ServerEvent::Changed(Change::Bot(access::Member { id: me, roles: member.roles() }))
        }
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" => {
            let channel: Channel = from_str(data)?;
            ServerEvent::Changed(Change::Channel(channel.id(), channel.access()))
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => ServerEvent::ChannelDeleted(ChannelId(deleted()?)),
        "THREAD_UPDATE" => {
            let thread: Channel = from_str(data)?;
            ServerEvent::ThreadChanged(thread.id(), thread.status())
        }
        _ => return Ok(None),
    };
    Ok(Some(Report::Of(GuildId(from_str::<InServer>(data)?.guild_id.get()), event)))
}

fn of_whole_server(event: &str, guild: &Guild, me: UserId) -> Option<ServerEvent> {
    Some(match event {
        _ if guild.unavailable => ServerEvent::Unavailable,
        "GUILD_CREATE" => ServerEvent::Arrived {
            snapshot: guild.snapshot(me),
            joining: guild.joined().map(|at| Joining { at, channels: guild.channels_in_order() }),
            open_threads: guild.threads.iter().filter(|thread| !thread.status().is_locked).map(Channel::id).collect(),
        },
        "GUILD_UPDATE" => ServerEvent::Changed(Change::Owner(guild.owner()?)),
        _ => ServerEvent::RemovedBot,
    })
}
