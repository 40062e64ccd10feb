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
  - {kind: event, id: upheaval, name: Upheaval, abilities: [{when: drawn, do: [{change_hex: {within: 1, is: plain}, to: water}, {change_hex: {is: [here, jabberwocky, ash], pick: all}, to: plain}, {change_hex: {is: jabberwocky, pick: all}, to: adventure, else: [{gain: {xp: {hexes: water}}}]}]}]}
  - {kind: event, id: wanderlust, name: Wanderlust, abilities: [{when: drawn, do: [{move_city: {is: [here, elm]}, to: {within: 2, but: plain}, else: [{gain: {xp: 1}}]}, {move_city: elm, to: {within: 2}}]}]}
  - {kind: event, id: understudy, name: Understudy, abilities: [{when: drawn, do: [{become: hero}, {become: those, may: true}, {become: fae}, {swap: left, what: factions}]}]}
  - {kind: event, id: zeal, name: Zeal, abilities: [{when: drawn, do: [{extra_turn: true, times: lives_lost, else: [{gain: {xp: 1}}]}]}]}
  - {kind: follower, id: clerk, name: Clerk, strength: 1, abilities: [{when: losing_card, if: {cause: effect}, do: [{gain: {gold: 1}}]}, {when: card_lost, if: {cause: trade}, do: [{who: opponent, gain: {gold: 10}}]}, {when: life_lost, if: {cause: cost}, do: [{gain: {xp: amount}}]}, {when: life_lost, if: {cause: effect, source: follower}, do: [{gain: {gold: 100}}]}]}
  - {kind: follower, id: beggar, name: Beggar, strength: 1, abilities: [{use: any_time, do: [{lose: {items: 2, spells: 1}}, {gain: {xp: {cards: those}}}]}, {use: any_time, do: [{lose: {cards: item}}]}, {use: any_time, do: [{lose: {cards: {kind: item, pick: newest}}}]}, {use: any_time, do: [{lose: {cards: piece}}]}, {use: any_time, do: [{either: [{lose: {items: 2}}, {gain: {xp: 1}}]}]}, {use: any_time, do: [{lose: {lives: 1}}]}, {use: any_time, do: [{who: left, by: you, lose: {items: 1}}]}]}
  - {kind: follower, id: banker, name: Banker, strength: 1, abilities: [{use: any_time, do: [{pay: {items: 2}, then: [{gain: {xp: {cards: those}}}]}]}, {use: any_time, cost: {xp: all, items: all}, do: [{gain: {gold: 1}}]}, {use: any_time, cost: {cards: {kind: spell, count: 2, up_to: true}}, do: [{gain: {gold: 1}}]}, {use: any_time, cost: {spells: cities}, do: [{gain: {gold: 1}}]}, {use: any_time, cost: {lives: all}, do: [{gain: {gold: 1}}]}]}
  - {kind: follower, id: almoner, name: Almoner, strength: 1, abilities: [{use: any_time, do: [{give: {cards: item}}, {gain: {xp: {cards: those}}}]}, {use: any_time, do: [{either: [{give: {items: 2}}, {gain: {xp: 1}}]}]}, {use: any_time, do: [{give: {xp: 2}, to: {who: others, random: true}}]}, {use: any_time, do: [{give: {cards: piece}}]}, {use: any_time, do: [{swap: {who: others, random: true}}]}, {use: any_time, do: [{swap: left, what: spells}]}, {use: any_time, do: [{pass_on: item, to: left}]}]}
  - {kind: follower, id: collector, name: Collector, strength: 1, abilities: [{use: any_time, do: [{gain: {items: 1}}, {gain: {xp: {count: xp, cards: those}}}]}, {use: any_time, do: [{gain: {followers: 1}}]}, {use: any_time, do: [{gain: {loot: 1}}]}, {use: any_time, do: [{gain: {loot: 12}}, {gain: {xp: {cards: those}}, may: true}]}, {use: any_time, do: [{gain: {counters: 1, charges: 1}, card: charged, may: true}]}, {use: any_time, do: [{lose: {charges: 5}, card: charged}]}]}
  - {kind: follower, id: burglar, name: Burglar, strength: 1, abilities: [{use: any_time, do: [{take: item, may: true}]}, {use: any_time, do: [{take: {kind: spell, of: everyone}}]}, {use: any_time, choose: {cards: {kind: spell, of: others}}, do: [{reveal: {loot: 1}}, {take: [those, chosen]}]}, {use: any_time, do: [{destroy: item, may: true}]}, {use: any_time, do: [{destroy: piece}]}, {use: any_time, do: [{destroy: {in: discards}}]}]}
  - {kind: follower, id: cleaner, name: Cleaner, strength: 1, abilities: [{use: any_time, do: [{discard: item}]}, {use: any_time, do: [{discard: {kind: item, pick: newest}}]}, {use: any_time, do: [{discard: {kind: item, of: others}}]}, {use: any_time, do: [{discard: piece}]}, {use: any_time, do: [{discard: {in: discards}}]}, {use: any_time, do: [{discard: {in: board, pick: all}}]}, {use: any_time, do: [{either: [{discard: {kind: spell, count: 2}}, {discard: {kind: spell, count: 3}}, {discard: {kind: spell, count: 3, up_to: true}}, {discard: {kind: spell, pick: all}}]}]}]}
  - {kind: follower, id: carter, name: Carter, strength: 1, abilities: [{use: any_time, do: [{place: item}, {gain: {xp: {cards: those}}}]}, {use: any_time, do: [{place: spell, at: own_city}]}, {use: any_time, do: [{place: {kind: follower, in: board}}]}, {use: any_time, do: [{put_back: spell}, {gain: {xp: {cards: those}}}]}]}
  - {kind: follower, id: actor, name: Actor, strength: 1, abilities: [{use: any_time, do: [{copy: {kind: [follower, item]}}]}]}
  - {kind: event, id: geyser, name: Geyser, abilities: [{when: drawn, do: [{lose: {lives: all}}, {may: true, do: [{who: others, gain: {gold: 1}}]}, {who: others, gain: {xp: {count: distance, at_most: 9}}}]}]}
  - {kind: item, id: dirge, name: Dirge, abilities: [{when: drawn, do: [{who: left, lose: {lives: 1}}]}, {use: as_action, do: [{who: left, apply: {when: turn_start, do: [{lose: {lives: 1}}]}, until: fired}]}]}
  - {kind: event, id: quarry, name: Quarry, abilities: [{when: drawn, do: [stay]}, {on_board: true, use: as_action, once: game, do: [{gain: {xp: 2}}]}]}
  - {kind: follower, id: herald, name: Herald, strength: 1, abilities: [{attack: 2, strength: 3, city_defence: 4, if: {attacking: false, against: knight, player: that_player}}, {forbid: cast, if: {attacking: false}}, {when: card_lost, if: {cause: beaten}, do: [{who: opponent, lose: {lives: 1}}]}]}
  - {kind: follower, id: lookout, name: Lookout, strength: 1, range: 3, abilities: [{attack: 2, if: {against: enemy}}, {who: others, attack: -1, if: {against: enemy}}, {disable: this, if: {against: city}}, {when: battle, who: {if: {attacking: false}}, do: [{gain: {gold: 1}}]}]}
  - {kind: enemy, id: hydra, name: Hydra, strength: 4, xp: 4, abilities: [{foe_attack: 2}, {when: battle, do: [{lose: {gold: 1}}]}]}
  - {kind: follower, id: packhorse, name: Packhorse, strength: 1, abilities: [{carry: 1, items_in_use: 1}]}
  - {kind: event, id: oath, name: Oath, abilities: [{when: drawn, do: [{who: everyone, apply: {use: any_time, once: game, do: [{gain: {xp: 2}}]}, until: game_end}]}]}
  - {kind: event, id: prophecy, name: Prophecy, abilities: [{when: drawn, do: [{apply: {attack: 1}, until: turn_end, times: 2}, {apply: {attack: 2}, until: game_end, next_turn: true}]}]}
  - {kind: event, id: parade, name: Parade, abilities: [{when: drawn, do: [{who: {if: {lives: 1}}, gain: {lives: 1}, else: [{gain: {xp: 2}}]}, {by: {if: {lives: 1}}, gain: {xp: 1}}, {who: {random: true}, choose: {player: everyone}}, {who: chosen, gain: {gold: 1}}]}]}
  - {kind: event, id: panorama, name: Panorama, abilities: [{when: drawn, do: [{gain: {xp: {hexes: {within: 1, of: city}}}}, {gain: {xp: {hexes: {within: 2, of: city}}}}, {gain: {xp: {hexes: {is: edge, within: 1, of: elm}}}}, {gain: {xp: {hexes: {line: true, beyond: 0}}}}]}]}
  - {kind: event, id: voyage, name: Voyage, abilities: [{when: drawn, do: [{for_each: {hex: [ash, elm]}, do: [{mark: chosen}, {choose: {hex: birch}}]}, {for_each: {cards: item}, do: [{gain: {xp: {count: xp, cards: chosen}}}, {choose: {cards: spell}}]}]}]}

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
  - {kind: item, id: vault, name: Vault, abilities: [{use: any_time, do: [{set_aside: {kind: item, but: this}, then: [{gain: {xp: {cards: those}}}]}]}, {use: any_time, do: [{take: {in: aside}}]}, {attack: {cards: {in: aside}}}, {use: any_time, do: [{discard: this}]}]}
  - {kind: item, id: veil, name: Veil, abilities: [{max_power_range: 1, power_range: 1, if: {card: spell}}]}
  - {kind: item, id: anchor, name: Anchor, abilities: [{forbid: [discard, trade, be_stolen, be_destroyed], if: {card: this}}, {use: any_time, cost: discard, do: [{gain: {xp: 1}}]}, {use: any_time, do: [{discard: this}]}]}
  - {kind: item, id: candle, name: Candle, charges: 3, abilities: [{use: any_time, do: [{gain: {xp: 1}}]}]}
  - {kind: item, id: dial, name: Dial, abilities: [{use: as_action, do: [{gain: {xp: {count: lives, per: 5, round_up: true}}}, {gain: {xp: {count: lives, times: -1, per: 2, plus: 10}}}, {gain: {xp: {count: distance, hexes: pile, at_most: 7}}}, {gain: {xp: {count: charges, cards: charged, plus: 2}}}, {gain: {xp: {count: strength, cards: {kind: [item, follower]}}}}, {if: {lives: {above: 5}}, gain: {gold: 1}}, {who: right, gain: {gold: 2}}]}, {use: as_action, do: [{gain: {xp: {count: foe_attack, plus: 1}}}, {gain: {xp: {count: die, plus: 1}}}, {gain: {xp: {count: amount, plus: 1}}}, {gain: {xp: {count: chosen, plus: 1}}}]}, {use: any_time, if: {this_turn: moved}, do: [{gain: {gold: 1}}]}, {use: as_action, do: [{gain: {xp: {hexes: {within: 0, walk: true}}}}, {gain: {xp: {hexes: {within: 2, walk: true}}}}, {gain: {xp: {hexes: {within: 2}}}}]}, {use: as_action, do: [{gain: {xp: {hexes: {within: 1, of: pile}, plus: 1}}}, {gain: {xp: {hexes: {beyond: 1, of: pile}, plus: 1}}}, {gain: {xp: {hexes: {is: pile, pick: nearest}, plus: 1}}}]}, {use: as_action, do: [{gain: {counters: 2}}, {lose: {counters: 5}}]}, {use: as_action, do: [{look: {loot: gold}}, {gain: {gold: 1}}]}, {when: battle, do: [{gain: {xp: strength}}, {gain: {xp: foe_attack}}]}]}
  - {kind: item, id: fang, name: Fang, charges: 3, abilities: [{use: as_action, do: [{gain: {xp: charges}}]}, {power_range: 1, if: {card: spell}}]}
  - {kind: item, id: goblet, name: Goblet, abilities: [{use: as_action, do: [{gain: {lives: 1, xp: 3}}]}, {use: as_action, do: [{set: {lives: lives, xp: xp}}]}, {when: healed, if: {cause: effect}, do: [{gain: {gold: 1}}]}, {when: xp_gained, if: {cause: effect}, do: [{gain: {gold: 2}}]}, {when: xp_lost, do: [{gain: {gold: 4}}]}, {when: xp_gained, if: {cause: battle}, do: [{gain: {gold: 8}}]}]}
  - {kind: item, id: fetter, name: Fetter, abilities: [{forbid: [heal, gain_xp], if: {cause: effect}}]}
  - {kind: item, id: gavel, name: Gavel, abilities: [{use: as_action, choose: {hex: city}, do: [{who: chosen, gain: {xp: 1}, else: [{gain: {gold: 1}}]}]}, {use: as_action, choose: {cards: {kind: item, of: others, up_to: true}}, do: [{who: chosen, gain: {xp: 1}, else: [{gain: {gold: 1}}]}]}, {use: as_action, choose: {player: {who: others, random: true}}, do: [{who: chosen, gain: {xp: 1}, else: [{gain: {gold: 1}}]}]}, {use: as_action, do: [{may: true, give: {items: 1}}]}, {use: as_action, do: [{either: [{who: others, gain: {xp: 1}}, [{gain: {xp: 5}}, {pay: {xp: 5}}], {either: [{gain: {gold: 1}}, {gain: {gold: 2}}, {gain: {gold: 3}}]}]}]}, {use: as_action, do: [{either: [{lose: {xp: 5}}, {lose: {gold: 5}}]}]}, {use: as_action, do: [{do: [{gain: {xp: 1}}], times: gold, else: [{gain: {gold: 1}}]}, {who: others, do: [{gain: {xp: 2}}, {gain: {xp: 3}}]}]}, {use: as_action, do: [{roll_off: {within: 1}, highest: [{gain: {xp: 1}}], else: [{gain: {gold: 1}}]}]}]}
  - {kind: item, id: fork, name: Fork, abilities: [{use: as_action, do: [{roll: {1: [{gain: {xp: 1}}], 2: [{gain: {xp: 2}}], 3+: [{if: {lives: 1}, gain: {xp: 9}, else: [{gain: {xp: 3}}]}]}, plus: -1}]}, {use: as_action, do: [{discard: {kind: loot, pick: dearest, count: 3}}]}, {use: as_action, do: [{discard: {kind: loot, count: gold}}, {gain: {xp: 1}}]}, {use: as_action, do: [{discard: {kind: spell, count: 11, pick: random}}]}, {use: as_action, do: [roll, {lose: {lives: 1}}, {gain: {xp: die}}]}, {when: losing_life, do: [roll]}]}
  - {kind: item, id: globe, name: Globe, abilities: [{use: as_action, do: [{go: {within: 1, pick: random}}]}, {use: as_action, do: [{go: {within: 1, of: city, pick: random}}]}, {use: as_action, do: [{go: {is: city, pick: nearest_by_id}}]}, {use: as_action, do: [{go: {is: city, pick: nearest, of: {player: left}}}]}, {use: as_action, do: [{go: city}]}, {use: as_action, do: [{move_jabberwocky: {is: jabberwocky, pick: nearest}, to: {within: 1}}]}, {use: as_action, do: [{move_jabberwocky: {is: jabberwocky, pick: all}, to: {player: left}}]}, {use: as_action, do: [{mark: pile}]}]}
  - {kind: item, id: emblem, name: Emblem, abilities: [{use: as_action, do: [{capture: city}]}, {use: as_action, do: [{abandon: city}]}, {use: as_action, do: [{build: city}]}, {use: as_action, do: [{do: [{do: [{mark: here}], times: 10}], times: 10}]}, {use: as_action, do: [{do: [{do: [{apply: {search: 1}, until: turn_end}], times: 10}], times: 10}]}, {use: as_action, do: [{mark: here}]}, {use: as_action, do: [{apply: {attack: 1}, until: turn_end, times: gold}]}]}
  - {kind: item, id: easel, name: Easel, abilities: [{use: as_action, do: [{who: left, reorder: {loot: 2}}]}, {use: as_action, do: [{reorder: {loot: 1}}]}, {use: as_action, do: [{encounter: true, kind: squire}]}, {use: as_action, do: [encounter]}, {use: as_action, do: [{reveal: {encounters: 2}}, {meet: those}]}, {use: as_action, do: [{fight: gold}]}, {use: as_action, do: [{battle: {who: others, random: true}}]}, {use: as_action, do: [{fight_jabberwocky: {is: jabberwocky, pick: nearest}}]}]}
  - {kind: item, id: decoy, name: Decoy, abilities: [{use: as_action, do: [{gain: {xp: 1}}, {lose: {lives: 1}}]}, {when: losing_life, do: [{redirect: {who: others, within: 3, random: true}, else: [{gain: {xp: 5}}]}, {cancel: true, else: [{gain: {gold: 1}}]}]}, {when: casting, who: others, choose: {player: you}, do: [{redirect: that_player}, {who: chosen, gain: {gold: 1}}]}]}
  - {kind: item, id: flute, name: Flute, abilities: [{when: rolled, who: everyone, if: {amount: 2}, do: [{change: -3}, {win_battle: true, else: [{gain: {gold: 1}}]}]}, {when: losing_life, if: {cause: effect}, do: [cancel, {cancel: true, else: [{gain: {gold: 2}}]}]}]}
  - {kind: item, id: gong, name: Gong, abilities: [{when: losing_life, do: [{change: 1}]}]}
  - {kind: item, id: quill, name: Quill, abilities: [{when: life_lost, if: {cause: battle}, do: [{gain: {gold: amount}}]}, {when: xp_gained, if: {cause: [inherited, sold]}, do: [{gain: {gold: amount}}]}, {when: killed, may: true, do: [{go: that}]}, {when: visit, if: {cause: heal, hex: ash}, do: [{who: opponent, gain: {xp: 3}}]}, {when: healed, if: {cause: heal}, do: [{gain: {gold: amount}}]}, {when: searched, do: [{gain: {gold: amount}}]}, {when: rolled, if: {cause: search}, do: [{change: 1}]}]}
  - {kind: item, id: tome, name: Tome, abilities: [{when: card_lost, if: {cause: cast}, do: [{gain: {gold: 1}}]}, {when: used, if: {card: spell}, do: [{gain: {gold: 2}}]}, {when: casting, do: [{who: opponent, lose: {xp: 1}}]}]}
  - {kind: item, id: salve, name: Salve, heal: 1}
  - {kind: item, id: rope, name: Rope, jump: 1, strike: 2, steal: {range: 1}, abilities: [{attack: 1}]}
  - {kind: item, id: telescope, name: Telescope, abilities: [{power_range: 1, if: {card: rope}}]}
  - {kind: item, id: shackle, name: Shackle, abilities: [{move: -2, max_move: 2}, {forbid: move, if: {roll: 6}}]}
  - {kind: item, id: relic, name: Relic, abilities: [{forbid: heal, if: {cause: effect, lives: 3+}}, {forbid: heal, if: {cause: heal, lives: 1-2}}]}
  - {kind: item, id: stigma, name: Stigma, abilities: [{forbid: cast, if: {card: sleep}}, {forbid: cast, if: {source: bolt, against: city}}, {disable: wand-of-fire, if: {against: city}}]}
  - {kind: item, id: talisman, name: Talisman, abilities: [{wounds: -1}, {forbid: lose_life, if: {cause: effect}}, {forbid: be_attacked, if: {attacking: false, lives: 1}}]}
  - {kind: item, id: thorn, name: Thorn, abilities: [{use: any_time, do: [{lose: {lives: 1}}]}]}
  - {kind: item, id: trophy, name: Trophy, abilities: [{when: won, may: true, do: [{gain: {gold: 1}}]}, {when: dying, may: true, cost: discard, do: [cancel]}]}
  - {kind: item, id: snare, name: Snare, abilities: [{when: encounter, if: {card: follower}, do: [{take: that}]}, {forbid: decline, if: {card: charged}}]}
  - {kind: item, id: sceptre, name: Sceptre, abilities: [{gold_price: -20, shrine_xp: -20}]}
  - {kind: item, id: tar, name: Tar, abilities: [{forbid: [discard, sell], if: {not: {card: broadsword}}}]}
  - {kind: item, id: ladder, name: Ladder, abilities: [{attack: {count: lives, of: opponent}, if: {against: [city, follower]}}, {foe_attack: -1, if: {hex: ash, cause: battle}}, {attack: 2, if: {foe_attack: 10+}}, {win_xp: 3, damage: 1, if: {attacking: true}}, {when: captured, if: {hex: ash}, do: [{who: opponent, lose: {xp: 1}}]}, {when: xp_gained, if: {cause: battle}, do: [{gain: {gold: 1}}]}]}
  - {kind: item, id: lasso, name: Lasso, abilities: [{use: as_action, do: [{capture: city}]}, {when: battle, if: {against: follower}, do: [{take: that}]}, {when: battle, if: {against: city}, do: [{capture: that}]}, {when: battle, if: {against: jabberwocky}, do: [{fight_jabberwocky: that}]}, {use: as_action, do: [{destroy: item}, {take: follower}]}]}
  - {kind: item, id: idol, name: Idol, abilities: [{use: as_action, do: [{fight: 4}]}, {attack: 1, if: {against: enemy}}]}
  - {kind: item, id: hood, name: Hood, abilities: [{immune: enemy, if: {source: hydra}}]}
  - {kind: item, id: knucklebone, name: Knucklebone, abilities: [{when: rolled, if: {cause: battle, attacking: true}, do: [{change: 1}]}, {when: rolled, if: {cause: battle, attacking: false}, do: [{change: 2}]}]}
  - {kind: item, id: jinx, name: Jinx, abilities: [{use: as_action, do: [{who: others, roll: {6: [{lose: {lives: 1}}]}}]}, {when: rolled, if: {cause: foe, attacking: true}, do: [{change: -1}]}]}
  - {kind: item, id: horseshoe, name: Horseshoe, charges: 2, stride: 1, abilities: [{when: rolled, if: {cause: effect}, do: [{change: -1}]}]}
  - {kind: item, id: lute, name: Lute, abilities: [{use: in_battle, once: battle, attack: lives}]}
  - {kind: item, id: knapsack, name: Knapsack, abilities: [{carry: followers}, {attack: 1, if: {lives: 5}}, {attack: 2, always: true}]}
  - {kind: item, id: handcuff, name: Handcuff, abilities: [{no_attack_from: item, max_range: 0}, {who: others, disable: follower}]}
  - {kind: item, id: livery, name: Livery, abilities: [{forbid: retaliate, if: {against: knight}}, {forbid: be_retaliated, if: {against: noble}}]}
  - {kind: spell, id: hymn, name: Hymn, abilities: [{use: any_time, do: [{who: everyone, apply: {attack: 1}, until: won}, {who: everyone, apply: {attack: 2}, until: lost}]}]}
  - {kind: spell, id: incense, name: Incense, abilities: [{use: any_time, do: [{who: others, apply: {immune: item}, until: your_next_turn}, {apply: {when: rolled, once: turn, do: [{change: 1}]}, until: turn_end}]}]}
  - {kind: spell, id: lullaby, name: Lullaby, abilities: [{use: any_time, do: [{apply: {who: others, attack: {count: followers, times: -1}}, until: your_next_turn}, {apply: {attack: 5}, until: turn_end, next_turn: true}]}]}
  - {kind: item, id: notebook, name: Notebook, abilities: [{when: [card_gained, card_lost], do: [{if: {cause: effect}, gain: {gold: 1}}, {if: {cause: trade}, gain: {gold: 2}}, {if: {cause: destroyed, source: spell}, gain: {gold: 4}}, {who: opponent, gain: {xp: 1}}]}, {when: xp_gained, if: {cause: destroyed}, do: [{gain: {gold: 8}}]}]}
  - {kind: item, id: periscope, name: Periscope, abilities: [{when: casting, who: everyone, do: [{who: opponent, gain: {gold: 1}}]}, {when: traded, do: [{who: opponent, gain: {xp: 3}}]}]}
  - {kind: item, id: medal, name: Medal, abilities: [{when: gained, do: [{who: that_player, gain: {gold: 3}}]}, {when: xp_gained, do: [{gain: {xp: 2}}]}]}
  - {kind: item, id: purse, name: Purse, abilities: [{use: any_time, cost: {xp: 5}, do: [{gain: {gold: 1}}]}, {use: any_time, do: [{if: {lives: 1}, gain: {lives: 1}}]}, {use: any_time, choose: {number: xp, from: 1}, cost: {xp: chosen}, do: [{gain: {gold: chosen}}]}, {use: any_time, do: [{give: {spells: 1}}]}, {use: any_time, do: [{put_back: spell}]}, {use: any_time, do: [{gain: {xp: 1}}, {lose: {lives: 1}}, {gain: {gold: 1}}]}, {use: after_move, do: [{go: ash}, {gain: {xp: steps}}]}]}
  - {kind: item, id: orb, name: Orb, charges: 3, abilities: [{when: [turn_end, round_start], may: true, do: [{gain: {gold: 1}}]}, {use: any_time, cost: {charges: 2}, do: [{gain: {xp: 5}}]}]}
  - {kind: item, id: padlock, name: Padlock, abilities: [{when: [losing_card, losing_life], may: true, do: [cancel]}, {forbid: cast, if: {attacking: false}}, {use: in_battle, once: battle, attack: 1}]}
  - {kind: spell, id: mandate, name: Mandate, abilities: [{use: as_action, choose: opponent, do: [{give: {xp: 1}}, {give: {xp: 2}}, {who: chosen, gain: {gold: 1}}]}]}
  - {kind: spell, id: pace, name: Pace, stride: 2}
  - {kind: spell, id: parry, name: Parry, abilities: [{when: battle, do: [{apply: {attack: 2}, until: battle_end}]}]}
  - {kind: item, id: wreath, name: Wreath, abilities: [{forbid: win, if: {not: {this_turn: passed}}}, {use: any_time, do: [{do: [{apply: {use: any_time, do: [{gain: {xp: 1}}]}, until: fired}], times: 2}]}]}
