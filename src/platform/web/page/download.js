// Downloads the module and the game's files, and reports the progress.

import { PlayerError, showProgress } from "./messages.js";
import { tr } from "./translator.js";

const { wasmSize, filesSize } = document.documentElement.dataset;
const totalSize = Number(wasmSize) + Number(filesSize);
let received = 0;

/**
 * The size is the build's own, because a host that compresses a file states another.
 * @param {string} name
 * @param {number} size
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(name, size) {
  try {
    const { ok, body, status } = await fetch(new URL(name, import.meta.url));
    if (!ok || body === null)
      throw new PlayerError(tr("{file} could not be downloaded: the host answered {status}.", { file: name, status }));
    const bytes = new Uint8Array(size);
    const reader = body.getReader();
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (length + part.value.length > size)
        throw new PlayerError(tr("{file} could not be downloaded: it is the wrong file.", { file: name }));
      bytes.set(part.value, length);
      length += part.value.length;
      received += part.value.length;
      showProgress(received / totalSize);
    }
    if (length < size) throw new PlayerError(tr("{file} could not be downloaded: it was cut short.", { file: name }));
    return bytes;
  } catch (error) {
    if (error instanceof PlayerError) throw error;
    throw new PlayerError(
      error instanceof TypeError
        ? tr("{file} could not be downloaded: the connection failed.", { file: name })
        : tr("{file} could not be downloaded: {cause}.", { file: name, cause: /** @type {Error} */ (error).message }),
    );
  }
}

/** @returns {Promise<WebAssembly.Module>} */
export async function downloadModule() {
  const bytes = await download("game.wasm", Number(wasmSize));
  try {
    if (navigator.userActivation === undefined) throw new Error("navigator.userActivation is missing");
    return await WebAssembly.compile(bytes);
  } catch (error) {
    const text = tr(
      "This browser cannot run the game. It needs WebAssembly with SIMD and exceptions, as in Chrome 103, " +
        "Firefox 120 or Safari 16.4.",
    );
    throw new PlayerError(`${text}\n${error}`);
  }
}

/** @typedef {{files: Map<string, Uint8Array>, deferred: string[]}} GameFiles */

/**
 * The pack is one line of JSON that gives each file's name and size, and then their bytes. A third value marks a
 * file that is deferred, and is empty here.
 * @returns {Promise<GameFiles>}
 */
export async function downloadFiles() {
  const bytes = await download("files.bin", Number(filesSize));
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number, boolean?][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  return {
    files: new Map(index.map(([name, size]) => [name, bytes.subarray(offset, (offset += size))])),
    deferred: index.filter(([, , isDeferred]) => isDeferred).map(([name]) => name),
  };
}
