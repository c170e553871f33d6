## The duel

rulebook-duel = Das Duell
rule-winning = So gewinnst du
    .text = Bring die Lebenspunkte (LP) deines Gegners auf 0. Du gewinnst auch, wenn er ziehen muss und sein Deck leer ist, wenn er aufgibt oder wenn eine deiner Karten einen eigenen Weg zum Sieg nennt. Weder ein leeres Deck noch so eine Karte besiegt den, der mit richtigen Antworten mehr Angriffe verdient hat. Fallt ihr gleichzeitig auf 0, endet das Duell unentschieden.
rule-start = Der Anfang
    .text = Jeder hat 8000 LP, mischt sein Deck und zieht fünf Karten. Das Extra-Deck liegt ungemischt daneben. Werft eine Münze oder würfelt: Wer gewinnt, bestimmt, wer anfängt.
rule-field = Das Spielfeld
    .text = Du hast fünf Monsterzonen, fünf Zauber-/Fallenzonen und eine Feldzone. Jede Karte braucht eine freie Zone; was ein Tribut oder ein Material räumt, zählt als frei. Benutzte und zerstörte Karten kommen offen auf den Friedhof ihres Besitzers. Verbannte Karten liegen getrennt davon.
rule-secrets = Was geheim ist
    .text = Handkarten, verdeckte Karten und die Reihenfolge im Deck sind geheim. Jeder darf die LP prüfen, beide Friedhöfe durchsehen und die Karten einer Hand oder eines Decks zählen.
rule-card-text = Die Karte hat das letzte Wort
    .text = Widersprechen sich eine Karte und diese Regeln, gilt die Karte. Die einzige Ausnahme ist die Mathe-Aufgabe: An ihr führt keine Karte vorbei.
rule-leaving = Wenn eine Karte ihren Platz verlässt
    .text = Eine Karte, die ihren Platz verlässt oder verdeckt wird, vergisst alle Effekte, die auf sie wirkten, und verliert ihre Zählmarken. Ein Monster aus dem Extra-Deck, das auf die Hand oder ins Deck käme, kehrt ins Extra-Deck zurück. Manche Karten nutzen Münzen, Würfel oder Spielmarken, also Monster ohne eigene Karte.

## The question

rulebook-gate = Die Mathe-Aufgabe
rule-challenge = Jeder Angriff will verdient sein
    .text = Nenne deinen Angreifer und sein Ziel und löse dann eine Mathe-Aufgabe. Nur eine richtige Antwort startet den Angriff. Bis dahin darf niemand reagieren, und keine Karte wird aufgedeckt. Hast du die Aufgabe gesehen, kannst du den Angriff weder zurücknehmen noch umlenken.
rule-miss = Was eine falsche Antwort kostet
    .text =
        Gegen ein Monster: Es gibt keinen Kampf, und dein Monster hat seinen Angriff für diesen Zug verbraucht.
        Beim direkten Angriff: ebenso, und du verlierst dazu so viele LP, wie dein Monster gerade ATK hat. Keine Karte verhindert das, und es kann dich das Duell kosten.
        Aufgeben oder abgelaufene Zeit zählt als falsche Antwort.
rule-one-question = Eine Aufgabe je Angriff
    .text = Ein anderes Monster oder ein zweiter Angriff braucht eine neue Aufgabe. Kann die App deine Eingabe nicht lesen, ist das kein Fehler: Du tippst sie noch einmal. Rückgängig oder ein Neustart bringt dir nie eine andere Aufgabe: Das kann nur die Lehrkraft oder eine Karte, und der Verlauf zeigt es.
rule-who-asks = Wer fragt
    .text = Die Lehrkraft wählt die Themen und bestimmt, wer fragt: der Gegner, sie selbst oder die Aufgabensammlung. Mit Aufgabenkarten nimmt dein Gegner die oberste, zeigt dir die Vorderseite und prüft deine Antwort auf der Rückseite.
rule-rounds = Alle antworten
    .text = Spielt eine Klasse in Teams, kann jede Frage eine Runde sein: Alle aus beiden Teams geben eine Antwort ab. Erst dann wird jemand aus dem angreifenden Team ausgelost, und diese Antwort entscheidet über den Angriff. Die Chance eines Teams ist also sein Anteil an richtigen Antworten. Eine abgegebene falsche Antwort erscheint nie mit Namen.
