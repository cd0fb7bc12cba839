//! The settings, and a change to one of them.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Award;
use crate::values::{
    Break, Colour, IllegalMove, MatchForm, Money, Name, Points, Preset, RankBy, Refusal, RuleSet,
    SeriesPoints, TimeOfDay, TwoFlags, coded, limits, paragraphs, within,
};

/// Match points for a win, a draw and a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct MatchPoints {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
}

impl MatchPoints {
    const USUAL: Self = Self { win: Points::whole(2), draw: Points::ONE, loss: Points::ZERO };

    fn check(self) -> Result<(), Refusal> {
        let Self { win, draw, loss } = self;
        let in_order =
            [Points::ZERO, loss, draw, win, Points::whole(100)].is_sorted() && loss < win;
        let in_halves = [win, draw, loss].iter().all(|points| points.is_in_halves(100));
        if in_order && in_halves { Ok(()) } else { Err(Refusal::BadMatchPoints) }
    }
}

coded! {
    /// How teams get their numbers.
    pub enum Order {
        Rating = "rating",
        Lot = "lot",
        Entry = "entry",
    }
}

/// Declares [`Settings`] with its defaults, and the [`Setting`] that changes each field.
///
/// A field is `name: Type = default`. A change is `Variant(Given) => |settings, given| statement`,
/// or just `Variant` after a field that it replaces as it is given.
macro_rules! settings {
    (
        fields { $($(#[$doc:meta])* $field:ident: $type:ty = $default:expr $(=> $plain:ident)?,)* }
        changes { $($(#[$about:meta])* $variant:ident($given:ty)
            => |$own:ident, $value:pat_param| $apply:expr,)* }
    ) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        /// A change to one setting, which leaves the others as they are when it is applied.
        #[derive(Clone, Debug, PartialEq, Deserialize, ts_rs::TS)]
        #[serde(tag = "setting", content = "value", rename_all = "snake_case")]
        pub enum Setting {
            $($($plain($type),)?)*
            $($(#[$about])* $variant($given),)*
        }

        impl Setting {
            fn apply(self, settings: &mut Settings) -> Result<(), Refusal> {
                match self {
                    $($(Self::$plain(value) => settings.$field = value,)?)*
                    $(Self::$variant($value) => {
                        let $own = settings;
                        $apply
                    })*
                }
                Ok(())
            }
        }
    };
}

settings! {
    fields {
        name: String = String::new() => Name,
        date: Option<NaiveDate> = None => Date,
        /// Where the event is held. This and the other texts are blank when they are not set.
        place: String = String::new() => Place,
        rules: RuleSet = RuleSet::LUCIA,
        points: MatchPoints = MatchPoints::USUAL => Points,
        /// What a Swiss or Monrad bye is worth.
        bye: Award = Award::Win => Bye,
        rank_by: RankBy = RankBy::MatchPoints => RankBy,
        /// How the teams get their numbers. `None` leaves it to the pairing system.
        order: Option<Order> = None => Order,
        /// `None` until it is drawn by lot.
        initial_colour: Option<Colour> = None => InitialColour,
        lookahead: bool = true => Lookahead,
        keep_clubs_apart: bool = false => KeepClubsApart,
        /// In a round robin, the results of a team that withdraws having played under half its
        /// matches do not count for its opponents.
        annul_early_leavers: bool = true => AnnulEarlyLeavers,
        /// How many places get a prize.
        prizes: u32 = 3 => Prizes,
        one_prize_a_team: bool = false => OnePrizeATeam,
        /// How many matches can be played at once. `None` is any number.
        tables: Option<u32> = None => Tables,
        start: Option<TimeOfDay> = None,
        /// When the evening should end, which may be past midnight.
        end: Option<TimeOfDay> = None,
        /// In order of their rounds.
        breaks: Vec<Break> = Vec::new() => Breaks,
        /// The entry fee for each player.
        fee: Option<Money> = None,
        /// The Swish number to pay to, as it was typed.
        swish: String = String::new() => Swish,
        /// The name of the series that the event is a part of.
        series: String = String::new() => Series,
        series_points: SeriesPoints = SeriesPoints::default(),
        /// How many of a person's events count in the series. `None` is all.
        series_best: Option<u32> = None => SeriesBest,
        /// Whom to ask, or sign up with.
        contact: String = String::new() => Contact,
        /// The organiser's own text in the invitation.
        invitation: String = String::new() => Invitation,
        house_rule: String = String::new() => HouseRule,
        /// The public sees "Åsa Ö." for Åsa Öberg.
        short_names: bool = true => ShortNames,
        /// The public sees the final places only as they are revealed.
        prize_giving: bool = false => PrizeGiving,
    }
    changes {
        Preset(Preset) => |own, preset| own.rules = own.rules.with_preset(preset),
        Target(u32) => |own, target| {
            own.rules.typed_target = true;
            own.set_form(MatchForm::Target(target))
        },
        Games(u32) => |own, games| own.set_form(MatchForm::Games(games)),
        /// Changes to the usual number of games, or back to the target.
        ByGames(bool) => |own, yes| own.set_form(match yes {
            true => MatchForm::Games(own.rules.form.games().unwrap_or(USUAL_GAMES)),
            false => MatchForm::Target(own.rules.target()),
        }),
        Minutes(u32) => |own, minutes| own.rules.minutes = minutes,
        Increment(u32) => |own, seconds| own.rules.increment = seconds,
        TwoFlags(TwoFlags) => |own, rule| own.rules.two_flags = rule,
        IllegalMove(IllegalMove) => |own, rule| own.rules.illegal_move = rule,
        // These can be written in several ways, so they come as typed. Blank text is the default.
        Start(String) => |own, text| own.start = typed(&text)?,
        End(String) => |own, text| own.end = typed(&text)?,
        Fee(String) => |own, text| own.fee = typed(&text)?,
        SeriesPoints(String) => |own, text| own.series_points = typed(&text)?.unwrap_or_default(),
    }
}

const USUAL_GAMES: u32 = 4;

fn typed<T: std::str::FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    (!text.trim().is_empty()).then(|| text.parse()).transpose()
}

impl Settings {
    /// The defaults, which are Uppsala Luciachock's rules.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// These settings with the changes made, in order.
    ///
    /// ```
    /// use tournament::{Money, Setting, Settings};
    ///
    /// let settings = Settings::new("Luciachock").with([Setting::Fee("50 kr".into())])?;
    /// assert_eq!(settings.fee, Some(Money::kronor(50)));
    /// # Ok::<(), tournament::Refusal>(())
    /// ```
    pub fn with(mut self, changes: impl IntoIterator<Item = Setting>) -> Result<Self, Refusal> {
        changes.into_iter().try_for_each(|change| change.apply(&mut self)).map(|()| self)
    }

    /// Sets the match form. A switch between a target and a number of games also switches what the
    /// teams are ranked by, to the usual kind of points for the new form.
    fn set_form(&mut self, form: MatchForm) {
        if form.has_halves() != self.rules.form.has_halves() {
            self.rank_by = if form.has_halves() { RankBy::GamePoints } else { RankBy::MatchPoints };
        }
        self.rules = self.rules.with_form(form);
    }

    /// The digits of the Swish number: a mobile's ten, a company's ten from 123, or a charity's
    /// seven from 90. `None` if there is no such number.
    pub fn swish_digits(&self) -> Option<String> {
        let digits = self.swish.replace([' ', '-', '–'], "").replacen("+46", "0", 1);
        let known = [("07", 10), ("123", 10), ("90", 7)]
            .iter()
            .any(|&(start, length)| digits.starts_with(start) && digits.len() == length);
        (known && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
    }

    /// Validates the settings, and tidies their texts.
    pub(crate) fn checked(mut self) -> Result<Self, Refusal> {
        self.name = Name::new(&self.name)?.to_string();
        for line in [&mut self.place, &mut self.swish, &mut self.series, &mut self.contact] {
            *line = Name::optional(line)?.as_deref().unwrap_or_default().to_owned();
        }
        for text in [&mut self.invitation, &mut self.house_rule] {
            *text = paragraphs(text)?;
        }
        if !self.swish.is_empty() && self.swish_digits().is_none() {
            return Err(Refusal::BadSwishNumber { text: Refusal::quote(&self.swish) });
        }
        self.fee = self.fee.map(Money::checked).transpose()?.filter(|&fee| fee > Money::ZERO);
        self.series_points.check()?;
        self.series_best.map(|best| within("series-best", best, 1..=1000)).transpose()?;
        self.breaks.sort();
        self.check_times()?;
        self.rules.check()?;
        self.points.check()?;
        self.tables.map(|tables| within("tables", tables, 1..=limits::TEAMS as u32)).transpose()?;
        within("prizes", self.prizes, 0..=limits::TEAMS as u32)?;
        if self.bye == Award::Nothing { Err(Refusal::ByeWorthNothing) } else { Ok(self) }
    }

    fn check_times(&self) -> Result<(), Refusal> {
        let hours = limits::HOURS_OVERNIGHT;
        if let Some((start, end)) = self.start.zip(self.end)
            && end <= start
            && !(1..=hours * 60).contains(&start.minutes_until(end))
        {
            return Err(Refusal::EndBeforeStart { start: start.into(), end: end.into(), hours });
        }
        for pause in &self.breaks {
            within("round", pause.after, 1..=limits::ROUNDS)?;
            within("break", pause.minutes, limits::BREAK_MINUTES)?;
        }
        let twice = self.breaks.windows(2).find(|two| two[0].after == two[1].after);
        twice.map_or(Ok(()), |two| Err(Refusal::BreakTwice { round: two[0].after }))
    }

    /// From the start to the end, if both are set.
    pub fn minutes_allowed(&self) -> Option<u32> {
        Some(self.start?.minutes_until(self.end?))
    }
}
