// A link as a QR code, for a phone's camera.

import { encode } from "../vendor/uqr.js";
import { svg } from "./dom.js";

/**
 * @param {string} link
 * @param {string} label
 */
export function qrCode(link, label) {
  /** @type {{ size: number, data: boolean[][] }} */
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  // Black on white in a dark page too, since not every camera reads the reverse.
  return svg("svg", { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label, "shape-rendering": "crispEdges" },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000" }));
}
