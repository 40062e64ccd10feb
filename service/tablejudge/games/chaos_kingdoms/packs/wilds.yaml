# Our own cards, model-written and unofficial. They show what abilities can do, on the standard board.
game: chaos-kingdoms
name: wilds
version: 1
title: The Wilds
description: >-
  The Sundered Vale in a stranger age, with curses, bargains, traps and spells that answer spells.
  This pack is our own work, model-written and unofficial.

# . plain   ~ water   * adventure   - no hex   a letter: the city with that mark
map: |
  - - - - . * . . A . . * . - - - -
   - - - . . . ~ . . * . . . - - -
  - - - B . * ~ . . . . C . * - - -
   - - . . . . ~ * . . . . . . - -
  - - * . . D . ~ . . * . ~ ~ . - -
   - . . * . . ~ . E . . ~ * ~ . -
  - . ~ . . * . ~ . . . . ~ . . F -
   G ~ ~ . . . ~ ~ * . . . . * . .
  . . ~ * . H . ~ * ~ . . I . . . *
   * . . . . . . ~ ~ ~ . * . . ~ ~
  - . . . * . . . . . ~ . . . ~ * -
   - . J . . ~ . * . . ~ ~ . . . -
  - - . . * ~ ~ . K . * . ~ L . - -
   - - * . . ~ * . . . . . ~ . - -
  - - - . . . . . . . * . . ~ - - -
   - - - . M . * . . . . N . - - -
  - - - - * . . . . * . . . - - - -

cities:
  - {mark: A, id: ashford, name: Ashford}
  - {mark: B, id: brackenhold, name: Brackenhold}
  - {mark: C, id: crowmarket, name: Crowmarket}
  - {mark: D, id: dunmere, name: Dunmere}
  - {mark: E, id: emberwick, name: Emberwick}
  - {mark: F, id: farwatch, name: Farwatch}
  - {mark: G, id: gullhaven, name: Gullhaven}
  - {mark: H, id: hollowgate, name: Hollowgate}
  - {mark: I, id: ironvale, name: Ironvale}
  - {mark: J, id: juniper, name: Juniper}
  - {mark: K, id: kingsbarrow, name: Kingsbarrow}
  - {mark: L, id: lanternport, name: Lanternport}
  - {mark: M, id: mistfall, name: Mistfall}
  - {mark: N, id: nettlecombe, name: Nettlecombe}

heroes:
  - id: duellist
    name: The Duellist
    attack: 2
    abilities: [{allow: win_ties}, {attack: 1, if: {against: [player, jabberwocky]}}]
  - id: gambler
    name: The Gambler
    attack: 2
    abilities: [{when: rolled, may: true, once: turn, if: {cause: battle, amount: 1-2}, do: [reroll]}]
  - id: hexer
    name: The Hexer
    attack: 2
    abilities:
      - {when: game_start, do: [{gain: {spells: 1}}]}
      - {when: visit, if: {spells: 0}, do: [{gain: {spells: 1}}]}
  - id: beastmaster
    name: The Beastmaster
    attack: 2
    abilities: [{attack: 2, if: {against: beast}}, {when: game_start, do: [{gain: {followers: 1}}]}]
  - id: oracle
    name: The Oracle
    attack: 2
    abilities: [{use: as_move, do: [{go: {within: 4}}]}, {win_xp: 1, if: {against: enemy}}]
  - id: warden
    name: The Warden
    attack: 2
    abilities: [{attack: 2, if: {against: city}}, {city_defence: 2, healing: 1}]

factions:
  - {id: stone-guild, name: the Stone Guild, attack: 1, abilities: [{sale_xp: 2, shrine_xp: -3}]}
  - {id: tide-folk, name: the Tide Folk, attack: 1, flight: true, abilities: [{move: 1}]}
  - id: pale-court
    name: the Pale Court
    attack: 1
    abilities: [{when: won, once: round, if: {against: [player, undead]}, do: [{gain: {lives: 1}}]}, {search: 1}]
  - {id: road-kings, name: the Road Kings, attack: 1, abilities: [{min_move: 4}, {allow: trespass}]}
  - {id: ash-horde, name: the Ash Horde, attack: 1, abilities: [{attack: 1, if: {attacking: true, lives: 4+}}]}
  - {id: lantern-order, name: the Lantern Order, attack: 1, abilities: [{gold_price: -2}]}

