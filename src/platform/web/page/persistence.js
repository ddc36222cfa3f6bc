// Decides when this tab holds the storage lease, and tells the player when progress cannot be stored.

import { ConflictError, FileStore, openDatabase } from "./file_store.js";
import { showStorageWarning } from "./messages.js";
import { tr } from "./translator.js";

const userFolder = "/home/web_user";
export const { saveFolder } = document.documentElement.dataset;
export const profilePath = `${userFolder}/.local/share/${saveFolder}/profile.db`;

/** How long a tab gets to save and give up the lease. One that was killed never answers. */
const handoverMs = 1000;
// Many games may share an origin, so each has a database for each address. A host such as itch.io puts every upload in a
// new folder with a number for its name, so those do not count.
const address = new URL(".", location.href).pathname.replace(/\/[\d-]+(?=\/)/g, "/#");
const name = `totality ${document.documentElement.dataset.storage || `${saveFolder} ${address}`}`;

/** @param {unknown} error */
function storageProblem(error) {
  if (error instanceof ConflictError)
    return tr("Another tab has taken over saving, so progress in this one is no longer stored.");
  if (error instanceof DOMException && error.name === "QuotaExceededError")
    return tr("The browser's storage is full, so new progress is not being stored.");
  return tr("This browser is blocking the game's storage, so progress will be lost when the page closes.");
}

/** @param {unknown} error */
function warningFor(error) {
  // TRANSLATORS: {problem} is a whole sentence. Files is a button on the title screen.
  return tr("{problem} Download the profile to keep it, and import it later under Files.", {
    problem: storageProblem(error),
  });
}

/**
 * Asks any other tab for the lease, and waits until it has answered.
 * @param {BroadcastChannel} channel
 * @returns {Promise<void>}
 */
function requestLease(channel) {
  return new Promise((resolve) => {
    channel.addEventListener("message", (event) => event.data === "released" && resolve());
    channel.postMessage("wanted");
    setTimeout(resolve, handoverMs);
  });
}

export class Persistence {
  /** @type {FileStore | undefined} it can still load replays when it can no longer write */
  #store;
  #canWrite = false;
  #holdsLease = false;
  #isClosed = false;
  /** @type {BroadcastChannel | undefined} */
  #channel;

  /**
   * @param {ModuleFiles} files
   * @param {() => void} stopGame called when another tab wants the lease. It must save, and then call `release`
   */
  async open(files, stopGame) {
    try {
      this.#channel = new BroadcastChannel(name); // Firefox refuses one if storage is blocked
      this.#channel.addEventListener("message", (event) => event.data !== "released" && this.#holdsLease && stopGame());
      this.#store = new FileStore(await this.#connect(), files, userFolder);
      this.#canWrite = true;
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Resolves once the game may run. */
  async acquire() {
    if (this.#store === undefined || !this.#canWrite || this.#holdsLease) return;
    try {
      if (this.#isClosed) await this.#reconnect();
      if (this.#channel && (await this.#store.isLeasedToAnotherTab())) await requestLease(this.#channel);
      await this.#store.claim();
      this.#holdsLease = true;
      this.#channel?.postMessage("taken"); // in case two tabs opened at the same moment
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Call after each frame. */
  storeChanges() {
    if (this.#holdsLease && this.#store?.wantsToWrite()) void this.#write({ release: false });
  }

  /** Stores everything, and lets another tab take over. The game must not run until the next `acquire`. */
  release() {
    if (!this.#holdsLease) return;
    this.#holdsLease = false;
    void this.#write({ release: true }).then(() => this.#channel?.postMessage("released"));
  }

  /** @param {string} path */
  prefetch(path) {
    return this.#store?.prefetch(path) ?? true;
  }

  async #connect() {
    const database = await openDatabase(name);
    database.onversionchange = () => {
      database.close();
      this.#fail(new Error("the site's data was cleared"));
    };
    // iOS closes the connection of a tab in the background, and keeps its data.
    database.onclose = () => {
      this.#isClosed = true;
      if (this.#holdsLease) this.#reconnect().catch((error) => this.#fail(error));
    };
    return database;
  }

  async #reconnect() {
    this.#isClosed = false;
    await this.#store?.reconnect(await this.#connect(), { holdsLease: this.#holdsLease });
  }

  /** @param {{release: boolean}} options */
  async #write(options) {
    try {
      await this.#store?.write(options);
      if (this.#canWrite) showStorageWarning("");
    } catch (error) {
      // A revoked lease loses nothing if it was being given up anyway: `claim` finds out whether changes were left.
      if (!(error instanceof ConflictError)) showStorageWarning(warningFor(error));
      else if (!options.release) this.#fail(error);
    }
  }

  /** @param {unknown} error after which the game plays on in memory alone */
  #fail(error) {
    this.#canWrite = this.#holdsLease = false;
    showStorageWarning(warningFor(error));
  }
}
