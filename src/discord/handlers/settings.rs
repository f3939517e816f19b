//! Changing settings, and being forgotten.

use serenity::all::Permissions;

use crate::discord::interaction::RequestContext;
use crate::discord::view;
use crate::domain::{Language, Refusal};
use crate::service::Result;
use crate::store::{MemberChange, ServerChange};
use crate::text::{Locale, tr};

pub async fn member(mut context: RequestContext, change: MemberChange) -> Result {
    if change != MemberChange::default() {
        context.service().change_member_settings(context.user(), change).await?;
        reload(&mut context).await?;
    }
    context.reply(view::member_settings(context.locale(), context.settings.member)).await
}

pub async fn server(mut context: RequestContext, change: ServerChange) -> Result {
    if !context.member_may(Permissions::MANAGE_GUILD) {
        return Err(Refusal::NotManager.into());
    }
    if change != ServerChange::default() {
        context.service().change_server_settings(context.venue.guild, change).await?;
        reload(&mut context).await?;
    }
    context
        .reply(view::server_settings(context.locale(), context.settings.server, context.server_locale().language))
        .await
}

async fn reload(context: &mut RequestContext) -> Result {
    context.settings = context.reader().settings(context.venue.guild, Some(context.user())).await?;
    Ok(())
}

/// The button under the help.
pub async fn switch_language(context: &RequestContext, language: Language) -> Result {
    let change = MemberChange { language: Some(language), ..MemberChange::default() };
    context.service().change_member_settings(context.user(), change).await?;
    context.show(view::help(Locale::new(language), context.settings.server.gipf_rules)).await
}

pub async fn forget(context: &RequestContext) -> Result {
    context.service().forget(context.user()).await?;
    context.show(tr!(context.locale(), "done-forgotten")).await
}
