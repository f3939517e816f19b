//! Why a request changes nothing.

use super::{BadSpan, Player, Time};
use crate::rules::import::ImportError;
use crate::rules::typed::Misread;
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

    // Challenges
    ChannelBusy { variant: Variant, players: Vec<Player>, started: bool },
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

    // Play
    NotPlaying,
    HasLeft,
    NotYourTurn(Player),
    Illegal { misread: Misread, players: Vec<Player> },
    CannotCallOff,

    // Clocks
    BadSpan(BadSpan),
    NoClock,
    OwnClock,
    NotOverdue,
    TimeAlreadyGiven,

    // Offers
    OfferLapsed,
    AlreadyAgreed,
    NothingToUndo,
    UndoPastLeaving,
    ComputerPlaysOn,
    NoRace,

    // Everything else
    HintsNeedComputer,
    NothingToReview,
    Import(ImportError),
    DownloadFailed,
    NotManager,
    BotLacks(Vec<Permission>),
    NoThreadHere,
    TooManyChallenges(usize),
    TooManyGames(usize),
    TooFast(Limit, Time),
    Busy,
}

/// Something that the bot must be allowed to do in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    CreatePublicThreads,
}

/// Something that a member may do only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    Requests,
    /// Challenges and offers to one member that they have not taken up.
    Pings,
    Reviews,
    Imports,
}
