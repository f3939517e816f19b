use std::collections::BTreeSet;

use super::*;
use crate::access::tests::{member, open_server, random_server};
use crate::access::{Change, Scope, Server};
use crate::domain::Level;
use crate::domain::Player;
use crate::domain::{GuildId, RoleId, UserId, Venue};
use crate::table::tests::player;
use crate::table::{Role, Stage};

const SARA: UserId = UserId(1);
const ALI: UserId = UserId(2);
const MINA: UserId = UserId(3);

/// Sara loses games 1 to 4 to Ali and wins 5 and 6. She wins 7 against Mina, in private. Game 8 is in another server.
async fn season(scratch: &Scratch) -> Store {
    let store = scratch.open().await;
    for number in 1..=6 {
        finish(&store, number, if number <= 4 { 1 } else { 2 }, |_| {}).await;
    }
    let against_mina = |table: &mut Table| {
        let Stage::Playing(play) = &mut table.stage else { unreachable!() };
        play.players[1] = player(3);
        table.venue.private = true;
    };
    finish(&store, 7, 3, against_mina).await;
    finish(&store, 8, 1, |table| table.venue.guild = GuildId(7)).await;
    store.insert(numbered(&Room::playing(Variant::GipfBasic, None).table, 9)).await.unwrap();
    store
}

#[tokio::test]
async fn history_is_paged_and_shows_only_what_the_viewer_may_see() {
    let scratch = Scratch::new().await;
    let store = season(&scratch).await;
    let history = async |from: Venue, viewer: UserId, player: Option<UserId>, page: u32| {
        let scope = Scope::of_member(Arc::new(open_server(1..=9)), member(viewer.0, []), from);
        let page = store.history(&scope, HistoryFilter { player, variant: None }, page, GAMES_PER_PAGE).await.unwrap();
        (page.rows.iter().map(|table| table.id.bits()).collect::<Vec<_>>(), page.has_more)
    };
    assert_eq!(history(VENUE, ALI, None, 0).await, (vec![6, 5, 4, 3, 2], true));
    assert_eq!(history(VENUE, ALI, Some(SARA), 1).await, (vec![1], false));
    assert_eq!(history(VENUE, ALI, Some(MINA), 0).await, (vec![], false));
    assert_eq!(history(VENUE, SARA, Some(MINA), 0).await, (vec![7], false));
    assert_eq!(history(Venue { channel: ChannelId(7), ..VENUE }, ALI, Some(MINA), 0).await, (vec![7], false));
    assert_eq!(history(VENUE, SARA, None, u32::MAX).await, (vec![], false));
}

#[tokio::test]
async fn the_lists_show_exactly_what_the_rules_of_access_allow() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    // Channel 5 is unknown. Each channel has a public thread and a private one.
    let venues = (1..=5).flat_map(|id| {
        let channel = Venue::channel(VENUE.guild, ChannelId(id));
        let thread =
            |number, private| Venue { channel: ChannelId(number), parent: Some(ChannelId(id)), private, ..channel };
        [channel, thread(10 + id, false), thread(20 + id, true)]
    });
    let mut finished = Vec::new();
    let mut running = Vec::new();
    for venue in venues {
        finished.push(finish(&store, venue.channel.0, 1, |table| table.venue = venue).await);
        let mut table = numbered(&Room::playing(Variant::Quoridor, None).table, 100 + venue.channel.0);
        table.venue = venue;
        running.push(store.insert(table).await.unwrap().unwrap().table);
    }
    let mut sizes = BTreeSet::new();
    for seed in 0..60 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let server = Arc::new(random_server(rng));
        let from = rng.choice(&finished).unwrap().venue;
        let viewer = member(rng.u64(2..8), (1..=4).filter(|_| rng.bool()).map(RoleId).collect::<Vec<_>>());
        let scope =
            if seed % 3 == 0 { Scope::of_channel(server, from) } else { Scope::of_member(server, viewer, from) };
        let history = store.history(&scope, HistoryFilter::default(), 0, 99).await.unwrap().rows;
        for (listed, all) in [(history, &finished), (store.lobby_games(&scope).await.unwrap(), &running)] {
            let allowed = all.iter().filter(|table| scope.sees(table.venue, table.users())).map(|table| table.id);
            assert_eq!(listed.iter().map(|table| table.id).collect::<BTreeSet<_>>(), allowed.collect(), "{scope:?}");
            sizes.insert(listed.len());
        }
    }
    assert!(sizes.len() > 5, "{sizes:?}");
}

