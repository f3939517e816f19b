//! Tournaments, the games channel, news, sharing and referees.

use serde_json::json;

use crate::fake::payloads::{self, FORUM};
use crate::fake::{ALI, Home, MINA, REZA, SARA};
use crate::{Game, assert_says, id_of, says};

#[tokio::test]
async fn a_knockout_runs_from_its_card_to_its_winner_through_a_kill() {
    let mut home = Home::running().await;
    let discord = home.discord.clone();
    let options = json!({ "name": "Winter *Cup*", "variant": "quoridor", "format": "knockout" });
    assert_says(&discord.slash(SARA, 1, "tournament create", options.clone()).await, "Manage Messages");
    discord.slash(REZA, 1, "tournament create", options).await;
    let card = says(&home, 1, r"Winter \*Cup\*").await;
    for member in [SARA, ALI, MINA] {
        discord.click(member, &card, "Join").await;
    }
    says(&home, 1, "Sara, Ali and Mina").await;
    discord.slash(REZA, 2, "tournament start", json!({})).await;
    for (round, players) in [[ALI, MINA], [SARA, ALI]].into_iter().enumerate() {
        let thread = discord.until("a thread", |world| world.threads.get(round).map(id_of)).await;
        let mut pinged = says(&home, thread, "moves first").await.pings();
        pinged.sort_unstable();
        assert_eq!(pinged, players.map(|member| member.0));
        discord
            .click(players[1], &discord.slash(players[1], thread, "quoridor resign", json!({})).await, "Confirm")
            .await;
        home.kill().await;
        home.start().await;
    }
    let ending = discord.posted(1, card.id, |message| message.text().contains("Sara wins the tournament")).await;
    assert!(ending.is_board() && ending.pings() == [SARA.0]);
    assert_says(&discord.click(MINA, &ending, "Standings").await, r"2\. **Ali**");
    assert!(discord.slash(MINA, 2, "tournament export", json!({})).await.file.0.starts_with(b"[Variant"));
}

#[tokio::test]
async fn an_organiser_who_plays_withdraws_someone_only_with_their_consent() {
    let home = Home::running().await;
    let discord = &home.discord;
    let options = json!({ "name": "Cup", "variant": "quoridor", "format": "knockout" });
    discord.slash(REZA, 1, "tournament create", options).await;
    let card = says(&home, 1, "Cup").await;
    for member in [SARA, ALI, REZA] {
        discord.click(member, &card, "Join").await;
    }
    discord.slash(REZA, 1, "tournament start", json!({})).await;
    discord.until("a thread", |world| world.threads.first().map(id_of)).await;
    let question = discord.slash(REZA, 1, "tournament withdraw", json!({ "player": ALI.0 })).await;
    assert_says(&discord.click(REZA, &question, "Confirm").await, "once these players have agreed: Ali");
    let request = says(&home, 1, "needs your consent").await;
    assert_eq!(request.pings(), [ALI.0]);
    assert_says(&discord.click(SARA, &request, "Accept").await, "doesn't wait for your answer");
    discord.press(ALI, &request, "Accept");
    says(&home, 1, "**Reza** withdrew **Ali**").await;
    assert_says(&discord.slash(REZA, 1, "referee log", json!({})).await, "**Reza** withdrew **Ali**");
}

#[tokio::test]
async fn a_challenge_goes_to_the_forum_and_into_the_news_unless_its_channel_is_private() {
    let home = Home::running().await;
    let discord = &home.discord;
    discord.slash(SARA, 1, "settings server", json!({ "channel": FORUM, "news": 2 })).await;
    discord.dispatch("CHANNEL_CREATE", &payloads::hidden_channel(7));
    discord.slash(MINA, 7, "gipf challenge", json!({})).await;
    discord.slash(SARA, 1, "quoridor challenge", json!({})).await;
    let post = discord.until("a post", |world| world.threads.first().cloned()).await;
    assert_eq!((&post["parent_id"], &post["applied_tags"]), (&json!("3"), &json!(["32"])));
    let thread = id_of(&post);
    for channel in [1, 2] {
        says(&home, channel, &format!("https://discord.com/channels/{}/{thread}", payloads::GUILD)).await;
    }
    let lobby = discord.slash(ALI, 1, "lobby", json!({})).await;
    assert!(lobby.text().contains("Sara") && !lobby.text().contains("Mina"), "{lobby:?}");
    discord.click(ALI, &says(&home, thread, "Anyone may accept").await, "Accept").await;
    discord.until("both names", |world| world.threads[0]["name"].as_str()?.contains("Ali").then_some(())).await;
    discord.click(ALI, &discord.slash(ALI, thread, "quoridor resign", json!({})).await, "Confirm").await;
    assert_eq!(says(&home, 2, "**Sara** beat Ali").await.pings(), [0; 0]);
    assert!(
        discord.change(|world| world
            .messages
            .iter()
            .all(|message| message.channel == 7 || !message.text().contains("Mina")))
    );
}

#[tokio::test]
async fn a_referee_is_named_in_the_channel_and_in_the_log() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    let options = json!({ "player": ALI.0, "reason": "used @everyone" });
    assert_says(&game.discord.slash(MINA, 1, "referee forfeit", options.clone()).await, "Manage Messages");
    game.discord.click(REZA, &game.discord.slash(REZA, 1, "referee forfeit", options).await, "Confirm").await;
    assert_says(game.next_board().await, "Sara wins");
    assert_says(&says(&home, 1, "**Reza** ruled that **Ali** forfeits").await, r"used \@everyone");
    Game::start(&home.discord, 2, "gipf-basic", json!({})).await.ask(REZA, "game end").await;
    says(&home, 2, "**Reza** called off").await;
    assert_eq!(game.ask(REZA, "referee log").await.text().matches("Reza").count(), 2);
}

#[tokio::test]
async fn what_is_shared_leaves_out_the_sharers_private_games() {
    let home = Home::running().await;
    home.discord.dispatch("CHANNEL_CREATE", &payloads::hidden_channel(7));
    for (channel, variant) in [(1, "quoridor"), (7, "gipf-basic")] {
        Game::start(&home.discord, channel, variant, json!({})).await.ask(SARA, "game end").await;
    }
    let history = home.discord.slash(SARA, 2, "history", json!({})).await;
    assert_says(&history, "GIPF Basic");
    let shared = home.discord.click(SARA, &history, "Share").await;
    assert!(
        !shared.is_private() && shared.text().contains("Quoridor") && !shared.text().contains("GIPF"),
        "{shared:?}"
    );
    let replay = home.discord.click(SARA, &history, history.buttons()[0].0).await;
    assert_says(&home.discord.click(SARA, &replay, "Share").await, "may not see that");
    let download = home.discord.click(SARA, &history, "Download").await;
    assert_eq!(String::from_utf8_lossy(&download.file.0).lines().count(), 3);
}
