// Belief propagation's sweep over the variables, for registers of any size.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "engines/reinforce/kernels.hpp"
#include "platform/target.hpp"

SUDOKU_KERNEL_BEGIN
namespace sudoku::inline engines::reinforce {

template <class T, unsigned Lanes>
struct Register {
  // GCC drops the attribute from an alias declaration whose size is a template's argument.
  typedef T Type  // NOLINT(modernize-use-using)
      __attribute__((vector_size(sizeof(T) * Lanes)));
};

/// Works on as many replicas as a register holds, from `first_lane` on.
template <class Isa>
class Updater {
 public:
  static constexpr unsigned lanes = Isa::lanes;

  Updater(const Network& network, Messages& messages, unsigned first_lane)
      : places_(network.places.data()),
        of_places_(messages.of_places.data()),
        cell_sums_(messages.cell_sums.data()),
        weights_(messages.weights.data()),
        lane_(first_lane) {}

  SUDOKU_INLINE void add_to_sums(const Variable& variable) {
    for (unsigned i = 0, place = variable.first_place; i < variable.place_count; ++i, ++place) {
      add(cell_sums_[places_[place].cell], upper(load<Bits>(of_places_[place])));
    }
    for (const Seat seat : variable.seats) {
      if (seat.is_exact()) continue;
      for (unsigned line = 0; line < seat.size; ++line) {
        add(weights_[seat.start + line], load<Floats>(weights_[seat.own_weights() + line]));
      }
    }
  }

  SUDOKU_INLINE void sweep(const Network& network, Messages& messages, const Pressure& pressure,
                           PerReplica<float>& doubt) {
    const auto cell_cavity = load<Floats>(pressure.cell_cavity);
    const auto line_cavity = load<Floats>(pressure.line_cavity);
    const auto feedback = load<Floats>(pressure.feedback);
    const auto impatience = load<Floats>(pressure.impatience);
    Floats total_doubt{};
    PerReplica<float>* unrest = messages.unrest.data();
    PerReplica<std::uint32_t>* favourite = messages.favourites.data();
    for (const Variable variable : network.variables) {
      const auto old_unrest = load<Floats>(*unrest);
      const Favourite found =
          update(variable, cell_cavity, line_cavity, feedback + impatience * old_unrest);
      const Floats own_doubt = larger(1 - found.chance, Floats{} + least_odds);
      store(*favourite++, found.place);
      store(*unrest++, old_unrest + (own_doubt - old_unrest) * unrest_rate);
      total_doubt += own_doubt;
    }
    store(doubt, total_doubt);
  }

 private:
  using Floats = typename Register<float, lanes>::Type;
  using Bits = typename Register<std::int32_t, lanes>::Type;
  using UnsignedBits = typename Register<std::uint32_t, lanes>::Type;

  static constexpr std::int32_t upper_mask = -0x10000;
  /// While the heaviest place is sought, its number replaces these bits of its weight.
  static constexpr std::int32_t place_mask = widest_box * widest_box - 1;
  // These bounds keep every product within the range of normal floats.
  static constexpr float least_demand = 1e-9F;
  static constexpr float least_odds = 4e-7F;
  static constexpr float least_weight = 1e-5F;
  /// No prior falls far below this to the power of the feedback, so no place is lost for good.
  static constexpr float least_chance = 3e-3F;
  /// How much of the unrest is renewed by an update.
  static constexpr float unrest_rate = 0.06F;

  /// A row or column of the variable's box.
  struct Line {
    /// How well the other boxes of the matching do without it.
    Floats ease;
    /// The weight of the variable's places in it, before that ease.
    Floats appeal;
  };

  struct Weighed {
    Floats weight;
    Floats demand;
  };

  struct Favourite {
    Bits place;
    Floats chance;
  };

