// libFuzzer's entry. Whatever the readers accept must come back the same from every writer, and have an answer.

#include <cstdint>
#include <cstdlib>

#include "core/network/files/formats.hpp"
#include "core/network/inference.hpp"

using namespace bayeside;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(bytes), size);
  const auto network = readingNetwork(text, size % 2 == 0 ? Encoding::utf8 : Encoding::declared).finish();
  if (!network || tableEntries(*network) > 10'000) return 0;
  const auto format = static_cast<NetworkFormat>(size / 2 % networkFormatWords.size());
  const auto again = readNetwork(writeNetwork(*network, format));
  if (!again || tableEntries(*again) != tableEntries(*network)) std::abort();
  if (format != NetworkFormat::xdsl && again->nodes != network->nodes) std::abort();
  if (const auto beliefs = infer(*network, {}); beliefs && !(beliefs->of(0)[0] >= 0)) std::abort();
  return 0;
}
