#pragma once

#include <string>
#include <vector>

#include "core/network/beliefs.hpp"
#include "core/network/consultation.hpp"
#include "tests/support/examples.hpp"

namespace bayeside::testing {

// In no order of cause, with zeros in its tables, nodes of one state, and names that no format likes.
Network randomNetwork(Examples& examples, std::size_t nodes);
// They may be impossible.
std::vector<Observation> randomFindings(Examples& examples, const Network& network);
Consultation randomConsultation(Examples& examples, std::size_t nodes);

// From the joint distribution, one combination of states at a time.
Beliefs byEnumeration(const Network& network, const Enquiry& enquiry);

} // namespace bayeside::testing
