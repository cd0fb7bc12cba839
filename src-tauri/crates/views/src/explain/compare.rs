//! Why one team is ahead of another, in plain words.

use language::say;
use tournament::{
    Attendance, EntrantId, Exclusion, GroupStandings, Outcome, Points, Separator, Standing,
    TieBreak,
};

use super::Explainer;
use super::ties::{depth, have_all_met, tie_at};

impl Explainer<'_> {
    /// Why `team` is ahead of `other`, which the standings have below it.
    pub(super) fn why_ahead(&self, team: EntrantId, other: EntrantId) -> Option<String> {
        let ((table, line), (other_table, other_line)) = (self.home(team)?, self.home(other)?);
        let (cx, pair) = (self.cx, [&table.rows[line], &other_table.rows[other_line]]);
        let is_apart = table.stage == other_table.stage || !pair[1].is_ranked();
        if pair[1].excluded > pair[0].excluded && is_apart {
            return Some(self.within(table, Separator::Excluded, pair));
        }
        if (table.stage, table.group) == (other_table.stage, other_table.group) {
            // Of all that parts the lines between them, the first rule to apply is the reason.
            let between = table.rows.get(line..other_line)?.iter().filter_map(|row| row.ahead_by);
            let first = between.min_by_key(|&by| depth(table, by))?;
            return Some(self.within(table, first, pair));
        }
        let [team, other] = self.names(pair);
        let [ours, theirs] =
            [table, other_table].map(|own| cx.table_title(own).unwrap_or_default());
        Some(if table.stage > other_table.stage {
            let went_on = say!(cx, "explain-went-on", team = team, other = other, first = ours);
            let cut = self.just_missed(other_table, other_line);
            cut.map_or(went_on.clone(), |cut| format!("{went_on} {cut}"))
        } else if table.stage > 0 {
            say!(
                cx,
                "explain-higher-final",
                team = team,
                other = other,
                first = ours,
                second = theirs
            )
        } else {
            let [a, b] = [(pair[0], ours), (pair[1], theirs)]
                .map(|(row, group)| say!(cx, "explain-place-in", place = row.rank, group = group));
            if pair[0].rank == pair[1].rank {
                say!(cx, "explain-per-match", team = team, other = other, first = a, second = b)
            } else {
                say!(cx, "explain-better-place", team = team, other = other, first = a, second = b)
            }
        })
    }

    /// What kept the team on `line` from going on, if the team just above it did.
    fn just_missed(&self, table: &GroupStandings, line: usize) -> Option<String> {
        let above = &table.rows[line.checked_sub(1)?];
        let by = above.ahead_by.filter(|_| !table.system.is_knockout())?;
        let went_on = self.home(above.team)?.0.stage > table.stage;
        went_on.then(|| self.within(table, by, [above, &table.rows[line]]))
    }

    fn within(&self, table: &GroupStandings, by: Separator, pair: [&Standing; 2]) -> String {
        let (cx, rank_by) = (self.cx, self.cx.tournament.settings.rank_by.into());
        let ([team, other], alone) = (self.names(pair), cx.alone());
        let Some(nth) = depth(table, by) else {
            return match by {
                Separator::Excluded => match pair[1].excluded {
                    Some(Exclusion::Annulled) => {
                        say!(cx, "explain-annulled", team = team, other = other)
                    }
                    Some(Exclusion::Disqualified) => {
                        say!(cx, "explain-disqualified", team = team, other = other)
                    }
                    Some(Exclusion::Unplayed) | None => {
                        say!(cx, "explain-unplayed", team = team, other = other, alone = alone)
                    }
                },
                Separator::Knockout => self.in_bracket(pair),
                Separator::Score
                | Separator::TieBreak { .. }
                | Separator::Stage
                | Separator::AcrossGroups => {
                    self.by_figure(rank_by, pair, pair.map(|row| Some(row.score)))
                }
            };
        };
        let tiebreak = table.tiebreaks[nth];
        let decision = match tiebreak {
            TieBreak::Direct => say!(cx, "explain-direct", team = team, other = other),
            TieBreak::Playoff => {
                say!(cx, "explain-playoff", team = team, other = other, alone = alone)
            }
            TieBreak::Lot => say!(cx, "explain-lot", team = team, other = other),
            TieBreak::Buchholz
            | TieBreak::BuchholzCut1
            | TieBreak::BuchholzMedian
            | TieBreak::SonnebornBerger
            | TieBreak::GamePoints
            | TieBreak::GameDiff
            | TieBreak::MatchPoints
            | TieBreak::Wins
            | TieBreak::Progressive
            | TieBreak::GameDiffPerMatch => {
                self.by_figure(tiebreak, pair, pair.map(|row| row.figures[nth].value))
            }
        };
        if table.system.is_knockout() {
            return decision;
        }
        let before = &table.tiebreaks[..nth];
        let direct = before.iter().position(|&tiebreak| tiebreak == TieBreak::Direct);
        let unmet = direct.and_then(|direct| self.unmet(table, direct, pair));
        // Teams are not level on a play-off that never was, nor on matches that they did not play.
        let earlier = pair[0].figures[..nth].iter().filter(|figure| match figure.tiebreak {
            TieBreak::Direct => unmet.is_none(),
            TieBreak::Playoff => figure.value.is_some(),
            _ => true,
        });
        let earlier = earlier.map(|figure| (figure.tiebreak, figure.value));
        let level = [(rank_by, Some(pair[0].score))].into_iter().chain(earlier);
        let level = level.map(|(tiebreak, value)| {
            let name = self.by(tiebreak);
            match value.filter(|_| !tiebreak.is_place()) {
                Some(value) => format!("{name} ({})", cx.number(value)),
                None => name,
            }
        });
        let level = say!(cx, "explain-level-on", what = cx.list(level), alone = alone);
        [decision, level].into_iter().chain(unmet).collect::<Vec<_>>().join(" ")
    }

    /// The sentence that direct encounter, which is tie-break `nth`, lacked matches to go by.
    fn unmet(
        &self,
        table: &GroupStandings,
        nth: usize,
        [ours, theirs]: [&Standing; 2],
    ) -> Option<String> {
        let line = table.rows.iter().position(|row| row.team == ours.team)?;
        if have_all_met(tie_at(table, line, nth)) {
            return None;
        }
        let met = ours.rounds.iter().any(|round| {
            matches!(round.attendance, Attendance::Played { opponent, .. } if opponent == theirs.team)
        });
        Some(if met {
            say!(self.cx, "explain-not-all-met")
        } else {
            say!(self.cx, "explain-never-met")
        })
    }

    /// A tie-break's name as it reads in the middle of a sentence.
    fn by(&self, tiebreak: TieBreak) -> String {
        if self.cx.alone() && tiebreak == self.cx.tournament.settings.rank_by.into() {
            return say!(self.cx, "explain-with-rests");
        }
        self.cx.describe("explain-by", &tiebreak)
    }

    fn by_figure(&self, by: TieBreak, pair: [&Standing; 2], values: [Option<Points>; 2]) -> String {
        let [ours, theirs] = values.map(|value| self.cx.number(value.unwrap_or_default()));
        let figures = say!(self.cx, "explain-against", ours = ours, theirs = theirs);
        let [team, other] = self.names(pair);
        say!(
            self.cx,
            "explain-ahead-on",
            team = team,
            other = other,
            first = self.by(by),
            second = figures,
            alone = self.cx.alone()
        )
    }

    fn names(&self, pair: [&Standing; 2]) -> [String; 2] {
        pair.map(|row| self.cx.tournament.name_of(row.team))
    }

    fn in_bracket(&self, pair: [&Standing; 2]) -> String {
        let last = pair[1].rounds.iter().rfind(|round| round.attendance.opponent().is_some());
        let beaten = last.filter(|round| {
            let lost = matches!(
                round.attendance,
                Attendance::Played { outcome: Outcome::Loss, .. }
                    | Attendance::Walkover { won: false, .. }
            );
            lost && round.attendance.opponent() == Some(pair[0].team)
        });
        let (cx, [team, other]) = (self.cx, self.names(pair));
        match beaten {
            Some(round) => say!(
                cx,
                "explain-beat",
                team = team,
                other = other,
                first = round.round.to_string()
            ),
            None => say!(cx, "explain-came-further", team = team, other = other),
        }
    }
}
