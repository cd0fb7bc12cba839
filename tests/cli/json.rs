//! The golden test of `--json`: every field of every object, with the types that it takes.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::event::Event;

/// For each path, such as `pairings.matches[].table`, the types seen there.
#[derive(Default)]
struct Fields(BTreeMap<String, BTreeSet<&'static str>>);

impl Fields {
    fn note(&mut self, path: &str, value: &Value) {
        let kind = match value {
            Value::Array(items) if items.is_empty() => "empty list",
            Value::Array(items) => {
                return items.iter().for_each(|item| self.note(&format!("{path}[]"), item));
            }
            Value::Object(fields) => {
                let inner = |(name, field)| self.note(&format!("{path}.{name}"), field);
                return fields.iter().for_each(inner);
            }
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::Number(_) => "number",
            Value::String(_) => "string",
        };
        self.0.entry(path.to_owned()).or_default().insert(kind);
    }

    fn show(&mut self, event: &Event, command: &str, arguments: &[&str]) {
        self.note(command, &event.json(command, arguments));
    }

    fn change(&mut self, event: &Event, command: &str, arguments: &[&str]) {
        self.note("CHANGE", &event.json(command, arguments));
    }

    fn lines(&self) -> Vec<String> {
        let kinds = |kinds: &BTreeSet<_>| Vec::from_iter(kinds.iter().copied()).join(" or ");
        self.0.iter().map(|(path, seen)| format!("{path}: {}", kinds(seen))).collect()
    }
}

/// A Swiss round and a knockout, with a bye, a ruling, a decider and a correction.
fn fields_of_an_evening() -> Fields {
    let (mut fields, event) = (Fields::default(), Event::unmade());
    let inside = |name| event.folder.path().join(name).display().to_string();
    let options = "--name Test --order entry --seed 1 --rounds 1 --then knockout:4 --bronze \
                   --tiebreaks buchholz-cut1,sonneborn-berger,game-diff";
    fields.show(&event, "new", &options.split_whitespace().collect::<Vec<_>>());
    (1..=4).for_each(|number| event.add(number));
    fields.change(
        &event,
        "add",
        &["Team 5", "Alva 5", "Birk 5", "--club", "SK", "--tag", "Junior"],
    );
    event.run("player", &["Cleo"]);
    event.run("category", &["Juniors", "--tag", "Junior"]);
    std::fs::write(inside("list.csv"), "Team,Player 1,Player 2\nNew,Dag,Eir\nAlone,Frej,\n")
        .unwrap();
    fields.show(&event, "import", &[&inside("list.csv"), "--dry-run"]);
    for command in ["set", "teams", "formats", "rules", "draw"] {
        fields.show(&event, command, &[]);
    }

    fields.show(&event, "pair", &["--manual", "1-3,2-4,5"]);
    event.run("swap", &["3", "4"]);
    fields.show(&event, "why-table", &["1"]);
    fields.show(&event, "links", &["127.0.0.1:8080"]);
    fields.show(&event, "ruling", &["1", "illegal-move"]);
    event.run("ruling", &["1", "illegal-move", "--by", "black", "--remedy", "minute-off-offender"]);
    event.run("result", &["1=2-0", "2=2-1"]);
    fields.show(&event, "why", &["1"]);
    fields.show(&event, "standings", &[]);

    event.run("pair", &[]);
    event.run("result", &["1=2-2 / w1"]);
    fields.change(&event, "result", &["--round", "1", "1=0-2"]);
    fields.show(&event, "card", &["5"]);
    for command in ["pairings", "rulings", "crosstable", "bracket", "prizes", "history", "backups"]
    {
        fields.show(&event, command, &[]);
    }
    fields.show(&event, "print", &["teams", "-o", &inside("teams.pdf")]);
    fields.show(&event, "export", &["teams", "-o", &inside("teams.csv")]);
    fields.show(&event, "picture", &["-o", &inside("results.png")]);
    fields.show(&event, "copy", &[&inside("copy.chock")]);
    fields.show(&event, "restore", &[]);
    fields.show(&event, "accept-file", &[]);
    fields.of_other_kinds();
    fields.of_the_club();
    fields.of_time_and_tables();
    fields
}

impl Fields {
    fn of_time_and_tables(&mut self) {
        let event = Event::new("--start 18:00 --end 18:30 --break 1:20 --tables 1 --rounds 3", 4);
        self.show(&event, "timetable", &[]);
        // With no end, the forecast is the same at any time of day.
        event.run("set", &["--end", ""]);
        self.show(&event, "pair", &[]);
        self.change(&event, "result", &["1=2-0"]);
        event.run("result", &["2=2-0"]);
        self.show(&event, "timetable", &[]);
    }

    fn of_the_club(&mut self) {
        let club = crate::club::club([3, 10]);
        std::fs::write(club.file.join("empty.chock"), "").unwrap();
        let last = Event { file: club.file.join("10.chock"), ..Event::unmade() };
        last.run("edit", &["2", "--rename", "=Åsa Öberg", "Asa Oberg"]);
        last.run("edit", &["1", "--rename", "Alva 1", "Cleo"]);
        for command in ["series", "winners", "people"] {
            self.show(&club, command, &[]);
        }
    }

    /// What only rotating partners, a team of three or classes bring.
    fn of_other_kinds(&mut self) {
        let night = Event::unmade();
        night.run("demo", &["--junior"]);
        for command in ["teams", "pairings", "standings"] {
            self.show(&night, command, &[]);
        }

        let dues = Event::new("--fee 50", 1);
        dues.run("player", &["Cleo"]);
        dues.run("pay", &["Cleo", "--by", "other"]);
        self.show(&dues, "fees", &[]);
        let next = dues.folder.path().join("next.chock").display().to_string();
        self.show(&dues, "again", &[&next, "--name", "Next"]);

        let school = Event::new("", 0);
        for (team, class) in [("A", "Young"), ("B", "Young"), ("C", "Old"), ("D", "Old")] {
            let [one, two, three] = [1, 2, 3].map(|nth| format!("{team} {nth}"));
            school.run("add", &[team, &one, &two, &three, "--tag", class]);
        }
        for class in ["Young", "Old"] {
            school.run("category", &[class, "--tag", class]);
        }
        school.run("format", &["--classes", "Young,Old"]);
        school.play_round();
        for command in ["teams", "standings"] {
            self.show(&school, command, &[]);
        }
    }
}

fn read(file: &str) -> String {
    std::fs::read_to_string(format!("{}/../../../{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A line of `json-fields.txt` may be added, with its field in the manual. None may go or change.
#[test]
fn every_field_is_as_published_and_is_in_the_manual() {
    let found = fields_of_an_evening().lines();
    let (golden, manual) = (read("tests/cli/json-fields.txt"), read("docs/cli.md"));
    let golden: Vec<_> = golden.lines().collect();
    assert!(found == golden, "the fields are now:\n{}", found.join("\n"));

    let names = golden.iter().filter_map(|line| line.split(':').next());
    // The tie-breaks are named in docs/formats.md.
    let names = names.filter(|path| !path.contains(".tiebreaks."));
    let names = names.flat_map(|path| path.split('.').skip(1)).map(|name| name.replace("[]", ""));
    let unknown: BTreeSet<_> =
        names.filter(|name| !manual.contains(&format!("`{name}`"))).collect();
    assert!(unknown.is_empty(), "docs/cli.md lacks {unknown:?}");
}

#[test]
fn the_reasons_for_a_table_give_the_teams_numbers() {
    let event = Event::new("--rounds 1", 0);
    event.run("set", &["--order", "rating"]);
    for (name, rating) in
        [("D", "1400,1400"), ("C", "1500,1500"), ("B", "1600,1600"), ("A", "1700,1700")]
    {
        event.run("add", &[name, &format!("{name} 1"), &format!("{name} 2"), "--rating", rating]);
    }
    event.run("pair", &["--manual", "1-2,3-4"]);
    event.run("swap", &["B", "D"]);
    let reason = &event.json("why-table", &["1"])["reasons"][0];
    assert_eq!([&reason["team_number"], &reason["other_number"]], [2, 4]);
    assert_eq!([&reason["team"], &reason["other"]], [3, 1], "the ids, in order of entry");
}
