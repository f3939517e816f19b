//! Servers as people really set them up: a gate, a quarantine role, a forum for games, and read-only news.

use super::fake::Fault;
use super::fake::payloads::{self, ANNOUNCEMENTS, BOT, BOT_PERMISSIONS, EVERYONE, FORUM, SEND_MESSAGES, VIEW_CHANNEL};
use super::*;

const MEMBER: u64 = 71;
const QUARANTINE: u64 = 72;
const BOT_ROLE: u64 = 73;
const REFEREES: u64 = 74;

/// Only those with the Member role can see any channel, and nobody who is in quarantine.
fn put_up_a_gate(discord: &Discord) {
    let barred = (QUARANTINE, 0, VIEW_CHANNEL);
    let read_only = [barred, (EVERYONE, 0, SEND_MESSAGES), (BOT_ROLE, SEND_MESSAGES, 0)];
    let mut channels = [1, 2, FORUM].map(|id| payloads::channel_with(id, &[barred])).to_vec();
    channels.push(payloads::channel_with(ANNOUNCEMENTS, &read_only));
    let roles = [
        (EVERYONE, BOT_PERMISSIONS & !VIEW_CHANNEL),
        (MEMBER, VIEW_CHANNEL),
        (QUARANTINE, 0),
        (REFEREES, 0),
        (BOT_ROLE, BOT_PERMISSIONS),
        (payloads::MODERATOR, payloads::MANAGE_MESSAGES),
    ];
    let mut roles = roles.map(|(id, permissions)| payloads::role(id, permissions));
    roles[4]["tags"] = json!({ "bot_id": BOT.0.to_string() });
    let members = [json!({ "user": payloads::user(BOT), "roles": [BOT_ROLE.to_string()] })];
    discord.change(|world| {
        world.guild = json!({ "roles": roles, "channels": channels, "members": members }).as_object().unwrap().clone();
        world.roles = [SARA, ALI, MINA, REZA].map(|member| (member.0, vec![MEMBER])).into();
    });
}

async fn gated_club(mut home: Home) -> Home {
    put_up_a_gate(&home.discord);
    home.start().await;
    let set_up =
        home.discord.slash(SARA, 1, "settings server", json!({ "channel": FORUM, "news": ANNOUNCEMENTS })).await;
    assert_says(&set_up, "all of this works");
    home
}

async fn nth_thread(home: &Home, number: usize) -> u64 {
    home.discord.until("a thread", |world| world.threads.get(number).map(id_of)).await
}

async fn resign(home: &Home, member: Member, channel: u64) {
    home.discord.posted(channel, 0, Message::is_board).await;
    home.discord
        .click(member, &home.discord.slash(member, channel, "quoridor resign", json!({})).await, "Confirm")
        .await;
}

