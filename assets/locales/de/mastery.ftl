mastery-weak = Braucht Hilfe
mastery-faded = Zeit zum Wiederholen
mastery-growing = Auf dem Weg
mastery-secure = Sicher
mastery-skills = Kompetenzen
mastery-rule = Der Balken ist die geschätzte Chance, heute eine mittelschwere Aufgabe zu lösen. Er berücksichtigt die Schwierigkeit jeder Aufgabe, das Raten und die vergangene Zeit. Für eine Aussage braucht es { $least } Antworten, für „Sicher“ richtige Antworten an { $days } verschiedenen Tagen.
mastery-on-days = { $counts }, an { $days ->
    [one] { $days } Tag
    *[other] { $days } verschiedenen Tagen
    }
mastery-by = { $counts }, von { $count ->
    [one] { $count } Person
    *[other] { $count } Lernenden
    }
mastery-too-few = Mit weniger als { $least } Antworten lässt sich noch nichts sagen.
mastery-unknown = { $count ->
    [one] { $count } Person hat
    *[other] { $count } Lernende haben
    } weniger als { $least } Antworten: zu wenige für eine Aussage.
mastery-more-in-need = Und { $count } weitere unter „Kompetenzen“.
mastery-mistakes = Diese Fehler kamen vor
mastery-no-mistakes = An diesen Tagen wurde keine falsche Antwort abgegeben.
mastery-teach = In der nächsten Stunde üben
mastery-teach-weakest = Nächste Stunde: { $count ->
    [one] die schwächste Kompetenz
    *[other] die { $count } schwächsten Kompetenzen
    }
mastery-secure-skills = Sichere Kompetenzen
mastery-of-skills = von { $count } behandelten
filing-topic = Zählt in den Ergebnissen zu
filing-none = Der eigenen Sammlung
filing-skill = Kompetenz des Themas
filing-whole-topic = Dem Thema insgesamt
filing-advice = Das gilt für alle Aufgaben derselben Kompetenz und für die Antworten von jetzt an.
topics-range = Prüfung oder Klasse
topics-all = Alle Themen
topics-all-countries = Auch aus anderen Ländern
topics-year = Klasse { $year }
topics-high-school-year = Oberstufe, { $year }. Jahr
mastery-bars = Die Balken zeigen den Lernstand, aus Einzel- und Teamantworten zusammen.
mastery-other-questions = Weitere Aufgaben
