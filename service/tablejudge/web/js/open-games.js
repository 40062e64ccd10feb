// The lobby: public sessions that wait for players.

/** @import { Game, Summary } from "./shapes.js" */
import { keepUp } from "./api.js";
import { clockTime } from "./clock.js";
import { button, h } from "./dom.js";
import { listOf, t, tn } from "./i18n.js";
import { joinFromLobby } from "./joining.js";
import { gameName, liveList, playersOf, readPages } from "./listing.js";
import { allSaves } from "./saves.js";

/**
 * @param {Game[]} games
 * @param {AbortSignal} signal
 */
export function openGames(games, signal) {
  const list = liveList(t("Games that anyone can join"));
  let pages = 1;
  const showMore = () => {
    pages++;
    return catchUp();
  };
  const catchUp = async () => {
    const { sessions, hasMore } = await readPages("v1/lobby", pages, { signal, isKeyOptional: true });
    const own = allSaves().filter((save) => !save.isOut && !save.isJoining).map((save) => save.id);
    const rows = sessions.filter(({ id }) => !own.includes(id)).map((session) => row(session, games));
    list.show(hasMore ? [...rows, h("li", {}, button(t("Show more"), showMore))] : rows);
  };
  keepUp({ catchUp, signal }).catch(() => list.show([]));
  return list.element;
}

/**
 * @param {Summary} session
 * @param {Game[]} games
 */
function row(session, games) {
  const { id, title, seats, clock } = session;
  const name = gameName(games, session.game);
  const facts = [
    title && name,
    listOf(playersOf(session)),
    tn(seats.filter(({ joined }) => !joined).length, "{count} free seat", "{count} free seats"),
    clock && t("{time} a turn", { time: clockTime(clock.turn_seconds) }),
  ];
  return h("li", { "data-row": id },
    h("div", {}, h("b", {}, h("bdi", {}, title ?? name)), h("small", {}, facts.filter(Boolean).join(" · "))),
    button(t("Join…"), () => joinFromLobby(session, title ?? name), { "data-key": id }));
}
