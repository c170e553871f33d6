## Why a question cannot be asked as four choices

choices-several-right = Mehrere Antworten müssen angekreuzt werden, eine Karte zeigt aber nur eine.
choices-words = Die Antwort ist ein Text. Aus drei eingetragenen typischen Fehlern werden die falschen Antworten.
choices-nothing-alike = Keine falsche Antwort sieht aus wie diese. Aus drei eingetragenen typischen Fehlern werden die falschen Antworten.
choices-names-letters = Eine Antwort nennt andere mit ihren Buchstaben, daher kann keine wegfallen.

## In the editor

choices-preview = Wie mit Antwortkarten
choices-refused = Mit Antwortkarten geht diese Aufgabe an eine ausgeloste Person. { $why }
