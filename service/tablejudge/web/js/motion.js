// Shows how pieces got where they are.

/** @import { Point } from "./shapes.js" */
import { svg } from "./dom.js";

/** @typedef {{ piece: string, points: Point[] }} Journey `piece` selects it in the drawing. */

const STEP_TIME = 130; // milliseconds

/**
 * Moves a piece, which is drawn at the end of its journey, along the way there.
 * @param {Element} drawing
 * @param {Journey} journey
 */
export function travel(drawing, { piece, points }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const end = points[points.length - 1];
  const keyframes = points.map(({ x, y }) => ({ translate: `${x - end.x}px ${y - end.y}px` }));
  drawing.querySelector(piece)?.animate(keyframes, { duration: STEP_TIME * points.length, easing: "ease-in-out" });
}

/** @param {Journey} journey */
export const trail = ({ points }) => svg("polyline", { class: "trail", points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
