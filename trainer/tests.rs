use std::fs;

use turnstone::computer::chance;
use turnstone::computer::encode::Encode;
use turnstone::computer::network::Network;
use turnstone::rules::Variant::Quoridor;
use turnstone::rules::{Action, Game as Played};

use super::*;
use crate::record::Record;

/// Trains in the folder, and returns its latest network.
fn train(folder: &std::path::Path, options: &str) -> Result<Vec<u8>, String> {
    let command = ["train", "quoridor", "train", folder.to_str().unwrap()].into_iter().chain(options.split(' '));
    run::<TwoPlayerNode>(&Arguments::parse_from(command), &curriculum::QUORIDOR).map_err(|error| error.to_string())?;
    Ok(fs::read(folder.join("latest.nnue")).unwrap())
}

const TINY: &str = "--games 5 --warm-up 1 --rate 0.3 --nodes 20";

fn bundled() -> Network {
    Network::from_bytes::<TwoPlayerNode>(curriculum::QUORIDOR.bundled).unwrap()
}

#[test]
fn a_run_that_is_resumed_gives_the_same_network_as_one_that_is_not() {
    let [whole, resumed, other] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let early = train(resumed.path(), &format!("{TINY} --generations 3 --seed 7")).unwrap();
    let network = train(whole.path(), &format!("{TINY} --generations 5 --seed 7")).unwrap();
    // The folder remembers the other options.
    assert!(train(resumed.path(), "--generations 5").unwrap() == network);
    assert!(early != network && train(other.path(), &format!("{TINY} --generations 5")).unwrap() != network);
}

#[test]
fn a_folder_keeps_the_network_that_it_began_with_and_serves_one_run_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    train(folder.path(), &format!("{TINY} --generations 1 --from-nothing")).unwrap();
    train(folder.path(), "--generations 2 --from-nothing").unwrap();
    let refusal = train(folder.path(), "--generations 3 --from assets/networks/quoridor.nnue").unwrap_err();
    assert!(refusal.ends_with("began with another network, so use a new folder"), "{refusal}");

    let _other_run = folder::Folder::open(folder.path()).unwrap();
    assert!(train(folder.path(), "--generations 3").unwrap_err().starts_with("another run is using"));
}

#[test]
fn damaged_games_are_named_with_a_way_to_go_on() {
    let folder = tempfile::tempdir().unwrap();
    train(folder.path(), &format!("{TINY} --generations 3")).unwrap();
    for (games, cause) in [("", "the games have no positions"), ("quoridor e2/e", "line 1: e2/e is not")] {
        fs::write(folder.path().join("games-1.txt"), games).unwrap();
        let refusal = train(folder.path(), "--generations 4").unwrap_err();
        assert!(refusal.contains(&format!("games-1.txt: {cause}")) && refusal.ends_with("--window 2"), "{refusal}");
    }
    train(folder.path(), "--generations 4 --window 2").unwrap();
}

#[test]
fn a_bundled_network_plays_the_same_games_once_it_is_widened() {
    let model = model::Model::<TwoPlayerNode>::from_network(curriculum::QUORIDOR.bundled).unwrap();
    assert!(model.quantised() == curriculum::QUORIDOR.bundled);
    let wider = model.widened(&mut Rng::with_seed(0)).quantised();
    assert!(wider.len() > curriculum::QUORIDOR.bundled.len());
    let game = |network: &Network| {
        let self_play = self_play::SelfPlay { network, nodes: 100, resignation: None, is_evened: false, opening: "" };
        self_play.play::<TwoPlayerNode>(Quoridor, &mut Rng::with_seed(0)).unwrap().to_string()
    };
    assert_eq!(game(&Network::from_bytes::<TwoPlayerNode>(&wider).unwrap()), game(&bundled()));
}

