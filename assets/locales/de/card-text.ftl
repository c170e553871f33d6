## Joining

text-list = { $first } und { $last }
text-quoted = „{ $name }“

## Noun phrases. $noun is monster or card, $number one or many, $role subject, object or of.

text-phrase = { $role ->
        [of] von
       *[other] { "" }
    } { text-phrase.lead } { $other ->
        [yes] ander{ text-phrase.ending }
       *[no] { "" }
    } { $core } { $place }
    .core = { $face ->
            [up] offen{ text-phrase.ending }
            [down] verdeckt{ text-phrase.ending }
           *[none] { "" }
        } { text-phrase.owner } { $head }{ text-phrase.dative } { $qualities }
    .lead = { $quantity ->
            [count] { $count }
            [at-least] mindestens { $count }
            [all] { $role ->
                [of] allen
               *[other] alle
            } { $owner ->
                [you] { $role ->
                    [of] deinen
                   *[other] deine
                }
               *[other] { "" }
            }
            [bare] { "" }
            [each] { $noun ->
                [monster] jedes
               *[card] jede
            }
            [no] { $noun ->
                [monster] kein
               *[card] keine
            }
           *[any] { $noun ->
                [monster] ein
               *[card] eine
            }
        }
    .owner = { $owner ->
            [opponent] gegnerisch{ text-phrase.ending }
            [you] { $quantity ->
                [all] { "" }
               *[other] eigen{ text-phrase.ending }
            }
           *[either] { "" }
        }
    .ending = { $role ->
            [of] en
           *[other] { $quantity ->
                [all] en
                [each] e
               *[other] { $number ->
                    [many] e
                   *[one] { $noun ->
                        [monster] es
                       *[card] e
                    }
                }
            }
        }
    .dative = { $role ->
            [of] { $number ->
                [many] { $noun ->
                    [monster] n
                   *[card] { "" }
                }
               *[one] { "" }
            }
           *[other] { "" }
        }
text-noun-monster = Monster
    .sorted = { $sort ->
            [Xyz] Xyz-Monster
            [Toon] Toon-Monster
            [Union] Union-Monster
           *[other] { $sort }monster
        }
text-noun-spell = { $number ->
        [one] Zauberkarte
       *[many] Zauberkarten
    }
    .sorted = { $sort }-{ text-noun-spell }
text-noun-trap = { $number ->
        [one] Fallenkarte
       *[many] Fallenkarten
    }
    .sorted = { $sort }-{ text-noun-trap }
text-noun-spell-or-trap = Zauber-/{ text-noun-trap }
text-noun-card = { $number ->
        [one] Karte
       *[many] Karten
    }
    .sorted = { $sort }-{ text-noun-card }
text-of-attribute = { $name }-{ $head }
text-named = { $name }
text-of-family = der Familie { $name }
text-of-type = vom Typ { $name }
text-of-level = { $limits ->
        [least] ab Stufe { $least }
        [most] bis Stufe { $most }
        [both] der Stufen { $least } bis { $most }
       *[exact] der Stufe { $least }
    }
text-with-atk = mit { $limits ->
        [least] mindestens { $least }
        [most] höchstens { $most }
        [both] { $least } bis { $most }
       *[exact] genau { $least }
    } ATK
text-in-attack = in Angriffsposition
text-in-defence = in Verteidigungsposition
text-of-your-choice = { $cards } deiner Wahl

## Places. $way is in or from; $side is you, opponent or either.

text-place-field = auf { $side ->
        [you] deinem
        [opponent] dem gegnerischen
       *[either] dem
    } Feld
text-place-hand = { $way ->
        [from] aus
       *[in] auf
    } { $side ->
        [opponent] der gegnerischen
       *[you] deiner
    } Hand
text-place-deck = { $way ->
        [from] aus
       *[in] in
    } { $side ->
        [opponent] dem Deck des Gegners
       *[you] deinem Deck
    }
text-place-extra-deck = { $way ->
        [from] aus
       *[in] in
    } { $side ->
        [opponent] dem Extra-Deck des Gegners
       *[you] deinem Extra-Deck
    }
