//! The four ways in which Quoridor's squares and walls are named.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// Where several readings of a file are legal, the first of these is taken.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Notation {
    /// Ours. The first player starts on `e1`, and a wall is named by the square nearest `a1`.
    #[strum(to_string = "standard", serialize = "lamek")]
    Standard,
    /// The first player starts on `e9`, and a wall is named by the square nearest that notation's `a1`.
    Glendenning,
    /// The first player starts on `e9`, and a wall is named by the square nearest that notation's `a9`.
    Qtp,
    /// The first player starts on `e1`, and a wall is named by the square nearest `a9`.
    UpperLeft,
}

impl Notation {
    /// Rewrites one normalised action in our notation. For a square, that is its own inverse.
    pub fn to_standard(self, word: &str) -> String {
        if word.starts_with("out") {
            return word.to_owned();
        }
        let is_wall =
            word.bytes().filter(u8::is_ascii_alphabetic).count() > word.bytes().filter(u8::is_ascii_digit).count();
        let rank = |written: u32| match (self, is_wall) {
            (Self::Standard, _) | (Self::UpperLeft, false) => written,
            (Self::Glendenning, true) => 9 - written,
            (Self::Glendenning | Self::Qtp, _) => 10 - written,
            (Self::UpperLeft, true) => written - 1,
        };
        // Rank 9 has no walls in our notation, so it stands for any wall that is off the board.
        let rewrite = |written: u32| char::from_digit(if rank(written) == 0 { 9 } else { rank(written) }, 10);
        word.chars().map(|c| c.to_digit(10).filter(|&digit| digit > 0).and_then(rewrite).unwrap_or(c)).collect()
    }
}
