//! What the published GIPF and Battle share, because they are played on the same board with the same pieces.

pub mod board;
