records-damaged = { $file }: Die Daten hier sind beschädigt oder fehlen. Öffnen Sie das Fenster von Math Duel oder führen Sie „mathduel doctor --repair“ aus, um zur letzten intakten Sicherung zurückzukehren.
records-not-ours = { $file }: Diese Datei enthält keine Daten von Math Duel. Sie wurde nicht verändert.
records-empty-name = Der Name ist leer.
records-name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
records-class-exists = Es gibt schon eine Klasse „{ $name }“.
records-no-classes = Es gibt keine Klasse „{ $name }“: Dieser Datenordner hat noch keine Klassen.
records-no-such-class = Es gibt keine Klasse „{ $name }“. Vorhanden sind: { $known }.
records-gone = Das ist nicht mehr in den Daten vorhanden.
records-verdict-wrong = Falsch
records-verdict-right = Richtig
records-verdict-void = Nicht gewertet
records-ending-answered = Mündlich oder auf Papier beantwortet
records-ending-gave-up = Aufgegeben
records-ending-timed-out = Zeit abgelaufen
records-ending-wrong-key = Die vorgegebene Lösung war falsch
records-setting-individual = Einzeln
records-setting-team = Im Team
records-setting-practice = Übung
records-occasion-monster = Angriff auf ein Monster
records-occasion-direct = Direkter Angriff
records-occasion-rebound = Nachschuss
records-occasion-paper = Auf Papier
records-occasion-warm-up = Aufwärmen
records-occasion-second-try = Zweiter Versuch
records-occasion-exit-ticket = Abschlussfrage
records-source-bank = Aus der Sammlung
records-source-picked = Von der Gegenseite gewählt
records-source-written = Von der Gegenseite geschrieben
records-source-teacher = Von der Lehrkraft gestellt
pin-wrong = Das ist nicht die PIN.
pin-wrong-code = Das ist nicht der Wiederherstellungscode.
pin-wait = Zu viele Fehlversuche. Versuchen Sie es in { $seconds ->
    [one] einer Sekunde
    *[other] { $seconds } Sekunden
    } erneut.
pin-bad-length = Eine PIN hat { $least } bis { $most } Zeichen.
pin-prompt = PIN der Lehrkraft (beim Tippen sichtbar):
pin-needed = Dieser Befehl braucht die PIN der Lehrkraft. Führen Sie ihn in einem Terminal aus oder setzen Sie die PIN in die Umgebungsvariable { $variable }.
records-in-the-way = { $file }: Hier liegen Daten, die nicht überschrieben werden. Wählen Sie einen anderen Ort.
records-not-empty = { $file }: Hier gibt es schon Klassen. Erfundene Daten kommen nur in einen leeren Datenordner: Nennen Sie einen mit --data-dir.
records-merged = Beim Zusammenführen ergänzt – Klassen: { $classes }, Lernende: { $students }, Antworten: { $answers }, Korrekturen: { $overrules }.
records-erased-there = { $count ->
    [one] Eine Person wurde auf dem anderen Computer gelöscht und ist
    *[other] { $count } Personen wurden auf dem anderen Computer gelöscht und sind
    } hier noch vorhanden: Zusammenführen löscht nie.
records-backup-routine = Regelmäßig
records-backup-before-restore = Vor einer Wiederherstellung
records-backup-before-merge = Vor einem Zusammenführen
records-backup-before-damage = Letzte vor einem Schaden
records-saved = Gespeichert als { $file }
records-close = Schließen
records-ending-vetoed = Von der Lehrkraft abgelehnt
records-ending-replaced = Von der Lehrkraft ersetzt
records-ending-disputed = Weicht von der Lösung des Autors ab
records-unreadable = Etwas Gespeichertes lässt sich nicht lesen ({ $detail }). Es wurde nicht verändert.
records-demo-made = Die Klasse „{ $class }“ ist erfunden – Lernende: { $students }, Antworten: { $answers }.
records-restored-over = Die Sicherung wurde wiederhergestellt. Der vorherige Stand liegt in { $file }
records-healthy = { $folder }: Daten, Sicherungen, Sammlungen und Karten sind in Ordnung.
records-last-good = Die letzte intakte Sicherung ist vom { $time }: { $file }
records-no-good-backup = Es gibt keine automatische Sicherung mit Daten.
