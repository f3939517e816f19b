//! The subcommands that need no Discord.

use std::fs;

use super::*;

const WON: &str = "e2 d9 e3 c9 e4 b9 e5 a9 e6 a8 e7 a7 e8 a6 e9";

#[tokio::test]
async fn the_engine_answers_queries_and_keeps_its_position_after_an_error() {
    let script = "isready\nposition startpos moves e2\nposition startpos moves e2 e2\nquery p1turn\nquery tomove\n\
                  query gameover\nquery result\nuginewgame\ngo perft 2\nsetoption name Variant value gipf-basic\ngo perft 1\n";
    let output = Home::new().await.run("engine", script).await.unwrap();
    let lines: Vec<_> = output.lines().map(|line| line.split(" can't").next().unwrap()).collect();
    assert_eq!(
        lines.join("|"),
        "readyok|info string error e2|response false|response 2|response false|response none|nodes 16677|nodes 42"
    );
}

#[tokio::test]
async fn the_engine_ends_every_kind_of_search_with_a_best_move() {
    let home = Home::new().await;
    let (almost_won, _) = WON.rsplit_once(' ').unwrap();
    for go in ["movetime 20", "depth 3", "nodes 500", "p1time 500 p2time 1 p1inc 10", "infinite\nstop"] {
        let output = home.run("engine", &format!("position startpos moves {almost_won}\ngo {go}\n")).await.unwrap();
        assert!(output.starts_with("info depth 1 score mate 1 ") && output.ends_with("bestmove e9\n"), "{output}");
        assert!(home.run("engine", &format!("go {go}\n")).await.unwrap().contains("\nbestmove "));
    }
    let opening = async |seed: u64| {
        let options = ["Variant value gipf-basic", "Level value 1", &format!("Seed value {seed}")];
        let script = options.map(|option| format!("setoption name {option}\n")).concat() + "go\n";
        home.run("engine", &script).await.unwrap().lines().last().unwrap().to_owned()
    };
    let openings = futures_util::future::join_all([0, 0, 1, 2, 3, 4, 5, 6, 7, 8].map(&opening)).await;
    assert!(openings[0] == openings[1] && openings.iter().any(|other| *other != openings[0]), "{openings:?}");
}

#[tokio::test]
async fn a_game_is_played_in_the_terminal() {
    let home = Home::new().await;
    let output = home.run("play quoridor", &format!("e5\n{}\n", WON.replace(' ', "\n"))).await.unwrap();
    assert!(output.contains("e5 can't be played") && output.contains("Blue wins!"), "{output}");
    assert!(fs::read(home.path("turnstone-board.png")).unwrap().starts_with(b"\x89PNG"));
    assert!(home.run("play gipf-basic --computer 1 --seat 2", "").await.unwrap().contains("White played"));
}

#[tokio::test]
async fn a_record_is_rendered_or_its_fault_is_named() {
    let home = Home::new().await;
    fs::write(home.path("good.txt"), WON).unwrap();
    fs::write(home.path("bad.txt"), "e2 e8 e4").unwrap();
    for (file, signature) in [("last.png", &b"\x89PNG"[..]), ("all.gif", b"GIF89a")] {
        assert!(home.run(&format!("render good.txt --output {file}"), "").await.unwrap().contains("p1win"));
        assert!(fs::read(home.path(file)).unwrap().starts_with(signature));
    }
    assert!(
        home.run("render bad.txt --output bad.png", "")
            .await
            .unwrap_err()
            .contains("turn 3 (round 2) of this Quoridor game, e4")
    );
    assert!(!home.path("bad.png").exists());
}

#[tokio::test]
async fn the_engine_hears_stop_and_quit_whatever_it_is_doing() {
    let home = Home::new().await;
    let output = home.run("engine", "go perft 9\nstop\ngo perft 1\ngo depth 99\nquery p1turn\nquit\n").await.unwrap();
    assert!(output.starts_with("info string error the count was stopped\nnodes 131\n"), "{output}");
    assert!(output.contains("\nbestmove ") && output.ends_with("response true\n"), "{output}");
}

#[tokio::test]
async fn the_engine_takes_an_opening_as_a_fen() {
    let script = "position fen e2,e8,e3h moves d8\nquery legal\nposition startpos moves e2 e8 e3h d8\nquery legal\n";
    let output = Home::new().await.run("engine", script).await.unwrap();
    assert!(matches!(output.lines().collect::<Vec<_>>()[..], [one, other] if one == other), "{output}");
}
