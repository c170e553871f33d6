learn-first-duel = Dein erstes Duell
learn-first-duel-advice = Fünf Minuten, Schritt für Schritt: beschwören, einen Angriff mit Mathe verdienen, eine Falle auslösen, zaubern und gewinnen.
learn-start = Duell starten
learn-won = Gewonnen
learn-puzzles = Rätsel
learn-summons-advice = Gewinne in einem Zug, jedes Mal mit einer anderen Art der Beschwörung. Nichts hier wird benotet.
learn-puzzles-advice = Ein Zug zum Sieg, mit Aufgaben aus deinen Themen. Du darfst die gesetzten Karten des Trainers lesen; er nutzt sie bei der ersten Gelegenheit.
learn-not-kept = Öffne die Rätsel über „Meine Saison“, damit gespeichert wird, was du löst.
learn-shelf-summons = Beschwörungen
learn-shelf-easy = Knifflig
learn-shelf-medium = Schwer
learn-shelf-hard = Für Meister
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
learn-card-asks = „{ $card }“ stellt eine Aufgabe
learn-stake-card = Was die Karte bewirkt, hängt von deiner Antwort ab.
learn-miss-card = Daneben. Im echten Duell würde die Karte das als falsch werten. Hier hast du noch einen Versuch.
learn-harder = Eine schwerere Aufgabe, wegen „{ $card }“.
learn-hinted = Ein Tipp von „{ $card }“
learn-swap = Andere Aufgabe ({ $card })
learn-give-up = Weiß ich nicht
learn-answer-again = Mit anderen Zahlen versuchen

## What the coach says

