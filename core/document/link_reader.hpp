#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/document/link.hpp"

namespace bayeside {

// Takes values from a link key by key. It keeps the first error for finish(), so its callers read straight through.
class LinkReader {
public:
  explicit LinkReader(const std::vector<Parameter>& parameters);

  bool has(std::string_view key) const;
  bool hasKeyStartingWith(std::string_view prefix) const;

  std::optional<Parameter> take(std::string_view key);
  void version();
  std::optional<double> number(std::string_view key, Field field);
  std::optional<std::size_t> choice(std::string_view key, std::span<const std::string_view> words);
  // A bit for each word of a list such as "tree,nomogram", "all" or "none".
  std::optional<unsigned> several(std::string_view key, std::span<const std::string_view> words);
  std::string name(std::string_view key);

  void fail(Error error);

  // A key that nobody took is an error: skipping a mistyped one would show the answer to another question.
  Expected<void> finish();

private:
  void failAt(const Parameter& parameter, const Error& error);

  std::vector<Parameter> unread_;
  std::optional<Error> error_;
};

} // namespace bayeside
