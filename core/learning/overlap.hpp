#pragma once

#include "core/base/error.hpp"
#include "core/learning/feature.hpp"

namespace bayeside {

// Refuses a second table that has more of the first one's patients than chance explains, in any order or spelling.
Job<Expected<void>> checkOtherPatients(FeatureStore& firstStore, FeatureStore& secondStore);

} // namespace bayeside
