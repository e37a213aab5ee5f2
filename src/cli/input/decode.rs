//! Bytes to UTF-8. A file that opens with a UTF-16 BOM is converted; any other passes unchecked.

use std::io::{self, ErrorKind};

use super::Source;

/// The most bytes that one read asks for, and the room that it needs.
pub const CHUNK: usize = 64 << 10;

/// The most bytes of UTF-16 converted at once. As UTF-8 they grow by a half at worst.
const UTF16_CHUNK: usize = CHUNK / 4;

enum Encoding {
    NotYetKnown,
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<'a, 'b> {
    pub source: &'a mut Source<'b>,
    encoding: Encoding,
    /// UTF-16 that has been read but not converted.
    raw: Vec<u8>,
}

impl<'a, 'b> Decoder<'a, 'b> {
    pub fn new(source: &'a mut Source<'b>) -> Self {
        Self { source, encoding: Encoding::NotYetKnown, raw: Vec::new() }
    }

    /// Puts some text in `room`, of [`CHUNK`] bytes, and returns its length: 0 at the end. It waits
    /// for input only when it has no text, and reports a fault only after the text before it.
    /// Broken UTF-16 is `InvalidData`.
    pub fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        match self.encoding {
            Encoding::NotYetKnown => self.read_first(room),
            Encoding::Utf8 => self.source.read(room),
            Encoding::Utf16(unit) => self.read_utf16(unit, room),
        }
    }

    fn read_first(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let mut len = self.source.read(&mut room[..UTF16_CHUNK])?;
        if let [0xFE | 0xFF] = room[..len] {
            len += self.source.read(&mut room[1..UTF16_CHUNK])?;
        }
        self.encoding = match room[..len] {
            [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
            _ => {
                self.encoding = Encoding::Utf8;
                return Ok(len);
            }
        };
        self.raw.extend_from_slice(&room[2..len]);
        self.read(room)
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16, room: &mut [u8]) -> io::Result<usize> {
        loop {
            let units = self.raw.as_chunks().0.iter().copied().map(unit);
            let (mut used, mut len) = (0, 0);
            for character in char::decode_utf16(units).map_while(Result::ok) {
                used += 2 * character.len_utf16();
                len += character.encode_utf8(&mut room[len..]).len();
            }
            self.raw.drain(..used);
            if len > 0 {
                return Ok(len);
            }
            // More input can complete half a unit or the first of a surrogate pair, nothing else.
            match *self.raw.as_chunks().0 {
                [] => {}
                [only] if unit(only) < 0xDC00 => {}
                _ => return Err(ErrorKind::InvalidData.into()),
            }
            match self.source.read(&mut room[..UTF16_CHUNK])? {
                0 if self.raw.is_empty() => return Ok(0),
                0 => return Err(ErrorKind::InvalidData.into()),
                len => self.raw.extend_from_slice(&room[..len]),
            }
        }
    }
}
