// A person's own pack: sends its file to the service, and keeps it for when the service has dropped it.

/** @import { Game, Problem } from "./shapes.js" */
import { call } from "./api.js";
import { field, fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { notice } from "./notice.js";
import { allSaves, setItem } from "./saves.js";

const MOST_UNUSED = 5;

/** @param {string} game */
const prefixOf = (game) => `tablejudge.pack.${game}.`;

/**
 * @param {string} game
 * @returns {{ id: string, time: number, base64: string }[]} The newest first.
 */
function keptFiles(game) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(game)));
  return keys.map((key) => JSON.parse(localStorage.getItem(key) ?? "")).sort((a, b) => b.time - a.time);
}

/** @param {string} game */
export const ownPacks = (game) => keptFiles(game).map(({ id }) => id);

/**
 * @param {Pick<Game, "path">} game
 * @param {Blob} file
 * @returns {Promise<string>} The pack's id.
 */
async function upload(game, file) {
  const why = t("Checks a pack's file, and answers with an id that any setup may name.");
  return (await call("POST", `${game.path}/packs`, { file, why })).pack;
}

/**
 * Whether this browser has the pack's file, and has now sent it again.
 * @param {Pick<Game, "id" | "path">} game
 * @param {string | undefined} pack
 */
export async function uploadAgain(game, pack) {
  const kept = keptFiles(game.id).find(({ id }) => id === pack);
  if (kept) await upload(game, new Blob([Uint8Array.from(atob(kept.base64), (byte) => byte.charCodeAt(0))]));
  return Boolean(kept);
}

/**
 * @param {string} game
 * @param {string} id
 * @param {Blob} file
 */
async function keep(game, id, file) {
  const base64 = btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
  const used = allSaves().map(({ state, record }) => (state ?? record?.state ?? record?.setup)?.pack);
  const unused = ownPacks(game).filter((pack) => !used.includes(pack));
  for (const pack of unused.slice(MOST_UNUSED - 1)) localStorage.removeItem(prefixOf(game) + pack);
  setItem(prefixOf(game) + id, JSON.stringify({ id, time: Date.now(), base64 }));
}

/**
 * A place to drop a pack's file. While the file has errors, the form around it cannot be sent.
 * @param {Game} game
 * @param {(id: string) => void} onAccepted
 */
export function packDrop(game, onAccepted) {
  const result = h("div", { "aria-live": "polite" });
  /** @type {File | undefined} */
  let latest;

  const take = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    latest = file;
    input.setCustomValidity(t("This pack cannot be played yet. Drop its file again, or pick another pack."));
    fill(result, h("p", {}, t("Checking {file}…", { file: file.name })));
    try {
      const bytes = new Blob([await file.arrayBuffer()]);
      const id = await upload(game, bytes);
      if (file !== latest) return;
      await keep(game.id, id, bytes);
      clear();
      fill(result, h("p", { class: "accepted" }, t("{file} is ready to play.", { file: file.name })));
      onAccepted(id);
    } catch (problem) {
      if (file === latest) fill(result, notice(problem));
    }
    input.value = ""; // or choosing the same file, once it is mended, would do nothing
  };
  const clear = () => {
    input.setCustomValidity("");
    fill(result);
  };
  const input = h("input", { type: "file", onchange: () => take(input.files[0]) });
  const ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
  const ondrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    take(event.dataTransfer?.files[0]);
  };
  const hint = t("A YAML file or a spreadsheet with your own board and cards.");
  const element = h("div", { class: "stack drop", ondragover, ondrop }, field(t("Drop a pack's file here, or choose it"), input, hint), result);
  return { element, clear };
}
