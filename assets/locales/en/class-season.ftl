class-season-goal = Our pyramid · { $term }
class-season-semester = this semester
class-season-since = since { $day }
class-season-right = { $count ->
    [one] { $count } right answer
   *[other] { $count } right answers
}
class-season-today = +{ $count } today
class-season-next = { $missing } more to finish storey { $storey }
class-season-built = Storey { $storey } built!
class-season-stone = Every { $count } right answers lay a stone, whoever gives them. A wrong answer takes none away.
class-season-wins = Duels won
class-season-sides = Wins stay when the teams change.
