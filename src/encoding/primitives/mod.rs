//! Clauses for each [`Primitive`](crate::puzzle::constraint::Primitive), the few kinds of statement
//! that every variant's rules are lowered to.

mod alternatives;
mod automata;
mod cages;
mod chaos;
pub(crate) mod combinations;
mod connectivity;
mod counts;
mod diagrams;
pub(crate) mod digit_sets;
mod dispatch;
pub(crate) mod numbers;
mod part_sums;
pub(crate) mod partners;
mod relations;
mod running_total;
mod sum_trees;
mod sums;
pub(crate) mod unrolled;
