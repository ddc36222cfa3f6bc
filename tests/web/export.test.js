// An exported game plays in a browser as a game of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Host, root } from "./host.js";
import { launchChromium, Tab, temporaryFolder } from "./tab.js";

test("the example game plays, and keeps its own saves beside another game on one host", async (t) => {
  const folder = temporaryFolder(t);
  const zip = `${folder}/game.zip`;
  const game = `${root}examples/pantry_raid`;
  execFileSync(`${root}build/release/totality`, ["export", "--mod", game, "--for", "web", "--out", zip]);
  execFileSync("python3", ["-m", "zipfile", "--extract", zip, `${folder}/site`]);
  const host = await Host.start(t);
  host.others.pantry = `${folder}/site/`;
  const browser = await launchChromium(t);

  const tab = await Tab.open(browser, `${host.origin}/games/pantry/`);
  await tab.untilScreen("title");
  assert.equal(await tab.page.title(), "Pantry Raid");
  assert.doesNotMatch(`${await tab.page.content()} ${tab.requests}`, /totality/i);
  for (const label of ["Begin", 0, 0]) await tab.choose(label);
  await tab.playUntil(60);
  await tab.assertShowsAPicture();
  await tab.press("Escape");
  await tab.choose("Save, and go to the title");
  await tab.untilScreen("title");
  await tab.settle();
  await tab.page.reload();
  assert.match((await tab.untilScreen("title")).controls[0].label, /^Continue/);
  assert.deepEqual(tab.errors, []);

  const neighbour = await Tab.open(browser, host.url);
  assert.equal((await neighbour.untilScreen("title")).controls[0].label, "Begin");
});
