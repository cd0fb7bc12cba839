//! The layout engine: turns a sheet's contents into A4 pages of measured marks. It knows nothing
//! of file formats, so the PDF and the preview show the same pages.

mod cell;
mod columns;
mod diploma;
mod drawing;
mod flow;
mod font;
mod page;
mod prose;
mod qr;
mod slips;
mod tables;
mod text;
mod tree;

pub(crate) use diploma::Diploma;
pub(crate) use drawing::{Align, Drawing, Grey, Mark, Pen, Point};
pub(crate) use font::Weight;
pub(crate) use page::Furniture;
pub(crate) use prose::Passage;
pub(crate) use slips::{Slip, Slips};
pub(crate) use tables::Tables;
pub(crate) use text::Style;
pub(crate) use tree::{Side, Tie, Tree};

use page::Orientation;

/// What a sheet shows between its head and its foot.
pub(crate) enum Body {
    Tables(Tables),
    Slips(Slips),
    Trees(Vec<Tree>),
    Diplomas(Vec<Diploma>),
    Prose(Vec<Passage>),
}

impl Body {
    /// Slips and diplomas carry their own headings.
    pub(crate) fn has_head(&self) -> bool {
        !matches!(self, Self::Slips(_) | Self::Diplomas(_))
    }

    pub(crate) fn pages(&self, furniture: &Furniture) -> Vec<Drawing> {
        let (language, upright) = (furniture.language, furniture.template(Orientation::Portrait));
        let wide = match self {
            Self::Tables(tables) => tables.landscape || !tables.fit(upright.area, language),
            Self::Trees(_) => true,
            Self::Slips(_) | Self::Diplomas(_) | Self::Prose(_) => false,
        };
        let template = if wide { furniture.template(Orientation::Landscape) } else { upright };
        let area = template.area;
        template.pages(match self {
            Self::Tables(tables) => tables.pages(area, language),
            Self::Slips(slips) => slips.pages(area, language),
            Self::Trees(trees) => {
                trees.iter().flat_map(|tree| tree.pages(area, language)).collect()
            }
            Self::Diplomas(all) => all.iter().map(|one| one.page(area, furniture)).collect(),
            Self::Prose(passages) => prose::pages(passages, area),
        })
    }
}
