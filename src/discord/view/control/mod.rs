//! What a button or a menu's option does, written into its id. Nothing waits in memory for a press.
//!
//! Buttons stay in channels for years, so an id that was ever released never gets another meaning.

mod spelling;
#[cfg(test)]
mod tests;

use std::fmt;

use self::spelling::{Parts, Spelled, controls, spell};
use crate::builder::{Cursor, Variation};
use crate::coach::Idea;
use crate::domain::{
    ClockChoice, GameChoice, GameId, InteractionId, Language, Level, MemberSetting, Serial, ServerSetting, Span,
    TournamentId, UserId,
};
use crate::import::Notation;
use crate::rules::Variant;
use crate::store::HistoryFilter;
use crate::study::MistakeId;
use crate::study::exercise::ExerciseId;
use crate::study::puzzle::PuzzleId;
use crate::table::{Table, Wish};
use crate::tournament::Edit;

controls! {
    pub enum Control {
        Game(id: GameId, control: GameControl) = ["g" id control],
        /// A step of a turn in a game, in the position that the serial names.
        Turn(id: GameId, tap: Tap, serial: Serial, cursor: Cursor) = ["g" id tap serial cursor],
        /// A step of a turn on a private board, which goes on in the same message once the turn is played.
        PrivateTurn(id: GameId, tap: Tap, serial: Serial, cursor: Cursor) = ["q" id tap serial cursor],
        /// A step of a turn on the member's try-out board of a game.
        TriedTurn(id: GameId, tap: Tap, serial: Serial, cursor: Cursor) = ["t" id tap serial cursor],
        PuzzleTurn(variant: Variant, tap: Tap, number: u32, cursor: Cursor) = ["p" variant tap number cursor],
        /// A step of a puzzle's turn, once so many have been found.
        LaterPuzzleTurn(id: PuzzleId, found: usize, tap: Tap, cursor: Cursor) = ["pp" id found tap cursor],
        ExerciseTurn(variant: Variant, tap: Tap, number: u32, cursor: Cursor) = ["e" variant tap number cursor],
        /// A step of a better turn than a mistake.
        RetryTurn(id: MistakeId, tap: Tap, cursor: Cursor) = ["r" id tap cursor],
        /// Shows the better turn.
        RetrySolution(id: MistakeId) = ["r" id "solution"],
        /// A page of a lesson, from 1. Page 0 opens the lesson in a new message.
        Lesson(variant: Variant, page: u32) = ["lesson" variant page],
        /// Shows an idea's lesson in the place of the message that was pressed.
        Strategy(variant: Variant, idea: Idea) = ["idea" variant idea],
        /// Opens an idea's lesson in a new message.
        OpenStrategy(variant: Variant, idea: Idea) = ["idea" variant idea "open"],
        Exercise(id: ExerciseId) = ["exercise" id],
        ExerciseSolution(id: ExerciseId) = ["exercise" id "solution"],
        /// Starts a private game against the computer's lowest level.
        Practice(variant: Variant) = ["practice" variant],
        PracticeAt(variant: Variant, level: Level) = ["practice" variant level],
        Puzzle(id: PuzzleId, control: PuzzleControl) = ["puzzle" id control],
        NextPuzzle(variant: Variant) = ["puzzle" variant "next"],
        ThemedPuzzle(variant: Variant, theme: Idea) = ["puzzle" variant "next" theme],
        Games(page: u32) = ["games" page],
        /// Asks which game to play.
        Play = ["play"],
        PlayChoice(choice: GameChoice, step: PlayStep) = ["play" choice step],
        /// Asks which game to learn.
        Learn = ["learn"],
        /// Posts a challenge to anyone, though an open one would do.
        PostMine(wish: Wish) = ["post" wish],
        /// Opens a puzzle of the same game as the member's last one.
        AnyPuzzle = ["puzzle" "next"],
        /// Shows the most urgent game that waits on the member, or else the one after the game that they skip.
        MyTurns(skipped: Option<GameId>) = ["turns" skipped],
        History(player: Option<UserId>, page: u32, variant: Option<Variant>) = ["history" player page variant],
        Download(filter: HistoryFilter) = ["download" filter],
        Lobby(page: u32) = ["lobby" page],
        Log(page: u32) = ["log" page],
        /// Confirms the ruling that this command asked for.
        Rule(ruling: InteractionId) = ["rule" ruling],
        /// A player's answer to a ruling that needs their consent.
        Consent(ruling: InteractionId, agrees: bool) = ["consent" ruling agrees],
        Tournament(id: TournamentId, control: TournamentControl) = ["cup" id control],
        Ladder(variant: Variant, control: LadderControl) = ["ladder" variant control],
        /// Posts in the channel what the inner control shows in private.
        Share(shown: Box<Control>) = ["share" shown],
        Leaderboard(variant: Variant, page: u32) = ["top" variant page],
        Stats(user: UserId, variant: Variant) = ["stats" user variant],
        Language(language: Language) = ["language" language],
        MemberSettings = ["me"],
        SetMember(setting: MemberSetting) = ["me" setting],
        SetServer(setting: ServerSetting) = ["server" setting],
        ServerSettings = ["server"],
        /// Asks a question of the set-up.
        SetUp(step: SetupStep) = ["setup" step],
        /// Answers a question of the set-up. A menu of channels leaves the setting's channel to what is picked.
        AnswerSetUp(step: SetupStep, answer: ServerSetting) = ["setup" step answer],
        EndVacation = ["vacation" "off"],
        Forget = ["forget"],
        Dismiss = ["dismiss"],
        /// The id of a disabled button that leads nowhere. The slot only keeps the ids in one message distinct.
        Nothing(slot: usize) = ["nothing" slot],
    }

    /// What a button of the turn builder does with the turn at its cursor.
    #[derive(Copy)]
    pub enum Tap {
        Show = ["step"],
        /// Shows the turn also to a member who has turned previews off.
        Preview = ["see"],
        Confirm = ["play"],
    }

    #[derive(Copy)]
    pub enum SetupStep {
        Language = ["1"],
        TimeZone = ["2"],
        GamesChannel = ["3"],
        News = ["4"],
        Done = ["done"],
    }

    /// What is done with a choice of game.
    #[derive(Copy)]
    pub enum PlayStep {
        AskOpponent = ["whom"],
        ShowOptions = ["options"],
        AskFriends = ["friend"],
        /// Challenges the members who are picked in this control's menu.
        ChallengeFriends = ["picked"],
        Anyone = ["anyone"],
        Computer = ["computer"],
    }

    pub enum GameControl {
        Accept = ["accept"],
        /// Accepts from another message than the challenge's own.
        Join = ["join"],
        Decline = ["decline"],
        Cancel = ["cancel"],
        AddComputer(level: Level) = ["computer" level],
        Hint = ["hint"],
        AskResign = ["resign" "ask"],
        Resign = ["resign"],
        SkipRace = ["race"],
        Agree(offer: Serial) = ["yes" offer],
        Refuse(offer: Serial) = ["no" offer],
        Claim(position: Serial) = ["claim" position],
        GiveTime(position: Serial) = ["time" position],
        Swap(position: Serial) = ["swap" position],
        Rematch = ["rematch"],
        Replay = ["replay"],
        /// Shows the position after so many turns. The slot only keeps the ids in one message distinct.
        Frame(played: u32, slot: u32) = ["frame" played slot],
        Analyze = ["analyze"],
        /// Shows the review of a turn, counted from 0. The slot only keeps the ids in one message distinct.
        Review(turn: u32, slot: u32) = ["review" turn slot],
        /// Starts a private game against the computer at a turn, counted from 0.
        PractiseFrom(turn: u32) = ["practice" turn],
        /// Shows a position of a line. With no turn shown, it opens the line in a new message.
        Line(branch: Branch) = ["line" branch],
        /// Opens a try-out board at the game's present position.
        Try = ["try"],
        TryAfter(played: u32) = ["try" played],
        /// Opens a try-out board with the part of a line that is shown.
        TryLine(branch: Branch) = ["try" branch],
        PlayOn = ["on"],
        PlayOnComputer(level: Level) = ["on-computer" level],
        Reread(notation: Notation) = ["read" notation],
        /// Shows one game of a file that holds several, by its number there.
        Pick(number: usize) = ["pick" number],
        More = ["more"],
        /// Shows the game on a private board.
        Board = ["board"],
        OfferDraw = ["draw"],
        OfferUndo = ["undo"],
        AskPause = ["pause"],
        OfferPause(length: Span) = ["pause" length],
        OfferResume = ["resume"],
        ClaimAbsent = ["absent"],
        TakeBack(try_out: Serial) = ["take-back" try_out],
        SavePlan(try_out: Serial) = ["save-plan" try_out],
        Plans = ["plans"],
        RemovePlan(plan: Serial) = ["remove-plan" plan],
    }

    pub enum PuzzleControl {
        Open = ["open"],
        Solution = ["solution"],
        /// Shows so many turns of a line from the puzzle's position.
        Line(line: Variation, shown: u32) = ["line" line shown],
    }

    /// Each command about a tournament is one of these too, so that a menu can ask which tournament is meant.
    pub enum TournamentControl {
        Join = ["join"],
        /// Takes back an entry before the start.
        Leave = ["leave"],
        /// Sets whether the member sits out the next round.
        Skip(skips: bool) = ["skip" skips],
        Start = ["start"],
        Cancel = ["cancel"],
        /// Asks whether to withdraw this member.
        Withdraw(user: UserId) = ["withdraw" user],
        ConfirmWithdrawal = ["withdrawn"],
        Standings(page: u32) = ["standings" page],
        Export = ["export"],
        Edit(edit: Edit) = ["edit" edit],
        Add(user: UserId) = ["add" user],
        Pause = ["pause"],
        Resume = ["resume"],
        ConfirmResuming = ["resumed"],
    }

    #[derive(Copy)]
    pub enum LadderControl {
        /// Shows a page, or else the page that has the member.
        Show(page: Option<u32>) = ["show" page],
        Join = ["join"],
        Leave = ["leave"],
        ConfirmLeaving = ["left"],
        Challenge(defender: UserId) = ["challenge" defender],
    }
}

