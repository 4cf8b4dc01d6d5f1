// From a conflict to a clause that prevents it, at the first unique implication point (GRASP,
// Chaff).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engines/learn/activity.hpp"
#include "engines/learn/clauses.hpp"
#include "engines/learn/costs.hpp"
#include "engines/learn/other_rules.hpp"
#include "engines/learn/patterns.hpp"
#include "model/bit_span.hpp"
#include "platform/target.hpp"

namespace sudoku::inline engines::learn {

struct Lesson {
  /// The first is the only one of the conflict's level. The second, if any, is of `level`.
  std::vector<Literal> literals;
  /// Where the clause begins to force its first literal.
  Level level = 0;
  /// How many levels its literals have.
  unsigned glue = 0;
};

class Analysis {
 public:
  Analysis(const Matrix& matrix, const Trail& trail, const Patterns& patterns,
           const std::optional<OtherRules>& other_rules, Clauses& clauses, Activity& activity,
           Work& work);

  /// Also bumps the activity of the options involved. The lesson lasts until the next call.
  const Lesson& analyse(Reason conflict);

 private:
  /// Whether a step follows from the culprits. The `&` of several is the least of them.
  enum class Standing : std::uint8_t { independent = 0, unknown = 1, implied = 3 };

  /// A step's causes that are not known to be implied. If there are too many, some of them.
  struct Doubts {
    std::array<StepId, 32> steps;
    std::size_t count;
    bool are_hopeless;
  };

  /// Calls `visit(option)` for the assigned options that make up a reason. The option that the
  /// reason forced may be among them, and so may fillers.
  template <class Visit>
  SUDOKU_INLINE void for_each_cause(Reason reason, Visit visit) {
    if (reason.kind() == Reason::Kind::item) {
      work_ += cost::blame * matrix_.usual_length();
      matrix_.for_each_option(reason.index(), visit);
    } else if (reason.kind() == Reason::Kind::pattern) {
      work_ += 2 * cost::blame * matrix_.usual_length();
      patterns_.for_each_cause(reason.index(), visit);
    } else if (reason.kind() == Reason::Kind::clause) {
      work_ += cost::blame * clauses_.literals_of(reason.index()).size();
      for (const Literal literal : clauses_.literals_of(reason.index())) visit(literal.option());
    } else if (reason.kind() == Reason::Kind::other_rule) {
      work_ += cost::blame * other_rules_->causes_of(reason.index()).size();
      for (const OptionId cause : other_rules_->causes_of(reason.index())) visit(cause);
    }
  }

  void resolve(Reason conflict);
  void blame_causes(Reason reason);
  StepId blamed_before(StepId step) const;
  void write_lesson();

  void minimise();
  void set_standings();
  void find_doubts(StepId step, Doubts& doubts);
  bool are_implied(const Doubts& doubts, unsigned depth);

  const Matrix& matrix_;
  const Trail& trail_;
  const Patterns& patterns_;
  const std::optional<OtherRules>& other_rules_;
  Clauses& clauses_;
  Activity& activity_;
  Work& work_;

  Lesson lesson_;
  /// The steps that cannot all hold, from the last to the first.
  std::vector<StepId> culprits_;
  std::vector<StepId> kept_;
  /// A bit for each step that has been blamed.
  ZeroedArray<Word> blamed_;
  ZeroedArray<Standing> standings_;
};

}  // namespace sudoku::inline engines::learn
