//! Taking turns, and ending.

use serde::{Deserialize, Serialize};

use super::{Clock, Notice, Offer, OfferOutcome, Plan, Player, Rated, Stage, Table, TableRefusal, Time, UserId};
use crate::domain::{Level, Serial};
use crate::rules::record::GameResult;
use crate::rules::{Action, Cause, MAX_TURNS, Seat};

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Running {
    pub players: Vec<Player>,
    /// Turns that came from a record. Undo does not reach them.
    pub imported_turns: usize,
    /// Turns that a delivered board has shown.
    pub shown_turns: usize,
    /// Whether the position was reached by taking turns back.
    pub undone: bool,
    pub clock: Clock,
    pub offer: Option<Offer>,
    /// The players' plans are secret, so no public message may depend on them.
    #[serde(default)]
    pub plans: Vec<Plan>,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub players: Vec<Player>,
    #[serde(rename = "score")]
    pub result: GameResult,
    pub ending: Ending,
    pub at: Time,
    pub rated: Rated,
    /// Whether play began at a later position than the start.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub began_later: bool,
}

impl Finished {
    /// If one member played the computer alone, the level that a win proves. It is 0 if it proves none.
    pub fn practice_level(&self) -> Option<u8> {
        let level = |player: &Player| if let Player::Computer(level) = player { Some(level.number()) } else { None };
        let levels: Vec<_> = self.players.iter().filter_map(level).collect();
        let people = self.players.iter().filter_map(Player::user).count();
        levels.into_iter().min().filter(|_| people == 1).map(|lowest| if self.began_later { 0 } else { lowest })
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Rules(Cause),
    Resigned(Seat),
    OutOfTime(Seat),
    DrawAgreed,
    TurnLimit,
    RaceSkipped,
    CalledOff(Seat),
    Moderator,
    NeverMoved(Seat),
    Abandoned,
    ChannelDeleted,
    OnlyComputersLeft,
    /// The seat's player is no longer a member of the server.
    LeftServer(Seat),
    /// A referee decided against the seat.
    Forfeited(Seat),
    Annulled,
    /// A referee set the result, perhaps in place of another.
    Ruled,
    /// A correction took away the pairing that the game was opened for.
    Unpaired,
    /// The seat's player is no longer in the game's tournament.
    Withdrew(Seat),
    TournamentCancelled,
    /// The bot could not create the game's thread.
    NoThread,
    /// The computer was to move close to a game that its opponent is playing against a person.
    FairPlay,
}

impl Ending {
    /// The ending's name in a record's `Reason` tag.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rules(_) => "rules",
            Self::Resigned(_) => "resignation",
            Self::OutOfTime(_) => "time",
            Self::DrawAgreed | Self::RaceSkipped => "agreement",
            Self::TurnLimit => "turn limit",
            Self::Forfeited(_) | Self::Withdrew(_) => "forfeit",
            Self::Annulled => "annulled",
            Self::Ruled => "ruling",
            Self::CalledOff(_)
            | Self::Moderator
            | Self::ChannelDeleted
            | Self::NoThread
            | Self::FairPlay
            | Self::Unpaired
            | Self::TournamentCancelled => "called off",
            Self::NeverMoved(_) | Self::Abandoned | Self::LeftServer(_) | Self::OnlyComputersLeft => "abandoned",
        }
    }
}

impl Running {
    pub(super) fn new(players: Vec<Player>, imported_turns: usize, now: Time) -> Self {
        Self {
            players,
            imported_turns,
            shown_turns: imported_turns,
            undone: false,
            clock: Clock::new(now),
            offer: None,
            plans: Vec::new(),
        }
    }
}

impl Table {
    pub fn running(&self) -> Result<&Running, TableRefusal> {
        if let Stage::Playing(play) = &self.stage { Ok(play) } else { Err(self.stage.why_not_playing()) }
    }

    pub(super) fn running_mut(&mut self) -> Result<&mut Running, TableRefusal> {
        match &mut self.stage {
            Stage::Playing(play) => Ok(play),
            other => Err(other.why_not_playing()),
        }
    }

