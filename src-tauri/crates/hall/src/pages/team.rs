//! The list of teams, and one team's evening.

use app::views::{CardRound, MatchView, RoundView, TeamCard, TeamLabel};
use language::say;
use maud::{Markup, html};
use tournament::{Coded, Status, Step, TeamId};

use super::parts::{joined, team};
use super::{Page, Source, Tab, match_link};

impl Source<'_> {
    pub(crate) fn teams(self) -> Page {
        let tournament = self.snapshot.tournament();
        let mut labels: Vec<_> =
            tournament.teams.iter().map(|team| TeamLabel::of(tournament, team.id)).collect();
        self.language.sort_by_text(&mut labels, |label| &label.name);
        let content = if labels.is_empty() {
            self.empty("phone-no-teams")
        } else {
            self.team_choice(&labels)
        };
        let page = Page::new(Some(Tab::MyTeam), self.word("phone-choose-team"), content);
        Page { subtitle: self.word("phone-choose-team-why"), ..page }
    }

    /// Links that each make a team the phone's own.
    pub(super) fn team_choice<'a>(self, teams: impl IntoIterator<Item = &'a TeamLabel>) -> Markup {
        html! {
            ul.card.list.choice {
                @for label in teams {
                    li data-teams=(label.id.0) { a href={ "/my-team?team=" (label.id.0) } { (team(label)) } }
                }
            }
        }
    }

    pub(crate) fn team(self, id: TeamId) -> Option<Page> {
        let card = TeamCard::of(self.snapshot.tournament(), id, self.language).ok()?;
        let label = card.team.clone();
        let content = html! {
            @match self.round(None) {
                Some(round) => (self.this_round(&round, &label)),
                None => (self.empty("phone-not-paired")),
            }
            @if let Some(place) = self.place_of(id) { (place) }
            (self.results(&card))
            p.actions {
                a.button.unless-mine data-teams=(id.0) href={ "/my-team?team=" (id.0) } {
                    (self.word("phone-make-mine"))
                }
                a.button href="/teams" { (self.word("phone-other-team")) }
            }
        };
        Some(Page { subtitle: label.players, ..Page::new(Some(Tab::MyTeam), label.name, content) })
    }

    fn this_round(self, round: &RoundView, own: &TeamLabel) -> Markup {
        let plays = |game: &&MatchView| [game.key.white, game.key.black].contains(&own.id);
        let bye = round.byes.iter().find(|bye| bye.side.team.id == own.id);
        let without_match = || match bye {
            Some(bye) => bye.name.clone(),
            None if own.withdrawn => self.word("word-withdrawn"),
            None => self.word("attendance-free-round"),
        };
        html! {
            section.card.now {
                @if let Some(game) = round.matches.iter().find(plays) {
                    h2 { (joined([&round.title, game.title.as_deref().unwrap_or_default()])) }
                    (self.own_match(game, own.id))
                } @else {
                    h2 { (round.title) }
                    p.large { (without_match()) }
                    @if !own.withdrawn { (self.what_follows()) }
                }
            }
        }
    }

    fn own_match(self, game: &MatchView, own: TeamId) -> Markup {
        use tournament::Colour::{Black, White};
        let (colour, opponents) =
            if game.key.white == own { (White, &game.black) } else { (Black, &game.white) };
        html! {
            @if game.verdict.status == Status::Finished {
                (self.scoreboard(game, &game.verdict))
                @if !game.ending.is_empty() { p.hint { (game.ending) } }
                (self.what_follows())
            } @else {
                p.large { (say!(self.language, "table-n", table = game.table)) }
                p.against { small { (self.word("phone-against")) } " " (team(&opponents.team)) }
                p.sentence.seat {
                    (self.mark(colour)) (say!(self.language, "phone-seat", colour = colour.code()))
                }
            }
        }
    }

    fn what_follows(self) -> Markup {
        let tournament = self.snapshot.tournament();
        let id = match (tournament.next_stage(), tournament.next_step()) {
            (_, Step::Finished) => "phone-over",
            (None, _) => "phone-last-round",
            _ => "phone-await-round",
        };
        html! { p.sentence { (self.word(id)) } }
    }

    /// The rounds that are over for the team, the latest first.
    fn results(self, card: &TeamCard) -> Markup {
        let tournament = self.snapshot.tournament();
        let match_in = |line: &CardRound| {
            let round = tournament.round(line.round).ok()?;
            round.match_of(card.team.id).map(|game| (round, game))
        };
        let is_over = |line: &&CardRound| {
            match_in(line)
                .is_none_or(|(round, game)| tournament.verdict(round, game).winner.is_some())
        };
        let lines: Vec<_> = card.rounds.iter().rev().filter(is_over).collect();
        html! {
            @if !lines.is_empty() {
                h2 { (self.word("phone-results")) }
                ol.card.list.results {
                    @for line in lines {
                        li {
                            @match match_in(line) {
                                Some((round, game)) => a href=(match_link(round.key(game))) { (self.result(line)) },
                                None => (self.result(line)),
                            }
                        }
                    }
                }
            }
        }
    }

    fn result(self, line: &CardRound) -> Markup {
        html! {
            span.table { small { (self.word("word-round")) } " " (line.round) }
            span.team {
                @if let Some(opponent) = &line.opponent {
                    span.name { (opponent.name) } " "
                    small { (joined([&line.what, line.title.as_deref().unwrap_or_default()])) }
                } @else { span { (line.what) } }
            }
            @if let Some(score) = &line.score { " " b { (score) } }
        }
    }
}
