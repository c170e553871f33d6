## Why a question cannot be asked as four choices

choices-several-right = Several choices must be ticked, and a card shows only one.
choices-words = The answer is a text. Name three common mistakes, and they become the wrong choices.
choices-nothing-alike = No wrong answers look like this one. Name three common mistakes, and they become the wrong choices.
choices-names-letters = A choice names others by their letters, so none can be left out.

## In the editor

choices-preview = As on answer cards
choices-refused = With answer cards, this question goes to one drawn student. { $why }
