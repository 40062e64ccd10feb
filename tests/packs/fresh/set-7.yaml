# Fifty cards, model-written without sight of the language. `flavour` is the card as written.
# Tagged `inexact`: it cannot be written. Tagged `later`: it could not be when the set was new.
# A card has one kind of counter, so a rune (or stone, on the Steward) is 1,111 counters, and the rest are the card's own.
game: chaos-kingdoms
name: set-7
version: 1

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
  - id: giantslayer
    name: "Hero Giantslayer"
    attack: 1
    flavour: "+1 attack, or +4 against Giants and Jabberwockies. Gains 2 extra XP for beating an enemy with attack 7 or more."
    abilities:
      - {attack: 3, if: {against: [giant, jabberwocky]}}
      - {when: won, if: {against: enemy, foe_attack: 7+}, do: [{gain: {xp: 2}}]}
  - id: runesmith
    name: "Hero Runesmith"
    flavour: "starts with the first item in the loot deck; reshuffle it afterwards. As your action, discard a spell to put a rune on one of your items. A rune gives +1 attack and stays with the item; an item holds at most 2."
    abilities:
      - {when: game_start, do: [{gain: {items: 1}}, {who: everyone, apply: {attack: {count: counters, cards: {kind: item, but: spare}, per: 1111}}, until: game_end}]}
      - {use: as_action, choose: {cards: {kind: item, if: {count: {count: counters, cards: that}, is: 0-2221}}}, cost: {spells: 1}, do: [{gain: {counters: 1111}, card: chosen}]}
  - id: three-gnomes
    name: "[quirky] Hero Three Gnomes in a Giant's Coat"
    tags: [inexact, giant]
    flavour: "+3 attack while together, and counts as a Giant. Instead of moving, you may open the coat and replace your figure with three gnomes. Each turn, roll a move for each gnome, but take your action with only one. The gnomes share your lives and cards, and any of them can be attacked. They are together again when all three stand on one hex. If you lose a battle while together, the coat falls open and the gnomes scatter 2 hexes in three different directions."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}
  - id: last-titan
    name: "[quirky] Hero The Last Titan"
    tags: [inexact]
    flavour: "your figure stands on two adjacent hexes, one for each foot, and you have +2 attack. When you move, move only one foot; your feet may never be more than 5 hexes apart. Take your action from the foot that moved, and you may be attacked at either. Any player who ends a move on a shortest path between your feet may tie your laces instead of acting: you lose 1 life, and put one foot next to the other."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}

factions:
  - id: highland-clans
    name: "Faction Highland Clans"
    flavour: "+1 attack for every 2 followers you have. Your followers have +3 attack when attacked alone."
    abilities:
      - {attack: {count: followers, per: 2}}
      - {strength: 3}
  - id: deep-delvers
    name: "Faction Deep Delvers"
    flavour: "as your action on a hex without an icon, you may dig a mine instead of searching; you may have 3. Instead of rolling, you may move from one of your mines to another. Gain 1 XP at the start of your turn if you have all 3. An opponent on a mine may destroy it as their action."
    abilities:
      - {use: as_action, if: {at: {is: [plain, water], but: marked}, count: {hexes: marked}, is: 0-2}, do: [{mark: here}]}
      - {use: as_move, if: {at: marked}, do: [{go: marked}]}
      - {when: turn_start, if: {count: {hexes: marked}, is: 3}, do: [{gain: {xp: 1}}]}
      - {when: game_start, do: [{who: others, apply: {use: as_action, do: [{unmark: here}]}, until: game_end}]}
  - id: cloud-giants
    name: "[quirky] Faction Cloud Giants"
    tags: [giant]
    flavour: "you count as a Giant, and your cities float. After your move, you may drift one city you hold that has no shrine 1 hex, onto any hex without an icon, water included; anyone in it rides along. Instead of drifting it, you may drop it on an adjacent player who is not in a city: it moves to their hex, they lose 2 lives, and it stays there for good, held by nobody."
    abilities:
      - {use: after_move, choose: {hex: {is: own_city, but: shrine}}, do: [{either: [[{if: {count: {hexes: {is: [plain, water], but: jabberwocky, within: 1, of: chosen}}}, write: {hex: {is: [plain, water], but: jabberwocky, within: 1, of: chosen}}}, show, {if: {count: {hexes: {is: water, within: 0, of: written}}}, mark: written}, {move_city: chosen, to: written, then: [{if: {count: {hexes: {is: marked, within: 0, of: chosen}}}, do: [{change_hex: chosen, to: water}, {unmark: chosen}]}]}], [{choose: {player: {who: others, within: 1, of: chosen, if: {not: {at: [city, jabberwocky]}}}}, if: {count: {players: {who: others, within: 1, of: chosen, if: {not: {at: [city, jabberwocky]}}}}}, then: [{abandon: chosen}, {change_hex: {player: chosen}, to: plain}, {move_city: chosen, to: {player: chosen}}, {if: {count: {hexes: {is: marked, within: 0, of: chosen}}}, do: [{change_hex: chosen, to: water}, {unmark: chosen}]}, {choose: {hex: {player: chosen}}}, {who: everyone, apply: {forbid: attack, if: {against: city, hex: chosen}}, until: game_end}, {who: chosen, lose: {lives: 2}}]}]]}]}

