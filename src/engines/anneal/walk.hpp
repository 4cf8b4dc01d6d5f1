// The moves. Each takes an open item, places one of its options and evicts what is in the way.
// An option that evicts nothing comes first. Else, seldom, one that evicts two; else one that
// evicts one. A move that evicts must pass Metropolis's rule, on merits.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "engines/anneal/heat.hpp"
#include "engines/anneal/merits.hpp"
#include "engines/anneal/packing.hpp"
#include "platform/random.hpp"
#include "platform/target.hpp"

namespace sudoku::inline engines::anneal {

/// A chance, in units of 2^-32.
using Chance = std::uint32_t;

/// `Bits::nth_bit(word, rank)` finds a set bit; it may return anything for an empty word.
template <std::size_t Words, class Bits>
class Walk {
 public:
  /// The cover and the merits must outlive it.
  Walk(const Cover& cover, const Merits& merits, std::uint64_t seed)
      : merits_(merits.table()), random_(seed), heat_(cover.slot_count()), packing_(cover) {}

  const Packing<Words>& packing() const { return packing_; }
  std::uint64_t moves() const { return moves_; }

  void place_if_free(Code option) {
    const auto holders = packing_.holders_of(option);
    if (*std::max_element(holders.begin(), holders.end()) < taken) packing_.place(option);
  }

  /// Each option that evicts two is drawn with the chance `uphill`, times its item's heat.
  SUDOKU_INLINE void advance(unsigned rounds, Chance uphill) {
    for (; rounds > 0 && packing_.holes() > 0; --rounds) {
      play_round(uphill);
      if (++rounds_since_sample_ >= visits_between_samples * packing_.holes()) sample_heat();
    }
  }

 private:
  using Set = BitSet<Words>;
  static constexpr unsigned stride = Layout<Words>::stride;
  static constexpr unsigned visits_between_samples = 48;
  static constexpr Code no_option = ~Code{0};

  /// An open item, and the random numbers for its move.
  struct Draw {
    ItemId item;
    std::uint32_t fraction;
    Chance luck;
  };

  /// A move that evicts one option. Any other is a leap.
  struct Swap {
    Code option;
    Code victim;
    std::array<Holder, 4> holders;
  };

  /// Tries one open item of each kind. Nearly all moves are swaps. Those are drawn and weighed with
  /// no branch to mispredict, so that the processor overlaps the four.
  SUDOKU_INLINE void play_round(Chance uphill) {
    const std::array draws{draw_item(UnitKind::cell), draw_item(UnitKind::row),
                           draw_item(UnitKind::column), draw_item(UnitKind::box)};
    const std::array options{
        propose<UnitKind::cell>(uphill, draws[0]), propose<UnitKind::row>(uphill, draws[1]),
        propose<UnitKind::column>(uphill, draws[2]), propose<UnitKind::box>(uphill, draws[3])};
    Swap* end = swaps_.data();
#pragma GCC unroll 4
    for (unsigned kind = 0; kind < 4; ++kind) {
      end += weigh(options[kind], static_cast<std::uint16_t>(draws[kind].luck), *end);
    }
    while (leap_count_ > 0) make_leap(leaps_[--leap_count_]);
    for (const Swap* swap = swaps_.data(); swap != end; ++swap) make(*swap);
  }

