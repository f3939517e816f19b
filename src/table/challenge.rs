//! Filling the seats.

use serde::{Deserialize, Serialize};

use super::{
    Environment, GameId, Notice, Person, Play, Player, Refusal, Span, Stage, Table, Terms, Time, UserId, Venue,
};
use crate::domain::Level;
use crate::rules::{Game, Variant};

const LIFETIME: Span = Span::hours(24);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub host: Person,
    /// In playing order, before `first` is applied.
    pub chairs: Vec<ChallengeSeat>,
    pub first: First,
    pub lapses: Time,
    pub rematch_of: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeSeat {
    Open,
    Invited(Person),
    Taken(Player),
}

/// Who starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum First {
    /// The chairs' order stands.
    Me,
    /// It turns by one seat.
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

/// A challenge before it has a table.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub host: Person,
    pub game: Game,
    pub terms: Terms,
    pub(super) chairs: Vec<ChallengeSeat>,
    pub(super) first: First,
    pub rematch_of: Option<GameId>,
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

impl Invitation {
    /// Seats that `opponents` do not fill are open to anyone.
    pub fn new(
        host: Person,
        variant: Variant,
        opponents: Vec<Player>,
        first: First,
        terms: Terms,
    ) -> Result<Self, Refusal> {
        let seats = variant.seats().len();
        if opponents.len() >= seats {
            return Err(Refusal::TooManyOpponents);
        }
        let mut chairs = vec![ChallengeSeat::Taken(Player::Person(host.clone()))];
        for opponent in opponents {
            if opponent.is(host.id) {
                return Err(Refusal::SelfChallenge);
            }
            if opponent.user().is_some_and(|user| chairs.iter().any(|chair| chair.belongs_to(user))) {
                return Err(Refusal::NamedTwice(opponent));
            }
            chairs.push(ChallengeSeat::awaiting(opponent));
        }
        chairs.resize(seats, ChallengeSeat::Open);
        let has_computer = chairs.iter().filter_map(ChallengeSeat::player).any(|player| player.is_computer());
        let terms = Terms { rated: terms.rated && !has_computer, ..terms };
        Ok(Self { host, game: Game::new(variant), terms, chairs, first, rematch_of: None })
    }

    /// The same players again, each one seat earlier.
    pub fn rematch(table: &Table, host: Person) -> Result<Self, Refusal> {
        let Stage::Over(over) = &table.stage else { return Err(Refusal::NotFinished) };
        table.seat_of(host.id).ok_or(Refusal::NotPlaying)?;
        if over.players.contains(&Player::Nobody) {
            return Err(Refusal::NoRematch);
        }
        let chair = |player: &Player| {
            if player.is(host.id) {
                ChallengeSeat::Taken(Player::Person(host.clone()))
            } else {
                ChallengeSeat::awaiting(player.clone())
            }
        };
        let chairs = over.players.iter().map(chair).collect();
        let game = Game::new(table.game.variant());
        Ok(Self { host, game, terms: table.terms, chairs, first: First::Opponent, rematch_of: Some(table.id) })
    }

    /// Goes on from a position, unrated, with the host to move.
    pub fn play_on(game: Game, host: Person, clock: Option<Span>, computer: Option<Level>) -> Result<Self, Refusal> {
        let mover = game.position().to_move().ok_or(Refusal::GameOver)?;
        let chair = |&seat| match computer {
            _ if seat == mover => ChallengeSeat::Taken(Player::Person(host.clone())),
            _ if game.position().has_left(seat) => ChallengeSeat::Taken(Player::Nobody),
            Some(level) => ChallengeSeat::Taken(Player::Computer(level)),
            None => ChallengeSeat::Open,
        };
        let chairs = game.variant().seats().iter().map(chair).collect();
        Ok(Self { host, game, terms: Terms { clock, rated: false }, chairs, first: First::Me, rematch_of: None })
    }

    /// The host and whoever is named.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.chairs.iter().filter_map(ChallengeSeat::player)
    }

    /// Those whom it pings.
    pub fn guests(&self) -> impl Iterator<Item = &Person> {
        self.chairs.iter().filter_map(ChallengeSeat::guest)
    }

    /// The table, which starts at once if no seat waits for a person.
    pub fn open(self, id: GameId, venue: Venue, environment: &Environment) -> Table {
        let Self { host, game, terms, chairs, first, rematch_of } = self;
        let challenge = Challenge { host, chairs, first, lapses: environment.now + LIFETIME, rematch_of };
        let mut table = Table::new(id, venue, terms, game, Stage::Challenge(challenge));
        table.outbox.owe(Notice::Table);
        table.start_if_full(environment);
        table
    }
}

