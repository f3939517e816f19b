//! The public messages that belong to no game's own channel.

use super::Message;
use crate::job::Announcement;
use crate::text::{Locale, tr};

pub fn announcement(locale: Locale, announcement: &Announcement) -> Message {
    match *announcement {
        Announcement::NoThread { variant, .. } => {
            tr!(locale, "notice-no-thread", variant = locale.variant(variant)).into()
        }
    }
}
