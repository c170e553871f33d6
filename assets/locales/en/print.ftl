print-failed = The PDF could not be made: { $detail }
print-not-pdf = { $file }: the name of the file must end in .pdf. Nothing was written.
print-no-questions = There are no questions to print. Choose a topic that has some.
print-no-students = This needs a class with students. Add them in the teacher panel, under Classes.
print-unknown-topic = There is no topic or bank “{ $name }”. These exist: { $known }
print-unreadable = A printed sheet in the records cannot be read, and was left as it is. The results entered from it are safe. ({ $detail })
print-written = Saved { $file } (pages: { $pages })

## Sheets of questions

print-question-cards = Question cards
print-worksheet = Worksheet
print-exit-ticket = Exit ticket
print-score-sheet = Score sheet
print-fronts-caption = Math Duel · Print on both sides, turning over the long edge, at actual size. Cut on this side.
print-answer = Answer
print-name = Name
print-class = Class
print-date = Date
print-version = { $title } (version { $letter })
print-key = Key
print-key-of = Key: { $title }
print-key-advice = Enter the results in the teacher panel, under On paper: 1 for right, 0 for wrong.
print-score-advice = After each question, the opponent fills the attacker’s next box: 1 for right, 0 for wrong.
print-asked-at-table = A question at the table, from the score sheet

## The kit

kit-title = Math Duel: print-and-play kit
kit-subtitle = Print-and-play kit
kit-printing = How to print it
kit-actual-size = Print at actual size (100%), not “fit to page”. Then this ruler is 10 cm long, and the cards are 59 × 86 mm.
kit-part-leaflet = Pages { $first }–{ $last }: the rules. They fit the two sides of one sheet.
kit-part-mats = Pages { $first }–{ $last }: two mats, on one side only. Lay each mat’s three sheets side by side and tape them.
kit-part-cards = Pages { $first }–{ $last }: the { $cards } cards, best on thick paper. Cut from mark to mark, and sort them into the decks below.
kit-part-backs = Page { $first }: card backs, if you like. Print it on the back of each sheet of cards before you cut.
kit-cards-caption = Math Duel · Cards, sheet { $sheet } of { $sheets } · 59 × 86 mm at actual size
kit-backs-caption = Math Duel · Card backs, for the back of each sheet of cards
kit-leaflet = Math Duel: how to play
kit-more-rules = The complete rules, and a guided first duel, are in the app under “Learn the game”.
mat-sheet = Sheet { $sheet } of 3
mat-monster = Monster
mat-spell = Spell or Trap
mat-field = Field Spell
mat-pendulum = Pendulum
mat-extra = Extra Deck
mat-deck = Deck
mat-graveyard = Graveyard
mat-banished = Banished
mat-life = Life Points: 8000
mat-turn = Your turn
    .text =
        1. Draw a card.
        2. Standby Phase.
        3. Main Phase: one Normal Summon or Set, and any Spells and Traps.
        4. Battle Phase, but not in the duel’s first turn.
        5. Main Phase 2, after a battle.
        6. End Phase: keep six cards at most.
mat-attack = Every attack
    .text =
        Name the attacker and its target, then answer a maths question.
        ✓ Right: the attack goes ahead.
        ✗ Wrong, against a monster: no battle, and the attack is used up.
        ✗ Wrong, in a direct attack: you also lose LP equal to your monster’s ATK.

## The teacher’s page

paper-print = Print
paper-results = Enter results
paper-exit-ticket-advice = Three questions for each student at the end of the lesson: the same skills for all, with numbers of their own. The key is on the last pages. Afterwards, enter the results at one key an answer.
paper-worksheet-advice = Questions from easy to hard, with room to work. Each version has other numbers. The key, with worked solutions, is on the last pages.
paper-kit-advice = The game for two players at a table: two decks with cut marks, two mats and the rules. The first page says how to print it.
paper-question-cards-advice = For duels at the tables: the question on the front, and the answer with its solution on the back. Print on both sides, turning over the long edge.
paper-score-sheet-advice = The class list, with a box for each answer at the tables. Print a copy for each table. If you choose a single topic, the results count towards it.
paper-preview = A page as it will be printed
paper-save = Save as PDF
paper-save-advice = Open the file afterwards, and print it at actual size.
paper-ink = Ink
paper-colour = Colour
paper-ink-saving = Ink-saving
paper-cards = Cards
paper-questions = Questions
paper-versions = Versions
paper-topics = Topics
paper-choose-topics = Choose topics
paper-other-questions = Other questions
paper-size = Paper
paper-letter = Letter
paper-language = Language on paper
paper-done = Done
paper-none = Nothing waits for results
paper-none-advice = The exit tickets, homework, recovery sheets and score sheets that you print for this class appear here.
paper-older = Show older ones
paper-progress = Students entered: { $marked } of { $students }
paper-print-again = Print again
paper-remove = Remove
paper-remove-question = Remove it from the list?
paper-remove-consequence = The results entered so far stay in the records. No more can be entered from this paper.
paper-at = { $name }: answer { $number }
paper-at-end = End of the row
paper-right-answer = The right answer
paper-right = Right (1)
paper-wrong = Wrong (0)
paper-clear = Empty the box
paper-key-absent = Enter: skip an absent student
paper-key-next = Enter: next student
paper-keys =
    1: right. 0: wrong. Each is saved at once.
    { $next }
    Backspace: take the last mark back
    Arrows: go to a box. Delete: empty it
    Letters: jump to a name

## Homework and recovery sheets

print-homework = Homework
print-recovery = Recovery sheet
print-example = A solved example
print-nobody-weak = Nobody in this class has a weak skill in these topics, or there are too few answers to tell.
print-too-many = A sheet takes up to { $most } questions. Remove some.
print-unknown-question = There is no question “{ $name }” that can be asked. A question is named as bank/question.
paper-homework-advice = Questions that you pick, or some from the topics, with a key. The marks that you enter count towards the grade.
paper-recovery-advice = A sheet for each student who needs one: up to three of their weakest skills, each with a solved example. The marks that you enter count towards the grade.
paper-title = Title
paper-pick = { $count ->
    [0] Pick the questions
    *[other] Picked questions: { $count }
    }
paper-pick-advice = The sheet has these questions, in this order. With none, the app draws some from the topics.
paper-personal = Other numbers for each student
paper-keep-to-topics = Only some topics
