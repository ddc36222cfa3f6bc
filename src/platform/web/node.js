// Runs the module's commands under Node, on the machine's own files.
// Usage: node node.js BUILD_FOLDER ARGUMENT...

import { readdirSync, statSync, writeSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * Returns a function that takes a stream's bytes one at a time, and null to flush it.
 * @param {number} descriptor
 * @returns {(byte: number | null) => void}
 */
function byteWriter(descriptor) {
  const newline = 10;
  /** @type {number[]} */
  let line = [];
  return (byte) => {
    if (byte !== null) line.push(byte);
    if (byte !== null && byte !== newline) return;
    const bytes = Uint8Array.from(line);
    line = [];
    for (let done = 0; done < bytes.length;) done += writeSync(descriptor, bytes, done);
  };
}

const [folder, ...commandLine] = process.argv.slice(2);
const stdout = byteWriter(1);
const stderr = byteWriter(2);
/** @type {{default: CreateGameModule}} */
const { default: createModule } = await import(pathToFileURL(resolve(folder, "totality.mjs")).href);
const game = await createModule({
  thisProgram: resolve(folder, "totality"),
  stdout,
  stderr,
  preRun: [(module) => Object.assign(module.ENV, process.env, { _: resolve(folder, "totality") })],
});

// The root cannot be mounted, so each folder in it is. The module has its own /dev and /proc.
for (const name of readdirSync("/")) {
  const path = `/${name}`;
  if (["/dev", "/proc"].includes(path) || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) continue;
  game.FS.mkdirTree(path);
  game.FS.mount(game.FS.filesystems.NODEFS, { root: `${path}/.` }, path);
}
game.FS.chdir(process.cwd());
process.exitCode = game.callMain(commandLine);
stdout(null);
stderr(null);
