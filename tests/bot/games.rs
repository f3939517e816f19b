//! Whole games, as members play them.

use super::*;

#[tokio::test]
async fn every_variant_is_finished_by_buttons_alone_and_then_by_typing() {
    for (variant, language) in VARIANTS.into_iter().zip(["en", "fa"].into_iter().cycle()) {
        let mut home = Home::running().await;
        let mut rng = fastrand::Rng::with_seed(1);
        home.discord.slash(SARA, 1, "settings server", json!({ "language": language })).await;
        home.discord.slash(ALI, 1, "settings me", json!({ "confirm": false })).await;
        let mut tapped = Game::start(&home.discord, 1, variant, json!({})).await;
        for turn in 1.. {
            let Some(member) = tapped.mover() else { break };
            // Buttons must outlive a restart, which also gives the members a fresh minute's requests.
            if turn % 60 == 0 {
                assert_eq!(home.stop().await, Some(0));
                home.start().await;
            }
            tap_a_turn(&tapped, member, &mut rng).await;
            let alt_text = &tapped.next_board().await.body["attachments"][0]["description"];
            assert_eq!(alt_text.as_str().unwrap().contains('ر'), language == "fa");
        }
        let record = tapped.record().await;
        assert!(record.contains("win\"]") && record.contains("[Reason \"rules\"]"), "{record}");

        assert_eq!(home.stop().await, Some(0));
        home.start().await;
        let mut typed = Game::start(&home.discord, 2, variant, json!({})).await;
        typed.play(&turns_of(&record)).await;
        assert_eq!((typed.board.pings().len(), &typed.board.file.0), (typed.seats.len(), &tapped.board.file.0));
    }
}

#[tokio::test]
async fn refusals_are_private_and_specific_and_change_nothing() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    let first_board = game.board.clone();
    game.play("d8v a2h f8v c2h").await;
    for (reply, reason) in [
        (game.type_in(SARA, "e7h").await, "that wall would cut Ali off from the bottom row"),
        (game.type_in(ALI, "e8").await, "Sara is to move"),
        (game.discord.click(MINA, &game.board, "e2").await, "not playing"),
        (game.discord.click(SARA, &first_board, "e2").await, "moved on"),
        (game.ask(ALI, "gipf resign").await, "played with `/quoridor`"),
        (game.discord.slash(MINA, fake::CLOSED_THREAD, "gipf computer", json!({})).await, "Mention me"),
        (game.ask(ALI, "settings server").await, "Manage Server"),
        (game.discord.slash(MINA, 1, "gipf challenge", json!({ "thread": false })).await, "Sara and Ali are playing"),
    ] {
        assert!(reply.is_private());
        assert_says(&reply, reason);
    }
    assert_eq!(turns_of(&game.record().await), "d8v a2h f8v c2h");
    game.discord
        .until("old controls to go", |world| world.message(first_board.id).buttons().is_empty().then_some(()))
        .await;
}

#[tokio::test]
async fn the_start_of_a_turn_plays_nothing_and_opens_the_builder() {
    let home = Home::running().await;
    let game = Game::start(&home.discord, 1, "gipf-battle", json!({})).await;
    let builder = game.type_in(SARA, "`B۵–g3`").await;
    assert!(builder.is_private() && !builder.buttons().is_empty());
    assert_says(&builder, "nothing was played.\nSo far: `b5-g3`");
    assert_eq!(turns_of(&game.record().await), "");
}

