//! Carrying out rulings. Each is one transaction with its entry in the log.

use super::{Asker, Result, Service};
use crate::access::Reach;
use crate::domain::{GameId, InteractionId, Person, Player, Refusal, TournamentId, Venue};
use crate::job::Job;
use crate::ruling::{Decision, MAX_REASON, Ruling};
use crate::store::{Batch, GameWrite, Page, TournamentWrite, Write};
use crate::tournament::Tournament;

/// Whether taking the ruling's subject out of the tournament would hand the referee a game.
fn wins_own_game(ruling: &Ruling, tournament: &Tournament) -> bool {
    ruling.referee.user().zip(ruling.subject_id()).is_some_and(|users| tournament.has_open_game(users.into()))
}

/// What a referee asks for.
pub struct Motion {
    pub decision: Decision,
    pub subject: Option<Person>,
    pub reason: String,
}

/// What became of a motion.
pub enum Ruled {
    /// It cannot be taken back, so it waits for [`Service::confirm_ruling`].
    Drafted(Ruling),
    Done(Ruling),
}

impl Service {
    pub async fn is_referee(&self, asker: &Asker, reach: Reach) -> Result<bool> {
        let referees = self.store.settings(asker.venue.guild, None).await?.server.referees;
        Ok(self.server(asker.venue.guild).await?.may_rule(&asker.member(), referees, reach))
    }

    pub(super) async fn require_referee(&self, asker: &Asker, reach: Reach) -> Result {
        match (self.is_referee(asker, reach).await?, self.is_referee(asker, Reach::Venue(asker.venue)).await?) {
            (true, _) => Ok(()),
            (false, true) => Err(Refusal::RefereeOnlyHere.into()),
            (false, false) => Err(Refusal::NotReferee.into()),
        }
    }

    /// A tournament is run by its organiser, and by the referees of its card's channel.
    pub async fn require_director(&self, asker: &Asker, tournament: &Tournament) -> Result {
        let is_organiser = tournament.organiser == Some(asker.person.id);
        if is_organiser || self.is_referee(asker, Reach::Venue(tournament.venue)).await? {
            Ok(())
        } else {
            Err(Refusal::NotOrganiser.into())
        }
    }

    /// Checks that the member can see what the decision is about, and may decide it. Returns where it is announced.
    async fn check_authority(&self, asker: &Asker, decision: Decision) -> Result<Venue> {
        let scope = self.scope_of(asker).await?;
        match decision {
            Decision::Forfeit(game) | Decision::Annul(game) | Decision::Extend(game, _) | Decision::CallOff(game) => {
                let venue = self.visible_game(&scope, game).await?.ok_or(Refusal::NoSuchGame)?.table.venue;
                self.require_referee(asker, Reach::Venue(venue)).await.map(|()| venue)
            }
            Decision::Withdraw(id) | Decision::CancelTournament(id) => {
                let tournament = self.visible_tournament(&scope, id).await?.ok_or(Refusal::NoSuchTournament)?;
                self.require_director(asker, &tournament).await.map(|()| tournament.venue)
            }
            Decision::Ban | Decision::Unban => self.require_referee(asker, Reach::Server).await.map(|()| asker.venue),
        }
    }

    pub async fn ask_for_ruling(&self, asker: &Asker, Motion { decision, subject, reason }: Motion) -> Result<Ruled> {
        let ruling = Ruling {
            id: asker.interaction,
            at: self.now(),
            venue: self.check_authority(asker, decision).await?,
            referee: Player::Person(asker.person.clone()),
            decision,
            subject: subject.map(Player::Person),
            reason: reason.trim().chars().take(MAX_REASON).collect(),
        };
        if matches!(decision, Decision::Forfeit(_) | Decision::Annul(_) | Decision::Ban) {
            self.effects(&ruling).await?;
            self.store.draft_ruling(&ruling).await?;
            return Ok(Ruled::Drafted(ruling));
        }
        self.rule(&ruling).await.map(|()| Ruled::Done(ruling))
    }

    /// The member may have lost their authority since they asked, so it is checked again.
    pub async fn confirm_ruling(&self, asker: &Asker, id: InteractionId) -> Result<Ruling> {
        let draft = self.store.ruling(id, false).await?.filter(|ruling| ruling.referee.is(asker.person.id));
        let ruling = draft.ok_or(Refusal::RulingLapsed)?;
        self.check_authority(asker, ruling.decision).await?;
        self.rule(&ruling).await.map(|()| ruling)
    }

    /// A page of the log. A ruling is `None` where the member may not see or may not rule on what it is about.
    pub async fn ruling_log(&self, asker: &Asker, page: u32) -> Result<Page<Option<Ruling>>> {
        self.require_referee(asker, Reach::Venue(asker.venue)).await?;
        let scope = self.scope_of(asker).await?;
        let Page { rows: rulings, has_more } = self.store.rulings(asker.venue.guild, page).await?;
        let mut rows = Vec::new();
        for ruling in rulings {
            let is_visible = match ruling.decision {
                // A ban holds in the whole server, wherever it was asked for.
                Decision::Ban | Decision::Unban => self.is_referee(asker, Reach::Server).await?,
                _ => scope.sees(ruling.venue, []) && self.is_referee(asker, Reach::Venue(ruling.venue)).await?,
            };
            rows.push(is_visible.then_some(ruling));
        }
        Ok(Page { rows, has_more })
    }

    pub(super) async fn rule(&self, ruling: &Ruling) -> Result {
        let decide = || async {
            if self.store.ruling(ruling.id, true).await?.is_some() {
                return Err(super::Error::from(Refusal::RulingLapsed));
            }
            Ok(self.effects(ruling).await?.with(Write::Ruling(Box::new(ruling.clone()))))
        };
        self.transact(decide).await.map(drop)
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
        let table = old.table.clone().ruled(ruling, &self.environment(guild))?;
        let mut batch = Batch::new(guild);
        // A finished game will not report to its tournament again by itself.
        if let (Some(id), Some(report), false) = (table.tournament(), table.report(), old.table.is_live())
            && let Some(stored) = self.store.tournament(id).await?
        {
            let mut tournament = stored.tournament.clone();
            tournament.record(game, report);
            batch = batch.with(TournamentWrite::change(stored, tournament));
        }
        Ok(batch.with(GameWrite::Update { old, table }))
    }

    async fn effects_on_tournament(&self, ruling: &Ruling, id: TournamentId) -> Result<Batch> {
        let old = self.store.tournament(id).await?.ok_or(Refusal::NoSuchTournament)?;
        let mut tournament = old.tournament.clone();
        match ruling.subject_id() {
            Some(_) if wins_own_game(ruling, &tournament) => return Err(Refusal::OwnCase.into()),
            Some(subject) => tournament.withdraw(subject)?,
            None => tournament.cancel()?,
        }
        Ok(Batch::new(ruling.venue.guild).with(TournamentWrite::change(old, tournament)))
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
                let jobs = live.iter().map(|tournament| Job::RunTournament(tournament.id).at(guild, self.now()));
                Ok(Batch::new(guild).with_all(jobs))
            }
        }
    }
}
