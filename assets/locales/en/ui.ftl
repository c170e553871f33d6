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
teacher-leave = Leave the panel
teacher-problems = File problems
problems-none = Every file was loaded
problems-folder = Your data is in { $folder }
problems-advice = These files were left as they are, and everything else was loaded. Correct or remove them, then read them again.
problems-reload = Read the files again
window-crashed = Math Duel closed unexpectedly last time. Answers and the duel were saved. A report is in { $file }
window-no-display = No window can be opened, because no graphical desktop was found. Start Math Duel from a desktop, or see “mathduel --help” for what works without one. ({ $detail })
window-no-opengl = No window can be opened, because OpenGL 2 is missing. Install the graphics driver; on Linux, the packages libgl1, libegl1 and libgl1-mesa-dri. ({ $detail })
window-no-library = No window can be opened, because a system library is missing. On Linux, install libxkbcommon-x11-0, libxcursor1, libxi6, libxrandr2 and libx11-xcb1. ({ $detail })
window-not-built = This build has no window. See “mathduel --help” for its commands.
