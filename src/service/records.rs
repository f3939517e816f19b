//! Games as files: importing one, and handing out many.

use super::{Asker, Error, Result, Service};
use crate::domain::GameId;
use crate::import::{Collection, Import, ImportError, MAX_BYTES, Notation, Omission};
use crate::refusal::{Limit, Refusal};
use crate::store::{Batch, GameWrite, HistoryFilter};
use crate::study::StudyRefusal;
use crate::table::Table;
use crate::tournament::Tournament;

/// How many games of a file are offered to choose from. A menu holds no more.
const MAX_CHOICES: usize = 25;
const GAMES_AT_ONCE: usize = 100;

/// Some of the games in a file, each with its number there.
type Choices = Vec<(usize, Import)>;

/// A file that a member has attached, and how they want it read.
#[derive(Clone, Copy)]
pub struct Upload {
    pub size: usize,
    pub notation: Option<Notation>,
    /// One game of a file that holds several, counted from 1. Without it, the member is offered a choice.
    pub number: Option<usize>,
}

/// An import, as it is now kept.
pub struct Kept {
    pub table: Table,
    pub omissions: Vec<Omission>,
    /// How many games the member has yet to choose from.
    pub games: usize,
}

impl Upload {
    /// The game to show, the numbered games to choose from, and how many games there are.
    fn read(self, bytes: &[u8]) -> Result<(Import, Choices, usize), ImportError> {
        let file = Collection::new(bytes)?;
        if self.number.is_some() || file.count() == 1 {
            return Ok((file.read(self.number.unwrap_or(1).saturating_sub(1), self.notation)?, Vec::new(), 1));
        }
        let readable = |index: usize| Some((index + 1, file.read(index, self.notation).ok()?));
        let choices: Vec<_> = (0..MAX_CHOICES).filter_map(readable).collect();
        let first = choices.first().map_or_else(|| file.read(0, self.notation), |(_, first)| Ok(first.clone()))?;
        Ok((first, choices, file.count()))
    }
}

impl Service {
    /// `download` fetches the file. It is awaited only once the request is within its limits.
    pub async fn import(
        &self,
        asker: &Asker,
        upload: Upload,
        download: impl Future<Output = Option<Vec<u8>>>,
    ) -> Result<Kept> {
        if upload.size > MAX_BYTES {
            return Err(StudyRefusal::Import(ImportError::TooLarge).into());
        }
        let _one_at_a_time = self.begin_long_request(asker.user())?;
        self.spend(Limit::Imports, asker.user())?;
        let bytes = download.await.ok_or(StudyRefusal::DownloadFailed)?;
        let read = self.searches.run(asker.requester(), move || upload.read(&bytes)).await?;
        let (import, choices, games) = read.map_err(StudyRefusal::Import)?;
        Ok(Kept { table: self.keep_import(asker, &import, &choices).await?, omissions: import.omissions, games })
    }

    /// Keeps another reading, or another game, of an imported file. It is an import of its own, so that the buttons
    /// of the first still mean what they showed.
    pub async fn import_again(&self, asker: &Asker, import: &Import) -> Result<Table> {
        self.spend(Limit::Imports, asker.user())?;
        self.keep_import(asker, import, &[]).await
    }

    async fn keep_import(&self, asker: &Asker, import: &Import, choices: &[(usize, Import)]) -> Result<Table> {
        let decide = || async {
            let id = GameId::from_bits(self.random());
            let table = Table::imported(id, asker.venue, asker.user(), import.clone(), choices.to_vec(), self.now());
            Ok::<_, Error>(Batch::new(asker.venue.guild).with(GameWrite::Insert { table, request: None }))
        };
        Ok(self.transact(decide).await?.into_game().ok_or(Refusal::NoSuchGame)?.table)
    }

    /// The name of a game's tournament, if it has one that the answer may show.
    pub async fn event_name(&self, asker: &Asker, table: &Table) -> Result<Option<String>> {
        self.event_of(&self.scope(asker).await?, table).await
    }

    /// Hands `write` the finished games that the member may see, newest first, each with its tournament's name, until
    /// it returns `false`. Returns whether it took them all.
    pub async fn export_history(
        &self,
        asker: &Asker,
        filter: HistoryFilter,
        mut write: impl FnMut(&Table, Option<&str>) -> bool,
    ) -> Result<bool> {
        let _one_at_a_time = self.begin_long_request(asker.user())?;
        self.spend(Limit::Shares, asker.user())?;
        let scope = self.scope(asker).await?;
        let mut page = 0;
        loop {
            let games = self.store.history(&scope, filter, page, GAMES_AT_ONCE).await?;
            if page == 0 && games.rows.is_empty() {
                return Err(StudyRefusal::NothingToDownload.into());
            }
            for table in &games.rows {
                if !write(table, self.event_of(&scope, table).await?.as_deref()) {
                    return Ok(false);
                }
            }
            if !games.has_more {
                return Ok(true);
            }
            page += 1;
        }
    }

    /// Those of a tournament's games that the member may see.
    pub async fn export_tournament(&self, asker: &Asker, tournament: &Tournament) -> Result<Vec<Table>> {
        let _one_at_a_time = self.begin_long_request(asker.user())?;
        self.spend(Limit::Shares, asker.user())?;
        self.tournament_games(&self.scope(asker).await?, tournament).await
    }
}
