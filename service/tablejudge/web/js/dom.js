// Builds elements. Strings always become text, so nothing from a pack can become markup.

import { t } from "./i18n.js";

const SVG = "http://www.w3.org/2000/svg";

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** Replaces the children. Lists are flattened; null, undefined and false are skipped. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false && child !== ""));
  return element;
}

export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS(SVG, tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const field = (label, control, hint) =>
  h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));

/** `entries` are values, or pairs of value and label. */
export const select = (attributes, entries, chosen) =>
  h("select", attributes, entries.map((entry) => {
    const [value, label] = Array.isArray(entry) ? entry : [entry, entry];
    return h("option", { value, selected: value === chosen }, label);
  }));

/** A seat's emblem, borrowed from the drawing on the page. */
export const emblem = (seat) =>
  svg("svg", { class: "emblem", viewBox: "-18 -18 36 36", "aria-hidden": "true" },
    svg("use", { href: `#seat-${seat}` }));

export const capitalised = (text) => text.replace(/^./, (first) => first.toUpperCase());

/** "attack_city" as "Attack city". */
export const words = (name) => capitalised(name.replaceAll("_", " "));

export const plural = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** Runs `redraw`, then puts the focus back on whatever has the same `data-key` as before. */
export function keepingFocus(container, redraw) {
  const key = container.contains(document.activeElement) && document.activeElement.dataset.key;
  redraw();
  if (key) container.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function copyButton(label, text, attributes = {}) {
  const element = button(label, async () => {
    element.textContent = (await copy(text())) ? t("Copied") : t("Could not copy");
    setTimeout(() => (element.textContent = label), 1500);
  }, attributes);
  return element;
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP from another machine has no `navigator.clipboard`.
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply, { once: true });
    return document.execCommand("copy");
  }
}

export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
