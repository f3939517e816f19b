use super::*;
use crate::rules::Variant;
use crate::rules::tests::{positions, random_game};

/// The red, green and blue of each pixel, as a reader finds them. It checks every checksum too.
pub fn pixels(png: &[u8]) -> Vec<u8> {
    let mut options = png::DecodeOptions::default();
    options.set_ignore_adler32(false);
    let mut decoder = png::Decoder::new_with_options(std::io::Cursor::new(png), options);
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    reader.finish().unwrap();
    pixels
}

/// The red, green and blue of an entry in the palette.
pub fn colour(index: u8) -> &'static [u8] {
    &palette::colours()[usize::from(index) * 3..][..3]
}

#[test]
fn every_picture_is_large_enough_to_read_and_small_enough_to_send() {
    for vector in positions() {
        let game = vector.game();
        let step = BuilderStep::first(game.position());
        for scene in step.iter().map(Scene::building).chain([Scene::of(&game)]) {
            let bytes = scene.draw().png().unwrap();
            let (width, height) = png::Decoder::new(std::io::Cursor::new(&bytes)).read_info().unwrap().info().size();
            assert!(
                width >= 700 && height >= 700 && bytes.len() <= 100 * 1024,
                "{}: {} bytes",
                vector.name,
                bytes.len()
            );
        }
    }
}

#[test]
fn the_last_turn_shows_in_greyscale() {
    let grey = |canvas: &Canvas| -> Vec<u32> {
        let brightness = |rgb: &[u8]| (u32::from(rgb[0]) * 3 + u32::from(rgb[1]) * 6 + u32::from(rgb[2])) / 10;
        canvas.rows().as_flattened().iter().map(|&at| brightness(colour(at))).collect()
    };
    for (seed, variant) in (0..60).zip(Variant::ALL.into_iter().cycle()) {
        let game = random_game(variant, seed, 1 + seed as usize);
        let marked = Scene::replayed(&game, usize::MAX, GameResult::None);
        let plain = grey(&Scene { turns: &[], ..marked }.draw());
        let marked = grey(&marked.draw());
        let stark = marked.iter().zip(plain).filter(|&(&marked, plain)| marked.abs_diff(plain) > 80).count();
        assert!(stark > 400, "{game}: {stark}");
    }
}

#[test]
fn a_replay_shows_each_position_in_turn() {
    for variant in Variant::ALL {
        let game = random_game(variant, 3, 12);
        let bytes = replay(&game, GameResult::Draw, &[]).unwrap();
        let mut decoder = gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
        let mut screen = vec![0; usize::from(decoder.height()) * 800];
        let mut frames = 0;
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (index, &pixel) in
                frame.buffer.iter().enumerate().filter(|&(_, &pixel)| Some(pixel) != frame.transparent)
            {
                let x = index % usize::from(frame.width);
                let y = index / usize::from(frame.width);
                screen[(usize::from(frame.top) + y) * 800 + usize::from(frame.left) + x] = pixel;
            }
            assert!(
                screen == Scene::replayed(&game, frames, GameResult::Draw).draw().rows().as_flattened(),
                "{variant} {frames}"
            );
            frames += 1;
        }
        assert_eq!(frames, game.turns().len() + 1);
    }
}

#[test]
fn replays_fit_their_limits() {
    let longest =
        |variant, turns| (0..40).map(|seed| random_game(variant, seed, turns)).max_by_key(|game| game.turns().len());
    for (variant, turns, limit) in
        [(Variant::GipfBattle, 100, 2), (Variant::Quoridor4, 2000, 10), (Variant::GipfBattle, 300, 10)]
    {
        let game = longest(variant, turns).unwrap();
        assert!(game.turns().len() * 2 > turns);
        assert!(replay(&game, GameResult::None, &[]).unwrap().len() < limit << 20, "{variant}");
    }
}

#[test]
fn no_coordinate_lies_in_the_outer_four_per_cent() {
    for variant in Variant::ALL {
        let game = random_game(variant, 0, 0);
        for &seat in variant.seats() {
            let canvas = Scene::of(&game).seen_from(game.position().viewpoint(seat)).draw();
            let lettering = if variant.family() == crate::rules::Family::Quoridor {
                palette::Colour::Cream
            } else {
                palette::Colour::Walnut
            };
            for (y, row) in canvas.rows().iter().enumerate().skip(strip::HEIGHT as usize) {
                let is_cropped = |x: usize| !(32..768).contains(&x) || y * 100 >= canvas.rows().len() * 96;
                assert!(
                    !row.iter().enumerate().any(|(x, pixel)| is_cropped(x) && *pixel == lettering as u8),
                    "{variant}, row {y}"
                );
            }
        }
    }
}
