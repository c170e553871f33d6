results-archived-class = { $name } (archived)
results-no-class = Results appear here
results-no-class-advice = Add your students, and every answer in a duel is logged under their names.
results-add-students = Add students
results-none = No answers here
results-none-advice = Play a duel, or choose other days or another setting above.
results-none-filtered = None fits these days, this setting, this topic and this verdict.
results-period = Days
results-today = Today
results-last-days = Last { $count } days
results-own-days = From … to …
results-from = First day
results-to = Last day
results-date-like = Write a date like { $example }
results-overview = Overview
results-students = Students × topics
results-hardest = Hardest questions
results-written = Written by students
results-log = Every answer
results-mean-time = Mean time
results-took-part = Took part
results-in-need = Need help
results-of-students = of { $count ->
    [one] { $count } student
    *[other] { $count } students
    }
results-last-asked = Last asked
results-topics = Topics, weakest first
results-progress = Progress
results-teach = Next lesson: { $count ->
    [one] the weakest topic
    *[other] the { $count } weakest topics
    }
results-teach-done = The next lesson is on: { $topics }
results-teach-none = No bank has questions on these topics any more.
results-practice-note = Anyone can pick any name for practice, so it counts for no grade and no lesson.
results-who-needs-help = Who needs help with what
results-nobody-weak = Nobody, as far as the answers show.
results-unasked = Not asked for longest
results-never-asked = Never
results-days-ago = { $count ->
    [one] Yesterday
    *[other] { $count } days ago
    }
results-find = Find a student
results-order = Order
results-by-name = By name
results-by-need = Weakest first
results-by-wait = Longest unasked
results-earlier-topics = Weaker topics
results-later-topics = More topics
results-topics-shown = Topics { $first }–{ $last } of { $all }
results-total = Overall
results-whole-class = Whole class
results-no-hard = No question stands out yet
results-no-hard-advice = A question appears here once it has been asked three times, and missed.
results-common-wrong = Most common wrong answers
results-no-wrong-typed = No wrong answer was typed in.
results-given = Answer
results-expected = Key
results-with-figure = with a figure
results-overruled = Overruled; at first: { $first }
results-restarted = { $count ->
    [one] Restart with the question open
    *[other] { $count } restarts with the question open
    }
results-all-topics = All topics
results-all-verdicts = All
results-back = Back to the class
results-previous = Previous student
results-next = Next student
results-review = Review the answer
results-first-verdict = when it was given
results-overruled-at = overruled on { $time }
results-count-right = Count as right
results-count-wrong = Count as wrong
results-count-not = Do not count
results-accept = Accept this answer from now on
results-accepted = From now on this answer is right for this question, with these numbers.
results-author = Author
results-no-written = No student has written a question yet
results-no-written-advice = In a lesson, let the opponent write the question. The good ones can be adopted into a bank here.
results-adopt = Adopt into a bank
results-adopt-advice = Check the student's key: it will mark the answers of others.
results-adopt-into = Bank
results-adopt-new = A new bank
results-adopt-name = Name of the new bank
results-adopt-title = Students' questions
results-adopt-now = Adopt
results-adopted-in = Adopted into “{ $bank }”
results-export = Export
results-pages = Report
results-export-gradebook = A row for each student, with totals and topics. Practice is left out.
results-export-answers = A row for each answer, with the question as it was asked.
results-export-pages = A PDF with one page for each student, to print and hand out.
results-export-format = Format
results-export-xlsx = Spreadsheet (xlsx)
results-export-letter = Letter
results-export-next = Choose where
results-no-prompt = A question that was asked aloud, at the board or on paper
results-hands = Shows of hands
results-hands-by-topic = Shows of hands, weakest first
results-hands-note = { $counts }. Counted without names, so they are in no student’s figures.
results-hands-teams = The two teams: { $one } and { $other }
results-handed-back = Handed back before: { $typed }
results-authors-key = Author’s key
results-key-withdrawn = None. The author’s “{ $key }” is in doubt or was withdrawn.
results-key-corrected = The author’s “{ $key }” was overruled.
results-settle = Decide who is right
results-adopted-struck = “{ $bank }” still holds this question with the author’s key. Correct or delete it there.
results-dispute-advice = If you count this answer as right, it replaces the author’s key. If you count it as wrong, the key stands. The round’s other answers are marked to match.
results-round-advice = Right or wrong holds for all who gave this answer in the round. Not counting it holds for the whole round.
results-student-only = For this student only
results-for-many = { $offer } ({ $count })
results-changed = { $count } answers of this round have a new verdict.
results-void-round = Count this question for nobody?
results-void-round-effect = { $count } answers of this round will stay in the log and count in no figure.