#[test]
fn every_known_opening_is_legal_and_is_played_as_given() {
    let network = bundled();
    for opening in curriculum::QUORIDOR.openings {
        let self_play =
            self_play::SelfPlay { network: &network, nodes: 10, resignation: Some(0.99), is_evened: false, opening };
        let record = self_play.play::<TwoPlayerNode>(Quoridor, &mut Rng::with_seed(0)).unwrap();
        let moves: Vec<_> = record.steps.iter().map(|step| Action::from(step.played).to_string()).collect();
        assert!(Played::replay(Quoridor, &moves.join(" ")).unwrap().to_string().starts_with(opening));
    }
}

#[test]
fn evened_games_of_battle_stay_closer() {
    let network = Network::from_bytes::<battle::Position>(curriculum::BATTLE.bundled).unwrap();
    let leads = |is_evened: bool| -> i32 {
        let self_play = self_play::SelfPlay { network: &network, nodes: 30, resignation: None, is_evened, opening: "" };
        let game = |seed| self_play.play::<battle::Position>(curriculum::BATTLE.variants[0], &mut Rng::with_seed(seed));
        (0..20).map(|seed| game(seed).unwrap().steps[25].score().abs()).sum()
    };
    assert!(3 * leads(true) < 2 * leads(false), "{} and {}", leads(true), leads(false));
}

#[test]
fn learning_lowers_both_losses() {
    let rng = &mut Rng::with_seed(0);
    let network = bundled();
    let self_play =
        self_play::SelfPlay { network: &network, nodes: 50, resignation: None, is_evened: false, opening: "" };
    let samples = sample::samples(&self_play.play::<TwoPlayerNode>(Quoridor, rng).unwrap(), 0.9);
    let mut model = model::Model::random(rng);
    let mut step = |_| {
        let mut losses = model::Losses::default();
        model.learn(&samples.iter().collect::<Vec<_>>(), 0.003, rng, &mut losses);
        losses
    };
    let losses: Vec<_> = (0..80).map(&mut step).collect();
    assert!(losses[79].value < losses[0].value / 3.0 && losses[79].prior < losses[0].prior / 3.0);
}

#[test]
fn a_target_takes_from_later_scores_but_not_past_a_move_that_was_only_tried() {
    let line = "quoridor e2/e2/0 d9/e8/0 e3/e3/0 e9/e9/3000";
    let record = Record::<TwoPlayerNode>::parse(line).unwrap();
    let values: Vec<_> =
        sample::samples(&record, 0.5).iter().map(|sample| (sample.chances[0] * 100.0).round() as i32).collect();
    assert_eq!((values, record.to_string()), (vec![0, 25, 50, 50], line.to_owned()));
}

#[test]
fn the_fit_finds_the_scale_that_made_the_results() {
    let observations: Vec<_> = (-600..600).map(|score| (score, chance(score, 310))).collect();
    assert_eq!(fit::best_scale(&observations), 310);
}

#[test]
fn a_puzzle_needs_exactly_one_good_turn() {
    let network = bundled();
    let only_turn = |game: &Played| {
        let node = TwoPlayerNode::new((*game.position()).try_into().unwrap());
        puzzles::only_turn(Player::new::<TwoPlayerNode>(&network), &node, 15_000)
            .map(|(actions, _)| Action::join(&actions))
    };
    let id = turnstone::study::puzzle::PuzzleId { variant: Quoridor, number: 1 };
    let puzzle = turnstone::study::puzzle::Puzzle::load(id).unwrap();
    assert_eq!(only_turn(&puzzle.game), Some(puzzle.line[0].to_string()));
    assert_eq!(only_turn(&Played::new(Quoridor)), None);
}

#[test]
fn a_puzzle_is_sound_only_if_no_other_turn_comes_near() {
    use turnstone::study::puzzle::Entry;
    let entry = |moves: &str, solution: &str| Entry {
        difficulty: 1,
        moves: moves.split(' ').map(str::to_owned).collect(),
        solution: vec![solution.to_owned()],
        continuation: Vec::new(),
        line: vec![solution.to_owned()],
        themes: Vec::new(),
        rating: 0,
        retired: false,
    };
    assert!(!checks::is_sound(&entry("e2 e8", "a1h"), Quoridor).unwrap());
    let first = serde_json::from_str(Quoridor.definition().puzzles.lines().next().unwrap()).unwrap();
    assert!(checks::is_sound(&first, Quoridor).unwrap());
}

