// How the playground words Mole King. web/js/plain.js says what each export is for.

import "./de.js";
import { button, h, svg, words } from "../../js/dom.js";
import { t, tn } from "../../js/i18n.js";
import { ROTATIONS, colourName, face, molesInWords, rowsOf } from "./cards.js";

export { corrections, optionWording } from "./house-rules.js";
export { actionsAt, layout, preview } from "./lawn.js";

export const blurb = t("Lay cards to bury your rivals' moles and keep your own in sight. A game takes a few minutes.");
export const showcase = "three-markers";
export const hasSecrets = true;
export const boardFields = ["at", "marker"];
export const spreadFields = ["token"];
export const seatName = colourName;

export const stage = ({ view }) => t("Round {round}", view) + (view.endgame ? ` · ${t("endgame")}` : "");

export const isRoutine = ({ type }) => ["cards_drawn", "cards_seen", "marker_returned", "silver_gained"].includes(type);

export function question({ view }) {
  if (view.phase === "place") return [view.paid ? t("Place another card") : t("Place a card")];
  return [t("Finish your turn"), h("p", { class: "hint" }, t("Pick a lit section to put your marker on it and end the turn, or:"))];
}

export function label({ action }) {
  if (action.type === "pay") return action.token === "gold" ? t("Pay in gold to place again") : t("Pay in silver to place again");
  return action.type === "end_turn" ? t("End turn without a marker") : words(action.type);
}

/** From the offers, since at a real table the view has no hand. */
const playable = ({ legal }) =>
  [...new Set(legal.flatMap(({ action, choices }) => choices.find(({ field }) => field === "card")?.one_of ?? [action.card]))];

const turned = (draft) => ({ ...draft, rotation: ROTATIONS[(ROTATIONS.indexOf(draft.rotation) + 1) % ROTATIONS.length] });

function picture(laid, scene) {
  const rows = rowsOf(laid, scene);
  const { cell } = scene.drawn;
  const viewBox = `-3 -3 ${rows[0].length * cell + 6} ${rows.length * cell + 6}`;
  const label = `${laid.card}: ${rows.map((row) => row.map((moles) => molesInWords(moles, scene)).join(", ")).join("; ")}`;
  return svg("svg", { class: "mole-card", viewBox, role: "img", "aria-label": label }, face(rows, cell));
}

export function controls(draft, scene, setDraft) {
  if (draft.type !== "place") return null;
  const hand = playable(scene).map((card) => {
    const isHeld = card === draft.card;
    const laid = isHeld ? draft : { ...draft, card, rotation: 0 };
    const attributes = { "aria-pressed": String(isHeld), "data-key": card, title: card };
    return button(picture(laid, scene), () => setDraft(isHeld ? turned(draft) : laid), attributes);
  });
  return h("div", { class: "stack" },
    h("div", { class: "hand", role: "group", "aria-label": t("Your hand") }, hand),
    button(`↻ ${t("Turn the card")} (${draft.rotation}°)`, () => setDraft(turned(draft)), { "data-key": "turn" }),
    h("p", { class: "hint with-mouse" }, t("Point at a dot to see the card there, and click to lay it. R turns it, and a number picks a card.")),
    h("p", { class: "hint with-finger" }, t("Tap a dot to see the card there, and again to lay it.")));
}

export function onKey(key, draft, scene) {
  if (draft.type !== "place") return null;
  if (key.toLowerCase() === "r") return turned(draft);
  const card = playable(scene)[Number(key) - 1];
  return card && { ...draft, card, rotation: 0 };
}

export function spotlight(scene) {
  const { view, legal } = scene;
  if (!view.hand.length || legal.some(({ action }) => action.type === "place")) return null;
  return h("section", { class: "panel stack" }, h("h3", {}, t("Your hand")),
    h("div", { class: "hand" }, view.hand.map((card) => picture({ card, rotation: 0 }, scene))));
}

export function player(seat, { view }) {
  const { score, gold, silver, hand_size, deck_size, resigned } = view.players[seat];
  const stat = (value, name) => h("span", {}, h("b", {}, value), ` ${name}`);
  return h("p", { class: "stats" },
    h("b", { class: "score" }, resigned ? t("Resigned") : tn(score, "{count} mole showing", "{count} moles showing")),
    stat(gold, t("gold")), stat(silver, t("silver")), stat(hand_size, t("in hand")), stat(deck_size, t("in deck")));
}
