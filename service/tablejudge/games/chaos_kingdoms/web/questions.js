// The questions that cards ask, and those about real dice and cards.

/** @import { Action, Scene } from "../../js/shapes.js" */
import { t, tn } from "../../js/i18n.js";
import { cardText, nameOf, seatName } from "./names.js";

/**
 * @param {Scene} scene
 * @returns {unknown[]} A title, then the card that asks.
 */
export function cardQuestion(scene) {
  const { card, text } = scene.view.decision;
  return [text, card && cardText(card, scene)];
}

/**
 * @param {Action} action
 * @param {Scene} scene
 */
export function cardAnswer({ type }, { view }) {
  if (type !== "choose") return { accept: t("Yes"), decline: t("No") }[type];
  return view.decision.kind === "order" ? t("Put them back in this order") : t("Choose");
}

/**
 * @param {{ word?: string, target?: number, at?: { q: number, r: number }, number?: number, cards?: string[] } | undefined} says
 *   Left out while the note is another player's secret.
 * @param {Scene} scene
 */
export function noteText(says, scene) {
  if (!says) return t("A secret note");
  const { word, target, at, number, cards = [] } = says;
  const names = target === undefined ? cards.map((card) => nameOf(card, scene)) : [seatName(target, scene)];
  return t("Note: {text}", { text: word ?? number ?? (at ? `${at.q},${at.r}` : names.join(", ")) });
}

/**
 * @param {unknown} _choice
 * @param {Scene} scene
 */
export const isOrdered = (_choice, { view }) => view.decision?.kind === "order";

/**
 * @param {{ kind: string, for?: string, seat?: number, side?: string, attempt?: number,
 *   attack?: number, defence?: number, card?: string, deck?: string }} needs
 * @param {Scene} scene
 * @returns {unknown[]} A title, then anything that helps.
 */
export function chanceQuestion(needs, scene) {
  const name = seatName(needs.seat ?? scene.toAct, scene);
  if (needs.kind === "card") {
    return [needs.deck === "loot" ? t("{name} draws a loot card", { name }) : t("{name} draws an encounter card", { name })];
  }
  if (needs.side) return battleDie(needs, name);
  if (needs.for === "move") return [t("{name} rolls to move", { name })];
  if (needs.for === "search") return [t("{name} rolls to search", { name })];
  if (!needs.card) return [t("{name} rolls a die", { name })];
  const card = nameOf(needs.card, scene);
  const title = needs.for === "charges" ? t("{name} rolls for the charges of {card}", { name, card }) : t("{name} rolls for {card}", { name, card });
  return [title, cardText(needs.card, scene)];
}

/**
 * @param {{ seat?: number, side?: string, attempt?: number, attack?: number, defence?: number }} needs
 * @param {string} name
 */
function battleDie({ seat, side, attempt = 1, attack, defence }, name) {
  const forDefence = seat === undefined ? t("Anyone rolls for the defence") : t("{name} rolls for the defence", { name });
  return [
    side === "attacker" ? t("{name} rolls for the attack", { name }) : forDefence,
    attempt > 1 && tn(attempt - 1, "That was a tie, so both roll again.", "That was tie number {count}, so both roll again."),
    attack !== undefined && t("Before the dice: attack {attack} against {defence}.", { attack, defence }),
  ];
}
