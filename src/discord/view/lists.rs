//! Running games, history, the leaderboard and a player's results. They show names, never mentions.

use serenity::all::ButtonStyle;

use super::{Drawn, button, small};
use crate::discord::control::{Control, Deed};
use crate::discord::draft::{Button, Draft};
use crate::render::plot;
use crate::rules::record::Score;
use crate::rules::{Seat, Variant};
use crate::service::{GAMES_PER_PAGE, Page, RANKS_PER_PAGE, Ranked, Stats, Tally};
use crate::table::{Moment, Role, Table, Time, UserId};
use crate::text::{Words, escape, facts, lines, relative_time, say};

/// A list's text, with Previous and Next if it has more than one page.
fn paged(
    words: Words,
    mut text: Vec<String>,
    (page, has_more): (u32, bool),
    control: impl Fn(u32) -> Control,
) -> Draft {
    if page == 0 && !has_more {
        return lines(text).into();
    }
    text.push(small(say!(words, "page-number", number = page.saturating_add(1))));
    Draft::from(lines(text)).row([
        button(words, "button-previous", control(page.saturating_sub(1))).enabled(page > 0),
        button(words, "button-next", control(page.saturating_add(1))).enabled(has_more),
    ])
}

fn names_but(words: Words, table: &Table, left_out: Option<Seat>) -> String {
    let seats = table.game.variant().seats().iter().filter(|&&seat| Some(seat) != left_out);
    words.list(seats.map(|&seat| words.name_at(table, seat)))
}

/// Those that wait on the member come first, the most urgent at the top.
pub fn games(words: Words, mut tables: Vec<Table>, user: UserId, moment: &Moment, page: u32) -> Draft {
    if tables.is_empty() {
        return say!(words, "games-none").into();
    }
    let is_own_turn = |table: &Table| table.mover() == table.seat_of(user);
    let due = |table: &Table| table.deadline(moment).map(|deadline| deadline.at);
    tables.sort_by_cached_key(|table| (!is_own_turn(table), due(table).is_none(), due(table), table.id));
    let row = |table: &Table| {
        let variant = words.variant(table.game.variant());
        let players = names_but(words, table, table.seat_of(user));
        facts([
            say!(words, if is_own_turn(table) { "games-yours" } else { "games-theirs" }),
            format!("<#{}>", table.venue.channel),
            say!(words, "games-against", variant = variant, players = players),
            due(table).map(|due| say!(words, "games-due", when = relative_time(due))).unwrap_or_default(),
        ])
    };
    let pages: Vec<_> = tables.chunks(GAMES_PER_PAGE).collect();
    let page = (page as usize).min(pages.len() - 1);
    let text = [say!(words, "games-title")].into_iter().chain(pages[page].iter().map(row)).collect();
    paged(words, text, (page as u32, page + 1 < pages.len()), Control::Games)
}

pub fn history(words: Words, games: &Page<Table>, player: Option<UserId>, name: Option<String>, page: u32) -> Draft {
    let row = |table: &Table| {
        let others = names_but(words, table, table.score().winner());
        let result = match table.score() {
            Score::Win(seat) => say!(words, "history-won", winner = words.name_at(table, seat), others = others),
            Score::Draw => say!(words, "history-drawn", players = others),
            Score::None => say!(words, "history-no-result", players = others),
        };
        let ended = table.over().map(|over| relative_time(over.at)).unwrap_or_default();
        facts([result, words.variant(table.game.variant()), ended, crate::text::code(table.id)])
    };
    let mut text =
        vec![name.map_or_else(|| say!(words, "history-title"), |name| say!(words, "history-title-of", player = name))];
    text.extend(games.rows.iter().map(row));
    text.push(if games.rows.is_empty() { say!(words, "history-none") } else { small(say!(words, "history-replay")) });
    let replays =
        games.rows.iter().map(|table| Button::new(table.id.to_string(), Control::Game(table.id, Deed::Replay)));
    paged(words, text, (page, games.has_more), |page| Control::History(player, page)).row(replays)
}

