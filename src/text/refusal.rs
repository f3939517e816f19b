//! Why a request changed nothing, and what would work.

use super::{Words, code, relative_time};
use crate::rules::Family;
use crate::table::{BadSpan, Limit, Permission, Refusal};

impl Words {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let command = |family: Family, name: &str| code(format!("/{} {name}", family.name()));
        let about = |key: &str, player| say!(self, key, player = self.name(player));
        match refusal {
            Refusal::NoGameHere(None) => say!(self, "refuse-no-game"),
            Refusal::NoGameHere(Some(family)) => {
                say!(self, "refuse-no-game-of", command = command(*family, "challenge"))
            }
            Refusal::NoSuchGame => say!(self, "refuse-no-such-game"),
            Refusal::OtherGame(family) => {
                say!(self, "refuse-other-game", command = code(format!("/{}", family.name())))
            }
            Refusal::NotStarted => say!(self, "refuse-not-started"),
            Refusal::NotFinished => say!(self, "refuse-not-finished"),
            Refusal::GameOver => say!(self, "refuse-game-over"),
            Refusal::Outdated => say!(self, "refuse-outdated"),
            Refusal::UnknownControl => say!(self, "refuse-unknown-control"),

            Refusal::ChannelBusy(occupancy) => say!(self, "refuse-channel-busy", who = self.occupancy(occupancy)),
            Refusal::ChallengeOver => say!(self, "refuse-challenge-over"),
            Refusal::SelfChallenge => say!(self, "refuse-self-challenge"),
            Refusal::NamedTwice(player) => about("refuse-named-twice", player),
            Refusal::OtherBot(player) => about("refuse-other-bot", player),
            Refusal::TooManyOpponents => say!(self, "refuse-too-many-opponents"),
            Refusal::AlreadySeated => say!(self, "refuse-already-seated"),
            Refusal::NotInvited => say!(self, "refuse-not-invited"),
            Refusal::NoOpenSeat => say!(self, "refuse-no-open-seat"),
            Refusal::HostDeclines => say!(self, "refuse-host-declines"),
            Refusal::NotHost(player) => about("refuse-not-host", player),
            Refusal::NoRematch => say!(self, "refuse-no-rematch"),

            Refusal::NotPlaying => say!(self, "refuse-not-playing"),
            Refusal::HasLeft => say!(self, "refuse-has-left"),
            Refusal::NotYourTurn(player) => about("refuse-not-your-turn", player),
            Refusal::Illegal { misread, players } => self.misread(misread, players),
            Refusal::LeavingIsNoMove => say!(self, "refuse-leaving-is-no-move"),
            Refusal::CannotCallOff => say!(self, "refuse-cannot-call-off"),

            Refusal::BadSpan(BadSpan::Unreadable) => say!(self, "refuse-span-unreadable"),
            Refusal::BadSpan(BadSpan::OutOfRange) => say!(self, "refuse-span-range"),
            Refusal::NoClock => say!(self, "refuse-no-clock"),
            Refusal::OwnClock => say!(self, "refuse-own-clock"),
            Refusal::NotOverdue => say!(self, "refuse-not-overdue"),
            Refusal::TimeAlreadyGiven => say!(self, "refuse-time-already-given"),

            Refusal::OfferLapsed => say!(self, "refuse-offer-lapsed"),
            Refusal::AlreadyAgreed => say!(self, "refuse-already-agreed"),
            Refusal::NothingToUndo => say!(self, "refuse-nothing-to-undo"),
            Refusal::UndoPastLeaving => say!(self, "refuse-undo-past-leaving"),
            Refusal::ComputerPlaysOn => say!(self, "refuse-computer-plays-on"),
            Refusal::NoRace => say!(self, "refuse-no-race"),

            Refusal::HintsNeedComputer => say!(self, "refuse-hints-need-computer"),
            Refusal::NothingToReview => say!(self, "refuse-nothing-to-review"),
            Refusal::Import(error) => self.import_error(error),
            Refusal::DownloadFailed => say!(self, "refuse-download-failed"),
            Refusal::NotManager => say!(self, "refuse-not-manager"),
            Refusal::NotInServer => say!(self, "refuse-not-in-server"),
            Refusal::BotLacks(missing) => say!(self, "refuse-bot-lacks", permissions = self.permissions(missing)),
            Refusal::NoThreadHere => say!(self, "refuse-no-thread-here"),
            Refusal::NotInThread => say!(self, "refuse-not-in-thread"),
            Refusal::TooManyChallenges(limit) => say!(self, "refuse-too-many-challenges", limit = *limit),
            Refusal::TooManyGames(limit) => say!(self, "refuse-too-many-games", limit = *limit),
            Refusal::TooFast(limit, until) => {
                let key = match limit {
                    Limit::Requests => "refuse-too-many-requests",
                    Limit::Pings => "refuse-too-many-pings",
                    Limit::Reviews => "refuse-too-many-reviews",
                    Limit::Imports => "refuse-too-many-imports",
                };
                say!(self, key, when = relative_time(*until))
            }
            Refusal::Busy => say!(self, "refuse-busy"),
        }
    }

    /// By the names that Discord's settings use.
    pub fn permissions(self, permissions: &[Permission]) -> String {
        self.list(permissions.iter().map(|permission| {
            let key = match permission {
                Permission::ViewChannel => "permission-view-channel",
                Permission::SendMessages => "permission-send-messages",
                Permission::SendMessagesInThreads => "permission-send-in-threads",
                Permission::AttachFiles => "permission-attach-files",
                Permission::CreatePublicThreads => "permission-create-threads",
            };
            format!("**{}**", say!(self, key))
        }))
    }
}
