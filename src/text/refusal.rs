//! Why a request changed nothing, and what would work.

use super::{Viewer, code, key};
use crate::access::AccessRefusal;
use crate::domain::{BadDate, BadSpan, ChannelId, Obstacle, Permission, Player};
use crate::ladder::LadderRefusal;
use crate::refusal::{Limit, Refusal};
use crate::rules::Family;
use crate::ruling::RefereeRefusal;
use crate::study::StudyRefusal;
use crate::table::{MAX_PLAN_TURNS, MAX_PLANS, TableRefusal};
use crate::tournament::TournamentRefusal;

impl Viewer {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let command = |family: Family, name: &str| code(format!("/{} {name}", family.name()));
        match refusal {
            Refusal::Table(own) => self.table_refusal(own),
            Refusal::Tournament(own) => self.tournament_refusal(own),
            Refusal::Ladder(own) => self.ladder_refusal(own),
            Refusal::Referee(own) => self.referee_refusal(own),
            Refusal::Study(own) => self.study_refusal(own),
            Refusal::Access(own) => self.access_refusal(own),
            Refusal::NoGameHere(None) => tr!(self, key::REFUSE_NO_GAME),
            Refusal::NoGameHere(Some(family)) => {
                tr!(self, key::REFUSE_NO_GAME_OF, command = command(*family, "challenge"))
            }
            Refusal::NoSuchGame => tr!(self, key::REFUSE_NO_SUCH_GAME),
            Refusal::OtherGame(family) => {
                tr!(self, key::REFUSE_OTHER_GAME, command = code(format!("/{}", family.name())))
            }
            Refusal::UnknownControl => tr!(self, key::REFUSE_UNKNOWN_CONTROL),
            Refusal::BadSpan(BadSpan::Unreadable) => tr!(self, key::REFUSE_SPAN_UNREADABLE),
            Refusal::BadSpan(BadSpan::OutOfRange) => tr!(self, key::REFUSE_SPAN_RANGE),
            Refusal::BadSpan(BadSpan::Increment) => tr!(self, key::REFUSE_INCREMENT),
            Refusal::BadDate(BadDate::Unreadable) => tr!(self, key::REFUSE_DATE_UNREADABLE),
            Refusal::BadDate(BadDate::Ambiguous([one, other])) => {
                tr!(self, key::REFUSE_DATE_AMBIGUOUS, one = self.full_time(*one), other = self.full_time(*other))
            }
            Refusal::BadDate(BadDate::Past(time)) => tr!(self, key::REFUSE_DATE_PAST, time = self.full_time(*time)),
            Refusal::BadDate(BadDate::TooFar(time)) => {
                tr!(self, key::REFUSE_DATE_TOO_FAR, time = self.full_time(*time))
            }
            Refusal::UnknownZone => tr!(self, key::REFUSE_UNKNOWN_ZONE),
            Refusal::VacationTooLong(left) => tr!(self, key::REFUSE_VACATION_TOO_LONG, left = self.rough_span(*left)),
            Refusal::NotOnVacation => tr!(self, key::REFUSE_NOT_ON_VACATION),
            Refusal::TooManyVacations(limit) => tr!(self, key::REFUSE_TOO_MANY_VACATIONS, limit = *limit),
            Refusal::TooManyChallenges(limit) => tr!(self, key::REFUSE_TOO_MANY_CHALLENGES, limit = *limit),
            Refusal::TooManyGames(limit) => tr!(self, key::REFUSE_TOO_MANY_GAMES, limit = *limit),
            Refusal::TooFast(limit, until) => {
                let key = match limit {
                    Limit::Requests | Limit::Threads => key::REFUSE_TOO_MANY_REQUESTS,
                    Limit::Pings => key::REFUSE_TOO_MANY_PINGS,
                    Limit::Reviews => key::REFUSE_TOO_MANY_REVIEWS,
                    Limit::Shares => key::REFUSE_TOO_MANY_SHARES,
                    Limit::Vacations => key::REFUSE_VACATION_TOO_OFTEN,
                    Limit::Imports => key::REFUSE_TOO_MANY_IMPORTS,
                };
                tr!(self, key, when = self.relative_time(*until))
            }
            Refusal::OneAtATime => tr!(self, key::REFUSE_ONE_AT_A_TIME),
            Refusal::Busy => tr!(self, key::REFUSE_BUSY),
        }
    }

    fn table_refusal(self, refusal: &TableRefusal) -> String {
        match refusal {
            TableRefusal::NotStarted => tr!(self, key::REFUSE_NOT_STARTED),
            TableRefusal::NotFinished => tr!(self, key::REFUSE_NOT_FINISHED),
            TableRefusal::GameOver => tr!(self, key::REFUSE_GAME_OVER),
            TableRefusal::Outdated => tr!(self, key::REFUSE_OUTDATED),
            TableRefusal::ChannelBusy(occupancy) => {
                tr!(self, key::REFUSE_CHANNEL_BUSY, who = self.occupancy(occupancy))
            }
            TableRefusal::ChallengeOver => tr!(self, key::REFUSE_CHALLENGE_OVER),
            TableRefusal::SelfChallenge => tr!(self, key::REFUSE_SELF_CHALLENGE),
            TableRefusal::NamedTwice(player) => self.about(key::REFUSE_NAMED_TWICE, player),
            TableRefusal::OtherBot(player) => self.about(key::REFUSE_OTHER_BOT, player),
            TableRefusal::TooManyOpponents => tr!(self, key::REFUSE_TOO_MANY_OPPONENTS),
            TableRefusal::AlreadySeated => tr!(self, key::REFUSE_ALREADY_SEATED),
            TableRefusal::NotInvited => tr!(self, key::REFUSE_NOT_INVITED),
            TableRefusal::NoOpenSeat => tr!(self, key::REFUSE_NO_OPEN_SEAT),
            TableRefusal::HostDeclines => {
                tr!(self, key::REFUSE_HOST_DECLINES, button = self.public_label(key::BUTTON_CANCEL))
            }
            TableRefusal::NotHost(player) => self.about(key::REFUSE_NOT_HOST, player),
            TableRefusal::NoRematch => tr!(self, key::REFUSE_NO_REMATCH),
            TableRefusal::SwapNotOffered => tr!(self, key::REFUSE_SWAP_NOT_OFFERED),
            TableRefusal::NotPlaying => tr!(self, key::REFUSE_NOT_PLAYING),
            TableRefusal::HasLeft => tr!(self, key::REFUSE_HAS_LEFT),
            TableRefusal::NotYourTurn(player) => self.about(key::REFUSE_NOT_YOUR_TURN, player),
            TableRefusal::Illegal { move_error, players } => self.move_error(move_error, players),
            TableRefusal::LeavingIsNoMove => tr!(self, key::REFUSE_LEAVING_IS_NO_MOVE),
            TableRefusal::CannotCallOff => tr!(self, key::REFUSE_CANNOT_CALL_OFF),
            TableRefusal::StillHere => tr!(self, key::REFUSE_STILL_HERE),
            TableRefusal::NoSwap => tr!(self, key::REFUSE_NO_SWAP),
            TableRefusal::TournamentGame => tr!(self, key::REFUSE_TOURNAMENT_GAME),
            TableRefusal::LadderGame => tr!(self, key::REFUSE_LADDER_GAME),
            TableRefusal::NoClock => tr!(self, key::REFUSE_NO_CLOCK),
            TableRefusal::OwnClock => tr!(self, key::REFUSE_OWN_CLOCK),
            TableRefusal::NotOverdue => tr!(self, key::REFUSE_NOT_OVERDUE),
            TableRefusal::TimeAlreadyGiven => tr!(self, key::REFUSE_TIME_ALREADY_GIVEN),
            TableRefusal::NotPaused => tr!(self, key::REFUSE_NOT_PAUSED),
            TableRefusal::BankFull(limit) => tr!(self, key::REFUSE_BANK_FULL, limit = self.span(*limit)),
            TableRefusal::PlanNeedsTwo => tr!(self, key::REFUSE_PLAN_NEEDS_TWO),
            TableRefusal::PlanTooShort => tr!(self, key::REFUSE_PLAN_TOO_SHORT),
            TableRefusal::PlanTooLong => tr!(self, key::REFUSE_PLAN_TOO_LONG, limit = MAX_PLAN_TURNS),
            TableRefusal::TooManyPlans => tr!(self, key::REFUSE_TOO_MANY_PLANS, limit = MAX_PLANS),
            TableRefusal::PlanOffCourse => tr!(self, key::REFUSE_PLAN_OFF_COURSE),
            TableRefusal::NoSuchPlan => tr!(self, key::REFUSE_NO_SUCH_PLAN),
            TableRefusal::PlanIsCovered => tr!(self, key::REFUSE_PLAN_COVERED),
            TableRefusal::IllegalInPlan(number, error) => {
                super::lines([tr!(self, key::REFUSE_ILLEGAL_IN_PLAN, number = *number), self.move_error(error, &[])])
            }
            TableRefusal::OfferLapsed => tr!(self, key::REFUSE_OFFER_LAPSED),
            TableRefusal::AlreadyAgreed => tr!(self, key::REFUSE_ALREADY_AGREED),
            TableRefusal::NothingToUndo => tr!(self, key::REFUSE_NOTHING_TO_UNDO),
            TableRefusal::UndoPastLeaving => tr!(self, key::REFUSE_UNDO_PAST_LEAVING),
            TableRefusal::UndoPastSwap => tr!(self, key::REFUSE_UNDO_PAST_SWAP),
            TableRefusal::ComputerPlaysOn => tr!(self, key::REFUSE_COMPUTER_PLAYS_ON),
            TableRefusal::NoRace => tr!(self, key::REFUSE_NO_RACE),
            TableRefusal::OwnCase => tr!(self, key::REFUSE_OWN_CASE),
            TableRefusal::SubjectNotPlaying => tr!(self, key::REFUSE_SUBJECT_NOT_PLAYING),
            TableRefusal::NothingToAnnul => tr!(self, key::REFUSE_NOTHING_TO_ANNUL),
            TableRefusal::ResultNeedsTwo => tr!(self, key::REFUSE_RESULT_NEEDS_TWO),
            TableRefusal::SameResult => tr!(self, key::REFUSE_SAME_RESULT),
            TableRefusal::NothingToReplay => tr!(self, key::REFUSE_NOTHING_TO_REPLAY),
        }
    }

    fn tournament_refusal(self, refusal: &TournamentRefusal) -> String {
        match refusal {
            TournamentRefusal::NoSuchTournament => tr!(self, key::REFUSE_NO_SUCH_TOURNAMENT),
            TournamentRefusal::TournamentStarted => tr!(self, key::REFUSE_TOURNAMENT_STARTED),
            TournamentRefusal::TournamentOver => tr!(self, key::REFUSE_TOURNAMENT_OVER),
            TournamentRefusal::TournamentPaused => tr!(self, key::REFUSE_TOURNAMENT_PAUSED),
            TournamentRefusal::TournamentFull(limit) => tr!(self, key::REFUSE_TOURNAMENT_FULL, limit = *limit),
            TournamentRefusal::TooManyTournaments(limit) => tr!(self, key::REFUSE_TOO_MANY_TOURNAMENTS, limit = *limit),
            TournamentRefusal::AlreadyEntered => tr!(self, key::REFUSE_ALREADY_ENTERED),
            TournamentRefusal::NotEntered => tr!(self, key::REFUSE_NOT_ENTERED),
            TournamentRefusal::HasWithdrawn => tr!(self, key::REFUSE_HAS_WITHDRAWN),
            TournamentRefusal::NoRoundToSkip => tr!(self, key::REFUSE_NO_ROUND_TO_SKIP),
            TournamentRefusal::TooFewToSkip => tr!(self, key::REFUSE_TOO_FEW_TO_SKIP),
            TournamentRefusal::StartHasPassed => tr!(self, key::REFUSE_START_HAS_PASSED),
            TournamentRefusal::EntrantChangesRounds => tr!(self, key::REFUSE_ENTRANT_CHANGES_ROUNDS),
            TournamentRefusal::RoundsOutOfRange(least, most) => {
                tr!(self, key::REFUSE_ROUNDS_RANGE, least = *least, most = *most)
            }
            TournamentRefusal::CapOutOfRange(least, most) => {
                tr!(self, key::REFUSE_CAP_RANGE, least = *least, most = *most)
            }
            TournamentRefusal::TooFewEntrants => tr!(self, key::REFUSE_TOO_FEW_ENTRANTS),
            TournamentRefusal::RoundsNeedSwiss(limit) => tr!(self, key::REFUSE_ROUNDS_NEED_SWISS, limit = *limit),
            TournamentRefusal::TournamentNeedsClock => tr!(self, key::REFUSE_TOURNAMENT_NEEDS_CLOCK),
            TournamentRefusal::NotOrganiser => tr!(self, key::REFUSE_NOT_ORGANISER),
            TournamentRefusal::ReplayNeeds(player) => self.about(key::REFUSE_REPLAY_NEEDS, player),
            TournamentRefusal::NotForFour => tr!(self, key::REFUSE_NOT_FOR_FOUR),
            TournamentRefusal::CannotReplay => tr!(self, key::REFUSE_NOTHING_TO_REPLAY),
        }
    }

    fn ladder_refusal(self, refusal: &LadderRefusal) -> String {
        match refusal {
            LadderRefusal::LadderFull(limit) => tr!(self, key::REFUSE_LADDER_FULL, limit = *limit),
            LadderRefusal::LadderDamaged => tr!(self, key::REFUSE_LADDER_DAMAGED),
            LadderRefusal::LadderGamesRunning => tr!(self, key::REFUSE_LADDER_GAMES_RUNNING),
            LadderRefusal::TooManyLadderGames(limit) => tr!(self, key::REFUSE_TOO_MANY_LADDER_GAMES, limit = *limit),
            LadderRefusal::OutOfReach(player) => self.about(key::REFUSE_OUT_OF_REACH, player),
            LadderRefusal::AlreadyDuelling(player) => self.about(key::REFUSE_ALREADY_DUELLING, player),
            LadderRefusal::PairRests(player, until) => {
                tr!(self, key::REFUSE_PAIR_RESTS, player = self.name(player), when = self.relative_time(*until))
            }
            LadderRefusal::ChallengerAway => tr!(self, key::REFUSE_CHALLENGER_AWAY),
            LadderRefusal::DefenderAway(player) => self.about(key::REFUSE_DEFENDER_AWAY, player),
            LadderRefusal::DefenderBusy(player) => self.about(key::REFUSE_DEFENDER_BUSY, player),
            LadderRefusal::DefenderGone(player) => self.about(key::REFUSE_DEFENDER_GONE, player),
        }
    }

    fn referee_refusal(self, refusal: &RefereeRefusal) -> String {
        match refusal {
            RefereeRefusal::NotReferee => tr!(self, key::REFUSE_NOT_REFEREE),
            RefereeRefusal::RefereeOnlyHere => tr!(self, key::REFUSE_REFEREE_ONLY_HERE),
            RefereeRefusal::BansRival => tr!(self, key::REFUSE_BANS_RIVAL),
            RefereeRefusal::ConsentNotAsked => tr!(self, key::REFUSE_CONSENT_NOT_ASKED),
            RefereeRefusal::Banned(player) => self.about(key::REFUSE_BANNED, player),
            RefereeRefusal::AlreadyBanned => tr!(self, key::REFUSE_ALREADY_BANNED),
            RefereeRefusal::NotBanned => tr!(self, key::REFUSE_NOT_BANNED),
            RefereeRefusal::RulingLapsed => tr!(self, key::REFUSE_RULING_LAPSED),
        }
    }

    fn study_refusal(self, refusal: &StudyRefusal) -> String {
        match refusal {
            StudyRefusal::TryOutGone => tr!(self, key::REFUSE_TRY_OUT_GONE),
            StudyRefusal::NothingToTakeBack => tr!(self, key::REFUSE_NOTHING_TO_TAKE_BACK),
            StudyRefusal::FairPlay => tr!(self, key::REFUSE_FAIR_PLAY),
            StudyRefusal::HintsNeedComputer => tr!(self, key::REFUSE_HINTS_NEED_COMPUTER),
            StudyRefusal::NothingToReview => tr!(self, key::REFUSE_NOTHING_TO_REVIEW),
            StudyRefusal::ThemeOfOtherGame => tr!(self, key::REFUSE_THEME),
            StudyRefusal::Import(error) => self.import_error(error),
            StudyRefusal::DownloadFailed => tr!(self, key::REFUSE_DOWNLOAD_FAILED),
            StudyRefusal::NothingToDownload => tr!(self, key::HISTORY_NONE),
            StudyRefusal::LineTooLong => tr!(self, key::END_TURN_LIMIT, turns = crate::rules::MAX_TURNS),
        }
    }

    fn access_refusal(self, refusal: &AccessRefusal) -> String {
        match refusal {
            AccessRefusal::GuestCannotSee(player) => self.about(key::REFUSE_GUEST_CANNOT_SEE, player),
            AccessRefusal::TournamentNeedsThreads => tr!(self, key::REFUSE_TOURNAMENT_NEEDS_THREADS),
            AccessRefusal::GamesChannelHasOtherReaders => tr!(self, key::REFUSE_OTHER_READERS),
            AccessRefusal::NoPlaceForGames(channel, why) => {
                tr!(self, key::REFUSE_NO_PLACE, why = self.obstacle(*channel, why))
            }
            AccessRefusal::EveryoneReferees => tr!(self, key::REFUSE_EVERYONE_REFEREES),
            AccessRefusal::NotAMember => tr!(self, key::REFUSE_NOT_A_MEMBER),
            AccessRefusal::LeftServer => tr!(self, key::REFUSE_LEFT_SERVER),
            AccessRefusal::LostChannel => tr!(self, key::REFUSE_LOST_CHANNEL),
            AccessRefusal::ChannelClosed => tr!(self, key::REFUSE_CHANNEL_CLOSED),
            AccessRefusal::NotManager => tr!(self, key::REFUSE_NOT_MANAGER),
            AccessRefusal::NotInServer => tr!(self, key::REFUSE_NOT_IN_SERVER),
            AccessRefusal::BotLacks(missing) => {
                tr!(self, key::REFUSE_BOT_LACKS, permissions = self.permissions(missing))
            }
            AccessRefusal::UnusableChannel(channel, why) => {
                tr!(self, key::REFUSE_UNUSABLE_CHANNEL, why = self.obstacle(*channel, why))
            }
            AccessRefusal::UnusableGamesChannel(channel, why) => {
                tr!(self, key::REFUSE_GAMES_CHANNEL, why = self.obstacle(*channel, why))
            }
            AccessRefusal::NoThreadHere => tr!(self, key::REFUSE_NO_THREAD_HERE),
            AccessRefusal::NoThreadIn(channel) => {
                tr!(self, key::REFUSE_NO_THREAD_IN, channel = super::channel_link(*channel))
            }
            AccessRefusal::CannotShare => tr!(self, key::REFUSE_CANNOT_SHARE),
            AccessRefusal::MayNotPost => tr!(self, key::REFUSE_MAY_NOT_POST),
            AccessRefusal::NotInThread => tr!(self, key::REFUSE_NOT_IN_THREAD),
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
                tr!(self, key::OBSTACLE_MISSING, channel = channel, permissions = self.permissions(missing))
            }
            Obstacle::WrongKind => tr!(self, key::OBSTACLE_WRONG_KIND, channel = channel),
            Obstacle::OnlyModeratedTags => tr!(self, key::OBSTACLE_MODERATED_TAGS, channel = channel),
            Obstacle::Gone => tr!(self, key::OBSTACLE_GONE, channel = channel),
        }
    }

    /// Lists permissions by the names that Discord's settings use.
    pub fn permissions(self, permissions: &[Permission]) -> String {
        self.list(permissions.iter().map(|permission| {
            let key = match permission {
                Permission::Administrator => key::PERMISSION_ADMINISTRATOR,
                Permission::ManageServer => key::PERMISSION_MANAGE_SERVER,
                Permission::ManageMessages => key::PERMISSION_MANAGE_MESSAGES,
                Permission::ViewChannel => key::PERMISSION_VIEW_CHANNEL,
                Permission::SendMessages => key::PERMISSION_SEND_MESSAGES,
                Permission::SendMessagesInThreads => key::PERMISSION_SEND_IN_THREADS,
                Permission::Connect => key::PERMISSION_CONNECT,
                Permission::AttachFiles => key::PERMISSION_ATTACH_FILES,
                Permission::CreatePublicThreads => key::PERMISSION_CREATE_THREADS,
            };
            format!("**{}**", tr!(self, key))
        }))
    }
}
