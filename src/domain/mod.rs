//! The plain values that every layer shares: ids, times, players, settings and refusals.

mod date_words;
mod duration_words;
mod ids;
mod permissions;
mod player;
mod refusal;
mod settings;
mod shard;
mod time;
mod time_control;
mod vacation;
mod zone;

pub use date_words::{BadDate, read_date};
pub use ids::{ChannelId, GameId, GuildId, InteractionId, MessageId, RoleId, Serial, TournamentId, UserId, Venue};
pub use permissions::{Obstacle, Permission, Permissions};
pub use player::{Level, Person, Player};
pub use refusal::{Limit, Occupancy, Refusal};
pub use settings::{
    Language, MAX_VACATION_DAYS, MemberSetting, MemberSettings, OldBoards, ServerSetting, ServerSettings, Settings,
};
pub use shard::{Shard, Shards};
pub use time::{BadSpan, Span, Time};
pub use time_control::TimeControl;
pub use vacation::{VACATION_YEAR, Vacation};
pub use zone::Zone;
