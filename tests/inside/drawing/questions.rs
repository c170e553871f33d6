//! Typeset text, figures, and whole questions on paper.

use kurbo::Size;

use super::pixels;
use super::samples::{figures, graph, options, png, posed, triangle};
use crate::bank::{Figure, Key, PictureData, Posed, PosedFigure};
use crate::draw::{self, Colour, Drawing, Inks, Lettering, Style};
use crate::locale::Language::{self, English, German, Portuguese};

const LETTERING: Lettering = Lettering { size: 20.0, inks: Inks::PAPER, language: English };

fn set(text: &str, language: Language) -> Drawing {
    draw::typeset(text, language, Style::new(20.0, Colour::BLACK), 600.0)
}

fn inked(drawing: &Drawing) -> usize {
    pixels(drawing).chunks(4).filter(|pixel| pixel[3] > 128).count()
}

#[test]
fn plain_maths_is_typeset_like_its_latex() {
    for (plain, latex) in [
        ("Find x^2/3 - sqrt(2).", r"Find $\frac{x^2}{3} - \sqrt{2}$."),
        ("$2^10$", "$2^{10}$"),
        ("$2^(n+1)$", "$2^{n+1}$"),
        ("24 cm^2", "24 cm²"),
        ("$50%$ off", r"$50\%$ off"),
    ] {
        assert!(pixels(&set(plain, English)) == pixels(&set(latex, English)), "{plain}");
    }
}

#[test]
fn a_decimal_comma_has_no_gap_after_it_and_a_list_has() {
    assert_eq!(set("$0,5$", German).size, set("$0{,}5$", German).size);
    assert!(set("$(0,5)$", English).size.width > set("$(0{,}5)$", English).size.width);
}

#[test]
fn latex_that_cannot_be_laid_out_is_shown_as_written() {
    let style = Style::new(20.0, Colour::BLACK);
    assert_eq!(set(r"$\frac{1}{\nosuch$", English), draw::words(r"\frac{1}{\nosuch", style, 600.0));
}

#[test]
fn maths_has_a_spoken_form_and_money_stays_money() {
    for (text, language, words) in [
        ("Solve x^2/3 = 1.", English, "Solve fraction x squared over 3 end of fraction equals 1."),
        (r"$\sin x \le 0,5$", Portuguese, "sen x menor ou igual a 0,5"),
        ("R$ 8 e R$ 5", Portuguese, "R$ 8 e R$ 5"),
        (r"$\sqrt{x} \pm 1$", German, "Wurzel aus x Wurzelende plus minus 1"),
    ] {
        assert_eq!(draw::spoken(text, language), words);
    }
}

#[test]
fn every_figure_keeps_to_its_room_and_shows_something() {
    let odd = [
        graph(&["tan(100x)", "(", "1/0"], (f64::NAN, 0.0), (1e300, -1.0)),
        triangle([1.0, 1.0, 5.0]),
        triangle([0.0, f64::NAN, -1.0]),
        Figure::Bars { title: String::new(), bars: vec![("a".into(), f64::INFINITY)] },
        Figure::Picture {
            data: PictureData(b"no picture"[..].into()),
            description: "A cone".into(),
        },
        Figure::Picture { data: png(9000, 1), description: String::new() },
    ];
    for figure in figures().iter().chain(&odd) {
        for room in [Size::new(500.0, 340.0), Size::new(120.0, 60.0)] {
            let drawing = draw::figure(figure, LETTERING, room);
            let Size { width, height } = drawing.size;
            assert!(width <= room.width + 0.01 && height <= room.height + 0.01, "{figure:?}");
            assert!(inked(&drawing) > 0, "{figure:?} in {room:?}");
        }
    }
}

#[test]
fn a_figure_can_be_saved_as_a_picture_on_white() {
    let file = draw::figure_png(&triangle([3.0, 4.0, 5.0]), English).unwrap();
    let picture = image::load_from_memory(&file).unwrap().into_luma8();
    assert!((400..=700).contains(&picture.width()) && picture[(0, 0)].0 == [255]);
    assert!(picture.pixels().any(|pixel| pixel.0[0] < 60));
}

#[test]
fn a_curve_is_not_joined_across_a_jump() {
    let ink = |curve| {
        let figure = graph(&[curve], (-4.0, 4.0), (-4.0, 4.0));
        inked(&draw::figure(&figure, LETTERING, Size::new(400.0, 400.0))) as f64
    };
    let (none, level, jumping) = (ink("9"), ink("3.5"), ink("3.5*sign(x-0.51)"));
    assert!(jumping - none < 1.2 * (level - none), "{none} {level} {jumping}");
}

#[test]
fn a_figure_is_described_without_giving_its_formula_away() {
    let say = |figure: &PosedFigure| draw::described(figure, English);
    let parabola = say(&graph(&["x^2-x-2"], (-2.0, 3.0), (-3.0, 5.0)));
    assert!(parabola.contains("(−1; 0), (0; −2)") && !parabola.contains('^'), "{parabola}");
    let right = say(&triangle([3.0, 4.0, 5.0]));
    assert!(right.contains("Right angle at C.") && right.contains("Side opposite B: 8 cm."));
}

#[test]
fn a_printed_question_holds_its_figure_and_choices_and_not_which_is_right() {
    let print = |posed: &Posed| draw::question(posed, Style::new(10.0, Colour::BLACK), 240.0);
    let mut choices = options(&["one", "two", "three"]);
    let plain = posed("Which?", Key::Choice(choices.clone()));
    choices.iter_mut().for_each(|choice| choice.right = !choice.right);
    assert_eq!(print(&plain), print(&posed("Which?", Key::Choice(choices))));
    let bare = print(&posed("Which?", Key::Choice(Vec::new()))).size.height;
    assert!(print(&plain).size.height > bare + 10.0);
    for figure in figures() {
        let size = print(&Posed { figure: Some(figure), ..plain.clone() }).size;
        assert!(size.width <= 240.01 && size.height > print(&plain).size.height + 20.0);
    }
}

#[test]
fn the_largest_picture_that_an_import_takes_is_shown() {
    use crate::bank::{Figure, PictureData};
    use crate::draw::{Inks, Lettering, Shape};

    fn has_image(shapes: &[Shape]) -> bool {
        shapes.iter().any(|shape| match shape {
            Shape::Moved(_, inner) | Shape::Clipped(_, inner) => has_image(inner),
            other => matches!(other, Shape::Image(_)),
        })
    }
    let side = crate::bank::import::MAX_PIXELS_A_SIDE;
    let height = if crate::tests::is_full_run() { side } else { 8 };
    let mut file = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(side, height).write_to(&mut file, image::ImageFormat::Png).unwrap();
    let data = PictureData(file.into_inner().into());
    let picture = Figure::Picture { data, description: String::new() };
    let language = crate::locale::Language::English;
    let lettering = Lettering { size: 12.0, inks: Inks::PAPER, language };
    assert!(has_image(crate::draw::figure(&picture, lettering, (400.0, 300.0).into()).shapes()));
}

#[test]
fn a_grid_is_larger_on_a_sheet_than_on_a_ticket() {
    let figure = Some(graph(&["x"], (-5.0, 5.0), (-5.0, 5.0)));
    let posed = Posed { figure, ..posed("Which?", Key::Choice(Vec::new())) };
    let height = |space| {
        draw::question_in(space, &posed, Style::new(11.0, Colour::BLACK), 480.0).size.height
    };
    assert!(height(draw::Space::Ample) > 1.4 * height(draw::Space::Tight));
}
