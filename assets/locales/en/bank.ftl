bank-level-easy = Easy
bank-level-medium = Medium
bank-level-hard = Hard
bank-true = True
bank-false = False
bank-field-id = Id
bank-field-skill = Skill
bank-field-parameter = Variable { $name }
bank-field-conditions = Conditions
bank-field-prompt = Question
bank-field-figure = Figure
bank-field-answer = Answer
bank-field-tolerance = Tolerance
bank-field-accepted = Other right answers
bank-field-solution = Worked solution
bank-field-mistakes = Common mistakes
bank-fault-formula = “{ $text }”: { $why }
bank-fault-empty = This is still empty.
bank-fault-bad-name = A name starts with a letter, and has only letters and digits.
bank-fault-name-taken = This name is already in use.
bank-fault-unknown-name = “{ $name }” is not known here.
bank-fault-named-early = “{ $name }” is used before it has a value.
bank-fault-too-many = This is too much: the limit is { $limit }.
bank-fault-empty-range = There is no value in this range.
bank-fault-unmet = No numbers were found that meet all the conditions.
bank-fault-unclosed = A “[[” lacks its “]]”.
bank-fault-own-answer = Its own answer, { $text }, would not be marked right: { $why }
bank-fault-few-choices = At least two choices are needed.
bank-fault-no-right-choice = No choice is marked as right.
bank-fault-equal-choices = Two choices are the same: { $text }
bank-fault-no-triangle = These three lengths make no triangle.
bank-fault-latex = This formula cannot be typeset: { $text }
bank-fault-gives-away = Typing “{ $text }” back would count as right.
bank-fault-blemish = A textbook would not print it this way: { $text }
bank-fault-untranslated = A text is missing in { $missing }.
bank-fault-few-draws = It gives { $found } different questions, and should give { $wanted }.
bank-id-taken = Another file already holds the bank “{ $id }”, so this one is not used.
bank-question-fault = Question “{ $id }”. { $fault }
bank-question-gone = The question is no longer in its bank, or takes no typed answer.
bank-unknown = There is no bank “{ $id }”. “mathduel bank list” names them all.
bank-unknown-question = The bank has no question “{ $id }”.
bank-lint-count = { $count ->
    [0] No problems.
    [one] One problem.
   *[other] { $count } problems.
}
bank-fault-not-whole = Both ends must be whole numbers.
bank-fault-unfinished = { $text } can be simplified further, so answers in any form are accepted.
