//! Teams and players.

use app::{Command, Session, published};
use language::say;
use tournament::{Name, Partnering, PlayerForm, PlayerId, TeamForm, Tournament};

use crate::arguments::{File, TeamIn, coded, name};
use crate::console::{Console, Done, Stop};
use crate::table::{Align, Table, cell};

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Register a team; once round 1 is paired, as a late entry
    Add {
        #[command(flatten)]
        file: File,
        /// The team's name, or "" to call it after its players
        #[arg(allow_hyphen_values = true, value_parser = name)]
        team_name: String,
        /// The first player's name
        #[arg(allow_hyphen_values = true, value_parser = name)]
        player: String,
        /// The second player's name
        #[arg(allow_hyphen_values = true, value_parser = name, value_name = "PLAYER")]
        partner: String,
        #[command(flatten)]
        details: Details,
        /// A label for prize categories, such as Junior
        #[arg(long, default_value = "", hide_default_value = true)]
        tag: String,
    },
    /// List the teams, and the players without a partner
    Teams(File),
    /// Rename a team, change its details, or replace a player
    Edit {
        #[command(flatten)]
        team: TeamIn,
        /// The team's new name
        #[arg(long)]
        name: Option<String>,
        /// Put a new player, with no club, rating or birth year, in an old one's place
        #[arg(long, num_args = 2, value_names = ["OLD", "NEW"])]
        replace: Vec<String>,
        #[command(flatten)]
        details: Details,
        /// A label for prize categories; "" removes it
        #[arg(long)]
        tag: Option<String>,
    },
    /// Remove a team that has not been paired
    Remove {
        #[command(flatten)]
        team: TeamIn,
        /// Keep its players, without partners
        #[arg(long)]
        split: bool,
    },
    /// Register a player who has no partner, or remove one
    Player {
        #[command(flatten)]
        file: File,
        /// The player's name
        #[arg(allow_hyphen_values = true, value_parser = name)]
        name: String,
        #[command(flatten)]
        details: Details,
        /// Remove the player
        #[arg(long)]
        remove: bool,
    },
    /// Make teams of players without a partner: two by name, or all of them
    TeamUp {
        #[command(flatten)]
        file: File,
        /// Two players' names
        #[arg(num_args = 2, value_name = "PLAYER", required_unless_present = "by")]
        players: Vec<String>,
        /// Their team's name
        #[arg(long, default_value = "", hide_default_value = true)]
        name: String,
        /// Team everyone: by lot, or the strongest with the weakest for even teams
        #[arg(long, conflicts_with_all = ["players", "name"], value_parser = coded::<Partnering>())]
        by: Option<Partnering>,
    },
}

/// One value is for both players; an empty one is none.
#[derive(clap::Args)]
pub(crate) struct Details {
    /// The players' club; give it twice for two clubs
    #[arg(long)]
    club: Vec<String>,
    /// The players' ratings, such as 1850,1720
    #[arg(long, value_delimiter = ',', value_parser = optional_number, value_name = "N,N")]
    rating: Vec<Option<u32>>,
    /// The players' birth years, such as 2009,2011
    #[arg(long, value_delimiter = ',', value_parser = optional_number, value_name = "YEAR,YEAR")]
    born: Vec<Option<u32>>,
}

fn optional_number(text: &str) -> Result<Option<u32>, std::num::ParseIntError> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

impl Details {
    fn apply_to(&self, players: &mut [PlayerForm]) {
        fn set<T: Clone>(field: &mut T, values: &[T], nth: usize) {
            values
                .get(nth)
                .or(values.first())
                .into_iter()
                .for_each(|value| field.clone_from(value));
        }
        for (nth, player) in players.iter_mut().enumerate() {
            set(&mut player.club, &self.club, nth);
            set(&mut player.rating, &self.rating, nth);
            set(&mut player.birth_year, &self.born, nth);
        }
    }
}

