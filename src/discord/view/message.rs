//! A message before it is sent.

use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseFollowup, CreateInteractionResponseMessage, CreateMessage, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, EditMessage, InteractionResponseFlags, MessageFlags, Nonce,
    ReactionType,
};

use super::Control;
use crate::discord::api::{Body, File, serenity_id};
use crate::domain::UserId;
use crate::render::{Canvas, EncodeError};
use crate::text::{label_with_direction, lines, with_direction};

pub const ROW_WIDTH: usize = 5;
pub const MAX_ROWS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    pub rows: Vec<Vec<Button>>,
    /// Each menu takes a row of its own, below the buttons.
    pub menus: Vec<Menu>,
    pub files: Vec<File>,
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

#[derive(Clone, Debug)]
pub struct Menu {
    pub placeholder: String,
    pub content: MenuContent,
}

#[derive(Clone, Debug)]
pub enum MenuContent {
    /// Picking an option does what a button with its control would.
    Options(Vec<(String, Control)>),
    /// Discord lists the server's members. The control is used with up to so many of them.
    Members(Control, u8),
    /// Discord lists the server's channels of these kinds. The control is used with one of them.
    Channels(Control, [ChannelType; 2]),
}

pub const MAX_OPTIONS: usize = 25;
/// The id of a menu of options starts with this, and means nothing itself.
pub const MENU_OF_OPTIONS: &str = "menu:";

impl Menu {
    fn build((index, menu): (usize, Self)) -> CreateActionRow {
        let select = match menu.content {
            MenuContent::Options(options) => {
                let option =
                    |(label, control): (String, Control)| CreateSelectMenuOption::new(label, control.to_string());
                let options = options.into_iter().map(option).collect();
                CreateSelectMenu::new(format!("{MENU_OF_OPTIONS}{index}"), CreateSelectMenuKind::String { options })
            }
            MenuContent::Members(control, most) => {
                CreateSelectMenu::new(control.to_string(), CreateSelectMenuKind::User { default_users: None })
                    .max_values(most)
            }
            MenuContent::Channels(control, kinds) => {
                let kind = CreateSelectMenuKind::Channel { channel_types: Some(kinds.into()), default_channels: None };
                CreateSelectMenu::new(control.to_string(), kind)
            }
        };
        CreateActionRow::SelectMenu(select.placeholder(menu.placeholder))
    }

    fn options(&self) -> &[(String, Control)] {
        if let MenuContent::Options(options) = &self.content { options } else { &[] }
    }
}

