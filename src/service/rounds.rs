//! Running tournaments.
//!
//! One job does all of it, by comparing the tournament with its games and its channels. So it does not matter which
//! news woke it, or how often. The end of each game wakes it, and so does each new day.

use std::collections::HashMap;
use std::sync::Mutex;

use super::hosting::{OpenGames, hindrance};
use super::jobs::Progress;
use super::{Platform, Result, Service};
use crate::domain::{GameId, GuildId, Person, Player, Span, Time, TournamentId, UserId};
use crate::job::{Announcement, Job, PlacedAnnouncement};
use crate::rules::Game;
use crate::store::{Batch, GameWrite, Quota, StoreError, StoredJob, StoredTournament, TournamentWrite, Write};
use crate::sync::lock;
use crate::table::{Event, Origin, Placement, Table, Terms, Thread};
use crate::tournament::{Bulletin, Conditions, Fixture, Format, Status, Tournament};

const CHECK_EVERY: Span = Span::days(1);
/// Pairings that wait for their threads look for them at intervals that grow from the one to the other.
const SHORTEST_LOOK: Span = Span(200);
const LONGEST_LOOK: Span = Span::minutes(1);

/// Discord's answers about the entrants, kept so that nobody is looked up again when a race is lost.
type Roll = Mutex<HashMap<UserId, Option<Person>>>;

impl Service {
    /// Has each of the server's unfinished tournaments look at how things now stand.
    pub(super) async fn wake_tournaments(&self, guild: GuildId) -> Result<(), StoreError> {
        let live = self.store.tournaments(guild, true).await?;
        self.schedule(guild, &live.iter().map(|it| Job::RunTournament(it.id)).collect::<Vec<_>>()).await
    }

    pub(super) async fn run_tournament(
        &self,
        guild: GuildId,
        id: TournamentId,
        platform: &impl Platform,
    ) -> Result<Progress> {
        if !self.is_caught_up(guild).await {
            return Ok(Progress::NOT_CAUGHT_UP);
        }
        let roll = Roll::default();
        let decide = || async {
            let Some(old) = self.store.tournament(id).await? else { return Ok(Batch::new(guild)) };
            let mut tournament = old.tournament.clone();
            for user in self.store.banned(guild, tournament.members().collect()).await? {
                tournament.withdraw(user).ok();
            }
            let (open, endings) = self.collect_results(&mut tournament).await?;
            let tables = self.go_on(&mut tournament, open, &roll, platform).await?;
            let games = tables.into_iter().map(|table| GameWrite::Insert { table, request: None });
            let sequel = self.sequel_to(&mut tournament).await?;
            let write = (tournament != old.tournament).then(|| TournamentWrite::change(old, tournament));
            Ok::<_, super::Error>(Batch::new(guild).with_all(write).with_all(endings).with_all(games).with_all(sequel))
        };
        // A change schedules this job anew, so the time that is returned counts only once nothing has changed.
        self.transact(decide).await?;
        let stored = self.store.tournament(id).await?;
        Ok(stored
            .and_then(|StoredTournament { tournament, .. }| self.next_look(&tournament))
            .map_or(Progress::Done, Progress::AgainAt))
    }

    fn next_look(&self, tournament: &Tournament) -> Option<Time> {
        let now = self.now();
        if tournament.status == Status::Open && tournament.pause.is_none() {
            let start = tournament.conditions.starts.map(|starts| starts.max(now + self.lost_last_call(tournament)));
            tournament.reminder_due().filter(|&due| due > now).or(start)
        } else {
            (tournament.is_live() || tournament.owes_successor()).then_some(now + CHECK_EVERY)
        }
    }

    /// The writes that create the next tournament of a series, if that is due and the server has room for it.
    async fn sequel_to(&self, tournament: &mut Tournament) -> Result<Vec<Write>> {
        let guild = tournament.venue.guild;
        if !tournament.owes_successor() || self.store.is_used_up(guild, Quota::LiveTournaments).await? {
            return Ok(Vec::new());
        }
        let zone = self.store.settings(guild, None).await?.server.time_zone;
        let next = tournament.hand_on(TournamentId(GameId::from_bits(self.random())), zone, self.now());
        // No reply will show this card, so it need not wait for one.
        let card = Job::ShowCard(next.id).at(guild, self.now());
        Ok(vec![
            TournamentWrite { old: None, tournament: next }.into(),
            card.into(),
            Write::Within(Quota::LiveTournaments),
        ])
    }