encounters:
  - {kind: enemy, id: marsh-rat, name: Marsh Rat, tags: [beast], strength: 1, xp: 4, copies: 3}
  - {kind: enemy, id: goblin, name: Goblin, strength: 2, xp: 5, copies: 3}
  - {kind: enemy, id: dire-wolf, name: Dire Wolf, tags: [beast], strength: 3, xp: 7, copies: 2}
  - {kind: enemy, id: bone-soldier, name: Bone Soldier, tags: [undead], strength: 3, xp: 7, copies: 2}
  - {kind: enemy, id: hill-ogre, name: Hill Ogre, strength: 5, xp: 11, copies: 2}
  - {kind: enemy, id: cave-bear, name: Cave Bear, tags: [beast], strength: 4, xp: 9}
  - id: footpad
    kind: enemy
    name: Footpad
    strength: 2
    xp: 6
    abilities: [{when: losing_life, if: {items: 1+}, do: [cancel, {lose: {items: 1}}]}]
  - id: toll-troll
    kind: enemy
    name: Toll Troll
    strength: 5
    xp: 12
    abilities: [{when: drawn, may: true, cost: {xp: 3}, do: [cancel, stay]}, {when: lost, do: [stay]}]
  - {kind: enemy, id: wraith, name: Wraith, tags: [undead], strength: 3, xp: 10, abilities: [{no_attack_from: item}]}
  - id: warband
    kind: enemy
    name: Warband
    strength: 3
    xp: 10
    abilities: [{foe_attack: {count: followers}}]
  - id: shapeshifter
    kind: enemy
    name: Shapeshifter
    strength: 1
    xp: 10
    abilities:
      - {when: drawn, do: [roll, {set: {counters: die}}]}
      - {foe_attack: counters}
  - id: basilisk
    kind: enemy
    name: Basilisk
    tags: [beast]
    strength: 6
    xp: 15
    abilities: [{when: lost, do: [{miss_turns: 1}]}]
  - {kind: enemy, id: rune-golem, name: Rune Golem, strength: 6, xp: 15, abilities: [{forbid: cast}]}
  - id: grave-king
    kind: enemy
    name: Grave King
    tags: [undead]
    strength: 7
    xp: 16
    abilities: [{when: won, do: [{take: {kind: item, in: discards}}]}]
  - {kind: enemy, id: elder-wyrm, name: Elder Wyrm, tags: [dragon], strength: 9, xp: 20, abilities: [{loot: 1, wounds: 1}]}

  - {kind: follower, id: spearman, name: Spearman, attack: 1, strength: 3, xp: 5, copies: 3}
  - {kind: follower, id: veteran, name: Veteran, attack: 2, strength: 4, xp: 10}
  - {kind: follower, id: donkey, name: Donkey, carry: 2, strength: 1, xp: 4}
  - id: field-surgeon
    kind: follower
    name: Field Surgeon
    strength: 1
    xp: 8
    abilities: [{when: turn_start, if: {lives_lost: 1+}, do: [{roll: {5-6: [{gain: {lives: 1}}]}}]}]
  - id: bodyguard
    kind: follower
    name: Bodyguard
    attack: 1
    strength: 5
    xp: 8
    abilities: [{when: dying, cost: discard, do: [cancel]}]
  - id: mercenary
    kind: follower
    name: Mercenary
    strength: 4
    xp: 8
    abilities: [{when: battle, may: true, cost: {xp: 2}, do: [{apply: {attack: 3}, until: battle_end}]}]
  - id: wyrmling
    kind: follower
    name: Wyrmling
    tags: [dragon]
    strength: 2
    xp: 8
    abilities:
      - {when: won, if: {counters: 0-3}, do: [{gain: {counters: 1}}]}
      - {attack: {count: counters, per: 2}}
  - id: minstrel
    kind: follower
    name: Minstrel
    strength: 1
    xp: 6
    abilities: [{when: visit, do: [{gain: {xp: 3}}]}]

  - {kind: item, id: hatchet, name: Hatchet, attack: 1, xp: 4, copies: 3}
  - {kind: item, id: amber-idol, name: Amber Idol, xp: 12}
  - {kind: item, id: poultice, name: Poultice, xp: 4, abilities: [{use: any_time, cost: discard, do: [{gain: {lives: 2}}]}]}
  - {kind: item, id: dowsing-rod, name: Dowsing Rod, xp: 4, abilities: [{search: 2}]}
  - id: leaden-ring
    kind: item
    name: Leaden Ring
    attack: 2
    xp: 6
    abilities: [{max_move: 4}, {forbid: [trade, discard], if: {card: this}, always: true}]

  - {kind: event, id: clear-spring, name: Clear Spring, abilities: [{when: drawn, do: [{gain: {lives: 2}}]}]}
  - {kind: event, id: lost-cache, name: Lost Cache, copies: 2, abilities: [{when: drawn, do: [{gain: {loot: 1}}]}]}
  - id: wheel-of-chance
    kind: event
    name: Wheel of Chance
    abilities: [{when: drawn, do: [{roll: {1: [{lose: {lives: 1}}], 2-4: [{gain: {xp: 5}}], 5-6: [{gain: {gold: 1}}]}}]}]
  - id: tinker
    kind: event
    name: Tinker
    abilities: [{when: drawn, may: true, cost: {xp: 3}, do: [{gain: {loot: 2}}, {discard: {kind: those, count: 1}}]}]
  - id: crossroads
    kind: event
    name: Crossroads
    abilities: [{when: drawn, do: [{either: [{gain: {xp: 8}}, {gain: {lives: 1}}, {go: {within: 5}}]}]}]
  - id: whiteout
    kind: event
    name: Whiteout
    abilities: [{when: drawn, do: [{who: others, apply: {max_move: 2}, until: your_next_turn}]}]
  - {kind: event, id: rift, name: Rift, abilities: [{when: drawn, do: [{swap: others, may: true}]}]}
  - id: tithe
    kind: event
    name: Tithe
    abilities: [{when: drawn, do: [{who: {who: others, most: xp}, give: {xp: 5}, to: you}]}]
  - id: tremor
    kind: event
    name: Tremor
    abilities: [{when: drawn, do: [{who: everyone, if: {not: {at: city}}, lose: {lives: 1}}]}]
  - id: wayside-altar
    kind: event
    name: Wayside Altar
    abilities:
      - {when: drawn, do: [{gain: {xp: 5}}, stay]}
      - {on_board: true, use: as_action, cost: {xp: 6}, do: [{gain: {gold: 1}}, {discard: this}]}
  - id: dice-den
    kind: event
    name: Dice Den
    abilities:
      - when: drawn
        if: {xp: 1+}
        may: true
        choose: {number: {count: xp, at_most: 10}}
        do: [{roll: {1-2: [{lose: {xp: chosen}}], 3-6: [{gain: {xp: chosen}}]}}]
  - id: tourney
    kind: event
    name: Tourney
    abilities: [{when: drawn, do: [{roll_off: everyone, plus: followers, highest: [{gain: {xp: 10}}]}]}]
  - {kind: event, id: second-wind, name: Second Wind, abilities: [{when: drawn, do: [extra_turn]}]}
  - {kind: event, id: old-trail, name: Old Trail, abilities: [{when: drawn, do: [{gain: {xp: 3}}, encounter]}]}

