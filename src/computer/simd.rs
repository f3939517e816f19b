//! Runs code with the widest vector instructions that the processor has.

/// The 16-bit numbers of one vector.
pub type Narrow = [i16; 32];
/// The 32-bit numbers of one vector.
pub type Wide = [i32; 16];
/// The bytes of one vector.
pub type Bytes = [u8; 64];

/// A set of vector instructions that this processor is known to have.
pub trait Simd: Copy {
    /// Adds the products of two neighbouring lanes to each sum, wrapping on overflow. Compilers do not vectorise
    /// that well by themselves.
    fn multiply_add(self, sums: Wide, one: Narrow, other: Narrow) -> Wide;

    /// Addition and subtraction wrap as well. They and the rest are spelled out
    /// so that the tests' less optimised build has them as vectors too.
    fn add(self, one: Narrow, other: Narrow) -> Narrow;

    fn subtract(self, one: Narrow, other: Narrow) -> Narrow;

    fn and(self, one: Narrow, other: Narrow) -> Narrow;

    fn or(self, one: Narrow, other: Narrow) -> Narrow;

    /// Shifts each lane one bit to the right.
    fn halve(self, lanes: Narrow) -> Narrow;

    /// Keeps each lane between 0 and `most`, and then shifts it to the left.
    fn clamp_and_shift(self, lanes: Narrow, most: i16, shift: u32) -> Narrow;

    /// The upper 16 bits of each lane's product.
    fn multiply_high(self, one: Narrow, other: Narrow) -> Narrow;

    /// One bit for each place at which the bytes differ.
    fn differing(self, one: Bytes, other: Bytes) -> u64;
}

/// Code to be compiled once for each set of instructions.
///
/// Only what is inlined into `run` gains, so it and all that it calls are marked `#[inline(always)]`.
pub trait Work {
    type Output;

    fn run(self, simd: impl Simd) -> Self::Output;
}

/// The instructions that every processor of the target has, which include NEON on Arm.
#[derive(Clone, Copy)]
pub struct Baseline;

impl Simd for Baseline {
    #[inline(always)]
    fn multiply_add(self, mut sums: Wide, one: Narrow, other: Narrow) -> Wide {
        let product = |lane: usize| i32::from(one[lane]).wrapping_mul(i32::from(other[lane]));
        for (index, sum) in sums.iter_mut().enumerate() {
            *sum = sum.wrapping_add(product(2 * index).wrapping_add(product(2 * index + 1)));
        }
        sums
    }

    #[inline(always)]
    fn add(self, one: Narrow, other: Narrow) -> Narrow {
        std::array::from_fn(|lane| one[lane].wrapping_add(other[lane]))
    }

    #[inline(always)]
    fn subtract(self, one: Narrow, other: Narrow) -> Narrow {
        std::array::from_fn(|lane| one[lane].wrapping_sub(other[lane]))
    }

    #[inline(always)]
    fn and(self, one: Narrow, other: Narrow) -> Narrow {
        std::array::from_fn(|lane| one[lane] & other[lane])
    }

    #[inline(always)]
    fn or(self, one: Narrow, other: Narrow) -> Narrow {
        std::array::from_fn(|lane| one[lane] | other[lane])
    }

    #[inline(always)]
    fn halve(self, lanes: Narrow) -> Narrow {
        std::array::from_fn(|lane| lanes[lane] >> 1)
    }

    #[inline(always)]
    fn clamp_and_shift(self, lanes: Narrow, most: i16, shift: u32) -> Narrow {
        std::array::from_fn(|lane| lanes[lane].max(0).min(most) << shift)
    }

    #[inline(always)]
    fn multiply_high(self, one: Narrow, other: Narrow) -> Narrow {
        std::array::from_fn(|lane| ((i32::from(one[lane]) * i32::from(other[lane])) >> i16::BITS) as i16)
    }

    #[inline(always)]
    fn differing(self, one: Bytes, other: Bytes) -> u64 {
        (0..64).fold(0, |bits, place| bits | u64::from(one[place] != other[place]) << place)
    }
}

#[inline(always)]
pub fn vectorised<W: Work>(work: W) -> W::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = pulp::x86::V4::try_new() {
        return avx512.vectorize(x86::Call(work, avx512));
    } else if let Some(avx2) = pulp::x86::V3::try_new() {
        return avx2.vectorize(x86::Call(work, avx2));
    }
    work.run(Baseline)
}

