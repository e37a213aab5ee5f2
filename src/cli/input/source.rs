//! An open input, which can be asked for bytes without waiting for them.
//!
//! Every batch of answers ends in part-filled passes of the solver, so it pays to read on for as
//! long as input is at hand. In a regular file it always is. A pipe holds little and may run dry,
//! so on Linux it is opened a second time, not to block; changing the first would affect others.

use std::fs::File;
use std::io::{self, ErrorKind, Read};

pub struct Source<'a> {
    stream: Box<dyn Read + 'a>,
    /// The same stream, if it can be read without waiting.
    at_hand: Option<File>,
    /// While this is set, a read that might wait fails with `WouldBlock`.
    pub hurried: bool,
    /// Reading this would be reading our own answers. Only on Unix can std tell.
    pub is_standard_output: bool,
}

impl<'a> Source<'a> {
    pub fn from_stream(stream: impl Read + 'a) -> Self {
        Self { stream: Box::new(stream), at_hand: None, hurried: false, is_standard_output: false }
    }

    #[cfg(not(unix))]
    pub fn new(stream: impl Read + 'a) -> Self {
        Self::from_stream(stream)
    }

    #[cfg(unix)]
    pub fn new(stream: impl Read + std::os::fd::AsFd + 'a) -> Self {
        use std::os::fd::{AsFd, AsRawFd};
        use std::os::unix::fs::{FileTypeExt, MetadataExt, OpenOptionsExt};
        const LINUX: bool =
            cfg!(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")));
        const O_NONBLOCK: i32 = 0o4000;

        let copy = |stream: &dyn AsFd| stream.as_fd().try_clone_to_owned().map(File::from);
        let about = |stream: &dyn AsFd| {
            copy(stream)?.metadata().map(|it| (it.file_type(), it.dev(), it.ino()))
        };
        let path = format!("/proc/self/fd/{}", stream.as_fd().as_raw_fd());
        let (at_hand, is_standard_output) = match about(&stream) {
            Ok(input) if input.0.is_file() => {
                (copy(&stream).ok(), about(&io::stdout()).ok() == Some(input))
            }
            Ok(input) if input.0.is_fifo() && LINUX => {
                (File::options().read(true).custom_flags(O_NONBLOCK).open(path).ok(), false)
            }
            _ => (None, false),
        };
        Self { at_hand, is_standard_output, ..Self::from_stream(stream) }
    }

    pub fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = match &mut self.at_hand {
                _ if !self.hurried => self.stream.read(room),
                Some(at_hand) => at_hand.read(room),
                None => Err(ErrorKind::WouldBlock.into()),
            };
            if !read.as_ref().is_err_and(|error| error.kind() == ErrorKind::Interrupted) {
                return read;
            }
        }
    }
}
