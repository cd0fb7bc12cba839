/** A player's phone: Chromium at phone size, which can reach this computer and nothing else. */
import { Builder } from "selenium-webdriver";
import type { Driver } from "selenium-webdriver/chrome";
import { App } from "./app";
import type { Sandbox } from "./sandbox";
import { freePort, until } from "./waiting";

const FLAGS = [
  ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
  ...["--disable-background-networking", "--disable-component-update"],
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // Chromium refuses to start its sandbox as root.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

const [ALLOW, BLOCK] = [1, 2];

export class Phone extends App {
  static async start(box: Sandbox, { language = "sv-SE", scripts = true } = {}): Promise<Phone> {
    const port = await freePort();
    box.start("chromedriver", `--port=${port}`).stdout?.resume();
    const address = `http://127.0.0.1:${port}`;
    await until("the browser's driver", async () => (await fetch(`${address}/status`)).ok);
    const options = {
      args: [...FLAGS, `--accept-lang=${language}`, `--user-data-dir=${box.path(`phone-${port}`)}`],
      mobileEmulation: {
        deviceMetrics: { width: 360, height: 720, pixelRatio: 2, touch: scripts },
      },
      prefs: { "profile.managed_default_content_settings.javascript": scripts ? ALLOW : BLOCK },
    };
    const startedAt = Date.now();
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: "chrome", "goog:chromeOptions": options })
      .build();
    return new Phone(driver, box, () => driver.quit(), startedAt);
  }

  open(url: string): Promise<void> {
    return this.driver.get(url);
  }

  setDark(dark: boolean): Promise<void> {
    const features = [{ name: "prefers-color-scheme", value: dark ? "dark" : "light" }];
    return (this.driver as Driver).sendDevToolsCommand("Emulation.setEmulatedMedia", { features });
  }

  /** Hides the page while `meanwhile` runs, as when the screen is off. */
  async sleep(meanwhile: () => unknown): Promise<void> {
    const page = await this.driver.getWindowHandle();
    await this.driver.switchTo().newWindow("tab");
    await meanwhile();
    await this.driver.close();
    await this.driver.switchTo().window(page);
  }

  override async checkAccessibility(): Promise<void> {
    for (const dark of [true, false]) {
      await this.setDark(dark);
      await super.checkAccessibility();
    }
  }
}
