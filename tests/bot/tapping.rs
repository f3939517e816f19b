//! Playing without typing a command.

use serde_json::json;

use crate::fake::payloads::{self, FAR_CHANNEL};
use crate::fake::{ALI, Home, MINA, Message, REZA, SARA};
use crate::{Game, assert_says, says, tap};

fn public_messages(home: &Home) -> usize {
    home.discord.change(|world| world.messages.iter().filter(|message| !message.is_private()).count())
}

#[tokio::test]
async fn five_taps_lead_from_the_one_welcome_to_a_game() {
    let mut home = Home::running().await;
    let discord = &home.discord.clone();
    discord.dispatch("GUILD_CREATE", &payloads::far_guild());
    let welcome = says(&home, FAR_CHANNEL, "I host").await;
    assert_eq!(welcome.labels(), ["Play", "Learn", "Set up", "فارسی"]);

    let friends = tap(discord, SARA, &welcome, &["Play", "GIPF", "Friend"]).await;
    assert!(discord.pick(SARA, &friends, ALI.0).await.is_private());
    let challenge = says(&home, FAR_CHANNEL, "challenges").await;
    assert_eq!((challenge.pings(), challenge.labels()), (vec![ALI.0], vec!["Accept", "Decline", "Cancel", "Rules"]));
    discord.click(ALI, &challenge, "Accept").await;
    assert_says(&discord.board_after(&challenge).await, "GIPF Standard");

    home.kill().await;
    home.start().await;
    discord.dispatch("GUILD_DELETE", &json!({ "id": payloads::FAR_GUILD.to_string() }));
    discord.dispatch("GUILD_CREATE", &payloads::far_guild());
    discord.slash(SARA, FAR_CHANNEL, "lobby", json!({})).await;
    crate::settled(&home, "post").await;
    assert_eq!(
        discord.change(|world| world.messages.iter().filter(|message| message.text().contains("I host")).count()),
        1
    );
}

#[tokio::test]
async fn an_admin_is_asked_four_questions_and_a_bad_answer_is_refused() {
    let home = Home::running().await;
    let discord = &home.discord;
    let help = discord.slash(SARA, 1, "help", json!({})).await;
    assert_says(&discord.click(ALI, &help, "Set up").await, "Manage Server");
    let zones = discord.select(SARA, &discord.click(SARA, &help, "Set up").await, "English").await;
    let games = discord.select(SARA, &zones, "Asia/Tehran").await;
    discord.dispatch("CHANNEL_CREATE", &payloads::hidden_channel(7));
    assert_says(&discord.pick(SARA, &games, 7).await, "View Channel");
    let done = discord.pick(SARA, &discord.pick(SARA, &games, payloads::FORUM).await, 2).await;
    let settings = discord.click(SARA, &done, "All settings").await;
    for value in ["Asia/Tehran", "(`channel`): <#3>", "(`news`): <#2>"] {
        assert_says(&settings, value);
    }
}

#[tokio::test]
async fn a_second_seeker_is_offered_the_first_ones_challenge() {
    let home = Home::running().await;
    let discord = &home.discord;
    let challenge = discord.slash(SARA, 1, "quoridor challenge", json!({})).await;
    assert!(!discord.slash(REZA, 4, "quoridor challenge", json!({ "clock": "1d" })).await.is_private());
    let offer = discord.slash(MINA, 2, "quoridor challenge", json!({ "clock": "3d" })).await;
    assert_eq!((offer.is_private(), offer.labels()), (true, vec!["Accept", "Post mine"]));
    let lobby = discord.slash(ALI, 2, "lobby", json!({})).await;
    assert_says(&discord.click(ALI, &lobby, "Accept: Sara, Quoridor").await, "<#1>");
    discord.board_after(&challenge).await;
    discord
        .until("the rewrite", |world| world.message(challenge.id).text().contains("The game is on").then_some(()))
        .await;

    assert_says(&discord.click(MINA, &offer, "Accept").await, "no longer open");
    discord.click(MINA, &offer, "Post mine").await;
    assert_says(&says(&home, 2, "Anyone may accept").await, "3 days");
}

