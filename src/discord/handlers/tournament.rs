//! Creating, entering and following tournaments.

use super::referee;
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message, TournamentControl, exports};
use crate::domain::{TournamentId, UserId};
use crate::ruling::Decision;
use crate::service::Result;
use crate::text::{key, labels, lines, tr};
use crate::tournament::{Conditions, Edit, Tournament, TournamentRefusal};

pub async fn create(context: &RequestContext, conditions: Conditions) -> Result {
    let tournament = context.service().create_tournament(&context.asker, conditions, &*context.bot).await?;
    match context.responder.announce(view::tournament::card(context.server_viewer(), &tournament)).await {
        Some(card) => context.service().card_posted(tournament.id, card).await,
        None => context.reply(tr!(context.viewer(), key::DONE_CARD_FOLLOWS)).await,
    }
}

async fn done(context: &RequestContext, key: &str, tournament: &Tournament) -> Result {
    context.show(context.viewer().about_tournament(key, tournament)).await
}

/// Does what a command asks, to the tournament that it means. If it could mean several, the member is asked which.
pub async fn command(context: &RequestContext, id: Option<String>, control: TournamentControl) -> Result {
    if let Some(id) = id {
        return press(context, TournamentId(labels::read_id(&id).ok_or(TournamentRefusal::NoSuchTournament)?), control)
            .await;
    }
    match &context.service().tournaments_meant(&context.asker).await?[..] {
        [] => Err(TournamentRefusal::NoSuchTournament.into()),
        [only] => press(context, only.id, control).await,
        several => context.reply(view::tournament::which(context.viewer(), several, &control)).await,
    }
}

pub async fn press(context: &RequestContext, id: TournamentId, control: TournamentControl) -> Result {
    let tournament = context.service().tournament(&context.asker, id).await?;
    let (service, asker, user) = (context.service(), &context.asker, context.user());
    match control {
        TournamentControl::Join => {
            let joined = service.join_tournament(asker, &tournament, &*context.bot).await?;
            done(context, if joined.rounds.is_empty() { key::DONE_JOINED } else { key::DONE_JOINED_LATE }, &joined)
                .await
        }
        TournamentControl::Leave => {
            done(context, key::DONE_LEFT, &service.change_tournament(id, |it| it.leave(user)).await?).await
        }
        TournamentControl::Skip(skips) => {
            let changed = service.change_tournament(id, |it| it.set_skipping(user, skips)).await?;
            context.show(view::tournament::skipping(context.viewer(), &changed, skips)).await
        }
        TournamentControl::Start => start(context, &tournament).await,
        TournamentControl::Cancel => referee::rule(context, Decision::CancelTournament(id), None, String::new()).await,
        TournamentControl::Withdraw(player) => ask_to_withdraw(context, &tournament, player).await,
        TournamentControl::ConfirmWithdrawal => {
            let left = service.change_tournament(id, |it| it.withdraw(user)).await?;
            done(context, if left.rounds.is_empty() { key::DONE_LEFT } else { key::DONE_WITHDRAWN }, &left).await
        }
        TournamentControl::Standings(page) => standings(context, tournament, page).await,
        TournamentControl::Export => export(context, &tournament).await,
        TournamentControl::Edit(edit) => {
            let edited = service.edit_tournament(asker, &tournament, &edit).await?;
            let key = if edit == Edit::default() { key::DONE_EDITED_NOTHING } else { key::DONE_EDITED };
            let clock =
                (edit.clock.is_some() && !edited.rounds.is_empty()).then(|| tr!(context.viewer(), key::DONE_NEW_CLOCK));
            let text = [tr!(context.viewer(), key)].into_iter().chain(clock).chain([context.viewer().card(&edited)]);
            context.show(lines(text)).await
        }
        TournamentControl::Add(player) => {
            let player = service.eligible_entrant(asker, &tournament, player, &*context.bot).await?;
            referee::rule(context, Decision::Admit(id), Some(player), String::new()).await
        }
        TournamentControl::Pause => {
            done(context, key::DONE_PAUSED, &service.pause_tournament(asker, &tournament).await?).await
        }
        TournamentControl::Resume | TournamentControl::ConfirmResuming => {
            let is_confirmed = control == TournamentControl::ConfirmResuming;
            match service.resume_tournament(asker, id, is_confirmed, &*context.bot).await? {
                Some(upheaval) => {
                    context.show(view::tournament::confirm_resuming(context.viewer(), &tournament, &upheaval)).await
                }
                None => done(context, key::DONE_RESUMED, &tournament).await,
            }
        }
    }
}

/// Withdrawing someone else is a ruling, so it is named and logged.
async fn ask_to_withdraw(context: &RequestContext, tournament: &Tournament, user: UserId) -> Result {
    if !tournament.is_live() && user == context.user() {
        return Err(TournamentRefusal::TournamentOver.into());
    }
    let place = tournament.place_of_competitor(user).ok_or(TournamentRefusal::NotEntered)?;
    if user == context.user() {
        return context.show(view::tournament::confirm_withdrawal(context.viewer(), tournament, user)).await;
    }
    let subject = tournament.entrants[place].player.person().cloned();
    referee::rule(context, Decision::Withdraw(tournament.id), subject, String::new()).await
}

async fn start(context: &RequestContext, tournament: &Tournament) -> Result {
    let started = context.service().start_tournament(&context.asker, tournament, &*context.bot).await?;
    let (viewer, rounds) = (context.viewer(), started.planned_rounds());
    let is_cut = started.conditions.rounds.is_some_and(|chosen| usize::from(chosen) > rounds);
    let cut = is_cut.then(|| tr!(viewer, key::DONE_ROUNDS_CUT, rounds = rounds));
    context.show(lines([viewer.about_tournament(key::DONE_STARTED, &started)].into_iter().chain(cut))).await
}

async fn standings(context: &RequestContext, tournament: Tournament, page: u32) -> Result {
    context.show(context.paint(move |viewer| view::tournament::standings(viewer, &tournament, page)).await?).await
}

async fn export(context: &RequestContext, tournament: &Tournament) -> Result {
    /// The most bytes of records in one export. Only games of thousands of turns could reach it.
    const MAX_SIZE: usize = 9 << 20;
    let mut records = String::new();
    for table in context.service().export_tournament(&context.asker, tournament).await? {
        if records.len() < MAX_SIZE {
            records.extend([
                exports::record(&table, Some(&tournament.conditions.name), context.service().now()),
                "\n".to_owned(),
            ]);
        }
    }
    let viewer = context.viewer();
    let message = Message::from(viewer.tournament_title(tournament))
        .attach("standings.csv", exports::standings_csv(tournament), tr!(viewer, key::BUTTON_STANDINGS))
        .attach("pairings.csv", exports::pairings_csv(tournament), tr!(viewer, key::TOURNAMENT_PAIRINGS))
        .attach("games.txt", (records + "\n").into_bytes(), tr!(viewer, key::HISTORY_TITLE));
    context.reply(message).await
}
