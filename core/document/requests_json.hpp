#pragma once

#include <optional>
#include <string_view>

#include "core/study/measures.hpp"
#include "core/study/roc_request.hpp"

// The arguments of the library's accuracy() and roc().
namespace bayeside {

struct AccuracyRequest {
  Outcomes counts;
  Methods methods;
  std::optional<Probability> prior;
};

Expected<AccuracyRequest> readAccuracyRequest(std::string_view json);
Expected<RocRequest> readRocRequest(std::string_view json);

} // namespace bayeside
