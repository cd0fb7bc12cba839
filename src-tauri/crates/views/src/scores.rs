//! The scores that a match can end with, as buttons.

use tournament::{ByColour, MatchKey, MatchResult, Refusal};

use crate::Context;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreChoices {
    /// For each side, the widest margin first.
    pub wins: ByColour<Vec<ScoreChoice>>,
    pub draws: Vec<ScoreChoice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreChoice {
    /// With the winner's points first, as it is said.
    pub label: String,
    /// The whole result that it gives.
    pub notation: String,
}

impl ScoreChoices {
    /// The scores that go on from `so_far`.
    pub fn of(cx: Context, key: MatchKey, so_far: &MatchResult) -> Result<Self, Refusal> {
        let (round, meeting) = cx.tournament.find_match(key)?;
        let mut endings = so_far.endings(cx.tournament.match_rules(round, meeting));
        // A plain score cannot hold a flag that a ruling gave, so that match goes game by game.
        endings.retain(|(_, own)| meeting.keeps_rulings(own) || !meeting.keeps_rulings(so_far));
        endings.sort_by_key(|(score, _)| score.sorted());
        let mut choices = Self::default();
        for (score, result) in endings {
            let (list, score) = match score.leader() {
                Some(winner) => (&mut choices.wins[winner], score.seen_by(winner)),
                None => (&mut choices.draws, score),
            };
            list.push(ScoreChoice { label: score.to_string(), notation: result.to_string() });
        }
        Ok(choices)
    }
}
