# Fifty cards, model-written without sight of the language. `flavour` is the card as written.
# Tagged `inexact`: it cannot be written. Tagged `later`: it could not be when the set was new.
game: chaos-kingdoms
name: set-4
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
  - id: huntress
    name: "Huntress"
    range: 2
    flavour: "attack at range 2. When you draw an encounter, draw two, face one and discard the other."
    abilities: [{when: encounter, do: [{reveal: {encounters: 1}}, {may: true, do: [cancel, {meet: those}]}]}]
  - id: exiled-prince
    name: "Exiled Prince"
    flavour: "starts with 10 XP. +3 attack while you hold no city."
    abilities: [{when: game_start, do: [{gain: {xp: 10}}]}, {attack: 3, if: {cities: 0}}]
  # The card rolls the dice itself, and lets the Rapier win a tie. A third city, from the Heir, goes straight back.
  - id: quirky-hero-court-fool
    name: "[quirky] Hero Court Fool"
    tags: [later]
    flavour: "in your battles against other players, attack is ignored and the lower die wins. You may never hold more than 2 cities."
    abilities:
      - {when: battle, if: {against: player}, do: [{if: {who: [you, opponent], using: duellists-rapier}, choose: {player: {who: [you, opponent], if: {using: duellists-rapier}}}, then: [{who: chosen, do: [roll, {remember: die}]}, {who: {who: [you, opponent], but: chosen}, roll: {}, then: [{if: {die: {below: chosen}}, win_battle: true, else: [{win_battle: false}]}]}], else: [{roll_off: [you, opponent], lowest: [win_battle]}]}]}
      - {forbid: attack, if: {against: city, cities: 2+}}
      - {when: captured, if: {cities: 3+}, do: [{who: opponent, capture: that, else: [{abandon: that}]}]}

factions:
  - id: merchants-guild
    name: "Merchants' Guild"
    tags: [later]
    flavour: "you may trade at any distance. Gain 2 XP whenever another player sells loot."
    abilities: [{trade_range: 100}, {when: visit, who: others, if: {cause: sell}, do: [{gain: {xp: 2}}]}]
  # The others' wins are held back, and the card declares them at once, for them or for the Court.
  - id: quirky-faction-shadow-court
    name: "[quirky] Faction Shadow Court"
    tags: [later]
    flavour: "at setup, secretly write down another player's name and a round number. If that player wins in that round or the one after, show the note and win in their place."
    abilities:
      - {forbid: win, who: others}
      - {when: game_start, do: [{write: opponent}, {apply: {when: [card_gained, visit], who: others, if: {who: that_player, any: [{pieces: 4}, {shrines: 5+}]}, do: [{check: {who: that_player, player: written}, right: [show, {set: {counters: 1}}]}]}, until: game_end}, {write: {number: 200}}, {apply: {when: [card_gained, visit], who: others, if: {who: that_player, any: [{pieces: 4}, {shrines: 5+}]}, do: [{check: {counters: 1, round: {at_least: written, at_most: {count: written, plus: 1}}}, right: [show, win], wrong: [{who: that_player, win: true}]}]}, until: game_end}]}
  # The Cloak of Leaves measures from the figure, so it is switched off beside a spore.
  - id: quirky-faction-mushroom-folk
    name: "[quirky] Faction Mushroom Folk"
    tags: [later]
    flavour: "whenever you lose a life, put a spore token on your hex. Instead of rolling you may jump to any of your spores, and you may start battles as though you stood on any of them."
    abilities:
      - {when: life_lost, do: [{mark: here}]}
      - {use: as_move, do: [{go: marked}]}
      - {range: 100, if: {hex: {within: range, of: marked}}}
      - {who: others, disable: cloak-of-leaves, if: {attacking: false, at: {within: 1, of: marked}, all: [{who: opponent, player: you}]}}

