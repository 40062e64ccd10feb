// Looks ids up in the served pack.

import { capitalised, h } from "../../js/dom.js";
import { t, tn } from "../../js/i18n.js";

const indexes = new WeakMap();

/** A hero, faction or card. A tesseract piece is the one thing held that no pack lists. */
export function entryOf(id, { pack }) {
  if (!indexes.has(pack)) {
    const entries = [...pack.heroes, ...pack.factions, ...pack.encounters, ...pack.loot];
    indexes.set(pack, new Map(entries.map((entry) => [entry.id, entry])));
  }
  return indexes.get(pack).get(id) ?? { name: t("Tesseract piece {number}", { number: id.replace("tesseract-", "") }), kind: "piece" };
}

export const nameOf = (id, scene) => entryOf(id, scene).name;

export const cityName = (id, { pack }) => pack.cities.find((city) => city.id === id).name;

export function seatName(seat, scene) {
  const { hero } = scene.view.players[seat];
  return scene.names[seat] ?? (hero ? nameOf(hero, scene) : t("Seat {seat}", { seat }));
}

/** The board shows a Jabberwocky's attack, so that is its name. */
export function jabberwockyName(number, { view }) {
  const { attack } = [...view.jabberwockies, ...(view.jabberwockies_to_place ?? [])].find(({ jabberwocky }) => jabberwocky === number) ?? {};
  return t("Jabberwocky {attack}", { attack: attack ?? "?" });
}

export const holderOf = (card, { view }) =>
  view.players.find((player) =>
    [...player.followers, ...player.spells, ...player.pieces, ...player.items.map((item) => item.card)].includes(card));

/** A card's name and text. `notes` are what the view adds, such as its charges. */
export function cardText(id, scene, ...notes) {
  const { name, kind, text, flavour } = entryOf(id, scene);
  const kinds = { enemy: t("enemy"), follower: t("follower"), item: t("item"), spell: t("spell"), event: t("event"), piece: t("piece") };
  const count = scene.view.counters?.find(({ card }) => card === id)?.count;
  const tags = [kinds[kind] ?? kind, count && tn(count, "{count} counter", "{count} counters"), ...notes].filter(Boolean).join(" · ");
  return h("span", { class: "card-text" },
    h("b", {}, capitalised(name)), " ", tags && h("span", { class: "tag" }, tags),
    h("small", {}, text, " ", flavour && h("i", {}, flavour)));
}
