//! The Swiss and Monrad pairing engines.

mod field;

pub(crate) use field::{DeadEnd, Drawn, Entrant, Field};

pub(crate) fn pair(_system: crate::System, _field: &Field) -> Result<Drawn, DeadEnd> {
    Err(DeadEnd { stuck: Vec::new(), repeats: 0 })
}
