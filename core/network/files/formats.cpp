#include "core/network/files/formats.hpp"

#include <cmath>
#include <utility>

#include "core/base/strings.hpp"
#include "core/network/files/readers.hpp"
#include "core/network/files/scanner.hpp"
#include "core/probability/wording.hpp"

namespace bayeside {
namespace {

Job<bool> readerFor(Assembly& assembly, Encoding encoding) {
  Scanner bif(assembly, Scanner::bif);
  if (bif.peek() == '<') return readXml(assembly, encoding);
  if (assembly.text().starts_with('/') || isAnyOf(bif.word(), "network variable probability")) return readBif(assembly);
  return readNet(assembly);
}

} // namespace

Expected<void> checkNetworkFileSize(double bytes) {
  if (bytes <= largestNetworkFile) return {};
  return failure(ErrorCode::tooLarge, say(Str::networkFileTooLarge, {numberText(std::ceil(bytes / 1e5) / 10, 4),
                                                                     countText(largestNetworkFile / 1e6)}));
}

Job<Expected<Network>> readingNetwork(std::string_view text, Encoding encoding) {
  if (auto fits = checkNetworkFileSize(static_cast<double>(text.size())); !fits)
    co_return std::unexpected(std::move(fits.error()));
  if (text.starts_with("\uFEFF")) {
    text.remove_prefix(3);
    encoding = Encoding::utf8;
  }
  if (text.starts_with("\x1F\x8B") || text.starts_with("PK\x03")) co_return invalid(say(Str::networkCompressed));
  Assembly assembly(text);
  for (Job<bool> reader = readerFor(assembly, encoding); reader.advance();) co_yield reader.progress();
  co_return assembly.finish();
}

Expected<Network> readNetwork(std::string_view text) { return readingNetwork(text).finish(); }

} // namespace bayeside
