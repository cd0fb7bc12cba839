//! The one list of the tables and their columns. Slips and reports are read by `slips`.

use rusqlite::Connection;
use tournament::MatchForm::{self, Games, Target};
use tournament::{
    Entrant, Facts, Flag, ImportedColumn, Person, Presence, Round, RuleSet, Ruling, Stage,
};

use super::cell::{Cell, Cells};
use crate::error::Fault;

/// A table of the current format. Rows are read and written in the order of `columns`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SqlTable {
    pub(crate) name: &'static str,
    /// The primary key, then the rest.
    pub(super) columns: &'static [&'static str],
    pub(super) key_length: usize,
}

/// A value with some fields that are the last columns of a table.
pub(super) trait Fields {
    fn cells(&self) -> Vec<Cell>;
    fn fill(&mut self, row: &mut Cells<'_>) -> Option<()>;
}

/// A value whose every field is one of the last columns of a table.
pub(super) trait Record: Sized {
    fn cells(&self) -> Vec<Cell>;
    fn read(row: &mut Cells<'_>) -> Option<Self>;
}

/// Declares each table as `NAME = name(key; columns)`. Columns that are plain fields of a value
/// follow as `of Type { column = field }`, which is all that it takes to save and read them.
/// Where a field takes several columns, each adds `=> (column of field, field with column)`.
/// Where they are all of its fields, under their own names, they follow as `as Type { field }`.
macro_rules! tables {
    ($($table:ident = $name:ident($($key:ident),+; $($column:ident),*)
        $(as $record:ident { $($plain:ident),+ })?
        $(of $type:ty { $($own:ident = $($field:ident).+ $(=> ($get:expr, $set:expr))?,)+ })?;)*) => {
        $(pub(crate) const $table: &SqlTable = &SqlTable {
            name: stringify!($name),
            columns: &[
                $(stringify!($key),)+ $(stringify!($column),)*
                $($(stringify!($plain),)+)? $($(stringify!($own),)+)?
            ],
            key_length: [$(stringify!($key)),+].len(),
        };

        $(impl Record for $record {
            fn cells(&self) -> Vec<Cell> {
                vec![$(Clone::clone(&self.$plain).into()),+]
            }

            fn read(row: &mut Cells<'_>) -> Option<Self> {
                Some(Self { $($plain: row.take()?),+ })
            }
        })?

        $(impl Fields for $type {
            fn cells(&self) -> Vec<Cell> {
                vec![$({
                    let value = Clone::clone(&self.$($field).+);
                    $(let value = $get(value);)?
                    value.into()
                }),+]
            }

            fn fill(&mut self, row: &mut Cells<'_>) -> Option<()> {
                $({
                    let (field, value) = (&mut self.$($field).+, row.take()?);
                    $(let value = $set(*field, value);)?
                    *field = value;
                })+
                Some(())
            }
        })?)*

        pub(super) const TABLES: &[&SqlTable] = &[$($table),*];
    };
}

tables! {
    SETTINGS = settings(only_row;) of Facts {
        edition = edition,
        seed = seed,
        redraws = redraws,
        name = settings.name,
        date = settings.date,
        place = settings.place,
        preset = settings.rules.preset,
        target = settings.rules => (RuleSet::target, |own: RuleSet, n| own.with_form(Target(n))),
        games = settings.rules => (|own: RuleSet| own.form.games(),
            |own: RuleSet, n: Option<u32>| own.with_form(n.map_or(own.form, Games))),
        typed_target = settings.rules.typed_target,
        minutes = settings.rules.minutes,
        increment = settings.rules.increment,
        two_flags = settings.rules.two_flags,
        illegal_move = settings.rules.illegal_move,
        win_hundredths = settings.points.win,
        draw_hundredths = settings.points.draw,
        loss_hundredths = settings.points.loss,
        bye = settings.bye,
        rank_by = settings.rank_by,
        numbering = settings.order,
        initial_colour = settings.initial_colour,
        lookahead = settings.lookahead,
        keep_clubs_apart = settings.keep_clubs_apart,
        annul_early_leavers = settings.annul_early_leavers,
        prizes = settings.prizes,
        one_prize_a_team = settings.one_prize_a_team,
        table_count = settings.tables,
        start_time = settings.start,
        end_time = settings.end,
        breaks = settings.breaks,
        fee_ore = settings.fee,
        swish = settings.swish,
        series = settings.series,
        series_points = settings.series_points,
        series_best = settings.series_best,
        contact = settings.contact,
        invitation = settings.invitation,
        house_rule = settings.house_rule,
        short_names = settings.short_names,
        prize_giving = settings.prize_giving,
    };
    LOGO = logo(only_row; image);
    CATEGORIES = categories(position; name, prizes, tag, born_from, rating_below, id, own_prizes);
    ROW_FORMAT = row_format(only_row; version);
    PLAYERS = players(id; name, club, rating, birth_year, tag) of Person {
        checked_in = checked_in,
        partner = partner,
        level = level,
        settled = settled,
    };
    TEAMS = teams(id; first_player, second_player, third_player,
        checked_in, awaited, first_round, withdrawn_from) of Entrant {
        number = number,
        name = own_name,
        tag = tag,
        group_wish = group_wish,
        exit = exit,
    };
    ABSENCES = absences(team, round; award);
    MISSED_ROUNDS = missed_rounds(team, round; away);
    KEPT_APART = kept_apart(team, other;);
    INSTALMENTS = instalments(player, position; paid_by, amount_ore);
    SUBSTITUTIONS = substitutions(team, position; round, seat, player_before);
    PAYMENTS = payments(player; name, club, birth_year, entered, paid_by, amount_ore);
    REMOVED_PAYMENTS = removed_payments(position; name, amount_ore);
    IMPORTED_ANSWERS = imported_answers(position; fingerprint, answer);
    IMPORTED_PLAYERS = imported_players(sign_up, seat; name, club, birth_year);
    IMPORTED_COLUMNS = imported_columns(list, position;) as ImportedColumn { fingerprint, meaning };
    STAGES = stages(position; system, own_tiebreaks) of Stage {
        rounds = plan.rounds,
        rounds_by_field = rounds_by_field,
        group_count = plan.groups,
        target = plan.form => (target_of, with_target),
        games = plan.form => (games_of, with_games),
        final_target = plan.final_form => (target_of, with_target),
        final_games = plan.final_form => (games_of, with_games),
        final_minutes = plan.final_minutes,
        cut_from = cut_from,
        bronze = plan.bronze,
        aim = plan.aim,
    };
    CLASSES = classes(position; category, round_robin);
    FINALS = finals(stage, position; size);
    TIEBREAKS = tiebreaks(stage, position; tiebreak);
    ENTRIES = entries(stage, position; team, group_index, playoff_place, playoff_number,
        playoff_after);
    ROUNDS = rounds(number; stage) of Round {
        notices = notices,
        completion = completion,
        paired_at = paired_at,
        finished_at = finished_at,
        resumed_at = resumed_at,
    };
    BYES = byes(round, position; team, group_index, by_choice, slot, reasons);
    MATCHES = matches(round, table_no; white, black, white_partner, black_partner, lineups, slot, reasons,
        waited, sent_to, sent_at, group_index);
    RESULTS = results(round, table_no; kind, walkover_winner);
    BOUTS = bouts(round, table_no, bout; opening_white, opening_black, games);
    GAME_POINTS = game_points(round, table_no, bout, game, position; winner, board, ending);
    FLAGS = flags(round, table_no, bout, game, position;) as Flag { team, board };
    RULINGS = rulings(round, table_no, position;)
        as Ruling { incident, offender, board, remedy, clock_emptied, note, games_before };
    JURY_PRIZES = jury_prizes(position; name, team, player);
    REVEALED_PRIZES = revealed_prizes(position; place, category, team, player);

    IDENTITY = identity(only_row; id);
    HISTORY = history(line; at, kind, note);
}

/// A form takes two columns, of which one is filled in.
fn target_of(form: Option<MatchForm>) -> Option<u32> {
    form?.target()
}

fn games_of(form: Option<MatchForm>) -> Option<u32> {
    form?.games()
}

fn with_target(_: Option<MatchForm>, target: Option<u32>) -> Option<MatchForm> {
    target.map(Target)
}

fn with_games(form: Option<MatchForm>, games: Option<u32>) -> Option<MatchForm> {
    games.map(Games).or(form)
}

/// The value of `row_format.version`. With no such row, the rows are [as before](super::older).
pub(super) const ROWS_VERSION: u32 = 3;

/// The values of `missed_rounds.away`.
pub(super) const AWAY: [(&str, Presence); 2] =
    [("not-arrived", Presence::NotArrived), ("left", Presence::Left)];

/// The values of `results.kind`.
pub(super) const WALKOVER: &str = "walkover";
pub(super) const PLAYED: &str = "played";

/// `bouts` has the whole points of an opening score. Any halves are stored as a first game, in
/// which each team has a point with this ending.
pub(crate) const OPENING_HALF: &str = "opening-half";

/// Reads tables, and adds up the [digest](super::digest) of their rows.
pub(crate) struct Reader<'a> {
    connection: &'a Connection,
    pub(crate) digest: i64,
    /// The rows are as an earlier format wrote them, and not as the facts would be written now.
    pub(crate) has_older_rows: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn of(connection: &'a Connection) -> Self {
        Self { connection, digest: 0, has_older_rows: false }
    }