fn other_variants(
    words: Words,
    variants: impl Iterator<Item = Variant>,
    control: impl Fn(Variant) -> Control,
) -> Vec<Button> {
    variants.map(|variant| Button::new(words.variant(variant), control(variant)).styled(ButtonStyle::Primary)).collect()
}

/// `rated` are the variants that have a leaderboard.
pub fn leaderboard(words: Words, variant: Variant, ranked: &Page<Ranked>, page: u32, rated: &[Variant]) -> Draft {
    let row = |(index, Ranked { name, rating }): (usize, &Ranked)| {
        say!(
            words,
            "leaderboard-row",
            rank = page as usize * RANKS_PER_PAGE + index + 1,
            player = escape(name),
            rating = words.rating(rating.points(), rating.is_provisional()),
            games = say!(words, "count-games", count = rating.games),
        )
    };
    let mut text = vec![say!(words, "leaderboard-title", variant = words.variant(variant))];
    text.extend(ranked.rows.iter().enumerate().map(row));
    text.extend(ranked.rows.is_empty().then(|| say!(words, "leaderboard-none")));
    text.extend(
        ranked.rows.iter().any(|row| row.rating.is_provisional()).then(|| small(say!(words, "leaderboard-note"))),
    );
    let others = other_variants(words, rated.iter().copied().filter(|&other| other != variant), |other| {
        Control::Leaderboard(other, 0)
    });
    paged(words, text, (page, ranked.has_more), |page| Control::Leaderboard(variant, page)).row(others)
}

/// `plot` is a variant with the player's rating after each of its games.
pub fn stats(
    words: Words,
    user: UserId,
    name: String,
    stats: &Stats,
    plot: Option<(Variant, Vec<(Time, i64)>)>,
) -> Drawn {
    let tally = |Tally { won, drew, lost }| say!(words, "stats-tally", won = won, drew = drew, lost = lost);
    let mut text = vec![say!(words, "stats-title", player = name)];
    text.extend(stats.variants.is_empty().then(|| say!(words, "stats-none")));
    text.extend(stats.variants.iter().map(|(&variant, &(results, rating))| {
        let rating = rating
            .map(|rating| say!(words, "stats-rating", rating = words.rating(rating.points(), rating.is_provisional())));
        facts([format!("**{}**", words.variant(variant)), tally(results), rating.unwrap_or_default()])
    }));
    text.extend(stats.streak.map(|(role, count)| {
        let key = match role {
            Role::Won => "stats-streak-won",
            Role::Drew => "stats-streak-drew",
            _ => "stats-streak-lost",
        };
        say!(words, key, count = count)
    }));
    text.extend(
        (stats.head_to_head.games() > 0).then(|| say!(words, "stats-head-to-head", tally = tally(stats.head_to_head))),
    );

    let Some((variant, history)) = plot else { return Ok(lines(text).into()) };
    let (Some(first), Some(last)) = (history.first(), history.last()) else { return Ok(lines(text).into()) };
    text.push(small(say!(words, "stats-plot", variant = words.variant(variant))));
    let rated = stats.variants.iter().filter(|&(&other, (_, rating))| other != variant && rating.is_some());
    let others = other_variants(words, rated.map(|(&other, _)| other), |other| Control::Stats(user, other));
    // While the plot reaches back to the first game, it starts where everyone does.
    let is_whole = stats
        .variants
        .get(&variant)
        .and_then(|(_, rating)| *rating)
        .is_some_and(|rating| rating.games == history.len() as i64);
    let start = is_whole.then_some(crate::table::Rating::NEW.value);
    let ratings: Vec<_> = start.into_iter().chain(history.iter().map(|&(_, rating)| rating as f64)).collect();
    let alt_text = say!(words, "stats-alt", first = ratings[0], last = last.1);
    Draft::from(lines(text)).row(others).picture(&plot::ratings(&ratings, [first.0.date(), last.0.date()]), alt_text)
}
