## Joining

text-list = { $first } e { $last }
text-quoted = “{ $name }”

## Noun phrases. $noun is monster or card, $number one or many, $role subject, object or of.

text-phrase = { text-phrase.lead } { $other ->
        [yes] outr{ text-phrase.o }{ text-phrase.s }
       *[no] { "" }
    } { $core } { $place }
    .core = { $head } { text-phrase.owner } { $face ->
            [up] virad{ text-phrase.o }{ text-phrase.s } para cima
            [down] virad{ text-phrase.o }{ text-phrase.s } para baixo
           *[none] { "" }
        } { $qualities }
    .lead = { $role ->
            [of] de
           *[other] { "" }
        } { $quantity ->
            [count] { $count }
            [at-least] pelo menos { $count }
            [all] tod{ text-phrase.o }s { text-phrase.o }s { $owner ->
                [you] { $noun ->
                    [monster] seus
                   *[card] suas
                }
               *[other] { "" }
            }
            [bare] { "" }
            [each] cada
            [no] nenhum{ text-phrase.a }
           *[any] um{ text-phrase.a }
        }
    .owner = { $owner ->
            [opponent] do oponente
            [you] { $quantity ->
                [all] { "" }
               *[other] { $noun ->
                    [monster] seu
                   *[card] sua
                }{ text-phrase.s }
            }
           *[either] { "" }
        }
    .o = { $noun ->
            [monster] o
           *[card] a
        }
    .a = { $noun ->
            [monster] { "" }
           *[card] a
        }
    .s = { $number ->
            [one] { "" }
           *[many] s
        }
text-noun-monster = { $number ->
        [one] monstro
       *[many] monstros
    }
    .sorted = { $number ->
            [one] Monstro
           *[many] Monstros
        } { $sort }
text-noun-spell = { $number ->
        [one] Magia
       *[many] Magias
    }
    .sorted = { text-noun-spell } { $sort }
text-noun-trap = { $number ->
        [one] Armadilha
       *[many] Armadilhas
    }
    .sorted = { text-noun-trap } { $sort }
text-noun-spell-or-trap = { text-noun-spell }/{ text-noun-trap }
text-noun-card = { $number ->
        [one] carta
       *[many] cartas
    }
    .sorted = { text-noun-card } { $sort }
text-of-attribute = { $head } de { $name }
text-named = { $name }
text-of-family = da família { $name }
text-of-type = do tipo { $name }
text-of-level = { $follows ->
        [yes] e de
       *[no] de
    } Nível { $limits ->
        [least] { $least } ou maior
        [most] { $most } ou menor
        [both] { $least } a { $most }
       *[exact] { $least }
    }
text-with-atk = com { $limits ->
        [least] pelo menos { $least }
        [most] até { $most }
        [both] { $least } a { $most }
       *[exact] exatamente { $least }
    } de ATK
text-in-attack = em Posição de Ataque
text-in-defence = em Posição de Defesa
text-of-your-choice = { $cards } à sua escolha

## Places. $way is in or from; $side is you, opponent or either.

text-place-field = { $side ->
        [you] no seu campo
        [opponent] no campo do oponente
       *[either] em campo
    }
text-place-hand = { $way ->
        [from] da
       *[in] na
    } { $side ->
        [opponent] mão do oponente
       *[you] sua mão
    }
text-place-deck = { $way ->
        [from] do
       *[in] no
    } { $side ->
        [opponent] Deck do oponente
       *[you] seu Deck
    }
text-place-extra-deck = { $way ->
        [from] do
       *[in] no
    } { $side ->
        [opponent] Deck Adicional do oponente
       *[you] seu Deck Adicional
    }
text-place-graveyard = { $side ->
        [you] { $way ->
            [from] do
           *[in] no
        } seu Cemitério
        [opponent] { $way ->
            [from] do
           *[in] no
        } Cemitério do oponente
       *[either] { $way ->
            [from] dos
           *[in] nos
        } Cemitérios
    }
text-place-banished = { $way ->
        [from] dentre
       *[in] entre
    } as { $side ->
        [you] suas cartas banidas
        [opponent] cartas banidas do oponente
       *[either] cartas banidas
    }

## Cards that were spoken of before. U+2060 makes a pronoun cling to the word before it.

text-it = { $role ->
        [object] { "\u2060" }-{ text-phrase.o }{ text-phrase.s }
       *[subject] { $noun ->
            [monster] ele
           *[card] ela
        }{ text-phrase.s }
    }
text-this-card = { $role ->
        [of] desta carta
       *[other] esta carta
    }
text-equipped-monster = { $role ->
        [of] do
       *[other] o
    } monstro equipado
