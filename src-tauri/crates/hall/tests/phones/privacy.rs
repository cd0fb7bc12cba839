//! Random tournaments with no setting for privacy touched, through every public output.

use std::collections::BTreeSet;

use app::club::{ClubPaper, ClubTable, Reader, SeriesChoice};
use app::paper::{Export, ExportFormat, Selection};
use language::Language::Swedish;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use tournament::{
    Category, Criterion, Format, Money, NextStep, PaidBy, PlayerForm, System, TeamForm, Tournament,
};
use views::club::Audience;

use crate::room::Room;

const GIVEN: &str = "Åsa Erik Tuva Olle Noor Björn Selma Tim Kim Märta Sixten Wilma Anna-Karin";
/// Some are common, and some are in no list. None begins a word of the program's own.
const SURNAMES: &str = "Öberg Holm Alm Hägg Lindqvist Haddad Brisk Kvarn Wennerström Kowalczyk \
    Virtanen Yilmaz Nguyen Zetterlund Quarfordt Oyelaran Järvi Tesfay Ekdahl Szabo Rehn Uggla";
const YEARS: [u32; 4] = [2011, 2013, 2014, 2016];
/// What a payment of 37.25 kr would show as, and the ways to pay but that of the public Swish code.
const PAYMENTS: [&str; 7] = ["37,25", "37.25", "3725", "kontant", "cash", "gratis", "betalt"];

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn word(&mut self, words: &'static str) -> &'static str {
        let words: Vec<_> = words.split_whitespace().collect();
        words[self.below(words.len())]
    }

    /// A player, and the surname in the name.
    fn player(&mut self, known: &[&str]) -> (PlayerForm, &'static str) {
        let (given, surname) = (self.word(GIVEN), self.word(SURNAMES));
        let mut form = PlayerForm::named(match self.below(10) {
            0 => format!("{surname}, {given}"),
            1 => format!("{} {given}", surname.to_uppercase()),
            2 => format!("{surname} {given}"),
            3 => format!("{given}{surname}"),
            4 => format!("{given}.{surname}").to_lowercase(),
            _ => format!("{given} {surname}"),
        });
        form.club = match self.below(4) {
            0 if !known.is_empty() => format!("Hos {}", known[self.below(known.len())]),
            1 => format!("Familjen {surname}s SK"),
            _ => "SK Rockaden".into(),
        };
        (form.who, form.birth_year) =
            (tournament::Who::Namesake, Some(YEARS[self.below(YEARS.len())]));
        (form, surname)
    }

    fn team(&mut self, known: &mut Vec<&'static str>) -> TeamForm {
        let [(one, first), (other, second)] = [(); 2].map(|()| self.player(known));
        known.extend([first, second]);
        let name = match self.below(6) {
            0 => format!("Team {first} {}", known.len()),
            1 => format!("{second}arna"),
            2 => format!("{first} & {second}"),
            3 => format!("{}s vänner", known[self.below(known.len())]),
            4 => format!("Tornen {}", known.len()),
            _ => String::new(),
        };
        TeamForm::new(name, [one, other])
    }
}

/// Entries that clash with earlier ones are refused, and others take their place.
fn fill(evening: &mut Tournament, dice: &mut Dice) {
    let (mut known, size) = (Vec::new(), 6 + dice.below(4));
    while evening.entrants.len() < size {
        let mut more = known.clone();
        let form = dice.team(&mut more);
        let added = match evening.rotates_partners() {
            true => form.players.iter().try_for_each(|one| evening.add_player(one).map(drop)),
            false => evening.add_team(&form).map(drop),
        };
        known = if added.is_ok() { more } else { known };
    }
    for id in Vec::from_iter(evening.people.iter().map(|player| player.id)) {
        let by = [PaidBy::Cash, PaidBy::Swish, PaidBy::Free][dice.below(3)];
        evening.pay(id, by, (by != PaidBy::Free).then_some(Money::from_ore(3725))).unwrap();
    }
}

