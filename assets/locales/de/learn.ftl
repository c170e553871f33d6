learn-first-duel = Dein erstes Duell
learn-first-duel-advice = Fünf Minuten, Schritt für Schritt: beschwören, einen Angriff mit Mathe verdienen, eine Falle auslösen, zaubern und gewinnen.
learn-start = Duell starten
learn-won = Gewonnen
learn-puzzles = Beschwörungsrätsel
learn-puzzles-advice = Gewinne in einem Zug, jedes Mal mit einer anderen Art der Beschwörung. Nichts hier wird benotet.
learn-rules = Die Regeln
learn-rules-advice = Alle, in einfachen Worten. Tipp ein Wort ein, und der Streit ist geklärt.
learn-open-rules = Regel nachschlagen
learn-search = Regeln durchsuchen
learn-chapter = Kapitel
learn-not-found = Keine Regel enthält diese Wörter
learn-not-found-advice = Versuch es mit einem Wort oder seinem Anfang, oder wähle ein Kapitel.
learn-try-it = Im Rätsel ausprobieren
learn-learner = Neuling
learn-opponent = Trainer
learn-leave = Verlassen
learn-retry = Von vorn
learn-hint = Tipp
learn-show-me = Zeig mir, wie
learn-ready = Du bist bereit fürs Duell!
learn-ready-advice = Beschwöre, verdiene dir jeden Angriff und halte eine Falle bereit. Ein echtes Duell beginnt mit 8000 LP und fünf Karten. Die Rätsel zeigen, wie du die großen Monster beschwörst.
learn-solved = Gelöst!
learn-solved-advice = Ein Zug, und kein Punkt zu viel.
learn-shown = So geht es
learn-shown-advice = Fang von vorn an, um es allein zu schaffen, oder mach weiter.
learn-missed = Diesmal noch nicht
learn-next = Nächstes Rätsel: { $puzzle }

## The question before an attack

learn-gate = Verdiene dir den Angriff
learn-question = Löse { $equation }.
learn-solution =
    Ziehe auf beiden Seiten { $term } ab: { $halfway }.
    Teile durch { $factor }: { $result }.
learn-stake-monster = Richtig: Der Angriff findet statt. Falsch: kein Kampf, und dein Monster hat seinen Angriff für diesen Zug verbraucht.
learn-stake-direct = Ein direkter Angriff ist eine Wette. Richtig: Dein Gegner verliert { $atk } LP. Falsch: Du verlierst { $atk } LP.
learn-miss-monster = Daneben. Im echten Duell dürfte dieses Monster in diesem Zug nicht mehr angreifen. Hier hast du noch einen Versuch.
learn-miss-direct = Daneben. Im echten Duell würdest du jetzt { $atk } LP verlieren und den Angriff dazu. Hier hast du noch einen Versuch.
learn-give-up = Weiß ich nicht
learn-answer-again = Noch einmal antworten

## What the coach says

first-duel =
    .summon = Du gewinnst, wenn die Lebenspunkte (LP) des Trainers auf 0 fallen. Dafür brauchst du ein Monster; eines darfst du pro Zug beschwören. Wähle „{ $card }“ auf deiner Hand und beschwöre es.
    .set-trap = Das Monster mit 2400 ATK ist gefährlich. Bereite eine Falle vor: Setze „{ $card }“ verdeckt. Ab dem nächsten Zug kannst du sie nutzen.
    .battle = Im Kampf gewinnt die höhere ATK, und deine 1800 schlagen seine 1600. Geh mit dem Knopf rechts in den Kampf.
    .attack = Greif „{ $target }“ mit deinem Monster an. Doch kein Angriff ist umsonst: Zuerst löst du eine Mathe-Aufgabe.
    .end-turn = Zerstört! Der Trainer verliert dazu die Differenz: 1800 − 1600 = 200 LP. Jedes Monster greift einmal pro Zug an, also beende deinen Zug.
    .watch = Jetzt spielt der Trainer. Auch er muss sich jeden Angriff verdienen.
    .spring-trap = Der Trainer hat eine Aufgabe verpatzt, also fiel dieser Angriff aus. Aber die zweite war richtig, und 2400 ATK stürmen auf dich zu. Aktiviere deine Falle!
    .spell = In die Falle getappt! Du bist dran und hast eine Karte gezogen. 1800 reichen nicht gegen 2000, aber ein Zauber wirkt sofort: Aktiviere „{ $card }“ für dein Monster.
    .second-monster = 1800 + 700 = 2500 ATK. Neuer Zug, neue Beschwörung: Beschwöre „{ $card }“.
    .battle-again = Zwei Monster, zwei Angriffe, zwei Aufgaben. Geh in den Kampf.
    .attack-again = Mach zuerst den Weg frei: Greif „{ $target }“ mit „{ $card }“ an.
    .direct = Kein Monster schützt den Trainer mehr, also darf „{ $card }“ direkt angreifen, mit allen 1700 ATK. Vorsicht: Bei einer falschen Antwort verlierst du selbst 1700 LP.
    .won = Der Trainer hat 0 LP. Du hast dein erstes Duell gewonnen!

