// Chooses the cell to guess in, for all lanes at once.
//
// An open cell, which is one with several candidates, scores
//
//     1 for each open peer, each guess in it and each dead end that left it empty,
//     less 8 for each candidate,
//
// or 15 for each in a grid over 9x9.
//
// Counting open peers is an idea of fastbandsolver's. Counting dead ends steers the search to
// where the contradictions are, as the dom/wdeg rule of constraint solvers does.
//
// A cell's key holds its score above its place in the box, so the greatest key names the best cell:
//
//     bit   15 ... 4   3 ... 0
//            score      place
#pragma once

#include <array>
#include <cstddef>

#include "engines/simd/layout.hpp"
#include "platform/target.hpp"

SUDOKU_KERNEL_BEGIN
namespace sudoku::inline engines::simd {

template <class Isa>
struct Survey {
  Vector<Isa> empty_cell;  ///< not zero where some cell has no candidate
  Vector<Isa> open_cells;  ///< how many, where none is empty
  Vector<Isa> best_cell;   ///< of the open ones, if there are any
};

template <class Isa, class Shape>
class Brancher {
 public:
  using V = Vector<Isa>;

  Brancher() {
    for (std::size_t i = 0; i < side; ++i) first_keys_[i] = V{} + static_cast<Word>(head_start + i);
  }

  /// These lanes forget their history in the next survey. Every survey needs a call before it.
  void restart(LaneSet lanes) {
    restarted_ = Isa::mask_of(lanes);
    surveys_left_ = restarted_ == 0 ? surveys_left_ : V{} + history_span;
  }

  /// `descending` is all ones for a new guess, and 0 for one that is taken back.
  void note_guess(std::size_t lane, Word cell, Word descending) {
    history_[cell][lane] += descending & point;
  }

  void copy_history(std::size_t from, std::size_t to) {
    for (V& key : history_) key[to] = key[from];
    surveys_left_[to] = surveys_left_[from];
  }

  /// Also remembers the cells that it finds empty.
  SUDOKU_PHASE Survey<Isa> survey(const Board<Isa, Shape>& board) {
    if (Isa::zero_lanes(surveys_left_) != 0) age_history();
    surveys_left_ -= 1;
    Census census;
    for (std::size_t i = 0; i < side; ++i) census.column_weights[i / columns][i % columns] = V{};
    V empty_cell{};
    V weight{};
#pragma GCC unroll 1
    for (std::size_t band = 0; band < Shape::bands; ++band) {
      for (std::size_t row = 0; row < rows; ++row) census.row_weights[band][row] = V{};
#pragma GCC unroll 1
      for (std::size_t stack = 0; stack < Shape::stacks; ++stack) {
        empty_cell |= count_box(board, band, stack, census);
        weight += census.boxes[band][stack].weight;
      }
    }
    V best{};
    V corner{};
#pragma GCC unroll 1
    for (std::size_t band = 0; band < Shape::bands; ++band) {
#pragma GCC unroll 1
      for (std::size_t stack = 0; stack < Shape::stacks; ++stack) {
        const V key = best_key(census, band, stack);
        best = greater(best, key);
        corner = best == key ? V{} + static_cast<Word>(Shape::cell_at(band, stack, 0)) : corner;
      }
    }
    const V place = best % point;
    return {empty_cell, (weight - Word{Shape::cell_count * candidate_cost}) / point,
            corner + place + place / Word{columns} * Word{side - columns}};
  }

 private:
  static constexpr std::size_t side = Shape::side;
  static constexpr std::size_t rows = Shape::rows;
  static constexpr std::size_t columns = Shape::columns;

  static constexpr Word point = 1 << 4;
  static constexpr Word candidate_cost = (side <= 9 ? 8 : 15) * point;
  /// Lifts the worst open cell above the best of the others, which score for their peers alone.
  static constexpr Word head_start = side * (candidate_cost + 3 * point);
  /// The points for guesses and dead ends are halved after this many surveys.
  static constexpr Word history_span = 128;
  static_assert(head_start + 4 * history_span * point + 3 * side * (candidate_cost + point) <
                0x10000);

