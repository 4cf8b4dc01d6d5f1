// On a hard 9x9, moving frames is a quarter of the work. So its 83 slots, which need 9 bits each,
// can be folded into the first 48:
//
//     bit            15  14  13   12    11   10     9    8 ... 0
//     word k         [   low 7 bits of slot 48 + k   ]   [ slot k      ]     for k < 16
//     word 16 + k    [   low 7 bits of slot 64 + k   ]   [ slot 16 + k ]
//     word 32 + k    [ piece k ]  [ 64 + k ] [ 48 + k ]  [ slot 32 + k ]
//                                   their high 2 bits
//
// The nine pieces are slots 80 to 82, three bits at a time.
#pragma once

#include <cstddef>

#include "engines/simd/layout.hpp"
#include "platform/target.hpp"

SUDOKU_KERNEL_BEGIN
namespace sudoku::inline engines::simd {

/// Works in place. A `Slot` is a Word for one frame, or a Vector for those of all lanes.
template <class Isa, class Slot>
class Folding {
 public:
  static constexpr std::size_t folded_size = 48;

  SUDOKU_PHASE static void fold(Slot* slots) {
    for (std::size_t k = 0; k < 16; ++k) {
      const Slot first = slots[48 + k];
      const Slot second = slots[64 + k];
      slots[k] |= Slot(first << 9);
      slots[16 + k] |= Slot(second << 9);
      slots[32 + k] |= Slot((first & high_bits) << 2 | (second & high_bits) << 4);
    }
    for (std::size_t k = 0; k < 9; ++k) slots[32 + k] |= Slot(slots[80 + k / 3] >> k % 3 * 3 << 13);
  }

  SUDOKU_PHASE static void unfold(Slot* slots) {
    for (std::size_t slot = 80; slot < 83; ++slot) slots[slot] = from_pieces(slots, slot);
    for (std::size_t k = 0; k < 16; ++k) {
      const Slot first = slots[k];
      const Slot second = slots[16 + k];
      const Slot third = slots[32 + k];
      slots[k] = first & own_bits;
      slots[16 + k] = second & own_bits;
      slots[32 + k] = third & own_bits;
      slots[48 + k] = Slot(first >> 9 | (third >> 2 & high_bits));
      slots[64 + k] = Slot(second >> 9 | (third >> 4 & high_bits));
    }
  }

  /// One of the last three slots.
  SUDOKU_INLINE static Slot from_pieces(const Slot* folded, std::size_t slot) {
    const Slot* const pieces = folded + 32 + 3 * (slot - 80);
    return Slot(pieces[0] >> 13 | pieces[1] >> 13 << 3 | pieces[2] >> 13 << 6);
  }

 private:
  static constexpr Word own_bits = 0x1FF;
  static constexpr Word high_bits = 0x180;
};

}  // namespace sudoku::inline engines::simd
SUDOKU_KERNEL_END
