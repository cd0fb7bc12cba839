//! Helpers' phones against `chock serve --helpers`, with no scripts.

mod guards;
mod phone;
mod reverting;
mod work;
