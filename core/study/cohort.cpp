#include "core/study/cohort.hpp"

#include <algorithm>

namespace bayeside {
namespace {

constexpr std::size_t patientsAtATime = 40'000;
// Two findings, and one divided by the other.
constexpr std::size_t mostRemembered = 3;

} // namespace

Gathered::Gathered(const PatientTable& table, Query query)
    : gathering_(std::make_shared<Gathering>(table, std::move(query))) {}

void Gathered::advance(std::size_t patients) { isFinished_ = gathering_->advance(patients); }

std::shared_ptr<const Marker> Gathered::marker(std::optional<Direction> direction) {
  const Scores& scores = sample().scores.front();
  if (!likelier_) likelier_ = likelierDirection(scores);
  const Direction wanted = direction.value_or(*likelier_);
  if (!marker_ || marker_->direction() != wanted)
    marker_ = std::make_shared<const Marker>(std::shared_ptr<const Scores>(gathering_, &scores), wanted,
                                             sample().hasFractions);
  return marker_;
}

Cohort::Cohort(std::string name, PatientTable table, std::vector<Profile> profiles)
    : name_(std::move(name)), table_(std::move(table)), profiles_(std::move(profiles)) {}

std::optional<std::size_t> Cohort::find(std::string_view column) const {
  const auto found = std::ranges::find(table_.columns, column, &Column::name);
  return found == table_.columns.end() ? std::nullopt : std::optional<std::size_t>(found - table_.columns.begin());
}

std::shared_ptr<Gathered> Cohort::gather(Query query) const {
  const auto found = std::ranges::find(remembered_, query, &Gathered::query);
  if (found != remembered_.end()) {
    std::rotate(remembered_.begin(), found, found + 1);
    return remembered_.front();
  }
  if (remembered_.size() == mostRemembered) remembered_.pop_back();
  remembered_.insert(remembered_.begin(), std::make_shared<Gathered>(table_, std::move(query)));
  work();
  return remembered_.front();
}

bool Cohort::work() const {
  if (remembered_.empty()) return false;
  remembered_.front()->advance(patientsAtATime);
  return !remembered_.front()->isFinished();
}

} // namespace bayeside
