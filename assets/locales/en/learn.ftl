learn-first-duel = Your first duel
learn-first-duel-advice = Five minutes, step by step: summon, earn an attack with maths, spring a Trap, play a Spell and win.
learn-start = Start the duel
learn-won = Won
learn-puzzles = Puzzles
learn-summons-advice = One turn to win, and one kind of summon that does it. Nothing here counts towards your marks.
learn-puzzles-advice = One turn to win, with questions from your topics. You can read the Coach’s Set cards, which spring at the first chance.
learn-not-kept = To keep what you solve, open the puzzles from “My season”.
learn-shelf-summons = Summons
learn-shelf-easy = Tricky
learn-shelf-medium = Hard
learn-shelf-hard = For masters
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
learn-card-asks = “{ $card }” asks a question
learn-stake-card = What the card does depends on your answer.
learn-miss-card = A miss. In a real duel, the card would count it as wrong. Here you get another go.
learn-harder = A harder question, for “{ $card }”.
learn-hinted = A hint from “{ $card }”
learn-swap = Another question ({ $card })
learn-give-up = I don’t know
learn-answer-again = Try other numbers

## What the coach says

first-duel =
    .summon = You win by bringing the Coach’s Life Points (LP) to 0. For that you need a monster, and you may summon one each turn. Choose “{ $card }” in your hand and summon it.
    .set-trap = That monster with 2400 ATK looks dangerous. Prepare a Trap: Set “{ $card }” face-down. You can use it from the next turn on.
    .battle = In a battle the higher ATK wins, and your 1800 beats their 1600. Go to battle, with the button on the right.
    .attack = Attack “{ $target }” with your monster. But no attack is free: first you answer a maths question.
    .end-turn = Destroyed! The Coach also lost the difference: 1800 − 1600 = 200 LP. Each monster attacks once a turn, so end your turn.
    .watch = Now the Coach plays, and has to earn each attack just as you do.
    .spring-trap = The Coach got one question wrong, so that attack never happened. But the second was right, and 2400 ATK is coming at you. Activate your Trap!
    .spell = Trapped! It is your turn, and you drew a card. Their monster has faded to 1800 ATK, and a tie would destroy both. A Spell works at once: activate “{ $card }” on your monster.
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
step-turn = Change the position of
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
    .loan = On loan
    .bait = The bait
    .brackets = Brackets
    .clean-slate = Clean slate
    .weak-side = The weak side
    .budget = Tight budget
    .levels = Prime or square
    .long-shot = Long shot
    .radar = Under the radar
    .dominoes = Dominoes
    .vertex = The vertex
    .on-a-roll = On a roll
    .in-tune = In tune
    .unknowns = Two unknowns
    .round-trip = Round trip
    .thin-walls = Thin walls
    .exam-day = Exam day
    .two-locks = Two locks
    .network = The network
    .encore = Encore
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
    .loan = Win in this turn. You may borrow one of the Coach’s monsters. Which one, and what for?
    .bait = Win in this turn. The Coach’s Trap will destroy the first monster that attacks.
    .brackets = Win in this turn. Doubling always counts last: (ATK + bonuses) × 2. Who gets the Spells, and in which order?
    .clean-slate = Win in this turn. One Spell destroys every monster, yours too. Another brings one back.
    .weak-side = Win in this turn. Each of the Coach’s monsters shows you its stronger number. You can change that.
    .budget = Win in this turn. Two Traps wait for you, and you can answer both in a chain. But you have only 1600 LP to pay with.
    .levels = Win in this turn. One Spell needs a prime Level, and another a square. The Coach has Levels 6 and 8.
    .long-shot = Win in this turn. You cannot beat that monster, so go round it. A card that leaves the field comes back as a new one.
    .radar = Win in this turn. The Coach’s Trap destroys a monster that arrives with 1800 ATK or more. Bonuses count.
    .dominoes = Win in this turn. Your Ritual Monster is too weak for that giant, and its Spell is still in the Deck.
    .vertex = Win in this turn. Your monster’s ATK is a parabola in n, the number of cards in your Graveyard. Attack at its highest point.
    .on-a-roll = Win in this turn. Your cards grow with your run of right answers. The answer that earns an attack already counts for it.
    .in-tune = Win in this turn. It takes two Synchro Monsters, and the right two. Look into your Graveyard and your Extra Deck.
    .unknowns = Win in this turn. Two of your monsters are summoned by Levels that solve an equation. A third needs a prime sum.
    .round-trip = Win in this turn. Scales 1 and 8 do not let Level 8 in. Even so, you need four attackers.
    .thin-walls = Win in this turn. Two thin walls, three Fusion Monsters to choose from, and no fusing Spell in your hand.
    .exam-day = Win in this turn. The Coach will negate your first Spell and destroy your first attacker. You can stop only one of the two.
    .two-locks = Win in this turn. A monster that no effect destroys, and a Trap that ends the battle. Your Extra Deck has a key for each.
    .network = Win in this turn. Two small cards can grow into a whole network of Link Monsters. That wall has 2000 DEF, but 0 ATK.
    .encore = Win in this turn. Two cards bring a monster back from your Graveyard, and your two monsters together are not enough.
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
    .loan = A borrowed monster can be a Tribute. Leave the Coach the one that costs Life Points when it falls.
    .bait = Which monster would you miss least? Even one with 0 ATK can attack, once it is in Attack Position.
    .brackets = Only a monster with at most 1500 ATK can be doubled, so do that first. Work out the total for both of your monsters.
    .clean-slate = You can only bring back what is in the Graveyard. How does your biggest monster get there?
    .weak-side = A monster in Defence Position costs its player no Life Points. Have both stand in Attack Position, with as little ATK as can be.
    .budget = Half can always be paid, but 1000 cannot. Compare (1600 − 1000) ÷ 2 with 1600 ÷ 2 − 1000.
    .levels = You can add 1 once and take 1 away once. 6 and 8 both have primes beside them, but only one has a square.
    .long-shot = The catapult can throw itself. And after the battle there is a second Main Phase.
    .radar = Arrive small, and grow afterwards. A new Field Spell replaces the old one, so get all you can from the first.
    .dominoes = One summon fetches the Spell, and the Tribute may come from your hand. The giant’s DEF is low, but the effect counts its ATK.
    .vertex = The maximum is at n = 3, and each Spell that you use adds to n. The Level 8 monster needs three monsters there: choose your discard well.
    .on-a-roll = First the constant, then the linear, then the exponential. Keep the Spell until you have given the last answer: it works in the Damage Step.
    .in-tune = The Levels must add up to 6 + 7 = 13. Your Tuners bring 2 + 3, so the other two must bring 8.
    .unknowns = 3 and 4 solve both equations, and one of the two monsters gives the 3 back. When is the sum of your Levels prime?
    .round-trip = A Pendulum Monster that is Tributed goes to the Extra Deck, and a Pendulum Summon brings it back. You have only one of those.
    .thin-walls = Piercing damage twice is better than once. Take all materials from your hand, and keep the monster that fetched the Spell.
    .exam-day = Let the Coach pay 1000 LP for the Spell that you need less. Then double while you still may, and dare the harder question.
    .two-locks = Two Xyz Monsters take four materials, and you have three. Bring out all three first: a detached one goes to the Graveyard.
    .network = Start with the Link Monster that brings a material back. It counts as two for the next, which can turn the wall round.
    .encore = A monster that comes back may attack again. Your Quick-Play Spell works during the battle, and on your own cards too.
