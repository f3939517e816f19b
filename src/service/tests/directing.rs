//! What happens to a tournament when real life intervenes.

use super::*;
use crate::access::Overwrite;
use crate::access::tests::{EVERYONE, text_channel};
use crate::domain::{InteractionId, Permission, Permissions, TournamentId, UserId};
use crate::job::Announcement;
use crate::rules::Seat;
use crate::ruling::{Decision, RefereeRefusal, Verdict};
use crate::table::tests::ruling;
use crate::table::{Ending, Thread};
use crate::tournament::tests::conditions;
use crate::tournament::{Bulletin, Conditions, Format, Halt, Repeat, Status, Tournament};

struct Event {
    harness: Harness,
    id: TournamentId,
}

impl Event {
    async fn open(harness: Harness, conditions: Conditions, members: &[u64]) -> Self {
        let tournament =
            harness.service.create_tournament(&harness.asker(REFEREE), conditions, &*harness.discord).await.unwrap();
        for &member in members {
            harness.service.join_tournament(&harness.asker(member), &tournament, &*harness.discord).await.unwrap();
        }
        Self { harness, id: tournament.id }
    }

    async fn started(format: Format, members: &[u64]) -> Self {
        let event = Self::open(Harness::new(0).await, conditions(format), members).await;
        event.start().await;
        event
    }

    async fn start(&self) {
        self.harness
            .service
            .start_tournament(&self.harness.asker(REFEREE), &self.state().await, &*self.harness.discord)
            .await
            .unwrap();
        self.harness.work().await;
    }

    /// The tournament once all that is due has been done.
    async fn state(&self) -> Tournament {
        self.harness.work().await;
        self.harness.service.store.tournament(self.id).await.unwrap().unwrap().tournament
    }

    async fn halt(&self) -> Option<Halt> {
        self.state().await.pause.map(|pause| pause.cause)
    }

    async fn after(&self, span: Span) -> Tournament {
        self.harness.stay_up(span).await;
        self.state().await
    }

    async fn game_of(&self, members: [u64; 2]) -> Stored {
        let tournament = self.state().await;
        let places = members.map(|member| tournament.place_of_competitor(UserId(member)).unwrap());
        let leg = tournament.legs().filter(|leg| places.iter().all(|place| leg.seats.contains(place))).last().unwrap();
        self.harness.load(leg.game.unwrap()).await
    }

    /// Plays the opening of these members' game.
    async fn begin(&self, members: [u64; 2]) -> Stored {
        let mut stored = self.game_of(members).await;
        for turn in OPENING.split(' ') {
            let mover = stored.table.awaited_member().unwrap().0;
            stored = self.harness.ask(stored.clone(), mover, &play(&stored, turn)).await.unwrap();
        }
        self.game_of(members).await
    }

    async fn beat(&self, winner: u64, loser: u64) -> GameId {
        self.harness.ask(self.begin([winner, loser]).await, loser, &Request::Resign).await.unwrap().table.id
    }

    async fn resume(&self, channel: u64, is_confirmed: bool) -> Option<Upheaval> {
        let asker = Asker { venue: venue(channel), ..self.harness.asker(REFEREE) };
        self.harness.service.resume_tournament(&asker, self.id, is_confirmed, &*self.harness.discord).await.unwrap()
    }

    /// The referee asks for a ruling and confirms it.
    async fn rule(&self, decision: Decision) -> (InteractionId, Stakes, Ruled) {
        let (service, asker) = (&self.harness.service, self.harness.asker(REFEREE));
        let motion = Motion { decision, subject: None, reason: String::new() };
        let Ruled::Drafted(_, stakes) = service.ask_for_ruling(&asker, motion).await.unwrap() else {
            panic!("it did not ask")
        };
        (asker.interaction, *stakes, service.confirm_ruling(&asker, asker.interaction).await.unwrap())
    }

    fn has_told(&self, is_it: impl Fn(Bulletin) -> bool) -> bool {
        let is_told = |post: &crate::job::PlacedAnnouncement| matches!(post.announcement, Announcement::Bulletin(_, bulletin) if is_it(bulletin));
        self.harness.world().announced.iter().any(is_told)
    }
}

fn denying(permission: Permission) -> crate::access::Channel {
    let mut channel = text_channel([]);
    channel.roles.insert(EVERYONE, Overwrite { allow: Permissions::NONE, deny: Permissions::of(&[permission]) });
    channel
}