impl Room {
    /// The series on the projector, and each of the club's tables in these formats.
    fn club_tables(&self, format: ExportFormat) -> Vec<String> {
        let open = self.desk.with(|session| Ok(session.as_event())).ok();
        let (club, choice) = (Reader::default().read(&[], open), SeriesChoice::default());
        let mut wall = club.table(&choice, Audience::Public, Swedish).unwrap();
        wall.events.iter_mut().for_each(|event| event.file.clear());
        let saved = [
            ClubTable::Series(choice),
            ClubTable::Winners(None),
            ClubTable::Winners(club.people.years().first().copied()),
            ClubTable::People,
        ]
        .map(|table| {
            let paper = ClubPaper::of(&club, &table, Some(format), false, &self.desk, Swedish);
            let file = self.folder.path().join("table");
            paper.unwrap().save(&file).unwrap();
            std::fs::read_to_string(file).unwrap()
        });
        saved.into_iter().chain([serde_json::to_string(&wall).unwrap()]).collect()
    }

    fn spreadsheets(&self) -> Vec<String> {
        let tables = [Export::Teams, Export::Results, Export::Standings, Export::Crosstable];
        let file = |table| {
            self.desk
                .with(|own| own.export(table, ExportFormat::Csv, &Selection::default(), Swedish))
        };
        let files = tables.map(|table| String::from_utf8(file(table).unwrap()).unwrap());
        files.into_iter().chain(self.club_tables(ExportFormat::Csv)).collect()
    }
}

fn words(texts: &[String]) -> BTreeSet<String> {
    let all = texts.join(" ").to_lowercase();
    let words = all.split(|c: char| !c.is_alphanumeric() && !",.".contains(c));
    words.map(|word| word.trim_matches([',', '.']).to_owned()).collect()
}

fn surnames_in(texts: &[String]) -> Vec<String> {
    let surnames = SURNAMES.to_lowercase();
    let has = |word: &String| surnames.split_whitespace().any(|surname| word.contains(surname));
    words(texts).into_iter().filter(has).collect()
}

fn details_in(texts: &[String]) -> Vec<String> {
    let secrets = YEARS.map(|year| year.to_string()).into_iter().chain(PAYMENTS.map(String::from));
    let words = words(texts);
    secrets.filter(|secret| words.contains(secret)).collect()
}

#[test]
fn no_public_output_has_a_surname_a_birth_year_or_a_payment() {
    let formats = [Format::Swiss, Format::RoundRobin, Format::SwissKnockout, Format::Rotating];
    for (seed, format) in (0..12).zip(formats.iter().cycle()) {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
        let room = Room::unpaired(System::Swiss, "Lucia", &[]);
        room.set(|own| (own.fee, own.series) = (Some(Money::kronor(50)), "Hösten".into()));
        room.edit(|evening| {
            let mut stages = format.stages(8);
            stages[0].rounds = Some(2);
            evening.set_stages(stages)?;
            fill(evening, &mut dice);
            evening.set_categories(vec![Category::new(
                "Yngre",
                Criterion::BornFrom { year: 2012 },
                1,
            )])
        });
        let mut public = Vec::new();
        let mut look = || {
            room.settle();
            public.extend(room.shown_to_the_room());
        };
        look();
        room.pair();
        let slip = room.slip(1);
        let form = room.get(&slip).body;
        assert_eq!(room.post(&slip, "2-1").status, 303);
        look();
        room.finish_round();
        if *format != Format::Rotating {
            room.edit(|evening| {
                let (team, mut form) =
                    (evening.entrants[0].id, evening.team_form(&evening.entrants[0]));
                form.players[1] = PlayerForm::named("Vikarie Zetterlund");
                evening.edit_team(team, &form, None)
            });
        }
        while room.tournament().next_step() != NextStep::Finished {
            room.pair();
            room.finish_round();
        }
        look();
        public
            .extend([vec![form], room.published(), room.club_tables(ExportFormat::Html)].concat());
        assert_eq!([surnames_in(&public), details_in(&public)].concat(), [""; 0], "seed {seed}");

        // A spreadsheet has whole names, which also shows that they can be found.
        let files = room.spreadsheets();
        assert!(surnames_in(&files).len() > 3);
        let cells = Vec::from_iter(files.iter().map(|file| file.replace(';', " ")));
        assert_eq!(details_in(&cells), [""; 0], "seed {seed}");
    }
}
