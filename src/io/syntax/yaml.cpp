// YAML in its block style: mappings, sequences, plain, quoted and block scalars, anchors and
// aliases. What stands in brackets is left to the parser of JSON. A document ends at the first line
// that cannot belong to it, so other text may follow.
#include <map>
#include <utility>

#include "io/syntax/value.hpp"
#include "io/text/encoding.hpp"
#include "io/text/limits.hpp"

namespace sudoku::io::syntax {
namespace {

std::string_view without_comment(std::string_view text) {
  const bool is_quoted = text.starts_with('"') || text.starts_with('\'');
  const std::size_t start = is_quoted ? text.find(text.front(), 1) : 0;
  return text.starts_with('#') ? text.substr(0, 0) : trim(text.substr(0, text.find(" #", start)));
}

std::string unquoted(std::string_view text) {
  const bool is_quoted =
      text.size() > 1 && is_any_of(text.front(), "\"'") && text.back() == text.front();
  std::string value = to_utf8(is_quoted ? text.substr(1, text.size() - 2) : text);
  for (std::size_t at = 0; text.starts_with('"') && (at = value.find("\\n", at)) != nowhere;)
    value.replace(at, 2, " \n");
  return value;
}

std::size_t count_values(const Value& value) {
  std::size_t count = 1 + (value.name.size() + value.text.size()) / 64;
  for (const Value& item : value.items) count += count_values(item);
  return count;
}

class YamlParser final : public Parser {
 public:
  using Parser::Parser;

 private:
  /// Where an open list or record has its dashes or keys.
  struct Indented {
    std::uint64_t column;
    std::string anchor;
  };

  /// A key or a dash whose value has yet to come.
  struct Awaited {
    std::string name;
    Place place;
    std::string anchor = {};
  };

  /// Each call takes one dash, one key or one value.
  bool advance() override {
    input_.skip_mark();
    const std::string_view line = input_.peek_line(max_line_bytes);
    if (input_.unread().empty()) return finish();
    count(line.size() / 1024);
    const std::string_view content = without_comment(trim(line));
    const Place place{input_.position().place.line,
                      input_.position().place.column + offset_of(content, line)};
    const bool is_marker = place.column == 1 && (content == "---" || content == "...");
    if (content.empty() || is_marker) {
      const bool is_end =
          !open_.empty() && (is_marker || (line.empty() && place.column == 1 && is_square_table()));
      input_.read_line();
      return !is_end || finish();
    }
    if (const auto item = after_yaml_dash(content)) {
      if (!enter(Value::Kind::list, place, {})) return finish();
      input_.skip_ascii(offset_of(content, line) + 1);
    } else if (const auto value = after_yaml_key(content)) {
      const std::string_view key = trim(content.substr(0, offset_of(*value, content)));
      if (!enter(Value::Kind::record, place, unquoted(trim(key, " :")))) return finish();
      for (std::size_t left = count_characters(line.substr(0, offset_of(*value, line))); left > 0;
           --left)
        input_.read_character();
    } else if (awaited_ && place.column > levels_.back().column) {
      read_value(std::string(content), offset_of(content, line), place);
    } else if (!levels_.empty() && place.column > levels_.back().column && !top().items.empty() &&
               top().items.back().is_text()) {
      top().items.back().text += ' ' + to_utf8(content);
      input_.read_line();
    } else {
      return finish();
    }
    return true;
  }

  /// Two bare tables with a blank line between them are not meant as one list.
  bool is_square_table() const {
    const Value& root = open_.front();
    return root.is_list() && !root.items.empty() && root.items.front().is_list() &&
           root.items.size() + open_.size() - 1 == root.items.front().items.size();
  }

  /// Goes to the list or record that a dash or key at this place belongs to, if there is one.
  bool enter(Value::Kind kind, Place place, std::string name) {
    // The dashes of a list may stand right under the key that it belongs to.
    const bool is_under_key = awaited_ && top().has_fields() && kind == Value::Kind::list;
    if (open_.empty() ||
        (awaited_ && place.column + (is_under_key ? 1 : 0) > levels_.back().column)) {
      Awaited owner = std::exchange(awaited_, {}).value_or(Awaited{});
      open(kind, place, std::move(owner.name));
      levels_.push_back({place.column, std::move(owner.anchor)});
    } else {
      if (awaited_) give({Value::Kind::word, awaited_->place, {}, "null"});
      const auto is_level = [&] {
        return levels_.back().column == place.column && top().kind == kind;
      };
      while (open_.size() > 1 && levels_.back().column >= place.column && !is_level())
        close_level();
      // A key that comes again starts the next document.
      const bool comes_again = open_.size() == 1 && top().has_fields() && name == first_key_;
      if (!is_level() || comes_again) return false;
    }
    if (open_.size() == 1 && top().items.empty()) first_key_ = name;
    awaited_ = {std::move(name), place};
    return true;
  }

