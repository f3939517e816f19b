//! The lists that members browse, with only what the answer may show.

use super::{Asker, Result, Service};
use crate::access::AccessRefusal;
use crate::domain::{GuildId, Settings, Time, TournamentId, UserId};
use crate::rules::Variant;
use crate::store::{GAMES_PER_PAGE, HistoryFilter, Page, Ranked, Stats};
use crate::study::puzzle::{self, Solver};
use crate::table::Table;
use crate::tournament::{Tournament, TournamentRefusal};

/// How many finished games a referee is offered to choose from.
const RECENT_GAMES: usize = 25;

pub struct Lobby {
    /// Challenges and running games.
    pub tables: Vec<Table>,
    pub tournaments: Vec<Tournament>,
}

pub struct Leaderboard {
    pub variant: Variant,
    pub ranked: Page<Ranked>,
    /// All variants that have a leaderboard.
    pub rated: Vec<Variant>,
    pub own_rank: Option<i64>,
}

/// One member's results.
pub struct Profile {
    pub stats: Stats,
    /// A variant, with the member's rating after each of its games.
    pub plot: Option<(Variant, Vec<(Time, i64)>)>,
    /// Their results in each variant whose puzzles they have tried. These come from all servers, so others see none.
    pub puzzles: Vec<Solver>,
}

impl Service {
    pub async fn settings(&self, asker: &Asker) -> Result<Settings> {
        let mut settings = self.store.settings(asker.venue.guild, Some(asker.user())).await?;
        // A direct message has no server to take its language from.
        if asker.venue.guild == GuildId::DIRECT
            && settings.member.language.is_none()
            && let Some(guild) = self.store.latest_server_of(asker.user()).await?
        {
            settings.server.language = self.store.settings(guild, None).await?.server.language;
        }
        Ok(settings)
    }

    /// A member's stored name, so that someone who has left the server still has one.
    pub async fn name_of(&self, asker: &Asker, user: UserId) -> Result<Option<String>> {
        Ok(self.store.name_of(asker.venue.guild, user).await?)
    }

    /// The member's running games, and then their latest finished ones.
    pub async fn latest_games(&self, asker: &Asker) -> Result<Vec<Table>> {
        Ok(self.store.latest_games(asker.venue.guild, asker.user()).await?)
    }

    /// This channel's game, and then the latest finished games and the running ones that the member can see.
    pub async fn games_to_rule_on(&self, asker: &Asker) -> Result<Vec<Table>> {
        let (scope, here) = (self.scope(asker).await?, asker.venue.channel);
        let mut tables = Vec::from_iter(self.store.live_in(here).await?.map(|stored| stored.table));
        tables.extend(self.store.history(&scope, HistoryFilter::default(), 0, RECENT_GAMES).await?.rows);
        tables.extend(self.store.lobby_games(&scope).await?.into_iter().filter(|table| table.venue.channel != here));
        tables.retain(|table| !table.players().is_empty());
        Ok(tables)
    }

    pub async fn history(&self, asker: &Asker, filter: HistoryFilter, page: u32) -> Result<Page<Table>> {
        let games = self.store.history(&self.scope(asker).await?, filter, page, GAMES_PER_PAGE).await?;
        refuse_to_share_nothing(asker, games.rows.is_empty()).map(|()| games)
    }

    pub async fn lobby(&self, asker: &Asker) -> Result<Lobby> {
        let scope = self.scope(asker).await?;
        let tournaments = self.tournaments(&scope, true).await?;
        let mut tables = self.store.lobby_games(&scope).await?;
        tables.retain(|table| table.is_open_challenge() || table.is_between_people());
        refuse_to_share_nothing(asker, tables.is_empty() && tournaments.is_empty())
            .map(|()| Lobby { tables, tournaments })
    }

    /// With no variant, it is the leaderboard of the one that is played most.
    pub async fn leaderboard(&self, asker: &Asker, variant: Option<Variant>, page: u32) -> Result<Leaderboard> {
        let guild = asker.venue.guild;
        let rated = self.store.rated_variants(guild).await?;
        let variant = variant.or(rated.first().copied()).unwrap_or_default();
        let mut ranked = self.store.leaderboard(guild, variant, page).await?;
        for row in &mut ranked.rows {
            row.rating = row.rating.as_of(self.now());
        }
        let own_rank = if asker.is_sharing { None } else { self.store.rank(guild, variant, asker.user()).await? };
        Ok(Leaderboard { variant, ranked, rated, own_rank })
    }

    /// The plot is of `plotted`, or else of the variant with the most rated games.
    pub async fn profile(&self, asker: &Asker, user: UserId, plotted: Option<Variant>) -> Result<Profile> {
        let guild = asker.venue.guild;
        let mut stats = self.store.stats(guild, user, (!asker.is_sharing).then(|| asker.user())).await?;
        for rating in stats.variants.values_mut().filter_map(|(_, rating)| rating.as_mut()) {
            *rating = rating.as_of(self.now());
        }
        let rated = stats.variants.iter().filter_map(|(&variant, (_, rating))| Some((rating.as_ref()?.games, variant)));
        let plot = match plotted.or(rated.max().map(|(_, variant)| variant)) {
            Some(variant) => Some((variant, self.store.rating_history(guild, user, variant).await?)),
            None => None,
        };
        let attempts = if user == asker.user() { self.store.puzzle_attempts(user).await? } else { Vec::new() };
        let solvers = puzzle::variants().map(|variant| Solver::new(variant, &attempts));
        Ok(Profile { stats, plot, puzzles: solvers.filter(|solver| solver.tried() > 0).collect() })
    }

    /// The server's latest tournaments that the member may see.
    pub async fn latest_tournaments(&self, asker: &Asker) -> Result<Vec<Tournament>> {
        self.tournaments(&self.scope(asker).await?, false).await
    }

    pub async fn tournament(&self, asker: &Asker, id: TournamentId) -> Result<Tournament> {
        let tournament = self.visible_tournament(&self.scope(asker).await?, id).await?;
        refuse_to_share_nothing(asker, tournament.is_none())?;
        Ok(tournament.ok_or(TournamentRefusal::NoSuchTournament)?)
    }
}

/// The member saw something there, so an empty answer means that the channel's other readers may not see it.
fn refuse_to_share_nothing(asker: &Asker, is_empty: bool) -> Result {
    if asker.is_sharing && is_empty { Err(AccessRefusal::CannotShare.into()) } else { Ok(()) }
}
