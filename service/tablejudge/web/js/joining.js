// Takes a seat, by an invitation or from the lobby. Nothing is taken until the person says so.

/** @import { Save, Summary } from "./shapes.js" */
import { answerForm, ask } from "./dialogs.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { followLink, join } from "./online.js";
import { nameControl } from "./person.js";
import { addressOf, allSaves } from "./saves.js";

/**
 * @param {(save: Save | null) => void} answer
 * @param {string} verb
 * @param {{ game: string, id: string, invite?: string }} seat
 */
function joinForm(answer, verb, { game, id, invite }) {
  const name = nameControl();
  /** @type {Save | undefined} */
  let save;
  const joined = async () => {
    const taking = (save ??= followLink("join", game, id, invite, name.read()));
    await join(Object.assign(taking, { name: name.read() }));
    return taking;
  };
  return answerForm(answer, verb, joined, name.element);
}

/**
 * The screen that an invitation's link opens.
 * @param {string} game
 * @param {string} id
 * @param {string} invite
 */
export function invitation(game, id, invite) {
  /** @type {Save | undefined} */
  const own = allSaves().find((save) => save.id === id && !save.isOut && (save.host || save.invite));
  // Replaced, so that the secret does not stay in the address bar.
  const answer = (/** @type {Save | null} */ save) => location.replace(save ? addressOf(save) : "#");
  return h("div", { class: "lobby narrow" },
    h("section", { class: "panel stack" },
      h("h1", {}, own ? t("This link is for another player") : t("You are invited to play")),
      own && [
        h("p", {}, t("You are in this game already. Send the link on: it works once.")),
        h("a", { href: addressOf(own) }, t("Back to my game")),
      ],
      joinForm(answer, own ? t("Play this seat too") : t("Join"), { game, id, invite })));
}

/**
 * @param {Summary} session
 * @param {string} title
 */
export async function joinFromLobby(session, title) {
  const save = await ask(title, (/** @type {(save: Save | null) => void} */ answer) => joinForm(answer, t("Join"), session));
  if (save) location.hash = addressOf(save);
}
