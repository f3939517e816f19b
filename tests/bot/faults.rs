//! Crashes, and a Discord that misbehaves.

use super::fake::Fault;
use super::*;

fn boards(home: &Home) -> usize {
    home.discord.change(|world| world.messages.iter().filter(|message| message.is_board()).count())
}

async fn faults_are_met(home: &Home) {
    home.discord.until("the faults", |world| world.faults.is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_turn_is_shown_after_a_kill_and_old_controls_still_work() {
    let mut home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    home.discord.change(|world| world.faults.push_back(Fault::Hang));
    let receipt = game.type_in(SARA, "e2").await;
    assert_says(&receipt, "You played");
    faults_are_met(&home).await;
    home.kill().await;
    home.start().await;
    assert_says(game.next_board().await, "Sara played `e2`");
    assert!(receipt.arrived < game.board.arrived);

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
    home.discord.change(|world| world.faults.extend([Fault::Refuse(429, 0), Fault::LoseAnswer, Fault::Refuse(500, 0)]));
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
    home.discord.delete_channel(1);
    for _ in 0..100 {
        if game.record().await.contains("[Reason \"called off\"]") {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    panic!("the game is still open");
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
async fn the_bot_recovers_from_a_refused_resume() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    home.discord.close_gateway(4000);
    home.discord.until("a second login", |world| (world.logins == 2).then_some(())).await;
    game.play("e2").await;
}

#[tokio::test]
async fn a_fatal_close_code_exits_with_its_reason() {
    for (code, reason) in [(4004, "token"), (4011, "more shards"), (4014, "intent")] {
        let mut home = Home::running().await;
        home.discord.close_gateway(code);
        assert_eq!(home.exit_status().await, Some(1));
        let log = home.log();
        assert!(log.lines().last().is_some_and(|line| line.contains(&code.to_string()) && line.contains(reason)));
    }
}
