## The duel

rulebook-duel = The duel
rule-winning = How to win
    .text = Bring your opponent’s Life Points (LP) down to 0. You also win if they must draw and their Deck is empty, if they concede, or if one of your cards states its own way to win. Neither an empty Deck nor such a card beats a player who has earned more attacks with right answers. If you both reach 0 at once, it is a draw.
rule-start = Getting started
    .text = Each player has 8000 LP, shuffles their Deck and draws five cards. The Extra Deck lies beside it, unshuffled. Toss a coin or roll a die: the winner chooses who goes first.
rule-field = The field
    .text = You have five Monster Zones, five Spell/Trap Zones and a Field Zone. A card needs a free zone; one that a Tribute or a material leaves counts as free. Used and destroyed cards go face-up to their owner’s Graveyard. Banished cards are put aside, apart from it.
rule-secrets = What is secret
    .text = Hands, face-down cards and the order of a Deck are secret. Anyone may check both players’ LP, look through both Graveyards, and count the cards in a hand or a Deck.
rule-card-text = The card has the last word
    .text = Where a card and these rules disagree, do what the card says. The one exception is the maths question: no card gets round it.
rule-leaving = When a card moves
    .text = A card that leaves its place or turns face-down forgets every effect that was applied to it, and loses its counters. An Extra Deck monster that would go to the hand or the Deck goes back to the Extra Deck. Some cards use coins, dice or tokens, which are monsters with no card of their own.

## The question

rulebook-gate = The maths question
rule-challenge = Every attack is earned
    .text = Name your attacker and its target, then answer one maths question. Only a right answer starts the attack. Until then nobody may respond, and no card is turned over. Once you have seen the question, you cannot take the attack back or change its target.
rule-miss = What a wrong answer costs
    .text =
        Against a monster: there is no battle, and your monster has used its attack for this turn.
        In a direct attack: the same, and you also lose LP equal to your monster’s current ATK. No card can prevent that, and it can lose you the duel.
        Giving up or running out of time counts as a wrong answer.
rule-one-question = One question for each attack
    .text = Another monster, or a second attack, needs a new question. If the app cannot read what you typed, that is no mistake: you type it again. Undoing or restarting never gets you a different question: only the teacher or a card can, and the log shows it.
rule-who-asks = Who asks
    .text = The teacher chooses the topics, and who asks: the opponent, the teacher or the question bank. With question cards, your opponent takes the top one, shows you its front and checks your answer on its back.
rule-rounds = Everyone answers
    .text = When a class plays in teams, every question can be a round: everybody in both teams hands in one answer. Only then is one attacker drawn, and that answer decides the attack. So a team’s chance is its share of right answers. A wrong answer that was handed in is never shown with its name.
rule-insight = Insight
    .text =
        If the teacher turns it on, right answers earn Insight, for attackers and defenders alike. Speed earns nothing.
        In a round a team earns { $round } times the square of its share of right answers, rounded: half right earns a quarter. A right rebound earns { $rebound }. Where only one person answers, a right answer earns { $answer }.
        In your Main Phase, { $card } Insight draws a card, as often as you can pay. During a question, { $hint } buys a hint.
        Everybody sees how much each side has. Each duel starts with none.

## The turn

rulebook-turn = The turn
rule-phases = The six phases
    .text =
        1. Draw Phase: draw a card.
        2. Standby Phase: settle the cards that name it.
        3. Main Phase 1: summon, change positions, play Spells, Set Traps.
        4. Battle Phase: attack, if you like. Not in the duel’s first turn.
        5. Main Phase 2: only after a Battle Phase. What is allowed once a turn is not allowed again.
        6. End Phase: settle the cards that name it, then discard down to six cards.
rule-positions = Attack and Defence Position
    .text = An upright monster is in Attack Position and fights with its ATK. A sideways one is in Defence Position and holds with its DEF. In your Main Phase you may change each monster’s position once a turn, but not in the turn in which it arrived, nor after it attacked.
rule-face-down = Turning face-down again
    .text = Only an effect can turn a face-up monster face-down, and that counts as Setting it. Its Equip Spells are destroyed; if a card had revived it, the tie ends and the monster stays. A change of position by an effect is always allowed, and does not use up your own. No monster is Flip Summoned twice in a turn.

## Summoning

rulebook-summoning = Summoning
rule-normal-summon = Normal Summon and Set
    .text = Once a turn, in a Main Phase, play one monster from your hand: either summon it face-up in Attack Position, or Set it face-down in Defence Position. Setting is not a summon.
rule-tribute = Tribute Summon
    .text = Levels 1 to 4 are free. For Level 5 or 6, first send one of your monsters from the field to the Graveyard as a Tribute; from Level 7 on, two. This is your Normal Summon or Set for the turn. A few cards ask for fewer Tributes, or for three.
