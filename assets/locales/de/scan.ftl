answer-cards-title = Antwortkarten
answer-cards-number = Karte { $number }
answer-cards-advice = Dreh die Karte, bis dein Buchstabe oben steht, und zeig diese Seite zur Kamera. Halte sie gerade und am Rand, ohne Finger auf dem schwarzen Quadrat.
answer-cards-unknown = „{ $name }“ ist nicht in dieser Klasse. Zu ihr gehören: { $known }.
answer-cards-none-left = Eine Klasse hat höchstens { $most } Karten. Keine bleibt für: { $names }.
answer-cards-about = Die ganze Klasse antwortet auf einmal: Alle drehen ihre Karte so, dass A, B, C oder D oben steht, und eine Kamera liest sie. Die Karte gilt das ganze Jahr. Drucken Sie einseitig auf mattem Papier.
answer-cards-named = Mit Namen
answer-cards-numbered = Nummeriert
answer-cards-count = Karten im Satz
answer-cards-which = Welche Karten
answer-cards-all = Alle
answer-cards-size = Größe einer Karte
answer-cards-whole = Ganzes Blatt
answer-cards-half = Halb (A5)
answer-cards-range = Eine einfache Webcam liest sie aus etwa { $good } m, bei schlechtem Licht aus { $poor } m.
answer-cards-too-many = Nur { $most } Schüler einer Klasse können eine Karte haben.
scan-found = { $file }: { $count ->
    [0] keine Karten
    [one] 1 Karte
   *[other] { $count } Karten
}
photo-unknown-format = Das ist kein JPEG-, PNG- oder GIF-Bild. Speichern Sie das Foto als JPEG und versuchen Sie es erneut.
photo-damaged = Dieses Bild ist beschädigt oder wurde nicht vollständig kopiert.
photo-too-many-pixels = Dieses Bild hat mehr als { $limit } Megapixel. Fotografieren Sie mit geringerer Auflösung.
camera-missing = Keine Kamera gefunden. Schließen Sie eine an oder verwenden Sie Fotos.
camera-busy = Ein anderes Programm benutzt die Kamera. Schließen Sie dieses Programm.
camera-forbidden-windows = Windows lässt Math Duel nicht an die Kamera. Erlauben Sie in den Windows-Einstellungen unter Datenschutz → Kamera den Zugriff für Desktop-Apps.
camera-forbidden-linux = Dieses Benutzerkonto darf die Kamera nicht verwenden. Lassen Sie es von der Systembetreuung in die Gruppe „video“ aufnehmen.
camera-unplugged = Die Kamera wurde getrennt. Schließen Sie sie wieder an, dann geht es weiter.
camera-no-picture = Die Kamera liefert kein Bild. Ziehen Sie den Stecker und schließen Sie sie wieder an.
camera-failed = Die Kamera lässt sich nicht verwenden. Das System meldet: { $detail }
reading-start = Karten lesen
reading-starting = Die Kamera startet …
reading-picture = Was die Kamera sieht
reading-advice = Nehmt die Karte herunter, sobald euer Name abgehakt ist.
reading-drop = Sie können auch Fotos auf dieses Fenster ziehen.
reading-key-in = Wählen Sie einen Namen, um die Antwort einzutippen.
reading-phone = Mein Handy nutzen
reading-phone-advice = Scannen Sie den Code mit Ihrem eigenen Handy, im selben Netz wie dieser Computer, und fotografieren Sie die Klasse. Der Code gilt für das erste Handy, das ihn öffnet, die ganze Stunde lang.
reading-seen = { $count ->
    [0] Auf diesem Foto ist keine Karte.
    [one] Auf diesem Foto ist 1 Karte.
    *[other] Auf diesem Foto sind { $count } Karten.
    }
reading-try = Kamera ausprobieren
reading-camera = Kamera
reading-try-advice = { $width } × { $height } Pixel. Lassen Sie in der letzten Reihe eine Karte hochhalten.
reading-card = Karte { $number }: { $letter }
