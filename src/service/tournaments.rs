//! Running tournaments.
//!
//! One job does all of it, by comparing the tournament with its games. So it does not matter which news woke it,
//! or how often. The end of each game wakes it, and so does each new day, in case a game was lost without a word.

use std::collections::HashMap;
use std::sync::Mutex;

use super::jobs::Progress;
use super::{Platform, Result, Service};
use crate::access::Reach;
use crate::domain::{GameId, GuildId, Person, Player, Refusal, Span, Time, TournamentId, UserId, Venue};
use crate::job::{Announcement, Post};
use crate::rules::{Game, Variant};
use crate::store::{Batch, GameWrite, Quota, StoredJob, StoredTournament, TournamentWrite};
use crate::sync::lock;
use crate::table::{Event, Origin, Placement, Rating, Table, Terms, Thread};
use crate::tournament::{Bulletin, Conditions, Fixture, Format, Report, Status, Tournament};

const CHECK_EVERY: Span = Span::days(1);
/// Pairings that wait for their threads look for them at intervals that grow from the one to the other.
const SHORTEST_LOOK: Span = Span(200);
const LONGEST_LOOK: Span = Span::minutes(1);

impl Service {
    /// The caller shows the card in its reply, and reports that with [`card_posted`](Self::card_posted). Otherwise a job posts it.
    pub async fn create_tournament(&self, asker: &super::Asker, conditions: Conditions) -> Result<Tournament> {
        let venue = asker.venue;
        self.require_referee(asker, Reach::Venue(venue)).await?;
        // The id follows from the interaction, so one that arrives twice finds its own tournament in the way.
        let mut ids = fastrand::Rng::with_seed(asker.interaction.0);
        let conditions = &conditions;
        let mut id = TournamentId(GameId::from_bits(ids.u64(..)));
        while let Some(other) = self.store.tournament(id).await? {
            if other.tournament.venue.channel == venue.channel {
                return Err(super::Error::Duplicate);
            }
            id = TournamentId(GameId::from_bits(ids.u64(..)));
        }
        let decide = || async {
            if self.store.tournament(id).await?.is_some() {
                return Err(super::Error::Duplicate);
            }
            let quota = self.room_in(venue.guild, &[Quota::LiveTournaments]).await?;
            let tournament = Tournament::new(id, venue, asker.person.id, conditions.clone(), self.now())?;
            Ok(Batch::new(venue.guild).with(TournamentWrite { old: None, tournament }).with_all(quota))
        };
        Ok(self.transact(decide).await?.into_tournament().ok_or(Refusal::NoSuchTournament)?)
    }

    /// Makes a change that concerns the tournament alone.
    pub async fn change_tournament(
        &self,
        id: TournamentId,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal> + Sync,
    ) -> Result<Tournament> {
        let decide = || async {
            let old = self.store.tournament(id).await?.ok_or(Refusal::NoSuchTournament)?;
            let mut tournament = old.tournament.clone();
            change(&mut tournament)?;
            Ok::<_, super::Error>(Batch::new(tournament.venue.guild).with(TournamentWrite::change(old, tournament)))
        };
        Ok(self.transact(decide).await?.into_tournament().ok_or(Refusal::NoSuchTournament)?)
    }

    pub async fn start_tournament(&self, asker: &super::Asker, tournament: &Tournament) -> Result<Tournament> {
        self.require_director(asker, tournament).await?;
        let now = self.now();
        self.change_tournament(tournament.id, |tournament| tournament.start(now)).await
    }

    pub async fn join_tournament(&self, tournament: &Tournament, person: &Person) -> Result<Tournament> {
        let guild = tournament.venue.guild;
        self.check_not_banned(guild, [person]).await?;
        let rating = self.seed_rating(guild, tournament.conditions.variant, person.id).await?;
        self.change_tournament(tournament.id, |tournament| tournament.join(person, rating)).await
    }

