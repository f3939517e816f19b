//! Joining ladders, challenging on them, and recording their games.

use super::{Asker, Error, Platform, Result, Service};
use crate::access::{AccessRefusal, Purpose};
use crate::domain::{GameId, GuildId, Person, Player, UserId, Venue};
use crate::ladder::{Duel, Ladder, LadderRefusal, Outcome};
use crate::refusal::Refusal;
use crate::rules::{Game, Seat, Variant};
use crate::store::{Batch, GameWrite, Quota, StoredLadder, Write};
use crate::table::{Event, Origin, Placement, Table, TableRefusal, Terms, Thread};
use crate::tournament::TournamentRefusal;

/// A ladder as one member finds it.
pub struct LadderView {
    pub ladder: Ladder,
    /// Those within the member's reach, each with whatever bars a challenge now.
    pub targets: Vec<(Person, Option<LadderRefusal>)>,
    /// Its members who are on vacation.
    pub away: Vec<UserId>,
}

impl Service {
    async fn ladder(&self, guild: GuildId, variant: Variant) -> Result<StoredLadder> {
        if variant.seats().len() != 2 {
            return Err(TournamentRefusal::NotForFour.into());
        }
        Ok(self.store.ladder(guild, variant).await?.ok_or(LadderRefusal::LadderDamaged)?)
    }

    async fn change_ladder(
        &self,
        guild: GuildId,
        variant: Variant,
        change: impl Fn(&mut Ladder) -> Result<(), LadderRefusal> + Sync,
    ) -> Result {
        let decide = || async {
            let old = self.ladder(guild, variant).await?;
            let mut ladder = old.ladder.clone();
            change(&mut ladder)?;
            Ok::<_, Error>(Batch::new(guild).with_all(old.changed_to(ladder)))
        };
        self.transact(decide).await.map(drop)
    }

    fn is_on_vacation(&self, guild: GuildId, user: UserId) -> bool {
        self.vacations.of(guild).iter().any(|vacation| vacation.user == user && vacation.is_on(self.now()))
    }

    /// A ladder that names the member, or else the server's busiest.
    async fn usual_ladder(&self, guild: GuildId, user: UserId) -> Result<Variant> {
        match self.store.ladders_naming(user).await?.into_iter().find(|&(server, _)| server == guild) {
            Some((_, own)) => Ok(own),
            None => Ok(self.store.busiest_ladder(guild).await?.unwrap_or_default()),
        }
    }

    /// Looking brings the member's own entry up to date.
    pub async fn view_ladder(&self, asker: &Asker, variant: Option<Variant>) -> Result<LadderView> {
        let (guild, user) = (asker.venue.guild, asker.person.id);
        let variant = if let Some(variant) = variant { variant } else { self.usual_ladder(guild, user).await? };
        // A game that cannot be read must not hold its players for ever. If it is repaired, its result still counts.
        let mut unreadable = Vec::new();
        for duel in self.ladder(guild, variant).await?.ladder.duels_of(user).copied().collect::<Vec<_>>() {
            unreadable.extend(self.store.game(duel.game).await?.is_none().then_some(duel.game));
        }
        let refresh = |ladder: &mut Ladder| {
            ladder.rename(&asker.person);
            for &game in &unreadable {
                ladder.record(game, Outcome::Void, self.now());
            }
            Ok(())
        };
        self.change_ladder(guild, variant, refresh).await?;
        let ladder = self.ladder(guild, variant).await?.ladder;
        let is_away = |user| self.is_on_vacation(guild, user);
        let target = |rival: Person| {
            let bar = ladder.check_challenge(user, &rival, is_away, self.now()).err();
            (rival, bar)
        };
        let targets = ladder.within_reach_of(user).into_iter().map(target).collect();
        let away = ladder.order().iter().map(|person| person.id).filter(|&user| is_away(user)).collect();
        Ok(LadderView { ladder, targets, away })
    }

    pub async fn join_ladder(&self, asker: &Asker, variant: Variant) -> Result {
        self.check_not_banned(asker.venue.guild, [&asker.person]).await?;
        self.change_ladder(asker.venue.guild, variant, |ladder| ladder.join(&asker.person, self.now())).await
    }

    pub async fn leave_ladder(&self, asker: &Asker, variant: Variant) -> Result {
        self.change_ladder(asker.venue.guild, variant, |ladder| ladder.leave(asker.person.id, self.now())).await
    }

