//! Opening a table, in a channel or a new thread, and filling its seats.

use crate::access::Member;
use crate::discord::delivery::Audience;
use crate::discord::interaction::{NamedUser, RequestContext};
use crate::discord::view::{self, Message};
use crate::domain::{Level, Person, Player, UserId};
use crate::refusal::Refusal;
use crate::rules::Variant;
use crate::service::{Error, Opened, Result};
use crate::store::Stored;
use crate::table::{Event, First, Notice, Request, Stage, Table, TableRefusal, Wish};
use crate::text::{Viewer, key, lines, tr, venue_link};

/// Opens a table in public. Seats that `opponents` do not fill are open to anyone.
pub async fn issue(context: &RequestContext, wish: Wish, opponents: Vec<Player>) -> Result {
    if opponents.is_empty() && offer_open_challenge(context, wish).await? {
        return Ok(());
    }
    show_opened(context, open(context, wish, opponents).await?).await
}

/// Shows an open challenge that meets the wish, and returns whether there is one.
pub(super) async fn offer_open_challenge(context: &RequestContext, wish: Wish) -> Result<bool> {
    let Some(open) = context.service().challenge_meeting(&context.asker, &wish).await? else { return Ok(false) };
    context.show(view::play::offer_of(context.viewer(), &open, wish)).await.map(|()| true)
}

pub async fn join(context: &RequestContext, stored: Stored) -> Result {
    let (table, viewer) = (context.service().accept_from_afar(&context.asker, stored).await?, context.viewer());
    let text = tr!(
        viewer,
        if table.players().is_empty() { key::OPENED_SEATED } else { key::OPENED_JOINED },
        channel = venue_link(table.venue)
    );
    context.show(Message::from(text).row(table.waits_on(context.user()).then(|| view::turns_button(viewer)))).await
}

pub(super) async fn open(context: &RequestContext, wish: Wish, opponents: Vec<Player>) -> Result<Opened> {
    let new_game = wish.new_game(context.asker.person.clone(), opponents, context.settings.server.clock)?;
    let known = |guest: &Person| Some(Member { id: guest.id, roles: context.named(guest.id).ok()?.roles? });
    let known: Vec<_> = new_game.guests().filter_map(known).collect();
    context.service().challenge(&context.asker, &new_game, wish.thread, &known, &*context.bot).await
}

/// The players whom a member has named. `level` is for the bot itself, if it is among them.
pub fn named_players(
    context: &RequestContext,
    users: impl IntoIterator<Item = UserId>,
    level: Level,
) -> Result<Vec<Player>> {
    let player = |user| match context.named(user)? {
        _ if user == context.bot.me.user => Ok(Player::Computer(level)),
        NamedUser { person, is_bot: true, .. } => Err(TableRefusal::OtherBot(Player::Person(person)).into()),
        NamedUser { person, .. } => Ok(Player::Person(person)),
    };
    users.into_iter().map(player).collect()
}

pub async fn against_computer(context: &RequestContext, wish: Wish, level: Level, is_private: bool) -> Result {
    let opponents = vec![Player::Computer(level); wish.variant.seats().len() - 1];
    if !is_private {
        return issue(context, wish, opponents).await;
    }
    let new_game = wish.new_game(context.asker.person.clone(), opponents, None)?;
    show_opened(context, context.service().practise(&context.asker, &new_game).await?).await
}

/// Starts a private game, in which the member moves first.
pub async fn practise(context: &RequestContext, variant: Variant, level: Level) -> Result {
    against_computer(context, Wish { variant, first: Some(First::Me), ..Wish::default() }, level, true).await
}

/// The game opens beside the review that it comes from.
pub async fn practise_from(context: &RequestContext, table: &Table, turn: u32) -> Result {
    let opened = context.service().practise_from(&context.asker, table, turn as usize).await?;
    context.responder.begin_reply().await;
    show_opened(context, opened).await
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
    match opened {
        Opened::Here(stored) => announce(context, *stored).await,
        Opened::Private(table) => super::board::show(context, *table).await,
        elsewhere => context.reply(whereabouts(context.viewer(), &elsewhere)).await,
    }
}

/// Says where a new table is.
pub(super) fn whereabouts(viewer: Viewer, opened: &Opened) -> String {
    match opened {
        Opened::Here(stored) if stored.table.players().is_empty() => tr!(viewer, key::OPENED_HERE),
        Opened::Here(_) | Opened::Private(_) => tr!(viewer, key::OPENED_GAME),
        Opened::Rematch(venue) => tr!(viewer, key::OPENED_REMATCH, channel = venue_link(*venue)),
        Opened::InThread { thread, displaced_by } => {
            let place = match *thread {
                Some(thread) => tr!(viewer, key::OPENED_IN_THREAD, thread = venue_link(thread)),
                None => tr!(viewer, key::OPENED_THREAD_LATER),
            };
            lines(displaced_by.iter().map(|other| viewer.occupancy(other)).chain([place]))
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
