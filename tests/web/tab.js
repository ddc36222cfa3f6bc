// Drives the page in a real browser with real input events, and follows `window.totality.trace`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/** The options of a test that only tools/check-release runs. */
export const slow = { skip: !process.env.TOTALITY_SLOW_TESTS };

export const desktop = { width: 960, height: 540 };
export const portrait = { width: 390, height: 844, hasTouch: true, isMobile: true };
export const landscape = { width: 844, height: 390, hasTouch: true, isMobile: true };

export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "totality-web-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** It is closed when the test ends. */
export async function launchChromium(test, { flags = [], ...options } = {}) {
  const browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      ...["--disable-quic", "--disable-component-update", "--enable-unsafe-swiftshader", "--use-angle=swiftshader"],
      ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
      ...flags,
    ],
    ...options,
  });
  test.after(() => browser.connected && browser.close());
  return browser;
}

export async function eventually(what, read, seconds = Number(process.env.TOTALITY_WAIT ?? 90)) {
  for (const deadline = Date.now() + 1000 * seconds; Date.now() < deadline; await sleep(50)) {
    const value = await read();
    if (value) return value;
  }
  assert.fail(`never saw ${await (typeof what === "function" ? what() : what)}`);
}

export class Tab {
  /** What the console showed as errors, and WebGL's warnings. */
  errors = [];
  requests = [];

  /** `prepare` is given the page before it loads. */
  static async open(browser, url, { viewport = desktop, prepare } = {}) {
    const tab = new Tab();
    tab.page = tab.frame = await browser.newPage();
    tab.hasTouch = viewport.hasTouch;
    tab.page.on("pageerror", (error) => tab.errors.push(String(error)));
    tab.page.on(
      "console",
      (line) => (line.type() === "error" || /GL_INVALID|INVALID_/.test(line.text())) && tab.errors.push(line.text()),
    );
    tab.page.on("request", (request) => tab.requests.push(request.url()));
    await tab.page.setViewport(viewport);
    await prepare?.(tab.page);
    await tab.page.goto(url);
    return tab;
  }

  async trace() {
    return JSON.parse((await this.frame.evaluate(() => window.totality?.trace)) || "{}");
  }

  until(what, holds, seconds) {
    const described = async () =>
      `${what}. The page says "${await this.overlay()}"; ${this.errors} ${JSON.stringify(await this.trace())}`;
    return eventually(described, () => this.trace().then((trace) => trace.screen && holds(trace) && trace), seconds);
  }

  untilScreen(screen, seconds) {
    return this.until(`the ${screen} screen`, (trace) => trace.screen === screen, seconds);
  }

  /** Waits until a screen that has just opened is listening. */
  async settle() {
    await sleep(600);
    await this.frames(3);
  }

  async frames(count) {
    for (let i = 0; i < count; ++i) await this.frame.evaluate(() => new Promise(requestAnimationFrame));
  }

  async press(key) {
    await this.settle();
    await this.page.keyboard.press(key);
  }

  /** Clicks or taps a control by its label or its index, and first drags it into view if it is not. */
  async choose(which, nth = 0) {
    await this.settle();
    const canvas = await (await this.frame.$("#canvas")).boundingBox();
    for (let drags = 0; drags < 10; ++drags) {
      const { controls, screen } = await this.trace();
      const control =
        typeof which === "number" ? controls.at(which) : controls.filter(({ label }) => label === which)[nth];
      assert(control, `there is no "${which}" on the ${screen} screen`);
      const [x, y] = [canvas.x + control.at[0] * canvas.width, canvas.y + control.at[1] * canvas.height];
      if (control.at[1] > 0 && control.at[1] < 1) {
        await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        return this.frames(2);
      }
      await this.drag([x, canvas.height / 2], [x, canvas.height * (control.at[1] < 0 ? 0.9 : 0.1)]);
    }
    assert.fail(`"${which}" cannot be scrolled into view`);
  }

  async drag(from, to, whileHeld = () => this.frames(2)) {
    const finger = await this.page.touchscreen.touchStart(...from);
    await this.frames(2);
    await finger.move(...to);
    await whileHeld();
    await finger.end();
    await this.frames(2);
  }

  /** Plays until a tick, taking the first card of any offer. */
  playUntil(tick) {
    return eventually(
      `tick ${tick}`,
      async () => {
        const trace = await this.trace();
        if (["cards", "chest"].includes(trace.screen)) await this.choose(0);
        return trace.screen === "hud" && trace.tick >= tick && trace;
      },
      180,
    );
  }

  /** From the run to the title, by abandoning it. */
  async abandon() {
    await this.press("Escape");
    await this.untilScreen("pause");
    for (const label of ["Abandon the run", "Abandon it", "Title"]) await this.choose(label);
    await this.untilScreen("title");
  }

  /** From the title. Returns the labels of the history's rows, and comes back. */
  async history() {
    for (const label of ["Records", "History"]) await this.choose(label);
    const { controls } = await this.untilScreen("history");
    await this.choose("Back");
    return controls.map(({ label }) => label).filter((label) => ["Continue", "Watch"].includes(label));
  }

  overlay() {
    return this.frame.$eval("#overlay", (overlay) => (overlay.hidden ? "" : overlay.querySelector("p").textContent));
  }

  banner() {
    return this.frame.$eval("#banner", (banner) => (banner.hidden ? "" : banner.querySelector("p").textContent));
  }

  /** Returns the path of the file that the action downloads. */
  async download(test, action) {
    const folder = temporaryFolder(test);
    const session = await this.page.browser().target().createCDPSession();
    await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
    await action();
    return join(
      folder,
      await eventually("a download", () => readdirSync(folder).find((name) => !/crdownload|^\./.test(name))),
    );
  }

  async pick(file, action) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), action()]);
    await chooser.accept([file]);
  }

  async drop(file) {
    const session = await this.page.createCDPSession();
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", {
        type,
        x: 200,
        y: 200,
        data: { items: [], files: [file], dragOperationsMask: 1 },
      });
  }

  /** A blank or flat picture compresses to almost nothing. */
  async assertShowsAPicture() {
    assert((await this.page.screenshot()).length > 40000);
  }
}
