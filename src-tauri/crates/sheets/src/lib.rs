//! Paper and exports. A sheet is first data (`content`), then measured pages (`layout`), and
//! then a file (`write`). Nothing here touches the disk or the clock.
//!
//! ```
//! use language::Language;
//! use sheets::{Document, PrintContext, Selection, Sheet};
//! use tournament::*;
//!
//! let swiss = vec![StagePlan::new(System::Swiss)];
//! let mut evening = Tournament::new(Settings::new("Luciachock"), swiss, 13)?;
//! evening.add_team(&TeamForm::new("Tornen", ["Åsa", "Erik"].map(PlayerForm::named)))?;
//!
//! let context = PrintContext::new(Language::Swedish, "2026-12-13T18:30:00+01:00".parse()?);
//! let list = Document::new(&evening, Sheet::Teams, &Selection::default(), &context)?;
//! assert_eq!(list.title(), "Luciachock – Deltagarlista");
//! assert!(list.pdf().starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod club;
mod content;
mod document;
mod error;
mod export;
mod layout;
mod logo;
mod picture;
mod request;
mod separators;
mod write;

use views::{align, table};

pub use club::ClubSheet;
pub use content::{Export, Sheet, SheetOptions};
pub use document::{Document, PagePicture};
pub use error::{SheetError, SheetWarning};
pub use export::Clipping;
pub use logo::{LOGO_BYTES, logo_url, prepare_logo};
pub use picture::ResultPicture;
pub use request::{ExportFormat, PrintContext, Selection};
pub use separators::Separators;
pub use write::gdi::{Device, DevicePaint, Trace};
pub use write::paths::PagePaths;
