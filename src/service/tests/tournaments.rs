//! Whole tournaments against the real service and store, with failing deliveries and crashes between any two steps.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use strum::VariantArray;

use super::*;
use crate::access::tests::text_channel;
use crate::domain::TimeControl;
use crate::job::Announcement;
use crate::rules::Seat;
use crate::ruling::{Decision, Ruling, Verdict};
use crate::table::Thread;
use crate::table::tests::ruling;
use crate::tournament::tests::conditions;
use crate::tournament::{Conditions, Edit, Format, LegResult, Manner, Status, Tournament};

struct Simulation {
    harness: Harness,
    rng: Rng,
    id: crate::domain::TournamentId,
    counts: BTreeMap<&'static str, u32>,
    /// Every game that the tournament has ever named.
    games: HashSet<GameId>,
}

impl Simulation {
    async fn new(seed: u64) -> Self {
        let harness = Harness::new(seed).await;
        let mut rng = Rng::with_seed(seed);
        let conditions = Conditions {
            starts: Some(START + DAY),
            double: rng.bool(),
            ..conditions(Format::VARIANTS[seed as usize % 3])
        };
        let tournament =
            harness.service.create_tournament(&harness.asker(REFEREE), conditions, &*harness.discord).await.unwrap();
        for member in 1..=rng.u64(3..=9) {
            harness.service.join_tournament(&harness.asker(member), &tournament, &*harness.discord).await.unwrap();
        }
        harness.world().is_flaky = true;
        Self { harness, rng, id: tournament.id, counts: BTreeMap::new(), games: HashSet::new() }
    }

    async fn tournament(&self) -> Tournament {
        self.harness.service.store.tournament(self.id).await.unwrap().unwrap().tournament
    }

    /// A step is cut off after a few polls, which is between two of its reads or writes.
    async fn work(&mut self) {
        while let Some(task) = self.harness.next_task().await {
            let service = Arc::clone(&self.harness.service);
            let mut polls =
                if self.harness.world().is_flaky && self.rng.u8(..8) == 0 { self.rng.u32(..40) } else { u32::MAX };
            let cut_off = std::future::poll_fn(|_| {
                polls.checked_sub(1).map_or(std::task::Poll::Ready(()), |left| {
                    polls = left;
                    std::task::Poll::Pending
                })
            });
            let mailbox = Mailbox::default();
            let has_crashed = tokio::select! {
                biased;
                () = cut_off => true,
                () = self.harness.discord.crashed.notified() => true,
                outcome = service.run_task(&task, &mailbox, &*self.harness.discord) => outcome.map(|_| false).unwrap(),
            };
            if has_crashed {
                *self.counts.entry("crashes").or_default() += 1;
                self.harness.time.advance(Span::seconds(20));
                self.harness.service = self.harness.twin(self.rng.u64(..)).await;
                self.harness.connect().await;
            }
        }
    }

    /// Something happens to one of the games. A refusal is as good as anything else.
    async fn act(&mut self, tournament: &Tournament) {
        let Some(game) = self.rng.choice(tournament.legs().filter_map(|leg| leg.game).collect::<Vec<_>>()) else {
            return;
        };
        let stored = self.harness.load(game).await;
        let Some(member) = stored.table.players()[self.rng.usize(..2)].user() else { return };
        let service = &self.harness.service;
        let referee = Asker { venue: tournament.venue, ..self.harness.asker(REFEREE) };
        let rule = async |decision, subject| {
            service.rule(&Ruling { venue: tournament.venue, ..ruling(REFEREE, decision, subject) }).await
        };
        let someone = self.rng.u64(1..=10);
        let (what, outcome) = match self.rng.u8(..70) {
            0..2 => ("withdrawals", service.change_tournament(self.id, |it| it.withdraw(member)).await.map(drop)),
            2 => ("bans", rule(Decision::Ban, Some(member.0)).await),
            3 => ("forgotten", service.forget(member).await),
            4..6 => ("annulments", rule(Decision::Annul(game), None).await),
            6..9 if stored.table.thread == Thread::Created => {
                self.harness.delete(stored.table.venue.channel).await;
                ("deleted threads", Ok(()))
            }
            9..13 => {
                let verdict = self.rng.choice([Verdict::Win(Seat::First), Verdict::Win(Seat::Second), Verdict::Draw]);
                ("corrections", rule(Decision::SetResult(game, verdict.unwrap()), None).await)
            }
            13..15 => ("replays", rule(Decision::SetResult(game, Verdict::Replay), None).await),
            15..21 => ("admissions", rule(Decision::Admit(self.id), Some(someone)).await),
            21 => ("pauses", service.pause_tournament(&referee, tournament).await.map(drop)),
            22..26 => ("skips", service.change_tournament(self.id, |it| it.set_skipping(member, true)).await.map(drop)),
            26 => {
                let edit = Edit { clock: Some(TimeControl::PerTurn(Span::hours(20))), ..Edit::default() };
                ("edits", service.edit_tournament(&referee, tournament, &edit).await.map(drop))
            }
            27 => {
                self.harness.delete(tournament.venue.channel).await;
                ("deleted channels", Ok(()))
            }
            _ => ("resignations", self.harness.ask(stored, member.0, &Request::Resign).await.map(drop)),
        };
        match outcome {
            Ok(()) => *self.counts.entry(what).or_default() += 1,
            Err(error) => assert!(matches!(error, Error::Refused(_)), "{error}"),
        }
    }

