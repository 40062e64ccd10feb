# House rules, revision 2, and section 10: corrections.
format: 1
game: chaos-kingdoms
positions:
  # A table game. Both players have attack 3, and seat 0 is to act on an adventure hex.
  default:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: drill@1
    round: 2
    phase: action
    players:
      - {seat: 0, hero: knight, faction: north, at: {q: 0, r: 1}}
      - {seat: 1, hero: page, faction: south, at: {q: 1, r: 0}}
    jabberwockies:
      - {jabberwocky: 1, at: {q: 0, r: -4}}
      - {jabberwocky: 2, at: {q: 4, r: 0}}
      - {jabberwocky: 3, at: {q: -4, r: 1}}
      - {jabberwocky: 4, at: {q: -1, r: 4}}
  trio:
    players:
      2: {seat: 2, hero: monk, faction: east, at: {q: -2, r: 0}}

cases:
  - id: ck-house-1
    title: "The option max_lives sets the lives at the start"
    rules: [CK-1.2]
    setup: {players: 2, pack: drill, table: true, options: {max_lives: 7}}
    steps:
      - {view: {players: {0: {lives: 7}}}}

  - id: ck-house-2
    title: "The option max_lives bounds healing"
    rules: [CK-8.2]
    state: {players: {0: {at: {q: 0, r: -2}, lives: 3}, 1: {lives: 3}}, options: {max_lives: 3}}
    steps:
      - {do: {type: heal, seat: 0}, refused: {code: no_effect, facts: {lives: 3}}}

  - id: ck-house-3
    title: "The options item_limit and items_in_use"
    rules: [CK-4.1, CK-4.2]
    state: {players: {0: {items: [{card: dagger}, {card: axe, spare: true}]}}, options: {item_limit: 2, items_in_use: 1}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [club], view: {players: {0: {attack: 4, item_limit: 2}}}}
      - {do: {type: accept, seat: 0}, view: {decision: {type: discard, count: 1}}}
      - {do: {type: discard, seat: 0, cards: [dagger]}, view: {players: {0: {attack: 6}}}}

  - id: ck-house-4
    title: "Two actions a turn, of which one may be a visit"
    rules: [CK-2.1, CK-2.6]
    state: {players: {0: {at: {q: 0, r: -2}, lives: 2, xp: 10, last_visit: birch}}, options: {actions_per_turn: 3}}
    steps:
      - {do: {type: heal, seat: 0}, to_act: 0, view: {phase: action, actions_left: 2}}
      - {do: {type: cash_in, seat: 0, xp: 10}, refused: {code: once_a_turn, rule: CK-2.1, facts: {city: ash}}}
      - {do: {type: attack_city, seat: 0, city: ash}, dice: [6, 1], view: {actions_left: 1}}
      - {do: {type: pass, seat: 0}, to_act: 1, view: {actions_left: 3, players: {0: {last_visit: ash}}}}

  - id: ck-house-5
    title: "A retaliation uses none of several actions"
    rules: [CK-2.1, CK-5.10]
    state: {options: {actions_per_turn: 2}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1]}
      - {do: {type: attack_player, seat: 1, target: 0}, dice: [6, 1], to_act: 0, view: {actions_left: 1}}
      - {do: {type: encounter, seat: 0}, cards: [library], to_act: 1}

  - id: ck-house-6
    title: "The option shrines_to_win"
    rules: [CK-1.7]
    state: {players: {0: {at: {q: 0, r: -2}, xp: 10, gold_attack: 9}}, options: {shrines_to_win: 1}, cities: [{id: ash, owner: 0}]}
    steps:
      - {do: {type: build_shrine, seat: 0}, outcome: {winners: [0], reason: shrines}}

  - id: ck-house-7
    title: "A pack seats as many players as it has heroes and factions"
    rules: [CK-1.6]
    setup: {players: 6, pack: workshop, table: true}
    steps:
      - {refused: {code: too_many_players, rule: CK-1.6, facts: {players: 6, most: 5}}}

  - id: ck-house-8
    title: "Revision 2 lets no item be swapped out once its power is used"
    rules: [CK-4.2, CK-4.6]
    state: {players: {0: {items: [{card: boots}, {card: sword}, {card: axe}, {card: sack, spare: true}, {card: dagger, spare: true}]}}, phase: start}
    steps:
      - {do: {type: activate, seat: 0, source: boots}, not_offered: [equip]}
      - {do: {type: equip, seat: 0, items: [sword, axe, dagger]}, refused: {code: item_used, rule: CK-4.2, facts: {card: boots}}}

  - id: ck-house-9
    title: "Revision 1 lets it"
    rules: [CK-4.6]
    state: {players: {0: {items: [{card: boots}, {card: sword}, {card: axe}, {card: sack, spare: true}, {card: dagger, spare: true}]}}, phase: start, rules: 1}
    steps:
      - {do: {type: activate, seat: 0, source: boots}}
      - {do: {type: equip, seat: 0, items: [sword, axe, dagger]}, view: {players: {0: {attack: 9}}}}

  - id: ck-house-10
    title: "In revision 2 a defender who resigns is killed by the attacker"
    rules: [CK-6.3, CK-2.7]
    from: trio
    state: {players: {0: {spells: [blaze]}, 1: {lives: 1, spells: [spark]}, 2: {at: {q: 1, r: 0}}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [blaze]}}
      - {do: {type: resign, seat: 1}, events: [{type: died, seat: 1, resigned: true, killer: 0}], view: {players: {0: {xp: 20, spells: [spark]}}}}

  - id: ck-house-11
    title: "In revision 2 an attacker who resigns is killed by the defender"
    rules: [CK-6.3]
    from: trio
    state: {players: {1: {spells: [spark]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}}
      - {do: {type: resign, seat: 2}, events: [{type: died, killer: null}]}
      - {do: {type: resign, seat: 0}, events: [{type: died, killer: 1}]}

  - id: ck-house-12
    title: "In revision 1 nobody kills a defender who resigns"
    rules: [CK-2.7]
    from: trio
    state: {players: {1: {spells: [spark]}}, rules: 1}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}}
      - {do: {type: resign, seat: 1}, view: {players: {0: {xp: 0}}}}

  - id: ck-house-13
    title: "In revision 2 too, passing a pile collects nothing"
    rules: [CK-6.4]
    state: {players: {0: {at: {q: 0, r: 0}}}, phase: move, roll: 4, piles: [{at: {q: 1, r: -2}, spells: [spark]}]}
    steps:
      - {do: {type: move, seat: 0, to: {q: 0, r: -4}}, view: {players: {0: {spells: []}}}}

  - id: ck-house-14
    title: "No correction or bonus is taken unless the state asks for them"
    rules: [CK-10.1, CK-10.2]
    steps:
      - {do: {type: adjust, seat: 0, set: {xp: 5}}, refused: {code: adjust_not_allowed}}
      - {do: {type: attack_player, seat: 0, target: 1, attack_bonus: 1}, refused: {code: adjust_not_allowed, rule: CK-10.2}}
      - {do: {type: attack_player, seat: 0, target: 1, defence_bonus: -1}, refused: {code: adjust_not_allowed}}
      - {do: {type: encounter, seat: 0}, cards: [rat]}
      - {do: {type: fight, seat: 0, attack_bonus: 1}, refused: {code: adjust_not_allowed}}

  - id: ck-house-15
    title: "A correction sets values out of turn, and uses no action"
    rules: [CK-10.1]
    state: {players: {0: {xp: 9, gold_attack: 4}}, options: {allow_adjust: true}}
    steps:
      - {do: {type: adjust, seat: 1, target: 0, set: {lives: 2, xp: 7, gold_attack: 1, at: {q: 0, r: 0}, missed_turns: 1}, note: Poison}, events: [{type: adjusted, seat: 1, target: 0, note: Poison}, {type: gold_lost, seat: 0, change: -3, gold_attack: 1}], to_act: 0, view: {phase: action, players: {0: {lives: 2, xp: 7, at: {q: 0, r: 0}, missed_turns: 1}}}}
      - {do: {type: adjust, seat: 1, set: {xp: 3}}, view: {players: {1: {xp: 3}}}}

  - id: ck-house-16
    title: "No lives left is one correction, and can be taken back"
    rules: [CK-10.1, CK-6.3]
    from: trio
    state: {players: {1: {at: {q: 3, r: -3}, items: [{card: axe}]}}, options: {allow_adjust: true}}
    steps:
      - {do: {type: adjust, seat: 0, target: 1, set: {lives: 0}}, events: [{type: died, seat: 1, killer: null}, pile_dropped]}
      - {do: {type: adjust, seat: 0, target: 1, set: {lives: 2}}, refused: {code: cannot_adjust, rule: CK-10.1, facts: {target: 1}}}
      - {do: {type: adjust, seat: 0, target: 1, add_cards: [axe]}, refused: {code: cannot_adjust}}
      - {do: {type: adjust, seat: 0, target: 1, set: {lives: 2, at: {q: 3, r: -3}}, add_cards: [axe]}, events: [{type: hero_placed, seat: 1, at: {q: 3, r: -3}}], view: {piles: [], players: {1: {lives: 2, attack: 6}}}}

  - id: ck-house-17
    title: "A correction moves cards from anywhere, and a discard follows"
    rules: [CK-10.1, CK-4.5]
    state: {players: {0: {items: [{card: dagger}, {card: helm}, {card: wand, charges: 2}]}, 1: {items: [{card: sword}], spells: [spark]}}, discards: [axe], options: {allow_adjust: true}}
    steps:
      - {do: {type: adjust, seat: 0, add_cards: [sword, axe, horn, dog], remove_cards: [helm], charges: [{card: horn, charges: 4}, {card: wand, charges: 0}], counters: [{card: dog, count: 2}]}, events: [{type: charges_changed, seat: 0, card: horn, charges: 4}, {type: charges_changed, card: wand, charges: 0}, {type: counters_changed, card: dog, counters: 2}], view: {decision: {type: discard, count: 2}, decks: {loot: {discards: [helm]}}, players: {0: {followers: [dog]}, 1: {items: []}}}}
      - {do: {type: adjust, seat: 0, counters: [{card: dog, count: 1}]}, view: {counters: [{card: dog, count: 1}]}}

  - id: ck-house-18
    title: "A correction changes cities, shrines and Jabberwockies"
    rules: [CK-10.1]
    state: {players: {1: {pieces: [tesseract-1]}}, jabberwockies: {0: null}, cities: [{id: ash, owner: 1, shrine: true}, {id: birch, owner: 1}], options: {allow_adjust: true}}
    steps:
      - {do: {type: adjust, seat: 0, cities: [{id: ash, owner: 0}, {id: birch}, {id: cedar, owner: 1, shrine: true}]}, events: [{type: city_captured, seat: 0, city: ash, previous_owner: 1}, {type: shrine_razed, city: ash}, {type: cities_abandoned, seat: 1, cities: [birch]}, {type: city_captured, seat: 1}, {type: shrine_built, seat: 1, city: cedar, shrines: 1}], state: {cities: [{id: ash, owner: 0, shrine: null}, {id: cedar}]}}
      - {do: {type: adjust, seat: 0, jabberwockies: [{jabberwocky: 1, at: {q: 0, r: 0}}, {jabberwocky: 2}]}, events: [{type: jabberwocky_moved, jabberwocky: 1, to: {q: 0, r: 0}}], view: {jabberwockies: [{jabberwocky: 1, at: {q: 0, r: 0}}, {jabberwocky: 3}, {jabberwocky: 4}], players: {0: {pieces: [tesseract-2]}, 1: {pieces: []}}}}
      - {do: {type: adjust, seat: 0, add_cards: [tesseract-1, tesseract-3, tesseract-4]}, outcome: {winners: [0], reason: tesseract}}

  - id: ck-house-19
    title: "A correction that cannot be is refused with the reason"
    rules: [CK-10.1]
    state: {players: {0: {pieces: [tesseract-1], items: [{card: wand, charges: 2}, {card: axe}]}}, jabberwockies: {0: null}, options: {allow_adjust: true}, phase: end, decision: {type: take, seat: 0, card: dog}}
    steps:
      - {do: {type: adjust, seat: 0}, refused: {code: cannot_adjust, rule: CK-10.1}}
      - {do: {type: adjust, seat: 0, target: 2, note: Who}, refused: {code: no_such_target, rule: CK-10.1, facts: {target: 2}}}
      - {do: {type: adjust, seat: 0, set: {lives: 6}}, refused: {code: cannot_adjust, rule: CK-10.1, facts: {field: lives, value: 6, least: 0, most: 5}}}
      - {do: {type: adjust, seat: 0, set: {xp: -1}}, refused: {code: cannot_adjust, facts: {field: xp, least: 0, most: 9999}}}
      - {do: {type: adjust, seat: 0, set: {gold_attack: 10000}}, refused: {code: cannot_adjust, facts: {field: gold_attack, least: 0}}}
      - {do: {type: adjust, seat: 0, set: {missed_turns: 10}}, refused: {code: cannot_adjust, facts: {field: missed_turns, least: 0}}}
      - {do: {type: adjust, seat: 0, set: {at: {q: 9, r: 9}}}, refused: {code: off_board, rule: CK-10.1}}
      - {do: {type: adjust, seat: 0, add_cards: [rat]}, refused: {code: cannot_adjust, rule: CK-10.1, facts: {card: rat}}}
      - {do: {type: adjust, seat: 0, add_cards: [dog]}, refused: {code: cannot_adjust, rule: CK-10.1, facts: {card: dog}}}
      - {do: {type: adjust, seat: 0, remove_cards: [sword]}, refused: {code: not_held, rule: CK-10.1, facts: {card: sword, seat: 0}}}
      - {do: {type: adjust, seat: 0, remove_cards: [tesseract-1]}, refused: {code: piece_bound}}
      - {do: {type: adjust, seat: 0, charges: [{card: axe, charges: 1}]}, refused: {code: cannot_adjust, rule: CK-10.1, facts: {card: axe}}}
      - {do: {type: adjust, seat: 0, charges: [{card: sling, charges: 1}]}, refused: {code: cannot_adjust}}
      - {do: {type: adjust, seat: 0, counters: [{card: nothing, count: 1}]}, refused: {code: cannot_adjust, rule: CK-10.1, facts: {card: nothing}}}
      - {do: {type: adjust, seat: 0, counters: [{card: axe, count: -1}]}, refused: {code: cannot_adjust, facts: {field: count, least: 0}}}
      - {do: {type: adjust, seat: 0, cities: [{id: rome}]}, refused: {code: no_such_target, rule: CK-10.1}}
      - {do: {type: adjust, seat: 0, cities: [{id: ash, owner: 2}]}, refused: {code: cannot_adjust, facts: {field: owner, least: 0, most: 1}}}
      - {do: {type: adjust, seat: 0, jabberwockies: [{jabberwocky: 5}]}, refused: {code: cannot_adjust, facts: {field: jabberwocky, least: 1, most: 4}}}
      - {do: {type: adjust, seat: 0, jabberwockies: [{jabberwocky: 2, at: {q: 9, r: 9}}]}, refused: {code: off_board, rule: CK-10.1}}
      - {do: {type: adjust, seat: 0, jabberwockies: [{jabberwocky: 2, at: {q: 0, r: -2}}]}, refused: {code: impossible_adjustment}}
      - {do: {type: adjust, seat: 0, charges: [{card: wand, charges: 3}]}, refused: {code: impossible_adjustment}}

  - id: ck-house-20
    title: "There is no correction during setup"
    rules: [CK-10.1]
    setup: {players: 2, pack: drill, table: true, options: {allow_adjust: true}}
    steps:
      - {do: {type: adjust, seat: 0, set: {xp: 1}}, refused: {code: cannot_adjust, rule: CK-10.1}}

  - id: ck-house-21
    title: "Bonuses count in the totals and the odds, also after a defence"
    rules: [CK-10.2]
    state: {players: {1: {spells: [spark]}}, options: {allow_adjust: true}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, attack_bonus: 2, defence_bonus: -1}, odds: {attack: 5, defence: 2, wins: 30, out_of: 33}}
      - {do: {type: defend, seat: 1}, dice: [1, 3], events: [{type: battle, winner: attacker, attack_parts: {$has: [{kind: bonus, value: 2}]}, defence_parts: {$has: [{kind: bonus, value: -1}]}}]}

  - id: ck-house-22
    title: "A bonus counts in a fight"
    rules: [CK-10.2]
    state: {options: {allow_adjust: true}, phase: end, decision: {type: fight, seat: 0, card: ogre}}
    steps:
      - {do: {type: fight, seat: 0, defence_bonus: 3}, dice: [5, 1], odds: {attack: 3, defence: 8}, view: {players: {0: {lives: 4}}}}

  - id: ck-house-23
    title: "A request for permission lapses when the city changes hands"
    rules: [CK-6.5, CK-10.1]
    state: {options: {allow_adjust: true}, phase: start, cities: [{id: ash, owner: 1}]}
    steps:
      - {do: {type: ask_permission, seat: 0, city: ash}}
      - {do: {type: adjust, seat: 1, cities: [{id: ash}]}, events: [{type: decision_lapsed, decision: permission}], to_act: 0}
