// Cards as the served pack prints them, drawn with the figures of the service's own drawing.

import { capitalised, svg } from "../../js/dom.js";
import { t, tn } from "../../js/i18n.js";

export const ROTATIONS = [0, 90, 180, 270];

const turnedOnce = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]).reverse());

/** The rows of the card that a `place` action lays, turned as it says. */
export function rowsOf({ card, rotation }, { pack }) {
  let { rows } = pack.cards.find(({ id }) => id === card);
  for (let turned = 0; turned < rotation; turned += 90) rows = turnedOnce(rows);
  return rows;
}

/** A card whose sections are `cell` across, with its top-left corner at the origin. */
export const face = (rows, cell) => [
  svg("rect", { class: "card-edge", width: rows[0].length * cell, height: rows.length * cell, rx: cell / 8 }),
  rows.map((row, y) => row.map((moles, x) =>
    svg("use", { href: `#${["mk-section", ...moles].join("-")}`, x: (x + 0.5) * cell, y: (y + 0.5) * cell }))),
];

export const colourName = (colour, { pack, names }) => names[colour] ?? capitalised(pack.colours[colour]);

export const molesInWords = (moles, scene) =>
  [...new Set(moles)]
    .map((colour) => `${tn(moles.filter((mole) => mole === colour).length, "{count} mole", "{count} moles")} (${colourName(colour, scene)})`)
    .join(` ${t("and")} `) || t("empty");
