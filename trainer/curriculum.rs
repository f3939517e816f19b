//! What each network is trained on.

use turnstone::rules::Variant::{self, GipfBasic, GipfBattle, GipfStandard, GipfTournament, Quoridor, Quoridor4};

use crate::schedule::Schedule;

pub struct Curriculum {
    /// Training takes turns between these variants. Matches, tuning and puzzles use the first.
    pub variants: &'static [Variant],
    /// Openings that people play, which a network that only meets itself might never see.
    pub openings: &'static [&'static str],
    /// The network that the bot uses now.
    pub bundled: &'static [u8],
    /// How that network was last trained.
    pub schedule: Schedule,
}

pub const QUORIDOR: Curriculum = Curriculum {
    variants: &[Quoridor],
    openings: &[
        "e2 e8 e3 e7 e4 e6",
        "e2 e8 e3 e7 e4 e6 e3v e6v",
        "e2 e8 e3 e7 e4 e6 e3v d5h",
        "e2 e8 e3 e7 e4 e6 d3h c6h e3v",
        "e2 e8 e3 e7 e4 e6 e3h e6h c3h c6h",
        "e2 e8 e3 e7 e4 e6 a3h h6h c3h f6h",
        "e2 e8 e3 e7 e4 e6 c3v",
        "e2 e8 e3 e7 e4 e6 d5v e4h",
        "e2 e8 e3 e7 e4 e6 d5h d6 f5h",
        "e2 e8 e3 e7 e4 e6 e5 e4",
        "e2 e8 e3 e7 d2h",
        "e2 e8 d7v d2v",
        "c3h a3h f3h h3h",
        "d1v e8 e2",
    ],
    bundled: include_bytes!("../assets/networks/quoridor.nnue"),
    schedule: Schedule {
        games: 1000,
        nodes: 1200,
        evened: 0.8,
        reuse: 12,
        later_share: 0.85,
        rate: 0.00012,
        window: 200,
        warm_up: 12,
    },
};

pub const QUORIDOR_FOR_FOUR: Curriculum = Curriculum {
    variants: &[Quoridor4],
    // Every seat sees the board alike, so these cover each way in which one or two can have left.
    openings: &["e2 b5 e8 h5", "e2 b5 e8 h5 e3 c5 e7 g5", "out2", "e2 b5 e8 h5 out3", "out2 out3", "out2 out4"],
    bundled: include_bytes!("../assets/networks/quoridor4.nnue"),
    schedule: Schedule {
        games: 400,
        nodes: 600,
        evened: 0.8,
        reuse: 14,
        later_share: 0.85,
        rate: 0.001,
        window: 60,
        warm_up: 12,
    },
};

pub const GIPF: Curriculum = Curriculum {
    // Standard is what most people play, so it gets the most games.
    variants: &[GipfStandard, GipfStandard, GipfStandard, GipfBasic, GipfTournament],
    openings: &[],
    bundled: include_bytes!("../assets/networks/gipf.nnue"),
    schedule: Schedule {
        games: 700,
        nodes: 1100,
        evened: 0.8,
        reuse: 14,
        later_share: 0.92,
        rate: 0.00012,
        window: 160,
        warm_up: 12,
    },
};

pub const BATTLE: Curriculum = Curriculum {
    variants: &[GipfBattle],
    openings: &[],
    bundled: include_bytes!("../assets/networks/battle.nnue"),
    schedule: Schedule {
        games: 500,
        nodes: 900,
        evened: 0.45,
        reuse: 9,
        later_share: 0.92,
        rate: 0.0003,
        window: 100,
        warm_up: 12,
    },
};