encounters:
  - id: wild-boar
    kind: enemy
    name: "Wild Boar"
    strength: 3
    xp: 3
    flavour: "enemy, attack 3, 3 XP. If you win, you may heal 1 life instead of drawing loot."
    abilities: [{loot: -1}, {when: won, do: [{either: [{gain: {loot: 1}}, {gain: {lives: 1}}]}]}]
  - id: outlaw-band
    kind: enemy
    name: "Outlaw Band"
    strength: 4
    xp: 4
    flavour: "enemy, attack 4, 4 XP. If you lose, also give 5 XP to the player with the least."
    abilities: [{when: lost, do: [{give: {xp: 5}, to: {least: xp}}]}]
  - id: guild-enforcer
    kind: enemy
    name: "Guild Enforcer"
    strength: 5
    xp: 5
    flavour: "enemy, attack 5, 5 XP. You may pay 3 XP to discard him without a fight."
    abilities: [{when: drawn, may: true, cost: {xp: 3}, do: [cancel]}]
  - id: elder-treant
    kind: enemy
    name: "Elder Treant"
    strength: 8
    xp: 8
    tags: [later]
    flavour: "enemy, attack 8, 8 XP. It has -3 attack if you use an axe or fire."
    abilities: [{foe_attack: -3, if: {using: [axe, fire]}}]
  - id: queens-champion
    kind: enemy
    name: "Queen's Champion"
    strength: 6
    xp: 7
    flavour: "enemy, attack 6, 7 XP. Single combat: your followers give no attack against him."
    abilities: [{no_attack_from: follower}]
  - id: thicket-spider
    kind: enemy
    name: "Thicket Spider"
    strength: 4
    xp: 4
    flavour: "enemy, attack 4, 4 XP. If you lose, miss your next turn instead of losing a life."
    abilities: [{when: losing_life, do: [cancel, {miss_turns: 1}]}]
  - id: quirky-the-green-knight
    kind: enemy
    name: "[quirky] The Green Knight"
    strength: 0
    xp: 10
    flavour: "enemy, attack 0, 10 XP. After you beat him, he picks up his head and waits on this hex; be back here within four turns to fight him at attack 10 for no reward, or lose 2 lives."
    abilities: [{when: won, if: {foe_attack: 0}, do: [{choose: {hex: here}}, {apply: {when: moved, if: {at: chosen}, do: [{dispel: this}, {fight: 10}]}, until: game_end}, {apply: {when: turn_end, do: [{gain: {counters: 1}}, {if: {counters: 4}, do: [{dispel: this}, {lose: {lives: 2}}]}]}, next_turn: true, until: game_end}]}]
  - id: quirky-barrister-fox
    kind: enemy
    name: "[quirky] Barrister Fox"
    strength: 7
    xp: 6
    tags: [later]
    flavour: "enemy, attack 7, 6 XP. Instead of fighting you may plead your case for thirty seconds, and the other players vote: a majority wins you the battle and earns each who voted for you 2 XP; otherwise you lose."
    abilities: [{when: battle, may: true, do: [{who: others, write: {word: [for, against]}}, show, {if: {count: {players: {who: others, if: {written: 1}}, times: 2}, is: {above: {players: others}}}, win_battle: true, then: [{who: {who: others, if: {written: 1}}, gain: {xp: 2}}], else: [{win_battle: false}]}]}]
  - id: forester
    kind: follower
    name: "Forester"
    strength: 3
    xp: 3
    flavour: "follower, attack 3, worth 3 XP; gives +1 attack against enemies and +1 movement."
    abilities: [{attack: 1, if: {against: enemy}}, {move: 1}]
  - id: royal-steward
    kind: follower
    name: "Royal Steward"
    strength: 1
    xp: 4
    flavour: "follower, attack 1, worth 4 XP. At the start of your turn, gain 1 XP for each city you hold."
    abilities: [{when: turn_start, do: [{gain: {xp: cities}}]}]
  - id: journeyman-smith
    kind: follower
    name: "Journeyman Smith"
    strength: 2
    xp: 3
    flavour: "follower, attack 2, worth 3 XP. Each of your weapons in use gives 1 more attack."
    abilities: [{attack: {cards: {kind: weapon, but: spare}}}]
  - id: dryad
    kind: follower
    name: "Dryad"
    strength: 2
    xp: 4
    flavour: "follower, attack 2, worth 4 XP. Heal 1 life whenever you search and find nothing; discard her if you enter a city."
    abilities: [{when: searched, if: {amount: 1-5}, do: [{gain: {lives: 1}}]}, {when: moved, if: {at: city}, do: [{discard: this}]}]
  - id: quirky-infant-heir
    kind: follower
    name: "[quirky] Infant Heir"
    strength: 0
    xp: 1
    flavour: "follower, attack 0, worth 1 XP; -1 movement. If you keep him for five turns he comes of age: take any city without a shrine, with no battle, and discard him."
    abilities: [{move: -1}, {when: gained, do: [{set: {counters: 0}}]}, {when: turn_start, do: [{gain: {counters: 1}}, {if: {counters: 5}, do: [{capture: city}, {discard: this}]}]}]
  - id: quirky-turncoat-chancellor
    kind: follower
    name: "[quirky] Turncoat Chancellor"
    strength: 2
    xp: 5
    attack: 3
    tags: [later]
    flavour: "follower, attack 2, worth 5 XP; gives +3 attack. He always serves the player with the most XP and changes sides the moment someone has more, even in mid-battle."
    abilities: [{when: [xp_gained, xp_lost, card_gained], who: everyone, if: {who: others, xp: {above: {count: xp, of: you}}}, do: [{give: {cards: this}, to: {most: xp}}]}]
  - id: royal-levy
    kind: event
    name: "Royal Levy"
    flavour: "every player pays 3 XP for each city they hold. A city that is not paid for becomes neutral."
    abilities: [{when: drawn, do: [{who: everyone, for_each: {hex: own_city}, do: [{pay: {xp: 3}, else: [{raze: chosen}, {abandon: chosen}]}]}]}]
  - id: grand-tourney
    kind: event
    name: "Grand Tourney"
    flavour: "every player rolls a die and adds their attack. The highest gains 10 XP, and the lowest loses a life."
    abilities: [{when: drawn, do: [{roll_off: everyone, plus: attack, highest: [{gain: {xp: 10}}], lowest: [{lose: {lives: 1}}]}]}]
  - id: guild-fair
    kind: event
    name: "Guild Fair"
    flavour: "until the end of your next turn, any player may sell loot from any hex as their action, for 2 extra XP a card."
    abilities: [{when: drawn, do: [{who: everyone, apply: {use: as_action, choose: {cards: {kind: loot, count: all, up_to: true}}, do: [{discard: chosen}, {gain: {xp: {count: xp, cards: those, plus: {cards: those, times: 2}}}}]}, until: game_end}, {apply: {when: turn_end, do: [{who: everyone, dispel: this}]}, next_turn: true, until: fired}]}]
  - id: lost-in-the-greenwood
    kind: event
    name: "Lost in the Greenwood"
    flavour: "the player on your left moves you 1d6 hexes. Then draw a loot card."
    abilities: [{when: drawn, do: [roll, {go: {within: die, walk: true}, by: left}, {gain: {loot: 1}}]}]
  - id: the-kings-peace
    kind: event
    name: "The King's Peace"
    flavour: "until your next turn, no player may attack another player or a city."
    abilities: [{when: drawn, do: [{who: everyone, apply: {forbid: attack, if: {against: [player, city]}}, until: your_next_turn}]}]
  - id: quirky-masked-ball
    kind: event
    name: "[quirky] Masked Ball"
    tags: [inexact]
    flavour: "shuffle all the hero cards in play and deal one face down to each player. Keep yours secret until you first use it; everyone gets their own back after two rounds."
    abilities: [{when: drawn, do: [{manual: See the card.}]}]
  - id: quirky-royal-wedding
    kind: event
    name: "[quirky] Royal Wedding"
    flavour: "choose another player to marry; each of you has +2 attack while within 3 hexes of the other, and every guest must give one of you a loot card or 2 XP. If either spouse ever attacks the other, the marriage ends and the wronged one takes half the attacker's XP."
    abilities: [{when: drawn, do: [{choose: opponent}, {who: {who: others, but: chosen}, either: [{give: {loot: 1}, to: [you, chosen]}, {give: {xp: 2}, to: [you, chosen]}]}, {apply: {attack: 2, if: {who: chosen, distance: 0-3}}, until: game_end}, {who: chosen, apply: {attack: 2, if: {who: owner, distance: 0-3}}, until: game_end}, {apply: {when: battle, who: [you, chosen], if: {against: player, attacking: true, who: opponent, player: [you, chosen]}, do: [{who: that_player, give: {xp: {count: xp, per: 2}}, to: opponent}, {who: everyone, dispel: this}]}, until: game_end}]}]
  # Nobody sees the third card, so it is drawn after the bidding.
  - id: quirky-auction-at-the-guildhall
    kind: event
    name: "[quirky] Auction at the Guildhall"
    tags: [later]
    flavour: "turn up 2 loot cards and deal a third face down, then auction the lot for XP. The highest bidder pays and takes it, and the second highest pays too and gets nothing."
    abilities: [{when: drawn, do: [{reveal: {loot: 2}}, {auction: everyone}, {who: {but: chosen, most: written}, pay: {xp: written}}, {who: chosen, pay: {xp: chosen}, then: [{take: those}, {gain: {loot: 1}}], else: [{reveal: {loot: 1}}]}]}]
  - id: quirky-the-wood-walks
    kind: event
    name: "[quirky] The Wood Walks"
    flavour: "put a forest token 6 hexes from a city of your choice, and move it 2 hexes closer at the start of each of your turns. When it arrives, the city becomes neutral and loses any shrine."
    abilities: [{on_board: true, move: 0}, {when: drawn, do: [{choose: city}, {place: this, at: {within: 6, beyond: 5, of: chosen}}, {apply: {when: turn_start, do: [{place: this, at: {within: 2, of: this, toward: chosen}}, {if: {count: {hexes: {is: this, within: 0, of: chosen}}}, do: [{raze: chosen}, {abandon: chosen}, {discard: this}, {dispel: this}]}]}, until: game_end}]}]

