insight-buy-card = Comprar carta
insight-buy-card-for = Comprar uma carta por { $price } de Intuição
insight-key = Gastar Intuição em uma carta
insight-only-a-card = Nenhuma carta pode ser usada agora, mas sua Intuição compra outra.
insight-plate = { $plate }, { $held } de Intuição

log-insight-round = { $name } acerta { $right } de { $of }. +{ $amount } de Intuição, agora { $now }.
log-insight-rebound = { $name }: rebote certo. +{ $amount } de Intuição, agora { $now }.
log-insight-answer = { $name }: resposta certa. +{ $amount } de Intuição, agora { $now }.
log-insight-card = { $name } gasta { $amount } de Intuição em uma carta e fica com { $now }.
log-insight-hint = { $name } gasta { $amount } de Intuição em uma dica e fica com { $now }.

why-no-insight = Este duelo é jogado sem Intuição.
why-not-enough-insight = Falta Intuição. Respostas certas rendem mais.
why-deck-is-empty = Não há mais cartas no Deck para comprar.
