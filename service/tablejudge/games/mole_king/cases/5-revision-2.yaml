# Revision 2: overlap, the limits on silver, what a marker guards, and ties.
format: 1
game: mole-king
positions:
  # A table game, with only the starting card laid: it covers (0, 0) to (1, 1). Red, seat 0, is to place.
  default:
    game: mole-king
    format: 1
    rules: 2
    pack: standard@1
    players: [{seat: 0}, {seat: 1}]
  # Blue's card covers (2, 0) to (3, 1), with its marker on (3, 0).
  marked:
    players: {1: {marker: {x: 3, y: 0}}}
    placed: [{card: blue-single-1, at: {x: 2, y: 0}}]
  # Green, who went first, has run out. Green and red show 5 moles each, and blue has the last turn.
  level:
    pack: short@1
    first_seat: 2
    turn: 1
    players: {2: {seat: 2}}
    placed:
      - {card: green-dot, at: {x: 0, y: 0}}
      - {card: green-square, at: {x: 0, y: 0}}
      - {card: green-strip, at: {x: 0, y: 2}}
      - {card: red-square, at: {x: 2, y: 0}}
      - {card: red-strip, at: {x: 0, y: -1}}

cases:
  - id: mk-140
    title: A setup without rules plays revision 1
    rules: [MK-2.5]
    setup: {players: 2, table: true, options: {marker_guards: section, tiebreak: shared}}
    steps:
      - {state: {rules: 1, options: null}, view: {silver_left: null}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}, view: {players: {0: {silver: 4}}}}

  - id: mk-141
    title: Revision 2 starts like revision 1, with 16 silver in the supply
    rules: [MK-1.1, MK-2.5]
    setup: {players: 4, table: true, rules: 2}
    steps:
      - state: {rules: 2, options: null}
        view: {silver_left: 16, silver_price: 4, players: {3: {gold: 1, silver: 0, hand_size: 4, deck_size: 11}}}

  - id: mk-250
    title: In revision 2 a card covers at most 2 sections
    rules: [MK-2.5]
    steps:
      # 8 places that cover 1 or 2 sections, and 12 that only share an edge; 15 cards; 4 rotations.
      - legal: {place: 1200}
      - do: {type: place, seat: 0, card: red-full, at: {x: 0, y: 0}}
        refused: {code: too_much_overlap, rule: MK-2.5, facts: {covered: 4, max_overlap: 2}}
      - do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 1}}
      - do: {type: pay, seat: 0, token: gold}
      - {do: {type: place, seat: 0, card: red-pair-1, at: {x: 1, y: 0}}, refused: {code: too_much_overlap, facts: {covered: 3}}}
      - {do: {type: place, seat: 0, card: red-pair-1, at: {x: 2, y: 1}}, view: {silver_left: 13, players: {0: {silver: 3}}}}

  - id: mk-251
    title: The options replace each ruling of revision 2
    rules: [MK-2.5, MK-2.9]
    from: marked
    state: {options: {max_overlap: 4, silver_supply: 20, marker_guards: section}}
    steps:
      - state: {options: {marker_guards: section}}
        view: {guarded: [{x: 3, y: 0}], silver_left: 20}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}, view: {silver_left: 16}}

  - id: mk-252
    title: A limit of 0 on overlap holds in revision 2
    rules: [MK-2.5]
    state: {options: {max_overlap: 0}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 1}}, refused: {code: too_much_overlap, facts: {covered: 1, max_overlap: 0}}}

  - id: mk-253
    title: A short supply gives what is left, and then nothing
    rules: [MK-2.4, MK-2.5]
    state: {players: {0: {silver: 2}, 1: {silver: 6}, 2: {seat: 2, silver: 6}, 3: {seat: 3, silver: 1}}}
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}
        events: [{type: card_placed, covered: 2}, {type: silver_gained, amount: 1, silver: 3}]
        view: {silver_left: 0}
      - do: {type: pay, seat: 0, token: gold}
      - do: {type: place, seat: 0, card: red-pair-1, at: {x: -1, y: 0}}
        no_events: [silver_gained]
        view: {silver_left: 0, players: {0: {silver: 3}}}

  - id: mk-254
    title: Silver that is paid goes back to the supply, and can be earned again
    rules: [MK-2.5, MK-2.6]
    state: {players: {0: {silver: 4}, 1: {silver: 6}, 2: {seat: 2, silver: 6}}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}, no_events: [silver_gained]}
      - {do: {type: pay, seat: 0, token: silver}, view: {silver_left: 4}}
      - do: {type: place, seat: 0, card: red-pair-1, at: {x: -1, y: 0}}
        events: [{type: silver_gained, amount: 2, silver: 2}]
        view: {silver_left: 2}

  - id: mk-255
    title: A player who resigns keeps their silver out of the supply
    rules: [MK-1.4, MK-2.5]
    state: {players: {2: {seat: 2, silver: 5}}}
    steps:
      - {do: {type: resign, seat: 2}, view: {silver_left: 11}}

  - id: mk-256
    title: A state may hold no more silver than there is
    rules: [MK-2.5]
    state: {players: {0: {silver: 6}, 1: {silver: 6}, 2: {seat: 2, silver: 5}}}
    steps:
      - refused: {code: impossible_state, errors: [{pointer: /state/players}]}

  - id: mk-257
    title: In revision 2 a marker guards its whole card
    rules: [MK-2.9]
    from: marked
    state: {options: {marker_guards: card}}
    steps:
      - state: {options: null}
        view: {guarded: {$only: [{x: 2, y: 0}, {x: 3, y: 0}, {x: 2, y: 1}, {x: 3, y: 1}]}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 1}}, refused: {code: under_marker, rule: MK-2.9, facts: {x: 2, y: 1}}}
      - {do: {type: place, seat: 0, card: red-full, at: {x: 2, y: 2}}, no_events: [silver_gained]}

  - id: mk-258
    title: A player gains no silver past 6, and the rest stays in the supply
    rules: [MK-2.4, MK-2.5]
    state: {players: {0: {silver: 5}}}
    steps:
      - do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}
        events: [{type: silver_gained, amount: 1, silver: 6}]
        view: {silver_left: 10}
      - do: {type: pay, seat: 0, token: gold}
      - {do: {type: place, seat: 0, card: red-pair-1, at: {x: -1, y: 0}}, no_events: [silver_gained]}

  - id: mk-259
    title: The most that a player holds follows the price
    rules: [MK-1.5, MK-2.5]
    state: {options: {silver_price: 8}, players: {0: {silver: 9}}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}, view: {players: {0: {silver: 10}}}}

  - id: mk-260
    title: The option max_silver sets the most that a player holds
    rules: [MK-2.5]
    state: {options: {max_silver: 1}}
    steps:
      - {do: {type: place, seat: 0, card: red-full, at: {x: 1, y: 0}}, view: {players: {0: {silver: 1}}}}

  - id: mk-261
    title: A state may not give one player more silver than the limit
    rules: [MK-2.5]
    state: {players: {1: {silver: 7}}}
    steps:
      - refused: {code: impossible_state, errors: [{pointer: /state/players/1/silver}]}

  - id: mk-330
    title: In revision 2 a tie goes to the earliest in turn order, counted from the first player
    rules: [MK-3.5]
    from: level
    steps:
      - do: {type: place, seat: 1, card: blue-dot, at: {x: -1, y: 0}}
      - do: {type: end_turn, seat: 1}
        events: [{type: game_over, winners: [2], scores: [5, 1, 5], by_turn_order: true, tiebreak: null}]
        outcome: {winners: [2], reason: most_moles}

  - id: mk-331
    title: Turn order only breaks ties
    rules: [MK-3.4, MK-3.5]
    from: level
    state: {placed: {5: {card: red-dot, at: {x: -1, y: 1}}}}
    steps:
      - do: {type: place, seat: 1, card: blue-dot, at: {x: -1, y: 0}}
      - {do: {type: end_turn, seat: 1}, events: [{type: game_over, winners: [0], by_turn_order: null}]}

  - id: mk-332
    title: Under tiebreak shared, revision 2 shares a tie
    rules: [MK-3.5]
    from: level
    state: {options: {tiebreak: shared}}
    steps:
      - do: {type: place, seat: 1, card: blue-dot, at: {x: -1, y: 0}}
      - {do: {type: end_turn, seat: 1}, events: [{type: game_over, winners: [0, 2], by_turn_order: null, tiebreak: null}]}
