//! The tables against a plain recomputation from the matches, and against what they were.

use tournament::*;

/// What a round gave a team, in hundredths.
#[derive(Clone, Copy, Default)]
struct Gain {
    match_points: i64,
    scored: i64,
    conceded: i64,
    /// The opponent in a match that was played and counts.
    opponent: Option<EntrantId>,
    is_match: bool,
    /// Whether it was a rest, and if so, by choice.
    rest: Option<bool>,
}

fn gains(
    t: &Tournament,
    division: &Division,
    team: EntrantId,
    annulled: &[EntrantId],
) -> Vec<Gain> {
    let MatchPoints { win, draw, loss } = t.settings.points;
    let form = t.stages[division.stage].plan.rules(t.settings.rules, false).form;
    let length = 100 * i64::from(form.length());
    let half = if form.has_halves() { length / 2 } else { length / 200 * 100 };
    let awarded = |award| match award {
        _ if !division.system.pairs_by_score() => Gain::default(),
        Award::Win => Gain { match_points: win.hundredths(), scored: length, ..Gain::default() },
        Award::Draw => Gain {
            match_points: draw.hundredths(),
            scored: half,
            conceded: half,
            ..Gain::default()
        },
        Award::Nothing => Gain::default(),
    };
    let gain = |round: &Round| {
        if let Some(meeting) = division.matches(round).find(|one| one.colour_of(team).is_some()) {
            let (verdict, colour) = (t.verdict(round, meeting), meeting.colour_of(team).unwrap());
            let points = match verdict.winner {
                None => return Gain::default(),
                _ if meeting.teams().iter().any(|own| annulled.contains(own)) => {
                    return Gain::default();
                }
                Some(Winner::Draw) => draw,
                Some(winner) if winner.colour() == Some(colour) => win,
                _ if meeting.is_walkover() => Points::ZERO,
                _ => loss,
            };
            let [scored, conceded] = verdict.points.seen_by(colour).0.map(Points::hundredths);
            let opponent = Some(meeting.team(!colour)).filter(|_| !meeting.is_walkover());
            Gain {
                match_points: points.hundredths(),
                scored,
                conceded,
                opponent,
                is_match: true,
                rest: None,
            }
        } else if let Some(bye) = round.bye_of(team).filter(|bye| bye.group == division.group) {
            Gain { rest: t.rotates_partners().then_some(bye.by_choice), ..awarded(t.settings.bye) }
        } else if let Presence::Absent { award } = t.entrant(team).unwrap().presence(round.number) {
            let mut earlier = t.rounds[..round.number as usize].iter().rev();
            let class =
                earlier.find_map(|own| own.group_of(team)).filter(|_| !t.classes().is_empty());
            awarded(if class.is_none_or(|own| own == division.group) {
                award
            } else {
                Award::Nothing
            })
        } else {
            Gain::default()
        }
    };
    let has_part = |round: &&Round| {
        let is_absent = |&id: &EntrantId| {
            matches!(t.entrant(id).unwrap().presence(round.number), Presence::Absent { .. })
        };
        let is_due = division.system.pairs_by_score() && round.number <= division.last_round;
        round.teams().any(|id| round.group_of(id) == Some(division.group))
            || (is_due && division.teams.iter().any(is_absent))
    };
    t.rounds_of(division.stage).iter().filter(has_part).map(gain).collect()
}

/// The score, where each rest in turn, and those by choice up to the player's share, add the mean.
fn score(t: &Tournament, team: EntrantId, gains: &[Gain]) -> f64 {
    let by_games = t.settings.rank_by == RankBy::GamePoints;
    let total: i64 =
        gains.iter().map(|own| if by_games { own.scored } else { own.match_points }).sum();
    let count = |is: &dyn Fn(&Gain) -> bool| gains.iter().filter(|own| is(own)).count() as f64;
    let [in_turn, by_choice] = [false, true].map(|kind| count(&|own| own.rest == Some(kind)));
    if in_turn + by_choice == 0.0 {
        return total as f64;
    }
    let here = t.rounds.iter().filter(|round| round.group_of(team).is_some());
    let share: f64 = here.map(|round| round.byes.len() as f64 / round.teams().count() as f64).sum();
    let (rests, played) =
        ((share - 1e-9).ceil().clamp(in_turn, in_turn + by_choice), count(&|own| own.is_match));
    total as f64 * (played + rests) / played.max(1.0)
}

