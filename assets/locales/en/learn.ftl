learn-first-duel = Your first duel
learn-first-duel-advice = Five minutes, step by step: summon, earn an attack with maths, spring a Trap, play a Spell and win.
learn-start = Start the duel
learn-won = Won
learn-puzzles = Summoning puzzles
learn-puzzles-advice = One turn to win, and one kind of summon that does it. Nothing here counts towards your marks.
learn-rules = The rules
learn-rules-advice = All of them, in plain words. Type a word to settle an argument.
learn-open-rules = Look up a rule
learn-search = Search the rules
learn-chapter = Chapter
learn-not-found = No rule has these words
learn-not-found-advice = Try one word, or the start of one, or pick a chapter.
learn-try-it = Try it in a puzzle
learn-learner = Rookie
learn-opponent = Coach
learn-leave = Leave
learn-retry = Start again
learn-hint = Hint
learn-show-me = Show me how
learn-ready = You are ready to duel!
learn-ready-advice = Summon, earn each attack, and keep a Trap waiting. A real duel starts with 8000 LP and five cards. The puzzles show how to summon the big monsters.
learn-solved = Solved!
learn-solved-advice = One turn, and not a point to spare.
learn-shown = That is how it goes
learn-shown-advice = Start again to do it on your own, or go on.
learn-missed = Not this time
learn-next = Next puzzle: { $puzzle }

## The question before an attack

learn-gate = Earn your attack
learn-question = Solve { $equation }.
learn-solution =
    Take { $term } from both sides: { $halfway }.
    Divide by { $factor }: { $result }.
learn-stake-monster = Right: the attack goes ahead. Wrong: no battle, and your monster has used its attack for this turn.
learn-stake-direct = A direct attack is a bet. Right: your opponent loses { $atk } LP. Wrong: you lose { $atk } LP.
learn-miss-monster = A miss. In a real duel, this monster could not attack again in this turn. Here you get another go.
learn-miss-direct = A miss. In a real duel you would now lose { $atk } LP, and the attack too. Here you get another go.
learn-give-up = I don’t know
learn-answer-again = Answer again

## What the coach says

first-duel =
    .summon = You win by bringing the Coach’s Life Points (LP) to 0. For that you need a monster, and you may summon one each turn. Choose “{ $card }” in your hand and summon it.
    .set-trap = That monster with 2400 ATK looks dangerous. Prepare a Trap: Set “{ $card }” face-down. You can use it from the next turn on.
    .battle = In a battle the higher ATK wins, and your 1800 beats their 1600. Go to battle, with the button on the right.
    .attack = Attack “{ $target }” with your monster. But no attack is free: first you answer a maths question.
    .end-turn = Destroyed! The Coach also lost the difference: 1800 − 1600 = 200 LP. Each monster attacks once a turn, so end your turn.
    .watch = Now the Coach plays, and has to earn each attack just as you do.
    .spring-trap = The Coach got one question wrong, so that attack never happened. But the second was right, and 2400 ATK is coming at you. Activate your Trap!
    .spell = Trapped! It is your turn, and you drew a card. Your 1800 is too little against 2000, but a Spell works at once: activate “{ $card }” on your monster.
    .second-monster = 1800 + 700 = 2500 ATK. A new turn also brings a new summon: summon “{ $card }”.
    .battle-again = Two monsters, two attacks, two questions. Go to battle.
    .attack-again = Clear the way first: attack “{ $target }” with “{ $card }”.
    .direct = No monster guards the Coach now, so “{ $card }” may attack directly, with all its 1700 ATK. Careful: answer wrongly, and you are the one who loses 1700 LP.
    .won = The Coach is at 0 LP. You have won your first duel!

## The steps of a solution

step-go-to = Go on to the { $phase }.
step-use = { $act }: “{ $card }”.
step-use-and-pick = { $act }: “{ $card }”. Then choose: { $picks }.
step-attack = Attack with
step-activate = Activate
step-summon = Summon

## Puzzles

puzzle-name =
    .tribute = Tribute
    .flip = Flip
    .special = Special
    .ritual = Ritual
    .fusion = Fusion
    .synchro = Synchro
    .xyz = Xyz
    .pendulum = Pendulum
    .link = Link
puzzle-goal =
    .tribute = Win in this turn. A monster of Level 5 or 6 costs one of your monsters as a Tribute; from Level 7 on, it costs two.
    .flip = Win in this turn. A monster that you Set in an earlier turn can be turned face-up, and that starts its Flip effect.
    .special = Win in this turn. You have only one Normal Summon, but some monsters say in their text how they come by themselves.
    .ritual = Win in this turn. A Ritual Spell summons the Ritual Monster in your hand, for Tributes whose Levels add up to its Level.
    .fusion = Win in this turn. A fusing Spell turns the right materials into a Fusion Monster from your Extra Deck.
    .synchro = Win in this turn. A Tuner and another monster make the Synchro Monster whose Level is the sum of theirs. Open your Extra Deck.
    .xyz = Win in this turn. Two monsters of Level 4 stack up into an Xyz Monster of Rank 4, and then pay for its effect. Open your Extra Deck.
    .pendulum = Win in this turn. With two scales in place, you may summon at once all the monsters whose Levels lie between them.
    .link = Win in this turn. A Link Monster of rating 2 takes any two of your monsters, whatever their Levels. Open your Extra Deck.
puzzle-hint =
    .tribute = Biggest is not best. Give up only the monster with 0 ATK, and you have two attacks: (2400 − 2000) + 1800 = 2200.
    .flip = Flip Summon your face-down monster before the battle. Its effect clears the way, and it can attack too: 1800 + 500 = 2300.
    .special = The order matters. Summon the monster with 1800 ATK first; then the other one can follow it: 1800 + 1200 = 3000.
    .ritual = Tributes may come from your hand too. Keep your strongest monster for the direct attack: (2900 − 2400) + 1800 = 2300.
    .fusion = Activate the Spell. One material is on your field, and the other in your hand. Then attack: 2800 − 2000 = 800.
    .synchro = 3 + 4 = 7 uses up your best attacker, and 3 + 3 = 6 keeps it: (2300 − 2000) + 1800 = 2100.
    .xyz = Stack your two weaker monsters, and use the Xyz Monster’s effect before the battle: (2300 + 600 − 2700) + 1800 = 2000.
    .pendulum = Place both Pendulum Monsters as scales, then choose one of them to summon. 1 and 8 allow Levels 6 and 7, but not 8: (2400 − 1800) + 2700 = 3300.
    .link = Use your two weaker monsters, and keep the strongest for the direct attack: (2100 − 2000) + 1800 = 1900.
