// Downloads the module and the game's files, and reports the progress.

import { PlayerError, showProgress } from "./messages.js";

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
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || response.body === null) throw new Error(`the host answered ${response.status}`);
    const bytes = new Uint8Array(size);
    const reader = response.body.getReader();
    let length = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      if (length + part.value.length > size) throw new Error("it is the wrong file");
      bytes.set(part.value, length);
      length += part.value.length;
      received += part.value.length;
      showProgress(received / totalSize);
    }
    if (length < size) throw new Error("it was cut short");
    return bytes;
  } catch (error) {
    const cause = error instanceof TypeError ? "the connection failed" : /** @type {Error} */ (error).message;
    throw new PlayerError(`${name} could not be downloaded: ${cause}.`);
  }
}

/** @returns {Promise<WebAssembly.Module>} */
export async function downloadModule() {
  const bytes = await download("game.wasm", Number(wasmSize));
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new PlayerError(
      `This browser cannot run the game. It needs WebAssembly with SIMD and exceptions, as in Chrome 103, ` +
        `Firefox 120 or Safari 16.4.\n${error}`,
    );
  }
}

/**
 * The pack is one line of JSON that gives each file's name and size, and then their bytes.
 * @returns {Promise<Map<string, Uint8Array>>}
 */
export async function downloadFiles() {
  const bytes = await download("files.bin", Number(filesSize));
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  return new Map(index.map(([name, size]) => [name, bytes.subarray(offset, (offset += size))]));
}
