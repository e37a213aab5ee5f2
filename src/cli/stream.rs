//! Files, pipes and terminals on Unix. They are used past std's handles, which would keep input in
//! a buffer where `poll` cannot see it, and would take a write to a read-only output for a success.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{FileType, fstat};
use rustix::io::{Errno, Result, retry_on_intr};

use super::input::Source;

/// A stream that waits, even if another process has made it non-blocking.
pub struct Patient<T>(pub T);

/// How long to wait for a stream that `poll` cannot watch, such as a terminal on macOS.
pub const PAUSE: Duration = Duration::from_millis(10);

/// Makes a call until it no longer says that it would block.
pub fn retry(
    fd: impl AsFd,
    when: PollFlags,
    mut call: impl FnMut() -> Result<usize>,
) -> Result<usize> {
    loop {
        let result = retry_on_intr(&mut call);
        if result != Err(Errno::AGAIN) {
            return result;
        }
        let mut watched = [PollFd::new(&fd, when)];
        retry_on_intr(|| poll(&mut watched, None))?;
        if !watched[0].revents().contains(when) {
            thread::sleep(PAUSE);
        }
    }
}

impl<T: AsFd> Source for Patient<T> {
    fn is_ready(&self) -> bool {
        let mut watched = [PollFd::new(&self.0, PollFlags::IN)];
        let polled = poll(&mut watched, Some(&Timespec::default()));
        polled.is_ok() && watched[0].revents().contains(PollFlags::IN)
    }

    fn is_standard_output(&self) -> bool {
        let Ok(input) = fstat(&self.0) else { return false };
        let Ok(output) = fstat(io::stdout()) else { return false };
        FileType::from_raw_mode(input.st_mode).is_file()
            && input.st_dev == output.st_dev
            && input.st_ino == output.st_ino
    }
}

impl<T: AsFd> Read for Patient<T> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        Ok(retry(&self.0, PollFlags::IN, || rustix::io::read(&self.0, &mut *room))?)
    }
}

impl<T: AsFd> Write for Patient<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(retry(&self.0, PollFlags::OUT, || rustix::io::write(&self.0, bytes))?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
