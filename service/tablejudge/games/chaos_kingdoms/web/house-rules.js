// The options of Chaos Kingdoms, in words for players.

import "./de.js";
import { t } from "../../js/i18n.js";

/** @type {Record<string, { label: string, hint?: string, values?: Record<string, string> }>} */
const WORDING = {
  setup: { label: t("Heroes and starting places"), values: { manual: t("The players choose"), random: t("At random") } },
  jabberwockies: { label: t("The Jabberwockies' attack"), values: { final: t("As in the final game"), prototype: t("As in the prototype") } },
  round_limit: { label: t("Round limit"), hint: t("A game that is still open after this round is a draw.") },
  max_lives: { label: t("Lives") },
  item_limit: { label: t("Items that a player can hold") },
  items_in_use: { label: t("Items in use at once") },
  actions_per_turn: { label: t("Actions in a turn") },
  shrines_to_win: { label: t("Shrines to win") },
  allow_adjust: { label: t("Allow corrections") },
};

/** @param {string} name */
export const optionWording = (name) => WORDING[name];
