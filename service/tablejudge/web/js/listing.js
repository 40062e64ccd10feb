// What the first page's two lists of games have in common.

/** @import { Game, Summary } from "./shapes.js" */
import { call } from "./api.js";
import { fill, h, keepingFocus, words } from "./dom.js";
import { guard } from "./guard.js";
import { t } from "./i18n.js";

/**
 * A guest without an API key cannot read the games' names.
 * @param {Game[]} games
 * @param {string} id
 */
export const gameName = (games, id) => games.find((game) => game.id === id)?.name ?? words(id.replaceAll("-", " "));

/** @param {Summary} session */
export const playersOf = ({ seats }) =>
  seats.filter(({ joined, name }) => joined || name).map(({ seat, name, bot }) => name ?? (bot ? t("{bot} bot", { bot }) : t("Seat {seat}", { seat })));

/**
 * @param {string} path
 * @param {number} mostPages
 * @param {object} options For `call`.
 * @returns {Promise<{ sessions: Summary[], hasMore: boolean }>}
 */
export async function readPages(path, mostPages, options) {
  const sessions = [];
  let cursor = "";
  for (let pages = 0; pages < mostPages && cursor !== null; pages++) {
    const page = await call("GET", cursor ? `${path}?cursor=${encodeURIComponent(cursor)}` : path, options);
    sessions.push(...page.sessions);
    cursor = page.next;
  }
  return { sessions, hasMore: cursor !== null };
}

/**
 * A titled list, which is hidden while it has no rows.
 * @param {string} title
 */
export function liveList(title) {
  const list = h("ul");
  const element = h("section", { class: "panel saves", "aria-label": title, hidden: true }, h("h2", {}, title), list);
  const show = (/** @type {Element[]} */ rows) => {
    const drawn = (/** @type {Element[]} */ items) => items.map((row) => row.getAttribute("data-row") + (row.textContent ?? "")).join();
    if (drawn(rows) === drawn([...list.children])) return;
    element.hidden = rows.length === 0;
    keepingFocus(list, () => fill(list, rows));
    guard(element.parentElement ?? list); // something else may now lie under the pointer
  };
  return { element, show };
}
