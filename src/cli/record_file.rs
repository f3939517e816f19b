//! The arguments by which a subcommand names a game in a file.

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use super::Error;
use crate::domain::Language;
use crate::import::{Collection, Import, MAX_BYTES, Notation};
use crate::text::{Viewer, without_markup};

#[derive(clap::Args)]
pub struct RecordFile {
    /// A record, or a list of moves
    record: PathBuf,
    /// How the file names its squares and walls, if it does not say
    #[arg(long, value_parser = notation_parser())]
    notation: Option<Notation>,
    /// Which game of a file that holds several
    #[arg(long, value_name = "NUMBER", default_value = "1")]
    pub game: NonZeroUsize,
}

fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::VARIANTS.iter().map(<&str>::from)).try_map(|name| name.parse::<Notation>())
}

impl RecordFile {
    /// The game, and how many games its file holds.
    pub fn read(&self) -> Result<(Import, usize), Error> {
        let path = self.record.display();
        let mut bytes = Vec::new();
        let read = File::open(&self.record).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| format!("cannot read {path}: {error}"))?;
        let explain =
            |error| format!("{path}: {}", without_markup(&Viewer::new(Language::English).import_error(&error)));
        let file = Collection::new(&bytes).map_err(explain)?;
        Ok((file.read(self.game.get() - 1, self.notation).map_err(explain)?, file.count()))
    }
}
