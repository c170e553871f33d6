## Joining

text-list = { $first } and { $last }
text-quoted = “{ $name }”

## Noun phrases. $noun is monster or card, $number one or many, $role subject, object or of.

text-phrase = { $role ->
        [of] of
       *[other] { "" }
    } { text-phrase.lead } { $core } { $place }
    .core = { $face ->
            [up] face-up
            [down] face-down
           *[none] { "" }
        } { $owner ->
            [opponent] opposing
           *[other] { "" }
        } { $head } { text-phrase.yours } { $qualities }
    .lead = { $quantity ->
            [count] { $count } { text-phrase.other }
            [at-least] at least { $count } { text-phrase.other }
            [all] all { $owner ->
                [you] your
               *[other] { "" }
            } { text-phrase.other }
            [bare] { text-phrase.other }
            [each] each { text-phrase.other }
            [no] no { text-phrase.other }
           *[any] { $other ->
                [yes] another
               *[no] { $sound ->
                    [vowel] an
                   *[consonant] a
                }
            }
        }
    .other = { $other ->
            [yes] other
           *[no] { "" }
        }
    .yours = { $owner ->
            [you] { $quantity ->
                [all] { "" }
               *[other] of yours
            }
           *[other] { "" }
        }
text-noun-monster = { $number ->
        [one] monster
       *[many] monsters
    }
    .sorted = { $sort } { $number ->
            [one] Monster
           *[many] Monsters
        }
text-noun-spell = { $number ->
        [one] Spell
       *[many] Spells
    }
    .sorted = { $sort } { text-noun-spell }
text-noun-trap = { $number ->
        [one] Trap
       *[many] Traps
    }
    .sorted = { $sort } { text-noun-trap }
text-noun-spell-or-trap = { text-noun-spell }/{ text-noun-trap }
text-noun-card = { $number ->
        [one] card
       *[many] cards
    }
    .sorted = { $sort } { text-noun-card }
text-of-attribute = { $name } { $head }
text-named = named { $name }
text-of-family = of the { $name } family
text-of-type = of type { $name }
text-of-level = { $follows ->
        [yes] and
       *[no] of
    } Level { $limits ->
        [least] { $least } or higher
        [most] { $most } or lower
        [both] { $least } to { $most }
       *[exact] { $least }
    }
text-with-atk = with { $limits ->
        [least] at least { $least }
        [most] at most { $most }
        [both] { $least } to { $most }
       *[exact] exactly { $least }
    } ATK
text-in-attack = in Attack Position
text-in-defence = in Defence Position
text-of-your-choice = { $cards } that you choose

## Places. $way is in or from; $side is you, opponent or either.

text-place-field = on { $side ->
        [you] your
        [opponent] your opponent's
       *[either] the
    } field
text-place-hand = { text-place-hand.way } { $side ->
        [opponent] your opponent's
       *[you] your
    } hand
    .way = { $way ->
            [from] from
           *[in] in
        }
text-place-deck = { text-place-hand.way } { $side ->
        [opponent] your opponent's
       *[you] your
    } Deck
text-place-extra-deck = { text-place-hand.way } { $side ->
        [opponent] your opponent's
       *[you] your
    } Extra Deck
text-place-graveyard = { text-place-hand.way } { $side ->
        [you] your
        [opponent] your opponent's
       *[either] either
    } Graveyard
text-place-banished = { $way ->
        [from] from
       *[in] among
    } { $side ->
        [you] your
        [opponent] your opponent's
       *[either] the
    } banished cards

## Cards that were spoken of before. U+2060 makes a pronoun cling to the word before it.

text-it = { $number ->
        [one] it
       *[many] { $role ->
            [subject] they
           *[object] them
        }
    }
text-this-card = { $role ->
        [of] of this card
       *[other] this card
    }
text-equipped-monster = { $role ->
        [of] of
       *[other] { "" }
    } the equipped monster