text-tied-monster = { $role ->
        [of] do
       *[other] o
    } monstro vinculado
text-foe = { $role ->
        [of] do
       *[other] o
    } outro monstro dessa batalha
text-the-target = { $role ->
        [of] do
       *[other] o
    }{ text-phrase.s } alvo{ text-phrase.s }
text-that = { $role ->
        [of] d
       *[other] { "" }
    }{ $noun ->
        [monster] esse{ text-phrase.s } { text-noun-monster }
       *[card] essa{ text-phrase.s } { text-noun-card }
    }

## Players. $player is you, opponent or both.

text-player = { $player ->
        [you] você
        [opponent] o oponente
       *[both] os dois jogadores
    }
    .m = { $player ->
            [both] m
           *[other] { "" }
        }

## When an effect works

text-from-hand = da sua mão
text-from-graveyard = do seu Cemitério
text-from-pendulum-zone = na Zona de Pêndulo
text-from-equipped = enquanto equipada
text-once = uma vez por turno
text-once-by-name = uma vez por turno (somando todas as cópias)
text-on-activation = ao ativar
text-ignition = na sua Fase Principal
text-quick = como efeito rápido
text-flip = quando esta carta é virada para cima
text-optional = { $moment } (opcional)
text-in-standby = { $player ->
        [you] na sua Fase de Apoio
        [opponent] na Fase de Apoio do oponente
       *[both] em cada Fase de Apoio
    }
text-in-end-phase = { $player ->
        [you] na sua Fase Final
        [opponent] na Fase Final do oponente
       *[both] em cada Fase Final
    }
text-on-would-be-summoned = quando { $cards } vai ser Invocad{ text-phrase.o }, exceto por um efeito
text-on-summoned = quando { $cards } é Invocad{ text-phrase.o }
text-on-normal-summoned = quando { $cards } entra por Invocação Normal
text-on-special-summoned = quando { $cards } entra por Invocação Especial
text-on-set = quando { $cards } é Baixad{ text-phrase.o }
text-on-activated = quando { $cards } { $kind ->
        [played] é ativada
        [any] é ativada ou ativa um efeito
       *[monster] ativa um efeito
    }
text-on-resolved = depois que { $cards } { $kind ->
        [played] é resolvida
       *[other] resolve um efeito
    }
text-on-attacks = quando { $cards } ataca
text-on-attacked = quando { $cards } é atacad{ text-phrase.o }
text-on-deals-damage = quando { $cards } causa dano de batalha
text-on-destroys = quando { $cards } destrói um monstro em batalha
text-on-destroyed = quando { $cards } é destruíd{ text-phrase.o }
text-on-destroyed-by-battle = quando { $cards } é destruíd{ text-phrase.o } em batalha
text-on-sent = quando { $cards } vai para o Cemitério
text-on-material = quando { $cards } é usad{ text-phrase.o } em uma Invocação de Ritual, Fusão, Sincro ou Link, ou em uma equação

## Conditions

text-if = se { $conditions }
text-while = enquanto { $conditions }
text-there-is = houver { $cards }
text-there-is-no = não houver { $cards }
text-life-at-most = { text-player } { $player ->
        [both] tiverem
       *[other] tiver
    } até { $life } PV
text-behind = você tiver menos PV que o oponente
text-has-counters = esta carta tiver { $count ->
        [1] um marcador
       *[other] pelo menos { $count } marcadores
    }
text-has-material = esta carta tiver matéria
text-this-in-attack = esta carta estiver em Posição de Ataque
text-this-in-defence = esta carta estiver em Posição de Defesa
text-turn-of = for { $player ->
        [you] o seu turno
        [opponent] o turno do oponente
       *[both] o turno de qualquer jogador
    }
text-turned-up = esta carta tiver entrado por Invocação Normal ou sido virada para cima neste turno

## Costs and targets

text-cost = { $cost } (custo)
text-pay = pague { $life } PV
text-pay-half = pague metade dos seus PV
text-discard-this = descarte esta carta
text-tribute = ofereça { $cards } como Tributo
text-tribute-this = ofereça esta carta como Tributo
text-banish-this = bana esta carta
text-detach = retire { $count } { $count ->
        [1] matéria
       *[other] matérias
    }
text-remove-counters = remova { $count } { $count ->
        [1] marcador
       *[other] marcadores
    } desta carta
text-target = escolha como alvo { $cards }

## Actions

