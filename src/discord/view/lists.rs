//! The lobby, history, the leaderboard and a player's results. They show names, never mentions.

use serenity::all::ButtonStyle;

use super::{Drawn, button, share_button, small};
use crate::discord::view::{Button, Control, GameControl, Message};
use crate::domain::UserId;
use crate::render::plot;
use crate::rules::record::GameResult;
use crate::rules::{Seat, Variant};
use crate::service::Profile;
use crate::store::{HistoryFilter, Page, RANKS_PER_PAGE, Ranked, Tally};
use crate::study::puzzle::Solver;
use crate::table::{Role, Table};
use crate::text::{Viewer, escape, key, lines, tr};
use crate::tournament::{Status, Tournament};

const LOBBY_ROWS: usize = 8;

/// A list's text, with Previous and Next if it has more than one page.
pub(super) fn paged(
    viewer: Viewer,
    mut text: Vec<String>,
    (page, has_more): (u32, bool),
    control: impl Fn(u32) -> Control,
) -> Message {
    if page == 0 && !has_more {
        return lines(text).into();
    }
    text.push(small(tr!(viewer, key::PAGE_NUMBER, number = page.saturating_add(1))));
    Message::from(lines(text)).row([
        button(viewer, key::BUTTON_PREVIOUS, control(page.saturating_sub(1))).enabled(page > 0),
        button(viewer, key::BUTTON_NEXT, control(page.saturating_add(1))).enabled(has_more),
    ])
}

fn names_but(viewer: Viewer, table: &Table, left_out: Option<Seat>) -> String {
    let seats = table.game.variant().seats().iter().filter(|&&seat| Some(seat) != left_out);
    viewer.list(seats.map(|&seat| viewer.name_at(table, seat)))
}

/// Who beat whom.
pub(super) fn outcome(viewer: Viewer, table: &Table) -> String {
    let others = names_but(viewer, table, table.result().winner());
    match table.result() {
        GameResult::Win(seat) => tr!(viewer, key::HISTORY_WON, winner = viewer.name_at(table, seat), others = others),
        GameResult::Draw => tr!(viewer, key::HISTORY_DRAWN, players = others),
        GameResult::None => tr!(viewer, key::HISTORY_NO_RESULT, players = others),
    }
}

/// Open challenges, then tournaments, then games to watch.
pub fn lobby(viewer: Viewer, tables: &[Table], tournaments: &[Tournament], page: u32, user: UserId) -> Message {
    let link = |table: &Table| super::game_link(viewer, table);
    let event = |tournament: &Tournament| {
        let state = if tournament.status == Status::Open { key::LOBBY_OPEN } else { key::LOBBY_RUNNING };
        viewer.facts([viewer.tournament_link(tournament), tr!(viewer, state, count = tournament.entrants.len())])
    };
    let challenges = tables.iter().filter(|table| table.is_open_challenge()).map(link);
    let rows: Vec<_> = challenges
        .chain(tournaments.iter().map(event))
        .chain(tables.iter().filter(|table| table.is_between_people()).map(link))
        .collect();
    let pages: Vec<_> = rows.chunks(LOBBY_ROWS).collect();
    let Some(last) = pages.len().checked_sub(1) else {
        return Message::from(tr!(viewer, key::LOBBY_NONE)).row([super::play::play_button(viewer)]);
    };
    let page = page.min(last as u32);
    let text = [tr!(viewer, key::LOBBY_TITLE)].into_iter().chain(pages[page as usize].iter().cloned()).collect();
    let shown =
        tables.iter().filter(|table| table.is_open_challenge()).skip(page as usize * LOBBY_ROWS).take(LOBBY_ROWS);
    let acceptable: Vec<_> = shown.filter(|table| table.is_open_to(user)).collect();
    let accept = |table: &&Table| {
        let players = viewer.opponents(table, user).join("/");
        let label = match acceptable.len() {
            1 => tr!(viewer, key::BUTTON_ACCEPT),
            _ => tr!(viewer, key::BUTTON_ACCEPT_OF, players = players, variant = viewer.variant(table.game.variant())),
        };
        Button::new(label, Control::Game(table.id, GameControl::Join)).styled(ButtonStyle::Success)
    };
    paged(viewer, text, (page, page < last as u32), Control::Lobby)
        .row(acceptable.iter().map(accept))
        .row([share_button(viewer, Control::Lobby(page))])
}

