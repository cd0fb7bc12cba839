//! The system's printers, through the CUPS commands that Linux and macOS have.

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};

use serde::Serialize;

use super::PaperError;

/// What the system offers for printing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ts_rs::TS)]
#[non_exhaustive]
pub struct Printers {
    /// Whether sheets can go straight to a printer. If not, they open in the PDF viewer.
    pub direct: bool,
    pub names: Vec<String>,
    /// The system's default, if it has one.
    pub usual: Option<String>,
}

impl Printers {
    /// Asks the system, which can take a second when it looks for printers on the network.
    pub fn find() -> Self {
        let Some(names) = cfg!(unix).then(|| lpstat("-e")).flatten() else {
            return Self::default();
        };
        let names: Vec<String> = names.lines().map(str::to_owned).collect();
        // The name ends the line in every language: "system default destination: NAME".
        let usual = (lpstat("-d").as_deref())
            .and_then(|line| line.split_whitespace().last())
            .and_then(|last| names.iter().find(|name| *name == last).cloned());
        Self { direct: true, names, usual }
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

    /// Queues a PDF on the printer that [`Printers::choose`] picks, and returns its name.
    pub fn send(
        &self,
        wanted: Option<&str>,
        title: &str,
        pdf: &[u8],
    ) -> Result<String, PaperError> {
        let printer = self.choose(wanted)?.to_owned();
        let detail = match lp(&printer, title, pdf) {
            Ok(output) if output.status.success() => return Ok(printer),
            Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
            Err(error) => error.to_string(),
        };
        Err(PaperError::PrintFailed { printer, detail })
    }
}

/// `None` if CUPS is not installed. With no printers, or with its service stopped, it is blank.
fn lpstat(option: &str) -> Option<String> {
    let output = Command::new("lpstat").arg(option).stdin(Stdio::null()).output().ok()?;
    Some(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn lp(printer: &str, title: &str, pdf: &[u8]) -> io::Result<Output> {
    let mut child = Command::new("lp")
        // Sheets are cut up or pinned up, so the back of the paper is no use.
        .args(["-d", printer, "-t", title, "-o", "media=A4", "-o", "sides=one-sided"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let written = child.stdin.take().map_or(Ok(()), |mut input| input.write_all(pdf));
    // When lp refuses a job it stops reading, and its own words say more than "broken pipe".
    let output = child.wait_with_output()?;
    if output.status.success() { written.map(|()| output) } else { Ok(output) }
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
