//! The flags that describe a format's stages.

use language::say;
use tournament::{Aim, Category, Coded, MatchForm, Refusal, StagePlan, System, TieBreak};

use crate::arguments::{coded, on_off};
use crate::console::{Console, Error, Result};

#[derive(clap::Args)]
#[command(next_help_heading = "Format")]
pub(crate) struct FormatFlags {
    /// The pairing system of the first stage [default: swiss]
    #[arg(long, value_parser = coded::<System>())]
    system: Option<System>,
    /// Swiss, Monrad or rotating rounds [default: a number that suits the field; rotating: no set end]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    /// Deal the teams into this many groups
    #[arg(long, value_name = "N")]
    groups: Option<u32>,
    /// Make a group with its own standings and prizes of each of these categories; "" drops them
    #[arg(long, value_name = "CATEGORY,...", value_delimiter = ',', conflicts_with = "groups")]
    classes: Option<Vec<String>>,
    /// With rotating partners: what comes after new partners, new opponents or even sides [default: mix]
    #[arg(long, value_parser = coded::<Aim>())]
    aim: Option<Aim>,
    /// Play for third place in every knockout; =off drops that match again
    #[arg(long, value_parser = on_off(), num_args = 0..=1, require_equals = true, default_missing_value = "on")]
    bronze: Option<bool>,
    /// The tie-breaks, in order, of every stage that has none of its own [default: each system's]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', value_parser = coded::<TieBreak>())]
    tiebreaks: Option<Vec<TieBreak>>,
    /// A later stage, given once for each: SYSTEM:TEAMS[+TEAMS...][:target=N|:games=N][:rounds=N][:tiebreaks=NAME,...].
    /// For instance knockout:4:target=3, or round-robin:4+4 for A and B finals; `none` drops them
    #[arg(long, value_name = "STAGE", value_parser = later_stage)]
    then: Vec<Later>,
    /// The final's own length and time, until it is paired: target=N or games=N, and minutes=N; `none` drops them
    #[arg(long = "final", id = "final", value_name = "OPTION,...", value_parser = final_options)]
    last: Vec<Options>,
}

/// The options of a later stage or of the final.
#[derive(Clone, Default)]
struct Options {
    forms: Vec<MatchForm>,
    minutes: Option<u32>,
    rounds: Option<u32>,
    tiebreaks: Option<Vec<TieBreak>>,
}

fn number(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| format!("'{text}' is not a number"))
}

impl Options {
    fn of<'a>(parts: impl Iterator<Item = &'a str>, known: &[&str]) -> Result<Self, String> {
        let mut options = Self::default();
        let tiebreak = |name| TieBreak::from_code(name).ok_or(format!("'{name}' is no tie-break"));
        for part in parts {
            match part.trim().split_once('=').filter(|(name, _)| known.contains(name)) {
                Some(("target", text)) => options.forms.push(MatchForm::Target(number(text)?)),
                Some(("games", text)) => options.forms.push(MatchForm::Games(number(text)?)),
                Some(("minutes", text)) => options.minutes = Some(number(text)?),
                Some(("rounds", text)) => options.rounds = Some(number(text)?),
                Some((_, names)) => {
                    options.tiebreaks =
                        Some(names.split(',').map(tiebreak).collect::<Result<_, _>>()?);
                }
                None => {
                    return Err(format!("'{part}' does not start with {}=", known.join("= or ")));
                }
            }
        }
        Ok(options)
    }
}

/// Two forms are a refusal, which has another exit status than a misspelt flag.
fn only_form(forms: &[MatchForm]) -> Result<Option<MatchForm>, Refusal> {
    if forms.len() > 1 { Err(Refusal::GamesAndTarget) } else { Ok(forms.first().copied()) }
}

fn final_options(text: &str) -> Result<Options, String> {
    let parts = text.split([',', ':']).filter(|_| text != "none");
    Options::of(parts, &["target", "games", "minutes"])
}