text-activate = ative esta carta
text-as-a-scale = ponha esta carta em uma Zona de Pêndulo
text-destroy = destrua { $cards }
text-banish = bana { $cards }
text-add-to-hand = adicione { $cards } à sua mão
text-return-to-hand = devolva { $cards } à mão
text-to-deck = embaralhe { $cards } no Deck
text-to-graveyard = envie { $cards } ao Cemitério
text-draw = { $player ->
        [you] compre
        [opponent] o oponente compra
       *[both] cada jogador compra
    } { text-draw.cards }
    .cards = { $count } { $count ->
            [1] carta
           *[other] cartas
        }
text-discard = { text-discard.who } { text-draw.cards }
    .who = { $player ->
            [you] descarte
            [opponent] o oponente descarta
           *[both] cada jogador descarta
        }
text-discard-at-random = { text-discard } ao acaso
text-mill = envie ao Cemitério { $count ->
        [1] a carta
       *[other] as { $count } cartas
    } do topo { $player ->
        [you] do seu Deck
        [opponent] do Deck do oponente
       *[both] de cada Deck
    }
text-take = { text-player } sofre{ text-player.m } { $amount }
text-gain = { text-player } ganha{ text-player.m } { $amount }
text-upkeep = pague { $life } PV; se não tiver mais do que isso, destrua esta carta em vez de pagar
text-summon = traga { $cards } por Invocação Especial
text-summon-in-defence = { text-summon }, em Posição de Defesa
text-revive = { text-summon }, em Posição de Ataque e vinculad{ text-phrase.o }{ text-phrase.s } a esta carta: se um dos dois sair de campo, o outro é destruído
text-tokens = crie { $count } { $count ->
        [1] Ficha
       *[other] Fichas
    } { $name } (Nível { $level }, ATK { $atk }, DEF { $def }) por Invocação Especial, em Posição de Defesa
text-ritual = Invoque { $cards } da sua mão, com Tributos da mão ou do campo cujos Níveis somem pelo menos o dele
text-ritual-exactly = Invoque { $cards } da sua mão, com Tributos da mão ou do campo cujos Níveis somem exatamente o dele
text-fuse = Invoque { $cards } do seu Deck Adicional, enviando as matérias dele da sua mão ou do seu campo ao Cemitério
text-equip = equipe { $cards } com esta carta
text-tie = vincule { $cards } a esta carta
text-unequip = desequipe esta carta e traga-a por Invocação Especial
text-absorb = prenda { $cards } a esta carta como { $number ->
        [one] Magia
       *[many] Magias
    } de Equipamento sem efeito
text-take-control = passe { $cards } para o seu controle { $span }
text-turn-down = vire { $cards } para baixo
text-turn-up = vire { $cards } para cima
text-turn-to-attack = ponha { $cards } em Posição de Ataque
text-turn-to-defence = ponha { $cards } em Posição de Defesa
text-turn-over = mude { $cards } de posição
text-counters = { $cards } recebe{ text-gains.m } { $count } { $count ->
        [1] marcador
       *[other] marcadores
    }
text-negate-activation = negue essa ativação
text-negate-summon = negue essa Invocação e destrua cada monstro que seria Invocado
text-negate-attack = negue o ataque
text-end-battle = encerre a Fase de Batalha
text-coin = lance uma moeda
text-heads = cara
text-tails = coroa
text-die = lance um dado
text-rolled = com { $least ->
        [6] 6
       *[other] { $least } ou mais
    }
text-otherwise = caso contrário
text-nothing = nada acontece

## Amounts. $unit is damage, life or atk.

text-points = { $points } { $unit ->
        [life] { "" }
       *[other] de
    } { text-points.unit }
    .unit = { $unit ->
            [damage] dano
            [life] PV
           *[atk] ATK
        }
text-per = { $points } para { $each }
text-per-counter = { $points } por marcador nesta carta
text-per-material = { $points } por matéria sob esta carta
text-per-pip = { $points } vezes o resultado de um dado
text-atk-of = { text-points.unit } no valor do ATK { $cards }
text-half-atk-of = { text-points.unit } no valor de metade do ATK { $cards }
text-atk = { $count } de ATK
text-def = { $count } de DEF
text-atk-and-def = { $count } de ATK e DEF
text-levels = { $count } { $count ->
        [1] Nível
       *[other] Níveis
    }

## What lasts. Each predicate begins with its verb.

text-during = { $span }, { $subject } { $verb } { $rest }
text-this-turn = neste turno
text-until-turn-ends = até o fim deste turno
text-until-next-turn-ends = até o fim do próximo turno
text-rest-of-duel = pelo resto do duelo
text-then = nesse caso
text-gains = ganha{ text-gains.m } { $amount }
    .m = { $number ->
            [one] { "" }
           *[many] m
        }
