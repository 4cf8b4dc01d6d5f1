// Compiles a kernel's one source for the instruction set of the file that includes it.
//
// A kernel_*.cpp file defines SUDOKU_KERNEL_TARGET before its first include. Each generic header
// puts its code between SUDOKU_KERNEL_BEGIN and SUDOKU_KERNEL_END, after its own includes, so the
// standard library stays fit for any processor. All that lies between the two must be a template
// over the instruction set: the linker would merge anything else across kernels.
#pragma once

#define SUDOKU_PRAGMA(...) _Pragma(#__VA_ARGS__)
#define SUDOKU_EXPANDED_PRAGMA(...) SUDOKU_PRAGMA(__VA_ARGS__)

#if !defined(SUDOKU_KERNEL_TARGET)
#define SUDOKU_KERNEL_BEGIN
#define SUDOKU_KERNEL_END
#elif defined(__clang__)
#define SUDOKU_KERNEL_BEGIN \
  SUDOKU_EXPANDED_PRAGMA(   \
      clang attribute push(__attribute__((target(SUDOKU_KERNEL_TARGET))), apply_to = function))
#define SUDOKU_KERNEL_END SUDOKU_PRAGMA(clang attribute pop)
#else
#define SUDOKU_KERNEL_BEGIN \
  SUDOKU_PRAGMA(GCC push_options) SUDOKU_EXPANDED_PRAGMA(GCC target(SUDOKU_KERNEL_TARGET))
#define SUDOKU_KERNEL_END SUDOKU_PRAGMA(GCC pop_options)
#endif

// Vectors stay in registers only where the functions that pass them round are inlined. With a
// sanitizer's checks, such long functions take minutes to compile.
#if defined(SUDOKU_NO_FORCED_INLINING)
#define SUDOKU_INLINE inline
#else
#define SUDOKU_INLINE [[gnu::always_inline]] inline
#endif

// Each phase of a round gets the registers to itself: inlined into one loop, the phases run a
// quarter slower. Their short loops must be unrolled, which GCC does unasked only at -O3. Left to
// regroup sums, it keeps their terms until the end, and runs out of registers.
#if defined(__clang__)
#define SUDOKU_PHASE [[gnu::noinline]]
#else
#define SUDOKU_PHASE [[gnu::noinline, gnu::optimize("O3", "no-tree-reassoc")]]
#endif
