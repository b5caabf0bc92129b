#include "core/document/json_object.hpp"

#include <algorithm>
#include <limits>

#include "core/base/unicode.hpp"
#include "core/document/scenario_json.hpp"
#include "core/probability/wording.hpp"
#include <cmath>

namespace bayeside {
namespace {

// Keeps an object's keys in order by searching them, which is quadratic. No object of the format comes near this.
// A network is learnt from up to 200 columns, and each can be a key.
constexpr std::size_t mostKeys = 250;

// Builds the value, and stops at the first limit or repeated key. The library fixes the names of its members.
// NOLINTBEGIN(readability-identifier-naming)
class Builder {
public:
  explicit Builder(std::string_view text) : text_(text) {}

  const Error& error() const { return error_; }
  Json take() { return std::move(root_); }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  bool binary(Json::binary_t& /*value*/) { return add(nullptr); }
  bool start_object(std::size_t /*size*/) { return enter(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) { return enter(Json::value_t::array); }
  bool end_object() { return leave(); }
  bool end_array() { return leave(); }

  bool key(std::string& name) {
    auto& members = open_.back()->get_ref<Json::object_t&>();
    // Growing copies every member, since their keys are const.
    if (members.empty()) members.reserve(8);
    const auto [member, isNew] = members.emplace(name, nullptr);
    if (!isNew) return fail(ErrorCode::invalidInput, say(Str::givenTwice, {shortened(name, 30)}));
    next_ = &member->second;
    return members.size() <= mostKeys || fail(ErrorCode::tooLarge, say(Str::tooManyKeys, {countText(mostKeys)}));
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*cause*/) {
    const auto line = 1 + std::ranges::count(text_.substr(0, std::max<std::size_t>(position, 1) - 1), '\n');
    return fail(ErrorCode::invalidInput, say(Str::notJson, {std::to_string(line)}));
  }

private:
  bool add(Json value) {
    if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->get_ref<Json::array_t&>().emplace_back();
    *next_ = std::move(value);
    // Only a network's text may make a file longer than `largestJson`.
    return ++count_ <= largestJson / 2 || fail(ErrorCode::tooLarge, say(Str::jsonTooLarge, {countText(largestJson)}));
  }

  bool enter(Json::value_t kind) {
    if (!add(kind)) return false;
    open_.push_back(next_);
    return open_.size() <= deepestJson || fail(ErrorCode::tooLarge, say(Str::jsonTooDeep, {countText(deepestJson)}));
  }

  bool leave() {
    open_.pop_back();
    return true;
  }

  bool fail(ErrorCode code, std::string message) {
    error_ = {code, std::move(message)};
    return false;
  }

  std::string_view text_;
  Json root_;
  // Where the next value goes, and the objects and arrays that it is in.
  Json* next_ = &root_;
  std::vector<Json*> open_;

  std::size_t count_ = 0;
  Error error_;
};
// NOLINTEND(readability-identifier-naming)

Expected<double> numberIn(const Json& json, Field field) {
  if (json.is_number()) return checkNumber(field, json.get<double>());
  if (json.is_string() && json.get_ref<const std::string&>() == "Infinity")
    return checkNumber(field, std::numeric_limits<double>::infinity());
  return invalid(say(Str::numberExpected));
}

} // namespace

Expected<Json> parseJson(std::string_view text, std::size_t mostBytes) {
  if (text.size() > mostBytes) return failure(ErrorCode::tooLarge, say(Str::jsonTooLarge, {countText(mostBytes)}));
  Builder builder(text);
  if (!Json::sax_parse(text, &builder)) return std::unexpected(builder.error());
  return builder.take();
}

JsonObject::JsonObject(const Json& json, std::string path, std::optional<Error>& firstError)
    : json_(&json), path_(std::move(path)), firstError_(&firstError) {
  if (!json.is_object()) fail("", say(Str::objectExpected));
}

std::string JsonObject::pathTo(std::string_view key) const {
  if (key.empty()) return path_.empty() ? "scenario" : path_;
  return (path_.empty() ? "" : path_ + ".").append(key);
}

void JsonObject::fail(std::string_view key, const Error& error) {
  if (!hasFailed()) *firstError_ = at(pathTo(key), error).error();
}

const Json* JsonObject::find(std::string_view key) {
  if (hasFailed()) return nullptr;
  const auto found = json_->find(key);
  if (found == json_->end()) return nullptr;
  read_.push_back(key);
  return found->is_null() ? nullptr : &*found;
}

std::optional<double> JsonObject::numberIfAny(Field field) {
  const Json* json = find(specOf(field).jsonKey);
  if (!json) return std::nullopt;
  const auto value = numberIn(*json, field);
  if (value) return *value;
  fail(specOf(field).jsonKey, value.error());
  return std::nullopt;
}

double JsonObject::number(Field field) {
  const auto value = numberIfAny(field);
  if (!value) fail(specOf(field).jsonKey, say(Str::missing));
  return value.value_or(1);
}

const Json* JsonObject::list(std::string_view key, std::size_t most) {
  const Json* json = find(key);
  if (json && !json->is_array()) fail(key, say(Str::listExpected));
  else if (json && json->size() > most) fail(key, {ErrorCode::tooLarge, say(Str::listTooLong, {countText(most)})});
  return hasFailed() ? nullptr : json;
}

std::vector<Cell> JsonObject::cells(Field field, std::size_t most) {
  const std::string_view key = specOf(field).jsonKey;
  const Json* json = list(key, most);
  std::vector<Cell> cells(json ? json->size() : 0);
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if ((*json)[index].is_null()) continue;
    if (const auto value = numberIn((*json)[index], field)) cells[index] = *value;
    else fail(placeIn(key, index), value.error());
  }
  return cells;
}

std::vector<std::size_t> JsonObject::places(std::string_view key, std::size_t size) {
  std::vector<std::size_t> places;
  const Json* json = list(key, mostTests);
  for (std::size_t index = 0; json && index < json->size(); ++index) {
    const double place = (*json)[index].is_number() ? (*json)[index].get<double>() : -1;
    const auto last = static_cast<double>(size) - 1;
    if (place >= 0 && place <= last && place == std::floor(place)) places.push_back(static_cast<std::size_t>(place));
    else fail(placeIn(key, index), say(Str::wholeNumberExpected, {"0", countText(std::max(0.0, last))}));
  }
  return places;
}

std::string JsonObject::text(Field field) {
  const Json* json = find(specOf(field).jsonKey);
  if (!json) return "";
  auto text =
      json->is_string() ? readName(json->get_ref<const std::string&>(), field) : invalid(say(Str::textExpected));
  if (!text) fail(specOf(field).jsonKey, text.error());
  return std::move(text).value_or("");
}

std::optional<std::size_t> JsonObject::choice(std::string_view key, Words words) {
  const Json* json = find(key);
  if (!json) return std::nullopt;
  if (json->is_boolean() && words.data() == switchWords.data()) return json->get<bool>() ? 1 : 0;
  const auto index = indexOf(json->is_string() ? json->get_ref<const std::string&>() : "\n", words);
  if (index) return *index;
  fail(key, index.error());
  return std::nullopt;
}

std::optional<double> JsonObject::numberWithin(std::string_view key, Bounds bounds) {
  const Json* json = find(key);
  if (!json) return std::nullopt;
  const auto number = checkBounds(json->is_number() ? json->get<double>() : NAN, bounds);
  if (!number) fail(key, number.error());
  return number ? std::optional(*number) : std::nullopt;
}

std::vector<double> JsonObject::numbersIn(const Json& json, std::string_view key, Bounds bounds) {
  std::vector<double> numbers;
  if (!json.is_array()) fail(key, say(Str::listExpected));
  for (std::size_t index = 0; json.is_array() && index < json.size(); ++index) {
    const auto number = checkBounds(json[index].is_number() ? json[index].get<double>() : NAN, bounds);
    if (!number) fail(placeIn(key, index), number.error());
    numbers.push_back(number.value_or(0));
  }
  return numbers;
}

std::optional<JsonObject> JsonObject::object(std::string_view key) {
  const Json* json = find(key);
  return json ? std::optional(JsonObject(*json, pathTo(key), *firstError_)) : std::nullopt;
}

std::vector<JsonObject> JsonObject::objects(std::string_view key, std::size_t most) {
  std::vector<JsonObject> objects;
  const Json* json = list(key, most);
  for (std::size_t index = 0; json && index < json->size(); ++index)
    objects.emplace_back((*json)[index], placeIn(pathTo(key), index), *firstError_);
  return objects;
}

void JsonObject::version() {
  const Json* json = find("version");
  if (!json) return;
  if (const auto known = checkVersion(json->is_number() ? json->get<double>() : 0); !known)
    fail("version", known.error());
}

void JsonObject::finish() {
  for (auto item = json_->begin(); !hasFailed() && item != json_->end(); ++item)
    if (!std::ranges::contains(read_, item.key()))
      *firstError_ = invalid(say(Str::unknownKey, {pathTo(shortened(item.key(), 30))})).error();
}

Json numberJson(double value) {
  if (std::isinf(value)) return "Infinity";
  constexpr double largestWhole = 1e15;
  return value == std::floor(value) && std::abs(value) < largestWhole ? Json(static_cast<std::int64_t>(value))
                                                                      : Json(value);
}

void put(Json& object, Field field, std::optional<double> value) {
  if (value) object[specOf(field).jsonKey] = numberJson(*value);
}

void put(Json& object, Field field, const std::string& text) {
  if (!text.empty()) object[specOf(field).jsonKey] = printableTable(text);
}

std::string JsonObject::prose(std::string_view key) {
  const Json* json = find(key);
  if (json && json->is_string()) return printableTable(json->get_ref<const std::string&>());
  fail(key, say(Str::textExpected));
  return {};
}

std::vector<std::string> JsonObject::proseList(std::string_view key, std::size_t most) {
  std::vector<std::string> texts;
  const Json* json = list(key, most);
  for (std::size_t index = 0; json && index < json->size(); ++index) {
    if ((*json)[index].is_string()) texts.push_back(printable((*json)[index].get_ref<const std::string&>()));
    else fail(placeIn(key, index), say(Str::textExpected));
  }
  return texts;
}

} // namespace bayeside
