//! The real binary, in a folder of its own.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::process::{Child, Command};

use super::{Discord, PATIENCE};

pub const TOKEN: &str = "the.right-token";

/// An installation that can reach only the fake.
pub struct Home {
    pub discord: Discord,
    /// More variables for the bot's environment.
    pub environment: Vec<(&'static str, PathBuf)>,
    folder: TempDir,
    bot: Option<Child>,
}

impl Home {
    pub async fn new() -> Self {
        Self::beside(Discord::start().await)
    }

    pub fn beside(discord: Discord) -> Self {
        // Beside the build, because the system's temporary folder may be in memory.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let home = Self { discord, environment: Vec::new(), folder, bot: None };
        home.configure("");
        home
    }

    pub async fn running() -> Self {
        let mut home = Self::new().await;
        home.start().await;
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a `.env` with the right token, and then these lines.
    pub fn configure(&self, lines: &str) {
        fs::write(self.path(".env"), format!("DISCORD_TOKEN={TOKEN}\n{lines}")).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        // Naming an earlier release shows which of these tests it fails.
        let binary = std::env::var("TEST_BINARY").unwrap_or_else(|_| env!("CARGO_BIN_EXE_turnstone").to_owned());
        let mut command = Command::new(binary);
        command.args(arguments.split_whitespace()).current_dir(self.folder.path()).kill_on_drop(true);
        command.env_clear().env("DISCORD_API_URL", &self.discord.origin).envs(self.environment.clone());
        command
    }

    /// Runs a command to its end. Returns its output, as an error if it failed.
    pub async fn run(&self, arguments: &str, input: &str) -> Result<String, String> {
        let mut command = self.command(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
        let output = tokio::time::timeout(PATIENCE, child.wait_with_output()).await.unwrap().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if output.status.success() { Ok(text) } else { Err(text) }
    }

    pub async fn start(&mut self) {
        let logins = self.discord.change(|world| world.gateway.logins);
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        self.bot = Some(self.command("").stderr(log).spawn().unwrap());
        self.discord.until("a login", |world| (world.gateway.logins > logins).then_some(())).await;
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.bot.as_ref().unwrap().id().unwrap()
    }

    /// As `kill -9` does.
    pub async fn kill(&mut self) {
        self.bot.take().unwrap().kill().await.unwrap();
    }

    /// Sends SIGTERM, and returns the exit status.
    pub async fn stop(&mut self) -> Option<i32> {
        Command::new("sh").arg("-c").arg(format!("kill {}", self.pid())).status().await.unwrap();
        self.exit_status().await
    }

    pub async fn exit_status(&mut self) -> Option<i32> {
        tokio::time::timeout(PATIENCE, self.bot.take().unwrap().wait()).await.unwrap().unwrap().code()
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", fs::read_to_string(self.path("log")).unwrap_or_default());
        }
    }
}