#[tokio::test]
async fn over_tls_a_gated_club_plays_every_variant_and_a_knockout_from_the_challenge_to_the_news() {
    let (discord, authority) = Discord::start_with_tls().await;
    let mut home = Home::beside(discord.clone());
    let refused = home.run("", "").await.unwrap_err();
    assert!(refused.contains("certificate is not trusted") && refused.contains("SSL_CERT_FILE"), "{refused}");
    std::fs::write(home.path("authority.pem"), authority).unwrap();
    home.environment.push(("SSL_CERT_FILE", home.path("authority.pem")));
    let mut home = gated_club(home).await;

    for (number, variant) in VARIANTS.into_iter().enumerate() {
        let (command, options, seats) = match variant.strip_prefix("gipf-") {
            Some(rules) => ("gipf", json!({ "first": "me", "rules": rules }), vec![SARA, ALI]),
            None if variant == "quoridor" => ("quoridor", json!({ "first": "me" }), vec![SARA, ALI]),
            None => ("quoridor", json!({ "first": "me", "players": 4 }), vec![SARA, ALI, MINA, REZA]),
        };
        discord.slash(SARA, 1, &format!("{command} challenge"), options).await;
        let thread = nth_thread(&home, number).await;
        let link = format!("/{thread}");
        let invitation = says(&home, ANNOUNCEMENTS, &link).await;
        assert_says(&discord.slash(MINA, 2, "lobby", json!({})).await, &link);
        let challenge = says(&home, thread, "Anyone may accept").await;
        for &guest in &seats[1..] {
            discord.click(guest, &challenge, "Accept").await;
        }
        let mut game = Game { discord: discord.clone(), command, seats, board: discord.board_after(&challenge).await };
        let mut rng = fastrand::Rng::with_seed(1);
        for turn in 1.. {
            let Some(member) = game.mover() else { break };
            // A restart gives the members a fresh minute's requests.
            if turn % 60 == 0 {
                home.stop().await;
                home.start().await;
            }
            tap_a_turn(&game, member, &mut rng).await;
            game.next_board().await;
        }
        let is_result = |news: &Message| news.text().contains(" beat ") && news.text().contains(&link);
        discord.posted(ANNOUNCEMENTS, invitation.id, is_result).await;
        home.stop().await;
        home.start().await;
    }

    discord
        .slash(REZA, 1, "tournament create", json!({ "name": "Cup", "variant": "quoridor", "format": "knockout" }))
        .await;
    let card = says(&home, 1, "Cup").await;
    for member in [SARA, ALI, MINA] {
        discord.click(member, &card, "Join").await;
    }
    discord.slash(REZA, 1, "tournament start", json!({})).await;
    for round in 0..2 {
        let thread = nth_thread(&home, VARIANTS.len() + round).await;
        let paired = says(&home, thread, "moves first").await.pings();
        resign(&home, if paired.contains(&ALI.0) { ALI } else { SARA }, thread).await;
    }
    says(&home, ANNOUNCEMENTS, "wins the tournament").await;
    assert!(discord.change(|world| world.threads.iter().all(|thread| thread["parent_id"] == "3")));
}

#[tokio::test]
async fn an_entrant_who_loses_access_exports_only_their_own_games() {
    let home = gated_club(Home::new().await).await;
    let discord = &home.discord;
    discord
        .slash(REZA, 1, "tournament create", json!({ "name": "Cup", "variant": "quoridor", "format": "round-robin" }))
        .await;
    let card = says(&home, 1, "Cup").await;
    for member in [SARA, ALI, MINA] {
        discord.click(member, &card, "Join").await;
    }
    discord.slash(REZA, 1, "tournament start", json!({})).await;
    nth_thread(&home, 2).await;
    for (roles, games) in [(vec![MEMBER], 3), (vec![MEMBER, QUARANTINE], 2)] {
        discord.change(|world| world.roles.insert(MINA.0, roles));
        let export = discord.slash(MINA, 9, "tournament export", json!({})).await;
        assert_eq!(String::from_utf8_lossy(&export.file.0).matches("[Variant").count(), games);
    }
}

#[tokio::test]
async fn a_challenge_stays_where_it_was_made_if_its_guest_cannot_see_the_games_channel() {
    let home = gated_club(Home::new().await).await;
    home.discord.dispatch("CHANNEL_UPDATE", &payloads::channel_with(2, &[(EVERYONE, VIEW_CHANNEL, 0)]));
    home.discord.change(|world| world.roles.remove(&MINA.0));
    let moved = home.discord.slash(SARA, 2, "quoridor challenge", json!({ "opponent": ALI.0 })).await;
    assert_says(&moved, "its own thread");
    let kept = home.discord.slash(SARA, 2, "quoridor challenge", json!({ "opponent": MINA.0 })).await;
    assert_eq!((kept.channel, kept.pings()), (2, vec![MINA.0]));
    // Not all who read channel 2 can see the forum, so the first game is named only in the news.
    let thread = nth_thread(&home, 0).await;
    resign_challenge(&home, thread).await;
    says(&home, ANNOUNCEMENTS, " beat ").await;
    let is_link =
        |message: &&Message| message.channel == 2 && !message.is_private() && message.text().contains("https");
    assert_eq!(home.discord.change(|world| world.messages.iter().filter(is_link).count()), 0);
}

