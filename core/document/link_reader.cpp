#include "core/document/link_reader.hpp"

#include <algorithm>
#include <ranges>

#include "core/base/unicode.hpp"
#include "core/document/choices.hpp"

namespace bayeside {
namespace {

constexpr std::size_t longestQuote = 30;

} // namespace

LinkReader::LinkReader(const std::vector<Parameter>& parameters) {
  for (const auto& [key, value] : parameters) unread_.push_back({asciiLowerCase(trimmed(key)), value});
}

bool LinkReader::has(std::string_view key) const { return std::ranges::contains(unread_, key, &Parameter::key); }

bool LinkReader::hasKeyStartingWith(std::string_view prefix) const {
  return std::ranges::any_of(unread_, [&](const Parameter& parameter) { return parameter.key.starts_with(prefix); });
}

std::optional<Parameter> LinkReader::take(std::string_view key) {
  const auto found = std::ranges::find(unread_, key, &Parameter::key);
  if (found == unread_.end()) return std::nullopt;
  Parameter parameter = std::move(*found);
  unread_.erase(found);
  if (has(key)) fail(invalid(say(Str::givenTwice, {key})).error());
  return parameter;
}

void LinkReader::version() {
  const auto parameter = take("version");
  if (!parameter) return;
  if (const auto known = checkVersion(readCount(parameter->value).value_or(0)); !known)
    failAt(*parameter, known.error());
}

std::optional<double> LinkReader::number(std::string_view key, Field field) {
  const auto parameter = take(key);
  if (!parameter) return std::nullopt;
  const auto value = readNumber(field, parameter->value, BareNumber::proportion);
  if (value) return *value;
  failAt(*parameter, value.error());
  return std::nullopt;
}

std::optional<std::size_t> LinkReader::choice(std::string_view key, std::span<const std::string_view> words) {
  const auto parameter = take(key);
  if (!parameter) return std::nullopt;
  const auto index = indexOf(parameter->value, words);
  if (index) return *index;
  failAt(*parameter, index.error());
  return std::nullopt;
}

std::optional<unsigned> LinkReader::several(std::string_view key, std::span<const std::string_view> words) {
  const auto parameter = take(key);
  if (!parameter) return std::nullopt;
  const std::string list = asciiLowerCase(trimmed(parameter->value));
  if (list == "all") return (1U << words.size()) - 1;
  unsigned chosen = 0;
  if (list == "none") return chosen;
  for (const auto word : std::views::split(list, ',')) {
    if (const auto index = indexOf(std::string_view(word), words)) chosen |= 1U << *index;
    else failAt(*parameter, index.error());
  }
  return chosen;
}

std::string LinkReader::name(std::string_view key) {
  const auto parameter = take(key);
  if (!parameter) return {};
  const auto text = readName(parameter->value);
  if (!text) failAt(*parameter, text.error());
  return text.value_or("");
}

void LinkReader::fail(Error error) {
  if (!error_) error_ = std::move(error);
}

void LinkReader::failAt(const Parameter& parameter, const Error& error) {
  fail(at(parameter.key + "=" + shortened(parameter.value, longestQuote), error).error());
}

Expected<void> LinkReader::finish() {
  if (!unread_.empty()) fail(invalid(say(Str::unknownKey, {shortened(unread_.front().key, longestQuote)})).error());
  if (error_) return std::unexpected(*error_);
  return {};
}

} // namespace bayeside
