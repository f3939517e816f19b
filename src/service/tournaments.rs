//! Creating tournaments, entering them and keeping their cards.

use super::jobs::Progress;
use super::{Asker, Platform, Result, Service};
use crate::access::{AccessRefusal, Purpose, Reach};
use crate::domain::{GameId, GuildId, Person, Player, TournamentId, UserId, Venue};
use crate::rules::Variant;
use crate::ruling::RefereeRefusal;
use crate::store::{Batch, Quota, StoredJob, StoredTournament, TournamentWrite};
use crate::table::Rating;
use crate::tournament::{Conditions, Edit, Tournament, TournamentRefusal};

impl Service {
    /// The caller shows the card in its reply, and reports that with [`card_posted`](Self::card_posted). Otherwise a job posts it.
    pub async fn create_tournament(
        &self,
        asker: &Asker,
        conditions: Conditions,
        platform: &impl Platform,
    ) -> Result<Tournament> {
        let venue = asker.venue;
        asker.require_bot(Purpose::Posting)?;
        self.check_place_for_games(venue, &[], platform).await?;
        self.require_referee(asker, Reach::Venue(venue)).await?;
        // The id follows from the interaction, so one that arrives twice finds its own tournament in the way.
        let mut ids = fastrand::Rng::with_seed(asker.interaction.0);
        let conditions = &conditions;
        let mut id = TournamentId(GameId::from_bits(ids.u64(..)));
        while let Some(other) = self.store.tournament(id).await? {
            if other.tournament.venue.channel == venue.channel {
                return Err(super::Error::Duplicate);
            }
            id = TournamentId(GameId::from_bits(ids.u64(..)));
        }
        let decide = || async {
            if self.store.tournament(id).await?.is_some() {
                return Err(super::Error::Duplicate);
            }
            let quota = self.room_in(venue.guild, &[Quota::LiveTournaments]).await?;
            let tournament = Tournament::new(id, venue, asker.person.id, conditions.clone(), self.now())?;
            Ok(Batch::new(venue.guild).with(TournamentWrite { old: None, tournament }).with_all(quota))
        };
        Ok(self.transact(decide).await?.into_tournament().ok_or(TournamentRefusal::NoSuchTournament)?)
    }

    /// Makes a change that concerns the tournament alone.
    pub async fn change_tournament(
        &self,
        id: TournamentId,
        change: impl Fn(&mut Tournament) -> Result<(), TournamentRefusal> + Sync,
    ) -> Result<Tournament> {
        let decide = || async {
            let old = self.store.tournament(id).await?.ok_or(TournamentRefusal::NoSuchTournament)?;
            let mut tournament = old.tournament.clone();
            change(&mut tournament)?;
            Ok::<_, super::Error>(Batch::new(tournament.venue.guild).with(TournamentWrite::change(old, tournament)))
        };
        Ok(self.transact(decide).await?.into_tournament().ok_or(TournamentRefusal::NoSuchTournament)?)
    }

    pub async fn start_tournament(
        &self,
        asker: &Asker,
        tournament: &Tournament,
        platform: &impl Platform,
    ) -> Result<Tournament> {
        self.check_place_for_games(tournament.venue, &[], platform).await?;
        self.require_director(asker, tournament).await?;
        let now = self.now();
        self.change_tournament(tournament.id, |tournament| tournament.start(now)).await
    }

    pub async fn edit_tournament(&self, asker: &Asker, tournament: &Tournament, edit: &Edit) -> Result<Tournament> {
        self.require_director(asker, tournament).await?;
        self.change_tournament(tournament.id, |tournament| tournament.edit(edit, asker.person.id, self.now())).await
    }

    /// The member whom a director wants to enter, if they could play in the tournament.
    pub async fn eligible_entrant(
        &self,
        asker: &Asker,
        tournament: &Tournament,
        user: UserId,
        platform: &impl Platform,
    ) -> Result<Person> {
        self.require_director(asker, tournament).await?;
        self.member_who_sees(tournament.venue, user, platform).await
    }

    /// A member with their present name, if they are still in the server and can see this place.
    pub(super) async fn member_who_sees(&self, venue: Venue, user: UserId, platform: &impl Platform) -> Result<Person> {
        let (person, member) = platform.person(venue.guild, user).await?.ok_or(AccessRefusal::NotAMember)?;
        if self.server(venue.guild).await?.can_view(&member, venue.top_channel()) {
            Ok(person)
        } else {
            Err(AccessRefusal::GuestCannotSee(Player::Person(person)).into())
        }
    }

    pub async fn join_tournament(
        &self,
        asker: &Asker,
        tournament: &Tournament,
        platform: &impl Platform,
    ) -> Result<Tournament> {
        let (guild, person) = (tournament.venue.guild, &asker.person);
        self.check_place_for_games(tournament.venue, &[asker.member()], platform).await?;
        self.check_not_banned(guild, [person]).await?;
        let rating = self.seed_rating(guild, tournament.conditions.variant, person.id).await?;
        self.change_tournament(tournament.id, |tournament| tournament.join(person, rating)).await
    }

    pub(super) async fn seed_rating(&self, guild: GuildId, variant: Variant, user: UserId) -> Result<i64> {
        Ok(self.store.rating(guild, variant, user).await?.unwrap_or(Rating::NEW).points())
    }

    pub async fn card_posted(&self, id: TournamentId, card: crate::domain::MessageId) -> Result {
        let record = |tournament: &mut Tournament| {
            tournament.card = Some(card);
            Ok(())
        };
        self.change_tournament(id, record).await.map(drop)
    }

    pub(super) async fn show_card(
        &self,
        id: TournamentId,
        job: &StoredJob,
        platform: &impl Platform,
    ) -> Result<Progress> {
        let Some(StoredTournament { tournament, .. }) = self.store.tournament(id).await? else {
            return Ok(Progress::Done);
        };
        let shown = platform.show_card(&tournament).await;
        if let Some(card) = shown.ok().filter(|&card| Some(card) != tournament.card) {
            self.card_posted(id, card).await?;
        }
        Ok(self.progress_of(job, tournament.venue.top_channel(), shown.map(drop)))
    }

    pub(super) async fn check_not_banned(&self, guild: GuildId, people: impl IntoIterator<Item = &Person>) -> Result {
        let people: Vec<_> = people.into_iter().collect();
        let banned = self.store.banned(guild, people.iter().map(|person| person.id).collect()).await?;
        people
            .into_iter()
            .find(|person| banned.contains(&person.id))
            .map_or(Ok(()), |person| Err(RefereeRefusal::Banned(Player::Person(person.clone())).into()))
    }
}