text-place-graveyard = { $way ->
        [from] aus
       *[in] in
    } { $side ->
        [you] deinem Friedhof
        [opponent] dem Friedhof des Gegners
       *[either] den Friedhöfen
    }
text-place-banished = { $way ->
        [from] aus
       *[in] unter
    } { $side ->
        [you] deinen verbannten Karten
        [opponent] den verbannten Karten des Gegners
       *[either] den verbannten Karten
    }

## Cards that were spoken of before. U+2060 makes a pronoun cling to the word before it.

text-it = { $number ->
        [one] { $noun ->
            [monster] es
           *[card] sie
        }
       *[many] sie
    }
text-this-card = { $role ->
        [of] dieser Karte
       *[other] diese Karte
    }
text-equipped-monster = { $role ->
        [of] des ausgerüsteten Monsters
       *[other] das ausgerüstete Monster
    }
text-tied-monster = { $role ->
        [of] des gebundenen Monsters
       *[other] das gebundene Monster
    }
text-foe = { $role ->
        [of] des anderen Monsters
       *[other] das andere Monster
    } dieses Kampfes
text-the-target = { $role ->
        [of] { $number ->
            [one] des Ziels
           *[many] der Ziele
        }
       *[other] { $number ->
            [one] das Ziel
           *[many] die Ziele
        }
    }
text-that = { $role ->
        [of] { $noun ->
            [monster] { $number ->
                [one] jenes Monsters
               *[many] jener Monster
            }
           *[card] jener { text-noun-card }
        }
       *[other] { $noun ->
            [monster] { $number ->
                [one] jenes
               *[many] jene
            } Monster
           *[card] jene { text-noun-card }
        }
    }

## Players. $player is you, opponent or both.

text-player = { $player ->
        [you] du
        [opponent] dein Gegner
       *[both] beide Spieler
    }
    .can = { $player ->
            [you] kannst
            [opponent] kann
           *[both] können
        }
    .takes = { $player ->
            [you] erleidest
            [opponent] erleidet
           *[both] erleiden
        }

## When an effect works

text-from-hand = aus deiner Hand
text-from-graveyard = aus deinem Friedhof
text-from-pendulum-zone = in der Pendelzone
text-from-equipped = als Ausrüstung
text-once = einmal pro Zug
text-once-by-name = einmal pro Zug (alle Exemplare zusammen)
text-on-activation = beim Aktivieren
text-ignition = in deiner Hauptphase
text-quick = als Schnelleffekt
text-flip = wenn diese Karte aufgedeckt wird
text-optional = { $moment } (freiwillig)
text-in-standby = in { $player ->
        [you] deiner
        [opponent] der gegnerischen
       *[both] jeder
    } Bereitschaftsphase
text-in-end-phase = in { $player ->
        [you] deiner
        [opponent] der gegnerischen
       *[both] jeder
    } Endphase
text-on-would-be-summoned = wenn { $cards } ohne einen Effekt beschworen würde
text-on-summoned = wenn { $cards } beschworen wird
text-on-normal-summoned = wenn { $cards } normalbeschworen wird
text-on-special-summoned = wenn { $cards } spezialbeschworen wird
text-on-set = wenn { $cards } gesetzt wird
text-on-activated = wenn { $cards } { $kind ->
        [played] aktiviert wird
        [any] oder ihr Effekt aktiviert wird
       *[monster] einen Effekt aktiviert
    }
text-on-resolved = nachdem { $cards } { $kind ->
        [played] aufgelöst wurde
       *[other] einen Effekt aufgelöst hat
    }
text-on-attacks = wenn { $cards } angreift
text-on-attacked = wenn { $cards } angegriffen wird
text-on-deals-damage = wenn { $cards } Kampfschaden zufügt
text-on-destroys = wenn { $cards } ein Monster im Kampf zerstört
text-on-destroyed = wenn { $cards } zerstört wird
text-on-destroyed-by-battle = wenn { $cards } im Kampf zerstört wird
text-on-sent = wenn { $cards } auf den Friedhof kommt
text-on-material = wenn { $cards } für eine Ritual-, Fusions-, Synchro- oder Linkbeschwörung oder eine Gleichung verwendet wird

