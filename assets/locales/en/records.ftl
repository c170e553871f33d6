records-damaged = { $file }: The records here are damaged or missing. Open Math Duel's window, or run “mathduel doctor --repair”, to go back to the last good backup.
records-not-ours = { $file }: This file holds no Math Duel records. It was left untouched.
records-empty-name = The name is empty.
records-name-too-long = A name can have at most { $limit } characters.
records-class-exists = There already is a class “{ $name }”.
records-no-classes = There is no class “{ $name }”: this data folder has no classes yet.
records-no-such-class = There is no class “{ $name }”. The classes are: { $known }.
records-gone = This is no longer in the records.
records-verdict-wrong = Wrong
records-verdict-right = Right
records-verdict-void = Not counted
records-ending-answered = Answered aloud or on paper
records-ending-gave-up = Gave up
records-ending-timed-out = Ran out of time
records-ending-wrong-key = The author's key was wrong
records-setting-individual = Individual
records-setting-team = Team
records-setting-practice = Practice
records-occasion-monster = Attack on a monster
records-occasion-direct = Direct attack
records-occasion-rebound = Rebound
records-occasion-paper = On paper
records-occasion-warm-up = Warm-up
records-occasion-second-try = Second try
records-occasion-exit-ticket = Exit ticket
records-source-bank = From the bank
records-source-picked = Picked by the opponent
records-source-written = Written by the opponent
records-source-teacher = Asked by the teacher
pin-wrong = That is not the PIN.
pin-wrong-code = That is not the recovery code.
pin-wait = Too many wrong tries. Try again in { $seconds ->
    [one] one second
    *[other] { $seconds } seconds
    }.
pin-bad-length = A PIN has { $least } to { $most } characters.
pin-prompt = Teacher PIN (it shows as you type):
pin-needed = This command needs the teacher PIN. Run it in a terminal, or put the PIN in the environment variable { $variable }.
records-in-the-way = { $file }: This holds records and will not be overwritten. Choose another place.
records-not-empty = { $file }: There are classes here already. Made-up data goes only into an empty data folder: name one with --data-dir.
records-merged = Added by the merge – classes: { $classes }, students: { $students }, answers: { $answers }, overrules: { $overrules }.
records-erased-there = { $count ->
    [one] One student was deleted on the other computer and is
    *[other] { $count } students were deleted on the other computer and are
    } still here: a merge never deletes.
records-backup-routine = Routine
records-backup-before-restore = Before a restore
records-backup-before-merge = Before a merge
records-backup-before-damage = Last one before damage
records-saved = Saved as { $file }
records-close = Close
records-ending-vetoed = Vetoed by the teacher
records-ending-replaced = Replaced by the teacher
records-ending-disputed = Differs from the author’s answer
records-unreadable = Something that was saved cannot be read ({ $detail }). It was left untouched.
records-demo-made = The class “{ $class }” is made up – students: { $students }, answers: { $answers }.
records-restored-over = The backup was restored. What was here before is kept in { $file }
records-healthy = { $folder }: The records, backups, banks and cards are in order.
records-last-good = The last good backup is of { $time }: { $file }
records-no-good-backup = There is no automatic backup with records.