first-duel =
    .summon = Du gewinnst, wenn die Lebenspunkte (LP) des Trainers auf 0 fallen. Dafür brauchst du ein Monster; eines darfst du pro Zug beschwören. Wähle „{ $card }“ auf deiner Hand und beschwöre es.
    .set-trap = Das Monster mit 2400 ATK ist gefährlich. Bereite eine Falle vor: Setze „{ $card }“ verdeckt. Ab dem nächsten Zug kannst du sie nutzen.
    .battle = Im Kampf gewinnt die höhere ATK, und deine 1800 schlagen seine 1600. Geh mit dem Knopf rechts in den Kampf.
    .attack = Greif „{ $target }“ mit deinem Monster an. Doch kein Angriff ist umsonst: Zuerst löst du eine Mathe-Aufgabe.
    .end-turn = Zerstört! Der Trainer verliert dazu die Differenz: 1800 − 1600 = 200 LP. Jedes Monster greift einmal pro Zug an, also beende deinen Zug.
    .watch = Jetzt spielt der Trainer. Auch er muss sich jeden Angriff verdienen.
    .spring-trap = Der Trainer hat eine Aufgabe verpatzt, also fiel dieser Angriff aus. Aber die zweite war richtig, und 2400 ATK stürmen auf dich zu. Aktiviere deine Falle!
    .spell = In die Falle getappt! Du bist dran und hast eine Karte gezogen. Sein Monster ist auf 1800 ATK abgeklungen, und ein Gleichstand zerstört beide. Ein Zauber wirkt sofort: Aktiviere „{ $card }“ für dein Monster.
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
step-turn = Ändere die Position von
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
    .loan = Geliehen
    .bait = Der Köder
    .brackets = Klammern
    .clean-slate = Tafel wischen
    .weak-side = Schwache Seite
    .budget = Knappe Kasse
    .levels = Prim oder Quadrat
    .long-shot = Weitwurf
    .radar = Unter dem Radar
    .dominoes = Dominoeffekt
    .vertex = Der Scheitel
    .on-a-roll = Im Lauf
    .in-tune = Gut gestimmt
    .unknowns = Zwei Unbekannte
    .round-trip = Hin und zurück
    .thin-walls = Dünne Mauern
    .exam-day = Prüfungstag
    .two-locks = Zwei Schlösser
    .network = Das Netz
    .encore = Zugabe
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
    .loan = Gewinne in diesem Zug. Du darfst dir ein Monster des Trainers leihen. Welches, und wozu?
    .bait = Gewinne in diesem Zug. Die Falle des Trainers zerstört das erste Monster, das angreift.
    .brackets = Gewinne in diesem Zug. Verdoppelt wird immer zuletzt: (ATK + Boni) × 2. Wer bekommt die Zauber, und in welcher Reihenfolge?
    .clean-slate = Gewinne in diesem Zug. Ein Zauber zerstört alle Monster, auch deine. Ein anderer holt eines zurück.
    .weak-side = Gewinne in diesem Zug. Jedes Monster des Trainers zeigt dir seinen stärkeren Wert. Das kannst du ändern.
    .budget = Gewinne in diesem Zug. Zwei Fallen warten, und du kannst in einer Kette auf beide antworten. Aber du hast nur 1600 LP zum Bezahlen.
    .levels = Gewinne in diesem Zug. Ein Zauber braucht eine Primzahl als Stufe, ein anderer eine Quadratzahl. Der Trainer hat die Stufen 6 und 8.
    .long-shot = Gewinne in diesem Zug. Dieses Monster besiegst du nicht, also geh daran vorbei. Eine Karte, die das Feld verlässt, kommt wie neu zurück.
    .radar = Gewinne in diesem Zug. Die Falle des Trainers zerstört ein Monster, das mit 1800 ATK oder mehr ankommt. Boni zählen mit.
    .dominoes = Gewinne in diesem Zug. Dein Ritualmonster ist zu schwach für diesen Riesen, und sein Zauber liegt noch im Deck.
    .vertex = Gewinne in diesem Zug. Die ATK deines Monsters ist eine Parabel in n, der Zahl der Karten in deinem Friedhof. Greif am höchsten Punkt an.
    .on-a-roll = Gewinne in diesem Zug. Deine Karten wachsen mit deiner Serie richtiger Antworten. Die Antwort, die einen Angriff verdient, zählt schon für ihn.
    .in-tune = Gewinne in diesem Zug. Du brauchst zwei Synchromonster, und zwar die richtigen. Sieh in deinen Friedhof und dein Extra-Deck.
    .unknowns = Gewinne in diesem Zug. Zwei deiner Monster beschwörst du mit Stufen, die eine Gleichung lösen. Ein drittes braucht eine Primzahl als Summe.
    .round-trip = Gewinne in diesem Zug. Die Pendelbereiche 1 und 8 lassen Stufe 8 nicht herein. Trotzdem brauchst du vier Angreifer.
    .thin-walls = Gewinne in diesem Zug. Zwei dünne Mauern, drei Fusionsmonster zur Wahl und kein Fusionszauber auf der Hand.
    .exam-day = Gewinne in diesem Zug. Der Trainer annulliert deinen ersten Zauber und zerstört deinen ersten Angreifer. Nur eines davon kannst du verhindern.
    .two-locks = Gewinne in diesem Zug. Ein Monster, das kein Effekt zerstört, und eine Falle, die den Kampf beendet. Dein Extra-Deck hat für beide einen Schlüssel.
    .network = Gewinne in diesem Zug. Aus zwei kleinen Karten kann ein ganzes Netz von Linkmonstern wachsen. Diese Mauer hat 2000 DEF, aber 0 ATK.
    .encore = Gewinne in diesem Zug. Zwei Karten holen ein Monster aus deinem Friedhof, und deine beiden Monster zusammen reichen nicht.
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
    .loan = Ein geliehenes Monster taugt als Tribut. Lass dem Trainer das Monster, dessen Niederlage ihn Lebenspunkte kostet.
    .bait = Welches Monster fehlt dir am wenigsten? Auch eines mit 0 ATK kann angreifen, wenn es in Angriffsposition steht.
    .brackets = Verdoppeln lässt sich nur ein Monster mit höchstens 1500 ATK, also fang damit an. Rechne die Summe für beide Monster aus.
    .clean-slate = Zurückholen kannst du nur, was im Friedhof liegt. Wie kommt dein größtes Monster dorthin?
    .weak-side = Ein Monster in Verteidigung kostet seinen Spieler keine Lebenspunkte. Bring beide in den Angriff, mit möglichst wenig ATK.
    .budget = Die Hälfte kannst du immer zahlen, 1000 nicht. Vergleiche (1600 − 1000) : 2 mit 1600 : 2 − 1000.
    .levels = Du kannst einmal 1 addieren und einmal 1 abziehen. Neben 6 und 8 liegen Primzahlen, aber nur neben einer eine Quadratzahl.
    .long-shot = Das Katapult kann sich selbst werfen. Und nach dem Kampf gibt es eine zweite Hauptphase.
    .radar = Komm klein an und wachse danach. Ein neuer Feldzauber ersetzt den alten, also nutze erst den einen ganz aus.
    .dominoes = Eine Beschwörung holt den Zauber, und der Tribut darf von der Hand kommen. Die DEF des Riesen ist niedrig, doch der Effekt zählt seine ATK.
    .vertex = Das Maximum liegt bei n = 3, und jeder benutzte Zauber erhöht n. Das Monster der Stufe 8 braucht dort drei Monster: Wirf klug ab.
    .on-a-roll = Erst konstant, dann linear, dann exponentiell. Heb den Zauber bis nach der letzten Antwort auf: Er wirkt auch im Schadensschritt.
    .in-tune = Die Stufen müssen zusammen 6 + 7 = 13 ergeben. Deine Empfänger bringen 2 + 3, also müssen die anderen beiden 8 bringen.
    .unknowns = 3 und 4 lösen beide Gleichungen, und eines der zwei Monster gibt die 3 zurück. Wann ist die Summe deiner Stufen prim?
    .round-trip = Ein Pendelmonster geht als Tribut ins Extra-Deck, und eine Pendelbeschwörung holt es zurück. Davon hast du nur eine.
    .thin-walls = Zweimal durchschlagen ist besser als einmal. Nimm alle Materialien von der Hand und behalte das Monster, das den Zauber geholt hat.
    .exam-day = Lass den Trainer 1000 LP für den Zauber zahlen, den du weniger brauchst. Verdopple dann, solange du darfst, und wage die schwerere Aufgabe.
    .two-locks = Zwei Xyz-Monster brauchen vier Materialien, du hast drei. Bring erst alle drei aufs Feld: Ein abgehängtes landet im Friedhof.
    .network = Beginne mit dem Linkmonster, das ein Material zurückholt. Es zählt doppelt für das nächste, und das kann die Mauer drehen.
    .encore = Ein Monster, das zurückkommt, darf wieder angreifen. Dein Schnellzauber wirkt auch im Kampf, und auch auf deine eigenen Karten.
