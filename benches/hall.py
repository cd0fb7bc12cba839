#!/usr/bin/env python3
"""Loads `chock serve` with a room full of phones on loopback, at 64 teams and at ten times as many.

    cargo build --release -p chock
    benches/hall.py target/release/chock

Each phone holds one connection and waits for its page to change, as the pages' own script does.
Half of them follow the pairings and half a team each, in Swedish or English. Three things are
measured, over a few rounds:

- The time from starting `chock pair` until the last phone has the new round. It includes the
  pairing itself, and up to 100 ms until the server next looks at the file.
- The whole `chock result` command for one table, with no server and with the phones following.
- The server's memory with no phones, and its peak with them. This needs Linux.

The phones run in this process and compete with the server for the same cores. It needs Python 3.11.
"""

import argparse
import asyncio
import gzip
import re
import statistics
import tempfile
import time
from pathlib import Path

from sheets import SIZES, Event

ROUNDS_PLAYED = 3
RESULTS_TIMED = 15
# As BREATH_MS in the pages' script.
BREATH_SECONDS = 0.2
LONGEST_RUN_SECONDS = 120


class Phone:
    def __init__(self, number: int, team_ids: list[int]) -> None:
        self.path = f"/team/{team_ids[number // 2 % len(team_ids)]}" if number % 2 else "/pairings"
        self.language = "en" if number % 3 == 0 else "sv"
        self.seen: dict[int, float] = {}

    async def follow(self, port: int) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        headers = f"Host: hall\r\nAccept-Language: {self.language}\r\nAccept-Encoding: gzip"
        version = ""
        while True:
            writer.write(f"GET {self.path}?since={version} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 204"):
                page = gzip.decompress(await reader.readexactly(int(first(rb"length: (\d+)", head))))
                version = first(rb'data-version="(\w+)"', page)
                self.seen.setdefault(int(first(rb"<h[12]>Rou?nd (\d+)", page)), time.perf_counter())
            await asyncio.sleep(BREATH_SECONDS)


def first(pattern: bytes, text: bytes) -> str:
    found = re.search(pattern, text)
    if not found:
        raise SystemExit(f"The server sent no {pattern!r}: {text[:400]!r}")
    return found[1].decode()


def megabytes(process: int, field: str) -> float:
    return int(first(rf"{field}:\s*(\d+)".encode(), Path(f"/proc/{process}/status").read_bytes())) / 1024


async def enter_results(event: Event) -> list[float]:
    """The milliseconds that each of the first tables takes, a few to the second."""

    def enter(table: int) -> float:
        start = time.perf_counter()
        event.chock("result", f"{table}=2-1")
        return (time.perf_counter() - start) * 1e3

    times = []
    for table in range(1, RESULTS_TIMED + 1):
        times.append(await asyncio.to_thread(enter, table))
        await asyncio.sleep(BREATH_SECONDS)
    return times


async def next_round(event: Event, teams: int, phones: list[Phone]) -> tuple[float, float]:
    """The milliseconds until the round is paired, and until every phone has it."""
    await asyncio.to_thread(event.chock, "result", *(f"{n + 1}=2-{n % 2}" for n in range(teams // 2)))
    await asyncio.sleep(1)
    start = time.perf_counter()
    number = (await asyncio.to_thread(event.chock, "pair"))["round"]
    paired = time.perf_counter()
    await everyone_sees(phones, number)
    return (paired - start) * 1e3, (max(phone.seen[number] for phone in phones) - start) * 1e3


async def everyone_sees(phones: list[Phone], number: int) -> None:
    while not all(number in phone.seen for phone in phones):
        await asyncio.sleep(0.01)


async def measure(event: Event, teams: int, count: int, rounds: int) -> None:
    alone = await enter_results(event)
    line = [event.binary, "serve", event.file, "--listen", "127.0.0.1:0"]
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.DEVNULL}
    server = await asyncio.create_subprocess_exec(*line, **pipes)
    try:
        port = int(first(rb":(\d+)/", await server.stdout.readline()))
        idle = megabytes(server.pid, "VmRSS")
        ids = [team["id"] for team in event.chock("teams")["teams"]]
        phones = [Phone(number, ids) for number in range(count)]
        loaded, timings = [], []
        async with asyncio.timeout(LONGEST_RUN_SECONDS), asyncio.TaskGroup() as room:
            following = [room.create_task(phone.follow(port)) for phone in phones]
            await everyone_sees(phones, ROUNDS_PLAYED + 1)
            for _ in range(rounds):
                timings.append(await next_round(event, teams, phones))
                loaded += await enter_results(event)
            peak = megabytes(server.pid, "VmHWM")
            for task in following:
                task.cancel()
    finally:
        server.terminate()
        await server.wait()

    def spread(times: list[float]) -> str:
        return f"median {statistics.median(times):6.0f} ms, worst {max(times):6.0f} ms"

    print(f"{teams} teams, {count} phones")
    print(f"  chock pair               {spread([paired for paired, _ in timings])}")
    print(f"  until all see the round  {spread([seen for _, seen in timings])}")
    print(f"  chock result, no server  {spread(alone)}")
    print(f"  chock result, phones on  {spread(loaded)}")
    print(f"  server's memory          {idle:.1f} MB idle, {peak - idle:.1f} MB more at the peak", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("binary", type=Path, help="a release build of chock")
    parser.add_argument("--phones", type=int, default=300, choices=range(1, 801), metavar="1..800")
    parser.add_argument("--rounds", type=int, default=3, choices=range(1, 6), metavar="1..5")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for teams in SIZES:
            file = Path(folder) / f"{teams}.chock"
            event = Event(options.binary.resolve(), file, teams, "--rounds 9", ROUNDS_PLAYED)
            asyncio.run(measure(event, teams, options.phones, options.rounds))


if __name__ == "__main__":
    main()
