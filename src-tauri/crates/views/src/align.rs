//! Where something stands in a width that it does not fill.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

impl Align {
    /// How much of the spare width goes to the left.
    pub fn indent(self, spare: f32) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => spare / 2.0,
            Self::Right => spare,
        }
    }
}
