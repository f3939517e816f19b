//! Why a request at a table changes nothing.

use crate::domain::{Player, Span};
use crate::rules::Variant;
use crate::rules::typed::MoveError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableRefusal {
    // Stages
    NotStarted,
    NotFinished,
    GameOver,
    Outdated,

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
    SwapNotOffered,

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
    TournamentGame,
    LadderGame,

    // Clocks
    NoClock,
    OwnClock,
    NotOverdue,
    TimeAlreadyGiven,
    NotPaused,
    BankFull(Span),

    // Plans
    PlanNeedsTwo,
    PlanTooShort,
    PlanTooLong,
    TooManyPlans,
    PlanOffCourse,
    NoSuchPlan,
    PlanIsCovered,
    /// The number of the plan's turn that cannot be played.
    IllegalInPlan(usize, MoveError),

    // Offers
    OfferLapsed,
    AlreadyAgreed,
    NothingToUndo,
    UndoPastLeaving,
    UndoPastSwap,
    ComputerPlaysOn,
    NoRace,

    // Rulings
    OwnCase,
    SubjectNotPlaying,
    NothingToAnnul,
    ResultNeedsTwo,
    SameResult,
    NothingToReplay,
}

/// The game or challenge that is already using a channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupancy {
    pub variant: Variant,
    pub players: Vec<Player>,
    pub started: bool,
}
