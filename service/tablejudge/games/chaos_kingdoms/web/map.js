// The hexes of the drawing, and what a click on one may mean.

import { t } from "../../js/i18n.js";
import { keyOf } from "../../js/offers.js";
import { cityName, holderOf, jabberwockyName, nameOf, seatName } from "./names.js";

const isAt = (at) => (thing) => thing.at?.q === at.q && thing.at.r === at.r;

function hexagon(radius) {
  const corners = [0, 1, 2, 3, 4, 5].map((corner) => (Math.PI / 3) * corner);
  return `M${corners.map((angle) => `${radius * Math.sin(angle)} ${radius * Math.cos(angle)}`).join("L")}z`;
}

export function describe(at, terrain, scene) {
  const { cities, players, jabberwockies, piles, placed = [], hexes = [] } = scene.view;
  const terrains = { plain: t("Plain"), water: t("Water"), adventure: t("Adventure"), city: t("City") };
  const here = (things, name) => things.filter(isAt(at)).map(name);
  return [
    `${terrains[hexes.find(isAt(at))?.terrain ?? terrain]} (${at.q}, ${at.r})`,
    ...here(cities, ({ id, owner, shrine }) =>
      (owner === null ? cityName(id, scene) : t("{city} of {name}", { city: cityName(id, scene), name: seatName(owner, scene) })) +
      (shrine ? ` ${t("with a shrine")}` : "")),
    ...here(players, ({ seat }) => seatName(seat, scene)),
    ...here(jabberwockies, ({ jabberwocky }) => jabberwockyName(jabberwocky, scene)),
    ...here(piles, () => t("a pile of cards")),
    ...here(placed, ({ card }) => nameOf(card, scene)),
  ].join(", ");
}

const radiusOf = ({ cell }) => Math.round(cell / Math.sqrt(3)); // whole, though the drawing rounds `cell`
const centreAt = (radius) => ({ q, r }) => ({ x: radius * Math.sqrt(3) * (q + r / 2), y: radius * 1.5 * r });

export function journey({ type, seat, from, to, path }, { view, drawn }) {
  if (type !== "moved" || !isAt(to)(view.players[seat])) return null;
  const points = [from, ...(path?.length ? path : [to])].map(centreAt(radiusOf(drawn)));
  return { piece: `[data-part=board] > g:has(> use[href="#seat-${seat}"])`, points };
}

export function layout(scene) {
  const { box } = scene.drawn;
  const radius = radiusOf(scene.drawn);
  const centre = centreAt(radius);
  const [outline, light] = [hexagon(radius), { d: hexagon(radius - 3.5) }];
  const spots = scene.pack.hexes.map(({ terrain, ...at }) =>
    ({ ...centre(at), at, key: `${at.q},${at.r}`, label: describe(at, terrain, scene), outline, light }));
  const hero = scene.view.players[scene.seat ?? scene.view.turn].at;
  return { box, spots, home: centre(hero ?? { q: 0, r: 0 }) };
}

/** The hex that an offered action is aimed at, if any. */
function aimOf(action, scene) {
  const { players, cities, jabberwockies } = scene.view;
  if (!action.type.startsWith("attack_")) return null;
  return (
    players[action.target] ??
    cities.find(({ id }) => id === action.city) ??
    jabberwockies.find(({ jabberwocky }) => jabberwocky === action.jabberwocky) ??
    holderOf(action.card, scene)
  );
}

export function actionsAt({ at }, draft, scene) {
  const { view, seat, legal } = scene;
  const hexField = ["at", "to"].find((field) => draft?.[field]);
  if (hexField) return [{ ...draft, [hexField]: at }];
  const move = { type: "move", seat, to: at };
  if (["start", "move"].includes(view.phase)) return [move];
  const here = (things) => things.filter(isAt(at));
  return [
    ...legal.map(({ action }) => action).filter((action) => keyOf(aimOf(action, scene)?.at) === keyOf(at)),
    ...here(view.players).filter((other) => other.seat !== seat).map((other) => ({ type: "attack_player", seat, target: other.seat })),
    ...here(view.jabberwockies).map(({ jabberwocky }) => ({ type: "attack_jabberwocky", seat, jabberwocky })),
    ...here(view.cities).map(({ id }) => ({ type: "attack_city", seat, city: id })),
    move,
  ];
}
