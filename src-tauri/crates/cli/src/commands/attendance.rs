//! Checking in, missing a round, leaving and coming back.

use app::{Change, Session};
use language::say;
use tournament::{Award, EntrantId, PersonId, PlayerForm, Refusal, TeamForm, Tournament};
use views::Departure;

use crate::arguments::{File, TeamIn, coded};
use crate::console::{Console, Error, Result};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Mark teams, and players without a partner, as having arrived
    CheckIn {
        #[command(flatten)]
        file: File,
        /// Teams' numbers or names, or else players' names. A member stands for the whole team
        #[arg(value_name = "TEAM", required_unless_present = "all")]
        teams: Vec<String>,
        /// Everyone who has not withdrawn, latecomers too
        #[arg(long, conflicts_with = "teams")]
        all: bool,
        /// Take the mark away
        #[arg(long)]
        remove: bool,
    },
    /// Announce that a team will miss a round that is not yet paired
    Absent {
        #[command(flatten)]
        team: TeamIn,
        /// The round that it will miss
        #[arg(long, value_name = "N")]
        round: u32,
        /// What the round is worth: nothing or draw
        #[arg(long = "as", value_name = "WORTH", default_value = "nothing", value_parser = coded::<Award>(), hide_possible_values = true)]
        award: Award,
        /// It will play that round after all
        #[arg(long, conflicts_with = "award")]
        remove: bool,
    },
    /// Let a team or a player go home, from the next unpaired round
    ///
    /// Its match in the round in play can still be given a result, and the next round waits for that.
    Withdraw {
        #[command(flatten)]
        file: File,
        /// A team's number or name, or else a player's name
        team: String,
        /// Leave at once. An unfinished match is lost, unless somebody takes the seat
        #[arg(long)]
        now: bool,
        /// Who plays with the partner who stays: somebody who is entered, or a new name
        #[arg(long, value_name = "NAME")]
        substitute: Option<String>,
        /// The team withdraws, and the partner who stays waits for a new one
        #[arg(long, conflicts_with = "substitute")]
        no_substitute: bool,
        /// It leaves at once and stands last, with no prize. Its results stand for its opponents; `return` lifts this
        #[arg(long, conflicts_with_all = ["substitute", "no_substitute"])]
        disqualify: bool,
    },
    /// Bring back a team or a player that has left, from the next unpaired round
    Return(TeamIn),
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Result {
        let (mut session, command) = match self {
            Self::CheckIn { file, teams, all, remove } => {
                let session = file.open()?;
                let command =
                    check_in(session.tournament(), (!all).then_some(&teams), !remove, console)?;
                (session, command)
            }
            Self::Absent { team, round, award, remove } => {
                let (session, team) = team.open()?;
                (session, Change::SetAbsence { team, round, award: (!remove).then_some(award) })
            }
            Self::Withdraw { file, team, now: at_once, substitute, no_substitute, disqualify } => {
                let session = file.open()?;
                let command = match team_or_player(session.tournament(), &team)? {
                    Named::Team(team) if disqualify => Change::Disqualify { team },
                    Named::Player(_) if disqualify => {
                        return Err(Error::Text(say!(console, "cli-name-the-team")));
                    }
                    Named::Team(_) if no_substitute => {
                        return Err(Error::idle(console, "no-substitute"));
                    }
                    Named::Team(_)
                        if substitute.is_some() && session.tournament().rotates_partners() =>
                    {
                        return Err(Error::idle(console, "substitute"));
                    }
                    Named::Team(team) if substitute.is_none() => Change::Withdraw { team, at_once },
                    Named::Team(_) => {
                        return Err(Error::Text(say!(console, "cli-name-who-leaves")));
                    }
                    Named::Player(player) if substitute.is_none() && !no_substitute => {
                        ask_who_stays(&session, player, console)?;
                        Change::GoHome { player, substitute: None, at_once }
                    }
                    Named::Player(player) => Change::GoHome {
                        player,
                        substitute: substitute.map(PlayerForm::named),
                        at_once,
                    },
                };
                (session, command)
            }
            Self::Return(TeamIn { file, team }) => {
                let session = file.open()?;
                let command = match team_or_player(session.tournament(), &team)? {
                    Named::Team(team) => Change::BringBack { team },
                    Named::Player(id) => {
                        let form = TeamForm::of("", [session.tournament().person(id)?.form()]);
                        Change::Admit { form, at_door: false }
                    }
                };
                (session, command)
            }
        };
        console.execute(&mut session, command)
    }
}

enum Named {
    Team(EntrantId),
    Player(PersonId),
}

fn team_or_player(tournament: &Tournament, text: &str) -> Result<Named, Refusal> {
    match tournament.find_team(text) {
        Err(unknown @ Refusal::NoSuchTeam { .. }) => match tournament.find_person(text, |_| true) {
            Err(Refusal::NoSuchPlayer { .. }) => Err(unknown),
            person => Ok(Named::Player(person?.id)),
        },
        team => Ok(Named::Team(team?.id)),
    }
}

/// With no names, it is for everyone. A latecomer for which there is no place is named instead.
fn check_in(
    tournament: &Tournament,
    names: Option<&Vec<String>>,
    here: bool,
    console: Console,
) -> Result<Change> {
    let (mut teams, mut people) = (Vec::new(), Vec::new());
    if names.is_none() && here {
        for (team, refusal) in tournament.still_to_come() {
            let Some(why) = refusal.map(|refusal| console.describe("refusal", &refusal)) else {
                continue;
            };
            console.warn(&say!(
                console,
                "cli-passed-over",
                name = tournament.name_of(team),
                why = why
            ));
        }
        return Ok(Change::CheckInAll);
    } else if names.is_none() {
        teams.extend(
            tournament.entrants.iter().filter(|team| !team.has_withdrawn()).map(|team| team.id),
        );
        people.extend(tournament.unteamed().map(|person| person.id));
    }
    for name in names.into_iter().flatten() {
        match team_or_player(tournament, name)? {
            Named::Team(team) => teams.push(team),
            Named::Player(id) => match tournament.entrant_of(id) {
                Some(team) => teams.push(team.id),
                None if tournament.person(id)?.is_unteamed() => people.push(id),
                None => return Err(Error::Text(say!(console, "cli-has-left", name = name))),
            },
        }
    }
    Ok(Change::CheckIn { teams, people, here })
}

/// If a partner stays, the command must say who plays with them.
fn ask_who_stays(session: &Session, player: PersonId, console: Console) -> Result {
    let departure = Departure::of(session.context(console.language), player)?;
    let Some(name) = departure.stays else { return Ok(()) };
    let (tournament, choices) = (session.tournament(), departure.substitutes.iter());
    let choices = choices.filter_map(|(form, why)| {
        Some(format!(
            "\n  {}  {why}",
            tournament.unique_name(tournament.person(form.who.id()?).ok()?)
        ))
    });
    Err(Error::Text(
        say!(console, "cli-who-plays-with", name = name) + &choices.collect::<String>(),
    ))
}