    /// Brings the games into line with the tournament, and records those that have ended. Returns the others, and the
    /// writes that end games. Those must be stored with the tournament, because a withdrawal may just be taken back.
    async fn collect_results(&self, tournament: &mut Tournament) -> Result<(OpenGames, Vec<GameWrite>)> {
        let (mut open, mut endings) = (OpenGames::default(), Vec::new());
        for (game, leaver) in tournament.open_games().collect::<Vec<_>>() {
            let Some(stored) = self.store.game(game).await? else {
                open.damaged.push(game);
                continue;
            };
            // A withdrawal comes first, so that nobody escapes its losses by cancelling at once.
            let cancellation = (tournament.status == Status::Cancelled).then_some(Event::TournamentCancelled);
            let is_paused = tournament.pause.is_some();
            let mut table = stored.table.clone();
            if let Some(ending) = leaver.map(Event::Withdrew).or(cancellation) {
                let write = self.after_event(stored, &ending);
                table = write.after().clone();
                endings.push(write);
            } else if table.is_live() && table.is_held() != is_paused {
                self.apply(stored, &Event::Held(is_paused)).await?;
            }
            match table.report() {
                Some(report) => tournament.record(game, report),
                None => open.tables.push(table),
            }
        }
        Ok((open, endings))
    }

    /// Does all that is due, and returns the games to open. If something stands in the way, it pauses the tournament
    /// instead. Such a pause ends by itself once its cause has gone.
    async fn go_on(
        &self,
        tournament: &mut Tournament,
        open: OpenGames,
        roll: &Roll,
        platform: &impl Platform,
    ) -> Result<Vec<Table>> {
        if !tournament.is_live() || tournament.is_paused_by_director() || self.lost_last_call(tournament) > Span(0) {
            return Ok(Vec::new());
        }
        let guild = tournament.venue.guild;
        let mut next = Tournament { pause: None, ..tournament.clone() };
        if next.is_about_to_pair(self.now()) {
            self.call_the_roll(&mut next, roll, platform).await?;
        }
        let fixtures = next.advance(self.now(), || GameId::from_bits(self.random()));
        let new = self.tables_for(&next, fixtures, platform).await?;
        let all = OpenGames { tables: [open.tables, new.clone()].concat(), ..open };
        let server = self.server(guild).await?;
        if let Some(cause) = hindrance(&server, &next, &all, &self.environment(guild)) {
            tournament.halt(cause, self.now())?;
            return Ok(Vec::new());
        }
        *tournament = next;
        Ok(new)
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

    /// Withdraws those who have left the server, and brings the others up to date.
    async fn call_the_roll(&self, tournament: &mut Tournament, roll: &Roll, platform: &impl Platform) -> Result {
        let guild = tournament.venue.guild;
        let users: Vec<_> =
            tournament.staying().filter_map(|entrant| tournament.entrants[entrant].player.user()).collect();
        for user in users {
            let known = lock(roll).get(&user).cloned();
            let person = if let Some(known) = known {
                known
            } else {
                platform.person(guild, user).await?.map(|(person, _)| person)
            };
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

    async fn tables_for(
        &self,
        tournament: &Tournament,
        fixtures: Vec<Fixture>,
        platform: &impl Platform,
    ) -> Result<Vec<Table>> {
        let Status::Running(since) = tournament.status else { return Ok(Vec::new()) };
        let Conditions { variant, format, clock, rated, .. } = tournament.conditions;
        let terms = Terms { clock: Some(clock), rated, swap: variant.favours_first_seat() };
        let mut tables = Vec::new();
        for Fixture { id, round, players } in fixtures {
            let users: Vec<_> = players.iter().filter_map(Player::user).collect();
            let venue = self.place_for_game(tournament.venue, &users, platform).await?;
            let placement = Placement { id, venue, thread: Thread::Wanted, link_in: None };
            let origin =
                Origin::Tournament { id: tournament.id, round, since, is_knockout: format == Format::Knockout };
            tables.push(Table::seated(placement, origin, terms, Game::new(variant), players, self.now()));
        }
        Ok(tables)
    }

    /// When to look again, if a page of pairings still waits for threads to link to.
    pub(super) async fn awaits_threads(&self, post: &PlacedAnnouncement, job: &StoredJob) -> Result<Option<Time>> {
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
}