    async fn seed_rating(&self, guild: GuildId, variant: Variant, user: UserId) -> Result<i64> {
        Ok(self.store.rating(guild, variant, user).await?.unwrap_or(Rating::NEW).points())
    }

    pub async fn card_posted(&self, id: TournamentId, card: crate::domain::MessageId) -> Result {
        let record = |tournament: &mut Tournament| {
            tournament.card = Some(card);
            Ok(())
        };
        self.change_tournament(id, record).await.map(drop)
    }

    pub(super) async fn show_card(
        &self,
        id: TournamentId,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let Some(StoredTournament { tournament, .. }) = self.store.tournament(id).await? else {
            return Ok(Progress::Done);
        };
        let shown = platform.show_card(&tournament).await;
        if let Some(card) = shown.ok().filter(|&card| Some(card) != tournament.card) {
            self.card_posted(id, card).await?;
        }
        Ok(self.progress_of(job, tournament.venue.top_channel(), shown.map(drop)))
    }

    pub(super) async fn run_tournament(
        &self,
        guild: GuildId,
        id: TournamentId,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let roll = Mutex::default();
        let decide = || async {
            let Some(old) = self.store.tournament(id).await? else { return Ok(Batch::new(guild)) };
            let mut tournament = old.tournament.clone();
            for user in self.store.banned(guild, tournament.members().collect()).await? {
                tournament.withdraw(user).ok();
            }
            self.collect_results(&mut tournament).await?;
            if tournament == old.tournament && self.lost_last_call(&tournament) > Span(0) {
                return Ok(Batch::new(guild));
            }
            if tournament.is_about_to_pair(self.now()) {
                self.call_the_roll(&mut tournament, &roll, platform).await?;
            }
            let fixtures = tournament.advance(self.now(), || GameId::from_bits(self.random()));
            let games = self.tables_for(&tournament, fixtures, platform).await?;
            let write = (tournament != old.tournament).then(|| TournamentWrite::change(old, tournament));
            Ok::<_, super::Error>(Batch::new(guild).with_all(write).with_all(games))
        };
        // A change schedules this job anew, so the time that is returned counts only once nothing has changed.
        self.transact(decide).await?;
        let Some(StoredTournament { tournament, .. }) = self.store.tournament(id).await? else {
            return Ok(Progress::Done);
        };
        Ok(match tournament.status {
            Status::Open => {
                let start = tournament
                    .conditions
                    .starts
                    .map(|starts| starts.max(self.now() + self.lost_last_call(&tournament)));
                tournament.reminder_due().or(start).map_or(Progress::Done, Progress::AgainAt)
            }
            Status::Running(_) => Progress::AgainAt(self.now() + CHECK_EVERY),
            Status::Finished | Status::Cancelled | Status::Deserted => Progress::Done,
        })
    }

    /// If a tournament is due to be called off for want of players, the part of its last call for which the bot was
    /// down. Nobody could join then, so entries stay open that much longer.
    fn lost_last_call(&self, tournament: &Tournament) -> Span {
        let now = self.now();
        let is_deserted = tournament.status == Status::Open && tournament.entrants.len() < 2;
        let due = tournament
            .conditions
            .starts
            .zip(tournament.last_call())
            .filter(|&(starts, _)| is_deserted && starts <= now);
        due.map_or(Span(0), |(starts, last_call)| {
            Span(
                (last_call.0 - self.environment(tournament.venue.guild).uptime.within(starts - last_call..now).0)
                    .max(0),
            )
        })
    }

