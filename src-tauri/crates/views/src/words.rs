//! Words for a tournament's parts, shared by paper, screens and phones.

use language::{Language, say};
use tournament::{
    Attendance, Award, Coded, Colour, ExactScore, Finish, Group, Match, MatchForm, Outcome, Round,
    RuleSet, Status, Table, TeamId, TeamRound, Tournament, Verdict, Winner,
};

/// "Grupp A" in the first stage, and "A-final" in a later one.
pub fn group_name(language: Language, stage: usize, group: Group) -> String {
    say!(language, if stage == 0 { "group-n" } else { "final-n" }, group = group.to_string())
}

/// As [`group_name`], but a class bears its own name.
pub fn group_title(
    language: Language,
    tournament: &Tournament,
    stage: usize,
    group: Group,
) -> String {
    let class = tournament.class_name(group).filter(|_| stage == 0);
    class.map_or_else(|| group_name(language, stage, group), str::to_owned)
}

/// A category's name, with the class of this team in it if the category is not that class.
pub(crate) fn category_title(
    tournament: &Tournament,
    category: &str,
    team: Option<TeamId>,
) -> String {
    let group = team.and_then(|team| tournament.stages[0].group_of(team));
    let class =
        group.and_then(|group| tournament.class_name(group)).filter(|&class| class != category);
    joined([Some(category), class].map(|part| part.map(str::to_owned)))
}

/// How long a match is, the time, and who sits down first.
pub fn terms(language: Language, rules: RuleSet, form: MatchForm) -> String {
    let [length, time] = length_and_time(language, rules, form);
    joined([length, time, say!(language, "terms-white-first")].map(Some))
}

pub(crate) fn length_and_time(language: Language, rules: RuleSet, form: MatchForm) -> [String; 2] {
    let length = match form {
        MatchForm::Games(games) => say!(language, "terms-games", games = games),
        _ => say!(language, "terms-target", target = form.length()),
    };
    let (minutes, increment, each) = (rules.minutes, rules.increment, form.has_halves());
    let time = say!(language, "terms-time", minutes = minutes, increment = increment, each = each);
    [length, time]
}

/// The date and the place, as far as they are known.
pub fn occasion(language: Language, tournament: &Tournament) -> String {
    let settings = &tournament.settings;
    joined([settings.date.map(|date| language.date(date)), Some(settings.place.clone())])
}

/// What becomes of the matches that there are no tables for.
pub fn queue_note(language: Language, tournament: &Tournament) -> Option<String> {
    tournament.settings.tables.map(|tables| say!(language, "seat-note", tables = tables))
}

/// "Grundomgång" or "Slutspel"; nothing in a tournament with one stage.
pub fn stage_name(language: Language, tournament: &Tournament, stage: usize) -> Option<String> {
    let stages = tournament.stages.len();
    (stages > 1).then(|| match stage {
        0 => say!(language, "stage-first"),
        _ if stage + 1 == stages => say!(language, "stage-last"),
        _ => say!(language, "stage-n", stage = stage + 1),
    })
}

/// "Rond 3", or "Rond 6 · Slutspel".
pub fn round_title(language: Language, tournament: &Tournament, round: &Round) -> String {
    let number = say!(language, "round-n", round = round.number);
    let stage = stage_name(language, tournament, round.stage);
    stage.map_or(number.clone(), |stage| format!("{number} · {stage}"))
}

/// "Grupp B", "Semifinal" or "B-final · Bronsmatch"; nothing for an ordinary match.
pub fn match_title(
    language: Language,
    tournament: &Tournament,
    round: &Round,
    of: &Match,
) -> Option<String> {
    let group = tournament.stage_of(round).group_of(of.white);
    let group = group.map(|group| group_title(language, tournament, round.stage, group));
    let knockout =
        tournament.knockout_round(round, of).map(|name| language.describe("knockout", &name));
    group.into_iter().chain(knockout).reduce(|group, name| format!("{group} · {name}"))
}

/// The heading of one table of the standings; nothing where there is only one.
pub fn table_title(language: Language, tournament: &Tournament, table: &Table) -> Option<String> {
    match table.group {
        Some(group) => Some(group_title(language, tournament, table.stage, group)),
        None if table.stage == 0 && !table.eliminated => None,
        None => stage_name(language, tournament, table.stage),
    }
}

/// What a team without an opponent has in this round: "Frirond", "Står över" or "Direkt vidare".
pub fn bye_name(language: Language, tournament: &Tournament, round: &Round) -> String {
    let id = match tournament.stage_of(round).plan.system {
        system if system.is_knockout() => "word-straight-through",
        system if system.rotates_partners() => "word-resting",
        system if system.pairs_by_score() => "word-bye",
        _ => "word-free-round",
    };
    say!(language, id)
}

/// The counted score with any deciders, "2–2 (1–0)"; empty before the match starts.
pub fn score(verdict: &Verdict) -> String {
    let deciders: Vec<_> =
        verdict.deciders.iter().map(|decider| decider.points.to_string()).collect();
    match verdict.status {
        Status::NotStarted => String::new(),
        _ if deciders.is_empty() => verdict.points.to_string(),
        _ => format!("{} ({})", verdict.points, deciders.join(", ")),
    }
}

