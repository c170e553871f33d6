simulate-summary = Beendete Duelle: { $finished } von { $duels }
    Siege von { $first }: { $first_wins }
    Siege von { $second }: { $second_wins }
    Unentschieden: { $draws }
    Zeit für Mathematik: { $percent } %
    Fragen in 40 Minuten: { $questions }
simulate-not-a-pair = { $flag } nimmt einen Wert oder zwei, durch ein Komma getrennt.
simulate-accuracy = --accuracy reicht von 0 bis 1, etwa 0.9,0.5.
simulate-unknown-deck = Es gibt kein Deck „{ $id }“. Möglich: { $known }.
simulate-took = Die Simulation dauerte { $seconds } s.
