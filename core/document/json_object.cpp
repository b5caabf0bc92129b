#include "core/document/json_object.hpp"

#include <algorithm>
#include <limits>

#include "core/base/unicode.hpp"
#include "core/document/scenario_json.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

// Keeps an object's keys in order by searching them, which is quadratic. No object of the format comes near this.
constexpr std::size_t mostKeys = 100;

// A first pass that builds nothing. The library fixes the names of its members.
// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)
class Checker {
public:
  explicit Checker(std::string_view text) : text_(text) {}

  const Error& error() const { return error_; }

  bool null() { return true; }
  bool boolean(bool /*value*/) { return true; }
  bool number_integer(std::int64_t /*value*/) { return true; }
  bool number_unsigned(std::uint64_t /*value*/) { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) { return true; }
  bool string(std::string& /*value*/) { return true; }
  bool binary(Json::binary_t& /*value*/) { return true; }
  bool start_object(std::size_t /*size*/) { return enter(); }
  bool start_array(std::size_t /*size*/) { return enter(); }
  bool end_object() { return leave(); }
  bool end_array() { return leave(); }

  bool key(std::string& name) {
    std::vector<std::string>& keys = open_.back();
    if (std::ranges::contains(keys, name))
      return fail(ErrorCode::invalidInput, say(Str::givenTwice, {shortened(name, 30)}));
    keys.push_back(name);
    return keys.size() <= mostKeys || fail(ErrorCode::tooLarge, say(Str::tooManyKeys, {countText(mostKeys)}));
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*cause*/) {
    const auto line = 1 + std::ranges::count(text_.substr(0, std::max<std::size_t>(position, 1) - 1), '\n');
    return fail(ErrorCode::invalidInput, say(Str::notJson, {std::to_string(line)}));
  }

private:
  bool enter() {
    open_.emplace_back();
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
  // The keys so far of each open object or array.
  std::vector<std::vector<std::string>> open_;
  Error error_;
};
// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

} // namespace

Expected<Json> parseJson(std::string_view text) {
  if (text.size() > largestJson) return failure(ErrorCode::tooLarge, say(Str::jsonTooLarge, {countText(largestJson)}));
  if (Checker checker(text); !Json::sax_parse(text, &checker)) return std::unexpected(checker.error());
  return Json::parse(text, nullptr, false);
}

Expected<JsonObject> JsonObject::of(const Json& json, const std::string& path) {
  if (json.is_object()) return JsonObject(json, path);
  return at(path.empty() ? "scenario" : path, invalid(say(Str::objectExpected)).error());
}

std::string JsonObject::pathTo(std::string_view key) const { return (path_.empty() ? "" : path_ + ".").append(key); }

const Json* JsonObject::find(std::string_view key) {
  const auto found = json_->find(key);
  if (found == json_->end()) return nullptr;
  read_.push_back(key);
  return found->is_null() ? nullptr : &*found;
}

Expected<double> JsonObject::number(Field field) {
  const std::string_view key = specOf(field).jsonKey;
  const auto value = [&] -> Expected<double> {
    const Json* json = find(key);
    if (!json) return invalid(say(Str::missing));
    if (json->is_number()) return checkNumber(field, json->get<double>());
    if (*json == "Infinity") return checkNumber(field, std::numeric_limits<double>::infinity());
    return invalid(say(Str::numberExpected));
  }();
  return value ? value : at(pathTo(key), value.error());
}

Expected<std::string> JsonObject::name(Field field) {
  const std::string_view key = specOf(field).jsonKey;
  const Json* json = find(key);
  if (!json) return "";
  const auto text = json->is_string() ? readName(json->get_ref<const std::string&>()) : invalid(say(Str::textExpected));
  return text ? text : at(pathTo(key), text.error());
}

Expected<std::optional<std::size_t>> JsonObject::choice(std::string_view key, Words words) {
  const Json* json = find(key);
  if (!json) return std::nullopt;
  if (json->is_boolean() && words.front() == "0") return json->get<bool>() ? 1 : 0;
  const auto index = indexOf(json->is_string() ? json->get_ref<const std::string&>() : "", words);
  if (!index) return at(pathTo(key), index.error());
  return *index;
}

Expected<void> JsonObject::version() {
  const Json* json = find("version");
  if (!json) return {};
  const auto known = checkVersion(json->is_number() ? json->get<double>() : 0);
  return known ? known : at(pathTo("version"), known.error());
}

Expected<void> JsonObject::refuse(std::initializer_list<std::string_view> unsupportedKeys) {
  for (const std::string_view key : unsupportedKeys)
    if (find(key)) return at(pathTo(key), {ErrorCode::unsupported, say(Str::notSupported)});
  return {};
}

Expected<void> JsonObject::checkAllRead() const {
  for (auto item = json_->begin(); item != json_->end(); ++item)
    if (!std::ranges::contains(read_, item.key()))
      return invalid(say(Str::unknownKey, {pathTo(shortened(item.key(), 30))}));
  return {};
}

} // namespace bayeside
