//! The rule set that a tournament is played under.

use serde::Serialize;

use super::{MatchForm, Refusal, coded, limits, within};

coded! {
    /// The rule sheet that a rule set starts from. It also decides the rules that have no setting.
    pub enum Preset {
        Lucia = "lucia",
        Chock = "chock",
    }
}

coded! {
    /// How a match ends when a flag has fallen in each team.
    pub enum TwoFlags {
        /// The score stands: the leader wins, and level is a draw.
        LeaderWins = "leader-wins",
        /// Both teams go to the target, whatever the score.
        Draw = "draw",
    }
}

coded! {
    /// Who decides on the clock penalty after an illegal move.
    pub enum IllegalMove {
        OffendersChoose = "offenders-choose",
        OpponentsChoose = "opponents-choose",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
pub struct RuleSet {
    pub preset: Preset,
    /// The form of every match, unless its stage has one of its own.
    pub form: MatchForm,
    /// The target to restore if the form is changed back from a number of games.
    #[serde(skip)]
    kept_target: Option<u32>,
    /// Whether the organiser has typed the target, so that it holds under another rule sheet too.
    #[serde(skip)]
    pub typed_target: bool,
    /// A player's time for the whole match, or for each game where those have fresh clocks.
    pub minutes: u32,
    /// Seconds added for each move.
    pub increment: u32,
    pub two_flags: TwoFlags,
    pub illegal_move: IllegalMove,
}

impl RuleSet {
    pub const LUCIA: Self = Self {
        preset: Preset::Lucia,
        form: MatchForm::Target(2),
        kept_target: None,
        typed_target: false,
        increment: 0,
        minutes: 5,
        two_flags: TwoFlags::LeaderWins,
        illegal_move: IllegalMove::OffendersChoose,
    };

    pub const CHOCK: Self = Self {
        preset: Preset::Chock,
        form: MatchForm::Target(3),
        two_flags: TwoFlags::Draw,
        illegal_move: IllegalMove::OpponentsChoose,
        ..Self::LUCIA
    };

    /// The game points that win a match, or that would if it were not a number of games.
    pub fn target(self) -> u32 {
        self.kept_target.unwrap_or(self.form.length())
    }

    pub fn with_form(self, form: MatchForm) -> Self {
        Self { form, kept_target: form.games().map(|_| self.target()), ..self }
    }

    /// Switches to another rule sheet's values. The time, a target of the organiser's own and any
    /// number of games stay, since they are the organiser's choice under both sheets.
    pub fn with_preset(self, preset: Preset) -> Self {
        let [old, sheet] = [self.preset, preset].map(|preset| match preset {
            Preset::Lucia => Self::LUCIA,
            Preset::Chock => Self::CHOCK,
        });
        let typed_target = self.typed_target || self.target() != old.target();
        let form = MatchForm::Target(if typed_target { self } else { sheet }.target());
        let rules =
            Self { form, typed_target, minutes: self.minutes, increment: self.increment, ..sheet };
        rules.with_form(self.form.games().map_or(form, MatchForm::Games))
    }

    pub(crate) fn check(self) -> Result<(), Refusal> {
        MatchForm::Target(self.target()).check()?;
        self.form.check()?;
        within("increment", self.increment, limits::INCREMENT)?;
        within("minutes", self.minutes, limits::MINUTES)
    }
}
