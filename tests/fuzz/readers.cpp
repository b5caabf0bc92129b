// libFuzzer's entry, for the reader that FUZZ_READER names. Whatever it accepts must have an answer, and come back the
// same once it is written out.

#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "core/base/unicode.hpp"
#include "core/document/document_json.hpp"
#include "core/document/pasted_chances.hpp"
#include "core/document/pasted_counts.hpp"
#include "core/document/pasted_table.hpp"
#include "core/learning/learning.hpp"
#include "core/network/files/formats.hpp"
#include "core/network/inference.hpp"
#include "core/probability/wording.hpp"
#include "core/state/action.hpp"
#include "core/state/address.hpp"
#include "core/study/intake.hpp"

using namespace bayeside;

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void tryNetwork(std::string_view text) {
  const auto network = readingNetwork(text, text.size() % 2 == 0 ? Encoding::utf8 : Encoding::declared).finish();
  if (!network || tableEntries(*network) > 10'000) return;
  const auto format = static_cast<NetworkFormat>(text.size() / 2 % networkFormatWords.size());
  const auto again = readNetwork(writeNetwork(*network, format));
  require(again && tableEntries(*again) == tableEntries(*network));
  require(format == NetworkFormat::xdsl || again->nodes == network->nodes);
  if (const auto beliefs = infer(*network, {})) require(beliefs->of(0)[0] >= 0);
}

void tryNumber(std::string_view text) {
  for (const Field field : {Field::prior, Field::lr, Field::tp, Field::cost, Field::cutoff})
    if (const auto value = readNumber(field, text, BareNumber::percent))
      require(!std::isnan(*value) && readNumber(field, fieldText(field, *value), BareNumber::percent).has_value());
}

void requireAnswer(const State& state) { require(!answerOf(exhibitOf(state)).number.contains("nan")); }

void tryDocument(const Document& document) {
  State state;
  apply(state, action::Open{document});
  requireAnswer(state);
  const std::string json = writeDocumentJson(document);
  const auto again = readDocumentJson(json);
  require(again && writeDocumentJson(*again) == json && readLink(writeLink(document)).has_value());
}

void tryLink(std::string_view text) {
  std::vector<Parameter> parameters;
  for (const std::string_view pair : splitAtAny(text, "&")) {
    const std::size_t end = std::min(pair.find('='), pair.size());
    parameters.push_back({std::string(pair.substr(0, end)), std::string(pair.substr(std::min(end + 1, pair.size())))});
  }
  if (const auto address = readAddress(parameters)) tryDocument(address->content.document);
}

void tryTable(std::string_view text) {
  Intake intake("");
  intake.read(text);
  const auto cohort = intake.finish();
  if (!cohort) return;
  State state;
  apply(state, action::SetLoading{Loading{}});
  apply(state, action::SetCohort{*cohort});
  requireAnswer(state);
  if ((*cohort)->table().columns.size() > 20) return;
  if (const auto learnt = learnNetwork((*cohort)->table(), {.recipe = {.starts = 1}}))
    require(readNetwork(writeNetwork(learnt->network, NetworkFormat::bif)).has_value());
}

void tryPaste(std::string_view text) {
  if (const auto document = withPasted(openingDocument(), text, Slot{Field::given})) tryDocument(*document);
  if (const auto pasted = readPastedCounts(text, {}, Groups::tp)) require(pasted->counts.of(Groups::everyone) >= 0);
  if (const auto table = withPastedChances(*openingConsultation().network, 1, 0, text))
    require(std::abs((*table)[0] + (*table)[1] - 1) < 1e-9);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const std::string_view reader = std::getenv("FUZZ_READER"); // NOLINT(concurrency-mt-unsafe)
  const std::string_view raw(reinterpret_cast<const char*>(bytes), size);
  // The browser decodes all but scenario and network files.
  const std::string text = printableTable(raw);
  if (reader == "number") tryNumber(text);
  else if (reader == "link") tryLink(text);
  else if (reader == "table") tryTable(text);
  else if (reader == "paste") tryPaste(text);
  else if (reader != "scenario") tryNetwork(raw);
  else if (const auto document = readDocumentJson(raw)) tryDocument(*document);
  return 0;
}
