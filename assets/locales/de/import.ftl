import-place-line = Zeile { $line }
import-place-row = Zeile { $row }
import-place-sheet = { $sheet }, Zeile { $row }
import-place-position = Aufgabe { $number }
import-place-paragraph = Absatz { $number }
import-format-spreadsheet = Tabelle
import-format-bank = Math-Duel-Sammlung
import-format-list = Liste
import-unknown-format = Es wurden keine Aufgaben erkannt. Math Duel liest Listen als Text oder Word-Dokument (Aufgabe, Antworten mit Buchstaben, dann „Antwort: B“), GIFT, Moodle-XML und Tabellen mit den Spalten „Frage“ und „Antwort“.
import-no-header = Die Tabelle braucht eine Spalte „Frage“ und eine Spalte „Antwort“.
import-foreign-data = Dies ist { $format }, das Math Duel nicht liest. Speichern Sie die Aufgaben als Tabelle mit den Spalten „Frage“ und „Antwort“ oder als Liste mit „Antwort: B“ unter jeder Aufgabe.
import-foreign-latex = Dies ist ein { $format }-Dokument, das Math Duel nicht liest. Speichern Sie es als Moodle-XML (das Paket „moodle“ erzeugt es) oder als Liste mit „Antwort: B“ unter jeder Aufgabe. Formeln zwischen Dollarzeichen können bleiben.
import-foreign-platform = Dies ist { $format }, das Math Duel nicht liest. Exportieren Sie die Aufgaben erneut als Moodle-XML, GIFT, Tabelle oder Word-Dokument.
import-no-questions = Es sind keine Aufgaben enthalten.
import-too-many = Es sind mehr als { $limit } Aufgaben. Teilen Sie sie in kleinere Dateien auf.
import-too-many-lines = Die Liste hat mehr als { $limit } Zeilen. Teilen Sie sie in kleinere Dateien auf.
import-too-many-pictures = Die Bilder der Aufgaben sind zusammen größer als { $megabytes } MB. Teilen Sie die Datei in kleinere auf.
import-skip-description = Das ist nur ein Text ohne Antwort.
import-skip-essay = Eine offene Aufgabe hat keine Lösung, die ein Computer prüfen kann.
import-skip-matching = Zuordnungsaufgaben lassen sich im Duell nicht stellen.
import-skip-gaps = Sie hat mehrere Antwortgruppen, GIFT erlaubt nur eine. Machen Sie aus jeder eine Aufgabe.
import-skip-kind = Aufgaben vom Typ „{ $kind }“ lassen sich im Duell nicht stellen.
import-skip-brace = Die geschweiften Klammern um die Antworten passen nicht. Setzen Sie vor eine Klammer, die nur Text ist, einen Backslash.
import-skip-no-prompt = Der Aufgabentext fehlt.
import-skip-no-answer = Die Antwort fehlt.
import-skip-none-right = Keine Antwort ist als ganz richtig markiert.
import-skip-few-choices = Es braucht mindestens zwei verschiedene Antwortmöglichkeiten.
import-skip-many-choices = Es gibt mehr als { $limit } Antworten.
import-skip-no-such-choice = Die Lösung „{ $key }“ bezeichnet keine der Antwortmöglichkeiten.
import-skip-picture-choices = Eine Antwort ist ein Bild oder eine Formel alter Art; möglich sind nur Text und Mathematik.
import-skip-not-a-number = Statt „{ $text }“ müsste hier eine Zahl stehen.
import-skip-date = Die Tabellenkalkulation hat aus einer Zelle das Datum oder die Uhrzeit „{ $text }“ gemacht, wie bei 1/2. Formatieren Sie die Spalte als Text und geben Sie den Wert neu ein.
import-skip-error-cell = Eine Zelle enthält den Fehler { $text }. Formatieren Sie die Spalte als Text und geben Sie den Wert neu ein.
import-skip-extra-cells = Die Zeile hat mehr Zellen als Überschriften. Setzen Sie Text mit Komma oder Semikolon in doppelte Anführungszeichen.
import-skip-formula = Die Formel „{ $text }“ nutzt eine hier unbekannte Funktion oder einen Platzhalter ohne Werte.
import-skip-too-long = Einer der Texte ist länger als { $limit } Zeichen.
import-skip-two-keys = Zwei verschiedene Antworten werden als richtig genannt, eine davon durch „{ $key }“. Korrigieren Sie die Lösung.
import-skip-stray-key = Bei den Lösungen am Ende ist eine für Nummer { $number } übrig. Prüfen Sie die Nummerierung.
import-skip-unclear-key = Die Nummern zeigen nicht, welche der Lösungen am Ende zu dieser Aufgabe gehört. Geben Sie jeder Aufgabe eine eigene Nummer.
import-note-partial = „{ $text }“ gab Teilpunkte. Hier gilt es als falsch: Ein Angriff gelingt oder scheitert.
import-note-missing-picture = Das Bild „{ $name }“ fehlt: Die Datei verweist nur darauf. Sie können es im Editor einfügen.
import-note-picture-left-out = Das Bild „{ $name }“ wurde weggelassen. Eine Aufgabe zeigt ein Bild beim Aufgabentext: PNG, JPEG, GIF oder ein SVG ohne fremde Teile, bis 6 MB.
import-note-media = Ein Video, ein Ton, eine Zeichnung aus Formen oder eine Formel alter Art wurde weggelassen. Word kann alte Formeln umwandeln: Doppelklicken Sie auf eine.
import-note-table = Aus einer Tabelle wurden Textzeilen.
import-note-equal-choices = Die Antwortmöglichkeit „{ $text }“ stand zweimal da und bleibt einmal.
import-note-wildcard = In „{ $text }“ stand das * für beliebigen Text. Es wurde entfernt.
import-note-letter-case = Groß- und Kleinschreibung wurde unterschieden. Bei Textantworten zählt sie hier nicht.
import-note-read-as = „{ $written }“ lässt sich auf zwei Arten lesen. Gelesen wurde { $read }.
import-note-tolerance = Die richtigen Antworten hatten verschiedene Toleranzen. Jetzt gilt für alle die größte.
import-note-units = Nur die Haupteinheit wurde übernommen, ohne { $units }.
import-note-latex = Die Formel „{ $latex }“ lässt sich nicht setzen und erscheint so, wie sie geschrieben wurde.
import-note-edited = Seit dem Export bearbeitet. Sie kommt so, wie die Datei sie zeigt: in einer Sprache, mit festen Zahlen.
import-note-figure-mentioned = Der Text nennt eine Abbildung, aber es kam keine mit. Sie können sie im Editor hinzufügen.
import-note-stressed = Es ist keine Lösung angegeben. „{ $text }“ gilt als richtig, weil nur diese Antwort fett, unterstrichen oder farbig ist.
import-note-unsure-key = „{ $key }“ ist vielleicht nicht die Antwort, wie man sie im Duell gäbe. Prüfen Sie die Lösung.
import-note-text-above = „{ $text }“ stand über der Aufgabe und wurde als Teil von ihr genommen.
import-remark-moodle = Moodles Fragetitel, Tags, Punkte, Abzüge, Hinweise und Lob für richtige Antworten werden nicht verwendet.
import-remark-columns = Nicht verwendete Spalten: { $names }.
import-remark-sheet = Das Blatt „{ $name }“ hat keine Spalten für Fragen und Antworten und wurde nicht gelesen.
import-remark-no-header = Da Überschriften fehlen, wurde die erste Spalte als Fragen und die zweite als Antworten gelesen.
import-remark-lines = Überschriften und andere Zeilen, die keine Aufgabe sind: { $lines }
import-summary = Bereit: { $ready }. Ausgelassen: { $skipped }.
import-tab-in = Aufgaben importieren
import-tab-out = Sammlung exportieren
import-drop = Datei hierher ziehen
import-drop-now = Loslassen, um die Aufgaben zu sehen
import-formats = Eine Liste in Word oder als Text, Moodle-XML, GIFT, eine Tabelle (auch aus Kahoot, Blooket, Gimkit oder Quizizz) oder eine Sammlung aus dem Kollegium.
place-drop = Sie können die Datei auch auf dieses Fenster ziehen.
import-choose = Datei wählen…
import-choose-title = Datei importieren
import-type-path = Pfad eingeben
import-no-chooser = Dieser Computer zeigt keine Dateiauswahl. Geben Sie den Pfad ein.
import-one-at-a-time = Dateien werden einzeln importiert. Dies ist die erste.
import-paste = Oder einfügen
import-paste-advice = Zellen aus einer Tabelle, GIFT oder eine Liste wie diese.
import-paste-field = Eingefügte Aufgaben
import-paste-hint = Was ist 7 · 8?
    A) 54
    B) 56
    Antwort: B
