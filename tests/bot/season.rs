//! A careless organiser's season, and a ladder.

use serde_json::json;

use crate::fake::{ALI, Home, MINA, Member, NIMA, REZA, SARA, payloads};
use crate::{assert_says, confirmed, game_in, says, thread_of};

const PLAYERS: [Member; 4] = [SARA, ALI, MINA, NIMA];

#[tokio::test]
async fn a_season_with_every_mishap_ends_with_the_right_winner_in_both_languages() {
    for language in ["en", "fa"] {
        let mut home = Home::running().await;
        let discord = &home.discord.clone();
        discord.slash(SARA, 1, "settings server", json!({ "language": language, "time-zone": "Tehran" })).await;
        let cup =
            json!({ "name": "Cup", "variant": "quoridor", "format": "swiss", "rounds": 3, "starts": "فردا ۱۸:۰۰" });
        discord.slash(REZA, 1, "tournament create", cup).await;
        let card = says(&home, 1, "Cup").await;
        for &member in &PLAYERS[..3] {
            discord.click(member, &card, card.buttons()[0].0).await;
        }

        // A postponement, and a late entry.
        discord.slash(REZA, 1, "director edit", json!({ "starts": "9d" })).await;
        discord.posted(1, card.id, |message| message.pings().len() == 3).await;
        discord.slash(REZA, 1, "tournament start", json!({})).await;
        let first_game = thread_of(discord, [SARA, ALI], 0).await;
        says(&home, 1, &format!("/{first_game}")).await;
        discord.slash(REZA, 1, "director add", json!({ "player": NIMA.0 })).await;
        discord.posted(1, card.id, |message| message.pings() == [NIMA.0]).await;

        // The channel is deleted in the middle of a game, and the organiser is told in a direct message.
        discord.slash(SARA, first_game, "quoridor move", json!({ "move": "e2" })).await;
        discord.change(|world| world.deleted.extend([1, first_game]));
        discord.dispatch("CHANNEL_DELETE", &payloads::channel(1));
        says(&home, REZA.0, "/director resume").await;
        discord.slash(REZA, 2, "director resume", json!({})).await;
        let moved = thread_of(discord, [SARA, ALI], 1).await;
        let record = discord.slash(ALI, moved, "game export", json!({})).await.file.0;
        assert!(
            String::from_utf8_lossy(&record).contains("[Event \"Cup\"]\n[Round \"1\"]") && record.ends_with(b"1. e2\n")
        );

        // The wrong player is forfeited, and that is put right while the pairing waits.
        discord.slash(REZA, 2, "director pause", json!({})).await;
        confirmed(discord, REZA, moved, "referee forfeit", json!({ "player": SARA.0, "reason": "oops" })).await;
        let last_board = discord
            .posted(moved, 0, |message| {
                message.text().starts_with(['🏆', '\u{61c}']) && message.pings().len() == 2 && message.is_board()
            })
            .await;
        let correction = json!({ "id": game_in(discord, moved), "outcome": "first", "reason": "my mistake" });
        assert_says(&confirmed(discord, REZA, 2, "referee result", correction).await, "Cup");
        discord
            .until("a new last board", |world| (world.message(last_board.id).text() != last_board.text()).then_some(()))
            .await;
        home.kill().await;
        home.start().await;
        discord.slash(REZA, 2, "director resume", json!({})).await;

        // Mina beats the leader by cheating, and is banned.
        let cheated = thread_of(discord, [SARA, MINA], 0).await;
        confirmed(discord, SARA, cheated, "quoridor resign", json!({})).await;
        assert_says(
            &confirmed(discord, REZA, 2, "referee ban", json!({ "player": MINA.0, "reason": "engine" })).await,
            "Cup",
        );
        let correction = json!({ "id": game_in(discord, cheated), "outcome": "second", "reason": "engine" });
        confirmed(discord, REZA, 2, "referee result", correction).await;
        confirmed(discord, NIMA, thread_of(discord, [ALI, NIMA], 0).await, "quoridor resign", json!({})).await;
        confirmed(discord, NIMA, thread_of(discord, [SARA, NIMA], 0).await, "quoridor resign", json!({})).await;
        let ending = discord.posted(2, 0, |message| message.text().contains('🥇') && message.is_board()).await;
        assert_eq!(ending.pings(), [SARA.0], "{language}");
    }
}

#[tokio::test]
async fn a_command_means_the_event_of_its_channel_and_asks_if_several_fit() {
    let home = Home::running().await;
    let discord = &home.discord;
    for (channel, name) in [(1, "Older"), (2, "Newer")] {
        discord
            .slash(
                REZA,
                channel,
                "tournament create",
                json!({ "name": name, "variant": "quoridor", "format": "swiss" }),
            )
            .await;
        discord.click(SARA, &says(&home, channel, name).await, "Join").await;
    }
    assert_says(&confirmed(discord, SARA, 1, "tournament withdraw", json!({})).await, "Older");
    let menu = discord
        .slash(REZA, payloads::ANNOUNCEMENTS, "director edit", json!({ "name": "Spring: 2", "max-players": 8 }))
        .await;
    let newest = menu.body["components"][0]["components"][0]["options"][0]["label"].as_str().unwrap();
    let edited = discord.select(REZA, &menu, newest).await;
    assert_says(&edited, r"Spring\: 2");
    assert_says(&edited, "Players (1 of 8): Sara");
    assert_says(&discord.slash(SARA, 1, "tournament cancel", json!({})).await, "Only its organiser");
    assert_says(&confirmed(discord, REZA, 2, "tournament cancel", json!({})).await, "Spring");
    assert_eq!(
        discord.posted(2, 0, |message| message.pings() == [SARA.0]).await.text().lines().last(),
        Some("The tournament was cancelled.")
    );
    assert_says(&discord.slash(REZA, 1, "director edit", json!({ "starts": "03/04" })).await, "could be");
}

#[tokio::test]
async fn a_ladder_is_joined_and_climbed_by_tapping() {
    let home = Home::running().await;
    let discord = &home.discord;
    discord.click(SARA, &discord.slash(SARA, 1, "ladder", json!({})).await, "Join").await;
    let ladder = discord.click(ALI, &discord.slash(ALI, 1, "ladder", json!({})).await, "Join").await;
    assert!(ladder.is_private() && ladder.file.0.starts_with(b"\x89PNG"));
    discord.select(ALI, &ladder, "Sara").await;
    confirmed(discord, SARA, thread_of(discord, [SARA, ALI], 0).await, "quoridor resign", json!({})).await;
    let is_first = async || discord.slash(ALI, 1, "ladder", json!({})).await.text().contains("You are first of 2");
    crate::eventually("the climb", is_first).await;
    assert_says(&discord.slash(SARA, 1, "ladder", json!({})).await, "You can play Ali again");
}
