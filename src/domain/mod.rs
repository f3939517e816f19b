//! The plain values that every layer shares: ids, times, players and settings.

mod date_words;
mod duration_words;
mod game_choice;
mod ids;
mod permissions;
mod player;
mod settings;
mod shard;
mod time;
mod time_control;
mod vacation;
mod zone;

pub use date_words::{BadDate, read_date};
pub use game_choice::{ClockChoice, GameChoice};
pub use ids::{ChannelId, GameId, GuildId, InteractionId, MessageId, RoleId, Serial, TournamentId, UserId, Venue};
pub use permissions::{Obstacle, Permission, Permissions};
pub use player::{Level, Person, Player};
pub use settings::{
    Language, MAX_VACATION_DAYS, MemberSetting, MemberSettings, OldBoards, ServerSetting, ServerSettings, Settings,
};
pub use shard::{Shard, Shards};
pub use time::{BadSpan, Span, Time};
pub use time_control::TimeControl;
pub use vacation::{VACATION_YEAR, Vacation};
pub use zone::Zone;