#[tokio::test]
async fn a_deleted_channel_pauses_the_event_and_it_resumes_elsewhere_with_every_move() {
    let event = Event::started(Format::RoundRobin, &[1, 2, 3, 4]).await;
    event.beat(1, 2).await;
    let begun = event.begin([3, 4]).await.table;
    event.harness.delete(VENUE.channel).await;
    assert_eq!(event.halt().await, Some(Halt::Channel(VENUE.channel)));
    assert_eq!(event.after(Span::days(60)).await.open_games().count(), 5);

    let mut staff = denying(Permission::ViewChannel);
    let view = Permissions::of(&[Permission::ViewChannel]);
    staff.members.insert(crate::access::tests::BOT, Overwrite { allow: view, deny: Permissions::NONE });
    event.harness.change(Change::Channel(ChannelId(1), staff)).await;
    assert_eq!(event.resume(1, false).await.unwrap().new_audience, Some(ChannelId(1)));
    assert_eq!(event.resume(2, false).await, None);
    let moved = event.game_of([3, 4]).await.table;
    assert_eq!((&moved.game, moved.venue.parent, moved.thread), (&begun.game, Some(ChannelId(2)), Thread::Created));
    assert_eq!((event.halt().await, event.state().await.venue.channel), (None, ChannelId(2)));
    assert!(event.harness.world().has_seen(&moved) && moved.turn_ends().is_some());
}

#[tokio::test]
async fn a_missing_permission_pauses_the_event_until_it_is_back() {
    let event = Event::open(Harness::new(0).await, conditions(Format::Swiss), &[1, 2, 3]).await;
    event.harness.change(Change::Channel(VENUE.channel, denying(Permission::CreatePublicThreads))).await;
    // The start was allowed a moment before the permission went.
    event.harness.service.change_tournament(event.id, |it| it.start(event.harness.service.now())).await.unwrap();
    event.harness.work().await;
    let waiting = event.after(Span::days(9)).await;
    assert!(waiting.rounds.is_empty() && waiting.is_live() && event.has_told(|it| matches!(it, Bulletin::Paused(_))));
    event.harness.change(Change::Channel(VENUE.channel, text_channel([]))).await;
    assert_eq!((event.halt().await, event.state().await.open_games().count()), (None, 1));
}

#[tokio::test]
async fn a_damaged_game_pauses_the_event_until_it_is_repaired_or_played_again() {
    for is_repaired in [true, false] {
        let mut event = Event::started(Format::Knockout, &[1, 2]).await;
        let begun = event.begin([1, 2]).await.table;
        event.harness.service.store.run("UPDATE games SET state = '!' || state").await;
        assert_eq!(event.after(DAY).await.pause.unwrap().cause, Halt::Damaged(begun.id));
        if !is_repaired {
            assert_eq!(event.resume(2, false).await.unwrap().damaged, [begun.id]);
            event.resume(2, true).await;
        }
        event.harness.service.store.run("UPDATE games SET state = SUBSTR(state, 2) WHERE damaged = 1").await;
        event.harness.service = event.harness.twin(1).await;
        event.harness.connect().await;
        assert_eq!((event.halt().await, event.game_of([1, 2]).await.table.game == begun.game), (None, is_repaired));
        assert_eq!(event.harness.service.store.workload().await.unwrap().live_games, 1);
    }
}

#[tokio::test]
async fn a_directors_pause_stops_the_clocks_and_the_pairing() {
    let event = Event::started(Format::Knockout, &[1, 2, 3, 4]).await;
    event.after(Span::hours(10)).await;
    event.harness.service.pause_tournament(&event.harness.asker(REFEREE), &event.state().await).await.unwrap();
    event.beat(1, 4).await;
    event.after(Span::days(50)).await;
    event.resume(2, false).await;
    assert_eq!(event.game_of([2, 3]).await.table.turn_ends(), Some(event.harness.service.now() + Span::hours(14)));

    event.harness.service.pause_tournament(&event.harness.asker(REFEREE), &event.state().await).await.unwrap();
    event.beat(2, 3).await;
    assert_eq!(event.state().await.rounds.len(), 1);
    event.resume(2, false).await;
    assert_eq!(event.state().await.rounds.len(), 2);
}

#[tokio::test]
async fn seeds_follow_the_ratings_at_the_start_and_leave_out_whoever_has_gone() {
    let event = Event::open(Harness::new(0).await, conditions(Format::Swiss), &[1, 4, 3, 2]).await;
    event.harness.ask(event.harness.game(1).await, 1, &Request::Resign).await.unwrap();
    event.harness.world().departed.insert(UserId(4));
    event.start().await;
    assert_eq!(event.state().await.users().collect::<Vec<_>>(), [2, 3, 1].map(UserId));
}

#[tokio::test]
async fn a_corrected_semi_final_sends_the_right_player_on_and_moves_the_ratings() {
    let event = Event::started(Format::Knockout, &[1, 2, 3, 4]).await;
    let semi = event.beat(1, 4).await;
    event.beat(2, 3).await;
    let wrong_final = event.begin([1, 2]).await.table.id;
    let (_, stakes, _) = event.rule(Decision::SetResult(semi, Verdict::Win(Seat::Second))).await;
    assert_eq!(stakes.unpaired.iter().map(|table| table.id).collect::<Vec<_>>(), [wrong_final]);
    assert!(event.game_of([4, 2]).await.table.is_live());
    assert_eq!(event.harness.load(wrong_final).await.table.finished().unwrap().ending, Ending::Unpaired);
    let rating =
        async |member| event.harness.service.store.rating(VENUE.guild, Variant::Quoridor, UserId(member)).await;
    assert_eq!((rating(4).await.unwrap().unwrap().points(), rating(1).await.unwrap().unwrap().points()), (1662, 1338));
}

