//! The one palette of all pictures: flat colours, and the blends that smooth their edges.

use std::sync::LazyLock;

/// Steps of coverage from none to full.
pub const FULL: u8 = 6;
/// Left out of the palette, for the unchanged pixels of an animation.
pub const TRANSPARENT: u8 = 255;

type Rgb = [u8; 3];

macro_rules! flat_colours {
    ($($name:ident = $rgb:literal,)*) => {
        /// A flat colour. Its number is its index in the palette.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Colour { $($name,)* }

        const FLAT_COLOURS: &[u32] = &[$($rgb,)*];
    };
}

flat_colours! {
    Frame = 0x003d_2f25,
    Panel = 0x0057_4536,
    Groove = 0x00b5_8863,
    Rim = 0x00d3_b184,
    Node = 0x00e2_c498,
    Wood = 0x00f0_d9b5,
    Label = 0x005e_3e24,
    Walnut = 0x0040_2814,
    Cream = 0x00fb_f5e6,
    Ivory = 0x00dd_d3bc,
    Coal = 0x0020_2126,
    Slate = 0x004b_4e58,
    Gold = 0x00f2_b62c,
    Recent = 0x00cd_d26a,
    Go = 0x001b_7a4b,
    Danger = 0x00c8_2828,
    Blue = 0x001f_6fd0,
    Orange = 0x00f5_8a14,
    Green = 0x0035_9e48,
    Red = 0x00d4_2a4e,
    BlueTint = 0x00c3_d3e6,
    OrangeTint = 0x00f9_c78c,
    GreenTint = 0x00c6_dcae,
    RedTint = 0x00f2_bfb6,
}

impl Colour {
    /// The index that each index turns into under this much of the colour.
    pub fn blend(self, coverage: u8) -> &'static [u8; 256] {
        &PALETTE.blends[self as usize * usize::from(FULL) + usize::from(coverage % FULL)]
    }
}

struct Palette {
    colours: Vec<Rgb>,
    blends: Vec<[u8; 256]>,
}

static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let flat_colours: Vec<Rgb> = FLAT_COLOURS.iter().map(|rgb| [16, 8, 0].map(|shift| (rgb >> shift) as u8)).collect();
    let colours = with_blends(&flat_colours);
    let nearest = |wanted: Rgb| (0..colours.len()).min_by_key(|&index| distance(colours[index], wanted)).unwrap_or(0);
    let table = |colour: Rgb, coverage: u8| {
        std::array::from_fn(|under| colours.get(under).map_or(0, |&under| nearest(mix(under, colour, coverage)) as u8))
    };
    let blends =
        flat_colours.iter().flat_map(|&colour| (0..FULL).map(move |coverage| table(colour, coverage))).collect();
    Palette { colours, blends }
});

/// The red, green and blue of each index.
pub fn colours() -> &'static [u8] {
    PALETTE.colours.as_flattened()
}

/// Fills the palette by adding, again and again, the blend of two colours that is served worst so far.
fn with_blends(flat_colours: &[Rgb]) -> Vec<Rgb> {
    let pairs = flat_colours
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| flat_colours[..index].iter().map(move |&other| (one, other)));
    let blends = pairs.flat_map(|(one, other)| (1..FULL).map(move |coverage| mix(one, other, coverage)));
    let mut errors: Vec<_> = blends.map(|blend| (u32::MAX, blend)).collect();
    let mut colours = flat_colours.to_vec();
    for index in 0..usize::from(TRANSPARENT) {
        if index == colours.len() {
            colours.extend(errors.iter().max().map(|&(_, blend)| blend));
        }
        for (error, blend) in &mut errors {
            *error = distance(*blend, colours[index]).min(*error);
        }
    }
    colours
}

fn mix(under: Rgb, over: Rgb, coverage: u8) -> Rgb {
    let coverage = u16::from(coverage);
    let full = u16::from(FULL);
    [0, 1, 2].map(|at| ((u16::from(under[at]) * (full - coverage) + u16::from(over[at]) * coverage) / full) as u8)
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    let square = |at: usize| u32::from(one[at].abs_diff(other[at])).pow(2);
    2 * square(0) + 4 * square(1) + square(2)
}
