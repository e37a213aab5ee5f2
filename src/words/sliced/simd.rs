//! Finds out what the CPU can do and compiles the kernels once for each level. This is the crate's
//! only unsafe code.

#![allow(unsafe_code)]

use super::{Findings, Short, Sliced, Stage};
use crate::buffer::OutOfMemory;

/// A level of vector instructions. Holding one proves that this CPU has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
}

impl Simd {
    /// The levels that this CPU has, fastest first. The last is always `portable`.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels = [
            #[cfg(target_arch = "x86_64")]
            (Level::Avx512, is_x86_feature_detected!("avx512f")),
            #[cfg(target_arch = "x86_64")]
            (Level::Avx2, is_x86_feature_detected!("avx2")),
            (Level::Portable, true),
        ];
        let present = |(level, present): (Level, bool)| present.then_some(Self(level));
        levels.into_iter().filter_map(present)
    }

    /// `avx512`, `avx2` or `portable`.
    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => "avx2",
            Level::Portable => "portable",
        }
    }
}

impl Default for Simd {
    /// The fastest level that this CPU has.
    fn default() -> Self {
        Self::available().next().unwrap_or(Self(Level::Portable))
    }
}

/// The sliced kernel at a level that this CPU has.
pub struct Dispatch(Kernel);

enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Avx512(Sliced<8>),
    #[cfg(target_arch = "x86_64")]
    Avx2(Sliced<4>),
    Portable(Sliced<2>),
}

impl Dispatch {
    pub fn new(simd: Simd) -> Self {
        Self(match simd.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => Kernel::Avx512(Sliced::default()),
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => Kernel::Avx2(Sliced::default()),
            Level::Portable => Kernel::Portable(Sliced::default()),
        })
    }

    /// The most words that one pass solves.
    #[inline]
    pub fn width(&self) -> usize {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(_) => 512,
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(_) => 256,
            Kernel::Portable(_) => 128,
        }
    }

    /// See [`Sliced::pass`].
    pub fn pass(
        &mut self,
        stage: Stage,
        len: usize,
        group: &[Short],
    ) -> Result<Findings, OutOfMemory> {
        match &mut self.0 {
            // SAFETY: this variant is made only from a `Simd` that detected AVX-512F.
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(sliced) => unsafe {
                avx512(
                    #[inline(always)]
                    || sliced.pass(stage, len, group),
                )
            },
            // SAFETY: this variant is made only from a `Simd` that detected AVX2.
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(sliced) => unsafe {
                avx2(
                    #[inline(always)]
                    || sliced.pass(stage, len, group),
                )
            },
            Kernel::Portable(sliced) => sliced.pass(stage, len, group),
        }
    }

    /// Does other work, as far as it is inlined, with AVX2 unless the level is portable.
    pub fn run<R>(&self, work: impl FnOnce() -> R) -> R {
        match self.0 {
            // SAFETY: these variants are made only from a `Simd` that detected AVX2, or AVX-512F,
            // which includes it.
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512(_) | Kernel::Avx2(_) => unsafe { avx2(work) },
            Kernel::Portable(_) => work(),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
fn avx512<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}
