//! Who may rule, and how a ruling is confirmed. Each is carried out in one transaction with its entry in the log.

use std::sync::Mutex;

use super::{Asker, Result, Service, Stakes};
use crate::access::Reach;
use crate::domain::{InteractionId, Person, Player, Venue};
use crate::job::Announcement;
use crate::refusal::Refusal;
use crate::ruling::{Consent, Decision, MAX_REASON, RefereeRefusal, Ruling, Verdict};
use crate::store::{Batch, Page, Write};
use crate::sync::lock;
use crate::table::TableRefusal;
use crate::tournament::{Tournament, TournamentRefusal};

/// What a referee asks for.
pub struct Motion {
    pub decision: Decision,
    pub subject: Option<Person>,
    pub reason: String,
}

/// What became of a motion.
#[derive(Debug)]
pub enum Ruled {
    /// The ruling waits for [`Service::confirm_ruling`].
    Drafted(Ruling, Box<Stakes>),
    /// The ruling waits for these players to agree.
    AwaitsConsent(Vec<Player>),
    Refused,
    Done(Ruling),
}

impl Service {
    pub(super) async fn is_referee(&self, asker: &Asker, reach: Reach) -> Result<bool> {
        let referees = self.store.settings(asker.venue.guild, None).await?.server.referees;
        Ok(self.server(asker.venue.guild).await?.may_rule(&asker.member(), referees, reach))
    }

    pub(super) async fn require_referee(&self, asker: &Asker, reach: Reach) -> Result {
        match (self.is_referee(asker, reach).await?, self.is_referee(asker, Reach::Venue(asker.venue)).await?) {
            (true, _) => Ok(()),
            (false, true) => Err(RefereeRefusal::RefereeOnlyHere.into()),
            (false, false) => Err(RefereeRefusal::NotReferee.into()),
        }
    }

    /// A tournament is run by its organiser, and by the referees of its card's channel.
    pub(super) async fn require_director(&self, asker: &Asker, tournament: &Tournament) -> Result {
        let is_organiser = tournament.organiser == Some(asker.person.id);
        if is_organiser || self.is_referee(asker, Reach::Venue(tournament.venue)).await? {
            Ok(())
        } else {
            Err(TournamentRefusal::NotOrganiser.into())
        }
    }

    /// Checks that the member can see what the decision is about, and may decide it. Returns where it is announced.
    async fn check_authority(&self, asker: &Asker, decision: Decision) -> Result<Venue> {
        let scope = self.scope_of(asker).await?;
        if let Some(game) = decision.game() {
            let venue = self.visible_game(&scope, game).await?.ok_or(Refusal::NoSuchGame)?.table.venue;
            self.require_referee(asker, Reach::Venue(venue)).await.map(|()| venue)
        } else if let Some(id) = decision.tournament() {
            let tournament = self.visible_tournament(&scope, id).await?.ok_or(TournamentRefusal::NoSuchTournament)?;
            self.require_director(asker, &tournament).await.map(|()| tournament.venue)
        } else {
            self.require_referee(asker, Reach::Server).await.map(|()| asker.venue)
        }
    }

    pub async fn ask_for_ruling(&self, asker: &Asker, Motion { decision, subject, reason }: Motion) -> Result<Ruled> {
        let venue = self.check_authority(asker, decision).await?;
        let subject = match decision {
            Decision::SetResult(game, Verdict::Win(winner)) => {
                self.store.game(game).await?.map(|stored| stored.table.player(winner.rival()).clone())
            }
            _ => subject.map(Player::Person),
        };
        let ruling = Ruling {
            id: asker.interaction,
            at: self.now(),
            venue,
            referee: Player::Person(asker.person.clone()),
            decision,
            subject,
            reason: reason.trim().chars().take(MAX_REASON).collect(),
            consent: Consent::default(),
        };
        let (_, mut stakes) = self.effects(&ruling).await?;
        if decision.is_grave() || !stakes.awaited.is_empty() {
            self.store.draft_ruling(&ruling).await?;
            let scope = self.scope_of(asker).await?;
            // A ban reaches tournaments that its referee may not see.
            let count = stakes.events.len();
            stakes.events.retain(|event| decision != Decision::Ban || scope.sees(event.venue, event.users()));
            stakes.hidden_events = count - stakes.events.len();
            return Ok(Ruled::Drafted(ruling, Box::new(stakes)));
        }
        self.rule(&ruling).await.map(|()| Ruled::Done(ruling))
    }