text-tied-monster = { $role ->
        [of] of
       *[other] { "" }
    } the tied monster
text-foe = { $role ->
        [of] of
       *[other] { "" }
    } the other monster in that battle
text-the-target = { $role ->
        [of] of
       *[other] { "" }
    } the { $number ->
        [one] target
       *[many] targets
    }
text-that = { $role ->
        [of] of
       *[other] { "" }
    } { $number ->
        [one] that
       *[many] those
    } { $noun ->
        [monster] { text-noun-monster }
       *[card] { text-noun-card }
    }

## Players. $player is you, opponent or both.

text-player = { $player ->
        [you] you
        [opponent] your opponent
       *[both] both players
    }
    .s = { $player ->
            [opponent] s
           *[other] { "" }
        }

## When an effect works

text-from-hand = from your hand
text-from-graveyard = from your Graveyard
text-from-pendulum-zone = in a Pendulum Zone
text-from-equipped = while equipped
text-once = once a turn
text-once-by-name = once a turn (all copies together)
text-on-activation = on activation
text-ignition = in your Main Phase
text-quick = as a quick effect
text-flip = when this card is turned face-up
text-optional = { $moment } (optional)
text-in-standby = in { $player ->
        [you] your
        [opponent] your opponent's
       *[both] each
    } Standby Phase
text-in-end-phase = in { $player ->
        [you] your
        [opponent] your opponent's
       *[both] each
    } End Phase
text-on-would-be-summoned = when { $cards } would be summoned, except by an effect
text-on-summoned = when { $cards } is summoned
text-on-normal-summoned = when { $cards } is Normal Summoned
text-on-special-summoned = when { $cards } is Special Summoned
text-on-set = when { $cards } is Set
text-on-activated = when { $cards } { $kind ->
        [played] is activated
        [any] or its effect is activated
       *[monster] activates an effect
    }
text-on-resolved = after { $cards } has { $kind ->
        [played] resolved
       *[other] resolved an effect
    }
text-on-attacks = when { $cards } attacks
text-on-attacked = when { $cards } is attacked
text-on-deals-damage = when { $cards } deals battle damage
text-on-destroys = when { $cards } destroys a monster in battle
text-on-destroyed = when { $cards } is destroyed
text-on-destroyed-by-battle = when { $cards } is destroyed in battle
text-on-sent = when { $cards } goes to the Graveyard
text-on-material = when { $cards } is used for a Ritual, Fusion, Synchro or Link Summon, or an equation

## Conditions

text-if = if { $conditions }
text-while = while { $conditions }
text-there-is = there { $number ->
        [one] is
       *[many] are
    } { $cards }
text-there-is-no = there is { $cards }
text-life-at-most = { text-player } { $player ->
        [opponent] has
       *[other] have
    } at most { $life } LP
text-behind = you have fewer LP than your opponent
text-has-counters = this card has { $count ->
        [1] a counter
       *[other] at least { $count } counters
    }
text-has-material = this card has a material
text-this-in-attack = this card is in Attack Position
text-this-in-defence = this card is in Defence Position
text-turn-of = it is { $player ->
        [you] your
        [opponent] your opponent's
       *[both] either player's
    } turn
text-turned-up = this card was Normal Summoned or turned face-up this turn

## Costs and targets

text-cost = { $cost } (cost)
text-pay = pay { $life } LP
text-pay-half = pay half your LP
text-discard-this = discard this card
text-tribute = Tribute { $cards }
text-tribute-this = Tribute this card
text-banish-this = banish this card
text-detach = detach { $count } { $count ->
        [1] material
       *[other] materials
    }
text-remove-counters = remove { $count } { $count ->
        [1] counter
       *[other] counters
    } from this card
text-target = target { $cards }

## Actions

