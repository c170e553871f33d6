simulate-summary = Duels finished: { $finished } of { $duels }
    Wins of { $first }: { $first_wins }
    Wins of { $second }: { $second_wins }
    Draws: { $draws }
    Estimates for a lesson:
    Time spent on maths: { $percent }%
    Questions in 40 minutes: { $questions }
    Answers of each student in a class of 35: { $drawn } if drawn, { $devices } with devices, { $cards } with answer cards
simulate-not-a-pair = { $flag } takes one value, or two with a comma between them.
simulate-not-levels = --levels takes three numbers for easy, medium and hard questions, as in 2,2,1.
simulate-not-a-share = { $flag } runs from 0 to 1, as in 0.9,0.5.
simulate-unknown-deck = There is no deck “{ $id }”. Possible: { $known }.
simulate-took = The simulation took { $seconds } s.
