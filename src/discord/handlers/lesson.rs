//! The lessons in rules and in strategy.

use crate::coach::Idea;
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, Message};
use crate::refusal::Refusal;
use crate::rules::Variant;
use crate::service::Result;
use crate::study::StrategyLesson;

/// A lesson opens, as page 0, beside the help or the board. Only its own pages replace each other.
pub async fn rules(context: &RequestContext, variant: Variant, page: u32) -> Result {
    let message = context.paint(move |viewer| view::lesson(viewer, variant, page)).await?;
    if page == 0 { context.reply(message).await } else { context.show(message).await }
}

pub async fn strategy(context: &RequestContext, variant: Variant, idea: Idea) -> Result<Message> {
    let lesson = StrategyLesson::of(variant, idea).ok_or(Refusal::UnknownControl)?;
    Ok(context.with_text_board(context.paint(move |viewer| view::strategy::lesson(viewer, &lesson)).await?))
}
