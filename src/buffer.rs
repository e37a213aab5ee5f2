//! Buffers that are kept from case to case, and whose growth can fail without aborting. The
//! library and the binary both get their memory here.

use std::fmt;

/// The number of bytes that the system would not give.
#[derive(Clone, Copy, Debug)]
pub struct OutOfMemory(pub usize);

impl fmt::Display for OutOfMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 >> 20 {
            0 => write!(f, "out of memory: {} bytes are needed", self.0),
            mib => write!(f, "out of memory: {mib} MiB are needed"),
        }
    }
}

/// Makes room for `len` items in all.
pub fn reserve<T>(buffer: &mut Vec<T>, len: usize) -> Result<(), OutOfMemory> {
    let more = len.saturating_sub(buffer.len());
    buffer.try_reserve_exact(more).map_err(|_| OutOfMemory(len * size_of::<T>()))
}

/// The first `len` items, whatever they hold. New ones are copies of `blank`, which comes by
/// reference because it may be too large for a small stack.
pub fn reuse<'a, T: Copy>(
    buffer: &'a mut Vec<T>,
    len: usize,
    blank: &T,
) -> Result<&'a mut [T], OutOfMemory> {
    if buffer.len() < len {
        reserve(buffer, len)?;
        buffer.resize_with(len, || *blank);
    }
    Ok(&mut buffer[..len])
}
