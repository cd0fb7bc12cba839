//! Printing through the CUPS commands that Linux and macOS have.

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};

use super::PaperError;

/// The printers' names and the default's. `None` if CUPS is not installed.
pub(super) fn list() -> Option<(Vec<String>, Option<String>)> {
    // With no printers, or with the service stopped, the answer is blank.
    let lpstat = |option| {
        let output = Command::new("lpstat").arg(option).stdin(Stdio::null()).output().ok()?;
        Some(String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let names = lpstat("-e")?.lines().map(str::to_owned).collect();
    // The name ends the line in every language: "system default destination: NAME".
    Some((names, lpstat("-d").and_then(|line| line.split_whitespace().last().map(str::to_owned))))
}

pub(super) fn print(
    printer: &str,
    document: &sheets::Document,
    progress: &dyn Fn(),
) -> Result<(), PaperError> {
    let pdf = document.upright_pdf();
    progress();
    let detail = match lp(printer, document.title(), &pdf) {
        Ok(output) if output.status.success() => return Ok(()),
        Ok(output) => String::from_utf8_lossy(&output.stderr).trim().to_owned(),
        Err(error) => error.to_string(),
    };
    Err(PaperError::PrintFailed { printer: printer.to_owned(), detail })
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
