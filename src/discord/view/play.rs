//! The way into a game by taps: which game, and then against whom.

use serenity::all::ButtonStyle;

use super::settings::USUAL_CLOCKS;
use super::{Button, Control, Drawn, MenuContent, Message, PlayStep, button, illustrate};
use crate::domain::{ClockChoice, GameChoice, ServerSettings, Settings, TimeControl};
use crate::render::Scene;
use crate::rules::{Game, Variant};
use crate::table::{Table, Wish};
use crate::text::{Viewer, key, lines, tr};

/// A game's name, whichever of its variants is meant.
fn game_name(viewer: Viewer, variant: Variant) -> String {
    tr!(viewer, &format!("choice-game-{}", variant.definition().main))
}

/// One line that tells a game from the others.
fn summary(viewer: Viewer, variant: Variant) -> String {
    format!(
        "**{}**: {}",
        game_name(viewer, variant),
        tr!(viewer, &format!("choice-about-{}", variant.definition().main))
    )
}

/// Adds a picture of the game under way, which is one from its lesson.
fn with_picture(message: Message, viewer: Viewer, variant: Variant) -> Drawn {
    let pages = variant.definition().lesson.pages.iter().filter(|page| page.variant == variant);
    let game =
        pages.skip(1).find_map(|page| Game::replay(variant, page.moves).ok()).unwrap_or_else(|| Game::new(variant));
    illustrate(message, viewer, &Scene::after(game.position(), &[]))
}

pub fn play_button(viewer: Viewer) -> Button {
    button(viewer, key::BUTTON_START_PLAYING, Control::Play).styled(ButtonStyle::Primary)
}

pub fn learn_button(viewer: Viewer) -> Button {
    button(viewer, key::BUTTON_LEARN, Control::Learn)
}

/// The other things that a member comes for.
pub fn side_doors(viewer: Viewer) -> [Button; 3] {
    [
        button(viewer, key::BUTTON_MY_GAMES, Control::Games(0)),
        button(viewer, key::BUTTON_PUZZLE, Control::AnyPuzzle),
        learn_button(viewer),
    ]
}

/// The game of the member's last choice stands out.
pub fn games(viewer: Viewer, settings: &Settings) -> Drawn {
    let last = settings.member.last_choice;
    let offer = |variant: Variant| {
        let choice = GameChoice::offered(variant, last);
        let style = if last == Some(choice) { ButtonStyle::Success } else { ButtonStyle::Primary };
        Button::new(game_name(viewer, variant), Control::PlayChoice(choice, PlayStep::AskOpponent)).styled(style)
    };
    let message = Message::from(lines(settings.server.games().map(|variant| summary(viewer, variant))))
        .row(settings.server.games().map(offer))
        .row(side_doors(viewer));
    settings.server.games().try_fold(message, |message, variant| with_picture(message, viewer, variant))
}

pub fn lessons(viewer: Viewer, server: &ServerSettings) -> Message {
    let lesson =
        |variant| Button::new(game_name(viewer, variant), Control::Lesson(variant, 1)).styled(ButtonStyle::Primary);
    let rules = Message::from(lines(
        [tr!(viewer, key::PLAY_LEARN)].into_iter().chain(server.games().map(|variant| summary(viewer, variant))),
    ))
    .row(server.games().map(lesson));
    server.games().fold(rules, |message, variant| {
        message.menu(
            tr!(viewer, key::MENU_STRATEGY, game = game_name(viewer, variant)),
            super::strategy::options(viewer, variant),
        )
    })
}

/// Asks for the opponent. `step` says whether the options or the menu of members are open. In a direct message there is
/// only the computer.
pub fn opponents(
    viewer: Viewer,
    choice: GameChoice,
    step: PlayStep,
    server: &ServerSettings,
    is_direct: bool,
) -> Drawn {
    let at = |key: &str, step: PlayStep| button(viewer, key, Control::PlayChoice(choice, step));
    let level = tr!(viewer, key::PLAY_LEVEL, level = choice.level.number());
    let clock = if is_direct { String::new() } else { viewer.clock(choice.clock.or(server.clock)) };
    let question = tr!(viewer, key::PLAY_WHOM, variant = viewer.variant(choice.variant));
    let note = is_direct.then(|| tr!(viewer, key::PLAY_IN_SERVERS));
    let people = [at(key::BUTTON_FRIEND, PlayStep::AskFriends), at(key::BUTTON_ANYONE, PlayStep::Anyone)];
    let whom = people.into_iter().filter(|_| !is_direct).chain([at(key::BUTTON_COMPUTER, PlayStep::Computer)]);
    let message = Message::from(lines([question, super::small(viewer.facts([clock, level]))].into_iter().chain(note)))
        .row(whom.map(|button| button.styled(ButtonStyle::Primary)))
        .row([
            at(key::BUTTON_OPTIONS, PlayStep::ShowOptions).enabled(step != PlayStep::ShowOptions),
            button(viewer, key::BUTTON_RULES, Control::Lesson(choice.variant, 0)),
            button(viewer, key::BUTTON_BACK, Control::Play),
        ]);
    let message = match step {
        PlayStep::AskFriends => {
            let picked = Control::PlayChoice(choice, PlayStep::ChallengeFriends);
            message.picker(
                tr!(viewer, key::MENU_FRIEND),
                MenuContent::Members(picked, choice.variant.seats().len() as u8 - 1),
            )
        }
        PlayStep::ShowOptions => with_options(message, viewer, choice, is_direct),
        _ => message,
    };
    with_picture(message, viewer, choice.variant)
}

fn with_options(message: Message, viewer: Viewer, choice: GameChoice, is_direct: bool) -> Message {
    let to = |changed: GameChoice| Control::PlayChoice(changed, PlayStep::ShowOptions);
    let variants = Variant::ALL.into_iter().filter(|other| other.definition().main == choice.variant.definition().main);
    let variants: Vec<_> =
        variants.map(|variant| (viewer.variant(variant), to(GameChoice { variant, ..choice }))).collect();
    let has_several = variants.len() > 1;
    let clocks = USUAL_CLOCKS.into_iter().filter_map(|code| TimeControl::parse(code).ok());
    let clocks = [(tr!(viewer, key::PLAY_USUAL_CLOCK), ClockChoice::Usual)]
        .into_iter()
        .chain(clocks.map(|clock| (viewer.clock(clock), ClockChoice::Chosen(clock))));
    message
        .menu(tr!(viewer, key::MENU_VARIANT), variants.into_iter().filter(|_| has_several))
        .menu(
            tr!(viewer, key::MENU_OWN_CLOCK),
            clocks.map(|(label, clock)| (label, to(GameChoice { clock, ..choice }))).filter(|_| !is_direct),
        )
        .menu(tr!(viewer, key::MENU_LEVEL), super::levels(viewer, |level| to(GameChoice { level, ..choice })))
}

/// Offers an open challenge to a member who was about to post one like it.
pub fn offer_of(viewer: Viewer, open: &Table, wish: Wish) -> Message {
    Message::from(lines([super::game_link(viewer, open), tr!(viewer, key::PLAY_MATCH)])).row([
        super::game_button(viewer, key::BUTTON_ACCEPT, open.id, super::GameControl::Join).styled(ButtonStyle::Success),
        button(viewer, key::BUTTON_POST_MINE, Control::PostMine(wish)),
    ])
}
