//! Whatever happens between a request and its answer, nothing is posted or created twice.

use std::time::Duration;

use super::fake::Fault;
use super::*;
use crate::settled;

fn public_messages(home: &Home, with_button: &str) -> usize {
    let has_button = |message: &&Message| message.buttons().iter().any(|(label, _)| *label == with_button);
    home.discord
        .change(|world| world.messages.iter().filter(|message| !message.is_private()).filter(has_button).count())
}

#[tokio::test]
async fn a_kill_just_after_a_reply_leaves_one_card_and_one_challenge() {
    let mut home = Home::running().await;
    let cup = json!({ "name": "Cup", "variant": "quoridor", "format": "swiss" });
    for (command, options) in [("tournament create", cup), ("quoridor challenge", json!({}))] {
        home.discord.change(|world| world.withholds_an_answer = true);
        home.discord.slash(REZA, 1, command, options).await;
        home.kill().await;
        home.start().await;
    }
    settled(&home, "show_card").await;
    assert_eq!([public_messages(&home, "Join"), public_messages(&home, "Accept")], [1, 1]);
}

#[tokio::test]
async fn a_board_is_not_posted_again_after_discord_has_forgotten_its_nonce() {
    let mut home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    home.discord.change(|world| {
        world.faults.push_back(Fault::NeverAnswer);
        world.forgets_nonces = true;
    });
    game.play("e2").await;
    home.kill().await;
    home.start().await;
    settled(&home, "").await;
    assert_eq!(home.discord.change(|world| world.messages.iter().filter(|message| message.was_board).count()), 2);
}

#[tokio::test]
async fn a_thread_that_takes_discord_long_is_made_once() {
    let home = Home::running().await;
    home.discord.change(|world| world.thread_faults.push_back(Fault::Delay(Duration::from_secs(23))));
    home.discord.slash(SARA, 1, "quoridor challenge", json!({ "thread": true })).await;
    settled(&home, "create_thread").await;
    let threads = home.discord.change(|world| world.threads.clone());
    assert_eq!(threads.len(), 1);
    // The first request has been answered by now, since its own thread holds the challenge.
    let challenge = home.discord.posted(id_of(&threads[0]), 0, |_| true).await;
    assert!((challenge.id - id_of(&threads[0])) >> 22 >= 23_000);
}

#[tokio::test]
async fn a_thread_whose_challenge_went_while_its_answer_was_lost_is_archived() {
    let mut home = Home::running().await;
    home.discord.change(|world| world.thread_faults.push_back(Fault::NeverAnswer));
    let forget = home.discord.slash(SARA, 2, "settings forget-me", json!({})).await;
    tokio::select! {
        _ = home.discord.slash(SARA, 1, "quoridor challenge", json!({ "thread": true })) => {}
        () = home.discord.until("a thread", |world| world.threads.first().map(drop)) => {}
    }
    home.discord.click(SARA, &forget, "Confirm").await;
    home.kill().await;
    home.start().await;
    home.discord
        .until("its archiving", |world| (world.threads[0]["thread_metadata"]["archived"] == true).then_some(()))
        .await;
}
