// Feeds a batch of puzzles through the lanes: a lane that finishes takes the next puzzle. When
// there is none, it helps with one that is searched in any order.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "engines/simd/lanes.hpp"
#include "engines/simd/layout.hpp"
#include "engines/simd/simd.hpp"
#include "engines/simd/text.hpp"
#include "platform/cursor.hpp"
#include "platform/target.hpp"

SUDOKU_KERNEL_BEGIN
namespace sudoku::inline engines::simd {

template <class Isa, class Shape>
class BatchSolver {
 public:
  BatchSolver(const BatchView& batch, Cursor& cursor) : batch_(batch), cursor_(cursor) {
    allowance_ = batch.patience.rounds_in_any_order / 32;
  }

  /// Returns the guesses made.
  std::uint64_t run() {
    std::uint64_t guesses = 0;
    refill();
    for (unsigned round = 1; lanes_.busy() != 0; ++round) {
      const Events events = lanes_.advance(sweeps_per_round);
      guesses += static_cast<unsigned>(std::popcount(events.guessed));
      for (LaneSet solved = events.solved; solved != 0;) record_solution(take_lane(solved));
      lose_patience();
      if (round % rounds_between_charges == 0 || batch_.patience.rounds_in_any_order == 0)
        charge_for_any_order();
      refill();
      if (rounds_of_a_hard_puzzle * puzzles_ < round * lane_count<Isa>) lanes_.fold_frames();
    }
    return guesses;
  }

 private:
  /// With fewer, needless guesses cost more than the sweeps saved.
  static constexpr unsigned sweeps_per_round = 3;
  static constexpr unsigned rounds_between_charges = 16;
  static constexpr std::size_t rounds_of_a_hard_puzzle = 16;

  /// Kept under the number of the lane that it started in.
  struct Job {
    std::size_t puzzle;
    LaneSet lanes;
    std::uint32_t rounds_in_any_order;
  };

  void refill() {
    LaneSet idle = lanes_.idle();
    while (idle != 0 && !is_draining_) {
      if (claimed_.empty()) claimed_ = cursor_.claim(lane_count<Isa>);
      is_draining_ = claimed_.empty();
      if (!is_draining_) start(take_lane(idle), claimed_.begin++);
    }
    for (LaneSet donors = 0; idle != 0 && (donors = lanes_.donors() & in_any_order_) != 0;) {
      help(lanes_.richest_of(donors), take_lane(idle));
    }
  }

  void start(std::size_t lane, std::size_t puzzle) {
    jobs_[lane] = {puzzle, only(lane), 0};
    job_of_[lane] = static_cast<std::uint8_t>(lane);
    started_ |= only(lane);
    ++puzzles_;
    in_any_order_ &= ~only(lane);
    batch_.tallies[puzzle] = 0;
    const std::uint32_t most = batch_.patience.rounds_in_any_order;
    allowance_ = std::min(allowance_ + most / 256, most);
    Word* const cells = lanes_.root(lane);
    const Word blanks = read_puzzle<Isa, Shape>(batch_.puzzles + puzzle * batch_.stride, cells);
    if (batch_.bans) cells[batch_.bans[puzzle].cell] &= all_but(batch_.bans[puzzle].digit);
    if (is_tall(batch_.geometry)) mirror(cells, Shape::side);
    lanes_.start(lane, blanks);
  }

  void help(std::size_t donor, std::size_t lane) {
    jobs_[job_of_[lane]].lanes &= ~only(lane);
    job_of_[lane] = job_of_[donor];
    jobs_[job_of_[lane]].lanes |= only(lane);
    in_any_order_ |= only(lane);
    lanes_.share(donor, lane);
  }

  void record_solution(std::size_t lane) {
    const Job& job = jobs_[job_of_[lane]];
    Tally& tally = batch_.tallies[job.puzzle];
    if (!batch_.solutions) {
      // Several lanes may pass the limit in one round.
      if (tally < batch_.limit && ++tally == batch_.limit) lanes_.halt(job.lanes);
    } else if (tally != 0) {
      give_up(job);
    } else {
      tally = 1;
      char* const text = batch_.solutions + job.puzzle * batch_.stride;
      write_solution<Isa, Shape>(lanes_.take_solution(lane), text);
      if (is_tall(batch_.geometry)) mirror(text, Shape::side);
      lanes_.halt(only(lane) & ~in_any_order_);
    }
  }

  /// A round that leaves a search deeper is free, since a sparse grid takes a guess for most cells.
  void lose_patience() {
    rounds_ = (rounds_ & ~Isa::mask_of(started_)) + 1;
    started_ = 0;
    const Vector<Isa> allowed = lanes_.levels() + batch_.patience.rounds_in_order;
    in_any_order_ |= Isa::zero_lanes(Isa::subtract_or_zero(allowed, rounds_));
  }

  void charge_for_any_order() {
    for (LaneSet lanes = lanes_.busy() & in_any_order_; lanes != 0;) {
      Job& job = jobs_[job_of_[take_lane(lanes)]];
      job.rounds_in_any_order += rounds_between_charges;
      if (job.rounds_in_any_order <= allowance_ || batch_.tallies[job.puzzle] == gave_up) continue;
      give_up(job);
      allowance_ -= allowance_ / 8;
    }
  }

  void give_up(const Job& job) {
    batch_.tallies[job.puzzle] = gave_up;
    lanes_.halt(job.lanes);
  }

  Lanes<Isa, Shape> lanes_;
  Vector<Isa> rounds_{};
  std::array<Job, lane_count<Isa>> jobs_{};
  std::array<std::uint8_t, lane_count<Isa>> job_of_{};
  std::size_t puzzles_ = 0;
  LaneSet started_ = 0;  ///< since the last round
  LaneSet in_any_order_ = 0;
  /// The rounds in any order that a puzzle gets. They grow with each puzzle up to the batch's
  /// patience, and shrink with each that is given up, so a file of hard ones wastes few.
  std::uint32_t allowance_ = 0;
  bool is_draining_ = false;
  const BatchView batch_;
  Cursor& cursor_;
  IndexRange claimed_{};
};

}  // namespace sudoku::inline engines::simd
SUDOKU_KERNEL_END