/// The score of a match that the team played, with its own points first.
pub(crate) fn own_score(tournament: &Tournament, team: TeamId, had: &TeamRound) -> Option<String> {
    let Attendance::Played { colour, .. } = had.attendance else { return None };
    let round = tournament.round(had.round).ok()?;
    let mut verdict = tournament.verdict(round, round.match_of(team)?);
    let turn = |score: &mut ExactScore| *score = score.seen_by(colour);
    turn(&mut verdict.points);
    verdict.deciders.iter_mut().for_each(|decider| turn(&mut decider.points));
    Some(score(&verdict))
}

/// How the match ended, in a few words: "Tiden ute för svart". Empty for a plain win.
pub fn ending(language: Language, verdict: &Verdict) -> String {
    let winner = verdict.winner.and_then(Winner::colour);
    let id = match (verdict.status, verdict.finish) {
        (Status::NotStarted, _) => return String::new(),
        _ if verdict.needs_decider() => "ending-needs-decider",
        (Status::Playing, _) => "ending-playing",
        _ if !verdict.deciders.is_empty() => "ending-decider",
        (_, Some(Finish::Walkover)) => "ending-walkover",
        (_, Some(Finish::Flag)) => "ending-flag",
        (_, Some(Finish::TwoFlags)) => "ending-two-flags",
        _ if winner.is_none() => "ending-draw",
        _ if verdict.played != verdict.counted => "ending-past-target",
        _ => return String::new(),
    };
    say!(
        language,
        id,
        winner = winner.map_or("none", Colour::code),
        played = verdict.played.to_string()
    )
}

/// The state of a match in a sentence or two: "Tiden gick ut för Tornen. Lussekatterna vinner med 2–1."
///
/// `last_losers` are the teams that lost a point in the latest game, and so may swap seats.
pub fn sentence(
    language: Language,
    verdict: &Verdict,
    names: [&str; 2],
    last_losers: &[Colour],
) -> String {
    let name = |colour: Colour| names[colour as usize];
    let last = verdict.deciders.last().unwrap_or(verdict);
    let winner = verdict.winner.and_then(Winner::colour);
    let cause = match (last.finish, winner) {
        (Some(Finish::Flag), Some(winner)) => {
            Some(say!(language, "sentence-flag", team = name(!winner)))
        }
        (Some(Finish::TwoFlags), _) => Some(say!(language, "sentence-two-flags")),
        _ => None,
    };
    let state = match (winner, last_losers) {
        (Some(winner), _) => {
            let id = match verdict.finish {
                Some(Finish::Walkover) => "sentence-walkover",
                _ if verdict.deciders.is_empty() => "sentence-wins",
                _ => "sentence-wins-decider",
            };
            say!(
                language,
                id,
                team = name(winner),
                score = verdict.points.seen_by(winner).to_string()
            )
        }
        _ if verdict.winner == Some(Winner::Neither) => say!(language, "sentence-neither"),
        _ if verdict.winner == Some(Winner::Draw) => {
            say!(language, "sentence-draw", score = verdict.points.to_string())
        }
        _ if verdict.needs_decider() && !verdict.deciders.is_empty() => {
            say!(language, "sentence-decider-drawn")
        }
        _ if verdict.needs_decider() => {
            say!(language, "sentence-needs-decider", score = last.points.to_string())
        }
        _ if verdict.status == Status::NotStarted => {
            say!(language, "sentence-not-started", team = name(Colour::White))
        }
        (_, []) => say!(language, "sentence-playing", score = last.points.to_string()),
        (_, [loser]) => say!(language, "sentence-swap", team = name(*loser)),
        _ => say!(language, "sentence-both-swap"),
    };
    cause.map_or(state.clone(), |cause| format!("{cause} {state}"))
}

/// What a round gave a team, short enough for a crosstable: "2–1", "+wo", "fri" or "–".
pub fn cell(language: Language, round: &TeamRound) -> String {
    match round.attendance {
        _ if round.annulled => "–".to_owned(),
        Attendance::Played { outcome, .. } => {
            let score = round.score;
            // A decider settles a match whose score stays level.
            let mark = match (score.leader(), outcome) {
                (None, Outcome::Win) => "+",
                (None, Outcome::Loss) => "−",
                _ => "",
            };
            format!("{score}{mark}")
        }
        Attendance::Walkover { won, .. } => if won { "+wo" } else { "−wo" }.to_owned(),
        Attendance::Bye { .. } => say!(language, "cell-bye"),
        Attendance::Absent { award: Award::Draw } => "½".to_owned(),
        Attendance::Rest => say!(language, "cell-rest"),
        Attendance::Playing { .. } => "…".to_owned(),
        _ => "–".to_owned(),
    }
}

/// What a round held for a team, in words: "Vinst", "Frirond", "Förlust på walkover".
pub fn attendance(language: Language, round: &TeamRound) -> String {
    if round.annulled {
        say!(language, "attendance-annulled")
    } else {
        language.describe("attendance", &round.attendance)
    }
}

/// The parts that say something, with dots between them.
pub fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
