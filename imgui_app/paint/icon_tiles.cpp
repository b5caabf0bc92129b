#include "imgui_app/paint/icon_tiles.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace bayeside {
namespace {

constexpr std::size_t tilesKept = 6;
constexpr int usualTileSize = 96;

bool covers(const Box& box, Point point) {
  const Rect core = box.rect.inset(box.radius);
  const double dx = std::max({core.x - point.x, point.x - core.right(), 0.0});
  const double dy = std::max({core.y - point.y, point.y - core.bottom(), 0.0});
  return (dx * dx) + (dy * dy) <= box.radius * box.radius;
}

// The share of a pixel that icons cover, from a grid of samples.
ImU32 coverage(IconShape shape, double pitch, int x, int y) {
  const int samples = pitch < 16 ? 6 : 3;
  const auto inCell = [&](int pixel, int sample) {
    return std::fmod((pixel + ((sample + 0.5) / samples)) / pitch, 1.0);
  };
  int covered = 0;
  for (int row = 0; row < samples; ++row) {
    for (int column = 0; column < samples; ++column) {
      const Point point{inCell(x, column), inCell(y, row)};
      covered += std::ranges::any_of(outlineOf(shape), [&](const Box& box) { return covers(box, point); }) ? 1 : 0;
    }
  }
  // No pixel of a tiny dot is covered whole, and the group would lose its colour.
  const int full = pitch < 3 ? 320 : 255;
  return IM_COL32(255, 255, 255, std::min(255, full * covered / (samples * samples)));
}

// The pattern repeats after two icons, which are a whole number of pixels.
void rasterise(IconShape shape, int period, const ImFontAtlasRect& rect, ImTextureData& texture) {
  const auto pixel = [&](int x, int y) { return static_cast<ImU32*>(texture.GetPixelsAt(rect.x + x, rect.y + y)); };
  for (int y = 0; std::cmp_less(y, rect.h); ++y)
    for (int x = 0; std::cmp_less(x, rect.w); ++x)
      *pixel(x, y) = x < period && y < period ? coverage(shape, period / 2.0, x, y) : *pixel(x % period, y % period);
}

} // namespace

ImVec2 IconTile::uvAt(float x, float y) const {
  return {std::lerp(rect.uv0.x, rect.uv1.x, x / static_cast<float>(rect.w)),
          std::lerp(rect.uv0.y, rect.uv1.y, y / static_cast<float>(rect.h))};
}

IconTile IconTiles::tileFor(IconShape shape, double pitch) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  const int period = std::max(2, static_cast<int>(std::lround(2 * pitch)));
  const int periods = std::max(1, usualTileSize / period);
  IconTile tile{.icons = 2 * periods, .pitch = period / 2.0, .rect = {}};

  const auto known = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return entry.shape == shape && entry.halfPixels == period; });
  if (known != entries_.end()) {
    atlas.GetCustomRect(known->id, &tile.rect);
    return tile;
  }
  if (entries_.size() == tilesKept) {
    atlas.RemoveCustomRect(entries_.front().id);
    entries_.erase(entries_.begin());
  }
  entries_.push_back({shape, period, atlas.AddCustomRect(periods * period, periods * period, &tile.rect)});
  rasterise(shape, period, tile.rect, *atlas.TexData);
  return tile;
}

} // namespace bayeside
