//! Creating, entering and following tournaments.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message, TournamentControl, exports};
use crate::domain::{Limit, Person, Refusal, TournamentId};
use crate::ruling::Decision;
use crate::service::{Motion, Result};
use crate::text::{labels, lines, tr};
use crate::tournament::{Conditions, Status, Tournament};

pub async fn create(context: &RequestContext, conditions: Conditions) -> Result {
    super::challenge::require(context.lacking_here())?;
    context.service().tournament_channel(context.venue(), &[], &[], &*context.bot).await?;
    let tournament = context.service().create_tournament(&context.asker, conditions).await?;
    match context.responder.announce(view::tournament::card(context.server_locale(), &tournament)).await {
        Some(card) => context.service().card_posted(tournament.id, card).await,
        None => context.reply(tr!(context.locale(), "done-card-follows")).await,
    }
}

async fn with_id(context: &RequestContext, id: TournamentId) -> Result<Tournament> {
    let tournament = context.service().visible_tournament(&context.scope().await?, id).await?;
    Ok(tournament.ok_or(if context.is_sharing { Refusal::CannotShare } else { Refusal::NoSuchTournament })?)
}

/// The one with the typed id, or whose game is in this thread, or else the server's latest that the member may see.
pub async fn chosen(context: &RequestContext, id: Option<String>) -> Result<Tournament> {
    if let Some(id) = id {
        return with_id(context, TournamentId(labels::read_id(&id).ok_or(Refusal::NoSuchTournament)?)).await;
    }
    if let Some(id) = context.chosen_game(None).await.ok().and_then(|stored| stored.table.tournament()) {
        return with_id(context, id).await;
    }
    let latest = context.service().tournaments(&context.scope().await?, false).await?.into_iter().next();
    Ok(latest.ok_or(Refusal::NoSuchTournament)?)
}

async fn done(context: &RequestContext, key: &str, tournament: &Tournament) -> Result {
    context.show(context.locale().about_tournament(key, tournament)).await
}

pub async fn press(context: &RequestContext, id: TournamentId, control: TournamentControl) -> Result {
    let tournament = with_id(context, id).await?;
    let service = context.service();
    match control {
        TournamentControl::Join => {
            service.tournament_channel(tournament.venue, &[context.asker.member()], &[], &*context.bot).await?;
            done(context, "done-joined", &service.join_tournament(&tournament, &context.asker.person).await?).await
        }
        TournamentControl::Leave => {
            done(
                context,
                "done-left",
                &service.change_tournament(id, |tournament| tournament.leave(context.user())).await?,
            )
            .await
        }
        TournamentControl::Cancel => {
            let motion = Motion { decision: Decision::CancelTournament(id), subject: None, reason: String::new() };
            service.ask_for_ruling(&context.asker, motion).await?;
            done(context, "done-cancelled", &tournament).await
        }
        TournamentControl::Standings(page) => standings(context, tournament, page).await,
    }
}

pub async fn start(context: &RequestContext, tournament: &Tournament) -> Result {
    context.service().tournament_channel(tournament.venue, &[], &[], &*context.bot).await?;
    let started = context.service().start_tournament(&context.asker, tournament).await?;
    let (locale, rounds) = (context.locale(), started.planned_rounds());
    let is_cut = started.conditions.rounds.is_some_and(|chosen| usize::from(chosen) > rounds);
    let cut = is_cut.then(|| tr!(locale, "done-rounds-cut", rounds = rounds));
    context.show(lines([locale.about_tournament("done-started", &started)].into_iter().chain(cut))).await
}

/// Cancelling ends games, so once there are any it asks first.
pub async fn cancel(context: &RequestContext, tournament: &Tournament) -> Result {
    context.service().require_director(&context.asker, tournament).await?;
    if matches!(tournament.status, Status::Running(_)) {
        return context.reply(view::tournament::confirm_cancelling(context.locale(), tournament)).await;
    }
    press(context, tournament.id, TournamentControl::Cancel).await
}

/// Withdrawing someone else is a ruling, so it is named and logged.
pub async fn withdraw(context: &RequestContext, tournament: &Tournament, other: Option<Person>) -> Result {
    let service = context.service();
    if let Some(other) = other.filter(|other| other.id != context.user()) {
        let motion =
            Motion { decision: Decision::Withdraw(tournament.id), subject: Some(other), reason: String::new() };
        service.ask_for_ruling(&context.asker, motion).await?;
    } else {
        service.change_tournament(tournament.id, |tournament| tournament.withdraw(context.user())).await?;
    }
    done(context, "done-withdrawn", tournament).await
}

pub async fn standings(context: &RequestContext, tournament: Tournament, page: u32) -> Result {
    context.show(context.paint(move |locale| view::tournament::standings(locale, &tournament, page)).await?).await
}

pub async fn export(context: &RequestContext, tournament: &Tournament) -> Result {
    /// Only games of thousands of turns could reach it.
    const MAX_SIZE: usize = 9 << 20;
    let _one_at_a_time = context.service().begin_long_request(context.user())?;
    context.service().spend(Limit::Shares, context.user())?;
    let mut records = String::new();
    for table in context.service().tournament_games(&context.scope().await?, tournament).await? {
        if records.len() < MAX_SIZE {
            records.extend([exports::record(&table, context.service().now()), "\n".to_owned()]);
        }
    }
    let text = context.locale().tournament_title(tournament);
    let message = Message::from(text).attach(
        "standings.csv",
        exports::standings_csv(tournament),
        tr!(context.locale(), "button-standings"),
    );
    context
        .reply(message.attach("games.txt", (records + "\n").into_bytes(), tr!(context.locale(), "history-title")))
        .await
}
