//! Looking up variants and their families. The list in `games` declares them.

use std::fmt;

use super::{Family, Seat, Variant};
use crate::games::Side;

impl Variant {
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }

    /// Its name without its family's, as in `standard`.
    pub fn short_name(self) -> &'static str {
        let rest = self.name().strip_prefix(self.family().name()).and_then(|rest| rest.strip_prefix('-'));
        rest.unwrap_or(self.name())
    }

    pub const fn seats(self) -> &'static [Seat] {
        self.definition().seats
    }

    pub const fn favours_first_seat(self) -> bool {
        self.definition().favours_first_seat
    }
}

/// The variant that a list or a puzzle is of when nothing points to another.
impl Default for Variant {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl Family {
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| family.name() == name)
    }

    pub fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |variant| variant.family() == self)
    }

    pub fn side(self, seat: Seat) -> &'static Side {
        let sides = self.definition().sides;
        &sides[seat.index() % sides.len()]
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
