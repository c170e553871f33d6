ui-back = Zurück
ui-cancel = Abbrechen
ui-dismiss = Ausblenden
title-motto = Jeden Angriff verdienst du dir mit einer richtigen Antwort.
title-teacher = Lehrkraft
title-read-only = In diesem Fenster kann nichts gespeichert werden. { $cause }
title-problems = { $count ->
    [one] 1 Problem mit einer Datei
    *[other] { $count } Probleme mit Dateien
    }
settings-title = Einstellungen
settings-language = Sprache
settings-theme = Farben
settings-dark = Dunkel
settings-light = Hell
settings-theme-advice = Auf einem blassen Beamer ist Hell besser zu lesen.
settings-text-size = Schriftgröße
settings-full-screen-advice = F11 schaltet auf Vollbild.
settings-motion = Bewegung
settings-animations = Animationen zeigen
settings-animations-advice = Im Duell überspringt sie ein Klick oder eine Taste.
teacher-leave = Bereich verlassen
teacher-problems = Dateiprobleme
problems-none = Alle Dateien wurden geladen
problems-folder = Ihre Daten liegen in { $folder }
problems-advice = Diese Dateien blieben unverändert, alles andere wurde geladen. Korrigieren oder entfernen Sie sie und lesen Sie sie dann neu ein.
problems-reload = Dateien neu einlesen
window-crashed = Math Duel wurde zuletzt unerwartet beendet. Antworten und Duell sind gespeichert. Ein Bericht liegt in { $file }
window-no-display = Es lässt sich kein Fenster öffnen, weil keine grafische Oberfläche gefunden wurde. Starten Sie Math Duel vom Desktop; „mathduel --help“ zeigt, was ohne geht. ({ $detail })
window-no-opengl = Es lässt sich kein Fenster öffnen, weil OpenGL 2 fehlt. Installieren Sie den Grafiktreiber, unter Linux die Pakete libgl1, libegl1 und libgl1-mesa-dri. ({ $detail })
window-no-library = Es lässt sich kein Fenster öffnen, weil eine Systembibliothek fehlt. Installieren Sie unter Linux libxkbcommon-x11-0, libxcursor1, libxi6, libxrandr2 und libx11-xcb1. ({ $detail })
window-not-built = Diese Version wurde ohne Fenster gebaut. „mathduel --help“ zeigt ihre Befehle.
