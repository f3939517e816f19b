//! Hints, reviews, puzzles and exercises.

use serde_json::{Value, json};

use crate::fake::{ALI, Home, Member, Message, SARA};
use crate::{Game, assert_says};

/// Presses one button after another, each on the message that the last one gave.
async fn press(home: &Home, member: Member, message: &Message, labels: &[&str]) -> Message {
    let mut message = message.clone();
    for label in labels {
        message = home.discord.click(member, &message, label).await;
    }
    message
}

/// The buttons that play a Quoridor move.
fn taps(action: &str) -> Vec<String> {
    let span = |first: u8| format!("{}–{}", char::from(first), char::from(first + 1));
    match *action.as_bytes() {
        [file, rank, b'h'] => vec!["Horizontal wall".to_owned(), span(file), span(rank)],
        [file, rank, _] => vec!["Vertical wall".to_owned(), span(file), span(rank)],
        _ => vec![action.to_owned()],
    }
}

/// Solves the Quoridor puzzle that a message shows, by looking it up in the printed list.
async fn solve(home: &Home, question: &Message) -> Message {
    let number: usize = question.text().split("puzzle ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    let printed = home.run("puzzles quoridor", "").await.unwrap();
    let puzzle: Value = serde_json::from_str(printed.lines().nth(number - 1).unwrap()).unwrap();
    let mut message = question.clone();
    for label in taps(puzzle["solution"][0].as_str().unwrap()) {
        // A question with one answer is skipped.
        if message.ways_on().contains(&label.as_str()) {
            message = home.discord.click(SARA, &message, &label).await;
        }
    }
    home.discord.click(SARA, &message, "Confirm").await
}

#[tokio::test]
async fn puzzles_get_harder_across_a_restart_and_are_forgotten() {
    let mut home = Home::running().await;
    let mut question = home.discord.slash(SARA, 1, "puzzle", json!({})).await;
    for solved in 1..=3 {
        assert!(question.is_private() && question.text().contains("difficulty 1 of 4"), "{question:?}");
        let answer = solve(&home, &question).await;
        assert_says(&answer, &format!("solved {solved} of {solved}"));
        if solved == 2 {
            home.kill().await;
            home.start().await;
        }
        question = home.discord.click(SARA, &answer, "Next puzzle").await;
    }
    assert_says(&question, "difficulty 2 of 4");
    press(&home, SARA, &home.discord.slash(SARA, 1, "settings forget-me", json!({})).await, &["Confirm"]).await;
    assert_says(&home.discord.slash(SARA, 1, "puzzle", json!({})).await, "difficulty 1 of 4");
}

#[tokio::test]
async fn a_wrong_turn_is_refuted_and_only_the_first_try_counts() {
    let home = Home::running().await;
    let question = home.discord.slash(SARA, 1, "puzzle", json!({})).await;
    let shown = home.discord.click(SARA, &question, "Show solution").await;
    assert_says(&shown, "solved 0 of 1");
    let wrong =
        question.ways_on().into_iter().find(|label| !shown.text().contains(&format!("solution is `{label}`"))).unwrap();
    let refuted = press(&home, SARA, &question, &[wrong, "Confirm"]).await;
    assert_says(&refuted, "can answer");
    let line = home.discord.click(SARA, &refuted, "Step through").await;
    assert_says(&line, "2 of ");
    assert_says(&solve(&home, &home.discord.click(SARA, &line, "Try again").await).await, "solved 0 of 1");
}

#[tokio::test]
async fn the_daily_puzzle_waits_for_a_news_channel_and_gives_nothing_away() {
    let home = Home::running().await;
    assert_says(
        &home.discord.slash(SARA, 1, "settings server", json!({ "daily-puzzle": true })).await,
        "once you choose",
    );
    home.discord.slash(SARA, 1, "settings server", json!({ "news": 2 })).await;
    let post = home.discord.posted(2, 0, |message| message.text().contains("Today's puzzle")).await;
    assert!(post.pings().is_empty() && !post.text().contains('`') && post.buttons().len() == 1, "{post:?}");
    let question = home.discord.click(ALI, &post, "Solve it").await;
    assert!(question.is_private() && question.id != post.id);
}

#[tokio::test]
async fn a_lesson_ends_with_exercises_and_a_practice_game_with_hints() {
    let home = Home::running().await;
    let lesson = home.discord.slash(SARA, 1, "quoridor rules", json!({})).await;
    let wrong = press(&home, SARA, &lesson, &["Next", "Next", "Next", "Next", "Exercises", "d5", "Confirm"]).await;
    assert_says(&wrong, "`d5` does not do that");
    let right = press(&home, SARA, &wrong, &["Try again", "e7", "Confirm"]).await;
    assert_says(&right, "Blue's path shortens from 4 steps to 2.");
    let board = press(
        &home,
        SARA,
        &right,
        &["Next exercise", "Show solution", "Next exercise", "Show solution", "Practice game"],
    )
    .await;
    assert!(board.is_private());
    assert_says(&board, "Computer (level 1)");
    let hint = home.discord.click(SARA, &board, "Hint").await;
    assert_says(&hint, "Orange still needs 8 steps.");
    assert_says(&hint, "The computer expects");
    assert_says(&press(&home, SARA, &hint, &["Step through", "Next"]).await, "2 of 6: 🔶 Orange plays");
}

#[tokio::test]
async fn a_mistakes_line_is_stepped_through_and_tried_out() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play("d1 f9 d2 f8 d3 f7 d4 f6 d5 f5 d6 f4 d7 f3 d8 f2 c8 f1").await;
    game.discord.click(SARA, &game.board, "Analyze").await;
    let is_blunder = |message: &&Message| message.text().contains("**Turn 17.**");
    let mistake = game.discord.until("the mistake", |world| world.messages.iter().find(is_blunder).cloned()).await;
    assert_says(&mistake, "a chance of winning of under 1%");
    assert_says(&mistake, "**Better was `d9`** (second picture), with a chance of over 99%");
    let line = press(&home, SARA, &mistake, &["Step through", "Next"]).await;
    assert_says(&line, "2 of 2: 🔶 Orange plays `f1`.");
    assert_says(&press(&home, SARA, &mistake, &["Try-out board", "Take back", "d9"]).await, "Blue wins!");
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
