//! Finds out what the CPU can do, compiles work once for each level, and views memory as registers.
//! This is the crate's only unsafe code.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as x86;
use std::ops::{Add, RangeInclusive, Sub};

/// A level of vector instructions. Holding one proves that this CPU has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Avx512,
    Avx2,
    Portable,
}

impl Simd {
    /// The levels that this CPU has, fastest first. The last is always `portable`.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let has_avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let levels = [
            #[cfg(target_arch = "x86_64")]
            (Level::Avx512, has_avx2 && is_x86_feature_detected!("avx512f")),
            #[cfg(target_arch = "x86_64")]
            (Level::Avx2, has_avx2),
            (Level::Portable, true),
        ];
        let present = |(level, present): (Level, bool)| present.then_some(Self(level));
        levels.into_iter().filter_map(present)
    }

    /// `avx512`, `avx2` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Level::Avx512 => "avx512",
            Level::Avx2 => "avx2",
            Level::Portable => "portable",
        }
    }

    /// The number of `u64` in a register.
    #[inline(always)]
    pub(crate) fn lanes(self) -> usize {
        match self.0 {
            Level::Avx512 => 8,
            Level::Avx2 => 4,
            Level::Portable => 2,
        }
    }

    /// AVX2 in place of AVX-512, and any other level as it is.
    pub(crate) fn narrow(self) -> Self {
        if self.0 == Level::Avx512 { Self(Level::Avx2) } else { self }
    }

    /// Does `work` with this level's instructions, as far as it is inlined. It is handed the level
    /// as a constant, so that a choice by level costs nothing there.
    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce(Self) -> R) -> R {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `available` makes this level only if the CPU has all that `avx512` enables.
            Level::Avx512 => unsafe { avx512(work) },
            _ => self.run_narrow(work),
        }
    }

    /// The same at the [`narrow`](Self::narrow) level, for work that gains nothing from AVX-512.
    #[inline(always)]
    pub(crate) fn run_narrow<R>(self, work: impl FnOnce(Self) -> R) -> R {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `available` makes these levels only if the CPU has all that `avx2` enables,
            // and `narrow` makes the one from the other.
            Level::Avx512 | Level::Avx2 => unsafe { avx2(work) },
            _ => portable(work),
        }
    }

    /// A bit for each byte that is outside `range`, once the bits of `set` are set in it.
    #[inline(always)]
    pub(crate) fn outside(self, block: &[u8; 64], set: u8, range: RangeInclusive<u8>) -> u64 {
        let first = *range.start();
        let width = range.end() - first;
        #[cfg(target_arch = "x86_64")]
        if self.0 != Level::Portable {
            let mut inside = 0;
            for (index, half) in block.as_chunks::<32>().0.iter().enumerate() {
                // SAFETY: both of the other levels have AVX2, and the load is of the 32 bytes of
                // `half`, which need no alignment.
                let bits = unsafe {
                    let bytes = x86::_mm256_loadu_si256(half.as_ptr().cast());
                    let bytes = x86::_mm256_or_si256(bytes, x86::_mm256_set1_epi8(set as i8));
                    let offsets = x86::_mm256_sub_epi8(bytes, x86::_mm256_set1_epi8(first as i8));
                    let capped = x86::_mm256_min_epu8(offsets, x86::_mm256_set1_epi8(width as i8));
                    x86::_mm256_movemask_epi8(x86::_mm256_cmpeq_epi8(offsets, capped))
                };
                inside |= u64::from(bits as u32) << (32 * index);
            }
            return !inside;
        }
        // The product gathers the low bits of eight bytes in its top byte.
        let flags = block.map(|byte| u8::from((byte | set).wrapping_sub(first) > width));
        let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        flags.as_chunks().0.iter().rev().fold(0, |bits, &eight| bits << 8 | gather(eight))
    }

    /// [`join_digits`] for four numbers at once.
    #[inline(always)]
    pub(crate) fn join_four(self, mut numbers: [u64; 4]) -> [u64; 4] {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Level::Portable {
            // SAFETY: both of the other levels have AVX2, and the load and the store are of the 32
            // bytes of `numbers`, which need no alignment.
            unsafe {
                let bytes = x86::_mm256_loadu_si256(numbers.as_ptr().cast());
                let digits = x86::_mm256_and_si256(bytes, x86::_mm256_set1_epi8(0x0F));
                let pairs =
                    x86::_mm256_maddubs_epi16(digits, x86::_mm256_set1_epi16(10 + (1 << 8)));
                let fours = x86::_mm256_madd_epi16(pairs, x86::_mm256_set1_epi32(100 + (1 << 16)));
                let first = x86::_mm256_mul_epu32(fours, x86::_mm256_set1_epi64x(10_000));
                let whole = x86::_mm256_add_epi64(first, x86::_mm256_srli_epi64::<32>(fours));
                x86::_mm256_storeu_si256(numbers.as_mut_ptr().cast(), whole);
            }
            return numbers;
        }
        for number in &mut numbers {
            *number = join_digits(*number);
        }
        numbers
    }
}

/// The number spelled by eight ASCII digits or zero bytes, the first in the lowest byte. Each
/// product joins neighbours: digits to pairs, pairs to fours, and those to the whole.
#[inline(always)]
pub(crate) fn join_digits(bytes: u64) -> u64 {
    let pairs = (bytes & 0x0F0F_0F0F_0F0F_0F0F).wrapping_mul(1 + (10 << 8)) >> 8;
    let fours = (pairs & 0x00FF_00FF_00FF_00FF).wrapping_mul(1 + (100 << 16)) >> 16;
    (fours & 0x0000_FFFF_0000_FFFF).wrapping_mul(1 + (10_000 << 32)) >> 32
}

