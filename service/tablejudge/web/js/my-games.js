// The games of this browser, with those first in which it is the person's turn.

/** @import { Game, Problem, Save, Summary } from "./shapes.js" */
import { call, keepUp } from "./api.js";
import { confirmed } from "./dialogs.js";
import { button, h } from "./dom.js";
import { language, listOf, t, tn } from "./i18n.js";
import { gameName, liveList, playersOf, readPages } from "./listing.js";
import { saveOfSession, sessionPath } from "./online.js";
import { knownToken } from "./person.js";
import { addressOf, allSaves, forget, onChangeElsewhere, update } from "./saves.js";

const MOST_PAGES = 4;
const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/** @param {Summary | undefined} session */
export const isMyTurn = (session) => {
  const you = session?.you ?? null;
  return you !== null && session?.to_act === you && !session.paused && !session.seats[you].bot;
};

/**
 * @param {Game[]} games
 * @param {AbortSignal} signal
 */
export function myGames(games, signal) {
  const list = liveList(t("My games"));
  const token = knownToken();
  /** @type {Map<string, Summary>} By the key of its save. */
  const sessions = new Map();

  const show = () => {
    /** @type {Save[]} */
    const saves = allSaves();
    const rank = (/** @type {Save} */ save) => (isMyTurn(sessions.get(save.key)) ? 0 : save.isOver || save.isOut ? 2 : 1);
    list.show(saves.sort((a, b) => rank(a) - rank(b)).map((save) => row(save, sessions.get(save.key), games, show)));
  };
  const note = (/** @type {Summary} */ session, /** @type {Save | undefined} */ known = undefined) => {
    const isOver = session.status === "over";
    // A game that was finished and forgotten stays forgotten.
    const save = known ?? (isOver ? ownSave(session, token) : saveOfSession(session, token));
    if (!save) return;
    sessions.set(save.key, session);
    if (isOver !== Boolean(save.isOver)) update(save, () => ({ isOver, players: playersOf(session) }));
  };
  const catchUp = async () => {
    const listed = token ? (await readPages("v1/sessions", MOST_PAGES, { token, signal })).sessions : [];
    for (const session of listed) note(session);
    // The list has nothing of a seat from 0.1.0, of a spectator's link, or of a session that is gone.
    const isListed = (/** @type {Save} */ save) => save.token === token && listed.some(({ id }) => id === save.id);
    for (const save of allSaves().filter((other) => other.kind === "online" && !other.isOver && !other.isOut && !other.isJoining && !isListed(other))) {
      await call("GET", sessionPath(save), { token: save.token, signal }).then(
        (session) => note(session, save),
        (/** @type {Problem} */ { status }) => (status === 401 || status === 404) && update(save, () => ({ isOut: true })));
    }
    show();
  };
  const onMessage = (/** @type {Summary} */ session) => {
    note(session);
    show();
  };

  show();
  onChangeElsewhere(null, show, signal);
  keepUp({ catchUp, streamPath: () => token && "v1/events", onMessage, token, signal }).catch(() => signal.aborted || show());
  return list.element;
}

/**
 * @param {Summary} session
 * @param {string | null} token
 * @returns {Save | undefined}
 */
const ownSave = ({ id }, token) => allSaves().find((save) => save.id === id && save.token === token);

/**
 * @param {Save} save
 * @param {Summary | undefined} session
 * @param {Game[]} games
 * @param {() => void} onForgotten
 */
function row(save, session, games, onForgotten) {
  const name = gameName(games, save.game);
  const players = session ? playersOf(session) : save.players ?? save.bots?.map((bot) => (bot ? t("{bot} bot", { bot }) : t("A person here")));
  const facts = [session?.title && name, kindOf(save, session), players && listOf(players), progressOf(save, session), WHEN.format(save.time)];
  const about = facts.filter(Boolean).join(" · ");
  const remove = async () => {
    const consequence = save.isOver || save.isOut || save.kind !== "local" ? "" : t("It is not finished, and cannot be brought back.");
    if (!(await confirmed(t("Forget this game?"), `${name} · ${about}. ${consequence}`, t("Forget")))) return;
    forget(save);
    onForgotten();
  };
  // A token is the only way back into a session, so it is kept for as long as it holds a seat.
  const holdsSeat = save.kind === "online" && !save.isOver && !save.isOut && session?.you !== null;
  const hosts = Boolean(save.host) && !save.isOver && !save.isOut;
  return h("li", { "data-row": save.key },
    h("div", {}, h("a", { href: addressOf(save), "data-key": save.key }, h("bdi", {}, session?.title ?? name)), h("small", {}, about)),
    isMyTurn(session) && h("b", { class: "tag your-turn" }, t("Your turn")),
    !holdsSeat && !hosts && button(t("Forget"), remove, { "data-key": `forget-${save.key}` }));
}

/**
 * @param {Save} save
 * @param {Summary | undefined} session
 */
const kindOf = ({ kind }, session) =>
  ({ local: t("On this screen"), online: session?.table ? t("At a table") : t("Online"), replay: t("Record") })[kind];

/**
 * @param {Save} save
 * @param {Summary | undefined} session
 */
function progressOf(save, session) {
  if (save.isOut) return t("no longer open to you");
  if (save.isOver) return t("finished");
  if (session?.status === "waiting") return t("waiting for players");
  if (session) return session.paused ? t("paused") : t("under way");
  const moves = save.moves ?? save.record?.moves;
  return moves && [save.stage, tn(moves.length, "{count} move", "{count} moves")].filter(Boolean).join(", ");
}
