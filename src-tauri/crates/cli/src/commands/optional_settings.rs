//! The settings that a plain evening does without.

use tournament::{Refusal, Settings, TypedSetting};

use crate::arguments::{on_off, optional_number, set};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Optional settings, which \"\" clears")]
pub(crate) struct OptionalFlags {
    /// When round 1 starts, such as 18:00
    #[arg(long, value_name = "TIME")]
    start: Option<String>,
    /// When the evening must be over; it may be past midnight
    #[arg(long, value_name = "TIME")]
    end: Option<String>,
    /// A break after a round, such as 4:20; several go with commas between them
    #[arg(long = "break", value_name = "ROUND:MINUTES", value_delimiter = ',')]
    breaks: Option<Vec<String>>,
    /// How many matches can be played at once
    #[arg(long, value_name = "N", value_parser = optional_number)]
    tables: Option<std::option::Option<u32>>,
    /// The entry fee for each player, in kronor
    #[arg(long, value_name = "AMOUNT")]
    fee: Option<String>,
    /// The Swish number that the fee is paid to
    #[arg(long, value_name = "NUMBER")]
    swish: Option<String>,
    /// The series that the event is a part of
    #[arg(long, value_name = "NAME")]
    series: Option<String>,
    /// Points for each place, or `score` for the event's own [default: 10,8,6,5,4,3,2,1]
    #[arg(long, value_name = "POINTS")]
    series_points: Option<String>,
    /// How many of a person's events count in the series [default: all]
    #[arg(long, value_name = "N", value_parser = optional_number)]
    series_best: Option<std::option::Option<u32>>,
    /// Whom to ask, for the invitation
    #[arg(long, value_name = "TEXT")]
    contact: Option<String>,
    /// Your own text in the invitation
    #[arg(long, value_name = "TEXT")]
    invitation: Option<String>,
    /// A rule of your own, for the rules sheet
    #[arg(long, value_name = "TEXT")]
    house_rule: Option<String>,
    /// Shorten players' names to "Åsa Ö." in all that is public [default: on]
    #[arg(long, value_parser = on_off())]
    short_names: Option<bool>,
    /// Keep the final places from the room until they are revealed [default: off]
    #[arg(long, value_parser = on_off())]
    prize_giving: Option<bool>,
}

impl OptionalFlags {
    pub(crate) fn applied_to(self, mut settings: Settings) -> Result<Settings, Refusal> {
        let typed = [
            (TypedSetting::Start, self.start),
            (TypedSetting::End, self.end),
            (TypedSetting::Fee, self.fee),
            (TypedSetting::SeriesPoints, self.series_points),
        ];
        for (setting, text) in typed {
            text.map(|text| settings.read(setting, &text)).transpose()?;
        }
        if let Some(breaks) = self.breaks {
            let given = breaks.iter().filter(|text| !text.is_empty());
            settings.breaks = given.map(|text| text.parse()).collect::<Result<_, _>>()?;
        }
        set(&mut settings.tables, self.tables);
        set(&mut settings.swish, self.swish);
        set(&mut settings.series, self.series);
        set(&mut settings.series_best, self.series_best);
        set(&mut settings.contact, self.contact);
        set(&mut settings.invitation, self.invitation);
        set(&mut settings.house_rule, self.house_rule);
        set(&mut settings.short_names, self.short_names);
        set(&mut settings.prize_giving, self.prize_giving);
        Ok(settings)
    }
}
