//! Opening a table, in a channel or a new thread, and filling its seats.

use serde_json::json;
use serenity::all::{ChannelType, LightMethod, Route};

use crate::discord::fault::Fault;
use crate::discord::rest::{Created, channel_id};
use crate::discord::view;
use crate::discord::visit::{Outcome, Visit};
use crate::domain::{ChannelId, Level, Permission, Player, Refusal, Span, Venue};
use crate::rules::Variant;
use crate::service::{Failure, Stored};
use crate::table::{Event, First, Invitation, Notice, Request, Stage, Table, Terms};
use crate::text::{lines, tr};

/// The longest that Discord allows, in minutes.
const ARCHIVE_AFTER: u32 = 7 * 24 * 60;

/// A challenge's options. What is left out follows the server's settings.
#[derive(Default)]
pub struct Wishes {
    pub first: Option<First>,
    pub clock: Option<String>,
    pub thread: Option<bool>,
    pub rated: Option<bool>,
}

pub async fn issue(visit: &Visit, variant: Variant, opponents: Vec<Player>, wishes: Wishes) -> Outcome {
    let clock =
        wishes.clock.as_deref().map_or(Ok(visit.settings.server.clock), Span::parse_clock).map_err(Refusal::BadSpan)?;
    // White's advantage in Battle is too large for ratings to mean much.
    let terms = Terms { clock, rated: wishes.rated.unwrap_or(variant != Variant::GipfBattle) };
    let first = wishes.first.unwrap_or(First::Random);
    open(visit, &Invitation::new(visit.asker.person.clone(), variant, opponents, first, terms)?, wishes.thread).await
}

pub async fn against_computer(visit: &Visit, variant: Variant, level: Option<Level>, first: Option<First>) -> Outcome {
    let opponents = vec![Player::Computer(level.unwrap_or(Level::DEFAULT)); variant.seats().len() - 1];
    issue(visit, variant, opponents, Wishes { first, ..Wishes::default() }).await
}

pub async fn rematch(visit: &Visit, table: &Table) -> Outcome {
    let invitation = Invitation::rematch(table, visit.asker.person.clone())?;
    // Players often press at the same time. The second press is then a yes.
    if let Some(waiting) = visit.service().store().live_in(visit.venue.channel).await?
        && matches!(&waiting.table.stage, Stage::Challenge(challenge) if challenge.rematch_of == Some(table.id))
    {
        let rematch = visit.ask(waiting, Request::Accept).await?.table;
        return visit.acknowledge(&rematch, tr!(visit.locale(), "done-agreed")).await;
    }
    open(visit, &invitation, None).await
}

pub async fn play_on(visit: &Visit, table: Table, computer: Option<Level>) -> Outcome {
    if !matches!(table.stage, Stage::Imported(_)) {
        return Err(Refusal::UnknownControl.into());
    }
    let invitation =
        Invitation::play_on(table.game, visit.asker.person.clone(), visit.settings.server.clock, computer)?;
    open(visit, &invitation, None).await
}

/// A press on the challenge itself, which is rewritten to show how it stands.
pub async fn answer(visit: &Visit, stored: Stored, request: Request) -> Outcome {
    let table = visit.ask(stored, request).await?.table;
    visit
        .responder
        .update(view::challenge_as_it_stands(visit.server_locale(), &table, &visit.asker.person).into_body())
        .await;
    Ok(())
}

fn require(lacking: Vec<Permission>) -> Result<(), Refusal> {
    if lacking.is_empty() { Ok(()) } else { Err(Refusal::BotLacks(lacking)) }
}

/// Commands also come from a private thread that the bot is not in, and its permissions do not show that.
async fn require_access(visit: &Visit) -> Result<(), Refusal> {
    match visit.studio().rest.get::<Created>(Route::Channel { channel_id: channel_id(visit.venue.channel) }).await {
        Err(Fault::Forbidden(_)) => Err(Refusal::NotInThread),
        _ => Ok(()),
    }
}

async fn open(visit: &Visit, invitation: &Invitation, thread: Option<bool>) -> Outcome {
    let has_threads = visit.channel_kind == ChannelType::Text;
    if thread == Some(true) && !has_threads && visit.venue.parent.is_none() {
        return Err(Refusal::NoThreadHere.into());
    }
    let wants_thread = has_threads && thread.unwrap_or(visit.settings.server.threads);
    require(if wants_thread { visit.lacking_for_thread() } else { visit.lacking_here() })?;
    if visit.channel_kind == ChannelType::PrivateThread {
        require_access(visit).await?;
    }
    visit.service().admit(visit.venue.guild, invitation).await?;
    if wants_thread {
        return open_in_thread(visit, invitation, String::new()).await;
    }
    match visit.service().open(invitation, visit.venue, visit.asker.cause, true).await {
        Err(Failure::Refused(Refusal::ChannelBusy(occupancy)))
            if thread.is_none() && has_threads && visit.lacking_for_thread().is_empty() =>
        {
            open_in_thread(visit, invitation, visit.locale().occupancy(&occupancy)).await
        }
        opened => announce(visit, opened?).await,
    }
}

/// Shows the challenge as the public reply. If that fails, it stays owed and is posted like any board.
async fn announce(visit: &Visit, stored: Stored) -> Outcome {
    let table = &stored.table;
    let agenda = &visit.bot.agenda;
    let (Stage::Challenge(_), Some((owed, _))) = (&table.stage, table.outbox.next()) else {
        agenda.follow_up(stored);
        return visit.reply(tr!(visit.locale(), "opened-game")).await;
    };
    let shown = visit.responder.announce(agenda.courier().draft(table, Notice::Table).await?).await;
    let event = shown.map_or(Event::Unannounced, |message| Event::Delivered { owed, serial: table.serial, message });
    if let Some((stored, _)) = visit.service().absorb(stored, &event).await? {
        agenda.follow_up(stored);
    }
    if shown.is_none() { visit.reply(tr!(visit.locale(), "opened-here")).await } else { Ok(()) }
}

async fn open_in_thread(visit: &Visit, invitation: &Invitation, reason: String) -> Outcome {
    let body = json!({
        "name": view::thread_name(visit.server_locale(), invitation),
        "type": u8::from(ChannelType::PublicThread),
        "auto_archive_duration": ARCHIVE_AFTER,
    });
    let route = Route::ChannelThreads { channel_id: channel_id(visit.venue.channel) };
    let created = visit.studio().rest.send(LightMethod::Post, route, body.into()).await;
    let thread = created.and_then(|answer| answer.parse::<Created>()).map_err(|fault| {
        tracing::warn!(%fault, channel = %visit.venue.channel, "cannot start a thread");
        Refusal::NoThreadHere
    })?;

    let venue = Venue { channel: ChannelId(thread.id()), parent: Some(visit.venue.channel), ..visit.venue };
    visit.bot.agenda.follow_up(visit.service().open(invitation, venue, visit.asker.cause, false).await?);
    visit
        .reply(lines([reason, tr!(visit.locale(), "opened-in-thread", thread = format!("<#{}>", venue.channel))]))
        .await
}
