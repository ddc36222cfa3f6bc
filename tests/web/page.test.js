// The page behaves as a web game should.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Host } from "./host.js";
import { eventually, landscape, launchChromium, portrait, slow, Tab } from "./tab.js";

/** Keeps every audio context, and the loudest sample that the game has mixed. */
function listen(page) {
  return page.evaluateOnNewDocument(() => {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (...settings) {
      const node = create.apply(this, settings);
      window.audio = { context: this, peak: 0 };
      setTimeout(() =>
        node.addEventListener("audioprocess", ({ outputBuffer }) => {
          window.audio.peak = Math.max(window.audio.peak, ...outputBuffer.getChannelData(0));
        }),
      );
      return node;
    };
  });
}

test("it plays by keys and mouse from a sub-folder with no secure context, and fetches nothing else", async (t) => {
  const host = await Host.start(t);
  const browser = await launchChromium(t, { flags: ["--host-resolver-rules=MAP games.test 127.0.0.1"] });
  const url = host.url.replace("127.0.0.1", "games.test");
  const tab = await Tab.open(browser, url, { prepare: listen });
  await tab.untilScreen("title");
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);

  await tab.choose("Begin");
  await eventually("sound", () => tab.page.evaluate(() => window.audio.peak > 0.001));
  for (const screen of ["characters", "difficulties", "hud"]) {
    await tab.press("Enter");
    await tab.untilScreen(screen);
  }
  await tab.page.keyboard.down("KeyD");
  await tab.until("a walk", ({ x }) => x > 1);
  await tab.page.keyboard.up("KeyD");
  await tab.assertShowsAPicture();

  await tab.page.evaluate(() => {
    window.keys = [];
    const stop = Event.prototype.stopImmediatePropagation;
    Event.prototype.stopImmediatePropagation = function () {
      window.keys.push(this);
      stop.call(this);
    };
    addEventListener("keydown", (event) => window.keys.push(event));
  });
  for (const key of ["Space", "ArrowDown", "F5", "F12"]) await tab.page.keyboard.press(key);
  await tab.page.keyboard.down("Control");
  await tab.page.keyboard.press("KeyL");
  await tab.page.keyboard.up("Control");
  const cancelled = await tab.page.evaluate(() =>
    Object.fromEntries(window.keys.map((key) => [key.code, key.defaultPrevented])),
  );
  assert.deepEqual(cancelled, { Space: true, ArrowDown: true, F5: false, F12: false, ControlLeft: true, KeyL: false });

  await tab.page.setViewport({ width: 700, height: 500, deviceScaleFactor: 1.5 });
  await eventually("a resize", () =>
    tab.page.$eval("#canvas", ({ width, height }) => width === 1050 && height === 750),
  );
  assert.deepEqual(
    tab.requests.filter((request) => !request.startsWith(url)),
    [],
  );
  assert.deepEqual(tab.errors, []);
});

for (const [name, viewport, options] of [
  ["upright", portrait, {}],
  ["on its side", landscape, slow],
]) {
  test(`a phone plays by touch alone, ${name}`, options, async (t) => {
    const tab = await Tab.open(await launchChromium(t), (await Host.start(t)).url, { viewport });
    await tab.untilScreen("title");
    for (const label of [
      "Options",
      "Keys and buttons",
      "Restore defaults",
      "Keep mine",
      "Back",
      "Back",
      "Begin",
      "Choose",
      "Choose",
      "Choose",
    ])
      await tab.choose(label);
    await tab.untilScreen("hud");
    const y = 0.6 * viewport.height;
    await tab.drag([130, y], [190, y], () => tab.until("a walk", ({ x }) => x > 1));
    await tab.assertShowsAPicture();
    assert.deepEqual(tab.errors, []);
  });
}

test("it says what is wrong", async (t) => {
  const host = await Host.start(t);
  const browser = await launchChromium(t);
  const says = async (pattern, url, prepare) => {
    const tab = await Tab.open(browser, url, { prepare });
    await eventually(
      async () => `${pattern} in "${await tab.overlay()}"`,
      async () => pattern.test(await tab.overlay()),
    );
    await tab.page.close();
  };
  await says(/needs WebGL 2/, host.url, (page) =>
    page.evaluateOnNewDocument(() => (HTMLCanvasElement.prototype.getContext = () => null)),
  );
  await says(/"<b>moot<\/b>"/, `${host.url}?stage=<b>moot</b>`);
  host.alter = (name, bytes) => (name.endsWith(".wasm") ? null : bytes);
  await says(/game.wasm could not be downloaded: the host answered 404/, host.url);
  host.alter = (name, bytes) => (name.endsWith(".bin") ? bytes.subarray(0, 1000) : bytes);
  await says(/files.bin could not be downloaded: it was cut short/, host.url);
  host.alter = (name, bytes) => (name.endsWith("frames.js") ? null : bytes);
  await says(/scripts could not be downloaded/, host.url);
});

