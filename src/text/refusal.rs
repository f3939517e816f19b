//! Why a request changed nothing, and what would work.

use super::{Locale, code};
use crate::access::AccessRefusal;
use crate::domain::{BadDate, BadSpan, ChannelId, Obstacle, Permission, Player};
use crate::ladder::LadderRefusal;
use crate::refusal::{Limit, Refusal};
use crate::rules::Family;
use crate::ruling::RefereeRefusal;
use crate::study::StudyRefusal;
use crate::table::{MAX_PLAN_TURNS, MAX_PLANS, TableRefusal};
use crate::tournament::TournamentRefusal;

impl Locale {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let command = |family: Family, name: &str| code(format!("/{} {name}", family.name()));
        match refusal {
            Refusal::Table(own) => self.table_refusal(own),
            Refusal::Tournament(own) => self.tournament_refusal(own),
            Refusal::Ladder(own) => self.ladder_refusal(own),
            Refusal::Referee(own) => self.referee_refusal(own),
            Refusal::Study(own) => self.study_refusal(own),
            Refusal::Access(own) => self.access_refusal(own),
            Refusal::NoGameHere(None) => tr!(self, "refuse-no-game"),
            Refusal::NoGameHere(Some(family)) => {
                tr!(self, "refuse-no-game-of", command = command(*family, "challenge"))
            }
            Refusal::NoSuchGame => tr!(self, "refuse-no-such-game"),
            Refusal::OtherGame(family) => {
                tr!(self, "refuse-other-game", command = code(format!("/{}", family.name())))
            }
            Refusal::UnknownControl => tr!(self, "refuse-unknown-control"),
            Refusal::BadSpan(BadSpan::Unreadable) => tr!(self, "refuse-span-unreadable"),
            Refusal::BadSpan(BadSpan::OutOfRange) => tr!(self, "refuse-span-range"),
            Refusal::BadSpan(BadSpan::Increment) => tr!(self, "refuse-increment"),
            Refusal::BadDate(BadDate::Unreadable) => tr!(self, "refuse-date-unreadable"),
            Refusal::BadDate(BadDate::Ambiguous([one, other])) => {
                tr!(self, "refuse-date-ambiguous", one = self.full_time(*one), other = self.full_time(*other))
            }
            Refusal::BadDate(BadDate::Past(time)) => tr!(self, "refuse-date-past", time = self.full_time(*time)),
            Refusal::BadDate(BadDate::TooFar(time)) => tr!(self, "refuse-date-too-far", time = self.full_time(*time)),
            Refusal::UnknownZone => tr!(self, "refuse-unknown-zone"),
            Refusal::VacationTooLong(left) => tr!(self, "refuse-vacation-too-long", left = self.rough_span(*left)),
            Refusal::NotOnVacation => tr!(self, "refuse-not-on-vacation"),
            Refusal::TooManyVacations(limit) => tr!(self, "refuse-too-many-vacations", limit = *limit),
            Refusal::TooManyChallenges(limit) => tr!(self, "refuse-too-many-challenges", limit = *limit),
            Refusal::TooManyGames(limit) => tr!(self, "refuse-too-many-games", limit = *limit),
            Refusal::TooFast(limit, until) => {
                let key = match limit {
                    Limit::Requests | Limit::Threads => "refuse-too-many-requests",
                    Limit::Pings => "refuse-too-many-pings",
                    Limit::Reviews => "refuse-too-many-reviews",
                    Limit::Shares => "refuse-too-many-shares",
                    Limit::Vacations => "refuse-vacation-too-often",
                    Limit::Imports => "refuse-too-many-imports",
                };
                tr!(self, key, when = self.relative_time(*until))
            }
            Refusal::OneAtATime => tr!(self, "refuse-one-at-a-time"),
            Refusal::Busy => tr!(self, "refuse-busy"),
        }
    }

    fn table_refusal(self, refusal: &TableRefusal) -> String {
        match refusal {
            TableRefusal::NotStarted => tr!(self, "refuse-not-started"),
            TableRefusal::NotFinished => tr!(self, "refuse-not-finished"),
            TableRefusal::GameOver => tr!(self, "refuse-game-over"),
            TableRefusal::Outdated => tr!(self, "refuse-outdated"),
            TableRefusal::ChannelBusy(occupancy) => tr!(self, "refuse-channel-busy", who = self.occupancy(occupancy)),
            TableRefusal::ChallengeOver => tr!(self, "refuse-challenge-over"),
            TableRefusal::SelfChallenge => tr!(self, "refuse-self-challenge"),
            TableRefusal::NamedTwice(player) => self.about("refuse-named-twice", player),
            TableRefusal::OtherBot(player) => self.about("refuse-other-bot", player),
            TableRefusal::TooManyOpponents => tr!(self, "refuse-too-many-opponents"),
            TableRefusal::AlreadySeated => tr!(self, "refuse-already-seated"),
            TableRefusal::NotInvited => tr!(self, "refuse-not-invited"),
            TableRefusal::NoOpenSeat => tr!(self, "refuse-no-open-seat"),
            TableRefusal::HostDeclines => {
                tr!(self, "refuse-host-declines", button = self.public_label("button-cancel"))
            }
            TableRefusal::NotHost(player) => self.about("refuse-not-host", player),
            TableRefusal::NoRematch => tr!(self, "refuse-no-rematch"),
            TableRefusal::SwapNotOffered => tr!(self, "refuse-swap-not-offered"),
            TableRefusal::NotPlaying => tr!(self, "refuse-not-playing"),
            TableRefusal::HasLeft => tr!(self, "refuse-has-left"),
            TableRefusal::NotYourTurn(player) => self.about("refuse-not-your-turn", player),
            TableRefusal::Illegal { move_error, players } => self.move_error(move_error, players),
            TableRefusal::LeavingIsNoMove => tr!(self, "refuse-leaving-is-no-move"),
            TableRefusal::CannotCallOff => tr!(self, "refuse-cannot-call-off"),
            TableRefusal::StillHere => tr!(self, "refuse-still-here"),
            TableRefusal::NoSwap => tr!(self, "refuse-no-swap"),
            TableRefusal::TournamentGame => tr!(self, "refuse-tournament-game"),
            TableRefusal::LadderGame => tr!(self, "refuse-ladder-game"),
            TableRefusal::NoClock => tr!(self, "refuse-no-clock"),
            TableRefusal::OwnClock => tr!(self, "refuse-own-clock"),
            TableRefusal::NotOverdue => tr!(self, "refuse-not-overdue"),
            TableRefusal::TimeAlreadyGiven => tr!(self, "refuse-time-already-given"),
            TableRefusal::NotPaused => tr!(self, "refuse-not-paused"),
            TableRefusal::BankFull(limit) => tr!(self, "refuse-bank-full", limit = self.span(*limit)),
            TableRefusal::PlanNeedsTwo => tr!(self, "refuse-plan-needs-two"),
            TableRefusal::PlanTooShort => tr!(self, "refuse-plan-too-short"),
            TableRefusal::PlanTooLong => tr!(self, "refuse-plan-too-long", limit = MAX_PLAN_TURNS),
            TableRefusal::TooManyPlans => tr!(self, "refuse-too-many-plans", limit = MAX_PLANS),
            TableRefusal::PlanOffCourse => tr!(self, "refuse-plan-off-course"),
            TableRefusal::NoSuchPlan => tr!(self, "refuse-no-such-plan"),
            TableRefusal::PlanIsCovered => tr!(self, "refuse-plan-covered"),
            TableRefusal::IllegalInPlan(number, error) => {
                super::lines([tr!(self, "refuse-illegal-in-plan", number = *number), self.move_error(error, &[])])
            }
            TableRefusal::OfferLapsed => tr!(self, "refuse-offer-lapsed"),
            TableRefusal::AlreadyAgreed => tr!(self, "refuse-already-agreed"),
            TableRefusal::NothingToUndo => tr!(self, "refuse-nothing-to-undo"),
            TableRefusal::UndoPastLeaving => tr!(self, "refuse-undo-past-leaving"),
            TableRefusal::UndoPastSwap => tr!(self, "refuse-undo-past-swap"),
            TableRefusal::ComputerPlaysOn => tr!(self, "refuse-computer-plays-on"),
            TableRefusal::NoRace => tr!(self, "refuse-no-race"),
            TableRefusal::OwnCase => tr!(self, "refuse-own-case"),
            TableRefusal::SubjectNotPlaying => tr!(self, "refuse-subject-not-playing"),
            TableRefusal::NothingToAnnul => tr!(self, "refuse-nothing-to-annul"),
            TableRefusal::ResultNeedsTwo => tr!(self, "refuse-result-needs-two"),
            TableRefusal::SameResult => tr!(self, "refuse-same-result"),
            TableRefusal::NothingToReplay => tr!(self, "refuse-nothing-to-replay"),
        }
    }

    fn tournament_refusal(self, refusal: &TournamentRefusal) -> String {
        match refusal {
            TournamentRefusal::NoSuchTournament => tr!(self, "refuse-no-such-tournament"),
            TournamentRefusal::TournamentStarted => tr!(self, "refuse-tournament-started"),
            TournamentRefusal::TournamentOver => tr!(self, "refuse-tournament-over"),
            TournamentRefusal::TournamentPaused => tr!(self, "refuse-tournament-paused"),
            TournamentRefusal::TournamentFull(limit) => tr!(self, "refuse-tournament-full", limit = *limit),
            TournamentRefusal::TooManyTournaments(limit) => tr!(self, "refuse-too-many-tournaments", limit = *limit),
            TournamentRefusal::AlreadyEntered => tr!(self, "refuse-already-entered"),
            TournamentRefusal::NotEntered => tr!(self, "refuse-not-entered"),
            TournamentRefusal::HasWithdrawn => tr!(self, "refuse-has-withdrawn"),
            TournamentRefusal::NoRoundToSkip => tr!(self, "refuse-no-round-to-skip"),
            TournamentRefusal::TooFewToSkip => tr!(self, "refuse-too-few-to-skip"),
            TournamentRefusal::StartHasPassed => tr!(self, "refuse-start-has-passed"),
            TournamentRefusal::EntrantChangesRounds => tr!(self, "refuse-entrant-changes-rounds"),
            TournamentRefusal::RoundsOutOfRange(least, most) => {
                tr!(self, "refuse-rounds-range", least = *least, most = *most)
            }
            TournamentRefusal::CapOutOfRange(least, most) => {
                tr!(self, "refuse-cap-range", least = *least, most = *most)
            }
            TournamentRefusal::TooFewEntrants => tr!(self, "refuse-too-few-entrants"),
            TournamentRefusal::RoundsNeedSwiss(limit) => tr!(self, "refuse-rounds-need-swiss", limit = *limit),
            TournamentRefusal::TournamentNeedsClock => tr!(self, "refuse-tournament-needs-clock"),
            TournamentRefusal::NotOrganiser => tr!(self, "refuse-not-organiser"),
            TournamentRefusal::ReplayNeeds(player) => self.about("refuse-replay-needs", player),
            TournamentRefusal::NotForFour => tr!(self, "refuse-not-for-four"),
            TournamentRefusal::CannotReplay => tr!(self, "refuse-nothing-to-replay"),
        }
    }

    fn ladder_refusal(self, refusal: &LadderRefusal) -> String {
        match refusal {
            LadderRefusal::LadderFull(limit) => tr!(self, "refuse-ladder-full", limit = *limit),
            LadderRefusal::LadderDamaged => tr!(self, "refuse-ladder-damaged"),
            LadderRefusal::LadderGamesRunning => tr!(self, "refuse-ladder-games-running"),
            LadderRefusal::TooManyLadderGames(limit) => tr!(self, "refuse-too-many-ladder-games", limit = *limit),
            LadderRefusal::OutOfReach(player) => self.about("refuse-out-of-reach", player),
            LadderRefusal::AlreadyDuelling(player) => self.about("refuse-already-duelling", player),
            LadderRefusal::PairRests(player, until) => {
                tr!(self, "refuse-pair-rests", player = self.name(player), when = self.relative_time(*until))
            }
            LadderRefusal::ChallengerAway => tr!(self, "refuse-challenger-away"),
            LadderRefusal::DefenderAway(player) => self.about("refuse-defender-away", player),
            LadderRefusal::DefenderBusy(player) => self.about("refuse-defender-busy", player),
            LadderRefusal::DefenderGone(player) => self.about("refuse-defender-gone", player),
        }
    }

    fn referee_refusal(self, refusal: &RefereeRefusal) -> String {
        match refusal {
            RefereeRefusal::NotReferee => tr!(self, "refuse-not-referee"),
            RefereeRefusal::RefereeOnlyHere => tr!(self, "refuse-referee-only-here"),
            RefereeRefusal::BansRival => tr!(self, "refuse-bans-rival"),
            RefereeRefusal::ConsentNotAsked => tr!(self, "refuse-consent-not-asked"),
            RefereeRefusal::Banned(player) => self.about("refuse-banned", player),
            RefereeRefusal::AlreadyBanned => tr!(self, "refuse-already-banned"),
            RefereeRefusal::NotBanned => tr!(self, "refuse-not-banned"),
            RefereeRefusal::RulingLapsed => tr!(self, "refuse-ruling-lapsed"),
        }
    }

    fn study_refusal(self, refusal: &StudyRefusal) -> String {
        match refusal {
            StudyRefusal::TryOutGone => tr!(self, "refuse-try-out-gone"),
            StudyRefusal::NothingToTakeBack => tr!(self, "refuse-nothing-to-take-back"),
            StudyRefusal::FairPlay => tr!(self, "refuse-fair-play"),
            StudyRefusal::HintsNeedComputer => tr!(self, "refuse-hints-need-computer"),
            StudyRefusal::NothingToReview => tr!(self, "refuse-nothing-to-review"),
            StudyRefusal::Import(error) => self.import_error(error),
            StudyRefusal::DownloadFailed => tr!(self, "refuse-download-failed"),
            StudyRefusal::NothingToDownload => tr!(self, "history-none"),
            StudyRefusal::LineTooLong => tr!(self, "end-turn-limit", turns = crate::rules::MAX_TURNS),
        }
    }

    fn access_refusal(self, refusal: &AccessRefusal) -> String {
        match refusal {
            AccessRefusal::GuestCannotSee(player) => self.about("refuse-guest-cannot-see", player),
            AccessRefusal::TournamentNeedsThreads => tr!(self, "refuse-tournament-needs-threads"),
            AccessRefusal::GamesChannelHasOtherReaders => tr!(self, "refuse-other-readers"),
            AccessRefusal::NoPlaceForGames(channel, why) => {
                tr!(self, "refuse-no-place", why = self.obstacle(*channel, why))
            }
            AccessRefusal::EveryoneReferees => tr!(self, "refuse-everyone-referees"),
            AccessRefusal::NotAMember => tr!(self, "refuse-not-a-member"),
            AccessRefusal::NotManager => tr!(self, "refuse-not-manager"),
            AccessRefusal::NotInServer => tr!(self, "refuse-not-in-server"),
            AccessRefusal::BotLacks(missing) => tr!(self, "refuse-bot-lacks", permissions = self.permissions(missing)),
            AccessRefusal::UnusableChannel(channel, why) => {
                tr!(self, "refuse-unusable-channel", why = self.obstacle(*channel, why))
            }
            AccessRefusal::UnusableGamesChannel(channel, why) => {
                tr!(self, "refuse-games-channel", why = self.obstacle(*channel, why))
            }
            AccessRefusal::NoThreadHere => tr!(self, "refuse-no-thread-here"),
            AccessRefusal::NoThreadIn(channel) => {
                tr!(self, "refuse-no-thread-in", channel = super::channel_link(*channel))
            }
            AccessRefusal::CannotShare => tr!(self, "refuse-cannot-share"),
            AccessRefusal::MayNotPost => tr!(self, "refuse-may-not-post"),
            AccessRefusal::NotInThread => tr!(self, "refuse-not-in-thread"),
        }
    }

    /// A message that names one player.
    fn about(self, key: &str, player: &Player) -> String {
        tr!(self, key, player = self.name(player))
    }

    /// A sentence that says what stops the bot in a channel, and how to fix that.
    pub fn obstacle(self, channel: ChannelId, obstacle: &Obstacle) -> String {
        let channel = super::channel_link(channel);
        match obstacle {
            Obstacle::Missing(missing) => {
                tr!(self, "obstacle-missing", channel = channel, permissions = self.permissions(missing))
            }
            Obstacle::WrongKind => tr!(self, "obstacle-wrong-kind", channel = channel),
            Obstacle::OnlyModeratedTags => tr!(self, "obstacle-moderated-tags", channel = channel),
            Obstacle::Gone => tr!(self, "obstacle-gone", channel = channel),
        }
    }

    /// Lists permissions by the names that Discord's settings use.
    pub fn permissions(self, permissions: &[Permission]) -> String {
        self.list(permissions.iter().map(|permission| {
            let key = match permission {
                Permission::Administrator => "permission-administrator",
                Permission::ManageServer => "permission-manage-server",
                Permission::ManageMessages => "permission-manage-messages",
                Permission::ViewChannel => "permission-view-channel",
                Permission::SendMessages => "permission-send-messages",
                Permission::SendMessagesInThreads => "permission-send-in-threads",
                Permission::Connect => "permission-connect",
                Permission::AttachFiles => "permission-attach-files",
                Permission::CreatePublicThreads => "permission-create-threads",
            };
            format!("**{}**", tr!(self, key))
        }))
    }
}