loot:
  - {kind: item, id: longsword, name: Longsword, attack: 2, xp: 8, copies: 3}
  - {kind: item, id: buckler, name: Buckler, attack: 1, xp: 6, copies: 2}
  - {kind: item, id: yew-bow, name: Yew Bow, attack: 1, range: 3, xp: 8}
  - {kind: item, id: star-blade, name: Star Blade, attack: 3, xp: 14}
  - {kind: item, id: ember-wand, name: Ember Wand, boost: 3, charges: die, xp: 8}
  - {kind: item, id: feather-cloak, name: Feather Cloak, attack: 1, flight: true, xp: 8}
  - {kind: item, id: wyrm-lance, name: Wyrm Lance, attack: 1, xp: 9, abilities: [{attack: 3, if: {against: [dragon, jabberwocky]}}]}
  - {kind: item, id: silver-mace, name: Silver Mace, attack: 1, xp: 7, abilities: [{attack: 3, if: {against: undead}}]}
  - {kind: item, id: siege-ram, name: Siege Ram, xp: 8, abilities: [{attack: 4, if: {against: city}}]}
  - id: scale-mail
    kind: item
    name: Scale Mail
    attack: 1
    xp: 8
    abilities: [{when: losing_life, if: {cause: battle}, do: [{roll: {5-6: [cancel]}}]}]
  - {kind: item, id: loaded-die, name: Loaded Die, xp: 9, abilities: [{battle_dice: 1}]}
  - {kind: item, id: courser, name: Courser, xp: 7, abilities: [{move: 2}]}
  - id: blood-axe
    kind: item
    name: Blood Axe
    attack: 2
    xp: 9
    abilities: [{damage: 1, wounds: 1, if: {against: player}}]
  - {kind: item, id: bandolier, name: Bandolier, xp: 8, abilities: [{carry: 2, items_in_use: 2}]}
  - id: hourglass
    kind: item
    name: Hourglass
    charges: 2
    xp: 8
    abilities: [{use: after_move, actions: 1}]
  - {kind: item, id: gilded-mask, name: Gilded Mask, xp: 20}

  - {kind: spell, id: war-chant, name: War Chant, boost: 3, xp: 5, copies: 3}
  - {kind: spell, id: sunlance, name: Sunlance, strike: 4, boost: 3, xp: 6, copies: 2}
  - {kind: spell, id: titans-arm, name: Titan's Arm, boost: 5, xp: 8}
  - {kind: spell, id: knit-flesh, name: Knit Flesh, heal: 2, xp: 6, copies: 2}
  - {kind: spell, id: far-step, name: Far Step, jump: 7, xp: 5}
  - {kind: spell, id: light-fingers, name: Light Fingers, steal: {range: 5}, xp: 8}
  - {kind: spell, id: corrode, name: Corrode, destroy: {range: 4, targets: [item]}, xp: 6}
  - {kind: spell, id: gainsay, name: Gainsay, xp: 5, copies: 2, abilities: [{when: casting, who: others, may: true, do: [cancel]}]}
  - id: thunderclap
    kind: spell
    name: Thunderclap
    xp: 6
    abilities: [{use: as_action, choose: {player: {who: others, within: 4}}, do: [{who: chosen, lose: {lives: 1}}]}]
  - id: slumber
    kind: spell
    name: Slumber
    xp: 5
    abilities: [{use: any_time, choose: opponent, do: [{who: chosen, miss_turns: 1}]}]
  - id: beguile
    kind: spell
    name: Beguile
    xp: 6
    abilities: [{use: as_action, choose: {cards: {kind: follower, of: others}}, do: [{take: chosen}]}]
  - {kind: spell, id: foresight, name: Foresight, xp: 3, abilities: [{use: after_move, do: [{reorder: {encounters: 3}}]}]}
  - {kind: spell, id: homeward, name: Homeward, xp: 5, abilities: [{use: as_move, do: [{go: city}]}]}
  - id: mirror-ward
    kind: spell
    name: Mirror Ward
    xp: 6
    abilities: [{when: losing_life, may: true, do: [cancel]}]
