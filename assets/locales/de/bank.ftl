bank-level-easy = Leicht
bank-level-medium = Mittel
bank-level-hard = Schwer
bank-true = Wahr
bank-false = Falsch
bank-field-id = Kennung
bank-field-skill = Kompetenz
bank-field-parameter = Variable { $name }
bank-field-conditions = Bedingungen
bank-field-prompt = Aufgabentext
bank-field-figure = Abbildung
bank-field-answer = Antwort
bank-field-tolerance = Toleranz
bank-field-accepted = Weitere richtige Antworten
bank-field-solution = Lösungsweg
bank-field-mistakes = Typische Fehler
bank-fault-formula = „{ $text }“: { $why }
bank-fault-empty = Hier steht noch nichts.
bank-fault-bad-name = Ein Name beginnt mit einem Buchstaben und enthält nur Buchstaben und Ziffern.
bank-fault-name-taken = Dieser Name ist schon vergeben.
bank-fault-unknown-name = „{ $name }“ ist hier nicht bekannt.
bank-fault-named-early = „{ $name }“ wird verwendet, bevor es einen Wert hat.
bank-fault-too-many = Das ist zu viel: Die Grenze liegt bei { $limit }.
bank-fault-empty-range = In diesem Bereich liegt kein Wert.
bank-fault-unmet = Es wurden keine Zahlen gefunden, die alle Bedingungen erfüllen.
bank-fault-unclosed = Zu einem „[[“ fehlt das „]]“.
bank-fault-own-answer = Die eigene Antwort, { $text }, würde nicht als richtig gelten: { $why }
bank-fault-few-choices = Es braucht mindestens zwei Auswahlantworten.
bank-fault-no-right-choice = Keine Auswahlantwort ist als richtig markiert.
bank-fault-equal-choices = Zwei Auswahlantworten sind gleich: { $text }
bank-fault-no-triangle = Diese drei Längen ergeben kein Dreieck.
bank-fault-latex = Diese Formel lässt sich nicht setzen: { $text }
bank-fault-gives-away = „{ $text }“ abzuschreiben würde als richtig gelten.
bank-fault-blemish = So stünde es in keinem Schulbuch: { $text }
bank-fault-untranslated = Ein Text fehlt auf { $missing }.
bank-fault-few-draws = Es entstehen { $found } verschiedene Aufgaben statt { $wanted }.
bank-id-taken = Eine andere Datei enthält schon die Sammlung „{ $id }“, daher wird diese nicht verwendet.
bank-question-fault = Aufgabe „{ $id }“. { $fault }
bank-question-gone = Die Aufgabe ist nicht mehr in ihrer Sammlung oder hat keine getippte Antwort.
bank-unknown = Es gibt keine Sammlung „{ $id }“. „mathduel bank list“ nennt alle.
bank-unknown-question = Die Sammlung hat keine Aufgabe „{ $id }“.
bank-lint-count = { $count ->
    [0] Keine Probleme.
    [one] Ein Problem.
   *[other] { $count } Probleme.
}
bank-fault-not-whole = Beide Grenzen müssen ganze Zahlen sein.
bank-fault-unfinished = { $text } lässt sich weiter vereinfachen, daher gelten Antworten in jeder Form.
