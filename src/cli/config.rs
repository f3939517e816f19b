//! The operator's settings, from the environment or `.env`. Each is checked when it is asked for.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::ErrorKind;
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::Path;

use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;
use url::Url;

use super::env_file::{self, unwrapped};
use super::{Error, logging};
use crate::discord::ApiConfig;
use crate::domain::{Language, Shards};
use crate::store::{BackupFolder, Copies, DatabaseUrl};

/// The requests a second that Discord allows a bot, unless it has granted more.
const GLOBAL_RATE_LIMIT: u32 = 50;

/// Every setting. A test keeps `.env.example` and the manual in step with it.
const NAMES: [&str; 11] = [
    "DISCORD_TOKEN",
    "DISCORD_TOKEN_FILE",
    "DATABASE_URL",
    "DISCORD_API_URL",
    "TURNSTONE_LANGUAGE",
    "TURNSTONE_HTTP_ADDR",
    "TURNSTONE_SHARDS",
    "TURNSTONE_THINKERS",
    "TURNSTONE_REQUESTS_PER_SECOND",
    "TURNSTONE_BACKUP_DIR",
    "RUST_LOG",
];

/// The settings by name. This type has no `Debug`, because they include secrets.
pub struct Config(HashMap<String, String>);

impl Config {
    /// The environment wins over `.env`. An empty value counts as none.
    pub fn load() -> Result<Self, Error> {
        let file = match std::fs::read(".env") {
            Ok(bytes) => env_file::parse(&bytes).map_err(|line| {
                format!("line {line} of .env is not a setting: write it as NAME=value, or start it with #")
            })?,
            Err(error) if error.kind() == ErrorKind::NotFound => HashMap::new(),
            Err(error) => return Err(format!("cannot read .env ({error}): let this user read it").into()),
        };
        let environment =
            std::env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        Ok(Self::of(file.into_iter().chain(environment.filter(|(name, _)| resembles_a_setting(name)))))
    }

    fn of(values: impl IntoIterator<Item = (String, String)>) -> Self {
        let values = values.into_iter().map(|(name, value)| (name, unwrapped(&value).to_owned()));
        Self(values.filter(|(_, value)| !value.is_empty()).collect())
    }

    fn read<T, E: Display>(&self, name: &str, parse: impl FnOnce(&str) -> Result<T, E>) -> Result<Option<T>, Error> {
        debug_assert!(NAMES.contains(&name));
        self.0
            .get(name)
            .map(|value| parse(value).map_err(|why| format!("{name} is not valid: {why}").into()))
            .transpose()
    }

    /// Names that look like ours, and are not.
    pub fn unknown_names(&self) -> impl Iterator<Item = &str> {
        let looks_ours = |name: &&str| ["TURNSTONE", "DISCORD", "DATABASE"].iter().any(|start| name.starts_with(start));
        self.0.keys().map(String::as_str).filter(looks_ours).filter(|name| !NAMES.contains(name))
    }

    pub fn api(&self) -> Result<ApiConfig, Error> {
        let origin = self.read("DISCORD_API_URL", |text| {
            let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
            url.ok_or("it must look like http://127.0.0.1:3000")
        })?;
        let pace = self.read("TURNSTONE_REQUESTS_PER_SECOND", |text| match text {
            "off" => Ok(None),
            _ => text.parse().map(NonZeroU32::new).map_err(|_| "it must be a whole number, or off"),
        })?;
        // Each process takes the share of the bot's limit that it has of the shards. A proxy does its own pacing.
        let share = |shards: Shards| GLOBAL_RATE_LIMIT * shards.iter().count() as u32 / shards.count.get();
        let own_limit = NonZeroU32::new(self.shards()?.map_or(GLOBAL_RATE_LIMIT, share).max(1));
        let requests_per_second = pace.unwrap_or(own_limit.filter(|_| origin.is_none()));
        Ok(ApiConfig { token: self.token()?, origin, requests_per_second })
    }

