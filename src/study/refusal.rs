//! Why the bot does not do what a member asks for on their own.

use crate::import::ImportError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyRefusal {
    TryOutGone,
    NothingToTakeBack,
    /// The computer's opinion is asked of a position that the member has in a running game.
    FairPlay,
    HintsNeedComputer,
    NothingToReview,
    /// Puzzles are asked for with a theme that their game does not have.
    ThemeOfOtherGame,
    Import(ImportError),
    DownloadFailed,
    NothingToDownload,
    LineTooLong,
}
