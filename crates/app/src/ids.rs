//! The names by which the app knows the elements of index.html and app.html. A test holds them together.

use strum::{IntoStaticStr, VariantArray};

/// An element that is given the focus, or that the browser's side reads. The view names its own as text.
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
    Board,
    NoticeBar,
    Notice,
    Undelete,
    Player,
    KeepGoing,
    #[strum(serialize = "sheet")]
    Dialog,
    #[strum(serialize = "sheet-title")]
    DialogTitle,
    ShareLink,
    Language,
    VibrationRow,
    Import,
    Download,
    BackupText,
    NewPlayer,
    EditorBoard,
}

/// A `data-slot` in the template of a list's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant is named after its element")]
pub enum Slot {
    /// The row's own element.
    Row,
    Input,
    Area,
    Line,
    Picture,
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
    Rename,
    Remove,
}
