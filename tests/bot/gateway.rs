//! A gateway that drops, stalls, or sends what nobody expects.

use super::fake::{NIMA, payloads};
use super::*;

#[tokio::test]
async fn what_was_missed_is_served_after_a_resume() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    for (code, turn) in [(Some(4000), "e2"), (None, "e8")] {
        home.discord.change(|world| world.gateway.close(code));
        game.play(turn).await;
    }
    assert_eq!(home.discord.change(|world| (world.gateway.logins, world.gateway.resumes)), (1, 2));
}

#[tokio::test]
async fn the_bot_logs_in_again_when_its_session_has_ended() {
    for (code, refuses_resumes) in [(4000, true), (4003, false)] {
        let home = Home::running().await;
        let mut game = Game::quoridor(&home).await;
        home.discord.change(|world| world.gateway.refuses_resumes = refuses_resumes);
        home.discord.change(|world| world.gateway.close(Some(code)));
        home.discord.until("a second login", |world| (world.gateway.logins == 2).then_some(())).await;
        game.play("e2").await;
    }
}

#[tokio::test]
async fn health_follows_the_gateway_through_a_handshake_that_gets_no_answer() {
    let (home, fetch) = monitored("").await;
    let mut game = Game::start(&home.discord, 1, "quoridor", json!({ "clock": "10s" })).await;
    assert_eq!(home.run("health", "").await.as_deref(), Ok("ok\n"));
    home.discord.change(|world| world.gateway.stalls = 1);
    home.discord.change(|world| world.gateway.close(Some(4000)));
    eventually("bad health", async || fetch("healthz").await.contains("not connected")).await;
    eventually("good health", async || fetch("healthz").await == "ok\n").await;
    assert!(home.log().contains("the handshake got no answer"));
    // The silence was as long as the turn, and cost none of it.
    assert_eq!(home.discord.change(|world| world.messages.last().unwrap().id), game.board.id);
    game.play("e2").await;
}

#[tokio::test]
async fn a_fatal_close_code_exits_with_its_reason() {
    for (code, reason) in [(4004, "token"), (4011, "more shards"), (4014, "intent")] {
        let mut home = Home::running().await;
        home.discord.change(|world| world.gateway.close(Some(code)));
        assert_eq!(home.exit_status().await, Some(1));
        let log = home.log();
        assert!(log.lines().last().is_some_and(|line| line.contains(&code.to_string()) && line.contains(reason)));
    }
}

#[tokio::test]
async fn odd_members_and_stickers_are_served_and_an_unreadable_event_is_counted() {
    let (home, fetch) = monitored("").await;
    let mut guild = payloads::guild();
    guild["stickers"] = json!([{ "id": "1", "name": "odd", "format_type": null }]);
    guild["channels"] = json!([payloads::channel(7)]);
    home.discord.dispatch("GUILD_CREATE", &guild);
    home.discord.dispatch("CHANNEL_UPDATE", &json!({ "id": [] }));
    Game::start(&home.discord, 7, "quoridor", json!({})).await.ask(SARA, "game end").await;

    assert_says(&home.discord.slash(NIMA, 2, "history", json!({})).await, "Sara and Ali");
    assert!(fetch("metrics").await.contains("turnstone_unreadable_events_total 1\n"));
    assert!(home.log().contains("CHANNEL_UPDATE"));
}
