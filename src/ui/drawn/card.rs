//! Paints cards. Each face is one texture, so a full board is a few dozen rectangles.

use eframe::egui::emath::{GuiRounding, Rot2};
use eframe::egui::{Color32, Context, Id, Mesh, Painter, Rect, vec2};

use super::textures::{self, Rendered, WHOLE};
use crate::cards::Card;
use crate::draw::{CARD_SIZE, Face, Skin};
use crate::locale::Language;

/// How a card is shown while it lies sideways or moves, and what it wears.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Look {
    /// Radians clockwise about its centre.
    pub(crate) turn: f32,
    pub(crate) tint: Color32,
    /// From 0 for a flat card to 1 for one that is seen edge-on, halfway through a flip.
    pub(crate) squeeze: f32,
    pub(crate) skin: Option<Skin>,
}

impl Default for Look {
    fn default() -> Self {
        Self { turn: 0.0, tint: Color32::WHITE, squeeze: 0.0, skin: None }
    }
}

/// `rect` is where the card would lie upright.
pub(crate) fn paint_card(
    painter: &Painter,
    rect: Rect,
    face: Face,
    language: Language,
    look: Look,
) {
    let width = rect.width().min(rect.height() * (CARD_SIZE.width / CARD_SIZE.height) as f32);
    let pixels = (width * painter.pixels_per_point()).round();
    if pixels < 1.0 || !painter.clip_rect().intersects(rect.expand(rect.height() / 2.0)) {
        return;
    }
    let rendered = render(painter.ctx(), face, look.skin, language, pixels as u32);
    let zoom = pixels / painter.pixels_per_point() / rendered.size.x;
    let scale = vec2(zoom * (1.0 - look.squeeze), zoom);
    let half = rendered.size / 2.0;
    let local = rendered.extent.translate(-half);
    let mut mesh = Mesh::with_texture(rendered.texture.id());
    let corners = [local.min, local.max].map(|corner| (corner.to_vec2() * scale).to_pos2());
    mesh.add_rect_with_uv(Rect::from(corners), WHOLE, look.tint);
    let turn = Rot2::from_angle(look.turn);
    mesh.rotate(turn, Default::default());
    // With a corner on a whole pixel, a card at rest is sharp.
    let to_corner = turn * (-half * scale);
    mesh.translate(
        (rect.center() + to_corner).round_to_pixels(painter.pixels_per_point()).to_vec2()
            - to_corner,
    );
    painter.add(mesh);
}

/// A card that is growing or shrinking borrows the texture that it had last. It gets one of its own
/// size as soon as that size is asked for in two passes in a row.
fn render(
    ctx: &Context,
    face: Face,
    skin: Option<Skin>,
    language: Language,
    pixels: u32,
) -> Rendered {
    let content = content_id(face).with((language, skin));
    let key = content.with(pixels);
    let rendered = textures::find(ctx, key).or_else(|| {
        let stand_in = textures::find(ctx, ctx.data(|data| data.get_temp(content))?)?;
        let moving = !asked_twice(ctx, key);
        moving.then(|| ctx.request_repaint()).map(|()| stand_in)
    });
    rendered.unwrap_or_else(|| {
        ctx.data_mut(|data| data.insert_temp(content, key));
        let scale = f64::from(pixels as f32 / ctx.pixels_per_point()) / CARD_SIZE.width;
        textures::cached(ctx, key, || {
            Rendered::new(ctx, &face.draw_in(skin, language).scaled(scale))
        })
    })
}

/// The faces and sizes that lacked a texture lately, each with its pass.
#[derive(Clone, Default)]
struct Wanted(Vec<(Id, u64)>);

fn asked_twice(ctx: &Context, key: Id) -> bool {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| {
        let Wanted(wanted) = data.get_temp_mut_or_default(Id::NULL);
        wanted.retain(|&(_, then)| then + 1 >= pass);
        wanted.push((key, pass));
        wanted.iter().any(|&(asked, then)| asked == key && then < pass)
    })
}

fn content_id(face: Face) -> Id {
    // A saved duel may hold an older card with the same id, so its look counts as well.
    let of_card = |card: &Card| {
        let printed =
            card.monster().map(|monster| (monster.atk, monster.def, monster.class.level()));
        let texts: Vec<&str> =
            card.name.iter().chain(card.flavour.iter()).map(|(_, text)| text).collect();
        Id::unique((&card.id, &card.art, printed, texts))
    };
    match face {
        Face::Board { card, stats } => of_card(card).with(stats),
        Face::Full { card, .. } => {
            of_card(card).with(format!("{:?}", (card.effects(), &card.continuous)))
        }
        Face::Poster(card) => of_card(card).with("poster"),
        Face::Back => Id::unique("card back"),
    }
}