rule-insight = Einsicht
    .text =
        Wenn die Lehrkraft es einschaltet, bringen richtige Antworten Einsicht, im Angriff wie in der Verteidigung. Schnelligkeit bringt nichts.
        In einer Runde erhält ein Team { $round }-mal das Quadrat seines Anteils richtiger Antworten, gerundet: Die Hälfte richtig bringt ein Viertel. Ein getroffener Nachschuss bringt { $rebound }. Antwortet nur eine Person, bringt die richtige Antwort { $answer }.
        In deiner Hauptphase ziehst du für { $card } Einsicht eine Karte, so oft du zahlen kannst. Während einer Frage kostet ein Tipp { $hint }.
        Alle sehen, wie viel jede Seite hat. Jedes Duell beginnt bei null.

## The turn

rulebook-turn = Der Zug
rule-phases = Die sechs Phasen
    .text =
        1. Ziehphase: Zieh eine Karte.
        2. Bereitschaftsphase: Führe die Effekte aus, die für diese Phase gelten.
        3. Hauptphase 1: beschwören, Positionen ändern, Zauber spielen, Fallen setzen.
        4. Kampfphase: Greif an, wenn du willst. Nicht im ersten Zug des Duells.
        5. Hauptphase 2: nur nach einer Kampfphase. Was einmal pro Zug erlaubt ist, gibt es nicht noch einmal.
        6. Endphase: Führe die Effekte aus, die für diese Phase gelten, und wirf ab, bis du höchstens sechs Karten hast.
rule-positions = Angriffs- und Verteidigungsposition
    .text = Ein aufrechtes Monster ist in Angriffsposition und kämpft mit seiner ATK. Ein quer liegendes ist in Verteidigungsposition und hält mit seiner DEF stand. In deiner Hauptphase darfst du die Position jedes Monsters einmal pro Zug ändern, aber nicht im Zug seiner Ankunft und nicht nach seinem Angriff.
rule-face-down = Wieder verdecken
    .text = Nur ein Effekt kann ein offenes Monster verdecken, und das gilt als Setzen. Seine Ausrüstungszauber werden zerstört; hatte eine Karte es wiederbelebt, endet die Bindung, und das Monster bleibt. Ein Positionswechsel durch einen Effekt ist immer erlaubt und verbraucht deinen eigenen nicht. Kein Monster wird zweimal im Zug als Flippbeschwörung beschworen.

## Summoning

rulebook-summoning = Beschwören
rule-normal-summon = Normalbeschwörung und Setzen
    .text = Einmal pro Zug darfst du in einer Hauptphase ein Monster von der Hand spielen: Beschwöre es offen in Angriffsposition, oder setze es verdeckt in Verteidigungsposition. Setzen ist keine Beschwörung.
rule-tribute = Tributbeschwörung
    .text = Die Stufen 1 bis 4 kosten nichts. Für Stufe 5 oder 6 legst du zuerst eines deiner Monster als Tribut vom Feld auf den Friedhof, ab Stufe 7 zwei. Das ist deine Normalbeschwörung oder dein Setzen in diesem Zug. Einige Karten verlangen weniger Tribute oder drei.
rule-flip-summon = Flippbeschwörung
    .text = Decke in deiner Hauptphase ein verdecktes Monster in Angriffsposition auf. Das geht mit beliebig vielen, aber nicht in dem Zug, in dem sie gesetzt wurden.
rule-special-summon = Spezialbeschwörung
    .text = Jede andere Beschwörung ist eine Spezialbeschwörung. Es gibt beliebig viele, sie brauchen keinen Tribut, und deine Normalbeschwörung bleibt frei. Das Monster kommt offen, in der Position deiner Wahl. Manche Monster sagen im eigenen Text, wie man sie beschwört.
rule-ritual = Ritualbeschwörung
    .text = Halte das Ritualmonster auf der Hand und aktiviere seinen Ritualzauber. Biete Monster von Hand oder Feld als Tribut an, deren Stufen zusammen mindestens seine Stufe ergeben (oder genau, wenn der Zauber es verlangt); keines darf überflüssig sein. Kehrt es auf die Hand zurück, braucht es ein neues Ritual.