## Conditions

text-if = falls { $conditions }
text-while = solange { $conditions }
text-there-is = { $cards } { $number ->
        [one] ist
       *[many] sind
    }
text-there-is-no = { $cards } ist
text-life-at-most = { text-player } höchstens { $life } LP { $player ->
        [you] hast
        [opponent] hat
       *[both] haben
    }
text-behind = du weniger LP hast als dein Gegner
text-has-counters = diese Karte { $count ->
        [1] eine Zählmarke
       *[other] mindestens { $count } Zählmarken
    } hat
text-has-material = diese Karte ein Material hat
text-this-in-attack = diese Karte in Angriffsposition ist
text-this-in-defence = diese Karte in Verteidigungsposition ist
text-turn-of = { $player ->
        [you] du am Zug bist
        [opponent] dein Gegner am Zug ist
       *[both] irgendein Spieler am Zug ist
    }
text-turned-up = diese Karte in diesem Zug normalbeschworen oder aufgedeckt wurde

## Costs and targets

text-cost = { $cost } (Kosten)
text-pay = zahle { $life } LP
text-pay-half = zahle die Hälfte deiner LP
text-discard-this = wirf diese Karte ab
text-tribute = biete { $cards } als Tribut an
text-tribute-this = biete diese Karte als Tribut an
text-banish-this = verbanne diese Karte
text-detach = hänge { $count } { $count ->
        [1] Material
       *[other] Materialien
    } ab
text-remove-counters = entferne { $count } { $count ->
        [1] Zählmarke
       *[other] Zählmarken
    } von dieser Karte
text-target = wähle { $cards } als Ziel

## Actions

text-activate = aktiviere diese Karte
text-as-a-scale = lege diese Karte in eine Pendelzone
text-destroy = zerstöre { $cards }
text-banish = verbanne { $cards }
text-add-to-hand = nimm { $cards } auf die Hand
text-return-to-hand = gib { $cards } auf die Hand zurück
text-to-deck = mische { $cards } ins Deck
text-to-graveyard = lege { $cards } auf den Friedhof
text-draw = { $player ->
        [you] ziehe
        [opponent] dein Gegner zieht
       *[both] jeder Spieler zieht
    } { text-draw.cards }
    .cards = { $count } { $count ->
            [1] Karte
           *[other] Karten
        }
text-discard = { text-discard.who } { text-draw.cards } ab
    .who = { $player ->
            [you] wirf
            [opponent] dein Gegner wirft
           *[both] jeder Spieler wirft
        }
text-discard-at-random = { text-discard.who } zufällig { text-draw.cards } ab
text-mill = lege die { $count ->
        [1] oberste Karte
       *[other] obersten { $count } Karten
    } { $player ->
        [you] deines
        [opponent] des gegnerischen
       *[both] jedes
    } Decks auf den Friedhof
text-take = { text-player } { text-player.takes } { $amount }
text-gain = { text-player } { $player ->
        [you] erhältst
        [opponent] erhält
       *[both] erhalten
    } { $amount }
text-upkeep = zahle { $life } LP; hast du nicht mehr LP als diesen Betrag, zerstöre stattdessen diese Karte
text-summon = spezialbeschwöre { $cards }
text-summon-in-defence = { text-summon } in Verteidigungsposition
text-revive = { text-summon } in Angriffsposition, an diese Karte gebunden: Verlässt eins von beiden das Feld, wird das andere zerstört
text-tokens = spezialbeschwöre { $count } { $count ->
        [1] Spielmarke
       *[other] Spielmarken
    } { $name } (Stufe { $level }, ATK { $atk }, DEF { $def }) in Verteidigungsposition
