simulate-summary = Beendete Duelle: { $finished } von { $duels }
    Siege von { $first }: { $first_wins }
    Siege von { $second }: { $second_wins }
    Unentschieden: { $draws }
    Schätzungen für eine Stunde:
    Zeit für Mathematik: { $percent } %
    Fragen in 40 Minuten: { $questions }
    Antworten pro Person in einer Klasse von 35: { $drawn } mit Auslosung, { $devices } mit Geräten, { $cards } mit Antwortkarten
simulate-not-a-pair = { $flag } erwartet einen Wert oder zwei, durch ein Komma getrennt.
simulate-not-levels = --levels erwartet drei Zahlen für leichte, mittlere und schwere Fragen, etwa 2,2,1.
simulate-not-a-share = { $flag } reicht von 0 bis 1, etwa 0.9,0.5.
simulate-unknown-deck = Es gibt kein Deck „{ $id }“. Möglich: { $known }.
simulate-took = Die Simulation dauerte { $seconds } s.
