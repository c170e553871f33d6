simulate-summary = Duels finished: { $finished } of { $duels }
    Wins of { $first }: { $first_wins }
    Wins of { $second }: { $second_wins }
    Draws: { $draws }
    Time spent on maths: { $percent }%
    Questions in 40 minutes: { $questions }
simulate-not-a-pair = { $flag } takes one value, or two with a comma between them.
simulate-accuracy = --accuracy runs from 0 to 1, as in 0.9,0.5.
simulate-unknown-deck = There is no deck “{ $id }”. Possible: { $known }.
simulate-took = The simulation took { $seconds } s.
