// Moves every lane's frame between memory and the board.
//
// Shuffles are cheap only within 128 bits, which hold a group of eight lanes. So the move is made
// of tiles: eight slots of eight lanes, for all groups at once. Vector i of a tile holds, in turn,
//
//                       lanes 0 to 7          lanes 8 to 15        ...
//     on the board    | slot i of each      | slot i of each      |
//     transposed      | 8 slots of lane i   | 8 of lane 8 + i     |
//
// Two tiles move together, because a store of 256 bits costs no more than one of 128.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engines/vectors/words.hpp"
#include "platform/target.hpp"

SUDOKU_KERNEL_BEGIN
namespace sudoku::inline engines::vectors {

/// A frame for each lane.
template <class Isa>
struct FramePlaces {
  Word* base;
  std::array<std::uint32_t, lane_count<Isa>> offsets{};

  SUDOKU_INLINE void aim(Vector<Isa> frames, std::uint32_t slot_count) {
    for (std::size_t lane = 0; lane < offsets.size(); ++lane)
      offsets[lane] = frames[lane] * slot_count;
  }
  Word* of(std::size_t lane) const { return base + offsets[lane]; }

  /// Hidden from the compiler, which would else work out all addresses ahead of a loop, and keep
  /// them in the vector registers that the loop needs.
  SUDOKU_INLINE const std::uint32_t* offsets_afresh() const {
    const std::uint32_t* start = offsets.data();
    asm volatile("" : "+r"(start));
    return start;
  }
};

template <class Isa>
using Tile = std::array<Vector<Isa>, group_size>;

/// Three perfect shuffles transpose 8x8 words.
template <class Isa>
SUDOKU_INLINE void transpose(Tile<Isa>& tile) {
  for (int round = 0; round < 3; ++round) {
    const Tile<Isa> old = tile;
    for (std::size_t i = 0; i < 4; ++i) {
      tile[2 * i] = Isa::zip_low(old[i], old[i + 4]);
      tile[2 * i + 1] = Isa::zip_high(old[i], old[i + 4]);
    }
  }
}

template <class Isa>
SUDOKU_PHASE void load_slots(Vector<Isa>* board, std::size_t slots,
                             const FramePlaces<Isa>& frames) {
  const Word* base = frames.base;
  for (std::size_t slot = 0; slot < slots; slot += 2 * group_size) {
    Tile<Isa> low;
    Tile<Isa> high;
    const std::uint32_t* const offsets = frames.offsets_afresh();
    for (std::size_t i = 0; i < group_size; ++i)
      Isa::gather(base + slot, offsets + i, low[i], high[i]);
    transpose<Isa>(low);
    for (std::size_t i = 0; i < group_size; ++i) board[slot + i] = low[i];
    if (slot + group_size >= slots) break;
    transpose<Isa>(high);
    for (std::size_t i = 0; i < group_size; ++i) board[slot + group_size + i] = high[i];
  }
}

template <class Isa>
SUDOKU_PHASE void store_slots(const Vector<Isa>* board, std::size_t slots,
                              const FramePlaces<Isa>& frames) {
  Word* base = frames.base;
  for (std::size_t slot = 0; slot < slots; slot += 2 * group_size) {
    Tile<Isa> low;
    for (std::size_t i = 0; i < group_size; ++i) low[i] = board[slot + i];
    transpose<Isa>(low);
    Tile<Isa> high = low;
    if (slot + group_size < slots) {
      for (std::size_t i = 0; i < group_size; ++i) high[i] = board[slot + group_size + i];
      transpose<Isa>(high);
    }
    const std::uint32_t* const offsets = frames.offsets_afresh();
    for (std::size_t i = 0; i < group_size; ++i)
      Isa::scatter(base + slot, offsets + i, low[i], high[i]);
  }
}

}  // namespace sudoku::inline engines::vectors
SUDOKU_KERNEL_END
