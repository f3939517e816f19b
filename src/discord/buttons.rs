//! Routes a pressed button to its handler.

use super::control::{Control, GameControl};
use super::handlers::{challenge, lists, records, review, settings, table, turn};
use super::view;
use super::visit::{Outcome, Visit};
use crate::domain::{GameId, Level, Refusal};
use crate::table::Request;
use crate::text::tr;

pub async fn press(visit: &Visit, id: &str) -> Outcome {
    match Control::parse(id).ok_or(Refusal::UnknownControl)? {
        Control::Game(id, control) => act(visit, id, control).await,
        // A lesson opens beside the help or the board, and only its own pages replace each other.
        Control::Lesson(variant, 0) => {
            visit.reply(visit.paint(move |locale| view::lesson(locale, variant, 1)).await?).await
        }
        Control::Lesson(variant, page) => {
            visit.show(visit.paint(move |locale| view::lesson(locale, variant, page)).await?).await
        }
        Control::Games(page) => lists::games(visit, page).await,
        Control::History(player, page) => lists::history(visit, player, page).await,
        Control::Leaderboard(variant, page) => lists::leaderboard(visit, Some(variant), page).await,
        Control::Stats(user, variant) => lists::stats(visit, user, None, Some(variant)).await,
        Control::Language(language) => settings::switch_language(visit, language).await,
        Control::Forget => settings::forget(visit).await,
        Control::Dismiss => visit.show(tr!(visit.locale(), "done-nothing")).await,
    }
}

async fn act(visit: &Visit, id: GameId, control: GameControl) -> Outcome {
    let only_looks = matches!(
        control,
        GameControl::Replay
            | GameControl::Frame { .. }
            | GameControl::Analyze
            | GameControl::PlayOn
            | GameControl::PlayOnComputer
    );
    let stored = if only_looks { visit.visible_game(id).await? } else { visit.game_here(id).await? };
    match control {
        GameControl::Accept => challenge::answer(visit, stored, Request::Accept).await,
        GameControl::Decline => challenge::answer(visit, stored, Request::Decline).await,
        GameControl::Cancel => {
            challenge::answer(visit, stored, Request::Cancel { is_moderator: visit.is_moderator() }).await
        }
        GameControl::AddComputer => challenge::answer(visit, stored, Request::AddComputer(Level::DEFAULT)).await,
        GameControl::Rematch => challenge::rematch(visit, &stored.table).await,
        GameControl::PlayOn => challenge::play_on(visit, stored.table, None).await,
        GameControl::PlayOnComputer => challenge::play_on(visit, stored.table, Some(Level::DEFAULT)).await,
        GameControl::Build(serial, cursor) => {
            turn::tapped(visit, stored, serial, &cursor, !visit.settings.member.confirm).await
        }
        GameControl::Confirm(serial, cursor) => turn::tapped(visit, stored, serial, &cursor, true).await,
        GameControl::Hint => turn::hint(visit, stored.table).await,
        GameControl::Resign => table::resign(visit, stored).await,
        GameControl::SkipRace => table::offer_to_skip(visit, stored).await,
        GameControl::Agree(offer) => table::answer(visit, stored, offer, true).await,
        GameControl::Refuse(offer) => table::answer(visit, stored, offer, false).await,
        GameControl::Claim(serial) => table::settle_overdue(visit, stored, Request::Claim { serial }).await,
        GameControl::GiveTime(serial) => table::settle_overdue(visit, stored, Request::GiveTime { serial }).await,
        GameControl::Replay => records::replay(visit, stored.table).await,
        GameControl::Frame { played, .. } => records::frame(visit, stored.table, played).await,
        GameControl::Analyze => review::analyze(visit, stored.table).await,
    }
}
