records-damaged = { $file }: Die Datei ist beschädigt. Öffnen Sie das Fenster von Math Duel oder führen Sie „mathduel doctor“ aus, um eine intakte Sicherung zu finden.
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