## The steps of a solution

step-go-to = Geh weiter in die { $phase }.
step-use = { $act }: „{ $card }“.
step-use-and-pick = { $act }: „{ $card }“. Wähle dann: { $picks }.
step-attack = Greif an mit
step-activate = Aktiviere
step-summon = Beschwöre

## Puzzles

puzzle-name =
    .tribute = Tribut
    .flip = Flipp
    .special = Spezial
    .ritual = Ritual
    .fusion = Fusion
    .synchro = Synchro
    .xyz = Xyz
    .pendulum = Pendel
    .link = Link
puzzle-goal =
    .tribute = Gewinne in diesem Zug. Ein Monster der Stufe 5 oder 6 kostet eines deiner Monster als Tribut, ab Stufe 7 kostet es zwei.
    .flip = Gewinne in diesem Zug. Ein Monster, das du in einem früheren Zug gesetzt hast, darfst du aufdecken. Das löst seinen Flippeffekt aus.
    .special = Gewinne in diesem Zug. Du hast nur eine Normalbeschwörung, aber manche Monster sagen in ihrem Text, wie sie von selbst kommen.
    .ritual = Gewinne in diesem Zug. Ein Ritualzauber beschwört das Ritualmonster von deiner Hand, gegen Tribute, deren Stufen zusammen seine Stufe ergeben.
    .fusion = Gewinne in diesem Zug. Ein Fusionszauber macht aus den richtigen Materialien ein Fusionsmonster aus deinem Extra-Deck.
    .synchro = Gewinne in diesem Zug. Ein Empfänger und ein weiteres Monster ergeben das Synchromonster, dessen Stufe die Summe ihrer Stufen ist. Öffne dein Extra-Deck.
    .xyz = Gewinne in diesem Zug. Zwei Monster der Stufe 4 stapeln sich zu einem Xyz-Monster vom Rang 4 und bezahlen dann seinen Effekt. Öffne dein Extra-Deck.
    .pendulum = Gewinne in diesem Zug. Liegen zwei Pendelbereiche, darfst du auf einmal alle Monster beschwören, deren Stufen dazwischen liegen.
    .link = Gewinne in diesem Zug. Ein Linkmonster mit Wert 2 braucht zwei beliebige deiner Monster, egal welcher Stufe. Öffne dein Extra-Deck.
puzzle-hint =
    .tribute = Das größte ist nicht das beste. Gib nur das Monster mit 0 ATK her, dann hast du zwei Angriffe: (2400 − 2000) + 1800 = 2200.
    .flip = Decke dein Monster vor dem Kampf auf. Sein Effekt macht den Weg frei, und angreifen kann es auch: 1800 + 500 = 2300.
    .special = Die Reihenfolge zählt. Beschwöre zuerst das Monster mit 1800 ATK, dann kann das andere folgen: 1800 + 1200 = 3000.
    .ritual = Tribute dürfen auch von der Hand kommen. Behalte dein stärkstes Monster für den direkten Angriff: (2900 − 2400) + 1800 = 2300.
    .fusion = Aktiviere den Zauber. Ein Material liegt auf deinem Feld, das andere hast du auf der Hand. Greif dann an: 2800 − 2000 = 800.
    .synchro = 3 + 4 = 7 verbraucht deinen besten Angreifer, 3 + 3 = 6 nicht: (2300 − 2000) + 1800 = 2100.
    .xyz = Staple deine zwei schwächeren Monster und nutze den Effekt des Xyz-Monsters vor dem Kampf: (2300 + 600 − 2700) + 1800 = 2000.
    .pendulum = Lege beide Pendelmonster in die Pendelzonen und wähle dann eines davon zum Beschwören. 1 und 8 erlauben die Stufen 6 und 7, aber nicht 8: (2400 − 1800) + 2700 = 3300.
    .link = Nimm deine zwei schwächeren Monster und behalte das stärkste für den direkten Angriff: (2100 − 2000) + 1800 = 1900.
