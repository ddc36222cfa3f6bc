// What each release stored opens whole in the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Host, root } from "./host.js";
import { launchChromium, slow, Tab, temporaryFolder } from "./tab.js";

/** Settings cannot be imported, so the file is put straight into the page's storage, while the game is not running. */
async function storeSettings(tab, url, settings) {
  await tab.page.goto(`${url}icon-192.png`);
  await tab.page.evaluate(async (text) => {
    const [{ name }] = await indexedDB.databases();
    const database = await new Promise((resolve) => (indexedDB.open(name).onsuccess = (e) => resolve(e.target.result)));
    const transaction = database.transaction(["files", "blocks"], "readwrite");
    const path = "/home/web_user/.config/totality/settings.toml";
    const bytes = new TextEncoder().encode(text);
    transaction.objectStore("files").put({ path, version: "sample", modified: 0, size: bytes.length });
    transaction.objectStore("blocks").put({ index: 0, bytes }, [path, 0]);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, settings);
  await tab.page.goto(url);
}

for (const version of readdirSync(`${root}tests/samples`)) {
  const sample = (name) => join(root, "tests/samples", version, name);

  test(`the samples of version ${version} open`, slow, async (t) => {
    const host = await Host.start(t);
    host.alter = (name, bytes) => (name === "/favicon.ico" ? "" : bytes); // asked for beside a bare picture
    const { url } = host;
    const tab = await Tab.open(await launchChromium(t), url);
    await tab.untilScreen("title");
    await tab.settle();
    await storeSettings(tab, url, readFileSync(sample("settings.toml"), "utf8"));
    assert.equal((await tab.untilScreen("title")).camera, "shoulder");

    await tab.drop(sample("profile.db"));
    await tab.untilScreen("notice");
    await tab.choose("Import it");
    const { purse, unlocks } = await tab.untilScreen("title");
    assert(version === "1" ? purse === 52 : purse > 0, `${purse} coins`);
    assert(unlocks > 0);
    await tab.choose("Continue");
    assert.equal((await tab.untilScreen("pause")).tick, 1200);
    await tab.press("Escape");
    await tab.playUntil(1230);
    await tab.abandon();

    await tab.drop(sample("crypt.run"));
    assert.equal((await tab.untilScreen("pause")).tick, 2400);
    await tab.choose("Save, and go to the title");
    await tab.untilScreen("title");

    await tab.drop(sample("hearth.replay"));
    await tab.until("the replay playing", ({ screen, tick }) => screen === "replay" && tick > 30);
    await tab.choose("Leave");

    const zip = join(temporaryFolder(t), "bog.zip");
    execFileSync("python3", ["-m", "zipfile", "--create", zip, sample("bog")]);
    await tab.drop(zip);
    await tab.until("the mod loaded", ({ screen, reloads, problems }) => screen === "mods" && reloads && !problems);
    await tab.page.goto(`${url}?stage=glade`);
    await tab.playUntil(30);
    assert.deepEqual(tab.errors, []);
  });
}
