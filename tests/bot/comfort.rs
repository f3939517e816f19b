//! What makes many games at once pleasant: one live board, thinking ahead, and going away.

use serde_json::json;

use crate::fake::{ALI, Home, MINA, Message, SARA};
use crate::{Game, assert_says};

/// The message, once an edit has put this text in it.
async fn edited(home: &Home, message: &Message, text: &str) -> Message {
    home.discord
        .until(text, |world| Some(world.message(message.id).clone()).filter(|now| now.text().contains(text)))
        .await
}

#[tokio::test]
async fn an_old_board_shrinks_to_a_line_and_keeps_its_picture_only_if_asked_to() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play("e2").await;
    let old = game.board.clone();
    game.play("e8").await;
    let shrunk = edited(&home, &old, "Turn 1: Sara played `e2`").await;
    assert!(!shrunk.is_board() && shrunk.buttons().is_empty() && !shrunk.text().contains('\n'));
    game.discord.click(SARA, &game.ask(SARA, "settings server").await, "Old pictures: off").await;
    let old = game.board.clone();
    game.play("e3").await;
    assert!(edited(&home, &old, "Turn 2: Ali played `e8`").await.is_board());
}

#[tokio::test]
async fn a_tapped_turn_leaves_nothing_behind_but_a_link_to_the_next_game() {
    let home = Home::running().await;
    let first = Game::quoridor(&home).await;
    let second = Game::start(&home.discord, 2, "quoridor", json!({})).await;
    let tap = async |game: &Game| {
        game.discord.click(SARA, &game.discord.click(SARA, &game.board, "e2").await, "Confirm").await
    };
    assert_says(&tap(&first).await, "<#2>");
    assert_eq!(tap(&second).await.text(), "");
}

#[tokio::test]
async fn a_plan_from_the_try_out_board_survives_a_restart_and_is_played() {
    let mut home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play("e2").await;
    let mut board = game.discord.click(SARA, &game.board, "More").await;
    for label in ["Try-out board", "d9", "Take back", "e8"] {
        board = game.discord.click(SARA, &board, label).await;
    }
    home.kill().await;
    home.start().await;
    let board = game.discord.click(SARA, &board, "e3").await;
    assert_says(&game.discord.click(SARA, &board, "Save as plan").await, "`e8 e3`");
    assert_says(&game.ask(ALI, "game plan").await, "no plan");
    assert_says(&game.discord.slash(SARA, 1, "game plan", json!({ "line": "d9, e4" })).await, "turn 2");
    game.play("e8").await;
    assert_says(&game.board, "Sara played `e3`.");
    assert_eq!(game.board.pings(), [ALI.0]);
}

#[tokio::test]
async fn the_live_board_shows_a_vacation_and_more_has_the_banks() {
    let home = Home::running().await;
    let game = Game::start(&home.discord, 1, "quoridor", json!({ "clock": "3d+12h" })).await;
    assert_eq!(game.discord.click(MINA, &game.board, "More").await.text().matches('⏳').count(), 2);
    assert_says(&game.discord.slash(SARA, 2, "vacation", json!({ "duration": "one week" })).await, "23 days");
    let board = edited(&home, &game.board, "On vacation").await;
    assert_says(&game.discord.click(ALI, &board, "More").await, "on vacation until");
    assert!(board.is_board() && board.buttons() == game.board.buttons());
    assert_says(&game.ask(ALI, "games").await, "on vacation");
}

#[tokio::test]
async fn a_board_is_in_its_addressees_language_and_only_private_pictures_face_them() {
    let home = Home::running().await;
    home.discord.slash(ALI, 1, "settings me", json!({ "language": "fa", "flip": true })).await;
    let mut game = Game::quoridor(&home).await;
    game.play("e2").await;
    assert_says(&game.board, "نوبت شماست");
    assert_eq!(game.board.ways_on()[..3], ["d9", "e8", "f9"]);
    let files = home.discord.click(ALI, &game.board, "دیوار افقی").await;
    assert_eq!(files.ways_on()[..2], ["h–i", "g–h"]);
    assert_eq!(home.discord.click(ALI, &files, "بازگشت").await.ways_on()[..3], ["f9", "e8", "d9"]);
    game.type_in(ALI, "پایین").await;
    assert_says(game.next_board().await, "Ali played `e8`");
}

#[tokio::test]
async fn a_game_with_no_clock_is_claimed_from_someone_who_left_the_server() {
    let home = Home::running().await;
    let mut game = Game::start(&home.discord, 1, "quoridor", json!({ "clock": "none" })).await;
    game.play("e2 e8").await;
    assert_says(&game.ask(SARA, "game end").await, "only in its first round");
    home.discord.change(|world| world.departed.push(ALI.0));
    game.discord.click(SARA, &game.discord.click(SARA, &game.board, "More").await, "Claim win").await;
    assert_says(game.next_board().await, "Ali has left the server");
}

#[tokio::test]
async fn menus_links_and_a_declined_challenge_say_what_they_should() {
    let home = Home::running().await;
    let discord = &home.discord;
    assert_says(&discord.slash(MINA, 1, "help", json!({})).await, "</settings me:5>");
    let replay = discord.import(MINA, 1, b"e2 e8 e3").await;
    assert_says(&discord.select(MINA, &replay, "Turn 2: e8").await, "Turn 2 of 3");
    let challenge = discord.slash(SARA, 2, "quoridor challenge", json!({ "opponent": ALI.0 })).await;
    assert_says(&discord.slash(ALI, 1, "games", json!({})).await, "Challenges for you");
    discord.click(ALI, &challenge, "Decline").await;
    assert_eq!(discord.posted(2, challenge.id, |_| true).await.pings(), [SARA.0]);
    discord.select(MINA, &replay, "1: Beginner").await;
    assert_says(&discord.board_after(&replay).await, "Computer (level 1)");
    assert_eq!(discord.autocomplete(MINA, 2, "game replay", json!({ "id": "mina" })).await.len(), 1);
}

#[tokio::test]
async fn the_bots_own_download_is_imported_through_a_menu() {
    let home = Home::running().await;
    for (channel, turns) in [(1, "e2 e8"), (2, "d1")] {
        let mut game = Game::start(&home.discord, channel, "quoridor", json!({})).await;
        game.play(turns).await;
        home.discord.click(ALI, &game.ask(ALI, "quoridor resign").await, "Confirm").await;
    }
    let mut file = Vec::new();
    for channel in [1, 2] {
        file.extend(home.discord.slash(SARA, channel, "game export", json!({})).await.file.0);
    }
    let menu = home.discord.import(SARA, 1, &file).await;
    assert_says(&home.discord.select(SARA, &menu, "2. Sara – Ali · Quoridor · 1 turn").await, "1 turn");
}
