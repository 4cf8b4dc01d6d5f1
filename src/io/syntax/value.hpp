// What every syntax gives: texts, lists and records of named fields, each with its place. Nothing
// in this folder knows what they mean.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "io/text/charset.hpp"
#include "io/text/input.hpp"
#include "io/text/limits.hpp"

namespace sudoku::io::syntax {

using namespace text;

struct Value {
  enum class Kind : std::uint8_t {
    word,    ///< bare, as a number or `null` is
    string,  ///< in UTF-8, with its escapes resolved
    damage,  ///< in place of what could not be read; the text says why
    list,
    record,
    row,  ///< a record whose fields all tell of one thing, and need have no names
  };

  bool is_text() const { return kind <= Kind::string; }
  bool is_list() const { return kind == Kind::list; }
  bool has_fields() const { return kind >= Kind::record; }

  Kind kind = Kind::word;
  Place place = {};
  std::string name = {};  ///< as a field
  std::string text = {};
  std::vector<Value> items = {};
  /// Whether items in it, at any depth, have been taken away before it was closed.
  bool is_partial = false;
};

/// How much a parser holds, and the length of the text that it came from.
struct Load {
  std::size_t values;
  std::uint64_t bytes;
};

/// Builds values from text of any length, a little at a time, so that its caller can take the
/// items of a long list as they come.
class Parser {
 public:
  Parser(Input& input, const Charset& charset) : input_(input), charset_(charset) {}
  virtual ~Parser() = default;

  /// Reads until an item of more than a few characters is complete. False at the end of the syntax.
  /// After Starved, it can be called again.
  bool step();

  /// The lists and records that are open, from the outermost.
  std::vector<Value>& open_values() { return open_; }
  /// The outermost values that are complete.
  std::vector<Value>& documents() { return documents_; }

  /// All since the document began, or since the caller last took some away.
  Load held() const { return {held_, input_.position().offset - taken_at_}; }
  void note_taken() {
    held_ = 0;
    taken_at_ = input_.position().offset;
  }

 protected:
  /// Reads a token, a tag or a line, and only then changes anything. False at the end.
  virtual bool advance() = 0;

  Value& top() { return open_.back(); }
  void open(Value::Kind kind, Place place, std::string name = {});
  /// To the innermost open value, or as a document.
  void add(Value&& value);
  Value pop();
  void count(std::size_t values) {
    if ((held_ += values) > max_held_values) refuse_too_many();
  }

  /// Gives up all that is open, for one error. The complete items of its outermost list of records
  /// or grids keep their places.
  void abandon(Place place, std::string cause);

  Input& input_;
  const Charset& charset_;
  std::vector<Value> open_;
  std::vector<Value> documents_;

 private:
  [[noreturn]] void refuse_too_many() const;

  /// The size of the last value that was closed at each depth. The next is mostly as long.
  std::array<std::uint16_t, max_nesting> last_sizes_{};
  std::size_t held_ = 0;
  std::uint64_t taken_at_ = 0;
  bool has_news_ = false;
};

/// JSON, and lists as programming languages write them. The input stands at the opening bracket, or
/// at the name of the call that it opens.
std::unique_ptr<Parser> json_parser(Input& input, const Charset& charset);
/// The input stands at the start of a line.
std::unique_ptr<Parser> yaml_parser(Input& input, const Charset& charset);
/// The input stands at a `<`.
std::unique_ptr<Parser> xml_parser(Input& input, const Charset& charset);

/// What follows the key that a line of YAML starts with, as in `key: value`, if it has one.
std::optional<std::string_view> after_yaml_key(std::string_view text);
/// What follows the dash of an item, if the text starts with one.
std::optional<std::string_view> after_yaml_dash(std::string_view text);

// link.cpp

/// The first word of the text that is a link, or nothing.
std::string_view find_link(std::string_view text);
/// A row of its host and the parts of its path, with no names, and its parameters.
Value parse_link(std::string_view link, Place place);

// csv.cpp, as RFC 4180 has it.

/// The offset of the quote that closes a field, or `nowhere`. A doubled quote closes none.
std::size_t find_closing_quote(std::string_view text, std::size_t start);
/// Whether a field goes on in the next line.
bool ends_inside_quotes(std::string_view line);
/// The first of tab, comma, semicolon, bar and colon that the line has outside quotes, or a space.
char find_divider(std::string_view line);
/// The line's columns, without their padding and quotes.
std::vector<std::string_view> split_columns(std::string_view line);
/// With each doubled quote as one.
std::string unescaped_column(std::string column);

}  // namespace sudoku::io::syntax