async fn resign_challenge(home: &Home, thread: u64) {
    home.discord.click(ALI, &says(home, thread, "challenges").await, "Accept").await;
    resign(home, ALI, thread).await;
}

#[tokio::test]
async fn set_up_names_the_missing_permission_and_its_return_wakes_the_game() {
    let home = gated_club(Home::new().await).await;
    let discord = &home.discord;
    let set_mute = |denied| discord.dispatch("CHANNEL_UPDATE", &payloads::channel_with(2, &[(EVERYONE, 0, denied)]));
    let mut game = Game::start(discord, 2, "quoridor", json!({ "thread": false })).await;
    set_mute(SEND_MESSAGES);
    let refused = discord.slash(SARA, 1, "settings server", json!({ "news": 2 })).await;
    assert_says(&refused, "I lack **Send Messages** in <#2>");

    // After this many failures the next try would be minutes away.
    discord.change(|world| world.faults = [Fault::Refuse(403, 50013); 108].into());
    game.type_in(SARA, "e2").await;
    eventually("the failures", async || {
        game.ask(SARA, "quoridor board").await;
        discord.change(|world| world.faults.len() <= 100)
    })
    .await;
    for _ in 0..40 {
        set_mute(SEND_MESSAGES);
        discord.dispatch("CHANNEL_CREATE", &payloads::channel(50));
    }
    assert_says(&discord.slash(SARA, 1, "settings server", json!({})).await, "Games are waiting");
    assert!(discord.change(|world| std::mem::take(&mut world.faults).len()) >= 98);
    set_mute(0);
    assert_says(game.next_board().await, "`e2`");
}

#[tokio::test]
async fn the_referees_role_rules_and_a_moderator_of_one_channel_bans_nobody() {
    let home = gated_club(Home::new().await).await;
    let discord = &home.discord;
    let referee =
        discord.change(|world| world.commands.as_array().unwrap().iter().find(|it| it["name"] == "referee").cloned());
    assert_eq!(referee.unwrap()["default_member_permissions"], payloads::MANAGE_MESSAGES.to_string());
    discord.dispatch("CHANNEL_UPDATE", &payloads::channel_with(2, &[(MEMBER, payloads::MANAGE_MESSAGES, 0)]));
    let ban = async || discord.slash(MINA, 2, "referee ban", json!({ "player": ALI.0, "reason": "spam" })).await;
    assert_says(&ban().await, "only this channel");
    assert_says(&discord.slash(SARA, 1, "settings server", json!({ "referees": REFEREES })).await, "Integrations");
    discord.change(|world| world.roles.insert(MINA.0, vec![MEMBER, REFEREES]));
    discord.click(MINA, &ban().await, "Confirm").await;
    says(&home, 2, "**Mina** banned **Ali**").await;
}

#[tokio::test]
async fn nothing_is_opened_where_it_could_not_be_played() {
    let home = gated_club(Home::new().await).await;
    let discord = &home.discord;
    discord.change(|world| world.roles.insert(MINA.0, Vec::new()));
    let challenge = discord.slash(SARA, 1, "quoridor challenge", json!({ "opponent": MINA.0 })).await;
    assert_says(&challenge, "Mina can't see this channel");

    let closed =
        payloads::channel_with(payloads::FORUM, &[(QUARANTINE, 0, VIEW_CHANNEL), (EVERYONE, 0, SEND_MESSAGES)]);
    discord.dispatch("CHANNEL_UPDATE", &closed);
    let cup = json!({ "name": "Cup", "variant": "quoridor", "format": "knockout" });
    assert_says(&discord.slash(REZA, 1, "tournament create", cup).await, "I lack **Send Messages**");
}
