//! Discord's markup: writing ours, and keeping other people's text from being read as markup.

use std::fmt::Display;

use super::direction::is_right_to_left;

use super::Viewer;
use crate::domain::{ChannelId, RoleId, Time, UserId, Venue};
use crate::rules::typed::is_invisible;

/// Discord's own limit on a name. It also bounds how much of a typed text is repeated.
const MAX_QUOTED: usize = 32;

/// Untrusted text on one line, without the characters that steer its direction.
fn visible(text: &str) -> impl Iterator<Item = char> {
    let flattened = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    flattened.filter(|&c| !is_invisible(c) && !c.is_control())
}

/// Keeps right-to-left text from pulling its neighbours along.
pub(super) fn isolate_if_right_to_left(text: String) -> String {
    if text.chars().any(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// Text that a user chose, so that no markup, link, mention or direction mark in it takes effect.
pub fn escape(text: &str) -> String {
    escape_long(&visible(text).take(MAX_QUOTED).collect::<String>())
}

/// Escapes a user's text without shortening it. Its length must have been limited before.
pub fn escape_long(text: &str) -> String {
    let mut escaped = String::new();
    for c in visible(text) {
        if "\\*_~|`<>@#[]:-./".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    isolate_if_right_to_left(if escaped.trim().is_empty() { "?".to_owned() } else { escaped })
}

/// Escapes a user's text, and cuts it to so many characters.
pub fn escape_short(text: &str, length: usize) -> String {
    let is_cut = visible(text).count() > length;
    escape(&visible(text).take(length - usize::from(is_cut)).chain(is_cut.then_some('…')).collect::<String>())
}

/// What a user typed, as code.
pub(super) fn quote(text: &str) -> String {
    isolate_if_right_to_left(code(visible(text).take(MAX_QUOTED).filter(|&c| c != '`').collect::<String>()))
}

/// Our own notation, as code.
pub fn code(text: impl Display) -> String {
    format!("`{text}`")
}

pub fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}

/// A thread is linked by its address, because an app shows a mention of one that it has not loaded as "unknown".
pub fn venue_link(venue: Venue) -> String {
    match venue.parent {
        Some(_) => format!("https://discord.com/channels/{}/{}", venue.guild, venue.channel),
        None => channel_link(venue.channel),
    }
}

/// A link to a channel or a thread that shows as this text, which must be escaped already.
pub fn titled_link(title: &str, venue: Venue) -> String {
    format!("[{title}](<https://discord.com/channels/{}/{}>)", venue.guild, venue.channel)
}

pub fn role_mention(role: RoleId) -> String {
    format!("<@&{role}>")
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

impl Viewer {
    /// A time that Discord shows as "in 2 days" or the like, in the language of the reader's app.
    pub fn relative_time(self, time: Time) -> String {
        format!("<t:{}:R>", (time - self.clock_lead).seconds())
    }

    /// A time that Discord shows in full, in the reader's own zone.
    pub fn full_time(self, time: Time) -> String {
        format!("<t:{}:f>", (time - self.clock_lead).seconds())
    }
}

/// A message as a terminal should show it.
pub fn without_markup(text: &str) -> String {
    text.replace("**", "").replace('`', "")
}

/// Wraps each span of code in a left-to-right isolate.
pub(super) fn isolate_code(text: &str) -> String {
    let isolate = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => format!("\u{2066}`{part}`\u{2069}"),
    };
    text.split('`').enumerate().map(isolate).collect()
}

pub(super) fn persian_digits(number: &str) -> String {
    number.chars().map(|c| c.to_digit(10).and_then(|digit| char::from_u32('۰' as u32 + digit)).unwrap_or(c)).collect()
}
