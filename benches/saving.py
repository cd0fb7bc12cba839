#!/usr/bin/env python3
"""Times one result in round 9 of a Swiss, side by side for several builds of `chock`.

    cargo build --release -p chock
    benches/saving.py OLDER_CHOCK target/release/chock

Each build plays the same event in a folder of its own, and they take turns to correct one table.
The time is the whole `chock result` command, which checks the file's digest and corrects it. The
`chock pay` command also makes a backup as it closes the file. It needs Linux or macOS.
"""

import argparse
import json
import random
import statistics
import tempfile
from pathlib import Path

from pairing import RESULTS, chock

ROUND = 9


def play(binary: Path, teams: int, folder: Path) -> None:
    lot = random.Random(teams)
    folder.mkdir()
    chock(binary, folder, "new", "--name", "Benchmark", "--seed", 1, "--rounds", 11, "--fee", 50)
    rows = [f"Team {team},Alva {team},Birk {team}" for team in range(1, teams + 1)]
    (folder / "teams.csv").write_text("\n".join(["Team,Player 1,Player 2", *rows]), "utf-8")
    chock(binary, folder, "import", folder / "teams.csv")
    for _ in range(ROUND - 1):
        matches = json.loads(chock(binary, folder, "pair", "--json")[0])["matches"]
        chock(binary, folder, "result", *(f"{m['table']}={lot.choice(RESULTS)}" for m in matches))
    chock(binary, folder, "pair")


def measure(binaries: list[Path], teams: int, runs: int, root: Path) -> None:
    folders = [root / f"{teams}-{nth}" for nth in range(len(binaries))]
    for binary, folder in zip(binaries, folders):
        play(binary, teams, folder)
    commands = {
        "result": [["1=2-0"], ["1=0-2"]],
        "pay": [["Alva 1", "--by", "cash", "--json"], ["Alva 1", "--remove", "--json"]],
    }
    for command, arguments in commands.items():
        times: list[list[float]] = [[] for _ in binaries]
        for run in range(runs):
            for binary, folder, own in zip(binaries, folders, times):
                own.append(chock(binary, folder, command, *arguments[run % 2])[1].wall_ms)
        medians = (f"{statistics.median(own):9.2f}" for own in times)
        print(f"{teams:5} teams, {command:6}", *medians, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("binaries", type=Path, nargs="+", help="release builds of chock")
    parser.add_argument("--teams", type=int, nargs="+", default=[64, 1000])
    parser.add_argument("--runs", type=int, default=200)
    options = parser.parse_args()
    binaries = [binary.resolve() for binary in options.binaries]
    print("The median in ms, for", ", ".join(map(str, options.binaries)))
    with tempfile.TemporaryDirectory() as root:
        for teams in options.teams:
            measure(binaries, teams, options.runs, Path(root))


if __name__ == "__main__":
    main()
