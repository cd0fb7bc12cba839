//! The rules, one subject to a file, on small evenings whose answers are worked out by hand.
#![cfg(test)]

mod again;
mod choices;
mod classes;
mod clock;
mod evening;
mod fees;
mod finals;
mod games;
mod members;
mod places;
mod presence;
mod prize_giving;
mod rotating;
mod rulings;
mod scoring;
mod seating;
mod settings;
mod short_names;
mod tiebreaks;
mod times;
