//! The subcommands that do one thing to a file or a database.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::settings::location;
use super::{Error, Settings, print};
use crate::render::{self, Scene};
use crate::rules::import::{self, MAX_BYTES};
use crate::service::World;
use crate::store::{self, Store};
use crate::table::Language;
use crate::text::{Words, without_markup};

pub fn render(record: &Path, output: &Path) -> Result<(), Error> {
    let mut bytes = Vec::new();
    let read = File::open(record).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| format!("cannot read {}: {error}", record.display()))?;
    let explain =
        |error| format!("{}: {}", record.display(), without_markup(&Words(Language::English).import_error(&error)));
    let record = import::read(&bytes).map_err(explain)?;

    let picture = match output.extension().map(std::ffi::OsStr::to_ascii_lowercase) {
        Some(extension) if extension == "png" => {
            Scene::replayed(&record.game, usize::MAX, record.score).draw().png()?
        }
        Some(extension) if extension == "gif" => render::replay(&record.game, record.score)?,
        _ => {
            return Err(
                format!("cannot tell what to write to {}: end its name with .png or .gif", output.display()).into()
            );
        }
    };
    write(output, &picture)?;
    let game = &record.game;
    let score = record.score;
    print(format_args!("{}, {} turns, result {score}: wrote {}", game.variant(), game.turns().len(), output.display()));
    Ok(())
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    fs::write(path, bytes)
        .map_err(|error| format!("cannot write {} ({error}): choose another --output", path.display()).into())
}

pub async fn backup(settings: &Settings, file: &Path) -> Result<(), Error> {
    let store = Store::attach(&settings.database()?).await?;
    let copied = store.backup(file).await;
    store.close().await;
    copied?;
    print(format_args!("copied {} to {}", store.location(), file.display()));
    Ok(())
}

pub async fn restore(settings: &Settings, file: &Path) -> Result<(), Error> {
    let location = settings.database()?;
    let kept = Store::restore(&location, file, (World::real().now)()).await?;
    print(format_args!("restored {location} from {}", file.display()));
    if let Some(kept) = kept {
        print(format_args!("the database that was there is now {}", kept.display()));
    }
    Ok(())
}

pub async fn transfer(from: &str, to: &str) -> Result<(), Error> {
    let from = location(from).map_err(|why| format!("the first URL is not valid: {why}"))?;
    let to = location(to).map_err(|why| format!("the second URL is not valid: {why}"))?;
    let mut last_tenth = None;
    let show_progress = |table: &'static str, copied: u64, total: u64| {
        let tenth = Some((table, (copied * 10).checked_div(total).unwrap_or(10)));
        if std::mem::replace(&mut last_tenth, tenth) != tenth && (copied > 0 || total == 0) {
            print(format_args!("{table}: {copied} of {total} rows"));
        }
    };
    store::transfer(&from, &to, show_progress).await?;
    print(format_args!("copied {from} to {to}, and checked every row"));
    Ok(())
}
