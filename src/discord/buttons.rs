//! Routes a pressed button to its handler.

use super::control::{Control, Deed};
use super::handlers::{challenge, lists, records, review, settings, table, turn};
use super::view;
use super::visit::{Outcome, Visit};
use crate::rules::Level;
use crate::table::{GameId, Refusal, Request};
use crate::text::say;

pub async fn press(visit: &Visit, id: &str) -> Outcome {
    match Control::parse(id).ok_or(Refusal::UnknownControl)? {
        Control::Game(id, deed) => act(visit, id, deed).await,
        // A lesson opens beside the help or the board, and only its own pages replace each other.
        Control::Lesson(variant, 0) => {
            visit.reply(visit.paint(move |words| view::lesson(words, variant, 1)).await?).await
        }
        Control::Lesson(variant, page) => {
            visit.show(visit.paint(move |words| view::lesson(words, variant, page)).await?).await
        }
        Control::Games(page) => lists::games(visit, page).await,
        Control::History(player, page) => lists::history(visit, player, page).await,
        Control::Leaderboard(variant, page) => lists::leaderboard(visit, Some(variant), page).await,
        Control::Stats(user, variant) => lists::stats(visit, user, None, Some(variant)).await,
        Control::Language(language) => settings::switch_language(visit, language).await,
        Control::Forget => settings::forget(visit).await,
        Control::Dismiss => visit.show(say!(visit.words(), "done-nothing")).await,
    }
}

async fn act(visit: &Visit, id: GameId, deed: Deed) -> Outcome {
    let only_looks =
        matches!(deed, Deed::Replay | Deed::Frame { .. } | Deed::Analyze | Deed::PlayOn | Deed::PlayOnComputer);
    let stored = if only_looks { visit.visible_game(id).await? } else { visit.game_here(id).await? };
    match deed {
        Deed::Accept => challenge::answer(visit, stored, Request::Accept).await,
        Deed::Decline => challenge::answer(visit, stored, Request::Decline).await,
        Deed::Cancel => challenge::answer(visit, stored, Request::Cancel { is_moderator: visit.is_moderator() }).await,
        Deed::AddComputer => challenge::answer(visit, stored, Request::AddComputer(Level::DEFAULT)).await,
        Deed::Rematch => challenge::rematch(visit, &stored.table).await,
        Deed::PlayOn => challenge::play_on(visit, stored.table, None).await,
        Deed::PlayOnComputer => challenge::play_on(visit, stored.table, Some(Level::DEFAULT)).await,
        Deed::Step(serial, cursor) => {
            turn::tapped(visit, stored, serial, &cursor, !visit.settings.member.confirm).await
        }
        Deed::Confirm(serial, cursor) => turn::tapped(visit, stored, serial, &cursor, true).await,
        Deed::Hint => turn::hint(visit, stored.table).await,
        Deed::Resign => table::resign(visit, stored).await,
        Deed::SkipRace => table::offer_to_skip(visit, stored).await,
        Deed::Agree(offer) => table::answer(visit, stored, offer, true).await,
        Deed::Refuse(offer) => table::answer(visit, stored, offer, false).await,
        Deed::Claim(serial) => table::settle_overdue(visit, stored, Request::Claim { serial }).await,
        Deed::GiveTime(serial) => table::settle_overdue(visit, stored, Request::GiveTime { serial }).await,
        Deed::Replay => records::replay(visit, stored.table).await,
        Deed::Frame { played, .. } => records::frame(visit, stored.table, played).await,
        Deed::Analyze => review::analyze(visit, stored.table).await,
    }
}
