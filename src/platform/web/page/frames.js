// Runs the game's frames while the tab is visible and holds the storage lease, and stops them safely when it does not.

import { onGesture } from "./gestures.js";
import { hideOverlay, showOverlay } from "./messages.js";
import { tr } from "./translator.js";

/** @typedef {import("./persistence.js").Persistence} Persistence */

export const reloadButton = {
  get label() {
    return tr("Reload");
  },
  action: () => location.reload(),
};

export class Frames {
  #game;
  #persistence;
  #gl;
  /** @type {"running" | "stopped" | "resuming" | "ended"} */
  #state = "stopped";
  #request = 0;
  /** The game must see a lost context for one frame, even if it is restored before then. */
  #hasUnseenLoss = false;

  /**
   * @param {GameModule} game
   * @param {Persistence} persistence
   * @param {WebGL2RenderingContext} gl
   */
  constructor(game, persistence, gl) {
    this.#game = game;
    this.#persistence = persistence;
    this.#gl = gl;
  }

  /** Call once the game has opened its window. */
  start() {
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#stop() : void this.#resume()));
    addEventListener("pagehide", () => this.#stop());
    for (const type of ["pageshow", "focus"]) addEventListener(type, () => void this.#resume());
    onGesture(() => this.#setSound(this.#state === "running"));
    // Safari counts a frame as part of a gesture, which copying needs, only if it was requested during that gesture.
    onGesture(() => this.#state === "running" && this.#requestFrame());
    this.#gl.canvas.addEventListener("webglcontextlost", () => {
      this.#hasUnseenLoss = true;
      if (this.#state !== "running") return;
      this.#game._totality_hide();
      this.#showContextLoss();
    });
    this.#gl.canvas.addEventListener("webglcontextrestored", () => this.#state === "running" && hideOverlay());
    void this.#resume();
  }

  isContextLost() {
    return this.#hasUnseenLoss || this.#gl.isContextLost();
  }

  yieldToAnotherTab() {
    if (this.#state === "ended") return;
    this.#stop();
    showOverlay(tr("The game is open in another tab. Your progress here is saved."), {
      label: tr("Play here"),
      action: () => void this.#resume(),
    });
  }

  /** @param {string} message */
  end(message) {
    cancelAnimationFrame(this.#request);
    this.#state = "ended";
    this.#setSound(false);
    this.#persistence.release();
    showOverlay(message, reloadButton);
  }

  #stop() {
    if (this.#state === "running") this.#game._totality_hide();
    if (this.#state === "running") this.#state = "stopped";
    cancelAnimationFrame(this.#request);
    this.#setSound(false);
    this.#persistence.release();
  }

  async #resume() {
    if (this.#state !== "stopped") return;
    this.#state = "resuming";
    if (!document.hidden) await this.#persistence.acquire();
    if (document.hidden) {
      this.#state = "stopped";
      return this.#stop();
    }
    this.#state = "running";
    if (this.#gl.isContextLost()) this.#showContextLoss();
    else hideOverlay();
    this.#setSound(navigator.userActivation.hasBeenActive);
    this.#requestFrame();
  }

  #showContextLoss() {
    showOverlay(
      tr("The browser took the picture away, and the game is waiting to get it back. Your run is saved."),
      reloadButton,
    );
  }

  #requestFrame() {
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame((time) => this.#frame(time));
  }

  /** @param {number} time in milliseconds */
  #frame(time) {
    this.#requestFrame();
    try {
      if (!this.#game._totality_frame(time / 1000)) this.end(tr("The game has closed."));
    } catch (error) {
      const text = tr("The game has crashed. A run in progress is kept as of its last save.");
      this.end(`${text}\n${error}`);
      throw error;
    }
    this.#hasUnseenLoss = false;
    this.#persistence.storeChanges();
  }

  /** @param {boolean} isOn */
  #setSound(isOn) {
    const audio = this.#game.SDL2?.audioContext;
    if (audio !== undefined && audio.state !== "closed") void (isOn ? audio.resume() : audio.suspend());
  }
}
