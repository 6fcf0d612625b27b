// The WebSocket to the console, which reopens by itself.

import { socketUrl } from "./dom.js";

export const SOUND = 1;
export const PICTURE = 2;

const WARNING = 3;
const HEADER_BYTES = 8;
const REPLACED = 4001;
const PING_MS = 3000;
const UNANSWERED_PINGS = 4;
const LONGEST_RETRY_MS = 3000;
// Senses are dropped, not queued, on a slow link: pictures first.
const BACKLOG_BYTES = { [SOUND]: 512 * 1024, [PICTURE]: 64 * 1024 };

export class Link {
  #socket = null;
  #on;
  #timer;
  #retryMs = 250;

  /** `on` has open(), message(object), voice(samples, rate), warning(samples, rate), picture(jpeg, mirrored), lost() and replaced(). */
  constructor(on) {
    this.#on = on;
  }

  open() {
    const socket = (this.#socket = new WebSocket(socketUrl("/relay")));
    socket.binaryType = "arraybuffer";
    let unanswered = 0;
    this.#timer = setInterval(() => {
      if (++unanswered > UNANSWERED_PINGS) this.#drop();
      else this.send({ type: "ping" });
    }, PING_MS);
    socket.onopen = () => this.#on.open();
    socket.onclose = ({ code }) => this.#drop(code);
    socket.onmessage = ({ data }) => {
      unanswered = 0;
      this.#retryMs = 250;
      if (typeof data === "string") return this.#on.message(JSON.parse(data));
      const [kind, value] = [0, 4].map((at) => new DataView(data).getUint32(at, true));
      if (kind === SOUND) this.#on.voice(new Int16Array(data, HEADER_BYTES), value);
      else if (kind === WARNING) this.#on.warning(new Int16Array(data, HEADER_BYTES), value);
      else this.#on.picture(new Uint8Array(data, HEADER_BYTES), Boolean(value));
    };
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  send(message) {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
    return this.isOpen;
  }

  sendBytes(kind, value, buffer) {
    if (!this.isOpen || this.#socket.bufferedAmount > BACKLOG_BYTES[kind]) return;
    const message = new Uint8Array(HEADER_BYTES + buffer.byteLength);
    const header = new DataView(message.buffer);
    header.setUint32(0, kind, true);
    header.setUint32(4, value, true);
    message.set(new Uint8Array(buffer), HEADER_BYTES);
    this.#socket.send(message);
  }

  #drop(code) {
    clearInterval(this.#timer);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
    if (code === REPLACED) return this.#on.replaced();
    this.#on.lost();
    // A screen that has been unpaired goes back to the form for a code.
    fetch("/api/screen").then(({ status }) => status === 403 && location.reload(), () => {});
    setTimeout(() => this.open(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }
}
