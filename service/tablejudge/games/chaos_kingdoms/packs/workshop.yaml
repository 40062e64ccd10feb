# The pack that the cases about abilities are played on. The cases rely on every figure in it.
# docs/guides/cookbook.md shows the forty cards that come before each "rest of the language".
game: chaos-kingdoms
name: workshop
version: 1
title: The Workshop
description: >-
  The drill ground with cards that have abilities, made for tests and for copying from. This pack
  is our own work, model-written and unofficial.

# A hexagon of radius 4 around (0, 0). Seven cities lie along r = -2 and a river along r = 2.
# There is a pond at (3, 0), a gap at (-3, 0), and an adventure hex at (0, 1).
map: |
  - - . . * . . - -
   - . . . . . * - -
  - G F A B C D E -
   * . . . . . . . -
  . - . . . . . ~ .
   . * . . * . . * -
  - ~ ~ ~ ~ ~ ~ ~ -
   - . . . . . . - -
  - - . . * . . - -

cities:
  - {mark: A, id: ash, name: Ash}  # (0, -2)
  - {mark: B, id: birch, name: Birch}  # (1, -2)
  - {mark: C, id: cedar, name: Cedar}  # (2, -2)
  - {mark: D, id: dale, name: Dale}  # (3, -2)
  - {mark: E, id: elm, name: Elm}  # (4, -2)
  - {mark: F, id: fir, name: Fir}  # (-1, -2)
  - {mark: G, id: gorse, name: Gorse}  # (-2, -2)

heroes:
  - {id: knight, name: The Knight, attack: 2}
  - {id: page, name: The Page, attack: 2, tags: [noble]}
  - {id: monk, name: The Monk, attack: 2}
  - {id: warrior, name: The Warrior, abilities: [{attack: 2}]}
  - {id: thief, name: The Thief, steal: {range: 1, pieces: false}}
  - id: wizard
    name: The Wizard
    abilities:
      - {when: game_start, do: [{gain: {spells: 2}}]}
      - {when: [card_lost, turn_start], if: {spells: 0}, do: [{gain: {spells: 1}}]}

factions:
  - {id: north, name: the North, attack: 1}
  - {id: south, name: the South, attack: 1}
  - {id: fae, name: the Fae, teleportation: true}
  - id: dwarves
    name: the Dwarves
    abilities:
      - {attack: 2, if: {against: city}}
      - {sale_xp: 1, if: {card: item}}
  - id: undead
    name: the Undead
    abilities: [{when: won, if: {against: player}, do: [{gain: {lives: 1}}]}]