text-activate = activate this card
text-as-a-scale = put this card into a Pendulum Zone
text-destroy = destroy { $cards }
text-banish = banish { $cards }
text-add-to-hand = add { $cards } to your hand
text-return-to-hand = return { $cards } to the hand
text-to-deck = shuffle { $cards } into the Deck
text-to-graveyard = send { $cards } to the Graveyard
text-draw = { $player ->
        [you] draw
        [opponent] your opponent draws
       *[both] each player draws
    } { text-draw.cards }
    .cards = { $count } { $count ->
            [1] card
           *[other] cards
        }
text-discard = { text-discard.who } { text-draw.cards }
    .who = { $player ->
            [you] discard
            [opponent] your opponent discards
           *[both] each player discards
        }
text-discard-at-random = { text-discard } at random
text-mill = send the top { $count ->
        [1] card
       *[other] { $count } cards
    } of { $player ->
        [you] your
        [opponent] your opponent's
       *[both] each
    } Deck to the Graveyard
text-take = { text-player } take{ text-player.s } { $amount }
text-gain = { text-player } gain{ text-player.s } { $amount }
text-upkeep = pay { $life } LP; if you have no more than that, destroy this card instead
text-summon = Special Summon { $cards }
text-summon-in-defence = { text-summon } in Defence Position
text-revive = { text-summon } in Attack Position, tied to this card: if one leaves the field, the other is destroyed
text-tokens = Special Summon { $count } { $name } { $count ->
        [1] Token
       *[other] Tokens
    } (Level { $level }, ATK { $atk }, DEF { $def }) in Defence Position
text-ritual = summon { $cards } from your hand, with Tributes from your hand or field whose Levels add up to at least its own
text-ritual-exactly = summon { $cards } from your hand, with Tributes from your hand or field whose Levels add up to exactly its own
text-fuse = summon { $cards } from your Extra Deck, sending its materials from your hand or field to the Graveyard
text-equip = equip { $cards } with this card
text-tie = tie { $cards } to this card
text-unequip = unequip this card and Special Summon it
text-absorb = attach { $cards } to this card as { $number ->
        [one] an Equip Spell
       *[many] Equip Spells
    } with no effect
text-take-control = take control of { $cards } { $span }
text-turn-down = turn { $cards } face-down
text-turn-up = turn { $cards } face-up
text-turn-to-attack = put { $cards } into Attack Position
text-turn-to-defence = put { $cards } into Defence Position
text-turn-over = switch { $cards } to the other position
text-counters = { $cards } get{ text-gains.s } { $count } { $count ->
        [1] counter
       *[other] counters
    }
text-negate-activation = negate that activation
text-negate-summon = negate that summon and destroy each monster being summoned
text-negate-attack = negate the attack
text-end-battle = end the Battle Phase
text-coin = toss a coin
text-heads = heads
text-tails = tails
text-die = roll a die
text-rolled = on { $least ->
        [6] a 6
       *[other] { $least } or more
    }
text-otherwise = otherwise
text-nothing = nothing happens

## Amounts. $unit is damage, life or atk.

text-points = { $points } { text-points.unit }
    .unit = { $unit ->
            [damage] damage
            [life] LP
           *[atk] ATK
        }
text-per = { $points } for { $each }
text-per-counter = { $points } for each counter on this card
text-per-material = { $points } for each material under this card
text-per-pip = { $points } times the roll of a die
text-atk-of = { text-points.unit } equal to the ATK { $cards }
text-half-atk-of = { text-points.unit } equal to half the ATK { $cards }
text-atk = { $count } ATK
text-def = { $count } DEF
text-atk-and-def = { $count } ATK and DEF
text-levels = { $count } { $count ->
        [1] Level
       *[other] Levels
    }

## What lasts. Each predicate begins with its verb.

text-during = { $span }, { $subject } { $verb } { $rest }
text-this-turn = this turn
text-until-turn-ends = until the end of this turn
text-until-next-turn-ends = until the end of the next turn
text-rest-of-duel = for the rest of the duel
text-then = if you do
text-gains = gain{ text-gains.s } { $amount }
    .s = { $number ->
            [one] s
           *[many] { "" }
        }
    .its = { $number ->
            [one] its
           *[many] their
        }
