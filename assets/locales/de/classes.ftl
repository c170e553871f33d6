classes-new = Neue Klasse
classes-first = Legen Sie Ihre erste Klasse an
classes-show-archived = Archivierte ({ $count })
classes-name = Name der Klasse
classes-name-example = Zum Beispiel 10b
classes-list = Namen, einer pro Zeile
classes-list-advice = Tippen Sie die Namen ein, oder kopieren Sie sie aus einer Tabelle oder einem Dokument.
classes-from-file = Aus dieser Datei gelesen
classes-preview = Vorschau: { $count ->
    [one] { $count } Name
    *[other] { $count } Namen
    }
classes-preview-empty = Die Namen erscheinen hier so, wie sie gespeichert werden. Nummern und Reihenfolge bleiben erhalten.
classes-known = schon in der Klasse
classes-create = Klasse anlegen
classes-add-to = Lernende zu { $class } hinzufügen
classes-add-count = { $count ->
    [one] { $count } Person
    *[other] { $count } Personen
    } hinzufügen
classes-added = { $count ->
    [one] Eine Person wurde hinzugefügt.
    *[other] { $count } Personen wurden hinzugefügt.
    }
classes-count = { $count ->
    [one] { $count } Person
    *[other] { $count } Lernende
    }
classes-new-student = Weiterer Name
classes-add = Hinzufügen
classes-paste = Liste einfügen
classes-import = Schuldatei importieren
classes-import-which = Wählen Sie die Klassenliste (xlsx, xls, ods, csv oder txt). Sie sehen die Namen, bevor etwas gespeichert wird.
classes-empty = Noch niemand in der Klasse
classes-empty-advice = Tippen Sie oben einen Namen und drücken Sie die Eingabetaste, oder übernehmen Sie gleich die ganze Liste.
classes-archived-students = Archiviert: Die Daten bleiben erhalten, im Unterricht erscheinen sie nicht
classes-edit = Klasse bearbeiten
classes-save = Speichern
classes-archive = Archivieren
classes-unarchive = Zurückholen
classes-archive-advice = Eine archivierte Klasse behält ihre Daten und wird für keine Stunde angeboten.
classes-merge = Zusammenführen…
classes-merge-title = { $name } zusammenführen
classes-merge-into = Zusammenführen mit…
classes-merge-now = Zusammenführen
classes-merge-class = Alle aus { $name } wechseln mit ihren Daten in die gewählte Klasse. { $name } wird danach archiviert.
classes-merge-student = Für eine Person, die doppelt eingetragen wurde. Der gewählte Eintrag erhält alle Antworten, und { $name } verschwindet aus der Liste. Das lässt sich nicht rückgängig machen.
classes-delete = Löschen…
classes-delete-title = { $name } löschen?
classes-delete-class = Die Klasse wird endgültig gelöscht, auch aus den automatischen Sicherungen (Lernende: { $students }, Antworten: { $answers }). Wenn die Daten bleiben sollen, archivieren Sie sie.
classes-delete-student = Der Name, { $answers } sowie gespeicherte Duelle und Decks werden endgültig gelöscht, auch aus den automatischen Sicherungen. Wenn die Daten bleiben sollen, archivieren Sie die Person.
classes-erase = Endgültig löschen
classes-erased = Gelöscht. Von Ihnen selbst gespeicherte Sicherungen bleiben unverändert.
classes-erased-but = Gelöscht, aber diese Dateien ließen sich nicht bereinigen und können den Namen noch enthalten: { $files }
classes-student-name = Name
classes-namesake = Dieser Name kommt in der Klasse mehrfach vor und erscheint deshalb mit einer Nummer. Ein Anfangsbuchstabe oder Spitzname macht die Unterscheidung leichter.
classes-time = Zeit pro Aufgabe
classes-time-usual = Normal
classes-time-unlimited = Ohne Limit
classes-move = Klasse (die Daten ziehen mit um)
classes-results = Ergebnisse ansehen

## The register

classes-number = Nummer in der Klassenliste
classes-number-short = Nr.
classes-number-range = Bitte eine Zahl von 1 bis { $highest } eingeben oder leer lassen.
classes-number-taken = Diese Nummer hat schon { $name }.
classes-number-by-name = Alphabetisch nummerieren
classes-number-advice = Das ersetzt alle Nummern. Für die Nummern und die Reihenfolge der Schule deren Liste erneut importieren.
classes-left = hat die Klasse verlassen
classes-line-up = Nummern und Reihenfolge übernehmen
classes-lined-up = Die Klasse hat ihre neuen Nummern und ihre neue Reihenfolge.

## A new school year

year-new = Neues Schuljahr
year-advice = Klassen, die bei Ihnen bleiben, bitte ankreuzen. Die anderen werden archiviert, und ihre Namen sind frei für die neuen.
year-goes-on = { $name } bleibt
year-name = Neuer Name von { $name }
year-archived = Wird als „{ $name }“ archiviert
year-keeps = Nichts wird gelöscht: Antworten, Noten und Anwesenheit bleiben. Die Notenzeiträume werden um ein Jahr verschoben neu angelegt; die Tage lassen sich anpassen.
year-start = Neues Jahr beginnen
year-started = Das neue Schuljahr hat begonnen. Jetzt die Listen der neuen Klassen importieren.
