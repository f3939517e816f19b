//! What a ruling does. The same code makes its writes and tells its referee beforehand what is at stake.

use super::{Result, Service};
use crate::domain::{GameId, Player, TournamentId};
use crate::job::Job;
use crate::refusal::Refusal;
use crate::rules::Variant;
use crate::ruling::{Decision, RefereeRefusal, Ruling, Verdict};
use crate::store::{Batch, GameWrite, Stored, TournamentWrite};
use crate::table::{Event, Origin, Table, TableRefusal};
use crate::tournament::{HalfPoints, Leg, Status, Tournament, TournamentRefusal};

/// Besides the director's own opponents, this many leaders must agree before a director who plays may cancel.
const ASKED_LEADERS: usize = 3;

/// What a ruling touches, as it is before the ruling.
#[derive(Clone, Debug, Default)]
pub struct Stakes {
    pub table: Option<Table>,
    pub events: Vec<Tournament>,
    /// A finished tournament as it would be, if it would run again or have another winner.
    pub new_ending: Option<Tournament>,
    /// How many more tournaments it touches, which its referee may not see.
    pub hidden_events: usize,
    pub ladders: Vec<Variant>,
    /// The running games that would be called off, because their pairings go.
    pub unpaired: Vec<Table>,
    /// How many games would be open again.
    pub reopened: usize,
    /// Whether later rounds were paired from the old result, and stand.
    pub later_rounds_stand: bool,
    /// Those who lose by it and have yet to agree, with their places among the entrants. That is needed only where the
    /// referee plays in the tournament.
    pub awaited: Vec<(usize, Player)>,
}

/// Those who lose by a change to a game: all but its new winner, and one who had lost it anyway.
fn losers_by(before: &Leg, after: Option<&Leg>) -> Vec<usize> {
    let loses = |&entrant: &usize| {
        after.and_then(Leg::winner) != Some(entrant) && before.winner().is_none_or(|old| old == entrant)
    };
    before.seats.into_iter().filter(loses).collect()
}

/// Those who lose most if this entrant cancels: whom they are playing, and who lead.
fn losers_by_cancelling(tournament: &Tournament, director: usize) -> Vec<usize> {
    let own_games = tournament.legs().filter(|leg| leg.result.is_none() && leg.seats.contains(&director));
    let leaders = tournament.standings().into_iter().filter(|row| row.rank == 1 && row.score > HalfPoints(0));
    own_games.flat_map(|leg| leg.seats).chain(leaders.take(ASKED_LEADERS).map(|row| row.entrant)).collect()
}

/// Withdrawing makes nobody impartial, so it counts for nothing here.
fn referee_in(ruling: &Ruling, tournament: &Tournament) -> Option<usize> {
    tournament.place_of(ruling.referee.user()?)
}

fn awaited(ruling: &Ruling, tournament: &Tournament, mut losers: Vec<usize>) -> Vec<(usize, Player)> {
    let Some(referee) = referee_in(ruling, tournament) else { return Vec::new() };
    losers.sort_unstable();
    losers.dedup();
    losers.retain(|&loser| loser != referee && !ruling.consent.given_by.contains(&loser));
    let players = losers.into_iter().map(|loser| (loser, tournament.entrants[loser].player.clone()));
    players.filter(|(_, player)| player.user().is_some()).collect()
}

impl Service {
    pub(super) async fn effects(&self, ruling: &Ruling) -> Result<(Batch, Stakes)> {
        match (ruling.decision.game(), ruling.decision.tournament()) {
            (Some(game), _) => self.effects_on_game(ruling, game).await,
            (_, Some(id)) => self.effects_on_tournament(ruling, id).await,
            _ => self.effects_of_ban(ruling).await,
        }
    }

    async fn effects_on_game(&self, ruling: &Ruling, game: GameId) -> Result<(Batch, Stakes)> {
        let old = self.store.game(game).await?.ok_or(Refusal::NoSuchGame)?;
        let guild = old.table.venue.guild;
        let table = old.table.clone().ruled(ruling, &self.environment(guild))?;
        let is_replay = ruling.decision == Decision::SetResult(game, Verdict::Replay);
        let (report, event) = (table.report(), table.tournament());
        if is_replay {
            self.check_not_banned(guild, table.players().iter().filter_map(Player::person)).await?;
        }
        let mut stakes = Stakes { table: Some(old.table.clone()), ..Stakes::default() };
        let again = if is_replay && event.is_none() { Some(self.replay_of(&old.table).await?) } else { None };
        let ladder = self.ladder_after(&table, again.as_ref().map(|again| again.id)).await?;
        stakes.ladders.extend((table.origin == Origin::Ladder).then_some(table.game.variant()));
        let batch = Batch::new(guild)
            .with_all(ladder)
            .with(GameWrite::Update { old, table })
            .with_all(again.map(|table| GameWrite::Insert { table, request: None }));

        let stored = if let Some(id) = event { self.store.tournament(id).await? } else { None };
        let Some((stored, report)) = stored.zip(report) else { return Ok((batch, stakes)) };
        let mut before = stored.tournament.clone();
        // The game may have ended a moment ago, before its tournament heard of it.
        if let Some(earlier) = stakes.table.as_ref().and_then(Table::report) {
            before.record(game, earlier);
        }
        let (before, mut after) = (&before, before.clone());
        if is_replay {
            after.replay(game, self.now())?;
        } else {
            after.correct(game, report, self.now());
        }
        let losers = before.leg_of(game).map(|leg| losers_by(leg, after.leg_of(game))).unwrap_or_default();
        stakes.awaited = awaited(ruling, before, losers);
        stakes.later_rounds_stand = before.has_built_on(game);
        let unpaired = self.unpair(before, &after, Some(game), &mut stakes).await?;
        Ok((batch.with_all(unpaired).with(TournamentWrite::change(stored, after)), stakes))
    }

