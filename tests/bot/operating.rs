//! What an admin does with a running bot.

use std::fs;

use super::fake::TOKEN;
use super::*;

#[tokio::test]
async fn each_start_up_mistake_gets_one_line_with_its_fix() {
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
        assert_eq!(
            names.join(" "),
            "quoridor gipf play game settings games history stats leaderboard vacation puzzle lobby ladder tournament director referee help"
        );
        assert_eq!(commands[0]["description"].as_str().unwrap().is_ascii(), language == "en");
        assert!(home.log().contains("https://discord.com/oauth2/authorize?client_id=10"));
    }
}

#[tokio::test]
async fn metrics_count_turns_and_the_log_keeps_no_secret() {
    let (mut home, fetch) = monitored("RUST_LOG=trace").await;
    Game::quoridor(&home).await.play("e2 e8").await;
    assert_eq!(home.run("health", "").await.as_deref(), Ok("ok\n"));
    assert!(home.run("doctor", "").await.is_ok());
    assert!(home.run("", "").await.unwrap_err().contains("another Turnstone is running"));
    let metrics = fetch("metrics").await;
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
    let from_the_lost_future = game.discord.click(ALI, &game.board, "e7").await;
    assert!(home.run("restore copy.db", "").await.unwrap_err().contains("stop it first"));
    home.kill().await;
    home.run("restore copy.db", "").await.unwrap();
    home.start().await;
    assert_eq!(says(&home, 1, "restore a backup").await.pings(), [SARA.0, ALI.0]);
    assert_says(game.next_board().await, "`e8`");
    game.type_in(SARA, "d2").await;
    assert_eq!(turns_of(&game.record().await), "e2 e8 d2");

    assert_says(&game.discord.click(ALI, &from_the_lost_future, "Confirm").await, "moved on");

    // The same turn as before the restore must not be taken for a repeat of its old board.
    game.next_board().await;
    home.kill().await;
    home.run("restore copy.db", "").await.unwrap();
    home.start().await;
    game.next_board().await;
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

#[tokio::test]
async fn one_damaged_game_harms_no_other_and_is_named_once() {
    let mut home = Home::running().await;
    let mut damaged = Game::quoridor(&home).await;
    damaged.play("e2").await;
    Game::start(&home.discord, 2, "gipf-basic", json!({})).await;
    home.stop().await;
    let damage = sqlx::query(r#"UPDATE games SET state = REPLACE(state, '"e2"', '"e7"')"#);
    damage.execute(&mut database(&home).await).await.unwrap();
    assert!(home.run("doctor", "").await.unwrap_err().contains("1 of the rows"));

    home.start().await;
    assert_says(&damaged.ask(SARA, "games").await, "GIPF Basic");
    Game::quoridor(&home).await;
    let forgotten = home.discord.click(ALI, &damaged.ask(ALI, "settings forget-me").await, "Confirm").await;
    assert_says(&forgotten, "Done.");
    assert_eq!(home.log().matches("set aside").count(), 1);
}

#[tokio::test]
async fn the_doctor_checks_the_install_settings_and_the_gateway_without_logging_in() {
    let home = Home::new().await;
    let commands_only = json!({ "0": { "oauth2_install_params": { "scopes": ["applications.commands"] } } });
    home.discord.change(|world| world.application.insert("integration_types_config".to_owned(), commands_only));
    home.discord.change(|world| world.gateway.stalls = 1);
    let findings = home.run("doctor", "").await.unwrap_err();
    assert!(findings.contains("Install Link") && findings.contains("through the firewall"), "{findings}");
    assert_eq!(home.discord.change(|world| world.gateway.logins), 0);
}

#[tokio::test]
async fn refused_commands_are_fatal_only_if_there_are_none_from_before() {
    let mut home = Home::running().await;
    home.stop().await;
    home.discord.change(|world| world.refuses_commands = true);
    home.start().await;
    assert!(home.log().contains("Invalid Form Body"));
    home.stop().await;
    home.discord.change(|world| world.commands = Value::Null);
    assert!(home.run("", "").await.unwrap_err().contains("Invalid Form Body"));
}

#[tokio::test]
async fn with_no_settings_there_is_a_backup_and_a_lost_database_is_not_started_on() {
    let (mut home, fetch) = monitored("").await;
    eventually("a backup", async || fetch("metrics").await.contains("turnstone_backup_age_seconds ")).await;
    home.stop().await;
    for leaves_a_file in [false, true] {
        fs::remove_file(home.path("turnstone.db")).ok();
        if leaves_a_file {
            fs::write(home.path("turnstone.db"), "").unwrap();
        }
        for command in ["", "doctor"] {
            let error = home.run(command, "").await.unwrap_err();
            assert!(error.contains("turnstone restore backups/turnstone-") && error.contains("afresh"), "{error}");
        }
    }
    fs::rename(home.path("backups"), home.path("old")).unwrap();
    home.start().await;
}

#[tokio::test]
async fn a_member_stays_forgotten_when_the_database_is_lost_and_an_older_backup_comes_back() {
    let mut home = Home::running().await;
    let mut game = Game::quoridor(&home).await;
    game.play("e2 e8 e3 e7").await;
    home.run("backup copy.db", "").await.unwrap();
    game.discord.click(SARA, &game.ask(SARA, "settings forget-me").await, "Confirm").await;
    game.next_board().await;
    home.stop().await;
    fs::remove_file(home.path("turnstone.db")).unwrap();
    home.run("restore copy.db", "").await.unwrap();
    home.start().await;
    let history = game.ask(ALI, "history").await;
    assert!(history.text().contains("Former player") && !history.text().contains("Sara"), "{history:?}");
}

#[tokio::test]
async fn an_upgrade_logs_its_copy_and_its_migrations() {
    let mut home = Home::new().await;
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.1.0.db"), home.path("turnstone.db")).unwrap();
    home.start().await;
    let log = home.log();
    assert!(log.contains("turnstone.db.before-2") && log.contains("applied migration 2 (jobs)"), "{log}");
}