  SUDOKU_INLINE Draw draw_item(UnitKind kind) {
    const std::uint64_t bits = random_.next();
    // The upper half of the product picks the item, and the lower half is still random.
    const std::uint64_t product = (bits & 0xFFFF'FFFF) * packing_.holes();
    const ItemId item = packing_.open_item(kind, static_cast<unsigned>(product >> 32));
    packing_.prefetch(kind, item);
    return {item, static_cast<std::uint32_t>(product), static_cast<Chance>(bits >> 32)};
  }

  /// The option for a swap, or `no_option`. One for a leap is put aside.
  template <UnitKind Kind>
  SUDOKU_INLINE Code propose(Chance uphill, const Draw& draw) {
    const auto [item, fraction, luck] = draw;
    const auto [free, level, climbs] = packing_.template choices_for<Kind>(item);
    const Layout<Words>& layout = packing_.layout();

    const std::uint64_t weight = heat_.of(packing_.slot_of(Kind, item)) * climbs.size();
    if (!free.empty() || luck < weight * uphill) [[unlikely]] {
      const unsigned number = pick(free.empty() ? climbs : free, fraction);
      leaps_[leap_count_++] = layout.template option_of<Kind>(item, number);
      return no_option;
    }
    const Code if_empty = level.empty() ? no_option : 0;
    return layout.template option_of<Kind>(item, pick(level, fraction) % stride) | if_empty;
  }

  /// Fills in the swap, and returns 1 if it passes. For `no_option` a stand-in fails.
  SUDOKU_INLINE unsigned weigh(Code proposal, std::uint16_t luck, Swap& swap) const {
    const unsigned exists = proposal == no_option ? 0 : 1;
    const Code option = proposal & (0 - exists);
    const auto holders = packing_.holders_of(option);
    const Holder highest =
        std::max(std::max(holders[0], holders[1]), std::max(holders[2], holders[3]));
    swap = {option, highest % (stride * stride * stride), holders};
    const std::uint32_t hurdle = luck * merit_of(swap.victim) >> 16;
    return exists & (hurdle < merit_of(option) ? 1U : 0U);
  }

  /// Drops the swap if an earlier move of the round has changed what is in its way.
  SUDOKU_INLINE void make(const Swap& swap) {
    const auto now = packing_.holders_of(swap.option);
    Holder changes = 0;
    for (unsigned kind = 0; kind < 4; ++kind) changes |= now[kind] ^ swap.holders[kind];
    if (changes != 0) return;
    packing_.replace(swap.victim, swap.option);
    ++moves_;
  }

  SUDOKU_INLINE void make_leap(Code option) {
    std::array<Holder, 4> victims{};
    unsigned count = 0;
    std::uint64_t odds_for = merit_of(option);
    std::uint64_t odds_against = Merits::average;
    for (const Holder holder : packing_.holders_of(option)) {
      if (holder < taken || holder == victims[0] || holder == victims[1]) continue;
      victims[count++] = holder;
      odds_for *= Merits::average;
      odds_against *= merit_of(holder - taken);
    }
    if (count > 2) return;
    if (count > 0 && random_.below(static_cast<std::uint32_t>(odds_against)) >= odds_for) return;
    for (unsigned i = 0; i < count; ++i) packing_.evict(victims[i] - taken);
    packing_.place(option);
    ++moves_;
  }

  /// The member that lies at this fraction of the way through the set.
  SUDOKU_INLINE static unsigned pick(const Set& set, std::uint32_t fraction) {
    const auto rank = static_cast<unsigned>(std::uint64_t{fraction} * set.size() >> 32);
    unsigned word = 0;
    unsigned skipped = 0;
    unsigned seen = 0;
    for (std::size_t i = 0; i + 1 < Words; ++i) {
      const auto count = static_cast<unsigned>(std::popcount(set.words[i]));
      seen += count;
      const unsigned is_before = seen <= rank ? 1 : 0;
      word += is_before;
      skipped += count & (0 - is_before);
    }
    return word * word_bits + Bits::nth_bit(set.words[word], rank - skipped);
  }

  SUDOKU_INLINE std::uint32_t merit_of(Code option) const {
    if (merits_ == nullptr) return Merits::average;
    return merits_[packing_.slot_of(UnitKind::cell, option / stride) * stride + option % stride];
  }

  [[gnu::noinline]] void sample_heat() {
    rounds_since_sample_ = 0;
    heat_.begin_sample(packing_.holes());
    for (unsigned position = 0; position < packing_.holes(); ++position) {
      for (const UnitKind kind : item_kinds) {
        heat_.note_open(packing_.slot_of(kind, packing_.open_item(kind, position)));
      }
    }
  }

  const Merits::Value* merits_;
  Random random_;
  Heat heat_;
  unsigned rounds_since_sample_ = 0;
  std::uint64_t moves_ = 0;
  std::array<Swap, 4> swaps_{};
  std::array<Code, 4> leaps_{};
  unsigned leap_count_ = 0;
  Packing<Words> packing_;
};

}  // namespace sudoku::inline engines::anneal
