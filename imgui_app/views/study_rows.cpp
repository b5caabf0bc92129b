#include "imgui_app/views/study_rows.hpp"

namespace bayeside {

Action withStudy(const State& state, const std::function<void(Study&)>& change) {
  action::SetStudy set{state.document.study};
  change(set.study);
  return set;
}

Choice studyChoice(std::string id, Wording name, std::vector<Wording> options, std::size_t chosen, const State& state,
                   std::function<void(Study&, std::size_t)> choose, Lock lock) {
  return {std::move(id),
          std::move(name),
          std::move(options),
          chosen,
          [choose = std::move(choose)](std::size_t index, const State& current) {
            return withStudy(current, [&](Study& study) { choose(study, index); });
          },
          state.embed.locks(lock)};
}

Choice studySwitch(std::string id, Str label, bool isOn, const State& state, bool& (*member)(Study&)) {
  return studyChoice(
      std::move(id), label, {label}, isOn ? 1 : 0, state,
      [member](Study& study, std::size_t) { member(study) = !member(study); }, Lock::thresholds);
}

} // namespace bayeside
