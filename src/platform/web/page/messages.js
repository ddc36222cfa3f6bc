// What the page itself says: over the game when it cannot be played, and above it when it cannot be saved.

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** An error whose message is written for the player. */
export class PlayerError extends Error {}

/** @param {number} fraction */
export function showProgress(fraction) {
  if (element("#overlay progress").hidden) return; // a message has taken its place
  element("#overlay progress").setAttribute("value", String(fraction));
  element("#overlay p").textContent = fraction < 1 ? `Loading, ${Math.floor(100 * fraction)}%` : "Starting";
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
  element("#dismiss").onclick = () => {
    element("#banner").hidden = true;
    element("#canvas").focus();
  };
}
