// The form that puts a position right, with the action `adjust`.

/** @import { Table } from "./shapes.js" */
import { Problem } from "./api.js";
import { answerForm, ask } from "./dialogs.js";
import { field, fill, h, select, words } from "./dom.js";
import { t } from "./i18n.js";

const LONGEST_NOTE = 200;

/**
 * A field for a number. `read` gives nothing unless it was changed.
 * @param {string} label
 * @param {number} now
 */
export function numberControl(label, now) {
  const input = h("input", { type: "number", required: true, value: now });
  /** @returns {number | undefined} */
  const read = () => (input.valueAsNumber === now ? undefined : input.valueAsNumber);
  return { element: field(label, input), read };
}

/**
 * For a game that leaves corrections to the gamekit: any number that the view has of a player.
 * @param {Record<string, unknown>} player
 */
export function numberCorrections(player = {}) {
  const controls = Object.entries(player).flatMap(([name, value]) =>
    (name !== "seat" && typeof value === "number" ? [{ name, ...numberControl(words(name), value) }] : []));
  return {
    elements: h("div", { class: "fields" }, controls.map(({ element }) => element)),
    read: () => ({ set: Object.fromEntries(controls.map(({ name, read }) => [name, read()])) }),
  };
}

/** @param {Table} table */
export async function correct(table) {
  const { presentation, scene, driver } = table;
  const seats = [...scene.names.keys()].filter((seat) => presentation.isPlaying(seat, scene));
  const fields = h("div", { class: "stack" });
  const note = h("input", { maxlength: LONGEST_NOTE });
  /** @type {ReturnType<typeof numberCorrections>} */
  let controls;
  const onchange = () => {
    controls = presentation.corrections(Number(target.value), scene);
    fill(fields, controls.elements);
  };
  const target = select({ onchange }, seats.map((seat) => [seat, presentation.seatName(seat, scene)]), scene.seat);
  onchange();

  // Judged while the form is open, so that a refusal loses nothing that was typed.
  const judged = async () => {
    const action = { type: "adjust", seat: scene.seat, target: Number(target.value), ...controls.read(), note: note.value.trim() || undefined };
    const { refusal } = await driver.validate(action);
    if (refusal) throw new Problem(refusal);
    return action;
  };
  const action = await ask(t("Correct the position"), (/** @type {(value: unknown) => void} */ answer) =>
    answerForm(answer, t("Correct"), judged,
      field(t("Player"), target), fields,
      field(t("Why"), note, t("Everyone sees the correction and this note."))));
  if (action) await table.send(action);
}