  /// A place weighs its prior, times the ease of getting its row and its column, over the demand of
  /// other variables for its cell.
  SUDOKU_INLINE Favourite update(const Variable& variable, Floats cell_cavity, Floats line_cavity,
                                 Floats feedback) {
    const Place* const places = places_ + variable.first_place;
    PerReplica<std::uint32_t>* const messages = of_places_ + variable.first_place;
    Line lines[2][widest_box];
    for (unsigned way = 0; way < 2; ++way)
      ask_matching(variable.seats[way], line_cavity, lines[way]);

    Weighed weighed[widest_box * widest_box];
    Floats total{};
    Bits heaviest{};
    for (int i = 0; i < variable.place_count; ++i) {
      const auto message = load<Bits>(messages[i]);
      Line& row = lines[0][places[i].lines[0]];
      Line& column = lines[1][places[i].lines[1]];
      const Floats demand = demand_for(cell_sums_[places[i].cell], upper(message), cell_cavity);
      const Floats appeal = lower(message) / demand;
      const Floats by_column = appeal * column.ease;
      const Floats weight = by_column * row.ease;
      row.appeal += by_column;
      column.appeal += appeal * row.ease;
      weighed[i] = {weight, demand};
      total += weight;
      heaviest = larger(heaviest, (Bits(weight) & ~place_mask) | i);
    }

    const Floats scale = 1 / total;
    for (unsigned i = 0; i < variable.place_count; ++i) {
      const Floats chance = weighed[i].weight * scale;
      const Bits after = odds(chance * weighed[i].demand, chance, cell_cavity);
      add(cell_sums_[places[i].cell], Floats(after) - upper(load<Bits>(messages[i])));
      store(messages[i], after | prior(chance, feedback));
    }
    for (unsigned way = 0; way < 2; ++way)
      tell_matching(variable.seats[way], line_cavity, lines[way], scale);
    return {heaviest & place_mask, Floats(heaviest) * scale};
  }

  /// A large matching is treated as a cell is, line by line.
  SUDOKU_INLINE void ask_matching(Seat seat, Floats cavity, Line* lines) const {
    static_assert(largest_exact == 6);
    switch (seat.size) {
      case 1: lines[0] = {Floats{} + 1, Floats{}}; return;
      case 2: return ask_exactly<2>(seat, lines);
      case 3: return ask_exactly<3>(seat, lines);
      case 4: return ask_exactly<4>(seat, lines);
      case 5: return ask_exactly<5>(seat, lines);
      case 6: return ask_exactly<6>(seat, lines);
      default:
        for (unsigned line = 0; line < seat.size; ++line) {
          const auto own = load<Floats>(weights_[seat.own_weights() + line]);
          lines[line] = {1 / demand_for(weights_[seat.start + line], own, cavity), Floats{}};
        }
    }
  }

  /// A line's ease is the total weight of all ways to match the other boxes with the other lines: a
  /// permanent. `ways[set]` is that of the first so many other boxes and this set of lines.
  template <unsigned Size>
  SUDOKU_INLINE void ask_exactly(Seat seat, Line* lines) const {
    constexpr unsigned all = (1U << Size) - 1;
    Floats ways[all];
#pragma GCC unroll 64
    for (unsigned set = 1; set < all; ++set) {
      const unsigned other = static_cast<unsigned>(__builtin_popcount(set)) - 1;
      const auto* weights = weights_ + seat.start + (other + (other < seat.box ? 1 : 2)) * Size;
      const auto lowest = static_cast<unsigned>(__builtin_ctz(set));
      auto sum = load<Floats>(weights[lowest]);
      if (other > 0) sum *= ways[set ^ (1U << lowest)];
#pragma GCC unroll 8
      for (unsigned line = 1; line < Size; ++line) {
        if (line > lowest && (set >> line & 1) != 0)
          sum += load<Floats>(weights[line]) * ways[set ^ (1U << line)];
      }
      ways[set] = sum;
    }
    Floats total{};
#pragma GCC unroll 8
    for (unsigned line = 0; line < Size; ++line) total += ways[all ^ (1U << line)];
    const Floats scale = rough_inverse(total);
#pragma GCC unroll 8
    for (unsigned line = 0; line < Size; ++line)
      lines[line] = {ways[all ^ (1U << line)] * scale + least_odds, Floats{}};
  }

