//! Who may see and do what, as roles and channels change.

use super::*;
use crate::access::tests::{DENY_VIEW, EVERYONE, text_channel};
use crate::access::{AccessRefusal, Overwrite};
use crate::domain::{Obstacle, Permission, Permissions, ServerSetting};
use crate::job::{Announcement, Job};
use crate::table::Thread;

impl Harness {
    pub async fn change(&self, change: Change) {
        self.service.apply_server_event(VENUE.guild, &ServerEvent::Changed(change)).await.unwrap();
    }

    async fn outsider_sees(&self, game: GameId) -> bool {
        let scope = self.service.scope_of(&self.asker(3)).await.unwrap();
        self.service.visible_game(&scope, game).await.unwrap().is_some()
    }
}

#[tokio::test]
async fn a_change_of_overwrites_holds_at_once_and_in_another_process() {
    let harness = Harness::new(0).await;
    let game = harness.game(1).await.table.id;
    let twin = harness.twin(1).await;
    for (overwrites, is_seen) in [(vec![(EVERYONE, DENY_VIEW)], false), (vec![], true)] {
        harness.change(Change::Channel(ChannelId(1), text_channel(overwrites))).await;
        let from_twin = twin.visible_game(&twin.scope_of(&harness.asker(3)).await.unwrap(), game).await.unwrap();
        assert_eq!([harness.outsider_sees(game).await, from_twin.is_some()], [is_seen; 2]);
    }
}

#[tokio::test]
async fn old_private_games_open_to_their_channel_unless_it_is_gone_or_a_private_thread() {
    let harness = Harness::new(0).await;
    harness.change(snapshot(open_server([1]))).await;
    harness.world().private_threads.insert(ChannelId(12));
    harness.world().delete(ChannelId(13));
    harness.world().delete(ChannelId(14));
    let mut games = Vec::new();
    for (channel, parent, thread) in [
        (1, None, Thread::None),
        (2, None, Thread::None),
        (11, Some(1), Thread::None),
        (12, Some(1), Thread::None),
        (13, Some(1), Thread::None),
        (14, Some(1), Thread::Created),
    ] {
        let old = harness.game(channel).await;
        let mut table = old.table.clone();
        table.venue = Venue { parent: parent.map(ChannelId), private: true, ..table.venue };
        table.thread = thread;
        games.push(table.id);
        let mut batch = Batch::new(VENUE.guild).with(GameWrite::Update { old, table });
        assert!(harness.service.store.commit(&mut batch, START).await.unwrap());
    }
    harness.service.schedule(VENUE.guild, &[Job::ReviewPrivacy(None)]).await.unwrap();
    harness.work().await;
    let mut seen = Vec::new();
    for game in games {
        seen.push(harness.outsider_sees(game).await);
    }
    assert_eq!(seen, [true, false, true, false, false, true]);
}

fn muted() -> crate::access::Channel {
    text_channel([(
        EVERYONE,
        Overwrite { allow: Permissions::NONE, deny: Permissions::of(&[Permission::SendMessages]) },
    )])
}

#[tokio::test]
async fn a_restored_permission_wakes_what_waited_for_it_and_other_changes_wake_nothing() {
    let harness = Harness::new(0).await;
    let game = harness.game(1).await.table.id;
    harness.change(Change::Channel(ChannelId(1), muted())).await;
    let post = Announcement::Puzzle(1).posted_in(ChannelId(1));
    harness.service.schedule(VENUE.guild, &[post]).await.unwrap();
    harness.world().errors = vec![DeliveryError::Blocked; 99];
    for _ in 0..12 {
        harness.stay_up(Span::hours(1)).await;
        harness.work().await;
    }

    let failures_left = harness.world().errors.len();
    for channel in [muted(), text_channel([]), muted(), text_channel([])] {
        harness.change(Change::Channel(ChannelId(2), channel)).await;
        harness.change(Change::Channel(ChannelId(1), muted())).await;
        harness.work().await;
    }
    assert_eq!(std::mem::take(&mut harness.world().errors).len(), failures_left);

    harness.change(Change::Channel(ChannelId(1), text_channel([]))).await;
    harness.work().await;
    let table = harness.load(game).await.table;
    let world = harness.world();
    assert!(world.has_seen(&table) && world.announced.len() == 1);
}

#[tokio::test]
async fn a_channel_that_cannot_work_is_refused_and_one_that_stops_working_is_named() {
    let harness = Harness::new(0).await;
    let set =
        async |changes: &[ServerSetting]| harness.service.change_server_settings(&harness.asker(1), changes).await;
    let changes = [ServerSetting::Channel(Some(ChannelId(2))), ServerSetting::News(Some(ChannelId(1)))];
    let missing = Obstacle::Missing(vec![Permission::SendMessages]);
    harness.change(Change::Channel(ChannelId(1), muted())).await;
    assert_eq!(
        refusal(set(&changes).await),
        Refusal::Access(AccessRefusal::UnusableChannel(ChannelId(1), missing.clone()))
    );
    assert_eq!(set(&[]).await.unwrap().settings.channel, None);
    assert_eq!(
        refusal(set(&[ServerSetting::Referees(Some(EVERYONE))]).await),
        Refusal::Access(AccessRefusal::EveryoneReferees)
    );

    harness.change(Change::Channel(ChannelId(1), text_channel([]))).await;
    assert_eq!(set(&changes).await.unwrap().faults, []);
    harness.change(Change::Channel(ChannelId(1), muted())).await;
    harness.change(Change::Channel(ChannelId(2), text_channel([(MODERATOR, DENY_VIEW)]))).await;
    assert_eq!(set(&[]).await.unwrap().faults, [Fault::NewsChannel(ChannelId(1), missing), Fault::NewsIsWider]);
}
