//! Buffers that are kept from case to case, and whose growth can fail without aborting.

use std::{fmt, slice};

/// The number of bytes that the system would not give.
#[derive(Debug)]
pub struct OutOfMemory(pub usize);

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 >> 20 {
            0 => write!(f, "out of memory: {} bytes are needed", self.0),
            mib => write!(f, "out of memory: a table of {mib} MiB is needed"),
        }
    }
}

/// The first `len` items of `buffer`, whatever they hold. It grows with `blank` items if it must.
pub fn reuse<T: Copy>(buffer: &mut Vec<T>, len: usize, blank: T) -> Result<&mut [T], OutOfMemory> {
    if let more @ 1.. = len.saturating_sub(buffer.len()) {
        let reserved = buffer.try_reserve_exact(more);
        reserved.map_err(|_| OutOfMemory(len * size_of::<T>()))?;
        buffer.resize(len, blank);
    }
    Ok(&mut buffer[..len])
}

/// The one item of `buffer`, which begins as `blank`. This is a box whose making can fail, and
/// whose item, which may be too large for a small stack, never passes through one.
pub fn reuse_one<'a, T: Copy>(buffer: &'a mut Vec<T>, blank: &T) -> Result<&'a mut T, OutOfMemory> {
    if buffer.is_empty() {
        buffer.try_reserve_exact(1).map_err(|_| OutOfMemory(size_of::<T>()))?;
        buffer.extend_from_slice(slice::from_ref(blank));
    }
    Ok(&mut buffer[0])
}
