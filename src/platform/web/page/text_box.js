// A hidden text box over the game's own. A canvas gets no input method and no phone keyboard, and this does.

export class TextBox {
  /** What an input method is still composing. */
  composition = "";
  #entered = "";
  #input = document.createElement("input");
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    const input = this.#input;
    Object.assign(input, { id: "text-box", hidden: true, autocomplete: "off", spellcheck: false });
    canvas.after(input);
    // SDL takes plain keys and cancels them, so only what it cannot read arrives here.
    input.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || this.#commit());
    input.addEventListener("compositionupdate", (event) => (this.composition = event.data));
    input.addEventListener("compositionend", () => this.#commit());
    input.addEventListener("beforeinput", (event) => {
      if (event.inputType === "deleteContentBackward" && !event.isComposing) this.#entered += "\b";
    });
    input.addEventListener("paste", (event) => event.preventDefault()); // the clipboard passes it on
    canvas.addEventListener("focus", () => this.#takeKeyboard());
  }

  /**
   * The edges are fractions of the canvas. A box with no size is removed.
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   */
  place(left, top, right, bottom) {
    const isHidden = right <= left;
    if (!isHidden) {
      const percent = (/** @type {number} */ fraction) => `${100 * fraction}%`;
      const box = { left, top, width: right - left, height: bottom - top };
      for (const [name, fraction] of Object.entries(box)) this.#input.style.setProperty(name, percent(fraction));
    }
    if (isHidden === this.#input.hidden) return;
    this.#input.hidden = isHidden;
    this.#input.value = this.composition = this.#entered = "";
    if (isHidden) this.#canvas.focus();
    else this.#takeKeyboard();
  }

  /** Returns what has been entered since the last call, with "\b" for Backspace. */
  take() {
    const text = this.#entered;
    this.#entered = "";
    return text;
  }

  #commit() {
    this.#entered += this.#input.value;
    this.#input.value = this.composition = "";
  }

  #takeKeyboard() {
    // A phone's keyboard would hide the game's own keys, so there it waits for a tap on the box.
    if (!this.#input.hidden && !matchMedia("(pointer: coarse)").matches) this.#input.focus();
  }
}