    async fn replay_of(&self, table: &Table) -> Result<Table> {
        self.check_channel_is_free(table).await?;
        Ok(table.replayed(GameId::from_bits(self.random()), self.now())?)
    }

    /// Refuses if another game has begun in this one's channel since it ended.
    async fn check_channel_is_free(&self, table: &Table) -> Result {
        let other = self
            .store
            .live_in(table.venue.channel)
            .await?
            .filter(|live| live.table.id != table.id && table.thread.is_ready());
        other.map_or(Ok(()), |Stored { table, .. }| Err(table.occupancy().into()))
    }

    /// Calls off the running games, other than the one that is ruled on, that a change takes out of a tournament.
    async fn unpair(
        &self,
        before: &Tournament,
        after: &Tournament,
        ruled: Option<GameId>,
        stakes: &mut Stakes,
    ) -> Result<Vec<GameWrite>> {
        stakes.events.push(before.clone());
        stakes.new_ending = after.overturns(before).then(|| after.clone());
        let dropped = before
            .open_games()
            .map(|(game, _)| game)
            .filter(|&game| Some(game) != ruled && after.leg_of(game).is_none());
        let mut writes = Vec::new();
        for game in dropped.collect::<Vec<_>>() {
            let Some(stored) = self.store.game(game).await? else { continue };
            stakes.unpaired.push(stored.table.clone());
            writes.push(self.after_event(stored, &Event::Unpaired));
        }
        Ok(writes)
    }

    async fn effects_on_tournament(&self, ruling: &Ruling, id: TournamentId) -> Result<(Batch, Stakes)> {
        let stored = self.store.tournament(id).await?.ok_or(TournamentRefusal::NoSuchTournament)?;
        let before = &stored.tournament;
        let guild = before.venue.guild;
        let mut after = before.clone();
        let mut stakes = Stakes::default();
        let mut batch = Batch::new(guild);
        let losers = match (ruling.decision, ruling.subject.as_ref().and_then(Player::person)) {
            (Decision::CancelTournament(_), _) => {
                after.cancel()?;
                referee_in(ruling, before).map(|director| losers_by_cancelling(before, director)).unwrap_or_default()
            }
            (Decision::Withdraw(_), Some(subject)) => {
                after.disqualify(subject.id)?;
                Vec::from_iter(before.place_of_competitor(subject.id).filter(|_| !before.rounds.is_empty()))
            }
            // Someone else may have withdrawn them, and for good reason.
            (Decision::Admit(_), Some(subject))
                if ruling.referee.is(subject.id) && before.has_withdrawn(subject.id) =>
            {
                return Err(TableRefusal::OwnCase.into());
            }
            (Decision::Admit(_), Some(subject)) => {
                self.check_not_banned(guild, [subject]).await?;
                let rating = self.seed_rating(guild, before.conditions.variant, subject.id).await?;
                let reopened = after.admit(subject, rating, self.now())?;
                for game in reopened.iter().filter_map(|leg| leg.game) {
                    let Some(ended) = self.store.game(game).await? else { continue };
                    self.check_channel_is_free(&ended.table).await?;
                    batch = batch.with(self.after_event(ended, &Event::Reinstated));
                }
                stakes.reopened = reopened.len();
                reopened.iter().flat_map(|leg| losers_by(leg, None)).collect()
            }
            _ => return Err(RefereeRefusal::RulingLapsed.into()),
        };
        stakes.awaited = awaited(ruling, before, losers);
        let unpaired = self.unpair(before, &after, None, &mut stakes).await?;
        Ok((batch.with_all(unpaired).with(TournamentWrite::change(stored, after)), stakes))
    }

    async fn effects_of_ban(&self, ruling: &Ruling) -> Result<(Batch, Stakes)> {
        let guild = ruling.venue.guild;
        let subject = ruling.subject_id().ok_or(RefereeRefusal::RulingLapsed)?;
        if ruling.referee.is(subject) {
            return Err(TableRefusal::OwnCase.into());
        }
        match (ruling.decision, self.store.banned(guild, vec![subject]).await?.is_empty()) {
            (Decision::Ban, false) => return Err(RefereeRefusal::AlreadyBanned.into()),
            (Decision::Unban, true) => return Err(RefereeRefusal::NotBanned.into()),
            (Decision::Unban, false) => return Ok((Batch::new(guild), Stakes::default())),
            _ => {}
        }
        let mut events = self.store.tournaments(guild, true).await?;
        events.retain(|event| event.place_of_competitor(subject).is_some());
        if events.iter().any(|event| event.status != Status::Open && referee_in(ruling, event).is_some()) {
            return Err(RefereeRefusal::BansRival.into());
        }
        // Each tournament's own job withdraws those who are banned.
        let jobs = events.iter().map(|event| Job::RunTournament(event.id).at(guild, self.now()));
        let (writes, ladders) = self.off_the_ladders(guild, subject).await?;
        Ok((Batch::new(guild).with_all(jobs).with_all(writes), Stakes { events, ladders, ..Stakes::default() }))
    }
}
