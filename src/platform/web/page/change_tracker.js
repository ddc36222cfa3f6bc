// Notes which blocks of which files the game changes under one folder, so that only those need storing.

export const blockSize = 1 << 16;

/**
 * @typedef {object} Change
 * @property {number} serial of the latest change to this path
 * @property {Set<number>} blocks those that were written. A path with none was made, removed or cut short
 */

export class ChangeTracker {
  /** @type {Map<string, Change>} */
  changes = new Map();
  /** Counts every change. */
  serial = 0;
  #files;
  #root;
  #isPaused = false;

  /**
   * @param {ModuleFiles} files
   * @param {string} root
   */
  constructor(files, root) {
    this.#files = files;
    this.#root = `${root}/`;
    const { write, truncate, ftruncate, rename } = files;
    files.write = (stream, from, offset, length, position, canOwn) => {
      const written = write(stream, from, offset, length, position, canOwn);
      const end = position === undefined ? stream.position : position + written;
      this.#note(files.getPath(stream.node), end - written, end);
      return written;
    };
    files.truncate = (file, length) => {
      truncate(file, length);
      this.#note(typeof file === "string" ? file : files.getPath(file), 0, length);
    };
    files.ftruncate = (descriptor, length) => {
      ftruncate(descriptor, length);
      this.#note(files.getPath(files.getStream(descriptor).node), 0, length);
    };
    files.rename = (from, to) => {
      this.#noteTree(from);
      rename(from, to);
      this.#noteTree(to);
    };
    for (const name of /** @type {const} */ (["mknod", "unlink", "rmdir"])) {
      const change = files[name];
      files[name] = (/** @type {string} */ path, /** @type {number} */ mode = 0, /** @type {number} */ device = 0) => {
        const result = change(path, mode, device);
        this.#note(path);
        return /** @type {object} */ (result);
      };
    }
  }

  /** @param {() => void} work whose changes are not noted, because they came from storage */
  without(work) {
    this.#isPaused = true;
    try {
      work();
    } finally {
      this.#isPaused = false;
    }
  }

  /** @param {number} serial every change up to this one has been stored */
  forget(serial) {
    for (const [path, change] of this.changes) if (change.serial <= serial) this.changes.delete(path);
  }

  /** @param {string} path */
  #note(path, start = 0, end = 0) {
    if (this.#isPaused || !path.startsWith(this.#root)) return;
    const blocks = this.changes.get(path)?.blocks ?? new Set();
    for (let block = Math.floor(start / blockSize); block * blockSize < end; ++block) blocks.add(block);
    this.changes.set(path, { serial: ++this.serial, blocks });
  }

  /** @param {string} path */
  #noteTree(path) {
    if (!this.#files.analyzePath(path).exists) return;
    const { mode, size } = this.#files.stat(path);
    if (!this.#files.isDir(mode)) return this.#note(path, 0, size);
    this.#note(path);
    for (const name of this.#files.readdir(path)) if (name !== "." && name !== "..") this.#noteTree(`${path}/${name}`);
  }
}
