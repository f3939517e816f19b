//! The work that a game needs without anyone asking: messages, timers and the computer's turns.
//!
//! Each step ends in one save, so a crash can repeat at most one step.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};

use super::mailbox::Mailbox;
use super::{Error, Platform, Result, Service};
use crate::computer::{self, Strength};
use crate::domain::{GameId, Time};
use crate::store::{StoreError, Stored, Task};
use crate::table::Event;

const SAVE_RETRIES: ExponentialBuilder =
    ExponentialBuilder::new().with_max_delay(Duration::from_secs(15)).without_max_times();

impl Service {
    /// Does one step of a task, if one is due. Returns when the task is next due, if ever.
    pub(super) async fn run_task(
        &self,
        task: &Task,
        mailbox: &Mailbox,
        platform: &impl Platform,
    ) -> Result<Option<Time>> {
        let load = |id: GameId| self.latest(id, mailbox.take_game());
        match *task {
            Task::Job(ref key) => Box::pin(self.run_job(key, platform)).await,
            Task::Search(id) => Box::pin(self.play_computer_turn(id)).await.map(|()| None),
            Task::Game(id) => match load(id).await? {
                Some(stored) => Box::pin(self.post_or_fire_timer(stored, mailbox, platform)).await,
                None => Ok(None),
            },
            Task::Edits(id) => match load(id).await? {
                Some(stored) => Box::pin(self.edit_message(stored, platform)).await,
                None => Ok(None),
            },
        }
    }

    async fn post_or_fire_timer(
        &self,
        stored: Stored,
        mailbox: &Mailbox,
        platform: &impl Platform,
    ) -> Result<Option<Time>> {
        let table = &stored.table;
        let now = self.now();
        let event = if let Some((sent, _)) = table.next_message().filter(|&(_, due)| due <= now) {
            match platform.post_notice(table, sent, table.may_have_posted(sent, self.started)).await {
                Ok(message) => {
                    let delivery = table.delivery(sent, message);
                    if let Some(saved) = self.record_with_edit(&stored, &delivery, mailbox, platform).await {
                        return Ok(saved.table.due());
                    }
                    delivery
                }
                Err(error) => Event::Failed(error),
            }
        } else if table.timer_due().is_some_and(|due| due <= now) {
            if !self.may_fire_timers(table.venue.guild, platform).await? {
                // The next scan of the database finds the game again.
                return Ok(None);
            }
            self.load_vacations(Some(table.venue.guild)).await?;
            Event::Timer
        } else {
            return Ok(table.due());
        };
        Ok(self.apply_until_saved(stored, &event).await?.and_then(|stored| stored.table.due()))
    }

    pub(super) async fn play_computer_turn(&self, id: GameId) -> Result {
        // The game is not held while it waits, because hundreds may be waiting and any may change meanwhile.
        let waiting = self.store.game(id).await?.filter(|stored| stored.table.computer_to_move().is_some());
        let Some(requester) = waiting.map(|stored| stored.table.requester()) else { return Ok(()) };
        let permit = self.searches.acquire(requester).await;
        let Some(stored) = self.store.game(id).await? else { return Ok(()) };
        let Some(level) = stored.table.computer_to_move() else { return Ok(()) };

        // The member's own move was checked, but a plan may have gone on from it, or their other game may have.
        match self.check_computer_may_move(&stored.table).await {
            Err(Error::Refused(_)) => {
                return Ok(self.apply_until_saved(stored, &Event::ComputerBarred).await.map(drop)?);
            }
            checked => checked?,
        }
        let game = stored.table.game.clone();
        let serial = stored.table.serial;
        let mut rng = fastrand::Rng::with_seed(self.random());
        let actions =
            permit.run(move || computer::choose_turn(&game, &Strength::of(level, game.variant()), &mut rng)).await?;
        match self.apply_until_saved(stored, &Event::ComputerTurn { serial, actions }).await? {
            Some(saved) if saved.table.serial == serial => {
                Err(Error::Internal("the computer found no legal turn".to_owned()))
            }
            _ => Ok(()),
        }
    }

    /// Retries only the save. Starting the step over would post its message again and again.
    pub(super) async fn apply_until_saved(&self, stored: Stored, event: &Event) -> Result<Option<Stored>, StoreError> {
        (|| self.apply(stored.clone(), event))
            .retry(SAVE_RETRIES)
            .when(StoreError::may_pass)
            .notify(|error, _| tracing::warn!(%error, "cannot save the game, and will try again"))
            .await
    }
}
