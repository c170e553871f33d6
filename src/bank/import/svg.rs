//! Paints an SVG figure once, so that a bank holds only pictures. It loads nothing from outside itself.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use image::{DynamicImage, ImageFormat, RgbaImage};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{ImageHrefResolver, Options, Tree};
use roxmltree::{Document, Node, NodeId};

use crate::files::decode_text;
use crate::files::fonts::{DEJAVU, LATO, LATO_BOLD};
use crate::sheet::xml;

const MAX_BYTES: usize = 4 << 20;
/// Each counts as often as it is used.
const MAX_ELEMENTS: usize = 100_000;
const MAX_DEPTH: usize = 64;
/// As sharp as a projector shows it. A small figure is enlarged less, so that it stays small.
const LONGEST_SIDE: f32 = 1200.0;
const MOST_ENLARGEMENT: f32 = 3.0;

/// Whatever font a text asks for, it gets one of ours.
static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    for font in [LATO, LATO_BOLD, DEJAVU] {
        fonts.load_font_source(Source::Binary(Arc::new(font)));
    }
    fonts.set_serif_family("Lato");
    Arc::new(fonts)
});

pub(crate) fn is_svg(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]);
    start.trim_start_matches('\u{feff}').trim_start().starts_with('<') && start.contains("<svg")
}

/// Nothing, if it is broken, past the limits, empty, or cannot be shown whole.
pub(crate) fn to_png(bytes: &[u8]) -> Option<Vec<u8>> {
    let source = decode_text(Some(bytes).filter(|bytes| bytes.len() <= MAX_BYTES)?).ok()?;
    let document = xml::parse(source.trim_start()).ok()?;
    Weigher::of(&document).weight(document.root_element(), MAX_DEPTH)?;
    let is_html = |node: Node| {
        node.has_tag_name("foreignObject")
            && !node.parent().is_some_and(|it| it.has_tag_name("switch"))
    };
    let lacks_part = AtomicBool::new(document.descendants().any(is_html));
    let refuse = || {
        lacks_part.store(true, Ordering::Relaxed);
        None
    };
    let options = Options {
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _| refuse()),
            resolve_string: Box::new(|_, _| refuse()),
        },
        fontdb: FONTS.clone(),
        font_size: 16.0,
        // Shadows and blurs tell nothing, and may take minutes.
        style_sheet: Some("* { filter: none !important }".to_owned()),
        ..Options::default()
    };
    let tree = Tree::from_xmltree(&document, &options).ok()?;
    let size = Some(tree.size()).filter(|_| !lacks_part.load(Ordering::Relaxed))?;
    let longest = size.width().max(size.height());
    // Without a size of its own, its units may be those of its axes.
    let has_size = document.root_element().attribute("width").is_some_and(|it| !it.ends_with('%'));
    let scale = (LONGEST_SIDE / longest).min(if has_size || longest > 100.0 {
        MOST_ENLARGEMENT
    } else {
        f32::MAX
    });
    let [width, height] =
        [size.width(), size.height()].map(|side| (side * scale).round().max(1.0) as u32);
    let mut pixels = Pixmap::new(width, height)?;
    pixels.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    let pixels = Some(pixels.take()).filter(|all| all.iter().any(|byte| *byte != u8::MAX))?;
    let mut png = Cursor::new(Vec::new());
    DynamicImage::from(RgbaImage::from_raw(width, height, pixels)?)
        .write_to(&mut png, ImageFormat::Png)
        .ok()?;
    Some(png.into_inner())
}

/// Counts what would be painted: ten groups that each use the one before ten times are ten billion.
struct Weigher<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    known: HashMap<NodeId, usize>,
}

impl<'a> Weigher<'a> {
    fn of(document: &'a Document) -> Self {
        let by_id = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
        Self { by_id: by_id.collect(), known: HashMap::new() }
    }

    fn weight(&mut self, node: Node<'a, 'a>, depth: usize) -> Option<usize> {
        if let Some(weight) = self.known.get(&node.id()) {
            return Some(*weight);
        }
        let ids = node.attributes().flat_map(|attribute| {
            let linked = attribute
                .value()
                .strip_prefix('#')
                .filter(|_| attribute.name() == "href" && !node.has_tag_name("a"));
            let named =
                attribute.value().split("url(#").skip(1).filter_map(|it| it.split(')').next());
            linked.into_iter().chain(named)
        });
        let used: Vec<_> = ids.filter_map(|id| self.by_id.get(id).copied()).collect();
        let mut weight = 1;
        for part in node.children().filter(Node::is_element).chain(used) {
            weight = Some(weight + self.weight(part, depth.checked_sub(1)?)?)
                .filter(|it| *it <= MAX_ELEMENTS)?;
        }
        self.known.insert(node.id(), weight);
        Some(weight)
    }
}
