// Where cards and markers can be put, and how they would look there.

import { svg } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { keyOf } from "../../js/offers.js";
import { face, molesInWords, rowsOf } from "./cards.js";

const SMALLEST_LAWN = 8; // sections across

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const square = (side) => `M${-side / 2} ${-side / 2}h${side}v${side}h${-side}z`;
const dot = (radius) => `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** The first and last section along one axis, with room around the cards to lay any other. */
function extent(axis, { view, pack }) {
  const used = view.sections.map((section) => section[axis]);
  const [first, last] = [Math.min(...used), Math.max(...used)];
  const longest = Math.max(...pack.cards.flatMap(({ rows }) => [rows.length, rows[0].length]));
  const margin = Math.max(longest, Math.ceil((SMALLEST_LAWN - (last - first + 1)) / 2));
  return [first - margin, last + margin];
}

export function layout(scene, draft) {
  const { cell } = scene.drawn;
  const [[left, right], [top, bottom]] = [extent("x", scene), extent("y", scene)];
  const box = [left - 0.2, top - 0.2, right - left + 1.4, bottom - top + 1.4].map((sections) => sections * cell);
  // While a card is in hand, a spot lies under the card's middle, so that the card follows the pointer.
  const rows = draft?.type === "place" && rowsOf(draft, scene);
  const [width, height] = rows ? [rows[0].length, rows.length] : [1, 1];
  const showing = new Map(scene.view.sections.map(({ moles, ...at }) => [keyOf(at), molesInWords(moles, scene)]));
  const spots = range(top, bottom - height + 1).flatMap((y) => range(left, right - width + 1).map((x) => ({
    at: { x, y },
    key: `${x},${y}`,
    x: (x + width / 2) * cell,
    y: (y + height / 2) * cell,
    label: `${rows ? t("Top-left at") : t("Section")} (${x}, ${y}), ${showing.get(keyOf({ x, y })) ?? t("bare table")}`,
    outline: square(cell),
    light: rows ? { d: dot(cell / 12), class: "light dot" } : { d: square(cell - 8) },
  })));
  const last = scene.view.placed.at(-1)?.at ?? { x: 0, y: 0 };
  return { box, spots, home: { x: (last.x + 1) * cell, y: (last.y + 1) * cell } };
}

export const actionsAt = ({ at }, draft, { seat }) =>
  [draft?.type === "place" ? { ...draft, at } : { type: "end_turn", seat, marker: at }];

export function preview(action, scene) {
  const { cell } = scene.drawn;
  const { x, y } = action.at ?? action.marker;
  return svg("g", { transform: `translate(${x * cell} ${y * cell})` },
    action.marker
      ? svg("use", { href: `#mk-marker-${action.seat}`, x: cell / 2, y: cell / 2 })
      : face(rowsOf(action, scene), cell));
}
