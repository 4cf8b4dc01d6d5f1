#include "engines/learn/assigner.hpp"

#include "engines/learn/costs.hpp"
#include "platform/target.hpp"

namespace sudoku::inline engines::learn {
namespace {

constexpr unsigned singles_per_step = 64;

}  // namespace

Assigner::Assigner(const Matrix& matrix, Trail& trail, Work& work)
    : matrix_(matrix),
      trail_(trail),
      work_(work),
      placement_cost_(cost::rival * matrix.usual_length()),
      tallies_(matrix.item_count()),
      last_placed_(matrix.cell_count()),
      singles_(2 * matrix.item_count()) {}

void Assigner::set_up_some() {
  for (unsigned kind = 0; kind < kind_count; ++kind) {
    const ItemId item = items_counted_++;
    matrix_.for_each_option(item, [&](OptionId option) {
      if (option >= matrix_.option_count()) return;
      trail_.admit(option);
      tallies_[item].bits += weight_of(option);
    });
    work_ += cost::glance * matrix_.usual_length();
    // An item that counts as filled still keeps its options apart, but forces none of them.
    if (!matrix_.must_be_filled(item)) tallies_[item].bits += filled;
    if (size_of(item) == 0) conflict_ = {Reason::Kind::item, item};
    if (size_of(item) == 1) singles_[singles_end_++] = item;
  }
}

// Takes the last step's removals, which begin at this position of the trail, out of their items.
inline void Assigner::count_removals(std::size_t position) {
  Tally* const tallies = &tallies_[0];
  ItemId* const singles = &singles_[0];
  std::size_t end = singles_end_;
  trail_.close_step(position, [&](OptionId option) {
    for (const ItemId item : matrix_.items_of(option)) {
      const auto size = static_cast<std::uint32_t>(tallies[item].bits -= weight_of(option));
      singles[end] = item;
      // Compilers would make `size < 2` a branch, which the processor cannot predict.
      end += (size - 2) >> 31;
      if (size == 0) [[unlikely]] {
        conflict_ = {Reason::Kind::item, item};
      }
    }
  });
  singles_end_ = end;
}

SUDOKU_INLINE void Assigner::place(OptionId option, Reason reason) {
  trail_.push(Literal::placed(option), reason);
  last_placed_[matrix_.open_cell_of(option)] = option;
  const Matrix::Items& items = matrix_.items_of(option);
  for (const ItemId item : items) tallies_[item].bits += filled;

  // The item that forces a single holds no rival.
  const bool is_single = reason.kind() == Reason::Kind::item;
  const std::size_t before = trail_.size();
  trail_.push_rivals(option, [&](auto visit) {
#pragma GCC unroll 4
    for (unsigned turn = is_single ? 1 : 0; turn < kind_count; ++turn)
      matrix_.for_each_option(items[kind_of(reason.index()) ^ turn], visit);
  });
  count_removals(before);
}

void Assigner::assign(Literal literal, Reason reason) {
  const std::size_t before = trail_.size();
  if (literal.is_placement()) {
    place(literal.option(), reason);
    work_ += placement_cost_;
  } else {
    trail_.push(literal, reason);
    count_removals(before);
  }
  work_ += cost::assign * (trail_.size() - before);
}

void Assigner::place_singles() {
  const std::size_t before = trail_.size();
  unsigned placed = 0;
  while (placed < singles_per_step && has_singles() && !conflict_.exists()) {
    const ItemId item = singles_[singles_begin_++];
    if (size_of(item) != 1) continue;
    place(sum_of(item), {Reason::Kind::item, item});
    ++placed;
  }
  work_ += placement_cost_ * placed + cost::assign * (trail_.size() - before);
}

// Every option gets its weight back as if it had been removed, so placements are put right first.
void Assigner::backtrack(Level level) {
  Tally* const tallies = &tallies_[0];
  for (StepId id = trail_.guess_after(level); id <= trail_.last_step(); ++id) {
    const Literal literal = trail_.step(id).literal;
    if (!literal.is_placement()) continue;
    for (const ItemId item : matrix_.items_of(literal.option()))
      tallies[item].bits -= filled + weight_of(literal.option());
  }
  trail_.cut_to(level, [&](OptionId option) {
    for (const ItemId item : matrix_.items_of(option)) tallies[item].bits += weight_of(option);
  });
  singles_begin_ = singles_end_ = 0;
  conflict_ = {};
}

}  // namespace sudoku::inline engines::learn
