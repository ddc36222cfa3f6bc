// The page speaks the browser's language, and downloads a language's files only when it is needed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Host } from "./host.js";
import { eventually, launchChromium, Tab } from "./tab.js";

const deferredFiles = (host) =>
  [...new Set(host.requests.filter((path) => path.includes("/deferred/")))].map((path) => path.split("/deferred/")[1]);

const preferring = (languages) => (page) =>
  page.evaluateOnNewDocument((list) => Object.defineProperty(navigator, "languages", { value: list }), languages);

test("it follows the browser's language, and fetches only that one", async (t) => {
  const host = await Host.start(t);
  const tab = await Tab.open(await launchChromium(t), host.url, { prepare: preferring(["fr-FR", "de-AT", "en"]) });
  await tab.until(
    "German",
    ({ language, controls }) => language === "de" && controls.some(({ label }) => label === "Optionen"),
  );
  assert.equal(await tab.page.evaluate(() => document.documentElement.lang), "de");
  assert.deepEqual(deferredFiles(host).sort(), ["content/translations/de.po", "translations/de.po"]);
  assert.deepEqual(tab.errors, []);
});

test("it stays readable until a language's font has arrived", async (t) => {
  const host = await Host.start(t);
  host.alter = (name, bytes) => (name.endsWith(".ttc") ? null : bytes);
  const tab = await Tab.open(await launchChromium(t), `${host.url}?language=zh-Hans`);
  await tab.untilScreen("title");
  await tab.settle();
  assert.equal((await tab.trace()).language, "en");
  host.alter = (name, bytes) => bytes;
  await tab.until("Chinese", ({ language }) => language === "zh-Hans");
});

test("a name can be typed with keys and through an input method, which fetches its font", async (t) => {
  const host = await Host.start(t);
  const tab = await Tab.open(await launchChromium(t), host.url);
  await tab.untilScreen("title");
  for (const label of ["Host", "Your name"]) await tab.choose(label);
  await tab.untilScreen("text");
  await tab.settle();
  assert.deepEqual(deferredFiles(host), []);

  await tab.page.keyboard.type("Alx");
  await tab.press("Backspace");
  await tab.settle();
  const session = await tab.page.createCDPSession();
  await session.send("Input.imeSetComposition", { text: "まじょ", selectionStart: 3, selectionEnd: 3 });
  await session.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    code: "Enter",
    key: "Process",
    windowsVirtualKeyCode: 229,
  });
  await tab.settle();
  await session.send("Input.insertText", { text: "魔女" });
  await tab.until("the name", ({ screen, text }) => screen === "text" && text === "Al魔女");
  await eventually("the font", () => deferredFiles(host).includes("fonts/wqy-microhei.ttc"));

  await tab.press("Enter");
  await tab.untilScreen("host");
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "canvas");
});
