//! Ladders.

use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, LadderControl};
use crate::rules::Variant;
use crate::service::Result;

pub async fn show(context: &RequestContext, variant: Option<Variant>, page: Option<u32>) -> Result {
    let (ladder, user) = (context.service().view_ladder(&context.asker, variant).await?, context.user());
    context.show(context.paint(move |viewer| view::ladder::ladder(viewer, &ladder, user, page)).await?).await
}

pub async fn press(context: &RequestContext, variant: Variant, control: LadderControl) -> Result {
    let (service, asker) = (context.service(), &context.asker);
    match control {
        LadderControl::Show(page) => return show(context, Some(variant), page).await,
        LadderControl::Join => service.join_ladder(asker, variant).await?,
        LadderControl::Leave | LadderControl::ConfirmLeaving => {
            let ladder = service.view_ladder(asker, Some(variant)).await?.ladder;
            // The last place is where anyone joins, so leaving it loses nothing.
            let earned = ladder.place_of(context.user()).filter(|place| place + 1 < ladder.order().len());
            if let Some(place) = earned.filter(|_| control == LadderControl::Leave) {
                return context.show(view::ladder::confirm_leaving(context.viewer(), variant, place)).await;
            }
            service.leave_ladder(asker, variant).await?;
        }
        LadderControl::Challenge(defender) => {
            let game = service.challenge_on_ladder(asker, variant, defender, &*context.bot).await?;
            let opened = service.thread_of(game).await?;
            return super::challenge::show_opened(context, opened).await;
        }
    }
    show(context, Some(variant), None).await
}
