// Every request that the page makes goes through `call`.

import { messagesOf, noteTrouble, waitOrReconnect } from "./connection.js";
import { askForKey } from "./dialogs.js";
import { language, t } from "./i18n.js";
import { noteExchange } from "./traffic.js";

const KEY = "tablejudge.key";
const PATIENT_STATUSES = [408, 429, 502, 503, 504];
const MOST_WAITS = 3;
const TIMEOUT = 10_000; // milliseconds, and as much again for each retry
const POLL_PAUSE = { shown: 5000, hidden: 15_000 };

/** An answer other than 2xx, or none at all, as a problem document. */
export class Problem extends Error {
  constructor(body) {
    super(body.detail);
    Object.assign(this, body);
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const isPassing = (problem) => problem.code === "no_answer" || problem.status === 429 || problem.status >= 500;

/**
 * `why` explains the request in the traffic panel, and a request without one is not listed there.
 * A `minor` one is listed but does not take the panel over. `token` is sent in place of the API key.
 *
 * Every request is safe to send twice, so one that is lost, hangs or meets an outage is sent again:
 * until its `signal` aborts if it has one, and otherwise a few times.
 */
export async function call(method, path, options = {}) {
  const request = {};
  try {
    for (let waits = 0; ; ) {
      const key = sessionStorage.getItem(KEY);
      const { response, answer } = await exchange(method, path, options.token ?? key, options, TIMEOUT * (waits + 1));
      if (response?.ok) return answer;
      const status = response?.status;
      if (status === 401 && !options.token && !(options.isKeyOptional && key === null) && (await obtainKey(key))) continue;
      const detail = response ? t("The answer was HTTP {status}.", { status }) : t("The service cannot be reached.");
      const problem = new Problem(answer?.code ? answer : { status, code: "no_answer", detail });
      const isOutage = !response || PATIENT_STATUSES.includes(status);
      if (!(isOutage || status >= 500) || (++waits > MOST_WAITS && !(isOutage && options.signal))) throw problem;
      noteTrouble(request, problem);
      const seconds = Number(response?.headers.get("Retry-After")) || Math.min(waits, 5);
      await waitOrReconnect(1000 * Math.min(seconds, 20), options.signal);
    }
  } finally {
    noteTrouble(request, null);
  }
}

/**
 * Keeps a screen up to date until `signal` aborts. `catchUp` makes a plain request, and then
 * `onMessage` gets what the stream at `streamPath()` sends, for as long as that lasts. Without a
 * path, and in a hidden tab, it only polls: a browser allows six connections for all its tabs.
 */
export async function keepUp(options) {
  const { catchUp, streamPath, onMessage, token, why, signal } = options;
  for (;;) {
    await catchUp();
    const path = !document.hidden && streamPath?.();
    if (path) {
      const [url, headers] = [urlOf(path), { Authorization: `Bearer ${token}`, Accept: "text/event-stream" }];
      for await (const answer of messagesOf(url, headers, signal)) {
        if (why) noteExchange({ method: "GET", url, headers, status: 200, answer, why, minor: true });
        await onMessage(answer);
      }
    }
    await waitOrReconnect(path ? 1000 : POLL_PAUSE[document.hidden ? "hidden" : "shown"], signal);
  }
}

function urlOf(path) {
  const url = new URL(path, document.baseURI);
  if (language !== "en") url.searchParams.set("lang", language);
  return url;
}

async function exchange(method, path, bearer, { why, minor, signal, file, ...options }, timeout) {
  const body = JSON.stringify(options.body);
  const url = urlOf(path);
  const headers = { ...options.headers };
  if (bearer) headers.Authorization = `Bearer ${bearer}`;
  if (body) headers["Content-Type"] = "application/json";
  if (file) headers["Content-Type"] = "application/octet-stream";
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), timeout);
  let response, answer;
  try {
    response = await fetch(url, { method, headers, body: file ?? body, signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal });
    answer = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  } catch {
    signal?.throwIfAborted();
    return {};
  } finally {
    clearTimeout(timer);
  }
  if (why) noteExchange({ method, url, headers, body, status: response.status, answer, why, minor });
  return { response, answer };
}

let asking = null;

/** Whether there is now a key to try. Requests refused together share one question. */
export async function obtainKey(refused = sessionStorage.getItem(KEY)) {
  if (sessionStorage.getItem(KEY) !== refused) return true;
  asking ??= askForKey(refused !== null).then((key) => {
    asking = null;
    if (key) sessionStorage.setItem(KEY, key);
    return key !== null;
  });
  return asking;
}
