//! The types of the commands' options.

use poise::{SlashArgError, SlashArgument};
use serenity::all::{
    ChannelType, CommandInteraction, CommandOptionType, Context, CreateCommandOption, GenericId, ResolvedValue,
    Unresolved,
};
use strum::VariantArray;

use crate::coach::Idea;
use crate::discord::interaction::{Attachment, RequestContext};
use crate::domain::{ChannelId, Language, Level, OldBoards, Person, RoleId, UserId};
use crate::import::Notation;
use crate::refusal::Refusal;
use crate::rules::{Seat, Variant};
use crate::ruling::Verdict;
use crate::study::{StudyRefusal, puzzle};
use crate::table::First;
use crate::tournament::{Format, Repeat};

/// An option with a fixed list of values. poise's own choices would be numbered, and ours are named.
pub struct Pick<T>(pub T);

pub enum Code {
    Text(&'static str),
    Number(i32),
}

pub trait Choices: Sized + Send {
    /// Each choice's label as a message's name, what Discord sends for it, and its meaning.
    fn all() -> Vec<(String, Code, Self)>;
}

pub struct TwoPlayerVariant(pub Variant);

pub struct PuzzleVariant(pub Variant);

/// A text channel or a forum that was named in an option.
pub struct GamesChannel(pub ChannelId);

/// A text channel or an Announcement channel that was named in an option.
pub struct NewsChannel(pub ChannelId);

pub struct NamedRole(pub RoleId);

/// Someone who was named in an option. The request has the rest of what Discord says about them.
pub struct Named(pub UserId);

/// A file that was attached to an option.
pub struct Attached(GenericId);

/// Offers every case of an enum under its name. Its label is the message that has this prefix and that name.
macro_rules! named_choices {
    ($($type:ty => $prefix:literal),+ $(,)?) => {$(
        impl Choices for $type {
            fn all() -> Vec<(String, Code, Self)> {
                let choice = |&case: &Self| {
                    let name: &str = case.into();
                    (format!("{}-{name}", $prefix), Code::Text(name), case)
                };
                Self::VARIANTS.iter().map(choice).collect()
            }
        }
    )+};
}

named_choices! {
    First => "choice-first",
    Format => "choice-format",
    Language => "language",
    Notation => "choice-notation",
    OldBoards => "choice-boards",
    Repeat => "choice-repeat",
}

/// Some of the variants, by their names in records.
fn variants<T>(variants: impl IntoIterator<Item = Variant>, meaning: fn(Variant) -> T) -> Vec<(String, Code, T)> {
    variants
        .into_iter()
        .map(|variant| (format!("variant-{variant}"), Code::Text(variant.name()), meaning(variant)))
        .collect()
}

impl Choices for Variant {
    fn all() -> Vec<(String, Code, Self)> {
        variants(Self::ALL, std::convert::identity)
    }
}

impl Choices for TwoPlayerVariant {
    fn all() -> Vec<(String, Code, Self)> {
        variants(Variant::ALL.into_iter().filter(|variant| variant.seats().len() == 2), Self)
    }
}

impl Choices for PuzzleVariant {
    fn all() -> Vec<(String, Code, Self)> {
        variants(puzzle::variants(), Self)
    }
}

impl Choices for Idea {
    fn all() -> Vec<(String, Code, Self)> {
        Self::all()
            .into_iter()
            .map(|idea| (format!("choice-idea-{}", idea.name), Code::Text(idea.name), idea))
            .collect()
    }
}

impl Choices for Verdict {
    fn all() -> Vec<(String, Code, Self)> {
        let all = [
            ("first", Self::Win(Seat::First)),
            ("second", Self::Win(Seat::Second)),
            ("draw", Self::Draw),
            ("replay", Self::Replay),
        ];
        all.map(|(code, verdict)| (format!("choice-outcome-{code}"), Code::Text(code), verdict)).into()
    }
}

impl Choices for Level {
    fn all() -> Vec<(String, Code, Self)> {
        Self::all()
            .map(|level| (format!("choice-level-{}", level.number()), Code::Number(level.number().into()), level))
            .collect()
    }
}

#[serenity::async_trait]
impl<T: Choices> SlashArgument for Pick<T> {
    async fn extract(_: &Context, _: &CommandInteraction, value: &ResolvedValue<'_>) -> Result<Self, SlashArgError> {
        let is_sent = |code: &Code| match (code, value) {
            (Code::Text(code), ResolvedValue::String(sent)) => code == sent,
            (Code::Number(code), ResolvedValue::Integer(sent)) => i64::from(*code) == *sent,
            _ => false,
        };
        let picked = T::all().into_iter().find(|(_, code, _)| is_sent(code));
        picked.map(|(.., meaning)| Self(meaning)).ok_or(SlashArgError::new_command_structure_mismatch("no such choice"))
    }

    fn create(option: CreateCommandOption) -> CreateCommandOption {
        T::all().into_iter().fold(option, |option, (label, code, _)| match code {
            Code::Text(code) => option.kind(CommandOptionType::String).add_string_choice(label, code),
            Code::Number(code) => option.kind(CommandOptionType::Integer).add_int_choice(label, code),
        })
    }
}

/// Makes a type an option that holds an id. poise is given no objects to resolve, so each id arrives unresolved.
macro_rules! id_option {
    ($type:ident, $case:ident, $id:path, $describe:expr) => {
        #[serenity::async_trait]
        impl SlashArgument for $type {
            async fn extract(
                _: &Context,
                _: &CommandInteraction,
                value: &ResolvedValue<'_>,
            ) -> Result<Self, SlashArgError> {
                match value {
                    ResolvedValue::Unresolved(Unresolved::$case(id)) => Ok(Self($id(id.get()))),
                    _ => Err(SlashArgError::new_command_structure_mismatch("the option is of another type")),
                }
            }

            fn create(option: CreateCommandOption) -> CreateCommandOption {
                let describe: fn(CreateCommandOption) -> CreateCommandOption = $describe;
                describe(option)
            }
        }
    };
}

id_option!(Named, User, UserId, |option| option.kind(CommandOptionType::User));
id_option!(NamedRole, RoleId, RoleId, |option| option.kind(CommandOptionType::Role));
id_option!(Attached, Attachment, GenericId::new, |option| option.kind(CommandOptionType::Attachment));
id_option!(GamesChannel, Channel, ChannelId, |option| text_channel_or(ChannelType::Forum, option));
id_option!(NewsChannel, Channel, ChannelId, |option| text_channel_or(ChannelType::News, option));

fn text_channel_or(other: ChannelType, option: CreateCommandOption) -> CreateCommandOption {
    option.kind(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, other])
}

impl Named {
    pub fn person(self, context: &RequestContext) -> Result<Person, Refusal> {
        Ok(context.named(self.0)?.person)
    }
}

impl Attached {
    pub fn attachment(self, context: &RequestContext) -> Result<&Attachment, StudyRefusal> {
        context.data.attachment(self.0).ok_or(StudyRefusal::DownloadFailed)
    }
}

pub fn picked<T>(option: Option<Pick<T>>) -> Option<T> {
    option.map(|Pick(value)| value)
}
