// Mirrors the game's user folder in IndexedDB. The game reads and writes files in memory, and each batch of changes is
// stored in one transaction between frames, so what is stored is always a state that the folder really had.
//
// Only the tab that holds the lease writes. A tab that takes the lease first reads what the others have changed, so to
// the game, tabs are like processes that share a disk. If the holder did not give its lease up, the lease is revoked,
// and the database then refuses any write under it.

import { blockSize, ChangeTracker } from "./change_tracker.js";

/** @typedef {{path: string, version: string, modified: number, size: number | null}} StoredFile a folder has no size */
/** @typedef {{id: string, isReleased: boolean}} Lease */

/** Another tab has written since this one did, and this one has changes that it can now never store. */
export class ConflictError extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function committed(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    transaction.commit(); // so that it needs nothing more from a tab that is closing
  });
}

/** @param {string} path */
function blocksOf(path, first = 0) {
  return IDBKeyRange.bound([path, first], [path, Infinity]);
}

/**
 * Twenty replays are a hundred megabytes, so they stay in storage until the game asks for one.
 * @param {string} path
 */
function isLoadedOnDemand(path) {
  return /\/replays\/[^/]+\.replay$/.test(path);
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
export async function openDatabase(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "path" });
    for (const store of ["blocks", "lease", "revoked"]) request.result.createObjectStore(store);
  };
  return resultOf(request);
}

export class FileStore {
  #database;
  #files;
  #tracker;
  #leaseId = "";
  #lastSerialTried = 0;
  #writesInFlight = 0;
  /** @type {Map<string, string>} each file's version, as this tab last read or wrote it */
  #versions = new Map();
  /** @type {Map<string, "stored" | "loading" | "in use">} a stored one is empty in memory */
  #onDemand = new Map();

  /**
   * @param {IDBDatabase} database
   * @param {ModuleFiles} files
   * @param {string} root
   */
  constructor(database, files, root) {
    this.#database = database;
    this.#files = files;
    this.#tracker = new ChangeTracker(files, root);
  }

