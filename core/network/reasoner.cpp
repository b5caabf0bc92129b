#include "core/network/reasoner.hpp"

#include <algorithm>
#include <utility>

#include "core/network/inference.hpp"

namespace bayeside {
namespace {

// A frame waits this long for the posteriors, and in a network so small for their explanation too.
constexpr double frameMilliseconds = 25;
constexpr std::size_t mostExplainedAtOnce = 16;
// Ordering more nodes than this outlasts that wait, and cannot pause.
constexpr std::size_t mostBegunInFrame = 2500;

bool haveSameStates(const Shared<Variable>& a, const Shared<Variable>& b) {
  return a->states.size() == b->states.size();
}
bool haveSameTable(const Shared<Variable>& a, const Shared<Variable>& b) {
  return a->parents == b->parents && a->table == b->table;
}

} // namespace

void Reasoner::follow(const Consultation& consultation) {
  const auto before = std::exchange(followed_, consultation);
  const auto& nodes = consultation.network->nodes;
  const bool sameStates = before && std::ranges::equal(before->network->nodes, nodes, haveSameStates);
  const bool sameTables = sameStates && std::ranges::equal(before->network->nodes, nodes, haveSameTable);
  const bool sameBeliefs = sameTables && before->findings == consultation.findings;
  if (sameBeliefs && before->diagnosis == consultation.diagnosis) return;
  if (!sameTables) earlier_.reset();
  else if (!sameBeliefs && hasCurrentBeliefs()) earlier_ = beliefs_;
  if (!sameStates) beliefs_.reset();
  if (!sameStates || before->diagnosis != consultation.diagnosis) insight_.reset();
  stage_ = sameBeliefs && hasCurrentBeliefs() && beliefs_ ? Stage::explaining : Stage::believing;
  resume();
  if (nodes.size() > mostBegunInFrame) return;
  const Stage wanted = nodes.size() <= mostExplainedAtOnce ? Stage::done : Stage::explaining;
  for (const Deadline deadline(frameMilliseconds); stage_ < wanted && !deadline.hasPassed();) work(0);
}

void Reasoner::resume() {
  cancel();
  if (!followed_ || stage_ == Stage::done) return;
  conflict_.clear();
  error_.reset();
  begin(reason(*followed_));
}

bool Reasoner::work(double milliseconds) {
  advance(milliseconds);
  return isWorking();
}

Job<bool> Reasoner::reason(Consultation consultation) {
  const Network& network = *consultation.network;
  if (stage_ == Stage::believing) {
    auto solving = solve(network, {consultation.findings});
    while (solving.advance()) co_yield solving.progress();
    auto beliefs = solving.finish();
    beliefs_.reset();
    if (!beliefs) {
      error_ = std::move(beliefs.error());
    } else if (beliefs->arePossible()) {
      beliefs_ = std::move(*beliefs);
    } else {
      auto search = findConflict(network, consultation.findings);
      while (search.advance()) co_yield search.progress();
      conflict_ = search.finish();
    }
    stage_ = Stage::explaining;
  }
  std::optional<Insight> found;
  if (beliefs_ && consultation.findingAt(consultation.diagnosis.node) == nowhere) {
    auto explaining = insightInto(consultation);
    do co_yield explaining.progress();
    while (explaining.advance());
    if (auto insight = explaining.finish()) found = std::move(*insight);
    else error_ = std::move(insight.error());
  }
  insight_ = std::move(found);
  stage_ = Stage::done;
  co_return true;
}

} // namespace bayeside
