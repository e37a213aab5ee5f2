//! Buffers that are kept from case to case, and whose growth can fail without aborting.

use std::fmt;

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
pub fn reuse<'a, T: Clone>(
    buffer: &'a mut Vec<T>,
    len: usize,
    blank: &T,
) -> Result<&'a mut [T], OutOfMemory> {
    if let more @ 1.. = len.saturating_sub(buffer.len()) {
        let reserved = buffer.try_reserve_exact(more);
        reserved.map_err(|_| OutOfMemory(len * size_of::<T>()))?;
        buffer.resize_with(len, || blank.clone());
    }
    Ok(&mut buffer[..len])
}