import-pasted = Eingefügte Aufgaben
import-preview = Vorschau
import-example = In einer Tabelle schreiben
import-example-advice = Zwei Spalten genügen: Frage und Antwort. Mit falschen Antworten wird daraus eine Auswahlaufgabe.
import-example-save = Vorlage zum Ausfüllen speichern
import-reading = Wird gelesen…
import-list-ready = Bereit ({ $count })
import-list-changed = Mit Änderungen ({ $count })
import-list-skipped = Ausgelassen ({ $count })
import-some-skipped = { $count ->
    [one] Eine Aufgabe lässt sich nicht übernehmen. Den Grund nennt „Ausgelassen“.
    *[other] { $count } Aufgaben lassen sich nicht übernehmen. Die Gründe nennt „Ausgelassen“.
    }
import-earlier = Vorherige
import-later = Nächste
import-range = { $first } bis { $last } von { $count }
import-kind-choice = Auswahl
import-kind-choices = Mehrfachauswahl
import-kind-truth = Wahr oder falsch
import-kind-template = Jedes Mal neue Zahlen
import-right = Richtig: { $answer }
import-into = In welche Sammlung?
import-new-bank = Eine neue Sammlung
import-bank-name = Name der neuen Sammlung
import-for-lesson = In der nächsten Stunde nutzen
import-go = { $count ->
    [0] Nichts zu importieren
    [one] 1 Aufgabe importieren
    *[other] { $count } Aufgaben importieren
    }
