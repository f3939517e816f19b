//! One interaction: what Discord sent, who is asking, and how they are answered.

mod context;
mod responder;

pub use context::RequestContext;
pub use responder::{DEFER_AFTER, Responder, Source};
