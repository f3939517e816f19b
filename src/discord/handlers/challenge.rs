//! Opening a table, in a channel or a new thread, and filling its seats.

use crate::access::{AccessRefusal, ChannelKind, Member, Purpose};
use crate::discord::api::{ApiError, Created, channel_route};
use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{GameId, Level, Permission, Person, Player, Venue};
use crate::refusal::Refusal;
use crate::rules::Variant;
use crate::service::{Destination, Error, Platform, Result, ThreadStatus};
use crate::store::Stored;
use crate::table::{Event, First, NewGame, Notice, Request, Stage, Table, TableRefusal, Terms, Thread};
use crate::text::{Locale, labels, lines, tr, venue_link};

/// A challenge's options. What is left out follows the server's settings.
#[derive(Default)]
pub struct ChallengeOptions {
    pub first: Option<First>,
    pub clock: Option<String>,
    pub thread: Option<bool>,
    pub rated: Option<bool>,
    pub swap: Option<bool>,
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
    let first = options.first.unwrap_or(First::Random);
    open(context, &NewGame::new(context.asker.person.clone(), variant, opponents, first, terms)?, options.thread).await
}

pub async fn against_computer(
    context: &RequestContext,
    variant: Variant,
    level: Option<Level>,
    first: Option<First>,
    thread: Option<bool>,
) -> Result {
    let opponents = vec![Player::Computer(level.unwrap_or(Level::DEFAULT)); variant.seats().len() - 1];
    issue(context, variant, opponents, ChallengeOptions { first, thread, ..ChallengeOptions::default() }).await
}

pub async fn rematch(context: &RequestContext, table: &Table) -> Result {
    let new_game = NewGame::rematch(table, context.asker.person.clone())?;
    match context.service().rematch_of(table.id).await? {
        Some(waiting) => join_rematch(context, waiting).await,
        None if table.venue.channel == context.venue().channel => open_in(context, &new_game, None, false).await,
        None => open(context, &new_game, None).await,
    }
}

/// Players often press at the same time. The second press is then a yes.
async fn join_rematch(context: &RequestContext, waiting: Stored) -> Result {
    let is_awaited = matches!(&waiting.table.stage, Stage::Challenge(challenge) if challenge.awaits(context.user()));
    let table = if is_awaited { context.ask(waiting, Request::Accept).await? } else { waiting.table };
    context.service().wait_for_thread(table.id).await?;
    let channel = context.reader().game(table.id).await?.map_or(table.venue, |stored| stored.table.venue);
    context.reply(tr!(context.locale(), "opened-rematch", channel = venue_link(channel))).await
}

pub async fn play_on(context: &RequestContext, table: Table, computer: Option<Level>) -> Result {
    if !matches!(table.stage, Stage::Imported(_)) {
        return Err(Refusal::UnknownControl.into());
    }
    if computer.is_some() {
        context.service().check_fair_play(context.user(), &table.game).await?;
    }
    let new_game = NewGame::play_on(table.game, context.asker.person.clone(), context.settings.server.clock, computer)?;
    open(context, &new_game, None).await
}

/// A press on the challenge itself, which is rewritten to show how it stands.
pub async fn answer(context: &RequestContext, stored: Stored, request: Request) -> Result {
    let audience = context.bot.audience(&stored.table, Notice::Table).await?;
    let shown_in = audience.locale;
    let table = match context.ask(stored, request).await {
        // This refusal names a button of the challenge, which may be in its guest's language.
        Err(Error::Refused(refusal @ Refusal::Table(TableRefusal::HostDeclines))) => {
            return context
                .reply(Locale { public_language: shown_in.language, ..context.locale() }.refusal(&refusal))
                .await;
        }
        answered => answered?,
    };
    let view = context.bot.view_context(&table, &audience).await?;
    context.responder.update(view::challenge_as_it_stands(&view, &table, &context.asker.person)).await;
    Ok(())
}

pub(super) fn require(lacking: Vec<Permission>) -> Result<(), AccessRefusal> {
    if lacking.is_empty() { Ok(()) } else { Err(AccessRefusal::BotLacks(lacking)) }
}

/// Commands also come from a private thread that the bot is not in, and its permissions do not show that.
async fn require_access(context: &RequestContext) -> Result<(), AccessRefusal> {
    match context.bot.api.get::<Created>(channel_route(context.venue().channel)).await {
        Err(ApiError::Forbidden(..)) => Err(AccessRefusal::NotInThread),
        _ => Ok(()),
    }
}

/// The guests who are members of the server, with their roles. A command brings those along, and a button does not.
async fn guests_of(context: &RequestContext, new_game: &NewGame) -> Vec<(Person, Member)> {
    let mut guests = Vec::new();
    for guest in new_game.guests() {
        let member = match context.named(guest.id).ok().and_then(|named| named.roles) {
            Some(roles) => Some(Member { id: guest.id, roles }),
            None => context.bot.member(context.guild(), guest.id).await.ok().flatten(),
        };
        guests.extend(member.map(|member| (guest.clone(), member)));
    }
    guests
}

