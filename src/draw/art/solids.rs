//! Solids and surfaces, shaded and drawn from back to front.

use std::f64::consts::{GOLDEN_RATIO, PI, TAU};

use kurbo::{Affine, Point};

use super::canvas::{Canvas, FINE, MEDIUM, framing, ring, sides};
use crate::cards::art::Solid;
use crate::draw::{polygon, polyline};

/// Right, up, and towards the viewer.
type Vertex = [f64; 3];
type Mesh = Vec<Vec<Vertex>>;

pub(super) fn solid(canvas: &mut Canvas, solid: Solid) {
    let base = |sides: u8, y: f64| {
        ring(sides.clamp(3, 12).into(), 1.0).into_iter().map(move |c| [c.x, y, c.y])
    };
    let cube = || signed([1.0, 1.0, 1.0]);
    let corners: Vec<Vertex> = match solid {
        Solid::Tetrahedron => base(3, 0.0).chain([[0.0, 2f64.sqrt(), 0.0]]).collect(),
        Solid::Cube => cube(),
        Solid::Octahedron => cycled([1.0, 0.0, 0.0]),
        Solid::Dodecahedron => [cube(), cycled([0.0, GOLDEN_RATIO.recip(), GOLDEN_RATIO])].concat(),
        Solid::Icosahedron => cycled([0.0, 1.0, GOLDEN_RATIO]),
        Solid::Prism(sides) => base(sides, -0.85).chain(base(sides, 0.85)).collect(),
        Solid::Pyramid(sides) => base(sides, 0.0).chain([[0.0, 1.25, 0.0]]).collect(),
        Solid::Sphere => return lathe(canvas, 14, |t| ((PI * t).sin(), (PI * t).cos())),
        Solid::Cone => return lathe(canvas, 8, |t| (t, -1.9 * t)),
        Solid::Cylinder => return lathe(canvas, 8, |t| ((8.0 * t).min(1.0), -2.2 * t.max(0.125))),
        Solid::Torus => {
            return lathe(canvas, 14, |t| (1.0 + 0.42 * (TAU * t).cos(), 0.42 * (TAU * t).sin()));
        }
        Solid::Horn => return lathe(canvas, 14, |t| (1.0 / (1.0 + 11.0 * t * t), -2.3 * t * t)),
        Solid::Moebius => return surface(canvas, [48, 4], moebius),
        Solid::Saddle => return surface(canvas, [14, 14], saddle),
        Solid::Helicoid => return surface(canvas, [48, 6], helicoid),
        Solid::Tesseract => return tesseract(canvas),
    };
    crystal(canvas, hull(&corners));
}

fn moebius(u: f64, v: f64) -> Vertex {
    let (angle, across) = (TAU * u, 0.8 * v - 0.4);
    let radius = 1.0 + across * (angle / 2.0).cos();
    [radius * angle.cos(), across * (angle / 2.0).sin() - 0.3 * angle.sin(), radius * angle.sin()]
}

fn saddle(u: f64, v: f64) -> Vertex {
    let (x, z) = (2.0 * u - 1.0, 2.0 * v - 1.0);
    [x, 0.6 * (x * x - z * z), z]
}

fn helicoid(u: f64, v: f64) -> Vertex {
    let (angle, radius) = (2.0 * TAU * u, 0.15 + v);
    [radius * angle.cos(), 2.4 * u, radius * angle.sin()]
}

/// With every choice of signs.
fn signed(vertex: Vertex) -> Vec<Vertex> {
    let flips =
        (0..8).filter(|flip| (0..3).all(|axis| vertex[axis] != 0.0 || flip >> axis & 1 == 0));
    let flipped = |flip: i32| {
        std::array::from_fn(|axis| vertex[axis] * f64::from(1 - 2 * (flip >> axis & 1)))
    };
    flips.map(flipped).collect()
}

fn cycled([x, y, z]: Vertex) -> Vec<Vertex> {
    [[x, y, z], [y, z, x], [z, x, y]].into_iter().flat_map(signed).collect()
}

fn minus(a: Vertex, b: Vertex) -> Vertex {
    std::array::from_fn(|axis| a[axis] - b[axis])
}

