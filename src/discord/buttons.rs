//! Routes a pressed button to its handler.

use super::handlers::{
    board, challenge, exercise, ladder, lesson, lists, plans, play, puzzle, records, referee, review, settings, table,
    tournament, try_out, turn,
};
use super::interaction::RequestContext;
use super::view::{self, Control, GameControl, Tap, TournamentControl};
use crate::builder::Cursor;
use crate::domain::{GameId, Level, UserId};
use crate::refusal::Refusal;
use crate::service::{Error, Result};
use crate::store::HistoryFilter;
use crate::study::exercise::ExerciseId;
use crate::study::puzzle::PuzzleId;
use crate::table::{Proposal, Request};
use crate::text::{key, tr};

pub async fn press(mut context: RequestContext) -> Result {
    let id = context.data.control_id().to_owned();
    let handled = match Control::parse(&id) {
        Some(Control::Share(shown)) => return Box::pin(share(&mut context, *shown)).await,
        Some(control) => {
            if let Some(game) = control.game() {
                context.enter_server_of(game).await?;
            }
            route(&context, control).await
        }
        None => Err(Refusal::UnknownControl.into()),
    };
    match handled {
        Err(Error::Refused(Refusal::UnknownControl)) => Box::pin(show_present_state(&context, &id)).await,
        handled => handled,
    }
}

/// Answers a control that means nothing now, with whatever the start of its id says that it was about.
async fn show_present_state(context: &RequestContext, id: &str) -> Result {
    let mut parts = id.split(':');
    match (parts.next(), parts.next()) {
        (Some("g" | "q" | "t"), Some(game)) => {
            let id = GameId::parse(game).ok_or(Refusal::NoSuchGame)?;
            match context.game_to_act_on(id).await {
                Ok(stored) if stored.table.is_private() => board::show(context, stored.table).await,
                Ok(stored) if stored.table.is_live() => table::repost(context, stored).await,
                _ => records::frame(context, context.game_to_look_at(id).await?.table, u32::MAX).await,
            }
        }
        (Some("history"), player) => {
            let player = player.and_then(|player| player.parse().ok()).map(UserId);
            lists::history(context, HistoryFilter { player, variant: None }, 0).await
        }
        _ => settings::help(context, context.viewer()).await,
    }
}

/// Shows in public what the control shows in private.
async fn share(context: &mut RequestContext, shown: Control) -> Result {
    let only_shows = matches!(
        shown,
        Control::History(..)
            | Control::Leaderboard(..)
            | Control::Stats(..)
            | Control::Lobby(_)
            | Control::Tournament(_, TournamentControl::Standings(_))
            | Control::Game(
                _,
                GameControl::Replay | GameControl::Frame(..) | GameControl::Analyze | GameControl::Review(..)
            )
    );
    if !only_shows {
        return Err(Refusal::UnknownControl.into());
    }
    context.bot.service.begin_sharing(&mut context.asker)?;
    route(context, shown).await
}

async fn route(context: &RequestContext, control: Control) -> Result {
    match control {
        Control::Share(_) => Err(Refusal::UnknownControl.into()),
        Control::Download(filter) => records::download(context, filter).await,
        Control::Lobby(page) => lists::lobby(context, page).await,
        Control::Log(page) => referee::log(context, page).await,
        Control::Rule(id) => referee::confirm(context, id).await,
        Control::Consent(id, agrees) => referee::answer(context, id, agrees).await,
        Control::Tournament(id, control) => tournament::press(context, id, control).await,
        Control::Ladder(variant, control) => ladder::press(context, variant, control).await,
        Control::Game(id, control) => Box::pin(act(context, id, control)).await,
        Control::Turn(id, tap, serial, cursor) => turn::tapped(context, id, serial, &cursor, tap).await,
        Control::PrivateTurn(id, tap, serial, cursor) => {
            turn::tapped_privately(context, id, serial, &cursor, tap).await
        }
        Control::TriedTurn(id, _, serial, cursor) => try_out::tapped(context, id, serial, &cursor).await,
        Control::PuzzleTurn(variant, tap, number, cursor) => {
            puzzle::tapped(context, PuzzleId { variant, number }, 0, &cursor, tap).await
        }
        Control::LaterPuzzleTurn(id, found, tap, cursor) => puzzle::tapped(context, id, found, &cursor, tap).await,
        Control::Puzzle(id, control) => puzzle::press(context, id, control).await,
        Control::NextPuzzle(variant) => puzzle::next(context, Some(variant), None).await,
        Control::ThemedPuzzle(variant, theme) => puzzle::next(context, Some(variant), Some(theme)).await,
        Control::ExerciseTurn(variant, tap, number, cursor) => {
            exercise::tapped(context, ExerciseId { variant, number }, &cursor, tap).await
        }
        Control::RetryTurn(id, tap, cursor) => Box::pin(review::retry(context, id, &cursor, tap)).await,
        Control::RetrySolution(id) => Box::pin(review::solution(context, id)).await,
        Control::Exercise(id) => exercise::tapped(context, id, &Cursor::default(), Tap::Show).await,
        Control::ExerciseSolution(id) => exercise::solution(context, id).await,
        Control::Practice(variant) => challenge::practise(context, variant, Level::LOWEST).await,
        Control::PracticeAt(variant, level) => challenge::practise(context, variant, level).await,
        Control::MemberSettings => settings::member(context, &[]).await,
        Control::SetMember(change) => settings::member(context, &[change]).await,
        Control::SetServer(change) => settings::server(context, &[change]).await,
        Control::ServerSettings => settings::server(context, &[]).await,
        Control::SetUp(step) => settings::set_up(context, step, None).await,
        Control::AnswerSetUp(step, answer) => settings::set_up(context, step.next(), Some(answer)).await,
        Control::EndVacation => settings::set_vacation(context, None).await,
        Control::Lesson(variant, page) => lesson::rules(context, variant, page).await,
        Control::Strategy(variant, idea) => context.show(lesson::strategy(context, variant, idea).await?).await,
        Control::OpenStrategy(variant, idea) => context.reply(lesson::strategy(context, variant, idea).await?).await,
        Control::MyTurns(skipped) => board::next_turn(context, skipped, String::new()).await,
        Control::Play => play::start(context).await,
        Control::PlayChoice(choice, step) => play::press(context, choice, step).await,
        Control::PostMine(wish) => play::post(context, wish, Vec::new()).await,
        Control::Learn => play::learn(context).await,
        Control::AnyPuzzle => puzzle::next(context, None, None).await,
        Control::Games(page) => lists::games(context, page).await,
        Control::History(player, page, variant) => {
            lists::history(context, HistoryFilter { player, variant }, page).await
        }
        Control::Leaderboard(variant, page) => lists::leaderboard(context, Some(variant), page).await,
        Control::Stats(user, variant) => lists::stats(context, user, None, Some(variant)).await,
        Control::Language(language) => settings::switch_language(context, language).await,
        Control::Forget => settings::forget(context).await,
        Control::Dismiss | Control::Nothing(_) => context.show(tr!(context.viewer(), key::DONE_NOTHING)).await,
    }
}