rule-fusion = Fusionsbeschwörung
    .text = Aktiviere einen Zauber, der fusioniert. Lege die Materialien, die das Fusionsmonster nennt, von Hand oder Feld auf den Friedhof, und beschwöre es aus deinem Extra-Deck.
rule-synchro = Synchrobeschwörung
    .text = Lege einen Empfänger und mindestens einen Nicht-Empfänger, alle offen auf deinem Feld, auf den Friedhof. Ihre Stufen müssen zusammen genau die Stufe des Synchromonsters in deinem Extra-Deck ergeben: 3 + 4 ergibt Stufe 7.
rule-xyz = Xyz-Beschwörung
    .text = Staple so viele deiner offenen Monster gleicher Stufe, wie das Xyz-Monster verlangt, und lege es aus dem Extra-Deck obenauf. Die Materialien darunter sind nicht auf dem Feld. Seine Effekte hängen sie als Kosten ab und legen sie auf den Friedhof; der Rest folgt, wenn es das Feld verlässt.
rule-pendulum = Pendelbeschwörung
    .text = Ein Pendelmonster spielst du als Monster oder legst es in eine Pendelzone, wo es ein Zauber mit Pendelbereich ist und liegen bleibt. Sind beide Zonen belegt, beschwörst du einmal pro Zug beliebig viele Monster, deren Stufen echt zwischen den Werten liegen: 1 und 8 erlauben 2 bis 7. Sie kommen von der Hand oder sind offene Pendelmonster im Extra-Deck. Dorthin kommen diese vom Feld statt auf den Friedhof; von Hand oder Deck kommen sie wie üblich auf den Friedhof.
rule-link = Linkbeschwörung
    .text = Nur in den modernen Regeln. Lege so viele deiner offenen Monster auf den Friedhof, wie der Linkwert angibt; ein Linkmonster zählt als eines oder mit seinem eigenen Wert. Es hat weder Stufe noch DEF und ist nie in Verteidigung oder verdeckt. In diesen Regeln kommt jedes Monster aus dem Extra-Deck in eine Extra-Monsterzone (eine je Spieler) oder in eine Zone, auf die ein Linkpfeil zeigt.
rule-proper-summon = Gescheiterte Rituale und die Rückkehr
    .text = Ritualtribute und Fusionsmaterialien kommen erst auf den Friedhof, wenn der Zauber wirkt. Wird er annulliert oder kannst du sie nicht mehr geben, behältst du alle. Ein Ritualmonster oder eines aus dem Extra-Deck kann nur vom Friedhof zurückkehren, wenn es zuvor auf seine eigene Art beschworen wurde.

## Battle

rulebook-battle = Kampf
rule-attacking = Angreifen
    .text = In deiner Kampfphase darf jedes deiner offenen Monster in Angriffsposition einmal angreifen; keines muss. Hat dein Gegner kein Monster, darfst du direkt angreifen, und er verliert so viele LP, wie dein Monster ATK hat.
rule-against-attack = Gegen Angriffsposition
    .text = Vergleiche ATK mit ATK. Das schwächere Monster wird zerstört, und sein Spieler verliert die Differenz: 2000 gegen 1600 kostet 400 LP. Bei Gleichstand werden beide zerstört, und niemand verliert LP; zwei Monster mit 0 ATK überleben beide.
rule-against-defence = Gegen Verteidigungsposition
    .text = Vergleiche deine ATK mit seiner DEF; ein verdecktes Monster wird vorher aufgedeckt. Höher: Es wird zerstört, und niemand verliert LP. Gleich: Nichts passiert. Niedriger: Nichts wird zerstört, und du verlierst die Differenz: 1500 gegen 2000 kostet dich 500 LP.
rule-replay = Wenn sich das Feld im Angriff ändert
    .text = Ändern sich die Monster deines Gegners, nachdem du den Angriff erklärt hast, gibt es eine Wiederholung: Wähle das Ziel neu oder brich ab, was den Angriff verbraucht. Deine richtige Antwort gilt weiter, außer der Angriff wird jetzt direkt. Verlässt dein Angreifer vor der Schadensberechnung das Feld oder die Angriffsposition, endet der Angriff.
