// For api.js: when to try again, what to say meanwhile, and how to read a stream.

/** @import { Problem } from "./shapes.js" */
import { createParser } from "../vendor/eventsource-parser.js";
import { button, fill, h } from "./dom.js";
import { t } from "./i18n.js";

const LONGEST_SILENCE = 20_000; // milliseconds. A live stream sends something every 15 seconds.

const reconnects = new EventTarget();

/** @type {Map<object, Problem>} The requests that are being tried again, and why. */
const troubles = new Map();

export const connectionBanner = h("div", { class: "connection", role: "status" });

/** Ends every wait and every stream, so that all is asked afresh. */
export const reconnect = () => reconnects.dispatchEvent(new Event("reconnect"));

addEventListener("online", reconnect);
document.addEventListener("visibilitychange", reconnect);

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
export async function waitOrReconnect(milliseconds, signal) {
  signal?.throwIfAborted();
  const waited = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    reconnects.addEventListener("reconnect", resolve, { signal: waited.signal });
    signal?.addEventListener("abort", resolve, { signal: waited.signal });
  });
  waited.abort();
  signal?.throwIfAborted();
}

/**
 * The banner stays up while any request is in trouble, and no longer.
 * @param {object} request
 * @param {Problem | null} problem
 */
export function noteTrouble(request, problem) {
  const [before] = troubles.values();
  if (problem) troubles.set(request, problem);
  else troubles.delete(request);
  const [first] = troubles.values();
  if (first?.detail === before?.detail) return;
  fill(connectionBanner, first && [h("span", {}, first.detail, " ", t("Trying again…")), button(t("Try now"), reconnect)]);
}

/**
 * Reads server-sent events until the stream ends, breaks or falls silent.
 * @param {URL} url
 * @param {Record<string, string>} headers
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>} The data of each message.
 */
export async function* messagesOf(url, headers, signal) {
  const closing = new AbortController();
  const close = () => closing.abort();
  reconnects.addEventListener("reconnect", close, { signal: closing.signal });
  /** @type {{ event?: string, data: string }[]} */
  const arrived = [];
  const parser = createParser({ onEvent: arrived.push.bind(arrived) });
  let silence = setTimeout(close, LONGEST_SILENCE);
  try {
    // `EventSource` cannot send a token.
    const response = await fetch(url, { headers, signal: AbortSignal.any([signal, closing.signal]) });
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(close, LONGEST_SILENCE);
      parser.feed(read.value);
      for (const { event, data } of arrived.splice(0)) {
        if (event === "gone") return;
        yield JSON.parse(data);
      }
    }
  } catch {
    // Whatever ended the stream, the plain request that follows it will find out.
  } finally {
    clearTimeout(silence);
    close();
  }
}
