print-failed = Das PDF konnte nicht erstellt werden: { $detail }
print-not-pdf = { $file }: Der Dateiname muss auf .pdf enden. Es wurde nichts geschrieben.
print-no-questions = Es gibt keine Aufgaben zum Drucken. Wählen Sie ein Thema, das welche hat.
print-no-students = Dafür braucht es eine Klasse mit Schülern. Legen Sie sie im Lehrerbereich unter Klassen an.
print-unknown-topic = Es gibt kein Thema und keine Sammlung „{ $name }“. Vorhanden sind: { $known }
print-unreadable = Ein gespeichertes Blatt ist nicht lesbar und blieb unverändert. Die daraus eingetragenen Ergebnisse sind sicher. ({ $detail })
print-written = Gespeichert: { $file } (Seiten: { $pages })

## Sheets of questions

print-question-cards = Aufgabenkarten
print-worksheet = Arbeitsblatt
print-exit-ticket = Exit-Ticket
print-score-sheet = Punktebogen
print-fronts-caption = Math Duel · Beidseitig über die lange Kante und in Originalgröße drucken. Auf dieser Seite schneiden.
print-answer = Antwort
print-name = Name
print-class = Klasse
print-date = Datum
print-version = { $title } (Gruppe { $letter })
print-key = Lösungen
print-key-of = Lösungen: { $title }
print-key-advice = Tragen Sie die Ergebnisse im Lehrerbereich unter Auf Papier ein: 1 für richtig, 0 für falsch.
print-score-advice = Nach jeder Aufgabe füllt der Gegner das nächste Kästchen des Angreifers aus: 1 für richtig, 0 für falsch.
print-asked-at-table = Eine Aufgabe am Tisch, vom Punktebogen

## The kit

kit-title = Math Duel: Spielset zum Ausdrucken
kit-subtitle = Spielset
kit-printing = So wird gedruckt
kit-actual-size = In Originalgröße (100 %) drucken, nicht „an Seite anpassen“. Dann ist dieses Lineal 10 cm lang, und die Karten messen 59 × 86 mm.
kit-part-leaflet = Seiten { $first }–{ $last }: die Regeln. Sie passen auf die beiden Seiten eines Blatts.
kit-part-mats = Seiten { $first }–{ $last }: zwei Spielpläne, einseitig. Je drei Blätter nebeneinanderlegen und zusammenkleben.
kit-part-cards = Seiten { $first }–{ $last }: die { $cards } Karten, am besten auf festem Papier. Von Marke zu Marke schneiden und in die Decks unten sortieren.
kit-part-backs = Seite { $first }: Kartenrücken, nach Wunsch. Vor dem Schneiden auf die Rückseite jedes Kartenbogens drucken.
kit-cards-caption = Math Duel · Karten, Bogen { $sheet } von { $sheets } · 59 × 86 mm in Originalgröße
kit-backs-caption = Math Duel · Kartenrücken, für die Rückseite jedes Kartenbogens
kit-leaflet = Math Duel: So wird gespielt
kit-more-rules = Die vollständigen Regeln und ein geführtes erstes Duell stehen in der App unter „Spiel lernen“.
mat-sheet = Blatt { $sheet } von 3
mat-monster = Monster
mat-spell = Zauber oder Falle
mat-field = Feldzone
mat-pendulum = Pendel
mat-extra = Extra-Deck
mat-deck = Deck
mat-graveyard = Friedhof
mat-banished = Verbannt
mat-life = Lebenspunkte: 8000
mat-turn = Dein Zug
    .text =
        1. Zieh eine Karte.
        2. Bereitschaftsphase.
        3. Hauptphase: ein Monster beschwören oder setzen, dazu Zauber und Fallen.
        4. Kampfphase, außer im ersten Zug des Duells.
        5. Hauptphase 2, nach dem Kampf.
        6. Endphase: höchstens sechs Handkarten.
mat-attack = Jeder Angriff
    .text =
        Nenne Angreifer und Ziel und löse eine Mathe-Aufgabe.
        ✓ Richtig: Der Angriff findet statt.
        ✗ Falsch, gegen ein Monster: kein Kampf, der Angriff ist verbraucht.
        ✗ Falsch, beim direkten Angriff: Du verlierst dazu LP in Höhe der ATK deines Monsters.

## The teacher’s page

