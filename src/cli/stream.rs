//! Files, pipes and terminals on Unix. They are used past std's handles, which would keep input in
//! a buffer where `poll` cannot see it, and would take a write to a read-only output for a success.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{FileType, fstat};
use rustix::io::{Errno, Result, retry_on_intr};

use super::input::Source;

/// A stream that waits, even if another process has made it non-blocking.
pub struct Patient<T>(pub T);

fn retry(fd: impl AsFd, when: PollFlags, mut call: impl FnMut() -> Result<usize>) -> Result<usize> {
    loop {
        match retry_on_intr(&mut call) {
            Err(Errno::AGAIN) => retry_on_intr(|| poll(&mut [PollFd::new(&fd, when)], None))?,
            done => return done,
        };
    }
}

impl<T: AsFd> Source for Patient<T> {
    fn is_ready(&self) -> bool {
        let (mut input, now) = ([PollFd::new(&self.0, PollFlags::IN)], Timespec::default());
        poll(&mut input, Some(&now)).is_ok() && input[0].revents().contains(PollFlags::IN)
    }

    fn is_standard_output(&self) -> bool {
        let (Ok(input), Ok(output)) = (fstat(&self.0), fstat(io::stdout())) else { return false };
        FileType::from_raw_mode(input.st_mode).is_file()
            && (input.st_dev, input.st_ino) == (output.st_dev, output.st_ino)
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
