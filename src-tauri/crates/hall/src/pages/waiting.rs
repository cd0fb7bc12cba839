//! What has become of the reports that a table has sent.

use language::say;
use maud::{Markup, html};
use views::{MatchView, Reading};

use super::Source;

impl Source<'_> {
    pub(super) fn waiting_reports(self, pairing: &MatchView) -> Markup {
        let dismissed = self.slips.dismissed().iter().filter(|report| report.key == pairing.key);
        let dismissed: Vec<_> =
            dismissed.flat_map(|own| Reading::of(self.cx, own.key, own.result.clone())).collect();
        // Reports that agree read as one.
        let waiting = pairing.reports.iter().filter(|report| {
            pairing.undisputed_report.is_none_or(|undisputed| report.id == undisputed)
        });
        let versions = if pairing.disputed { pairing.reports.len() } else { 1 };
        html! {
            @if !dismissed.is_empty() {
                section.callout.warning {
                    h2 { (say!(self, "phone-dismissed")) }
                    @for reading in &dismissed { p { (reading.sentence) } }
                    @if pairing.reports.is_empty() { p { small { (say!(self, "phone-dismissed-text")) } } }
                }
            }
            @if !pairing.reports.is_empty() {
                section.callout.warning[pairing.undisputed_report.is_none()] {
                    h2 { (say!(self, "phone-reports-title", reports = versions)) }
                    @for report in waiting {
                        p { (report.reading.sentence) " " small { (report.time) } }
                        @if let Some(warning) = &report.warning { p { b { (warning) } } }
                    }
                    @if pairing.undisputed_report != pairing.confirmed_report {
                        p { (say!(self, "phone-reports-ask-opponents")) }
                    }
                    p { small { (say!(self, "phone-reports-text", reports = versions)) } }
                }
            }
        }
    }
}
