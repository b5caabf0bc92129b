#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/study/gathering.hpp"
#include "core/study/marker.hpp"

namespace bayeside {

// A query's answer, with what follows from it.
class Gathered {
public:
  Gathered(const PatientTable& table, Query query);

  const Query& query() const { return gathering_->query(); }
  bool isFinished() const { return isFinished_; }
  double progress() const { return gathering_->progress(); }
  void advance(std::size_t patients);

  const Sample& sample() const { return gathering_->sample(); }
  // In the likelier direction unless one is given.
  std::shared_ptr<const Marker> marker(std::optional<Direction> direction);

private:
  std::shared_ptr<Gathering> gathering_;
  bool isFinished_ = false;
  std::optional<Direction> likelier_;
  std::shared_ptr<const Marker> marker_;
};

// An open file of patients. Its rows never change. It remembers the latest queries, so that a drag sorts nothing.
class Cohort {
public:
  Cohort(std::string name, PatientTable table, std::vector<Profile> profiles);

  const std::string& name() const { return name_; }
  const PatientTable& table() const { return table_; }
  const Profile& profile(std::size_t column) const { return profiles_[column]; }
  std::optional<std::size_t> find(std::string_view column) const;

  // Finished at once for a small file. For a large one, call work() until it is.
  std::shared_ptr<Gathered> gather(Query query) const;
  // A few milliseconds on the latest query. Tells whether more is left.
  bool work() const;

private:
  std::string name_;
  PatientTable table_;
  std::vector<Profile> profiles_;
  // The latest first.
  mutable std::vector<std::shared_ptr<Gathered>> remembered_;
};

} // namespace bayeside
