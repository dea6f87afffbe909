// Four floats worked on at once. From this one source Clang makes wasm SIMD128, SSE, NEON or four
// scalar operations, and all of them round alike.
#pragma once

#include <bit>
#include <cstdint>

namespace foreshore {

inline constexpr int kLaneCount = 4;

// The arithmetic operators work lane by lane, and a comparison gives a Mask.
using Lanes = float __attribute__((vector_size(16)));
using Mask = std::int32_t __attribute__((vector_size(16)));

constexpr Lanes splat(float value) {
  return Lanes{value, value, value, value};
}

// Written as wasm's pmin and pmax are defined, since those are one instruction on x86.
// Clang finds them by itself, except against a constant.
inline Lanes min(Lanes first, Lanes second) {
#ifdef __wasm_simd128__
  return __builtin_wasm_pmin_f32x4(first, second);
#else
  return second < first ? second : first;
#endif
}

inline Lanes max(Lanes first, Lanes second) {
#ifdef __wasm_simd128__
  return __builtin_wasm_pmax_f32x4(first, second);
#else
  return first < second ? second : first;
#endif
}

inline Lanes positivePart(Lanes value) {
  return max(value, Lanes{});
}
inline Lanes magnitude(Lanes value) {
  return __builtin_elementwise_abs(value);
}

inline Lanes squareRoot(Lanes value) {
  return __builtin_elementwise_sqrt(value);
}

inline Lanes vectorLength(Lanes x, Lanes y) {
  return squareRoot(x * x + y * y);
}

// The value where the mask is set, and zero elsewhere.
inline Lanes where(Mask mask, Lanes value) {
  return std::bit_cast<Lanes>(mask & std::bit_cast<Mask>(value));
}

inline bool anyLane(Mask mask) {
  return __builtin_reduce_or(mask) != 0;
}

inline float highestLane(Lanes value) {
  const Lanes pairs = max(value, __builtin_shufflevector(value, value, 2, 3, 0, 1));
  return max(pairs, __builtin_shufflevector(pairs, pairs, 1, 0, 3, 2))[0];
}

inline float sumOfLanes(Lanes value) {
  return (value[0] + value[1]) + (value[2] + value[3]);
}

// Of eight values in a row: those just before each of the last four, and just after the first four.
inline Lanes lanesBefore(Lanes previous, Lanes own) {
  return __builtin_shufflevector(previous, own, 3, 4, 5, 6);
}

inline Lanes lanesAfter(Lanes own, Lanes next) {
  return __builtin_shufflevector(own, next, 1, 2, 3, 4);
}

}  // namespace foreshore
