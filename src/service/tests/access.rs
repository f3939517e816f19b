//! Who may see and do what, as roles and channels change.

use super::*;
use crate::access::tests::{DENY_VIEW, EVERYONE, text_channel};
use crate::job::Job;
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
    harness.world().deleted.extend([ChannelId(13), ChannelId(14)]);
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
        let write = GameWrite::Update { old: Box::new(old), table };
        harness.service.commit(Batch { games: vec![write], ..Batch::default() }).await.unwrap();
    }
    harness.service.schedule(vec![Job::ReviewPrivacy(None).at(VENUE.guild, START)]).await.unwrap();
    harness.work().await;
    let mut seen = Vec::new();
    for game in games {
        seen.push(harness.outsider_sees(game).await);
    }
    assert_eq!(seen, [true, false, true, false, false, true]);
}
