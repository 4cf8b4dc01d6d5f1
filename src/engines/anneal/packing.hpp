// Options placed so that no item is covered twice, and the items that are still open.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "engines/anneal/occupancy.hpp"
#include "model/cover.hpp"
#include "platform/target.hpp"

namespace sudoku::inline engines::anneal {

/// What is on an item: `taken` plus the code of the option that covers it, or else the item's
/// position in its kind's list of open items.
using Holder = std::uint32_t;
inline constexpr Holder taken = Holder{1} << 31;

template <std::size_t Words>
class Packing {
 public:
  using Set = BitSet<Words>;

  /// An item's options, by how many placed ones they would evict: none, one or two.
  struct Choices {
    Set free;
    Set level;
    Set uphill;
  };

  /// Starts with every slot of the cover open. The cover must outlive it.
  [[gnu::cold]] explicit Packing(const Cover& cover)
      : layout_(cover.map()),
        occupancy_(cover.map()),
        options_(cover.all_options().data()),
        open_(cover.slot_count() / 4 + 1),
        holes_(cover.slot_count() / 4),
        spare_(holes_) {
    assert(cover.words() == Words);
    for (Cover::Slot slot = 0; slot < cover.slot_count(); ++slot) {
      const Item item = cover.item_at(slot);
      const auto kind = rank_of(item.kind);
      const ItemId id = Layout<Words>::id_of(item);
      const Holder position = slot - kind * holes_;
      state(kind, id) = {position, slot};
      open_[position][kind] = id;
    }
  }

  const Layout<Words>& layout() const { return layout_; }

  /// How many items of each kind are open.
  unsigned holes() const { return holes_; }

  ItemId open_item(UnitKind kind, unsigned position) const {
    return open_[position][rank_of(kind)];
  }

  /// 0 for an item that a given covers.
  Cover::Slot slot_of(UnitKind kind, ItemId item) const { return state(rank_of(kind), item).slot; }

  Holder holder_of_cell(ItemId cell) const { return state(0, cell).holder; }

  SUDOKU_INLINE std::array<Holder, 4> holders_of(Code option) const {
    const Site site = layout_.site_of(option);
    return {state(0, site.items[0]).holder, state(1, site.items[1]).holder,
            state(2, site.items[2]).holder, state(3, site.items[3]).holder};
  }

  /// Starts to load the largest part of what `choices_for` reads.
  void prefetch(UnitKind kind, ItemId item) const {
    const Word* words = options_ + slot_of(kind, item) * Words;
    __builtin_prefetch(words);
    if constexpr (Words > 4) __builtin_prefetch(words + Words / 2);
    if constexpr (Words > 2) __builtin_prefetch(words + Words - 1);
  }

  template <UnitKind Kind>
  SUDOKU_INLINE Choices choices_for(ItemId item) const {
    const auto [x, y, z] = occupancy_.template blockers<Kind>(layout_, item);
    Set options;
    const Word* words = options_ + slot_of(Kind, item) * Words;
    for (std::size_t i = 0; i < Words; ++i) options.words[i] = words[i];
    const Set odd = x ^ y ^ z;
    const Set several = (x & y) | (z & (x | y));
    return {options - (odd | several), (options & odd) - several, (options & several) - odd};
  }

  /// The option's items must be open.
  SUDOKU_INLINE void place(Code option) {
    const Site site = layout_.site_of(option);
    --holes_;
    for (unsigned kind = 0; kind < 4; ++kind) {
      Holder& holder = state(kind, site.items[kind]).holder;
      const ItemId moved = open_[holder][kind] = open_[holes_][kind];
      state(kind, moved).holder = holder;
      holder = taken + option;
    }
    occupancy_.toggle(layout_, site);
  }

  SUDOKU_INLINE void evict(Code option) {
    const Site site = layout_.site_of(option);
    for (unsigned kind = 0; kind < 4; ++kind) {
      open_[holes_][kind] = static_cast<ItemId>(site.items[kind]);
      state(kind, site.items[kind]).holder = holes_;
    }
    ++holes_;
    occupancy_.toggle(layout_, site);
  }

  /// Evicts the one option that is in the way, and places the other. Each item that opens takes the
  /// position of the one that closes; an item that both share writes to a spare position.
  SUDOKU_INLINE void replace(Code victim, Code option) {
    const Site from = layout_.site_of(victim);
    const Site to = layout_.site_of(option);
#pragma GCC unroll 4
    for (unsigned kind = 0; kind < 4; ++kind) {
      const Holder position = state(kind, to.items[kind]).holder;
      open_[std::min(position, spare_)][kind] = static_cast<ItemId>(from.items[kind]);
      state(kind, from.items[kind]).holder = position;
      state(kind, to.items[kind]).holder = taken + option;
    }
    occupancy_.toggle(layout_, from);
    occupancy_.toggle(layout_, to);
  }

 private:
  static constexpr unsigned stride = Layout<Words>::stride;

  struct State {
    Holder holder;
    Cover::Slot slot;
  };

  State& state(std::size_t kind, std::size_t item) {
    return states_[kind * stride * stride + item];
  }
  const State& state(std::size_t kind, std::size_t item) const {
    return states_[kind * stride * stride + item];
  }

  Layout<Words> layout_;
  Occupancy<Words> occupancy_;
  const Word* options_;
  std::vector<std::array<ItemId, 4>> open_;  ///< by position, then kind
  unsigned holes_;
  unsigned spare_;
  std::vector<State> states_ = fill_on_huge_pages<State>(4 * stride * stride);
};

}  // namespace sudoku::inline engines::anneal
