// A module of its own, which opens the others: see web/unpack.ts. It is used once and dropped, so it frees nothing.

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include <LzmaDec.h>
#include <boost/beast/core/detail/base64.hpp>
#include <emscripten/em_macros.h>

namespace {

// An .lzma file begins with its properties and then its unpacked size, in 8 bytes.
constexpr std::size_t headerSize = LZMA_PROPS_SIZE + 8;
// A browser swaps in optimised code only between calls.
constexpr std::size_t bytesAtATime = 16'384;

// NOLINTBEGIN(*-no-malloc, *-avoid-non-const-global-variables)
constexpr ISzAlloc allocator{[](ISzAllocPtr, std::size_t size) { return std::malloc(size); },
                             [](ISzAllocPtr, void*) {}};
CLzmaDec decoder;
const Byte* next;
const Byte* end;

} // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void* roomFor(std::size_t length) { return std::malloc(length); }

// Takes the file in base64, and gives the place where it will be unpacked.
EMSCRIPTEN_KEEPALIVE Byte* beginUnpacking(const char* text, std::size_t length) {
  auto* file = static_cast<Byte*>(roomFor(length));
  next = file + headerSize;
  end = file + boost::beast::detail::base64::decode(file, text, length).first;
  LzmaDec_AllocateProbs(&decoder, file, LZMA_PROPS_SIZE, &allocator);
  std::memcpy(&decoder.dicBufSize, file + LZMA_PROPS_SIZE, sizeof decoder.dicBufSize);
  LzmaDec_Init(&decoder);
  return decoder.dic = static_cast<Byte*>(roomFor(decoder.dicBufSize));
}
// NOLINTEND(*-no-malloc, *-avoid-non-const-global-variables)

// Gives how many more bytes it has unpacked, which is none at the end.
EMSCRIPTEN_KEEPALIVE std::size_t unpackMore() {
  const std::size_t before = decoder.dicPos;
  auto taken = static_cast<std::size_t>(end - next);
  ELzmaStatus status{};
  LzmaDec_DecodeToDic(&decoder, std::min(before + bytesAtATime, decoder.dicBufSize), next, &taken, LZMA_FINISH_ANY,
                      &status);
  next += taken;
  return decoder.dicPos - before;
}
}