    fn token(&self) -> Result<String, Error> {
        let text = match (self.0.get("DISCORD_TOKEN_FILE"), self.0.get("DISCORD_TOKEN")) {
            (Some(path), _) => {
                let bytes = std::fs::read(path).map_err(|error| {
                    format!("cannot read the file that DISCORD_TOKEN_FILE names ({error}): check the path, and who may read it")
                })?;
                encoding_rs::UTF_8.decode(&bytes).0.into_owned()
            }
            (None, Some(token)) => token.clone(),
            (None, None) if Path::new(".env.txt").exists() => {
                return Err("there is no token, but there is a file .env.txt: rename it to .env".into());
            }
            (None, None) => {
                return Err("there is no token: copy .env.example to .env and fill in DISCORD_TOKEN, which you get \
                            at https://discord.com/developers/applications under Bot, Reset Token"
                    .into());
            }
        };
        let text = unwrapped(&text);
        let prefixed = text.split_once(char::is_whitespace).filter(|(first, _)| first.eq_ignore_ascii_case("bot"));
        let token = prefixed.map_or(text, |(_, token)| unwrapped(token));
        if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(
                "the token is empty, or holds a character that no token has: copy it into DISCORD_TOKEN again".into()
            );
        }
        logging::keep_secret(token);
        Ok(token.to_owned())
    }

    pub fn database(&self) -> Result<DatabaseUrl, Error> {
        Ok(self.read("DATABASE_URL", database_url)?.unwrap_or_else(|| DatabaseUrl::Sqlite("turnstone.db".into())))
    }

    pub fn language(&self) -> Result<Language, Error> {
        Ok(self.read("TURNSTONE_LANGUAGE", |code| code.parse().map_err(|_| "it must be en or fa"))?.unwrap_or_default())
    }

    pub fn http_address(&self) -> Result<Option<SocketAddr>, Error> {
        self.read("TURNSTONE_HTTP_ADDR", |text| {
            text.to_socket_addrs().ok().and_then(|mut found| found.next()).ok_or("it must look like 127.0.0.1:8080")
        })
    }

    pub fn shards(&self) -> Result<Option<Shards>, Error> {
        self.read("TURNSTONE_SHARDS", str::parse)
    }

    pub fn thinkers(&self) -> Result<NonZeroUsize, Error> {
        let spare_cores =
            std::thread::available_parallelism().ok().and_then(|cores| NonZeroUsize::new(cores.get() - 1));
        let parse = |text: &str| {
            text.parse::<NonZeroUsize>()
                .ok()
                .filter(|count| count.get() <= 256)
                .ok_or("it must be a number from 1 to 256")
        };
        Ok(self.read("TURNSTONE_THINKERS", parse)?.or(spare_cores).unwrap_or(NonZeroUsize::MIN))
    }

    /// The database, with its backups.
    pub fn copies(&self) -> Result<Copies, Error> {
        Ok(self.copies_of(self.database()?))
    }

    pub fn copies_of(&self, database: DatabaseUrl) -> Copies {
        let folder = match self.0.get("TURNSTONE_BACKUP_DIR") {
            Some(text) if text.eq_ignore_ascii_case("off") => BackupFolder::Off,
            Some(folder) => BackupFolder::Chosen(folder.into()),
            None => BackupFolder::Default,
        };
        Copies::new(database, folder)
    }

    pub fn log_filter(&self) -> Result<EnvFilter, Error> {
        // To the library, a misspelt level is the name of a crate, and would silence the whole log.
        let is_clear =
            |part: &str| part.contains('=') || part.starts_with("turnstone") || part.parse::<LevelFilter>().is_ok();
        let parse = |text: &str| {
            let filter = EnvFilter::try_new(text).ok().filter(|_| text.split(',').map(str::trim).all(is_clear));
            filter.ok_or("it must look like warn,turnstone=debug")
        };
        Ok(self.read("RUST_LOG", parse)?.unwrap_or_else(|| EnvFilter::new("warn,turnstone=info")))
    }
}