#[tokio::test]
async fn a_server_is_stored_whole_but_for_deleted_channels_in_which_nothing_was_played() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let old = random_server(&mut fastrand::Rng::with_seed(1));
    store.save_server(&Server::unknown(VENUE.guild), &old).await.unwrap();
    assert_eq!(store.server(VENUE.guild).await.unwrap(), old);

    finish(&store, 1, 1, |_| {}).await;
    finish(&store, 50, 1, |table| table.venue.parent = Some(ChannelId(2))).await;
    let mut new = old.clone();
    (1..=3).for_each(|id| new.apply(&Change::ChannelDeleted(ChannelId(id))));
    store.save_server(&old, &new).await.unwrap();
    new.channels.remove(&ChannelId(3));
    assert_eq!(store.server(VENUE.guild).await.unwrap(), new);
}

#[tokio::test]
async fn results_and_ratings_add_up_within_one_server() {
    let scratch = Scratch::new().await;
    let store = season(&scratch).await;
    let guild = VENUE.guild;
    let stats = store.stats(guild, SARA, Some(ALI)).await.unwrap();
    let (tally, rating) = stats.variants[&Variant::Quoridor];
    assert_eq!((tally, rating.unwrap().games), (Tally { won: 3, drew: 0, lost: 4 }, 7));
    assert_eq!((stats.streak, stats.head_to_head), (Some((Role::Won, 3)), Tally { won: 2, drew: 0, lost: 4 }));

    let plot = store.rating_history(guild, SARA, Variant::Quoridor).await.unwrap();
    assert_eq!((plot.len(), plot[0].1, plot[6].1), (7, 1338, rating.unwrap().points()));
    let ranks = store.leaderboard(guild, Variant::Quoridor, 0).await.unwrap().rows;
    assert_eq!(ranks.iter().map(|row| row.name.as_str()).collect::<Vec<_>>(), ["Sara", "Ali", "Mina"]);
    assert_eq!(store.rated_variants(guild).await.unwrap(), [Variant::Quoridor]);
    assert_eq!(store.name_of(guild, MINA).await.unwrap().as_deref(), Some("Mina"));
    assert_eq!(store.name_of(GuildId(7), MINA).await.unwrap(), None);
    assert_eq!(store.live_games(guild, ALI).await.unwrap().len(), 1);
}

#[tokio::test]
async fn those_who_have_met_three_opponents_rank_above_those_who_have_not() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    let seat = |first, second| {
        move |table: &mut Table| {
            let Stage::Playing(running) = &mut table.stage else { unreachable!() };
            running.players = vec![player(first), player(second)];
        }
    };
    for number in 1..=8 {
        finish(&store, number, 2, seat(1, 2)).await;
    }
    for (number, opponent, loser) in [(11, 4, 4), (12, 5, 3), (13, 2, 3)] {
        finish(&store, number, loser, seat(3, opponent)).await;
    }
    let rows = store.leaderboard(VENUE.guild, Variant::Quoridor, 0).await.unwrap().rows;
    assert_eq!((rows[0].name.as_str(), rows[0].is_established, rows[1].is_established), ("Mina", true, false));
    assert!(rows[0].rating.value < rows[1].rating.value);
    let rank = async |user| store.rank(VENUE.guild, Variant::Quoridor, user).await.unwrap();
    assert_eq!((rank(MINA).await, rank(SARA).await, rank(UserId(9)).await), (Some(1), Some(2), None));
    let of_variant = async |variant| {
        let scope = Scope::of_member(Arc::new(Server::unknown(VENUE.guild)), member(MINA.0, []), VENUE);
        store.history(&scope, HistoryFilter { player: None, variant: Some(variant) }, 0, 9).await.unwrap().rows.len()
    };
    assert_eq!((of_variant(Variant::Quoridor).await, of_variant(Variant::GipfBasic).await), (3, 0));
}

#[tokio::test]
async fn a_win_against_the_computer_proves_its_level_unless_it_began_later() {
    let scratch = Scratch::new().await;
    let store = scratch.open().await;
    finish(&store, 1, 2, |_| {}).await;
    for (number, level, began_later) in [(2, 2, false), (3, 1, false), (4, 5, true)] {
        let mut table = finish(&store, number, 1, |table| table.terms.rated = false).await;
        let Stage::Over(over) = &mut table.stage else { panic!("the game is over") };
        over.players[0] = Player::Computer(Level::new(level).unwrap());
        over.began_later = began_later;
        store.save(&store.game(table.id).await.unwrap().unwrap(), table).await.unwrap().unwrap();
    }
    let stats = store.stats(VENUE.guild, UserId(2), None).await.unwrap();
    assert_eq!((stats.levels_beaten[&Variant::Quoridor], stats.streak), (2, Some((Role::Lost, 1))));
}
