// Spreads one puzzle's search tree over the lanes: an idle lane takes a branch from a busy one.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <optional>

#include "engines/simd/lanes.hpp"
#include "engines/simd/layout.hpp"
#include "engines/simd/shared_count.hpp"
#include "platform/target.hpp"

SUDOKU_KERNEL_BEGIN
namespace sudoku::inline engines::simd {

template <class Isa, class Shape>
class SubtreeCounter {
 public:
  explicit SubtreeCounter(SharedCount& shared) : shared_(shared) {}

  void run() {
    while (const std::optional<Subtree> subtree = shared_.take()) {
      std::copy_n(subtree->cells.begin(), Shape::cell_count, lanes_.root(0));
      lanes_.start(0, subtree->open_cells);
      while (lanes_.busy() != 0 && shared_.report(search_a_while())) feed_other_threads();
      shared_.finish_subtree();
    }
  }

 private:
  /// Where solutions lie thick, a guess has few consequences.
  static constexpr unsigned sweeps_per_round = 2;
  static constexpr int rounds_between_reports = 64;

  Progress search_a_while() {
    Progress progress;
    for (int round = 0; round < rounds_between_reports && lanes_.busy() != 0; ++round) {
      const Events events = lanes_.advance(sweeps_per_round);
      if (LaneSet solved = events.solved; progress.solutions == 0 && solved != 0) {
        std::copy_n(lanes_.take_solution(take_lane(solved)), Shape::cell_count,
                    progress.solution.cells.begin());
      }
      progress.solutions += static_cast<unsigned>(std::popcount(events.solved));
      progress.guesses += static_cast<unsigned>(std::popcount(events.guessed));
      feed_idle_lanes();
    }
    return progress;
  }

  void feed_idle_lanes() {
    for (LaneSet idle = lanes_.idle(); idle != 0 && lanes_.donors() != 0;) {
      lanes_.share(lanes_.richest_of(lanes_.donors()), take_lane(idle));
    }
  }

  void feed_other_threads() {
    while (lanes_.donors() != 0 && shared_.is_hungry()) {
      Subtree subtree;
      subtree.open_cells = lanes_.donate(lanes_.richest_of(lanes_.donors()), subtree.cells.data());
      shared_.give(subtree);
    }
  }

  Lanes<Isa, Shape> lanes_;
  SharedCount& shared_;
};

}  // namespace sudoku::inline engines::simd
SUDOKU_KERNEL_END
