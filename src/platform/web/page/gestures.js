// Keyboard input, and the browser features that need user activation: a recent click, tap or key press.

import { isOverlayShown } from "./messages.js";

/** @type {(() => void)[]} */
let waiting = [];

/** @param {() => void} listener called at each gesture that a browser counts as one */
export function onGesture(listener) {
  for (const type of ["mousedown", "touchend", "keydown"]) addEventListener(type, listener, { capture: true });
}

/**
 * Runs the action now if the browser would allow it, and otherwise at the next gesture. `touchstart` does not count
 * as one, and nor does a gamepad button in some browsers.
 * @param {() => void} action
 */
export function whenAllowed(action) {
  if (navigator.userActivation.isActive) action();
  else waiting = [action];
}

onGesture(() => {
  if (navigator.userActivation.isActive) waiting.splice(0).forEach((action) => action());
});

/**
 * SDL cancels every key that reaches it, which keeps the page from scrolling. The browser's shortcuts must not reach it.
 * @param {HTMLCanvasElement} canvas
 */
export function shareInputWithBrowser(canvas) {
  const keepFromGame = (/** @type {KeyboardEvent} */ event) => {
    const isModifier = ["Control", "Alt", "Meta"].includes(event.key);
    const isShortcut = ((event.ctrlKey || event.altKey || event.metaKey) && !isModifier) || /^F\d+$/.test(event.key);
    // Safari ends a composition before its last key, which then has only this code to show for it.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (isShortcut || isComposing || isOverlayShown() || event.target instanceof HTMLButtonElement)
      event.stopImmediatePropagation();
  };
  addEventListener("keydown", keepFromGame, { capture: true });
  addEventListener("keyup", (event) => event.target instanceof HTMLButtonElement && event.stopImmediatePropagation(), {
    capture: true,
  });
  // A Mac sends no keyup for a key that is released while Command is down.
  /** @type {Set<string>} */
  const held = new Set();
  addEventListener("keydown", (event) => held.add(event.code));
  addEventListener("keyup", (event) => {
    held.delete(event.code);
    if (event.key === "Meta") for (const code of [...held]) dispatchEvent(new KeyboardEvent("keyup", { code }));
  });
  // SDL cancels the click too, which would otherwise have given an iframe keyboard focus.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // SDL measures the canvas only when the window changes size.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(canvas);
}

export class FullScreen {
  #isWanted = false;

  constructor() {
    document.addEventListener("fullscreenchange", () => (this.#isWanted = document.fullscreenElement !== null));
  }

  isSupported() {
    return document.fullscreenEnabled === true;
  }

  isWanted() {
    return this.#isWanted;
  }

  /** @param {boolean} full */
  set(full) {
    this.#isWanted = full && this.isSupported();
    if (!full && document.fullscreenElement) void document.exitFullscreen();
    if (!this.#isWanted) return;
    whenAllowed(() => {
      if (this.#isWanted) document.documentElement.requestFullscreen().catch(() => (this.#isWanted = false));
    });
  }
}

export class PointerLock {
  #canvas;
  #isWanted = false;
  #wasLost = false;
  #usesMouse = !matchMedia("(pointer: coarse)").matches;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    canvas.addEventListener("pointerdown", (event) => (this.#usesMouse = event.pointerType === "mouse"));
    canvas.addEventListener("mousedown", () => this.#request());
    document.addEventListener("pointerlockchange", () => {
      if (document.pointerLockElement === null) this.#wasLost = this.#isWanted;
      else if (!this.#isWanted) document.exitPointerLock(); // the request was granted too late
    });
  }

  /** @param {boolean} locked */
  set(locked) {
    this.#isWanted = locked;
    this.#wasLost = false;
    if (!locked && document.pointerLockElement) document.exitPointerLock();
    if (navigator.userActivation.isActive) this.#request();
  }

  takeLoss() {
    const wasLost = this.#wasLost;
    this.#wasLost = false;
    return wasLost;
  }

  #request() {
    if (!this.#isWanted || document.pointerLockElement || !this.#usesMouse) return;
    // A browser refuses for a moment after Esc. The next click asks again.
    Promise.resolve(this.#canvas.requestPointerLock?.()).catch(() => {}); // an iPad has no pointer lock
  }
}
