/** A tournament that is set up through the command line, for a test to carry on in the window. */
import type { Sandbox } from "./sandbox";

export interface Pairings {
  byes: number[];
  matches: { table: number; white: number; black: number; winner: string | null }[];
}

export class Event {
  readonly file: string;

  /** The teams are "Lag 1" and so on, numbered in that order. `options` go to `chock new`. */
  constructor(
    private readonly box: Sandbox,
    teams: number,
    ...options: (string | number)[]
  ) {
    this.file = box.path("event.chock");
    this.run("new", "--name", "Test", "--order", "entry", "--seed", 1, ...options);
    const rows = Array.from(
      { length: teams },
      (_, i) => `Lag ${i + 1};Alva ${i + 1};Birk ${i + 1}`,
    );
    this.run("import", box.write("teams.csv", ["Lag;Spelare 1;Spelare 2", ...rows].join("\n")));
  }

  run(command: string, ...args: (string | number)[]): string {
    return this.box.chock(command, this.file, ...args);
  }

  pairings(): Pairings {
    return JSON.parse(this.run("pairings", "--json"));
  }

  /** Pairs a round, with these arguments, and gives each match to the lower number, 2-0. */
  playRound(...args: string[]): void {
    this.run("pair", ...args);
    const { matches } = this.pairings();
    this.run("result", ...matches.map((m) => `${m.table}=${m.white < m.black ? "2-0" : "0-2"}`));
  }
}