/// `None` stands for no later stage.
#[derive(Clone)]
struct Later(Option<(StagePlan, Vec<MatchForm>)>);

fn later_stage(text: &str) -> Result<Later, String> {
    if text == "none" {
        return Ok(Later(None));
    }
    let mut parts = text.split(':');
    let system =
        parts.next().and_then(System::from_code).ok_or("start with a system, as in knockout:4")?;
    let sizes = parts.next().ok_or("say how many teams go through, as in knockout:4")?;
    let sizes = sizes.split('+').map(number).collect::<Result<Vec<_>, _>>()?;
    let Options { forms, rounds, tiebreaks, .. } =
        Options::of(parts, &["target", "games", "rounds", "tiebreaks"])?;
    Ok(Later(Some((StagePlan { rounds, tiebreaks, ..StagePlan::finals(system, sizes) }, forms))))
}

impl FormatFlags {
    /// The stages with the flags applied. One that would have no effect is refused.
    pub(super) fn applied_to(
        self,
        mut stages: Vec<StagePlan>,
        categories: &[Category],
        console: Console,
    ) -> Result<Vec<StagePlan>> {
        let old = stages.clone();
        let (first, mut idle_rounds) = (&mut stages[0], false);
        first.system = self.system.unwrap_or(first.system);
        if self.classes.is_some() || self.groups.is_some() {
            let names = self.classes.iter().flatten().filter(|name| !name.trim().is_empty());
            first.classes = names
                .map(|name| Ok(Category::find(name, categories)?.id))
                .collect::<Result<_>>()?;
            first.groups = self.groups.unwrap_or(1);
        }
        (first.aim, first.rounds) = (self.aim.unwrap_or(first.aim), self.rounds.or(first.rounds));
        first.tiebreaks = self.tiebreaks.or(first.tiebreaks.take());
        stages.truncate(if self.then.is_empty() { usize::MAX } else { 1 });
        for (mut plan, forms) in self.then.into_iter().filter_map(|later| later.0) {
            idle_rounds |= plan.rounds.is_some() && !plan.system.pairs_those_present();
            plan.form = only_form(&forms)?;
            plan.tiebreaks = plan.tiebreaks.or_else(|| old.get(stages.len())?.tiebreaks.clone());
            stages.push(plan);
        }
        for (index, plan) in stages.iter_mut().enumerate() {
            let replaced = old.get(index).filter(|old| old.system.is_knockout());
            let had_bronze = replaced.map_or(old.iter().any(|old| old.bronze), |old| old.bronze);
            plan.bronze = self.bronze.unwrap_or(had_bronze);
        }
        let knockout = stages.iter().rposition(|plan| plan.system.is_knockout());
        let flag = if self.last.is_empty() { "bronze" } else { "final" };
        if idle_rounds || (self.rounds.is_some() && !stages[0].system.pairs_those_present()) {
            return Err(Error::Text(say!(console, "cli-idle-rounds")));
        } else if self.aim.is_some() && !stages[0].system.rotates_partners() {
            return Err(Error::idle(console, "aim"));
        } else if knockout.is_none() && (self.bronze == Some(true) || !self.last.is_empty()) {
            return Err(
                match stages[0].system.rotates_partners() || !stages[0].classes.is_empty() {
                    true => Error::idle(console, flag),
                    false => Error::Text(say!(console, "cli-no-knockout", flag = flag)),
                },
            );
        }
        if let Some(last) = knockout.map(|index| &mut stages[index]) {
            let kept = old.iter().rfind(|old| old.system.is_knockout()).filter(|_| {
                self.last.iter().all(|own| !own.forms.is_empty() || own.minutes.is_some())
            });
            let forms: Vec<_> = self.last.iter().flat_map(|own| own.forms.clone()).collect();
            let minutes = self.last.iter().rev().find_map(|own| own.minutes);
            last.final_form = only_form(&forms)?.or(kept.and_then(|old| old.final_form));
            last.final_minutes = minutes.or(kept.and_then(|old| old.final_minutes));
        }
        Ok(stages)
    }
}
