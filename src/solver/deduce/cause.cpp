#include "solver/deduce/cause.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <vector>

#include "solver/deduce/small_cover.hpp"

namespace sudoku::solver {
namespace {

/// Longer lists are counted.
constexpr std::size_t most_named = 6;

Sentence cells_named(Geometry geometry, std::span<const Item> cells) {
  std::vector<Sentence> names;
  for (const Item cell : cells)
    names.emplace_back(name_of(geometry, geometry.cell_at(cell.major, cell.minor)));
  return in_a_series(names);
}

Sentence digit_of(Item item) { return Sentence::of(static_cast<Digit>(item.minor + 1)); }

Sentence digits_named(std::span<const Item> items) {
  std::vector<Sentence> names;
  for (const Item item : items) names.push_back(digit_of(item));
  return in_a_series(names);
}

Sentence units_named(std::span<const Item> items) {
  std::vector<Sentence> numbers;
  for (const Item item : items) numbers.emplace_back(std::to_string(item.major + 1));
  const UnitKind kind = items.front().kind;
  return (items.size() == 1 ? name_of(kind) : plural_of(kind)) + ' ' + in_a_series(numbers);
}

Sentence describe(Geometry geometry, const Shortage& shortage) {
  const auto& [needy, places] = shortage;
  const Item item = needy.front();
  const auto unit_of = [](Item digit) { return name_of(Unit{digit.kind, digit.major}); };
  const Sentence digit = digit_of(item);
  if (places.empty()) {
    return item.kind == UnitKind::cell ? cells_named(geometry, needy) + " has no candidate left"
                                       : unit_of(item) + " has no place for " + digit;
  }
  const bool is_long = needy.size() > most_named;
  const std::string many = std::to_string(needy.size()) + ' ';
  const std::string share_fewer = " share " + std::to_string(places.size()) + ' ';
  if (item.kind == UnitKind::cell) {
    if (is_long) return many + "cells of " + unit_of(places.front()) + share_fewer + "digits";
    return "in " + unit_of(places.front()) + ", " + cells_named(geometry, needy) +
           " can hold only " + digits_named(places);
  }
  if (places.front().kind == UnitKind::cell) {
    if (is_long) return many + "digits of " + unit_of(item) + share_fewer + "cells";
    return "in " + unit_of(item) + ", the digits " + digits_named(needy) + " fit only in " +
           cells_named(geometry, places);
  }
  if (is_long)
    return "the " + digit + "s of " + many + plural_of(item.kind) + share_fewer +
           plural_of(places.front().kind);
  return "the " + digit + "s of " + units_named(needy) + " fit only in " + units_named(places);
}

/// What, besides the givens, keeps a shortage's items from their other options.
class Grounds {
 public:
  Grounds(const Shortage& shortage, const Grid& givens, const Grid& placed)
      : map_(givens.geometry()),
        givens_(givens),
        placed_(placed),
        filler_of_(map_.item_count(), none) {
    for (Cell cell = 0; cell < givens.geometry().cell_count(); ++cell) {
      if (placed[cell] == blank) continue;
      for (const Member& member : map_.members_of(map_.option_at(cell, placed[cell]))) {
        filler_of_[map_.id_of(member.item)] = cell;
      }
    }
    for (const Item place : shortage.places) filler_of_[map_.id_of(place)] = granted;
    for (const Item item : shortage.needy) {
      for (unsigned number = 0; number < givens.side(); ++number)
        account_for(map_.option_of(item, number));
    }
  }

  bool empty() const { return forced_.empty() && !has_removals_; }

  Sentence describe() const {
    std::vector<Sentence> digits;
    for (const Cell cell : forced_) {
      if (digits.size() == most_named) {
        digits.emplace_back(std::to_string(forced_.size() - most_named) + " more");
        break;
      }
      digits.push_back(name_of(placed_.geometry(), cell) + '=' + Sentence::of(placed_[cell]));
    }
    std::string removals = "once locked candidates, subsets and fish have removed candidates";
    if (digits.empty()) return removals;
    return (digits.size() == 1 ? "given the forced digit " : "given the forced digits ") +
           in_a_series(digits) + (has_removals_ ? ", and " + removals : "");
  }

 private:
  static constexpr Cell none = ~Cell{0};
  /// The cause itself allows for the options of its places.
  static constexpr Cell granted = none - 1;

  void account_for(Option option) {
    Cell forced = none;
    for (const Member& member : map_.members_of(option)) {
      const Cell filler = filler_of_[map_.id_of(member.item)];
      if (filler == none) continue;
      if (filler == granted || givens_[filler] != blank) return;
      if (!forced_.contains(forced)) forced = filler;
    }
    if (forced == none) {
      has_removals_ = true;
    } else {
      forced_.insert(forced);
    }
  }

  ItemMap map_;
  const Grid& givens_;
  const Grid& placed_;
  /// By item, the cell whose digit fills it.
  std::vector<Cell> filler_of_;
  std::set<Cell> forced_;
  bool has_removals_ = false;
};

/// The smallest that needs no deduction.
std::optional<Shortage> plain_shortage(const Grid& givens, const StopSignal& stop) {
  std::vector<unsigned> suspects;
  if (givens.side() <= SmallCover::largest_side) {
    const SmallCover small(givens);
    if (const auto item = small.item_without_options()) return Shortage{{*item}};
    suspects = small.short_slices();
    if (suspects.empty()) return std::nullopt;
  }
  const auto cover = Cover::build(Candidates(givens), words_for(givens.side()), stop);
  if (!cover) return std::nullopt;
  for (Cover::Slot slot = 0; slot < cover->slot_count(); ++slot) {
    if (count_bits(cover->options(slot)) == 0) return Shortage{{cover->item_at(slot)}};
  }
  Slicer slicer(*cover);
  std::optional<Shortage> smallest;
  for (unsigned slice = 0; slice < slicer.slice_count() && !stop.requested(); ++slice) {
    if (!suspects.empty() && !std::binary_search(suspects.begin(), suspects.end(), slice)) continue;
    const std::optional<Shortage> shortage = slicer.match(slice);
    if (shortage && (!smallest || shortage->needy.size() < smallest->needy.size()))
      smallest = shortage;
  }
  return smallest;
}

}  // namespace

Sentence cause_of(const Shortage& shortage, const Grid& givens, const Grid& placed,
                  const StopSignal& stop) {
  const Grounds grounds(shortage, givens, placed);
  if (grounds.empty()) return describe(givens.geometry(), shortage);
  if (const auto plain = plain_shortage(givens, stop)) return describe(givens.geometry(), *plain);
  return describe(givens.geometry(), shortage) + ", " + grounds.describe();
}

}  // namespace sudoku::solver