#[test]
fn a_check_never_brings_a_retired_puzzle_back() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let sound = Quoridor.definition().puzzles.lines().next().unwrap();
    let retired = turnstone::study::puzzle::Entry { retired: true, ..serde_json::from_str(sound).unwrap() };
    fs::write(&file, format!("{sound}\n{}\n", serde_json::to_string(&retired).unwrap())).unwrap();
    checks::run(file.path(), Quoridor).unwrap();
    let entries = puzzle_file::read(file.path()).unwrap();
    assert_eq!([entries[0].retired, entries[1].retired], [false, true]);
}

#[test]
fn a_match_for_four_refuses_search_parameters() {
    let network = "assets/networks/quoridor4.nnue";
    let command = ["train", "quoridor4", "match", network, network, "--pairs", "1", "--set", "killer_bonus=1"];
    let refusal = run_for_four(&Arguments::parse_from(command), &curriculum::QUORIDOR_FOR_FOUR).unwrap_err();
    assert_eq!(refusal.to_string(), "the game for four has no search parameters to set");
}

#[test]
fn an_option_changes_one_value_of_the_games_schedule_or_is_refused() {
    let schedule = |option: &str, value: &str| {
        let arguments = Arguments::try_parse_from(["train", "gipf", "train", "run", "--generations=1", option, value]);
        let Command::Train(options) = arguments.ok()?.command else { unreachable!() };
        Some(curriculum::GIPF.schedule.with(&options.changes))
    };
    assert_eq!(schedule("--nodes", "9"), Some(schedule::Schedule { nodes: 9, ..curriculum::GIPF.schedule }));
    for (option, value) in [("--games", "0"), ("--rate", "NaN"), ("--evened", "45"), ("--later-share", "0,9")] {
        assert_eq!(schedule(option, value), None, "{option} {value}");
    }
}

#[test]
fn a_puzzle_file_reads_the_same_as_an_editor_saves_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let line = Quoridor.definition().puzzles.lines().next().unwrap();
    fs::write(&file, format!("\u{feff}{line}\r\n\r\n")).unwrap();
    puzzle_file::rewrite(file.path(), &puzzle_file::read(file.path()).unwrap(), |_| Ok(())).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("{line}\n"));
}

#[test]
fn a_puzzle_that_cannot_be_rewritten_whole_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let lists = r#""moves":[],"solution":[],"continuation":[],"line":[]"#;
    for (fields, cause) in [(r#""difficulty":0"#, "from 1 to 4"), (r#""difficulty":1,"note":"mine""#, "`note`")] {
        fs::write(&file, format!("{{{fields},{lists}}}")).unwrap();
        let refusal = labels::run(file.path(), Quoridor).unwrap_err().to_string();
        assert!(refusal.starts_with("line 1 ") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_network_that_has_lost_its_checkpoint_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("latest.nnue"), "hours of work").unwrap();
    let refusal = train(folder.path(), "--generations 1 --games 1").unwrap_err();
    assert!(refusal.contains("--from"), "{refusal}");
    assert_eq!(fs::read(folder.path().join("latest.nnue")).unwrap(), b"hours of work");
}

#[test]
fn a_count_with_which_nothing_could_be_found_is_refused() {
    let is_taken = |line: &str| Arguments::try_parse_from(format!("train gipf {line}").split(' ')).is_ok();
    for option in ["match a b --pairs", "fit a --games", "train a --generations 1 --reuse"] {
        assert!(is_taken(&format!("{option} 1")) && !is_taken(&format!("{option} 0")), "{option}");
    }
    assert!(is_taken("puzzles a --count 1 --turns 3") && !is_taken("puzzles a --count 1 --turns 4"));
}

#[test]
fn a_short_match_is_never_certain() {
    let percent = |shares: &[f64], mean| (100.0 * arena::margin(shares, mean)).round() as u8;
    assert_eq!([percent(&[0.0; 5], 0.0), percent(&[0.0, 1.0].repeat(200), 0.5)], [28, 5]);
}
