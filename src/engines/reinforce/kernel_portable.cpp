// The sweep for any processor, in the 128-bit registers that SSE2 and NEON both have.
#include "engines/reinforce/update.hpp"

namespace sudoku::inline engines::reinforce {
namespace {

struct Portable {
  static constexpr unsigned lanes = 4;
};

}  // namespace

constinit const EntryPoints portable_kernel{sweep<Portable>, add_up<Portable>};

}  // namespace sudoku::inline engines::reinforce