  void read_value(const std::string& text, std::size_t offset, Place place) {
    if (text.front() == '&' || text.starts_with("!!")) {
      const std::string word = text.substr(0, text.find(' '));
      for (std::size_t left = offset + count_characters(word); left > 0; --left)
        input_.read_character();
      if (text.front() == '&') awaited_->anchor = word.substr(1);
    } else if (text.front() == '[' || text.front() == '{') {
      input_.skip_ascii(offset);
      give(read_flow());
    } else if (is_any_of(text.front(), "|>") && text.size() <= 3) {
      input_.read_line();
      give(read_block_scalar());
    } else {
      input_.read_line();
      const bool is_alias = text.front() == '*' && text.size() > 1 && is_letter(text[1]);
      give(is_alias ? copy_of(text.substr(1), place)
                    : Value{Value::Kind::string, place, {}, unquoted(text)});
    }
  }

  Value read_flow() {
    const std::unique_ptr<Parser> parser = json_parser(input_, charset_);
    while (parser->step()) {
    }
    count(parser->held().values);
    return std::move(parser->documents().front());
  }

  Value read_block_scalar() {
    Value value{Value::Kind::string, input_.position().place};
    for (;;) {
      const std::string_view line = input_.peek_line(max_line_bytes);
      const std::size_t indent = line.find_first_not_of(' ');
      if (input_.unread().empty() || indent < levels_.back().column) return value;
      value.text += to_utf8(line) + '\n';
      input_.read_line();
    }
  }

  Value copy_of(const std::string& anchor, Place place) {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end() || found->second.is_partial)
      return {Value::Kind::damage, place, {}, "this alias stands for nothing that is still known"};
    count(count_values(found->second));
    Value copy = found->second;
    copy.place = place;
    return copy;
  }

  void give(Value value) {
    Awaited owner = *std::exchange(awaited_, {});
    value.name = std::move(owner.name);
    add_anchored(std::move(value), owner.anchor);
  }

  void add_anchored(Value value, const std::string& anchor) {
    if (!anchor.empty()) {
      // Past the limit, the older anchors are forgotten.
      if ((anchored_ += count_values(value)) > max_held_values / 2) {
        anchors_.clear();
        anchored_ = 0;
      }
      anchors_[anchor] = value;
    }
    add(std::move(value));
  }

  void close_level() {
    const std::string anchor = std::move(levels_.back().anchor);
    levels_.pop_back();
    add_anchored(pop(), anchor);
  }

  bool finish() {
    if (awaited_) give({Value::Kind::word, awaited_->place, {}, "null"});
    while (!open_.empty()) close_level();
    return false;
  }

  std::vector<Indented> levels_;
  std::optional<Awaited> awaited_;
  std::string first_key_;
  std::map<std::string, Value> anchors_;
  std::size_t anchored_ = 0;
};

}  // namespace

std::optional<std::string_view> after_yaml_dash(std::string_view text) {
  if (text != "-" && !text.starts_with("- ")) return std::nullopt;
  return without_comment(trim(text.substr(1)));
}

std::optional<std::string_view> after_yaml_key(std::string_view text) {
  const bool is_quoted = text.starts_with('"') || text.starts_with('\'');
  const std::size_t colon = text.find(':', is_quoted ? text.find(text.front(), 1) : 1);
  if (colon == nowhere || is_any_of(text.front(), "[{&|>") || after_yaml_dash(text))
    return std::nullopt;
  const std::string_view rest = text.substr(colon + 1);
  if (!rest.empty() && !is_any_of(rest.front(), " \t")) return std::nullopt;
  return without_comment(trim(rest));
}

std::unique_ptr<Parser> yaml_parser(Input& input, const Charset& charset) {
  return std::make_unique<YamlParser>(input, charset);
}

}  // namespace sudoku::io::syntax
