//! All of a member's turns in one message, in a server and in direct messages.

use serde_json::json;

use crate::fake::payloads::{self, FAR_CHANNEL};
use crate::fake::{ALI, Fault, Home, Message, SARA};
use crate::{Game, assert_says, says, tap};

/// Sara is to move in each, and the deadlines come in the order of the channels.
async fn games_in(home: &Home, channels: &[u64]) -> Vec<Game> {
    let mut games = Vec::new();
    for (days, &channel) in (1..).zip(channels) {
        games.push(Game::start(&home.discord, channel, "quoridor", json!({ "clock": format!("{days}d") })).await);
    }
    crate::settled(home, "").await;
    games
}

fn direct_messages(home: &Home) -> Vec<Message> {
    home.discord
        .change(|world| world.messages.iter().filter(|it| it.channel == SARA.0 && !it.is_private()).cloned().collect())
}

async fn wanting_direct_messages() -> Home {
    let home = Home::running().await;
    home.discord.dispatch("GUILD_CREATE", &payloads::far_guild());
    home.discord.slash(SARA, SARA.0, "settings me", json!({ "dm": true })).await;
    home
}

#[tokio::test]
async fn a_servers_turns_come_by_deadline_and_one_played_elsewhere_is_not_played_twice() {
    let home = Home::running().await;
    let discord = &home.discord;
    let mut games = games_in(&home, &[2, 1, FAR_CHANNEL]).await;
    discord.slash(SARA, 4, "quoridor computer", json!({ "first": "me" })).await;
    let first = discord.click(SARA, &discord.slash(SARA, 4, "games", json!({})).await, "Play my turns").await;
    assert!(first.text().contains("/2>") && first.text().contains("2 waiting"), "{first:?}");
    let second = discord.click(SARA, &first, "Skip").await;
    assert_says(&second, "/1>");

    let preview = discord.click(SARA, &second, "d1").await;
    games[1].play("e2").await;
    let onward = discord.click(SARA, &preview, "Confirm").await;
    assert!(onward.text().contains("/2>") && onward.text().contains("already played"), "{onward:?}");
    let end = tap(discord, SARA, &first, &["f1", "Confirm"]).await;
    assert!(end.id == first.id && end.text().contains("Nothing waits"), "{end:?}");
    assert_eq!(games[0].next_board().await.pings(), [ALI.0]);
}

#[tokio::test]
async fn turns_in_two_servers_make_one_direct_message_and_are_played_in_it() {
    let home = wanting_direct_messages().await;
    let mut games = games_in(&home, &[1, FAR_CHANNEL, 2]).await;
    assert!(games.iter().all(|game| game.board.pings().is_empty()));
    let [notice] = &direct_messages(&home)[..] else { panic!("{:?}", direct_messages(&home)) };
    assert_says(notice, "in 3 games");

    let mut shown = home.discord.click(SARA, notice, "Play my turns").await;
    for game in &mut games {
        shown = tap(&home.discord, SARA, &shown, &["e2", "Confirm"]).await;
        assert_says(game.next_board().await, "`e2`");
    }
    assert!(shown.id == notice.id && shown.text().contains("Nothing waits"), "{shown:?}");
    games[0].play("e8").await;
    assert_eq!(direct_messages(&home).len(), 2);
}

#[tokio::test]
async fn a_refused_direct_message_becomes_a_ping_and_a_reminder_is_a_new_one() {
    let home = wanting_direct_messages().await;
    let mut game = Game::start(&home.discord, 1, "quoridor", json!({ "clock": "10s" })).await;
    says(&home, SARA.0, "running out").await;
    game.type_in(SARA, "e2").await;
    game.next_board().await;
    home.discord.change(|world| world.faults.push_back(Fault::Refuse(403, 50007)));
    game.play("e8").await;
    assert_eq!(game.board.pings(), [SARA.0]);
}

#[tokio::test]
async fn someone_who_lost_the_channel_or_left_the_server_cannot_move_from_a_direct_message() {
    let home = wanting_direct_messages().await;
    let discord = &home.discord;
    let games = games_in(&home, &[1]).await;
    let preview = tap(discord, SARA, &direct_messages(&home)[0], &["Play my turns", "e2"]).await;
    let list = async || discord.slash(SARA, SARA.0, "games", json!({})).await;

    discord.dispatch("CHANNEL_UPDATE", &payloads::hidden_channel(1));
    assert_says(&discord.click(SARA, &preview, "Confirm").await, "can no longer see");
    assert_says(&discord.click(SARA, &list().await, "Play my turns").await, "whose channel you can no longer see");
    discord.dispatch("CHANNEL_UPDATE", &payloads::channel(1));
    discord.change(|world| world.departed.push(SARA.0));
    assert_says(&discord.click(SARA, &preview, "Confirm").await, "no longer share");
    assert_says(&list().await, "no running game");
    assert_eq!(crate::turns_of(&games[0].record().await), "");
}

#[tokio::test]
async fn lessons_and_practice_work_in_a_direct_message_and_survive_a_restart() {
    let mut home = Home::running().await;
    let discord = &home.discord.clone();
    let help = discord.slash(SARA, SARA.0, "help", json!({})).await;
    assert_says(&tap(discord, SARA, &help, &["Learn", "Quoridor"]).await, "1 of");
    assert_says(&discord.click(SARA, &help, "Puzzle").await, "puzzle");
    let whom = tap(discord, SARA, &help, &["Play", "Quoridor"]).await;
    assert_eq!(whom.labels()[0], "Computer");
    let board = discord.click(SARA, &whom, "Computer").await;
    home.kill().await;
    home.start().await;
    assert_says(&tap(discord, SARA, &board, &["e2", "Confirm"]).await, "Computer (level 1) played");
    let removals = sqlx::query_scalar::<_, i64>("SELECT COUNT(removed_at) FROM servers");
    assert_eq!(removals.fetch_one(&mut crate::database(&home).await).await.unwrap(), 0);
}

#[tokio::test]
async fn a_skipped_game_comes_after_those_not_yet_seen() {
    let home = Home::running().await;
    games_in(&home, &[1, 2, 4]).await;
    let list = home.discord.slash(SARA, 1, "games", json!({})).await;
    assert_says(&tap(&home.discord, SARA, &list, &["Play my turns", "Skip", "e2", "Confirm"]).await, "/4>");
}

#[tokio::test]
async fn a_notice_begins_with_the_most_urgent_game_and_replaces_one_that_was_answered_elsewhere() {
    let home = wanting_direct_messages().await;
    let games = games_in(&home, &[1, 2]).await;
    games[1].type_in(SARA, "e2").await;
    Game::start(&home.discord, 4, "quoridor", json!({ "clock": "1h" })).await;
    crate::settled(&home, "").await;
    let [notice] = &direct_messages(&home)[..] else { panic!("{:?}", direct_messages(&home)) };
    let games: Vec<_> = notice.text().lines().skip(1).collect();
    assert!(games.len() == 2 && games[0].contains("/4>") && games[1].contains("/1>"), "{notice:?}");
}

#[tokio::test]
async fn a_direct_message_is_in_the_language_of_the_server_where_the_member_plays() {
    let home = Home::running().await;
    games_in(&home, &[1]).await;
    home.discord.slash(SARA, 1, "settings server", json!({ "language": "fa" })).await;
    assert_says(&home.discord.slash(SARA, SARA.0, "games", json!({})).await, "نوبت شما");
}
