// A depth-first search in every lane, all advancing in step.
//
// Each lane has a stack of frames. Those under the top are branches still to be tried: a board as
// it was before a guess, and the cell of that guess. A round is the same for every lane, whatever
// its search is doing, so the processor has no branch to mispredict:
//
//     load the top frame -> apply its guess -> sweep -> survey -> save the top frame
//
//     verdict         the frame just saved         next round's guess
//     solved, dead    is dropped                   removes the digit tried in the frame below
//     stalled         stays for the way back       keeps the cell's lowest digit alone
//     moving          is loaded and overwritten    is none
//
// A lane never looks at another, so its search is the same at any vector width.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <span>

#include "engines/simd/branch.hpp"
#include "engines/simd/folding.hpp"
#include "engines/simd/layout.hpp"
#include "engines/simd/sweep.hpp"
#include "engines/vectors/transpose.hpp"
#include "platform/target.hpp"

SUDOKU_KERNEL_BEGIN
namespace sudoku::inline engines::simd {

/// What the busy lanes did in one round.
struct Events {
  LaneSet guessed;
  LaneSet solved;
};

template <class Isa, class Shape>
class Lanes {
 public:
  using V = Vector<Isa>;

  [[gnu::noinline]] Lanes() {
    for (std::size_t lane = 0; lane < count; ++lane)
      root_[lane] = static_cast<Word>(1 + lane * depth);
    std::fill_n(frame(scrap), Shape::slot_count, 0);
  }

  LaneSet busy() const { return under_way_ | fresh_; }
  LaneSet idle() const { return ~busy() & (~LaneSet{0} >> (32 - count)); }

  /// How many guesses each search rests on.
  V levels() const { return level_; }

  /// Where an idle lane's cells are written before it starts.
  Word* root(std::size_t lane) { return frame(root_[lane]); }

  void start(std::size_t lane, Word open_cells) {
    root(lane)[Shape::open_cells_slot] = open_cells;
    root(lane)[Shape::guess_slot] = Shape::no_guess;
    if (is_folded()) FrameFolding::fold(root(lane));
    fresh_ |= only(lane);
    forgetful_ |= only(lane);
  }

  void halt(LaneSet lanes) {
    under_way_ &= ~lanes;
    fresh_ &= ~lanes;
  }

  /// Runs one round. A lane that has nothing left to search becomes idle.
  [[gnu::noinline]] Events advance(unsigned sweeps) {
    load_tops();
    apply_guesses();
    Sweeper<Isa, Shape> sweeper(board_);
    for (unsigned sweep = 0; sweep < sweeps; ++sweep) sweeper.sweep();
    const Survey<Isa> survey = brancher_.survey(board_);

    const V dead = V((survey.empty_cell | sweeper.missing_digits()) != 0);
    const V ended = dead | V(survey.open_cells == 0);
    descending_ = is_stalled(survey.open_cells) & ~ended & Isa::mask_of(under_way_);
    save_tops(survey);

    const Events events{under_way_ & ~Isa::zero_lanes(descending_),
                        under_way_ & Isa::zero_lanes(dead | ~ended)};
    under_way_ &= ~Isa::zero_lanes(level_ | ~ended);
    level_ -= ended & 1;
    return events;
  }

  /// The cells of a lane that the last round solved. They can be taken once.
  const Word* take_solution(std::size_t lane) {
    if (is_folded()) FrameFolding::unfold(tops_.of(lane));
    return tops_.of(lane);
  }

  /// From now on rounds are cheaper, and starts and solutions dearer. The search stays the same.
  void fold_frames() {
    if (!can_fold || is_folded_) return;
    is_folded_ = true;
    FrameFolding::fold(frame(scrap));
    for (LaneSet lanes = busy(); lanes != 0;) {
      const std::size_t lane = take_lane(lanes);
      const std::size_t top = (under_way_ & only(lane)) != 0 ? level_[lane] : 0;
      for (std::size_t level = 0; level <= top; ++level)
        FrameFolding::fold(frame(root_[lane] + level));
    }
  }

  /// The lanes that have an untried branch to give away.
  LaneSet donors() const { return under_way_ & ~Isa::zero_lanes(level_); }

  /// Of some donors, the one whose branch has the most open cells. Most hold only scraps, which
  /// would last a thread less time than waking it takes.
  [[gnu::noinline]] std::size_t richest_of(LaneSet donors) {
    std::size_t richest = take_lane(donors);
    while (donors != 0) {
      const std::size_t lane = take_lane(donors);
      if (open_cells_at_root(lane) > open_cells_at_root(richest)) richest = lane;
    }
    return richest;
  }

