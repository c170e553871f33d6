insight-buy-card = Karte ziehen
insight-buy-card-for = Für { $price } Einsicht eine Karte ziehen
insight-key = Einsicht für eine Karte ausgeben
insight-only-a-card = Keine Karte ist jetzt spielbar, aber die Einsicht reicht für eine neue.
insight-plate = { $plate }, { $held } Einsicht

log-insight-round = { $name }: { $right } von { $of } richtig. +{ $amount } Einsicht, jetzt { $now }.
log-insight-rebound = { $name }: Nachschuss getroffen. +{ $amount } Einsicht, jetzt { $now }.
log-insight-answer = { $name }: Antwort richtig. +{ $amount } Einsicht, jetzt { $now }.
log-insight-card = { $name } gibt { $amount } Einsicht für eine Karte aus und hat noch { $now }.
log-insight-hint = { $name } gibt { $amount } Einsicht für einen Tipp aus und hat noch { $now }.

why-no-insight = Dieses Duell wird ohne Einsicht gespielt.
why-not-enough-insight = Die Einsicht reicht nicht. Richtige Antworten bringen mehr.
why-deck-is-empty = Im Deck ist keine Karte mehr.