text-loses = lose{ text-gains.s } { $amount }
text-has-atk = { text-has-atk.has } { $atk } ATK
    .has = { $number ->
            [one] has
           *[many] have
        }
text-negated = lose{ text-gains.s } { text-gains.its } effects
text-swaps = { text-has-atk.has } { text-gains.its } ATK and DEF swapped
text-halves = { text-has-atk.has } { text-gains.its } ATK halved
text-doubles = { text-has-atk.has } { text-gains.its } ATK doubled
text-cannot-attack = cannot attack
text-cannot-turn = cannot change position
text-attacks-twice = can attack twice a turn
text-attacks-directly = can attack directly, past any monster
text-pierces = deal{ text-gains.s } any ATK above a defender's DEF as battle damage
text-survives-battle = cannot be destroyed in battle
text-survives-effects = cannot be destroyed by effects
text-cannot-be-targeted = cannot be targeted by the other player's effects
text-barred-player = { $player ->
        [both] the players
       *[other] { text-player }
    }
text-no-tributes = cannot Tribute monsters
text-no-special-summons = cannot Special Summon
text-no-attacks = cannot attack
text-traps-of = { $player ->
        [you] your
        [opponent] your opponent's
       *[both] both players'
    } Traps
text-silenced = cannot be activated and have no effect
text-spells-of = { $player ->
        [you] your
        [opponent] your opponent's
       *[both] both players'
    } Spells
text-are-negated = have no effect
text-no-battle-damage = take{ text-player.s } no battle damage
text-no-effect-damage = take{ text-player.s } no damage from effects
text-effect-damage-to = effect damage to { $player ->
        [both] either player
       *[other] { text-player }
    }
text-is-reflected = goes to { $player ->
        [you] your opponent
        [opponent] you
       *[both] the other
    } instead
text-second-summon = { $player ->
        [opponent] has
       *[other] have
    } a second Normal Summon or Set
text-would-be-destroyed = if { $cards } would be destroyed
text-would-take-damage = if you would take damage
text-instead-counter = { $danger }, remove 1 counter from this card instead
text-instead-detach = { $danger }, detach 1 material from this card instead
text-instead-destroy = { $danger }, destroy this card instead
text-banish-instead = if { $cards } would go to the Graveyard, banish it instead

## Monsters and ways to win

text-class-ritual = Summoned with its Ritual Spell.
text-class-fusion = Materials: { $materials }.
text-class-synchro = Materials: 1 Tuner and other monsters, with Levels that add up to { $level }.
text-class-xyz = Materials: { $count } monsters of Level { $level }.
text-class-link = Materials: { $count ->
        [1] 1 monster.
       *[other] { $count } monsters; a Link Monster may count once for each arrow.
    }
text-no-tribute = you may Normal Summon this card with no Tribute
text-three-tributes = this card needs 3 Tributes
text-from-hand-freely = you may Special Summon this card from your hand
text-to-do-so = to do so, { $cost }
text-never-normally = this card cannot be Normal Summoned or Set
text-spirit = Spirit: Returns to the hand if it is face-up on the field in an End Phase.
text-gemini = Gemini: A Normal Monster until a second Normal Summon, on the field, unlocks what follows.
text-toon = Toon: No Normal Summon or Set. While you have { $world } face-up, Special Summon it from your hand with the usual Tributes. If that card is destroyed, so is this one.
text-union = Union: Once a turn, on your field, equip { $cards } with this card, or unequip and Special Summon it.
text-win-waits = Not while your opponent has earned more attacks.
text-win-holding = If you hold { $cards } in your hand, you win the duel.
text-win-counters = When this card has { $count } { $count ->
        [1] counter
       *[other] counters
    }, you win the duel.
