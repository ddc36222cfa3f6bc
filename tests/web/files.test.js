// Profiles, replays and mods travel between the page and the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { Host, root } from "./host.js";
import { launchChromium, slow, Tab, temporaryFolder } from "./tab.js";

const native = (...line) => JSON.parse(execFileSync(`${root}build/release/totality`, [...line, "--json"]));

test(
  "a replay outlasts a reload, is saved, verifies natively, opens when dropped, and is exported",
  slow,
  async (t) => {
    const host = await Host.start(t);
    const tab = await Tab.open(await launchChromium(t), `${host.url}?stage=moor`);
    await tab.playUntil(90);
    await tab.abandon();
    await tab.page.goto(host.url);
    await tab.untilScreen("title");
    for (const label of ["Records", "History", "Watch"]) await tab.choose(label);
    await tab.untilScreen("replay");
    const replay = await tab.download(t, () => tab.choose("Save"));
    assert(native("replay", "verify", replay).ticks >= 90);

    await tab.choose("Leave");
    await tab.drop(replay);
    await tab.until("the replay playing", ({ screen, tick }) => screen === "replay" && tick > 30);

    // After a reload, a kept replay must be fetched from storage for an export.
    for (const label of ["Leave", "Keep"]) await tab.choose(label);
    await tab.page.goto(host.url);
    await tab.untilScreen("title");
    await tab.choose("Files");
    const exported = await tab.download(t, () => tab.choose("Export your profile"));
    const folder = dirname(exported);
    renameSync(exported, join(folder, "profile.db"));
    native("sim", "--until", "1", "--profile", folder);
    const [kept] = native("profile", "show", "--profile", folder).history;
    assert.deepEqual(readFileSync(kept.replay), readFileSync(replay));
    assert.deepEqual(tab.errors, []);
  },
);

test("a native profile is imported, the one it replaced comes back, and an export opens natively", slow, async (t) => {
  const folder = temporaryFolder(t);
  native("sim", "--stage", "crypt", "--until", "20", "--profile", folder);
  const tab = await Tab.open(await launchChromium(t), `${(await Host.start(t)).url}?stage=moor`);
  await tab.playUntil(30);
  await tab.abandon();

  await tab.choose("Files");
  await tab.pick(join(folder, "profile.db"), () => tab.choose("Import a profile"));
  await tab.untilScreen("notice");
  for (const label of ["Import it", "Continue"]) await tab.choose(label);
  assert.equal((await tab.untilScreen("pause")).tick, 20 * 60);

  for (const label of ["Save, and go to the title", "Files", "Earlier profiles", 0, "Import it", "Files"])
    await tab.choose(label);
  const exported = await tab.download(t, () => tab.choose("Export your profile"));
  renameSync(exported, join(dirname(exported), "profile.db"));
  const profile = native("profile", "show", "--profile", dirname(exported));
  assert.deepEqual([profile.suspended.length, profile.history.map(({ stage }) => stage)], [0, ["moor"]]);
  assert.deepEqual(tab.errors, []);
});

test("a zipped mod that is dropped is switched on, and is still there after a reload", async (t) => {
  const folder = temporaryFolder(t);
  mkdirSync(join(folder, "bog/stages"), { recursive: true });
  writeFileSync(join(folder, "bog/stages/bog.toml"), 'extends = "moor"\nname = "The Bog"\n');
  execFileSync("python3", ["-m", "zipfile", "--create", "bog.zip", "bog"], { cwd: folder });
  const tab = await Tab.open(await launchChromium(t), (await Host.start(t)).url);
  await tab.untilScreen("title");
  await tab.drop(join(folder, "bog.zip"));
  await tab.until("the mod loaded", ({ screen, reloads }) => screen === "mods" && reloads === 1);

  await tab.page.reload();
  await tab.untilScreen("title");
  await tab.choose("Begin");
  assert((await tab.untilScreen("stages")).controls.some(({ label }) => label === "The Bog"));
  assert.deepEqual(tab.errors, []);
});

test("photo mode downloads a picture and a clip", async (t) => {
  const viewport = { width: 640, height: 360 };
  const tab = await Tab.open(await launchChromium(t), `${(await Host.start(t)).url}?stage=moor`, { viewport });
  await tab.playUntil(30);
  await tab.press("Escape");
  await tab.untilScreen("pause");
  await tab.choose("Photo mode");
  await tab.untilScreen("photo");
  const picture = readFileSync(await tab.download(t, () => tab.choose("Picture")));
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", viewport.width]);
  assert(picture.length > 20000, "a blank picture is smaller");
  const clip = readFileSync(await tab.download(t, () => tab.choose("Clip"))).toString("latin1");
  assert(clip.startsWith("RIFF") && clip.split("ANMF").length > 90);
  assert.deepEqual(tab.errors, []);
});
