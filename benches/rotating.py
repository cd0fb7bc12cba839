#!/usr/bin/env python3
"""Times the whole `chock pair` command in every round of evenings with rotating partners.

    cargo build --release -p chock
    benches/rotating.py target/release/chock

Each field plays a planned evening, an open-ended one and one that aims at even sides, with every
number of tables up to ten and with no limit. The worst round of all those is shown. A player
leaves and comes back on the way, and each time the rest of the evening is planned again.
It needs Linux or macOS, as pairing.py does.
"""

import argparse
import hashlib
import json
import random
import tempfile
from pathlib import Path

from pairing import RESULTS, Cost, chock


def play(binary: Path, players: int, rounds: int, flags: str, folder: Path) -> tuple[list[Cost], str]:
    lot, seats, costs = random.Random(players), "", []
    chock(binary, folder, "new", *f"--name Benchmark --seed 1 --system rotating {flags}".split())
    for player in range(1, players + 1):
        chock(binary, folder, "player", f"Alva {player}")
    for number in range(1, rounds + 1):
        output, cost = chock(binary, folder, "pair", "--json")
        costs.append(cost)
        matches = json.loads(output)["matches"]
        seats += repr([match["players"] for match in matches])
        chock(binary, folder, "result", *(f"{m['table']}={lot.choice(RESULTS)}" for m in matches))
        if number == rounds // 3:
            chock(binary, folder, "withdraw", 1)
        elif number == 2 * rounds // 3:
            chock(binary, folder, "return", 1)
    return costs, seats


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary", type=Path, help="a release build of chock")
    parser.add_argument("--players", type=int, nargs="+", default=[11, 16, 40, 200])
    parser.add_argument("--rounds", type=int, default=15)
    options = parser.parse_args()
    planned = f"--rounds {options.rounds}"
    print(f"players  {'the worst round':22}  wall ms   cpu ms  peak MB pairings")
    for players in options.players:
        for flags in [planned, "", f"{planned} --aim even"]:
            costs, digest = [], hashlib.sha256()
            for limit in ["", *(f"--tables {tables}" for tables in range(1, min(11, players // 4)))]:
                with tempfile.TemporaryDirectory() as folder:
                    more, seats = play(options.binary.resolve(), players, options.rounds, f"{flags} {limit}", Path(folder))
                costs += more
                digest.update(seats.encode())
            worst = (f"{max(column):8.1f}" for column in zip(*costs))
            # Tuning must leave the digest as it was.
            print(f"{players:7}  {flags or 'open-ended':22}", *worst, digest.hexdigest()[:16], flush=True)


if __name__ == "__main__":
    main()