  SUDOKU_INLINE void tell_matching(Seat seat, Floats cavity, const Line* lines, Floats scale) {
    PerReplica<float>* const own = weights_ + seat.own_weights();
    if (seat.is_exact()) {
      Floats total{};
      for (unsigned line = 0; line < seat.size; ++line) total += lines[line].appeal;
      const Floats share = rough_inverse(total);
      for (unsigned line = 0; line < seat.size; ++line)
        store(own[line], lines[line].appeal * share + least_weight);
      return;
    }
    for (unsigned line = 0; line < seat.size; ++line) {
      const Floats appeal = lines[line].appeal * scale;
      const auto after = Floats(odds(appeal, appeal * lines[line].ease, cavity));
      add(weights_[seat.start + line], after - load<Floats>(own[line]));
      store(own[line], after);
    }
  }

  SUDOKU_INLINE Floats demand_for(const PerReplica<float>& sum, Floats own, Floats cavity) const {
    return larger(load<Floats>(sum) - cavity * own, Floats{} + least_demand);
  }

  /// Rounded to a message's upper half. Positive floats are ordered as their bits are.
  SUDOKU_INLINE static Bits odds(Floats appeal, Floats chance, Floats cavity) {
    const Bits raw = Bits(appeal * rough_inverse(1 - cavity * chance));
    const Bits most = Bits(Floats{} + 1 / least_odds);
    return larger(raw < most ? raw : most, Bits(Floats{} + least_odds)) & upper_mask;
  }

  /// For a message's lower half. A float's bits are close to its logarithm, so scaling them about
  /// those of 1 gives a power.
  SUDOKU_INLINE static Bits prior(Floats chance, Floats feedback) {
    const Floats logarithm = __builtin_convertvector(Bits(chance + least_chance), Floats);
    return __builtin_convertvector(
        logarithm * (feedback / 0x10000) + (0x3F80 * (1 - feedback) + 0.5F), Bits);
  }

  /// Within about 5%, by negating the logarithm. Unlike the processors' own estimates, it is the
  /// same on all of them.
  SUDOKU_INLINE static Floats rough_inverse(Floats x) { return Floats(0x7EF311C7 - Bits(x)); }

  SUDOKU_INLINE static Floats upper(Bits message) { return Floats(message & upper_mask); }
  SUDOKU_INLINE static Floats lower(Bits message) { return Floats(UnsignedBits(message) << 16); }

  template <class Vector>
  SUDOKU_INLINE static Vector larger(Vector a, Vector b) {
    return a > b ? a : b;
  }

  SUDOKU_INLINE void add(PerReplica<float>& sum, Floats change) const {
    store(sum, load<Floats>(sum) + change);
  }

  template <class Vector, class T>
  SUDOKU_INLINE Vector load(const PerReplica<T>& from) const {
    Vector vector;
    std::memcpy(&vector, from.data() + first_lane(), sizeof vector);
    return vector;
  }

  template <class Vector, class T>
  SUDOKU_INLINE void store(PerReplica<T>& to, Vector vector) const {
    std::memcpy(to.data() + first_lane(), &vector, sizeof vector);
  }

  SUDOKU_INLINE unsigned first_lane() const { return lanes == replicas ? 0 : lane_; }

  const Place* places_;
  PerReplica<std::uint32_t>* of_places_;
  PerReplica<float>* cell_sums_;
  PerReplica<float>* weights_;
  unsigned lane_;
};

template <class Isa>
PerReplica<float> sweep(const Network& network, Messages& messages, const Pressure& pressure) {
  PerReplica<float> doubt{};
  for (unsigned lane = 0; lane < replicas; lane += Updater<Isa>::lanes)
    Updater<Isa>(network, messages, lane).sweep(network, messages, pressure, doubt);
  return doubt;
}

template <class Isa>
void add_up(const Network& network, Messages& messages) {
  messages.cell_sums.assign(network.cell_count, {});
  for (const Variable& variable : network.variables) {
    for (const Seat seat : variable.seats) {
      if (!seat.is_exact())
        std::fill_n(&messages.weights[seat.start], seat.size, PerReplica<float>{});
    }
  }
  for (unsigned lane = 0; lane < replicas; lane += Updater<Isa>::lanes) {
    Updater<Isa> updater(network, messages, lane);
    for (const Variable& variable : network.variables) updater.add_to_sums(variable);
  }
}

}  // namespace sudoku::inline engines::reinforce
SUDOKU_KERNEL_END
