//! Ending a challenge or a game by other means than play.

use super::{Asker, Error, Motion, Platform, Result, Ruled, Service};
use crate::access::Reach;
use crate::domain::UserId;
use crate::refusal::Refusal;
use crate::ruling::Decision;
use crate::store::Stored;
use crate::table::{Request, Table, TableRefusal};

pub enum CalledOff {
    Done(Box<Table>),
    /// The asker is a referee who does not play in the game, so it took a ruling.
    ByRuling(Box<Ruled>),
}

impl Service {
    pub async fn cancel_challenge(&self, asker: &Asker, stored: Stored) -> Result<Stored> {
        let is_moderator = self.is_referee(asker, Reach::Venue(asker.venue)).await?;
        self.request(stored, asker, &Request::Cancel { is_moderator }).await
    }

    pub async fn call_off(&self, asker: &Asker, stored: Stored, platform: &impl Platform) -> Result<CalledOff> {
        let is_moderator = self.is_referee(asker, Reach::Venue(asker.venue)).await?;
        if is_moderator && stored.table.running().is_ok() && stored.table.seat_of(asker.user()).is_none() {
            let motion = Motion { decision: Decision::CallOff(stored.table.id), subject: None, reason: String::new() };
            return Ok(CalledOff::ByRuling(Box::new(self.ask_for_ruling(asker, motion).await?)));
        }
        let ended = match self.request(stored.clone(), asker, &Request::End { is_moderator }).await {
            Err(Error::Refused(Refusal::Table(TableRefusal::CannotCallOff))) => {
                let absent =
                    self.absent_opponent(asker, &stored.table, platform).await.ok_or(TableRefusal::CannotCallOff)?;
                self.request(stored, asker, &Request::DropAbsent { absent, claims: false }).await?
            }
            ended => ended?,
        };
        Ok(CalledOff::Done(Box::new(ended.table)))
    }

    /// Wins a game with no clock from an opponent who has left the server.
    pub async fn claim_from_absent(&self, asker: &Asker, stored: Stored, platform: &impl Platform) -> Result<Table> {
        stored.table.active_seat(asker.user())?;
        let absent = self.absent_opponent(asker, &stored.table, platform).await.ok_or(TableRefusal::StillHere)?;
        Ok(self.request(stored, asker, &Request::DropAbsent { absent, claims: true }).await?.table)
    }

    /// An opponent who has left the server, in a game with no clock. Discord sends no event for that, so it is asked.
    pub async fn absent_opponent(&self, asker: &Asker, table: &Table, platform: &impl Platform) -> Option<UserId> {
        let seat = table.active_seat(asker.user()).ok().filter(|_| table.terms.clock.is_none())?;
        for user in table.human_opponents(seat).into_iter().filter_map(|seat| table.player(seat).user()) {
            if platform.member(table.venue.guild, user).await == Ok(None) {
                return Some(user);
            }
        }
        None
    }
}