spell!(MemberSetting {
    Language(language) = ["language" language],
    Pings(is_on) = ["pings" is_on],
    Confirm(is_on) = ["confirm" is_on],
    TextBoard(is_on) = ["text-board" is_on],
    Flip(is_on) = ["flip" is_on],
    Dm(is_on) = ["dm" is_on],
    LastChoice(choice) = ["last" choice],
});

spell!(ServerSetting {
    Language(language) = ["language" language],
    Clock(clock) = ["clock" clock],
    Threads(is_on) = ["threads" is_on],
    Rules(variant) = ["gipf-rules" variant],
    OldBoards(choice) = ["old-boards" choice],
    VacationDays(days) = ["vacation-days" days],
    Channel(channel) = ["channel" channel],
    News(channel) = ["news" channel],
    DailyPuzzle(is_on) = ["daily-puzzle" is_on],
    Referees(role) = ["referees" role],
    TimeZone(zone) = ["time-zone" zone],
});

spell!(ClockChoice {
    Usual = ["usual"],
    Chosen(clock) = [clock],
});

spell!(GameChoice { variant, clock, level });
spell!(Branch { after, line, shown });
spell!(Edit { start, clock, rounds, max_players, repeat, name });
spell!(ExerciseId { variant, number });
spell!(HistoryFilter { player, variant });
spell!(MistakeId { game, turn, is_puzzle });
spell!(PuzzleId { variant, number });
spell!(Wish { variant, clock, first, thread, rated, swap });

