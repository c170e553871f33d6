import-place-line = Line { $line }
import-place-row = Row { $row }
import-place-sheet = { $sheet }, row { $row }
import-place-position = Question { $number }
import-place-paragraph = Paragraph { $number }
import-format-spreadsheet = Spreadsheet
import-format-bank = Math Duel bank
import-format-list = List
import-unknown-format = No questions were recognised. Math Duel reads lists as text or Word documents (a question, lettered choices, then “ANSWER: B”), GIFT, Moodle XML, and tables with the columns “Question” and “Answer”.
import-no-header = The table needs a column headed “Question” and one headed “Answer”.
import-foreign-data = This is { $format }, which Math Duel does not read. Save the questions as a spreadsheet with the columns “Question” and “Answer”, or as a list with “Answer: B” under each question.
import-foreign-latex = This is a { $format } document, which Math Duel does not read. Save it as Moodle XML (the package “moodle” writes that), or as a list with “Answer: B” under each question. Formulas between dollar signs can stay.
import-foreign-platform = This is { $format }, which Math Duel does not read. Export the questions again as Moodle XML, GIFT, a spreadsheet or a Word document.
import-no-questions = There are no questions in it.
import-too-many = There are more than { $limit } questions. Split them into smaller files.
import-too-many-lines = The list has more than { $limit } lines. Split it into smaller files.
import-too-many-pictures = Together, the questions’ pictures are larger than { $megabytes } MB. Split the file into smaller ones.
import-skip-description = This is only a text, with no answer.
import-skip-essay = An open question has no key that a computer can mark.
import-skip-matching = Matching pairs cannot be asked in a duel.
import-skip-gaps = It has several groups of answers, and GIFT allows one. Make one question of each.
import-skip-kind = Questions of the type “{ $kind }” cannot be asked in a duel.
import-skip-brace = The braces around the answers do not match. Write a backslash before a brace that is only text.
import-skip-no-prompt = The text of the question is missing.
import-skip-no-answer = The answer is missing.
import-skip-none-right = No answer is marked as fully right.
import-skip-few-choices = It needs at least two different choices.
import-skip-many-choices = It has more than { $limit } answers.
import-skip-no-such-choice = The key “{ $key }” names none of the choices.
import-skip-picture-choices = An answer or a choice is a picture or an old kind of equation, and can only be text or maths.
import-skip-not-a-number = A number belongs where “{ $text }” stands.
import-skip-date = The spreadsheet turned a cell into the date or time “{ $text }”, as it does with 1/2. Format the column as text and type it again.
import-skip-error-cell = A cell holds the error { $text }. Format the column as text and type it again.
import-skip-extra-cells = The row has more cells than there are headings. Put a text with a comma or a semicolon in double quotes.
import-skip-formula = The formula “{ $text }” uses a function that is not known here, or a wildcard that has no values.
import-skip-too-long = One of its texts is longer than { $limit } characters.
import-skip-two-keys = Two different choices are named as right, one of them by “{ $key }”. Correct the key.
import-skip-stray-key = The answers at the end hold one too many for number { $number }. Check the numbering.
import-skip-unclear-key = The numbers do not tell which of the answers at the end is this question’s. Give each question a number of its own.
import-note-partial = “{ $text }” earned partial credit. Here it is wrong: an attack either passes or fails.
import-note-missing-picture = The picture “{ $name }” is missing: the file only links to it. You can add it in the editor.
import-note-picture-left-out = The picture “{ $name }” was left out. A question shows one picture, beside its text: PNG, JPEG, GIF or a self-contained SVG, up to 6 MB.
import-note-media = A video, a sound, a drawing of shapes or an old kind of equation was left out. Word can convert old equations: double-click one.
import-note-table = A table became lines of text.
import-note-equal-choices = The choice “{ $text }” stood twice, and is kept once.
import-note-wildcard = In “{ $text }”, the * stood for any text. It was removed.
import-note-letter-case = Capital and small letters were told apart. In a text answer here they are not.
import-note-read-as = “{ $written }” can be read in two ways. It was read as { $read }.
import-note-tolerance = The right answers had different tolerances. The widest now holds for all.
import-note-units = Only the main unit was kept, without { $units }.
import-note-latex = The formula “{ $latex }” cannot be typeset, and is shown as it was written.
import-note-edited = Edited since it was exported. It comes in as the file shows it: in one language, with fixed numbers.
import-note-figure-mentioned = The text speaks of a figure, and none came with it. You can add it in the editor.
import-note-stressed = There is no key. “{ $text }” was taken as right, because only that choice is bold, underlined or coloured.
import-note-unsure-key = “{ $key }” may not be the answer as a student would give it. Check the key.
import-note-text-above = “{ $text }” stood above the question, and was taken as part of it.
import-remark-moodle = Moodle’s question names, tags, marks, penalties, hints and praise for right answers are not used.
import-remark-columns = Columns that are not used: { $names }.
import-remark-sheet = The sheet “{ $name }” has no columns of questions and answers, and was not read.
import-remark-no-header = There are no headings, so the first column was taken for questions and the second for answers.
import-remark-lines = Titles and other lines that are no question: { $lines }
import-summary = Ready: { $ready }. Left out: { $skipped }.
import-tab-in = Import questions
import-tab-out = Export a bank
import-drop = Drop a file here
import-drop-now = Let go to see the questions
import-formats = A list in Word or as text, Moodle XML, GIFT, a spreadsheet (also from Kahoot, Blooket, Gimkit or Quizizz), or a colleague’s bank.
place-drop = You can also drop the file on this window.
import-choose = Choose a file…
import-choose-title = Import a file
import-type-path = Type its path
import-no-chooser = This computer shows no file chooser. Type the path instead.
import-one-at-a-time = Files are imported one at a time. This is the first.
import-paste = Or paste them
import-paste-advice = Cells copied from a spreadsheet, GIFT, or a list like this one.
import-paste-field = Pasted questions
import-paste-hint = What is 7 · 8?
    A) 54
    B) 56
    Answer: B
