//! The games, each in a folder of its own, and the one list that names them.
//!
//! A game's folder implements one trait for each layer that must know about it, and fills in a [`Definition`] for
//! each of its variants. The layers reach a game only through the types that the list below declares.
//! `docs/architecture.md` has the steps for adding one.

pub mod battle;
mod declare;
mod definition;
pub mod gipf;
pub mod hex;
pub mod quoridor;

#[cfg(test)]
mod tests;

pub use definition::{Definition, FamilyDefinition, Side};

// Each family holds its games, and each game its variants. Stored rows spell a variant as its name here, in kebab case.
declare::games! {
    family Quoridor = quoridor::FAMILY => {
        game Quoridor in quoridor { Quoridor = FOR_TWO, Quoridor4 = FOR_FOUR }
    }
    family Gipf = hex::FAMILY => {
        game Battle in battle { GipfBattle = BATTLE }
        game Gipf in gipf { GipfBasic = BASIC, GipfStandard = STANDARD, GipfTournament = TOURNAMENT }
    }
}
