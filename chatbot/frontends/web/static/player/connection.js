// Requests to the game, one at a time. Nothing here draws.

import { call } from "../http.js";

const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 5000;
// A proxy in front of a server that is down answers with a 502, 503 or 504.
const WORTH_RETRYING = [0, 429, 502, 503, 504];
// The server outlasts its class by a little more than this: see ending.py.
const PRESENCE_MS = 4000;
const SHUT_OUT = [401, 410];

// `onWaiting` is told when the server stops answering and since when, and when it answers again.
export async function untilAnswered(request, onWaiting) {
  const since = Date.now();
  try {
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
      try {
        return await request();
      } catch (error) {
        if (!WORTH_RETRYING.includes(error.status)) throw error;
      }
      onWaiting(true, since);
      // The random part keeps a whole class from coming back at the same instant.
      await new Promise((resume) => setTimeout(resume, wait * (1 + Math.random() / 2)));
    }
  } finally {
    onWaiting(false);
  }
}

export class Connection {
  #listener;
  #revision = "";
  #queue = Promise.resolve();
  #pagesSeen = 0;
  #commands = new Set();
  #closed = false;
  #lastCall = -Infinity;

  // The listener has `onReply`, which is awaited, `onFailure` and `onWaiting`.
  constructor(listener) {
    this.#listener = listener;
  }

  // It gives the reply, or null if there was none. An empty request asks for the whole page.
  async send(request = {}) {
    const { command } = request;
    if (this.#commands.has(command)) return null; // A double click.
    if (command) this.#commands.add(command);
    const page = this.#pagesSeen;
    // What was meant for one page must not be carried out on the next.
    const reply = this.#queue.then(() => (page === this.#pagesSeen ? this.#post(request) : null));
    this.#queue = reply.catch(() => {});
    return reply.finally(() => this.#commands.delete(command));
  }

  // Even an idle page must be cleared when its pupil is removed, or the class ends.
  async watchPresence() {
    while (!this.#closed) {
      const wait = this.#lastCall + PRESENCE_MS - performance.now();
      if (wait > 0) {
        await new Promise((resume) => setTimeout(resume, wait));
        continue;
      }
      this.#lastCall = performance.now();
      await call("/presence").catch((error) => {
        if (!this.#closed && SHUT_OUT.includes(error.status)) this.#listener.onFailure(error);
      });
    }
  }

  close() {
    this.#closed = true;
  }

  async #post(request) {
    // Sent again with the same revision, a request is still carried out only once.
    const body = { ...request, revision: this.#revision };
    this.#lastCall = performance.now();
    try {
      const attempt = () => (this.#closed ? null : call("/play", body));
      const reply = await untilAnswered(attempt, this.#listener.onWaiting);
      if (this.#closed) return null;
      this.#revision = reply.revision;
      await this.#listener.onReply(reply);
      if (reply.events.some((event) => event.type === "PageChanged")) this.#pagesSeen += 1;
      return reply;
    } catch (error) {
      if (error.status === undefined) throw error;
      if (!this.#closed) this.#listener.onFailure(error);
      return null;
    }
  }
}
