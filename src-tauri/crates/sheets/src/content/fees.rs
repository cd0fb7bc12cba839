//! The treasurer's list.

use language::say;
use tournament::{Money, Refusal};
use views::{FeeSum, FeesView, money};

use super::{Content, Source};
use crate::SheetError;
use crate::layout::{Body, Tables};
use crate::table::{Cell, Column, Table, Value, row, without_empty_columns};

impl Source<'_> {
    /// The sums come first, and then the lines that they are made of.
    pub(super) fn fee_list(self) -> Result<Content, SheetError> {
        let view = FeesView::of(self.cx).ok_or(Refusal::NoFee)?;
        if view.lines.is_empty() {
            return Err(SheetError::NoTeams);
        }
        let kronor = |amount: Money| money(self.language, amount);
        let unless_zero = |amount: Money| (amount > Money::ZERO).then(|| kronor(amount));
        let lines = Table::of(&view.lines)
            .column(Column::names(say!(self, "word-player")).strong(), |line| {
                Cell::from(&line.form.name).with_detail(line.remark.clone())
            })
            .column(Column::names(say!(self, "word-team")).quiet(), |line| &line.team_name)
            .names(say!(self, "fees-column-way"), |line| match line.by {
                Some(_) => Value::Text(line.status.clone()),
                None => Value::Remark(line.status.clone()),
            })
            .figures(say!(self, "fees-column-paid"), |line| line.amount.and_then(unless_zero))
            .figures(say!(self, "fees-owed"), |line| unless_zero(line.owed))
            .build(Some(say!(self, "fees-sheet-lines")));
        let tables = [vec![self.takings(&view)], without_empty_columns([lines])].concat();
        let body = Body::Tables(Tables::new(tables, 9..=11));
        let lead = say!(self, "fees-sheet-lead", fee = kronor(view.fee), summary = view.summary);
        Ok(Content::new(say!(self, "sheet-fees"), self.current_round()?, body).with_lead(lead))
    }

    /// A column for each way to pay, for their total, and for what is owed.
    fn takings(self, view: &FeesView) -> Table {
        let sums = || view.sums.iter().chain([&view.paid, &view.owed]);
        let column = |sum: &FeeSum| match Column::figures(sum.label.clone()) {
            total if *sum == view.paid => total.strong(),
            other => other,
        };
        let row = |label: String, cell: fn(&FeeSum) -> Cell| {
            row![label].into_iter().chain(sums().map(cell)).collect()
        };
        Table {
            title: Some(say!(self, "fees-sheet-sums")),
            columns: [Column::names(String::new())].into_iter().chain(sums().map(column)).collect(),
            rows: vec![
                row(say!(self, "fees-column-amount"), |sum| sum.text.as_str().into()),
                row(say!(self, "fees-column-people"), |sum| sum.people.to_string().into()),
            ],
        }
    }
}
