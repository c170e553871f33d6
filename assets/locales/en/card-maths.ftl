## Kinds of number. $k is the number that the kind names.

text-kind = { $kind ->
        [prime] prime
        [composite] composite
        [square] a perfect square
        [even] even
        [odd] odd
        [multiple-of] a multiple of { $k }
       *[divisor-of] a divisor of { $k }
    }
text-with-level = with { $kind ->
        [prime] a prime Level
        [composite] a composite Level
        [square] a perfect-square Level
        [even] an even Level
        [odd] an odd Level
        [multiple-of] a Level divisible by { $k }
       *[divisor-of] a Level that divides { $k }
    }
text-is = { $subject } is { text-kind }
text-pointed-to = that this card points to

## Formulas and equations

text-number-of = the number { $cards }
text-levels-of = the total Level { $cards }
text-run = your run of right answers
text-n = n is { $variable }
text-n-up-to = n is { $variable }, at most { $most }
text-atk-is = { text-has-atk.has } { $formula } ({ $legend })
text-equation = no Normal Summon or Set. To Special Summon this card from your hand, send { $count } face-up { $count ->
        [1] monster of yours to the Graveyard. Its Level { $unknowns } must solve
       *[other] monsters of yours to the Graveyard. Their Levels { $unknowns } must solve
    } { $equation }

## Cards that act on a challenge

text-question = { $player ->
        [opponent] your opponent answers
       *[you] answer
    } a question
text-if-right = if right
text-if-wrong = if wrong
text-has-run = your run of right answers is { $count } or more
text-pay-insight = pay { $amount } Insight (in a duel without it, { $life } LP)
text-hinted = attack{ text-gains.s } with a hint for the question
text-may-swap = can swap the question of an attack for another (one swap a turn)
text-harder = attack{ text-gains.s } with a harder question

## The working, and the log

working-level = Level { $level }
working-is = { $subject } is { text-kind }
working-is-not = { $subject } is not { text-kind }
log-question-right = Right answer! { $name } solves the question of { $card }.
log-question-wrong = Wrong answer: { $name } misses the question of { $card }.
log-question-swapped = { $card } gives { $name } another question.
log-insight-correction = { $name } solves what the computer missed. +{ $amount } Insight, now { $now }.
log-insight-cost = { $name } pays { $amount } Insight, and has { $now } left.
why-one-chain-only = In the Classic rules a Battle Step has only one chain.
why-no-solution = The Levels of your face-up monsters do not solve its equation.

## The board

hint-pick-solution = Choose the Levels that solve { $equation }
hint-pick-level = Choose a target { text-with-level }.
board-no-solution = With { $count ->
        [1] Level
       *[other] Levels
    } { $levels } your monsters give no solution of { $equation }.
board-plate-run = { $plate }, right answers in a row: { $run }
board-run = The run of right answers, which some cards read

## Faults in card files

card-formula = A formula’s first number is not 0, its numbers stay within ±{ $points }, and its base runs from 2 to { $base }. “up_to”, “MultipleOf” and “DivisorOf” need a number above 0.
card-equation = An equation has up to { $terms } terms of degree 3 or less, in X, in X and Y, or in X, Y and Z, and a solution in Levels from 1 to { $level }. It is the only way to summon a monster of the class “Level”.
card-no-arrows = Only a Link Monster has arrows for “pointed_to”.
card-both-asked = A question is for “You” or for “Opponent”, not for both.

## The rule book

rule-question-cards = Cards that act on a question
    .text =
        A card may give a hint, let you swap an attack’s question once a turn, or make the question harder for a reward. It may also ask a question of its own: a miss there costs no Life Points.
        Your run is the number of right answers that you have given in a row in this duel. The answer that earns an attack already counts in its battle.
        Some cards cost Insight. In a duel without Insight you pay the Life Points that the card names. No card answers a question for you, or lowers the price of a miss.
rule-equation = Equations and formulas
    .text =
        A monster with an equation is Special Summoned from your hand. Send one of your face-up monsters to the Graveyard for each unknown: their current Levels, in any order, must solve it.
        An ATK that is a formula changes whenever its n does, and is never below 0. What other cards add comes on top. A face-down monster shows no Level, and 1 is neither prime nor composite.