impl Button {
    pub fn new(label: String, control: Control) -> Self {
        Self {
            label: label_with_direction(label),
            control,
            style: ButtonStyle::Secondary,
            emoji: None,
            disabled: false,
        }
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

/// Gives one of serenity's builders the parts that all of them take, but through no common trait.
macro_rules! fill {
    ($builder:expr, $message:expr) => {{
        debug_assert!($message.keeps_limits(), "too much for Discord: {}", $message.text);
        let row = |row: Vec<Button>| CreateActionRow::Buttons(row.into_iter().map(Button::build).collect());
        let pings = $message.pings.iter().map(|user| serenity_id::<serenity::all::UserId>(user.0));
        $builder
            .content(with_direction(&$message.text))
            .components(
                $message
                    .rows
                    .into_iter()
                    .map(row)
                    .chain($message.menus.into_iter().enumerate().map(Menu::build))
                    .collect(),
            )
            .allowed_mentions(CreateAllowedMentions::new().users(pings))
    }};
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Message {
    /// Adds buttons, starting on a new row.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(ROW_WIDTH).map(<[Button]>::to_vec));
        self
    }

    /// Adds buttons on a new row, or on the last one as far as they fit if all rows are taken.
    pub fn last_row(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let Some(last) = self.rows.get_mut(MAX_ROWS - 1) else { return self.row(buttons) };
        last.extend(buttons.into_iter().take(ROW_WIDTH.saturating_sub(last.len())));
        self
    }

    /// Adds a menu, unless it would be empty.
    pub fn menu(mut self, placeholder: String, options: impl IntoIterator<Item = (String, Control)>) -> Self {
        let options: Vec<_> =
            options.into_iter().map(|(label, control)| (label_with_direction(label), control)).collect();
        self.menus
            .extend((!options.is_empty()).then_some(Menu { placeholder, content: MenuContent::Options(options) }));
        self
    }

    /// Adds a menu whose entries Discord fills in.
    pub fn picker(mut self, placeholder: String, content: MenuContent) -> Self {
        self.menus.push(Menu { placeholder, content });
        self
    }

    pub fn attach(mut self, name: &str, bytes: Vec<u8>, alt_text: String) -> Self {
        self.files.push(File { name: name.to_owned(), alt_text, data: bytes.into() });
        self
    }

    pub fn picture(self, canvas: &Canvas, alt_text: String) -> Result<Self, EncodeError> {
        let name =
            if self.files.is_empty() { "board.png".to_owned() } else { format!("board-{}.png", self.files.len() + 1) };
        Ok(self.attach(&name, canvas.png()?, alt_text))
    }

    /// Adds what the first picture shows, in words.
    pub fn described(self) -> Self {
        let description = self.files.first().map(|file| file.alt_text.clone());
        Self { text: lines([self.text].into_iter().chain(description)), ..self }
    }

    pub fn private(self) -> Self {
        Self { flags: self.flags | MessageFlags::EPHEMERAL, ..self }
    }

    /// Lets the mentions of the addressees take effect, and notifies those who want that.
    pub fn addressed(self, addressees: Vec<UserId>, wanting_pings: Vec<UserId>) -> Self {
        // A silent message still leaves a badge, but it is silent for everyone.
        if wanting_pings.is_empty() && !addressees.is_empty() {
            Self { pings: addressees, flags: self.flags | MessageFlags::SUPPRESS_NOTIFICATIONS, ..self }
        } else {
            Self { pings: wanting_pings, ..self }
        }
    }

    pub fn upload_size(&self) -> usize {
        self.files.iter().map(|file| file.data.len()).sum()
    }

    /// Whether Discord would take it. Tests ask this of every kind of message, at its worst.
    pub fn keeps_limits(&self) -> bool {
        let fits = |text: &str, limit: usize| (1..=limit).contains(&text.encode_utf16().count());
        let ids: Vec<_> = self.rows.iter().flatten().map(|button| button.control.to_string()).collect();
        fits(&with_direction(&self.text), 2000)
            && self.rows.len() + self.menus.len() <= MAX_ROWS
            && self.menus.iter().all(|menu| {
                menu.options().len() <= MAX_OPTIONS && menu.options().iter().all(|(label, _)| fits(label, 100))
            })
            && self.rows.iter().all(|row| row.len() <= ROW_WIDTH && row.iter().all(|button| fits(&button.label, 80)))
            && ids.iter().enumerate().all(|(index, id)| fits(id, 100) && !ids[..index].contains(id))
            && self.upload_size() <= 10 << 20
            && self.files.iter().all(|file| fits(&file.alt_text, 1024))
    }

    /// The request that posts it as a new message in a channel.
    pub fn into_post(self, nonce: String) -> Body {
        let builder = CreateMessage::new().flags(self.flags).nonce(Nonce::String(nonce)).enforce_nonce(true);
        Body::new(fill!(builder, self)).with_files(&[], self.files)
    }

    /// The request that sends it as an interaction's first response, of the kind that `kind` makes.
    pub fn into_response(self, kind: fn(CreateInteractionResponseMessage) -> CreateInteractionResponse) -> Body {
        let mut builder = CreateInteractionResponseMessage::new();
        if !self.flags.is_empty() {
            builder = builder.flags(InteractionResponseFlags::from_bits_retain(self.flags.bits()));
        }
        Body::new(kind(fill!(builder, self))).with_files(&["data"], self.files)
    }

    pub fn into_follow_up(self) -> Body {
        Body::new(fill!(CreateInteractionResponseFollowup::new().flags(self.flags), self)).with_files(&[], self.files)
    }

    pub fn into_edit_keeping_files(self) -> Body {
        Body::new(fill!(EditMessage::new(), self))
    }

    /// The request that replaces the whole of an existing message with it, files included.
    pub fn into_edit(self) -> Body {
        Body::new(fill!(EditMessage::new(), self)).with_files(&[], self.files)
    }
}

/// An edit that only takes the buttons off a message.
pub fn without_buttons() -> Body {
    Body::new(EditMessage::new().components(Vec::new()).allowed_mentions(CreateAllowedMentions::new()))
}
