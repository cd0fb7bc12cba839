//! How lines and letters look.

use super::font::Weight;
use crate::align::Align;

/// Red, green and blue. Colour is only ever decoration, so that any printer will do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ink(pub [u8; 3]);

impl Ink {
    pub(crate) const BLACK: Self = Self([0; 3]);
    pub(crate) const QUIET: Self = Self([77; 3]);
    pub(crate) const RULE: Self = Self([158; 3]);
    pub(crate) const WASH: Self = Self([224; 3]);
    pub(crate) const WHITE: Self = Self([255; 3]);
    pub(crate) const GREEN: Self = Self([12, 107, 93]);
    pub(crate) const DEEP: Self = Self([8, 61, 54]);
    pub(crate) const GOLD: Self = Self([200, 152, 40]);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub width: f32,
    pub ink: Ink,
    /// The length of a dash and of the gap after it.
    pub dash: Option<f32>,
}

impl Pen {
    pub(crate) const HAIR: Self = Self { width: 0.4, ink: Ink::RULE, dash: None };
    pub(crate) const THIN: Self = Self { width: 0.7, ink: Ink::BLACK, dash: None };
    pub(crate) const THICK: Self = Self { width: 1.4, ..Self::THIN };
    pub(crate) const CUT: Self = Self { dash: Some(3.0), ..Self::HAIR };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub size: f32,
    pub weight: Weight,
    pub ink: Ink,
    pub align: Align,
}

impl Style {
    pub(crate) const fn plain(size: f32) -> Self {
        Self { size, weight: Weight::Regular, ink: Ink::BLACK, align: Align::Left }
    }

    pub(crate) const fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::plain(size) }
    }

    pub(crate) const fn quiet(size: f32) -> Self {
        Self { ink: Ink::QUIET, ..Self::plain(size) }
    }

    pub(crate) const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub(crate) fn leading(self) -> f32 {
        self.size * 1.28
    }

    /// The distance from a line's top to its baseline, which centres capitals and figures.
    pub(crate) fn baseline(self) -> f32 {
        self.size * 0.99
    }

    pub(crate) fn width(self, text: &str) -> f32 {
        self.weight.font().width(text) * self.size
    }
}
