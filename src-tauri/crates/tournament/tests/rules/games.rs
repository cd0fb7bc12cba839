//! Matches whose games are worth one point each.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use tournament::MatchForm::*;
use tournament::*;

use crate::evening::*;

fn rules(form: MatchForm, knockout: bool) -> MatchRules {
    MatchRules { form, two_flags: TwoFlags::LeaderWins, knockout }
}

fn scored(text: &str, rules: MatchRules) -> Result<(String, Option<Winner>), ResultError> {
    let verdict = text.parse::<MatchResult>()?.score(rules)?;
    Ok((verdict.points.to_string(), verdict.winner))
}

#[test]
fn each_game_is_worth_one_point() {
    for (text, form, knockout, score, winner) in [
        ("2,5-1,5", Games(4), false, "2½–1½", Some(Winner::White)),
        ("½-1½ b=", Games(4), false, "1–3", Some(Winner::Black)),
        ("3-0", Games(4), false, "3–0", None),
        ("3-0", Games(4), true, "3–0", Some(Winner::White)),
        ("w1+w2 w1+b2", Games(2), false, "1½–½", Some(Winner::White)),
        ("fw w1+fw2 fw1+fb2", Games(3), false, "1½–1½", Some(Winner::Draw)),
        ("1-1 / = / b", Games(2), true, "1–1", Some(Winner::Black)),
        ("wo:b", Games(4), false, "0–4", Some(Winner::Black)),
        ("7½-4½", FirstTo(7), true, "7½–4½", Some(Winner::White)),
        ("6.5-6.5 =", FirstTo(7), true, "7–7", None),
    ] {
        assert_eq!(scored(text, rules(form, knockout)), Ok((score.into(), winner)), "{text}");
    }
}

#[test]
fn what_cannot_have_happened_is_refused_with_its_cause() {
    use ResultError::*;
    for (text, form, error) in [
        ("3-2", Games(4), TooManyGames { score: "3–2".into(), games: 4 }),
        ("2.5-1", Games(4), HalfAGame { score: "2½–1".into() }),
        ("2.25-1.75", Games(4), NotHalves { text: "2.25-1.75".into() }),
        ("w w w", Games(2), GameAfterTheEnd { score: "2–0".into() }),
        ("8-4", FirstTo(7), UnreachableScore { score: "8–4".into(), target: 7 }),
        ("w =", Target(2), HalfPoints),
        ("1.5-0.5", Target(2), HalfPoints),
    ] {
        assert_eq!(scored(text, rules(form, false)), Err(error), "{text}");
    }
}

#[test]
fn any_match_shares_out_a_point_a_game_and_reads_back_as_it_is_written() {
    const GAMES: [&str; 10] =
        ["w", "b2m", "=", "w1+b2", "b1+b2", "fw", "fb1+fw1", "w1+fw2", "br", "fb"];
    let mut lot = ChaCha8Rng::seed_from_u64(14);
    let mut below = |end: u32| lot.next_u32() % end;
    for _ in 0..2000 {
        let form = [Games, FirstTo][below(2) as usize](1 + below(8));
        let (rules, mut result, mut games) =
            (rules(form, below(2) == 0), MatchResult::NotStarted, 0);
        while result.score(rules).unwrap().finish.is_none() {
            let next: MatchResult = GAMES[below(10) as usize].parse().unwrap();
            result = result.followed_by(next.bouts()[0].games[0].clone(), rules).unwrap();
            games += 1;
            let verdict = result.score(rules).unwrap();
            let [white, black] = [Colour::White, Colour::Black].map(|side| verdict.points[side]);
            assert_eq!(white + black, Points::whole(games));
            assert_eq!(result.to_string().parse().as_ref(), Ok(&result));
            let bare: MatchResult = verdict.points.to_string().parse().unwrap();
            assert_eq!(bare.to_string().parse().as_ref(), Ok(&bare));
            assert_eq!(bare.score(rules), Ok(verdict), "{result} as a bare score");
        }
        assert!(games <= form.most_games());
        assert!(games == form.length() || rules.knockout || form == FirstTo(form.length()));
    }
}

#[test]
fn halves_are_exact_in_the_standings_also_for_an_unplayed_draw() {
    let mut t = swiss(2, 4);
    let mut settings = t.settings.clone();
    settings = settings.with([Setting::Games(3)]).unwrap();
    t.set_settings(settings).unwrap();
    t.set_absence(EntrantId(4), 2, Some(Award::Draw)).unwrap();
    t.by_hand("1-2 2.5-0.5, 3-4 1-2");
    t.by_hand("1-3 1.5-1.5, 2");
    let rows = t.standings(AsOf::Latest).unwrap().overall();
    let mut scores = Vec::from_iter(rows.iter().map(|row| (row.team.0, f64::from(row.score))));
    scores.sort_by_key(|&(team, _)| team);
    assert_eq!(scores, [(1, 4.0), (2, 3.5), (3, 2.5), (4, 3.5)]);
}
