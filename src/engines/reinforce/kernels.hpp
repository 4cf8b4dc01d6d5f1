// The messages of belief propagation, and the way into each compiled copy of the code that renews
// them. All copies compute the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engines/reinforce/network.hpp"

namespace sudoku::inline engines::reinforce {

/// So many runs go side by side, one in each lane of a vector. They share nothing but the network.
inline constexpr unsigned replicas = 8;

template <class T>
struct alignas(sizeof(T) * replicas) PerReplica : std::array<T, replicas> {};

struct Messages {
  /// By place, the upper halves of two floats:
  ///
  ///     31                        16 15                         0
  ///    | odds that it takes its cell | its prior                 |
  std::vector<PerReplica<std::uint32_t>> of_places;
  /// By cell, the sum of those odds.
  std::vector<PerReplica<float>> cell_sums;
  /// The matchings' tables, as `Seat` draws them.
  std::vector<PerReplica<float>> weights;
  /// By variable, which of its places is the likeliest.
  std::vector<PerReplica<std::uint32_t>> favourites;
  /// By variable, the mean over its last few updates of the chance that its favourite is wrong.
  std::vector<PerReplica<float>> unrest;
};

/// How hard an update pushes beliefs towards certainty.
struct Pressure {
  /// How much of its own message a variable leaves out of a cell's sum, or a line's. It is 1 in
  /// plain belief propagation, which a grid's short cycles would freeze at once.
  PerReplica<float> cell_cavity;
  PerReplica<float> line_cavity;
  /// A place's next prior is its chance to the power `feedback` + `impatience` * unrest.
  PerReplica<float> feedback;
  PerReplica<float> impatience;
};

struct EntryPoints {
  /// Updates the variables one after another. Returns the doubt: the sum of the chances that their
  /// favourites are wrong.
  PerReplica<float> (*sweep)(const Network&, Messages&, const Pressure&);
  /// Adds the sums up afresh, since rounding errors gather in them.
  void (*add_up)(const Network&, Messages&);
};

// Each is defined only when compiling for a processor family that has it.
extern const EntryPoints portable_kernel;
extern const EntryPoints avx2_kernel;

}  // namespace sudoku::inline engines::reinforce
