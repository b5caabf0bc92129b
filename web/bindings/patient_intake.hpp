#pragma once

#include <memory>
#include <string>

#include "core/study/intake.hpp"
#include "imgui_app/app.hpp"

namespace bayeside {

// Of a file's name, or other text from outside, in a notice.
inline constexpr std::size_t longestQuote = 60;

// A patient file on its way into the page. An error or Cancel ends it, and the file before stays open.
class PatientIntake {
public:
  explicit PatientIntake(App& app) : app_(app) {}

  // Each of these three tells whether to go on.
  bool begin(const std::string& name, double bytes, bool isReread, bool isSecond);
  bool read(const std::string& piece, double share);
  bool finish();

  void fail();
  int filesOpened() const { return filesOpened_; }

private:
  using Purpose = action::SetCohort::Purpose;

  bool isLoading();
  bool showProgress(double share);
  void end(const Expected<std::shared_ptr<const Cohort>>& cohort);

  App& app_;
  std::unique_ptr<Intake> intake_;
  Purpose purpose_ = Purpose::first;
  int filesOpened_ = 0;
};

} // namespace bayeside
