#include "solver/planner/portfolio.hpp"

#include "solver/refute/refuters.hpp"

namespace sudoku::solver {
namespace {

constexpr Work one_second = 1'000'000'000;

/// The percentages of the race's clock that the three searches start with.
struct Shares {
  unsigned learn;
  unsigned reinforce;
  unsigned anneal;
  /// How much longer than usual the other two wait for `learn`.
  Work head_start = 0;
};

Shares shares_for(const Candidates& candidates, std::size_t options) {
  // Clause learning does best where few options are left. Past 16x16 it sometimes goes astray, and
  // belief propagation then wins.
  if (options < 2'400 && candidates.geometry().side() <= 16) return {100, 1, 1, one_second / 50};
  if (options < 2'400 && candidates.geometry().side() <= 25) return {100, 30, 1, one_second / 30};
  // In a larger grid, so few may be those of some erased digits, where local search does better.
  if (options < 2'400) return {100, 70, 70, one_second / 100};
  if (options < 3'400) return {50, 100, 5};
  // Annealing does best where a cell can still take a good part of the digits.
  const std::size_t most = candidates.open_cells().size() * candidates.geometry().side();
  if (40 * options > 9 * most) return {3, 5, 100};
  return {6, 100, 6};
}

/// An engine that needs much memory joins late, in case a leaner one succeeds first. The wait grows
/// with the square of the memory: 16 MB wait for a blink, 512 MB for a minute.
Work wait_for_memory(std::size_t bytes) {
  const Work pages = bytes / 4096;
  return pages < 256 ? 0 : 4 * pages * pages;
}

}  // namespace

void Portfolio::add_searches() {
  const Shares shares = shares_for(candidates_, options_);
  add(EngineName::learn, shares.learn, wait_for_memory(learn::memory_estimate(candidates_)));
  add(EngineName::reinforce, shares.reinforce,
      shares.head_start +
          (shares.reinforce < 50 ? late_start(100) + wait_for_memory(80 * options_) : 0));
  add(EngineName::anneal, shares.anneal,
      shares.head_start + (shares.anneal < 50 ? late_start(200) : 0));
  if (candidates_.geometry().side() <= 256) {
    if (shares.reinforce == 100) add_copies(EngineName::reinforce);
    if (shares.anneal == 100) add_copies(EngineName::anneal);
  }
}

void Portfolio::add_refuters() {
  add_refuter(make_part_refuter, 10, late_start(0));
  add_refuter(make_counting_refuter, 24, late_start(20) + wait_for_memory(30 * options_));
}

/// An engine with a small share waits until the others have spent more than its set-up costs.
Work Portfolio::late_start(Work work_per_option) const {
  return 2'000'000 + work_per_option * options_ / 2;
}

void Portfolio::add(EngineName name, unsigned percent, Work start, std::uint64_t copy) {
  const auto make = [name, &puzzle = puzzle_, &left = candidates_,
                     setup = EngineSetup{settings_.seed, copy, settings_.kernel}] {
    const EngineRow& row = row_of(name);
    return row.from_candidates ? row.from_candidates(left, puzzle.rules, setup)
                               : row.from_givens(puzzle.with_givens(left.placed()), setup);
  };
  entrants_.push_back({name, make, percent, start, row_of(name).finds});
}

/// Copies with other seeds keep more threads busy. They join late, since on one thread a single
/// long run does better.
void Portfolio::add_copies(EngineName name) {
  add(name, 100, 10 * one_second, 1);
  add(name, 100, 30 * one_second, 2);
  add(name, 100, 30 * one_second, 3);
}

/// A refuter is reported as no engine, like the deductions.
void Portfolio::add_refuter(std::unique_ptr<Engine> (*make)(const Candidates&), unsigned percent,
                            Work start) {
  entrants_.push_back(
      {EngineName::automatic, [make, &left = candidates_] { return make(left); }, percent, start});
}

}  // namespace sudoku::solver
