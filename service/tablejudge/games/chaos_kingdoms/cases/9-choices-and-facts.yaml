# Section 9: what abilities count, what they ask, and what they do to the board, the decks and
# whatever they interrupt.
format: 1
game: chaos-kingdoms
positions:
  # A table game with five actions a turn. Both players have attack 3, and seat 0 is to act on an
  # adventure hex.
  default:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: workshop@1
    options: {actions_per_turn: 5}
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
  # A third player, 3 hexes from seat 0.
  trio:
    players:
      2: {seat: 2, hero: monk, faction: dwarves, at: {q: -2, r: 0}}

cases:
  - id: ck-ability-201
    title: "Numbers round as they are told, and what a card lacks counts as 0"
    rules: [CK-9.1]
    from: trio
    state: {players: {0: {followers: [guard], items: [{card: dial}, {card: wand-of-fire, charges: 0}]}}}
    steps:
      # 5 / 5 rounded up; 10 - 5 / 2; the distance to no hex, bounded; 2 + no charges; the Guard's strength.
      - {do: {type: activate, seat: 0, source: dial}, events: [{type: xp_changed, change: 1}, {type: xp_changed, change: 8}, {type: xp_changed, change: 7}, {type: xp_changed, change: 2}, {type: xp_changed, change: 2}, {type: gold_gained, seat: 2, change: 2}]}
      # There is no foe, roll, amount or chosen number.
      - {do: {type: activate, seat: 0, source: dial, ability: 1}, events: [{type: xp_changed, change: 1}, {type: xp_changed, change: 1}, {type: xp_changed, change: 1}, {type: xp_changed, change: 1}]}

  - id: ck-ability-202
    title: "A condition on this turn holds only once that very thing has happened"
    rules: [CK-9.2]
    state: {phase: start, players: {0: {items: [{card: dial}]}}}
    steps:
      - {do: {type: roll, seat: 0}, dice: [2]}
      - {do: {type: activate, seat: 0, source: dial, ability: 2}, refused: {code: condition_unmet, facts: {card: dial}}}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}}
      - {do: {type: activate, seat: 0, source: dial, ability: 2}, events: [{type: gold_gained, seat: 0, change: 1}]}

  - id: ck-ability-203
    title: "Hexes within a walk end at water, and hexes within a distance do not"
    rules: [CK-2.3, CK-9.4]
    state: {players: {0: {items: [{card: dial}]}}}
    steps:
      # Of the 19 hexes within 2, three lie beyond the river.
      - {do: {type: activate, seat: 0, source: dial, ability: 3}, events: [{type: xp_changed, change: 1}, {type: xp_changed, change: 16}, {type: xp_changed, change: 19}]}
      # No hex is near to, or far from, a pile that is not there.
      - {do: {type: activate, seat: 0, source: dial, ability: 4}, events: [{type: xp_changed, change: 1}, {type: xp_changed, change: 1}, {type: xp_changed, change: 1}]}

  - id: ck-ability-204
    title: "For a player who flies, a walk crosses water"
    rules: [CK-2.5, CK-9.4]
    state: {players: {0: {items: [{card: dial}, {card: winged-boots}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: dial, ability: 3}, events: [{type: xp_changed, change: 1}, {type: xp_changed, change: 19}, {type: xp_changed, change: 19}]}

  - id: ck-ability-205
    title: "Counters stop at 0, and a charge is spent before the charges are counted"
    rules: [CK-9.2, CK-9.6]
    state: {players: {0: {items: [{card: dial}, {card: fang, charges: 3}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: dial, ability: 5}, events: [{type: counters_changed, card: dial, counters: 2}, {type: counters_changed, card: dial, counters: 0}], state: {counters: null}}
      - {do: {type: activate, seat: 0, source: fang}, events: [{type: xp_changed, change: 2}]}

  - id: ck-ability-206
    title: "A look at no cards is not announced, and a look at one is"
    rules: [CK-9.8]
    state: {players: {0: {items: [{card: dial}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: dial, ability: 6}, no_events: [deck_seen]}
      - {do: {type: activate, seat: 0, source: dial, ability: 6}, events: [{type: deck_seen, seat: 0, deck: loot, count: 1}]}

  - id: ck-ability-207
    title: "In a battle, strength and the foe's attack are those of the enemy or the follower"
    rules: [CK-5.11, CK-9.3]
    state: {players: {0: {items: [{card: dial}]}, 1: {followers: [squire]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [ghost]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], events: [{type: xp_changed, change: 4}, {type: xp_changed, change: 4}]}
      - {do: {type: attack_follower, seat: 0, card: squire}, dice: [1, 6], events: [{type: xp_changed, change: 3}, {type: xp_changed, change: 3}]}

  - id: ck-ability-208
    title: "A bonus against one enemy holds against that enemy alone"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: dragonslayer-lance}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [dragon]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], odds: {attack: 7, defence: 9}}
      - {do: {type: encounter, seat: 0}, cards: [goblin]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], odds: {attack: 4, defence: 2}}

  - id: ck-ability-209
    title: "Striking back at a follower is a retaliation too"
    rules: [CK-5.10, CK-9.1]
    state: {players: {0: {followers: [squire]}, 1: {items: [{card: tally}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1]}
      - {do: {type: attack_follower, seat: 1, card: squire}, dice: [6, 1], odds: {attack: 5, defence: 3}}

  - id: ck-ability-210
    title: "Lives and XP from a card have the cause effect, and a change of 0 sets nothing off"
    rules: [CK-9.3]
    state: {players: {0: {lives: 4, items: [{card: goblet}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: goblet}, events: [{type: gold_gained, change: 1}, {type: gold_gained, change: 2}], view: {players: {0: {lives: 5, xp: 3}}}}
      - {do: {type: activate, seat: 0, source: goblet, ability: 1}, no_events: [ability_triggered]}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1], no_events: [ability_triggered]}

  - id: ck-ability-211
    title: "Healing and XP can be forbidden for one cause only"
    rules: [CK-8.2, CK-9.1]
    state: {players: {0: {at: {q: 0, r: -2}, lives: 3, items: [{card: goblet}, {card: fetter}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: goblet}, view: {players: {0: {lives: 3, xp: 0}}}}
      - {do: {type: heal, seat: 0}, view: {players: {0: {lives: 4, gold_attack: 0}}}}

  - id: ck-ability-212
    title: "A longer reach for spells lengthens a spell"
    rules: [CK-9.1, CK-9.2]
    state: {players: {0: {spells: [lightning-bolt], items: [{card: fang, charges: 3}]}, 1: {at: {q: 1, r: -4}}}}
    steps:
      - {do: {type: activate, seat: 0, source: lightning-bolt}, view: {players: {1: {lives: 4}}}}

  - id: ck-ability-213
    title: "A longer reach for powers does not lengthen an event"
    rules: [CK-9.1]
    from: trio
    state: {players: {0: {lives: 2, xp: 1, items: [{card: sight}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [levy], view: {players: {0: {lives: 3}, 1: {lives: 4}, 2: {lives: 5}}}}

  - id: ck-ability-214
    title: "To choose a city is to choose its owner, if it has one"
    rules: [CK-9.4]
    from: trio
    state: {players: {0: {items: [{card: gavel}]}}, cities: [{id: birch, owner: 2}]}
    steps:
      - {do: {type: activate, seat: 0, source: gavel}, legal: {choose: 7}}
      - {do: {type: choose, seat: 0, at: {q: 1, r: -2}}, events: [{type: xp_changed, seat: 2, change: 1}], no_events: [gold_gained]}
      - {do: {type: activate, seat: 0, source: gavel}}
      - {do: {type: choose, seat: 0, at: {q: 0, r: -2}}, events: [{type: gold_gained, seat: 0, change: 1}], no_events: [xp_changed]}

  - id: ck-ability-215
    title: "To choose a card is to choose its holder, and only a card on offer can be chosen"
    rules: [CK-9.4]
    from: trio
    state: {players: {0: {items: [{card: gavel}]}, 1: {items: [{card: longbow}]}, 2: {items: [{card: warhorse}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: gavel, ability: 1}, legal: {choose: 3}}
      - {do: {type: choose, seat: 0, cards: [gavel]}, refused: {code: wrong_answer, rule: CK-9.4, facts: {card: gavel}}}
      - {do: {type: choose, seat: 0, cards: [warhorse]}, events: [{type: xp_changed, seat: 2, change: 1}], no_events: [gold_gained]}
      - {do: {type: activate, seat: 0, source: gavel, ability: 1}}
      - {do: {type: choose, seat: 0, cards: []}, events: [{type: gold_gained, seat: 0, change: 1}], no_events: [xp_changed]}

  - id: ck-ability-216
    title: "A die picks a random target or foe"
    rules: [CK-9.4]
    from: trio
    state: {players: {0: {items: [{card: gavel}, {card: easel}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: gavel, ability: 2}, dice: [2], events: [{type: xp_changed, seat: 2, change: 1}]}
      - {do: {type: activate, seat: 0, source: easel, ability: 6}, dice: [2, 6, 1], events: [{type: battle, attacker: {seat: 0}, defender: {seat: 2}, winner: attacker}]}

  - id: ck-ability-217
    title: "One effect asks whether, to whom and which, one after another"
    rules: [CK-9.4]
    from: trio
    state: {players: {0: {items: [{card: gavel}, {card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: gavel, ability: 3}, view: {decision: {kind: confirm}}}
      - {do: {type: accept, seat: 0}, view: {decision: {kind: player}}}
      - {do: {type: choose, seat: 0, target: 2}, view: {decision: {kind: cards}}}
      - {do: {type: choose, seat: 0, cards: [longbow]}, view: {phase: action, players: {0: {items: [{card: gavel}]}, 2: {items: [{card: longbow}]}}}}

  - id: ck-ability-218
    title: "A stored answer that does not fit is asked for again"
    rules: [CK-9.4]
    state: {players: {0: {xp: 4}}, discards: [wager], pending: [{card: wager, seat: 0, step: [0], answers: [{number: 9}]}]}
    steps:
      - {view: {decision: {kind: number}}, legal: {choose: 3}}
      - {do: {type: choose, seat: 0, number: 3}, dice: [6, 6], events: [{type: xp_changed, change: 3}]}

  - id: ck-ability-219
    title: "An option may touch others, earn what it then pays, or ask again"
    rules: [CK-9.4]
    state: {players: {0: {items: [{card: gavel}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: gavel, ability: 4}, legal: {choose: 3}}
      - {do: {type: choose, seat: 0, option: 2}, no_events: [gold_gained], legal: {choose: 3}}
      - {do: {type: choose, seat: 0, option: 0}, events: [{type: gold_gained, seat: 0, change: 1}]}

  - id: ck-ability-220
    title: "If no option can be done in full, all are offered"
    rules: [CK-9.4]
    state: {players: {0: {xp: 2, gold_attack: 1, items: [{card: gavel}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: gavel, ability: 5}, legal: {choose: 2}}
      - {do: {type: choose, seat: 0, option: 0}, view: {players: {0: {xp: 0, gold_attack: 1}}}}

  - id: ck-ability-221
    title: "A group of effects is done in full, and not at all if it is repeated 0 times"
    rules: [CK-9.5]
    state: {players: {0: {items: [{card: gavel}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: gavel, ability: 6}, view: {players: {0: {xp: 0, gold_attack: 1}, 1: {xp: 5}}}}
      - {do: {type: activate, seat: 0, source: gavel, ability: 6}, view: {players: {0: {xp: 1, gold_attack: 1}, 1: {xp: 10}}}}

  - id: ck-ability-222
    title: "Each player in a roll-off rolls a die of their own, and it takes two"
    rules: [CK-9.5]
    state: {players: {0: {items: [{card: gavel}, {card: globe}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: gavel, ability: 7}, dice: [3], refused: {code: chance_required, needs: {kind: die, for: ability, seat: 1, card: gavel}}}
      - {do: {type: activate, seat: 0, source: gavel, ability: 7}, dice: [3, 5], events: [{type: die_rolled, seat: 0, dice: [3], card: gavel}, {type: die_rolled, seat: 1, dice: [5], card: gavel}, {type: xp_changed, seat: 1, change: 1}]}
      - {do: {type: activate, seat: 0, source: globe}, dice: [1], view: {players: {0: {at: {q: -1, r: 1}}}}}
      - {do: {type: activate, seat: 0, source: gavel, ability: 7}, no_events: [die_rolled], events: [{type: gold_gained, seat: 0, change: 1}]}

  - id: ck-ability-223
    title: "A total below 1 counts as 1, an open span has no end, and a result keeps its condition"
    rules: [CK-9.4]
    state: {players: {0: {items: [{card: fork}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: fork}, dice: [1], events: [{type: xp_changed, change: 1}]}
      - {do: {type: activate, seat: 0, source: fork}, dice: [2], events: [{type: xp_changed, change: 1}]}
      - {do: {type: activate, seat: 0, source: fork}, dice: [6], events: [{type: xp_changed, change: 3}]}

  - id: ck-ability-224
    title: "An ability remembers its own roll, and not that of one which interrupts it"
    rules: [CK-9.3]
    state: {players: {0: {items: [{card: fork}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: fork, ability: 4}, dice: [2, 5], events: [{type: xp_changed, change: 2}]}

  - id: ck-ability-225
    title: "Of cards that are worth the same, the player picks as many as are still needed"
    rules: [CK-9.4]
    state: {players: {0: {spells: [sleep, charm], items: [{card: fork}, {card: broadsword}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: fork, ability: 1}, legal: {choose: 3}, not_offered: [{type: choose, cards: {$has: [broadsword]}}]}
      - {do: {type: choose, seat: 0, cards: [sleep]}, refused: {code: wrong_count, facts: {least: 2, most: 2, count: 1}}}
      - {do: {type: choose, seat: 0, cards: [sleep, charm]}, view: {players: {0: {spells: [], items: [{card: fork}]}}}}

  - id: ck-ability-226
    title: "Of three followers, only the weakest goes"
    rules: [CK-9.4]
    state: {players: {0: {followers: [squire, healer, guard]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [purge], view: {players: {0: {followers: [squire, guard]}}}}

  - id: ck-ability-227
    title: "A count of 0 picks no card"
    rules: [CK-9.4]
    state: {players: {0: {items: [{card: fork}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: fork, ability: 2}, no_events: [cards_discarded], view: {players: {0: {xp: 1, items: [{card: fork}]}}}}

  - id: ck-ability-228
    title: "The limit of 10 does not bind a choice of cards"
    rules: [CK-9.4, CK-9.7]
    state: {players: {0: {gold_attack: 11, spells: [shatter, pickpocket, teleport, battle-fury, lightning-bolt, counterspell, counterspell-2, sleep, charm, scry, bolt], items: [{card: fork}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: fork, ability: 2}, legal: {choose: 12}}
      - {do: {type: choose, seat: 0, cards: [shatter, pickpocket, teleport, battle-fury, lightning-bolt, counterspell, counterspell-2, sleep, charm, scry, bolt]}, view: {players: {0: {spells: []}}}}

  - id: ck-ability-229
    title: "A random pick that needs all the cards rolls no dice, however many they are"
    rules: [CK-9.4, CK-9.7]
    state: {players: {0: {spells: [shatter, pickpocket, teleport, battle-fury, lightning-bolt, counterspell, counterspell-2, sleep, charm, scry, bolt], items: [{card: fork}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: fork, ability: 3}, view: {players: {0: {spells: []}}}}

  - id: ck-ability-230
    title: "The cards of an immune player cannot be chosen, and a bound card is not destroyed"
    rules: [CK-9.1]
    state: {players: {0: {spells: [charm], items: [{card: pick}]}, 1: {followers: [squire], items: [{card: ward}, {card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: charm}, refused: {code: no_effect, facts: {card: charm}}}
      - {do: {type: activate, seat: 0, source: pick}, view: {players: {1: {items: [{card: ward}]}}}}

  - id: ck-ability-231
    title: "A random hex is counted by q and then r, however many places it is measured from"
    rules: [CK-9.4]
    state: {players: {0: {items: [{card: globe}]}}}
    steps:
      # 21 hexes lie within 1 of a city, so it takes two dice.
      - {do: {type: activate, seat: 0, source: globe, ability: 1}, dice: [1, 1], view: {players: {0: {at: {q: -3, r: -1}}}}}

  - id: ck-ability-232
    title: "Of cities equally near the first by id is taken, and nobody is moved to where they stand"
    rules: [CK-3.6, CK-9.4]
    state: {players: {0: {at: {q: -1, r: -1}, items: [{card: globe}]}, 1: {at: {q: 0, r: -1}}}}
    steps:
      - {do: {type: activate, seat: 0, source: globe, ability: 2}, events: [{type: moved, seat: 0, to: {q: 0, r: -2}, by: effect}]}
      # Ash and Birch are the nearest to seat 1, and seat 0 is in Ash already.
      - {do: {type: activate, seat: 0, source: globe, ability: 3}, refused: {code: no_effect, facts: {card: globe}}}
      - {do: {type: activate, seat: 0, source: globe, ability: 4}, legal: {choose: 6}, not_offered: [{type: choose, at: {q: 0, r: -2}}]}

  - id: ck-ability-233
    title: "A Jabberwocky is moved to another hex without an icon, which may be water"
    rules: [CK-7.4, CK-9.4]
    state: {players: {0: {at: {q: 2, r: 0}, items: [{card: globe}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: globe, ability: 5}, legal: {choose: 2}, offered: [{type: choose, seat: 0, at: {q: 4, r: -1}}]}
      - {do: {type: choose, seat: 0, at: {q: 3, r: 0}}, events: [{type: jabberwocky_moved, jabberwocky: 2, to: {q: 3, r: 0}}]}

  - id: ck-ability-234
    title: "All Jabberwockies can be moved at once, and of several on one hex just one"
    rules: [CK-7.4, CK-9.4]
    state: {players: {0: {items: [{card: globe}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: globe, ability: 6}, state: {jabberwockies: [{at: {q: 1, r: 0}}, {at: {q: 1, r: 0}}, {at: {q: 1, r: 0}}, {at: {q: 1, r: 0}}]}}
      - {do: {type: activate, seat: 0, source: globe, ability: 5}}
      - {do: {type: choose, seat: 0, at: {q: 2, r: 0}}, events: [{type: jabberwocky_moved, to: {q: 2, r: 0}}], view: {phase: action}}

  - id: ck-ability-235
    title: "Only cities that fit are offered for capturing, abandoning and building"
    rules: [CK-8.7, CK-8.10, CK-9.4]
    state: {players: {0: {items: [{card: emblem}]}}, cities: [{id: ash, owner: 0}, {id: birch, owner: 0, shrine: true}, {id: cedar, owner: 1}, {id: dale, owner: 1, shrine: true}]}
    steps:
      # Cedar and the three neutral cities.
      - {do: {type: activate, seat: 0, source: emblem}, legal: {choose: 4}}
      - {do: {type: choose, seat: 0, at: {q: 4, r: -2}}, events: [{type: city_captured, seat: 0, city: elm}]}
      # Ash, Cedar and Elm.
      - {do: {type: activate, seat: 0, source: emblem, ability: 1}, legal: {choose: 3}}
      - {do: {type: choose, seat: 0, at: {q: 0, r: -2}}, events: [{type: cities_abandoned, seat: 0, cities: [ash]}]}
      - {do: {type: activate, seat: 0, source: emblem, ability: 2}, events: [{type: shrine_built, seat: 0, city: elm, shrines: 2}]}

  - id: ck-ability-236
    title: "A token needs a hex, and 100 lie at most"
    rules: [CK-9.2, CK-9.7]
    state: {players: {0: {items: [{card: globe}, {card: emblem}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: globe, ability: 7}, refused: {code: no_effect, facts: {card: globe}}}
      - {do: {type: activate, seat: 0, source: emblem, ability: 3}, state: {marks: {$size: 100}}}
      - {do: {type: activate, seat: 0, source: emblem, ability: 5}, refused: {code: no_effect, facts: {card: emblem}}}

  - id: ck-ability-237
    title: "No ability is applied for 0 turns"
    rules: [CK-9.2, CK-9.6]
    state: {players: {0: {items: [{card: emblem}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: emblem, ability: 6}, refused: {code: no_effect, facts: {card: emblem}}}

  - id: ck-ability-238
    title: "At most 100 abilities are applied"
    rules: [CK-9.7]
    state: {players: {0: {gold_attack: 1, items: [{card: emblem}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: emblem, ability: 4}, state: {applied: {$size: 100}}}
      - {do: {type: activate, seat: 0, source: emblem, ability: 6}, refused: {code: no_effect, facts: {card: emblem}}}

  - id: ck-ability-239
    title: "Whom the effect touches reorders the deck, and a single card stays known to who saw it"
    rules: [CK-9.8]
    state: {players: {0: {items: [{card: easel}]}}, seed: easel, deck_top: [{deck: loot, card: longbow}, {deck: loot, card: warhorse}]}
    steps:
      - {do: {type: activate, seat: 0, source: easel}, to_act: 1, view: {decision: {kind: order}}}
      - {do: {type: choose, seat: 1, cards: [warhorse, longbow]}, state: {deck_top: [{card: warhorse, seen_by: [1]}, {card: longbow, seen_by: [1]}]}}
      - {do: {type: activate, seat: 0, source: easel, ability: 1}, state: {deck_top: [{card: warhorse, seen_by: [0, 1]}, {card: longbow, seen_by: [1]}]}}

  - id: ck-ability-240
    title: "A plain draw takes the top card, and a draw for one kind shuffles that deck"
    rules: [CK-9.8]
    state: {players: {0: {items: [{card: easel}]}}, seed: easel, deck_top: [{deck: encounter, card: riddle}, {deck: encounter, card: goblin}, {deck: loot, card: longbow}]}
    steps:
      - {do: {type: activate, seat: 0, source: easel, ability: 3}, events: [{type: card_drawn, card: riddle}, {type: manual_effect, seat: 0, card: riddle, instruction: Ask the table a riddle.}]}
      - {do: {type: activate, seat: 0, source: easel, ability: 2}, events: [{type: card_drawn, card: squire}], state: {deck_top: [{deck: loot, card: longbow}]}}

  - id: ck-ability-241
    title: "Of several cards only the first is met, and a foe may have attack 0"
    rules: [CK-9.8]
    state: {players: {0: {items: [{card: easel}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: easel, ability: 4}, cards: [riddle, goblin], events: [{type: card_met, seat: 0, card: riddle}], view: {phase: action}}
      - {do: {type: activate, seat: 0, source: easel, ability: 5}, view: {decision: {type: fight, card: easel, strength: 0}}}

  - id: ck-ability-242
    title: "A battle that a card starts is one against a Jabberwocky or a player, like any other"
    rules: [CK-7.1, CK-9.1]
    state: {players: {0: {faction: undead, lives: 3, at: {q: 0, r: -3}, items: [{card: easel}, {card: dragonslayer-lance}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: easel, ability: 7}, dice: [1, 1], events: [{type: battle, attack: 6, defence: 4, winner: attacker}]}
      - {do: {type: activate, seat: 0, source: easel, ability: 6}, dice: [6, 1], view: {players: {0: {lives: 4}, 1: {lives: 4}}}}

  - id: ck-ability-243
    title: "A card starts no battle that is forbidden"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: easel}]}, 1: {items: [{card: flag}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: easel, ability: 6}, refused: {code: no_effect, facts: {card: easel}}}

  - id: ck-ability-244
    title: "A redirected loss begins anew for its victim, and can no longer be cancelled"
    rules: [CK-9.3, CK-9.4]
    from: trio
    state: {players: {0: {items: [{card: decoy}, {card: echo}]}, 2: {items: [{card: gong}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [wheel-of-fate], dice: [1, 2], no_events: [cancelled], view: {players: {0: {lives: 5, gold_attack: 1}, 1: {lives: 5}, 2: {lives: 3}}}}
      # The Echo, which waits for the power to finish, still has its turn.
      - {do: {type: activate, seat: 0, source: decoy}, dice: [1], view: {players: {0: {lives: 5, xp: 2, gold_attack: 2}, 1: {lives: 4}}}}

  - id: ck-ability-245
    title: "A loss is not redirected if there is nobody to take it"
    rules: [CK-9.3, CK-9.4]
    state: {players: {0: {items: [{card: decoy}]}, 1: {at: {q: 1, r: -4}}}}
    steps:
      - {do: {type: activate, seat: 0, source: decoy}, events: [{type: xp_changed, change: 1}, {type: xp_changed, change: 5}, {type: cancelled, seat: 0, card: decoy, what: losing_life}], no_events: [lives_changed]}

  - id: ck-ability-246
    title: "Redirecting a spell changes its target, and no other ability's"
    rules: [CK-9.3]
    state: {players: {0: {spells: [lightning-bolt]}, 1: {spells: [counterspell], items: [{card: decoy}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: lightning-bolt}, events: [{type: gold_gained, seat: 1, change: 1}], state: {pending: {$has: [{rule: casting, seat: 0, opponent: 0}]}}}
      - {do: {type: decline, seat: 1}, view: {players: {0: {lives: 4}, 1: {lives: 5}}}}

  - id: ck-ability-247
    title: "A changed die stays at 1 or more, and only a party to a battle can win it"
    rules: [CK-9.9]
    from: trio
    state: {phase: start, players: {2: {items: [{card: flute}]}}}
    steps:
      - {do: {type: roll, seat: 0}, dice: [2], events: [{type: die_changed, seat: 0, card: flute, before: 2, roll: 1}, {type: gold_gained, seat: 2, change: 1}]}
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 2], events: [{type: gold_gained, seat: 2, change: 1}, {type: battle, winner: attacker, rolls: [{attacker: 6, defender: 1}]}]}

  - id: ck-ability-248
    title: "A defender's card can win the battle, and nothing is cancelled twice"
    rules: [CK-9.3, CK-9.9]
    state: {players: {1: {items: [{card: flute}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [earthquake], events: [{type: cancelled, seat: 1, card: flute}, {type: gold_gained, seat: 1, change: 2}]}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 2], events: [{type: battle, winner: defender}], view: {players: {0: {lives: 3}, 1: {lives: 5}}}}

  - id: ck-ability-249
    title: "A loss of lives can be lessened to 0, or raised"
    rules: [CK-9.3]
    state: {players: {0: {items: [{card: shield}]}, 1: {items: [{card: gong}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [earthquake], view: {players: {0: {lives: 5}, 1: {lives: 3}}}}

  - id: ck-ability-250
    title: "Changes to one loss of lives add up"
    rules: [CK-9.3, CK-9.5]
    state: {players: {0: {items: [{card: shield}, {card: gong}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [earthquake], view: {players: {0: {lives: 4}}}}

  - id: ck-ability-251
    title: "At a table, a reroll is asked for with its player and its card"
    rules: [CK-9.9]
    state: {phase: start, players: {0: {items: [{card: lucky-coin}]}}}
    steps:
      - {do: {type: roll, seat: 0}, dice: [1]}
      - {do: {type: accept, seat: 0}, refused: {code: chance_required, needs: {kind: die, for: reroll, seat: 0, card: lucky-coin}}}

  - id: ck-ability-252
    title: "A card that kills as it is drawn has no killer"
    rules: [CK-6.3, CK-9.2]
    from: trio
    state: {players: {1: {lives: 1}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [dirge], events: [{type: died, seat: 1, killer: null, card: dirge}], view: {phase: take, players: {0: {xp: 0}}}}

  - id: ck-ability-253
    title: "Whoever applied an ability is the killer when it takes a last life"
    rules: [CK-6.1, CK-9.2]
    from: trio
    state: {players: {0: {items: [{card: dirge}]}, 1: {lives: 1}}}
    steps:
      - {do: {type: activate, seat: 0, source: dirge, ability: 1}}
      - {do: {type: pass, seat: 0}, events: [{type: died, seat: 1, killer: 0, card: dirge}], view: {players: {0: {xp: 20}}}}

  - id: ck-ability-254
    title: "An event goes on after its drawer has died, who is asked nothing and is far from everyone"
    rules: [CK-3.6, CK-9.4]
    from: trio
    steps:
      - {do: {type: encounter, seat: 0}, cards: [geyser], to_act: 1, no_events: [question_asked], view: {players: {0: {lives: 0}, 1: {xp: 9, gold_attack: 0}, 2: {xp: 9, gold_attack: 0}}}}

  - id: ck-ability-255
    title: "Missed turns add up to 9, and a change of turns names its card"
    rules: [CK-9.6, CK-9.7]
    state: {players: {0: {missed_turns: 3}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [haste], events: [{type: turns_changed, seat: 0, card: haste, change: 1}]}
      - {do: {type: encounter, seat: 0}, cards: [muster]}
      - {do: {type: decline, seat: 0}, events: [{type: turns_changed, seat: 0, card: muster, change: -6}], state: {players: {0: {missed_turns: 9}}}}

  - id: ck-ability-256
    title: "A card that ends the turn says so"
    rules: [CK-9.6, CK-9.8]
    state: {phase: move, roll: 1, placed: [{card: altar, at: {q: 0, r: 0}}]}
    steps:
      - {do: {type: move, seat: 0, to: {q: 0, r: 0}}, to_act: 1, events: [{type: turns_changed, seat: 0, card: altar, change: 0}]}
