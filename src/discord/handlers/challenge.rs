//! Opening a table, in a channel or a new thread, and filling its seats.

use crate::access::Member;
use crate::discord::delivery::Audience;
use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{Level, Person, Player};
use crate::refusal::Refusal;
use crate::rules::Variant;
use crate::service::{Error, Opened, Result};
use crate::store::Stored;
use crate::table::{Event, First, NewGame, Notice, Request, Stage, Table, TableRefusal, Terms};
use crate::text::{Viewer, key, labels, lines, tr, venue_link};

/// A challenge's options. What is left out follows the server's settings.
#[derive(Default)]
pub struct ChallengeOptions {
    pub first: Option<First>,
    pub clock: Option<String>,
    pub thread: Option<bool>,
    pub rated: Option<bool>,
    pub swap: Option<bool>,
    /// Whether a game against the computer is to use no channel.
    pub is_private: bool,
}

pub async fn issue(
    context: &RequestContext,
    variant: Variant,
    opponents: Vec<Player>,
    options: ChallengeOptions,
) -> Result {
    let clock = options
        .clock
        .as_deref()
        .map_or(Ok(context.settings.server.clock), labels::read_clock)
        .map_err(Refusal::BadSpan)?;
    let is_uneven = variant.favours_first_seat();
    if options.swap == Some(true) && !is_uneven {
        return Err(TableRefusal::SwapNotOffered.into());
    }
    let terms = Terms { clock, rated: options.rated.unwrap_or(!is_uneven), swap: options.swap.unwrap_or(is_uneven) };
    let gets_head_start = is_uneven && opponents.iter().any(Player::is_computer);
    let first = options.first.unwrap_or(if gets_head_start { First::Me } else { First::Random });
    let new_game = NewGame::new(context.asker.person.clone(), variant, opponents, first, terms)?;
    if options.is_private {
        return show_opened(context, context.service().practise(&context.asker, &new_game).await?).await;
    }
    let known = |guest: &Person| Some(Member { id: guest.id, roles: context.named(guest.id).ok()?.roles? });
    let known: Vec<_> = new_game.guests().filter_map(known).collect();
    show_opened(
        context,
        context.service().challenge(&context.asker, &new_game, options.thread, &known, &*context.bot).await?,
    )
    .await
}

pub async fn against_computer(
    context: &RequestContext,
    variant: Variant,
    level: Option<Level>,
    options: ChallengeOptions,
) -> Result {
    let opponents = vec![Player::Computer(level.unwrap_or(Level::DEFAULT)); variant.seats().len() - 1];
    issue(context, variant, opponents, options).await
}

/// Starts a private game, in which the member moves first.
pub async fn practise(context: &RequestContext, variant: Variant, level: Option<Level>) -> Result {
    let options = ChallengeOptions { first: Some(First::Me), is_private: true, ..ChallengeOptions::default() };
    against_computer(context, variant, level, options).await
}

pub async fn rematch(context: &RequestContext, table: &Table) -> Result {
    show_opened(context, context.service().rematch(&context.asker, table, &*context.bot).await?).await
}

pub async fn play_on(context: &RequestContext, table: Table, computer: Option<Level>) -> Result {
    show_opened(context, context.service().play_on(&context.asker, table, computer, &*context.bot).await?).await
}

pub async fn cancel(context: &RequestContext, stored: Stored) -> Result {
    let audience = context.bot.audience(&stored.table, Notice::Table).await?;
    rewrite(context, &context.service().cancel_challenge(&context.asker, stored).await?.table, &audience).await
}

/// A press on the challenge itself, which is rewritten to show how it stands.
pub async fn answer(context: &RequestContext, stored: Stored, request: Request) -> Result {
    let audience = context.bot.audience(&stored.table, Notice::Table).await?;
    let shown_in = audience.viewer;
    let table = match context.ask(stored, request).await {
        // This refusal names a button of the challenge, which may be in its guest's language.
        Err(Error::Refused(refusal @ Refusal::Table(TableRefusal::HostDeclines))) => {
            return context
                .reply(Viewer { public_language: shown_in.language, ..context.viewer() }.refusal(&refusal))
                .await;
        }
        answered => answered?,
    };
    rewrite(context, &table, &audience).await
}

async fn rewrite(context: &RequestContext, table: &Table, audience: &Audience) -> Result {
    let view = context.bot.view_context(table, audience).await?;
    context.responder.update(view::challenge_as_it_stands(&view, table, &context.asker.person)).await;
    Ok(())
}

pub(super) async fn show_opened(context: &RequestContext, opened: Opened) -> Result {
    let viewer = context.viewer();
    match opened {
        Opened::Here(stored) => announce(context, *stored).await,
        Opened::Private(table) => super::board::show(context, *table).await,
        Opened::Rematch(venue) => context.reply(tr!(viewer, key::OPENED_REMATCH, channel = venue_link(venue))).await,
        Opened::InThread { thread, displaced_by } => {
            let place = match thread {
                Some(thread) => tr!(viewer, key::OPENED_IN_THREAD, thread = venue_link(thread)),
                None => tr!(viewer, key::OPENED_THREAD_LATER),
            };
            context.reply(lines(displaced_by.iter().map(|other| viewer.occupancy(other)).chain([place]))).await
        }
    }
}

/// Shows the challenge as the public reply. If that fails, it stays pending and is posted like any board.
async fn announce(context: &RequestContext, stored: Stored) -> Result {
    let table = &stored.table;
    let (Stage::Challenge(_), Some((sent, _))) = (&table.stage, table.next_message()) else {
        return context.reply(tr!(context.viewer(), key::OPENED_GAME)).await;
    };
    let shown = context.responder.announce(context.bot.notice(table, Notice::Table).await?).await;
    let event = shown.map_or(Event::ReplyFailed, |message| table.delivery(sent, message));
    context.service().apply(stored, &event).await?;
    if shown.is_none() { context.reply(tr!(context.viewer(), key::OPENED_HERE)).await } else { Ok(()) }
}