import-pasted = Pasted questions
import-preview = Preview
import-example = Write them in a spreadsheet
import-example-advice = Two columns are enough: Question and Answer. Add wrong answers to make it multiple choice.
import-example-save = Save an example to fill in
import-reading = Reading…
import-list-ready = Ready ({ $count })
import-list-changed = With changes ({ $count })
import-list-skipped = Left out ({ $count })
import-some-skipped = { $count ->
    [one] One question cannot come in. “Left out” says why.
    *[other] { $count } questions cannot come in. “Left out” says why.
    }
import-earlier = Previous
import-later = Next
import-range = { $first } to { $last } of { $count }
import-kind-choice = Multiple choice
import-kind-choices = Several answers
import-kind-truth = True or false
import-kind-template = New numbers each time
import-right = Right: { $answer }
import-into = Into which bank?
import-new-bank = A new bank
import-bank-name = Name of the new bank
import-for-lesson = Use in the next lesson
import-go = { $count ->
    [0] Nothing to import
    [one] Import 1 question
    *[other] Import { $count } questions
    }
import-done = Saved in “{ $bank }”
import-added = { $count ->
    [0] No question is new.
    [one] One question is new.
    *[other] { $count } questions are new.
    }
import-replaced = { $count ->
    [one] One takes the place of the bank’s version of it.
    *[other] { $count } take the place of the bank’s versions of them.
    }
import-already-there = { $count ->
    [one] One is in the bank already, and is not doubled.
    *[other] { $count } are in the bank already, and are not doubled.
    }
import-ticked = The bank is ticked for the next lesson.
import-to-lesson = Prepare the lesson
import-to-questions = Edit questions
import-another = Import more
export-extension = The name must end in one of these: { $known }.
export-empty = The bank has no question that can be exported.
export-saved = Saved as { $file }
export-note-fixed = Questions with changing numbers ({ $count }) show one draw of them. Imported here again, they change as before.
export-note-letters = Moodle compares fractions and algebra letter by letter, so it refuses other right ways to write them. Questions affected: { $count }.
export-note-figures = The spreadsheet does not show figures ({ $count }). They come back when it is imported here.
export-note-left-out = “{ $text }” was left out. { $why }
export-column-question = Question
export-column-answer = Answer
export-column-wrong = Wrong { $number }
export-column-also = Also right { $number }
export-column-topic = Topic
export-column-level = Level
export-column-solution = Solution
export-column-unit = Unit
export-column-tolerance = Tolerance
export-column-kind = Type
export-tick-all = Several answers
export-example-name = My questions
export-example-number = What is 1/2 + 1/4?
export-example-expression = Expand (x + 1)^2.
export-example-choice = Which of these numbers is prime?
export-example-truth = Every square is a rectangle.
export-which = Which bank?
export-count = { $count ->
    [one] 1 question
    *[other] { $count } questions
    }
export-for-whom = What for?
export-bank = For a colleague with Math Duel
export-bank-advice = One file with everything: pictures, changing numbers and translations.
export-workbook = To edit in a spreadsheet
export-workbook-advice = One question a row, for Excel or LibreOffice. Import it again and your edits come in; the other rows come back unchanged.
export-moodle = For Moodle
export-moodle-advice = With figures and units. In Moodle, open Question bank, then Import, and choose “Moodle XML format”.
export-gift = As GIFT text
export-gift-advice = Plain text that Moodle and many other quiz programs read.
export-go = Save as…
export-title = Export “{ $bank }” ({ $format })
import-note-may-be-date = The answer { $number } may be what is left of a fraction that the spreadsheet turned into a date. Check it.
import-note-lines = Some text had a line over, under or through it. The line is not shown.
