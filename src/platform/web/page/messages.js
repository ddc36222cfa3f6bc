// What the page itself says: over the game when it cannot be played, and above it when it cannot be saved.

import { tr } from "./translator.js";

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

// index.html has these in English.
element("#overlay p").textContent = tr("Loading");
element("#overlay progress").setAttribute("aria-label", tr("Download"));
element("#canvas").setAttribute("aria-label", tr("The game"));
// It looks these up itself when this script is missing. They are repeated because xgettext cannot read HTML.
tr("The game cannot run from a file on disk. Open it from a web server.");
tr("The game's scripts could not be downloaded. Check your connection, and reload the page.");

/** An error whose message is written for the player. */
export class PlayerError extends Error {}

/** @param {number} fraction */
export function showProgress(fraction) {
  if (element("#overlay progress").hidden) return; // a message has taken its place
  element("#overlay progress").setAttribute("value", String(fraction));
  const percent = Math.floor(100 * fraction);
  element("#overlay p").textContent = fraction < 1 ? tr("Loading, {percent}%", { percent }) : tr("Starting");
}

/**
 * @param {string} text
 * @param {{label: string, action: () => void}} [button]
 */
export function showOverlay(text, button) {
  element("#overlay").hidden = false;
  element("#overlay progress").hidden = true;
  element("#overlay p").textContent = text;
  const shown = element("#overlay button");
  shown.hidden = button === undefined;
  shown.textContent = button?.label ?? "";
  shown.onclick = button?.action ?? null;
  if (document.hasFocus()) shown.focus();
}

export function hideOverlay() {
  element("#overlay").hidden = true;
}

export function isOverlayShown() {
  return !element("#overlay").hidden;
}

/**
 * A warning that has been dismissed stays away until there is a different one.
 * @param {string} text empty to take the warning down
 */
export function showStorageWarning(text) {
  const shown = element("#banner p");
  if (shown.textContent === text) return;
  shown.textContent = text;
  element("#banner").hidden = text === "";
  element("#download-profile").textContent = tr("Download the profile");
  element("#dismiss").textContent = tr("Play on");
  element("#dismiss").onclick = () => {
    element("#banner").hidden = true;
    element("#canvas").focus();
  };
}
