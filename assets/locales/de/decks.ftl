decks-title = Deck bauen
decks-own = Meine Decks
decks-class = Klasse
decks-student = Name
decks-guest = Gast
decks-new = Leeres Deck
decks-new-name = Mein Deck
decks-none = Noch kein Deck. Am schnellsten geht es mit der Kopie eines fertigen Decks: Wähle unten eines aus.
decks-ready = Mit einem fertigen Deck anfangen
decks-copy = { $name } kopieren
decks-copy-name = { $name } (Kopie)
decks-delete = { $name } löschen
decks-delete-question = „{ $name }“ löschen?
decks-delete-consequence = Dieses Deck lässt sich nicht wiederherstellen.
decks-delete-now = Deck löschen
decks-unfinished = Noch nicht spielbereit
decks-binder = Alle Karten
decks-this-card = Gewählte Karte
decks-this-deck = Mein Deck ({ $count })
decks-search = Namen und Effekte durchsuchen
decks-all = Alle
decks-monsters = Monster
decks-spells = Zauber
decks-traps = Fallen
decks-extra = Extra
decks-no-card = Keine Karte passt
decks-search-tip = Versuche es mit weniger Wörtern oder einer anderen Kartenart, Stufe oder ATK.
decks-add = { $card } ins { $part } legen
decks-remove = { $card } aus dem { $part } nehmen
decks-name = Name des Decks
decks-legal = Spielbereit. Änderungen werden sofort gespeichert.
decks-faults = { $fault } Danach noch offen: { $count }.
decks-size = { $least } bis { $most }
decks-not-in-rules = Solche Monster gibt es in diesen Regeln nicht.
decks-not-drawn = Diese Karte wird nie gezogen: Sie wartet im Extra-Deck.
decks-odds = Chance in den ersten { $hand } Karten
decks-percent = { $whole },{ $tenth } %
decks-odds-working = Von { $all } möglichen Händen bestehen { $without } nur aus den anderen { $rest } Karten. Alle übrigen enthalten diese.
decks-odds-advice = Lege sie in ein Deck mit mindestens fünf Karten, um die Chance zu sehen, mit ihr zu starten.
decks-level = Jede Stufe
decks-level-of = Stufe { $span }
decks-atk = Jede ATK
decks-close = Schließen
decks-price = { $count ->
    [one] { $count } Kompetenz
   *[other] { $count } Kompetenzen
}
decks-locked = { $count ->
    [one] Meistere noch { $count } Kompetenz aus einem beliebigen Thema, dann darf diese Karte in deine Decks.
   *[other] Meistere noch { $count } Kompetenzen aus beliebigen Themen, dann darf diese Karte in deine Decks.
}
decks-locked-guest = { $count ->
    [one] Diese Karte bekommt, wer { $count } Kompetenz meistert. Geh zurück und wähle deinen Namen.
   *[other] Diese Karte bekommt, wer { $count } Kompetenzen meistert. Geh zurück und wähle deinen Namen.
}
decks-not-earned = „{ $card }“ hast du dir noch nicht verdient.
decks-to-earn = Noch zu verdienende Karten: { $count }
trial-title = Probehand
trial-field = Von Anfang an auf dem Feld
trial-hand = Auf der Hand: { $held } · Noch im Deck: { $left }
trial-draw = Noch eine ziehen
trial-again = Neu austeilen