encounters:
  - {kind: enemy, id: goblin, name: Goblin, strength: 2, xp: 2, copies: 2}
  - {kind: follower, id: squire, name: Squire, strength: 3, xp: 3, attack: 1}
  - kind: enemy
    id: vampire
    name: Vampire
    strength: 6
    xp: 6
    abilities: [{when: lost, do: [{lose: {followers: 1}}]}]
  - kind: enemy
    id: dragon
    name: Dragon
    strength: 9
    xp: 10
    abilities: [{loot: 1, wounds: 1}]
  - kind: enemy
    id: bandit
    name: Bandit
    strength: 3
    xp: 3
    abilities: [{when: losing_life, if: {items: 1+}, do: [cancel, {lose: {items: 1}}]}]
  - kind: enemy
    id: ghost
    name: Ghost
    strength: 4
    xp: 5
    abilities: [{no_attack_from: item}]
  - kind: enemy
    id: troll
    name: Troll
    strength: 5
    xp: 5
    abilities: [{when: lost, do: [stay]}]
  - kind: follower
    id: healer
    name: Healer
    strength: 1
    xp: 2
    abilities: [{when: turn_start, do: [{roll: {6: [{gain: {lives: 1}}]}}]}]
  - kind: event
    id: holy-spring
    name: Holy Spring
    abilities: [{when: drawn, do: [{gain: {lives: 1}}]}]
  - kind: event
    id: earthquake
    name: Earthquake
    abilities: [{when: drawn, do: [{who: everyone, lose: {lives: 1}}]}]
  - kind: event
    id: wheel-of-fate
    name: Wheel of Fate
    abilities: [{when: drawn, do: [{roll: {1-2: [{lose: {lives: 1}}], 5-6: [{gain: {xp: 5}}]}}]}]
  - kind: event
    id: chaos-rift
    name: Chaos Rift
    abilities: [{when: drawn, do: [{swap: others}]}]
  - kind: event
    id: blizzard
    name: Blizzard
    abilities:
      - {when: drawn, do: [{who: everyone, apply: {max_move: 1, forbid: jump}, until: your_next_turn}]}
  - kind: event
    id: pedlar
    name: Pedlar
    abilities: [{when: drawn, may: true, cost: {xp: 5}, do: [{gain: {loot: 1}}]}]

  # These try the rest of the language.
  - {kind: event, id: census, name: Census, abilities: [{when: drawn, do: [{gain: {xp: {count: lives, of: everyone, times: 3, per: 4, plus: 1}}}, {gain: {xp: {count: xp, per: 3, round_up: true, at_most: 9}}}, {gain: {gold: {count: xp, cards: loot, at_least: 1}}}, {gain: {xp: {count: distance, hexes: city}}}, {gain: {xp: {hexes: {is: water, within: 1}, times: {players: others}}}}]}]}
  - {kind: event, id: audit, name: Audit, abilities: [{when: drawn, do: [{gain: {xp: lives_lost}}, {gain: {xp: gold}}, {gain: {xp: attack}}, {gain: {xp: range}}, {gain: {xp: items}}, {gain: {xp: spells}}, {gain: {xp: loot}}, {gain: {xp: followers}}, {gain: {xp: pieces}}, {gain: {xp: cities}}, {gain: {xp: shrines}}, {gain: {xp: round}}]}]}
  - {kind: event, id: survey, name: Survey, abilities: [{when: drawn, do: [{gain: {xp: jabberwockies}}, {gain: {xp: steps}}, {gain: {xp: roll}}, {who: left, gain: {xp: distance}}, {who: right, gain: {gold: {count: strength, cards: follower}}}, {gain: {gold: {count: attack, cards: item}}}, {gain: {gold: {count: charges, cards: charged}}}]}]}
  - {kind: event, id: trial, name: Trial, abilities: [{when: drawn, do: [{who: everyone, if: {lives: odd}, gain: {gold: 1}}, {who: everyone, if: {xp: {above: 5, below: 10}}, gain: {gold: 2}}, {who: everyone, if: {has: noble}, gain: {gold: 4}}, {who: everyone, if: {at: water}, gain: {gold: 8}}, {who: everyone, if: {flying: true}, gain: {gold: 16}}, {who: everyone, if: {player: others}, gain: {gold: 32}}, {who: everyone, if: {any: [{lives: 1-2}, {gold: 1}]}, gain: {gold: 64}}, {who: everyone, if: {who: others, lives: 5}, gain: {gold: 128}}, {who: everyone, if: {count: {cards: item}, is: 2}, gain: {gold: 256}}, {who: everyone, if: {all: [{xp: 0}, {lives: even}]}, gain: {gold: 512}}, {who: everyone, if: {this_turn: moved}, gain: {gold: 1024}}]}]}
  - {kind: event, id: levy, name: Levy, abilities: [{when: drawn, do: [{who: {most: xp}, give: {xp: 5, gold: 1, items: 1}, to: {least: lives}}, {who: {but: you, within: 1}, give: {lives: 1}, to: you}]}]}
  - {kind: event, id: lottery, name: Lottery, abilities: [{when: drawn, do: [{who: {random: true}, gain: {xp: 5}}, {discard: {kind: item, pick: random}}, {go: {is: city, pick: random}}]}]}
  - {kind: event, id: purge, name: Purge, abilities: [{when: drawn, do: [{discard: {kind: item, pick: dearest}}, {discard: {kind: follower, pick: weakest}}, {discard: {kind: spell, pick: oldest}}, {discard: {but: follower, count: 2, up_to: true}}, {gain: {xp: {cards: those}}}]}]}
  - {kind: event, id: crossroads, name: Crossroads, abilities: [{when: drawn, do: [{either: [{pay: {xp: 5}, then: [{gain: {gold: 1}}]}, [{gain: {xp: 1}}, {gain: {xp: 2}}], {lose: {spells: 1}}]}]}]}
  - {kind: event, id: toll, name: Toll, abilities: [{when: drawn, do: [{pay: {lives: 1, spells: 1}, may: true, then: [{gain: {items: 1, followers: 1}}], else: [{lose: {gold: all}}]}]}]}
  - {kind: event, id: wager, name: Wager, abilities: [{when: drawn, do: [{choose: {number: xp, from: 2}}, {roll: {2-6: [{lose: {xp: chosen}}], 9+: [{gain: {xp: chosen}}]}, dice: 2, plus: 1}, {do: [{gain: {gold: 1}}], times: {count: die, per: 4}}]}]}
  - {kind: event, id: contest, name: Contest, abilities: [{when: drawn, do: [{roll_off: everyone, plus: gold, highest: [{gain: {xp: 5}}], lowest: [{lose: {lives: 1}}]}]}]}
  - {kind: event, id: mirror, name: Mirror, abilities: [{when: drawn, do: [{swap: left, what: lives}, {swap: left, what: xp}, {swap: left, what: items}, {set: {gold: 3, lives: 3}}]}]}
  - {kind: event, id: gust, name: Gust, abilities: [{when: drawn, do: [{who: others, by: you, go: {within: 2, away_from: {player: you}, line: true}}, {go: {within: 2, walk: true, beyond: 1, but: water, toward: ash}}]}]}
  - {kind: event, id: roar, name: Roar, abilities: [{when: drawn, do: [{move_jabberwocky: {is: jabberwocky, pick: nearest}, to: {within: 1, toward: here}}, {go: {is: edge, pick: farthest, of: elm}}]}]}
  - {kind: event, id: revolt, name: Revolt, abilities: [{when: drawn, do: [{raze: shrine}, {abandon: {held_by: others, pick: all}}, {capture: {is: neutral_city, pick: nearest}}, {build: own_city}]}]}
  - {kind: event, id: salvage, name: Salvage, abilities: [{when: drawn, do: [{take: {kind: item, in: discards}}, {take: {in: board, pick: all}}, {take: {kind: squire, in: deck}}, {put_back: spell}, {shuffle: loot}]}]}
  - {kind: event, id: omen, name: Omen, abilities: [{when: drawn, do: [{reveal: {encounters: 2}}, {meet: {kind: those, count: 1}}]}]}
  - {kind: event, id: hunt, name: Hunt, abilities: [{when: drawn, do: [{encounter: true, kind: enemy}]}]}
  - {kind: event, id: glimpse, name: Glimpse, abilities: [{when: drawn, do: [{look: {loot: 2}}, {put_back: item, on_top: true}]}]}
  - {kind: event, id: ambush, name: Ambush, abilities: [{when: drawn, do: [{fight: {count: lives, plus: 1}}]}, {when: won, do: [{gain: {gold: 1}}]}]}
  - {kind: event, id: feud, name: Feud, abilities: [{when: drawn, do: [{who: left, battle: others}]}]}
  - {kind: event, id: haste, name: Haste, abilities: [{when: drawn, do: [extra_turn]}]}
  - {kind: event, id: curse, name: Curse, abilities: [{when: drawn, do: [{apply: {when: turn_start, do: [{lose: {xp: 1}}, {who: owner, gain: {gold: 1}}]}, until: fired, times: 2, who: others}, {apply: {attack: -1}, until: next_turn_end}, {apply: {move: 1}, until: turn_end, next_turn: true}, {apply: {attack: 2}, until: round_end}, {who: others, apply: {attack: 5}, until: this_turn_end}]}]}
  - {kind: event, id: altar, name: Altar, abilities: [{when: drawn, do: [stay]}, {on_board: true, use: as_action, do: [{gain: {xp: 4}}, {who: owner, gain: {xp: 1}}]}, {on_board: true, when: moved, do: [{lose: {lives: 1}}, end_turn]}, {on_board: true, who: {within: 1, of: this}, attack: 1}]}
  - {kind: event, id: riot, name: Riot, abilities: [{when: drawn, do: [{do: [{do: [{do: [{who: everyone, gain: {xp: 1}}], times: 10}], times: 10}], times: 10}]}]}
  - {kind: event, id: riddle, name: Riddle, abilities: [{when: drawn, do: [{manual: Ask the table a riddle.}]}]}
  - {kind: enemy, id: golem, name: Golem, strength: 3, xp: 4, abilities: [{forbid: cast, lose_ties: true}, {foe_attack: {count: items}}, {disable: follower}]}
  - {kind: follower, id: guard, name: Guard, strength: 2, xp: 4, abilities: [{when: dying, cost: discard, do: [cancel]}, {strength: 2, city_defence: 3, city_bonus: 1}]}
  - {kind: follower, id: scout, name: Scout, strength: 1, abilities: [{when: encounter, may: true, once: round, do: [{either: [cancel, {redirect: others}]}]}, {forbid: take, if: {card: healer}}, {forbid: decline, if: {card: squire}}]}
  - {kind: event, id: carnival, name: Carnival, abilities: [{when: drawn, do: [{pass_on: {kind: item, but: spare}, to: left}, {for_each: {cards: item}, do: [{gain: {xp: {count: xp, cards: chosen}}}]}, {for_each: {hex: own_city}, do: [{mark: chosen}]}, {unmark: {is: marked, pick: nearest}}, {apply: {when: turn_start, do: [end_move]}, until: fired, who: left}]}]}
  - {kind: event, id: masque, name: Masque, abilities: [{when: drawn, do: [{swap: left, what: heroes}, {fight_jabberwocky: {pick: nearest, is: jabberwocky, of: elm}}]}]}
  - {kind: event, id: atlas, name: Atlas, abilities: [{when: drawn, do: [{gain: {xp: {hexes: pile}}}, {gain: {xp: {hexes: card}}}, {gain: {xp: {hexes: opponent}}}, {gain: {xp: {hexes: rival_city}}}, {gain: {xp: {hexes: neutral_city}}}, {gain: {xp: {hexes: shrine}}}, {gain: {xp: {hexes: {is: city, beyond: 4}}}}, {gain: {xp: {hexes: {is: city, line: true}}}}, {gain: {xp: {hexes: {is: [here, ash]}}}}]}]}
  - {kind: event, id: ledger, name: Ledger, abilities: [{when: drawn, do: [{gain: {xp: {cards: {kind: loot, if: {count: {count: xp, cards: that}}}}}}, {gain: {xp: {cards: {in: board, at: {within: 3}}}}}, {gain: {xp: {cards: spare}}}, {gain: {xp: {players: [active, right]}}}, {discard: {kind: item, pick: cheapest, count: 3}}, {discard: {kind: follower, pick: strongest}}, {destroy: {in: board, pick: all}}, {lose: {counters: 1}, else: [{gain: {counters: 2}}]}, {gain: {gold: {count: counters, cards: this}}}]}]}
  - {kind: event, id: muster, name: Muster, abilities: [{when: drawn, do: [{either: [{who: {if: {lives: 1}}, gain: {xp: 1}}, {if: {lives: 1}, gain: {xp: 2}}, {discard: {kind: item, count: 2}}, {give: {xp: 9}}, {lose: {lives: 9, xp: 9}, may: true}]}, {place: item, at: {player: left}}, {miss_turns: 12}, {who: left, miss_turns: 0}]}]}
  - {kind: event, id: vote, name: Vote, abilities: [{when: drawn, do: [{who: everyone, write: player}, {gain: {gold: votes}}, show, {who: {most: votes}, lose: {lives: 1}}, {who: everyone, gain: {xp: agreeing}}, {who: written, gain: {gold: 1}}]}]}
  - {kind: event, id: whisper, name: Whisper, abilities: [{when: drawn, do: [{by: left, write: {word: [heads, tails]}}, {choose: {word: [heads, tails]}}, {check: {written: chosen}, right: [{gain: {xp: 5}}], wrong: [{lose: {lives: 1}}]}, show]}]}
  - {kind: event, id: vendue, name: Vendue, abilities: [{when: drawn, do: [{auction: everyone}, {who: chosen, pay: {xp: chosen}, then: [{gain: {gold: 1}}]}, {who: everyone, gain: {gold: written}}]}]}
  - {kind: event, id: urn, name: Urn, abilities: [{when: drawn, do: [{who: everyone, write: {cards: {kind: item, count: 2, up_to: true}}}, {write: {number: 4, from: items}}, show, {who: everyone, discard: written}, {gain: {xp: written}}]}]}
  - {kind: event, id: whirl, name: Whirl, abilities: [{when: drawn, do: [reverse, {remember: lives}, {apply: {attack: chosen}, until: your_next_turn}]}]}
  - {kind: event, id: victory, name: Victory, abilities: [{when: drawn, do: [{if: {xp: 9}, win: true}, {win: true, with: right}]}]}