encounters:
  - id: kobold-sapper
    kind: enemy
    name: "Kobold Sapper"
    strength: 2
    xp: 2
    flavour: "enemy, attack 2, 2 XP. If you lose, also discard an item of your choice, other than a tesseract piece."
    abilities:
      - {when: lost, do: [{lose: {items: 1}}]}
  - id: hill-giant
    kind: enemy
    name: "Hill Giant"
    strength: 6
    xp: 6
    tags: [giant]
    flavour: "enemy, Giant, attack 6, 6 XP. If you lose, the player on your left also throws you up to 3 hexes; you take no action where you land."
    abilities:
      - {when: lost, do: [{by: left, may: true, go: {within: 3}}, end_turn]}
  - id: frost-giant
    kind: enemy
    name: "Frost Giant"
    strength: 8
    xp: 9
    tags: [giant]
    flavour: "enemy, Giant, attack 8, 9 XP. If you lose, also miss your next turn."
    abilities:
      - {when: lost, do: [{miss_turns: 1}]}
  - id: fire-giant-smith
    kind: enemy
    name: "Fire Giant Smith"
    strength: 10
    xp: 11
    tags: [giant]
    flavour: "enemy, Giant, attack 10, 11 XP. If you win, you may take any item from the loot discard pile instead of drawing loot. If you lose, also discard the item that gives you the most attack."
    abilities:
      - {loot: -1}
      - {when: won, do: [{either: [{gain: {loot: 1}}, {take: {kind: item, in: discards}}]}]}
      - {when: lost, do: [{remember: 1}, {for_each: {cards: {kind: item, but: spare}}, do: [{remember: {count: chosen, at_least: {count: attack, cards: chosen, plus: {count: counters, cards: chosen, per: 1111}}}}]}, {choose: {cards: {kind: item, but: spare, if: {count: {count: attack, cards: that, plus: {count: counters, cards: that, per: 1111}}, is: chosen}}}, then: [{discard: {kind: chosen, pick: all}}]}]}
  - id: crag-harpy
    kind: enemy
    name: "Crag Harpy"
    strength: 3
    xp: 4
    flavour: "enemy, attack 3, 4 XP. She has +3 attack unless you have flight or a ranged weapon."
    abilities:
      - {foe_attack: 3, if: {flying: false, range: 0-1}}
  - id: ore-golem
    kind: enemy
    name: "Ore Golem"
    strength: 7
    xp: 6
    flavour: "enemy, attack 7, 6 XP. Spells cannot be cast in this battle. If you win, gain 1 gold attack instead of a loot card."
    abilities:
      - {forbid: cast, loot: -1}
      - {when: won, do: [{gain: {gold: 1}}]}
  - id: deep-wyrm
    kind: enemy
    name: "Deep Wyrm"
    strength: 7
    xp: 8
    tags: [dragon]
    flavour: "enemy, dragon, attack 7, 8 XP. If not defeated it stays on this hex, and gains +1 attack and +2 XP for each battle it has won. The next player to end a move here fights it instead of drawing."
    abilities:
      - {foe_attack: counters, win_xp: {count: counters, times: 2}}
      - {when: lost, do: [stay, {who: left, gain: {counters: 1}}]}
      - {on_board: true, when: moved, if: {cause: [move, jump]}, do: [end_turn, {meet: this}]}
  - id: quarrelling-ettin
    kind: enemy
    name: "[quirky] Quarrelling Ettin"
    strength: 4
    xp: 8
    tags: [giant]
    flavour: "enemy, Giant, attack 4, 8 XP. The players on your left and right each play a head (with only one opponent, they play both). Without conferring, each hides a die in a fist, set to any number, and both reveal together. The Ettin adds both dice instead of rolling, but if the numbers total 7 or more the heads fall out and it adds nothing. If you lose, the head that showed the higher number gains 4 XP; equal heads gain 2 each."
    abilities:
      - {when: battle, do: [{who: [left, right], write: {number: 6, from: 1}}, show, {if: {count: {players: others}, is: 1}, do: [{by: left, choose: {number: 6, from: 1}}], else: [{remember: 0}]}, {remember: {count: written, of: [left, right], plus: chosen}}, {if: {count: {players: {who: [left, right], most: written}}, is: 2}, apply: {when: lost, do: [{who: [left, right], gain: {xp: 2}}]}, until: battle_end, else: [{apply: {when: lost, do: [{who: {who: [left, right], most: written}, gain: {xp: 4}}]}, until: battle_end}]}, {if: {chosen: 7+}, do: [{remember: 1}, {apply: {when: rolled, do: [{apply: {foe_attack: -1}, until: battle_end}]}, until: fired}]}, {apply: {when: rolled, if: {cause: foe}, do: [{change_to: chosen}]}, until: battle_end}]}
  - id: sleeping-colossus
    kind: enemy
    name: "[quirky] Sleeping Colossus"
    strength: 15
    xp: 15
    tags: [inexact, giant]
    flavour: "enemy, Giant, attack 15, 15 XP. Do not fight it: leave it on this hex, asleep. Any player who ends a move here, starting with you now, may draw a loot card from its pockets as their action. From now on, anyone who speaks above a whisper, or rolls a die off the table, wakes it and must fight it at once, wherever they are. It also wakes and fights whoever draws the third card from its pockets. Discard it after that battle."
    abilities:
      - {when: drawn, do: [{manual: See the card.}]}
  - id: pit-pony
    kind: follower
    name: "Pit Pony"
    strength: 1
    xp: 2
    tags: [worker]
    flavour: "follower, attack 1, 2 XP. You may carry 1 more item (still use only three) and have +1 movement."
    abilities:
      - {carry: 1, if: {lives: 1+}}
      - {move: 1}
      - {attack: 1, if: {count: {cards: {kind: shop-steward, of: everyone, if: {count: {count: counters, cards: that}, is: 0-1110}}}}}
  - id: mountain-guide
    kind: follower
    name: "Mountain Guide"
    strength: 2
    xp: 3
    tags: [worker]
    flavour: "follower, attack 2, 3 XP. Roll two dice to move and use the higher."
    abilities:
      - {when: rolled, if: {cause: move, count: {count: counters, cards: mine-cart, plus: {count: all, per: 9, times: {count: counters, cards: mine-cart, per: 1111, times: -1}}}, is: 0}, do: [roll, {change_to: {count: die, at_least: amount}}]}
      - {attack: 1, if: {count: {cards: {kind: shop-steward, of: everyone, if: {count: {count: counters, cards: that}, is: 0-1110}}}}}
  - id: canary
    kind: follower
    name: "Canary"
    strength: 0
    xp: 1
    tags: [worker]
    flavour: "follower, attack 0, 1 XP. When you draw an enemy or an event, you may discard the Canary to discard that card without effect."
    abilities:
      - {when: encounter, may: true, if: {card: [enemy, event], not: {count: {count: counters, cards: that}}, any: [{source: [davy-lamp, encounter]}, {not: {using: davy-lamp}}]}, cost: discard, do: [cancel]}
      - {attack: 1, if: {count: {cards: {kind: shop-steward, of: everyone, if: {count: {count: counters, cards: that}, is: 0-1110}}}}}
  - id: exiled-stone-giant
    kind: follower
    name: "Exiled Stone Giant"
    strength: 7
    xp: 7
    attack: 3
    tags: [giant, worker]
    flavour: "follower, Giant, attack 7, 7 XP; gives +3 attack. Whenever you visit a city, pay 2 XP for the damage or discard him."
    abilities:
      - {when: visit, do: [{either: [{pay: {xp: 2}}, {discard: this}]}]}
      - {attack: 1, if: {count: {cards: {kind: shop-steward, of: everyone, if: {count: {count: counters, cards: that}, is: 0-1110}}}}}
  - id: giants-baby
    kind: follower
    name: "[quirky] Giant's Baby"
    strength: 1
    xp: 3
    tags: [inexact, giant, worker]
    flavour: "follower, Giant, attack 1, 3 XP; gives +1 attack. You must take her. At the start of each of your turns she grows: add 1 to her attack and to the attack she gives. When she reaches 6, she decides that you are her doll: from then on you still roll your move, but the player on your right chooses where it ends. To be rid of her, end a move in a city and leave her there; that city has +6 attack for the rest of the game."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}
  - id: shop-steward
    kind: follower
    name: "[quirky] Shop Steward"
    strength: 2
    xp: 4
    attack: 1
    flavour: "follower, attack 2, 4 XP. All followers in the game, whoever holds them, join the union and give an extra +1 attack. At the start of each player's turn, that player pays 1 XP onto this card for each follower they hold, or every follower but the Steward goes on strike, giving no attack and having no effect, until that player's next turn. When you visit a city you may discard the Steward and abscond with the fund. Whoever beats him in battle takes it instead."
    abilities:
      - {when: turn_start, who: everyone, do: [{who: {who: that_player, if: {followers: 1+}}, do: [{may: true, pay: {xp: followers}, then: [{gain: {counters: followers}}], else: [{apply: {who: everyone, disable: worker}, until: turn_start}]}]}]}
      - {when: visit, may: true, cost: discard, do: [{gain: {xp: {count: counters, cards: this, plus: {count: all, per: 9, times: {count: counters, cards: this, per: 1111, times: -1}}}}}, {set: {counters: 0}}]}
      - {when: leaves, if: {cause: beaten}, do: [{who: opponent, gain: {xp: {count: counters, cards: this, plus: {count: all, per: 9, times: {count: counters, cards: this, per: 1111, times: -1}}}}}, {set: {counters: 0}}]}
  - id: avalanche
    kind: event
    name: "Avalanche"
    flavour: "you and every player within 2 hexes of you each choose: lose 1 life or discard an item. A player with no items loses the life. Players in cities or with flight are safe."
    abilities:
      - {when: drawn, do: [{who: {within: 2, if: {flying: false, not: {at: city}}}, either: [{lose: {lives: 1}}, {lose: {items: 1}}]}]}
  - id: mother-lode
    kind: event
    name: "Mother Lode"
    flavour: "roll a die and gain that much XP. You may keep rolling and gaining, but if you roll a 1 the seam collapses: lose all the XP this card gave you and 1 life."
    abilities:
      - {when: drawn, do: [{set: {counters: 0}}, {remember: 1}, {times: 10, do: [{if: {chosen: 1}, times: 10, do: [{if: {chosen: 1}, roll: {1: [{remember: 0}, {lose: {xp: counters, lives: 1}}], 2-6: [{gain: {xp: die, counters: die}}, {may: true, remember: 1, else: [{remember: 0}]}]}}]}]}]}
  - id: cave-in
    kind: event
    name: "Cave-In"
    flavour: "you cannot move. At the start of each of your turns roll a die, adding 1 for each follower you have; on 4 or more you dig out and take your turn as usual, and otherwise you miss it. You dig out on the third try whatever you roll. While buried you cannot attack or be attacked."
    abilities:
      - {when: drawn, do: [{apply: {forbid: [move, attack, be_attacked]}, until: turn_start, times: 3}, {apply: {when: turn_start, do: [{roll: {1-3: [end_turn], 4+: [{dispel: this}]}, plus: followers}]}, until: turn_start, times: 2}]}
  - id: gold-rush
    kind: event
    name: "Gold Rush"
    flavour: "until the end of your next turn, every player's loot sells for double XP."
    abilities:
      - {when: drawn, do: [{apply: {who: everyone, sale_xp: {count: xp, cards: that}, if: {card: loot}}, until: next_turn_end}, {apply: {who: everyone, sale_xp: {count: counters, cards: that, plus: {count: all, per: 9, times: {count: counters, cards: that, per: 1111, times: -1}}}, if: {card: uncut-diamond}}, until: next_turn_end}]}
  - id: that-was-no-hill
    kind: event
    name: "[quirky] That Was No Hill"
    tags: [inexact]
    flavour: "the giant under the board turns over in his sleep. Every player moves one seat clockwise and takes over the hero, faction, position, lives, cards, attack, XP and cities of the player who sat there. After each has taken one turn in the new seat, all move back and live with the results. Any XP earned in a borrowed seat goes home with the person who earned it; a win belongs to the seat's true owner."
    abilities:
      - {when: drawn, do: [{manual: See the card.}]}
  - id: shares-in-the-lost-mine
    kind: event
    name: "[quirky] Shares in the Lost Mine"
    flavour: "auction this card for XP, bidding clockwise from you; the highest bidder pays and keeps it. The buyer secretly writes down a hex without an icon, at least 4 hexes from themselves, and may tell the table anything they like about it. The first other player to end a move on or next to that hex finds the mine: reveal the note, the finder draws 2 loot cards, the buyer gains 15 XP, and this card is discarded. If nobody bids, discard it."
    abilities:
      - {when: drawn, do: [{auction: everyone}, {who: chosen, pay: {xp: chosen}, then: [{set_aside: this}, {write: {hex: {is: [plain, water], beyond: 3}}}, {apply: {when: moved, who: others, if: {cause: [move, jump]}, do: [{check: {count: {hexes: {is: written, within: 1, of: {player: that_player}}}}, right: [show, {who: that_player, gain: {loot: 2}}, {gain: {xp: 15}}, {discard: this}, {dispel: this}]}]}, until: game_end}, {apply: {when: dying, do: [{discard: this}]}, until: game_end}]}]}
  - id: delved-too-deep
    kind: event
    name: "[quirky] Delved Too Deep"
    flavour: "turn the encounter discard pile face down, shuffle it and put it on this hex as a shaft. You may go down now, and so may anyone who later ends a move here, instead of drawing. Meet its cards one at a time, stopping when you like or when you lose a battle. Each enemy has +1 attack for every card you have already met on this descent. Whoever finishes the last card breaks through to the other side of the world: they gain 2 gold attack and move to the hex directly opposite across the board's centre. If the discard pile is empty, use the top 5 encounter cards."
    abilities:
      - {when: drawn, do: [{place: this}, {set: {counters: 0}}, {set_aside: {kind: encounter, in: discards, pick: all}, else: [{set: {counters: 5}}]}, {remember: 1}, {times: 5, do: [{if: {chosen: 1}, times: 10, do: [{if: {chosen: 1, not: {this_turn: lost}, any: [{counters: 1+}, {count: {cards: {in: aside}}}]}, may: true, do: [{pay: {counters: 1}, then: [encounter], else: [{meet: {in: aside, pick: random}}]}, {apply: {foe_attack: 1, if: {against: enemy}}, until: this_turn_end}], else: [{remember: 0}]}]}]}, {dispel: this}, {if: {not: {any: [{counters: 1+}, {count: {cards: {in: aside}}}]}}, do: [{discard: this}, {if: {not: {this_turn: lost}}, do: [{gain: {gold: 2}}, {mark: {away_from: edge}}, {remember: {count: distance, hexes: marked}}, {if: {chosen: 1+}, do: [{choose: {hex: {line: true, of: marked, within: chosen, beyond: {count: chosen, plus: -1}, toward: here, pick: random}}}, {go: {within: {count: distance, hexes: chosen}, beyond: {count: distance, hexes: chosen, plus: -1}, of: {line: true, of: chosen, within: {count: chosen, times: 2}, beyond: {count: chosen, times: 2, plus: -1}, toward: marked}, toward: {of: marked, within: chosen, beyond: {count: chosen, plus: -1}}, away_from: here}}]}, {unmark: marked}]}]}]}
      - {on_board: true, use: as_action, if: {any: [{counters: 1+}, {count: {cards: {in: aside}}}]}, do: [{remember: 1}, {times: 5, do: [{if: {chosen: 1}, times: 10, do: [{if: {chosen: 1, not: {this_turn: lost}, any: [{counters: 1+}, {count: {cards: {in: aside}}}]}, may: true, do: [{pay: {counters: 1}, then: [encounter], else: [{meet: {in: aside, pick: random}}]}, {apply: {foe_attack: 1, if: {against: enemy}}, until: this_turn_end}], else: [{remember: 0}]}]}]}, {dispel: this}, {if: {not: {any: [{counters: 1+}, {count: {cards: {in: aside}}}]}}, do: [{discard: this}, {if: {not: {this_turn: lost}}, do: [{gain: {gold: 2}}, {mark: {away_from: edge}}, {remember: {count: distance, hexes: marked}}, {if: {chosen: 1+}, do: [{choose: {hex: {line: true, of: marked, within: chosen, beyond: {count: chosen, plus: -1}, toward: here, pick: random}}}, {go: {within: {count: distance, hexes: chosen}, beyond: {count: distance, hexes: chosen, plus: -1}, of: {line: true, of: chosen, within: {count: chosen, times: 2}, beyond: {count: chosen, times: 2, plus: -1}, toward: marked}, toward: {of: marked, within: chosen, beyond: {count: chosen, plus: -1}}, away_from: here}}]}, {unmark: marked}]}]}]}

