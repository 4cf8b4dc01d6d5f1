#include "io/syntax/value.hpp"

#include <utility>

namespace sudoku::io::syntax {

bool Parser::step() {
  for (has_news_ = false; !has_news_;) {
    const Position start = input_.position();
    try {
      if (!advance()) return false;
    } catch (const Starved&) {
      input_.seek(start);
      throw;
    }
  }
  return true;
}

void Parser::open(Value::Kind kind, Place place, std::string name) {
  if (open_.size() == max_nesting)
    refuse(place, "this nests deeper than the limit of " + std::to_string(max_nesting));
  const std::size_t last_size = last_sizes_[open_.size()];
  if (open_.empty()) {
    open_.reserve(4);
    note_taken();
  }
  Value& value = open_.emplace_back();
  value.kind = kind;
  value.place = place;
  if (!name.empty()) value.name = std::move(name);
  value.items.reserve(last_size == 0 ? 9 : std::max<std::size_t>(last_size, 4));
}

void Parser::add(Value&& value) {
  constexpr std::size_t few = 3;
  count(1);
  has_news_ |= open_.empty() || !value.is_text() || value.text.size() > few;
  // Millions of short lists may be held.
  const bool has_much_room = value.items.capacity() > 2 * value.items.size();
  if (has_much_room && !open_.empty()) value.items.shrink_to_fit();
  (open_.empty() ? documents_ : top().items).push_back(std::move(value));
}

Value Parser::pop() {
  Value value = std::move(top());
  open_.pop_back();
  last_sizes_[open_.size()] =
      static_cast<std::uint16_t>(std::min<std::size_t>(value.items.size(), max_side));
  return value;
}

void Parser::refuse_too_many() const {
  refuse(open_.empty() ? input_.position().place : open_.front().place,
         "one record holds more values than the limit of " + std::to_string(max_held_values));
}

void Parser::abandon(Place place, std::string cause) {
  const auto is_collection = [](const Value& list) {
    if (!list.is_list() || list.items.empty()) return false;
    const Value& first = list.items.front();
    constexpr std::size_t longer_than_rows = 64;
    return first.has_fields() || first.text.size() + first.items.size() > longer_than_rows ||
           (!first.items.empty() && first.items.front().is_list());
  };
  const auto kept = std::find_if(open_.begin(), open_.end(), is_collection);
  open_.erase(kept == open_.end() ? open_.begin() : kept + 1, open_.end());
  add({Value::Kind::damage, place, {}, std::move(cause)});
  while (!open_.empty()) add(pop());
}

}  // namespace sudoku::io::syntax
