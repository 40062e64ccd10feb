// The service's drawing, with spots on top that take clicks, taps and keys.

import { button, fill, h, svg } from "./dom.js";
import { t } from "./i18n.js";
import { trail, travel } from "./motion.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FINGER = 34; // pixels across that a spot needs on a touch screen
const ZOOM_STEP = 1.4;
const MOST_ZOOM = 6;

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const nearest = (spots, to) => spots.reduce((best, spot) => (distance(spot, to) < distance(best, to) ? spot : best));

export class Board {
  spots = [];
  cursor = null; // the spot that Tab lands on, and where the preview is shown
  isPreviewing = false;
  chosenZoom = null;

  /** `onPick(spot)` acts on a spot, and `previewAt(spot)` draws what that would do, if anything. */
  constructor({ onPick, previewAt }) {
    Object.assign(this, { onPick, previewAt });
    this.spotLayer = svg("g");
    this.previewLayer = svg("g", { class: "preview", "aria-hidden": "true" });
    this.trailLayer = svg("g", { "aria-hidden": "true" });
    this.viewport = h("div", { class: "viewport", tabindex: -1 });
    const zoomButton = (sign, label, factor) => button(sign, () => this.zoomBy(factor), { "aria-label": label });
    this.element = h("div", { class: "board" }, this.viewport,
      h("div", { class: "zoom" }, zoomButton("+", t("Zoom in"), ZOOM_STEP), zoomButton("−", t("Zoom out"), 1 / ZOOM_STEP)));
    new ResizeObserver(() => this.box && this.fit()).observe(this.element);
  }

  /** Takes the board out of a drawing. Returns its box and the size of its cells. */
  setDrawing(text) {
    const drawing = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const partNamed = (name) => drawing.querySelector(`[data-part=${name}]`);
    const [part, ground, key] = ["board", "ground", "key"].map(partNamed);
    const kept = part ? [drawing.querySelector("defs"), part] : [...drawing.children];
    const { scrollLeft, scrollTop } = this.viewport;
    const size = this.drawing?.style.width ?? "100%";
    drawing.setAttribute("role", "group");
    drawing.setAttribute("aria-label", t("The board. Arrow keys move, and Enter picks."));
    this.drawing = document.adoptNode(drawing);
    fill(this.drawing, kept, this.spotLayer, this.previewLayer);
    ground?.after(this.spotLayer, drawing.querySelector("[data-part=coordinates]") ?? "", fill(this.trailLayer)); // so that lights do not cover what stands on the ground
    this.key = key && svg("svg", { viewBox: key.dataset.box, "font-family": drawing.getAttribute("font-family") }, key);
    this.drawing.style.width = this.drawing.style.height = size;
    fill(this.viewport, this.drawing).scrollTo(scrollLeft, scrollTop);
    this.isPreviewing = false;
    this.cursor = null;
    this.cell = Number(part?.dataset.cell ?? Infinity);
    return { box: (part?.dataset.box ?? drawing.getAttribute("viewBox")).split(" ").map(Number), cell: this.cell };
  }

  /** A spot is { key, x, y, label, outline, light, lit }. `light` has the attributes of a path. */
  setLayout({ box, home, spots }) {
    const hadFocus = this.spotLayer.contains(document.activeElement);
    const hasMoved = home && !(this.home && distance(home, this.home) === 0);
    Object.assign(this, { box, home, spots });
    this.drawing.setAttribute("viewBox", box.join(" "));
    fill(this.spotLayer, spots.map((spot) => (spot.element = this.drawSpot(spot))));
    const lit = spots.filter((spot) => spot.lit);
    const start = this.cursor ? spots : lit.length ? lit : spots;
    this.moveCursor(spots.length ? nearest(start, this.cursor ?? this.centre) : null, this.isPreviewing);
    if (hadFocus) this.focus();
    if (hasMoved || !this.zoom) this.fit();
    else this.resize();
  }

  /** A journey's trail stays until the next drawing. A new one is also travelled. */
  showJourney(journey, isNew) {
    this.trailLayer.append(trail(journey));
    if (isNew) travel(this.drawing, journey);
  }

