// Files that the player picks, drops or downloads.

import { whenAllowed } from "./gestures.js";

const maxFileBytes = 1 << 30;

export class Transfers {
  #files;
  /** @type {string[]} */
  #arrived = [];
  /** @type {string[]} */
  #taken = [];
  #count = 0;
  #picker = document.createElement("input");

  /** @param {ModuleFiles} files */
  constructor(files) {
    this.#files = files;
    this.#picker.type = "file";
    this.#picker.onchange = () => void this.#receive([...(this.#picker.files ?? [])]);
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault(); // or the browser would leave the game to show the file
      void this.#receive([...(event.dataTransfer?.files ?? [])]);
    });
  }

  /** @param {string} extension */
  pick(extension) {
    // A phone greys out every file if it does not know the extension.
    this.#picker.accept = matchMedia("(pointer: coarse)").matches ? "" : extension;
    this.#picker.value = "";
    whenAllowed(() => this.#picker.showPicker()); // Safari ignores `click` outside the handler of a gesture
  }

  /** @returns {string | undefined} the path of the next file that has arrived */
  take() {
    const path = this.#arrived.shift();
    if (path !== undefined) this.#taken.push(path);
    return path;
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  /** @param {File[]} files */
  async #receive(files) {
    // A replay that is still being watched stays readable, because it is open.
    for (const path of this.#taken.splice(0)) this.#files.unlink(path);
    for (const file of files) {
      // A folder cannot be read, and no file of the game's is this large. The game says what it takes instead.
      const bytes = await file
        .slice(0, file.size > maxFileBytes ? 0 : file.size)
        .arrayBuffer()
        .catch(() => new ArrayBuffer(0));
      const folder = `/tmp/received/${++this.#count}`;
      this.#files.mkdirTree(folder);
      this.#files.writeFile(`${folder}/${file.name}`, new Uint8Array(bytes), { canOwn: true });
      this.#arrived.push(`${folder}/${file.name}`);
    }
  }
}
