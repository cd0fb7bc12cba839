/** A player's phone: Chromium at phone size. */
import type { Driver } from "selenium-webdriver/chrome";
import { App } from "./app";
import { startChromium } from "./chromium";
import type { Sandbox } from "./sandbox";

const [ALLOW, BLOCK] = [1, 2];

export class Phone extends App {
  static async start(box: Sandbox, { language = "sv-SE", scripts = true } = {}): Promise<Phone> {
    const startedAt = Date.now();
    const { driver, quit } = await startChromium(box, {
      args: ["--headless", `--accept-lang=${language}`],
      mobileEmulation: {
        deviceMetrics: { width: 360, height: 720, pixelRatio: 2, touch: scripts },
      },
      prefs: { "profile.managed_default_content_settings.javascript": scripts ? ALLOW : BLOCK },
    });
    return new Phone(driver, box, quit, startedAt);
  }

  /** A phone's pages come from the server, and give no such signal. */
  override async idle(): Promise<void> {}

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
