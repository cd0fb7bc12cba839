/** A user's computer for one test: a home folder, a display and a session bus, all thrown away. */
import assert from "node:assert/strict";
import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { TestContext } from "node:test";
import { Builder } from "selenium-webdriver";
import type { Preferences } from "../../../ui/src/lib/bindings";
import { App } from "./app";
import { inChromium, type System } from "./relay";
import { freePort, inTime, PATIENCE_MS, until } from "./waiting";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../../target");
const BINARIES = resolve(process.env.CHOCK_BIN_DIR ?? join(TARGET, "debug"));

/** A bus that starts no services, so that no portal or keyring of the real desktop is woken. */
const BUS = `<busconfig><type>session</type><listen>unix:tmpdir=${tmpdir()}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy></busconfig>`;

/** Each program has a process group of its own, so an interrupted run must end them itself. */
const running = new Set<ChildProcess>();
process.once("exit", () => running.forEach(end));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

export class Sandbox {
  readonly home = mkdtempSync(join(tmpdir(), "chock-"));
  readonly chockBinary = join(BINARIES, "chock");
  readonly desktopBinary = join(BINARIES, "chock-desktop");
  readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    HOME: this.home,
    XDG_CONFIG_HOME: this.path("config"),
    XDG_DATA_HOME: this.path("data"),
    XDG_CACHE_HOME: this.path("cache"),
    CHOCK_DATA_DIR: this.path("data/chock"),
    // No test may reach the machine's own printers, or look for those on its network.
    CUPS_SERVER: this.path("cups.sock"),
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${this.path("system-bus")}`,
    CHOCK_LOOPBACK_ONLY: "1",
    LANGUAGE: "sv",
    GDK_BACKEND: "x11",
    NO_AT_BRIDGE: "1",
    TAURI_WEBVIEW_AUTOMATION: "true",
  };
  /** With a system here, `launch` shows the UI in Chromium, which passes for that system. */
  chromium: System | undefined = process.env.CHOCK_IN_CHROMIUM ? "windows" : undefined;
  private readonly processes: ChildProcess[] = [];

  /** A path in the home folder. */
  path(name: string): string {
    return join(this.home, name);
  }

  /** Runs a program to its end and gives its output; throws if it fails. */
  run(program: string, ...args: string[]): string {
    return execFileSync(program, args, {
      env: this.env,
      cwd: this.home,
      encoding: "utf8",
      stdio: "pipe",
      timeout: PATIENCE_MS,
    });
  }

  chock(...args: (string | number)[]): string {
    return this.run(this.chockBinary, ...args.map(String));
  }

  /** Makes the example tournament and gives its path. */
  example(): string {
    const file = this.path("example.chock");
    this.chock("demo", file);
    return file;
  }

  /** Starts a program that is ended, with its children, when the test is over. */
  start(program: string, ...args: string[]): ChildProcess {
    const child = spawn(program, args, {
      env: this.env,
      cwd: this.home,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.processes.push(child);
    running.add(child.once("exit", () => running.delete(child)));
    return child;
  }

  /** Starts a web driver, and gives its address and the way to end it with its browser. */
  async startDriver(...command: string[]): Promise<{ address: string; stop(): Promise<void> }> {
    const port = await freePort();
    const server = this.start("/usr/bin/env", ...command, `--port=${port}`);
    server.stdout?.resume();
    const address = `http://127.0.0.1:${port}`;
    await until("the web driver", async () => (await fetch(`${address}/status`)).ok);
    return { address, stop: () => end(server) };
  }

  /** Opens the app, in Swedish unless `preferences` say otherwise. */
  async launch(file?: string, preferences?: Partial<Preferences>): Promise<App> {
    if (preferences)
      this.write("config/org.chock.desktop/preferences.json", JSON.stringify(preferences));
    const app = await (this.chromium ? this.openRelayed(this.chromium, file) : this.openApp(file));
    await app.find("main h1");
    await app.idle();
    return app;
  }

  private async openRelayed(system: System, file?: string): Promise<App> {
    const empty = dirname(this.write("empty/index.html", "<!doctype html><body id=empty>"));
    return inChromium(this, await this.openApp(file, `CHOCK_UI_DIR=${empty}`), system);
  }

  private async openApp(file?: string, ...env: string[]): Promise<App> {
    const { address, stop } = await this.startDriver(...env, "WebKitWebDriver", "--host=127.0.0.1");
    const options = { binary: this.desktopBinary, args: file ? [file] : [] };
    const startedAt = Date.now();
    const builder = new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: "wry", "webkitgtk:browserOptions": options });
    const driver = await inTime("the launch", builder.build());
    const execute = driver.execute.bind(driver);
    driver.execute = (command) => inTime(command.getName(), execute(command));
    return new App(driver, this, () => stop().then(() => this.appIsGone()), startedAt);
  }

  /** Whether a launch would be handed over to an app that runs, or is still dying. */
  appIsThere(): boolean {
    const bus = ["--session", "--print-reply", "--dest=org.freedesktop.DBus", "/"];
    const names = this.run("dbus-send", ...bus, "org.freedesktop.DBus.ListNames");
    return names.includes("org.chock.desktop");
  }

  async appIsGone(): Promise<void> {
    await until("the app to be gone", () => !this.appIsThere());
  }

  /** Writes a file in the home folder and gives its path. */
  write(name: string, content: string | Uint8Array): string {
    const file = this.path(name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  }

  /** Empties the log of internal errors and gives what it held. Anything left fails the test. */
  takeFaults(): string {
    const log = this.path("data/chock/errors.log");
    const faults = existsSync(log) ? readFileSync(log, "utf8") : "";
    rmSync(log, { force: true });
    return faults;
  }

  async open(screen: string): Promise<void> {
    const display = this.start(
      "Xvfb",
      "-displayfd",
      "1",
      "-screen",
      "0",
      `${screen}x24`,
      "-nolisten",
      "tcp",
      "-noreset",
    );
    const bus = this.start(
      "dbus-daemon",
      "--config-file",
      this.write("bus.conf", BUS),
      "--print-address",
    );
    const [number, address] = await Promise.all([firstLine(display), firstLine(bus)]);
    Object.assign(this.env, { DISPLAY: `:${number}`, DBUS_SESSION_BUS_ADDRESS: address });
  }

  async close(): Promise<void> {
    const faults = this.takeFaults();
    for (const child of this.processes.reverse()) await end(child);
    // A dying browser still adds files, and `rmSync` does not list a folder again when it retries.
    await rm(this.home, { recursive: true, force: true, maxRetries: 10 });
    assert.equal(faults, "", "the app logged an internal error");
  }
}

async function firstLine(child: ChildProcess): Promise<string> {
  let output = "";
  child.stdout?.on("data", (chunk) => (output += chunk));
  return until(`${child.spawnfile} to start`, () => output.includes("\n") && output.trim());
}

/** Ends a process that `start` began, and its children. */
async function end(child: ChildProcess): Promise<void> {
  if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid);
  await once(child, "exit");
}

/** A sandbox that lasts as long as the test. */
export async function sandbox(
  test: Pick<TestContext, "after">,
  screen = "1280x720",
): Promise<Sandbox> {
  const box = new Sandbox();
  test.after(() => box.close());
  await box.open(screen);
  return box;
}
