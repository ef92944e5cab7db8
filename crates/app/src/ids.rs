//! The names by which the app knows the elements of index.html. A test holds the two together.

use strum::{IntoStaticStr, VariantArray};

/// An element's `id`. The dialog's ids begin with `sheet`, and one of them is promised, so they stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant is named after its element")]
pub enum Id {
    Root,
    Status,
    BuildAddress,
    StandingsAddress,
    LinkAddress,
    Fault,

    // The header
    Badge,
    Mode,
    BringBack,
    BringBackText,
    SpeedNow,
    Who,
    WhoName,
    NotSaved,
    Score,
    Gain,
    Best,
    Base,
    Bonus,
    Moves,
    MovesLeft,
    Breakdown,
    RivalName,
    RivalScore,
    Lead,
    Verdict,

    // The board
    Board,
    Cells,
    HintMove,
    HintNote,
    Directions,
    Announcements,
    MainNotice,
    #[strum(serialize = "sheet-notice")]
    DialogNotice,
    Speech,
    NoticeBar,
    Notice,
    Undelete,
    SomebodyElse,

    // The result
    Result,
    ResultTitle,
    ResultLine,
    ResultBest,
    ResultScores,
    ResultLevels,
    Player,
    PlayerNames,
    NoRecord,
    KeepGoing,
    Reopen,
    ResultReview,
    ResultShare,
    NextDaily,
    NextPlayer,
    Post,
    NewAttempt,
    Standing,
    StandingText,
    StandingLink,

    // A replay or a lesson
    Replay,
    ReplayVerdict,
    ReplayCaption,
    ReplayNote,
    ReplayMoves,
    ReplayLength,
    Scrub,
    Comparison,
    TakeOver,
    Unveil,
    Challenge,
    SendBack,
    ReplayReview,

    // The dial and the buttons
    Dial,
    Difficulty,
    DifficultyName,
    Level,
    BandBest,
    BonusRate,
    Odds,
    Undo,
    UndoText,
    Redo,
    RedoText,
    Hint,
    HintText,
    HintIcon,
    Daily,
    DailyState,

    // The dialog, and the menu
    #[strum(serialize = "sheet")]
    Dialog,
    #[strum(serialize = "sheet-title")]
    DialogTitle,
    #[strum(serialize = "sheet-back")]
    DialogBack,
    ShareBox,
    ShareLine,
    ShareLink,
    EndGame,
    Autoplay,
    AutoplayDialRow,
    RuleRows,
    SizeRows,
    Goal,
    StandingsLink,
    Language,
    VibrationRow,

    // Games and records
    TableRules,
    TableSize,
    Tally,
    Records,
    RecordRows,
    NoRecords,
    GameRows,
    NoGames,
    Dropped,
    Import,
    Download,
    BackupText,
    RecordLine,
    RecordName,

    // Progress and contests
    Streak,
    Month,
    NextMonth,
    DayRows,
    BandRows,
    BestsAre,
    History,
    NoHistory,
    HistoryScores,
    HistoryDots,
    HistoryCaption,
    ThisContest,
    ThisContestTitle,

    // Players, and a warning
    PlayerRows,
    NewPlayer,
    WarningText,
    Consent,

    // A review
    ReviewRunning,
    ReviewProgress,
    ReviewDone,
    Agreed,
    ChartOutlook,
    ChartLevel,
    ChartMistakes,
    LevelLegend,
    MistakeCount,
    NoMistakes,
    MistakeRows,
}

/// A `data-slot` in the template of a list's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant is named after its element")]
pub enum Slot {
    /// The row's own element.
    Row,
    Input,
    Title,
    Detail,
    Player,
    Date,
    Current,
    Tags,
    Total,
    Highest,
    Moves,
    Levels,
    Resume,
    Remove,
}