loot:
  - {kind: item, id: broadsword, name: Broadsword, attack: 2, xp: 3}
  - {kind: item, id: longbow, name: Longbow, attack: 1, range: 3}
  - {kind: item, id: wand-of-fire, name: Wand of Fire, charges: die, boost: 3}
  - {kind: item, id: bag-of-holding, name: Bag of Holding, carry: 2}
  - {kind: item, id: winged-boots, name: Winged Boots, flight: true}
  - kind: item
    id: healing-potion
    name: Healing Potion
    abilities: [{use: any_time, cost: discard, do: [{gain: {lives: 2}}]}]
  - kind: item
    id: plate-armour
    name: Plate Armour
    abilities: [{when: losing_life, if: {cause: battle}, do: [{roll: {5-6: [cancel]}}]}]
  - kind: item
    id: dragonslayer-lance
    name: Dragonslayer Lance
    abilities:
      - {attack: 1}
      - {attack: 3, if: {against: [dragon, jabberwocky]}}
  - kind: item
    id: lucky-coin
    name: Lucky Coin
    abilities: [{when: rolled, may: true, once: turn, if: {not: {cause: foe}}, do: [reroll]}]
  - kind: item
    id: cursed-crown
    name: Cursed Crown
    abilities:
      - {attack: -2, always: true}
      - {when: gained, do: [{apply: {forbid: [sell, trade, discard], if: {card: this}}, until: visit}]}
  - {kind: item, id: warhorse, name: Warhorse, abilities: [{move: 2}]}
  - {kind: spell, id: shatter, name: Shatter, destroy: {range: 100, targets: [item, spell]}}
  - {kind: spell, id: pickpocket, name: Pickpocket, steal: {range: 100}}
  - {kind: spell, id: teleport, name: Teleport, jump: 100}
  - {kind: spell, id: battle-fury, name: Battle Fury, boost: 4}
  - kind: spell
    id: lightning-bolt
    name: Lightning Bolt
    abilities:
      - {use: as_action, choose: {player: {who: others, within: 4}}, do: [{who: chosen, lose: {lives: 1}}]}
  - kind: spell
    id: counterspell
    name: Counterspell
    copies: 2
    abilities: [{when: casting, who: others, may: true, do: [cancel]}]
  - kind: spell
    id: sleep
    name: Sleep
    abilities: [{use: as_action, choose: opponent, do: [{who: chosen, miss_turns: 1}]}]
  - kind: spell
    id: charm
    name: Charm
    abilities: [{use: as_action, choose: {cards: {kind: follower, of: others}}, do: [{take: chosen}]}]
  - kind: spell
    id: scry
    name: Scry
    abilities: [{use: any_time, do: [{reorder: {encounters: 3}}]}]

  # These try the rest of the language.
  - {kind: item, id: pike, name: Pike, abilities: [{battle_dice: 1, allow: win_ties, damage: 1, win_xp: 2, boost: 1}]}
  - {kind: item, id: lead, name: Lead, abilities: [{battle_dice: -1, max_range: 1, carry: -2}, {forbid: fly}, {no_attack_from: city}]}
  - {kind: item, id: sight, name: Sight, abilities: [{extra_range: 1, power_range: 2}, {range: 6, if: {against: jabberwocky}}]}
  - {kind: item, id: seal, name: Seal, abilities: [{healing: 1, gold_price: -3, shrine_xp: -4, shrine_attack: -6, max_lives: 2}, {allow: [revisit, trespass, sell_followers]}]}
  - {kind: item, id: map, name: Map, abilities: [{min_move: 3, search: 2, allow: stay}, {forbid: enter, if: {hex: adventure}}]}
  - {kind: item, id: belt, name: Belt, abilities: [{carry: 1, items_in_use: 1}]}
  - {kind: item, id: chain, name: Chain, abilities: [{forbid: [move, act]}]}
  - {kind: item, id: ward, name: Ward, abilities: [{immune: [spell, event]}, {forbid: [be_stolen, be_destroyed], if: {card: this}}, {forbid: [have_city_attacked, be_retaliated]}]}
  - {kind: item, id: flag, name: Flag, abilities: [{who: others, forbid: attack, if: {against: noble}}, {who: {who: others, within: 1}, attack: -1}, {forbid: [heal, gain_xp, lose_life]}]}
  - {kind: item, id: clock, name: Clock, charges: 2, abilities: [{use: after_move, actions: 1}, {use: after_roll, move: 2, if: {roll: 1-2}}, {use: as_visit, cost: {charges: 0}, do: [{gain: {charges: 2}}]}]}
  - {kind: item, id: drum, name: Drum, abilities: [{when: won, do: [{gain: {counters: 2}}]}, {use: in_battle, once: turn, cost: {counters: 1}, attack: counters}]}
  - {kind: item, id: dart, name: Dart, abilities: [{use: in_battle, cost: discard, range: 3, foe_attack: -2}]}
  - {kind: item, id: die, name: Die, abilities: [{when: rolled, may: true, if: {amount: 1}, do: [{change_to: 6}]}, {when: rolled, if: {cause: battle, amount: 6, attacking: true}, do: [win_battle]}]}
  - {kind: item, id: shield, name: Shield, abilities: [{when: losing_life, do: [{change: -1}]}, {when: losing_card, if: {cause: stolen}, cost: discard, do: [cancel]}]}
  - {kind: item, id: horn, name: Horn, abilities: [{when: battle, may: true, do: [{either: [cancel, {apply: {attack: foe_attack}, until: battle_end}, {win_battle: false}]}]}]}
  - {kind: item, id: doll, name: Doll, abilities: [{when: [losing_life], may: true, do: [{redirect: others}]}, {when: casting, who: others, do: [{redirect: that_player}]}]}
  - {kind: item, id: diary, name: Diary, abilities: [{when: [round_start, passed, searched], do: [{gain: {gold: 1}}]}, {when: [turn_end, traded, captured], do: [{gain: {gold: 2}}]}, {when: [life_lost, healed, xp_gained], do: [{gain: {gold: amount}}]}, {when: [killed, used, card_gained], do: [{gain: {gold: 5}}]}, {when: [leaves], do: [{gain: {gold: 7}}]}]}
  - {kind: item, id: scales, name: Scales, abilities: [{trade_range: 2}, {attack: 1, if: {using: spell}}, {when: xp_lost, do: [{gain: {gold: amount}}]}]}
  - {kind: item, id: taboo, name: Taboo, abilities: [{forbid: [encounter, search, retaliate, use, cash_in, build_shrine, heal, gain_xp]}, {forbid: visit, if: {at: elm}}]}
  - {kind: item, id: truce, name: Truce, abilities: [{forbid: [be_attacked, have_follower_attacked], if: {who: opponent, distance: 1+}}, {forbid: be_destroyed, if: {card: item}}, {disable: hero}]}
  - {kind: item, id: tally, name: Tally, abilities: [{attack: spells}, {when: visit, if: {cause: [effect, heal], hex: own_city}, do: [{gain: {xp: 2}}]}, {attack: 2, if: {retaliating: true}}, {when: lost, if: {attacking: false}, do: [{who: opponent, lose: {xp: amount}}]}, {when: life_lost, if: {source: event}, do: [{gain: {gold: 1}}]}]}
  - {kind: spell, id: bolt, name: Bolt, strike: 4}
  - {kind: item, id: spoor, name: Spoor, abilities: [{when: moved, do: [{gain: {xp: {hexes: path}}}, {gain: {xp: amount}}, {gain: {xp: {count: distance, hexes: that}}}]}, {when: moved, who: others, if: {cause: move}, do: [{gain: {gold: 1}}]}, {when: card_lost, if: {cause: stolen}, do: [{who: opponent, lose: {lives: 1}}]}, {use: before_roll, move: 1}]}
  - {kind: item, id: echo, name: Echo, abilities: [{when: xp_gained, do: [{gain: {xp: 1}}]}]}
  - {kind: item, id: book, name: Book, abilities: [{use: before_roll, once: game, do: [{copy: {kind: spell, in: discards}}]}, {use: before_roll, do: [{dispel: event}]}, {use: as_move, choose: {hex: {within: 2}}, do: [{place: this, at: chosen}]}]}
  - {kind: item, id: pick, name: Pick, abilities: [{use: as_action, do: [{destroy: {kind: item, pick: all}}]}, {use: as_action, do: [{take: piece}]}, {use: before_roll, do: [{lose: {charges: 1}, card: {kind: charged, of: others}}]}]}
  - {kind: spell, id: web, name: Web, abilities: [{use: any_time, do: [{write: {hex: {within: 2}}}, {apply: {when: moved, who: others, do: [{check: {who: that_player, at: written}, right: [show, {who: that_player, lose: {lives: 2}}]}]}, until: game_end}]}]}
  - {kind: item, id: whip, name: Whip, abilities: [{when: won, do: [{recruit: that, then: [{gain: {gold: {cards: those}}}]}]}, {attack: {cards: enemy}}, {use: any_time, do: [{recruit: {in: discards}}]}]}
  - {kind: item, id: yoke, name: Yoke, abilities: [{lowest_wins: true, battle_dice: 1}, {when: tied, who: everyone, do: [{if: {attacking: true}, gain: {xp: 1}, else: [{gain: {gold: 1}}]}]}]}