    /// When to look again, if a page of pairings still waits for threads to link to.
    pub(super) async fn awaits_threads(&self, post: &Post, job: &StoredJob) -> Result<Option<Time>> {
        let Announcement::Bulletin(id, Bulletin::Pairings { round, page }) = post.announcement else { return Ok(None) };
        let Some(stored) = self.store.tournament(id).await?.filter(|_| !self.is_hopeless(job)) else { return Ok(None) };
        for game in stored.tournament.games_on_page(round, page).filter_map(|leg| leg.game).collect::<Vec<_>>() {
            if self.store.game(game).await?.is_some_and(|it| it.table.is_live() && it.table.thread == Thread::Wanted) {
                let waited = self.now() - job.created;
                return Ok(Some(self.now() + Span(waited.0 / 4).clamp(SHORTEST_LOOK, LONGEST_LOOK)));
            }
        }
        Ok(None)
    }

    /// Withdraws those who have left the server, and brings the others up to date. `roll` keeps Discord's answers, so
    /// that nobody is looked up again when a race is lost.
    async fn call_the_roll(
        &self,
        tournament: &mut Tournament,
        roll: &Mutex<HashMap<UserId, Option<Person>>>,
        platform: &impl Platform,
    ) -> Result {
        let guild = tournament.venue.guild;
        let users: Vec<_> =
            tournament.staying().filter_map(|entrant| tournament.entrants[entrant].player.user()).collect();
        for user in users {
            let known = lock(roll).get(&user).cloned();
            let person = if let Some(known) = known { known } else { platform.person(guild, user).await? };
            lock(roll).insert(user, person.clone());
            match person {
                Some(person) => {
                    tournament
                        .update_entrant(&person, self.seed_rating(guild, tournament.conditions.variant, user).await?);
                }
                None => tournament.withdraw(user)?,
            }
        }
        Ok(())
    }

    /// Ends the games that cannot go on, and records those that have ended.
    async fn collect_results(&self, tournament: &mut Tournament) -> Result {
        for (game, leaver) in tournament.open_games().collect::<Vec<_>>() {
            let stored = match leaver {
                _ if tournament.status == Status::Cancelled => {
                    self.apply_by_id(game, &Event::TournamentCancelled).await?
                }
                Some(seat) => self.apply_by_id(game, &Event::Withdrew(seat)).await?,
                None => self.store.game(game).await?,
            };
            if let Some(report) = stored.map_or(Some(Report::NoResult), |stored| stored.table.report()) {
                tournament.record(game, report);
            }
        }
        Ok(())
    }

    async fn tables_for(
        &self,
        tournament: &Tournament,
        fixtures: Vec<Fixture>,
        platform: &impl Platform,
    ) -> Result<Vec<GameWrite>> {
        let Status::Running(since) = tournament.status else { return Ok(Vec::new()) };
        let Conditions { variant, format, clock, rated, .. } = tournament.conditions;
        let card = tournament.venue;
        let terms = Terms { clock: Some(clock), rated, swap: variant.favours_first_seat() };
        let mut writes = Vec::new();
        for Fixture { id, round, players } in fixtures {
            let users: Vec<_> = players.iter().filter_map(Player::user).collect();
            let channel = self.games_channel_for(card, &[], &users, platform).await?.unwrap_or(card.top_channel());
            let venue = Venue { private: card.private, ..Venue::channel(card.guild, channel) };
            let placement = Placement { id, venue, thread: Thread::Wanted, link_in: None };
            let origin =
                Origin::Tournament { id: tournament.id, round, since, is_knockout: format == Format::Knockout };
            let table = Table::seated(placement, origin, terms, Game::new(variant), players, self.now());
            writes.push(GameWrite::Insert { table, request: None });
        }
        Ok(writes)
    }

    pub(super) async fn check_not_banned(&self, guild: GuildId, people: impl IntoIterator<Item = &Person>) -> Result {
        let people: Vec<_> = people.into_iter().collect();
        let banned = self.store.banned(guild, people.iter().map(|person| person.id).collect()).await?;
        people
            .into_iter()
            .find(|person| banned.contains(&person.id))
            .map_or(Ok(()), |person| Err(Refusal::Banned(Player::Person(person.clone())).into()))
    }
}