impl Challenge {
    fn chair_of(&self, user: UserId) -> Option<usize> {
        self.chairs.iter().position(|chair| chair.belongs_to(user))
    }

    fn open_chair(&self) -> Option<usize> {
        self.chairs.iter().position(|chair| *chair == ChallengeSeat::Open)
    }

    fn host_only(&self) -> Refusal {
        Refusal::NotHost(Player::Person(self.host.clone()))
    }
}

impl Table {
    fn challenge_mut(&mut self) -> Result<&mut Challenge, Refusal> {
        if let Stage::Challenge(challenge) = &mut self.stage { Ok(challenge) } else { Err(Refusal::ChallengeOver) }
    }

    pub(super) fn accept(&mut self, person: &Person, environment: &Environment) -> Result<(), Refusal> {
        let challenge = self.challenge_mut()?;
        let chair = challenge.chair_of(person.id).or(challenge.open_chair()).ok_or(Refusal::NotInvited)?;
        if matches!(challenge.chairs[chair], ChallengeSeat::Taken(_)) {
            return Err(Refusal::AlreadySeated);
        }
        challenge.chairs[chair] = ChallengeSeat::Taken(Player::Person(person.clone()));
        challenge.lapses = environment.now + LIFETIME;
        self.start_if_full(environment);
        Ok(())
    }

    pub(super) fn add_computer(
        &mut self,
        user: UserId,
        level: Level,
        environment: &Environment,
    ) -> Result<(), Refusal> {
        let challenge = self.challenge_mut()?;
        if challenge.host.id != user {
            return Err(challenge.host_only());
        }
        let chair = challenge.open_chair().ok_or(Refusal::NoOpenSeat)?;
        challenge.chairs[chair] = ChallengeSeat::Taken(Player::Computer(level));
        self.terms.rated = false;
        self.start_if_full(environment);
        Ok(())
    }

    /// Also gives up a seat that was taken. With four players the seat becomes open.
    pub(super) fn decline(&mut self, user: UserId) -> Result<(), Refusal> {
        let is_fresh = self.game.turns().is_empty();
        let challenge = self.challenge_mut()?;
        let chair = challenge.chair_of(user).ok_or(Refusal::NotInvited)?;
        if challenge.host.id == user {
            return Err(Refusal::HostDeclines);
        }
        if challenge.chairs.len() == 2 || challenge.rematch_of.is_some() {
            self.withdraw(Withdrawal::Declined);
            return Ok(());
        }
        challenge.chairs[chair] = ChallengeSeat::Open;
        // Whoever accepts sits after those who were named.
        if is_fresh {
            challenge.chairs[chair..].rotate_left(1);
        }
        Ok(())
    }

    pub(super) fn cancel(&mut self, user: UserId, is_moderator: bool) -> Result<(), Refusal> {
        let challenge = self.challenge_mut()?;
        if challenge.host.id != user && !is_moderator {
            return Err(challenge.host_only());
        }
        self.withdraw(Withdrawal::Cancelled);
        Ok(())
    }

    pub(super) fn withdraw(&mut self, why: Withdrawal) {
        self.stage = Stage::Withdrawn(why);
        self.move_on();
    }

    fn start_if_full(&mut self, environment: &Environment) {
        let Stage::Challenge(challenge) = &self.stage else { return };
        let seated =
            |chair: &ChallengeSeat| if let ChallengeSeat::Taken(player) = chair { Some(player.clone()) } else { None };
        let Some(mut players) = challenge.chairs.iter().map(seated).collect::<Option<Vec<_>>>() else { return };
        match challenge.first {
            First::Me => {}
            First::Opponent => players.rotate_left(1),
            First::Random => fastrand::Rng::with_seed(environment.seed).shuffle(&mut players),
        }
        if players.iter().filter_map(Player::person).count() == 1 {
            self.terms.clock = None;
        }
        self.stage = Stage::Playing(Play::new(players, self.game.turns().len(), environment.now));
        self.next_turn(environment.now);
    }
}
