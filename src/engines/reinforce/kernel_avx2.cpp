// The sweep for AVX2.
#if defined(__x86_64__)

#include "platform/kernel.hpp"
#define SUDOKU_KERNEL_TARGET SUDOKU_TARGET_AVX2
#include "engines/reinforce/update.hpp"

namespace sudoku::inline engines::reinforce {
namespace {

struct Avx2 {
  static constexpr unsigned lanes = 8;
};

}  // namespace

constinit const EntryPoints avx2_kernel{sweep<Avx2>, add_up<Avx2>};

}  // namespace sudoku::inline engines::reinforce

#endif