rule-damage-step = Der Schadensschritt
    .text = Kurz vor der Schadensberechnung ist Platz für eine Kette, nur aus Konterfallen und Effekten, die ATK oder DEF ändern. Flipp- und Auslöseeffekte aus dem Kampf folgen danach, auch beim Verlierer; ein Flippeffekt kann kein Monster wählen, das dieser Kampf zerstört hat, und keine Karte kann auf ihn antworten. Schaden durch einen Effekt ist nie Kampfschaden.

## Spells and Traps

rulebook-spells = Zauber und Fallen
rule-spells = Zauber
    .text = In deiner Hauptphase darfst du beliebig viele Zauber aktivieren oder setzen; jeder braucht eine freie Zone. Ein normaler Zauber oder Ritualzauber tut, was er sagt, und kommt auf den Friedhof; du darfst ihn im Zug des Setzens nutzen. Kannst du die Kosten nicht zahlen oder fehlt ein Ziel, kannst du eine Karte nicht aktivieren.
rule-lasting = Karten, die bleiben
    .text = Dauerzauber, Dauerfallen und Spielfeldzauber wirken, solange sie auf dem Feld liegen. Ein neuer Spielfeldzauber ersetzt deinen alten. Ein Ausrüstungszauber hängt an einem offenen Monster, egal von wem, und wird zerstört, wenn es das Feld verlässt oder verdeckt wird.
rule-quick-play = Schnellzauber
    .text = Spiele sie in jeder Phase deines eigenen Zuges von der Hand. Oder setze sie: Ab dem nächsten Zug kannst du sie dann auch im Zug des Gegners nutzen.
rule-traps = Fallen
    .text = Eine Falle musst du zuerst verdeckt setzen. Ab dem nächsten Zug darfst du sie aktivieren, in jeder Phase und im Zug beider Spieler. Den wiederholbaren Effekt einer Dauerfalle kannst du nicht in der Kette nutzen, in der die Karte aktiviert wird.

## Chains

rulebook-chains = Ketten
rule-chain = Reagieren
    .text = Wird eine Karte aktiviert, darf zuerst der andere reagieren; passt er, darfst du an deine eigene Karte anschließen. Jede Reaktion ist ein Glied einer Kette. Wird zweimal nacheinander gepasst, wirken die Glieder vom letzten zum ersten, und dazwischen wird nichts aktiviert.
rule-speed = Tempo
    .text =
        Eine Reaktion braucht Tempo 2 oder mehr und mindestens das Tempo des Glieds davor.
        Tempo 1: die meisten Zauber und Monstereffekte.
        Tempo 2: Schnellzauber, Fallen und Schnelleffekte.
        Tempo 3: Konterfallen; sie antworten nur auf das Glied direkt vor ihnen.
rule-costs = Kosten und Ziele
    .text = Du zahlst die Kosten und wählst die Ziele, wenn du eine Karte aktivierst. Kosten bekommst du nie zurück, egal was folgt. Ist ein Ziel weg, wenn der Effekt wirkt, passiert ihm nichts.
rule-negating = Zerstören ist nicht Annullieren
    .text = Ein normaler Zauber, Schnell- oder Ritualzauber oder eine normale Falle wirkt auch, wenn die Karte in der Kette zerstört wird. Eine Dauer-, Ausrüstungs- oder Spielfeldkarte nicht. Benutzte Karten bleiben auf dem Feld und zählen dort, bis die ganze Kette vorbei ist. Manche Effekte ersetzen eine Zerstörung, eine Bewegung oder Schaden, bevor es dazu kommt: einmal je Ereignis, ohne Kette.
rule-timing = Wer wann handelt
    .text = In jeder Phase und jedem Schritt handelt zuerst, wer am Zug ist; vor dem Ende bekommt der Gegner eine Chance. Eine Beschwörung oder ein Angriff ist kein Glied, aber eine Kette darf darauf antworten; danach ist der Moment vorbei. Eine Beschwörung, die nicht durch einen Effekt geschieht, kann annulliert werden, bevor sie gelingt. Ist sie gelungen, gilt der Dauereffekt des Monsters schon.
rule-chain-ending = Sieg in der Kette und Schleifen
    .text = Der Sieg wird zwischen den Gliedern geprüft, nie mitten in einem Effekt; die übrigen Glieder wirken nicht mehr. Eine Schleife, die niemand stoppen kann, ist ein Unentschieden. Denselben Effekt darfst du höchstens 20-mal pro Zug aktivieren.

## Monsters

