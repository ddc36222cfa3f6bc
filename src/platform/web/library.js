// Emscripten's linker reads this. It forwards the calls in page_calls.h to the `page` that the module was given.
// The linker cannot read a comment among a function's parameters, so they are typed together.

/** @type {Record<string, string[] | ((...numbers: number[]) => unknown)>} */
const pageCalls = {
  // SDL's audio driver uses these from its inline scripts, and does not declare them.
  page_is_present__deps: ["$autoResumeAudioContext", "$dynCall"],
  page_is_present: () => Module.page !== undefined,
  page_start_frames: () => Module.page?.startFrames(),
  page_show_failure: (message) => Module.page?.showFailure(UTF8ToString(message)),

  page_supports_full_screen: () => Module.page?.fullScreen.isSupported(),
  page_set_full_screen: (full) => Module.page?.fullScreen.set(full !== 0),
  page_is_full_screen: () => Module.page?.fullScreen.isWanted(),
  page_set_pointer_lock: (locked) => Module.page?.pointerLock.set(locked !== 0),
  page_take_pointer_lock_loss: () => Module.page?.pointerLock.takeLoss(),
  page_is_gl_context_lost: () => Module.page?.isContextLost(),
  page_is_software_gl: () => Module.page?.isSoftwareGl(),
  page_prefers_touch: () => matchMedia("(pointer: coarse)").matches,

  page_pick_file: (extension) => Module.page?.transfers.pick(UTF8ToString(extension)),
  page_take_file__deps: ["$stringToUTF8"],
  page_take_file: (path, capacity) => {
    const next = Module.page?.transfers.take();
    return next !== undefined && stringToUTF8(next, path, capacity) > 0;
  },
  page_download: (name, bytes, size) => {
    Module.page?.transfers.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
  page_prefetch_file: (path) => Module.page?.prefetch(UTF8ToString(path)) ?? true,

  page_copy_text: (text) => Module.page?.clipboard.copy(UTF8ToString(text)),
  page_take_pasted_text: (text, capacity) =>
    stringToUTF8(Module.page ? Module.page.clipboard.takePasted() + Module.page.textBox.take() : "", text, capacity),
  page_set_text_box: (left, top, right, bottom) => Module.page?.textBox.place(left, top, right, bottom),
  page_composition: (text, capacity) => stringToUTF8(Module.page?.textBox.composition ?? "", text, capacity),
  page_set_language: (code) => Module.page?.setLanguage(UTF8ToString(code)),
  page_address: (text, capacity) => stringToUTF8(location.origin + location.pathname, text, capacity),
  page_set_query: (query) => history.replaceState(null, "", location.origin + location.pathname + UTF8ToString(query)),

  page_open_socket: (url, maxMessageBytes, maxQueuedBytes) =>
    Module.page?.openSocket(UTF8ToString(url), maxMessageBytes, maxQueuedBytes),
  page_close_socket: (handle) => {
    Module.page?.sockets.get(handle)?.close();
    Module.page?.sockets.delete(handle);
  },
  page_send: (handle, bytes, size) => Module.page?.sockets.get(handle)?.send(HEAPU8.slice(bytes, bytes + size)),
  page_receive: (handle, bytes) => {
    const message = Module.page?.sockets.get(handle)?.receive();
    if (message !== undefined) HEAPU8.set(message, bytes);
    return message?.length ?? -1;
  },
  page_socket_failure: (handle, text, capacity) =>
    stringToUTF8(Module.page?.sockets.get(handle)?.failure ?? "", text, capacity),
};

addToLibrary(pageCalls);
