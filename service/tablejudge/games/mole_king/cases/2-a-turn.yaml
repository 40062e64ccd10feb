# Section 2: a turn.
format: 1
game: mole-king
positions:
  # A table game, with only the starting card laid: it covers (0, 0) to (1, 1). Red, seat 0, is to place.
  default:
    game: mole-king
    format: 1
    rules: 1
    pack: standard@1
    players: [{seat: 0}, {seat: 1}]
  dealt:
    seed: drill
    draws: 8
    players:
      0: {hand: [red-single-1, red-single-2, red-single-3, red-single-4]}
      1: {hand: [blue-full, blue-pair-1, blue-pair-2, blue-pair-3]}
  # Blue's card covers (2, 0) to (3, 1), with its marker on (3, 0).
  marked:
    players: {1: {marker: {x: 3, y: 0}}}
    placed: [{card: blue-single-1, at: {x: 2, y: 0}}]
  # Cards are 2 wide and 3 high, and the starting card covers (0, 0) to (2, 1).
  oblong:
    pack: drill@1

cases:
  - id: mk-201
    title: A marker stays through the others' turns, and comes back at the start of its owner's
    rules: [MK-2.1, MK-2.8]
    from: marked
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: -2, y: 0}}
      - do: {type: end_turn, seat: 0, marker: {x: -1, y: 1}}
        events: [{type: marker_placed, seat: 0, at: {x: -1, y: 1}}, {type: marker_returned, seat: 1, at: {x: 3, y: 0}}]
        view: {guarded: [{x: -1, y: 1}], players: [{marker: {x: -1, y: 1}}, {marker: null}]}
      - {do: {type: place, seat: 1, card: blue-full, at: {x: 2, y: 0}}, view: {players: {1: {silver: 4}}}}

  - id: mk-202
    title: A card is placed from the hand
    rules: [MK-2.2]
    from: dealt
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 0}}, refused: {code: not_in_hand, rule: MK-2.2, facts: {card: red-full}}}
      - {do: {type: place, seat: 0, card: blue-full, at: {x: 2, y: 0}}, refused: {code: not_in_hand, rule: MK-2.2, facts: {card: blue-full}}}
      - {do: {type: place, seat: 0, card: joker, at: {x: 2, y: 0}}, refused: {code: not_in_hand, rule: MK-2.2, facts: {card: joker}}}
      - do: {type: place, seat: 0, card: red-single-2, at: {x: 2, y: 0}}
        viewer: 0
        events: [{type: card_placed, seat: 0, card: red-single-2, at: {x: 2, y: 0}, rotation: 0, covered: 0}]
        no_events: [silver_gained, cards_drawn, endgame_started]
        view:
          phase: finish
          hand: {$only: [red-single-1, red-single-3, red-single-4]}
          players: {0: {silver: 0, score: 1, hand_size: 3, deck_size: 11}}
          sections: {$size: 8, $has: [{x: 2, y: 0, moles: [0]}, {x: 3, y: 1, moles: []}]}

  - id: mk-203
    title: At a table any card of one's colour may be placed, once
    rules: [MK-2.2, MK-1.3]
    state: {placed: [{card: red-full, at: {x: 0, y: 0}}]}
    steps:
      - legal: {place: 1176}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 0}}, refused: {code: not_in_hand}}
      - {do: {type: place, seat: 0, card: blue-full, at: {x: 2, y: 0}}, refused: {code: not_in_hand}}
      - {do: {type: place, seat: 0, card: red-joker, at: {x: 2, y: 0}}, refused: {code: not_in_hand}}
      - {do: {type: place, seat: 0, card: red-trio-2, at: {x: 2, y: 0}}, view: {players: {0: {hand_size: 3, deck_size: 10}}}}
      - {do: {type: end_turn, seat: 0}, events: [{type: cards_drawn, seat: 0, count: 1}], no_events: [cards_seen], view: {players: {0: {hand_size: 4, deck_size: 9}}}}

  - id: mk-204
    title: Touching corners is not enough, on any side
    rules: [MK-2.2, MK-2.3]
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 2}}, refused: {code: not_touching, rule: MK-2.3}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: -2, y: -2}}, refused: {code: not_touching}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: -2}}, refused: {code: not_touching, facts: {x: 2, y: -2}}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: -2, y: 2}}, refused: {code: not_touching}}

  - id: mk-205
    title: A card may not lie apart, however near or far
    rules: [MK-2.3]
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 3, y: 0}}, refused: {code: not_touching}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: -3}}, refused: {code: not_touching}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: -2000000000, y: 2000000000}}, refused: {code: not_touching}}

  - id: mk-206
    title: One shared edge is enough, and the table has no end
    rules: [MK-2.3]
    steps:
      - legal: {place: 1260}
      - {do: {type: place, seat: 0, card: red-full, at: {x: -2, y: -1}}, view: {sections: {$has: [{x: -2, y: -1, moles: [0]}]}}}
      - do: {type: end_turn, seat: 0}
      - {do: {type: place, seat: 1, card: blue-full, at: {x: -3, y: -3}}, view: {sections: {$size: 12}, players: {1: {silver: 0}}}}

  - id: mk-207
    title: A card is turned clockwise, and `at` is its top-left section after turning
    rules: [MK-2.3]
    steps:
      - do: {type: place, seat: 0, card: red-single-1, at: {x: 2, y: 0}, rotation: 90}
        events: [{type: card_placed, rotation: 90}]
        view: {sections: {$has: [{x: 3, y: 0, moles: [0]}]}}
      - do: {type: pay, seat: 0, token: gold}
      - {do: {type: place, seat: 0, card: red-single-2, at: {x: 0, y: 2}, rotation: 180}, view: {sections: {$has: [{x: 1, y: 3, moles: [0]}]}}}
      - do: {type: end_turn, seat: 0}
      - {do: {type: place, seat: 1, card: blue-single-1, at: {x: -2, y: 0}, rotation: 270}, view: {sections: {$has: [{x: -2, y: 1, moles: [1]}]}}}

  - id: mk-208
    title: An oblong card has two footprints
    rules: [MK-2.3]
    from: oblong
    steps:
      - legal: {place: 1890}
        offered: [{type: place, seat: 0, card: red-nest, at: {x: 0, y: -3}, rotation: 180}]
        not_offered: [{at: {x: 0, y: -3}, rotation: 270}]
      - {do: {type: place, seat: 0, card: red-corner-1, at: {x: -3, y: 0}}, refused: {code: not_touching}}
      - do: {type: place, seat: 0, card: red-corner-1, at: {x: -3, y: 0}, rotation: 90}
        view: {sections: {$size: 12, $has: [{x: -1, y: 0, moles: [0]}, {x: -3, y: 1, moles: []}]}}
        legal: {pay: 1, end_turn: 7}
        offered: [{type: end_turn, seat: 0, marker: {x: -1, y: 1}}]
      - {do: {type: end_turn, seat: 0, marker: {x: -3, y: 2}}, refused: {code: not_on_last_card}}

  - id: mk-209
    title: An oblong card turned three times lies with its top row on the left
    rules: [MK-2.3, MK-2.4, MK-3.5]
    from: oblong
    steps:
      - do: {type: place, seat: 0, card: red-crowd, at: {x: 0, y: 0}, rotation: 270}
        view:
          players: [{silver: 6, score: 3}, {score: 1}]
          sections:
            $only:
              - {x: 0, y: 0, moles: [1]}
              - {x: 0, y: 1, moles: [0]}
              - {x: 1, y: 0, moles: [3]}
              - {x: 1, y: 1, moles: [2]}
              - {x: 2, y: 0, moles: []}
              - {x: 2, y: 1, moles: [0, 0]}

  - id: mk-210
    title: Each section covered gives one silver
    rules: [MK-2.4]
    state: {players: {0: {silver: 1}}}
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}
        events: [{type: card_placed, covered: 2}, {type: silver_gained, seat: 0, amount: 2, silver: 3}]
        view: {players: [{silver: 3, score: 4}, {silver: 0}], sections: {$size: 6}}

  - id: mk-211
    title: One corner section covered gives one silver
    rules: [MK-2.4, MK-2.3]
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: -1, y: 1}}, view: {players: {0: {silver: 1}}}}

  - id: mk-212
    title: A position pays once, whatever it shows and however deep the stack
    rules: [MK-2.5, MK-3.5]
    state:
      players: {0: {silver: 40}}
      placed: [{card: red-full, at: {x: 0, y: 0}}, {card: blue-trio-1, at: {x: 0, y: 0}}]
    steps:
      - {do: {type: place, seat: 0, card: red-single-1, at: {x: 0, y: 0}}, view: {players: [{silver: 44, score: 1}, {score: 0}]}}

  - id: mk-213
    title: A card across a gap is paid only for what it covers
    rules: [MK-2.4, MK-2.5]
    state: {placed: [{card: blue-full, at: {x: 2, y: 1}}]}
    steps:
      - {do: {type: place, seat: 0, card: red-single-1, at: {x: 1, y: 0}}, view: {players: [{silver: 3}, {score: 3}]}}

  - id: mk-214
    title: Under max_overlap a card covers at most so many sections
    rules: [MK-2.5]
    state: {options: {max_overlap: 2}}
    steps:
      - legal: {place: 1200}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}, refused: {code: too_much_overlap, rule: MK-2.5, facts: {covered: 4, max_overlap: 2}}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 1}}, view: {players: {0: {silver: 2}}}}

  - id: mk-215
    title: A max_overlap of 0 allows only cards side by side
    rules: [MK-2.5]
    state: {options: {max_overlap: 0}}
    steps:
      - legal: {place: 720}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 1}}, refused: {code: too_much_overlap, facts: {covered: 1, max_overlap: 0}}}

  - id: mk-216
    title: A gold buys one more placement, which is paid for like the first
    rules: [MK-2.6, MK-2.7]
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 0}}, legal: {pay: 1, end_turn: 5}}
      - do: {type: pay, seat: 0, token: gold}
        events: [{type: paid, seat: 0, token: gold, amount: 1}]
        view: {phase: place, paid: true, players: {0: {gold: 0, silver: 0, hand_size: 3}}}
      - {do: {type: end_turn, seat: 0}, refused: {code: wrong_phase}}
      - {do: {type: place, seat: 0, card: red-pair-1, at: {x: 0, y: 1}}, view: {phase: finish, players: {0: {silver: 2, hand_size: 2}}}}

  - id: mk-217
    title: Four silver just gained buy the extra placement
    rules: [MK-2.6, MK-2.7]
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}, legal: {pay: 2, end_turn: 5}}
      - {do: {type: pay, seat: 0, token: silver}, events: [{type: paid, token: silver, amount: 4}], view: {players: {0: {gold: 1, silver: 0}}}}

  - id: mk-218
    title: Three silver and no gold buy nothing
    rules: [MK-2.6]
    state: {players: {0: {gold: 0, silver: 3}}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 0}}, legal: {end_turn: 5}}
      - {do: {type: pay, seat: 0, token: silver}, refused: {code: cannot_pay, rule: MK-2.6, facts: {token: silver, price: 4, held: 3}}}
      - {do: {type: pay, seat: 0, token: gold}, refused: {code: cannot_pay}}

  - id: mk-219
    title: There is one extra placement a turn, and one again for the next player
    rules: [MK-2.7]
    state: {players: {0: {silver: 9}}}
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 0}}
      - {do: {type: pay, seat: 0, token: silver}, view: {players: {0: {silver: 5}}}}
      - do: {type: place, seat: 0, card: red-pair-1, at: {x: 4, y: 0}}
      - {do: {type: pay, seat: 0, token: gold}, refused: {code: already_paid, rule: MK-2.7}}
      - {do: {type: pay, seat: 0, token: silver}, refused: {code: already_paid}}
      - {do: {type: end_turn, seat: 0}, events: [{type: cards_drawn, count: 2}]}
      - {do: {type: place, seat: 1, card: blue-full, at: {x: 6, y: 0}}, legal: {pay: 1, end_turn: 5}}

  - id: mk-220
    title: Nothing is drawn between two placements, and both cards are replaced after
    rules: [MK-2.7, MK-2.10]
    from: dealt
    steps:
      - do: {type: place, seat: 0, card: red-single-1, at: {x: 2, y: 0}}
      - {do: {type: pay, seat: 0, token: gold}, state: {draws: 8, players: {0: {hand: {$size: 3}}}}}
      - do: {type: place, seat: 0, card: red-single-2, at: {x: 4, y: 0}}
      - do: {type: end_turn, seat: 0}
        viewer: 0
        events: [{type: cards_drawn, seat: 0, count: 2}, {type: cards_seen, seat: 0, cards: {$only: [red-pair-4, red-diagonal-1]}}]
        state: {draws: 10}
        view: {hand: {$only: [red-single-3, red-single-4, red-pair-4, red-diagonal-1]}, players: {0: {hand_size: 4, deck_size: 9}}}

  - id: mk-221
    title: The marker is optional
    rules: [MK-2.8]
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 0}}
      - {do: {type: end_turn, seat: 0}, no_events: [marker_placed, marker_returned], view: {turn: 1, guarded: [], players: {0: {marker: null}}}}

  - id: mk-222
    title: The marker goes on the card placed last, on a mole or not, and does not score
    rules: [MK-2.8, MK-2.9]
    steps:
      - do: {type: place, seat: 0, card: red-single-1, at: {x: 2, y: 0}}
      - do: {type: pay, seat: 0, token: gold}
      - do: {type: place, seat: 0, card: red-single-2, at: {x: 3, y: 1}}
      - {do: {type: end_turn, seat: 0, marker: {x: 2, y: 0}}, refused: {code: not_on_last_card, rule: MK-2.8, facts: {card: red-single-2}}}
      - {do: {type: end_turn, seat: 0, marker: {x: 5, y: 2}}, refused: {code: not_on_last_card}}
      - {do: {type: end_turn, seat: 0, marker: {x: 4, y: 2}}, view: {players: {0: {marker: {x: 4, y: 2}, score: 2}}}}

  - id: mk-223
    title: The section under a marker cannot be covered, but the rest of its card can
    rules: [MK-2.9]
    from: marked
    steps:
      - legal: {place: 1620}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 3, y: 0}}, refused: {code: under_marker, rule: MK-2.9}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: -1}}, refused: {code: under_marker, facts: {x: 3, y: 0}}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}, view: {players: [{silver: 4}, {score: 0}]}}

  - id: mk-224
    title: Under marker_guards card, the whole card is safe, and may still be touched
    rules: [MK-2.9]
    from: marked
    state: {options: {marker_guards: card}}
    steps:
      - {legal: {place: 1320}, view: {guarded: {$only: [{x: 2, y: 0}, {x: 3, y: 0}, {x: 2, y: 1}, {x: 3, y: 1}]}}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 1}}, refused: {code: under_marker}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 4, y: 0}}, view: {phase: finish}}

  - id: mk-225
    title: A marker guards the top card under it, not one that lies beneath
    rules: [MK-2.9]
    from: marked
    state: {options: {marker_guards: card}, placed: {1: {card: blue-full, at: {x: 3, y: 0}}}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 4, y: 1}}, refused: {code: under_marker}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}, view: {players: {0: {silver: 4}}}}

  - id: mk-226
    title: Every other player's marker guards
    rules: [MK-2.9]
    from: marked
    state:
      players: {2: {seat: 2, marker: {x: -2, y: 1}}}
      placed: {1: {card: green-full, at: {x: -2, y: 0}}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: -3, y: 1}}, refused: {code: under_marker}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 3, y: -1}}, refused: {code: under_marker}}

  - id: mk-227
    title: The marker may stand on a rival's mole
    rules: [MK-2.8]
    from: oblong
    steps:
      - do: {type: place, seat: 0, card: red-gift, at: {x: 3, y: 0}}
      - {do: {type: end_turn, seat: 0, marker: {x: 3, y: 2}}, view: {sections: {$has: [{x: 3, y: 2, moles: [1]}]}, players: [{score: 2}, {score: 1}]}}

  - id: mk-228
    title: A marker guards its own card, and not later ones beside it
    rules: [MK-2.9]
    from: marked
    state:
      options: {marker_guards: card}
      players: {1: {marker: {x: 2, y: 0}}, 2: {seat: 2}}
      placed: {1: {card: green-full, at: {x: 0, y: 0}}, 2: {card: green-pair-1, at: {x: 2, y: -2}}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 3, y: 1}}, refused: {code: under_marker, facts: {x: 3, y: 1}}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}, view: {players: {0: {silver: 4}}}}

  - id: mk-229
    title: A table with a card that touches only a corner is impossible
    rules: [MK-2.3]
    state: {placed: [{card: blue-full, at: {x: 2, y: 0}}, {card: red-full, at: {x: 4, y: 2}}]}
    steps:
      - refused: {code: impossible_state, errors: [{pointer: /state/placed/1/at}]}

  - id: mk-230
    title: A card is laid against one that lies far from the starting card
    rules: [MK-2.3, MK-2.4]
    state: {placed: [{card: blue-full, at: {x: 2, y: 0}}, {card: red-full, at: {x: 4, y: 0}}, {card: blue-pair-1, at: {x: 6, y: 0}}]}
    steps:
      - {do: {type: place, seat: 0, card: red-pair-1, at: {x: 8, y: 2}}, refused: {code: not_touching}}
      - {do: {type: place, seat: 0, card: red-pair-1, at: {x: 7, y: 1}}, view: {players: {0: {silver: 1}}}}
