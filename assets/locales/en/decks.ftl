decks-title = Deck builder
decks-own = My decks
decks-class = Class
decks-student = Student
decks-guest = Guest
decks-new = Empty deck
decks-new-name = My deck
decks-none = No deck yet. The quickest start is a copy of a ready deck: choose one below.
decks-ready = Start from a ready deck
decks-copy = Copy { $name }
decks-copy-name = { $name } (copy)
decks-delete = Delete { $name }
decks-delete-question = Delete “{ $name }”?
decks-delete-consequence = This deck cannot be brought back.
decks-delete-now = Delete the deck
decks-unfinished = Not ready to play yet
decks-binder = All cards
decks-this-card = Chosen card
decks-this-deck = My deck ({ $count })
decks-search = Search names and effects
decks-all = All
decks-monsters = Monsters
decks-spells = Spells
decks-traps = Traps
decks-extra = Extra
decks-no-card = No card fits
decks-search-tip = Try fewer words, or another kind of card, Level or ATK.
decks-add = Add { $card } to the { $part }
decks-remove = Take { $card } out of the { $part }
decks-name = Name of the deck
decks-legal = Ready to play. Changes are saved at once.
decks-faults = { $fault } Still to mend after that: { $count }.
decks-size = { $least } to { $most }
decks-not-in-rules = These rules have no such monsters.
decks-not-drawn = It is never drawn: it waits in the Extra Deck.
decks-odds = Chance in the first { $hand } cards
decks-percent = { $whole }.{ $tenth }%
decks-odds-working = Of { $all } possible hands, { $without } hold only the other { $rest } cards. All the rest have this one.
decks-odds-advice = Put it in a Deck of five cards or more to see the chance of starting with it.
decks-level = Any Level
decks-level-of = Level { $span }
decks-atk = Any ATK
decks-close = Close
decks-price = { $count ->
    [one] { $count } skill
   *[other] { $count } skills
}
decks-locked = { $count ->
    [one] Master { $count } more skill, in any topic, to put this card in your own decks.
   *[other] Master { $count } more skills, in any topics, to put this card in your own decks.
}
decks-locked-guest = { $count ->
    [one] A student earns this card by mastering { $count } skill. Go back and choose your name.
   *[other] A student earns this card by mastering { $count } skills. Go back and choose your name.
}
decks-not-earned = You have not earned “{ $card }” yet.
decks-to-earn = Cards still to earn: { $count }
trial-title = Trial hand
trial-field = On the field from the start
trial-hand = In the hand: { $held } · Left in the Deck: { $left }
trial-draw = Draw one more
trial-again = Deal again