async fn act(context: &RequestContext, id: GameId, control: GameControl) -> Result {
    let works_anywhere = matches!(
        control,
        GameControl::PlayOnComputer(_)
            | GameControl::Reread(_)
            | GameControl::Pick(_)
            | GameControl::Try
            | GameControl::TryAfter(_)
            | GameControl::Line(_)
            | GameControl::TryLine(_)
            | GameControl::TakeBack(_)
            | GameControl::SavePlan(_)
            | GameControl::Plans
            | GameControl::RemovePlan(_)
            | GameControl::Replay
            | GameControl::Frame(..)
            | GameControl::Analyze
            | GameControl::Review(..)
            | GameControl::PractiseFrom(_)
            | GameControl::Rematch
            | GameControl::PlayOn
    );
    let stored = if works_anywhere { context.game_to_look_at(id).await? } else { context.game_to_act_on(id).await? };
    match control {
        GameControl::Accept => challenge::answer(context, stored, Request::Accept).await,
        GameControl::Join => challenge::join(context, stored).await,
        GameControl::Decline => challenge::answer(context, stored, Request::Decline).await,
        GameControl::Cancel => challenge::cancel(context, stored).await,
        GameControl::Rematch => challenge::rematch(context, &stored.table).await,
        GameControl::PlayOn => challenge::play_on(context, stored.table, None).await,
        GameControl::PlayOnComputer(level) => challenge::play_on(context, stored.table, Some(level)).await,
        GameControl::AddComputer(level) => challenge::answer(context, stored, Request::AddComputer(level)).await,
        GameControl::Reread(notation) => {
            records::import_again(
                context,
                stored.table.import().and_then(|file| file.reread(&stored.table.game, notation)),
            )
            .await
        }
        GameControl::Pick(number) => {
            records::import_again(context, stored.table.import().and_then(|file| file.chosen(number))).await
        }
        GameControl::Board => board::show(context, stored.table).await,
        GameControl::More => table::more(context, &stored.table).await,
        GameControl::OfferDraw => table::propose(context, stored, Proposal::Draw).await,
        GameControl::OfferUndo => table::propose(context, stored, Proposal::Undo).await,
        GameControl::AskPause => context.show(view::pause_lengths(context.viewer(), &stored.table)).await,
        GameControl::OfferPause(span) => table::propose(context, stored, Proposal::Pause(span)).await,
        GameControl::OfferResume => table::propose(context, stored, Proposal::Resume).await,
        GameControl::AskResign => table::ask_to_resign(context, &stored.table).await,
        GameControl::ClaimAbsent => table::claim_absent(context, stored).await,
        GameControl::Try => try_out::open(context, &stored.table, None).await,
        GameControl::TryAfter(played) => try_out::open(context, &stored.table, Some(played)).await,
        GameControl::TakeBack(serial) => try_out::take_back(context, &stored.table, serial).await,
        GameControl::SavePlan(serial) => plans::save_tried(context, stored, serial).await,
        GameControl::Plans => plans::list(context, &stored.table).await,
        GameControl::RemovePlan(number) => plans::remove(context, stored, number).await,
        GameControl::Hint => turn::hint(context, stored.table).await,
        GameControl::Swap(serial) => table::swap(context, stored, serial).await,
        GameControl::Resign => table::resign(context, stored).await,
        GameControl::SkipRace => table::offer_to_skip(context, stored).await,
        GameControl::Agree(offer) => table::answer(context, stored, offer, true).await,
        GameControl::Refuse(offer) => table::answer(context, stored, offer, false).await,
        GameControl::Claim(serial) => table::settle_overdue(context, stored, Request::Claim { serial }).await,
        GameControl::GiveTime(serial) => table::settle_overdue(context, stored, Request::GiveTime { serial }).await,
        GameControl::Replay => records::replay(context, stored.table).await,
        GameControl::Frame(played, _) => records::frame(context, stored.table, played).await,
        GameControl::Line(branch) => review::step(context, &stored.table, branch).await,
        GameControl::TryLine(branch) => try_out::open_line(context, &stored.table, &branch).await,
        GameControl::Review(turn, _) => review::show(context, stored.table, turn).await,
        GameControl::PractiseFrom(turn) => challenge::practise_from(context, &stored.table, turn).await,
        GameControl::Analyze => review::analyze(context, stored.table).await,
    }
}