impl Default for Simd {
    /// The fastest level that this CPU has.
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(Level::Portable))
    }
}

/// Integers side by side, in one register of AVX2 or in several.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Register<T, const LANES: usize>(pub [T; LANES]);

/// What a lane of a register holds.
///
/// # Safety
///
/// The type is `i32` or `i64`, so it has no padding, and every pattern of bits is a value of it.
pub(crate) unsafe trait Lane:
    Copy + Ord + Add<Output = Self> + Sub<Output = Self>
{
}
// SAFETY: it is a plain integer.
unsafe impl Lane for i32 {}
// SAFETY: it is a plain integer.
unsafe impl Lane for i64 {}

const CACHE_LINE: usize = 64;

impl<T: Lane, const LANES: usize> Register<T, LANES> {
    /// The number of `u64` that hold `count` registers, wherever they start.
    pub fn room_for(count: usize) -> usize {
        (count * size_of::<Self>() + CACHE_LINE) / size_of::<u64>()
    }

    /// The registers that fit in `memory` from its first cache line on, holding whatever it did.
    pub fn within(memory: &mut [u64]) -> &mut [Self] {
        let unaligned = memory.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        let memory = &mut memory[unaligned / size_of::<u64>()..];
        const { assert!(size_of::<[T; LANES]>() == size_of::<Self>()) };
        // SAFETY: the lanes fill a register, so like a `u64` it has no padding and takes any bits.
        let (_, registers, _) = unsafe { memory.align_to_mut() };
        registers
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Operation {
    Add,
    Subtract,
    Least,
}

impl Simd {
    /// The instructions are named, since the compiler tears wide registers apart to find its own.
    #[inline(always)]
    pub(crate) fn lane_by_lane<T: Lane, const LANES: usize>(
        self,
        operation: Operation,
        mut a: Register<T, LANES>,
        b: Register<T, LANES>,
    ) -> Register<T, LANES> {
        #[cfg(target_arch = "x86_64")]
        if self.0 != Level::Portable {
            let is_i32 = size_of::<T>() == 4;
            let bytes = LANES * size_of::<T>();
            let step = if self.0 == Level::Avx512 && bytes.is_multiple_of(64) { 64 } else { 32 };
            const { assert!((LANES * size_of::<T>()).is_multiple_of(32)) };
            for offset in (0..bytes / step).map(|index| index * step) {
                // SAFETY: the level has the instructions for this step, which stays within both
                // registers. The loads and stores need no alignment, and lanes take any bits.
                unsafe {
                    let to = a.0.as_mut_ptr().byte_add(offset);
                    let from = b.0.as_ptr().byte_add(offset);
                    if step == 64 {
                        let x = x86::_mm512_loadu_si512(to.cast());
                        let y = x86::_mm512_loadu_si512(from.cast());
                        let result = match (operation, is_i32) {
                            (Operation::Add, true) => x86::_mm512_add_epi32(x, y),
                            (Operation::Add, false) => x86::_mm512_add_epi64(x, y),
                            (Operation::Subtract, true) => x86::_mm512_sub_epi32(x, y),
                            (Operation::Subtract, false) => x86::_mm512_sub_epi64(x, y),
                            (Operation::Least, true) => x86::_mm512_min_epi32(x, y),
                            (Operation::Least, false) => x86::_mm512_min_epi64(x, y),
                        };
                        x86::_mm512_storeu_si512(to.cast(), result);
                    } else {
                        let x = x86::_mm256_loadu_si256(to.cast());
                        let y = x86::_mm256_loadu_si256(from.cast());
                        let result = match (operation, is_i32) {
                            (Operation::Add, true) => x86::_mm256_add_epi32(x, y),
                            (Operation::Add, false) => x86::_mm256_add_epi64(x, y),
                            (Operation::Subtract, true) => x86::_mm256_sub_epi32(x, y),
                            (Operation::Subtract, false) => x86::_mm256_sub_epi64(x, y),
                            (Operation::Least, true) => x86::_mm256_min_epi32(x, y),
                            (Operation::Least, false) => {
                                x86::_mm256_blendv_epi8(x, y, x86::_mm256_cmpgt_epi64(x, y))
                            }
                        };
                        x86::_mm256_storeu_si256(to.cast(), result);
                    }
                }
            }
            return a;
        }
        for (a, b) in a.0.iter_mut().zip(b.0) {
            *a = match operation {
                Operation::Add => *a + b,
                Operation::Subtract => *a - b,
                Operation::Least => b.min(*a),
            };
        }
        a
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
fn avx512<R>(work: impl FnOnce(Simd) -> R) -> R {
    work(enter(Level::Avx512))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn avx2<R>(work: impl FnOnce(Simd) -> R) -> R {
    work(enter(Level::Avx2))
}

/// Kept out of line like the others, so that its stack frame is not its caller's.
#[inline(never)]
fn portable<R>(work: impl FnOnce(Simd) -> R) -> R {
    work(enter(Level::Portable))
}

#[inline(always)]
fn enter(level: Level) -> Simd {
    #[cfg(test)]
    ENTERED.set(Some(Simd(level)));
    Simd(level)
}

#[cfg(test)]
thread_local! {
    /// The level that [`Simd::run`] or [`Simd::run_narrow`] last used on this thread. All levels
    /// give the same answers, so a test reads this to check that the level it asked for really ran.
    pub static ENTERED: std::cell::Cell<Option<Simd>> = const { std::cell::Cell::new(None) };
}
