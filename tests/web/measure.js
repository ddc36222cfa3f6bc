// Measures the site's size, its start beside the native game's, its memory, and how long a save holds up a frame.
// Usage: xvfb-run -s "-screen 0 1280x720x24" node tests/web/measure.js   (after ./run --version and tools/build web)

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Host, root, site } from "./host.js";
import { launchChromium, Tab, temporaryFolder } from "./tab.js";

const program = `${root}build/release/totality`;
const cleanUps = [];
const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
const quantile = (values, fraction) => [...values].sort((a, b) => a - b)[Math.floor(fraction * (values.length - 1))];
const host = await Host.start(scope);

async function nativeStart() {
  const started = performance.now();
  const folder = temporaryFolder(scope);
  // A first visit has no compiled shaders, so neither does this.
  const game = spawn(program, ["play", "--trace", "--profile", folder], {
    env: { ...process.env, XDG_CACHE_HOME: folder },
  });
  await once(game.stdout, "data");
  const took = performance.now() - started;
  game.kill("SIGKILL");
  await once(game, "exit");
  return took;
}

/** Notes when each frame ended and how long its script took. */
function timeFrames(page) {
  return page.evaluateOnNewDocument(() => {
    const request = requestAnimationFrame;
    window.frameTimes = [];
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const started = performance.now();
        callback(time);
        window.frameTimes.push({ at: performance.now(), took: performance.now() - started });
      });
  });
}

async function webStart() {
  const browser = await launchChromium(scope);
  await new Promise((resolve) => setTimeout(resolve, 2000)); // the browser's own start is not the page's
  const tab = await Tab.open(browser, host.url, { viewport: { width: 1280, height: 720 }, prepare: timeFrames });
  await tab.untilScreen("title");
  const took = await tab.page.evaluate(() => window.frameTimes[0].at);
  await browser.close();
  return took;
}

/** Plays a suspended run through an autosave. Draw calls are dropped, or software rendering would hide the rest. */
async function lateRun(stage, seconds) {
  const file = join(temporaryFolder(scope), "late.run");
  execFileSync(program, ["sim", "--stage", stage, "--invulnerable", "--until", String(seconds), "--suspend", file]);
  const browser = await launchChromium(scope);
  const tab = await Tab.open(browser, host.url, { viewport: { width: 400, height: 240 }, prepare: timeFrames });
  await tab.untilScreen("title");
  await tab.page.evaluate(() => {
    for (const name of ["drawArrays", "drawArraysInstanced", "drawElements"])
      WebGL2RenderingContext.prototype[name] = () => {};
  });
  await tab.drop(file);
  await tab.untilScreen("pause");
  await tab.choose("Resume");
  await tab.playUntil((seconds + 3) * 60);
  await tab.page.evaluate(() => (window.frameTimes.length = 0));
  await tab.playUntil((seconds + 26) * 60);
  const { frames, memory } = await tab.page.evaluate(() => ({
    frames: window.frameTimes,
    memory: window.totality.memory,
  }));
  await browser.close();
  const times = frames.map(({ took }) => took);
  return { memory_mb: memory / 1e6, median_frame_ms: quantile(times, 0.5), longest_frame_ms: quantile(times, 1) };
}

const files = readdirSync(site, { recursive: true }).filter((name) => statSync(site + name).isFile());
const gzippedMb = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(site + name)).length, 0) / 1e6;
const deferred = files.filter((name) => name.includes("/deferred/"));
console.log({ gzipped_mb: gzippedMb(files) - gzippedMb(deferred), deferred_gzipped_mb: gzippedMb(deferred) });
const starts = { native_start_ms: [], web_start_ms: [] };
for (let i = 0; i < 3; ++i) {
  starts.native_start_ms.push(Math.round(await nativeStart()));
  starts.web_start_ms.push(Math.round(await webStart()));
}
console.log(starts);
console.log("moor", await lateRun("moor", 530));
console.log("tide", await lateRun("tide", 480));
for (const cleanUp of cleanUps) await cleanUp();