fn dot(a: Vertex, b: Vertex) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vertex, b: Vertex) -> Vertex {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn middle(face: &[Vertex]) -> Vertex {
    std::array::from_fn(|axis| {
        face.iter().map(|vertex| vertex[axis]).sum::<f64>() / face.len() as f64
    })
}

/// The faces of the convex solid with these corners: the planes that have them all on one side.
fn hull(corners: &[Vertex]) -> Mesh {
    let count = corners.len();
    let triples = (0..count).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [c, b, a])));
    let face = |triple: [usize; 3]| {
        let [a, b, c] = triple.map(|at| corners[at]);
        let normal = cross(minus(b, a), minus(c, a));
        let height = |corner: &Vertex| dot(minus(*corner, a), normal);
        let outer =
            corners.iter().all(|c| height(c) < 1e-6) || corners.iter().all(|c| height(c) > -1e-6);
        let mut face: Vec<Vertex> =
            corners.iter().copied().filter(|c| height(c).abs() < 1e-6).collect();
        // A face is found by each triple of its corners, and kept for the first.
        (outer && face.starts_with(&[a, b, c])).then(|| {
            let centre = middle(&face);
            let (first, second) = (minus(a, centre), cross(normal, minus(a, centre)));
            let angle =
                |v: &Vertex| dot(minus(*v, centre), second).atan2(dot(minus(*v, centre), first));
            face.sort_by(|p, q| angle(p).total_cmp(&angle(q)));
            face
        })
    };
    triples.filter_map(face).collect()
}

fn viewed([x, y, z]: Vertex) -> Vertex {
    let swung = Affine::rotate(0.5) * Point::new(x, z);
    let tipped = Affine::rotate(0.48) * Point::new(y, swung.y);
    [swung.x, tipped.x, tipped.y]
}

/// Each face on the canvas, from back to front, with how much light falls on it.
fn project(mesh: Mesh) -> Vec<(Vec<Point>, f64)> {
    let mut mesh: Mesh =
        mesh.into_iter().map(|face| face.into_iter().map(viewed).collect()).collect();
    mesh.sort_by(|a, b| middle(a)[2].total_cmp(&middle(b)[2]));
    let flat = |&[x, y, _]: &Vertex| Point::new(x, y);
    let frame = framing(mesh.iter().flatten().map(flat));
    let lit = |face: &Vec<Vertex>| {
        let normal = cross(minus(face[2], face[0]), minus(face[face.len() - 1], face[1]));
        let facing =
            dot(normal, [-0.5, 0.68, 0.54]) * normal[2].signum() / dot(normal, normal).sqrt();
        (face.iter().map(|vertex| frame * flat(vertex)).collect(), (0.35 + 0.65 * facing).max(0.0))
    };
    mesh.iter().map(lit).collect()
}

/// The far edges shine faintly through the near faces.
fn crystal(canvas: &mut Canvas, mesh: Mesh) {
    let faces = project(mesh);
    for (corners, _) in &faces {
        canvas.halo(polygon(corners.iter().copied()), MEDIUM, canvas.hue(0.5).faded(0.6));
    }
    for (corners, light) in &faces {
        let colour = canvas.hue(1.1 - light).mix(canvas.scheme.deep, 0.5 - 0.6 * light);
        canvas.facet(polygon(corners.iter().copied()), colour.faded(0.86));
        canvas.trace(polygon(corners.iter().copied()), FINE * 1.7, canvas.scheme.shine);
    }
}

/// Turns a profile, given as radius and height, about the upright axis.
fn lathe(canvas: &mut Canvas, rows: u32, profile: impl Fn(f64) -> (f64, f64)) {
    surface(canvas, [28, rows], |u, v| {
        let (radius, height) = profile(v);
        [radius * (TAU * u).cos(), height, radius * (TAU * u).sin()]
    });
}

fn surface(canvas: &mut Canvas, [columns, rows]: [u32; 2], at: impl Fn(f64, f64) -> Vertex) {
    let corner =
        |(u, v): (u32, u32)| at(f64::from(u) / f64::from(columns), f64::from(v) / f64::from(rows));
    let cells = (0..columns)
        .flat_map(|u| (0..rows).map(move |v| [(u, v), (u + 1, v), (u + 1, v + 1), (u, v + 1)]));
    for (corners, light) in project(cells.map(|cell| cell.map(corner).to_vec()).collect()) {
        let colour = canvas.hue(1.1 - light).mix(canvas.scheme.deep, 0.55 - 0.75 * light);
        let outline = polygon(corners);
        canvas.flat(&outline, colour);
        canvas.trace(outline, FINE * 0.6, colour.mix(canvas.scheme.shine, 0.45));
    }
}

fn tesseract(canvas: &mut Canvas) {
    let faces = project(hull(&signed([1.0, 1.0, 1.0])));
    let inner = |corner: Point| (corner.to_vec2() * 0.45).to_point();
    for (corners, light) in &faces {
        canvas.facet(polygon(corners.iter().copied().map(inner)), canvas.hue(1.1 - light));
    }
    for (from, to) in faces.iter().flat_map(|(corners, _)| sides(corners)) {
        canvas.trace(polyline([from, inner(from)]), FINE * 1.5, canvas.hue(1.0));
        canvas.trace(polyline([inner(from), inner(to)]), FINE * 1.5, canvas.scheme.shine);
        canvas.glow(polyline([from, to]), MEDIUM, canvas.hue(0.3));
    }
}
