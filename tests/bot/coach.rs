//! Lessons, hints and fair play.

use serde_json::json;

use crate::fake::{ALI, Home, SARA};
use crate::{Game, assert_says, tap};

#[tokio::test]
async fn a_lesson_ends_with_exercises_and_a_practice_game_with_hints() {
    let home = Home::running().await;
    let lesson = home.discord.slash(SARA, 1, "quoridor rules", json!({})).await;
    let wrong =
        tap(&home.discord, SARA, &lesson, &["Next", "Next", "Next", "Next", "Exercises", "d5", "Confirm"]).await;
    assert_says(&wrong, "`d5` does not do that");
    let right = tap(&home.discord, SARA, &wrong, &["Try again", "e7", "Confirm"]).await;
    assert_says(&right, "Blue's path shortens from 4 steps to 2.");
    let board = tap(
        &home.discord,
        SARA,
        &right,
        &["Next exercise", "Show solution", "Next exercise", "Show solution", "Practice game"],
    )
    .await;
    assert!(board.is_private());
    assert_says(&board, "Computer (level 1)");
    let hint = home.discord.click(SARA, &board, "Hint").await;
    assert_says(&hint, "**Walls in hand.** No wall would cost Orange more than a step yet.");
    assert_says(&tap(&home.discord, SARA, &hint, &["Step through", "Next"]).await, "2 of 6: 🔶 Orange plays");
}

#[tokio::test]
async fn the_computer_does_not_play_a_members_turn_for_them() {
    const TURNS: &str = "e2 e8 e3 e7 e4 e6 a3h h6h c3h f6h e3v";
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play(TURNS).await;
    let play_on = async |turns: usize, channel: u64| {
        let file = TURNS.split(' ').take(turns).collect::<Vec<_>>().join(" ");
        let replay = home.discord.import(ALI, channel, format!("[Variant \"quoridor\"] {file}").as_bytes()).await;
        home.discord.click(ALI, &replay, "Play on against the computer").await
    };
    assert_says(&play_on(10, 2).await, "too close to a game");

    // The opening is open, until the practice game reaches the turns just before the real one.
    play_on(6, 2).await;
    let reply = async |turn: &str| home.discord.slash(ALI, 2, "quoridor move", json!({ "move": turn })).await;
    assert_says(&reply("a3h").await, "too close to a game");
    assert_says(&reply("d4").await, "`d4`");
}

#[tokio::test]
async fn an_ideas_lesson_is_reached_from_learn_and_leads_to_its_puzzles() {
    let home = Home::running().await;
    let learn = tap(&home.discord, SARA, &home.discord.slash(SARA, 1, "help", json!({})).await, &["Learn"]).await;
    let lesson = home.discord.select(SARA, &learn, "Closing your back door").await;
    assert_says(&lesson, "so it is illegal");
    assert!(!lesson.file.0.is_empty());
    assert_says(&home.discord.click(SARA, &lesson, "Next idea").await, "**Making the rival commit**");
    let exercise = crate::puzzles::printed(&home, &home.discord.click(SARA, &lesson, "Exercises").await).await;
    assert!(exercise["themes"].as_array().unwrap().contains(&json!("back-door")), "{exercise}");
}