import-done = In „{ $bank }“ gespeichert
import-added = { $count ->
    [0] Keine Aufgabe ist neu.
    [one] Eine Aufgabe ist neu.
    *[other] { $count } Aufgaben sind neu.
    }
import-replaced = { $count ->
    [one] Eine ersetzt ihre bisherige Fassung in der Sammlung.
    *[other] { $count } ersetzen ihre bisherigen Fassungen in der Sammlung.
    }
import-already-there = { $count ->
    [one] Eine ist schon in der Sammlung und wird nicht verdoppelt.
    *[other] { $count } sind schon in der Sammlung und werden nicht verdoppelt.
    }
import-ticked = Die Sammlung ist für die nächste Stunde ausgewählt.
import-to-lesson = Stunde vorbereiten
import-to-questions = Aufgaben bearbeiten
import-another = Weitere importieren
export-extension = Der Name muss eine dieser Endungen haben: { $known }.
export-empty = Die Sammlung enthält keine Aufgabe, die sich exportieren lässt.
export-saved = Gespeichert als { $file }
export-note-fixed = Aufgaben mit wechselnden Zahlen ({ $count }) erscheinen mit einmal ausgelosten Zahlen. Wieder hier importiert, wechseln sie wie zuvor.
export-note-letters = Moodle vergleicht Brüche und Terme Zeichen für Zeichen und lehnt andere richtige Schreibweisen ab. Betroffene Aufgaben: { $count }.
export-note-figures = Die Tabelle zeigt keine Abbildungen ({ $count }). Beim Import hier sind sie wieder da.
export-note-left-out = „{ $text }“ wurde ausgelassen. { $why }
export-column-question = Frage
export-column-answer = Antwort
export-column-wrong = Falsch { $number }
export-column-also = Auch richtig { $number }
export-column-topic = Thema
export-column-level = Niveau
export-column-solution = Lösungsweg
export-column-unit = Einheit
export-column-tolerance = Toleranz
export-column-kind = Typ
export-tick-all = Mehrere Antworten
export-example-name = Meine Aufgaben
export-example-number = Was ist 1/2 + 1/4?
export-example-expression = Multipliziere (x + 1)^2 aus.
export-example-choice = Welche dieser Zahlen ist eine Primzahl?
export-example-truth = Jedes Quadrat ist ein Rechteck.
export-which = Welche Sammlung?
export-count = { $count ->
    [one] 1 Aufgabe
    *[other] { $count } Aufgaben
    }
export-for-whom = Wofür?
export-bank = Für Kolleginnen und Kollegen mit Math Duel
export-bank-advice = Eine Datei mit allem: Bildern, wechselnden Zahlen und Übersetzungen.
export-workbook = Zum Bearbeiten in einer Tabelle
export-workbook-advice = Eine Aufgabe pro Zeile, für Excel oder LibreOffice. Beim erneuten Import kommen Ihre Änderungen mit; die übrigen Zeilen bleiben, wie sie waren.
export-moodle = Für Moodle
export-moodle-advice = Mit Abbildungen und Einheiten. Öffnen Sie in Moodle die Fragensammlung, dann Import, und wählen Sie „Moodle-XML-Format“.
export-gift = Als GIFT-Text
export-gift-advice = Reiner Text, den Moodle und viele andere Quizprogramme lesen.
export-go = Speichern unter…
export-title = „{ $bank }“ exportieren ({ $format })
import-note-may-be-date = Die Antwort { $number } könnte von einem Bruch stammen, aus dem die Tabellenkalkulation ein Datum gemacht hat. Bitte prüfen Sie sie.
import-note-lines = Ein Teil des Textes war über-, unter- oder durchgestrichen. Der Strich wird nicht gezeigt.
