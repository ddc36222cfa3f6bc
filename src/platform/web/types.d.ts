// The parts of Emscripten's module that the scripts use.

interface FileStream {
  node: object;
  position: number;
}

interface FileStatus {
  mode: number;
  size: number;
  mtime: Date;
}

interface ModuleFiles {
  filesystems: { NODEFS: object };
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  close(stream: FileStream): void;
  ftruncate(descriptor: number, length: number): void;
  getPath(node: object): string;
  getStream(descriptor: number): FileStream;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  mknod(path: string, mode: number, device: number): object;
  mount(type: object, options: object, path: string): void;
  open(path: string, flags: string): FileStream;
  read(stream: FileStream, into: Uint8Array, offset: number, length: number, position: number): number;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  readdir(path: string): string[];
  rename(from: string, to: string): void;
  rmdir(path: string): void;
  stat(path: string): FileStatus;
  truncate(file: string | object, length: number): void;
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  write(
    stream: FileStream,
    from: Uint8Array,
    offset: number,
    length: number,
    position?: number,
    canOwn?: boolean,
  ): number;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
}

/** What the game may ask of the page, through library.js. */
interface Page {
  fullScreen: import("./page/gestures.js").FullScreen;
  pointerLock: import("./page/gestures.js").PointerLock;
  transfers: import("./page/transfers.js").Transfers;
  clipboard: import("./page/clipboard.js").Clipboard;
  textBox: import("./page/text_box.js").TextBox;
  setLanguage(code: string): void;
  sockets: Map<number, import("./page/sockets.js").Socket>;
  openSocket(url: string, maxMessageBytes: number, maxQueuedBytes: number): number;
  startFrames(): void;
  showFailure(message: string): void;
  isContextLost(): boolean;
  isSoftwareGl(): boolean;
  prefetch(path: string): boolean;
}

interface GameModule {
  ENV: Record<string, string>;
  FS: ModuleFiles;
  HEAPU8: Uint8Array<ArrayBuffer>;
  SDL2?: { audioContext?: AudioContext };
  page?: Page;
  callMain(commandLine: string[]): number;
  _totality_frame(seconds: number): boolean;
  _totality_hide(): void;
}

type CreateGameModule = (settings: {
  preRun?: ((module: GameModule) => void)[];
  [name: string]: unknown;
}) => Promise<GameModule>;

interface Window {
  totality: { trace: string; readonly memory: number };
}

// In scope in library.js
declare const Module: GameModule;
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare function stringToUTF8(text: string, address: number, capacity: number): number;