pub(crate) fn check_tables(t: &Tournament) {
    for stage in 0..t.stages.len() {
        for (division, table) in
            t.divisions(stage).iter().zip(t.stage_tables(stage, t.paired_rounds()))
        {
            check_table(t, division, &table);
        }
    }
}

fn check_table(t: &Tournament, division: &Division, table: &GroupStandings) {
    let teams = division.teams.iter().map(|&id| t.entrant(id).unwrap());
    let entered = teams.clone().filter(|team| team.first_round() <= division.last_round).count();
    let cycles = if division.system == System::DoubleRoundRobin { 2 } else { 1 };
    let is_annulled = |team: &&Entrant| {
        let matches =
            t.rounds_of(division.stage).iter().filter_map(|round| round.match_of(team.id));
        let next = division.last_round.min(t.paired_rounds() + 1);
        division.system.is_round_robin()
            && t.settings.annul_early_leavers
            && !team.is_disqualified()
            && !t
                .round(next)
                .is_ok_and(|round| round.match_of(team.id).is_some_and(Match::has_begun))
            && matches!(team.presence(next), Presence::Left | Presence::NotArrived)
            && 2 * matches.filter(|one| !one.is_walkover()).count() < cycles * (entered - 1)
    };
    let annulled = Vec::from_iter(teams.filter(is_annulled).map(|team| team.id));
    let gains = |team| gains(t, division, team, &annulled);
    let all_played = |team| gains(team).iter().all(|own| own.opponent.is_some());
    let mut keys = Vec::new();
    for row in &table.rows {
        let own = gains(row.team);
        let sum = |of: &dyn Fn(&Gain) -> i64| own.iter().map(of).sum::<i64>();
        assert_eq!(row.match_points.hundredths(), sum(&|gain| gain.match_points));
        assert_eq!(row.game_points.hundredths(), sum(&|gain| gain.scored));
        let exact = score(t, row.team, &own);
        assert!((row.score.hundredths() as f64 - exact).abs() < 0.51, "{row:?} has {exact}");
        let is_plain =
            all_played(row.team) && own.iter().filter_map(|gain| gain.opponent).all(all_played);
        let theirs =
            |gain: &Gain| gain.opponent.map_or(0, |team| score(t, team, &gains(team)) as i64);
        let taken = |gain: &Gain| score(t, row.team, &[*gain]) as i64;
        let mut key = vec![(exact * 1000.0).round() as i64];
        for figure in &row.figures {
            let plain = match figure.tiebreak {
                TieBreak::GameDiff => Some(sum(&|gain| gain.scored - gain.conceded)),
                TieBreak::GamePoints => Some(sum(&|gain| gain.scored)),
                TieBreak::MatchPoints => Some(sum(&|gain| gain.match_points)),
                TieBreak::Buchholz => is_plain.then(|| sum(&theirs)),
                TieBreak::BuchholzCut1 => {
                    is_plain.then(|| sum(&theirs) - own.iter().map(theirs).min().unwrap_or(0))
                }
                TieBreak::SonnebornBerger => {
                    is_plain.then(|| sum(&|gain| theirs(gain) * taken(gain) / 100))
                }
                _ => None,
            };
            let value = figure.value.map_or(0, Points::hundredths);
            assert_eq!(plain.unwrap_or(value), value, "{:?} of {row:?}", figure.tiebreak);
            key.push(if figure.tiebreak.is_place() { -value } else { value });
        }
        assert_eq!(
            row.excluded == Some(Exclusion::Disqualified),
            t.entrant(row.team).unwrap().is_disqualified()
        );
        keys.extend(row.excluded.is_none().then_some((key, row.rank)));
    }
    assert!(table.rows.is_sorted_by_key(|row| row.excluded));
    for two in keys.windows(2).filter(|_| !division.system.is_knockout()) {
        // A difference per match is compared before it is rounded.
        let shares = two[0].0 == two[1].0 && (two[0].1 == two[1].1 || t.rotates_partners());
        assert!(shares || (two[0].0 > two[1].0 && two[0].1 < two[1].1), "{two:?} in {table:?}");
    }
}

