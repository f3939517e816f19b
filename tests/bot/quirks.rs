//! Discord as it really behaves, which is not always as its libraries expect.

use super::fake::Fault;
use super::fake::payloads::FORUM;
use super::*;

#[tokio::test]
async fn a_label_that_is_submitted_in_place_of_its_value_works() {
    let home = Home::running().await;
    let game = Game::start(&home.discord, 1, "quoridor", json!({ "clock": "3 days a turn" })).await;
    let record = game.record().await;
    assert!(record.contains("[Clock \"3d\"]"), "{record}");
    let label = format!("{} · Quoridor · Sara / Ali", &record.split_once("[Game \"").unwrap().1[..6]);
    assert!(!home.discord.slash(SARA, 2, "game export", json!({ "id": label })).await.file.0.is_empty());
    for (duration, answer) in [("۷ روز", "You are on vacation"), ("End my vacation", "Your clocks are running")] {
        assert_says(&home.discord.slash(SARA, 1, "vacation", json!({ "duration": duration })).await, answer);
    }
}

#[tokio::test]
async fn a_move_that_its_player_has_seen_fail_is_not_played() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    home.discord.slash_late(SARA, 1, "quoridor move", json!({ "move": "d1" })).await;
    game.play("e2").await;
    assert_eq!(turns_of(&game.record().await), "e2");
}

#[tokio::test]
async fn odd_interactions_are_served_and_an_unreadable_one_is_answered() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    let oddities: [fn(&mut Value); 5] = [
        |it| it["member"]["user"]["flags"] = (1_u64 << 44).into(),
        |it| it["message"]["interaction_metadata"] = json!({ "id": "1", "type": 2 }),
        |it| it["channel_id"] = Value::Null,
        |it| it["channel"] = Value::Null,
        |it| it["app_permissions"] = u128::MAX.to_string().into(),
    ];
    for oddity in oddities {
        home.discord.change(|world| world.tamper = Some(oddity));
        assert_says(&home.discord.click(SARA, &game.board, "More").await, "10 walls");
    }
    home.discord.change(|world| world.tamper = Some(|it| it["member"] = 7.into()));
    assert_says(&game.type_in(SARA, "d1").await, "couldn't read");
    home.discord.change(|world| world.tamper = None);
    game.play("e2").await;
}

#[tokio::test]
async fn an_entry_point_command_is_kept_and_a_null_install_type_is_no_fault() {
    let mut home = Home::new().await;
    home.discord.change(|world| {
        world.commands = json!([{ "name": "launch", "type": 4, "handler": 2 }]);
        world.application.insert("integration_types_config".to_owned(), json!({ "0": null, "1": null }));
    });
    home.start().await;
    let has = |name: &str| {
        home.discord.change(|world| world.commands.as_array().unwrap().iter().any(|it| it["name"] == name))
    };
    assert!(has("launch") && has("quoridor"));
}

/// A game in a thread of its own, and that thread.
async fn game_in_thread(home: &Home) -> (Message, u64) {
    home.discord
        .slash(SARA, 1, "quoridor challenge", json!({ "opponent": ALI.0, "first": "me", "thread": true }))
        .await;
    let thread = home.discord.until("a thread", |world| world.threads.first().map(id_of)).await;
    (says(home, thread, "challenges").await, thread)
}

#[tokio::test]
async fn a_running_games_thread_is_reopened_also_if_it_was_archived_while_the_bot_was_down() {
    let mut home = Home::running().await;
    let (_, thread) = game_in_thread(&home).await;
    let discord = home.discord.clone();
    let is_open = |world: &fake::World| (world.channel(thread)["thread_metadata"]["archived"] == false).then_some(());
    discord.set_thread(thread, true, false);
    discord.until("the thread to reopen", is_open).await;
    home.stop().await;
    discord.set_thread(thread, true, false);
    home.start().await;
    discord.until("the thread to reopen", is_open).await;
}

#[tokio::test]
async fn a_press_in_an_archived_thread_is_answered_and_one_in_a_closed_thread_changes_nothing() {
    let home = Home::running().await;
    let discord = &home.discord;
    let (challenge, thread) = game_in_thread(&home).await;
    discord.set_thread(thread, true, true);
    discord.press(ALI, &challenge, "Decline");
    says(&home, ALI.0, "so I did nothing").await;
    // Discord does not always say that it has archived a thread.
    discord.change(|world| world.threads[0]["thread_metadata"] = json!({ "archived": true, "locked": false }));
    assert_says(&discord.click(ALI, &challenge, "Accept").await, "The game is on");
}

#[tokio::test]
async fn history_offers_a_rematch_and_a_review_from_any_channel() {
    let home = Home::running().await;
    let discord = &home.discord;
    let mut game = Game::quoridor(&home).await;
    game.play("e2 e8").await;
    discord.click(ALI, &game.ask(ALI, "quoridor resign").await, "Confirm").await;
    let history = discord.slash(ALI, 2, "history", json!({})).await;
    let replay = discord.click(ALI, &history, history.buttons()[0].0).await;
    assert!(replay.buttons().iter().any(|(label, _)| *label == "Analyze"));
    discord.click(ALI, &replay, "Rematch").await;
    assert_eq!(says(&home, 2, "for a rematch").await.pings(), [SARA.0]);
}

#[tokio::test]
async fn a_session_that_is_slow_to_come_is_waited_for_while_heartbeats_are_answered() {
    let mut home = Home::new().await;
    home.discord.change(|world| world.gateway.heartbeats_before_ready = Some(22));
    home.start().await;
    Game::quoridor(&home).await.play("e2").await;
    assert!(!home.log().contains("not connected"), "{}", home.log());
}

#[tokio::test]
async fn the_doctor_rehearses_a_game_in_a_channel_and_tidies_up() {
    let home = Home::new().await;
    for (channel, requests) in [(1, 10), (FORUM, 8)] {
        let findings = home.run(&format!("doctor --channel {channel}"), "").await.unwrap();
        assert_eq!(findings.matches(": 20").count(), requests, "{findings}");
    }
    let is_archived = |thread: &Value| thread["thread_metadata"]["archived"] == true;
    assert!(home.discord.change(|world| world.messages.is_empty() && world.threads.iter().all(is_archived)));
    home.discord.change(|world| world.thread_faults.push_back(Fault::Refuse(403, 50013)));
    let findings = home.run("doctor --channel https://discord.com/channels/5/1", "").await.unwrap_err();
    assert!(findings.contains("FAULT  start a thread: not allowed: Missing Permissions (code 50013)"), "{findings}");
}

#[tokio::test]
async fn the_gateway_hears_who_is_calling() {
    let home = Home::running().await;
    let agent = home.discord.change(|world| world.gateway.headers.get("user-agent").cloned());
    assert!(agent.unwrap().as_bytes().starts_with(b"DiscordBot ("));
}