#[tokio::test]
async fn a_choice_is_remembered_and_a_muted_member_only_practises() {
    let home = Home::running().await;
    let discord = &home.discord;
    discord.change(|world| world.muted.push(ALI.0));
    let play = async || discord.slash(ALI, 1, "play", json!({})).await;
    let options = tap(discord, ALI, &play().await, &["GIPF", "Options"]).await;
    let whom = discord.select(ALI, &discord.select(ALI, &options, "GIPF Basic").await, "2: Casual").await;
    assert_says(&discord.click(ALI, &whom, "Anyone").await, "may not post");
    assert_says(&discord.click(ALI, &whom, "Computer").await, "Your turn");
    let again = discord.click(ALI, &play().await, "GIPF").await;
    assert!(again.text().contains("GIPF Basic") && again.text().contains("level 2"), "{again:?}");
    assert_eq!(public_messages(&home), 0);
}

#[tokio::test]
async fn private_practice_is_one_message_that_outlives_a_restart_and_waits_on_nobody() {
    let mut home = Home::running().await;
    let discord = &home.discord.clone();
    let board =
        discord.slash(SARA, 1, "quoridor computer", json!({ "private": true, "first": "me", "level": 1 })).await;
    let answered = tap(discord, SARA, &board, &["e2", "Confirm"]).await;
    assert!(answered.id == board.id && answered.text().contains("Computer (level 1) played"), "{answered:?}");

    home.kill().await;
    home.start().await;
    let games = discord.slash(SARA, 2, "games", json!({})).await;
    assert_eq!(games.labels(), ["Settings", "Continue Quoridor, turn 3"]);
    let resumed = discord.click(SARA, &games, "Continue Quoridor, turn 3").await;
    assert_says(&discord.click(ALI, &resumed, "More").await, "no longer open");
    let end = tap(discord, SARA, &resumed, &["More", "Undo", "More", "Resign", "Confirm"]).await;
    assert_eq!((end.id, end.labels()), (games.id, vec!["Play again", "Harder", "New game"]));
    assert_says(&discord.slash(ALI, 1, "history", json!({})).await, "no finished games");
    assert!(!discord.click(SARA, &end, "Harder").await.ways_on().is_empty());
    assert_eq!(public_messages(&home), 0);
}

#[tokio::test]
async fn a_member_opens_battle_against_the_computer_or_else_may_swap() {
    let home = Home::running().await;
    let start = async |options| home.discord.slash(SARA, 1, "gipf computer", options).await;
    for _ in 0..6 {
        assert!(!start(json!({ "private": true })).await.text().contains("played"));
    }
    let second = start(json!({ "private": true, "first": "opponent", "level": 1 })).await;
    let swapped = home.discord.click(SARA, &second, "Swap").await;
    assert!(swapped.text().starts_with("⚪ **Your turn") && !swapped.labels().contains(&"Swap"), "{swapped:?}");
}

#[tokio::test]
async fn a_wall_is_nudged_past_another_and_a_tried_move_is_played() {
    let home = Home::running().await;
    let discord = &home.discord;
    let mut game = Game::quoridor(&home).await;
    game.play("c1h").await;
    let arrows = |preview: &Message| {
        preview.labels().into_iter().filter(|label| label.len() < 5 && *label != "Back").collect::<String>()
    };
    let preview = tap(discord, ALI, &game.board, &["Horizontal wall", "a–b", "1–2"]).await;
    assert_eq!(arrows(&preview), "▶▲Turn");
    let moved = discord.click(ALI, &preview, "▶").await;
    assert!(moved.text().contains("`e1h`") && moved.text().contains("8 → **10**"), "{moved:?}");
    assert_says(&tap(discord, ALI, &moved, &["▲", "Turn"]).await, "`e2v`");

    discord.slash(ALI, 1, "settings me", json!({ "confirm": false })).await;
    let preview = tap(discord, ALI, &game.board, &["More", "Try-out board", "e8", "f1", "Play this move"]).await;
    assert_says(&preview, "Your move: `e8`");
    discord.click(ALI, &preview, "Confirm").await;
    assert_says(game.next_board().await, "`e8`");
}

#[tokio::test]
async fn a_double_tap_opens_one_game() {
    let home = Home::running().await;
    for (whom, expected) in [("Computer", 1), ("Anyone", 2)] {
        let question =
            tap(&home.discord, SARA, &home.discord.slash(SARA, 1, "play", json!({})).await, &["Quoridor"]).await;
        for _ in 0..2 {
            home.discord.click(SARA, &question, whom).await;
        }
        let live = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM games WHERE live = 1");
        assert_eq!(live.fetch_one(&mut crate::database(&home).await).await.unwrap(), expected);
    }
}
