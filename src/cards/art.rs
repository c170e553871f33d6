//! The picture on a card, as data. `docs/card-art.md` describes every choice.

use serde::{Deserialize, Serialize};

/// Numbers out of their range are drawn as the nearest one in it, so no picture is costly.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Art {
    pub(crate) motif: Motif,
    pub(crate) palette: Palette,
    pub(crate) backdrop: Backdrop,
    /// Degrees by which the motif is turned, anticlockwise.
    pub(crate) turn: i16,
    /// A short LaTeX formula, set under the motif.
    pub(crate) caption: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Motif {
    Graph(Vec<Curve>),
    Tangents(Curve),
    /// The area under a curve, in so many strips.
    Strips(Curve, u8),
    /// r = cos(nθ/d)
    Rose(u8, u8),
    Lissajous(u8, u8),
    /// A wheel rolls in a ring: the teeth of the ring, and of the wheel.
    Spirograph(u8, u8),
    Epicycloid(u8),
    Hypocycloid(u8),
    Lemniscate,
    Butterfly,
    Spiral(Spiral),
    Conic(Conic),
    Lorenz,
    Wave(Wave),

    Koch(u8),
    Sierpinski(u8),
    Carpet(u8),
    Dragon(u8),
    Hilbert(u8),
    /// The angle between a branch and its parent, in degrees.
    Tree(u8),
    Fern,
    Cantor,
    Mandelbrot,
    /// The constant's real and imaginary parts, in thousandths.
    Julia(i16, i16),
    Gasket,

    Tiling(Tiling),
    Solid(Solid),
    Polygon(u8),
    /// So many points, each joined to the one so many steps on.
    Star(u8, u8),
    Whirl(u8),
    /// So many circles through one point.
    Flower(u8),
    Triangle(Centre),
    /// The two legs.
    Pythagoras(u8, u8),
    /// The angle, in degrees.
    UnitCircle(u16),
    /// So many parallel lines and a transversal.
    Parallels(u8),
    Theorem(Theorem),

    Sieve,
    Ulam,
    /// Coloured by the remainder on division by this number.
    Pascal(u8),
    Fibonacci,
    TriangularNumber(u8),
    SquareNumber(u8),
    MagicSquare,
    /// Numerator and denominator.
    Fraction(u8, u8),
    /// Each point of a circle is joined to this multiple of itself.
    TimesTable(u8),
    /// The modulus and the step.
    Clock(u8, u8),
    Collatz,
    /// The LaTeX in the left pan and in the right.
    Balance(String, String),
    /// A number in LaTeX, and the digits that wind round it.
    Digits(String, String),
    /// Jumps along the number line.
    Hops(Vec<i8>),
    Halves,
    Chessboard,
    Hotel,
    Dominoes,
    Pigeonholes,
    DoubledBall,

    CompleteGraph(u8),
    Network(Network),
    Map,
    Borromean,
    /// A tree diagram: the branches at each fork, and the number of forks in a row.
    Branches(u8, u8),
    /// The torus knot or link (p, q).
    Knot(u8, u8),
    /// Arrows laid head to tail, and their sum.
    Vectors(Vec<(i8, i8)>),
    Field(Flow),
    Bell,
    Bars(Vec<u8>),
    /// The correlation, in hundredths.
    Scatter(i8),
    Dice(Vec<u8>),
    Coin,
    Venn(u8),
    /// So many sets, one inside the other.
    Subsets(u8),
    Formula(String),
    /// A pattern that follows from the card's id.
    #[default]
    Sigil,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Curve {
    Line,
    FallingLine,
    Parabola,
    Arch,
    Cubic,
    Quartic,
    Absolute,
    Root,
    Reciprocal,
    Exponential,
    Decay,
    Logarithm,
    Logistic,
    Sine,
    Cosine,
    Tangent,
    Damped,
    SquareWave,
    Steps,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Spiral {
    Archimedes,
    Logarithmic,
    Theodorus,
    Sunflower,
    Euler,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Conic {
    Circle,
    Ellipse,
    Parabola,
    Hyperbola,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Tiling {
    Triangles,
    Squares,
    Hexagons,
    Cubes,
    Truchet,
    Penrose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Solid {
    Tetrahedron,
    Cube,
    Octahedron,
    Dodecahedron,
    Icosahedron,
    Prism(u8),
    Pyramid(u8),
    Sphere,
    Cone,
    Cylinder,
    Torus,
    Moebius,
    Saddle,
    Horn,
    Helicoid,
    Tesseract,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Wave {
    Beats,
    Carrier,
    Resonance,
    Squeezed,
    Standing,
    Overtones,
    Shifted,
    Sum,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Theorem {
    Thales,
    AngleSum,
    Shear,
    Kite,
    CubeNet,
    CubeCut,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Network {
    Bridges,
    Loop,
    Cycle,
    Hub,
    Route,
}

/// The construction that is shown in a triangle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Centre {
    Incircle,
    Circumcircle,
    Medians,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Flow {
    Swirl,
    Source,
    Sink,
    Saddle,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Palette {
    Ember,
    Gold,
    Sand,
    Forest,
    Toxic,
    Teal,
    #[default]
    Ocean,
    Ice,
    Violet,
    Neon,
    Rose,
    Crimson,
    Sunset,
    Steel,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Backdrop {
    #[default]
    Glow,
    Rays,
    Grid,
    Stars,
    Rings,
    Horizon,
    Waves,
    Peaks,
    Digits,
}
