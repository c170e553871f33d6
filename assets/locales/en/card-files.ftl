deck-part-main = Deck
deck-part-extra = Extra Deck
deck-part-side = Side Deck
deck-size = The { $part } needs { $least } to { $most } cards, and has { $count }.
deck-wrong-part = “{ $card }” does not belong in the { $part }.
deck-not-in-rule-set = “{ $card }” is not allowed under these rules.
deck-too-many = { $allowed ->
    [0] “{ $card }” is forbidden.
    [one] Only one copy of “{ $card }” is allowed.
    *[other] Only { $allowed } copies of “{ $card }” are allowed.
    }
card-unknown = There is no card with the id “{ $id }”.
card-repeated-id = The id “{ $id }” is used twice. Only the first was loaded.
card-too-many = More than { $limit } cards: from here on none was loaded.
card-no-name = This card has no name.
card-not-a-token = “{ $id }” is not a token: it needs “class: Token(…)”.
card-numbers = A Level or Rank runs from 1 to { $level }, a scale up to { $scale }, and ATK and DEF up to { $points }.
card-defence = Every monster needs “def”, except a Link Monster, which has none.
card-materials = A Fusion or Xyz Monster needs 2 to 5 materials; a Link Monster needs arrows, each once.
card-too-many-parts = A card has at most { $limit } effects, and an effect at most { $limit } actions.
card-timing = An effect's “when”, “from” or “answers” does not fit this kind of card.
card-no-target = An action needs a target, but its effect has no “target”.
card-no-moment = “That”, “Foe” and negating need a fitting “answers” or trigger.
card-hidden-cards = Cards in a hand or deck cannot be targets, and the opponent's cannot be picked.
card-two-picked-costs = Only one cost of an effect may ask for cards to be picked.
card-amount-needs-chain = A continuous effect cannot roll a die or read another ATK.
layout-no-place = “{ $id }” cannot lie on the field like that.
layout-too-many = A position holds at most { $limit } cards.
