grades-title = Grades
grades-tab = Grades
grades-start = Which days does the grade cover?
grades-start-advice = Set the term's days once, for all your classes. Grades and attendance then follow from the lessons.
grades-set-term = Set the period

## A period

grades-first-term = Term 1
grades-term = Grading period
grades-term-advice = It holds for all your classes. Grades that you gave yourself stay when you change it.
grades-term-name = Name of the period
grades-edit-term = Days and weights
grades-new-term = New period
grades-delete-term = The grades that you gave yourself in this period are erased, in all classes. Answers and attendance stay.
grades-unnamed = Give the period a name.
grades-scale = Scale
grades-scale-ten = 0 to 10, in tenths
grades-scale-ten-halves = 0 to 10, in halves
grades-scale-ten-whole = 0 to 10, whole numbers
grades-scale-percent = Per cent
grades-scale-letters = Letters, A to F
grades-scale-six = Marks 1 to 6
grades-weight = Weight of participation (results: { $results }%)
grades-least = Answers needed for a grade
grades-bound = { $grade } from
grades-rules = { $scale } · results { $results }%, participation { $participation }% · answers needed: { $least }
grades-how = How it is computed
grades-method = Results are the share of right answers in lessons and on paper. Participation is the share of a student's own questions that they tried. Practice never counts, and neither absence nor being drawn seldom lowers anything. A half is rounded up.

## The grades

grades-grade = Grade
grades-computed = Computed grade
grades-results = Results
grades-participation = Participation
grades-tried = Questions tried
grades-chances = Questions offered
grades-note = Teacher's reason
grades-list-advice = Click a student to see the working, or to change the grade.
grades-ungraded = Students with no grade yet: { $count }
grades-off-scale = Grades that you gave on another scale: { $count }. They stay as they are until you change them.
grades-changed-from = Changed by the teacher; computed: { $computed }
grades-given = Given by the teacher
grades-too-few = Too few answers: { $answers } of { $least }
grades-too-few-advice = No grade is computed on so few answers ({ $answers } of the { $least } needed). Homework or an exit ticket gives more, or you can give a grade yourself.
grades-archived = Archived
grades-right-of = Right answers: { $right } of { $of }
grades-tried-of = Questions tried: { $tried } of { $of }
grades-part-team = In team lessons
grades-part-individual = In duels and at tables
grades-part-paper = On paper
grades-part-hard = Among them, hard questions
grades-part-written = Left out, as a classmate wrote the question: { $count }
grades-part-void = Left out, as void: { $count }
grades-part-given-up = Gave up: { $count }
grades-part-blank = Handed in nothing, with a device or card: { $count }
grades-part-absent = Absences: { $count } (excused: { $excused })
grades-lowers-nothing = Absence and being drawn seldom lower nothing.
grades-own = Your grade instead
grades-own-note = Reason (optional)
grades-own-save = Change the grade
grades-own-undo = Back to the computed grade
grades-close = Close
grades-type-ten = From 0 to 10, such as 7.5
grades-type-percent = A whole number from 0 to 100
grades-type-letters = From A to F, such as B or B+
grades-type-six = From 1 to 6, such as 2 or 2-
grades-export-advice = The rows follow the school's register, with an empty one where it has a student who is not here, so a whole column can be pasted into it. The xlsx file holds grades, attendance and the rules.

## Attendance

grades-attendance = Attendance
grades-absences = Absences
grades-lessons = Days of lessons
grades-excused = Of which excused
grades-late = Late
grades-attended = Attended
grades-day = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
    *[7] Sun
    } { $day }
grades-no-days = No roll in this period yet
grades-no-days-advice = Untick the absent when you start a team lesson or seat the class at tables, and the day appears here.
grades-correct-advice = Click to correct.
grades-earlier-days = Earlier days
grades-later-days = Later days
grades-add-day = Add a day
grades-add-day-advice = For a lesson without the game. All start as present; then mark who was not.
grades-day-within = Type a day of this period: { $span }
grades-strike-day = There was no lesson: remove this day
presence-present = Present
    .letter = P
presence-late = Late
    .letter = L
presence-left = Left early
    .letter = LE
presence-absent = Absent
    .letter = A
presence-excused = Excused
    .letter = E

## The commands

grades-format = { $file }: the name must end in .csv or .xlsx. Nothing was written.
grades-no-period = No grading period is saved. Set one in the teacher panel, or give its days with --from and --to.
grades-unknown-period = There is no period “{ $name }”. These exist: { $known }
