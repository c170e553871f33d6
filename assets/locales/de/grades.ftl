grades-title = Noten
grades-tab = Noten
grades-start = Für welchen Zeitraum gilt die Note?
grades-start-advice = Den Zeitraum einmal für alle Klassen festlegen. Noten und Anwesenheit ergeben sich dann aus den Stunden.
grades-set-term = Zeitraum festlegen

## A period

grades-first-term = 1. Halbjahr
grades-term = Notenzeitraum
grades-term-advice = Er gilt für alle Ihre Klassen. Selbst vergebene Noten bleiben, wenn Sie ihn ändern.
grades-term-name = Name des Zeitraums
grades-edit-term = Tage und Gewichte
grades-new-term = Neuer Zeitraum
grades-delete-term = Die in diesem Zeitraum selbst vergebenen Noten werden in allen Klassen gelöscht. Antworten und Anwesenheit bleiben.
grades-unnamed = Bitte dem Zeitraum einen Namen geben.
grades-scale = Skala
grades-scale-ten = 0 bis 10, in Zehnteln
grades-scale-ten-halves = 0 bis 10, in halben Punkten
grades-scale-ten-whole = 0 bis 10, ganze Zahlen
grades-scale-percent = Prozent
grades-scale-letters = Buchstaben, A bis F
grades-scale-six = Noten 1 bis 6
grades-weight = Gewicht der Mitarbeit (Ergebnisse: { $results } %)
grades-least = Nötige Antworten
grades-bound = Note { $grade } ab
grades-rules = { $scale } · Ergebnisse { $results } %, Mitarbeit { $participation } % · nötige Antworten: { $least }
grades-how = So wird gerechnet
grades-method = Ergebnisse sind der Anteil richtiger Antworten im Unterricht und auf Papier. Mitarbeit ist der Anteil der eigenen Aufgaben, die versucht wurden. Üben zählt nie, und weder Fehlen noch seltenes Drankommen senkt die Note. Ab der Hälfte wird aufgerundet.

## The grades

grades-grade = Note
grades-computed = Berechnete Note
grades-results = Ergebnisse
grades-participation = Mitarbeit
grades-tried = Versuchte Aufgaben
grades-chances = Gestellte Aufgaben
grades-note = Begründung der Lehrkraft
grades-list-advice = Ein Klick auf einen Namen zeigt die Rechnung; dort lässt sich die Note ändern.
grades-ungraded = Noch ohne Note: { $count }
grades-off-scale = Auf einer anderen Skala vergebene Noten: { $count }. Sie bleiben so, bis Sie sie ändern.
grades-changed-from = Von Hand geändert; berechnet: { $computed }
grades-given = Von Hand vergeben
grades-too-few = Zu wenige Antworten: { $answers } von { $least }
grades-too-few-advice = Aus so wenigen Antworten ({ $answers } von { $least } nötigen) wird keine Note berechnet. Eine Hausaufgabe bringt weitere, oder Sie vergeben die Note selbst.
grades-archived = Archiviert
grades-right-of = Richtige Antworten: { $right } von { $of }
grades-tried-of = Versuchte Aufgaben: { $tried } von { $of }
grades-part-team = In Teamstunden
grades-part-individual = In Duellen und an Tischen
grades-part-paper = Auf Papier
grades-part-hard = Darunter schwere Aufgaben
grades-part-written = Nicht gezählt, da von Lernenden gestellt: { $count }
grades-part-void = Nicht gezählt, da ungültig: { $count }
grades-part-given-up = Aufgegeben: { $count }
grades-part-blank = Nichts abgegeben, trotz Gerät oder Karte: { $count }
grades-part-absent = Fehltage: { $count } (entschuldigt: { $excused })
grades-lowers-nothing = Fehlen und seltenes Drankommen senken nichts.
grades-own = Eigene Note stattdessen
grades-own-note = Begründung (freiwillig)
grades-own-save = Note ändern
grades-own-undo = Zurück zur berechneten Note
grades-close = Schließen
grades-type-ten = Von 0 bis 10, etwa 7,5
grades-type-percent = Eine ganze Zahl von 0 bis 100
grades-type-letters = Von A bis F, etwa B oder B+
grades-type-six = Von 1 bis 6, etwa 2 oder 2-
grades-export-advice = Die Zeilen folgen der Klassenliste der Schule; wer hier fehlt, bekommt eine leere Zeile. So lässt sich eine ganze Spalte einfügen. Die xlsx-Datei enthält Noten, Anwesenheit und die Regeln.

## Attendance

grades-attendance = Anwesenheit
grades-absences = Fehltage
grades-lessons = Unterrichtstage
grades-excused = Davon entschuldigt
grades-late = Verspätungen
grades-attended = Anwesend
grades-day = { $weekday ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
    *[7] So
    } { $day }
grades-no-days = In diesem Zeitraum gibt es noch keine Anwesenheit
grades-no-days-advice = Beim Start einer Teamstunde oder an den Tischen die Fehlenden abwählen; dann erscheint der Tag hier.
grades-correct-advice = Zum Ändern anklicken.
grades-earlier-days = Frühere Tage
grades-later-days = Spätere Tage
grades-add-day = Tag hinzufügen
grades-add-day-advice = Für eine Stunde ohne das Spiel. Alle gelten zunächst als anwesend; danach die Fehlenden eintragen.
grades-day-within = Bitte einen Tag dieses Zeitraums eingeben: { $span }
grades-strike-day = Kein Unterricht: diesen Tag entfernen
presence-present = Anwesend
    .letter = A
presence-late = Verspätet
    .letter = V
presence-left = Früher gegangen
    .letter = G
presence-absent = Fehlt
    .letter = F
presence-excused = Entschuldigt
    .letter = E

## The commands

grades-format = { $file }: Der Name muss auf .csv oder .xlsx enden. Es wurde nichts geschrieben.
grades-no-period = Es ist kein Notenzeitraum gespeichert. Bitte einen im Lehrerbereich anlegen oder die Tage mit --from und --to angeben.
grades-unknown-period = Es gibt keinen Zeitraum „{ $name }“. Es gibt diese: { $known }
