// A plain static host on loopback, with the site in a sub-folder and no special headers.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const site = process.env.TOTALITY_SITE ?? `${root}build/web/site/`;
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

export class Host {
  /** Is given each file's name and bytes, and returns the bytes to send, or null for a 404. */
  alter = (name, bytes) => bytes;
  requests = [];
  /** The folders of other games, by their names under /games/. */
  others = {};

  static async start(test) {
    const host = new Host();
    host.server = createServer((request, response) => host.#respond(request, response));
    await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
    host.origin = `http://127.0.0.1:${host.server.address().port}`;
    host.url = `${host.origin}/games/totality/`;
    test.after(() => host.stop());
    return host;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async #respond(request, response) {
    const path = new URL(request.url, this.origin).pathname;
    this.requests.push(path);
    const name = path.replace(/^\/games\/[^/]+\//, "") || "index.html";
    const bytes = this.alter(name, await readFile((this.others[path.split("/")[2]] ?? site) + name).catch(() => null));
    response.writeHead(bytes === null ? 404 : 200, {
      "content-type": types[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes);
  }
}
