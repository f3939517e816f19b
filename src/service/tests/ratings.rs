//! Ratings after a result has changed. Each test compares them with a server on which that result never happened.

use futures_util::future::join_all;

use super::*;
use crate::domain::UserId;
use crate::ruling::Decision;
use crate::table::tests::{player, ruling};

/// Each member's points, games, and the plot of their rating.
type Books = Vec<Option<(i64, i64, Vec<i64>)>>;

impl Harness {
    /// A rated game after its opening.
    async fn between(&self, first: u64, second: u64) -> Stored {
        let terms = Terms { clock: None, rated: true, swap: false };
        let new_game = NewGame::new(person(first), Variant::Quoridor, vec![player(second)], First::Me, terms).unwrap();
        let challenge = self.open(&new_game, 1000 + self.service.random() % 1_000_000).await.unwrap();
        let mut stored = self.ask(challenge, second, &Request::Accept).await.unwrap();
        for (turn, member) in OPENING.split(' ').zip([first, second].into_iter().cycle()) {
            stored = self.ask(stored.clone(), member, &play(&stored, turn)).await.unwrap();
        }
        stored
    }

    /// The winner and the loser of each game, a minute apart.
    async fn season(&self, games: &[(u64, u64)]) -> Vec<GameId> {
        let mut ids = Vec::new();
        for &(winner, loser) in games {
            self.time.advance(Span::minutes(1));
            ids.push(self.ask(self.between(winner, loser).await, loser, &Request::Resign).await.unwrap().table.id);
        }
        ids
    }

    async fn annul(&self, game: GameId) {
        self.service.rule(&ruling(REFEREE, Decision::Annul(game), None)).await.unwrap();
    }

    async fn books(&self, members: &[u64]) -> Books {
        self.work().await;
        let store = &self.service.store;
        let mut books = Vec::new();
        for user in members.iter().copied().map(UserId) {
            let plot = store.rating_history(VENUE.guild, user, Variant::Quoridor).await.unwrap();
            let plot = plot.into_iter().map(|(_, points)| points).collect();
            let rating = store.rating(VENUE.guild, Variant::Quoridor, user).await.unwrap();
            books.push(rating.map(|rating| (rating.points(), rating.games, plot)));
        }
        books
    }
}

const CHEATING: [(u64, u64); 5] = [(5, 1); 5];
const HONEST: [(u64, u64); 4] = [(1, 2), (1, 3), (2, 3), (4, 2)];

#[tokio::test]
async fn annulling_a_cheats_wins_puts_right_everyone_whom_the_victim_met_later() {
    let honest = Harness::new(0).await;
    honest.season(&HONEST).await;
    for forgotten in [vec![], vec![1], vec![5, 2]] {
        let harness = Harness::new(0).await;
        let cheated = harness.season(&CHEATING).await;
        harness.season(&HONEST).await;
        let staying: Vec<_> = (1..=5).filter(|member| !forgotten.contains(member)).collect();
        let before = harness.books(&staying).await;
        for &member in &forgotten {
            harness.service.forget(UserId(member)).await.unwrap();
        }
        assert_eq!(harness.books(&staying).await, before, "forgetting {forgotten:?} changed a rating");
        assert_ne!(before, honest.books(&staying).await);
        for game in cheated {
            harness.annul(game).await;
        }
        assert_eq!(harness.books(&staying).await, honest.books(&staying).await, "without {forgotten:?}");
        assert!(harness.books(&forgotten).await.iter().all(Option::is_none));
    }
}

#[tokio::test]
async fn annulments_hold_when_they_meet_each_other_and_the_end_of_another_game() {
    let honest = Harness::new(0).await;
    honest.season(&[(2, 1)]).await;
    for seed in 0..20 {
        let harness = Harness::new(seed).await;
        let annulled = harness.season(&[(1, 2), (2, 1)]).await;
        let running = harness.between(1, 2).await;
        harness.time.advance(Span::minutes(1));
        let (_, ended) = tokio::join!(
            join_all(annulled.into_iter().map(|game| harness.annul(game))),
            harness.ask(running, 1, &Request::Resign)
        );
        ended.unwrap();
        assert_eq!(harness.books(&[1, 2]).await, honest.books(&[1, 2]).await);
    }
}

#[tokio::test]
async fn a_recount_agrees_with_play_across_pages_and_repairs_a_damaged_rating() {
    let harness = Harness::new(0).await;
    let mut rng = fastrand::Rng::with_seed(1);
    let games: Vec<_> = (0..300).map(|_| (rng.u64(1..10), rng.u64(10..20))).collect();
    harness.season(&games).await;
    let members: Vec<_> = (1..20).collect();
    let played = harness.books(&members).await;
    let store = &harness.service.store;
    assert!(store.recount_ratings(VENUE.guild, Variant::Quoridor).await.unwrap());
    store.run("UPDATE ratings SET rating = 0; UPDATE seats SET rating = 0 WHERE rating IS NOT NULL").await;
    assert!(!store.recount_ratings(VENUE.guild, Variant::Quoridor).await.unwrap());
    assert_eq!(harness.books(&members).await, played);
}
