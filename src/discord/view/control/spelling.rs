//! How values are written into a control's id, and read back. An id is a list of parts with colons between them.

use crate::builder::{Cursor, Variation};
use crate::coach::Idea;
use crate::domain::{
    ChannelId, GameId, InteractionId, Language, Level, OldBoards, RoleId, Serial, Span, Time, TimeControl,
    TournamentId, UserId, Zone,
};
use crate::import::Notation;
use crate::rules::Variant;
use crate::table::First;
use crate::tournament::{Repeat, Start};

/// The parts of an id that have not been read yet.
pub type Parts<'a> = &'a [&'a str];

pub trait Spelled: Sized {
    /// The part that stands for `None` in an `Option` of this type.
    const ABSENT: &str = "";

    fn write(&self, parts: &mut Vec<String>);

    /// Reads a value from the first parts, and returns it with the parts that are left.
    fn read(parts: Parts<'_>) -> Option<(Self, Parts<'_>)>;
}

/// Declares an enum together with the spelling of each case: its fixed words in quotes, and its fields by name.
macro_rules! controls {
    ($(
        $(#[$about:meta])*
        pub enum $name:ident {
            $($(#[$doc:meta])* $case:ident $(($($field:ident: $type:ty),+))? = [$($part:tt)+],)+
        }
    )+) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$doc])* $case $(($($type),+))?,)+
        }

        spell!($name { $($case $(($($field),+))? = [$($part)+],)+ });
    )+};
}

/// Implements [`Spelled`] for an enum or a struct that is declared elsewhere.
macro_rules! spell {
    ($name:ty { $($case:ident $(($($field:ident),+))? = [$($part:tt)+],)+ }) => {
        impl Spelled for $name {
            fn write(&self, parts: &mut Vec<String>) {
                match self {
                    $(Self::$case $(($($field),+))? => { $(spell!(@write parts $part);)+ })+
                }
            }

            fn read(parts: Parts<'_>) -> Option<(Self, Parts<'_>)> {
                let cases: &[fn(Parts<'_>) -> Option<(Self, Parts<'_>)>] = &[$(|rest| {
                    $(spell!(@read rest $part);)+
                    Some((Self::$case $(($($field),+))?, rest))
                }),+];
                // One spelling may be the start of another, as `resign` is of `resign:ask`. The longer one is meant.
                cases.iter().filter_map(|read| read(parts)).min_by_key(|(_, rest)| rest.len())
            }
        }
    };
    ($name:ty { $($field:ident),+ }) => {
        impl Spelled for $name {
            fn write(&self, parts: &mut Vec<String>) {
                $(self.$field.write(parts);)+
            }

            fn read(rest: Parts<'_>) -> Option<(Self, Parts<'_>)> {
                $(spell!(@read rest $field);)+
                Some((Self { $($field),+ }, rest))
            }
        }
    };
    (@write $parts:ident $word:literal) => { $parts.push($word.to_owned()) };
    (@write $parts:ident $field:ident) => { $field.write($parts) };
    (@read $rest:ident $word:literal) => { let $rest = $rest.strip_prefix(&[$word])?; };
    (@read $rest:ident $field:ident) => { let ($field, $rest) = Spelled::read($rest)?; };
}

pub(super) use {controls, spell};

/// Implements [`Spelled`] for types that take one part, from a way to write that part and a way to read it.
macro_rules! one_part {
    ($($($type:ty)|+ $(, absent $absent:literal)? => $write:expr, $read:expr;)+) => {$(
        one_part!(@each [$($type),+] [$($absent)?] $write, $read);
    )+};
    (@each [$($type:ty),+] $absent:tt $write:expr, $read:expr) => { $(one_part!(@one $type, $absent $write, $read);)+ };
    (@one $type:ty, [$($absent:literal)?] $write:expr, $read:expr) => {
        impl Spelled for $type {
            $(const ABSENT: &str = $absent;)?

            fn write(&self, parts: &mut Vec<String>) {
                let write: fn(&Self) -> String = $write;
                parts.push(write(self));
            }

            fn read(parts: Parts<'_>) -> Option<(Self, Parts<'_>)> {
                let read: fn(&str) -> Option<Self> = $read;
                let (first, rest) = parts.split_first()?;
                Some((read(first)?, rest))
            }
        }
    };
}

one_part! {
    bool | u8 | u16 | u32 | usize | Serial | Cursor | Variation => Self::to_string, |part| part.parse().ok();
    First | Language | Notation | OldBoards | Repeat => |case| <&str>::from(case).to_owned(), |part| part.parse().ok();
    ChannelId | RoleId, absent "none" => Self::to_string, |part| part.parse().ok().map(Self);
    UserId, absent "all" => Self::to_string, |part| part.parse().ok().map(Self);
    InteractionId => Self::to_string, |part| part.parse().ok().map(Self);
    GameId => Self::to_string, Self::parse;
    TournamentId => Self::to_string, |part| GameId::parse(part).map(Self);
    Variant, absent "all" => Self::to_string, Self::named;
    Level => |level| level.number().to_string(), |part| Self::new(part.parse().ok()?);
    Span => Self::to_string, |part| Self::parse(part).ok();
    TimeControl, absent "none" => |&clock| Self::code(Some(clock)), |part| Self::parse(part).ok()?;
    Idea => |idea| idea.name.to_owned(), Self::named;
    Zone => |zone| zone.name().to_owned(), Self::named;
    Start => |start| start.time().map_or_else(|| "off".to_owned(), |time| time.0.to_string()),
        |part| if part == "off" { Some(Self::ByHand) } else { part.parse().ok().map(Time).map(Self::At) };
}

/// A member's own text may hold colons, so it takes all the parts that are left.
impl Spelled for String {
    fn write(&self, parts: &mut Vec<String>) {
        parts.push(self.clone());
    }

    fn read(parts: Parts<'_>) -> Option<(Self, Parts<'_>)> {
        Some((parts.join(":"), Parts::default())).filter(|(text, _)| !text.is_empty())
    }
}

impl<T: Spelled> Spelled for Option<T> {
    fn write(&self, parts: &mut Vec<String>) {
        match self {
            Some(value) => value.write(parts),
            None => parts.push(T::ABSENT.to_owned()),
        }
    }

    fn read(parts: Parts<'_>) -> Option<(Self, Parts<'_>)> {
        let present = T::read(parts).map(|(value, rest)| (Some(value), rest));
        present.or_else(|| Some((None, parts.strip_prefix(&[T::ABSENT])?)))
    }
}

impl<T: Spelled> Spelled for Box<T> {
    fn write(&self, parts: &mut Vec<String>) {
        T::write(self, parts);
    }

    fn read(parts: Parts<'_>) -> Option<(Self, Parts<'_>)> {
        T::read(parts).map(|(value, rest)| (Self::new(value), rest))
    }
}
