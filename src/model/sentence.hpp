// Words about a puzzle. Its digits are kept apart from the other words, so that a printer can show
// them in the symbols that the puzzle was written in.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <sudoku/grid.hpp>
#include <utility>
#include <vector>

namespace sudoku::inline model {

/// `symbols` has a character for each digit from 1. Where it has none, the digit is a number.
inline std::string spell(Digit digit, std::string_view symbols) {
  std::string symbol;
  unsigned characters = 0;
  for (const char byte : symbols) {
    const bool continues_character = (byte & 0xC0) == 0x80;
    characters += continues_character ? 0 : 1;
    if (characters == digit) symbol += byte;
  }
  return symbol.empty() ? std::to_string(digit) : symbol;
}

class Sentence {
 public:
  Sentence() = default;
  Sentence(std::string words) : words_(std::move(words)) {}
  Sentence(const char* words) : words_(words) {}

  static Sentence of(Digit digit) {
    Sentence sentence;
    sentence.digits_.push_back({0, digit});
    return sentence;
  }

  Sentence& operator+=(const Sentence& more) {
    for (const auto& [offset, digit] : more.digits_)
      digits_.push_back({words_.size() + offset, digit});
    words_ += more.words_;
    return *this;
  }

  friend Sentence operator+(Sentence start, const Sentence& more) {
    start += more;
    return start;
  }

  bool empty() const { return words_.empty() && digits_.empty(); }

  std::string spelled(std::string_view symbols = {}) const {
    std::string text;
    std::size_t done = 0;
    for (const auto& [offset, digit] : digits_) {
      text.append(words_, done, offset - done).append(spell(digit, symbols));
      done = offset;
    }
    return text.append(words_, done);
  }

 private:
  struct PlacedDigit {
    std::size_t offset;  ///< in the words
    Digit digit;
  };

  std::string words_;
  std::vector<PlacedDigit> digits_;
};

/// "a", "a and b", "a, b and c". A `Text` is a string or a Sentence.
template <class Text>
Text in_a_series(const std::vector<Text>& items, std::string_view last = " and ") {
  Text text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i != 0) text += std::string(i + 1 == items.size() ? last : ", ");
    text += items[i];
  }
  return text;
}

}  // namespace sudoku::inline model
