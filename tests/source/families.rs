//! The messages whose ids are made from an enum's codes.

/// A prefix that is given to `Language::describe`, and an enum that it takes.
pub(crate) const FAMILIES: &[(&str, &str)] = &[
    ("arrival", "tournament::Prospect"),
    ("attendance", "tournament::Attendance"),
    ("caution", "tournament::Caution"),
    ("chooser", "tournament::Chooser"),
    ("clause", "tournament::Clause"),
    ("cli-hint", "app::Error"),
    ("cli-hint", "store::Error"),
    ("cli-hint", "tournament::Refusal"),
    ("club-error", "club::ClubError"),
    ("colour", "tournament::Colour"),
    ("doubt", "signups::Doubt"),
    ("error", "app::Error"),
    ("explain-by", "tournament::TieBreak"),
    ("explain-cut", "tournament::Cut"),
    ("export", "sheets::Export"),
    ("file-kind", "src-tauri::FileKind"),
    ("flaw", "tournament::Flaw"),
    ("format", "tournament::Format"),
    ("format-text", "tournament::Format"),
    ("games-winner", "tournament::Winner"),
    ("hall", "hall::Error"),
    ("history", "app::HistoryEntry"),
    ("incident", "tournament::Incident"),
    ("knockout", "tournament::KnockoutRound"),
    ("left-out", "club::Omission"),
    ("list", "signups::ListError"),
    ("list-answer", "signups::Answer"),
    ("lost", "tournament::Lost"),
    ("meaning", "signups::meanings!"),
    ("notice", "tournament::Notice"),
    ("paid-by", "tournament::PaidBy"),
    ("pairings-points", "tournament::RankBy"),
    ("paper-error", "app::PaperError"),
    ("problem", "signups::Problem"),
    ("problem", "tournament::ResultError"),
    ("reason", "tournament::Reason"),
    ("refusal", "tournament::Refusal"),
    ("remark", "signups::Remark"),
    ("remedy", "tournament::Remedy"),
    ("rules", "tournament::Preset"),
    ("sheet-error", "sheets::SheetError"),
    ("sheet-warning", "sheets::SheetWarning"),
    ("slip-signature", "tournament::Colour"),
    ("store", "store::Error"),
    ("system", "tournament::System"),
    ("tiebreak", "tournament::TieBreak"),
    ("tiebreak-legend", "tournament::TieBreak"),
    ("tiebreak-short", "tournament::TieBreak"),
    ("unreached", "app::Obstacle"),
    ("unread-line", "app::Unread"),
    ("row-status", "signups::RowStatus"),
];

/// Families in which a code needs no message, since `Language::knows` is asked first.
pub(crate) const OPTIONAL: &[&str] = &["cli-hint"];

/// Prefixes whose codes are no enum's, and which have a test of their own.
pub(crate) const OPEN: &[&str] = &["change", "choice"];

/// Members that the code never asks for.
pub(crate) const UNWORDED: &[&str] =
    &["arrival-out", "arrival-plays", "games-winner-black", "games-winner-white"];
