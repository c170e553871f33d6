ui-back = Back
ui-cancel = Cancel
ui-dismiss = Dismiss
title-motto = Every attack is earned with a right answer.
title-teacher = Teacher
title-read-only = Nothing can be saved in this window. { $cause }
title-problems = { $count ->
    [one] 1 problem with a file
    *[other] { $count } problems with files
    }
settings-title = Settings
settings-language = Language
settings-theme = Colours
settings-dark = Dark
settings-light = Light
settings-theme-advice = Light is easier to read on a washed-out projector.
settings-text-size = Text size
settings-full-screen-advice = F11 fills the whole screen.
settings-motion = Motion
settings-animations = Show animations
settings-animations-advice = In a duel, a click or any key skips them.
title-learn = Learn the game
title-decks = Decks
teacher-lesson = Lesson
teacher-classes = Classes
teacher-results = Results
teacher-questions = Questions
teacher-import = Import and export
teacher-paper = On paper
teacher-leave = Leave the panel
teacher-problems = File problems
problems-none = Every file was loaded
problems-folder = Your data is in { $folder }
problems-advice = These files were left as they are, and everything else was loaded. Correct or remove them, then read them again.
problems-reload = Read the files again
window-crashed = Math Duel closed unexpectedly last time. Answers and the duel were saved. A report is in { $file }
window-no-display = No window can be opened, because no graphical desktop was found. Start Math Duel from a desktop, or see “mathduel --help” for what works without one. ({ $detail })
window-no-opengl = No window can be opened, because OpenGL 2 is missing. Install the graphics driver; on Linux, the packages libgl1, libegl1 and libgl1-mesa-dri.
window-no-library = No window can be opened, because a system library is missing. On Linux, install libxkbcommon-x11-0, libxcursor1, libxi6, libxrandr2 and libx11-xcb1. ({ $detail })
window-not-built = This build has no window. See “mathduel --help” for its commands.
ui-done = Done
ui-delete = Delete
title-duel = New duel
title-resume = Resume: { $title }
title-practice = Practise alone
title-saved = Saved duels
title-tables = Table mode
title-tournament = Tournament
topics-search = Search topics or codes
topics-count = { $count ->
    [one] 1 question in play
    *[other] { $count } questions in play
    }
topics-clear = Untick all
topics-not-found = No topic has these words.
topics-none = No topic is ticked
topics-and-more = { $first } and { $more } more
topics-skills-of = Skills of { $topic }
roll-class = Class
roll-present = Present: { $present } of { $all }
roll-nobody = Untick all
roll-everyone = Tick all
roll-no-class = This needs a class
roll-no-class-advice = Paste or import the names of at least two students in the teacher panel. It takes a minute.
roll-add-class = Add a class
