//! Carrying out rulings. Each is one transaction with its entry in the log.

use super::{Result, Service};
use crate::domain::{GameId, Refusal, TournamentId};
use crate::job::{Announcement, Job};
use crate::ruling::{Decision, Ruling};
use crate::store::{Batch, GameWrite, Refund};
use crate::tournament::Tournament;

/// Whether taking the ruling's subject out of the tournament would hand the referee a game.
fn wins_own_game(ruling: &Ruling, tournament: &Tournament) -> bool {
    ruling.referee.user().zip(ruling.subject_id()).is_some_and(|users| tournament.has_open_game(users.into()))
}

impl Service {
    /// Checks a ruling, and keeps it until it is confirmed.
    pub async fn draft_ruling(&self, ruling: &Ruling) -> Result {
        self.effects(ruling).await?;
        Ok(self.store.draft_ruling(ruling).await?)
    }

    pub async fn rule(&self, ruling: &Ruling) -> Result {
        loop {
            if self.store.ruling(ruling.id, true).await?.is_some() {
                return Err(Refusal::RulingLapsed.into());
            }
            let mut batch = self.effects(ruling).await?;
            batch.ruling = Some(ruling.clone());
            batch.jobs.push(
                Announcement::Ruling(ruling.id).posted_in(ruling.venue.channel).at(ruling.venue.guild, self.now()),
            );
            if self.commit(batch).await?.is_some() {
                return Ok(());
            }
        }
    }

    async fn effects(&self, ruling: &Ruling) -> Result<Batch> {
        match ruling.decision {
            Decision::Forfeit(game) | Decision::Annul(game) | Decision::Extend(game, _) | Decision::CallOff(game) => {
                self.effects_on_game(ruling, game).await
            }
            Decision::Withdraw(id) | Decision::CancelTournament(id) => self.effects_on_tournament(ruling, id).await,
            Decision::Ban | Decision::Unban => self.effects_of_ban(ruling).await,
        }
    }

    async fn effects_on_game(&self, ruling: &Ruling, game: GameId) -> Result<Batch> {
        let old = self.store.game(game).await?.ok_or(Refusal::NoSuchGame)?;
        let guild = old.table.venue.guild;
        let variant = old.table.game.variant();
        let mut table = old.table.clone().ruled(ruling, &self.environment(guild))?;
        let mut batch = Batch::default();
        // A finished game will not report to its tournament again by itself.
        if let (Some(id), Some(report), false) = (table.tournament(), table.report(), old.table.is_live())
            && let Some(stored) = self.store.tournament(id).await?
        {
            let mut tournament = stored.tournament.clone();
            tournament.record(game, report);
            batch = self.tournament_batch(stored, tournament);
            batch.jobs.push(Job::RunTournament(id).at(guild, self.now()));
        }
        batch.refunds =
            old.table.rating_gains().into_iter().map(|(user, gain)| Refund { guild, variant, user, gain }).collect();
        if table.awaits_rating() {
            batch.ratings = self.rate(&mut table).await?;
        }
        batch.games.push(GameWrite::Update { old: Box::new(old), table });
        Ok(batch)
    }

    async fn effects_on_tournament(&self, ruling: &Ruling, id: TournamentId) -> Result<Batch> {
        let old = self.store.tournament(id).await?.ok_or(Refusal::NoSuchTournament)?;
        let mut tournament = old.tournament.clone();
        match ruling.subject_id() {
            Some(_) if wins_own_game(ruling, &tournament) => return Err(Refusal::OwnCase.into()),
            Some(subject) => tournament.withdraw(subject)?,
            None => tournament.cancel()?,
        }
        let mut batch = self.tournament_batch(old, tournament);
        batch.jobs.push(Job::RunTournament(id).at(ruling.venue.guild, self.now()));
        Ok(batch)
    }

    async fn effects_of_ban(&self, ruling: &Ruling) -> Result<Batch> {
        let guild = ruling.venue.guild;
        let subject = ruling.subject_id().ok_or(Refusal::RulingLapsed)?;
        if ruling.referee.is(subject) {
            return Err(Refusal::OwnCase.into());
        }
        match (ruling.decision, self.store.banned(guild, vec![subject]).await?.is_empty()) {
            (Decision::Ban, false) => Err(Refusal::AlreadyBanned.into()),
            (Decision::Unban, true) => Err(Refusal::NotBanned.into()),
            // Each tournament's own job withdraws those who are banned.
            _ => {
                let live = self.store.tournaments(guild, true).await?;
                if live.iter().any(|tournament| wins_own_game(ruling, tournament)) {
                    return Err(Refusal::OwnCase.into());
                }
                Ok(Batch {
                    jobs: live
                        .iter()
                        .map(|tournament| Job::RunTournament(tournament.id).at(guild, self.now()))
                        .collect(),
                    ..Batch::default()
                })
            }
        }
    }
}