test("a lost context, pointer lock or full screen pauses or updates the game", slow, async (t) => {
  const tab = await Tab.open(await launchChromium(t), `${(await Host.start(t)).url}?stage=moor&seed=1`);
  await tab.playUntil(60);
  await tab.page.evaluate(() => {
    window.loser = document.querySelector("#canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  const { tick } = await tab.untilScreen("pause");
  await tab.frames(3);
  await tab.page.evaluate(() => window.loser.restoreContext());
  await eventually("the picture", async () => (await tab.overlay()) === "");
  await tab.settle();
  assert.equal((await tab.trace()).tick, tick);
  await tab.choose("Resume");
  await tab.playUntil(tick + 30);
  await tab.assertShowsAPicture();

  await tab.press("KeyC");
  await eventually("pointer lock", () => tab.page.evaluate(() => document.pointerLockElement !== null));
  await tab.page.evaluate(() => document.exitPointerLock());
  await tab.untilScreen("pause");

  const isFull = () => tab.page.evaluate(() => document.fullscreenElement !== null);
  await tab.choose("Options");
  for (let time = 0; time < 2; ++time) {
    await tab.choose("Full screen");
    await eventually("full screen", isFull);
    await tab.page.evaluate(() => document.exitFullscreen());
    await tab.settle();
    assert.equal(await isFull(), false);
  }
  assert.deepEqual(tab.errors, []);
});

test(
  "in another site's frame it takes the keys, scrolls nothing, and pauses when it loses the focus",
  slow,
  async (t) => {
    const [host, other] = [await Host.start(t), await Host.start(t)];
    other.alter = () =>
      `<body style="height: 3000px"><iframe src="${host.url}?stage=moor" width="860" height="545"></iframe><input>`;
    const tab = await Tab.open(await launchChromium(t), other.url, { viewport: { width: 1100, height: 600 } });
    tab.frame = await (await tab.page.$("iframe")).contentFrame();
    await tab.playUntil(1);
    await tab.page.mouse.click(400, 300);
    await tab.page.keyboard.down("ArrowDown");
    await tab.page.keyboard.press("Space");
    await tab.until("a walk", ({ y }) => y < -1);
    await tab.page.keyboard.up("ArrowDown");
    assert.equal(await tab.page.evaluate(() => scrollY), 0);
    await tab.page.click("input");
    await tab.untilScreen("pause");
    assert.deepEqual(tab.errors, []);
  },
);

// A test cannot plug a pad in, so the Gamepad API is played by a script.
test("two pads play together", slow, async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      const pad = (index) => ({
        index,
        id: "A pad",
        mapping: "standard",
        connected: true,
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
        get timestamp() {
          return performance.now();
        },
      });
      window.pads = [pad(0), pad(1)];
      navigator.getGamepads = () => window.pads;
    });
  const tab = await Tab.open(await launchChromium(t), (await Host.start(t)).url, { prepare });
  const [a, start] = [0, 9];
  const press = async (pad, button) => {
    for (const value of [1, 0]) {
      await tab.frames(3);
      await tab.page.evaluate(
        (i, j, down) => (window.pads[i].buttons[j] = { pressed: down > 0, value: down }),
        pad,
        button,
        value,
      );
    }
    await tab.settle();
  };
  await tab.untilScreen("title");
  await press(0, a);
  await press(1, start);
  for (const pad of [0, 0]) await press(pad, a);
  assert.equal((await tab.trace()).screen, "characters"); // the second player's turn
  for (const pad of [1, 0]) await press(pad, a);
  const { x: from } = await tab.untilScreen("hud");
  await tab.page.evaluate(() => (window.pads[0].axes[0] = 1));
  await tab.until("a walk", ({ x }) => x > from + 1);
  assert.deepEqual(tab.errors, []);
});

test("it can be installed, plays offline, and an update never mixes versions", slow, async (t) => {
  const host = await Host.start(t);
  const tab = await Tab.open(await launchChromium(t), host.url);
  const cachedVersions = () =>
    tab.page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1)));
  const reload = async () => {
    tab.requests.length = 0;
    await tab.page.reload();
    await tab.untilScreen("title");
    return [...new Set(tab.requests.flatMap((url) => url.match(/v-\w+/) ?? []))];
  };
  await tab.untilScreen("title");
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  const [old] = await cachedVersions();
  const { installabilityErrors } = await (await tab.page.createCDPSession()).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);

  const updated = "v-updated";
  const handler = host.server.listeners("request")[0];
  host.server.removeAllListeners("request").on("request", (request, response) => {
    request.url = request.url.replace(old, "v-gone").replace(updated, old);
    handler(request, response);
  });
  host.alter = (name, bytes) =>
    ["index.html", "service-worker.js"].includes(name) ? String(bytes).replaceAll(old, updated) : bytes;
  assert.deepEqual(await reload(), [updated]);
  await eventually("only the new version kept", async () => String(await cachedVersions()) === updated);

  host.stop();
  assert.deepEqual(await reload(), [updated]);
  assert.deepEqual(
    tab.errors.filter((error) => !/fetching the script/.test(error)),
    [],
  );
});
