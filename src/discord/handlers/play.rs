//! Starting a game by taps.

use super::challenge;
use crate::discord::interaction::RequestContext;
use crate::discord::view::{self, PlayStep};
use crate::domain::{GameChoice, Player, UserId};
use crate::service::{Opened, Result};
use crate::table::{Event, Wish};

pub async fn start(context: &RequestContext) -> Result {
    let settings = context.settings;
    context.show(context.paint(move |viewer| view::play::games(viewer, &settings)).await?).await
}

pub async fn learn(context: &RequestContext) -> Result {
    context.show(view::play::lessons(context.viewer(), &context.settings.server)).await
}

pub async fn press(context: &RequestContext, choice: GameChoice, step: PlayStep) -> Result {
    let wish = Wish { variant: choice.variant, clock: choice.clock, ..Wish::default() };
    if matches!(step, PlayStep::ChallengeFriends | PlayStep::Anyone | PlayStep::Computer) {
        context.service().remember_choice(&context.asker, choice).await?;
    }
    match step {
        PlayStep::AskOpponent | PlayStep::ShowOptions | PlayStep::AskFriends => {
            let (server, is_direct) = (context.settings.server, context.asker.is_direct);
            let screen = move |viewer| view::play::opponents(viewer, choice, step, &server, is_direct);
            context.show(context.paint(screen).await?).await
        }
        PlayStep::ChallengeFriends => {
            let friends = challenge::named_players(context, context.data.picked().map(UserId), choice.level)?;
            post(context, wish, friends).await
        }
        PlayStep::Anyone if challenge::offer_open_challenge(context, wish).await? => Ok(()),
        PlayStep::Anyone => post(context, wish, Vec::new()).await,
        PlayStep::Computer => challenge::practise(context, choice.variant, choice.level).await,
    }
}

/// Opens a table from a private message. That message then says where the table is, and the challenge is posted by itself.
pub async fn post(context: &RequestContext, wish: Wish, opponents: Vec<Player>) -> Result {
    let opened = challenge::open(context, wish, opponents).await?;
    let text = challenge::whereabouts(context.viewer(), &opened);
    if let Opened::Here(stored) = opened {
        context.service().apply(*stored, &Event::ReplyFailed).await?;
    }
    context.show(text).await
}
