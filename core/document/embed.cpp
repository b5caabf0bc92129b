#include "core/document/embed.hpp"

namespace bayeside {
namespace {

constexpr auto figureWords = std::to_array<std::string_view>({
#define FIGURE(kind, word, label, title, gloss) word,
#include "core/document/figures.inc"
#undef FIGURE
});
constexpr std::array figureLabels{
#define FIGURE(kind, word, label, title, gloss) Str::label,
#include "core/document/figures.inc"
#undef FIGURE
};
constexpr auto lockWords = std::to_array<std::string_view>({"prior", "test", "result", "n", "names", "thresholds"});
constexpr std::array lockLabels{Str::priorShort, Str::theTest, Str::theResult,
                                Str::population, Str::names,   Str::thresholds};
constexpr auto visibilityWords = std::to_array<std::string_view>({"shown", "hidden"});
constexpr std::array visibilityLabels{Str::shown, Str::hidden};
constexpr auto themeWords = std::to_array<std::string_view>({"system", "light", "dark"});
constexpr std::array themeLabels{Str::themeSystem, Str::themeLight, Str::themeDark};

constexpr auto embedSpecs = std::to_array<EmbedSpec>({
    {"figures", EmbedSpec::Kind::several, Str::embedFigures, Str::embedFiguresGloss, figureWords, figureLabels},
    {"lock", EmbedSpec::Kind::several, Str::embedLock, Str::embedLockGloss, lockWords, lockLabels},
    {"answer", EmbedSpec::Kind::one, Str::answer, Str::embedAnswerGloss, visibilityWords, visibilityLabels},
    {"nav", EmbedSpec::Kind::one, Str::embedNav, Str::embedNavGloss, visibilityWords, visibilityLabels},
    {"theme", EmbedSpec::Kind::one, Str::embedTheme, Str::embedThemeGloss, themeWords, themeLabels},
    {"title", EmbedSpec::Kind::text, Str::embedTitle, Str::embedTitleGloss},
});

} // namespace

const EmbedSpec& specOf(EmbedOption option) { return embedSpecs[std::to_underlying(option)]; }

std::span<const FigureKind> figuresOf(View view) {
  using enum FigureKind;
  static constexpr std::array oneTest{tree, frequencies, nomogram, curve};
  static constexpr std::array workup{track, nomogram, tree, frequencies, pairs, value, strategy};
  static constexpr std::array differential{ranking, next, effects, table};
  if (view == View::test) return oneTest;
  if (view == View::workup) return workup;
  static constexpr std::array data{scores, roc, study, joint, forest, significance, lowRisk, candidates};
  if (view == View::data) return data;
  static constexpr std::array network{graph, influence, leads};
  return view == View::network ? std::span<const FigureKind>(network) : differential;
}

bool Embed::locks(List list) const {
  if (list == List::cutoffs) return locks(Lock::thresholds);
  if (list == List::adjustments) return locks(Lock::prior);
  return locks(Lock::test) || (list == List::diseases && locks(Lock::prior));
}

std::string textOf(const Embed& embed, EmbedOption option) {
  const EmbedSpec& spec = specOf(option);
  if (spec.kind == EmbedSpec::Kind::text) return embed.title;
  if (spec.kind == EmbedSpec::Kind::one) return std::string(spec.words[embed[option]]);
  if (embed[option] == (1U << spec.words.size()) - 1) return "all";
  std::string list;
  for (std::size_t word = 0; word < spec.words.size(); ++word)
    if (embed.has(option, word)) list.append(list.empty() ? "" : ",").append(spec.words[word]);
  return list.empty() ? "none" : list;
}

} // namespace bayeside
