//! One interaction: what Discord sent, who is asking, and how they are answered.

mod context;
mod payload;
mod responder;

pub use context::RequestContext;
pub use payload::{Address, Attachment, NamedUser, Payload};
pub use responder::Responder;
