//! The subcommands that do one thing to a file or a database.

use std::fs::{self};
use std::path::Path;

use super::config::database_url;
use super::record_file::RecordFile;
use super::{Config, Error, print};
use crate::domain::Language;
use crate::import::Import;
use crate::render::{self, Scene};
use crate::service::{SystemTime, TimeSource};
use crate::store::{self, Store};
use crate::text::{Viewer, without_markup};

pub fn render(source: &RecordFile, output: &Path) -> Result<(), Error> {
    let (Import { record, notation, alternatives, omissions }, count) = source.read()?;
    let number = source.game;
    let picture = match output.extension().map(std::ffi::OsStr::to_ascii_lowercase) {
        Some(extension) if extension == "png" => {
            Scene::replayed(&record.game, usize::MAX, record.result).draw().png()?
        }
        Some(extension) if extension == "gif" => render::replay(&record.game, record.result, &record.players)?,
        _ => {
            return Err(
                format!("cannot tell what to write to {}: end its name with .png or .gif", output.display()).into()
            );
        }
    };
    write(output, &picture)?;
    let game = &record.game;
    let result = record.result;
    print(format_args!(
        "{}, {} turns, result {result}: wrote {}",
        game.variant(),
        game.turns().len(),
        output.display()
    ));
    let others: Vec<_> = alternatives.iter().map(|(notation, _)| *notation).collect();
    let english = Viewer::new(Language::English);
    let place =
        (count > 1).then(|| format!("this is game {number} of the {count} in that file; --game chooses another"));
    for note in place.into_iter().chain([english.reading(notation, &others), english.omissions(&omissions)]) {
        if !note.is_empty() {
            print(without_markup(&note));
        }
    }
    Ok(())
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    fs::write(path, bytes)
        .map_err(|error| format!("cannot write {} ({error}): choose another --output", path.display()).into())
}

pub async fn backup(config: &Config, file: &Path) -> Result<(), Error> {
    let database_url = config.database()?;
    let store = Store::attach(&database_url).await?;
    let copied = store.backup(file).await;
    store.close().await;
    copied?;
    print(format_args!("copied {database_url} to {}", file.display()));
    Ok(())
}

pub async fn restore(config: &Config, file: &Path) -> Result<(), Error> {
    let database_url = config.database()?;
    let restored = config.copies()?.restore(file, SystemTime::default().system()).await?;
    print(format_args!("restored {database_url} from {}", file.display()));
    for row in &restored.damage {
        print(format_args!("warning: this cannot be read, and the bot will set it aside: {row}"));
    }
    if let Some(kept) = restored.replaced {
        print(format_args!("the database that was there is now {}, which is kept for 28 days", kept.display()));
    }
    print("at its next start the bot posts each running game's board again");
    match config.copies()?.count_erasures()? {
        (0, file) => print(format_args!(
            "no use of forget-me is on record in {}; if that file was lost, put it back before you start the bot, \
             or whoever used forget-me after this backup is back",
            file.display()
        )),
        (count, file) => {
            print(format_args!("it will also repeat the uses of forget-me in {}: {count}", file.display()));
        }
    }
    Ok(())
}

pub async fn transfer(config: &Config, from: &str, to: &str) -> Result<(), Error> {
    let from = database_url(from).map_err(|why| format!("the first URL is not valid: {why}"))?;
    let to = database_url(to).map_err(|why| format!("the second URL is not valid: {why}"))?;
    let mut last_tenth = None;
    let mut show_progress = |table: &str, copied: u64, total: u64| {
        let tenth = Some((table.to_owned(), (copied * 10).checked_div(total).unwrap_or(10)));
        if std::mem::replace(&mut last_tenth, tenth.clone()) != tenth && (copied > 0 || total == 0) {
            print(format_args!("{table}: {copied} of {total} rows"));
        }
    };
    store::transfer(&from, &to, &mut show_progress).await?;
    config.copies_of(to.clone()).inherit_erasures(&config.copies_of(from.clone()))?;
    print(format_args!("copied {from} to {to}, and checked every row"));
    Ok(())
}
