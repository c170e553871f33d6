results-archived-class = { $name } (archiviert)
results-no-class = Hier erscheinen die Ergebnisse
results-no-class-advice = Tragen Sie Ihre Lernenden ein, dann wird jede Antwort im Duell unter ihrem Namen festgehalten.
results-add-students = Lernende hinzufügen
results-none = Hier gibt es keine Antworten
results-none-advice = Spielen Sie ein Duell, oder wählen Sie oben einen anderen Zeitraum oder eine andere Arbeitsform.
results-none-filtered = Keine passt zu Zeitraum, Arbeitsform, Thema und Bewertung.
results-period = Zeitraum
results-today = Heute
results-last-days = Letzte { $count } Tage
results-own-days = Von … bis …
results-from = Erster Tag
results-to = Letzter Tag
results-date-like = Datum bitte wie { $example }
results-overview = Überblick
results-students = Lernende × Themen
results-hardest = Schwerste Aufgaben
results-written = Von Lernenden verfasst
results-log = Alle Antworten
results-mean-time = Mittlere Zeit
results-took-part = Beteiligt
results-in-need = Brauchen Hilfe
results-of-students = von { $count ->
    [one] { $count } Person
    *[other] { $count } Lernenden
    }
results-last-asked = Zuletzt gefragt
results-topics = Themen, schwächste zuerst
results-progress = Verlauf
results-teach = Nächste Stunde: { $count ->
    [one] das schwächste Thema
    *[other] die { $count } schwächsten Themen
    }
results-teach-done = Themen der nächsten Stunde: { $topics }
results-teach-none = Zu diesen Themen gibt es in keiner Sammlung mehr Aufgaben.
results-practice-note = Beim Üben kann jeder jeden Namen wählen. Deshalb zählt es weder für Noten noch für den Unterricht.
results-who-needs-help = Wer wobei Hilfe braucht
results-nobody-weak = Niemand, soweit die Antworten es zeigen.
results-unasked = Am längsten nicht gefragt
results-never-asked = Noch nie
results-days-ago = { $count ->
    [one] Gestern
    *[other] Vor { $count } Tagen
    }
results-find = Namen suchen
results-order = Reihenfolge
results-by-name = Nach Namen
results-by-need = Schwächste zuerst
results-by-wait = Lange nicht gefragt
results-earlier-topics = Schwächere Themen
results-later-topics = Weitere Themen
results-topics-shown = Themen { $first }–{ $last } von { $all }
results-total = Gesamt
results-whole-class = Ganze Klasse
results-no-hard = Noch fällt keine Aufgabe auf
results-no-hard-advice = Eine Aufgabe erscheint hier, sobald sie dreimal gestellt und dabei auch falsch beantwortet wurde.
results-common-wrong = Häufigste falsche Antworten
results-no-wrong-typed = Es wurde keine falsche Antwort eingegeben.
results-given = Antwort
results-expected = Lösung
results-with-figure = mit Abbildung
results-overruled = Korrigiert; zuerst: { $first }
results-restarted = { $count ->
    [one] Neustart bei offener Aufgabe
    *[other] { $count } Neustarts bei offener Aufgabe
    }
results-all-topics = Alle Themen
results-all-verdicts = Alle
results-back = Zurück zur Klasse
results-previous = Vorherige Person
results-next = Nächste Person
results-review = Antwort prüfen
results-first-verdict = bei der Abgabe
results-overruled-at = korrigiert am { $time }
results-count-right = Als richtig werten
results-count-wrong = Als falsch werten
results-count-not = Nicht werten
results-accept = Diese Antwort künftig akzeptieren
results-accepted = Diese Antwort gilt ab jetzt bei dieser Aufgabe mit diesen Zahlen als richtig.
results-author = Verfasst von
results-no-written = Noch hat niemand eine Aufgabe verfasst
results-no-written-advice = Lassen Sie in einer Stunde die Gegenseite die Aufgabe schreiben. Gelungene können Sie hier in eine Sammlung übernehmen.
results-adopt = In eine Sammlung übernehmen
results-adopt-advice = Prüfen Sie die Lösung: Nach ihr werden künftig die Antworten anderer bewertet.
results-adopt-into = Sammlung
results-adopt-new = Eine neue Sammlung
results-adopt-name = Name der neuen Sammlung
results-adopt-title = Aufgaben der Lernenden
results-adopt-now = Übernehmen
results-adopted-in = In „{ $bank }“ übernommen
results-export = Exportieren
results-pages = Lernbericht
results-export-gradebook = Eine Zeile pro Person, mit Summen und Themen. Ohne Übung.
results-export-answers = Eine Zeile pro Antwort, mit der Aufgabe, wie sie gestellt wurde.
results-export-pages = Ein PDF mit einer Seite pro Person, zum Drucken und Austeilen.
results-export-format = Format
results-export-xlsx = Tabelle (xlsx)
results-export-letter = Letter
results-export-next = Speicherort wählen
results-no-prompt = Eine Aufgabe, die mündlich, an der Tafel oder auf Papier gestellt wurde
results-hands = Handzeichen
results-hands-by-topic = Handzeichen, das schwächste Thema zuerst
results-hands-note = { $counts }. Ohne Namen gezählt und daher in keinem Einzelergebnis enthalten.
results-hands-teams = Die beiden Teams: { $one } und { $other }
results-handed-back = Zuvor zurückgegeben: { $typed }
results-authors-key = Lösung des Autors
results-key-withdrawn = Keine. Die des Autors, „{ $key }“, ist strittig oder zurückgezogen.
results-key-corrected = Die des Autors, „{ $key }“, wurde verworfen.
results-settle = Entscheiden, wer recht hat
results-adopted-struck = „{ $bank }“ enthält diese Frage noch mit der Lösung des Autors. Korrigieren oder löschen Sie sie dort.
results-dispute-advice = Werten Sie diese Antwort als richtig, ersetzt sie die Lösung des Autors. Werten Sie sie als falsch, gilt dessen Lösung. Die übrigen Antworten der Runde werden entsprechend gewertet.
results-round-advice = Richtig oder falsch gilt für alle, die in der Runde so geantwortet haben. Nicht werten gilt für die ganze Runde.
results-student-only = Nur für diese Person
results-for-many = { $offer } ({ $count })
results-changed = { $count } Antworten dieser Runde sind neu gewertet.
results-void-round = Diese Frage für niemanden werten?
results-void-round-effect = { $count } Antworten dieser Runde bleiben im Protokoll, zählen aber nirgends mehr.