loot:
  - id: duellists-rapier
    kind: item
    name: "Duellist's Rapier"
    attack: 1
    xp: 4
    tags: [weapon]
    flavour: "+1 attack, and you win tied battles. Sells for 4 XP."
    abilities: [{allow: win_ties}]
  - id: poachers-crossbow
    kind: item
    name: "Poacher's Crossbow"
    range: 4
    xp: 4
    tags: [weapon]
    flavour: "attack at range 4, with +3 attack against followers. Sells for 4 XP."
    abilities: [{attack: 3, if: {against: follower}}]
  - id: royal-signet
    kind: item
    name: "Royal Signet"
    xp: 5
    flavour: "you may visit other players' cities without permission. Sells for 5 XP."
    abilities: [{allow: trespass}]
  - id: guild-scales
    kind: item
    name: "Guild Scales"
    xp: 6
    flavour: "when you cash in, each gold attack costs 8 XP instead of 10. Sells for 6 XP."
    abilities: [{gold_price: -2}]
  - id: heartwood-staff
    kind: item
    name: "Heartwood Staff"
    charges: 3
    boost: 2
    xp: 4
    tags: [fire]
    flavour: "3 charges; spend one for +2 attack in one battle. It regains a charge, up to 3, whenever you beat an enemy. Sells for 4 XP."
    abilities: [{when: won, if: {against: enemy, charges: 0-2}, do: [{gain: {charges: 1}}]}]
  - id: cloak-of-leaves
    kind: item
    name: "Cloak of Leaves"
    xp: 4
    flavour: "you cannot be attacked from more than 1 hex away. Sells for 4 XP."
    abilities: [{forbid: be_attacked, if: {who: opponent, distance: 2+}}]
  - id: masons-mallet
    kind: item
    name: "Masons' Mallet"
    attack: 1
    xp: 3
    tags: [axe]
    flavour: "+1 attack. Shrines cost you 5 XP instead of 10. Sells for 3 XP."
    abilities: [{shrine_xp: -5}]
  - id: poisoners-ring
    kind: item
    name: "Poisoner's Ring"
    xp: 5
    flavour: "discard after you beat a player in battle to make them lose 1 more life. Sells for 5 XP."
    abilities: [{when: won, may: true, if: {against: player}, cost: discard, do: [{who: opponent, lose: {lives: 1}}]}]
  - id: quirky-the-emperors-new-armour
    kind: item
    name: "[quirky] The Emperor's New Armour"
    attack: 4
    tags: [inexact]
    flavour: "+4 attack for as long as everyone admires it. Any opponent may pay 5 XP at any time to shout 'He has nothing on!', and you must discard it."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  - id: quirky-acorn-of-the-world-oak
    kind: item
    name: "[quirky] Acorn of the World Oak"
    tags: [inexact]
    flavour: "as your action, plant it on your hex if that has no icon. Three rounds later the hex becomes a city, held by whoever is standing nearest."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  - id: quirky-white-elephant
    kind: item
    name: "[quirky] White Elephant"
    flavour: "fills two item slots, gives nothing and cannot be sold or dropped. As your action, present it to a player within 2 hexes, who must accept and thank you; gain 3 XP."
    abilities: [{carry: -1, items_in_use: -1}, {forbid: [sell, discard], if: {card: this}, always: true}, {use: as_action, choose: {player: {who: others, within: 2}}, do: [{give: {cards: this}, to: chosen}, {gain: {xp: 3}}]}]
  - id: entangle
    kind: spell
    name: "Entangle"
    flavour: "range 4, target player's next move is only 1 hex, and they cannot jump or teleport that turn."
    abilities: [{use: as_action, choose: {player: {who: others, within: 4}}, do: [{who: chosen, apply: {max_move: 1, forbid: jump}, until: turn_end}]}]
  - id: barkskin
    kind: spell
    name: "Barkskin"
    flavour: "+3 attack in every battle until the start of your next turn."
    abilities: [{use: any_time, do: [{apply: {attack: 3, if: {cause: battle}}, until: your_next_turn}]}]
  - id: royal-summons
    kind: spell
    name: "Royal Summons"
    flavour: "range 100, move target player to a city you hold."
    abilities: [{use: as_action, if: {cities: 1+}, choose: opponent, do: [{who: chosen, by: you, go: {held_by: you}}]}]
  - id: fairy-path
    kind: spell
    name: "Fairy Path"
    flavour: "instead of rolling, jump to any adventure hex within 8 hexes."
    abilities: [{use: as_move, do: [{go: {is: adventure, within: 8}}]}]
  - id: transmute
    kind: spell
    name: "Transmute"
    flavour: "discard one of your items and gain three times its XP."
    abilities: [{use: any_time, cost: {items: 1}, do: [{gain: {xp: {count: xp, cards: those, times: 3}}}]}]
  - id: writ-of-banishment
    kind: spell
    name: "Writ of Banishment"
    destroy: {range: 3, targets: [follower]}
    flavour: "range 3, discard target opponent's follower and gain its XP."
  - id: safe-conduct
    kind: spell
    name: "Safe Conduct"
    flavour: "until your next turn, no player may attack you, your followers or your cities."
    abilities: [{use: any_time, do: [{apply: {forbid: [be_attacked, have_follower_attacked, have_city_attacked]}, until: your_next_turn}]}]
  # The frog names the agreed price, any XP and loot, on either player's turn, and the other confirms it.
  - id: quirky-frog-prince
    kind: spell
    name: "[quirky] Frog Prince"
    tags: [later]
    flavour: "range 3, target player becomes a frog, with attack 0 and a move of 2 hexes, land or water. It lasts for three of their turns, or until another player within 1 hex blows them a kiss, at whatever price they agree."
    abilities: [{use: as_action, choose: {player: {who: others, within: 3}}, do: [{who: chosen, do: [{apply: {no_attack_from: [hero, faction, loot, encounter, city], attack: {count: gold, times: -1}, flight: true, min_move: 2, max_move: 2}, until: turn_end, times: 3}, {apply: {when: [turn_start, moved, turn_end], who: {who: others, within: 1}, may: true, do: [{choose: {number: xp, from: 0}}, {write: {cards: {kind: loot, count: all, up_to: true}}}, show, {who: that_player, may: true, do: [{who: you, give: {xp: chosen, cards: written}, to: that_player}, {who: you, dispel: this}]}]}, until: turn_end, times: 3}, {apply: {use: any_time, choose: {player: {who: others, within: 1}}, do: [{choose: {number: xp, from: 0}}, {write: {cards: {kind: loot, count: all, up_to: true}}}, show, {who: chosen, may: true, do: [{who: you, give: {xp: chosen, cards: written}, to: chosen}, {who: you, dispel: this}]}]}, until: turn_end, times: 3}]}]}]
  - id: quirky-forged-decree
    kind: spell
    name: "[quirky] Forged Decree"
    tags: [inexact]
    flavour: "change one number on any face-up card by 1, up or down. The change stands until that card is discarded."
    abilities: [{use: any_time, do: [{manual: See the card.}]}]
  - id: quirky-fairy-gold
    kind: spell
    name: "[quirky] Fairy Gold"
    flavour: "gain 20 XP now. At the end of your third turn from now it turns to leaves: pay back 20 XP, losing a life for every full 5 you are short."
    abilities: [{use: any_time, do: [{gain: {xp: 20}}, {apply: {when: turn_end, do: [{gain: {counters: 1}}, {if: {counters: 3}, lose: {lives: {count: xp, times: -1, per: 5, round_up: true, plus: 4}, xp: 20}}]}, next_turn: true, until: fired, times: 3}]}]
