devices-button = Geräte
devices-use = Geräte nutzen
devices-title = Mach am Handy oder Computer mit
devices-step-wifi = Geh ins WLAN der Klasse. Internet ist nicht nötig.
devices-step-scan = Scanne den QR-Code, oder tippe die Adresse im Browser ein.
devices-step-code = Tippe den Code von deinem Zettel ein.
devices-step-code-or-name = Tippe den Code von deinem Zettel ein, oder wähle deinen Namen.
devices-qr = QR-Code der Adresse
devices-opening = Der Zugang für Geräte wird vorbereitet …
devices-count = { $count } von { $all } verbunden
devices-line = Mitmachen unter { $address }  ·  { $count } verbunden
devices-waiting = { $count ->
    [one] Eine Person wartet auf Einlass
    *[other] { $count } warten auf Einlass
    }
devices-let-all-in = { $count ->
    [one] Eine Person hereinlassen
    *[other] { $count } hereinlassen
    }
devices-let-in = { $name } hereinlassen, Zahl { $number }
devices-refuse = { $name } abweisen, Zahl { $number }
devices-knock = { $name } möchte herein. Dieselbe Zahl steht auf dem Gerät.
devices-knock-doubtful = Auch ein anderes Gerät trägt den Namen { $name }. Vergleichen Sie die Zahlen, bevor Sie dieses hereinlassen.
devices-offer-names = Wer keinen Zettel hat, darf seinen Namen wählen
devices-none = nicht angemeldet
devices-away = angemeldet, aber die Seite ist nicht offen
devices-connected = verbunden
devices-device = Gerät: { $presence }
devices-move-advice = Läuft das Gerät unter dem falschen Namen, übertragen Sie es. Nach dem Entfernen gilt der Code weiter.
devices-move-to = Wem gehört es?
devices-move = Gerät übertragen
devices-remove = Gerät entfernen
devices-code = Code
devices-renew-advice = Kennt jemand anderes den Code, vergeben Sie einen neuen. Der alte Zettel gilt dann nicht mehr, und das Gerät wird abgemeldet.
devices-renew = Neuen Code vergeben
devices-renewed = Der neue Code steht nur auf dem neuen Zettel. Für heute genügt es, den Namen zu wählen.
devices-print-slip = Diesen Zettel drucken
devices-print-slips = Zettel drucken
devices-slips = Codes für Geräte
devices-slips-advice = Ein Zettel pro Person, mit dem Code für Handy oder Computer. Die Codes gelten das ganze Jahr. Sie stehen nur in der Datei, nicht in der Vorschau.
devices-turn-off = Geräte ausschalten
devices-go-on-drawn = Mit geloster Person weitermachen
devices-go-on-without = Ohne Geräte weitermachen
devices-trouble = Geräte können sich nicht verbinden
devices-no-network-advice = Verbinden Sie ihn mit dem WLAN der Klasse oder mit irgendeinem Router. Internet ist nicht nötig. Der QR-Code erscheint dann von selbst.
devices-fault-advice = Die Stunde geht auch ohne sie. Passiert das wieder, zeigen Sie diese Meldung der IT der Schule.
devices-again = Noch einmal versuchen
devices-check = Verbindung prüfen
devices-what-to-try = Wenn jemand nicht hereinkommt
devices-addresses = Die Adresse im QR-Code
devices-reached = Erreicht
devices-link-hotspot = Hotspot dieses Computers
devices-link-wireless = WLAN
devices-link-wired = Kabel
devices-link-unconfigured = Kein Router gefunden
devices-link-virtual = VPN oder virtuell
devices-link-own = Nur dieser Computer
devices-link-named = Beim Start von Math Duel angegeben
