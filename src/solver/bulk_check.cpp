// In a 9x9, each cell becomes a byte with a bit for the digits 1 to 8, and none for anything else:
//
//     bit     7 6 5 4 3 2 1 0
//     digit   8 7 6 5 4 3 2 1
//
// Where the bytes of every unit join to 0xFF, each unit has one cell to spare, so a grid has at
// most nine 9s. If the grids have nine each in total, every spare cell holds one, and all rules
// hold.
#include "solver/bulk_check.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <string_view>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

#include "model/unit.hpp"
#include "platform/target.hpp"

namespace sudoku::solver {
namespace {

using Byte = std::uint8_t;
using Bytes16 = Byte __attribute__((vector_size(16)));

/// Joins bytes at every position of a line, by loads at an offset, so it needs no shuffle. Only at
/// the end are the positions picked out at which a unit starts.
///
/// All of it is inlined into the caller, and so gets the caller's instruction set.
template <class Bytes>
class BulkCheck {
 public:
  SUDOKU_INLINE bool passes(const char* puzzles, const char* solutions,
                            std::span<const std::size_t> offsets) {
    const std::size_t lines = offsets.size();
    for (std::size_t line = 0; line < lines; ++line) {
      read_cells(puzzles + offsets[line], solutions + offsets[line], &bits_[line * stride]);
    }
    std::memset(&bits_[lines * stride], 0, stride);
    for (std::size_t i = 0; i <= lines * stride; i += width) {
      Bytes triple{};
      join<3, 1>(triple, &bits_[i]);
      std::memcpy(&triples_[i], &triple, width);
    }
    for (std::size_t start = 0; start < lines * stride; start += stride) {
      note_gaps<3, 3, 73>(row_gaps_, &triples_[start]);
      note_gaps<3, 9, 61>(box_gaps_, &triples_[start]);
      note_gaps<9, 9, 9>(column_gaps_, &bits_[start]);
    }
    return is_faultless(lines);
  }

 private:
  static constexpr std::size_t width = sizeof(Bytes);
  static constexpr std::size_t stride = 81 + bytes_read_past_a_line;

  /// A byte for each position of each line. The spare line takes the reads past the last one.
  using Lines = std::array<Byte, (lines_checked_at_once + 1) * stride>;
  /// What all lines together come to at each position.
  using Summary = std::array<Bytes, stride / width>;

  SUDOKU_INLINE void read_cells(const char* puzzle, const char* solution, Byte* bits) {
    for (std::size_t i = 0; i < stride / width; ++i) {
      Bytes given;
      Bytes symbol;
      std::memcpy(&given, puzzle + i * width, width);
      std::memcpy(&symbol, solution + i * width, width);
      changes_[i] |= Bytes(given > '0') & (given ^ symbol);
      nines_[i] -= Bytes(symbol == '9');
      // This is 1 << rank, but few processors can shift each byte by a count of its own.
      const Bytes rank = symbol - '1';
      const Bytes bit = (Bytes((rank & 1) == 0) ^ 0xAA) & (Bytes((rank & 2) == 0) ^ 0xCC) &
                        (Bytes((rank & 4) == 0) ^ 0xF0) & Bytes((rank & 0xF8) == 0);
      std::memcpy(bits + i * width, &bit, width);
    }
  }

  /// Joins to each byte `Count` more, which lie `Step` apart.
  template <std::size_t Count, std::size_t Step>
  SUDOKU_INLINE static void join(Bytes& joined, const Byte* first) {
    for (std::size_t i = 0; i < Count; ++i) {
      Bytes more;
      std::memcpy(&more, first + i * Step, width);
      joined |= more;
    }
  }

  /// Notes which digits are missing from the join, at the line's first `Positions` positions.
  template <std::size_t Count, std::size_t Step, std::size_t Positions>
  SUDOKU_INLINE static void note_gaps(Summary& gaps, const Byte* line) {
    for (std::size_t i = 0; i * width < Positions; ++i) {
      Bytes joined{};
      join<Count, Step>(joined, line + i * width);
      gaps[i] |= ~joined;
    }
  }

  SUDOKU_INLINE bool is_faultless(std::size_t lines) const {
    const auto at = [](const Summary& summary, std::size_t position) -> unsigned {
      return reinterpret_cast<const Byte*>(summary.data())[position];
    };
    unsigned faults = 0;
    unsigned nines = 0;
    for (std::size_t cell = 0; cell < 81; ++cell) {
      faults |= at(changes_, cell);
      nines += at(nines_, cell);
    }
    for (std::size_t i = 0; i < 9; ++i) {
      faults |= at(row_gaps_, 9 * i) | at(column_gaps_, i) | at(box_gaps_, i / 3 * 27 + i % 3 * 3);
    }
    return faults == 0 && nines == 9 * lines;
  }

