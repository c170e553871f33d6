scenario-step = “{ $name }”, step { $number }, { $step }: { $cause }
scenario-whole = “{ $name }”: { $cause }
scenario-refused = Refused with { $name }. { $reason }
scenario-allowed = The move is allowed.
scenario-no-such-card = That player has no “{ $id }” there.
scenario-found = Found instead: { $found }
scenario-checks-nothing = It checks nothing: add “Expect” or “Cannot”.
scenario-summary = Scenarios passed: { $passed } of { $all }.
