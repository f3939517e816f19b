//! Crashes, and a Discord that misbehaves.

use super::fake::Fault;
use super::*;

fn boards(home: &Home) -> usize {
    home.discord.change(|world| world.messages.iter().filter(|message| message.was_board).count())
}

async fn faults_are_met(home: &Home) {
    home.discord.until("the faults", |world| world.faults.is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_turn_is_shown_after_a_kill_and_old_controls_still_work() {
    let mut home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    home.discord.change(|world| world.faults.push_back(Fault::Hang));
    // The board's request hangs, so the receipt comes only if it does not wait for the board.
    assert_says(&game.type_in(SARA, "e2").await, "You played");
    faults_are_met(&home).await;
    home.kill().await;
    assert_eq!(boards(&home), 1);
    home.start().await;
    assert_says(game.next_board().await, "Sara played `e2`");

    let preview = game.discord.click(ALI, &game.board, "e8").await;
    home.kill().await;
    home.start().await;
    game.discord.click(ALI, &preview, "Confirm").await;
    assert_says(game.next_board().await, "Ali played `e8`");
    assert_eq!(boards(&home), 3);
}

#[tokio::test]
async fn a_board_arrives_once_through_errors_and_rate_limits() {
    let mut home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    home.discord.change(|world| world.faults.extend([Fault::Refuse(429, 0), Fault::Refuse(500, 0), Fault::LoseAnswer]));
    game.play("e2").await;
    faults_are_met(&home).await;
    home.discord.until("the last retry", |world| world.edits.get(1).copied()).await;
    assert_eq!((home.stop().await, boards(&home)), (Some(0), 2));
}

#[tokio::test]
async fn a_game_goes_on_when_a_permission_returns() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    home.discord.change(|world| world.faults.push_back(Fault::Refuse(403, 50013)));
    game.type_in(SARA, "e2").await;
    faults_are_met(&home).await;
    game.ask(ALI, "quoridor board").await;
    assert_eq!(game.next_board().await.pings(), [ALI.0]);
}

#[tokio::test]
async fn a_deleted_channel_closes_its_game() {
    let home = Home::running().await;
    let game = Game::quoridor(&home).await;
    home.discord.dispatch("CHANNEL_DELETE", &fake::payloads::channel(1));
    eventually("the game's end", async || game.record().await.contains("[Reason \"called off\"]")).await;
}

#[tokio::test]
async fn a_late_player_is_reminded_and_the_win_is_claimed() {
    let home = Home::running().await;
    let mut game = Game::start(&home.discord, 1, "quoridor", json!({ "clock": "10s" })).await;
    game.play("e2 e8").await;
    let reminder = game.discord.posted(1, game.board.id, |message| message.text().contains("runs out")).await;
    assert_eq!(reminder.pings(), [SARA.0]);
    game.discord.click(ALI, &game.notice("Claim win").await, "Claim win").await;
    assert_says(game.next_board().await, "Sara ran out of time");
}

#[tokio::test]
async fn a_thread_is_made_once_through_errors_and_rate_limits() {
    let home = Home::running().await;
    home.discord.change(|world| world.thread_faults.extend([Fault::Refuse(429, 0), Fault::LoseAnswer]));
    let link = home.discord.slash(SARA, 1, "quoridor challenge", json!({ "thread": true })).await;
    let threads = home.discord.change(|world| world.threads.clone());
    assert_eq!(threads.len(), 1);
    assert_says(&link, &format!("/{}", threads[0]["id"].as_str().unwrap()));
}

#[tokio::test]
async fn a_large_upload_is_deferred() {
    let home = Home::running().await;
    let replay = home.discord.import(SARA, 1, "e2 e8 e1 e9 ".repeat(30).as_bytes()).await;
    assert!(replay.file.0.len() > 150 << 10, "{replay:?}");
    assert_eq!(home.discord.change(|world| world.response_types.clone()), [5]);
}
