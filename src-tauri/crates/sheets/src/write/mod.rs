//! File formats.

pub(crate) mod csv;
mod flat;
pub(crate) mod html;
pub(crate) mod pdf;
pub(crate) mod svg;
pub(crate) mod xlsx;