pub fn history(
    viewer: Viewer,
    games: &Page<Table>,
    filter: HistoryFilter,
    name: Option<String>,
    page: u32,
    user: UserId,
) -> Message {
    let row = |(number, table): (usize, &Table)| {
        let result = outcome(viewer, table);
        let ended = table.finished().map(|over| viewer.relative_time(over.at)).unwrap_or_default();
        let game = viewer.facts([result, viewer.variant(table.game.variant()), ended, crate::text::code(table.id)]);
        tr!(viewer, key::HISTORY_ROW, number = number, game = game)
    };
    let mut text = vec![
        name.map_or_else(|| tr!(viewer, key::HISTORY_TITLE), |name| tr!(viewer, key::HISTORY_TITLE_OF, player = name)),
    ];
    text.extend((1..).zip(&games.rows).map(row));
    text.push(if games.rows.is_empty() {
        tr!(viewer, key::HISTORY_NONE)
    } else {
        small(tr!(viewer, key::HISTORY_REPLAY))
    });
    let extras = [
        button(viewer, key::BUTTON_DOWNLOAD, Control::Download(filter)),
        share_button(viewer, Control::History(filter.player, page, filter.variant)),
    ];
    let replays = (1..).zip(&games.rows).map(|(number, table): (usize, _)| {
        let players = viewer.opponents(table, filter.player.unwrap_or(user)).join(" – ");
        Button::new(
            tr!(viewer, key::BUTTON_GAME_WITH, number = number, players = players),
            Control::Game(table.id, GameControl::Replay),
        )
    });
    paged(viewer, text, (page, games.has_more), |page| Control::History(filter.player, page, filter.variant))
        .row(replays)
        .row(extras.into_iter().filter(|_| !games.rows.is_empty()))
}

fn other_variants(
    viewer: Viewer,
    variants: impl Iterator<Item = Variant>,
    control: impl Fn(Variant) -> Control,
) -> Vec<Button> {
    variants
        .map(|variant| Button::new(viewer.variant(variant), control(variant)).styled(ButtonStyle::Primary))
        .collect()
}

/// `rated` are the variants that have a leaderboard.
pub fn leaderboard(
    viewer: Viewer,
    variant: Variant,
    ranked: &Page<Ranked>,
    page: u32,
    rated: &[Variant],
    own_rank: Option<i64>,
) -> Message {
    let row = |(index, Ranked { name, rating, .. }): (usize, &Ranked)| {
        tr!(
            viewer,
            key::LEADERBOARD_ROW,
            rank = page as usize * RANKS_PER_PAGE + index + 1,
            player = escape(name),
            rating = viewer.rating(rating.points(), rating.is_provisional()),
            games = tr!(viewer, key::COUNT_GAMES, count = rating.games),
        )
    };
    let mut text = vec![tr!(viewer, key::LEADERBOARD_TITLE, variant = viewer.variant(variant))];
    let established = ranked.rows.partition_point(|row| row.is_established);
    text.extend(ranked.rows.iter().enumerate().take(established).map(row));
    text.extend((established < ranked.rows.len()).then(|| small(tr!(viewer, key::LEADERBOARD_NEWCOMERS))));
    text.extend(ranked.rows.iter().enumerate().skip(established).map(row));
    text.extend(own_rank.map(|rank| tr!(viewer, key::LEADERBOARD_OWN, rank = rank)));
    text.extend(ranked.rows.is_empty().then(|| tr!(viewer, key::LEADERBOARD_NONE)));

    let others = other_variants(viewer, rated.iter().copied().filter(|&other| other != variant), |other| {
        Control::Leaderboard(other, 0)
    });
    paged(viewer, text, (page, ranked.has_more), |page| Control::Leaderboard(variant, page))
        .row(others)
        .row([share_button(viewer, Control::Leaderboard(variant, page))])
}

