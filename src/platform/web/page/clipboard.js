// Copies and pastes text for the game. It uses clipboard events, since `navigator.clipboard` needs HTTPS, and a page on
// a local network seldom has that.

export class Clipboard {
  #pasted = "";

  constructor() {
    addEventListener("paste", (event) => (this.#pasted = event.clipboardData?.getData("text/plain") ?? ""));
  }

  /**
   * Returns whether the browser allowed it, which it does just after a click, a tap or a key.
   * @param {string} text
   */
  copy(text) {
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const isCopied = document.execCommand("copy");
    removeEventListener("copy", fill);
    if (isCopied || navigator.clipboard === undefined || !navigator.userActivation.isActive) return isCopied;
    // An older Safari copies by command only if something is selected.
    navigator.clipboard.writeText(text).catch((error) => console.warn("Not copied:", error));
    return true;
  }

  takePasted() {
    const text = this.#pasted;
    this.#pasted = "";
    return text;
  }
}