    /// The member may have lost their authority since they asked, so it is checked again.
    pub async fn confirm_ruling(&self, asker: &Asker, id: InteractionId) -> Result<Ruled> {
        let draft = self.store.ruling(id, false).await?.filter(|ruling| ruling.referee.is(asker.person.id));
        self.check_authority(asker, draft.ok_or(RefereeRefusal::RulingLapsed)?.decision).await?;
        let seek = |consent: &mut Consent, _: &Stakes| {
            consent.is_sought = true;
            Ok(())
        };
        self.settle_draft(asker, id, seek).await
    }

    /// Takes the answer of a player who would lose by a ruling.
    pub async fn answer_ruling(&self, asker: &Asker, id: InteractionId, agrees: bool) -> Result<Ruled> {
        let answer = |consent: &mut Consent, stakes: &Stakes| {
            let own = stakes.awaited.iter().find(|(_, player)| consent.is_sought && player.is(asker.person.id));
            let &(place, _) = own.ok_or(RefereeRefusal::ConsentNotAsked)?;
            consent.given_by.extend(agrees.then_some(place));
            consent.is_refused = !agrees;
            Ok(())
        };
        self.settle_draft(asker, id, answer).await
    }

    /// Changes a draft's consent, and carries the ruling out if it then waits for nobody.
    async fn settle_draft(
        &self,
        asker: &Asker,
        id: InteractionId,
        change: impl Fn(&mut Consent, &Stakes) -> Result<(), Refusal> + Sync,
    ) -> Result<Ruled> {
        let guild = asker.venue.guild;
        let outcome = Mutex::new(Ruled::Refused);
        let decide = || async {
            let draft = self.store.ruling(id, false).await?;
            let old = draft
                .filter(|it| it.venue.guild == guild && !it.consent.is_refused)
                .ok_or(RefereeRefusal::RulingLapsed)?;
            let (effects, stakes) = self.effects(&old).await?;
            let mut ruling = old.clone();
            change(&mut ruling.consent, &stakes)?;
            let awaited = stakes.awaited.iter().filter(|(place, _)| !ruling.consent.given_by.contains(place));
            let awaited: Vec<_> = awaited.map(|(_, player)| player.clone()).collect();
            if awaited.is_empty() {
                *lock(&outcome) = Ruled::Done(ruling.clone());
                return Ok(effects.with(Write::Ruling(Box::new(ruling))));
            }
            let (ruled, news) = match (ruling.consent.is_refused, old.consent.is_sought) {
                (true, _) => (Ruled::Refused, Some(Announcement::ConsentRefused(id))),
                (false, was_sought) => {
                    (Ruled::AwaitsConsent(awaited), (!was_sought).then_some(Announcement::ConsentSought(id)))
                }
            };
            *lock(&outcome) = ruled;
            // The game's own thread may be gone, and the tournament's channel is where its players look.
            let channel = stakes.events.first().map_or(ruling.venue, |event| event.venue).channel;
            let news = news.map(|news| news.posted_in(channel).at(guild, self.now()));
            Ok::<_, super::Error>(Batch::new(guild).with(Write::Draft(Box::new([old, ruling]))).with_all(news))
        };
        self.transact(decide).await?;
        Ok(std::mem::replace(&mut *lock(&outcome), Ruled::Refused))
    }

    /// A ruling that waits for consent, with what it would do now. Returns `None` if it no longer could be made.
    pub async fn pending_ruling(&self, id: InteractionId) -> Result<Option<(Ruling, Stakes)>> {
        let Some(ruling) = self.store.ruling(id, false).await? else { return Ok(None) };
        match self.effects(&ruling).await {
            Err(super::Error::Refused(_)) => Ok(None),
            effects => Ok(Some((ruling, effects?.1))),
        }
    }

    /// Carries out a ruling that needs neither confirmation nor consent.
    pub(super) async fn rule(&self, ruling: &Ruling) -> Result {
        let decide = || async {
            if self.store.ruling(ruling.id, true).await?.is_some() {
                return Err(super::Error::from(RefereeRefusal::RulingLapsed));
            }
            let (effects, stakes) = self.effects(ruling).await?;
            if !stakes.awaited.is_empty() {
                return Err(TableRefusal::OwnCase.into());
            }
            Ok(effects.with(Write::Ruling(Box::new(ruling.clone()))))
        };
        self.transact(decide).await.map(drop)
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
}
