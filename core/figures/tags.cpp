#include "core/figures/tags.hpp"

#include <algorithm>
#include <cmath>

namespace bayeside {
namespace {

constexpr double tagHeight = 18;
constexpr double narrowestLegible = 32;

struct Fit {
  std::vector<Tag> tags;
  double widthShown = 0;
  std::size_t cramped = 0;
};

bool shareLine(const Tag& one, const Tag& other) {
  return std::abs(one.rect.centre().y - other.rect.centre().y) < tagHeight;
}

Fit fitted(const std::vector<Tag>& tags, double frameWidth) {
  Fit fit{tags};
  for (std::size_t index = 0; index < tags.size(); ++index) {
    const Point centre = tags[index].rect.centre();
    double room = std::min(120.0, 2 * std::max(30.0, std::min(centre.x, frameWidth - centre.x)));
    for (const Tag& other : tags)
      if (&other != &tags[index] && shareLine(other, tags[index]))
        room = std::min(room, std::abs(other.rect.centre().x - centre.x) - 3);
    const double width = std::clamp(std::max(24.0, tags[index].textWidth + 8), 6.0, std::max(6.0, room));
    fit.tags[index].rect = Rect::around(centre, {width, tagHeight});
    fit.widthShown += width;
    fit.cramped += room < narrowestLegible ? 1 : 0;
  }
  return fit;
}

// Along each line, one goes up and the next goes down.
std::vector<Tag> staggered(const std::vector<Tag>& tags) {
  std::vector<Tag> moved = tags;
  for (Tag& tag : moved) {
    std::size_t before = 0;
    std::size_t onLine = 0;
    for (const Tag& other : tags) {
      onLine += shareLine(tag, other) ? 1 : 0;
      before += shareLine(tag, other) && other.rect.x < tag.rect.x ? 1 : 0;
    }
    if (onLine > 1) tag.rect.y += (before % 2 == 0 ? -1 : 1) * ((tagHeight / 2) + 1);
  }
  return moved;
}

} // namespace

bool fitTags(std::vector<Tag>& tags, double frameWidth) {
  Fit level = fitted(tags, frameWidth);
  Fit stepped = fitted(staggered(tags), frameWidth);
  Fit& best = stepped.widthShown > 1.03 * level.widthShown && stepped.cramped <= level.cramped ? stepped : level;
  tags = std::move(best.tags);
  return 5 * best.cramped <= tags.size();
}

} // namespace bayeside
