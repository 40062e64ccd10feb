// The bar at the top: the way home, the language, and the other games that wait for this person.

/** @import { Save, Summary } from "./shapes.js" */
import { call, keepUp } from "./api.js";
import { fill, h, select } from "./dom.js";
import { LANGUAGES, chooseLanguage, language, t } from "./i18n.js";
import { isMyTurn } from "./my-games.js";
import { knownToken } from "./person.js";

document.documentElement.lang = language;

/**
 * @param {Save | null} playing The game on the screen, if any.
 * @param {AbortSignal} signal
 */
export function showMasthead(playing, signal) {
  const waiting = h("b", { class: "tag your-turn", hidden: true });
  const languages = select({ "aria-label": t("Language"), onchange: () => chooseLanguage(languages.value) }, Object.entries(LANGUAGES), language);
  fill(document.querySelector(".masthead nav"),
    h("a", { href: "#" }, t("Games"), " ", waiting), h("a", { href: "docs", class: "docs" }, t("API docs")), languages);

  const token = knownToken();
  const catchUp = async () => {
    /** @type {{ sessions: Summary[] }} */
    const { sessions } = await call("GET", "v1/sessions?my_turn=true", { token, signal });
    const count = sessions.filter((session) => session.id !== playing?.id && isMyTurn(session)).length;
    fill(waiting, t("Your turn ({count})", { count })).hidden = count === 0;
  };
  if (playing && token) keepUp({ catchUp, signal }).catch(() => (waiting.hidden = true));
}
