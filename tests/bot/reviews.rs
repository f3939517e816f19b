//! The review of a finished game, and what leads on from it.

use serde_json::{Value, json};

use crate::fake::{ALI, Home, MINA, Member, Message, SARA};
use crate::puzzles::{play, solve};
use crate::{Game, assert_says, database, tap};

/// Both run for the goal, and Sara walks away from it with one step to go.
const THROWN: &str = "d1 f9 d2 f8 d3 f7 d4 f6 d5 f5 d6 f4 d7 f3 d8 f2 c8 f1";

/// Presses Analyze, and waits for the review to take the place of its progress.
pub async fn analyze(game: &Game, member: Member) -> Message {
    let id = game.discord.click(member, &game.board, "Analyze").await.id;
    let is_done = |message: &&Message| message.id == id && message.text().contains("Accuracy");
    game.discord.until("the review", |world| world.messages.iter().find(is_done).cloned()).await
}

async fn count(home: &Home, table: &'static str) -> i64 {
    let query = sqlx::query_scalar(sqlx::AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
    query.fetch_one(&mut database(home).await).await.unwrap()
}

#[tokio::test]
async fn a_member_steps_through_a_review_mends_their_worst_turn_and_meets_it_again() {
    let mut home = Home::running().await;
    let discord = &home.discord.clone();
    let mut game = Game::quoridor(&home).await;
    game.play(THROWN).await;
    let page = analyze(&game, SARA).await;
    assert!(
        page.is_private() && page.text().starts_with("🔍 **Accuracy:** you ") && !page.text().contains("d9"),
        "{page:?}"
    );
    assert_says(&page, "In turn 17 of 18");
    assert_says(&page, "**Blunder.** Blue's chance of winning fell from over 99% to under 1%.");

    // The review is kept, so after a restart a page comes at once and with no word of progress.
    home.kill().await;
    home.start().await;
    let next = discord.click(SARA, &page, "Next").await;
    assert!(next.id == page.id && next.text().contains("In turn 18 of 18"), "{next:?}");

    let question = tap(discord, SARA, &next, &["Previous", "Find a better move"]).await;
    let refuted = play(&home, SARA, &question, "e8").await;
    assert!(refuted.text().contains("is not it") && !refuted.text().contains("d9"), "{refuted:?}");
    let found = play(&home, SARA, &discord.click(SARA, &refuted, "Try again").await, "d9").await;
    assert_says(&found, "`d9` is better");
    let page = discord.click(SARA, &found, "Back to the review").await;
    assert_eq!(page.id, next.id);

    discord.press(SARA, &page, "Share");
    let shared =
        discord.posted(1, game.board.id, |message| !message.is_private() && message.text().contains("Accuracy")).await;
    assert!(shared.buttons().is_empty() && !shared.text().contains("you ") && !shared.file.0.is_empty(), "{shared:?}");

    // Practice from here is on Sara's side, and a win in it proves no level.
    discord.press(SARA, &page, "Play from here");
    let is_board = |message: &&Message| message.id > shared.id && message.ways_on().contains(&"d9");
    let board = discord.until("the practice board", |world| world.messages.iter().find(is_board).cloned()).await;
    assert!(board.is_private());
    assert_says(&play(&home, SARA, &board, "d9").await, "wins");
    let stats = game.ask(SARA, "stats").await;
    assert!(stats.text().contains("Current streak: 1 lost") && !stats.text().contains("beaten"), "{stats:?}");

    let mut question = discord.slash(SARA, 1, "puzzle", json!({})).await;
    for _ in 0..3 {
        question = discord.click(SARA, &solve(&home, &question).await, "Next puzzle").await;
    }
    assert_says(&question, "From your own game");
    assert_says(&discord.slash(SARA, 1, "puzzle", json!({})).await, "From your own game");
    assert_says(&tap(discord, SARA, &question, &["Show the better move", "Next puzzle"]).await, ", puzzle ");

    tap(discord, SARA, &discord.slash(SARA, 1, "settings forget-me", json!({})).await, &["Confirm"]).await;
    assert_eq!([count(&home, "own_mistakes").await, count(&home, "reviews").await], [0, 1]);
}

#[tokio::test]
async fn a_player_who_resigned_while_ahead_is_told_so() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play("e2 a1h e3 h1h").await;
    tap(&home.discord, SARA, &game.ask(SARA, "quoridor resign").await, &["Confirm"]).await;
    game.next_board().await;
    let page = analyze(&game, SARA).await;
    assert_says(&page, "resigned. On the board, Sara was ahead");
    assert_says(&page, "Sara played");
    assert_says(&analyze(&game, ALI).await, "Ali played");
    assert!(!analyze(&game, MINA).await.text().contains("you "));
}

#[tokio::test]
async fn the_command_prints_one_object_a_turn() {
    let home = Home::new().await;
    std::fs::write(home.path("game.txt"), "e2 a1h").unwrap();
    let printed = home.run("review game.txt", "").await.unwrap();
    let turns: Vec<Value> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let fields = ["turn", "seat", "played", "best", "idea"].map(|name| turns[1][name].clone());
    assert_eq!((turns.len(), json!(fields)), (2, json!([2, 2, "a1h", "e8", "walls"])));
    assert!(turns[1]["chance"].as_f64() > Some(0.6) && turns[1]["verdict"] != "good", "{}", turns[1]);
    assert!(turns[1]["reason"].as_str().unwrap().contains("Better was e8"));
}
