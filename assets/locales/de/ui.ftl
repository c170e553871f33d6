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
settings-animations-advice = Im Duell lassen sie sich per Klick oder Taste überspringen.
title-learn = Spiel lernen
title-decks = Decks
teacher-lesson = Stunde
teacher-classes = Klassen
teacher-results = Ergebnisse
teacher-questions = Aufgaben
teacher-import = Import und Export
teacher-paper = Auf Papier
teacher-leave = Bereich verlassen
teacher-problems = Dateiprobleme
problems-none = Alle Dateien wurden geladen
problems-folder = Ihre Daten liegen in { $folder }
problems-advice = Diese Dateien blieben unverändert, alles andere wurde geladen. Korrigieren oder entfernen Sie sie und lesen Sie sie dann neu ein.
problems-reload = Dateien neu einlesen
window-crashed = Math Duel wurde zuletzt unerwartet beendet. Antworten und Duell sind gespeichert. Ein Bericht liegt in { $file }
window-no-display = Es lässt sich kein Fenster öffnen, weil keine grafische Oberfläche gefunden wurde. Starten Sie Math Duel vom Desktop; „mathduel --help“ zeigt, was ohne geht. ({ $detail })
window-no-opengl = Es lässt sich kein Fenster öffnen, weil OpenGL 2 fehlt. Installieren Sie den Grafiktreiber, unter Linux die Pakete libgl1, libegl1 und libgl1-mesa-dri.
window-no-library = Es lässt sich kein Fenster öffnen, weil eine Systembibliothek fehlt. Installieren Sie unter Linux libxkbcommon-x11-0, libxcursor1, libxi6, libxrandr2 und libx11-xcb1. ({ $detail })
window-not-built = Diese Version wurde ohne Fenster gebaut. „mathduel --help“ zeigt ihre Befehle.
ui-done = Fertig
ui-delete = Löschen
title-duel = Neues Duell
title-resume = Fortsetzen: { $title }
title-practice = Allein üben
title-saved = Gespeicherte Duelle
title-tables = Tischmodus
title-tournament = Turnier
topics-search = Thema oder Code suchen
topics-count = { $count ->
    [one] 1 Aufgabe im Spiel
    *[other] { $count } Aufgaben im Spiel
    }
topics-clear = Alle abwählen
topics-not-found = Kein Thema enthält diese Wörter.
topics-none = Kein Thema gewählt
topics-and-more = { $first } und { $more } weitere
topics-skills-of = Kompetenzen zu { $topic }
roll-class = Klasse
roll-present = Anwesend: { $present } von { $all }
roll-nobody = Alle abwählen
roll-everyone = Alle wählen
roll-no-class = Dafür braucht es eine Klasse
roll-no-class-advice = Fügen Sie im Bereich für Lehrkräfte mindestens zwei Namen ein. Das dauert eine Minute.
roll-add-class = Klasse anlegen
