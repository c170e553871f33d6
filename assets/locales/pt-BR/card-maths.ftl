## Kinds of number. $k is the number that the kind names.

text-kind = { $kind ->
        [prime] um número primo
        [composite] um número composto
        [square] um quadrado perfeito
        [even] par
        [odd] ímpar
        [multiple-of] um múltiplo de { $k }
       *[divisor-of] um divisor de { $k }
    }
text-with-level = com Nível { $kind ->
        [prime] primo
        [composite] composto
        [square] quadrado perfeito
        [even] par
        [odd] ímpar
        [multiple-of] múltiplo de { $k }
       *[divisor-of] divisor de { $k }
    }
text-is = { $subject } for { text-kind }
text-pointed-to = na mira das setas desta carta

## Formulas and equations

text-number-of = o número { $cards }
text-levels-of = a soma dos Níveis { $cards }
text-run = a sua sequência de acertos
text-n = n é { $variable }
text-n-up-to = n é { $variable }, até { $most }
text-atk-is = { $number ->
        [one] tem
       *[many] têm
    } { $formula } ({ $legend })
text-equation = não entra por Invocação Normal nem Baixada. Para trazê-la da mão por Invocação Especial, envie ao Cemitério { $count } { $count ->
        [1] monstro seu virado para cima cujo Nível { $unknowns } resolva
       *[other] monstros seus virados para cima cujos Níveis { $unknowns } resolvam
    } { $equation }

## Cards that act on a challenge

text-question = { $player ->
        [opponent] o oponente responde
       *[you] responda
    } a uma questão
text-if-right = se acertar
text-if-wrong = se errar
text-has-run = a sua sequência de acertos for { $count } ou mais
text-pay-insight = pague { $amount } de Intuição (em duelo sem ela, { $life } PV)
text-hinted = ataca{ text-gains.m } com uma dica para a questão
text-may-swap = pode{ text-gains.m } trocar a questão de um ataque por outra (uma troca por turno)
text-harder = ataca{ text-gains.m } com uma questão mais difícil

## The working, and the log

working-level = Nível { $level }
working-is = { $subject } é { text-kind }
working-is-not = { $subject } não é { text-kind }
log-question-right = Resposta certa! { $name } acerta a questão de { $card }.
log-question-wrong = Resposta errada: { $name } erra a questão de { $card }.
log-question-swapped = { $card } dá outra questão para { $name }.
log-insight-correction = { $name } acerta o que o computador errou. +{ $amount } de Intuição, agora { $now }.
log-insight-cost = { $name } paga { $amount } de Intuição e fica com { $now }.
why-one-chain-only = Nas regras do Clássico, cada Etapa de Batalha tem uma só corrente.
why-no-solution = Os Níveis dos seus monstros virados para cima não resolvem a equação.

## The board

hint-pick-solution = Escolha os Níveis que resolvem { $equation }
hint-pick-level = Escolha um alvo { text-with-level }.
board-no-solution = Com { $count ->
        [1] o Nível
       *[other] os Níveis
    } { $levels }, seus monstros não resolvem { $equation }.
board-plate-run = { $plate }, acertos seguidos: { $run }
board-run = A sequência de acertos, que algumas cartas usam

## Faults in card files

card-formula = O primeiro número de uma fórmula não é 0, os números ficam entre ±{ $points } e a base vai de 2 a { $base }. “up_to”, “MultipleOf” e “DivisorOf” pedem um número maior que 0.
card-equation = Uma equação tem até { $terms } termos de grau 3 ou menor, em X, em X e Y, ou em X, Y e Z, e uma solução com Níveis de 1 a { $level }. Ela é o único jeito de invocar um monstro da classe “Level”.
card-no-arrows = Só um Monstro Link tem setas para “pointed_to”.
card-both-asked = Uma questão é para “You” ou para “Opponent”, não para os dois.

## The rule book

rule-question-cards = Cartas que mexem na questão
    .text =
        Uma carta pode dar uma dica, deixar você trocar a questão de um ataque uma vez por turno ou dificultá-la em troca de um prêmio. Também pode fazer uma questão própria: errar essa não custa Pontos de Vida.
        A sua sequência é o número de acertos seguidos que você tem neste duelo. O acerto que libera um ataque já conta na batalha dele.
        Algumas cartas custam Intuição. Em um duelo sem Intuição, você paga os Pontos de Vida que a carta indica. Nenhuma carta responde por você nem reduz o preço de um erro.
rule-equation = Equações e fórmulas
    .text =
        Um monstro com equação entra da mão por Invocação Especial. Envie ao Cemitério um monstro seu virado para cima para cada incógnita: os Níveis atuais deles, em qualquer ordem, precisam resolvê-la.
        Um ATK dado por fórmula muda sempre que o n muda e nunca fica abaixo de 0. O que outras cartas somam vem por cima. Um monstro virado para baixo não mostra Nível, e o 1 não é primo nem composto.
