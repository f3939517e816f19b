//! From which side a board is looked at. Coordinates are the same from every side, and directions are not.

/// A direction, or a side of the board, as seen in the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    pub const fn sideways(self) -> [Self; 2] {
        match self {
            Self::Up | Self::Down => [Self::Left, Self::Right],
            Self::Left | Self::Right => [Self::Up, Self::Down],
        }
    }
}

/// By how many quarter turns the picture is turned, anticlockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint(u8);

/// Each is where the one before it lies after a quarter turn.
const HEADINGS: [Heading; 4] = [Heading::Down, Heading::Right, Heading::Up, Heading::Left];

impl Viewpoint {
    pub const USUAL: Self = Self(0);

    /// The one that puts this side of the board at the bottom.
    pub const fn with_bottom(side: Heading) -> Self {
        Self(match side {
            Heading::Down => 0,
            Heading::Left => 1,
            Heading::Up => 2,
            Heading::Right => 3,
        })
    }

    /// Below 4.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether the board's rows are the picture's columns.
    pub const fn is_sideways(self) -> bool {
        self.0 % 2 == 1
    }

    /// Where an offset to the right and down points in the picture.
    pub fn turn<T: std::ops::Neg<Output = T>>(self, offset: (T, T)) -> (T, T) {
        (0..self.0).fold(offset, |(right, down), _| (down, -right))
    }

    /// Where a side of the board lies in the picture.
    pub fn shown(self, side: Heading) -> Heading {
        let index = HEADINGS.iter().position(|&heading| heading == side).unwrap_or(0);
        HEADINGS[(index + self.index()) % 4]
    }
}