    /// The seat to move in a running game.
    pub fn mover(&self) -> Option<Seat> {
        self.running().ok().and(self.game.position().to_move())
    }

    /// The member for whose turn someone is waiting. The computer waits for nobody.
    pub fn awaited_member(&self) -> Option<UserId> {
        self.player(self.mover()?).user().filter(|_| self.practising_member().is_none())
    }

    /// Whether it is the member's turn, or they have yet to answer its challenge.
    pub fn waits_on(&self, user: UserId) -> bool {
        matches!(&self.stage, Stage::Challenge(challenge) if challenge.awaits(user))
            || self.awaited_member() == Some(user)
    }

    /// The strength of the computer, if it is to move.
    pub fn computer_to_move(&self) -> Option<Level> {
        if let Player::Computer(level) = self.player(self.mover()?) { Some(*level) } else { None }
    }

    /// The member who is playing against nobody but the computer.
    pub fn practising_member(&self) -> Option<UserId> {
        let mut people = self.active_seats().filter_map(|seat| self.player(seat).user());
        people.next().filter(|_| people.next().is_none())
    }

    /// The seats that have not left.
    pub fn active_seats(&self) -> impl Iterator<Item = Seat> {
        self.game.variant().seats().iter().copied().filter(|&seat| !self.game.position().has_left(seat))
    }

    /// The member's seat, if they are still playing.
    pub fn active_seat(&self, user: UserId) -> Result<Seat, TableRefusal> {
        self.running()?;
        let seat = self.seat_of(user).ok_or(TableRefusal::NotPlaying)?;
        if self.game.position().has_left(seat) { Err(TableRefusal::HasLeft) } else { Ok(seat) }
    }

    /// Checks that it is this member's turn, in the position that `serial` names.
    pub fn check_turn(&self, user: UserId, serial: Serial) -> Result<(), TableRefusal> {
        let seat = self.active_seat(user)?;
        match self.mover() {
            Some(mover) if mover != seat => Err(TableRefusal::NotYourTurn(self.player(mover).clone())),
            _ => self.check_serial(serial),
        }
    }

    pub(super) fn check_serial(&self, serial: Serial) -> Result<(), TableRefusal> {
        if serial == self.serial { Ok(()) } else { Err(TableRefusal::Outdated) }
    }

    /// The one path of every turn, a person's or the computer's. The planned turns that it sets off follow at once.
    pub(super) fn take_turn(&mut self, actions: &[Action], now: Time) -> Result<(), TableRefusal> {
        let mut followed = self.game.turns().len();
        let mover = self.mover();
        self.play_whole_turn(actions, now)?;
        self.lapse_offer_after_turn(mover);
        while let Some(reply) = self.follow_plans(followed) {
            followed = self.game.turns().len();
            self.play_whole_turn(&reply, now)?;
            self.lapse_offer_after_turn(None);
        }
        Ok(())
    }

    fn play_whole_turn(&mut self, actions: &[Action], now: Time) -> Result<(), TableRefusal> {
        let mover = self.mover();
        let mut game = self.game.clone();
        for &action in actions {
            if game.position().to_move() != mover || action.leaver().is_some() || game.play(action).is_err() {
                return Err(TableRefusal::Outdated);
            }
        }
        if game.position().to_move() == mover {
            return Err(TableRefusal::Outdated);
        }
        self.settle_bank();
        self.game = game;
        self.next_turn(now);
        Ok(())
    }

    /// Starts the turn of whoever is now to move, or ends the game.
    pub(super) fn next_turn(&mut self, now: Time) {
        self.game.play_forced_passes();
        if let Some(outcome) = self.game.position().outcome() {
            return self.end(GameResult::of(&self.game), Ending::Rules(outcome.cause), now);
        }
        if self.game.turns().len() >= MAX_TURNS {
            return self.end(GameResult::Draw, Ending::TurnLimit, now);
        }
        if let Stage::Playing(play) = &mut self.stage {
            play.clock.next_turn(now);
            play.undone = false;
        }
        self.remember_banks();
        self.announce_position(now);
    }

