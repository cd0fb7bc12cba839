//! What can go wrong on the way to a file or a printer.

use serde::Serialize;

/// Each is worded by the message `paper-error-CODE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum PaperError {
    NoOutputFolder {
        path: String,
    },
    OutputIsFolder {
        path: String,
    },
    OutputIsTournament {
        path: String,
    },
    /// The file is write-protected or open in another program, or its folder is protected.
    OutputLocked {
        path: String,
    },
    OutputDiskFull {
        path: String,
    },
    OutputFailed {
        path: String,
        detail: String,
    },
    UnknownFormat {
        path: String,
    },
    UnknownPictureFormat {
        path: String,
    },
    LogoNotOpened {
        path: String,
    },
    NoPrinter,
    UnknownPrinter {
        printer: String,
        printers: Vec<String>,
    },
    ChoosePrinter {
        printers: Vec<String>,
    },
    PrintFailed {
        printer: String,
        detail: String,
    },
    NoViewer,
    /// Nothing was sent.
    PrinterOffline {
        printer: String,
    },
    /// The job is neither taken nor refused, so it may yet be printed.
    PrinterSilent {
        printer: String,
    },
    /// The system does not say which printers it has.
    SpoolerSilent,
}
