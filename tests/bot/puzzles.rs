//! Puzzles, and the daily one.

use serde_json::{Value, json};

use crate::fake::{ALI, Home, Member, Message, SARA};
use crate::{assert_says, tap};

/// The buttons that play a Quoridor move.
fn taps(action: &str) -> Vec<String> {
    let span = |first: u8| format!("{}–{}", char::from(first), char::from(first + 1));
    match *action.as_bytes() {
        [file, rank, b'h'] => vec!["Horizontal wall".to_owned(), span(file), span(rank)],
        [file, rank, _] => vec!["Vertical wall".to_owned(), span(file), span(rank)],
        _ => vec![action.to_owned()],
    }
}

/// Plays a Quoridor move on a private board.
pub async fn play(home: &Home, member: Member, board: &Message, action: &str) -> Message {
    let mut message = board.clone();
    for label in taps(action) {
        // A question with one answer is skipped.
        if message.ways_on().contains(&label.as_str()) {
            message = home.discord.click(member, &message, &label).await;
        }
    }
    home.discord.click(member, &message, "Confirm").await
}

fn number(question: &Message) -> usize {
    question.text().split(", puzzle ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

/// The Quoridor puzzle that a message shows, as `turnstone puzzles` prints it.
pub async fn printed(home: &Home, question: &Message) -> Value {
    let all = home.run("puzzles quoridor", "").await.unwrap();
    serde_json::from_str(all.lines().nth(number(question) - 1).unwrap()).unwrap()
}

pub async fn solve(home: &Home, question: &Message) -> Message {
    let mut message = question.clone();
    for turn in printed(home, question).await["line"].as_array().unwrap().iter().step_by(2) {
        message = play(home, SARA, &message, turn.as_str().unwrap()).await;
    }
    message
}

fn rating(answer: &Message) -> u32 {
    answer.text().split("first try: rating ").nth(1).unwrap().split([' ', '.']).next().unwrap().parse().unwrap()
}

#[tokio::test]
async fn an_unanswered_puzzle_waits_and_a_rating_grows_across_a_restart_until_it_is_forgotten() {
    let mut home = Home::running().await;
    let first = home.discord.slash(SARA, 1, "puzzle", json!({})).await;
    home.discord.slash(SARA, 1, "puzzle", json!({ "variant": "gipf-battle" })).await;
    home.kill().await;
    home.start().await;
    assert_says(&home.discord.slash(SARA, 1, "puzzle", json!({})).await, "Battle");
    let mut question = home.discord.slash(SARA, 2, "puzzle", json!({ "variant": "quoridor" })).await;
    assert!(question.is_private() && number(&question) == number(&first));

    let mut last = 900;
    for solved in 1..=3 {
        let answer = solve(&home, &question).await;
        assert_says(&answer, &format!("solved {solved} of {solved}"));
        assert!(rating(&answer) > std::mem::replace(&mut last, rating(&answer)), "{answer:?}");
        question = home.discord.click(SARA, &answer, "Next puzzle").await;
    }
    assert_says(&home.discord.slash(SARA, 1, "stats", json!({})).await, &format!("rating {last}, 3 of 3 solved"));
    let seen_by_ali = home.discord.slash(ALI, 1, "stats", json!({ "player": SARA.0 })).await;
    assert!(!seen_by_ali.text().contains("puzzles"), "{seen_by_ali:?}");

    tap(&home.discord, SARA, &home.discord.slash(SARA, 1, "settings forget-me", json!({})).await, &["Confirm"]).await;
    let left = sqlx::query_scalar::<_, i64>(
        "SELECT (SELECT COUNT(*) FROM open_puzzles) + (SELECT COUNT(*) FROM puzzle_attempts)",
    );
    assert_eq!(left.fetch_one(&mut crate::database(&home).await).await.unwrap(), 0);
}

#[tokio::test]
async fn a_slip_in_a_later_turn_is_refuted_and_tried_again_from_there_but_counts_as_a_miss() {
    let home = Home::running().await;
    let mut question = home.discord.slash(SARA, 1, "puzzle", json!({})).await;
    let mut solved = 0;
    while !question.text().contains("It takes 2 moves") {
        question = home.discord.click(SARA, &solve(&home, &question).await, "Next puzzle").await;
        solved += 1;
    }
    let puzzle = printed(&home, &question).await;
    let [first, reply, second] = [0, 1, 2].map(|index| puzzle["line"][index].as_str().unwrap());
    let halfway = play(&home, SARA, &question, first).await;
    assert_says(&halfway, &format!("answers `{reply}`. Find move 2 of 2."));

    let wrong = halfway.ways_on().into_iter().find(|label| label.len() == 2 && *label != second).unwrap();
    let refuted = tap(&home.discord, SARA, &halfway, &[wrong, "Confirm"]).await;
    assert_says(&refuted, "is not it");
    let again = home.discord.click(SARA, &refuted, "Try again").await;
    assert_says(&again, "Find move 2 of 2.");
    assert_says(&play(&home, SARA, &again, second).await, &format!("solved {solved} of {}", solved + 1));
}

#[tokio::test]
async fn a_theme_finds_its_own_game() {
    let home = Home::running().await;
    assert_says(&home.discord.slash(SARA, 1, "puzzle", json!({ "theme": "chain" })).await, "Battle");
    let refused = home.discord.slash(SARA, 1, "puzzle", json!({ "theme": "chain", "variant": "quoridor" })).await;
    assert_says(&refused, "belongs to another game");
}

#[tokio::test]
async fn the_daily_puzzle_waits_for_a_news_channel_and_gives_nothing_away() {
    let home = Home::running().await;
    let discord = &home.discord;
    assert_says(&discord.slash(SARA, 1, "settings server", json!({ "daily-puzzle": true })).await, "once you choose");
    discord.slash(SARA, 1, "settings server", json!({ "news": 2 })).await;
    let post = discord.posted(2, 0, |message| message.text().contains("Today's puzzle")).await;
    assert!(post.pings().is_empty() && !post.text().contains('`') && post.buttons().len() == 1, "{post:?}");
    assert_says(&post, "Nobody here has solved it");
    let question = discord.click(ALI, &post, "Solve it").await;
    assert!(question.is_private() && question.id != post.id);
}