rule-flip-summon = Flip Summon
    .text = In your Main Phase, turn a face-down monster up into Attack Position. Do it with as many as you like, but not in the turn in which they were Set.
rule-special-summon = Special Summon
    .text = Every other summon is a Special Summon. There is no limit to them, they need no Tribute, and your Normal Summon stays free. The monster arrives face-up, in the position that you choose. Some monsters say in their own text how to summon them.
rule-ritual = Ritual Summon
    .text = With the Ritual Monster in your hand, activate its Ritual Spell. Tribute monsters from your hand or field whose Levels add up to at least its Level (or exactly, if the Spell says so), with no monster to spare. If it returns to your hand, it needs a new ritual.
rule-fusion = Fusion Summon
    .text = Activate a Spell that fuses. Send the materials that the Fusion Monster lists from your hand or field to the Graveyard, and summon it from your Extra Deck.
rule-synchro = Synchro Summon
    .text = Send one Tuner and one or more other monsters that are not Tuners, all face-up on your field, to the Graveyard. Their Levels must add up to exactly the Level of the Synchro Monster in your Extra Deck: 3 + 4 makes a 7.
rule-xyz = Xyz Summon
    .text = Stack your face-up monsters of the same Level, as many as the Xyz Monster asks for, and put it on top from your Extra Deck. The materials under it are not on the field. Its effects detach them to the Graveyard as a cost, and the rest go there when it leaves.
rule-pendulum = Pendulum Summon
    .text = A Pendulum Monster can be played as a monster, or put in a Pendulum Zone, where it is a Spell with a scale and stays put. With both zones filled, once a turn, summon any number of monsters whose Levels lie strictly between the scales: 1 and 8 allow 2 to 7. They come from your hand, or are face-up Pendulum Monsters in your Extra Deck. That is where one goes from the field instead of the Graveyard; from the hand or the Deck it goes to the Graveyard as usual.
rule-link = Link Summon
    .text = In the Modern rules only. Send as many of your face-up monsters to the Graveyard as the Link Monster’s rating; a Link Monster counts as one, or as its own rating. It has no Level and no DEF, and is never in Defence Position or face-down. In these rules, every monster from the Extra Deck goes to an Extra Monster Zone (one a player) or to a zone that a Link arrow points to.
rule-proper-summon = Failed rituals, and coming back
    .text = Ritual Tributes and Fusion materials go only when the Spell resolves. If it is negated, or you can no longer give them, you keep them all. A Ritual or Extra Deck monster can be brought back from the Graveyard only if it was first summoned in its proper way.

## Battle

rulebook-battle = Battle
rule-attacking = Attacking
    .text = In your Battle Phase each of your face-up monsters in Attack Position may attack once; none has to. If your opponent has no monster, you may attack directly, and they lose LP equal to your monster’s ATK.
rule-against-attack = Against Attack Position
    .text = Compare ATK with ATK. The weaker monster is destroyed, and its player loses the difference: 2000 against 1600 costs 400 LP. If they are equal, both are destroyed and nobody loses LP; two monsters with 0 ATK both survive.
rule-against-defence = Against Defence Position
    .text = Compare your ATK with its DEF; a face-down monster is turned up first. Higher: it is destroyed, and nobody loses LP. Equal: nothing happens. Lower: nothing is destroyed, and you lose the difference: 1500 against 2000 costs you 500 LP.
rule-replay = When the field changes mid-attack
    .text = If your opponent’s monsters change after you declared an attack, there is a replay: pick a target again, or stop, which uses up the attack. Your right answer still holds, unless the attack now becomes direct. If your attacker leaves the field or Attack Position before damage is worked out, the attack ends.
rule-damage-step = The Damage Step
    .text = Just before damage is worked out, there is room for one chain, of Counter Traps and effects that change ATK or DEF only. Flip and Trigger effects caused by the battle come afterwards, even for a monster that lost; a Flip effect cannot target a monster that this battle destroyed, and no card can answer it. Damage from an effect is never battle damage.

## Spells and Traps

rulebook-spells = Spells and Traps
rule-spells = Spells
    .text = In your Main Phase, activate or Set as many Spells as you like; each needs a free zone. A Normal or Ritual Spell does what it says and goes to the Graveyard, and may be used in the turn in which it was Set. You cannot activate a card if you cannot pay its cost or it has no target.
rule-lasting = Cards that stay
    .text = Continuous Spells, Continuous Traps and Field Spells work for as long as they are on the field. A new Field Spell replaces your old one. An Equip Spell attaches to a face-up monster of either player, and is destroyed when that monster leaves or turns face-down.
rule-quick-play = Quick-Play Spells
    .text = Play one from your hand in any phase of your own turn. Or Set it: from the next turn on you can then use it in your opponent’s turn too.