    /// Takes a seat out of the game, which ends it unless three or more were left.
    pub(super) fn eliminate(&mut self, seat: Seat, ending: Ending, now: Time) {
        let mover = self.mover();
        let others: Vec<_> = self.active_seats().filter(|&other| other != seat).collect();
        self.close_offer(OfferOutcome::Lapsed);
        // Only four-player games write a leaving down.
        if let Some(leaving) = self.game.position().leaving(seat) {
            self.game.play(leaving).ok();
        }
        match others[..] {
            [winner] => self.end(GameResult::Win(winner), ending, now),
            _ if others.iter().all(|&other| self.player(other).is_computer()) => {
                self.end(GameResult::None, Ending::OnlyComputersLeft, now);
            }
            // The mover's turn and clock go on.
            _ if mover == self.mover() && self.game.position().forced_pass().is_none() => {
                self.announce_position(now);
                self.renew_overdue_notice(now);
            }
            _ => self.next_turn(now),
        }
    }

    /// Acts on the news that `absent` has left the server. Only a game with no clock needs that.
    pub(super) fn drop_absent(
        &mut self,
        user: UserId,
        absent: UserId,
        claims: bool,
        now: Time,
    ) -> Result<(), TableRefusal> {
        self.active_seat(user)?;
        let seat = self.active_seat(absent).map_err(|_| TableRefusal::Outdated)?;
        if self.active_seats().count() > 2 || claims && !self.someone_never_moved() {
            self.eliminate(seat, Ending::LeftServer(seat), now);
        } else {
            self.end(GameResult::None, Ending::LeftServer(seat), now);
        }
        Ok(())
    }

    /// Whether someone who is still playing has yet to act. A swap counts as acting.
    pub(super) fn is_in_first_round(&self) -> bool {
        let played = self.game.turns().iter().skip(self.running().map_or(0, |running| running.imported_turns));
        !self.swapped && self.active_seats().any(|seat| played.clone().all(|turn| turn.seat != seat))
    }

    /// A player may call a game off in the first round.
    pub(super) fn call_off(&mut self, user: UserId, now: Time) -> Result<(), TableRefusal> {
        self.running()?;
        if self.seat_of(user).is_some() && self.is_competitive() {
            return Err(if self.tournament().is_some() {
                TableRefusal::TournamentGame
            } else {
                TableRefusal::LadderGame
            });
        }
        if self.seat_of(user).is_none() || !self.is_in_first_round() {
            return Err(TableRefusal::CannotCallOff);
        }
        self.end(GameResult::None, Ending::CalledOff(self.active_seat(user)?), now);
        Ok(())
    }

    pub(super) fn end(&mut self, result: GameResult, ending: Ending, at: Time) {
        self.close_offer(OfferOutcome::Lapsed);
        let Stage::Playing(play) = &mut self.stage else { return };
        let (players, began_later) = (std::mem::take(&mut play.players), play.imported_turns > 0);
        let rated = self.rating_for(result);
        self.stage = Stage::Over(Finished { players, result, ending, at, rated, began_later });
        self.announce_position(at);
        if self.thread == super::Thread::Lost {
            self.outbox.clear();
        }
    }

    /// Whether the game is to be rated if it ends like this.
    pub(super) fn rating_for(&self, result: GameResult) -> Rated {
        // With four players, one who leaves at once loses, and does not spoil the game for the others.
        let is_long_enough =
            self.game.variant().seats().iter().filter(|&&seat| self.game.turns_by(seat) >= 2).count() >= 2;
        match result {
            GameResult::None => Rated::No,
            _ if !self.terms.rated => Rated::No,
            _ if is_long_enough => Rated::Due,
            _ => Rated::TooShort,
        }
    }

    /// Outdates every button and pending notice, and queues the table as it now stands.
    pub(super) fn announce_position(&mut self, now: Time) {
        self.serial = self.serial.next(now);
        // The computer's turn is shown on one board with the turn before it.
        let is_shown = self.computer_to_move().is_none();
        if is_shown {
            self.outbox.push(Notice::Table, now);
        }
        // An offer that has lapsed has already taken its notice with it.
        self.outbox.cancel(|notice| {
            !matches!(notice, Notice::Offer | Notice::Restored) && (notice != Notice::Table || !is_shown)
        });
        self.outbox.cancel_refresh();
    }
}