text-ritual = beschwöre { $cards } aus deiner Hand, mit Tributen aus Hand oder Feld, deren Stufen zusammen mindestens seine ergeben
text-ritual-exactly = beschwöre { $cards } aus deiner Hand, mit Tributen aus Hand oder Feld, deren Stufen zusammen genau seine ergeben
text-fuse = beschwöre { $cards } aus deinem Extra-Deck, indem du seine Materialien aus deiner Hand oder von deinem Feld auf den Friedhof legst
text-equip = rüste { $cards } mit dieser Karte aus
text-tie = binde { $cards } an diese Karte
text-unequip = löse diese Karte ab und spezialbeschwöre sie
text-absorb = lege { $cards } als Ausrüstungszauber ohne Effekt an diese Karte an
text-take-control = bringe { $cards } { $span } unter deine Kontrolle
text-turn-down = verdecke { $cards }
text-turn-up = decke { $cards } auf
text-turn-to-attack = bringe { $cards } in Angriffsposition
text-turn-to-defence = bringe { $cards } in Verteidigungsposition
text-turn-over = bringe { $cards } in die andere Position
text-counters = { $cards } { text-gains.gets } { $count } { $count ->
        [1] Zählmarke
       *[other] Zählmarken
    }
text-negate-activation = annulliere die Aktivierung
text-negate-summon = annulliere die Beschwörung und zerstöre jedes Monster, das sie gebracht hätte
text-negate-attack = annulliere den Angriff
text-end-battle = beende die Kampfphase
text-coin = wirf eine Münze
text-heads = Kopf
text-tails = Zahl
text-die = wirf einen Würfel
text-rolled = bei { $least ->
        [6] einer 6
       *[other] { $least } oder mehr
    }
text-otherwise = sonst
text-nothing = nichts geschieht

## Amounts. $unit is damage, life or atk.

text-points = { $points } { text-points.unit }
    .unit = { $unit ->
            [damage] Schaden
            [life] LP
           *[atk] ATK
        }
text-per = { $points } für { $each }
text-per-counter = { $points } für jede Zählmarke auf dieser Karte
text-per-material = { $points } für jedes Material unter dieser Karte
text-per-pip = { $points } mal die Augenzahl eines Würfelwurfs
text-atk-of = { text-points.unit } in Höhe der ATK { $cards }
text-half-atk-of = { text-points.unit } in Höhe der halben ATK { $cards }
text-atk = { $count } ATK
text-def = { $count } DEF
text-atk-and-def = { $count } ATK und DEF
text-levels = { $count } { $count ->
        [1] Stufe
       *[other] Stufen
    }

## What lasts. Each predicate begins with its verb.

text-during = { $span } { $verb } { $subject } { $rest }
text-this-turn = in diesem Zug
text-until-turn-ends = bis zum Ende dieses Zuges
text-until-next-turn-ends = bis zum Ende des nächsten Zuges
text-rest-of-duel = für den Rest des Duells
text-then = dann
text-gains = { text-gains.gets } { $amount }
    .gets = { $number ->
            [one] erhält
           *[many] erhalten
        }
    .can = { $number ->
            [one] kann
           *[many] können
        }
    .has = { $number ->
            [one] hat
           *[many] haben
        }
text-loses = { $number ->
        [one] verliert
       *[many] verlieren
    } { $amount }
text-has-atk = { text-gains.has } { $atk } ATK
text-negated = { $number ->
        [one] verliert
       *[many] verlieren
    } alle Effekte
text-swaps = { $number ->
        [one] tauscht
       *[many] tauschen
    } ATK und DEF
text-halves = { text-gains.has } nur die halbe ATK
text-doubles = { text-gains.has } die doppelte ATK
text-cannot-attack = { text-gains.can } nicht angreifen
text-cannot-turn = { text-gains.can } die Position nicht ändern
text-attacks-twice = { text-gains.can } zweimal pro Zug angreifen
text-attacks-directly = { text-gains.can } an Monstern vorbei direkt angreifen
text-pierces = { $number ->
        [one] verursacht
       *[many] verursachen
    } die ATK über der DEF eines Verteidigers als Kampfschaden
