//! The system's printers: through GDI on Windows, and through CUPS elsewhere.

#[cfg(not(windows))]
mod cups;
mod timeout;
#[cfg(windows)]
#[expect(unsafe_code, reason = "Windows's printing has only a C interface")]
mod windows;

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use sheets::Document;

#[cfg(not(windows))]
use self::cups as system;
#[cfg(windows)]
use self::windows as system;
use super::PaperError;
use timeout::with_timeout;

/// How long the system may take over its list of printers, or a printer over one page.
const PRINTER_TIMEOUT: Duration = Duration::from_secs(20);

/// What the system offers for printing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct Printers {
    /// Whether sheets can go straight to a printer. If not, they open in the PDF viewer.
    pub direct: bool,
    pub names: Vec<String>,
    /// The system's default, if it has one.
    pub usual: Option<String>,
}

impl Printers {
    /// Asks the system, which can take a second when it looks for printers on the network.
    pub fn find() -> Result<Self, PaperError> {
        let listed =
            with_timeout(PRINTER_TIMEOUT, |_| system::list()).ok_or(PaperError::SpoolerSilent)?;
        Ok(listed.map_or_else(Self::default, |(names, usual)| {
            let usual = usual.filter(|usual| names.contains(usual));
            Self { direct: true, names, usual }
        }))
    }

    /// The printer called `wanted`, or else the default or the only one.
    pub fn choose(&self, wanted: Option<&str>) -> Result<&str, PaperError> {
        let printers = self.names.clone();
        match (wanted, &self.usual, self.names.as_slice()) {
            (_, _, []) => Err(PaperError::NoPrinter),
            (Some(wanted), _, names) => (names.iter().map(String::as_str))
                .find(|name| *name == wanted)
                .ok_or_else(|| PaperError::UnknownPrinter { printer: wanted.to_owned(), printers }),
            (None, Some(name), _) | (None, None, [name]) => Ok(name),
            (None, None, _) => Err(PaperError::ChoosePrinter { printers }),
        }
    }

    /// Queues a sheet on the printer that [`Printers::choose`] picks, and returns its name.
    /// It gives up waiting for a printer that hangs.
    pub fn print(&self, wanted: Option<&str>, sheet: &Arc<Document>) -> Result<String, PaperError> {
        let printer = self.choose(wanted)?.to_owned();
        let (name, sheet) = (printer.clone(), Arc::clone(sheet));
        match with_timeout(PRINTER_TIMEOUT, move |progress| system::print(&name, &sheet, progress))
        {
            Some(queued) => queued.map(|()| printer),
            None => Err(PaperError::PrinterSilent { printer }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printers(names: &[&str], usual: Option<&str>) -> Printers {
        let names = names.iter().map(|name| name.to_string()).collect();
        Printers { direct: true, names, usual: usual.map(str::to_owned) }
    }

    #[test]
    fn the_wanted_printer_comes_before_the_default_and_the_only_one() {
        assert_eq!(printers(&["A", "B"], Some("A")).choose(Some("B")), Ok("B"));
        assert_eq!(printers(&["A", "B"], Some("A")).choose(None), Ok("A"));
        assert_eq!(printers(&["B"], None).choose(None), Ok("B"));
    }

    #[test]
    fn no_printer_is_ever_guessed() {
        assert_eq!(printers(&[], None).choose(Some("A")), Err(PaperError::NoPrinter));
        let two = printers(&["A", "B"], None);
        assert!(matches!(two.choose(None), Err(PaperError::ChoosePrinter { .. })));
        assert!(matches!(two.choose(Some("C")), Err(PaperError::UnknownPrinter { .. })));
    }
}