rulebook-monsters = Monster und ihre Effekte
rule-monster-card = Ein Monster lesen
    .text = Ein Monster hat ATK und DEF, eine Stufe (die Sterne), eines von sieben Attributen und einen Typ, und es kann zu einer Familie gehören. Danach wählen Effekte ihre Karten. Ein Xyz-Monster hat einen Rang statt einer Stufe, ein Linkmonster einen Wert und Pfeile.
rule-effects = Arten von Effekten
    .text =
        Flipp: wenn das Monster aufgedeckt wird, egal wodurch.
        Dauer: solange es offen auf dem Feld liegt, ohne Kette.
        Zündung: Du aktivierst ihn in deiner Hauptphase, wenn keine Kette offen ist.
        Auslöser: in dem Moment, den die Karte nennt.
        Schnell: im Zug beider Spieler.
rule-triggers = Mehrere Auslöser zugleich
    .text = Sie warten, bis die offene Kette vorbei ist, und bilden dann eine neue. Zuerst kommen die Pflichteffekte, die des Spielers am Zug vor denen des Gegners; dann die freiwilligen in derselben Reihenfolge.
rule-spirit-gemini = Geist und Zwilling
    .text = Ein Geist, der in einer Endphase offen auf dem Feld liegt, kehrt auf die Hand zurück, egal wie er dorthin kam. Ein Zwilling gilt als normales Monster, bis du auf dem Feld eine weitere Normalbeschwörung für ihn ausgibst; sie schaltet seinen Effekt frei.
rule-toon = Toon
    .text = Ein Toon kann weder normalbeschworen noch gesetzt werden. Solange die Weltkarte der Toons offen bei dir liegt, beschwörst du beliebig viele als Spezialbeschwörung von der Hand, mit den Tributen, die ihre Stufe verlangt. Wird die Weltkarte zerstört, dann auch deine offenen Toons; nicht aber, wenn sie das Feld auf andere Weise verlässt. Ein verdeckter Toon überlebt und braucht die Weltkarte für eine Flippbeschwörung.
rule-union = Union
    .text = Einmal pro Zug darf sich eine Union aus einer Monsterzone als Ausrüstung an ein passendes Monster anlegen oder sich als Spezialbeschwörung wieder lösen. Ausgerüstet ist sie ein Ausrüstungszauber und gibt ihren Bonus nur, wenn ihr eigener Effekt sie dorthin brachte. Ein Monster trägt höchstens eine Union. Wechselt es die Seite, bleibt die Union ausgerüstet auf deiner. Eine Dauerfalle, die die Union wiederbelebt hatte, bleibt beim Anlegen wirkungslos liegen.

## Decks and ways to play

rulebook-decks = Decks und Spielarten
rule-decks = Ein Deck bauen
    .text = Ein Deck hat 40 bis 60 Karten, Extra-Deck und Side-Deck je bis zu 15. In allen dreien zusammen darf eine Karte dreimal vorkommen, außer die Liste der Beschränkungen erlaubt nur zwei, eine oder keine.
rule-match = Ein Match
    .text = Ein Match gewinnt, wer zwei von drei Duellen holt. Wer ein Duell verliert, bestimmt, wer das nächste beginnt. Dazwischen darfst du Karten eins zu eins mit dem Side-Deck tauschen.
rule-sets = Schule, Klassisch und Modern
    .text =
        Schule ist das übliche Regelwerk und wird hier beschrieben.
        Klassisch kennt weder Synchro noch Xyz, Pendel oder Link. Eine Fusion braucht mindestens ein Material vom Feld, eine Kette hat höchstens sechs Glieder, zwischen Angriff und Schadensschritt wird nur eine Kette begonnen, und auf dem ganzen Feld liegt nur ein Spielfeldzauber offen.
        Modern bringt Linkmonster und zwei gemeinsame Extra-Monsterzonen. Die äußeren Zauber-/Fallenzonen sind die Pendelzonen, nur ein Spielfeldzauber liegt offen, und wer anfängt, zieht im ersten Zug nicht.
rule-quick-format = Das schnelle Format
    .text = Ein Format ändert nur Zahlen. Das schnelle passt in eine Schulstunde: weniger LP, ein kürzeres Deck und Monster, die von Anfang an auf dem Feld stehen. Alle anderen Regeln bleiben gleich.