    /// Opens a game against someone above, in a thread of the games channel or else of the asker's channel.
    pub async fn challenge_on_ladder(
        &self,
        asker: &Asker,
        variant: Variant,
        defender: UserId,
        platform: &impl Platform,
    ) -> Result<GameId> {
        let (guild, challenger) = (asker.venue.guild, &asker.person);
        let listed = self.ladder(guild, variant).await?.ladder.order().into_iter().find(|person| person.id == defender);
        let listed = listed.ok_or(TableRefusal::Outdated)?;
        let venue = self
            .place_for_game(Venue::channel(guild, asker.venue.top_channel()), &[challenger.id, defender], platform)
            .await?;
        let usable = self.server(guild).await?.check(Purpose::Threads, venue.channel);
        usable.map_err(|why| AccessRefusal::NoPlaceForGames(venue.channel, why))?;
        let defender = match self.member_who_sees(venue, defender, platform).await {
            Err(Error::Refused(Refusal::Access(AccessRefusal::NotAMember))) => {
                let remove = |ladder: &mut Ladder| {
                    ladder.remove(defender, self.now());
                    Ok(())
                };
                self.change_ladder(guild, variant, remove).await?;
                return Err(LadderRefusal::DefenderGone(Player::Person(listed)).into());
            }
            found => found?,
        };
        self.check_not_banned(guild, [challenger, &defender]).await?;
        let clock = self.store.settings(guild, None).await?.server.competition_clock();
        let terms = Terms { clock, rated: !variant.favours_first_seat(), swap: variant.favours_first_seat() };
        let decide = || async {
            let old = self.ladder(guild, variant).await?;
            let mut ladder = old.ladder.clone();
            ladder.check_challenge(challenger.id, &defender, |user| self.is_on_vacation(guild, user), self.now())?;
            let quota = self.room_in(guild, &[Quota::RunningGames(challenger.id)]).await?;
            let (id, seat) = (GameId::from_bits(self.random()), Seat::TWO[self.random() as usize % 2]);
            let seats = if seat == Seat::First { [challenger, &defender] } else { [&defender, challenger] };
            ladder.rename(&defender);
            ladder.begin(Duel { game: id, seats: seats.map(|person| person.id), challenger: seat });
            let placement = Placement { id, venue, thread: Thread::Wanted, link_in: None };
            let players = seats.map(|person| Player::Person(person.clone())).into();
            let table = Table::seated(placement, Origin::Ladder, terms, Game::new(variant), players, self.now());
            let batch = Batch::new(guild).with(GameWrite::Insert { table, request: None });
            Ok::<_, Error>(batch.with_all(old.changed_to(ladder)).with_all(quota))
        };
        Ok(self.transact(decide).await?.into_game().ok_or(Refusal::NoSuchGame)?.table.id)
    }

    /// The write that brings a game's ladder up to date with its result, and with its replay if it has one.
    pub(super) async fn ladder_after(&self, table: &Table, replay: Option<GameId>) -> Result<Option<Write>> {
        let Some(outcome) = table.ladder_outcome() else { return Ok(None) };
        let Some(old) = self.store.ladder(table.venue.guild, table.game.variant()).await? else { return Ok(None) };
        let mut ladder = old.ladder.clone();
        if let Some((duel, game)) = ladder.record(table.id, outcome, self.now()).zip(replay) {
            ladder.begin(Duel { game, ..duel });
        }
        Ok(old.changed_to(ladder).map(Write::from))
    }

    /// The writes by which a member loses their games on the server's ladders and is taken off them, and the variants
    /// of those ladders.
    pub(super) async fn off_the_ladders(&self, guild: GuildId, user: UserId) -> Result<(Vec<Write>, Vec<Variant>)> {
        let (mut writes, mut variants) = (Vec::new(), Vec::new());
        for (_, variant) in self.store.ladders_naming(user).await?.into_iter().filter(|&(server, _)| server == guild) {
            let Some(old) = self.store.ladder(guild, variant).await? else { continue };
            let mut ladder = old.ladder.clone();
            for duel in old.ladder.duels_of(user).copied().collect::<Vec<_>>() {
                let Some(stored) = self.store.game(duel.game).await? else { continue };
                let seat = if duel.seats[0] == user { Seat::First } else { Seat::Second };
                let write = self.after_event(stored, &Event::Withdrew(seat));
                ladder.record(duel.game, write.after().ladder_outcome().unwrap_or(Outcome::Void), self.now());
                writes.push(write.into());
            }
            variants.extend(old.ladder.place_of(user).map(|_| variant));
            ladder.remove(user, self.now());
            writes.extend(old.changed_to(ladder).map(Write::from));
        }
        Ok((writes, variants))
    }

    pub(super) async fn erase_from_ladders(&self, user: UserId, alias: UserId) -> Result {
        for (guild, variant) in self.store.ladders_naming(user).await? {
            let erase = |ladder: &mut Ladder| {
                ladder.erase(user, alias, self.now());
                Ok(())
            };
            match self.change_ladder(guild, variant, erase).await {
                Err(Error::Refused(_)) => self.store.erase_from_damaged_ladder((guild, variant), user, alias).await?,
                erased => erased?,
            }
        }
        Ok(())
    }
}