  Summary changes_{};  ///< to the givens
  Summary nines_{};
  Summary row_gaps_{};
  Summary column_gaps_{};
  Summary box_gaps_{};
  Lines bits_;
  Lines triples_;  ///< each cell joined with the next two
};

#if defined(__x86_64__)
using Bytes32 = Byte __attribute__((vector_size(32)));

[[gnu::target(SUDOKU_TARGET_AVX2)]] bool passes_with_avx2(const char* puzzles,
                                                          const char* solutions,
                                                          std::span<const std::size_t> offsets) {
  BulkCheck<Bytes32> check;
  return check.passes(puzzles, solutions, offsets);
}

using Bytes64 = Byte __attribute__((vector_size(64)));

/// Five shuffles bring the cells of each of the 27 units, two at a time, to a 16-bit word of its
/// own. The last cell comes twice, and the spare words repeat the first units.
constexpr auto cells_by_unit = [] {
  std::array<std::array<Byte, 64>, 5> shuffles{};
  for (unsigned word = 0; word < 32; ++word) {
    const Unit unit{unit_kinds[word / 9 % 3], word % 9};
    for (unsigned i = 0; i < 10; ++i) {
      shuffles[i / 2][2 * word + i % 2] =
          static_cast<Byte>(cell_of(nine_by_nine, unit, std::min(i, 8U)));
    }
  }
  return shuffles;
}();

/// Here a whole line fits two registers, and any of its bytes is one shuffle away.
[[gnu::target(SUDOKU_TARGET_AVX512)]] bool passes_with_avx512(
    const char* puzzles, const char* solutions, std::span<const std::size_t> offsets) {
  constexpr std::array<__mmask64, 2> cells_of_half{~0ULL, (1ULL << (81 - 64)) - 1};
  const auto bit_by_rank = __m512i(Bytes64{1, 2, 4, 8, 16, 32, 64, 128});
  __mmask64 changes = 0;
  std::size_t nines = 0;
  __m512i gaps{};
  for (const std::size_t offset : offsets) {
    __m512i bits[2];
    for (std::size_t half = 0; half < 2; ++half) {
      const __m512i given =
          _mm512_maskz_loadu_epi8(cells_of_half[half], puzzles + offset + 64 * half);
      const __m512i symbol =
          _mm512_maskz_loadu_epi8(cells_of_half[half], solutions + offset + 64 * half);
      changes |= _mm512_mask_cmpneq_epi8_mask(_mm512_cmpgt_epu8_mask(given, _mm512_set1_epi8('0')),
                                              given, symbol);
      nines += static_cast<std::size_t>(
          _mm_popcnt_u64(_mm512_cmpeq_epi8_mask(symbol, _mm512_set1_epi8('9'))));
      const __m512i rank = _mm512_min_epu8(__m512i(Bytes64(symbol) - '1'), _mm512_set1_epi8(8));
      bits[half] = _mm512_maskz_permutexvar_epi8(~0ULL, rank, bit_by_rank);
    }
    __m512i pairs{};
    for (const auto& shuffle : cells_by_unit) {
      pairs |= _mm512_permutex2var_epi8(bits[0], _mm512_loadu_si512(shuffle.data()), bits[1]);
    }
    gaps |= ~(pairs | _mm512_shldi_epi16(pairs, pairs, 8));
  }
  return changes == 0 && nines == 9 * offsets.size() && _mm512_test_epi8_mask(gaps, gaps) == 0;
}
#endif

constexpr auto bit_of_symbol = [] {
  std::array<std::uint16_t, 256> bits{};
  unsigned bit = 1;
  for (const char symbol : std::string_view("123456789ABCDEFG")) {
    bits[static_cast<Byte>(symbol)] = static_cast<std::uint16_t>(bit);
    bit *= 2;
  }
  return bits;
}();

/// Any shape, a cell at a time.
bool is_solved(Geometry geometry, const char* puzzle, const char* solution) {
  const unsigned side = geometry.side();
  const unsigned all_digits = (1U << side) - 1;
  unsigned in_every_unit = all_digits;
  std::array<unsigned, 16> columns{};
  for (unsigned top = 0; top < side; top += geometry.box_rows()) {
    std::array<unsigned, 16> in_band{};
    for (unsigned row = top; row < top + geometry.box_rows(); ++row) {
      unsigned in_row = 0;
      for (unsigned column = 0; column < side; ++column) {
        const unsigned bit = bit_of_symbol[static_cast<Byte>(solution[row * side + column])];
        in_row |= bit;
        in_band[column] |= bit;
      }
      in_every_unit &= in_row;
    }
    for (unsigned left = 0; left < side; left += geometry.box_columns()) {
      unsigned in_box = 0;
      for (unsigned column = left; column < left + geometry.box_columns(); ++column) {
        in_box |= in_band[column];
        columns[column] |= in_band[column];
      }
      in_every_unit &= in_box;
    }
  }
  for (unsigned column = 0; column < side; ++column) in_every_unit &= columns[column];
  Byte changes = 0;
  for (Cell cell = 0; cell < geometry.cell_count(); ++cell) {
    // Without a branch, so that the loop is vectorised.
    changes |= static_cast<Byte>(static_cast<Byte>(puzzle[cell] > '0') &
                                 static_cast<Byte>(puzzle[cell] != solution[cell]));
  }
  return in_every_unit == all_digits && changes == 0;
}

/// Whether one of the rules makes two cells differ. The second is in a lower row.
bool must_differ(Geometry geometry, RuleSet rules, unsigned row, unsigned column,
                 unsigned other_row, unsigned other_column) {
  const unsigned last = geometry.side() - 1;
  const unsigned down = other_row - row;
  const unsigned across = std::max(column, other_column) - std::min(column, other_column);
  const auto share_a_window = [period = geometry.box_rows() + 1](unsigned a, unsigned b) {
    return a % period != 0 && b % period != 0 && a / period == b / period;
  };
  return (rules.contains(Rule::diagonal_down) && row == column && other_row == other_column) ||
         (rules.contains(Rule::diagonal_up) && row + column == last &&
          other_row + other_column == last) ||
         (rules.contains(Rule::windoku) && share_a_window(row, other_row) &&
          share_a_window(column, other_column)) ||
         (rules.contains(Rule::disjoint) && down % geometry.box_rows() == 0 &&
          across % geometry.box_columns() == 0) ||
         (rules.contains(Rule::anti_knight) && down * across == 2) ||
         (rules.contains(Rule::anti_king) && down * across == 1);
}

}  // namespace

NamedRuleCheck::NamedRuleCheck(Geometry geometry, RuleSet rules)
    : cell_count_(geometry.cell_count()) {
  if (rules.empty()) return;
  const unsigned side = geometry.side();
  for (Cell cell = 0; cell < cell_count_; ++cell) {
    const unsigned row = geometry.row_of(cell);
    const unsigned column = geometry.column_of(cell);
    for (unsigned r = row + 1; r < side; ++r) {
      for (unsigned c = 0; c < side; ++c) {
        if (must_differ(geometry, rules, row, column, r, c))
          taboos_.push_back({cell, r * side + c, 0});
      }
    }
    if (!rules.contains(Rule::non_consecutive)) continue;
    if (column > 0) taboos_.push_back({cell - 1, cell, 1});
    if (row > 0) taboos_.push_back({cell - side, cell, 1});
  }
}

bool NamedRuleCheck::passes(const char* solutions, std::span<const std::size_t> offsets) const {
  if (taboos_.empty()) return true;
  // A vector for each cell, with a line in each lane. Spare lanes repeat the last line.
  std::array<Bytes16, 256> digits;
  Bytes16 faults{};
  for (std::size_t first = 0; first < offsets.size(); first += sizeof faults) {
    for (std::size_t lane = 0; lane < sizeof faults; ++lane) {
      const char* const line = solutions + offsets[std::min(first + lane, offsets.size() - 1)];
      for (Cell cell = 0; cell < cell_count_; ++cell)
        reinterpret_cast<char*>(&digits[cell])[lane] = line[cell];
    }
    for (Cell cell = 0; cell < cell_count_; ++cell)
      digits[cell] -= Bytes16(digits[cell] > '9') & ('A' - '9' - 1);
    for (const auto& [one, other, distance] : taboos_) {
      const Bytes16 difference = digits[one] - digits[other];
      faults |= Bytes16(difference == distance) | Bytes16(-difference == distance);
    }
  }
  return std::bit_cast<std::array<std::uint64_t, 2>>(faults) == std::array<std::uint64_t, 2>{};
}

bool are_all_solved([[maybe_unused]] Kernel kernel, Geometry geometry, const char* puzzles,
                    const char* solutions, std::span<const std::size_t> offsets) {
  assert(offsets.size() <= lines_checked_at_once && geometry.side() <= 16);
  if (geometry != nine_by_nine) {
    return std::all_of(offsets.begin(), offsets.end(), [&](std::size_t offset) {
      return is_solved(geometry, puzzles + offset, solutions + offset);
    });
  }
#if defined(__x86_64__)
  if (kernel == Kernel::avx512) return passes_with_avx512(puzzles, solutions, offsets);
  if (kernel == Kernel::avx2) return passes_with_avx2(puzzles, solutions, offsets);
#endif
  BulkCheck<Bytes16> check;
  return check.passes(puzzles, solutions, offsets);
}

}  // namespace sudoku::solver