/// A place in a line that leaves a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// How many of the game's turns come before the line.
    pub after: u32,
    pub line: Variation,
    /// How many of the line's turns have been played.
    pub shown: u32,
}

/// The position in which a turn is built. It also decides what Confirm does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Game(GameId, Serial),
    /// A game on a private board.
    Private(GameId, Serial),
    TryOut(GameId, Serial),
    /// A puzzle, with the number of its turns that have been found.
    Puzzle(PuzzleId, usize),
    Exercise(ExerciseId),
    Retry(MistakeId),
}

impl Target {
    /// The table's present position, on the kind of board that it is usually played on.
    pub fn of(table: &Table) -> Self {
        if table.is_private() { Self::Private(table.id, table.serial) } else { Self::Game(table.id, table.serial) }
    }

    pub fn control(self, tap: Tap, cursor: Cursor) -> Control {
        match self {
            Self::Game(id, serial) => Control::Turn(id, tap, serial, cursor),
            Self::Private(id, serial) => Control::PrivateTurn(id, tap, serial, cursor),
            Self::TryOut(id, serial) => Control::TriedTurn(id, tap, serial, cursor),
            Self::Puzzle(PuzzleId { variant, number }, 0) => Control::PuzzleTurn(variant, tap, number, cursor),
            Self::Puzzle(id, found) => Control::LaterPuzzleTurn(id, found, tap, cursor),
            Self::Retry(id) => Control::RetryTurn(id, tap, cursor),
            Self::Exercise(ExerciseId { variant, number }) => Control::ExerciseTurn(variant, tap, number, cursor),
        }
    }
}

impl Control {
    /// The game that the control is about, if any.
    pub fn game(&self) -> Option<GameId> {
        match *self {
            Self::Game(id, _) | Self::Turn(id, ..) | Self::PrivateTurn(id, ..) | Self::TriedTurn(id, ..) => Some(id),
            Self::RetryTurn(id, ..) | Self::RetrySolution(id) => Some(id.game),
            _ => None,
        }
    }

    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<_> = id.split(':').collect();
        Self::read(&parts).filter(|(_, rest)| rest.is_empty()).map(|(control, _)| control)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        self.write(&mut parts);
        f.write_str(&parts.join(":"))
    }
}
