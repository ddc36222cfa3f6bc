// Holds the game's WebSocket connections, and keeps what arrives until the game asks for it.

export class Socket {
  /** Why the connection failed or closed. Empty while it is open or opening. */
  failure = "";
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array[]} */
  #inbox = [];
  #read = 0;
  #inboxBytes = 0;
  /** @type {Uint8Array<ArrayBuffer>[] | null} */
  #unsent = [];
  #maxQueuedBytes;

  /**
   * @param {string} url
   * @param {number} maxMessageBytes
   * @param {number} maxQueuedBytes
   */
  constructor(url, maxMessageBytes, maxQueuedBytes) {
    this.#maxQueuedBytes = maxQueuedBytes;
    try {
      this.#socket = new WebSocket(url);
    } catch {
      const isMixed = location.protocol === "https:" && url.startsWith("ws:");
      this.failure = isMixed ? "a page from https:// may use only wss://" : "the browser refused the address";
      return;
    }
    const socket = this.#socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      for (const message of this.#unsent ?? []) socket.send(message);
      this.#unsent = null;
    };
    // A browser does not tell a page why a connection failed.
    socket.onclose = () => this.#fail(this.#unsent === null ? "it was closed" : "the browser could not connect");
    socket.onmessage = ({ data }) => {
      if (!(data instanceof ArrayBuffer) || data.byteLength > maxMessageBytes)
        return this.#fail("it sent a message that is text, or too long");
      this.#inbox.push(new Uint8Array(data));
      this.#inboxBytes += data.byteLength + 1;
      if (this.#inboxBytes > maxQueuedBytes) this.#fail("too many messages were waiting");
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} message */
  send(message) {
    if (this.#unsent !== null) this.#unsent.push(message);
    else if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
    if ((this.#socket?.bufferedAmount ?? 0) > this.#maxQueuedBytes) this.#fail("the other end has stopped reading");
  }

  receive() {
    const message = this.#inbox[this.#read];
    if (message === undefined) return undefined;
    this.#inboxBytes -= message.length + 1;
    if (++this.#read === this.#inbox.length) this.#read = this.#inbox.length = 0;
    return message;
  }

  close() {
    this.#socket?.close();
  }

  /** @param {string} reason */
  #fail(reason) {
    this.failure ||= reason;
    this.close();
  }
}
