//! Ideas.

impl crate::coach::Teach for super::rules::Position {}
