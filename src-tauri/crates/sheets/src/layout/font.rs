//! The embedded typeface, and how wide text is in it. Lengths here are in ems.

use std::sync::{LazyLock, OnceLock};

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};

/// Printed in place of a character that the font lacks.
const STAND_IN: char = '\u{fffd}';

/// Latin-1 is nearly all that gets printed, so its glyphs and kerning are looked up only once.
const CACHED: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(crate) const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub(crate) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../fonts/NotoSans-Regular.ttf"),
            Self::Bold => include_bytes!("../../fonts/NotoSans-Bold.ttf"),
        }
    }

    pub(crate) fn font(self) -> &'static Font {
        static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| Weight::ALL.map(Font::new));
        &FONTS[self as usize]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    /// The character that is drawn, which may be the stand-in.
    pub character: char,
    pub id: GlyphId,
    pub advance: f32,
}

pub(crate) struct Font {
    pub face: Face<'static>,
    /// The font's kerning lookups. In each, the first subtable that knows a pair decides.
    lookups: Vec<Vec<PairAdjustment<'static>>>,
    glyphs: Vec<OnceLock<Glyph>>,
    pairs: Vec<OnceLock<f32>>,
}

impl Font {
    #[expect(clippy::expect_used, reason = "the font is part of the program, not input")]
    fn new(weight: Weight) -> Self {
        let face = Face::parse(weight.file(), 0).expect("the embedded font is valid");
        let (glyphs, pairs) = (vec![OnceLock::new(); CACHED], vec![OnceLock::new(); CACHED.pow(2)]);
        Self { lookups: kerning_lookups(&face).unwrap_or_default(), face, glyphs, pairs }
    }

    pub(crate) fn has(&self, character: char) -> bool {
        self.glyph(character).character != STAND_IN || character == STAND_IN
    }

    pub(crate) fn width(&self, text: &str) -> f32 {
        self.shape(text).map(|(kerning, glyph)| kerning + glyph.advance).sum()
    }

    /// Each glyph of the text, after the kerning that comes before it.
    pub(crate) fn shape(&self, text: &str) -> impl Iterator<Item = (f32, Glyph)> {
        let mut previous = None;
        text.chars().map(move |character| {
            let glyph = self.glyph(character);
            (previous.replace(glyph).map_or(0.0, |left| self.kerning(left, glyph)), glyph)
        })
    }

    pub(crate) fn units_per_em(&self) -> f32 {
        self.face.units_per_em().into()
    }

    fn glyph(&self, character: char) -> Glyph {
        let look_up = || {
            let character = match character {
                // The font has no minus sign, and its en dash looks the same.
                '−' => '–',
                _ => self.face.glyph_index(character).map_or(STAND_IN, |_| character),
            };
            let id = self.face.glyph_index(character).unwrap_or_default();
            let advance = self.face.glyph_hor_advance(id).unwrap_or_default();
            Glyph { character, id, advance: f32::from(advance) / self.units_per_em() }
        };
        self.glyphs.get(character as usize).map_or_else(look_up, |slot| *slot.get_or_init(look_up))
    }

    fn kerning(&self, left: Glyph, right: Glyph) -> f32 {
        let look_up = || {
            let in_lookup = |subtables: &Vec<PairAdjustment>| {
                subtables.iter().find_map(|subtable| adjustment(subtable, left.id, right.id))
            };
            self.lookups.iter().filter_map(in_lookup).map(f32::from).sum::<f32>()
                / self.units_per_em()
        };
        match (left.character as usize, right.character as usize) {
            (left @ ..CACHED, right @ ..CACHED) => {
                *self.pairs[left * CACHED + right].get_or_init(look_up)
            }
            _ => look_up(),
        }
    }
}

fn kerning_lookups(face: &Face<'static>) -> Option<Vec<Vec<PairAdjustment<'static>>>> {
    let table = face.tables().gpos?;
    let feature = table.features.into_iter().find(|found| found.tag == Tag::from_bytes(b"kern"))?;
    let lookups = feature.lookup_indices.into_iter().filter_map(|index| table.lookups.get(index));
    let pairs = |subtable| match subtable {
        PositioningSubtable::Pair(pairs) => Some(pairs),
        _ => None,
    };
    Some(lookups.map(|lookup| lookup.subtables.into_iter().filter_map(pairs).collect()).collect())
}

fn adjustment(subtable: &PairAdjustment, left: GlyphId, right: GlyphId) -> Option<i16> {
    let index = subtable.coverage().get(left)?;
    let (first, _) = match subtable {
        PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
        PairAdjustment::Format2 { classes, matrix, .. } => {
            matrix.get((classes.0.get(left), classes.1.get(right)))?
        }
    };
    Some(first.x_advance)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_letter_tucks_in_under_a_capital_t() {
        for font in Weight::ALL.map(Weight::font) {
            assert!(font.width("To") < font.width("T") + font.width("o"));
        }
    }

    #[test]
    fn figures_are_equally_wide_so_that_columns_line_up() {
        for font in Weight::ALL.map(Weight::font) {
            assert_eq!(font.width("1171"), font.width("4080"));
        }
    }

    #[test]
    fn both_weights_have_latin_greek_and_cyrillic_but_not_chinese() {
        for font in Weight::ALL.map(Weight::font) {
            assert!("ÅäöŁễΩάЖї–−½·\u{fffd}".chars().all(|character| font.has(character)));
            assert!(!font.has('王'));
        }
    }
}
