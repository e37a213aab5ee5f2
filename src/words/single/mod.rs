//! One word at a time. This folder is also the contest submission.

pub mod shortcut;
pub mod table;
