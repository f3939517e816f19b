//! The folder of a training run: each generation's games, a checkpoint, the networks, and the run's options.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::files::{read, read_text, write};
use crate::model::Model;
use crate::player::Searched;
use crate::schedule::Schedule;

/// A copy of the network is kept after every so many generations, for matches.
const KEEP_EVERY: u64 = 20;
const CHECKPOINT: &str = "checkpoint";
const LATEST: &str = "latest.nnue";
const PLAN: &str = "options.json";
const USE_FROM: &str = "to go on from its network, name that with --from and use a new folder";

/// The options of a run, which hold until others are given.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub from: Origin,
    pub seed: u64,
    #[serde(flatten)]
    pub schedule: Schedule,
}

/// The network that a run began with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Bundled,
    Nothing,
    File(PathBuf),
}

pub struct Folder<'a> {
    path: &'a Path,
    /// Keeps other runs out until this one ends, however it ends.
    _lock: File,
}

impl<'a> Folder<'a> {
    pub fn open(path: &'a Path) -> Result<Self, Error> {
        let cannot_use = |error| format!("cannot use {} as a folder: {error}", path.display());
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join("lock"))).map_err(cannot_use)?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(format!("another run is using {}", path.display()).into()),
            Err(TryLockError::Error(error)) => Err(cannot_use(error).into()),
        }
    }

    pub fn plan(&self) -> Result<Option<Plan>, Error> {
        let path = self.path.join(PLAN);
        if !path.exists() {
            return Ok(None);
        }
        Ok(serde_json::from_str(&read_text(&path)?).map_err(|error| format!("{}: {error}", path.display()))?)
    }

    pub fn save_plan(&self, plan: &Plan) -> Result<(), Error> {
        write(&self.path.join(PLAN), &serde_json::to_vec_pretty(plan)?)
    }

    /// The number of finished generations and the model after them, unless the folder is new.
    pub fn checkpoint<N: Searched>(&self) -> Result<Option<(u64, Model<N>)>, Error> {
        let path = self.path.join(CHECKPOINT);
        if !path.exists() {
            let orphan = format!("{} has a network but no checkpoint; {USE_FROM}", self.path.display());
            return if self.path.join(LATEST).exists() { Err(orphan.into()) } else { Ok(None) };
        }
        let parse =
            |(finished, model): (&[u8; 8], _)| Some((u64::from_le_bytes(*finished), Model::from_checkpoint(model)?));
        let damaged = || format!("{} is damaged or is for another game; {USE_FROM}", path.display());
        Ok(Some(read(&path)?.split_first_chunk().and_then(parse).ok_or_else(damaged)?))
    }

    pub fn save_checkpoint<N: Searched>(&self, finished: u64, model: &Model<N>) -> Result<(), Error> {
        write(&self.path.join(CHECKPOINT), &[&finished.to_le_bytes()[..], &model.checkpoint()].concat())
    }

    pub fn games_file(&self, generation: u64) -> PathBuf {
        self.path.join(format!("games-{generation}.txt"))
    }

    pub fn save_network(&self, generation: u64, network: &[u8]) -> Result<(), Error> {
        write(&self.path.join(LATEST), network)?;
        if generation.is_multiple_of(KEEP_EVERY) {
            write(&self.path.join(format!("generation-{generation}.nnue")), network)?;
        }
        Ok(())
    }
}
