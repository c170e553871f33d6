figure-fault-number = Eine Zahl ist hier zu groß, steht in falscher Reihenfolge oder müsste positiv sein.
figure-fault-off-scale = Ein Wert liegt außerhalb der Skala seiner Achse.
figure-fault-count = Punkte, Koordinaten oder Werte: { $found } statt { $wanted }.
figure-fault-misplaced = Eines der Teile lässt sich in dieser Art von Abbildung nicht verwenden.
figure-fault-crowded = Die Beschriftung „{ $text }“ findet keinen freien Platz.
figure-sheet = Abbildungen
figure-yes = ja
figure-no = nein
figure-say-panel = Abbildung { $numeral }: { $figure }
figure-say-chart = Diagramm.
figure-say-across = Waagerechte Achse: { $axis }.
figure-say-up = Senkrechte Achse: { $axis }.
figure-say-range = { $from } bis { $to }
figure-say-line = Linie. { $values }.
figure-say-columns = Säulen. { $values }.
figure-say-path = Linie durch { $points }
figure-say-dots = Punkte bei { $points }.
figure-say-histogram = Histogramm.
figure-say-pie = Kreisdiagramm.
figure-say-share = etwa { $percent } % des Kreises
figure-say-boxes = Boxplot.
figure-say-box = Antennen von { $least } bis { $greatest }, Box von { $lower } bis { $upper }, mit einem Strich bei { $middle }.
figure-say-tree = Baumdiagramm, Pfad für Pfad. { $ways }.
figure-say-then = { $first }, dann { $rest }
figure-say-venn = Venn-Diagramm von { $sets }.
figure-say-only = In { $sets } und in keiner anderen Menge
figure-say-outside = Außerhalb aller Mengen
figure-say-number-line = Zahlengerade von { $from } bis { $to }.
figure-say-tick = Strich { $tick }
figure-say-left-end = minus unendlich
figure-say-right-end = unendlich
figure-say-dot = Ausgefüllter Punkt bei { $place }
figure-say-ring = Offener Punkt bei { $place }
figure-say-span = Markiert von { $from } bis { $to }
figure-say-arrow = Pfeil von { $from } nach { $to }
figure-say-unit-circle = Einheitskreis.
figure-say-turn = Sein Winkel zur positiven x-Achse
figure-say-flow = Flussdiagramm.
figure-say-if = { $test } Wenn ja: { $deed }.
figure-say-else = Wenn nein: { $deed }.
figure-say-while = { $test } Wenn ja: { $deed }, und frage erneut. Wenn nein, geht es weiter.
figure-say-squares = Quadrate, von links oben. { $rows }
figure-say-cubes = Würfeltürme. Ihre Höhen, von hinten links: { $rows }
figure-say-row = Reihe { $number }: { $cells }.
figure-say-gap = Lücke
figure-say-blank = leer
figure-say-filled = gefärbt
figure-say-plane = Zeichnung. Orte sind nach rechts und nach oben angegeben, in Hundertsteln ihrer Größe.
figure-say-squared = Zeichnung auf Karopapier. Orte sind nach rechts und nach oben angegeben, in Kästchen.
figure-say-polygon = Vieleck mit den Ecken { $points }
figure-say-length = Von { $from } bis { $to }
figure-say-circle = Kreis um { $centre } mit Radius { $radius }
figure-say-arc = Kreisbogen um { $centre } mit Radius { $radius }, von { $from }° bis { $to }°
figure-say-sector = Kreisausschnitt um { $centre } mit Radius { $radius }, von { $from }° bis { $to }°
figure-say-regular = Regelmäßiges { $corners }-Eck um { $centre } mit Radius { $radius }
figure-say-angle = Winkel bei { $corner }, zwischen { $from } und { $to }
figure-say-ticks = Striche für gleiche Länge von { $from } bis { $to }: { $marks }
figure-say-text = Bei { $place }
figure-say-area = Die Fläche zwischen diesen beiden ist gefärbt. { $one } { $other }
figure-say-dashed = (Gestrichelt: { $items })
figure-say-bold = (Hervorgehoben: { $items })
figure-say-shaded = (Gefärbt: { $items })
figure-say-hatched = (Schraffiert: { $items })
figure-say-holes = (Davon ausgespart: { $items })
figure-say-net = Netz eines Körpers.
figure-say-solid = Körper, von unten nach oben: { $parts }
figure-say-water = Er ist zum Teil gefüllt.
figure-say-space = Orte sind nach rechts, nach hinten und nach oben angegeben, in Hundertsteln des größten Werts. { $items }
figure-say-part = { $kind ->
    [cuboid] Quader
    [prism] Prisma über einem regelmäßigen { $corners }-Eck
    [pyramid] Pyramide über einem regelmäßigen { $corners }-Eck
    [cut-pyramid] Pyramidenstumpf über einem { $corners }-Eck
    [cylinder] Zylinder
    [cone] Kegel
    [funnel] Kegel auf der Spitze
    [cut-cone] Kegelstumpf
    [sphere] Kugel
    [hemisphere] Halbkugel
    *[block] Liegendes Prisma, dessen Vorderseite mit { $corners } Ecken folgt
    }
figure-say-measure = { $measure ->
    [width] Breite
    [depth] Tiefe
    [edge] Grundkante
    [top-edge] obere Kante
    [face-height] Seitenhöhe
    [radius] Radius
    [diameter] Durchmesser
    [top-radius] oberer Radius
    [slant] Mantellinie
    *[height] Höhe
    } { $label }
