//! What an admin does with a running bot.

use std::fs;

use super::fake::TOKEN;
use super::*;

#[tokio::test]
async fn each_start_up_mistake_gets_one_line_with_its_cure() {
    let home = Home::new().await;
    fs::write(home.path("notes.txt"), "not a database ".repeat(50)).unwrap();
    for (setting, cure) in [
        ("DISCORD_TOKEN=wrong.token", "Reset Token"),
        ("DISCORD_TOKEN_FILE=missing", "check the path"),
        ("DATABASE_URL=sqlite://notes.txt", "restore a backup"),
        ("DATABASE_URL=sqlite://missing/games.db", "create it"),
        ("TURNSTONE_LANGUAGE=de", "en or fa"),
    ] {
        home.configure(setting);
        let error = home.run("", "").await.unwrap_err();
        assert!(error.lines().count() == 1 && error.contains(cure), "{error}");
        assert!(home.run("doctor", "").await.unwrap_err().contains(cure));
    }
    fs::remove_file(home.path(".env")).unwrap();
    assert!(home.run("", "").await.unwrap_err().contains("copy .env.example"));
    assert!(!home.path("turnstone.db").exists());
}

#[tokio::test]
async fn the_commands_are_registered_in_either_language() {
    for language in ["en", "fa"] {
        let mut home = Home::new().await;
        home.configure(&format!("TURNSTONE_LANGUAGE={language}"));
        home.start().await;
        let commands = home.discord.change(|world| world.commands.as_array().unwrap().clone());
        let names: Vec<_> = commands.iter().map(|command| command["name"].as_str().unwrap()).collect();
        assert_eq!(names.join(" "), "quoridor gipf game settings games history stats leaderboard help");
        assert_eq!(commands[0]["description"].as_str().unwrap().is_ascii(), language == "en");
        assert!(home.log().contains("https://discord.com/oauth2/authorize?client_id=10"));
    }
}

#[tokio::test]
async fn health_follows_the_gateway_and_the_log_keeps_no_secret() {
    let mut home = Home::new().await;
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    home.configure(&format!("TURNSTONE_HTTP_ADDR={address}\nRUST_LOG=trace"));
    assert!(home.run("health", "").await.unwrap_err().contains("no bot answers"));
    home.start().await;
    Game::quoridor(&home).await.play("e2 e8").await;
    assert_eq!(home.run("health", "").await.as_deref(), Ok("ok\n"));
    assert!(home.run("doctor", "").await.is_ok());
    assert!(home.run("", "").await.unwrap_err().contains("another Turnstone is running"));
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let metrics = client.get(format!("http://{address}/metrics")).send().await.unwrap().text().await.unwrap();
    assert!(metrics.contains("turnstone_turns_total 2\n") && metrics.contains("turnstone_live_games 1\n"), "{metrics}");

    assert_eq!(home.stop().await, Some(0));
    let log = home.log();
    assert!(log.contains("turn stored") && !log.contains(TOKEN) && !log.contains("secret"), "{log}");
}

#[tokio::test]
async fn the_documented_backup_and_restore_bring_a_game_back() {
    let mut home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play("e2 e8").await;
    home.run("backup copy.db", "").await.unwrap();
    game.play("e3").await;
    assert!(home.run("restore copy.db", "").await.unwrap_err().contains("stop it first"));
    home.kill().await;
    home.run("restore copy.db", "").await.unwrap();
    home.start().await;
    game.ask(SARA, "quoridor board").await;
    game.next_board().await;
    game.type_in(SARA, "d2").await;
    assert_eq!(turns_of(&game.record().await), "e2 e8 d2");

    // The same turn as before the restore must not be taken for a repeat of its old board.
    game.next_board().await;
    home.kill().await;
    home.run("restore copy.db", "").await.unwrap();
    home.start().await;
    game.type_in(SARA, "e3").await;
    assert_says(game.next_board().await, "Sara played `e3`");
}

#[tokio::test]
async fn a_forgotten_name_is_in_no_file_of_the_database() {
    let home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play("e2 e8 e3 e7").await;
    game.discord.click(SARA, &game.ask(SARA, "settings forget-me").await, "Confirm").await;
    assert_says(game.next_board().await, "Former player resigned");
    let stored = ["turnstone.db", "turnstone.db-wal"].map(|file| fs::read(home.path(file)).unwrap()).concat();
    let stored = String::from_utf8_lossy(&stored);
    assert!(stored.contains("Ali") && !stored.contains("Sara"));
}
