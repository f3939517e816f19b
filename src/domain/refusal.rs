//! Why a request changes nothing.

use super::{BadDate, BadSpan, Permission, Player, Span, Time};
use crate::import::ImportError;
use crate::rules::typed::MoveError;
use crate::rules::{Family, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    // Finding the game
    NoGameHere(Option<Family>),
    NoSuchGame,
    OtherGame(Family),
    NotStarted,
    NotFinished,
    GameOver,
    Outdated,
    UnknownControl,

    // Challenges
    ChannelBusy(Occupancy),
    ChallengeOver,
    SelfChallenge,
    NamedTwice(Player),
    OtherBot(Player),
    TooManyOpponents,
    AlreadySeated,
    NotInvited,
    NoOpenSeat,
    HostDeclines,
    NotHost(Player),
    NoRematch,
    GuestCannotSee(Player),

    // Play
    NotPlaying,
    HasLeft,
    NotYourTurn(Player),
    Illegal {
        move_error: MoveError,
        players: Vec<Player>,
    },
    LeavingIsNoMove,
    CannotCallOff,
    StillHere,
    NoSwap,
    SwapNotOffered,

    // Clocks
    BadSpan(BadSpan),
    BadDate(BadDate),
    UnknownZone,
    NoClock,
    OwnClock,
    NotOverdue,
    TimeAlreadyGiven,
    NotPaused,
    BankFull(Span),

    VacationTooLong(Span),
    NotOnVacation,
    TooManyVacations(usize),
    // Thinking ahead
    TryOutGone,
    NothingToTakeBack,
    PlanNeedsTwo,
    PlanTooShort,
    PlanTooLong,
    TooManyPlans,
    PlanOffCourse,
    NoSuchPlan,
    PlanIsCovered,
    /// The number of the plan's turn that cannot be played.
    IllegalInPlan(usize, MoveError),
    /// The computer's opinion is asked of a position that the member has in a running game.
    FairPlay,
    // Offers
    OfferLapsed,
    AlreadyAgreed,
    NothingToUndo,
    UndoPastLeaving,
    UndoPastSwap,
    ComputerPlaysOn,
    NoRace,

    // Tournaments
    NoSuchTournament,
    TournamentStarted,
    TournamentOver,
    TournamentPaused,
    TournamentFull(usize),
    TooManyTournaments(usize),
    AlreadyEntered,
    NotEntered,
    HasWithdrawn,
    NoRoundToSkip,
    TooFewToSkip,
    StartHasPassed,
    EntrantChangesRounds,
    /// These two give the least and the most that would do.
    RoundsOutOfRange(usize, usize),
    CapOutOfRange(usize, usize),
    TooFewEntrants,
    RoundsNeedSwiss(u8),
    TournamentNeedsClock,
    TournamentNeedsThreads,
    /// A tournament's games can go neither to the games channel, nor under its card.
    GamesChannelHasOtherReaders,
    NoPlaceForGames(super::ChannelId, super::Obstacle),
    NotOrganiser,
    TournamentGame,
    // Ladders
    LadderFull(usize),
    LadderDamaged,
    LadderGame,
    LadderGamesRunning,
    TooManyLadderGames(usize),
    OutOfReach(Player),
    AlreadyDuelling(Player),
    /// The two may play again from then on.
    PairRests(Player, Time),
    ChallengerAway,
    DefenderAway(Player),
    DefenderBusy(Player),
    DefenderGone(Player),
    // Referees
    NotReferee,
    /// The member referees this channel, but not what they asked about.
    RefereeOnlyHere,
    EveryoneReferees,
    OwnCase,
    SubjectNotPlaying,
    NothingToAnnul,
    ResultNeedsTwo,
    SameResult,
    NothingToReplay,
    /// A game cannot be played again without this player, who has withdrawn.
    ReplayNeeds(Player),
    /// The referee and the subject of a ban play in the same running tournament.
    BansRival,
    ConsentNotAsked,
    NotAMember,
    Banned(Player),
    AlreadyBanned,
    NotBanned,
    RulingLapsed,
    // Everything else
    HintsNeedComputer,
    NothingToReview,
    Import(ImportError),
    DownloadFailed,
    NotManager,
    NotInServer,
    BotLacks(Vec<Permission>),
    /// A channel cannot serve as the games channel or the news channel.
    UnusableChannel(super::ChannelId, super::Obstacle),
    /// The games channel has stopped working since it was chosen.
    UnusableGamesChannel(super::ChannelId, super::Obstacle),
    NoThreadHere,
    NoThreadIn(super::ChannelId),
    CannotShare,
    MayNotPost,
    NothingToDownload,
    NotInThread,
    TooManyChallenges(usize),
    TooManyGames(usize),
    TooFast(Limit, Time),
    OneAtATime,
    Busy,
}

/// Who takes up a channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupancy {
    pub variant: Variant,
    pub players: Vec<Player>,
    pub started: bool,
}

/// Something that a member may do only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    Requests,
    /// Challenges and offers to one member that they have not taken up.
    Pings,
    Reviews,
    Imports,
    /// New threads that go ahead of other members'. Further ones are not refused, but wait their turn.
    Threads,
    /// Starting a vacation, or changing its length.
    Vacations,
    /// Sharing in a channel, and downloading many games.
    Shares,
}
