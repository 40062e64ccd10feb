// Games in progress, kept in the browser so that a reload resumes them.

import { Problem } from "./api.js";
import { t } from "./i18n.js";

const PREFIX = "tablejudge.game.";
const MOST_LOCAL = 20;

export function randomHex(bytes) {
  const drawn = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(drawn, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const addressOf = (save) => `#play/${save.key}`;

export function loadSave(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** The newest first. */
export function allSaves() {
  const keys = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  return keys.map((name) => loadSave(name.slice(PREFIX.length))).filter(Boolean).sort((a, b) => b.time - a.time);
}

export const forget = (save) => localStorage.removeItem(PREFIX + save.key);

/** Nothing else is ever dropped to make room. The newest first. */
const finishedSaves = () => allSaves().filter((save) => save.isOver || save.kind === "replay");

export function setItem(name, text) {
  for (;;) {
    try {
      return localStorage.setItem(name, text);
    } catch {
      const oldest = finishedSaves().findLast((save) => PREFIX + save.key !== name);
      const detail = t("The browser has no room to save this game. Forget an old one on the first page.");
      if (!oldest) throw new Problem({ code: "storage_full", detail });
      forget(oldest);
    }
  }
}

/** Stores `save` with `changes`, unless another tab has stored it since this one read it. */
export function store(save, changes = {}) {
  const stored = loadSave(save.key);
  if (stored && stored.time !== save.time) {
    throw new Problem({ code: "changed_elsewhere", detail: t("This game has moved on in another tab.") });
  }
  const changed = { ...save, ...changes, time: Math.max(Date.now(), (save.time ?? 0) + 1) };
  setItem(PREFIX + save.key, JSON.stringify(changed));
  return Object.assign(save, changed);
}

/** Brings `save` up to what is stored, and tells whether that differed. */
export function refresh(save) {
  const stored = loadSave(save.key) ?? save;
  const isChanged = stored.time !== save.time;
  Object.assign(save, stored);
  return isChanged;
}

/** For changes that hold whatever another tab has done. `changesTo` gets the save as it is stored. */
export function update(save, changesTo) {
  refresh(save);
  const changes = changesTo(save);
  return JSON.stringify({ ...save, ...changes }) === JSON.stringify(save) ? save : store(save, changes);
}

/** Calls `listener` when another tab changes `save`, or with null any save. */
export function onChangeElsewhere(save, listener, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX + (save?.key ?? "")) && listener(), { signal });
}

export function newSave(fields) {
  finishedSaves().slice(MOST_LOCAL - 1).forEach(forget);
  return store({ key: randomHex(4), ...fields });
}