text-loses = perde{ text-gains.m } { $amount }
text-has-atk = fica{ text-gains.m } com { $atk } de ATK
text-negated = perde{ text-gains.m } os efeitos
text-swaps = troca{ text-gains.m } o ATK com a DEF
text-halves = fica{ text-gains.m } com metade do ATK
text-doubles = fica{ text-gains.m } com o dobro do ATK
text-cannot-attack = não pode{ text-gains.m } atacar
text-cannot-turn = não pode{ text-gains.m } mudar de posição
text-attacks-twice = pode{ text-gains.m } atacar duas vezes por turno
text-attacks-directly = pode{ text-gains.m } atacar diretamente, mesmo havendo monstros
text-pierces = causa{ text-gains.m } como dano de batalha o ATK que passar da DEF do defensor
text-survives-battle = não pode{ text-gains.m } ser destruíd{ text-phrase.o }{ text-phrase.s } em batalha
text-survives-effects = não pode{ text-gains.m } ser destruíd{ text-phrase.o }{ text-phrase.s } por efeitos
text-cannot-be-targeted = não pode{ text-gains.m } ser alvo de efeitos do outro jogador
text-barred-player = { $player ->
        [both] os jogadores
       *[other] { text-player }
    }
text-no-tributes = não pode{ text-player.m } oferecer Tributos
text-no-special-summons = não pode{ text-player.m } fazer Invocações Especiais
text-no-attacks = não pode{ text-player.m } atacar
text-traps-of = as { $player ->
        [you] suas Armadilhas
        [opponent] Armadilhas do oponente
       *[both] Armadilhas dos dois jogadores
    }
text-silenced = não podem ser ativadas e não têm efeito
text-spells-of = as { $player ->
        [you] suas Magias
        [opponent] Magias do oponente
       *[both] Magias dos dois jogadores
    }
text-are-negated = não têm efeito
text-no-battle-damage = não sofre{ text-player.m } dano de batalha
text-no-effect-damage = não sofre{ text-player.m } dano de efeitos
text-effect-damage-to = o dano de efeitos que { $player ->
        [both] um jogador
       *[other] { text-player }
    } sofreria
text-is-reflected = vai para { $player ->
        [you] o oponente
        [opponent] você
       *[both] o outro
    }
text-second-summon = { $player ->
        [both] têm
       *[other] tem
    } direito a uma segunda Invocação Normal
text-would-be-destroyed = se { $cards } estiver para ser destruíd{ text-phrase.o }
text-would-take-damage = se você for sofrer dano
text-instead-counter = { $danger }, remova 1 marcador desta carta em vez disso
text-instead-detach = { $danger }, retire 1 matéria desta carta em vez disso
text-instead-destroy = { $danger }, destrua esta carta em vez disso
text-banish-instead = se { $cards } estiver indo para o Cemitério, bana-{ text-phrase.o } em vez disso

## Monsters and ways to win

text-class-ritual = Invocado com a sua Magia de Ritual.
text-class-fusion = Matérias: { $materials }.
text-class-synchro = Matérias: 1 Regulador e outros monstros, com Níveis que somem { $level }.
text-class-xyz = Matérias: { $count } monstros de Nível { $level }.
text-class-link = Matérias: { $count ->
        [1] 1 monstro.
       *[other] { $count } monstros; um Monstro Link pode valer um por seta.
    }
text-no-tribute = esta carta pode entrar por Invocação Normal sem Tributo
text-three-tributes = esta carta exige 3 Tributos
text-from-hand-freely = você pode trazer esta carta da mão por Invocação Especial
text-to-do-so = para isso, { $cost }
text-never-normally = esta carta não pode entrar por Invocação Normal nem ser Baixada
text-spirit = Espírito: Volta à mão se estiver em campo, virado para cima, em uma Fase Final.
text-gemini = Gêmeos: É um Monstro Normal até que uma segunda Invocação Normal, já em campo, libere o que segue.
text-toon = Toon: Não entra por Invocação Normal nem Baixado. Com a carta { $world } ativa no seu campo, traga-o da mão por Invocação Especial, com os Tributos de sempre. É destruído junto com essa carta.
text-union = União: Uma vez por turno, no seu campo, equipe { $cards } com esta carta, ou desequipe-a e traga-a por Invocação Especial.
text-win-waits = Não vale enquanto o oponente tiver acertado mais ataques.
text-win-holding = Se você tiver na mão { $cards }, você vence o duelo.
text-win-counters = Quando esta carta tiver { $count } { $count ->
        [1] marcador
       *[other] marcadores
    }, você vence o duelo.
