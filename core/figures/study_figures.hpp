#pragma once

#include "core/explain/appraisal.hpp"
#include "core/figures/figure.hpp"

namespace bayeside {

// The figures of the Data view, each in a file of its own. `subject` has the study's test.

Figure drawScores(const Appraisal& appraisal, const Tally& tally, const Case& subject, const FigureOptions& options);
Figure drawRoc(const Appraisal& appraisal, const Tally& tally, const FigureOptions& options);
Figure drawStudyCounts(const Appraisal& appraisal, const Case& subject, const FigureOptions& options);
Figure drawJoint(const Joint& joint, const FigureOptions& options);
Figure drawForest(const Outcomes& counts, const Methods& methods, Probability prior, const FigureOptions& options);
Figure drawSignificance(const Outcomes& counts, const Study& study, const Case& subject, const FigureOptions& options);
// These two are for a learnt rule.
Figure drawLowRisk(const Tally& tally, const Case& subject, const FigureOptions& options);
Figure drawCandidates(const Validation& validation, const Derivation& derivation, const FigureOptions& options);

Str nameOf(Structure structure);

} // namespace bayeside
