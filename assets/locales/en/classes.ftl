classes-new = New class
classes-first = Start with your first class
classes-show-archived = Archived ({ $count })
classes-name = Name of the class
classes-name-example = Such as 10B
classes-list = Students, one on each line
classes-list-advice = Type the names, or paste them from a spreadsheet or a document.
classes-from-file = Read from this file
classes-preview = Preview: { $count ->
    [one] { $count } student
    *[other] { $count } students
    }
classes-preview-empty = The names appear here as they will be saved. Roll numbers and the order are kept.
classes-known = already in the class
classes-create = Create the class
classes-add-to = Add students to { $class }
classes-add-count = Add { $count ->
    [one] { $count } student
    *[other] { $count } students
    }
classes-added = { $count ->
    [one] One student was added.
    *[other] { $count } students were added.
    }
classes-count = { $count ->
    [one] { $count } student
    *[other] { $count } students
    }
classes-new-student = Name of a new student
classes-add = Add
classes-paste = Paste a list
classes-import = Import the school's file
classes-import-which = Choose the class list (xlsx, xls, ods, csv or txt). You see the names before anything is saved.
classes-empty = No students yet
classes-empty-advice = Type a name above and press Enter, or bring in the whole list at once.
classes-archived-students = Archived: their records are kept, and they are in no lesson
classes-edit = Edit the class
classes-save = Save
classes-archive = Archive
classes-unarchive = Bring back
classes-archive-advice = An archived class keeps its records, and is offered for no lesson.
classes-merge = Merge…
classes-merge-title = Merge { $name }
classes-merge-into = Merge into…
classes-merge-now = Merge
classes-merge-class = All students of { $name } move to the class that you choose, with their records. { $name } is then archived.
classes-merge-student = For one person who was entered twice. The student whom you choose gets all the answers, and { $name } leaves the list. This cannot be undone.
classes-delete = Delete…
classes-delete-title = Delete { $name }?
classes-delete-class = This erases the class for good, from the automatic backups too (students: { $students }, answers: { $answers }). To keep the records, archive it instead.
classes-delete-student = This erases the name, { $answers } and the student's saved duels and decks for good, from the automatic backups too. To keep the records, archive the student instead.
classes-erase = Delete for good
classes-erased = Deleted. Backups that you saved yourself are not changed.
classes-erased-but = Deleted, but these files could not be cleaned and may still hold the name: { $files }
classes-student-name = Name
classes-namesake = A classmate has the same name, so both are shown with a number. Add an initial or a nickname to tell them apart more easily.
classes-time = Time for a question
classes-time-usual = Usual
classes-time-unlimited = No timer
classes-move = Class (the records move too)
classes-results = See the results

## The register

classes-number = Roll number
classes-number-short = No.
classes-number-range = Type a number from 1 to { $highest }, or nothing.
classes-number-taken = { $name } has this number.
classes-number-by-name = Number alphabetically
classes-number-advice = This replaces all roll numbers. For the school's own numbers and order, import its list again.
classes-left = has left the class
classes-line-up = Take its numbers and order
classes-lined-up = The class has its new numbers and order.

## A new school year

year-new = New school year
year-advice = Tick the classes that stay with you. The others are archived, and their names are free for the new ones.
year-goes-on = { $name } goes on
year-name = New name of { $name }
year-archived = Archived as “{ $name }”
year-keeps = Nothing is deleted: answers, grades and attendance stay. The grading periods are set up again a year later, for you to adjust their days.
year-start = Start the new year
year-started = The new school year has begun. Import the lists of your new classes.
