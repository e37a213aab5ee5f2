//! A register's worth of bits, in safe code.
//!
//! Each operation is a loop over `LANES` numbers. Inlined into a function that may use registers
//! of that width (see `simd.rs`), the loop becomes one instruction.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

/// One bit for each of `64 * LANES` words.
#[derive(Clone, Copy)]
pub struct Cell<const LANES: usize>(pub [u64; LANES]);

impl<const LANES: usize> Cell<LANES> {
    pub const NONE: Self = Self([0; LANES]);
    pub const ALL: Self = Self([!0; LANES]);

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, bits| any | bits) == 0
    }

    #[inline(always)]
    fn map(mut self, op: impl Fn(u64, usize) -> u64) -> Self {
        for lane in 0..LANES {
            self.0[lane] = op(self.0[lane], lane);
        }
        self
    }
}

macro_rules! operator {
    ($trait:ident::$method:ident($other:ident: $type:ty) => $op:expr) => {
        impl<const LANES: usize> $trait<$type> for Cell<LANES> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                self.map($op)
            }
        }
    };
}

operator!(BitAnd::bitand(other: Self) => |bits, lane| bits & other.0[lane]);
operator!(BitOr::bitor(other: Self) => |bits, lane| bits | other.0[lane]);
operator!(BitXor::bitxor(other: Self) => |bits, lane| bits ^ other.0[lane]);
operator!(Shl::shl(by: usize) => |bits, _| bits << by);
operator!(Shr::shr(by: usize) => |bits, _| bits >> by);

impl<const LANES: usize> BitOrAssign for Cell<LANES> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const LANES: usize> Not for Cell<LANES> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// Ends the body of a loop over cells. A cell is a vector already, and this keeps LLVM from
/// vectorising the loop as well, with gathers and scatters.
#[inline(always)]
pub fn keep_loop() {
    std::hint::black_box(());
}
