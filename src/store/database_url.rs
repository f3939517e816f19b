//! Which database, from `DATABASE_URL`.

use std::fmt;
use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;

use url::Url;

/// Where the database is. This type has no `Debug`, and prints without the password.
#[derive(Clone, PartialEq, Eq)]
pub enum DatabaseUrl {
    Sqlite(PathBuf),
    Postgres(Url),
}

/// None of these repeats any part of the URL, which may hold a password.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDatabaseUrl {
    #[error("it must look like sqlite://turnstone.db or postgres://user:password@host/database")]
    Unreadable,
    #[error(
        "its password holds a character that means something else in a URL, so encode it: write # as %23, \
         / as %2F, ? as %3F, @ as %40 and % as %25"
    )]
    PasswordNotEncoded,
}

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
            let is_a_file = !["", ":memory:"].contains(&path);
            return is_a_file.then(|| Self::Sqlite(path.into())).ok_or(BadDatabaseUrl::Unreadable);
        }
        let rest = text.strip_prefix("postgres://").or(text.strip_prefix("postgresql://"));
        if has_raw_password(rest.ok_or(BadDatabaseUrl::Unreadable)?) {
            return Err(BadDatabaseUrl::PasswordNotEncoded);
        }
        let mut url = Url::parse(text).map_err(|_| BadDatabaseUrl::Unreadable)?;
        // sqlx would take any certificate, or none.
        if is_remote(&url) && !url.query_pairs().any(|(key, _)| key == "sslmode" || key == "ssl-mode") {
            url.query_pairs_mut().append_pair("sslmode", "verify-full");
        }
        Ok(Self::Postgres(url))
    }
}

/// Whether a URL's host seems to end in the middle of its password, so that the `@` comes too late.
fn has_raw_password(after_scheme: &str) -> bool {
    let Some((login, _)) = after_scheme.rsplit_once('@') else { return false };
    // A parameter's value may hold an `@` of its own, as in `host:5432/games?user=bot@club`.
    let is_in_parameter =
        login.split_once('/').and_then(|(_, path)| path.split_once('?')).is_some_and(|(_, query)| query.contains('='));
    !is_in_parameter && login.split_once(':').is_some_and(|(_, password)| password.contains(['#', '/', '?']))
}

/// Whether the server is neither on the loopback address nor behind a socket file.
fn is_remote(url: &Url) -> bool {
    let parameter = url.query_pairs().filter(|(key, _)| key == "host" || key == "hostaddr").last();
    let host = parameter.as_ref().map_or(url.host_str().unwrap_or_default(), |(_, host)| host).to_ascii_lowercase();
    let is_socket = host.is_empty() || host.starts_with('/') || host.starts_with("%2f");
    let is_loopback = host.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback());
    !(is_socket || is_loopback || host == "localhost")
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

#[cfg(test)]
mod tests {
    use super::*;

    fn mode(text: &str) -> Result<Option<String>, BadDatabaseUrl> {
        let DatabaseUrl::Postgres(url) = text.parse()? else { panic!("{text} is a file") };
        Ok(url.query_pairs().find(|(key, _)| key == "sslmode").map(|(_, mode)| mode.into_owned()))
    }

    #[test]
    fn a_server_on_another_host_is_verified_unless_the_url_says_otherwise() {
        for remote in ["db.example/games", "10.0.0.7:5433/games", "localhost/games?host=db.example"] {
            assert_eq!(mode(&format!("postgres://bot@{remote}")), Ok(Some("verify-full".to_owned())), "{remote}");
        }
        for local in ["localhost/games", "127.0.0.1/games", "[::1]/games", "%2Frun%2Fpg/games", "db/games?host=/run/pg"]
        {
            assert_eq!(mode(&format!("postgres://bot@{local}")), Ok(None), "{local}");
        }
        assert_eq!(mode("postgres://db/games?sslmode=disable"), Ok(Some("disable".to_owned())));
    }

    #[test]
    fn a_password_that_would_spoil_the_url_is_named_as_the_cause() {
        for password in ["blue#wall", "blue/wall", "blue?wall", "12/34", "12#34", "a@b/c"] {
            let text = format!("postgres://club:{password}@localhost/club");
            assert_eq!(mode(&text), Err(BadDatabaseUrl::PasswordNotEncoded), "{password}");
        }
        for sound in ["club:blue%23wall@localhost/club", "club:a@b@localhost/club", "localhost:5432/club?user=a@b"] {
            assert_eq!(mode(&format!("postgres://{sound}")), Ok(None), "{sound}");
        }
    }
}
