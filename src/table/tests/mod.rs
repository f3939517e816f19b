//! Tests of a table's life, and the sample tables that other modules' tests use.

mod challenges;
mod clocks;
mod offers;
mod plans;
mod results;
mod swaps;

use super::*;
use crate::domain::{BadSpan, ChannelId, GuildId, MessageId, Person, Vacation};
use crate::rules::Variant;
use crate::rules::typed::read_turn;
use crate::ruling::{Decision, Ruling};

pub const START: Time = Time(1_800_000_000_000);
pub const VENUE: Venue = Venue { guild: GuildId(1 << 22), channel: ChannelId(100), parent: None, private: false };
pub const DAY: Span = Span::days(1);
/// Two rounds, after which a two-player Quoridor game can be rated.
pub const OPENING: &str = "e2 e8 e3 e7";
/// Both players have used up their walls.
pub const RACE: &str = "a1h a2h a3h a4h a5h a6h a7h a8h c1h c2h c3h c4h c5h c6h c7h c8h g1h g2h g3h g4h";

/// Members are numbered from 1.
pub fn person(number: u64) -> Person {
    let name = ["Sara", "Ali", "Mina", "Reza", "Nima"][(number as usize + 4) % 5];
    Person { id: UserId(number), name: name.to_owned() }
}

pub fn player(number: u64) -> Player {
    Player::Person(person(number))
}

/// Member 1 challenges the next members, and starts.
pub fn new_game(variant: Variant, clock: Option<Span>) -> NewGame {
    let opponents = (2..=variant.seats().len() as u64).map(player).collect();
    NewGame::new(
        person(1),
        variant,
        opponents,
        First::Me,
        Terms { clock: clock.map(TimeControl::PerTurn), rated: true, swap: false },
    )
    .unwrap()
}

pub fn ruling(referee: u64, decision: Decision, subject: Option<u64>) -> Ruling {
    Ruling {
        id: InteractionId(fastrand::u64(..1 << 60)),
        at: START,
        venue: VENUE,
        referee: player(referee),
        decision,
        subject: subject.map(player),
        reason: "used an engine".to_owned(),
        consent: crate::ruling::Consent::default(),
    }
}

/// A table, with the time and the channel around it.
#[derive(Clone)]
pub struct Room {
    pub table: Table,
    pub now: Time,
    pub uptime: Vec<std::ops::Range<Time>>,
    /// What the channel has been told.
    pub told: Vec<Notice>,
    pub edited: Vec<Change>,
    pub vacations: Vec<Vacation>,
}

impl Room {
    pub fn open(new_game: NewGame) -> Self {
        let environment = Environment { now: START, uptime: Uptime::default(), vacations: [].into(), seed: 0 };
        let table = new_game.open(
            Placement { id: GameId::from_bits(0x1234_5678), venue: VENUE, thread: Thread::None, link_in: None },
            &environment,
        );
        let mut room =
            Self { table, now: START, uptime: Vec::new(), told: Vec::new(), edited: Vec::new(), vacations: Vec::new() };
        room.deliver();
        room
    }

    /// A game in which member `n` has seat `n`, with its first board delivered.
    pub fn playing(variant: Variant, clock: Option<Span>) -> Self {
        let mut room = Self::open(new_game(variant, clock));
        (2..=variant.seats().len() as u64).for_each(|guest| room.ask(guest, &Request::Accept).unwrap());
        room.told.clear();
        room.edited.clear();
        room
    }

    pub fn environment(&self) -> Environment {
        Environment {
            now: self.now,
            uptime: Uptime::new(self.uptime.clone()),
            vacations: self.vacations.clone().into(),
            seed: 0,
        }
    }

    /// A request whose messages do not go out yet.
    pub fn ask_quietly(&mut self, member: u64, request: &Request) -> Result<(), TableRefusal> {
        self.table = self.table.clone().decide(&person(member), request, &self.environment())?;
        Ok(())
    }

    pub fn ask(&mut self, member: u64, request: &Request) -> Result<(), TableRefusal> {
        self.ask_quietly(member, request).map(|()| self.deliver())
    }

    pub fn apply(&mut self, event: &Event) {
        let environment = self.environment();
        self.table.apply(event, &environment);
    }

    pub fn deliver(&mut self) {
        while let Some((sent, _)) = self.table.next_message().filter(|&(_, time)| time <= self.now) {
            self.told.push(sent.notice);
            self.apply(&self.table.delivery(sent, MessageId(sent.number.0)));
        }
        while let Some(edit) = self.table.outbox.next_edit().map(|(edit, _)| edit.clone()) {
            self.edited.push(edit.change.clone());
            self.apply(&Event::Edited(edit, None));
        }
    }

