#include "core/exports/markup.hpp"

#include <string>
#include <string_view>

#include "core/base/unicode.hpp"

namespace bayeside {

std::string element(const std::string& tag, std::string_view text) {
  return "<" + tag + ">" + escapedText(text) + "</" + tag + ">";
}

std::string paragraphs(std::string_view text) {
  std::string html;
  for (const std::string_view line : splitAtAny(text, "\n"))
    if (!line.empty()) html += element("p", line);
  return html;
}

} // namespace bayeside
