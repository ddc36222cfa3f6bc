// Fonts and translations that most visitors never need. Each is an empty file until the game asks for it.

const retryMs = 10000;

/** @param {string} url */
async function keepForOfflinePlay(url) {
  const post = async () => (await navigator.serviceWorker?.ready)?.active?.postMessage(url);
  // After an update, the worker that is active at first is the old version's.
  navigator.serviceWorker?.addEventListener("controllerchange", post);
  await post();
}

export class DeferredFiles {
  #files;
  #folder;
  /** @type {Map<string, boolean>} whether each file that has not arrived is being downloaded */
  #waiting;

  /**
   * @param {ModuleFiles} files
   * @param {string} folder
   * @param {string[]} names within the folder
   */
  constructor(files, folder, names) {
    this.#files = files;
    this.#folder = `${folder}/`;
    this.#waiting = new Map(names.map((name) => [this.#folder + name, false]));
  }

  /**
   * Returns whether the file can be read, and starts to download it if not.
   * @param {string} path
   */
  prefetch(path) {
    if (this.#waiting.get(path) === false) void this.#download(path);
    return !this.#waiting.has(path);
  }

  /** @param {string} path */
  async #download(path) {
    this.#waiting.set(path, true);
    const name = path.slice(this.#folder.length).split("/").map(encodeURIComponent).join("/");
    try {
      const response = await fetch(new URL(`deferred/${name}`, import.meta.url));
      if (!response.ok) throw new Error(`the host answered ${response.status}`);
      this.#files.writeFile(path, new Uint8Array(await response.arrayBuffer()), { canOwn: true });
      this.#waiting.delete(path);
      void keepForOfflinePlay(response.url);
    } catch (error) {
      console.warn(`${name} could not be downloaded:`, error);
      setTimeout(() => this.#waiting.set(path, false), retryMs);
    }
  }
}
