//! The teams: a list to check in on, one to publish, and one that can be imported again.

use language::say;
use tournament::{Player, Team};
use views::{TeamLabel, payment_text};

use super::{Content, Source, clubs_of, team_cell};
use crate::SheetError;
use crate::layout::{Body, Tables};
use crate::table::{Cell, Column, Table, Value, row, without_empty_columns};

impl Source<'_> {
    /// In alphabetical order, since people at the door say their name and not their number.
    pub(super) fn check_in_list(self) -> Result<Content, SheetError> {
        let (tournament, language) = (self.tournament, self.language);
        if tournament.players().next().is_none() {
            return Err(SheetError::NoTeams);
        }
        let mut teams: Vec<_> = tournament.teams.iter().map(|team| (team.name(), team)).collect();
        language.sort_by_text(&mut teams, |(name, _)| name);
        let mut table = self.team_list(teams.iter().map(|(_, team)| *team));
        let here = Column::centred(self.word("teams-sheet-here"));
        table.columns.insert(0, here.clone());
        for (row, (_, team)) in table.rows.iter_mut().zip(&teams) {
            row.insert(0, Value::Tick(team.checked_in).into());
        }

        let mut singles: Vec<&Player> = tournament.unteamed.iter().collect();
        language.sort_by_text(&mut singles, |player| &player.name);
        let single = |player: &Player| {
            row![Value::Tick(false), &*player.name, player.club.as_deref(), player.rating]
        };
        let singles = Table {
            title: Some(self.word("teams-sheet-unteamed")),
            columns: vec![
                here,
                Column::names(self.word("word-players")).strong(),
                Column::names(self.word("word-club")).quiet(),
                Column::figures(self.word("word-rating")),
            ],
            rows: singles.into_iter().map(single).collect(),
        };
        let tables = without_empty_columns([table, singles]);
        let body = Body::Tables(Tables::new(tables, 10..=14));
        let (teams, players) = (
            teams.len(),
            tournament.teams.iter().flat_map(Team::members).count() + tournament.unteamed.len(),
        );
        let lead = match tournament.rotates_partners() {
            true => say!(language, "teams-sheet-players", players = teams),
            false => say!(language, "teams-sheet-count", teams = teams, players = players),
        };
        Ok(Content::new(self.word("sheet-teams"), self.current_round()?, body).with_lead(lead))
    }

    /// What may be made public about each team.
    pub(super) fn team_list<'a>(self, teams: impl IntoIterator<Item = &'a Team>) -> Table {
        let row = |team: &Team| {
            let tag = team.tag.as_deref();
            let label = TeamLabel::of(self.tournament, team.id);
            let remark = label.left.map(|why| Value::Remark(why.word(self.language)));
            row![team.number, team_cell(&label), clubs_of(team), tag, team.rating(), remark]
        };
        let columns = vec![
            Column::figures(self.word("word-number")),
            self.entrants(),
            Column::names(self.word("word-club")).quiet(),
            Column::names(self.word("column-category")).quiet(),
            Column::figures(self.word("word-rating")),
            Column::centred(self.word("column-remark")),
        ];
        Table { title: None, columns, rows: teams.into_iter().map(row).collect() }
    }

    /// Under headings that the list reader knows. It is the start list that gets mailed, so birth
    /// years and payments are in it only if the private one is asked for.
    pub(super) fn sign_up_list(self) -> Table {
        let private = self.selection.private;
        let fields = if private { 4 } else { 3 };
        let of_player = |number: u32| {
            ["player", "club", "rating", "birth-year"]
                .map(|field| say!(self.language, format!("column-{field}-n"), number = number))
                .into_iter()
                .take(fields)
        };
        let threes = self.tournament.teams.iter().any(|team| team.third.is_some());
        let payers = self.tournament.settings.fee.filter(|_| private);
        let payers = payers.map_or(0, |_| if threes { 3 } else { 2 });
        let headings = (["word-number", "word-team"].map(|id| self.word(id)).into_iter())
            .chain([1, 2].into_iter().flat_map(of_player))
            .chain([self.word("column-category")])
            .chain(threes.then(|| of_player(3)).into_iter().flatten())
            .chain((1..=payers).map(|n| say!(self.language, "fees-column-paid-n", number = n)));
        let mut table = Table::new(None, headings.map(Column::names).collect());
        let cells = |player: &Player| {
            row![&*player.name, player.club.as_deref(), player.rating, player.birth_year]
        };
        let seat = |player: Option<&Player>| {
            let mut cells = player.map_or(Vec::new(), cells);
            cells.resize(fields, Cell::default());
            cells
        };
        let row = |start: Vec<Cell>, players: Vec<&Player>, tag: Option<&str>| {
            let [first, second, third] = [0, 1, 2].map(|nth| seat(players.get(nth).copied()));
            let paid = (0..payers).map(|nth| {
                let payment =
                    players.get(nth).and_then(|own| self.tournament.payments.get(&own.id));
                Cell::from(payment.map(|payment| payment_text(self.language, payment)))
            });
            let third = if threes { third } else { Vec::new() };
            [start, first, second, row![tag], third, paid.collect()].concat()
        };
        for team in self.tournament.teams_by_number() {
            let start = row![team.number, team.own_name.as_deref()];
            table.rows.push(row(start, team.members().collect(), team.tag.as_deref()));
        }
        for player in &self.tournament.unteamed {
            table.rows.push(row(row!["", ""], vec![player], player.tag.as_deref()));
        }
        table
    }
}