    /// Visits a table's rows in the order of its key. `visit` gives `None` for an impossible row.
    pub(crate) fn each_row(
        &mut self,
        table: &SqlTable,
        mut visit: impl FnMut(&mut Cells<'_>) -> Option<()>,
    ) -> Result<(), Fault> {
        let key = table.columns[..table.key_length].join(", ");
        let mut query = self.connection.prepare(&format!("{} ORDER BY {key}", table.select()))?;
        let (mut rows, mut bytes) = (query.raw_query(), Vec::new());
        while let Some(row) = rows.next()? {
            let mut cells = Cells::of(table.name, row, &mut bytes);
            visit(&mut cells).ok_or(Fault::Row(table.name))?;
            self.digest += cells.checksum(table.columns.len());
        }
        Ok(())
    }

    /// Reads a table whose key is `only_row`. Gives `None` if the table is empty.
    pub(crate) fn only_row<T>(
        &mut self,
        table: &SqlTable,
        read: impl Fn(&mut Cells<'_>) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let mut found = None;
        self.each_row(table, |row| {
            row.take::<u32>()?;
            read(row).map(|value| found = Some(value))
        })?;
        Ok(found)
    }
}

impl SqlTable {
    pub(super) fn select(&self) -> String {
        format!("SELECT {} FROM {}", self.columns.join(", "), self.name)
    }
}
