insight-buy-card = Draw a card
insight-buy-card-for = Draw a card for { $price } Insight
insight-key = Spend Insight on a card
insight-only-a-card = No card can be used now, but your Insight buys another.
insight-plate = { $plate }, { $held } Insight

log-insight-round = { $name }: { $right } of { $of } right. +{ $amount } Insight, now { $now }.
log-insight-rebound = { $name }: a right rebound. +{ $amount } Insight, now { $now }.
log-insight-answer = { $name }: a right answer. +{ $amount } Insight, now { $now }.
log-insight-card = { $name } spends { $amount } Insight on a card, and has { $now } left.
log-insight-hint = { $name } spends { $amount } Insight on a hint, and has { $now } left.

why-no-insight = This duel is played without Insight.
why-not-enough-insight = There is not enough Insight. Right answers earn more.
why-deck-is-empty = The Deck has no card left to draw.