/// Under Docker a misspelt setting comes in the environment, among names that are none of our business.
fn resembles_a_setting(name: &str) -> bool {
    const TELLING: usize = "TURNSTONE_LAN".len();
    let start = name.get(..TELLING).filter(|start| start.starts_with("TURNSTONE_"));
    NAMES.iter().any(|ours| *ours == name || start.is_some_and(|start| ours.starts_with(start)))
}

/// Reads a database's URL, and keeps its password out of all output from then on.
pub fn database_url(url: &str) -> Result<DatabaseUrl, impl Display + use<>> {
    url.parse::<DatabaseUrl>()
        .inspect(|database_url| database_url.secrets().iter().for_each(|secret| logging::keep_secret(secret)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: &str, value: &str) -> Config {
        Config::of([(name.to_owned(), value.to_owned())])
    }

    #[test]
    fn a_token_is_taken_as_it_was_pasted() {
        for pasted in ["aa.bb-c", " aa.bb-c\r\n", "\"aa.bb-c\"", "'Bot aa.bb-c'", "bot  \"aa.bb-c\"", "\u{feff}aa.bb-c"]
        {
            assert_eq!(with("DISCORD_TOKEN", pasted).token().unwrap(), "aa.bb-c");
        }
        for pasted in ["my token", "“aa.bb-c”"] {
            assert!(
                with("DISCORD_TOKEN", pasted)
                    .token()
                    .unwrap_err()
                    .to_string()
                    .contains("a character that no token has")
            );
        }
    }

    #[test]
    fn a_bad_value_is_refused_by_its_name() {
        let errors = [
            ("DATABASE_URL", with("DATABASE_URL", "mysql://u:hunter2@h/d").database().err()),
            ("DISCORD_API_URL", with("DISCORD_API_URL", "localhost:3000").api().err()),
            ("TURNSTONE_LANGUAGE", with("TURNSTONE_LANGUAGE", "de").language().err()),
            ("TURNSTONE_HTTP_ADDR", with("TURNSTONE_HTTP_ADDR", "8080").http_address().err()),
            ("TURNSTONE_SHARDS", with("TURNSTONE_SHARDS", "4/4").shards().err()),
            ("TURNSTONE_THINKERS", with("TURNSTONE_THINKERS", "0").thinkers().err()),
            ("RUST_LOG", with("RUST_LOG", "turnstone=loud").log_filter().err()),
            ("RUST_LOG", with("RUST_LOG", "debg").log_filter().err()),
        ];
        for (name, error) in errors {
            let error = error.unwrap().to_string();
            assert!(error.starts_with(name) && error.contains("it must") && !error.contains("hunter2"), "{error}");
        }
    }

    #[test]
    fn a_near_miss_in_the_environment_is_noticed() {
        assert!(resembles_a_setting("TURNSTONE_LANG") && with("TURNSTONE_LANG", "fa").unknown_names().count() == 1);
        assert!(!resembles_a_setting("TURNSTONE_PORT") && !resembles_a_setting("DATABASE_URLS"));
    }

    #[test]
    fn processes_share_the_bots_requests_by_their_shards() {
        for (shards, expected) in [("", 50), ("1/2", 25), ("0-2/4", 37), ("7/99", 1)] {
            let config = Config::of(
                [("DISCORD_TOKEN", "a"), ("TURNSTONE_SHARDS", shards)].map(|(name, value)| (name.into(), value.into())),
            );
            assert_eq!(config.api().unwrap().requests_per_second, NonZeroU32::new(expected));
        }
    }

    #[test]
    fn the_example_file_and_the_manual_have_exactly_our_settings() {
        let example = include_str!("../../.env.example");
        let listed = example.lines().filter_map(|line| Some(line.trim_start_matches('#').split_once('=')?.0));
        assert_eq!(listed.filter(|name| !name.contains(' ')).collect::<Vec<_>>(), NAMES);
        assert!(Config::of(env_file::parse(example.as_bytes()).unwrap()).0.is_empty());
        for name in NAMES {
            assert!(include_str!("../../docs/operating.md").contains(&format!("| `{name}` |")), "{name}");
        }
    }
}
