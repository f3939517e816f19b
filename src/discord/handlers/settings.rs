//! Changing settings, and being forgotten.

use serenity::all::Permissions;

use crate::discord::view;
use crate::discord::visit::{Outcome, Visit};
use crate::domain::{Language, Refusal};
use crate::service::{MemberChange, ServerChange};
use crate::text::{Locale, tr};

pub async fn member(mut visit: Visit, change: MemberChange) -> Outcome {
    if change != MemberChange::default() {
        visit.service().store().change_member(visit.user(), change).await?;
        reload(&mut visit).await?;
    }
    visit.reply(view::member_settings(visit.locale(), visit.settings.member)).await
}

pub async fn server(mut visit: Visit, change: ServerChange) -> Outcome {
    if !visit.member_may(Permissions::MANAGE_GUILD) {
        return Err(Refusal::NotManager.into());
    }
    if change != ServerChange::default() {
        visit.service().store().change_server(visit.venue.guild, change).await?;
        reload(&mut visit).await?;
    }
    visit.reply(view::server_settings(visit.locale(), visit.settings.server, visit.server_locale().0)).await
}

async fn reload(visit: &mut Visit) -> Outcome {
    visit.settings = visit.service().store().settings(visit.venue.guild, Some(visit.user())).await?;
    Ok(())
}

/// The button under the help.
pub async fn switch_language(visit: &Visit, language: Language) -> Outcome {
    let change = MemberChange { language: Some(language), ..MemberChange::default() };
    visit.service().store().change_member(visit.user(), change).await?;
    visit.show(view::help(Locale(language), visit.settings.server.gipf_rules)).await
}

pub async fn forget(visit: &Visit) -> Outcome {
    let ended = visit.service().forget(visit.user()).await?;
    // Other processes find their own shards' games by themselves.
    ended.into_iter().filter(|&(_, guild)| visit.bot.shards.hold(guild)).for_each(|(id, _)| visit.bot.agenda.wake(id));
    visit.show(tr!(visit.locale(), "done-forgotten")).await
}
