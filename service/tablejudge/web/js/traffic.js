// The panel that shows each request and its answer.

import { button, copyButton, fill, h, keepingFocus } from "./dom.js";
import { t } from "./i18n.js";
import { jsonTree } from "./json.js";
import { masked } from "./sight.js";

const KEPT = 40;
const SHOWN_TEXT = 400;

let exchanges = [];
let count = 0;
let pinned = null;
let shown = null;
let sight = null;

const list = h("div", { class: "exchanges", role: "group", "aria-label": t("Requests, the newest first") });
const detail = h("div", { class: "exchange", tabindex: 0, role: "group", "aria-label": t("Request and answer") });
export const trafficPanel = h("section", { class: "traffic", "aria-label": t("API requests") },
  h("header", {},
    h("h2", {}, t("The API, live")),
    copyButton(t("Copy as curl"), () => (shown ? asCurl(exportable(shown)) : ""))),
  list, detail);

export function noteExchange(exchange) {
  exchanges = [{ ...exchange, number: ++count }, ...exchanges.slice(0, KEPT - 1)];
  redraw();
}

export function forgetTraffic() {
  exchanges = [];
  followTraffic();
}

/** In a game whose state is in this browser, the panel shows only what its `Sight` allows. */
export function censorTraffic(by) {
  sight = by;
  shown = undefined;
  redraw();
}

const censored = (json) => masked(sight?.censored(json) ?? json, ["token", "host_token"]);

const exportable = (exchange) =>
  (sight && !sight.mayExport && exchange.body ? { ...exchange, body: JSON.stringify(censored(JSON.parse(exchange.body))) } : exchange);

/** Goes back to showing the last request. */
export function followTraffic() {
  pinned = null;
  redraw();
}

function redraw() {
  const wanted = pinned ?? exchanges.find((exchange) => !exchange.minor) ?? exchanges[0] ?? null;
  keepingFocus(list, () => fill(list, exchanges.map((exchange) => entry(exchange, exchange === wanted))));
  if (wanted !== shown) fill(detail, wanted && describe(wanted));
  shown = wanted;
}

function entry(exchange, isShown) {
  const pin = () => {
    pinned = pinned === exchange ? null : exchange;
    redraw();
  };
  const label = [exchange.url.pathname.split("/").at(-1), " ", status(exchange)];
  return button(label, pin, { "aria-pressed": String(isShown), "data-key": exchange.number });
}

const status = (exchange) => h("b", { class: exchange.status < 400 ? "ok" : "bad" }, exchange.status);

function describe(exchange) {
  const { method, url, headers, body, answer, why } = exchange;
  return [
    h("p", { class: "why" }, why),
    h("h3", {}, h("b", {}, method), " ", url.pathname + url.search),
    headers.Authorization && h("div", { class: "json" }, h("i", {}, "Authorization: Bearer ••••••")),
    body && jsonTree(censored(JSON.parse(body))),
    h("h3", {}, status(exchange), " ", t("answer")),
    typeof answer === "string"
      ? h("div", { class: "json" }, answer.slice(0, SHOWN_TEXT), answer.length > SHOWN_TEXT && "…")
      : jsonTree(censored(answer)),
  ];
}

function asCurl({ method, url, headers, body }) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const lines = [`curl -X ${method} ${quoted(url.href)}`];
  for (const [name, value] of Object.entries(headers)) lines.push(`-H ${quoted(`${name}: ${value}`)}`);
  if (!body) return lines.join(" \\\n  ");
  // On standard input, since a long record would not fit in an argument.
  lines.push(`--data-binary @- <<'JSON'\n${body}\nJSON\n`);
  return lines.join(" \\\n  ");
}
