#include "web/bindings/patient_intake.hpp"

#include <emscripten/bind.h>

#include "core/base/unicode.hpp"
#include "core/state/appraising.hpp"

namespace bayeside {

bool PatientIntake::begin(const std::string& name, double bytes, bool isReread, bool isSecond) {
  const std::string shown = name.empty() ? say(Str::pastedRows) : shortened(name, longestQuote);
  app_.dispatch(action::SetLoading{Loading{shown}});
  intake_ = std::make_unique<Intake>(shown);
  purpose_ = isSecond ? Purpose::second : (isReread ? Purpose::reread : Purpose::first);
  if (const auto fits = checkFileSize(bytes); !fits) end(std::unexpected(fits.error()));
  return isLoading();
}

bool PatientIntake::read(const std::string& piece, double share) {
  if (isLoading() && !intake_->read(piece)) end(intake_->finish());
  return showProgress(share / 2);
}

bool PatientIntake::finish() {
  const double share = isLoading() ? intake_->advance() : 0;
  if (share == 1) end(intake_->finish());
  return showProgress((1 + share) / 2);
}

void PatientIntake::fail() { end(invalid(say(Str::fileUnreadable))); }

bool PatientIntake::isLoading() {
  if (!app_.state().loading) intake_.reset();
  return intake_ != nullptr;
}

bool PatientIntake::showProgress(double share) {
  if (isLoading()) app_.dispatch(action::SetLoading{Loading{app_.state().loading.value_or(Loading{}).name, share}});
  return isLoading();
}

void PatientIntake::end(const Expected<std::shared_ptr<const Cohort>>& cohort) {
  const std::string name = app_.state().loading.value_or(Loading{}).name;
  app_.dispatch(action::SetLoading{});
  filesOpened_ += cohort ? 1 : 0;
  if (cohort) app_.dispatch(action::SetCohort{*cohort, purpose_});
  else
    app_.dispatch(action::Notify{Notice{say(Str::notOpened, {name, cohort.error().message}), true,
                                        purpose_ == Purpose::second ? secondFileNoticeSource : fileNoticeSource}});
}

EMSCRIPTEN_BINDINGS(patientIntake) {
  emscripten::class_<PatientIntake>("PatientIntake")
      .function("begin", &PatientIntake::begin)
      .function("read", &PatientIntake::read)
      .function("finish", &PatientIntake::finish)
      .function("fail", &PatientIntake::fail)
      .function("filesOpened", &PatientIntake::filesOpened);
}

} // namespace bayeside
