//! One step of the work that a game needs done: a delivery, a timer or the computer's turn.

use std::time::Duration;

use super::{Failure, Service, Stored};
use crate::computer::{self, Strength};
use crate::domain::{MessageId, Time, Venue};
use crate::table::{Event, Owed, Setback, Table};

const LONGEST_PAUSE: Duration = Duration::from_secs(15);

/// Why a message did not arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    Setback(Setback),
    ChannelDeleted,
}

/// Carries messages to channels.
pub trait Courier: Send + Sync + 'static {
    /// Posts what is owed. Posting the same again soon after must not make a second message.
    fn deliver(&self, table: &Table, owed: Owed) -> impl Future<Output = Result<MessageId, Undelivered>> + Send;

    /// Takes the controls off a message, when there is time. They are harmless if that fails.
    fn tidy(&self, venue: Venue, message: MessageId);
}

/// What came of a step.
pub enum Progress {
    /// The game as it now is. It may need more.
    Changed(Box<Stored>),
    /// Nothing is to be done until then, if ever.
    Waiting(Option<Time>),
}

impl Service {
    /// Does the most pressing thing that is due. Each step ends in one save, so a crash can only repeat one.
    pub(super) async fn attend(&self, stored: Stored, courier: &impl Courier) -> Result<Progress, Failure> {
        let table = &stored.table;
        let now = self.now();
        let event = if let Some((owed, _)) = table.outbox.next().filter(|&(_, time)| time <= now) {
            match courier.deliver(table, owed).await {
                Ok(message) => Event::Delivered { owed, serial: table.serial, message },
                Err(Undelivered::Setback(setback)) => Event::Failed(setback),
                Err(Undelivered::ChannelDeleted) => Event::ChannelDeleted,
            }
        } else if table.alarm_time().is_some_and(|time| time <= now) {
            // The shard's scheduler finds it again when the shard is back.
            if !self.presence.is_up(table.venue.guild, now) {
                return Ok(Progress::Waiting(None));
            }
            Event::Alarm
        } else if let Some(level) = table.thinker() {
            let game = table.game.clone();
            let mut rng = fastrand::Rng::with_seed(self.seed());
            let think = move || computer::choose_turn(&game, &Strength::of(level, game.variant()), &mut rng);
            Event::ComputerTurn { serial: table.serial, actions: self.thinkers.run(think).await? }
        } else {
            return Ok(Progress::Waiting(table.due()));
        };

        let Some((stored, outdated)) = self.insist(stored, &event).await else { return Ok(Progress::Waiting(None)) };
        for message in outdated {
            courier.tidy(stored.table.venue, message);
        }
        if matches!(event, Event::ComputerTurn { serial, .. } if serial == stored.table.serial) {
            return Err(Failure::Internal("the computer found no legal turn".to_owned()));
        }
        Ok(Progress::Changed(Box::new(stored)))
    }

    /// Tries until the event is saved. Starting the step over would post its message again and again.
    async fn insist(&self, stored: Stored, event: &Event) -> Option<(Stored, Vec<MessageId>)> {
        let mut pause = Duration::from_secs(1);
        loop {
            match self.absorb(stored.clone(), event).await {
                Ok(absorbed) => return absorbed,
                Err(error) => tracing::warn!(%error, "cannot save the game, and will try again"),
            }
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(LONGEST_PAUSE);
        }
    }
}
