// Each way of losing progress in a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { renameSync } from "node:fs";
import { test } from "node:test";
import { Host, root } from "./host.js";
import { eventually, launchChromium, slow, Tab, temporaryFolder } from "./tab.js";

async function continuedTick(tab) {
  await tab.untilScreen("title");
  await tab.choose("Continue");
  return (await tab.untilScreen("pause")).tick;
}

/** Downloads the profile from the page's warning, and reads it with the native program. */
async function rescuedProfile(t, tab) {
  const file = await tab.download(t, () => tab.page.click("#download-profile"));
  renameSync(file, join(dirname(file), "profile.db"));
  return JSON.parse(
    execFileSync(`${root}build/release/totality`, ["profile", "show", "--profile", dirname(file), "--json"]),
  );
}

test("a hidden tab loses nothing, and two tabs keep each other's progress", async (t) => {
  const host = await Host.start(t);
  const browser = await launchChromium(t);
  const first = await Tab.open(browser, `${host.url}?stage=moor&seed=1`);
  await first.playUntil(60);

  const second = await Tab.open(browser, host.url);
  const hidden = await first.untilScreen("pause");
  assert.equal(await continuedTick(second), hidden.tick);
  for (const label of ["Save, and go to the title", "Begin", 0, 0, 0]) await second.choose(label);
  await second.playUntil(30);
  await second.abandon();

  await first.page.bringToFront();
  await first.choose("Resume");
  const { tick } = await first.playUntil(hidden.tick + 30);
  await first.page.close();
  await second.page.close();

  const third = await Tab.open(browser, host.url);
  await third.untilScreen("title");
  assert.deepEqual(await third.history(), ["Continue", "Watch"]);
  assert((await continuedTick(third)) >= tick);
  assert.deepEqual([...first.errors, ...second.errors, ...third.errors], []);
});

test("a browser that is killed loses at most 30 seconds, and another folder has its own progress", slow, async (t) => {
  const host = await Host.start(t);
  const userDataDir = temporaryFolder(t);
  const browser = await launchChromium(t, { userDataDir });
  const tab = await Tab.open(browser, `${host.url}?stage=crypt&seed=1`, { viewport: { width: 480, height: 320 } });
  const { tick } = await tab.playUntil(39 * 60);
  process.kill(-browser.process().pid, "SIGKILL");
  await eventually("the browser gone", () => !browser.connected);

  const restarted = await launchChromium(t, { userDataDir });
  const again = await Tab.open(restarted, host.url);
  assert((await continuedTick(again)) >= tick - 30 * 60);
  const neighbour = await Tab.open(restarted, host.url.replace("/totality/", "/another/"));
  assert.equal((await neighbour.untilScreen("title")).controls[0].label, "Begin");
  await restarted.close();
});

test(
  "of two windows side by side one plays at a time, and one that hangs cannot overwrite the other",
  slow,
  async (t) => {
    const host = await Host.start(t);
    const browser = await launchChromium(t);
    const staysVisible = async (page) =>
      (await page.createCDPSession()).send("Emulation.setFocusEmulationEnabled", { enabled: true });
    const first = await Tab.open(browser, `${host.url}?stage=moor`, { prepare: staysVisible });
    await first.playUntil(30);
    const deaf = async (page) => {
      await staysVisible(page);
      await page.evaluateOnNewDocument(() => (BroadcastChannel.prototype.addEventListener = () => {}));
    };
    const second = await Tab.open(browser, host.url, { prepare: deaf });
    assert.equal(await continuedTick(second), (await first.trace()).tick);
    assert.match(await first.overlay(), /open in another tab/);

    await first.page.click("#overlay button");
    await eventually("the first window playing", async () => (await first.overlay()) === "");
    for (const label of ["Abandon the run", "Abandon it"]) await first.choose(label);
    await second.choose("Save, and go to the title");
    await eventually("a warning", async () => /Another tab has taken over/.test(await second.banner()));

    const third = await Tab.open(browser, host.url);
    await third.untilScreen("title");
    assert.deepEqual(await third.history(), ["Watch"]);
  },
);

test("with storage blocked it says so, plays on, and offers the profile", async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("denied", "SecurityError");
      };
      window.BroadcastChannel = function () {
        throw new DOMException("denied", "SecurityError");
      };
    });
  const tab = await Tab.open(await launchChromium(t), `${(await Host.start(t)).url}?stage=moor`, { prepare });
  const { tick } = await tab.playUntil(30);
  assert.match(await tab.banner(), /blocking the game's storage/);
  assert((await rescuedProfile(t, tab)).suspended[0].ticks >= tick);
  assert.deepEqual(tab.errors, []);
});

test("with storage full it says so, and stores everything once there is room", slow, async (t) => {
  const host = await Host.start(t);
  const browser = await launchChromium(t);
  let setQuota;
  const prepare = async (page) => {
    const session = await page.createCDPSession();
    setQuota = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize });
    await setQuota(150000);
  };
  const tab = await Tab.open(browser, `${host.url}?stage=moor`, { prepare });
  await tab.playUntil(30);
  await tab.press("Escape");
  await tab.choose("Save, and go to the title");
  await eventually("a warning", async () => /storage is full/.test(await tab.banner()));
  const { ticks } = (await rescuedProfile(t, tab)).suspended[0];

  await setQuota(undefined);
  for (const label of ["Options", "Flat overhead view"]) await tab.choose(label);
  await eventually("the warning gone", async () => (await tab.banner()) === "");
  await tab.page.goto(host.url);
  assert.equal(await continuedTick(tab), ticks);
  assert.deepEqual(tab.errors, []);
});

test("when the site's data is cleared during play, it says so", slow, async (t) => {
  const host = await Host.start(t);
  const tab = await Tab.open(await launchChromium(t), `${host.url}?stage=moor`);
  await tab.playUntil(30);
  await (
    await tab.page.createCDPSession()
  ).send("Storage.clearDataForOrigin", { origin: host.origin, storageTypes: "indexeddb" });
  await eventually("a warning", () => tab.banner());
  assert.equal((await rescuedProfile(t, tab)).suspended.length, 1);
});

test("an update in a newly numbered folder keeps progress, through a connection that was closed", slow, async (t) => {
  const { origin } = await Host.start(t);
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const open = IDBFactory.prototype.open;
      IDBFactory.prototype.open = function (...request) {
        return (window.opening = open.apply(this, request));
      };
    });
  const tab = await Tab.open(await launchChromium(t), `${origin}/games/1041/?stage=moor`, { prepare });
  await tab.playUntil(30);
  await tab.page.evaluate(() => {
    const database = window.opening.result;
    database.close();
    database.dispatchEvent(new Event("close"));
  });
  await tab.playUntil(60);
  await tab.press("Escape");
  const { tick } = await tab.untilScreen("pause");
  await tab.choose("Save, and go to the title");
  await tab.settle();
  assert.equal(await tab.banner(), "");
  await tab.page.goto(`${origin}/games/1187-2/`);
  assert.equal(await continuedTick(tab), tick);
  assert.deepEqual(tab.errors, []);
});
