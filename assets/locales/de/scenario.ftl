scenario-step = „{ $name }“, Schritt { $number }, { $step }: { $cause }
scenario-whole = „{ $name }“: { $cause }
scenario-refused = Abgelehnt mit { $name }. { $reason }
scenario-allowed = Der Zug ist erlaubt.
scenario-no-such-card = Diese Seite hat dort kein „{ $id }“.
scenario-found = Stattdessen gefunden: { $found }
scenario-checks-nothing = Es prüft nichts: „Expect“ oder „Cannot“ fehlt.
scenario-summary = Bestandene Szenarien: { $passed } von { $all }.
