//! Why a request changed nothing, and what would work.

use super::{Locale, code};
use crate::domain::{BadDate, BadSpan, ChannelId, Limit, Obstacle, Permission, Refusal};
use crate::rules::Family;
use crate::table::{MAX_PLAN_TURNS, MAX_PLANS};

impl Locale {
    #[expect(clippy::too_many_lines, reason = "one line for each refusal")]
    pub fn refusal(self, refusal: &Refusal) -> String {
        let command = |family: Family, name: &str| code(format!("/{} {name}", family.name()));
        let about = |key: &str, player| tr!(self, key, player = self.name(player));
        match refusal {
            Refusal::NoGameHere(None) => tr!(self, "refuse-no-game"),
            Refusal::NoGameHere(Some(family)) => {
                tr!(self, "refuse-no-game-of", command = command(*family, "challenge"))
            }
            Refusal::NoSuchGame => tr!(self, "refuse-no-such-game"),
            Refusal::OtherGame(family) => {
                tr!(self, "refuse-other-game", command = code(format!("/{}", family.name())))
            }
            Refusal::NotStarted => tr!(self, "refuse-not-started"),
            Refusal::NotFinished => tr!(self, "refuse-not-finished"),
            Refusal::GameOver => tr!(self, "refuse-game-over"),
            Refusal::Outdated => tr!(self, "refuse-outdated"),
            Refusal::UnknownControl => tr!(self, "refuse-unknown-control"),

            Refusal::ChannelBusy(occupancy) => tr!(self, "refuse-channel-busy", who = self.occupancy(occupancy)),
            Refusal::ChallengeOver => tr!(self, "refuse-challenge-over"),
            Refusal::SelfChallenge => tr!(self, "refuse-self-challenge"),
            Refusal::NamedTwice(player) => about("refuse-named-twice", player),
            Refusal::OtherBot(player) => about("refuse-other-bot", player),
            Refusal::TooManyOpponents => tr!(self, "refuse-too-many-opponents"),
            Refusal::AlreadySeated => tr!(self, "refuse-already-seated"),
            Refusal::NotInvited => tr!(self, "refuse-not-invited"),
            Refusal::NoOpenSeat => tr!(self, "refuse-no-open-seat"),
            Refusal::HostDeclines => tr!(self, "refuse-host-declines", button = self.public_label("button-cancel")),
            Refusal::NotHost(player) => about("refuse-not-host", player),
            Refusal::NoRematch => tr!(self, "refuse-no-rematch"),

            Refusal::NotPlaying => tr!(self, "refuse-not-playing"),
            Refusal::HasLeft => tr!(self, "refuse-has-left"),
            Refusal::NotYourTurn(player) => about("refuse-not-your-turn", player),
            Refusal::Illegal { move_error, players } => self.move_error(move_error, players),
            Refusal::LeavingIsNoMove => tr!(self, "refuse-leaving-is-no-move"),
            Refusal::CannotCallOff => tr!(self, "refuse-cannot-call-off"),

            Refusal::BadSpan(BadSpan::Unreadable) => tr!(self, "refuse-span-unreadable"),
            Refusal::BadSpan(BadSpan::OutOfRange) => tr!(self, "refuse-span-range"),
            Refusal::BadDate(BadDate::Unreadable) => tr!(self, "refuse-date-unreadable"),
            Refusal::BadDate(BadDate::Ambiguous([one, other])) => {
                tr!(self, "refuse-date-ambiguous", one = self.full_time(*one), other = self.full_time(*other))
            }
            Refusal::BadDate(BadDate::Past(time)) => tr!(self, "refuse-date-past", time = self.full_time(*time)),
            Refusal::BadDate(BadDate::TooFar(time)) => tr!(self, "refuse-date-too-far", time = self.full_time(*time)),
            Refusal::UnknownZone => tr!(self, "refuse-unknown-zone"),
            Refusal::NoClock => tr!(self, "refuse-no-clock"),
            Refusal::OwnClock => tr!(self, "refuse-own-clock"),
            Refusal::NotOverdue => tr!(self, "refuse-not-overdue"),
            Refusal::TimeAlreadyGiven => tr!(self, "refuse-time-already-given"),

            Refusal::OfferLapsed => tr!(self, "refuse-offer-lapsed"),
            Refusal::AlreadyAgreed => tr!(self, "refuse-already-agreed"),
            Refusal::NothingToUndo => tr!(self, "refuse-nothing-to-undo"),
            Refusal::UndoPastLeaving => tr!(self, "refuse-undo-past-leaving"),
            Refusal::ComputerPlaysOn => tr!(self, "refuse-computer-plays-on"),
            Refusal::NoSwap => tr!(self, "refuse-no-swap"),
            Refusal::SwapNotOffered => tr!(self, "refuse-swap-not-offered"),
            Refusal::UndoPastSwap => tr!(self, "refuse-undo-past-swap"),
            Refusal::StillHere => tr!(self, "refuse-still-here"),
            Refusal::BadSpan(BadSpan::Increment) => tr!(self, "refuse-increment"),
            Refusal::VacationTooLong(left) => tr!(self, "refuse-vacation-too-long", left = self.rough_span(*left)),
            Refusal::BankFull(limit) => tr!(self, "refuse-bank-full", limit = self.span(*limit)),
            Refusal::NotPaused => tr!(self, "refuse-not-paused"),
            Refusal::TooManyVacations(limit) => tr!(self, "refuse-too-many-vacations", limit = *limit),
            Refusal::NotOnVacation => tr!(self, "refuse-not-on-vacation"),
            Refusal::TryOutGone => tr!(self, "refuse-try-out-gone"),
            Refusal::NothingToTakeBack => tr!(self, "refuse-nothing-to-take-back"),
            Refusal::PlanNeedsTwo => tr!(self, "refuse-plan-needs-two"),
            Refusal::PlanTooShort => tr!(self, "refuse-plan-too-short"),
            Refusal::PlanTooLong => tr!(self, "refuse-plan-too-long", limit = MAX_PLAN_TURNS),
            Refusal::TooManyPlans => tr!(self, "refuse-too-many-plans", limit = MAX_PLANS),
            Refusal::PlanOffCourse => tr!(self, "refuse-plan-off-course"),
            Refusal::PlanIsCovered => tr!(self, "refuse-plan-covered"),
            Refusal::NoSuchPlan => tr!(self, "refuse-no-such-plan"),
            Refusal::IllegalInPlan(number, error) => {
                super::lines([tr!(self, "refuse-illegal-in-plan", number = *number), self.move_error(error, &[])])
            }
            Refusal::FairPlay => tr!(self, "refuse-fair-play"),
            Refusal::NoSuchTournament => tr!(self, "refuse-no-such-tournament"),
            Refusal::TournamentStarted => tr!(self, "refuse-tournament-started"),
            Refusal::TournamentOver => tr!(self, "refuse-tournament-over"),
            Refusal::TournamentPaused => tr!(self, "refuse-tournament-paused"),
            Refusal::TournamentFull(limit) => tr!(self, "refuse-tournament-full", limit = *limit),
            Refusal::TooManyTournaments(limit) => tr!(self, "refuse-too-many-tournaments", limit = *limit),
            Refusal::AlreadyEntered => tr!(self, "refuse-already-entered"),
            Refusal::NotEntered => tr!(self, "refuse-not-entered"),
            Refusal::HasWithdrawn => tr!(self, "refuse-has-withdrawn"),
            Refusal::NoRoundToSkip => tr!(self, "refuse-no-round-to-skip"),
            Refusal::TooFewToSkip => tr!(self, "refuse-too-few-to-skip"),
            Refusal::StartHasPassed => tr!(self, "refuse-start-has-passed"),
            Refusal::EntrantChangesRounds => tr!(self, "refuse-entrant-changes-rounds"),
            Refusal::RoundsOutOfRange(least, most) => tr!(self, "refuse-rounds-range", least = *least, most = *most),
            Refusal::CapOutOfRange(least, most) => tr!(self, "refuse-cap-range", least = *least, most = *most),
            Refusal::TooFewEntrants => tr!(self, "refuse-too-few-entrants"),
            Refusal::RoundsNeedSwiss(limit) => tr!(self, "refuse-rounds-need-swiss", limit = *limit),
            Refusal::TournamentNeedsClock => tr!(self, "refuse-tournament-needs-clock"),
            Refusal::TournamentNeedsThreads => tr!(self, "refuse-tournament-needs-threads"),
            Refusal::GamesChannelHasOtherReaders => tr!(self, "refuse-other-readers"),
            Refusal::NoPlaceForGames(channel, why) => tr!(self, "refuse-no-place", why = self.obstacle(*channel, why)),
            Refusal::GuestCannotSee(player) => about("refuse-guest-cannot-see", player),
            Refusal::MayNotPost => tr!(self, "refuse-may-not-post"),
            Refusal::NotOrganiser => tr!(self, "refuse-not-organiser"),
            Refusal::TournamentGame => tr!(self, "refuse-tournament-game"),
            Refusal::LadderFull(limit) => tr!(self, "refuse-ladder-full", limit = *limit),
            Refusal::LadderDamaged => tr!(self, "refuse-ladder-damaged"),
            Refusal::LadderGame => tr!(self, "refuse-ladder-game"),
            Refusal::LadderGamesRunning => tr!(self, "refuse-ladder-games-running"),
            Refusal::TooManyLadderGames(limit) => tr!(self, "refuse-too-many-ladder-games", limit = *limit),
            Refusal::OutOfReach(player) => about("refuse-out-of-reach", player),
            Refusal::AlreadyDuelling(player) => about("refuse-already-duelling", player),
            Refusal::PairRests(player, until) => {
                tr!(self, "refuse-pair-rests", player = self.name(player), when = self.relative_time(*until))
            }
            Refusal::ChallengerAway => tr!(self, "refuse-challenger-away"),
            Refusal::DefenderAway(player) => about("refuse-defender-away", player),
            Refusal::DefenderBusy(player) => about("refuse-defender-busy", player),
            Refusal::DefenderGone(player) => about("refuse-defender-gone", player),
            Refusal::NotReferee => tr!(self, "refuse-not-referee"),
            Refusal::RefereeOnlyHere => tr!(self, "refuse-referee-only-here"),
            Refusal::EveryoneReferees => tr!(self, "refuse-everyone-referees"),
            Refusal::OwnCase => tr!(self, "refuse-own-case"),
            Refusal::SubjectNotPlaying => tr!(self, "refuse-subject-not-playing"),
            Refusal::NothingToAnnul => tr!(self, "refuse-nothing-to-annul"),
            Refusal::ResultNeedsTwo => tr!(self, "refuse-result-needs-two"),
            Refusal::SameResult => tr!(self, "refuse-same-result"),
            Refusal::NothingToReplay => tr!(self, "refuse-nothing-to-replay"),
            Refusal::ReplayNeeds(player) => about("refuse-replay-needs", player),
            Refusal::BansRival => tr!(self, "refuse-bans-rival"),
            Refusal::ConsentNotAsked => tr!(self, "refuse-consent-not-asked"),
            Refusal::NotAMember => tr!(self, "refuse-not-a-member"),
            Refusal::Banned(player) => about("refuse-banned", player),
            Refusal::AlreadyBanned => tr!(self, "refuse-already-banned"),
            Refusal::NotBanned => tr!(self, "refuse-not-banned"),
            Refusal::RulingLapsed => tr!(self, "refuse-ruling-lapsed"),
            Refusal::NoThreadIn(channel) => tr!(self, "refuse-no-thread-in", channel = super::channel_link(*channel)),
            Refusal::CannotShare => tr!(self, "refuse-cannot-share"),
            Refusal::NothingToDownload => tr!(self, "history-none"),
            Refusal::NoRace => tr!(self, "refuse-no-race"),

            Refusal::HintsNeedComputer => tr!(self, "refuse-hints-need-computer"),
            Refusal::NothingToReview => tr!(self, "refuse-nothing-to-review"),
            Refusal::Import(error) => self.import_error(error),
            Refusal::DownloadFailed => tr!(self, "refuse-download-failed"),
            Refusal::NotManager => tr!(self, "refuse-not-manager"),
            Refusal::NotInServer => tr!(self, "refuse-not-in-server"),
            Refusal::BotLacks(missing) => tr!(self, "refuse-bot-lacks", permissions = self.permissions(missing)),
            Refusal::UnusableChannel(channel, why) => {
                tr!(self, "refuse-unusable-channel", why = self.obstacle(*channel, why))
            }
            Refusal::UnusableGamesChannel(channel, why) => {
                tr!(self, "refuse-games-channel", why = self.obstacle(*channel, why))
            }
            Refusal::NoThreadHere => tr!(self, "refuse-no-thread-here"),
            Refusal::NotInThread => tr!(self, "refuse-not-in-thread"),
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

    /// By the names that Discord's settings use.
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
