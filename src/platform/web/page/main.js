// Loads the game, and joins it to the page.

import { Clipboard } from "./clipboard.js";
import { DeferredFiles } from "./deferred_files.js";
import { downloadFiles, downloadModule } from "./download.js";
import { Frames, reloadButton } from "./frames.js";
import { FullScreen, PointerLock, shareInputWithBrowser } from "./gestures.js";
import { element, PlayerError, showOverlay } from "./messages.js";
import { Persistence, profilePath, saveFolder } from "./persistence.js";
import { Socket } from "./sockets.js";
import { TextBox } from "./text_box.js";
import { Transfers } from "./transfers.js";
import { rememberLanguage, tr } from "./translator.js";

const programFolder = "/game";
const query = new URLSearchParams(location.search);

/** Each value is joined to its flag, so that none can be read as another flag. */
function commandLine() {
  const flags = [
    "stage",
    "character",
    "difficulty",
    "seed",
    "bot",
    "handicaps",
    "challenge",
    "daily",
    "rival",
    "language",
  ];
  const given = flags.filter((name) => query.get(name));
  const room = query.get("join") ? [`--join=${location.href}`] : []; // a bare code is of a room on this page's host
  return ["play", "--trace", ...given.map((name) => `--${name}=${query.get(name)}`), ...room];
}

/**
 * SDL asks the canvas for a context later, and gets this one.
 * @param {HTMLCanvasElement} canvas
 */
function createContext(canvas) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, powerPreference: "high-performance" });
  if (gl !== null) {
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault()); // lets the browser restore it
    // Metal and Direct3D take a `flat` value from a triangle's first vertex, and emulate the last slowly.
    const useFirstVertex = () => {
      const extension = gl.getExtension("WEBGL_provoking_vertex");
      extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
    };
    useFirstVertex();
    canvas.addEventListener("webglcontextrestored", useFirstVertex); // a loss disables extensions
    return gl;
  }
  throw new PlayerError(
    tr(
      "The game needs WebGL 2, which this browser does not have or has switched off. " +
        "Switch on hardware acceleration in its settings, or try another browser.",
    ),
  );
}

/** @param {WebGL2RenderingContext} gl */
function isSoftware(gl) {
  let name = gl.getParameter(gl.RENDERER);
  if (name === "WebKit WebGL")
    name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return /SwiftShader|llvmpipe|softpipe|Basic Render/.test(name);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Promise<[WebAssembly.Module, import("./download.js").GameFiles]>} downloads
 * @param {string[]} errors gets the lines of standard error
 */
async function createGame(canvas, downloads, errors) {
  const script = "./game.js"; // the build makes it
  /** @type {{default: CreateGameModule}} */
  const { default: createModule } = await import(script).catch(() => {
    throw new PlayerError(tr("{file} could not be downloaded: the connection failed.", { file: "game.js" }));
  });
  const [module, { files }] = await downloads;
  const game = await new Promise((resolve, reject) => {
    createModule({
      canvas,
      preRun: [(starting) => (starting.ENV.LANGUAGE = navigator.languages.join(":"))],
      thisProgram: `${programFolder}/totality`,
      print: (/** @type {string} */ line) => (window.totality.trace = line),
      printErr: (/** @type {string} */ line) => {
        errors.push(line);
        console.warn(line);
      },
      instantiateWasm: (/** @type {WebAssembly.Imports} */ imports, /** @type {Function} */ done) =>
        WebAssembly.instantiate(module, imports).then((instance) => done(instance, module), reject),
    }).then(resolve, reject);
  });
  for (const [name, bytes] of files) {
    const path = `${programFolder}/${name}`;
    game.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    game.FS.writeFile(path, bytes, { canOwn: true });
  }
  return /** @type {GameModule} */ (game);
}

/** @returns {Promise<void>} */
function whenVisible() {
  return new Promise((resolve) =>
    document.hidden ? document.addEventListener("visibilitychange", () => resolve()) : resolve(),
  );
}

/** @param {ModuleFiles} files */
function keepForLater(files) {
  // Both need a secure context, and the game does without them.
  navigator.serviceWorker
    ?.register("service-worker.js")
    .then((registration) => registration.update())
    .catch((error) => console.warn("No offline play:", error));
  // Firefox asks the player, so this waits for one who has come back to a profile with something in it.
  const newProfileBytes = 100000;
  if (files.analyzePath(profilePath).exists && files.stat(profilePath).size > newProfileBytes)
    void navigator.storage?.persist();
}

async function play() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("#canvas"));
  const downloads = Promise.all([downloadModule(), downloadFiles()]);
  downloads.catch(() => {}); // it is awaited later, unless something else fails first
  const gl = createContext(canvas);
  /** @type {string[]} */
  const errors = [];
  const game = await createGame(canvas, downloads, errors);
  Object.defineProperty(window.totality, "memory", { get: () => game.HEAPU8.length });

  const deferred = new DeferredFiles(game.FS, programFolder, (await downloads)[1].deferred);
  const persistence = new Persistence();
  const frames = new Frames(game, persistence, gl);
  await whenVisible(); // a tab that was opened in the background must not stop the one being played
  if (gl.isContextLost()) {
    showOverlay(tr("Loading"), reloadButton);
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve, { once: true }));
  }
  if (!query.get("bot")) await persistence.open(game.FS, () => frames.yieldToAnotherTab());
  await persistence.acquire();

  const transfers = new Transfers(game.FS);
  element("#download-profile").onclick = () => {
    game._totality_hide();
    transfers.download(`${saveFolder}-profile.db`, game.FS.readFile(profilePath));
    canvas.focus();
  };
  shareInputWithBrowser(canvas);
  /** @type {Map<number, Socket>} */
  const sockets = new Map();
  let lastSocket = 0;
  game.page = {
    fullScreen: new FullScreen(),
    pointerLock: new PointerLock(canvas),
    transfers,
    clipboard: new Clipboard(),
    textBox: new TextBox(canvas),
    setLanguage: rememberLanguage,
    sockets,
    openSocket: (url, maxMessageBytes, maxQueuedBytes) => {
      sockets.set(++lastSocket, new Socket(url, maxMessageBytes, maxQueuedBytes));
      return lastSocket;
    },
    startFrames: () => frames.start(),
    showFailure: (message) => frames.end(tr("The game cannot go on: {cause}", { cause: message })),
    isContextLost: () => frames.isContextLost(),
    isSoftwareGl: () => isSoftware(gl),
    prefetch: (path) => deferred.prefetch(path) && persistence.prefetch(path),
  };
  if (game.callMain(commandLine()) !== 0) {
    persistence.release();
    throw new PlayerError(errors.join("\n"));
  }
  keepForLater(game.FS);
}

window.totality = { trace: "", memory: 0 };
play().catch((error) => {
  const withoutOptions = { label: tr("Start without the address's options"), action: () => (location.search = "") };
  showOverlay(
    error instanceof PlayerError ? error.message : tr("The game could not start: {cause}", { cause: String(error) }),
    location.search ? withoutOptions : reloadButton,
  );
  if (!(error instanceof PlayerError)) throw error;
});