  /// Takes from a donor its untried branch nearest the root, which is likely the biggest. Writes
  /// its cells, and returns how many are open.
  [[gnu::noinline]] Word donate(std::size_t lane, Word* cells) {
    Word* const stack = root(lane);
    if (is_folded()) FrameFolding::unfold(stack);
    std::copy_n(stack, Shape::cell_count, cells);
    Word& guessed = cells[stack[Shape::guess_slot]];
    guessed = without_lowest(guessed);
    const Word open_cells = stack[Shape::open_cells_slot];
    std::copy_n(stack + Shape::slot_count, level_[lane] * Shape::slot_count, stack);
    --level_[lane];
    return open_cells;
  }

  /// Starts an idle lane on a donor's branch, with what the donor has learnt.
  [[gnu::noinline]] void share(std::size_t donor, std::size_t lane) {
    start(lane, donate(donor, root(lane)));
    forgetful_ &= ~only(lane);
    brancher_.copy_history(donor, lane);
  }

 private:
  using FrameFolding = Folding<Isa, Word>;
  using BoardFolding = Folding<Isa, V>;

  static constexpr bool can_fold = Shape::side == 9;
  static constexpr std::size_t count = lane_count<Isa>;
  /// Deep enough, as each guess on the way down fixes a cell.
  static constexpr std::size_t depth = Shape::cell_count + 1;
  /// Idle lanes go through the motions too, all in this frame.
  static constexpr std::size_t scrap = 0;

  /// With a frame to spare, so that they can be aligned here. Asked to align so much, glibc does
  /// not reuse what the last batch gave back.
  using Stacks = std::array<Word, (2 + count * depth) * Shape::slot_count>;

  static Word* aligned(Stacks& stacks) {
    void* start = stacks.data();
    std::size_t bytes = sizeof stacks;
    return static_cast<Word*>(std::align(64, 1, start, bytes));
  }

  static constexpr Word without_lowest(Word digits) {
    return static_cast<Word>(digits & (digits - 1));
  }

  Word* frame(std::size_t index) { return tops_.base + index * Shape::slot_count; }
  bool is_folded() const { return can_fold && is_folded_; }
  std::size_t slots_to_move() const {
    return is_folded() ? BoardFolding::folded_size : Shape::no_guess;
  }

  Word open_cells_at_root(std::size_t lane) {
    constexpr std::size_t slot = Shape::open_cells_slot;
    return is_folded() ? FrameFolding::from_pieces(root(lane), slot) : root(lane)[slot];
  }

  SUDOKU_INLINE void find_tops() {
    tops_.aim((root_ + level_) & Isa::mask_of(under_way_), Shape::slot_count);
  }

  SUDOKU_INLINE void load_tops() {
    level_ &= Isa::mask_of(under_way_);
    descending_ &= Isa::mask_of(under_way_);
    brancher_.restart(forgetful_);
    under_way_ |= fresh_;
    fresh_ = forgetful_ = 0;
    find_tops();
    load_slots<Isa>(board_.data(), slots_to_move(), tops_);
    if (is_folded()) BoardFolding::unfold(board_.data());
  }

  SUDOKU_INLINE void apply_guesses() {
    const auto cells = std::bit_cast<std::array<Word, count>>(board_[Shape::guess_slot]);
    const auto descending = std::bit_cast<std::array<Word, count>>(descending_);
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < count; ++lane) {
      V& cell = board_[cells[lane]];
      const Word digits = cell[lane];
      brancher_.note_guess(lane, cells[lane], descending[lane]);
      cell[lane] = static_cast<Word>(without_lowest(digits) ^ (digits & descending[lane]));
    }
    level_ += descending_ & 1;
  }

  /// Waiting until the sweeps change nothing would waste a round on most guesses. So a lane guesses
  /// once a round has fixed few cells; the fewer the more are open, since a guess then costs more.
  SUDOKU_INLINE V is_stalled(V open_cells) const {
    const V fixed_cells = board_[Shape::open_cells_slot] - open_cells;
    return V(fixed_cells * open_cells <= Word{4 * Shape::cell_count});
  }

  SUDOKU_INLINE void save_tops(const Survey<Isa>& survey) {
    board_[Shape::open_cells_slot] = survey.open_cells;
    board_[Shape::guess_slot] = descending_ == 0 ? V{} + Shape::no_guess : survey.best_cell;
    find_tops();
    if (is_folded()) BoardFolding::fold(board_.data());
    store_slots<Isa>(board_.data(), slots_to_move(), tops_);
  }

  Board<Isa, Shape> board_;
  Brancher<Isa, Shape> brancher_;
  V root_;          ///< the first frame of each stack
  V level_{};       ///< of the top frame
  V descending_{};  ///< all ones where the top frame's guess is new, and not being taken back
  std::unique_ptr<Stacks> stacks_{new Stacks};  // make_unique would clear it
  FramePlaces<Isa> tops_{aligned(*stacks_)};
  LaneSet under_way_ = 0;  ///< busy, and not fresh
  LaneSet fresh_ = 0;      ///< started since the last round
  LaneSet forgetful_ = 0;  ///< fresh, and on a new puzzle
  bool is_folded_ = false;
};

}  // namespace sudoku::inline engines::simd
SUDOKU_KERNEL_END