rule-traps = Traps
    .text = A Trap must first be Set face-down. From the next turn on you may activate it, in any phase of either player’s turn. A Continuous Trap’s repeatable effect cannot be used in the same chain in which the card is activated.

## Chains

rulebook-chains = Chains
rule-chain = Responding
    .text = When a card is activated, the other player may respond first; if they pass, you may add to your own card. Each response is a link in a chain. After two passes in a row, the links resolve from the last to the first, and nothing is activated in between.
rule-speed = Speed
    .text =
        A response needs speed 2 or more, and at least the speed of the link before it.
        Speed 1: most Spells and monster effects.
        Speed 2: Quick-Play Spells, Traps and Quick effects.
        Speed 3: Counter Traps, which answer only the link right before them.
rule-costs = Costs and targets
    .text = You pay the cost and choose the targets when you activate a card. A cost never comes back, whatever happens next. If a target has gone by the time the effect resolves, the effect does nothing to it.
rule-negating = Destroying is not negating
    .text = A Normal, Quick-Play or Ritual Spell, or a Normal Trap, still resolves if it is destroyed in the chain. A Continuous, Equip or Field card does not. Used cards stay on the field, and are counted there, until the whole chain is over. Some effects replace a destruction, a move or damage before it happens: once for each event, with no chain.
rule-timing = Who acts when
    .text = In each phase and step the turn player acts first, and the opponent gets a chance before it ends. A summon or an attack is not a link, but one chain may answer it; after that chain, the moment has passed. A summon that uses no effect can be negated before it succeeds. Once it has, the monster’s continuous effect already applies.
rule-chain-ending = Winning in a chain, and loops
    .text = Victory is checked between the links, never in the middle of one effect; the links that remain do not resolve. A loop that nobody can stop is a draw. You may activate one effect at most 20 times a turn.

## Monsters

rulebook-monsters = Monsters and their effects
rule-monster-card = Reading a monster
    .text = A monster has ATK and DEF, a Level (its stars), one of seven attributes and a type, and may belong to a family. Effects pick cards by these. An Xyz Monster has a Rank and no Level; a Link Monster has a rating and arrows.
rule-effects = Kinds of effect
    .text =
        Flip: when the monster is turned face-up, in any way.
        Continuous: while it is face-up on the field, with no chain.
        Ignition: you activate it in your Main Phase, with no chain open.
        Trigger: at the moment that the card names.
        Quick: in either player’s turn.
rule-triggers = Several triggers at once
    .text = They wait until the open chain is over, then form a new one. First come the effects that must happen, the turn player’s before the opponent’s; then the optional ones, in the same order.
rule-spirit-gemini = Spirit and Gemini
    .text = A Spirit that is face-up on the field in an End Phase returns to the hand, however it came there. A Gemini counts as a Normal Monster until you spend another Normal Summon on it, on the field, which unlocks its effect.
rule-toon = Toon
    .text = A Toon cannot be Normal Summoned or Set. While you have the Toons’ world card face-up, Special Summon as many as you like from your hand, with the Tributes that their Levels need. If the world card is destroyed, so are your face-up Toons, but not if it leaves in another way. A face-down Toon survives, and needs the world card for a Flip Summon.
rule-union = Union
    .text = Once a turn, a Union in a Monster Zone may equip itself to a fitting monster, or come off again as a Special Summon. While equipped it is an Equip Spell, and gives its bonus only if its own effect put it there. A monster carries one Union at most. If that monster changes sides, the Union stays on your side, still equipped. A Continuous Trap that had revived the Union stays when it equips, and does nothing.

## Decks and ways to play

rulebook-decks = Decks and ways to play
rule-decks = Building a deck
    .text = A Deck has 40 to 60 cards. The Extra Deck and the Side Deck have up to 15 each. Over all three you may have three copies of a card, unless the limited list allows only two, one or none.
rule-match = A match
    .text = A match is best of three duels. The loser of a duel chooses who starts the next. In between, you may swap cards with your Side Deck, one for one.
rule-sets = School, Classic and Modern
    .text =
        School is the usual rule set, and the one described here.
        Classic has no Synchro, Xyz, Pendulum or Link. A Fusion needs at least one material from the field, a chain has at most six links, only one chain can be started between an attack and its Damage Step, and only one Field Spell is face-up on the whole field.
        Modern adds Link Monsters and two shared Extra Monster Zones. The outer Spell/Trap Zones are the Pendulum Zones, only one Field Spell is face-up, and the first player does not draw in the first turn.
rule-quick-format = The quick format
    .text = A format changes only numbers. The quick one fits a lesson: fewer LP, a shorter Deck, and monsters on the field from the start. Every other rule stays as it is.
