//! Every way to change a [`Tournament`](crate::Tournament).

mod attendance;
mod by_hand;
mod field;
mod pair;
mod results;
mod roster;
mod setup;

pub use pair::PairRequest;
pub use roster::Partnering;