  get centre() {
    const [left, top, width, height] = this.box;
    return this.home ?? { x: left + width / 2, y: top + height / 2 };
  }

  focus() {
    this.cursor?.element.focus({ preventScroll: true });
  }

  drawSpot(spot) {
    return svg("g", {
      class: spot.lit ? "spot lit" : "spot",
      transform: `translate(${spot.x} ${spot.y})`,
      role: "button",
      tabindex: -1,
      "aria-label": spot.lit ? t("{spot}, legal", { spot: spot.label }) : spot.label,
      "data-spot": spot.key,
      onpointermove: (event) => event.pointerType !== "touch" && !this.isShown(spot) && this.moveCursor(spot, true),
      onfocus: () => spot.element.matches(":focus-visible") && this.moveCursor(spot, true),
      onclick: () => this.choose(spot),
      onkeydown: (event) => this.onKey(event, spot),
    },
    svg("title", {}, spot.label),
    svg("path", { class: "reach", d: spot.outline }),
    spot.lit && svg("path", { class: "light", ...spot.light }));
  }

  isShown = (spot) => this.isPreviewing && this.cursor === spot;

  moveCursor(spot, isPreviewing) {
    this.cursor?.element.setAttribute("tabindex", -1);
    spot?.element.setAttribute("tabindex", 0);
    Object.assign(this, { cursor: spot, isPreviewing });
    fill(this.previewLayer, spot && isPreviewing && this.previewAt(spot));
    this.previewLayer.classList.toggle("illegal", !spot?.lit);
  }

  /** A finger cannot hover, so where there is a preview its first tap only shows that. */
  choose(spot) {
    const wasShown = this.isShown(spot);
    this.moveCursor(spot, true);
    if (wasShown || !this.previewLayer.firstChild) this.onPick(spot);
  }

  onKey(event, spot) {
    if (event.key === "Enter" || event.key === " ") this.choose(spot);
    else if (event.key in ARROWS) this.step(spot, ...ARROWS[event.key]);
    else return;
    event.preventDefault();
  }

  step(from, dx, dy) {
    const along = (spot) => (spot.x - from.x) * dx + (spot.y - from.y) * dy;
    const aside = (spot) => Math.abs((spot.x - from.x) * dy + (spot.y - from.y) * dx);
    const ahead = this.spots.filter((spot) => along(spot) > aside(spot));
    if (!ahead.length) return;
    // Between two hexes that are equally near, lean towards the column that the run began in.
    if (dx || !this.cursorColumn) this.cursorColumn = { x: from.x + dx * this.cell };
    const next = nearest(ahead, { x: from.x + Math.sign(this.cursorColumn.x - from.x + 0.5), y: from.y });
    this.moveCursor(next, true);
    next.element.focus();
  }

  zoomBy(factor) {
    this.chosenZoom = Math.min(MOST_ZOOM, Math.max(1, this.zoom * factor));
    this.fit();
  }

  /** Unless the player has zoomed, the whole board shows, or as much as fingers can use. */
  resize() {
    const [, , width, height] = this.box;
    const { clientWidth, clientHeight } = this.element;
    const cell = this.cell * Math.min(clientWidth / width, clientHeight / height);
    const isCramped = this.home && cell < FINGER * 0.8 && matchMedia("(pointer: coarse)").matches;
    this.zoom = this.chosenZoom ?? (isCramped ? Math.min(MOST_ZOOM, FINGER / cell) : 1);
    this.drawing.style.width = this.drawing.style.height = `${100 * this.zoom}%`;
  }

  fit() {
    this.resize();
    const { x, y } = this.centre;
    const onScreen = new DOMPoint(x, y).matrixTransform(this.drawing.getScreenCTM() ?? undefined);
    const frame = this.viewport.getBoundingClientRect();
    this.viewport.scrollBy(onScreen.x - frame.x - frame.width / 2, onScreen.y - frame.y - frame.height / 2);
  }
}