/// The result with each set of instructions that this processor has.
#[cfg(test)]
pub fn with_each_set<W: Work + Copy>(work: W) -> Vec<W::Output> {
    let results = [work.run(Baseline), vectorised(work)].into_iter();
    #[cfg(target_arch = "x86_64")]
    let results = results.chain(pulp::x86::V3::try_new().map(|avx2| work.run(avx2)));
    results.collect()
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use bytemuck::cast;
    use pulp::x86::{V3, V4};
    use pulp::{NullaryFnOnce, i16x16, i32x8, u8x32, u64x2};

    use super::{Bytes, Narrow, Simd, Wide, Work};

    /// This takes the place of a closure, which the compiler might not inline.
    pub struct Call<W, S>(pub W, pub S);

    impl<W: Work, S: Simd> NullaryFnOnce for Call<W, S> {
        type Output = W::Output;

        #[inline(always)]
        fn call(self) -> W::Output {
            self.0.run(self.1)
        }
    }

    impl Simd for V3 {
        #[inline(always)]
        fn multiply_add(self, sums: Wide, one: Narrow, other: Narrow) -> Wide {
            let mut sums: [i32x8; 2] = cast(sums);
            let one: [i16x16; 2] = cast(one);
            let other: [i16x16; 2] = cast(other);
            for half in 0..2 {
                let products = self.multiply_wrapping_add_adjacent_i16x16(one[half], other[half]);
                sums[half] = self.wrapping_add_i32x8(sums[half], products);
            }
            cast(sums)
        }

        #[inline(always)]
        fn add(self, one: Narrow, other: Narrow) -> Narrow {
            let [one, other]: [[i16x16; 2]; 2] = [cast(one), cast(other)];
            cast([self.wrapping_add_i16x16(one[0], other[0]), self.wrapping_add_i16x16(one[1], other[1])])
        }

        #[inline(always)]
        fn subtract(self, one: Narrow, other: Narrow) -> Narrow {
            let [one, other]: [[i16x16; 2]; 2] = [cast(one), cast(other)];
            cast([self.wrapping_sub_i16x16(one[0], other[0]), self.wrapping_sub_i16x16(one[1], other[1])])
        }

        #[inline(always)]
        fn and(self, one: Narrow, other: Narrow) -> Narrow {
            let [one, other]: [[i16x16; 2]; 2] = [cast(one), cast(other)];
            cast([self.and_i16x16(one[0], other[0]), self.and_i16x16(one[1], other[1])])
        }

        #[inline(always)]
        fn or(self, one: Narrow, other: Narrow) -> Narrow {
            let [one, other]: [[i16x16; 2]; 2] = [cast(one), cast(other)];
            cast([self.or_i16x16(one[0], other[0]), self.or_i16x16(one[1], other[1])])
        }

        #[inline(always)]
        fn halve(self, lanes: Narrow) -> Narrow {
            let [low, high]: [i16x16; 2] = cast(lanes);
            cast([self.shr_const_i16x16::<1>(low), self.shr_const_i16x16::<1>(high)])
        }

        #[inline(always)]
        fn clamp_and_shift(self, lanes: Narrow, most: i16, shift: u32) -> Narrow {
            let mut halves: [i16x16; 2] = cast(lanes);
            for half in &mut halves {
                let clamped = self.min_i16x16(self.max_i16x16(*half, self.splat_i16x16(0)), self.splat_i16x16(most));
                *half = self.shl_i16x16(clamped, u64x2(shift.into(), 0));
            }
            cast(halves)
        }

        #[inline(always)]
        fn multiply_high(self, one: Narrow, other: Narrow) -> Narrow {
            let [one, other]: [[i16x16; 2]; 2] = [cast(one), cast(other)];
            cast([self.widening_mul_i16x16(one[0], other[0]).1, self.widening_mul_i16x16(one[1], other[1]).1])
        }

        #[inline(always)]
        fn differing(self, one: Bytes, other: Bytes) -> u64 {
            let [one, other]: [[u8x32; 2]; 2] = [cast(one), cast(other)];
            let low = self.avx2._mm256_movemask_epi8(cast(self.cmp_eq_u8x32(one[0], other[0])));
            let high = self.avx2._mm256_movemask_epi8(cast(self.cmp_eq_u8x32(one[1], other[1])));
            !cast::<_, u64>([low, high])
        }
    }

    impl Simd for V4 {
        #[inline(always)]
        fn multiply_add(self, sums: Wide, one: Narrow, other: Narrow) -> Wide {
            let products = self.multiply_wrapping_add_adjacent_i16x32(cast(one), cast(other));
            cast(self.wrapping_add_i32x16(cast(sums), products))
        }

        #[inline(always)]
        fn add(self, one: Narrow, other: Narrow) -> Narrow {
            cast(self.wrapping_add_i16x32(cast(one), cast(other)))
        }

        #[inline(always)]
        fn subtract(self, one: Narrow, other: Narrow) -> Narrow {
            cast(self.wrapping_sub_i16x32(cast(one), cast(other)))
        }

        #[inline(always)]
        fn and(self, one: Narrow, other: Narrow) -> Narrow {
            cast(self.and_i16x32(cast(one), cast(other)))
        }

        #[inline(always)]
        fn or(self, one: Narrow, other: Narrow) -> Narrow {
            cast(self.or_i16x32(cast(one), cast(other)))
        }

        #[inline(always)]
        fn halve(self, lanes: Narrow) -> Narrow {
            cast(self.shr_const_i16x32::<1>(cast(lanes)))
        }

        #[inline(always)]
        fn clamp_and_shift(self, lanes: Narrow, most: i16, shift: u32) -> Narrow {
            let clamped = self.min_i16x32(self.max_i16x32(cast(lanes), self.splat_i16x32(0)), self.splat_i16x32(most));
            cast(self.shl_i16x32(clamped, u64x2(shift.into(), 0)))
        }

        #[inline(always)]
        fn multiply_high(self, one: Narrow, other: Narrow) -> Narrow {
            cast(self.widening_mul_i16x32(cast(one), cast(other)).1)
        }

        #[inline(always)]
        fn differing(self, one: Bytes, other: Bytes) -> u64 {
            self.avx512bw._mm512_cmpneq_epi8_mask(cast(one), cast(other))
        }
    }
}