#[tokio::test]
async fn a_rated_game_with_an_undo_shows_in_the_lists_and_gets_a_rematch() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play("e2 e8 e3 e7 e4").await;
    game.ask(SARA, "game undo").await;
    game.discord.click(ALI, &game.notice("Accept").await, "Accept").await;
    assert_eq!(game.next_board().await.pings(), [SARA.0]);
    assert_says(&game.ask(SARA, "games").await, "**Your turn**\n[Ali](<https://discord.com/channels/4194304/1>)");
    game.discord.click(SARA, &game.ask(SARA, "quoridor resign").await, "Confirm").await;
    assert_says(game.next_board().await, "**Ali** · rating 1662 (provisional) (+162)");

    assert_says(&game.ask(MINA, "leaderboard").await, "#1 **Ali** · 1662 (provisional)");
    assert_says(&game.discord.slash(MINA, 2, "history", json!({})).await, "**Ali** beat Sara");
    assert_says(&game.ask(SARA, "stats").await, "0 won, 0 drawn, 1 lost");
    let replay = game.discord.click(MINA, &game.board, "Replay").await;
    assert!(replay.file.0.starts_with(b"GIF89a"));
    assert_says(&game.discord.click(MINA, &replay, "End").await, "Turn 4 of 4");
    assert!(!crate::reviews::analyze(&game, MINA).await.file.0.is_empty());

    game.discord.click(SARA, &game.board, "Rematch").await;
    game.discord.click(ALI, &game.notice("Accept").await, "Accept").await;
    assert_eq!(game.next_board().await.pings(), [ALI.0]);
}

#[tokio::test]
async fn a_challenge_in_a_busy_channel_goes_to_a_thread() {
    let home = Home::running().await;
    let game = Game::quoridor(&home).await;
    let link = game.ask(MINA, "gipf challenge").await;
    let thread = link.text().rsplit_once('/').unwrap().1.parse().unwrap();
    assert_says(&home.discord.posted(thread, 0, |_| true).await, "**Mina** wants to play **GIPF Battle**");
}

#[tokio::test]
async fn an_imported_game_is_played_on_against_the_computer_with_a_hint() {
    let home = Home::running().await;
    let discord = &home.discord;
    assert_says(&discord.import(SARA, 1, b"1. e2 e8 2. e4").await, "turn 3 (round 2) of this Quoridor game, `e4`");
    assert_says(&discord.import(SARA, 1, &vec![b' '; 2_100_000]).await, "2 MiB");
    let assumed = discord.import(SARA, 1, b"e2 c4h").await;
    assert_says(&assumed, "This reading assumed");
    let reread = discord.click(SARA, &assumed, "Read as upper-left").await;
    assert_says(&discord.click(SARA, &reread, "End").await, "`c3h`");
    let replay = discord.import(SARA, 1, b"```\r\n1. E2 e8\r\n```").await;
    discord.click(SARA, &replay, "Play on against the computer").await;
    let board = discord.board_after(&replay).await;
    discord.click(SARA, &discord.click(SARA, &board, "Hint").await, "Confirm").await;
    let board = discord.board_after(&board).await;
    assert_says(&board, "turn 5");
    assert_says(&board, "Computer (level 2) played");
}

#[tokio::test]
async fn turns_are_suggested_to_the_player_to_move_alone() {
    let home = Home::running().await;
    Game::quoridor(&home).await;
    let suggest = async |member| home.discord.autocomplete(member, 1, "quoridor move", json!({ "move": "e2" })).await;
    assert_eq!(suggest(SARA).await, ["e2", "e2h", "e2v"]);
    assert_eq!(suggest(ALI).await, [""; 0]);
}

#[tokio::test]
async fn a_battle_is_swapped_and_its_record_names_the_players_as_they_ended_up() {
    let home = Home::running().await;
    let mut game = Game::start(&home.discord, 1, "gipf-battle", json!({})).await;
    assert_says(&game.board, "Black may then take over White");
    assert!(game.board.ways_on().contains(&"b2"), "{:?}", game.board);
    game.type_in(SARA, "از ذ۲ به ث۵").await;
    game.next_board().await;
    game.discord.click(ALI, &game.board, "Swap").await;
    assert_says(game.next_board().await, "Ali swapped after `b2-e5`");
    assert_eq!(game.board.pings(), [SARA.0]);
    assert!(game.record().await.contains("[Player1 \"Ali\"]\n[Player2 \"Sara\"]"));
}
