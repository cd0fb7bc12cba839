//! The facts of a tournament as rows of tables, and back.

mod cell;
mod patch;
mod read;
mod read_rounds;
mod write;

pub(crate) use cell::{Cells, each_row};
pub(crate) use patch::Patch;
pub(crate) use read::read_tournament;

/// A table of the current format. Rows are read and written in the order of `columns`.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Table {
    pub(crate) name: &'static str,
    /// The primary key, then the rest.
    columns: &'static [&'static str],
    key_length: usize,
}

macro_rules! tables {
    ($($table:ident = $name:ident($($key:ident),+; $($column:ident),*);)*) => {$(
        pub(crate) const $table: &Table = &Table {
            name: stringify!($name),
            columns: &[$(stringify!($key),)+ $(stringify!($column)),*],
            key_length: [$(stringify!($key)),+].len(),
        };
    )*};
}

tables! {
    SETTINGS = settings(only_row; edition, seed, name, date, place, preset, target, minutes,
        two_flags, illegal_move, win_hundredths, draw_hundredths, loss_hundredths, bye, rank_by,
        numbering, initial_colour, lookahead, keep_clubs_apart, annul_early_leavers, prizes,
        one_prize_a_team);
    LOGO = logo(only_row; image);
    CATEGORIES = categories(position; name, prizes, tag, born_from, rating_below);
    PLAYERS = players(id; name, club, rating, birth_year);
    TEAMS = teams(id; first_player, second_player, number, name, tag, checked_in, group_wish,
        first_round, withdrawn_from);
    ABSENCES = absences(team, round; award);
    KEPT_APART = kept_apart(team, other;);
    STAGES = stages(position; system, rounds, group_count, target, own_tiebreaks, bronze);
    FINALS = finals(stage, position; size);
    TIEBREAKS = tiebreaks(stage, position; tiebreak);
    ENTRIES = entries(stage, position; team, group_index, playoff_place);
    ROUNDS = rounds(number; stage, notices, completion);
    BYES = byes(round, position; team, slot, reasons);
    MATCHES = matches(round, table_no; white, black, slot, reasons);
    RESULTS = results(round, table_no; kind, walkover_winner);
    BOUTS = bouts(round, table_no, bout; opening_white, opening_black, games);
    GAME_POINTS = game_points(round, table_no, bout, game, position; winner, board, ending);
    FLAGS = flags(round, table_no, bout, game, position; team, board);
    RULINGS = rulings(round, table_no, position; incident, offender, board, remedy, clock_emptied);

    IDENTITY = identity(only_row; id);
    HISTORY = history(line; at, kind, note);
    SLIPS = slips(token; round, white, black);
    REPORTS = reports(id; token, at, result);
}

/// The values of `results.kind`.
const WALKOVER: &str = "walkover";
const PLAYED: &str = "played";