text-survives-battle = { text-gains.can } nicht im Kampf zerstört werden
text-survives-effects = { text-gains.can } nicht durch Effekte zerstört werden
text-cannot-be-targeted = { text-gains.can } kein Ziel von Effekten des anderen Spielers sein
text-barred-player = { $player ->
        [both] die Spieler
       *[other] { text-player }
    }
text-no-tributes = { text-player.can } keine Tribute anbieten
text-no-special-summons = { text-player.can } nicht spezialbeschwören
text-no-attacks = { text-player.can } nicht angreifen
text-traps-of = { $player ->
        [you] deine Fallen
        [opponent] die Fallen des Gegners
       *[both] die Fallen beider Spieler
    }
text-silenced = können nicht aktiviert werden und sind wirkungslos
text-spells-of = { $player ->
        [you] deine Zauber
        [opponent] die Zauber des Gegners
       *[both] die Zauber beider Spieler
    }
text-are-negated = sind wirkungslos
text-no-battle-damage = { text-player.takes } keinen Kampfschaden
text-no-effect-damage = { text-player.takes } keinen Effektschaden
text-effect-damage-to = Effektschaden gegen { $player ->
        [you] dich
        [opponent] deinen Gegner
       *[both] einen Spieler
    }
text-is-reflected = trifft stattdessen { $player ->
        [you] deinen Gegner
        [opponent] dich
       *[both] den anderen
    }
text-second-summon = { $player ->
        [you] hast
        [opponent] hat
       *[both] haben
    } eine zweite Normalbeschwörung
text-would-be-destroyed = falls { $cards } zerstört würde
text-would-take-damage = falls du Schaden erleiden würdest
text-instead-counter = { $danger }, entferne stattdessen 1 Zählmarke von dieser Karte
text-instead-detach = { $danger }, hänge stattdessen 1 Material von dieser Karte ab
text-instead-destroy = { $danger }, zerstöre stattdessen diese Karte
text-banish-instead = falls { $cards } auf den Friedhof käme, verbanne { $noun ->
        [monster] es
       *[card] sie
    } stattdessen

## Monsters and ways to win

text-class-ritual = Wird mit seinem Ritualzauber beschworen.
text-class-fusion = Materialien: { $materials }.
text-class-synchro = Materialien: 1 Empfänger und andere Monster, deren Stufen zusammen { $level } ergeben.
text-class-xyz = Materialien: { $count } Monster der Stufe { $level }.
text-class-link = Materialien: { $count ->
        [1] 1 Monster.
       *[other] { $count } Monster; ein Linkmonster darf einmal je Pfeil zählen.
    }
text-no-tribute = du darfst diese Karte ohne Tribut normalbeschwören
text-three-tributes = diese Karte braucht 3 Tribute
text-from-hand-freely = du darfst diese Karte aus deiner Hand spezialbeschwören
text-to-do-so = dazu { $cost }
text-never-normally = diese Karte kann nicht normalbeschworen oder gesetzt werden
text-spirit = Geist: Kehrt auf die Hand zurück, wenn er in einer Endphase offen auf dem Feld liegt.
text-gemini = Zwilling: Ein Normalmonster, bis eine zweite Normalbeschwörung auf dem Feld das Folgende freischaltet.
text-toon = Toon: Keine Normalbeschwörung, kein Setzen. Hast du { $world } offen, spezialbeschwöre ihn mit den üblichen Tributen aus der Hand. Wird jene Karte zerstört, dann auch er.
text-union = Union: Einmal pro Zug: Rüste auf deinem Feld { $cards } mit dieser Karte aus, oder löse sie ab und spezialbeschwöre sie.
text-win-waits = Das gilt nicht, solange dein Gegner mehr Angriffe verdient hat.
text-win-holding = Hast du { $cards } auf der Hand, gewinnst du das Duell.
text-win-counters = Hat diese Karte { $count } { $count ->
        [1] Zählmarke
       *[other] Zählmarken
    }, gewinnst du das Duell.
