// Real dice and cards: asks the players for each value that the referee needs.

/** @import { GameEvent, Problem, Table } from "./shapes.js" */
import { answerForm, ask } from "./dialogs.js";
import { button, field, h, select } from "./dom.js";
import { language, t } from "./i18n.js";

/**
 * @typedef {object} Need
 * @property {"die" | "card"} kind
 * @property {number} [sides]
 * @property {string[]} [one_of]
 * @typedef {{ dice?: number[], cards?: string[] }} Chance
 */

const BACK = Symbol("takes back the value before");
const MOST_BUTTONS = 9; // each has a key

/**
 * Sends an action again and again, with one more die or card each time that one is needed.
 * @template T
 * @param {(chance: Chance | undefined) => Promise<T>} send
 * @param {Table} table
 * @returns {Promise<{ answer: T, chance: Chance | undefined } | null>} Null if the players cancel.
 */
export async function withChance(send, table) {
  /** @type {(Chance | undefined)[]} What was known at each step, so that a step can be taken back. */
  const steps = [undefined];
  for (;;) {
    const chance = steps.at(-1);
    try {
      return { answer: await send(chance), chance };
    } catch (error) {
      const { code, needs, events = [] } = /** @type {Problem} */ (error);
      if (code !== "chance_required") throw error;
      const value = await askFor(needs, events, chance, table);
      const list = needs.kind === "die" ? "dice" : "cards";
      if (value === null) return null;
      if (value === BACK) steps.pop();
      else steps.push({ ...chance, [list]: [...(chance?.[list] ?? []), value] });
    }
  }
}

/**
 * @param {Need} needs
 * @param {GameEvent[]} events
 * @param {Chance | undefined} chance
 * @param {Table} table
 */
function askFor(needs, events, chance, { presentation, scene }) {
  const [title, ...help] = presentation.chanceQuestion(needs, scene, presentation);
  return ask(title, (/** @type {(value: unknown) => void} */ answer) => {
    const story = [
      events.map((event) => h("p", {}, event.text)),
      help.map((line) => line && h("p", {}, line)),
      chance && h("p", { class: "row hint" },
        chance.dice && t("Dice so far: {dice}", { dice: chance.dice.join(", ") }),
        button(t("Take back the last entry"), () => answer(BACK))),
    ];
    const { kind, sides = 6, one_of: cards = [] } = needs;
    if (kind === "card") return cardForm(cards.map((id) => [id, presentation.cardName(id, scene)]), story, answer);
    return sides <= MOST_BUTTONS ? dieButtons(sides, story, answer) : dieForm(sides, story, answer);
  }, { isAboutPosition: true });
}

/**
 * A tap enters a face. A number key picks one, and Enter then enters it.
 * @param {number} sides
 * @param {unknown[]} story
 * @param {(face: number | null) => void} answer
 */
function dieButtons(sides, story, answer) {
  const faces = Array.from({ length: sides }, (_, index) => button(index + 1, () => answer(index + 1)));
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => faces[Number(key) - 1]?.focus();
  // The focus starts on no face, so that Enter alone enters nothing.
  return h("div", { class: "stack", tabindex: -1, autofocus: true, onkeydown }, story,
    h("div", { class: "faces", role: "group", "aria-label": t("What the die shows") }, faces),
    h("p", { class: "hint with-mouse" }, t("Click the number, or type it and press Enter.")),
    h("div", { class: "row" }, button(t("Cancel"), () => answer(null))));
}

/**
 * @param {number} sides
 * @param {unknown[]} story
 * @param {(face: number | null) => void} answer
 */
function dieForm(sides, story, answer) {
  const input = h("input", { type: "number", min: 1, max: sides, required: true, autofocus: true });
  return answerForm(answer, t("Enter"), () => input.valueAsNumber, story, field(t("What the die shows"), input));
}

/**
 * @param {string[][]} cards Pairs of id and name.
 * @param {unknown[]} story
 * @param {(card: string | null) => void} answer
 */
function cardForm(cards, story, answer) {
  // Copies of a card look alike, so any one of them will do.
  const distinct = [...new Map(cards.toReversed().map((card) => [card[1], card])).values()];
  distinct.sort((a, b) => a[1].localeCompare(b[1], language));
  const control = select({ required: true, autofocus: true }, [["", t("Pick the card…")], ...distinct], "");
  return answerForm(answer, t("This is the card"), () => control.value, story, field(t("Card"), control));
}
