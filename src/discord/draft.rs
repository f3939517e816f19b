//! A message before it is sent.

use serde_json::json;
use serenity::all::{ButtonStyle, CreateActionRow, CreateAttachment, CreateButton, MessageFlags, ReactionType};

use super::control::Control;
use super::rest::Body;
use crate::domain::UserId;
use crate::render::{Canvas, EncodeError};

pub const ROW_WIDTH: usize = 5;
pub const MAX_ROWS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub text: String,
    pub rows: Vec<Vec<Button>>,
    pub file: Option<CreateAttachment>,
    /// The only mentions that take effect.
    pub pings: Vec<UserId>,
    pub flags: MessageFlags,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub control: Control,
    pub style: ButtonStyle,
    pub emoji: Option<&'static str>,
    pub disabled: bool,
}

impl Button {
    pub fn new(label: String, control: Control) -> Self {
        Self { label, control, style: ButtonStyle::Secondary, emoji: None, disabled: false }
    }

    pub fn styled(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    fn build(self) -> CreateButton {
        let button =
            CreateButton::new(self.control.to_string()).label(self.label).style(self.style).disabled(self.disabled);
        self.emoji.into_iter().fold(button, |button, emoji| button.emoji(ReactionType::Unicode(emoji.to_owned())))
    }
}

impl From<String> for Draft {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Draft {
    /// Adds buttons, starting on a new row.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(ROW_WIDTH).map(<[Button]>::to_vec));
        self
    }

    pub fn attach(self, name: &str, bytes: Vec<u8>, description: String) -> Self {
        Self { file: Some(CreateAttachment::bytes(bytes, name).description(description)), ..self }
    }

    pub fn picture(self, canvas: &Canvas, alt_text: String) -> Result<Self, EncodeError> {
        Ok(self.attach("board.png", canvas.png()?, alt_text))
    }

    pub fn private(self) -> Self {
        Self { flags: self.flags | MessageFlags::EPHEMERAL, ..self }
    }

    /// Whether Discord would take it. Tests ask this of every kind of message, at its worst.
    pub fn keeps_limits(&self) -> bool {
        let fits = |text: &str, limit: usize| (1..=limit).contains(&text.encode_utf16().count());
        let ids: Vec<_> = self.rows.iter().flatten().map(|button| button.control.to_string()).collect();
        fits(&self.text, 2000)
            && self.rows.len() <= MAX_ROWS
            && self.rows.iter().all(|row| row.len() <= ROW_WIDTH && row.iter().all(|button| fits(&button.label, 80)))
            && ids.iter().enumerate().all(|(index, id)| fits(id, 100) && !ids[..index].contains(id))
            && self
                .file
                .iter()
                .all(|file| file.data.len() <= 10 << 20 && file.description.iter().all(|alt| fits(alt, 1024)))
    }

    /// Every part is given, so that as an edit it replaces the whole message.
    pub fn into_body(self) -> Body {
        debug_assert!(self.keeps_limits(), "too much for Discord: {}", self.text);
        let row = |row: Vec<Button>| CreateActionRow::Buttons(row.into_iter().map(Button::build).collect());
        let mut json = json!({
            "content": self.text,
            "components": self.rows.into_iter().map(row).collect::<Vec<_>>(),
            "attachments": self.file.as_slice(),
            "allowed_mentions": { "parse": [], "users": self.pings.iter().map(UserId::to_string).collect::<Vec<_>>() },
        });
        if !self.flags.is_empty() {
            json["flags"] = self.flags.bits().into();
        }
        Body { json, file: self.file }
    }
}

/// An edit that only takes the controls off a message.
pub fn without_controls() -> Body {
    json!({ "components": [], "allowed_mentions": { "parse": [] } }).into()
}