impl Subcommand {
    pub(crate) fn run(self, console: Console) -> Done {
        let no_such_player =
            |name: &str| Stop::Said(say!(console.language, "cli-no-such-player", name = name));
        // `except` lets two namesakes be teamed with each other.
        let unteamed = |session: &Session, name: &str, except: Option<PlayerId>| {
            let mut players =
                session.tournament().unteamed.iter().filter(|player| Some(player.id) != except);
            players
                .find(|player| player.name.matches(name))
                .map(|player| player.id)
                .ok_or_else(|| no_such_player(name))
        };
        let (mut session, command) = match self {
            Self::Teams(file) => {
                let session = file.open()?;
                return console.show(&published::teams(session.tournament()), || {
                    list(console, session.tournament())
                });
            }
            Self::Add { file, team_name, player, partner, details, tag } => {
                let mut form = TeamForm::new(team_name, [player, partner].map(PlayerForm::named));
                form.tag = tag;
                details.apply_to(&mut form.players);
                (file.open()?, Command::AddTeam { form })
            }
            Self::Edit { team, name, replace, details, tag } => {
                let (session, team) = team.open()?;
                let mut form = session.tournament().team(team)?.form();
                (form.name, form.tag) = (name.unwrap_or(form.name), tag.unwrap_or(form.tag));
                for two in replace.chunks_exact(2) {
                    let old = form
                        .players
                        .iter_mut()
                        .find(|player| Name::key(&player.name) == Name::key(&two[0]));
                    *old.ok_or_else(|| no_such_player(&two[0]))? = PlayerForm::named(&two[1]);
                }
                details.apply_to(&mut form.players);
                (session, Command::EditTeam { team, form })
            }
            Self::Remove { team, split } => {
                let (session, team) = team.open()?;
                (
                    session,
                    if split { Command::SplitTeam { team } } else { Command::RemoveTeam { team } },
                )
            }
            Self::Player { file, name, remove: true, .. } => {
                let session = file.open()?;
                let player = unteamed(&session, &name, None)?;
                (session, Command::RemovePlayer { player })
            }
            Self::Player { file, name, details, .. } => {
                let mut form = PlayerForm::named(name);
                details.apply_to(std::slice::from_mut(&mut form));
                (file.open()?, Command::AddPlayer { form })
            }
            Self::TeamUp { file, by: Some(partnering), .. } => {
                (file.open()?, Command::TeamUpAll { partnering })
            }
            Self::TeamUp { file, players, name, .. } => {
                let session = file.open()?;
                let first = unteamed(&session, &players[0], None)?;
                let players = [first, unteamed(&session, &players[1], Some(first))?];
                (session, Command::TeamUp { players, name })
            }
        };
        console.execute(&mut session, command)
    }
}

pub(super) fn list(console: Console, tournament: &Tournament) -> String {
    use Align::*;
    let columns = [
        ("word-number", Right),
        ("word-team", Left),
        ("word-players", Left),
        ("word-club", Left),
        ("word-rating", Right),
        ("cli-status", Left),
    ];
    let mut table = Table::new(columns.map(|(id, align)| (console.word(id), align)));
    for team in tournament.teams_by_number() {
        let status = match team.withdrawn_from {
            Some(_) => Some("word-withdrawn"),
            None => (team.checked_in && tournament.rounds.is_empty()).then_some("cli-checked-in"),
        };
        let clubs =
            team.clubs().iter().map(|club| club.to_string()).collect::<Vec<_>>().join(" / ");
        table.row([
            cell(team.number),
            team.name().into(),
            team.player_names(),
            clubs,
            cell(team.rating()),
            cell(status.map(|id| console.word(id))),
        ]);
    }
    let mut text = if tournament.teams.is_empty() {
        console.word("cli-no-teams") + "\n"
    } else {
        table.to_string()
    };
    if !tournament.unteamed.is_empty() {
        let names = console.language.list(tournament.unteamed.iter().map(|player| &player.name));
        text += &format!("\n{}", say!(console.language, "cli-unteamed", names = names));
    }
    text
}