fn puzzle_results(viewer: Viewer, solver: &Solver) -> String {
    let results = tr!(
        viewer,
        key::STATS_PUZZLES,
        variant = viewer.variant(solver.variant),
        rating = solver.rating(),
        solved = solver.solved(),
        tried = solver.tried(),
    );
    let weakest = solver.weakest_theme().map(|theme| tr!(viewer, key::STATS_WEAKEST, theme = viewer.idea(theme)));
    viewer.facts([results].into_iter().chain(weakest))
}

pub fn stats(viewer: Viewer, user: UserId, name: String, Profile { stats, plot, puzzles }: &Profile) -> Drawn {
    let tally = |Tally { won, drew, lost }| tr!(viewer, key::STATS_TALLY, won = won, drew = drew, lost = lost);
    let mut text = vec![tr!(viewer, key::STATS_TITLE, player = name)];
    text.extend(stats.variants.is_empty().then(|| tr!(viewer, key::STATS_NONE)));
    text.extend(stats.variants.iter().map(|(&variant, &(results, rating))| {
        let rating = rating.map(|rating| {
            tr!(viewer, key::STATS_RATING, rating = viewer.rating(rating.points(), rating.is_provisional()))
        });
        let beaten =
            stats.levels_beaten.get(&variant).map(|&level| tr!(viewer, key::STATS_LEVEL_BEATEN, level = level));
        viewer.facts([
            format!("**{}**", viewer.variant(variant)),
            tally(results),
            rating.unwrap_or_default(),
            beaten.unwrap_or_default(),
        ])
    }));
    text.extend(stats.streak.map(|(role, count)| {
        let key = match role {
            Role::Won => key::STATS_STREAK_WON,
            Role::Drew => key::STATS_STREAK_DREW,
            _ => key::STATS_STREAK_LOST,
        };
        tr!(viewer, key, count = count)
    }));
    text.extend(
        (stats.head_to_head.games() > 0)
            .then(|| tr!(viewer, key::STATS_HEAD_TO_HEAD, tally = tally(stats.head_to_head))),
    );

    text.extend(puzzles.iter().map(|solver| puzzle_results(viewer, solver)));
    let practise = puzzles.iter().filter_map(|solver| {
        let theme = solver.weakest_theme()?;
        let label = tr!(viewer, key::BUTTON_PRACTISE_THEME, theme = viewer.idea(theme));
        Some(Button::new(label, Control::ThemedPuzzle(solver.variant, theme)))
    });

    let share = |variant: Variant| share_button(viewer, Control::Stats(user, variant));
    let plotted =
        plot.as_ref().and_then(|(variant, history)| Some((*variant, history, history.first()?, history.last()?)));
    let Some((variant, history, first, last)) = plotted else {
        return Ok(Message::from(lines(text)).row(practise).row([share(Variant::default())]));
    };
    text.push(small(tr!(viewer, key::STATS_PLOT, variant = viewer.variant(variant))));
    let rated = stats.variants.iter().filter(|&(&other, (_, rating))| other != variant && rating.is_some());
    let others = other_variants(viewer, rated.map(|(&other, _)| other), |other| Control::Stats(user, other));
    // While the plot reaches back to the first game, it starts where everyone does.
    let is_whole = stats
        .variants
        .get(&variant)
        .and_then(|(_, rating)| *rating)
        .is_some_and(|rating| rating.games == history.len() as i64);
    let start = is_whole.then_some(crate::table::Rating::NEW.value);
    let ratings: Vec<_> = start.into_iter().chain(history.iter().map(|&(_, rating)| rating as f64)).collect();
    let alt_text = tr!(viewer, key::STATS_ALT, first = ratings[0], last = last.1);
    Message::from(lines(text))
        .row(others)
        .row(practise)
        .row([share(variant)])
        .picture(&plot::ratings(&ratings, [first.0.date(), last.0.date()]), alt_text)
}
