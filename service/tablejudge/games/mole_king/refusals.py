"""Every way to break a rule: its code, which rulebook.yaml explains, and its sentence."""

from tablejudge.engine.refusals import RefusalKind

no_such_card = RefusalKind("not_in_hand", "The pack has no card {card.quoted}.")
other_colour = RefusalKind("not_in_hand", "{card} is not of your colour.")
already_placed = RefusalKind("not_in_hand", "{card} is on the table already.")
not_in_hand = RefusalKind("not_in_hand", "{card} is not in your hand.")
not_touching = RefusalKind(
    "not_touching",
    "At ({x}, {y}) the card would neither cover a section nor share an edge with one."
    " Touching corners is not enough.",
)
under_marker = RefusalKind(
    "under_marker", "The card would cover ({x}, {y}), which a marker guards."
)
mole_guarded = RefusalKind(
    "mole_guarded",
    "A player has used all their cards, so the mole at ({x}, {y}) may not be covered.",
)
too_much_overlap = RefusalKind(
    "too_much_overlap", "The card would cover {covered.sections}; the limit is {max_overlap}."
)
already_paid = RefusalKind("already_paid", "A turn has only one extra placement.")
empty_hand = RefusalKind("empty_hand", "You have no card left to place.")
cannot_pay = RefusalKind(
    "cannot_pay", "An extra placement costs {price} {token.token}, and you have {held}."
)
not_on_last_card = RefusalKind(
    "not_on_last_card",
    "The marker goes on the card you placed last, {card}, which lies from {first} to {last};"
    " {marker} is not on it.",
)
no_such_target = RefusalKind("no_such_target", "The game has no seat {target}.")
