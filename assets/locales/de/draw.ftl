draw-say-fraction = Bruch { $top } durch { $bottom } Bruchende
draw-say-choose = { $top } über { $bottom }
draw-say-square-root = Wurzel aus { $body } Wurzelende
draw-say-root = Wurzel vom Grad { $index } aus { $body } Wurzelende
draw-say-index = Index { $index }
draw-say-squared = zum Quadrat
draw-say-power = hoch { $power }
draw-say-long-power = hoch { $power } Exponentende
draw-say-plus = plus
draw-say-minus = minus
draw-say-equals = gleich
draw-say-less = kleiner als
draw-say-greater = größer als
draw-say-factorial = Fakultät
draw-say-open = Klammer auf
draw-say-close = Klammer zu
draw-say-times = mal
draw-spell = Zauber
draw-trap = Falle
draw-say-cubed = hoch drei
draw-say-at-most = kleiner oder gleich
draw-say-at-least = größer oder gleich
draw-say-plus-minus = plus minus
draw-say-infinity = unendlich
draw-say-union = vereinigt mit
draw-say-in = Element von
draw-say-picture = Bild. { $description }
draw-say-table = Tabelle. { $rows }
draw-say-bars = Säulendiagramm. { $title } { $bars }
draw-say-graph = Koordinatensystem.
draw-say-curve = Ein Graph verläuft durch { $points }.
draw-say-point = Punkt { $name } bei { $place }.
draw-say-triangle = Dreieck.
draw-say-right-angle = Rechter Winkel bei { $corner }.
draw-say-angle = Winkel bei { $corner }: { $label }.
draw-say-side = Seite gegenüber von { $corner }: { $label }.
draw-bad-picture = Dieses Bild ist beschädigt oder zu groß.
draw-true = Wahr
draw-false = Falsch
draw-pick-all = Wähle alle richtigen aus
draw-demand-unit = { $known ->
    [mm] In Millimetern
    [cm] In Zentimetern
    [dm] In Dezimetern
    [m] In Metern
    [km] In Kilometern
    [mm2] In Quadratmillimetern
    [cm2] In Quadratzentimetern
    [dm2] In Quadratdezimetern
    [m2] In Quadratmetern
    [km2] In Quadratkilometern
    [ha] In Hektar
    [cm3] In Kubikzentimetern
    [dm3] In Kubikdezimetern
    [m3] In Kubikmetern
    [ml] In Millilitern
    [l] In Litern
    [g] In Gramm
    [kg] In Kilogramm
    [s] In Sekunden
    [min] In Minuten
    [h] In Stunden
    [mps] In Metern pro Sekunde
    [kph] In Kilometern pro Stunde
    [degrees] In Grad
    [celsius] In Grad Celsius
    [rad] Im Bogenmaß
    [percent] In Prozent
    [reais] In Real
    [euros] In Euro
    [dollars] In Dollar
    *[other] Einheit: { $unit }
    }
draw-demand-tolerance = Auf ±{ $tolerance } genau
draw-demand-form = { $form ->
    [factored] Vollständig faktorisiert
    [expanded] Ausmultipliziert
    [lowest-terms] Vollständig gekürzt
    *[worked-out] Vereinfacht
    [solved] Aufgelöst
    [scientific] Wissenschaftliche Schreibweise
    [fraction] Als gekürzter Bruch
    [slope-intercept] In der Form y = mx + b
    }
