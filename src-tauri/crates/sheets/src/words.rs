//! Words for a tournament's parts, shared by paper, screens and phones.

use language::{Language, say};
use tournament::{
    Attendance, Award, Coded, Colour, Finish, Group, Match, Outcome, Round, Score, Status, System,
    Table, TeamRound, Tournament, Verdict, Winner,
};

/// "Grupp A" in the first stage, and "A-final" in a later one.
pub fn group_name(language: Language, stage: usize, group: Group) -> String {
    say!(language, if stage == 0 { "group-n" } else { "final-n" }, group = group.to_string())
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
    let group = group.map(|group| group_name(language, round.stage, group));
    let knockout =
        tournament.knockout_round(round, of).map(|name| language.describe("knockout", &name));
    group.into_iter().chain(knockout).reduce(|group, name| format!("{group} · {name}"))
}

/// The heading of one table of the standings; nothing where there is only one.
pub fn table_title(language: Language, tournament: &Tournament, table: &Table) -> Option<String> {
    match table.group {
        Some(group) => Some(group_name(language, table.stage, group)),
        None if table.stage == 0 && !table.eliminated => None,
        None => stage_name(language, tournament, table.stage),
    }
}

/// What a team without an opponent has in this round: "Frirond", "Står över" or "Direkt vidare".
pub fn bye_name(language: Language, tournament: &Tournament, round: &Round) -> String {
    let id = match tournament.stage_of(round).plan.system {
        System::Knockout => "word-straight-through",
        system if system.pairs_by_score() => "word-bye",
        _ => "word-free-round",
    };
    say!(language, id)
}

/// The counted score with any deciders, "2–2 (1–0)"; empty before the match starts.
pub fn score(verdict: &Verdict) -> String {
    let deciders: Vec<_> =
        verdict.deciders.iter().map(|decider| decider.counted.to_string()).collect();
    match verdict.status {
        Status::NotStarted => String::new(),
        _ if deciders.is_empty() => verdict.counted.to_string(),
        _ => format!("{} ({})", verdict.counted, deciders.join(", ")),
    }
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
                score = verdict.counted.seen_by(winner).to_string()
            )
        }
        _ if verdict.winner == Some(Winner::Neither) => say!(language, "sentence-neither"),
        _ if verdict.winner == Some(Winner::Draw) => {
            say!(language, "sentence-draw", score = verdict.counted.to_string())
        }
        _ if verdict.needs_decider() => {
            say!(language, "sentence-needs-decider", score = last.counted.to_string())
        }
        _ if verdict.status == Status::NotStarted => {
            say!(language, "sentence-not-started", team = name(Colour::White))
        }
        (_, []) => say!(language, "sentence-playing", score = last.counted.to_string()),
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
            let score = Score::new(round.game_points, round.conceded);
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
