math-kind-number = Number
math-kind-expression = Expression
math-kind-equation = Equation
math-kind-inequality = Inequality
math-kind-set = Set
math-kind-interval = Interval
math-kind-tuple = Point or tuple
math-kind-matrix = Matrix
math-kind-text = Short text
math-form-factored = Factored
math-form-expanded = Expanded
math-form-lowest-terms = In lowest terms
math-form-worked-out = Worked out
math-form-solved = Solved
math-form-scientific = Scientific notation
math-form-fraction = Fraction
math-form-slope-intercept = y = mx + b
math-read-empty = Nothing has been typed.
math-read-too-long = That is too long: the limit is { $limit } characters.
math-read-too-deep = Too many brackets or powers stand inside one another.
math-read-unexpected = “{ $text }” cannot stand there.
math-read-unknown-word = “{ $text }” cannot be read as maths.
math-read-doubtful-word = “{ $text }” could change the value. Type the answer without it.
math-read-unclear = It is not clear which of these is your answer. Type only the answer itself.
math-read-bad-number = Check the points and commas in “{ $text }”.
math-read-ends-early = Something is missing at the end.
math-read-unclosed = A bracket is still open.
math-read-missing-operator = A sign is missing between two numbers.
math-read-arguments = “{ $name }” has too many or too few values in its brackets.
math-read-ragged-matrix = The rows of the matrix differ in length.
math-undefined = That has no value, like a division by zero.
math-too-large = That is too large to work out.
math-unbound = “{ $name }” has been given no value.
math-not-a-number = A single number is needed here.
math-not-a-condition = A condition such as a < b is needed here.
math-right = Right.
math-wrong-value = That is not the answer.
math-wrong-hedge = The question has one answer, and that names several.
math-wrong-step = The two sides of an equals sign differ.
math-wrong-unit = The unit is wrong.
math-wrong-incomplete = Part of the answer is missing.
math-retype-kind = { $kind ->
    *[number] A number is needed, such as 12 or 3/4.
    [expression] An expression is needed, such as 2x + 1.
    [equation] An equation is needed, with an equals sign.
    [inequality] An inequality is needed, such as x > 7.
    [set] A list of values is needed, such as 7, 11.
    [interval] An interval or an inequality is needed, such as [7, 11) or x > 7.
    [tuple] Values in order are needed, such as (7, 11).
    [matrix] A matrix is needed, row by row, such as [7, 0; 5, 11].
    }
math-retype-form = { $form ->
    [factored] Give the answer fully factored.
    [expanded] Give the answer expanded, with like terms collected.
    [lowest-terms] Give the answer as a fraction in lowest terms.
    *[worked-out] Give the answer worked out: nothing left to calculate, fractions and roots simplified.
    [solved] Give the answer solved, with the letter alone on one side.
    [scientific] Give the answer in scientific notation, such as 7.1 × 10^5.
    [fraction] Give the answer as one fraction in lowest terms, such as 11/7.
    [slope-intercept] Give the answer in the form y = mx + b.
    }
math-retype-ambiguous = That can be read in two ways. Which do you mean? Use brackets, and a semicolon between values.
math-retype-rounded = Give the exact value, not a rounded one.
math-retype-unit = Give the answer in { $unit }.
math-retype-letter = Write the answer with the letter { $letter }.
math-retype-brackets = Write the values in curly brackets, or in none.
math-retype-percent = Give the number alone, without a percent sign.
math-retype-wording = Check the spelling, and type only the answer itself.
math-retype-slip = A step of the working does not hold. Check it, or type only the result.
math-retype-counted = The question asks how many { $things }.
math-key-unusable = The key cannot be used. { $why }
math-key-tolerance = The tolerance must be a number, zero or greater.
math-batch-line = This is not a JSON object with the texts “expected” and “given” and a known “kind”, “form” and “lang” (see column { $column }).
math-solve-beyond = The app cannot solve this one, so the teacher settles any dispute.
math-solve-too-large = These numbers are too large to work by hand.
math-or = or
math-and = and
