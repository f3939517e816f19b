//! Filling the seats.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    Environment, Notice, Origin, Placement, Player, Running, Span, Stage, Table, TableRefusal, Terms, Time, UserId,
};
use crate::domain::{Level, Person, TimeControl};
use crate::rules::{Game, Variant};

/// A challenge lasts at least this long, so that one made on Friday evening can be taken up on Monday.
const SHORTEST_LIFETIME: Span = Span::days(3);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub host: Person,
    /// The seats in playing order, before `first` is applied.
    #[serde(rename = "chairs")]
    pub seats: Vec<ChallengeSeat>,
    pub first: First,
    pub lapses: Time,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeSeat {
    Open,
    Invited(Person),
    Taken(Player),
}

/// Who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    /// The seats stay in their order.
    Me,
    /// Everyone moves up one seat.
    Opponent,
    Random,
}

/// Why a challenge came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    Cancelled,
    Declined,
    Lapsed,
}

/// What a member asks to play, before it has a table.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub host: Person,
    pub game: Game,
    pub terms: Terms,
    pub(super) seats: Vec<ChallengeSeat>,
    pub(super) first: First,
    pub origin: Origin,
}

impl Terms {
    /// How long a challenge waits. Whoever may take so long over a turn may take as long to accept.
    pub(super) fn challenge_lifetime(self) -> Span {
        self.clock.map_or(SHORTEST_LIFETIME, |clock| clock.start().max(SHORTEST_LIFETIME))
    }
}

impl ChallengeSeat {
    pub fn player(&self) -> Option<Player> {
        match self {
            Self::Open => None,
            Self::Invited(person) => Some(Player::Person(person.clone())),
            Self::Taken(player) => Some(player.clone()),
        }
    }

    pub fn guest(&self) -> Option<&Person> {
        if let Self::Invited(person) = self { Some(person) } else { None }
    }

    fn awaiting(player: Player) -> Self {
        if let Player::Person(person) = player { Self::Invited(person) } else { Self::Taken(player) }
    }

    fn belongs_to(&self, user: UserId) -> bool {
        self.player().is_some_and(|player| player.is(user))
    }
}

impl NewGame {
    /// Seats that `opponents` do not fill are open to anyone.
    pub fn new(
        host: Person,
        variant: Variant,
        opponents: Vec<Player>,
        first: First,
        terms: Terms,
    ) -> Result<Self, TableRefusal> {
        if opponents.len() >= variant.seats().len() {
            return Err(TableRefusal::TooManyOpponents);
        }
        let mut seats = vec![ChallengeSeat::Taken(Player::Person(host.clone()))];
        for opponent in opponents {
            if opponent.is(host.id) {
                return Err(TableRefusal::SelfChallenge);
            }
            if opponent.user().is_some_and(|user| seats.iter().any(|seat| seat.belongs_to(user))) {
                return Err(TableRefusal::NamedTwice(opponent));
            }
            seats.push(ChallengeSeat::awaiting(opponent));
        }
        seats.resize(variant.seats().len(), ChallengeSeat::Open);
        let has_computer = seats.iter().filter_map(ChallengeSeat::player).any(|player| player.is_computer());
        let terms = Terms { rated: terms.rated && !has_computer, ..terms };
        Ok(Self { host, game: Game::new(variant), terms, seats, first, origin: Origin::Member })
    }

    /// A new game for a finished game's players, in which each sits one seat earlier.
    pub fn rematch(table: &Table, host: Person) -> Result<Self, TableRefusal> {
        let Stage::Over(over) = &table.stage else { return Err(TableRefusal::NotFinished) };
        table.seat_of(host.id).ok_or(TableRefusal::NotPlaying)?;
        if over.players.contains(&Player::Nobody) {
            return Err(TableRefusal::NoRematch);
        }
        let seat = |player: &Player| {
            if player.is(host.id) {
                ChallengeSeat::Taken(Player::Person(host.clone()))
            } else {
                ChallengeSeat::awaiting(player.clone())
            }
        };
        let seats = over.players.iter().map(seat).collect();
        let game = Game::new(table.game.variant());
        // After a swap, the player who did not open sits first already.
        let first = if table.swapped { First::Me } else { First::Opponent };
        Ok(Self { host, game, terms: table.terms, seats, first, origin: Origin::Rematch(table.id) })
    }

    /// Goes on from a position, unrated, with the host to move.
    pub fn play_on(
        game: Game,
        host: Person,
        clock: Option<TimeControl>,
        computer: Option<Level>,
    ) -> Result<Self, TableRefusal> {
        let mover = game.position().to_move().ok_or(TableRefusal::GameOver)?;
        let seat = |&seat| match computer {
            _ if seat == mover => ChallengeSeat::Taken(Player::Person(host.clone())),
            _ if game.position().has_left(seat) => ChallengeSeat::Taken(Player::Nobody),
            Some(level) => ChallengeSeat::Taken(Player::Computer(level)),
            None => ChallengeSeat::Open,
        };
        let seats = game.variant().seats().iter().map(seat).collect();
        Ok(Self {
            host,
            game,
            terms: Terms { clock, rated: false, swap: false },
            seats,
            first: First::Me,
            origin: Origin::Member,
        })
    }

    /// Whether it has a seat that anyone may take.
    pub fn is_open(&self) -> bool {
        self.seats.contains(&ChallengeSeat::Open)
    }

    /// Whether the host plays the computer alone.
    pub fn is_practice(&self) -> bool {
        !self.is_open() && self.guests().next().is_none()
    }

    /// The members who are challenged by name.
    pub fn guests(&self) -> impl Iterator<Item = &Person> {
        self.seats.iter().filter_map(ChallengeSeat::guest)
    }

