figure-fault-number = A number here is too large, out of order, or not positive where it must be.
figure-fault-off-scale = A value lies outside the scale of its axis.
figure-fault-count = Points, coordinates or values: found { $found }, needed { $wanted }.
figure-fault-misplaced = One of its parts cannot be used in this kind of figure.
figure-fault-crowded = The label “{ $text }” finds no free place.
figure-sheet = Figures
figure-yes = yes
figure-no = no
figure-say-panel = Figure { $numeral }: { $figure }
figure-say-chart = Chart.
figure-say-across = Horizontal axis: { $axis }.
figure-say-up = Vertical axis: { $axis }.
figure-say-range = { $from } to { $to }
figure-say-line = Line. { $values }.
figure-say-columns = Columns. { $values }.
figure-say-path = Line joining { $points }
figure-say-dots = Dots at { $points }.
figure-say-histogram = Histogram.
figure-say-pie = Pie chart.
figure-say-share = about { $percent }% of the circle
figure-say-boxes = Box plot.
figure-say-box = Whiskers from { $least } to { $greatest }, box from { $lower } to { $upper }, with a line at { $middle }.
figure-say-tree = Tree diagram, path by path. { $ways }.
figure-say-then = { $first }, then { $rest }
figure-say-venn = Venn diagram of { $sets }.
figure-say-only = In { $sets } and no other set
figure-say-outside = Outside all sets
figure-say-number-line = Number line from { $from } to { $to }.
figure-say-tick = tick { $tick }
figure-say-left-end = minus infinity
figure-say-right-end = infinity
figure-say-dot = Full dot at { $place }
figure-say-ring = Hollow dot at { $place }
figure-say-span = Marked from { $from } to { $to }
figure-say-arrow = Arrow from { $from } to { $to }
figure-say-unit-circle = Unit circle.
figure-say-turn = Its angle from the positive x-axis
figure-say-flow = Flowchart.
figure-say-if = { $test } If yes: { $deed }.
figure-say-else = If no: { $deed }.
figure-say-while = { $test } If yes: { $deed }, and ask again. If no, go on.
figure-say-squares = Squares, from the top left. { $rows }
figure-say-cubes = Piles of cubes. Their heights, from the back left: { $rows }
figure-say-row = Row { $number }: { $cells }.
figure-say-gap = gap
figure-say-blank = blank
figure-say-filled = shaded
figure-say-plane = Drawing. Places are given across and up, in hundredths of its size.
figure-say-squared = Drawing on a grid. Places are given across and up, in squares.
figure-say-polygon = Polygon with the corners { $points }
figure-say-length = From { $from } to { $to }
figure-say-circle = Circle around { $centre } with radius { $radius }
figure-say-arc = Arc around { $centre } with radius { $radius }, from { $from }° to { $to }°
figure-say-sector = Sector around { $centre } with radius { $radius }, from { $from }° to { $to }°
figure-say-regular = Regular polygon with { $corners } corners around { $centre }, with radius { $radius }
figure-say-angle = Angle at { $corner }, between { $from } and { $to }
figure-say-ticks = Marks of equal length from { $from } to { $to }: { $marks }
figure-say-text = At { $place }
figure-say-area = The area between these two is shaded. { $one } { $other }
figure-say-dashed = (Dashed: { $items })
figure-say-bold = (Stressed: { $items })
figure-say-shaded = (Shaded: { $items })
figure-say-hatched = (Hatched: { $items })
figure-say-holes = (Left out of that: { $items })
figure-say-net = Net of a solid.
figure-say-solid = Solid, from the bottom up: { $parts }
figure-say-water = It is partly filled.
figure-say-space = Places are given across, back and up, in hundredths of the largest. { $items }
figure-say-part = { $kind ->
    [cuboid] Cuboid
    [prism] Prism on a regular base of { $corners } sides
    [pyramid] Pyramid on a regular base of { $corners } sides
    [cut-pyramid] Frustum of a pyramid with { $corners } sides
    [cylinder] Cylinder
    [cone] Cone
    [funnel] Cone on its tip
    [cut-cone] Frustum of a cone
    [sphere] Sphere
    [hemisphere] Hemisphere
    *[block] Lying prism, whose front of { $corners } sides follows
    }
figure-say-measure = { $measure ->
    [width] width
    [depth] depth
    [edge] base edge
    [top-edge] upper edge
    [face-height] height of a face
    [radius] radius
    [diameter] diameter
    [top-radius] upper radius
    [slant] slant height
    *[height] height
    } { $label }
