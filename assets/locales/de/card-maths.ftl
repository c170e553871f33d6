## Kinds of number. $k is the number that the kind names.

text-kind = { $kind ->
        [prime] eine Primzahl
        [composite] zusammengesetzt
        [square] eine Quadratzahl
        [even] gerade
        [odd] ungerade
        [multiple-of] ein Vielfaches von { $k }
       *[divisor-of] ein Teiler von { $k }
    }
text-with-level = mit { $kind ->
        [prime] einer Primzahl als Stufe
        [composite] einer zusammengesetzten Zahl als Stufe
        [square] einer Quadratzahl als Stufe
        [even] gerader Stufe
        [odd] ungerader Stufe
        [multiple-of] durch { $k } teilbarer Stufe
       *[divisor-of] einem Teiler von { $k } als Stufe
    }
text-is = { $subject } { text-kind } ist
text-pointed-to = in Pfeilrichtung dieser Karte

## Formulas and equations

text-number-of = die Anzahl { $cards }
text-levels-of = die Stufensumme { $cards }
text-run = deine Serie richtiger Antworten
text-n = n ist { $variable }
text-n-up-to = n ist { $variable }, höchstens { $most }
text-atk-is = { text-gains.has } { $formula } ({ $legend })
text-equation = keine Normalbeschwörung, kein Setzen. Spezialbeschwöre diese Karte aus der Hand: Lege dazu { $count } { $count ->
        [1] eigenes offenes Monster auf den Friedhof, dessen Stufe { $unknowns } diese Gleichung löst:
       *[other] eigene offene Monster auf den Friedhof, deren Stufen { $unknowns } diese Gleichung lösen:
    } { $equation }

## Cards that act on a challenge

text-question = { $player ->
        [opponent] dein Gegner bekommt
       *[you] du bekommst
    } eine Aufgabe
text-if-right = richtig gelöst
text-if-wrong = nicht gelöst
text-has-run = deine Serie richtiger Antworten mindestens { $count } beträgt
text-pay-insight = zahle { $amount } Einsicht (im Duell ohne Einsicht { $life } LP)
text-hinted = { text-hinted.attacks } mit einem Tipp zur Aufgabe an
    .attacks = { $number ->
            [one] greift
           *[many] greifen
        }
text-may-swap = { text-gains.can } die Aufgabe eines Angriffs gegen eine andere tauschen (ein Tausch pro Zug)
text-harder = { text-hinted.attacks } mit einer schwereren Aufgabe an

## The working, and the log

working-level = Stufe { $level }
working-is = { $subject } ist { text-kind }
working-is-not = { $subject } ist { $kind ->
        [prime] keine Primzahl
        [square] keine Quadratzahl
        [multiple-of] kein Vielfaches von { $k }
        [divisor-of] kein Teiler von { $k }
       *[other] nicht { text-kind }
    }
log-question-right = Richtig! { $name } löst die Aufgabe von { $card }.
log-question-wrong = Falsch: { $name } löst die Aufgabe von { $card } nicht.
log-question-swapped = { $card } gibt { $name } eine andere Aufgabe.
log-insight-correction = { $name } löst, was der Computer verfehlt hat. +{ $amount } Einsicht, jetzt { $now }.
log-insight-cost = { $name } zahlt { $amount } Einsicht und hat noch { $now }.
why-one-chain-only = Nach den klassischen Regeln hat ein Kampfschritt nur eine Kette.
why-no-solution = Die Stufen deiner offenen Monster lösen die Gleichung nicht.

## The board

hint-pick-solution = Wähle die passenden Stufen für { $equation }
hint-pick-level = Wähle ein Ziel { text-with-level }.
board-no-solution = Mit { $count ->
        [1] Stufe
       *[other] den Stufen
    } { $levels } ergeben deine Monster keine Lösung von { $equation }.
board-plate-run = { $plate }, richtige Antworten in Folge: { $run }
board-run = Die Serie richtiger Antworten, die manche Karten nutzen

## Faults in card files

card-formula = Die erste Zahl einer Formel ist nicht 0, ihre Zahlen bleiben innerhalb von ±{ $points }, und ihre Basis reicht von 2 bis { $base }. „up_to“, „MultipleOf“ und „DivisorOf“ brauchen eine Zahl über 0.
card-equation = Eine Gleichung hat bis zu { $terms } Terme höchstens dritten Grades, in X, in X und Y oder in X, Y und Z, und eine Lösung aus Stufen von 1 bis { $level }. Sie ist der einzige Weg, ein Monster der Klasse „Level“ zu beschwören.
card-no-arrows = Nur ein Linkmonster hat Pfeile für „pointed_to“.
card-both-asked = Eine Aufgabe gilt „You“ oder „Opponent“, nicht beiden.

## The rule book

rule-question-cards = Karten, die auf Aufgaben wirken
    .text =
        Eine Karte kann einen Tipp geben, dich einmal pro Zug die Aufgabe eines Angriffs tauschen lassen oder sie gegen eine Belohnung schwerer machen. Sie kann auch selbst eine Aufgabe stellen: Ein Fehler kostet dort keine Lebenspunkte.
        Deine Serie ist die Zahl der richtigen Antworten, die du in diesem Duell in Folge gegeben hast. Die Antwort, die einen Angriff verdient, zählt schon in dessen Kampf.
        Manche Karten kosten Einsicht. In einem Duell ohne Einsicht zahlst du die Lebenspunkte, die die Karte nennt. Keine Karte antwortet für dich oder senkt den Preis eines Fehlers.
rule-equation = Gleichungen und Formeln
    .text =
        Ein Monster mit einer Gleichung wird aus der Hand spezialbeschworen. Lege für jede Unbekannte eines deiner offenen Monster auf den Friedhof: Ihre aktuellen Stufen müssen die Gleichung lösen, in beliebiger Reihenfolge.
        Ein ATK-Wert mit Formel ändert sich mit seinem n und fällt nie unter 0. Was andere Karten hinzufügen, kommt dazu. Ein verdecktes Monster zeigt keine Stufe, und die 1 ist weder prim noch zusammengesetzt.
