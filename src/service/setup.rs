//! A server's settings, and whether each of them works now.

use super::{Asker, Result, Service};
use crate::access::{AccessRefusal, ChannelKind, Member, Purpose, Server};
use crate::domain::{ChannelId, MAX_VACATION_DAYS, Obstacle, Permission, ServerSetting, ServerSettings, Venue};
use crate::job::Job;
use crate::refusal::Refusal;

/// How many channels are named for one kind of fault.
const NAMED_CHANNELS: usize = 3;

/// A server's settings, with all that stands in their way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkup {
    pub settings: ServerSettings,
    pub faults: Vec<Fault>,
    /// Whether the referees' role has just been chosen.
    pub has_new_referees: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The bot cannot do its work in the games channel.
    GamesChannel(ChannelId, Obstacle),
    NewsChannel(ChannelId, Obstacle),
    /// There is no games channel, and the bot cannot host a game in the channel where the admin asked.
    ThisChannel(ChannelId, Obstacle),
    /// Games in this channel are waiting for the bot to be allowed to post.
    WaitingGames(ChannelId, Obstacle),
    /// Some readers of the news cannot see the games channel, so its games stay out of the news.
    NewsIsWider,
    /// Some readers of the games channel cannot see these channels, so games that start there stay there.
    GamesChannelIsWider(Vec<ChannelId>),
    /// Ordinary members cannot write in the games channel's threads, so Discord offers them no commands there.
    PlayersCannotType(ChannelId),
    /// A game is waiting for this thread to be unlocked.
    LockedThread(Venue),
    PuzzleNeedsNews,
    RefereesRoleGone,
}

/// Checks that a new setting can work.
fn check(server: &Server, change: ServerSetting) -> Result {
    let usable =
        |purpose, channel| server.check(purpose, channel).map_err(|why| AccessRefusal::UnusableChannel(channel, why));
    match change {
        ServerSetting::Channel(Some(channel)) => Ok(usable(Purpose::Threads, channel)?),
        ServerSetting::News(Some(channel)) => Ok(usable(Purpose::Posting, channel)?),
        ServerSetting::Referees(Some(role)) if role == server.everyone() => Err(AccessRefusal::EveryoneReferees.into()),
        ServerSetting::VacationDays(days) if days > MAX_VACATION_DAYS => Err(Refusal::UnknownControl.into()),
        ServerSetting::Rules(rules) if ServerSettings::choices_of_rules().all(|choice| choice != rules) => {
            Err(Refusal::UnknownControl.into())
        }
        _ => Ok(()),
    }
}

impl Fault {
    /// Whether it only explains how something works, and needs no fixing.
    pub fn is_remark(&self) -> bool {
        matches!(self, Self::GamesChannelIsWider(_))
    }
}

impl Service {
    /// Makes the changes, unless one of them is refused, and then checks the server's set-up. With no changes it only checks.
    pub async fn change_server_settings(&self, asker: &Asker, changes: &[ServerSetting]) -> Result<Checkup> {
        if asker.is_direct {
            return Err(AccessRefusal::NotInServer.into());
        }
        if !asker.permissions.allow(Permission::ManageServer) {
            return Err(AccessRefusal::NotManager.into());
        }
        let guild = asker.venue.guild;
        let server = self.server(guild).await?;
        changes.iter().try_for_each(|&change| check(&server, change))?;

        let may_start_puzzles = |change: &ServerSetting| {
            matches!(
                change,
                ServerSetting::DailyPuzzle(true) | ServerSetting::News(Some(_)) | ServerSetting::TimeZone(_)
            )
        };
        let job = changes.iter().any(may_start_puzzles).then(|| Job::DailyPuzzle.at(guild, self.now()));
        let old_news = self.store.settings(guild, None).await?.server.news;
        self.store.change_server(guild, changes, job.as_ref()).await?;
        job.inspect(|job| self.start_job(job));
        let settings = self.store.settings(guild, None).await?.server;
        if let Some(old_news) = old_news.filter(|&old| Some(old) != settings.news) {
            // News that could not be posted there can go to the new channel.
            self.wake_jobs(guild, |channel| channel == old_news).await?;
        }

        let mut faults = faults_of(&server, &settings, &asker.member(), asker.venue);
        faults.extend(self.stalled_games(&server, asker).await?);
        let has_new_referees = changes.iter().any(|change| matches!(change, ServerSetting::Referees(Some(_))));
        Ok(Checkup { settings, faults, has_new_referees })
    }

    async fn stalled_games(&self, server: &Server, asker: &Asker) -> Result<Vec<Fault>> {
        let mut faults = Vec::new();
        for game in self.store.unfinished_in(server.guild).await?.iter().filter(|game| game.is_stalled()) {
            let channel = game.parent.unwrap_or(game.channel);
            let checked = match game.parent {
                Some(parent) => Purpose::Posting.check(ChannelKind::Thread, server.bot_permissions(parent)),
                None => server.check(Purpose::Posting, channel),
            };
            let thread = Venue { channel: game.channel, parent: game.parent, ..Venue::channel(server.guild, channel) };
            let fault = match checked {
                Ok(()) => game.parent.map(|_| Fault::LockedThread(thread)),
                Err(obstacle) => Some(Fault::WaitingGames(channel, obstacle)),
            };
            faults.extend(fault.filter(|fault| !faults.contains(fault) && server.can_view(&asker.member(), channel)));
        }
        faults.truncate(NAMED_CHANNELS);
        Ok(faults)
    }
}

fn faults_of(server: &Server, settings: &ServerSettings, admin: &Member, asked_in: Venue) -> Vec<Fault> {
    let here = asked_in.top_channel();
    let mut faults = Vec::new();
    let mut require = |purpose, channel: Option<ChannelId>, fault: fn(ChannelId, Obstacle) -> Fault| {
        faults.extend(channel.and_then(|channel| Some(fault(channel, server.check(purpose, channel).err()?))));
    };
    require(Purpose::Threads, settings.channel, Fault::GamesChannel);
    require(Purpose::Posting, settings.news, Fault::NewsChannel);
    // Admins often ask from a staff channel. If the bot cannot even see it, nobody means to play there.
    let is_for_games = settings.channel.is_none()
        && asked_in.parent.is_none()
        && settings.news != Some(here)
        && server.bot_permissions(here).allow(Permission::ViewChannel);
    let purpose = if settings.threads { Purpose::Threads } else { Purpose::Posting };
    require(purpose, is_for_games.then_some(here), Fault::ThisChannel);

    if let Some(home) = settings.channel {
        let is_news_wider = settings.news.is_some_and(|news| !server.all_readers_can_view(news, home));
        faults.extend(is_news_wider.then_some(Fault::NewsIsWider));
        faults.extend((!server.members_can_type_in_threads(home)).then_some(Fault::PlayersCannotType(home)));
        let keeps_its_games = |&channel: &ChannelId| {
            server.check(Purpose::Threads, channel).is_ok()
                && server.can_view(admin, channel)
                && !server.all_readers_can_view(home, channel)
        };
        let narrower: Vec<_> = server.channels.keys().copied().filter(keeps_its_games).take(NAMED_CHANNELS).collect();
        faults.extend((!narrower.is_empty()).then_some(Fault::GamesChannelIsWider(narrower)));
    }
    faults.extend((settings.daily_puzzle && settings.news.is_none()).then_some(Fault::PuzzleNeedsNews));
    let is_role_gone = settings.referees.is_some_and(|role| !server.roster.roles.contains_key(&role));
    faults.extend(is_role_gone.then_some(Fault::RefereesRoleGone));
    faults
}