  /**
   * Carries on through a new connection, if storage is as this tab left it.
   * @param {IDBDatabase} database
   * @param {{holdsLease: boolean}} state
   */
  async reconnect(database, { holdsLease }) {
    /** @type {Lease | undefined} */
    const lease = await resultOf(database.transaction("lease").objectStore("lease").get("current"));
    if (lease === undefined) throw new Error("the site's data was cleared");
    if (holdsLease && lease.id !== this.#leaseId) throw new ConflictError();
    this.#database = database;
    this.#lastSerialTried = -1; // a write may have failed meanwhile
  }

  async isLeasedToAnotherTab() {
    /** @type {Lease | undefined} */
    const lease = await resultOf(this.#database.transaction("lease").objectStore("lease").get("current"));
    return lease !== undefined && !lease.isReleased && lease.id !== this.#leaseId;
  }

  /** Takes the lease, and brings the files in memory up to date. The game must not run meanwhile. */
  async claim() {
    const transaction = this.#database.transaction(["files", "blocks", "lease", "revoked"], "readwrite");
    /** @type {Lease | undefined} */
    const before = await resultOf(transaction.objectStore("lease").get("current"));
    if (before?.id !== this.#leaseId && this.#tracker.changes.size > 0) throw new ConflictError();
    if (before?.id === this.#leaseId && !before.isReleased) return; // giving it up failed, as on a full disk

    /** @type {StoredFile[]} */
    const stored = await resultOf(transaction.objectStore("files").getAll());
    const changed = stored.filter((file) => this.#versions.get(file.path) !== file.version);
    const contents = await Promise.all(
      changed.map((file) => (isLoadedOnDemand(file.path) ? new Uint8Array() : this.#read(transaction, file))),
    );
    this.#tracker.without(() => {
      const kept = new Set(stored.map((file) => file.path));
      for (const path of [...this.#versions.keys()].sort().reverse()) if (!kept.has(path)) this.#removeFromMemory(path);
      changed.forEach((file, i) => this.#putInMemory(file, contents[i]));
    });

    // The files are in memory by now, so the player has them even if storage is too full to record the lease.
    if (before !== undefined && !before.isReleased) transaction.objectStore("revoked").put(true, before.id);
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    transaction.objectStore("lease").put({ id, isReleased: false }, "current");
    await committed(transaction);
    this.#leaseId = id;
  }

  /** Whether there are changes to store, and no write to wait for. A write that failed is retried at the next change. */
  wantsToWrite() {
    return this.#writesInFlight === 0 && this.#tracker.serial > this.#lastSerialTried;
  }

  /**
   * Stores every change that is not known to be stored. All of its requests are made before it returns.
   * @param {{release: boolean}} options whether to give up the lease too
   */
  async write({ release }) {
    const serial = (this.#lastSerialTried = this.#tracker.serial);
    const transaction = this.#database.transaction(["files", "blocks", "lease", "revoked"], "readwrite", {
      durability: "strict",
    });
    // Adding a key fails if it is there, and that aborts the transaction.
    // Safari then gives the transaction another error, so the request's own is read.
    const leaseCheck = transaction.objectStore("revoked").add(true, this.#leaseId);
    transaction.objectStore("revoked").delete(this.#leaseId);
    const version = `${this.#leaseId} ${serial}`;
    const written = [...this.#tracker.changes].map(
      ([path, { blocks }]) => /** @type {const} */ ([path, this.#writeFile(transaction, path, blocks, version)]),
    );
    if (release) transaction.objectStore("lease").put({ id: this.#leaseId, isReleased: true }, "current");

    ++this.#writesInFlight;
    try {
      await committed(transaction);
    } catch (error) {
      const isRevoked = leaseCheck.readyState === "done" && leaseCheck.error?.name === "ConstraintError";
      throw isRevoked ? new ConflictError() : error;
    } finally {
      --this.#writesInFlight;
    }
    this.#tracker.forget(serial);
    for (const [path, exists] of written) this.#noteStored(path, exists ? version : undefined);
  }

  /**
   * Returns whether the file's contents are in memory, and starts loading them if not.
   * @param {string} path
   */
  prefetch(path) {
    const state = this.#onDemand.get(path);
    this.#onDemand.set(path, state === "stored" || state === "loading" ? "loading" : "in use");
    // If loading fails, the game finds an empty file, and says so.
    if (state === "stored")
      void this.#load(path)
        .catch(() => {})
        .then(() => this.#onDemand.set(path, "in use"));
    return this.#onDemand.get(path) === "in use";
  }

  /** @param {string} path */
  async #load(path) {
    const transaction = this.#database.transaction(["files", "blocks"]);
    const bytes = await this.#read(transaction, await resultOf(transaction.objectStore("files").get(path)));
    if (this.#files.analyzePath(path).exists)
      this.#tracker.without(() => this.#files.writeFile(path, bytes, { canOwn: true }));
  }

  /**
   * @param {IDBTransaction} transaction
   * @param {StoredFile} file
   */
  async #read(transaction, { path, size }) {
    const bytes = new Uint8Array(size ?? 0);
    /** @type {{index: number, bytes: Uint8Array}[]} */
    const blocks = await resultOf(transaction.objectStore("blocks").getAll(blocksOf(path)));
    for (const block of blocks) bytes.set(block.bytes, block.index * blockSize);
    return bytes;
  }

  /**
   * Returns whether the file exists.
   * @param {IDBTransaction} transaction
   * @param {string} path
   * @param {Set<number>} changedBlocks
   * @param {string} version
   */
  #writeFile(transaction, path, changedBlocks, version) {
    const [files, blocks] = [transaction.objectStore("files"), transaction.objectStore("blocks")];
    const status = this.#files.analyzePath(path).exists ? this.#files.stat(path) : undefined;
    const size = status === undefined || this.#files.isDir(status.mode) ? null : status.size;
    if (status === undefined) files.delete(path);
    else files.put({ path, version, modified: status.mtime.getTime(), size });
    blocks.delete(blocksOf(path, Math.ceil((size ?? 0) / blockSize)));
    if (size === null) return status !== undefined;

    const stream = this.#files.open(path, "r");
    for (const index of changedBlocks) {
      const bytes = new Uint8Array(Math.max(Math.min(size - index * blockSize, blockSize), 0));
      if (this.#files.read(stream, bytes, 0, bytes.length, index * blockSize) > 0)
        blocks.put({ index, bytes }, [path, index]);
    }
    this.#files.close(stream);
    return true;
  }

  /**
   * @param {string} path
   * @param {string | undefined} version none if it was removed
   */
  #noteStored(path, version) {
    if (version === undefined) {
      this.#versions.delete(path);
      this.#onDemand.delete(path);
      return;
    }
    this.#versions.set(path, version);
    // A write that is still in flight may yet fail, and would then need the contents again.
    if (!isLoadedOnDemand(path) || this.#onDemand.has(path) || this.#tracker.changes.has(path)) return;
    this.#tracker.without(() => this.#files.truncate(path, 0));
    this.#onDemand.set(path, "stored");
  }

  /**
   * @param {StoredFile} file
   * @param {Uint8Array} bytes
   */
  #putInMemory({ path, version, modified, size }, bytes) {
    this.#versions.set(path, version);
    this.#files.mkdirTree(size === null ? path : path.slice(0, path.lastIndexOf("/")));
    if (size === null) return;
    this.#files.writeFile(path, bytes, { canOwn: true });
    this.#files.utime(path, modified, modified);
    if (isLoadedOnDemand(path)) this.#onDemand.set(path, "stored");
  }

  /** @param {string} path */
  #removeFromMemory(path) {
    this.#noteStored(path, undefined);
    if (!this.#files.analyzePath(path).exists) return;
    if (this.#files.isDir(this.#files.stat(path).mode)) this.#files.rmdir(path);
    else this.#files.unlink(path);
  }
}
