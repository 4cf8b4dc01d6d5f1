// One run from vague beliefs to frozen ones, in all replicas at once.
#pragma once

#include <cstdint>
#include <vector>

#include "engines/reinforce/kernels.hpp"
#include "engines/reinforce/schedule.hpp"
#include "platform/budget.hpp"

namespace sudoku::inline engines::reinforce {

class Attempt {
 public:
  Attempt(const Candidates& candidates, const EntryPoints& kernel, float pace, Random& random);

  /// Updates every variable, and returns the work done.
  Work sweep();

  /// A defect is a cell, or a digit of a line, that no favourite of a replica takes. With none, its
  /// favourites are a solution.
  unsigned fewest_defects() const { return fewest_defects_; }
  bool is_over() const;

  /// The grid with the favourites that had the fewest defects.
  Grid best_grid() const;

 private:
  void follow_favourites();
  void keep_if_best(unsigned lane);

  const Candidates& candidates_;
  const EntryPoints& kernel_;
  Network network_;
  Messages messages_;
  std::vector<Schedule> schedules_;
  std::uint32_t sweeps_ = 0;
  /// By need, how many variables meet it; and by variable, the place that is counted there.
  std::vector<PerReplica<std::uint16_t>> takers_;
  std::vector<PerReplica<std::uint32_t>> taken_;
  PerReplica<unsigned> defects_{};
  std::vector<std::uint32_t> best_;
  unsigned fewest_defects_;
};

}  // namespace sudoku::inline engines::reinforce