#[tokio::test]
async fn a_referee_who_plays_changes_a_result_only_with_the_losers_consent() {
    let event = Event::started(Format::RoundRobin, &[1, 2, REFEREE]).await;
    let (service, harness) = (&event.harness.service, &event.harness);
    let game = event.beat(1, 2).await;
    for agrees in [false, true] {
        let (id, _, ruled) = event.rule(Decision::Annul(game)).await;
        assert!(matches!(ruled, Ruled::AwaitsConsent(players) if players.len() == 1 && players[0].is(UserId(1))));
        for other in [2, REFEREE] {
            assert_eq!(
                refusal(service.answer_ruling(&harness.asker(other), id, true).await),
                Refusal::Referee(RefereeRefusal::ConsentNotAsked)
            );
        }
        service.answer_ruling(&harness.asker(1), id, agrees).await.unwrap();
        assert_eq!(harness.load(game).await.table.result().winner().is_none(), agrees);
        assert_eq!(
            refusal(service.answer_ruling(&harness.asker(1), id, true).await),
            Refusal::Referee(RefereeRefusal::RulingLapsed)
        );
    }
    assert_eq!(
        refusal(service.rule(&ruling(REFEREE, Decision::Ban, Some(1))).await),
        Refusal::Referee(RefereeRefusal::BansRival)
    );

    let (id, ..) = event.rule(Decision::CancelTournament(event.id)).await;
    service.answer_ruling(&harness.asker(1), id, true).await.unwrap();
    assert!(event.state().await.is_live());
    service.answer_ruling(&harness.asker(2), id, true).await.unwrap();
    assert_eq!(
        (event.state().await.status, service.store.workload().await.unwrap().live_games),
        (Status::Cancelled, 0)
    );
}

#[tokio::test]
async fn withdrawing_and_cancelling_at_once_escapes_no_loss() {
    let event = Event::started(Format::Knockout, &[1, REFEREE]).await;
    let game = event.begin([1, REFEREE]).await.table.id;
    event.harness.service.change_tournament(event.id, |it| it.withdraw(UserId(REFEREE))).await.unwrap();
    event.harness.service.change_tournament(event.id, Tournament::cancel).await.unwrap();
    event.state().await;
    assert!(event.harness.load(game).await.table.rating_changes().is_some());
}

#[tokio::test]
async fn a_withdrawal_can_be_taken_back_with_its_game_and_its_rating() {
    let event = Event::started(Format::Knockout, &[1, 2]).await;
    let service = &event.harness.service;
    let begun = event.begin([1, 2]).await.table;
    service.change_tournament(event.id, |it| it.withdraw(UserId(1))).await.unwrap();
    assert_eq!(event.state().await.winners(), [1]);
    service.rule(&ruling(REFEREE, Decision::Admit(event.id), Some(1))).await.unwrap();
    let revived = event.game_of([1, 2]).await.table;
    assert!(revived.game == begun.game && revived.is_live() && event.harness.world().has_seen(&revived));
    assert_eq!(service.store.rating(VENUE.guild, Variant::Quoridor, UserId(1)).await.unwrap(), None);
}

#[tokio::test]
async fn a_weekly_event_posts_its_next_card_and_an_outage_does_not_call_it_off() {
    let weekly = Conditions { starts: Some(START + DAY), repeat: Repeat::Weekly, ..conditions(Format::Swiss) };
    let event = Event::open(Harness::new(0).await, weekly, &[1]).await;
    let service = &event.harness.service;
    event.harness.time.advance(Span::days(2));
    event.harness.connect().await;
    service.join_tournament(&event.harness.asker(2), &event.state().await, &*event.harness.discord).await.unwrap();
    assert_eq!(event.state().await.rounds.len(), 1);
    let live = service.store.tournaments(VENUE.guild, true).await.unwrap();
    let next: Vec<_> =
        live.iter().filter(|it| it.id != event.id).map(|it| (it.conditions.starts, it.card.is_some())).collect();
    assert_eq!(next, [(Some(START + Span::days(8)), true)]);
}

#[tokio::test]
async fn a_withdrawal_that_is_taken_back_at_any_moment_costs_no_game() {
    for polls in 0..20 {
        let event = Event::started(Format::RoundRobin, &[1, 2, 3]).await;
        let service = &event.harness.service;
        service.change_tournament(event.id, |it| it.withdraw(UserId(1))).await.unwrap();
        let take_back = async {
            for _ in 0..polls {
                service.store.workload().await.unwrap();
            }
            service.rule(&ruling(REFEREE, Decision::Admit(event.id), Some(1))).await.unwrap();
        };
        tokio::join!(event.harness.work(), take_back);
        assert_eq!(event.state().await.open_games().count(), 3, "after {polls} reads");
    }
}
