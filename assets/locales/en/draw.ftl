draw-say-fraction = fraction { $top } over { $bottom } end of fraction
draw-say-choose = { $top } choose { $bottom }
draw-say-square-root = square root of { $body } end of root
draw-say-root = root with index { $index } of { $body } end of root
draw-say-index = sub { $index }
draw-say-squared = squared
draw-say-power = to the power { $power }
draw-say-long-power = to the power { $power } end of exponent
draw-say-plus = plus
draw-say-minus = minus
draw-say-equals = equals
draw-say-less = is less than
draw-say-greater = is greater than
draw-say-factorial = factorial
draw-say-open = open bracket
draw-say-close = close bracket
draw-say-times = times
draw-spell = Spell
draw-trap = Trap
draw-say-cubed = cubed
draw-say-at-most = is at most
draw-say-at-least = is at least
draw-say-plus-minus = plus or minus
draw-say-infinity = infinity
draw-say-union = union
draw-say-in = is in
draw-say-picture = Picture. { $description }
draw-say-table = Table. { $rows }
draw-say-bars = Bar chart. { $title } { $bars }
draw-say-graph = Coordinate plane.
draw-say-curve = A graph passes through { $points }.
draw-say-point = Point { $name } at { $place }.
draw-say-triangle = Triangle.
draw-say-right-angle = Right angle at { $corner }.
draw-say-angle = Angle at { $corner }: { $label }.
draw-say-side = Side opposite { $corner }: { $label }.
draw-bad-picture = This picture is damaged or too large to show.
draw-true = True
draw-false = False
draw-pick-all = Pick all that are right
draw-demand-unit = { $known ->
    [mm] In millimetres
    [cm] In centimetres
    [dm] In decimetres
    [m] In metres
    [km] In kilometres
    [mm2] In square millimetres
    [cm2] In square centimetres
    [dm2] In square decimetres
    [m2] In square metres
    [km2] In square kilometres
    [ha] In hectares
    [cm3] In cubic centimetres
    [dm3] In cubic decimetres
    [m3] In cubic metres
    [ml] In millilitres
    [l] In litres
    [g] In grams
    [kg] In kilograms
    [s] In seconds
    [min] In minutes
    [h] In hours
    [mps] In metres per second
    [kph] In kilometres per hour
    [degrees] In degrees
    [celsius] In degrees Celsius
    [rad] In radians
    [percent] As a percentage
    [reais] In reais
    [euros] In euros
    [dollars] In dollars
    *[other] Unit: { $unit }
    }
draw-demand-tolerance = Within ±{ $tolerance }
draw-demand-form = { $form ->
    [factored] Fully factored
    [expanded] Expanded
    [lowest-terms] In lowest terms
    *[worked-out] Simplified
    [solved] Letter on its own
    [scientific] Scientific notation
    [fraction] A fraction in lowest terms
    [slope-intercept] As y = mx + b
    }
