//! The sheets of running text: the rules and the invitation.

use language::say;
use views::{Invitation, RuleSection};

use super::{Content, Source};
use crate::layout::Body;
use crate::{SheetError, SheetWarning};

impl Source<'_> {
    pub(super) fn rules(self) -> Result<Content, SheetError> {
        let body = Body::Prose(RuleSection::all(self.cx));
        let lead = self.describe("rules", &self.tournament.settings.rules.preset);
        Ok(Content::new(say!(self, "sheet-rules"), self.current_round()?, body).with_lead(lead))
    }

    pub(super) fn invitation(self) -> Content {
        let invitation = Invitation::of(self.cx);
        let warning = invitation.overrun.clone().map(|text| SheetWarning::Overrun { text });
        let content = Content::new(say!(self, "sheet-invitation"), 0, Body::Invitation(invitation));
        Content { warning, ..content }
    }
}
