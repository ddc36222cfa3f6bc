// The page, served by a real relay, plays with a native bot.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { root, site } from "./host.js";
import { launchChromium, portrait, slow, Tab } from "./tab.js";

function startProgram(t, ...commandLine) {
  const program = spawn(`${root}build/release/totality`, [...commandLine, "--json"], { timeout: 600000 });
  t.after(() => program.kill());
  return program;
}

async function firstLine(stream) {
  const [line] = await once(createInterface(stream), "line");
  return line;
}

async function startRelay(t) {
  const { url } = JSON.parse(await firstLine(startProgram(t, "serve", "--port", "0", "--site", site).stdout));
  return { url, page: `${url.replace("ws", "http")}/` };
}

const isPlaying = (trace) => trace.room?.phase === "playing" && trace.players === 2;

test("a link asks, joins a run that has begun, and gives the seat back after a reload", async (t) => {
  const relay = await startRelay(t);
  await firstLine(startProgram(t, "sim", "--host", `${relay.url}/WEBTESTS`, "--invulnerable").stderr);
  const tab = await Tab.open(await launchChromium(t), `${relay.page}?join=WEBTESTS`);
  await tab.untilScreen("join");
  assert.equal((await (await fetch(`${relay.page}health`)).json()).connections, 1);
  await tab.choose("Join");
  await tab.until("the lobby", (trace) => trace.room?.phase === "lobby");
  await tab.choose("Join the run");
  const joined = await tab.until("the run", isPlaying);
  assert.equal((await tab.playUntil(joined.tick + 240)).room.desyncs, 0);

  await tab.page.reload();
  await tab.untilScreen("join");
  await tab.choose("Join");
  const back = await tab.until("the run again", isPlaying);
  assert.equal((await tab.playUntil(back.tick + 240)).room.desyncs, 0);
  assert.deepEqual(tab.errors, []);
});

test("a phone hosts by touch, and hiding its tab holds up nobody", slow, async (t) => {
  const relay = await startRelay(t);
  const browser = await launchChromium(t);
  const tab = await Tab.open(browser, relay.page, { viewport: portrait });
  await tab.untilScreen("title");
  for (const label of ["Host", "Your name", "A", "L", "Done", "Open the room"]) await tab.choose(label);
  const { room } = await tab.until("the lobby", (trace) => trace.room?.phase === "lobby");
  assert.equal(tab.page.url(), room.link);
  startProgram(t, "sim", "--join", room.link);
  await tab.until("a guest", (trace) => trace.room.ready_guests === 1);
  await tab.choose("Start the run");
  const before = await tab.until("the run", (trace) => isPlaying(trace) && trace.tick > 0);

  await (await browser.newPage()).bringToFront();
  await new Promise((resolve) => setTimeout(resolve, 20000));
  assert((await tab.trace()).tick < before.tick + 300, "the tab was not hidden");
  await tab.page.bringToFront();
  const after = await tab.until("the run again", (trace) => isPlaying(trace) && trace.tick > before.tick + 1100, 8);
  assert.equal(after.room.desyncs, 0);
});
