// A step that has chains, in sentences.
#include <algorithm>
#include <map>
#include <utility>

#include "io/write/step_words.hpp"
#include "model/sorted.hpp"

namespace sudoku::io {
namespace {

constexpr std::size_t most_facts_in_a_sentence = 8;

/// Whether it is short, and each fact follows from the one before with no pattern.
bool fits_a_sentence(const Chain& chain) {
  for (std::size_t i = 1; i < chain.size(); ++i) {
    if (chain[i].causes != std::vector{i - 1} || !chain[i].pattern.empty()) return false;
  }
  return chain.size() <= most_facts_in_a_sentence;
}

/// A mark that is wrong because a right one sees it. Such a fact is told where it is used.
bool is_plain_exclusion(const Inference& inference) {
  return !inference.fact.holds && inference.pattern.empty() && !inference.causes.empty();
}

class ChainTeller : private StepWords {
 public:
  explicit ChainTeller(Notation notation) : StepWords(notation) {}

  std::vector<std::string> tell(const Step& step) {
    const Chain& first = step.chains.front();
    const bool is_one_line = step.chains.size() == 1 && fits_a_sentence(first);
    std::string reason = summary(step);
    if (is_one_line) {
      reason = "if " + sentence(first) +
               (step.argument == Argument::loop ? "; " + reason : ", which is a contradiction");
    }
    lines_ = {std::string(step.name) + ": " + reason + ", so " + conclusion(step)};
    if (!is_one_line) tell_chains(step, "  ");
    return std::move(lines_);
  }

 private:
  std::string summary(const Step& step) const {
    const Chain& first = step.chains.front();
    if (step.argument == Argument::loop) {
      return "this loop also runs backwards, which means that its marks are right and wrong by "
             "turns";
    }
    if (step.argument == Argument::contradiction) {
      return "a contradiction follows if " + fact(first.front().fact);
    }
    return cases(step) + ", and in every case " + fact(first.back().fact);
  }

  std::string cases(const Step& step) const {
    if (step.bases.empty())
      return "either " + fact(step.chains.front().front().fact) + " or it is not";
    const auto& [unit, marks] = step.bases.front();
    if (!unit) return cells(marks) + " is " + digits(marks, " or ");
    return "in " + name_of(*unit) + ", " + digits(marks) + " fits only in " + cells(marks);
  }

  /// "a, then b, so c", to follow "if".
  std::string sentence(const Chain& chain) const {
    std::string text = fact(chain.front().fact);
    for (std::size_t i = 1; i < chain.size(); ++i) {
      text += (i == 1 ? ", then " : ", so ") + fact(chain[i].fact);
    }
    return chain.size() == 1 ? text + ", nothing more is needed" : text;
  }

  void tell_chains(const Step& step, const std::string& indent) {
    for (const Chain& chain : step.chains) {
      const bool is_absurd = step.argument == Argument::contradiction;
      if (fits_a_sentence(chain)) {
        lines_.push_back(indent + "If " + sentence(chain) +
                         (is_absurd ? ", which is a contradiction." : "."));
        continue;
      }
      lines_.push_back(indent + "Suppose " + fact(chain.front().fact) + '.');
      const std::string deeper = indent + "  ";
      for (std::size_t i = 1; i < chain.size(); ++i) {
        if (!is_plain_exclusion(chain[i])) tell_link(chain, chain[i], deeper);
      }
      if (is_absurd) {
        lines_.push_back(deeper + contradiction(chain));
      } else if (is_plain_exclusion(chain.back())) {
        lines_.push_back(deeper + "So " + premises(chain, {chain.size() - 1}) + '.');
      }
    }
  }

  std::string contradiction(const Chain& chain) const {
    const PencilMark mark = chain.back().fact.mark;
    const auto denial = std::find_if(chain.begin(), chain.end(), [&](const Inference& each) {
      return each.fact == Fact{mark, false};
    });
    return "But " + premises(chain, {static_cast<std::size_t>(denial - chain.begin())}) +
           ", and also " + fact({mark, true}) + ", which is a contradiction.";
  }

  void tell_link(const Chain& chain, const Inference& link, const std::string& indent) {
    const std::string start = indent + premises(chain, link.causes) + ", so ";
    if (link.pattern.empty()) {
      const Unit base = link.bases.front();
      const std::string where = base.kind == UnitKind::cell ? "" : "in " + name_of(base) + ", ";
      lines_.push_back(start + where + fact(link.fact) + '.');
    } else if (link.sum) {
      lines_.push_back(start + fact(link.fact) + " (" + sum(*link.sum) + ").");
    } else if (!link.nested) {
      lines_.push_back(start + fact(link.fact) + " (" + std::string(link.pattern) + " in " +
                       places(link.bases) + ").");
    } else {
      tell_nested(link, start + fact(link.fact), indent);
    }
  }

  /// Inner chains are numbered, so that one which serves again is told once.
  void tell_nested(const Inference& link, const std::string& start, const std::string& indent) {
    const auto [entry, is_new] = numbers_.emplace(link.nested.get(), numbers_.size() + 1);
    const std::string text = start + ", by inner step " + std::to_string(entry->second);
    if (!is_new) return lines_.push_back(text + '.');
    lines_.push_back(text + " (" + std::string(link.pattern) + "): " + summary(*link.nested) + '.');
    tell_chains(*link.nested, indent + "  ");
  }

  std::string places(const std::vector<Unit>& bases) const {
    std::vector<std::string> names;
    names.reserve(bases.size());
    for (const Unit base : bases)
      names.push_back(base.kind == UnitKind::cell ? cell(base.index) : name_of(base));
    return in_a_series(sorted_set(std::move(names)));
  }

  /// "r5c5 and r5c6 are not 5 (r4c4 is) and r1c4 is not 3 (it is 7)".
  std::string premises(const Chain& chain, const std::vector<std::size_t>& causes) const {
    std::vector<std::string> phrases;
    // By the right mark that excludes them, and their digit; or a blank, if they share its cell.
    std::map<std::pair<PencilMark, Digit>, std::vector<PencilMark>> excluded;
    for (const std::size_t cause : causes) {
      const Inference& premise = chain[cause];
      if (is_plain_exclusion(premise)) {
        const PencilMark by = chain[premise.causes.front()].fact.mark;
        const PencilMark mark = premise.fact.mark;
        excluded[{by, by.cell == mark.cell ? blank : mark.digit}].push_back(mark);
      } else {
        phrases.push_back(fact(premise.fact));
      }
    }
    for (const auto& [reason, marks] : excluded) {
      const auto [by, theirs] = reason;
      const bool shares_cell = theirs == blank;
      phrases.push_back(cells(marks) +
                        (shares_cell || marks.size() == 1 ? " is not " : " are not ") +
                        digits(marks, " or ") + " (" + (shares_cell ? "it" : cell(by.cell)) +
                        " is" + (theirs == by.digit ? "" : ' ' + digit(by.digit)) + ')');
    }
    return in_a_series(phrases);
  }

  std::vector<std::string> lines_;
  std::map<const Step*, std::size_t> numbers_;
};

}  // namespace

std::vector<std::string> lines_of_chains(Notation notation, const Step& step) {
  return ChainTeller(notation).tell(step);
}

}  // namespace sudoku::io
