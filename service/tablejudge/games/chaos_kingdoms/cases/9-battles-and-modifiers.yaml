# Section 9: what abilities do to battles, dice, retaliation and a player's standing.
format: 1
game: chaos-kingdoms
positions:
  # A table game. Both players have attack 3, and seat 0 has five actions on an adventure hex.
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
  # A third player, with attack 2, is next to both.
  trio:
    players:
      2: {seat: 2, hero: monk, faction: dwarves, at: {q: 0, r: 0}}
  # Seat 0 is next to seat 1, and to Ash, which seat 1 holds.
  siege:
    players:
      0: {at: {q: 0, r: -1}}
      1: {at: {q: 0, r: 0}}
    cities: [{id: ash, owner: 1}]

cases:
  # What the abilities of each side know of a battle

  - id: ck-ability-301
    title: "An attack on a city knows its owner, its hex and its attack"
    rules: [CK-8.6, CK-9.1, CK-9.3]
    from: siege
    state: {players: {0: {faction: dwarves, items: [{card: ladder}]}, 1: {lives: 4, xp: 5}}}
    steps:
      - do: {type: attack_city, seat: 0, city: ash}
        dice: [1, 1]
        events:
          - type: battle
            winner: attacker
            attack_parts: {$only: [{kind: hero, value: 2, source: knight}, {kind: faction, value: 2, source: dwarves}, {kind: item, value: 4, source: ladder}, {kind: item, value: 2, source: ladder}]}
            defence_parts: [{kind: strength, value: 10}, {kind: ability, value: -1, source: ladder}]
        view: {players: {0: {xp: 3, gold_attack: 1}, 1: {xp: 4, lives: 4}}}

  - id: ck-ability-302
    title: "In an attack on a follower, the attacker and the owner are each other's opponent"
    rules: [CK-5.7, CK-9.1, CK-9.3]
    state: {players: {0: {items: [{card: ladder}]}, 1: {lives: 4, followers: [herald, squire]}}}
    steps:
      - do: {type: attack_follower, seat: 0, card: squire}
        dice: [1, 1]
        events: [{type: battle, attack: 7, defence: 6, winner: attacker}]
        view: {players: {0: {lives: 4, xp: 6, gold_attack: 1}, 1: {lives: 4, followers: [herald]}}}

  - id: ck-ability-303
    title: "A player defends when they or their city are attacked"
    rules: [CK-5.3, CK-9.1]
    from: siege
    state: {players: {1: {followers: [herald], spells: [battle-fury]}}}
    steps:
      - {do: {type: attack_city, seat: 0, city: ash}, dice: [1, 1], odds: {attack: 3, defence: 14}}
      # The Herald forbids spells in defence, so the defender has no boost to be asked for.
      - do: {type: attack_player, seat: 0, target: 1}
        dice: [1, 1]
        events: [{type: battle, defence: 6, defence_parts: {$has: [{kind: follower, value: 2, source: herald}]}}]
        no_events: [attack_declared]

  - id: ck-ability-304
    title: "A battle on one's own turn is no retaliation, and damage may depend on the side"
    rules: [CK-5.5, CK-9.1]
    state: {players: {0: {items: [{card: tally}, {card: ladder}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [2, 1], odds: {attack: 3}, view: {players: {0: {xp: 3}, 1: {lives: 3}}}}
      - {do: {type: attack_player, seat: 1, target: 0}, dice: [1, 2], odds: {attack: 3, defence: 6}, view: {players: {0: {xp: 3}, 1: {lives: 2}}}}

  - id: ck-ability-305
    title: "Each term of a total names its kind and its card, and only boosts are boosted"
    rules: [CK-5.2, CK-9.1]
    from: trio
    state: {players: {0: {items: [{card: pike}, {card: lute}, {card: tally}], spells: [sleep]}, 2: {items: [{card: flag}], at: {q: -1, r: 1}}, 1: {hero: warrior}}}
    steps:
      - do: {type: attack_player, seat: 0, target: 1, boosts: [lute]}
        dice: [1, 2, 3]
        events:
          - {type: power_used, seat: 0, source: lute}
          - {type: die_rolled, seat: 0, dice: [1, 2]}
          - {type: die_rolled, seat: 1, dice: [3]}
          - type: battle
            attack: 9
            defence: 3
            attack_parts:
              $only:
                - {kind: hero, value: 2, source: knight}
                - {kind: faction, value: 1, source: north}
                - {kind: item, value: 1, source: tally}
                - {kind: ability, value: -1, source: flag}
                - {kind: boost, value: 5, source: lute}
                - {kind: ability, value: 1, source: pike}

  - id: ck-ability-306
    title: "A foe that a held card calls up belongs to nobody, and the card counts once"
    rules: [CK-9.1, CK-9.2]
    state: {players: {0: {items: [{card: idol}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: idol}}
      - do: {type: fight, seat: 0}
        dice: [1, 2]
        events: [{type: battle, attack: 4, defence: 4, defender: {kind: enemy, card: idol, seat: null}, winner: defender}]
        view: {players: {0: {lives: 4, items: [{card: idol}]}}}

  - id: ck-ability-307
    title: "Who dies attacking a follower is killed by its owner, and not by a card"
    rules: [CK-5.7, CK-6.3]
    from: trio
    state: {players: {0: {lives: 1}, 1: {followers: [squire]}}}
    steps:
      - {do: {type: attack_follower, seat: 0, card: squire}, dice: [1, 2], events: [{type: died, seat: 0, killer: 1, card: null}]}

  # As a battle begins

  - id: ck-ability-308
    title: "Both sides' triggers act as a battle begins"
    rules: [CK-9.3, CK-9.5]
    state: {players: {0: {items: [{card: horn}]}, 1: {followers: [lookout]}}}
    steps:
      - do: {type: attack_player, seat: 0, target: 1}
        odds: {defence: 3, excludes: [horn, lookout]}
        to_act: 0
        state: {pending: {0: {card: horn, seat: 0, opponent: 1, against: player, attacking: true, foe_attack: null, that_hex: {q: 1, r: 0}}}}
      - {do: {type: decline, seat: 0}, dice: [1, 1], events: [{type: gold_gained, seat: 1, change: 1}, {type: battle, attack: 3, defence: 4}]}

  - id: ck-ability-309
    title: "There is no battle with a follower who has changed sides"
    rules: [CK-5.7, CK-9.3]
    state: {players: {0: {items: [{card: lasso}]}, 1: {followers: [squire]}}}
    steps:
      - {do: {type: attack_follower, seat: 0, card: squire}, no_events: [battle], view: {phase: retaliate, players: {0: {followers: [squire], xp: 0}, 1: {followers: []}}}}

  - id: ck-ability-310
    title: "There is no battle for a city that the attacker has captured meanwhile"
    rules: [CK-8.12, CK-9.3]
    from: siege
    state: {players: {0: {items: [{card: lasso}]}}}
    steps:
      - {do: {type: attack_city, seat: 0, city: ash}, no_events: [battle], state: {cities: [{id: ash, owner: 0}]}}

  - id: ck-ability-311
    title: "There is no battle with a Jabberwocky that has been beaten meanwhile"
    rules: [CK-7.1, CK-9.3, CK-9.7]
    state: {players: {0: {at: {q: 0, r: -3}, items: [{card: lasso}]}}}
    steps:
      - do: {type: attack_jabberwocky, seat: 0, jabberwocky: 1}
        dice: [6, 1]
        events: [{type: battle, defender: {kind: jabberwocky, name: Jabberwocky 1, jabberwocky: 1}, winner: attacker}]
        view: {players: {0: {pieces: [tesseract-1]}}}

  - id: ck-ability-312
    title: "Nobody is asked to defend against an attacker who is out"
    rules: [CK-6.5, CK-9.3]
    from: trio
    state: {players: {0: {spells: [battle-fury]}, 1: {items: [{card: lute}]}, 2: {spells: [counterspell]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [battle-fury]}, to_act: 2}
      - {do: {type: resign, seat: 0}, no_events: [attack_declared, battle]}
      - {do: {type: decline, seat: 2}, no_events: [attack_declared, battle], to_act: 1, view: {phase: start}}

  - id: ck-ability-313
    title: "An attack goes on without its cancelled spell if the player's own range just reaches that foe"
    rules: [CK-5.4, CK-9.3]
    state: {players: {0: {at: {q: 0, r: 3}, spells: [bolt], items: [{card: sight}]}, 1: {spells: [counterspell]}}}
    steps:
      - {do: {type: attack_jabberwocky, seat: 0, jabberwocky: 1, source: bolt}, to_act: 1}
      - {do: {type: accept, seat: 1}, dice: [6, 1], events: [{type: battle, winner: attacker}]}

  - id: ck-ability-314
    title: "A card captures neither a shrine nor its holder's own city"
    rules: [CK-8.10, CK-8.12, CK-9.4]
    state: {players: {0: {items: [{card: lasso}]}}, cities: [{id: ash, owner: 0}, {id: birch, owner: 1, shrine: true}, {id: cedar, owner: 1}]}
    steps:
      - do: {type: activate, seat: 0, source: lasso}
        legal: {choose: 5}
        not_offered: [{type: choose, at: {q: 0, r: -2}}, {type: choose, at: {q: 1, r: -2}}]

  - id: ck-ability-315
    title: "A card captures no sixth city"
    rules: [CK-8.7, CK-9.2]
    state: {players: {0: {items: [{card: lasso}]}}, cities: [{id: ash, owner: 0}, {id: birch, owner: 0}, {id: cedar, owner: 0}, {id: dale, owner: 0}, {id: elm, owner: 0}]}
    steps:
      - {do: {type: activate, seat: 0, source: lasso}, refused: {code: no_effect}}

  # Dice and odds

  - id: ck-ability-316
    title: "Each die of a battle is changed as that of its own side"
    rules: [CK-9.9]
    state: {players: {0: {items: [{card: knucklebone}]}, 1: {spells: [counterspell]}}}
    steps:
      - do: {type: attack_player, seat: 0, target: 1}
        dice: [3, 3]
        odds: {excludes: [knucklebone]}
        events: [{type: die_changed, seat: 0, card: knucklebone, before: 3, roll: 4}, {type: battle, rolls: [{attacker: 4, defender: 3}]}]
      - do: {type: attack_player, seat: 1, target: 0}
        dice: [3, 3]
        odds: {excludes: [knucklebone]}
        events: [{type: die_changed, seat: 0, card: knucklebone, before: 3, roll: 5}, {type: battle, rolls: [{attacker: 3, defender: 5}]}]

  - id: ck-ability-317
    title: "The odds exclude the enemy's trigger and one for the foe's die, but none for other dice"
    rules: [CK-9.9]
    state: {players: {0: {gold_attack: 3, items: [{card: jinx}, {card: horseshoe, charges: 2}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [hydra]}
      - do: {type: fight, seat: 0}
        dice: [1, 3]
        odds: {attack: 6, defence: 6, excludes: [hydra, jinx]}
        events: [{type: battle, attack: 5, rolls: [{attacker: 1, defender: 2}]}]

  - id: ck-ability-318
    title: "With a spell cast, the odds exclude what answers the spell, the battle or the dice"
    rules: [CK-9.9]
    state: {players: {0: {spells: [battle-fury], items: [{card: horn}, {card: knucklebone}]}, 1: {spells: [counterspell]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [battle-fury]}, odds: {attack: 7, excludes: [counterspell, horn, knucklebone]}}

  - id: ck-ability-319
    title: "The odds do not exclude an applied trigger that is used up"
    rules: [CK-9.6, CK-9.9]
    state: {players: {0: {spells: [incense]}}}
    steps:
      - {do: {type: activate, seat: 0, source: incense}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [3, 3], odds: {excludes: [incense]}, events: [{type: battle, rolls: [{attacker: 4, defender: 3}]}]}
      - {do: {type: decline, seat: 1}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [2, 3], odds: {excludes: null}, events: [{type: battle, rolls: [{attacker: 2, defender: 3}]}]}

  - id: ck-ability-320
    title: "A defender with a battle die less keeps the worse of two"
    rules: [CK-9.9]
    state: {players: {1: {items: [{card: lead}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [3, 2, 6], events: [{type: battle, rolls: [{attacker: 3, defender: 2}], winner: attacker}]}

  - id: ck-ability-321
    title: "A die that a card has another player roll is that player's, and is told once"
    rules: [CK-9.3]
    state: {players: {0: {items: [{card: jinx}]}, 1: {items: [{card: horseshoe, charges: 2}]}}}
    steps:
      - do: {type: activate, seat: 0, source: jinx}
        dice: [6]
        events: [{type: die_rolled, seat: 1, dice: [6], card: jinx}, {type: die_changed, seat: 1, card: horseshoe, before: 6, roll: 5}]
        view: {players: {1: {lives: 5}}}

  # After a battle

  - id: ck-ability-322
    title: "What lasts until a win or a loss ends with it, for attacker and defender"
    rules: [CK-9.6]
    state: {players: {0: {spells: [hymn]}}}
    steps:
      - {do: {type: activate, seat: 0, source: hymn}, view: {players: {0: {attack: 6}, 1: {attack: 6}}}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [2, 1], view: {players: {0: {attack: 5}, 1: {attack: 4}}}}
      - {do: {type: decline, seat: 1}}
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [1, 6], view: {applied: null, players: {0: {attack: 3}, 1: {attack: 3}}}}

  - id: ck-ability-323
    title: "What works once a battle works again in the next"
    rules: [CK-9.2]
    state: {players: {0: {items: [{card: lute}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [lute]}, dice: [1, 1], odds: {attack: 8}, state: {used: null}}
      - {do: {type: decline, seat: 1}}
      - {do: {type: attack_player, seat: 0, target: 1, boosts: [lute]}, dice: [1, 1], odds: {attack: 8}}

  - id: ck-ability-324
    title: "Each victim of one effect may retaliate, in turn"
    rules: [CK-5.9, CK-5.10]
    from: trio
    state: {players: {0: {items: [{card: pick}]}, 1: {items: [{card: longbow}, {card: warhorse}]}, 2: {items: [{card: broadsword}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: pick}, to_act: 1, view: {phase: retaliate}}
      - {do: {type: decline, seat: 1}, to_act: 2, view: {phase: retaliate}}
      - {do: {type: decline, seat: 2}, to_act: 0, view: {phase: action}}

  - id: ck-ability-325
    title: "Two effects of one power on the same victim give one retaliation"
    rules: [CK-5.9, CK-5.10]
    state: {players: {0: {items: [{card: lasso}]}, 1: {followers: [squire], items: [{card: longbow}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: lasso, ability: 4}, to_act: 1, view: {phase: retaliate, players: {1: {followers: [], items: []}}}}
      - {do: {type: decline, seat: 1}, to_act: 0, view: {phase: action}}

  - id: ck-ability-326
    title: "A battle between two others gives no retaliation against the player whose turn it is"
    rules: [CK-5.9, CK-9.3]
    from: trio
    steps:
      - {do: {type: encounter, seat: 0}, cards: [feud], to_act: 1}
      - {do: {type: choose, seat: 1, target: 2}, dice: [6, 1], to_act: 0, view: {phase: action, players: {2: {lives: 4}}}}

  - id: ck-ability-327
    title: "A card forbids retaliating against one hero"
    rules: [CK-5.9, CK-9.1]
    state: {players: {1: {items: [{card: livery}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [2, 1], to_act: 0, view: {phase: action}}

  - id: ck-ability-328
    title: "A card protects from the retaliation of some heroes only"
    rules: [CK-5.9, CK-9.1]
    from: trio
    state: {players: {0: {items: [{card: livery}]}}}
    steps:
      - {do: {type: attack_player, seat: 0, target: 1}, dice: [2, 1], to_act: 0, view: {phase: action}}
      - {do: {type: attack_player, seat: 0, target: 2}, dice: [2, 1], to_act: 2, view: {phase: retaliate}}

  # Which modifiers hold

  - id: ck-ability-329
    title: "An enemy disables the abilities of its foe's followers, whatever else the foe is immune to"
    rules: [CK-9.1]
    state: {players: {0: {followers: [lookout], items: [{card: ward}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [golem]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], odds: {attack: 3, defence: 4}}

  - id: ck-ability-330
    title: "An enemy does not disable another player's follower"
    rules: [CK-9.1]
    state: {players: {1: {followers: [lookout]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [golem]}
      - {do: {type: fight, seat: 0}, dice: [1, 6], odds: {attack: 2, defence: 3}}

  - id: ck-ability-331
    title: "A card that is disabled against one kind of foe gives no range against it"
    rules: [CK-5.4, CK-9.1]
    state: {players: {0: {followers: [lookout]}, 1: {at: {q: 3, r: -1}}}}
    steps:
      - {offered: [{type: attack_player, seat: 0, target: 1}], not_offered: [attack_city]}
      - {do: {type: attack_city, seat: 0, city: ash}, refused: {code: out_of_range, facts: {distance: 3, range: 1}}}

  - id: ck-ability-332
    title: "Immunity to one enemy passes by its modifier and its trigger"
    rules: [CK-9.1]
    state: {players: {0: {gold_attack: 1, items: [{card: hood}]}}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [hydra]}
      - {do: {type: fight, seat: 0}, dice: [1, 2], events: [{type: battle, attack: 4, defence: 4}]}

  - id: ck-ability-333
    title: "An applied immunity passes by another player's modifier"
    rules: [CK-9.1, CK-9.6]
    state: {players: {0: {spells: [incense], items: [{card: flag}]}}}
    steps:
      - {view: {players: {1: {attack: 2}}}}
      - {do: {type: activate, seat: 0, source: incense}, view: {players: {1: {attack: 3}}}}

  - id: ck-ability-334
    title: "A player who is immune to spells is touched by their own"
    rules: [CK-9.1]
    state: {players: {0: {spells: [hymn], items: [{card: ward}]}}}
    steps:
      - {do: {type: activate, seat: 0, source: hymn}, view: {players: {0: {attack: 6}}}}

  - id: ck-ability-335
    title: "Immunity passes by what another player's spell has applied"
    rules: [CK-9.1, CK-9.6]
    state: {players: {1: {items: [{card: ward}]}}, discards: [hymn], applied: [{card: hymn, ability: 1, seat: 0, owner: 0, until: won}, {card: hymn, ability: 1, seat: 1, owner: 0, until: won}]}
    steps:
      - {view: {players: {0: {attack: 4}, 1: {attack: 3}}}}

  - id: ck-ability-336
    title: "An applied modifier counts for each player whom it names, and not before it begins"
    rules: [CK-9.1, CK-9.6]
    from: trio
    state: {players: {0: {spells: [lullaby], followers: [healer]}, 1: {followers: [guard, scout]}}}
    steps:
      - {do: {type: activate, seat: 0, source: lullaby}, view: {players: {0: {attack: 3}, 1: {attack: 1}, 2: {attack: 2}}}}

  - id: ck-ability-337
    title: "A longer move adds to a modifier of movement"
    rules: [CK-4.9, CK-9.1]
    state: {players: {0: {items: [{card: warhorse}, {card: horseshoe, charges: 2}]}}, phase: start}
    steps:
      - {do: {type: activate, seat: 0, source: horseshoe, ability: 1}}
      - {do: {type: roll, seat: 0}, dice: [1], view: {steps: 4}}

  - id: ck-ability-338
    title: "Of a spare's modifiers, those that work always hold and the others do not"
    rules: [CK-4.6, CK-9.1]
    state: {players: {0: {items: [{card: bag-of-holding}, {card: warhorse}, {card: winged-boots}, {card: knapsack, spare: true}]}}}
    steps:
      - {view: {players: {0: {attack: 5, flies: true}}}}

  - id: ck-ability-339
    title: "A counted carrying effect raises the item limit"
    rules: [CK-4.2, CK-9.1]
    state: {players: {0: {followers: [healer, guard], items: [{card: knapsack}, {card: warhorse}, {card: longbow}, {card: broadsword, spare: true}]}}}
    steps:
      - {to_act: 0, view: {phase: action, players: {0: {item_limit: 5}}}}

  - id: ck-ability-340
    title: "An item limit that is lowered to nothing leaves no item"
    rules: [CK-4.5, CK-9.1]
    state: {players: {0: {items: [{card: lead}]}}, options: {item_limit: 1}}
    steps:
      - {view: {phase: discard}, legal: {discard: 1}}
      - {do: {type: discard, seat: 0, cards: [lead]}, view: {phase: action, players: {0: {item_limit: 1}}}}

  - id: ck-ability-341
    title: "Items give no attack, fixed or counted, and range is capped at the player's own hex"
    rules: [CK-5.4, CK-9.1]
    state: {players: {0: {spells: [sleep], items: [{card: handcuff}, {card: longbow}, {card: tally}]}}}
    steps:
      - {view: {players: {0: {attack: 3, range: 0}}}, not_offered: [attack_player]}

  - id: ck-ability-342
    title: "The most lives can be as few as one"
    rules: [CK-1.2, CK-9.1]
    state: {players: {0: {lives: 1}, 1: {lives: 1}}, options: {max_lives: 1}}
    steps:
      - {do: {type: encounter, seat: 0}, cards: [holy-spring], no_events: [lives_changed], view: {players: {0: {lives: 1}}}}

  - id: ck-ability-343
    title: "An item disables the followers of a player who is immune only to spells and events"
    rules: [CK-9.1]
    state: {players: {0: {items: [{card: handcuff}]}, 1: {followers: [squire], items: [{card: ward}]}}}
    steps:
      - {view: {players: {1: {attack: 3}}}}
