//! Which database, from `DATABASE_URL`.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use url::Url;

/// It has no `Debug`, and prints without the password.
#[derive(Clone, PartialEq, Eq)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(Url),
}

#[derive(Debug, thiserror::Error)]
#[error("it must look like sqlite://turnstone.db or postgres://user:password@host/database")]
pub struct BadDatabaseUrl;

impl DatabaseUrl {
    /// The password as written, and as a server might repeat it.
    pub fn secrets(&self) -> Vec<String> {
        let Self::Postgres(url) = self else { return Vec::new() };
        let in_query = url.query_pairs().filter(|(key, _)| key == "password").map(|(_, value)| value.into_owned());
        url.password().map(str::to_owned).into_iter().chain(in_query).collect()
    }
}

impl FromStr for DatabaseUrl {
    type Err = BadDatabaseUrl;

    fn from_str(text: &str) -> Result<Self, BadDatabaseUrl> {
        if let Some(rest) = text.strip_prefix("sqlite:") {
            let path = rest.strip_prefix("//").unwrap_or(rest).split('?').next().unwrap_or_default();
            return if ["", ":memory:"].contains(&path) { Err(BadDatabaseUrl) } else { Ok(Self::Sqlite(path.into())) };
        }
        let url = Url::parse(text).ok().filter(|url| ["postgres", "postgresql"].contains(&url.scheme()));
        url.map(Self::Postgres).ok_or(BadDatabaseUrl)
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                write!(f, "postgres://{}", &url[url::Position::BeforeHost..url::Position::AfterPath])
            }
        }
    }
}