    /// The organiser resumes it from a new channel, which it needs if its own has been deleted.
    async fn resume(&mut self, tournament: &Tournament) {
        let (service, home) = (&self.harness.service, tournament.venue.channel);
        if self.harness.world().is_deleted(home) {
            self.harness.delete(home).await;
        }
        // A game whose thread refuses the bot for long enough is meant to get another, so that thread must go first.
        for (game, _) in tournament.open_games() {
            let table = self.harness.load(game).await.table;
            if table.thread == Thread::Created && table.outbox.is_stalled() {
                self.harness.delete(table.venue.channel).await;
            }
        }
        let spare = venue(home.0 + 1);
        self.harness.change(Change::Channel(spare.channel, text_channel([]))).await;
        let organiser = Asker { venue: spare, ..self.harness.asker(REFEREE) };
        service.resume_tournament(&organiser, self.id, true, &*self.harness.discord).await.unwrap();
        *self.counts.entry("resumptions").or_default() += 1;
    }

    async fn run(mut self) -> BTreeMap<&'static str, u32> {
        for _ in 0..2000 {
            let tournament = self.tournament().await;
            self.games.extend(tournament.legs().filter_map(|leg| leg.game));
            if !tournament.is_live() {
                break;
            }
            if tournament.pause.is_some() && self.rng.bool() {
                self.resume(&tournament).await;
            }
            self.act(&tournament).await;
            self.harness.stay_up(Span::minutes(self.rng.i64(..).rem_euclid(400))).await;
            Box::pin(self.work()).await;
        }
        self.harness.world().is_flaky = false;
        for _ in 0..4 {
            self.harness.stay_up(DAY).await;
            Box::pin(self.work()).await;
        }
        self.check().await;
        self.counts
    }

    async fn check(&mut self) {
        let tournament = self.tournament().await;
        assert_eq!(tournament.status, Status::Finished, "{tournament:?}");
        let stored =
            self.harness.service.store.dump().await.into_iter().filter(|row| row.starts_with("games ")).count();
        assert_eq!(stored, self.games.len(), "a pairing has two games");
        assert_eq!(self.harness.service.store.workload().await.unwrap().live_games, 0);
        for leg in tournament.legs() {
            let Some(game) = leg.game else { continue };
            let table = self.harness.load(game).await.table;
            let counted = if let Some(LegResult::Won { winner, .. }) = leg.result { Some(winner) } else { None };
            assert!(!table.is_live() && leg.result.is_some(), "{table:?}");
            assert_eq!(counted, table.result().winner().map(|seat| leg.seats[seat]), "{table:?}");
            *self.counts.entry("no-shows").or_default() += u32::from(matches!(
                leg.result,
                Some(LegResult::Won { manner: Manner::NoShow | Manner::Unclaimed, .. })
            ));
        }
        let world = self.harness.world();
        if !world.is_deleted(tournament.venue.channel) {
            assert_eq!(world.card.as_ref().map(Tournament::standings), Some(tournament.standings()));
            assert!(world.announced.iter().any(|post| post.announcement == Announcement::TournamentEnded(self.id)));
        }
    }
}

#[tokio::test]
async fn every_pairing_is_played_and_counted_once_and_every_tournament_ends() {
    let mut totals = BTreeMap::<_, u32>::new();
    // Where a step is cut off depends on the database's timing, so a seed does not fix what happens. Further seeds are
    // run until each kind of event has come up a few times.
    for seed in 0..200 {
        for (what, count) in Box::pin(Simulation::new(seed).await.run()).await {
            *totals.entry(what).or_default() += count;
        }
        if seed >= 23 && totals.len() == 16 && totals.values().all(|&count| count >= 3) {
            return;
        }
    }
    panic!("too little happened to prove anything: {totals:#?}");
}
