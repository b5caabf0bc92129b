#pragma once

#include "core/figures/callouts.hpp"
#include "core/figures/figure.hpp"

namespace bayeside {

// Three log scales. Pre-test odds grow downwards and post-test odds upwards, and the ratio stands midway at half their
// spacing. So log post = log pre + log LR is a straight line.
class NomogramScales {
public:
  // Certainty and infinity have no place on a log scale. They stand this far beyond its ends.
  static constexpr double overhang = 18;

  // `frame` has the outer scales as its sides.
  NomogramScales(const Rect& frame, Reach reach) : frame_(frame), decades_(reach.odds), ratioDecades_(reach.ratio) {}

  const Rect& frame() const { return frame_; }
  Reach reach() const { return {decades_, ratioDecades_}; }
  double pixelsPerDecade() const { return frame_.height / (2 * decades_); }

  Point pre(Probability probability) const { return {frame_.x, yAt(probability.log10Odds())}; }
  Point ratio(LikelihoodRatio ratio) const;
  Point post(Probability probability) const { return {frame_.right(), yAt(-probability.log10Odds())}; }

  void drawAxes(Drawing& drawing, Obstacles& taken) const;
  // As many ticks as have room, the roundest first.
  void drawTicks(Drawing& drawing, Obstacles& taken, double width) const;

private:
  double yAt(double decadesDown) const;
  int stride(double pixelsPerStep) const;
  void drawProbabilityTick(Drawing& drawing, Obstacles& taken, double width, Probability probability) const;
  void drawRatioTick(Drawing& drawing, Obstacles& taken, double value) const;

  Rect frame_;
  int decades_;
  int ratioDecades_;
};

} // namespace bayeside
