//! Settings, vacations, the help, and being forgotten.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, SetupStep};
use crate::domain::{ChannelId, Language, MemberSetting, ServerSetting, Span};
use crate::service::Result;
use crate::text::{Viewer, key, tr};

pub async fn member(context: &RequestContext, changes: &[MemberSetting]) -> Result {
    context.service().change_member_settings(context.user(), changes).await?;
    let settings = context.service().settings(&context.asker).await?;
    context.show(view::member_settings(context.bot.member_viewer(&settings), settings.member)).await
}

pub async fn server(context: &RequestContext, changes: &[ServerSetting]) -> Result {
    let checkup = context.service().change_server_settings(&context.asker, changes).await?;
    let settings = context.service().settings(&context.asker).await?;
    let spoken = context.bot.server_viewer(&settings).language;
    let viewer = context.bot.member_viewer(&settings);
    context.show(view::server_settings(viewer, &checkup, spoken)).await
}

/// Takes the answer to one question of the set-up, if there is one, and asks `step`.
pub async fn set_up(context: &RequestContext, step: SetupStep, answer: Option<ServerSetting>) -> Result {
    let picked = context.data.picked().next().map(ChannelId);
    let answer = answer.map(|answer| match answer {
        ServerSetting::Channel(None) => ServerSetting::Channel(picked),
        ServerSetting::News(None) => ServerSetting::News(picked),
        whole => whole,
    });
    let checkup = context.service().change_server_settings(&context.asker, answer.as_slice()).await?;
    let settings = context.service().settings(&context.asker).await?;
    let spoken = context.bot.server_viewer(&settings).language;
    context.show(view::setup::question(context.bot.member_viewer(&settings), step, &checkup, spoken)).await
}

pub async fn help(context: &RequestContext, viewer: Viewer) -> Result {
    let commands = context.bot.command_ids().await;
    context.show(view::help(viewer, context.asker.permissions, context.asker.is_direct, commands)).await
}

/// The button under the help.
pub async fn switch_language(context: &RequestContext, language: Language) -> Result {
    context.service().change_member_settings(context.user(), &[MemberSetting::Language(language)]).await?;
    help(context, Viewer::new(language)).await
}

pub async fn show_vacation(context: &RequestContext) -> Result {
    let days = context.settings.server.vacation_days;
    let status = context.service().vacation_status(context.guild(), context.user(), days).await?;
    context.show(view::vacation(context.viewer(), status, context.user(), days)).await
}

/// Starts or changes a vacation. With no length, it ends the vacation.
pub async fn set_vacation(context: &RequestContext, length: Option<Span>) -> Result {
    context
        .service()
        .set_vacation(context.guild(), context.user(), length, context.settings.server.vacation_days)
        .await?;
    show_vacation(context).await
}

pub async fn forget(context: &RequestContext) -> Result {
    context.service().forget(context.user()).await?;
    context.show(tr!(context.viewer(), key::DONE_FORGOTTEN)).await
}
