//! Channels that are hidden, threads that are locked, and servers that remove the bot.

use super::fake::payloads;
use super::*;
use crate::eventually;

/// Whether Mina, who does not play, can list or export the game from another channel.
async fn outsider_sees(game: &Game) -> [bool; 2] {
    let record = game.record().await;
    let id = &record.split_once("[Game \"").unwrap().1[..6];
    let listed = game.discord.slash(MINA, 2, "history", json!({})).await.text().contains(id);
    [listed, !game.discord.slash(MINA, 2, "game export", json!({ "id": id })).await.file.0.is_empty()]
}

async fn finished_game(home: &Home, channel: u64) -> Game {
    let game = Game::start(&home.discord, channel, "quoridor", json!({})).await;
    game.ask(SARA, "game end").await;
    game
}

#[tokio::test]
async fn a_game_is_private_while_its_channel_is_hidden() {
    let home = Home::running().await;
    let game = finished_game(&home, 1).await;
    assert_eq!(outsider_sees(&game).await, [true; 2]);
    home.discord.dispatch("CHANNEL_UPDATE", &payloads::hidden_channel(1));
    assert_eq!(outsider_sees(&game).await, [false; 2]);
    home.discord.dispatch("CHANNEL_UPDATE", &payloads::channel(1));
    assert_eq!(outsider_sees(&game).await, [true; 2]);
}

#[tokio::test]
async fn a_deleted_channel_keeps_its_audience_also_if_the_bot_was_down() {
    let mut home = Home::running().await;
    home.discord.dispatch("CHANNEL_CREATE", &payloads::channel(7));
    home.discord.dispatch("CHANNEL_CREATE", &payloads::hidden_channel(8));
    let mut games = Vec::new();
    for channel in [7, 8, 9] {
        games.push(finished_game(&home, channel).await);
    }
    home.kill().await;
    home.start().await;
    for (game, is_seen) in games.iter().zip([true, false, false]) {
        assert_eq!(outsider_sees(game).await, [is_seen; 2], "channel {}", game.board.channel);
    }
}

/// Stops a game and lets it go on. Its row has a deadline, at which its timers fire, only while its clock runs.
async fn assert_clock_stands(home: &Home, channel: u64, stop: impl Fn(), resume: impl Fn()) {
    let game = Game::start(&home.discord, channel, "quoridor", json!({ "clock": "10s" })).await;
    let has_deadline = async || {
        let query = sqlx::query_scalar::<_, bool>("SELECT deadline IS NOT NULL FROM games");
        query.fetch_one(&mut database(home).await).await.unwrap()
    };
    eventually("the clock to start", &has_deadline).await;
    stop();
    eventually("the clock to stop", async || !has_deadline().await).await;
    resume();
    let next = home.discord.posted(channel, game.board.id, |_| true).await;
    assert_says(&next, "runs out");
}

#[tokio::test]
async fn a_clock_stands_while_its_thread_is_locked() {
    let home = Home::running().await;
    let set_lock = |is_locked: bool| {
        let mut thread = payloads::thread(5, 1, &json!("a game"));
        thread["thread_metadata"]["locked"] = is_locked.into();
        home.discord.change(|world| world.threads = vec![thread.clone()]);
        home.discord.dispatch("THREAD_UPDATE", &thread);
    };
    assert_clock_stands(&home, 5, || set_lock(true), || set_lock(false)).await;
}

#[tokio::test]
async fn a_clock_stands_while_the_bot_is_removed_and_the_last_news_counts() {
    let home = Home::running().await;
    let remove = || home.discord.dispatch("GUILD_DELETE", &json!({ "id": payloads::GUILD }));
    let add = || home.discord.dispatch("GUILD_CREATE", &payloads::guild());
    let come_and_go = || {
        for _ in 0..30 {
            remove();
            add();
        }
    };
    assert_clock_stands(&home, 1, remove, come_and_go).await;
    let mut database = database(&home).await;
    let removed = sqlx::query_scalar::<_, Option<i64>>("SELECT removed_at FROM servers").fetch_one(&mut database);
    assert_eq!(removed.await.unwrap(), None);
}