loot:
  - id: miners-pick
    kind: item
    name: "Miner's Pick"
    attack: 1
    xp: 2
    flavour: "+1 attack. When you search a hex without an icon, you draw an encounter card on 4-6. Sells for 2 XP."
    abilities:
      - {search: 2}
  - id: giantkillers-sling
    kind: item
    name: "Giantkiller's Sling"
    range: 2
    xp: 3
    flavour: "attack at range 2. +3 attack against any opponent whose attack, before dice and spells, is higher than yours without the Sling. Sells for 3 XP."
    abilities:
      - {when: battle, do: [{remember: {count: foe_attack, plus: {count: attack, times: -1}}}, {if: {has: giantslayer, against: [giant, jabberwocky]}, remember: {count: chosen, plus: -3}}, {if: {using: mithril-shirt, attacking: false}, remember: {count: chosen, plus: -2}}, {if: {against: giantslayer, count: {players: {who: you, if: {has: [cloud-giants, three-gnomes]}}}}, remember: {count: chosen, plus: 3}}, {if: {against: player, attacking: true, who: opponent, using: mithril-shirt}, remember: {count: chosen, plus: 2}}, {if: {against: follower, who: opponent, has: highland-clans}, remember: {count: chosen, plus: 3}}, {if: {chosen: 1+}, apply: {attack: 3}, until: battle_end}]}
  - id: blasting-powder
    kind: item
    name: "Blasting Powder"
    charges: 3
    xp: 3
    flavour: "3 charges. Spend a charge before the dice for +4 attack in one battle, or +6 against a city. If your die shows 1 in that battle, discard the Powder and lose 1 life, whoever wins. Sells for 3 XP."
    abilities:
      - {when: battle, may: true, do: [{if: {against: city}, remember: 6, else: [{remember: 4}]}, {apply: {attack: chosen, if: {cause: battle}}, until: battle_end}, {apply: {when: rolled, once: battle, if: {cause: battle, amount: 1}, do: [{apply: {when: [won, lost], do: [{discard: this}, {lose: {lives: 1}}]}, until: battle_end}]}, until: battle_end}]}
  - id: davy-lamp
    kind: item
    name: "Davy Lamp"
    xp: 4
    flavour: "whenever you draw an encounter card, draw two, choose one to meet and put the other on the bottom of the deck. Sells for 4 XP."
    abilities:
      - {when: encounter, if: {not: {any: [{source: encounter}, {count: {count: counters, cards: that}}]}}, do: [cancel, {if: {not: {count: {cards: {kind: encounter, in: deck}}}}, put_back: {in: aside, pick: oldest}}, {set_aside: that}, {reveal: {encounters: 1}}, {choose: {cards: {kind: [that, those], count: 1}}}, {set_aside: {kind: [that, those], but: chosen}}, {meet: chosen}]}
      - {when: gained, do: [{who: everyone, do: [{dispel: this}, {apply: {when: turn_start, do: [{if: {not: {count: {cards: {kind: encounter, in: deck}}}}, put_back: {in: aside, pick: oldest}}]}, until: game_end}, {apply: {when: encounter, do: [{if: {not: {count: {cards: {kind: encounter, in: deck}}}}, put_back: {in: aside, pick: oldest}}]}, until: game_end}]}]}
  - id: mithril-shirt
    kind: item
    name: "Mithril Shirt"
    attack: 1
    xp: 6
    flavour: "+1 attack, or +3 when another player attacks you. It cannot be destroyed or stolen. Sells for 6 XP."
    abilities:
      - {attack: 2, if: {against: player, attacking: false}}
      - {forbid: [be_stolen, be_destroyed], if: {card: this}, always: true}
  - id: uncut-diamond
    kind: item
    name: "Uncut Diamond"
    xp: 2
    flavour: "at the start of each of your turns, put a counter on it, up to 8. Sells for 2 XP plus 1 for each counter. The counters stay on it if it changes hands."
    abilities:
      - {when: turn_start, always: true, if: {count: {count: counters, cards: this, plus: {count: all, per: 9, times: {count: counters, cards: this, per: 1111, times: -1}}}, is: 0-7}, do: [{gain: {counters: 1}}]}
      - {sale_xp: {count: counters, cards: this, plus: {count: all, per: 9, times: {count: counters, cards: this, per: 1111, times: -1}}}, if: {card: this}, always: true}
  - id: mine-cart
    kind: item
    name: "Mine Cart"
    xp: 3
    flavour: "instead of rolling one die to move, you may roll two and move up to their total in a straight line, stopping before any water. On a double, lose 1 life when you stop. Sells for 3 XP."
    abilities:
      - {use: before_roll, if: {any: [{flying: true}, {not: {at: water}}], count: {hexes: {within: 1, beyond: 0, but: water}}}, do: [{gain: {counters: 1}}, {apply: {when: turn_end, do: [{lose: {counters: 1}}]}, until: this_turn_end}, {apply: {when: rolled, if: {cause: move}, do: [roll, {if: {die: amount}, apply: {when: moved, do: [{lose: {lives: 1}}]}, until: fired}, {change: die}, {apply: {forbid: enter, if: {not: {hex: {is: that, but: water, line: true, walk: true, within: {count: distance, hexes: that}}}}}, until: moved}]}, until: this_turn_end}]}
  - id: jotuns-maul
    kind: item
    name: "Jotun's Maul"
    attack: 5
    xp: 7
    flavour: "+5 attack, -2 movement (to a minimum of 1 hex). It counts as two items, both to carry and to use. Sells for 7 XP."
    abilities:
      - {move: -2}
      - {items_in_use: -1}
      - {always: true, carry: {count: items, plus: {cards: [pit-pony, lit-fuse], times: -1, plus: -4}, at_least: -1, at_most: 0}}
  - id: giants-left-boot
    kind: item
    name: "[quirky] Giant's Left Boot"
    xp: 2
    flavour: "instead of moving and acting, you may move in. Until you next move, your hex counts as your own city when you are attacked, and you may heal 1 life there as your action, even without moving, though not on two consecutive turns. Whenever you beat a Giant, he finally notices what you are carrying: discard the Boot and gain 5 XP. Sells for 2 XP."
    abilities:
      - {use: before_roll, do: [{if: {not: {at: marked}}, mark: here}, end_turn]}
      - {attack: 10, if: {attacking: false, at: marked, not: {at: city}}}
      - {city_bonus: 5, if: {at: marked, not: {at: own_city}}}
      - {use: before_roll, if: {at: marked, lives_lost: 1+, count: {count: counters, cards: this, plus: {count: all, per: 9, times: {count: counters, cards: this, per: 1111, times: -1}}}, is: 0}, do: [{gain: {lives: 1, counters: 1}}, {remember: {count: round, plus: 2}}, {apply: {when: turn_start, if: {round: {at_least: chosen}}, do: [{lose: {counters: 1}}]}, until: fired}, end_turn]}
      - {when: moved, always: true, do: [{unmark: marked}]}
      - {when: [leaves, gained], do: [{unmark: marked}, {dispel: this}, {lose: {counters: {count: counters, cards: this, plus: {count: all, per: 9, times: {count: counters, cards: this, per: 1111, times: -1}}}}}]}
      - {when: won, always: true, if: {against: giant}, do: [{discard: this}, {gain: {xp: 5}}]}
  - id: lit-fuse
    kind: item
    name: "[quirky] Lit Fuse"
    carry: 1
    flavour: "when you gain this, secretly set a die to any number and cover it with a cup. Put a counter on the Fuse at the end of every player's turn, and say when the counters match the die: it explodes, its holder loses 2 lives, and it is discarded. On their turn, the holder may hand it to any player within 3 hexes without using an action. It cannot be refused, sold or dropped, and takes no item space."
    abilities:
      - {forbid: [sell, discard], if: {card: this}, always: true}
      - {when: gained, if: {not: {any: [{cause: [trade, stolen, inherited, pile]}, {source: this}]}}, do: [{write: {number: 6, from: 1}}, {who: everyone, do: [{apply: {when: turn_end, do: [{gain: {counters: 1}}, {remember: {count: counters, cards: this, plus: {count: all, per: 9, times: {count: counters, cards: this, per: 1111, times: -1}}}}, {check: {written: chosen}, right: [show, {who: everyone, dispel: this}, {who: {if: {has: this}}, do: [{discard: this}, {lose: {lives: 2}}], else: [{discard: this}]}]}]}, until: game_end}, {apply: {use: any_time, if: {has: this}, choose: {player: {who: others, within: 3}}, do: [{give: {cards: this}, to: chosen}]}, until: game_end}]}]}
      - {when: [card_gained, card_lost], if: {has: spare, using: this}, do: [{set_aside: this}, {take: this}]}
  - id: magic-beans
    kind: item
    name: "[quirky] Magic Beans"
    xp: 1
    flavour: "discard to plant a beanstalk on your hex. It starts 1 hex tall and grows by 1 at the start of each of your turns. Any player standing on or next to it may fell it as their action, choosing a direction: it covers a straight line of hexes as long as it was tall. Every other player under it loses 1 life, and water under it counts as land for the rest of the game. Sells for 1 XP, or trade it to the bank for any one follower in the discard pile when you visit a city."
    abilities:
      - {use: any_time, if: {not: {count: {hexes: marked}}}, cost: discard, do: [{mark: here}, {set: {counters: 1}}, {apply: {when: turn_start, do: [{gain: {counters: 1}}]}, until: game_end}, {who: everyone, apply: {use: as_action, if: {at: {within: 1, of: marked}}, do: [{choose: {hex: {within: 1, beyond: {hexes: {is: edge, within: 0, of: marked}, times: -1}, of: marked}}}, {who: {who: others, if: {at: {line: true, of: marked, within: counters}, count: {count: distance, hexes: chosen}, is: {below: {count: distance, hexes: marked}}}}, lose: {lives: 1}}, {remember: 0}, {times: {count: counters, at_most: 8}, do: [{remember: {count: chosen, plus: 1}}, {if: {count: {hexes: {is: chosen, within: {count: chosen, plus: -1}, of: {line: true, of: marked, within: chosen, beyond: {count: chosen, plus: -1}, toward: chosen}}}}, change_hex: {is: water, within: 0, of: {line: true, of: marked, within: chosen, beyond: {count: chosen, plus: -1}, toward: chosen}}, to: plain}]}, {times: {count: counters, plus: -8, at_most: 8}, do: [{remember: {count: chosen, plus: 1}}, {if: {count: {hexes: {is: chosen, within: {count: chosen, plus: -1}, of: {line: true, of: marked, within: chosen, beyond: {count: chosen, plus: -1}, toward: chosen}}}}, change_hex: {is: water, within: 0, of: {line: true, of: marked, within: chosen, beyond: {count: chosen, plus: -1}, toward: chosen}}, to: plain}]}, {unmark: marked}, {set: {counters: 0}}, {who: everyone, dispel: this}]}, until: game_end}]}
      - {use: as_visit, choose: {cards: {kind: follower, in: discards}}, cost: discard, do: [{take: chosen}]}
  - id: mountains-tooth
    kind: item
    name: "[quirky] The Mountain's Tooth"
    attack: 3
    flavour: "+3 attack. The mountain wants it back. When you gain this, put a mountain marker on the corner hex farthest from you. After each of the holder's turns it moves 2 hexes towards them by a shortest route, chosen by the player on their left. If they ever share a hex, the holder loses 2 lives and both Tooth and marker are discarded. No city will buy it and it cannot be dropped, but it may be traded."
    abilities:
      - {forbid: [sell, discard], if: {card: this}, always: true}
      - {when: gained, do: [{if: {not: {count: {hexes: marked}}}, mark: {is: edge, line: true, of: {away_from: edge}, away_from: here}}, {if: {at: marked}, do: [{unmark: marked}, {discard: this}, {lose: {lives: 2}}]}]}
      - {when: turn_end, always: true, do: [{by: left, choose: {hex: {within: 2, of: marked, toward: here}}, then: [{unmark: marked}, {mark: chosen}]}, {if: {at: marked}, do: [{unmark: marked}, {discard: this}, {lose: {lives: 2}}]}]}
      - {when: moved, always: true, do: [{if: {at: marked}, do: [{unmark: marked}, {discard: this}, {lose: {lives: 2}}]}]}
      - {when: leaves, if: {count: {cards: {kind: this, in: discards}}}, do: [{unmark: marked}]}
  - id: rockfall
    kind: spell
    name: "Rockfall"
    flavour: "range 3, choose a hex. Each player on it or next to it, including you, rolls a die and loses 1 life on 1-3."
    abilities:
      - {use: as_action, choose: {hex: {within: 3}}, do: [{who: {within: 1, of: chosen}, roll: {1-3: [{lose: {lives: 1}}]}}]}
  - id: giant-growth
    kind: spell
    name: "Giant Growth"
    flavour: "double your red attack for one battle, adding at most 8."
    abilities:
      - {when: battle, may: true, do: [{remember: {count: attack, plus: {count: gold, times: -1}}}, {if: {has: giantslayer, against: [giant, jabberwocky]}, remember: {count: chosen, plus: 3}}, {if: {using: mithril-shirt, attacking: false}, remember: {count: chosen, plus: 2}}, {apply: {attack: {count: chosen, at_most: 8}, if: {cause: battle}}, until: battle_end}]}
  - id: granite-skin
    kind: spell
    name: "Granite Skin"
    flavour: "cast when you would lose a life. You lose no lives until the start of your next turn, but your next move is only 1 hex."
    abilities:
      - {when: losing_life, may: true, do: [cancel, {set: {counters: 1}}, {apply: {forbid: lose_life}, until: your_next_turn}, {apply: {max_move: 1, if: {counters: 1}}, until: game_end}, {apply: {forbid: enter, if: {counters: 1, steps: 0, player: active, hex: {is: that, beyond: 1}}}, until: game_end}, {apply: {when: moved, if: {cause: [move, jump]}, do: [{set: {counters: 0}}, {apply: {when: turn_start, do: [{dispel: this}]}, until: fired}]}, until: fired}]}
  - id: tunnel
    kind: spell
    name: "Tunnel"
    flavour: "instead of rolling, move to any adventure hex within 8 hexes, passing under any water. You have +2 attack against an enemy you draw there this turn."
    abilities:
      - {use: as_move, if: {count: {hexes: {is: adventure, within: 8, beyond: 0}}}, do: [{go: {is: adventure, within: 8}}, {choose: {hex: here}}, {apply: {attack: 2, if: {against: enemy, at: chosen, not: {count: {count: counters, cards: that}}}}, until: this_turn_end}]}
  - id: petrify
    kind: spell
    name: "Petrify"
    flavour: "range 5, target opponent's follower turns to stone. It gives no attack and has no effect until its owner next visits a city."
    abilities:
      - {use: as_action, choose: {cards: {kind: follower, of: {who: others, within: 5}}}, do: [{take: chosen}, {give: {cards: chosen}, to: chosen}, {who: chosen, apply: {disable: chosen}, until: visit}, {if: {count: {cards: {kind: chosen, if: {card: shop-steward}}}}, who: chosen, do: [{gain: {counters: 1111}, card: chosen}, {apply: {when: visit, do: [{lose: {counters: 1111}, card: chosen}]}, until: fired}]}]}
  - id: smelt
    kind: spell
    name: "Smelt"
    flavour: "discard one of your items, other than a tesseract piece, to gain 1 gold attack, or 2 if it sells for 6 XP or more."
    abilities:
      - {use: any_time, cost: {items: 1}, do: [{remember: {count: xp, cards: those}}, {if: {count: {cards: {kind: those, if: {card: uncut-diamond}}}}, remember: {count: chosen, plus: {count: counters, cards: those, plus: {count: all, per: 9, times: {count: counters, cards: those, per: 1111, times: -1}}}}}, {if: {chosen: 6+}, gain: {gold: 2}, else: [{gain: {gold: 1}}]}]}
  - id: echo
    kind: spell
    name: "[quirky] Echo"
    tags: [inexact]
    flavour: "cast just after any other spell resolves. At the start of your next turn that spell is cast again, as if by you, with its numbers halved, rounding down. It repeats on each of your turns, halving again each time, until any of its numbers would be 0. A spell with no numbers repeats once. You may choose a new target each time, and must say its name more quietly."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}
  - id: move-mountains
    kind: spell
    name: "[quirky] Move Mountains"
    tags: [inexact]
    flavour: "choose two hexes with no player or Jabberwocky on them and no shrine. They swap places for the rest of the game, along with their icons, water, cities, city tokens and anything lying on them. Mark them with a matching pair of coins."
    abilities:
      - {use: any_time, do: [{manual: See the card.}]}
  - id: fee-fi-fo-fum
    kind: spell
    name: "[quirky] Fee-Fi-Fo-Fum"
    flavour: "range 100, choose an opponent and say the four words aloud. After each word, name a spell or item. They then show you their spells and you look at the top 5 loot cards. Take every card you named from among those, and shuffle the loot deck. If you took nothing, that opponent may move you up to 4 hexes."
    abilities:
      - {use: as_action, choose: opponent, do: [{remember: 0}, {take: {kind: spell, of: chosen, count: 4, up_to: true}, then: [{remember: {cards: those}}]}, {choose: {cards: {kind: loot, in: deck, count: {count: chosen, times: -1, plus: 4}, up_to: true}}}, {reveal: {loot: {cards: {kind: loot, in: deck}, at_most: 5}}}, {put_back: {kind: those, but: chosen}}, {take: {kind: chosen, in: discards, pick: all}, else: [{if: {chosen: 0}, by: chosen, may: true, go: {within: 4}}]}]}
