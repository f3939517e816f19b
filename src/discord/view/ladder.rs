//! A ladder, as one member sees it.

use serenity::all::ButtonStyle;

use super::standings_picture::ROWS_PER_PAGE;
use super::{Control, Drawn, LadderControl, Message, button, small};
use crate::domain::{Person, Player, UserId};
use crate::render::Name;
use crate::render::standings::{self, Rung, RungRole};
use crate::rules::{Seat, Variant};
use crate::service::LadderView;
use crate::table::Table;
use crate::text::{Viewer, key, lines, tr};

/// So many reasons are given for those in reach who cannot be challenged now.
const NAMED_BARS: usize = 5;

/// Without a page, it shows the one that has the member.
pub fn ladder(viewer: Viewer, view: &LadderView, user: UserId, page: Option<u32>) -> Drawn {
    let LadderView { ladder, targets, away } = view;
    let (variant, order, place) = (ladder.variant, ladder.order(), ladder.place_of(user));
    let control = |action| Control::Ladder(variant, action);
    let name = |person: &Person| viewer.plain_name(&Player::Person(person.clone()));
    let open: Vec<_> = targets.iter().filter(|(_, bar)| bar.is_none()).map(|(rival, _)| rival).collect();
    let mut bars: Vec<_> = targets.iter().filter_map(|(_, bar)| Some(viewer.refusal(&bar.clone()?.into()))).collect();
    bars.dedup();

    let standing = match place {
        None if order.is_empty() => tr!(viewer, key::LADDER_EMPTY),
        None => tr!(viewer, key::LADDER_OUTSIDE, count = order.len()),
        Some(0) => tr!(viewer, key::LADDER_TOP, count = order.len()),
        Some(place) => tr!(viewer, key::LADDER_PLACE, place = place + 1, count = order.len()),
    };
    let title = tr!(viewer, key::LADDER_TITLE, variant = viewer.variant(variant));
    let mut text = vec![format!("🪜 **{title}**"), standing];
    text.extend(bars.into_iter().take(NAMED_BARS));
    text.push(small(tr!(viewer, key::LADDER_RULES)));

    let pages = order.len().div_ceil(ROWS_PER_PAGE).max(1);
    let page = page.map_or(place.unwrap_or(0) / ROWS_PER_PAGE, |page| page as usize).min(pages - 1);
    let membership = match place {
        None => button(viewer, key::BUTTON_JOIN_LADDER, control(LadderControl::Join)).styled(ButtonStyle::Success),
        Some(_) => button(viewer, key::BUTTON_LEAVE_LADDER, control(LadderControl::Leave)),
    };
    let others = Variant::ALL.into_iter().filter(|&other| other != variant && other.seats().len() == 2);
    let message = super::lists::paged(viewer, text, (page as u32, page + 1 < pages), |page| {
        control(LadderControl::Show(Some(page)))
    })
    .row([membership])
    .menu(
        tr!(viewer, key::MENU_LADDER_CHALLENGE),
        open.iter().map(|rival| (name(rival), control(LadderControl::Challenge(rival.id)))),
    )
    .menu(
        tr!(viewer, key::MENU_LADDER_OTHER),
        others.map(|other| (viewer.variant(other), Control::Ladder(other, LadderControl::Show(None)))),
    );

    let rung = |(index, person): (usize, &Person)| {
        let role = match person.id {
            id if id == user => RungRole::Viewer,
            id if away.contains(&id) => RungRole::Away,
            _ if open.contains(&person) => RungRole::Target,
            _ => RungRole::Other,
        };
        Rung { place: index + 1, name: Name { text: name(person), number: index + 1 }, role }
    };
    let rungs: Vec<_> = order.iter().enumerate().skip(page * ROWS_PER_PAGE).take(ROWS_PER_PAGE).map(rung).collect();
    let listed =
        rungs.iter().map(|rung| format!("{}. {}", rung.place, rung.name.text.chars().take(24).collect::<String>()));
    let alt_text = lines([title.clone()].into_iter().chain(listed));
    message.picture(&standings::ladder(&Name { text: title, number: 0 }, &rungs), alt_text)
}

/// Leaving gives up a place that took games to reach, so it asks first.
pub fn confirm_leaving(viewer: Viewer, variant: Variant, place: usize) -> Message {
    let question = tr!(viewer, key::CONFIRM_LEAVE_LADDER, variant = viewer.variant(variant), place = place + 1);
    super::settings::ask(
        viewer,
        question,
        button(viewer, key::BUTTON_CONFIRM, Control::Ladder(variant, LadderControl::ConfirmLeaving)),
    )
}

/// The first message in the thread of a ladder's game.
pub fn duel(viewer: Viewer, table: &Table) -> Message {
    let [first, second] = Seat::TWO.map(|seat| viewer.mention_at(table, seat));
    let key = if table.game.turns().is_empty() { key::LADDER_DUEL } else { key::LADDER_GOES_ON };
    lines([tr!(viewer, key, first = first, second = second), small(tr!(viewer, key::LADDER_DUEL_NOTE))]).into()
}
