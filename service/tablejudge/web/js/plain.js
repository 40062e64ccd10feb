// How a game is presented unless its folder's web/presentation.js exports something better.
//
// A `scene` is { view, pack, legal, toAct, outcome, log, names, seat, viewer, drawn }. `seat` is who this
// screen acts for, and `viewer` is whose screen it is; either may be null. `drawn` has the drawing's
// `box` and the size of a `cell`. A `draft` is an action in the making.

import { numberCorrections } from "./correction.js";
import { words } from "./dom.js";
import { t } from "./i18n.js";

const spelt = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));

export const plainPresentation = {
  /** A sentence for the first page, and the scenario that is drawn above it. */
  blurb: "",
  showcase: null,
  /** Whether views differ by seat, so that a shared screen needs a hand-over. */
  hasSecrets: false,
  /** The fields that are chosen on the board, and those whose every value gets its own button. */
  boardFields: [],
  spreadFields: [],

  /** { label, hint, values } for an option in the setup, in words for players. */
  optionWording: (name) => null,

  seatCount: (view) => view.players.length,
  seatName: (seat, scene) => scene.names[seat] ?? t("Seat {seat}", { seat }),
  cardName: (card, scene) => card,
  /** Whether a seat is still in the game, so that it is offered to resign. */
  isPlaying: (seat, scene) => !scene.view.players?.[seat]?.resigned,
  stage: (scene) => (scene.view.round ? t("Round {round}", scene.view) : ""),
  /** What the seat to act is asked: a title, then anything that helps to decide. */
  question: (scene) => [t("Your turn")],
  /** The same for a real die or card that the referee `needs`. */
  chanceQuestion(needs, scene, presentation) {
    const name = presentation.seatName(needs.seat ?? scene.toAct, scene);
    return [needs.kind === "die" ? t("{name} rolls a die", { name }) : t("{name} draws a card", { name })];
  },
  /** An offer's button. Offers with one label share it, and `variant` tells them apart. */
  label: (offer, scene) => (offer.choices.length ? null : offer.label) ?? words(offer.action.type),
  variant: (offer, scene) => offer.label ?? spelt(offer.action),
  choiceLabel: (choice, action, scene) => words(choice.field),
  valueLabel: (value, field, scene) => spelt(value),
  /** Whether the order in which a choice's values are picked matters. */
  isOrdered: (choice, scene) => false,
  /** Whether an action with odds is the defender's, and the pairs of field and label for bonuses to them. */
  isDefence: (action) => false,
  bonuses: (action, scene) => [],
  /** Actions that a player may wonder about, as offers, for "Why not?". */
  wishes: (scene) => [],
  /** { elements, read }: the controls that correct a seat, and the fields of `adjust` that they stand for. */
  corrections: (target, scene) => numberCorrections(scene.view.players?.[target]),
  /** Controls in place of the usual form, and the draft that a key press leads to. */
  controls: (draft, scene, setDraft) => null,
  onKey: (key, draft, scene) => null,

  /** { box, home, spots }: the part to show, the point to keep in sight, and what can be clicked. */
  layout: (scene, draft) => ({ box: scene.drawn.box, spots: [] }),
  /** What a click on a spot may mean, the likeliest first. It is lit if one of these is offered. */
  actionsAt: (spot, draft, scene) => [],
  /** What an action would look like on the board. If there is such a thing, a tap shows it first. */
  preview: (action, scene) => null,
  /** { piece, points }: the way that an event moved a piece, which a CSS selector finds in the drawing. */
  journey: (event, scene) => null,

  player: (seat, scene) => null,
  /** What stays in sight below the decision, and what illustrates an event in the log. */
  spotlight: (scene) => null,
  illustration: (event, scene) => null,
  /** Whether an event is too slight to be the one that a phone shows. */
  isRoutine: (event) => false,
};