  /// A cell with one candidate weighs its cost, and an open one a point more. All cells have as
  /// many peers, so only the points tell them apart.
  struct BoxCensus {
    std::array<V, side> keys;  ///< all but the peers' weight; zero unless the cell is open
    std::array<V, rows> row_weights;
    std::array<V, columns> column_weights;
    V weight;
  };
  struct Census {
    std::array<std::array<BoxCensus, Shape::stacks>, Shape::bands> boxes;
    std::array<std::array<V, rows>, Shape::bands> row_weights;
    std::array<std::array<V, columns>, Shape::stacks> column_weights;
  };

  SUDOKU_INLINE static V greater(V a, V b) { return a > b ? a : b; }
  SUDOKU_INLINE static V lesser(V a, V b) { return a < b ? a : b; }

  SUDOKU_PHASE void age_history() {
    const auto expired = surveys_left_ == 0;
    for (std::size_t cell = 0; cell < Shape::cell_count; ++cell) {
      V& key = history_[cell];
      const V points = (key - head_start) / 2 & Word{0x10000 - point};
      key = expired ? head_start + points + key % point : key;
    }
    surveys_left_ = expired ? V{} + history_span : surveys_left_;
  }

  /// Returns a word that is not zero where the box has an empty cell.
  SUDOKU_INLINE V count_box(const Board<Isa, Shape>& board, std::size_t band, std::size_t stack,
                            Census& census) {
    BoxCensus& box = census.boxes[band][stack];
    const V* const corner = &board[Shape::cell_at(band, stack, 0)];
    V* const histories = &history_[Shape::cell_at(band, stack, 0)];
    std::array<V, rows> row_weights{};
    std::array<V, columns> column_weights{};
    V any_empty{};
    const auto is_new = restarted_ != 0;
    for (std::size_t i = 0; i < side; ++i) {
      const V cost =
          Isa::template count_digits<side, candidate_cost>(corner[Shape::cell_at(0, 0, i)]);
      const V point_if_empty = Isa::subtract_or_zero(V{} + point, cost);
      any_empty |= point_if_empty;
      V& history = histories[Shape::cell_at(0, 0, i)];
      history = is_new ? first_keys_[i] : history + point_if_empty;
      // With fewer than two candidates, the difference wraps round and takes all.
      box.keys[i] = Isa::subtract_or_zero(history, cost - 2 * candidate_cost);
      const V weight = lesser(cost, V{} + Word{candidate_cost + point});
      row_weights[i / columns] += weight;
      column_weights[i % columns] += weight;
    }
    V weight{};
    for (std::size_t row = 0; row < rows; ++row) {
      census.row_weights[band][row] += box.row_weights[row] = row_weights[row];
      weight += row_weights[row];
    }
    for (std::size_t i = 0; i < columns; ++i)
      census.column_weights[stack][i] += box.column_weights[i] = column_weights[i];
    box.weight = weight;
    return any_empty;
  }

  /// Weight that the cells of a row or of the box have in common is added to their best alone.
  SUDOKU_INLINE static V best_key(const Census& census, std::size_t band, std::size_t stack) {
    const BoxCensus& box = census.boxes[band][stack];
    std::array<V, columns> in_column;
    for (std::size_t i = 0; i < columns; ++i)
      in_column[i] = census.column_weights[stack][i] - box.column_weights[i];
    V best{};
    for (std::size_t row = 0; row < rows; ++row) {
      V key = box.keys[row * columns] + in_column[0];
      for (std::size_t i = 1; i < columns; ++i)
        key = greater(key, box.keys[row * columns + i] + in_column[i]);
      key += census.row_weights[band][row] - box.row_weights[row];
      best = row == 0 ? key : greater(best, key);
    }
    return best + box.weight;
  }

  /// Each cell's place, head start and points for guesses and dead ends.
  Board<Isa, Shape> history_{};
  /// The same for a new puzzle, by the place in the box.
  std::array<V, side> first_keys_;
  V surveys_left_{};
  V restarted_{};
};

}  // namespace sudoku::inline engines::simd
SUDOKU_KERNEL_END