paper-print = Drucken
paper-results = Ergebnisse eintragen
paper-exit-ticket-advice = Drei Aufgaben pro Schüler zum Stundenende: für alle dieselben Kompetenzen, mit eigenen Zahlen. Die Lösungen stehen auf den letzten Seiten. Danach tragen Sie jede Antwort mit einer Taste ein.
paper-worksheet-advice = Aufgaben von leicht bis schwer, mit Platz zum Rechnen. Jede Gruppe hat andere Zahlen. Die Lösungen mit Rechenweg stehen auf den letzten Seiten.
paper-kit-advice = Das Spiel für zwei am Tisch: zwei Decks mit Schnittmarken, zwei Spielpläne und die Regeln. Die erste Seite erklärt das Drucken.
paper-question-cards-advice = Für Duelle am Tisch: vorn die Aufgabe, hinten die Antwort mit Rechenweg. Drucken Sie beidseitig über die lange Kante.
paper-score-sheet-advice = Die Klassenliste mit einem Kästchen für jede Antwort am Tisch. Drucken Sie ein Exemplar je Tisch. Wenn Sie nur ein Thema wählen, zählen die Ergebnisse für dieses Thema.
paper-preview = Eine Seite, wie sie gedruckt wird
paper-save = Als PDF speichern
paper-save-advice = Öffnen Sie die Datei danach, und drucken Sie sie in Originalgröße.
paper-ink = Farbe
paper-colour = Farbig
paper-ink-saving = Sparsam
paper-cards = Karten
paper-questions = Aufgaben
paper-versions = Gruppen
paper-topics = Themen
paper-choose-topics = Themen wählen
paper-other-questions = Andere Aufgaben
paper-size = Papier
paper-letter = Letter
paper-language = Sprache des Ausdrucks
paper-done = Fertig
paper-none = Nichts wartet auf Ergebnisse
paper-none-advice = Exit-Tickets, Hausaufgaben, Förderblätter und Punktebögen, die Sie für diese Klasse drucken, erscheinen hier.
paper-older = Ältere zeigen
paper-progress = Eingetragen: { $marked } von { $students }
paper-print-again = Noch einmal drucken
paper-remove = Entfernen
paper-remove-question = Aus der Liste entfernen?
paper-remove-consequence = Die eingetragenen Ergebnisse bleiben gespeichert. Von diesem Blatt lassen sich keine weiteren eintragen.
paper-at = { $name }: Antwort { $number }
paper-at-end = Ende der Zeile
paper-right-answer = Richtige Antwort
paper-right = Richtig (1)
paper-wrong = Falsch (0)
paper-clear = Kästchen leeren
paper-key-absent = Eingabetaste: Fehlende überspringen
paper-key-next = Eingabetaste: nächste Person
paper-keys =
    1: richtig. 0: falsch. Alles wird sofort gespeichert.
    { $next }
    Rücktaste: letzten Eintrag zurücknehmen
    Pfeile: zu einem Kästchen. Entf: leeren
    Buchstaben: zu einem Namen springen

## Homework and recovery sheets

print-homework = Hausaufgabe
print-recovery = Förderblatt
print-example = Gelöstes Beispiel
print-nobody-weak = Niemand in dieser Klasse hat in diesen Themen eine Schwäche, oder es gibt dafür noch zu wenige Antworten.
print-too-many = Auf ein Blatt passen bis zu { $most } Aufgaben. Bitte einige entfernen.
print-unknown-question = Es gibt keine Aufgabe „{ $name }“, die sich stellen lässt. Eine Aufgabe wird als Sammlung/Aufgabe angegeben.
paper-homework-advice = Selbst gewählte Aufgaben oder einige aus den Themen, mit Lösungen. Eingetragene Ergebnisse zählen zur Note.
paper-recovery-advice = Ein Blatt für alle, die eines brauchen: bis zu drei ihrer schwächsten Kompetenzen, je mit gelöstem Beispiel. Eingetragene Ergebnisse zählen zur Note.
paper-title = Titel
paper-pick = { $count ->
    [0] Aufgaben auswählen
    *[other] Gewählte Aufgaben: { $count }
    }
paper-pick-advice = Das Blatt enthält diese Aufgaben in dieser Reihenfolge. Ohne Auswahl zieht die App einige aus den Themen.
paper-personal = Eigene Zahlen für jede Person
paper-keep-to-topics = Nur bestimmte Themen
