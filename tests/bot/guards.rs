//! Rules whose only sign is a refusal, or something that is not shown. Deleting one of them must fail a test.

use serde_json::json;

use crate::fake::{ALI, Home, MINA, REZA, SARA, payloads};
use crate::{Game, assert_says, confirmed, eventually, game_in, says, thread_of};

#[tokio::test]
async fn a_round_robin_in_a_hidden_channel_is_played_out_and_stays_hidden() {
    let home = Home::running().await;
    let discord = &home.discord;
    discord.slash(SARA, 1, "settings server", json!({ "news": 2 })).await;
    let members = 71;
    discord.change(|world| world.roles.extend([SARA, ALI, REZA].map(|member| (member.0, vec![members]))));
    let overwrites = [(payloads::EVERYONE, 0, payloads::VIEW_CHANNEL), (members, payloads::VIEW_CHANNEL, 0)];
    let mut channel = payloads::channel_with(7, &overwrites);
    let for_bot = json!({ "id": payloads::BOT.0.to_string(), "type": 1, "allow": payloads::VIEW_CHANNEL.to_string(), "deny": "0" });
    channel["permission_overwrites"].as_array_mut().unwrap().push(for_bot);
    discord.dispatch("CHANNEL_CREATE", &channel);

    let cup = json!({ "name": "Secret", "variant": "quoridor", "format": "round-robin" });
    discord.slash(REZA, 7, "tournament create", cup).await;
    let card = says(&home, 7, "Secret").await;
    for member in [SARA, ALI] {
        discord.click(member, &card, "Join").await;
    }
    discord.slash(REZA, 7, "tournament start", json!({})).await;
    let thread = thread_of(discord, [SARA, ALI], 0).await;
    let id = card.buttons()[0].1.split(':').nth(1).unwrap();
    for (command, options) in [
        ("lobby", json!({})),
        ("tournament standings", json!({ "id": id })),
        ("tournament export", json!({ "id": id })),
        ("game export", json!({ "id": game_in(discord, thread) })),
    ] {
        let reply = discord.slash(MINA, 1, command, options).await;
        assert!(!reply.text().contains("Secret") && reply.file.0.is_empty(), "{command}: {reply:?}");
    }

    confirmed(discord, ALI, thread, "quoridor resign", json!({})).await;
    says(&home, 7, "Sara wins the tournament").await;
    assert_says(&discord.slash(ALI, 1, "tournament standings", json!({ "id": id })).await, "Secret");
    assert!(discord.change(|world| world.messages.iter().all(|message| message.channel != 2)));
}

#[tokio::test]
async fn only_a_referee_annuls_and_the_rating_goes_with_the_result() {
    let home = Home::running().await;
    let discord = &home.discord;
    let mut game = Game::quoridor(&home).await;
    game.play("e2 e8 e3 e7").await;
    confirmed(discord, ALI, 1, "quoridor resign", json!({})).await;
    let is_ranked = async || game.ask(MINA, "leaderboard").await.text().contains("Sara");
    assert!(is_ranked().await);

    let options = json!({ "id": game.id(), "reason": "arranged" });
    assert_says(&discord.slash(MINA, 1, "referee annul", options.clone()).await, "Manage Messages");
    confirmed(discord, REZA, 1, "referee annul", options).await;
    says(&home, 1, "arranged").await;
    eventually("the rating to go", async || !is_ranked().await).await;
}

#[tokio::test]
async fn only_a_referee_extends_a_game_and_never_their_own() {
    let home = Home::running().await;
    let discord = &home.discord;
    let game = Game::quoridor(&home).await;
    let options = json!({ "duration": "5d" });
    assert_says(&discord.slash(SARA, 1, "referee extend", options.clone()).await, "Manage Messages");
    discord.slash(REZA, 1, "referee extend", options.clone()).await;
    says(&home, 1, "**Reza**").await;
    assert_says(&game.ask(SARA, "games").await, "paused");

    Game::start(discord, 2, "quoridor4", json!({})).await;
    assert_says(&discord.slash(REZA, 2, "referee extend", options).await, "their own case");
}

#[tokio::test]
async fn a_banned_member_gets_no_game_with_people_until_the_ban_is_lifted() {
    let home = Home::running().await;
    let discord = &home.discord;
    let open = discord.slash(SARA, 1, "quoridor challenge", json!({})).await;
    let ladder = discord.slash(ALI, 2, "ladder", json!({})).await;
    confirmed(discord, REZA, 2, "referee ban", json!({ "player": ALI.0, "reason": "engine" })).await;

    assert_says(&discord.click(ALI, &open, "Accept").await, "banned");
    assert_says(&discord.click(ALI, &ladder, "Join").await, "banned");
    assert_says(&discord.slash(ALI, 2, "gipf challenge", json!({})).await, "banned");
    assert_says(&discord.slash(MINA, 2, "gipf challenge", json!({ "opponent": ALI.0 })).await, "banned");

    discord.slash(REZA, 2, "referee unban", json!({ "player": ALI.0 })).await;
    discord.click(ALI, &open, "Accept").await;
    discord.board_after(&open).await;
}

#[tokio::test]
async fn a_running_game_gets_no_hint_and_its_copy_no_review() {
    const TURNS: &str = "e2 e8 e3 e7 e4 e6 a3h h6h";
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play(TURNS).await;
    assert_says(&game.ask(SARA, "game hint").await, "computer");
    let copy = format!("[Variant \"quoridor\"] [Result \"1-0\"] {TURNS}");
    let replay = home.discord.import(SARA, 2, copy.as_bytes()).await;
    assert_says(&home.discord.click(SARA, &replay, "Analyze").await, "too close to a game");
}

#[tokio::test]
async fn a_button_that_means_nothing_now_plays_nothing_and_brings_working_ones() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    let with_id = |message: &crate::fake::Message, id: String| {
        let mut stale = message.clone();
        stale.body["components"] = json!([{ "components": [{ "type": 2, "label": "Old", "custom_id": id }] }]);
        stale
    };
    let (_, turn) = game.board.buttons()[0];
    let no_such_choice = format!("{}:zz.", turn.rsplit_once(':').unwrap().0);
    for id in [format!("g:{}:on-computer", game.id()), no_such_choice] {
        crate::settled(&home, "").await;
        home.discord.click(SARA, &with_id(&game.board, id), "Old").await;
        assert!(!game.next_board().await.ways_on().is_empty());
    }
    assert_eq!(crate::turns_of(&game.record().await), "");

    game.ask(SARA, "game end").await;
    let history = home.discord.click(SARA, &with_id(&game.board, format!("history:{}:3", SARA.0)), "Old").await;
    assert_says(&history, "Quoridor");
    assert!(!home.discord.click(SARA, &with_id(&game.board, "gone".into()), "Old").await.buttons().is_empty());
}