/// A division that has ended keeps its table, unless something in it is corrected, played off or
/// disqualified, or the arbiter changes its rounds or tie-breaks.
pub(crate) fn check_ended(before: &Tournament, after: &Tournament) {
    for stage in 0..before.stages.len() {
        for (nth, division) in
            before.divisions(stage).iter().enumerate().filter(|(_, own)| before.has_ended(own))
        {
            let causes = |t: &Tournament| {
                let rounds = t
                    .rounds_of(stage)
                    .iter()
                    .take_while(|round| round.number <= before.paired_rounds());
                let matches = rounds.flat_map(|round| {
                    division.matches(round).map(|one| (one.teams(), one.result.clone()))
                });
                let teams = division.teams.iter().filter_map(|&id| t.entrant(id).ok());
                // That a team which has never played is here after all, or is not, is a correction too.
                let has_played = |id| {
                    before.rounds.iter().any(|round| {
                        round.number <= division.last_round
                            && round.match_of(id).is_some_and(Match::has_begun)
                    })
                };
                let is_in_doubt = division.teams.iter().any(|&id| {
                    !has_played(id)
                        && before.own_rounds(division).any(|round| round.group_of(id).is_some())
                });
                let came = teams.clone().filter(|_| is_in_doubt).map(|team| t.is_checked_in(team));
                let returned = teams
                    .clone()
                    .filter(|team| {
                        !has_played(team.id)
                            && before.entrant(team.id).is_ok_and(|was| !was.is_active())
                    })
                    .map(Entrant::is_active);
                let own = t.stages.get(stage);
                let entries = own
                    .iter()
                    .flat_map(|own| &own.entries)
                    .filter(|entry| entry.group == division.group);
                let mut tiebreaks = own.map(|_| t.tiebreaks(stage, division.system));
                tiebreaks.iter_mut().for_each(|all| all.retain(|&own| own != TieBreak::Playoff));
                (
                    Vec::from_iter(matches),
                    Vec::from_iter(teams.map(Entrant::is_disqualified).chain(came).chain(returned)),
                    Vec::from_iter(entries.filter_map(|entry| entry.playoff)),
                    (
                        tiebreaks,
                        own.map(|own| {
                            (
                                own.plan.rounds.filter(|_| !division.system.is_round_robin()),
                                own.plan
                                    .tiebreaks
                                    .as_ref()
                                    .map(|all| all.contains(&TieBreak::Playoff))
                                    .filter(|_| {
                                        own.entries.iter().any(|entry| {
                                            entry.group == division.group && entry.playoff.is_some()
                                        })
                                    }),
                            )
                        }),
                    ),
                    t.paired_rounds() >= division.last_round,
                )
            };
            if causes(before) != causes(after) {
                continue;
            }
            let table = |t: &Tournament| {
                let rows = t.stage_tables(stage, t.paired_rounds()).swap_remove(nth).rows;
                let ranked = rows.into_iter().filter(Standing::is_ranked).map(|row| {
                    let figures =
                        Vec::from_iter(row.figures.iter().filter_map(|figure| figure.value));
                    (row.team, row.rank, row.score, row.game_points, figures, row.excluded)
                });
                Vec::from_iter(ranked)
            };
            assert_eq!(table(before), table(after), "the table of {division:?} has changed");
            // A class that ended because teams had left goes on if one is back before the next round.
            let may_go_on =
                division.system.pairs_by_score() && after.field_size() > before.field_size();
            // A class of two waits in round 1, also when the later rounds are taken back.
            let waits = after.paired_rounds() == 1 && before.paired_rounds() > 1;
            assert!(
                may_go_on || waits || after.has_ended(&after.divisions(stage)[nth]),
                "{division:?} goes on"
            );
        }
    }
    check_prize_giving(after);
}

/// Until the last prize is given, the room sees no table that is final.
pub(crate) fn check_prize_giving(t: &Tournament) {
    if !t.settings.prize_giving || t.prize_giving().is_some_and(|giving| giving.is_over()) {
        return;
    }
    let (last, shown) =
        (t.stages.len() - 1, PublicTournament::for_the_room(t).standings(AsOf::Live).unwrap());
    for division in t.divisions(last).iter().filter(|own| own.last_round <= shown.after) {
        let mut tables = shown.tables.iter().filter(|table| table.stage == last);
        assert!(tables.all(|table| table.group != t.stages[last].named(division.group)));
    }
}
