//! Lets our own types be bound to queries and read from rows.

use sqlx::any::{AnyTypeInfo, AnyValueRef};
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Any, Database, Decode, Encode, Type};

use crate::domain::{ChannelId, GameId, GuildId, InteractionId, MessageId, RoleId, Span, Time, TournamentId, UserId};
use crate::rules::Variant;
use crate::table::Role;

/// A boolean, stored as 0 or 1 in both databases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flag(pub bool);

/// Stores a type as a plain one, given how to convert it each way.
macro_rules! column {
    ($type:ty as $plain:ty, $write:expr, $read:expr) => {
        impl Type<Any> for $type {
            fn type_info() -> AnyTypeInfo {
                <$plain as Type<Any>>::type_info()
            }

            fn compatible(other: &AnyTypeInfo) -> bool {
                <$plain as Type<Any>>::compatible(other)
            }
        }

        impl Encode<'_, Any> for $type {
            fn encode_by_ref(&self, buffer: &mut <Any as Database>::ArgumentBuffer) -> Result<IsNull, BoxDynError> {
                let write: fn(Self) -> $plain = $write;
                Encode::<Any>::encode(write(*self), buffer)
            }
        }

        impl Decode<'_, Any> for $type {
            fn decode(value: AnyValueRef<'_>) -> Result<Self, BoxDynError> {
                let read: fn($plain) -> Option<Self> = $read;
                read(Decode::<Any>::decode(value)?).ok_or_else(|| concat!("this is no ", stringify!($type)).into())
            }
        }
    };
}

column!(Flag as i64, |flag| flag.0.into(), |number| Some(Self(number == 1)));
column!(GuildId as i64, |id| id.0 as i64, |number| Some(Self(number as u64)));
column!(ChannelId as i64, |id| id.0 as i64, |number| Some(Self(number as u64)));
column!(MessageId as i64, |id| id.0 as i64, |number| Some(Self(number as u64)));
column!(UserId as i64, |id| id.0 as i64, |number| Some(Self(number as u64)));
column!(RoleId as i64, |id| id.0 as i64, |number| Some(Self(number as u64)));
column!(GameId as i64, |id| id.bits() as i64, |number| Some(Self::from_bits(number as u64)));
column!(TournamentId as i64, |id| id.0.bits() as i64, |number| Some(Self(GameId::from_bits(number as u64))));
column!(InteractionId as i64, |id| id.0 as i64, |number| Some(Self(number as u64)));
column!(Time as i64, |time| time.0, |number| Some(Self(number)));
column!(Span as i64, |span| span.0, |number| Some(Self(number)));
column!(Variant as String, |variant| variant.name().to_owned(), |name| Self::named(&name));
column!(Role as String, |role| role_name(role).to_owned(), |name| role_named(&name));

const ROLES: [(Role, &str); 9] = [
    (Role::Host, "host"),
    (Role::Guest, "guest"),
    (Role::Importer, "importer"),
    (Role::Playing, "playing"),
    (Role::Left, "left"),
    (Role::Won, "won"),
    (Role::Drew, "drew"),
    (Role::Lost, "lost"),
    (Role::NoResult, "no result"),
];

fn role_name(role: Role) -> &'static str {
    ROLES.iter().find(|(known, _)| *known == role).map_or("", |(_, name)| name)
}

fn role_named(name: &str) -> Option<Role> {
    ROLES.iter().find(|(_, known)| *known == name).map(|(role, _)| *role)
}
