//! A game in the terminal, through the same rules, words and renderer as in Discord.

use std::path::Path;

use super::{Config, Error, input_lines, print, tools};
use crate::computer::{Strength, choose_turn};
use crate::domain::Level;
use crate::render::{Scene, diagram};
use crate::rules::typed::read_turn;
use crate::rules::{Action, Game, MAX_TURNS, Seat, Variant};
use crate::text::{Viewer, key, lines, tr, without_markup};

/// `opponent` is the computer's level, and the number of the one seat that it does not take.
pub fn run(variant: Variant, opponent: Option<(Level, usize)>, output: &Path, config: &Config) -> Result<(), Error> {
    let seats = variant.seats().len();
    if opponent.is_some_and(|(_, seat)| !(1..=seats).contains(&seat)) {
        return Err(format!("--seat must be from 1 to {seats} in {variant}").into());
    }
    if !output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err("the picture is a PNG: end the name after --output with .png".into());
    }
    let viewer = Viewer::new(config.language()?);
    let mut game = Game::new(variant);
    let mut rng = fastrand::Rng::new();
    let mut input = input_lines();
    tell(tr!(viewer, key::TERMINAL_INTRO, file = output.display().to_string()));
    loop {
        tools::write(output, &Scene::of(&game).draw().png()?)?;
        let Some(seat) = game.position().to_move().filter(|_| game.turns().len() < MAX_TURNS) else { break };
        let actions = match opponent {
            Some((level, own)) if own != seat.number() => choose_turn(&game, &Strength::of(level, variant), &mut rng),
            _ => match ask(viewer, &game, seat, &mut input)? {
                Some(actions) => actions,
                None => return Ok(()),
            },
        };
        let played = game.turns().len();
        actions
            .into_iter()
            .try_for_each(|action| game.play(action))
            .map_err(|why| format!("cannot play that: {why:?}"))?;
        game.play_forced_passes();
        game.turns()[played..]
            .iter()
            .for_each(|turn| tell(viewer.played(|seat| viewer.colour(variant.family(), seat), turn)));
    }
    show(viewer, &game);
    tell(verdict(viewer, &game));
    Ok(())
}

fn tell(text: impl AsRef<str>) {
    print(without_markup(text.as_ref()));
}

fn show(viewer: Viewer, game: &Game) {
    print(format_args!("\n{}", diagram::board(game.position())));
    let family = game.variant().family();
    for &seat in game.variant().seats() {
        let mark = family.side(seat).letter.to_string();
        let about = viewer.holdings(game.position(), seat);
        tell(tr!(viewer, key::BOARD_SEAT, mark = mark, player = viewer.colour(family, seat), about = about));
    }
}

/// Reads lines until one is a whole turn. Nothing if the player quits.
fn ask(
    viewer: Viewer,
    game: &Game,
    seat: Seat,
    input: impl Iterator<Item = std::io::Result<String>>,
) -> Result<Option<Vec<Action>>, Error> {
    show(viewer, game);
    tell(lines([
        tr!(viewer, key::BOARD_TO_MOVE, player = viewer.colour(game.variant().family(), seat)),
        viewer.due(game.position()),
    ]));
    for line in input {
        match line?.as_str() {
            "" => {}
            quit if quit.eq_ignore_ascii_case("quit") => break,
            line => match read_turn(game.position(), line) {
                Ok(reading) if reading.complete => return Ok(Some(reading.actions)),
                Ok(reading) => tell(lines([tr!(viewer, key::BUILDER_INCOMPLETE), viewer.due(&reading.position)])),
                Err(move_error) => tell(viewer.move_error(&move_error, &[])),
            },
        }
    }
    Ok(None)
}

fn verdict(viewer: Viewer, game: &Game) -> String {
    let colour = |seat| viewer.colour(game.variant().family(), seat);
    let Some(outcome) = game.position().outcome() else {
        return lines([tr!(viewer, key::RESULT_DRAW), tr!(viewer, key::END_TURN_LIMIT, turns = MAX_TURNS)]);
    };
    let result = outcome
        .winner
        .map_or_else(|| tr!(viewer, key::RESULT_DRAW), |seat| tr!(viewer, key::RESULT_WIN, player = colour(seat)));
    lines([result, viewer.cause(outcome.cause, colour, outcome.winner)])
}
