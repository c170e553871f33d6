math-kind-number = Zahl
math-kind-expression = Term
math-kind-equation = Gleichung
math-kind-inequality = Ungleichung
math-kind-set = Menge
math-kind-interval = Intervall
math-kind-tuple = Punkt oder Tupel
math-kind-matrix = Matrix
math-kind-text = Kurzer Text
math-form-factored = Faktorisiert
math-form-expanded = Ausmultipliziert
math-form-lowest-terms = Vollständig gekürzt
math-form-worked-out = Ausgerechnet
math-form-solved = Aufgelöst
math-form-scientific = Wissenschaftliche Schreibweise
math-form-fraction = Bruch
math-form-slope-intercept = y = mx + b
math-read-empty = Es wurde nichts eingegeben.
math-read-too-long = Das ist zu lang: Erlaubt sind { $limit } Zeichen.
math-read-too-deep = Zu viele Klammern oder Potenzen stehen ineinander.
math-read-unexpected = „{ $text }“ kann dort nicht stehen.
math-read-unknown-word = „{ $text }“ lässt sich nicht als Mathematik lesen.
math-read-doubtful-word = „{ $text }“ könnte den Wert ändern. Gib die Antwort ohne dieses Wort ein.
math-read-unclear = Es ist nicht klar, was davon deine Antwort ist. Gib nur die Antwort selbst ein.
math-read-bad-number = Prüfe die Punkte und Kommas in „{ $text }“.
math-read-ends-early = Am Ende fehlt etwas.
math-read-unclosed = Eine Klammer ist noch offen.
math-read-missing-operator = Zwischen zwei Zahlen fehlt ein Zeichen.
math-read-arguments = „{ $name }“ hat zu viele oder zu wenige Werte in der Klammer.
math-read-ragged-matrix = Die Zeilen der Matrix sind verschieden lang.
math-undefined = Das ist nicht definiert, wie eine Division durch null.
math-too-large = Das ist zu groß zum Ausrechnen.
math-unbound = „{ $name }“ hat keinen Wert bekommen.
math-not-a-number = Hier wird eine einzelne Zahl gebraucht.
math-not-a-condition = Hier wird eine Bedingung wie a < b gebraucht.
math-right = Richtig.
math-wrong-value = Das ist nicht die Lösung.
math-wrong-hedge = Die Aufgabe hat eine Lösung, genannt wurden mehrere.
math-wrong-step = Die beiden Seiten eines Gleichheitszeichens sind verschieden.
math-wrong-unit = Die Einheit ist falsch.
math-wrong-incomplete = Ein Teil der Lösung fehlt.
math-retype-kind = { $kind ->
    *[number] Gesucht ist eine Zahl, etwa 12 oder 3/4.
    [expression] Gesucht ist ein Term, etwa 2x + 1.
    [equation] Gesucht ist eine Gleichung mit Gleichheitszeichen.
    [inequality] Gesucht ist eine Ungleichung, etwa x > 7.
    [set] Gesucht ist eine Liste von Werten, etwa 7; 11.
    [interval] Gesucht ist ein Intervall oder eine Ungleichung, etwa [7; 11[ oder x > 7.
    [tuple] Gesucht sind Werte in fester Reihenfolge, etwa (7; 11).
    [matrix] Gesucht ist eine Matrix, Zeile für Zeile, etwa [7 0; 5 11].
    }
math-retype-form = { $form ->
    [factored] Gib die Antwort vollständig faktorisiert an.
    [expanded] Gib die Antwort ausmultipliziert und zusammengefasst an.
    [lowest-terms] Gib die Antwort als vollständig gekürzten Bruch an.
    *[worked-out] Gib die Antwort ausgerechnet an, mit gekürzten Brüchen und vereinfachten Wurzeln.
    [solved] Gib die Antwort aufgelöst an, mit der Variablen allein auf einer Seite.
    [scientific] Gib die Antwort in wissenschaftlicher Schreibweise an, etwa 7,1 · 10^5.
    [fraction] Gib die Antwort als einen vollständig gekürzten Bruch an, etwa 11/7.
    [slope-intercept] Gib die Antwort in der Form y = mx + b an.
    }
math-retype-ambiguous = Das lässt sich auf zwei Arten lesen. Welche meinst du? Setze Klammern und ein Semikolon zwischen Werte.
math-retype-rounded = Gib den exakten Wert an, keinen gerundeten.
math-retype-unit = Gib die Antwort in { $unit } an.
math-retype-letter = Schreibe die Antwort mit der Variablen { $letter }.
math-retype-brackets = Schreibe die Werte in geschweifte Klammern oder ohne Klammern.
math-retype-percent = Gib nur die Zahl an, ohne Prozentzeichen.
math-retype-wording = Prüfe die Schreibweise und gib nur die Antwort selbst ein.
math-retype-slip = Ein Schritt der Rechnung stimmt nicht. Prüfe ihn oder gib nur das Ergebnis ein.
math-retype-counted = Gezählt wird hier in „{ $things }“.
math-key-unusable = Die Musterlösung ist nicht verwendbar. { $why }
math-key-tolerance = Die Toleranz muss eine Zahl ab null sein.
math-batch-line = Das ist kein JSON-Objekt mit den Texten „expected“ und „given“ und bekannten Werten für „kind“, „form“ und „lang“ (siehe Spalte { $column }).
math-solve-beyond = Diese Aufgabe kann die App nicht lösen; im Streitfall entscheidet die Lehrkraft.
math-solve-too-large = Diese Zahlen sind zu groß, um von Hand zu rechnen.
math-or = oder
math-and = und
