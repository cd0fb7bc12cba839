#!/usr/bin/env python3
"""Times reading a club's folder, at five years of club nights and at ten times that.

    cargo build --release -p chock
    benches/club.py target/release/chock

Each time is the whole command, the median of a few, with the files in the system's cache. The
evenings have 12 teams and 6 rounds, and a series is 25 of them. The last lines are for a folder of
format 1, whose files are each brought up to date in memory. It needs Linux or macOS.
"""

import argparse
import datetime
import json
import random
import shutil
import sqlite3
import statistics
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from pairing import RESULTS, chock

TEAMS, ROUNDS, TERM, RUNS = 12, 6, 25, 3
FORMATS = Path(__file__).parent.parent / "tests/formats"
RELEASED = FORMATS / "1/groups-knockout.chock"
GIVEN = ["Alva", "Birk", "Cleo", "Dag", "Ebba", "Finn", "Greta", "Hugo", "Idun", "Jon", "Karin"]
GIVEN += ["Love", "Märta", "Noor", "Olle", "Saga"]
FAMILY = ["Ek", "Berg", "Lund", "Holm", "Ström", "Dahl", "Rehn", "Gran", "Sjö", "Wik", "Nord"]
FAMILY += ["Alm", "Falk", "Lind", "Borg", "Åker"]
FLAGS = {"series": ["--name", "Term 0"]}
ENDINGS = ["", "man", "gren", "qvist", "stedt", "ander", "blad", "vall"]


def one_evening(binary: Path, folder: Path) -> Path:
    lot = random.Random(1)
    chock(binary, folder, "new", "--name", "Club night", "--seed", 1, "--rounds", ROUNDS)
    for team in range(TEAMS):
        chock(binary, folder, "add", "", f"Alva {team}", f"Birk {team}", "--club", "SK Exempel")
    for _ in range(ROUNDS):
        for match in json.loads(chock(binary, folder, "pair", "--json")[0])["matches"]:
            chock(binary, folder, "result", f"{match['table']}={lot.choice(RESULTS)}")
    return folder / "event.chock"


def fill(binary: Path, folder: Path, evening: Path, count: int) -> None:
    """Copies the evening with a new id, date and players. Members come and go over the years."""
    lot = random.Random(count)
    names = [f"{given} {name}{end}" for given in GIVEN for name in FAMILY for end in ENDINGS]
    lot.shuffle(names)
    folder.mkdir(parents=True)
    for nth in range(count):
        file = shutil.copyfile(evening, folder / f"{nth}.chock")
        with closing(sqlite3.connect(file)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            date = datetime.date(2000, 1, 6) + datetime.timedelta(weeks=nth)
            database.execute("UPDATE identity SET id = ?", ["".join(lot.choices("abcdefgh", k=26))])
            database.execute("UPDATE settings SET date = ?", [str(date)])
            if evening != RELEASED:
                database.execute("UPDATE settings SET series = ?", [f"Term {nth // TERM}"])
            ids = [row[0] for row in database.execute("SELECT id FROM players")]
            members = [names[(nth // 2 + place) % len(names)] for place in range(2 * len(ids))]
            players = zip(lot.sample(members, len(ids)), ids)
            database.executemany("UPDATE players SET name = ? WHERE id = ?", players)
        if evening.is_relative_to(FORMATS):
            continue
        subprocess.run([binary, "accept-file", file], check=True, stdout=subprocess.DEVNULL)


def measure(binary: Path, folder: Path, evening: Path, count: int, commands: list[str]) -> None:
    # `chock` is given event.chock in the folder, which here is a folder itself.
    fill(binary, folder / "event.chock", evening, count)
    for command in commands:
        flags = ["--json", *FLAGS.get(command, [])]
        runs = [chock(binary, folder, command, *flags) for _ in range(RUNS)]
        if command == "winners" and len(json.loads(runs[0][0])["events"]) != count:
            raise SystemExit("some of the files were left out")
        figures = (statistics.median(figure) for figure in zip(*(cost for _, cost in runs)))
        version = evening.parent.name if evening.is_relative_to(FORMATS) else 3
        print(f"{count:5} {version:>7}  {command:8}", *(f"{figure:8.0f}" for figure in figures))
    shutil.rmtree(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary", type=Path, help="a release build of chock")
    parser.add_argument("--files", type=int, nargs="+", default=[250, 2500])
    options = parser.parse_args()
    binary = options.binary.resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        evening = one_evening(binary, folder)
        print("files  format  command   wall ms   cpu ms  peak MB")
        for count in options.files:
            measure(binary, folder / "club", evening, count, ["series", "winners", "people"])
        for count in options.files:
            measure(binary, folder / "club", RELEASED, count, ["winners"])
            measure(binary, folder / "club", FORMATS / "2" / RELEASED.name, count, ["winners"])


if __name__ == "__main__":
    main()