async fn open(context: &RequestContext, new_game: &NewGame, thread: Option<bool>) -> Result {
    let wants_home = context.settings.server.threads || !new_game.is_practice();
    open_in(context, new_game, thread, thread.unwrap_or(wants_home)).await
}

/// `wants_home` is set if the game is to go to the server's games channel, as far as that is allowed.
async fn open_in(context: &RequestContext, new_game: &NewGame, thread: Option<bool>, wants_home: bool) -> Result {
    let guests = guests_of(context, new_game).await;
    let players: Vec<_> = guests.iter().map(|(_, member)| member.clone()).chain([context.asker.member()]).collect();
    let home = context.service().games_channel_for(context.venue(), &players, &[], &*context.bot).await?;
    let Some(home) = home.filter(|_| wants_home) else {
        context.service().check_guests_can_see(&context.asker, &guests).await?;
        return open_here(context, new_game, thread).await;
    };
    let usable = context.service().server(context.guild()).await?.check(Purpose::Threads, home);
    usable.map_err(|why| AccessRefusal::UnusableGamesChannel(home, why))?;
    context.service().admit(context.guild(), new_game).await?;
    let venue = Venue::channel(context.guild(), home);
    let link_in =
        (!new_game.is_practice() && context.asker.bot_lacks(Purpose::Posting).is_empty()).then_some(context.venue());
    let stored = context.service().open(new_game, venue, &context.asker, Destination::InThread { link_in }).await?;
    match link_to_thread(context, stored.table.id, String::new()).await {
        Err(Error::Refused(Refusal::Access(AccessRefusal::NoThreadHere))) => {
            Err(AccessRefusal::NoThreadIn(home).into())
        }
        linked => linked,
    }
}

async fn open_here(context: &RequestContext, new_game: &NewGame, thread: Option<bool>) -> Result {
    let has_threads = context.asker.channel_kind == ChannelKind::Text;
    if thread == Some(true) && !has_threads && context.venue().parent.is_none() {
        return Err(AccessRefusal::NoThreadHere.into());
    }
    let wants_thread = has_threads && thread.unwrap_or(context.settings.server.threads);
    require(if wants_thread {
        context.asker.bot_lacks(Purpose::Threads)
    } else {
        context.asker.bot_lacks(Purpose::Posting)
    })?;
    if context.venue().private {
        require_access(context).await?;
    }
    context.service().admit(context.guild(), new_game).await?;
    // Nobody is pinged for an open challenge, so it must be seen from outside its thread.
    let in_thread = Destination::InThread {
        link_in: (new_game.is_open() && context.asker.bot_lacks(Purpose::Posting).is_empty())
            .then_some(context.venue()),
    };
    let open = |opening| context.service().open(new_game, context.venue(), &context.asker, opening);
    let may_move = thread.is_none() && has_threads && context.asker.bot_lacks(Purpose::Threads).is_empty();
    let (stored, reason) = match open(if wants_thread { in_thread } else { Destination::InReply }).await {
        Err(Error::Refused(Refusal::Table(TableRefusal::ChannelBusy(occupancy)))) if may_move => {
            (open(in_thread).await?, context.locale().occupancy(&occupancy))
        }
        opened => (opened?, String::new()),
    };
    if !stored.table.has_handled(context.asker.interaction) {
        join_rematch(context, stored).await
    } else if stored.table.thread == Thread::None {
        announce(context, stored).await
    } else {
        link_to_thread(context, stored.table.id, reason).await
    }
}

/// Shows the challenge as the public reply. If that fails, it stays pending and is posted like any board.
async fn announce(context: &RequestContext, stored: Stored) -> Result {
    let table = &stored.table;
    let (Stage::Challenge(_), Some((sent, _))) = (&table.stage, table.next_message()) else {
        return context.reply(tr!(context.locale(), "opened-game")).await;
    };
    let shown = context.responder.announce(context.bot.notice(table, Notice::Table).await?).await;
    let event = shown.map_or(Event::ReplyFailed, |message| table.delivery(sent, message));
    context.service().apply(stored, &event).await?;
    if shown.is_none() { context.reply(tr!(context.locale(), "opened-here")).await } else { Ok(()) }
}

/// `reason` says why the game is not in this channel, if the member did not ask for a thread.
pub(super) async fn link_to_thread(context: &RequestContext, game: GameId, reason: String) -> Result {
    let locale = context.locale();
    let place = match context.service().wait_for_thread(game).await? {
        ThreadStatus::Created(thread) => tr!(locale, "opened-in-thread", thread = venue_link(thread)),
        ThreadStatus::Delayed => tr!(locale, "opened-thread-later"),
        ThreadStatus::Refused => return Err(AccessRefusal::NoThreadHere.into()),
    };
    context.reply(lines([reason, place])).await
}
