#pragma once

#include <string>
#include <vector>

#include "core/document/document.hpp"
#include "core/document/embed.hpp"

// A document as the parameters of a link's fragment. The browser's URLSearchParams does the percent-encoding.
namespace bayeside {

struct Parameter {
  std::string key;
  std::string value;

  bool operator==(const Parameter&) const = default;
};

inline constexpr std::size_t mostParameters = 100;

struct LinkContent {
  Document document;
  Embed embed;
};

std::vector<Parameter> writeLink(const Document& document, const Embed& embed = {});

std::vector<Parameter> writeEmbed(const Embed& embed);

// A prior or a whole test that the link leaves out is the opening one.
// One that says nothing of a document has `otherwise`.
Expected<LinkContent> readLink(const std::vector<Parameter>& parameters, const Document& otherwise = openingDocument());

} // namespace bayeside
