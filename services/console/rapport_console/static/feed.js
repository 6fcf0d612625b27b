// A WebSocket from the console, which reopens by itself. It is pushed, because a browser slows the
// timers of a tab in the background.

import { socketUrl } from "./dom.js";

const SILENCE_LIMIT_MS = 8000; // the console repeats itself every 2 s
const RETRY_MS = 1000;

/**
 * `told(state, first)` gets each message; `first` is true for the first of a connection. Text that
 * it returns is sent back.
 */
export function follow(path, told, lost) {
  const socket = new WebSocket(socketUrl(path));
  let timer = setTimeout(lose, SILENCE_LIMIT_MS);
  let first = true;

  function lose() {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
    lost();
    setTimeout(() => follow(path, told, lost), RETRY_MS);
  }

  socket.onclose = lose;
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE_LIMIT_MS);
    const answer = told(JSON.parse(data), first);
    if (typeof answer === "string") socket.send(answer);
    first = false;
  };
}
