# Section 9: when powers and triggers act, what they know, and in which order things are settled.
format: 1
game: chaos-kingdoms
positions:
  # A table game. Both players have attack 3, and seat 0 is to act on an adventure hex.
  default:
    game: chaos-kingdoms
    format: 1
    rules: 2
    pack: workshop@1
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
  # Seat 2 has attack 2, and is 3 hexes from the others.
  trio:
    players:
      2: {seat: 2, hero: monk, faction: dwarves, at: {q: -2, r: 0}}

cases:
  # Powers

  - id: ck-ability-401
    title: "A power needs its whole cost and an effect that applies, and may cost a chosen number"
    rules: [CK-9.2]
    state: {players: {0: {lives: 3, xp: 4, items: [{card: purse}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: purse}, refused: {code: cannot_pay, rule: CK-9.2, facts: {card: purse}}}
      - {do: {type: activate, seat: 0, source: purse, ability: 1}, refused: {code: no_effect, rule: CK-9.2, facts: {card: purse}}}
      - {do: {type: activate, seat: 0, source: purse, ability: 2}, legal: {choose: 4}}
      - {do: {type: choose, seat: 0, number: 3}, view: {players: {0: {xp: 1, gold_attack: 3}}}}

  - id: ck-ability-402
    title: "A power that names its price in charges spends no further one"
    rules: [CK-4.4, CK-9.2]
    state: {players: {0: {items: [{card: orb, charges: 3}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: orb, ability: 1}, view: {players: {0: {xp: 5, items: [{card: orb, charges: 1}]}}}}

  - id: ck-ability-403
    title: "Each player has their own use of a power that is applied to all"
    rules: [CK-9.2, CK-9.6]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [oath], to_act: 1}
      - {do: {type: activate, seat: 1, source: oath, ability: 1}, events: [{type: power_used, seat: 1, source: oath}, {type: xp_changed, seat: 1, change: 2}], state: {used: [{card: oath, ability: 1, seat: 1}]}}
      - {do: {type: activate, seat: 1, source: oath, ability: 1}, refused: {code: used_up, rule: CK-9.2, facts: {card: oath}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 1, r: -1}}}
      - {do: {type: pass, seat: 1}, offered: [{type: activate, seat: 0, source: oath, ability: 1}]}

  - id: ck-ability-404
    title: "What works once a turn or once a battle is fresh in the next turn, even after a battle that was never fought"
    rules: [CK-6.5, CK-9.2]
    from: trio
    state: {players: {0: {xp: 10, items: [{card: purse}, {card: padlock}]}, 1: {spells: [battle-fury]}}}
    steps:
      - {do: {type: activate, seat: 0, source: purse}}
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [padlock]}, state: {used: [{card: purse}, {card: padlock, ability: 2}]}}
      - {do: {type: resign, seat: 1}, events: [{type: decision_lapsed, seat: 1, decision: defend, why: party_out}], to_act: 2, state: {used: null}}

  - id: ck-ability-405
    title: "A copied power asks for its target, and then each of its effects asks anew"
    rules: [CK-9.2, CK-9.4]
    from: trio
    state: {phase: start, players: {0: {xp: 3, items: [{card: book}]}}, discards: [mandate]}
    steps:
      - {do: {type: activate, seat: 0, source: book}, view: {decision: {card: mandate, kind: player}}}
      - do: {type: choose, seat: 0, target: 1}
        events: [{type: ability_triggered, seat: 0, card: mandate, ability: 0}]
        no_events: [xp_changed]
        state: {pending: [{card: mandate, seat: 0, step: [0], chosen_player: 1, copied: null, answers: null}]}
      - {do: {type: choose, seat: 0, target: 2}, view: {phase: choose, players: {0: {xp: 2}, 2: {xp: 1}}}}
      - {do: {type: choose, seat: 0, target: 1}, view: {phase: start, players: {0: {xp: 0}, 1: {xp: 2, gold_attack: 1}, 2: {xp: 1}}}}

  - id: ck-ability-406
    title: "A cancelled spell for a longer move stays spent, and adds nothing"
    rules: [CK-4.9, CK-9.3]
    state: {phase: start, players: {0: {spells: [pace]}, 1: {spells: [counterspell]}}}
    steps:
      - {do: {type: activate, seat: 0, source: pace}, to_act: 1}
      - {do: {type: accept, seat: 1}, state: {discards: [pace, counterspell], activated: null}}
      - {do: {type: roll, seat: 0}, dice: [3], view: {steps: 3}}

  - id: ck-ability-407
    title: "The hexes of all a turn's moves add up"
    rules: [CK-9.1]
    state: {phase: move, roll: 2, players: {0: {at: {q: 0, r: -1}, items: [{card: purse}]}}}
    steps:
      - {do: {type: move, seat: 0, to: {q: 0, r: 1}}, state: {happened: {$has: [{seat: 0, what: steps, amount: 2}, {seat: 0, what: moved, amount: null}]}}}
      - {do: {type: activate, seat: 0, source: purse, ability: 6}, view: {players: {0: {at: {q: 0, r: -2}, xp: 5}}}}

  # Which triggers act

  - id: ck-ability-408
    title: "A trigger whose holder has died in the meantime is skipped"
    rules: [CK-6.1, CK-9.3]
    from: trio
    state: {players: {0: {lives: 1, items: [{card: purse}, {card: echo}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: purse, ability: 5}, events: [{type: xp_changed, seat: 0, change: 1}, {type: died, seat: 0, killer: null}], no_events: [ability_triggered, gold_gained], to_act: 1}

  - id: ck-ability-409
    title: "An optional trigger spends a charge, and an empty item is not asked"
    rules: [CK-4.4, CK-9.3]
    state: {turn: 1, players: {1: {items: [{card: orb, charges: 1}]}}}
    steps:
      - {do: {type: pass, seat: 1}, state: {pending: [{card: orb, seat: 1}, {rule: next_turn, seat: 1}]}}
      - {do: {type: accept, seat: 1}, to_act: 0, view: {phase: start, round: 3, players: {1: {gold_attack: 1, items: [{card: orb, charges: 0}]}}}}

  - id: ck-ability-410
    title: "A spell's trigger does not act against an enemy that forbids spells"
    rules: [CK-9.1, CK-9.3]
    state: {options: {actions_per_turn: 2}, players: {0: {spells: [parry]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [golem]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], events: [{type: battle, attack: 3}], view: {players: {0: {spells: [parry]}}}}
      - {do: {type: encounter, seat: 0}, cards: [goblin]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], events: [{type: power_used, seat: 0, source: parry, kind: spell}, {type: battle, attack: 5}], view: {players: {0: {spells: []}}}}

  - id: ck-ability-411
    title: "Two abilities answer each other once, and neither answers itself"
    rules: [CK-9.5, CK-9.7]
    state: {players: {0: {items: [{card: echo}, {card: medal}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, dice: [5], cards: [wheel-of-fate], events: [{type: xp_changed, change: 5}, {type: xp_changed, change: 1}, {type: xp_changed, change: 2}, {type: xp_changed, change: 2}, {type: xp_changed, change: 1}], no_events: [chain_cut]}

  - id: ck-ability-412
    title: "Passing after an action is not taking no action"
    rules: [CK-2.6, CK-9.3]
    state: {options: {actions_per_turn: 2}, players: {0: {items: [{card: diary}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [riddle]}
      - {do: {type: pass, seat: 0}, events: [{type: gold_gained, seat: 0, change: 2}]}

  - id: ck-ability-413
    title: "An event's effect on its drawer passes an immune drawer by"
    rules: [CK-9.1]
    state: {players: {0: {lives: 3, items: [{card: ward}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [holy-spring], to_act: 1, view: {players: {0: {lives: 3}}}}

  - id: ck-ability-414
    title: "An effect that touches nobody goes on with `else`, and a player picked at random makes their own choice"
    rules: [CK-9.4]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [parade], dice: [2], events: [{type: xp_changed, seat: 0, change: 2}, {type: xp_changed, seat: 0, change: 1}], to_act: 1, legal: {choose: 2}}
      - {do: {type: choose, seat: 1, target: 0}, events: [{type: gold_gained, seat: 0, change: 1}]}

  # What triggers know

  - id: ck-ability-415
    title: "A trigger on a casting knows the spell's target"
    rules: [CK-9.2, CK-9.3]
    from: trio
    state: {options: {actions_per_turn: 2}, players: {0: {spells: [sleep, pickpocket], items: [{card: periscope}]}, 1: {items: [{card: warhorse}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: sleep}}
      - {do: {type: choose, seat: 0, target: 2}, events: [{type: gold_gained, seat: 2, change: 1}]}
      - {do: {type: steal, seat: 0, source: pickpocket, card: warhorse}, events: [{type: gold_gained, seat: 1, change: 1}]}

  - id: ck-ability-416
    title: "A defender's spell is cast at the attacker, and the battle is still one against a player"
    rules: [CK-5.3, CK-9.3]
    state: {players: {0: {faction: undead, lives: 3, items: [{card: periscope}], spells: [counterspell]}, 1: {spells: [battle-fury]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}}
      - {do: {type: defend, seat: 1, boosts: [battle-fury]}, events: [{type: gold_gained, seat: 0, change: 1}], to_act: 0, state: {decision: null}}
      - {do: {type: accept, seat: 0}, dice: [2, 1], events: [{type: battle, attack: 3, defence: 3, winner: attacker}], view: {players: {0: {lives: 4}, 1: {lives: 4}}}}

  - id: ck-ability-417
    title: "A card can forbid spells to a defender alone"
    rules: [CK-5.3, CK-9.1]
    state: {players: {1: {items: [{card: padlock}], spells: [battle-fury]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, legal: {defend: 2}, offered: [{type: defend, seat: 1, boosts: [padlock]}]}
      - {do: {type: defend, seat: 1, boosts: [battle-fury]}, refused: {code: forbidden, rule: CK-9.1, facts: {card: padlock, seat: 1}}}

  - id: ck-ability-418
    title: "The giver of a card knows who got it, and a card that is put back is lost by an effect"
    rules: [CK-9.3]
    state: {players: {0: {spells: [sleep, charm], items: [{card: purse}, {card: notebook}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: purse, ability: 3}}
      - {do: {type: choose, seat: 0, cards: [sleep]}, events: [{type: cards_gained, seat: 1, cards: [sleep], how: trade, giver: 0}, {type: gold_gained, seat: 0, change: 2}, {type: xp_changed, seat: 1, change: 1}]}
      - {do: {type: activate, seat: 0, source: purse, ability: 4}, events: [{type: gold_gained, seat: 0, change: 1}], no_events: [xp_changed]}

  - id: ck-ability-419
    title: "In a trade, the one who offers knows each card's cause, and the one who accepts knows the partner"
    rules: [CK-6.8, CK-9.3]
    state: {players: {0: {spells: [sleep], items: [{card: notebook}]}, 1: {spells: [charm], items: [{card: periscope}]}}}
    steps:
      - {do: {type: offer_trade, seat: 0, target: 1, give: [sleep], take: [charm]}}
      - {do: {type: accept, seat: 1}, events: [{type: gold_gained, seat: 0, change: 2}, {type: xp_changed, seat: 1, change: 1}, {type: gold_gained, seat: 0, change: 2}, {type: xp_changed, seat: 1, change: 1}, {type: xp_changed, seat: 0, change: 3}]}

  - id: ck-ability-420
    title: "In a trade, the one who accepts knows each card's cause, and the one who offers knows the partner"
    rules: [CK-6.8, CK-9.3]
    state: {players: {0: {spells: [sleep], items: [{card: periscope}]}, 1: {spells: [charm], items: [{card: notebook}]}}}
    steps:
      - {do: {type: offer_trade, seat: 0, target: 1, give: [sleep], take: [charm]}}
      - {do: {type: accept, seat: 1}, events: [{type: gold_gained, seat: 1, change: 2}, {type: xp_changed, seat: 0, change: 1}, {type: gold_gained, seat: 1, change: 2}, {type: xp_changed, seat: 0, change: 1}, {type: xp_changed, seat: 1, change: 3}]}

  - id: ck-ability-421
    title: "A destroyed card's holder knows the spell and its caster, and retaliates only after the trigger"
    rules: [CK-5.8, CK-5.12, CK-9.3]
    state: {players: {0: {spells: [shatter]}, 1: {items: [{card: notebook}, {card: broadsword}]}}}
    steps:
      - {do: {type: destroy, seat: 0, source: shatter, card: broadsword}, events: [{type: xp_changed, seat: 0, change: 3}, {type: gold_gained, seat: 1, change: 4}, {type: xp_changed, seat: 0, change: 1}], view: {phase: retaliate}, state: {pending: null}}
      - {do: {type: decline, seat: 1}, state: {decision: null}}

  - id: ck-ability-422
    title: "Destruction is the cause of the XP that it gives, and two victims retaliate in turn"
    rules: [CK-5.8, CK-5.9, CK-9.3]
    from: trio
    state: {players: {0: {items: [{card: pick}, {card: notebook}]}, 1: {items: [{card: broadsword}]}, 2: {items: [{card: warhorse}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: pick}, events: [{type: xp_changed, seat: 0, change: 3}, {type: gold_gained, seat: 0, change: 8}], to_act: 1, view: {phase: retaliate}}
      - {do: {type: decline, seat: 1}, events: [{type: decision_lapsed, seat: 2, decision: retaliate, why: out_of_range}]}

  # The list of what is pending

  - id: ck-ability-423
    title: "What an ability sets off records that ability, and its own later effects do not"
    rules: [CK-9.3, CK-9.7]
    state: {players: {0: {items: [{card: purse}, {card: padlock}]}}}
    steps:
      - do: {type: activate, seat: 0, source: purse, ability: 5}
        state:
          pending:
            - {card: padlock, seat: 0, via: [purse/5], source: purse}
            - {rule: losing_life, seat: 0, via: [purse/5], source: purse}
            - {card: purse, ability: 5, step: [2], via: null, source: null}
      - {do: {type: accept, seat: 0}, view: {players: {0: {lives: 5, xp: 1, gold_attack: 1}}}}

  - id: ck-ability-424
    title: "A random pick is no question, so no state waits at one"
    rules: [CK-9.4]
    state: {phase: end, discards: [lottery], pending: [{card: lottery, seat: 0, step: [0]}]}
    steps:
      - {refused: {code: impossible_state, errors: [{pointer: /state/pending/0}]}}

  - id: ck-ability-425
    title: "A jump that is skipped with the rest of a chain leaves the roll"
    rules: [CK-9.7]
    state:
      phase: start
      chain: 600
      players: {1: {spells: [counterspell]}}
      discards: [teleport]
      pending:
        - {card: counterspell, seat: 1, that_player: 0, that_card: teleport}
        - {rule: casting, seat: 0, that_card: teleport, announced: true}
        - {rule: power, seat: 0, card: teleport}
        - {card: teleport, seat: 0, step: [0], chosen_hex: {q: 0, r: 0}}
    steps:
      - {do: {type: decline, seat: 1}, events: [chain_cut], to_act: 0, view: {phase: start, players: {0: {at: {q: 0, r: 1}}}}}

  - id: ck-ability-426
    title: "A theft comes to nothing if the thief is out before it happens"
    rules: [CK-6.5, CK-9.3]
    from: trio
    state: {players: {0: {spells: [pickpocket]}, 1: {items: [{card: padlock}, {card: broadsword}]}}}
    steps:
      - {do: {type: steal, seat: 0, source: pickpocket, card: broadsword}, to_act: 1}
      - {do: {type: resign, seat: 0}, to_act: 1, view: {phase: choose}}
      - {do: {type: decline, seat: 1}, no_events: [cards_gained, cards_discarded], view: {players: {1: {items: [{card: padlock}, {card: broadsword}]}}}}

  - id: ck-ability-427
    title: "A fight out of turn outlasts the player whose turn it is, and lapses when the game ends"
    rules: [CK-1.8, CK-6.5]
    from: trio
    state: {phase: end, decision: {type: fight, seat: 1, card: goblin}}
    steps:
      - {do: {type: resign, seat: 0}, no_events: [decision_lapsed], to_act: 1, view: {phase: fight}}
      - {do: {type: resign, seat: 2}, events: [{type: decision_lapsed, seat: 1, decision: fight, why: game_over}], outcome: {winners: [1], reason: last_standing}, state: {chain: null}}

  # Turns

  - id: ck-ability-428
    title: "An ability lasts for two ends of a turn, and another waits for its player's next turn"
    rules: [CK-9.6]
    steps:
      - {do: {type: encounter, seat: 0}, cards: [prophecy], to_act: 1, view: {players: {0: {attack: 4}}}}
      - {do: {type: roll, seat: 1}, dice: [1]}
      - {do: {type: move, seat: 1, to: {q: 1, r: -1}}}
      - {do: {type: pass, seat: 1}, view: {players: {0: {attack: 6}}}}

  - id: ck-ability-429
    title: "What lasts until a dead player's next turn ends when play passes their seat"
    rules: [CK-9.6]
    state:
      turn: 1
      players:
        2: {seat: 2, hero: monk, faction: dwarves, lives: 0}
        3: {seat: 3, hero: warrior, faction: fae, at: {q: -2, r: 0}}
      applied:
        - {card: blizzard, ability: 1, seat: 3, owner: 2, until: your_next_turn}
        - {card: blizzard, ability: 1, seat: 1, owner: 0, until: your_next_turn}
    steps:
      - {do: {type: pass, seat: 1}, events: [{type: effect_ended, seat: 3, card: blizzard}], to_act: 3, state: {applied: [{seat: 1, owner: 0}]}}

  - id: ck-ability-430
    title: "One life is enough for an extra turn"
    rules: [CK-6.5, CK-9.6]
    from: trio
    state: {extra_turn: next, players: {0: {lives: 1}}}
    steps:
      - {do: {type: pass, seat: 0}, to_act: 0, state: {extra_turn: now}}

  - id: ck-ability-431
    title: "A player who is out takes no extra turn"
    rules: [CK-6.5, CK-9.6]
    from: trio
    state: {extra_turn: next}
    steps:
      - {do: {type: resign, seat: 0}, events: [{type: turn_started, seat: 1}], state: {extra_turn: null}}

  - id: ck-ability-432
    title: "A round begins, and its triggers ask, even if its first turn is missed"
    rules: [CK-1.8, CK-9.6]
    state: {turn: 1, players: {0: {missed_turns: 1, items: [{card: orb, charges: 3}]}}}
    steps:
      - {do: {type: pass, seat: 1}, events: [{type: turn_missed, seat: 0}], state: {pending: [{card: orb, seat: 0}, {rule: next_turn, seat: 0}]}}
      - {do: {type: accept, seat: 0}, events: [{type: gold_gained, seat: 0, change: 1}, {type: turn_started, seat: 1, round: 3}]}

  - id: ck-ability-433
    title: "A state in phase end that counts no action has had one"
    rules: [CK-2.1]
    state: {options: {actions_per_turn: 2}, phase: end, decision: {type: take, seat: 0, card: squire}}
    steps:
      - {do: {type: decline, seat: 0}, to_act: 0, view: {phase: action, actions_left: 1}}

  # Cards that come and go

  - id: ck-ability-434
    title: "Only charges that are rolled can be rolled again"
    rules: [CK-4.7, CK-9.3]
    state: {options: {actions_per_turn: 4, item_limit: 4}, players: {0: {xp: 10, items: [{card: lucky-coin}]}}, placed: [{card: wand-of-fire, at: {q: 0, r: 1}, charges: 2}]}
    steps:
      - {do: {type: encounter, seat: 0}}
      - {do: {type: accept, seat: 0}, no_events: [item_charged, die_rolled], view: {phase: action, players: {0: {items: {1: {card: wand-of-fire, charges: 2}}}}}}
      - {do: {type: encounter, seat: 0}, cards: [pedlar]}
      - {do: {type: accept, seat: 0}, cards: [clock], events: [{type: item_charged, seat: 0, card: clock, charges: 2}], no_events: [die_rolled], view: {phase: action}}

  - id: ck-ability-435
    title: "An item that is gone before its die stands gets no charges"
    rules: [CK-4.7, CK-10.1]
    state: {options: {allow_adjust: true}, players: {0: {xp: 5, items: [{card: lucky-coin}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [pedlar]}
      - {do: {type: accept, seat: 0}, cards: [wand-of-fire], dice: [2], view: {decision: {card: lucky-coin}}}
      - {do: {type: adjust, seat: 0, remove_cards: [wand-of-fire]}, events: [{type: cards_discarded, seat: 0, cards: [wand-of-fire], why: effect}]}
      - {do: {type: decline, seat: 0}, no_events: [item_charged], to_act: 1}

  - id: ck-ability-436
    title: "A new slot goes to the longest-held spare, and a lost slot is the newest item's"
    rules: [CK-4.2, CK-4.6]
    state: {options: {allow_adjust: true}, players: {0: {items: [{card: bag-of-holding}, {card: warhorse}, {card: longbow}, {card: broadsword, spare: true}]}}}
    steps:
      - {do: {type: adjust, seat: 0, add_cards: [belt]}, events: [{type: cards_gained, seat: 0, cards: [belt], how: effect}], state: {players: {0: {items: {3: {card: broadsword, spare: null}, 4: {card: belt, spare: true}}}}}}
      - {do: {type: adjust, seat: 0, add_cards: [packhorse]}, state: {players: {0: {items: {$size: 5, $lacks: [{spare: true}]}}}}}
      - {do: {type: adjust, seat: 0, remove_cards: [packhorse]}, state: {players: {0: {items: {3: {card: broadsword, spare: null}, 4: {card: belt, spare: true}}}}}}

  - id: ck-ability-437
    title: "A thirty-first item is discarded as it is gained"
    rules: [CK-4.10]
    state: {options: {allow_adjust: true, item_limit: 20}, players: {0: {spells: [sleep]}}}
    steps:
      - do:
          type: adjust
          seat: 0
          add_cards: [broadsword, longbow, bag-of-holding, winged-boots, healing-potion, plate-armour, dragonslayer-lance, lucky-coin, warhorse, pike, lead, sight, seal, map, belt, chain, ward, flag, drum, dart, die, shield, horn, doll, scales, taboo, truce, tally, spoor, echo, book]
        events: [{type: cards_discarded, seat: 0, cards: [book], why: effect}]
        state: {discards: [book], players: {0: {spells: [sleep], items: {$size: 30}}}}

  - id: ck-ability-438
    title: "Taking a card out of a deck shuffles that deck alone"
    rules: [CK-9.8, CK-10.1]
    state: {options: {allow_adjust: true}, seed: top, deck_top: [{deck: loot, card: sleep}, {deck: encounter, card: goblin}]}
    steps:
      - {do: {type: adjust, seat: 0, add_cards: [longbow]}, state: {deck_top: [{deck: encounter, card: goblin}]}}

  # Corrections

  - id: ck-ability-439
    title: "A correction sets off only what a card does on being gained"
    rules: [CK-9.1, CK-10.1]
    state: {options: {allow_adjust: true}, players: {0: {items: [{card: diary}, {card: seal}]}}}
    steps:
      - {do: {type: adjust, seat: 0, add_cards: [medal]}, events: [{type: ability_triggered, seat: 0, card: medal, ability: 0}, {type: gold_gained, seat: 0, change: 3}]}
      - {do: {type: adjust, seat: 0, set: {lives: 7, at: {q: 0, r: 0}}}, events: [{type: lives_changed, seat: 0, change: 2}, {type: moved, seat: 0, to: {q: 0, r: 0}, by: effect}], no_events: [hero_placed, ability_triggered]}
      - {do: {type: adjust, seat: 0, target: 1, set: {}}, refused: {code: cannot_adjust, rule: CK-10.1}}

  - id: ck-ability-440
    title: "A correction takes a piece from a pile, but gives none to a player who is out"
    rules: [CK-10.1]
    from: trio
    state: {options: {allow_adjust: true}, players: {2: {lives: 0, at: null}}, jabberwockies: {0: null}, piles: [{at: {q: -2, r: 0}, pieces: [tesseract-1]}]}
    steps:
      - {do: {type: adjust, seat: 0, target: 2, jabberwockies: [{jabberwocky: 2}]}, refused: {code: cannot_adjust, rule: CK-10.1, facts: {target: 2}}}
      - {do: {type: adjust, seat: 0, target: 2, jabberwockies: [{jabberwocky: 2, at: {q: 4, r: -1}}]}, events: [{type: jabberwocky_moved, jabberwocky: 2}]}
      - {do: {type: adjust, seat: 0, add_cards: [tesseract-1]}, events: [{type: cards_gained, seat: 0, cards: [tesseract-1], how: effect}], state: {piles: null}}

  - id: ck-ability-441
    title: "A correction of cities tells only what has changed"
    rules: [CK-10.1]
    state: {options: {allow_adjust: true}, cities: [{id: ash, owner: 1, shrine: true}]}
    steps:
      - {do: {type: adjust, seat: 0, cities: [{id: ash, owner: 1, shrine: true}, {id: birch, owner: 0}, {id: cedar}]}, events: [{type: city_captured, seat: 0, city: birch}], no_events: [cities_abandoned, shrine_built, shrine_razed]}

  # Refusals and setup

  - id: ck-ability-442
    title: "A refusal of a target or a card names its rule and what was asked for"
    rules: [CK-5.5, CK-5.8, CK-6.8]
    from: trio
    state: {players: {0: {spells: [sleep]}, 2: {lives: 0, at: null}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 3}, refused: {code: no_such_target, rule: CK-5.5, facts: {target: 3}}}
      - {do: {type: attack_player, seat: 0, target: 2}, refused: {code: no_such_target, rule: CK-5.5, facts: {target: 2}}}
      - {do: {type: offer_trade, seat: 0, target: 1, give: [sleep, sleep]}, refused: {code: named_twice, rule: CK-6.8, facts: {card: sleep}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [6, 1]}
      - {do: {type: attack_follower, seat: 1, card: sleep}, refused: {code: wrong_kind, rule: CK-5.8, facts: {card: sleep}}}

  - id: ck-ability-443
    title: "An answered request for permission leaves nothing open"
    rules: [CK-8.13]
    state: {phase: start, cities: [{id: ash, owner: 1}]}
    steps:
      - {do: {type: ask_permission, seat: 0, city: ash}}
      - {do: {type: accept, seat: 1}, state: {decision: null, permissions: [{city: ash, granted: true}]}}

  - id: ck-ability-444
    title: "The last player of a full table gets the faction that is left"
    rules: [CK-1.2, CK-1.6]
    state:
      phase: setup
      round: 1
      turn: 4
      players:
        - {seat: 0, hero: knight, faction: north, at: {q: 4, r: -4}}
        - {seat: 1, hero: page, faction: south, at: {q: -4, r: 4}}
        - {seat: 2, hero: monk, faction: fae, at: {q: -4, r: 0}}
        - {seat: 3, hero: warrior, faction: dwarves, at: {q: 3, r: 0}}
        - {seat: 4}
    steps:
      - {do: {type: choose_character, seat: 4, hero: thief, faction: east}, refused: {code: no_such_character, rule: CK-1.2, facts: {faction: east}}}
      - {do: {type: choose_character, seat: 4, hero: thief, faction: fae}, refused: {code: character_taken, rule: CK-1.6, facts: {faction: fae}}}
      - {offered: [{type: choose_character, seat: 4, hero: thief, faction: undead}]}

  - id: ck-ability-445
    title: "A pack with five factions seats five players"
    rules: [CK-1.6]
    setup: {players: 5, pack: workshop, table: true}
    steps:
      - {events: [{type: game_started, players: 5}]}

  - id: ck-ability-446
    title: "The game's first triggers act when a resignation ends the setup"
    rules: [CK-2.7, CK-9.3]
    state: {phase: setup, round: 1, turn: 2, players: {0: {hero: wizard, at: {q: -4, r: 4}}, 2: {seat: 2}}}
    steps:
      - {do: {type: resign, seat: 2}, cards: [sleep, charm], to_act: 0, view: {phase: start, players: {0: {spells: [sleep, charm]}}}}

  # Trade and the board

  - id: ck-ability-447
    title: "A card that cannot be traded is neither offered nor given, and the others are"
    rules: [CK-6.8, CK-9.1]
    state: {players: {0: {items: [{card: cursed-crown}, {card: warhorse}]}, 1: {spells: [sleep]}}, applied: [{card: cursed-crown, ability: 2, seat: 0, until: visit}]}
    steps:
      - offered: [{type: offer_trade, seat: 0, target: 1, give: [warhorse]}]
        legal: {offer_trade: 3, attack_player: 1, encounter: 1, pass: 1}
      - {do: {type: offer_trade, seat: 0, target: 1, give: [cursed-crown]}, refused: {code: forbidden, rule: CK-9.1, facts: {card: cursed-crown, seat: 0}}}
      - {do: {type: offer_trade, seat: 0, target: 1, give: [warhorse]}}
      - {do: {type: decline, seat: 1}, to_act: 0, state: {decision: null}}

  - id: ck-ability-448
    title: "Hexes are counted near any of seven cities, on the edge, and in straight lines"
    rules: [CK-9.1]
    steps:
      # Rows of 6, 7 and 8; then 5 and 8 more; Elm and two beside it; lines of 8, 7 and 7.
      - {do: {type: encounter, seat: 0}, cards: [panorama], events: [{type: xp_changed, change: 21}, {type: xp_changed, change: 34}, {type: xp_changed, change: 3}, {type: xp_changed, change: 22}]}

  - id: ck-ability-449
    title: "A move tells the hexes that it enters, in order"
    rules: [CK-2.2]
    state: {phase: move, roll: 5}
    steps:
      - {do: {type: move, seat: 0, to: {q: 0, r: -3}}, events: [{type: moved, seat: 0, path: [{q: 0, r: 0}, {q: 0, r: -1}, {q: 0, r: -2}, {q: 0, r: -3}]}]}
