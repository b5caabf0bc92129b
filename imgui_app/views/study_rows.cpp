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

} // namespace bayeside
