#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

// The vector types of GCC and Clang: one source for WebAssembly SIMD, SSE and NEON.
// V8 checks its stack in each turn of a loop, so the learners unroll their shortest loops.
namespace wc {

using Doubles = double __attribute__((vector_size(16)));
using Words = std::uint64_t __attribute__((vector_size(16)));
using Counts = std::uint32_t __attribute__((vector_size(16)));
using Bytes = std::uint8_t __attribute__((vector_size(16)));
using FloatPair = float __attribute__((vector_size(8)));

template <typename Vector>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof(vector));
  return vector;
}
template <typename Vector>
void store(Vector vector, void* to) {
  std::memcpy(to, &vector, sizeof(vector));
}

inline Doubles both(double value) { return Doubles{value, value}; }
inline Doubles firsts(Doubles a, Doubles b) { return __builtin_shufflevector(a, b, 0, 2); }
inline Doubles seconds(Doubles a, Doubles b) { return __builtin_shufflevector(a, b, 1, 3); }
inline Doubles larger(Doubles a, Doubles b) { return a < b ? b : a; }
inline Doubles magnitude(Doubles a) { return Doubles{std::fabs(a[0]), std::fabs(a[1])}; }
inline Doubles exponential(Doubles a) { return Doubles{std::exp(a[0]), std::exp(a[1])}; }
inline bool is_zero(Words bits) { return (bits[0] | bits[1]) == 0; }
inline Doubles widen(FloatPair pair) { return __builtin_convertvector(pair, Doubles); }

// Rounds two rows' gradients and hessians into to[0] and to[1], and writes zeros to to[2].
// WebAssembly's only instruction for rounding two doubles fills the rest of its vector with zeros.
inline void store_pairs(Doubles gradients, Doubles hessians, FloatPair* to) {
  using Floats = float __attribute__((vector_size(16)));
  const auto narrowed = [](Doubles pair) {
    return __builtin_convertvector(__builtin_shufflevector(pair, Doubles{}, 0, 1, 2, 3), Floats);
  };
  store(narrowed(firsts(gradients, hessians)), to);
  store(narrowed(seconds(gradients, hessians)), to + 1);
}

}  // namespace wc
