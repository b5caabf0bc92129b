#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/study/bells.hpp"
#include "core/study/measures.hpp"
#include "core/study/recipe.hpp"

// What a user sets in the Data view. It has no place for a patient's row.
namespace bayeside {

inline constexpr std::size_t mostCutoffs = 9;

struct Cutoffs {
  // In no order, since one can be dragged past another. None stands for Youden's optimum.
  std::vector<double> values{};
  // Fixed before these patients were seen.
  bool prespecified = false;

  bool operator==(const Cutoffs&) const = default;
};

// For a column of numbers. Words among them stop it from being used, until the user says what to do.
enum class ReadAs : std::uint8_t { numbers, numbersWithoutWords, categories, numbersAndLimits };

// What is left out is suggested from the patients.
struct FindingPick {
  // Empty for none.
  std::string column{};
  ReadAs readAs = ReadAs::numbers;
  std::optional<Direction> direction = std::nullopt;
  // Of a finding with two levels, by its key.
  std::string positive{};
  Cutoffs cutoffs{};

  bool operator==(const FindingPick&) const = default;
};

// By name, so that they fit again when the file is opened again.
struct Picks {
  std::string reference{};
  // The keys of its levels. Patients with any other are left out.
  std::vector<std::string> sick{};
  std::vector<std::string> well{};
  FindingPick finding{};
  FindingPick second{};

  bool operator==(const Picks&) const = default;
};

struct Curves {
  Bells bells{};
  // Of the simulated study, or 0 for the curves themselves.
  double seed = 0;
  double patients = 30;
  Cutoffs cutoffs{};

  bool operator==(const Curves&) const = default;
};

// Learning a network from the file, in place of judging one finding.
struct Derivation {
  bool isOn = false;
  Recipe recipe{};
  Protocol protocol{};
  // One risk at most. None stands for the usual one.
  Cutoffs lowRisk{};
  bool showsApparent = false;

  bool operator==(const Derivation&) const = default;
};

enum class StudySource : std::uint8_t { table, file, curves };

struct Study {
  StudySource source = StudySource::table;
  // Made up, and small enough for P to have far to fall.
  Outcomes counts{12, 8, 4, 16};
  std::string name{};
  Picks picks{};
  Curves curves{};
  Methods methods{};
  // How many times larger the study is imagined.
  double scale = 10;
  // In false alarms, unless the work-up has a benefit and a harm.
  double missCost = 1;
  // That of the patient whom the answer is about.
  Result result = Result::positive;
  // The simulated patients that come with the page stand in for a file.
  bool usesExample = false;
  Derivation derivation{};

  bool derives() const { return source == StudySource::file && derivation.isOn; }
  Cutoffs& cutoffs() { return source == StudySource::file ? picks.finding.cutoffs : curves.cutoffs; }
  const Cutoffs& cutoffs() const { return source == StudySource::file ? picks.finding.cutoffs : curves.cutoffs; }
  bool isSimulated() const { return source == StudySource::curves && curves.seed > 0; }
  bool operator==(const Study&) const = default;
};

} // namespace bayeside