    pub fn turn(&self, text: &str) -> Request {
        let actions = read_turn(self.table.game.position(), text).unwrap().actions;
        Request::Play { serial: self.table.serial, actions }
    }

    /// Each turn is played by whoever is to move.
    pub fn play(mut self, turns: &str) -> Self {
        for turn in turns.split_whitespace() {
            let mover = self.table.player(self.table.mover().unwrap()).user().unwrap();
            self.ask(mover.0, &self.turn(turn)).unwrap();
        }
        self
    }

    /// Lets time pass with the bot up. Returns what the channel is told meanwhile.
    pub fn wait(&mut self, span: Span) -> Vec<Notice> {
        let end = self.now + span;
        let known = self.told.len();
        self.uptime.push(self.now..end);
        while let Some(time) = self.table.timer_due().filter(|&time| time <= end) {
            self.now = self.now.max(time);
            self.apply(&Event::Timer);
            self.deliver();
        }
        self.now = end;
        self.told[known..].to_vec()
    }

    pub fn ending(&self) -> Option<(GameResult, Ending)> {
        self.table.finished().map(|over| (over.result, over.ending))
    }

    pub fn offer(&self) -> Option<Serial> {
        Some(self.table.running().ok()?.offer.as_ref()?.number)
    }

    pub fn answer(&mut self, member: u64, agrees: bool) -> Result<(), TableRefusal> {
        self.ask(member, &Request::Answer { offer: self.offer().unwrap(), agrees })
    }
}

#[test]
fn an_id_is_read_as_people_copy_it() {
    let id = GameId::parse("a10xyz").unwrap();
    assert_eq!(id.to_string(), "a10xyz");
    for copied in ["A10XYZ", "`#a10xyz`", "aloxyz", "a۱۰xyz\u{200f}"] {
        assert_eq!(GameId::parse(copied), Some(id), "{copied}");
    }
    assert_eq!((GameId::parse("a10xy"), GameId::parse("a10xyu"), GameId::parse("ééé")), (None, None, None));
}

#[test]
fn durations_are_read_in_both_languages() {
    for (text, minutes) in
        [("90m", 90), ("12H", 720), ("2 days", 2880), ("۲ روز", 2880), ("1d 12h", 2160), ("1.5h", 90)]
    {
        assert_eq!(Span::parse(text), Ok(Span::minutes(minutes)), "{text}");
        assert_eq!(Span::parse(&Span::minutes(minutes).to_string()), Ok(Span::minutes(minutes)));
    }
    for text in ["", "3", "d", "soon", "-1d", "1..2h"] {
        assert_eq!(Span::parse(text), Err(BadSpan::Unreadable), "{text}");
    }
    for text in ["9s", "31d", "99999999999999999999999w"] {
        assert_eq!(Span::parse(text), Err(BadSpan::OutOfRange), "{text}");
    }
    assert_eq!(TimeControl::parse(" None "), Ok(None));
    let bank = TimeControl::Bank { start: Span::days(3), increment: Span::hours(12) };
    for text in ["3d+12h", "۳ روز + دوازده ساعت"] {
        assert_eq!(TimeControl::parse(text), Ok(Some(bank)));
    }
    for text in ["1h+2h", "1h+0s"] {
        assert_eq!(TimeControl::parse(text), Err(BadSpan::Increment));
    }
}

#[test]
fn durations_are_read_in_words() {
    for (texts, minutes) in [
        ("یک روز|يك روز|one day|a day|بیست و چهار ساعت|twenty four hours|۱ی", 1440),
        ("دو هفته|two weeks", 20_160),
        ("نیم ساعت|نیم‌ساعت|half an hour|سی دقیقه", 30),
        ("یک ساعت و نیم|یک و نیم ساعت|an hour and a half|1 hour and 30 minutes", 90),
    ] {
        for text in texts.split('|') {
            assert_eq!(Span::parse(text), Ok(Span::minutes(minutes)), "{text}");
        }
    }
    for text in ["بدون محدودیت", "بدون محدوديت زماني", "no limit", "unlimited"] {
        assert_eq!(TimeControl::parse(text), Ok(None), "{text}");
    }
    assert_eq!(Span::parse("1h 30"), Err(BadSpan::Unreadable));
}