    /// The table, which starts at once if no seat waits for a person.
    pub fn open(self, placement: Placement, environment: &Environment) -> Table {
        let Self { host, game, terms, seats, first, origin } = self;
        let challenge = Challenge { host, seats, first, lapses: environment.now + terms.challenge_lifetime() };
        if let Some(players) = challenge.playing_order(environment.seed) {
            return Table::seated(placement, origin, terms, game, players, environment.now);
        }
        let mut table = Table::new(placement, origin, terms, game, Stage::Challenge(challenge));
        table.outbox.push(Notice::Table, environment.now);
        table
    }
}

impl Challenge {
    /// The players by seat, once every seat is taken.
    fn playing_order(&self, seed: u64) -> Option<Vec<Player>> {
        let taken =
            |seat: &ChallengeSeat| if let ChallengeSeat::Taken(player) = seat { Some(player.clone()) } else { None };
        let mut players = self.seats.iter().map(taken).collect::<Option<Vec<_>>>()?;
        match self.first {
            First::Me => {}
            First::Opponent => players.rotate_left(1),
            First::Random => fastrand::Rng::with_seed(seed).shuffle(&mut players),
        }
        Some(players)
    }
    fn seat_of(&self, user: UserId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.belongs_to(user))
    }

    /// Whether the member is invited, and has not answered.
    pub fn awaits(&self, user: UserId) -> bool {
        self.seats.iter().filter_map(ChallengeSeat::guest).any(|guest| guest.id == user)
    }

    fn open_seat(&self) -> Option<usize> {
        self.seats.iter().position(|seat| *seat == ChallengeSeat::Open)
    }

    fn host_only(&self) -> TableRefusal {
        TableRefusal::NotHost(Player::Person(self.host.clone()))
    }
}

impl Table {
    /// A game that starts at once, with no challenge.
    pub fn seated(
        placement: Placement,
        origin: Origin,
        terms: Terms,
        game: Game,
        players: Vec<Player>,
        now: Time,
    ) -> Self {
        let running = Running::new(players, game.turns().len(), now);
        let mut table = Self::new(placement, origin, terms, game, Stage::Playing(running));
        table.start(now);
        if table.is_competitive() {
            table.outbox.push_first(Notice::Paired, now);
        }
        table.keep_private();
        table
    }
    fn challenge_mut(&mut self) -> Result<&mut Challenge, TableRefusal> {
        if let Stage::Challenge(challenge) = &mut self.stage { Ok(challenge) } else { Err(TableRefusal::ChallengeOver) }
    }

    pub(super) fn accept(&mut self, person: &Person, environment: &Environment) -> Result<(), TableRefusal> {
        let lapses = environment.now + self.terms.challenge_lifetime();
        let challenge = self.challenge_mut()?;
        let seat = challenge.seat_of(person.id).or(challenge.open_seat()).ok_or(TableRefusal::NotInvited)?;
        if matches!(challenge.seats[seat], ChallengeSeat::Taken(_)) {
            return Err(TableRefusal::AlreadySeated);
        }
        challenge.seats[seat] = ChallengeSeat::Taken(Player::Person(person.clone()));
        challenge.lapses = lapses;
        self.start_if_full(environment);
        Ok(())
    }

    pub(super) fn add_computer(
        &mut self,
        user: UserId,
        level: Level,
        environment: &Environment,
    ) -> Result<(), TableRefusal> {
        let challenge = self.challenge_mut()?;
        if challenge.host.id != user {
            return Err(challenge.host_only());
        }
        let seat = challenge.open_seat().ok_or(TableRefusal::NoOpenSeat)?;
        challenge.seats[seat] = ChallengeSeat::Taken(Player::Computer(level));
        self.terms.rated = false;
        self.start_if_full(environment);
        Ok(())
    }

    /// Also gives up a seat that was taken. With four players the seat becomes open.
    pub(super) fn decline(&mut self, user: UserId, now: Time) -> Result<(), TableRefusal> {
        let is_rematch = matches!(self.origin, Origin::Rematch(_));
        let is_fresh = self.game.turns().is_empty();
        let challenge = self.challenge_mut()?;
        let seat = challenge.seat_of(user).ok_or(TableRefusal::NotInvited)?;
        if challenge.host.id == user {
            return Err(TableRefusal::HostDeclines);
        }
        let host = challenge.host.id;
        if challenge.seats.len() == 2 || is_rematch {
            self.withdraw(Withdrawal::Declined, now);
            // The press rewrites the challenge's own message.
            self.outbox.clear();
        } else {
            challenge.seats[seat] = ChallengeSeat::Open;
            // Whoever accepts sits after those who were named.
            if is_fresh {
                challenge.seats[seat..].rotate_left(1);
            }
        }
        self.outbox.push(Notice::ChallengeDeclined(host), now);
        Ok(())
    }

    pub(super) fn cancel(&mut self, user: UserId, is_moderator: bool, now: Time) -> Result<(), TableRefusal> {
        let challenge = self.challenge_mut()?;
        if challenge.host.id != user && !is_moderator {
            return Err(challenge.host_only());
        }
        self.withdraw(Withdrawal::Cancelled, now);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, why: Withdrawal, now: Time) {
        self.stage = Stage::Withdrawn(why);
        self.announce_position(now);
    }

    fn start_if_full(&mut self, environment: &Environment) {
        let Stage::Challenge(challenge) = &self.stage else { return };
        let Some(players) = challenge.playing_order(environment.seed) else { return };
        self.stage = Stage::Playing(Running::new(players, self.game.turns().len(), environment.now));
        self.start(environment.now);
    }

    fn start(&mut self, now: Time) {
        // Someone who plays alone against the computer keeps nobody waiting.
        if self.players().iter().filter_map(Player::person).count() == 1 {
            self.terms.clock = None;
        }
        self.next_turn(now);
    }
}
