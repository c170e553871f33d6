//! Drawings as textures: each is made once, at the pixels it is shown at, and then only placed.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    Color32, ColorImage, Context, Id, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2,
    vec2,
};
use kurbo::Affine;

use crate::draw::{Drawing, rasterise};

/// Past this, what has not been shown for longest is dropped.
const MOST_BYTES: usize = 10 << 20;
/// What a cached value costs besides its pixels, roughly.
const OVERHEAD_BYTES: usize = 4 << 10;
const LONGEST_SIDE: usize = 8192;
/// Pixels around a drawing, for the ink that overhangs it.
const BLEED: f32 = 3.0;
pub(super) const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

/// A drawing whose units are points on screen.
#[derive(Clone)]
pub(crate) struct Rendered {
    pub(super) texture: TextureHandle,
    pub(crate) size: Vec2,
    /// What the texture covers, from the drawing's corner.
    pub(super) extent: Rect,
    /// What a screen reader says in its place.
    pub(crate) spoken: Arc<str>,
}

impl Rendered {
    pub(super) fn new(ctx: &Context, drawing: &Drawing) -> Self {
        let size = vec2(drawing.size.width as f32, drawing.size.height as f32);
        let longest = ctx.input(|input| input.max_texture_side).min(LONGEST_SIDE) as f32;
        let scale = ctx.pixels_per_point().min((longest - 2.0 * BLEED - 1.0) / size.max_elem());
        let pixels = (size * scale).ceil() + Vec2::splat(2.0 * BLEED);
        let transform =
            Affine::translate((f64::from(BLEED), f64::from(BLEED))) * Affine::scale(scale.into());
        let raster = rasterise(drawing, transform, [pixels.x as u16, pixels.y as u16]);
        let image =
            ColorImage::from_rgba_premultiplied([raster.width, raster.height], &raster.bytes);
        Self {
            texture: ctx.load_texture("drawing", image, TextureOptions::LINEAR),
            size,
            extent: Rect::from_min_size(Pos2::new(-BLEED, -BLEED) / scale, pixels / scale),
            spoken: Arc::default(),
        }
    }

    /// On whole pixels, which keeps it sharp.
    pub(crate) fn paint(&self, painter: &Painter, corner: Pos2) {
        let corner = corner.round_to_pixels(painter.pixels_per_point());
        painter.image(
            self.texture.id(),
            self.extent.translate(corner.to_vec2()),
            WHOLE,
            Color32::WHITE,
        );
    }

    fn bytes(&self) -> usize {
        self.texture.byte_size() + OVERHEAD_BYTES
    }
}

#[derive(Clone, Default)]
struct Cache {
    /// With the pass in which each was last shown.
    entries: HashMap<Id, (Rendered, u64)>,
}

impl Cache {
    fn of<Result>(ctx: &Context, with: impl FnOnce(&mut Self) -> Result) -> Result {
        ctx.data_mut(|data| with(data.get_temp_mut_or_default(Id::NULL)))
    }
}

/// A drawing and its spoken form, made once for each `key`, which must cover all that they show.
pub(crate) fn rendered(
    ctx: &Context,
    key: impl Hash + Debug,
    draw: impl FnOnce() -> (Drawing, String),
) -> Rendered {
    cached(ctx, Id::unique(key), || {
        let (drawing, spoken) = draw();
        Rendered { spoken: spoken.into(), ..Rendered::new(ctx, &drawing) }
    })
}

/// What is kept under `key`, which must cover everything that the drawing depends on.
pub(super) fn cached(ctx: &Context, key: Id, render: impl FnOnce() -> Rendered) -> Rendered {
    find(ctx, key).unwrap_or_else(|| {
        let (rendered, pass) = (render(), ctx.cumulative_pass_nr());
        let key = at_this_scale(ctx, key);
        Cache::of(ctx, |cache| {
            cache.entries.insert(key, (rendered.clone(), pass));
            drop_oldest(cache, pass);
        });
        rendered
    })
}

pub(super) fn find(ctx: &Context, key: Id) -> Option<Rendered> {
    let (key, pass) = (at_this_scale(ctx, key), ctx.cumulative_pass_nr());
    Cache::of(ctx, |cache| {
        let (rendered, shown) = cache.entries.get_mut(&key)?;
        *shown = pass;
        Some(rendered.clone())
    })
}

fn at_this_scale(ctx: &Context, key: Id) -> Id {
    key.with(ctx.pixels_per_point().to_bits())
}

fn drop_oldest(cache: &mut Cache, pass: u64) {
    let mut bytes: usize = cache.entries.values().map(|(rendered, _)| rendered.bytes()).sum();
    while bytes > MOST_BYTES {
        let idle = cache.entries.iter().filter(|(_, (_, shown))| shown + 1 < pass);
        let oldest = idle.min_by_key(|(_, (_, shown))| *shown).map(|(key, _)| *key);
        let Some((dropped, _)) = oldest.and_then(|key| cache.entries.remove(&key)) else {
            return;
        };
        bytes -= dropped.bytes();
    }
}
