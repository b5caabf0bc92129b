#include "imgui_app/paint/painter.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_internal.h>

#include "core/base/unicode.hpp"

namespace bayeside {
namespace {

// ImGui sizes a font by ascent plus descent, which in IBM Plex Sans is 1.3 em.
constexpr double imguiSizePerEm = 1.3;

float narrow(double value) { return static_cast<float>(value); }

} // namespace

Painter::Painter(std::array<std::string, 2> fontFiles) : fontFiles_(std::move(fontFiles)) {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  ImDrawListSharedData* shared = ImGui::GetDrawListSharedData();
  shared->FontAtlas = io.Fonts;
  shared->SetCircleTessellationMaxError(0.1F);
  shared->InitialFlags =
      ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex | ImDrawListFlags_AntiAliasedFill;
  list_ = std::make_unique<ImDrawList>(shared);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  for (std::size_t weight = 0; weight < fonts_.size(); ++weight) {
    std::string& file = fontFiles_[weight];
    fonts_[weight] = io.Fonts->AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), 16, &config);
  }
}

Painter::~Painter() {
  list_.reset();
  ImGui::DestroyContext();
}

// ImGui::NewFrame and Render would do the same, and bring 40 kB of windows, tables and navigation into the page.
ImDrawData& Painter::paint(const Drawing& drawing, const Camera& camera, const Palette& palette) {
  camera_ = camera;
  palette_ = palette;
  opacity_ = 1;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontAtlasUpdateNewFrame(&atlas, ++frames_, true);
  frame_.Clear();
  frame_.Valid = true;
  frame_.DisplaySize = {narrow(camera.width), narrow(camera.height)};
  frame_.FramebufferScale = {1, 1};
  list_->_ResetForNewFrame();
  list_->PushTexture(atlas.TexRef);
  list_->PushClipRect({0, 0}, frame_.DisplaySize);
  for (const Mark& mark : drawing.marks) {
    opacity_ = mark.opacity;
    std::visit([this](const auto& shape) { paint(shape); }, mark.shape);
  }
  frame_.AddDrawList(list_.get());
  // The back end uploads these, and deletes them when it shuts down.
  frame_.Textures = &(ImGui::GetPlatformIO().Textures = atlas.TexList);
  for (ImTextureData* texture : atlas.TexList) texture->RefCount = 1;
  return frame_;
}

ImVec2 Painter::device(Point point) const {
  return {narrow(point.x * camera_.scale), narrow((point.y * camera_.scale) - camera_.top)};
}

ImVec2 Painter::snapped(Point point) const {
  const ImVec2 exact = device(point);
  return {std::floor(exact.x + 0.5F), std::floor(exact.y + 0.5F)};
}

ImU32 Painter::colour(Ink ink) const {
  const std::uint32_t rgb = palette_[ink];
  return IM_COL32(rgb >> 16U, (rgb >> 8U) & 0xFFU, rgb & 0xFFU, std::lround(255 * opacity_));
}

bool Painter::isVisible(double top, double bottom) const {
  constexpr double slack = 8;
  return (bottom + slack) * camera_.scale >= camera_.top &&
         (top - slack) * camera_.scale <= camera_.top + camera_.height;
}

void Painter::paint(const Box& box) {
  if (!isVisible(box.rect.y, box.rect.bottom())) return;
  // Edges are snapped to stay sharp. A circle has none, and must sit exactly on its line.
  const bool isCircle = box.rect.width == 2 * box.radius && box.rect.height == box.rect.width;
  const auto corner = [&](double x, double y) { return isCircle ? device({x, y}) : snapped({x, y}); };
  const ImVec2 from = corner(box.rect.x, box.rect.y);
  const ImVec2 to = corner(box.rect.right(), box.rect.bottom());
  const float radius = narrow(box.radius * camera_.scale);
  const float stroke =
      box.stroke == Ink::none ? 0 : std::max(1.0F, std::round(narrow(box.strokeWidth * camera_.scale) - 0.01F));
  const auto outline = [&] {
    const float inset = stroke / 2;
    if (isCircle) list_->PathArcTo(device(box.rect.centre()), radius - inset, 0, 6.2831853F * 31 / 32, 31);
    else
      list_->PathRect({from.x + inset, from.y + inset}, {to.x - inset, to.y - inset}, std::max(0.0F, radius - inset));
  };
  if (box.fill != Ink::none && stroke == 0 && !isCircle) {
    list_->AddRectFilled(from, to, colour(box.fill), radius);
  } else if (box.fill != Ink::none) {
    outline();
    list_->PathFillConvex(colour(box.fill));
  }
  if (stroke == 0) return;
  outline();
  list_->PathStroke(colour(box.stroke), ImDrawFlags_Closed, stroke);
}

void Painter::paint(const Line& line) {
  const auto [top, bottom] = std::ranges::minmax(line.points, {}, &Point::y);
  if (!isVisible(top.y, bottom.y)) return;
  const bool isRule = line.points.size() == 2 && (top.y == bottom.y || line.points[0].x == line.points[1].x);
  const float exactWidth = narrow(line.width * camera_.scale);
  const float width = std::max(1.0F, isRule ? std::round(exactWidth) : exactWidth);
  const auto place = [&](Point point) {
    if (!isRule) return device(point);
    // A rule of odd width is sharp along the middle of a pixel, and one of even width between two.
    const float half = std::fmod(width, 2.0F) / 2;
    const ImVec2 exact = device(point);
    const auto snap = [&](float value) { return std::floor(value - half + 0.5F) + half; };
    return top.y == bottom.y ? ImVec2{exact.x, snap(exact.y)} : ImVec2{snap(exact.x), exact.y};
  };
  const auto stroke = [&] { list_->PathStroke(colour(line.ink), ImDrawFlags_None, width); };

  // `left` is the distance to the next change between dash and gap.
  double left = line.dash > 0 ? line.dash : HUGE_VAL;
  bool inDash = true;
  list_->PathLineTo(place(line.points.front()));
  for (std::size_t i = 1; i < line.points.size(); ++i) {
    const Point from = line.points[i - 1];
    const Point to = line.points[i];
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    for (; left < length; left += line.dash) {
      list_->PathLineTo(place(between(from, to, left / length)));
      if (inDash) stroke();
      inDash = !inDash;
    }
    left -= length;
    if (inDash) list_->PathLineToMergeDuplicate(place(to));
  }
  stroke();
}

void Painter::paint(const Area& area) {
  const auto [top, bottom] = std::ranges::minmax(area.points, {}, &Point::y);
  if (!isVisible(top.y, bottom.y)) return;
  for (const Point corner : area.points) list_->PathLineToMergeDuplicate(device(corner));
  list_->PathFillConvex(colour(area.ink));
}

// Glyphs are placed by the core's own widths. ImGui would round the font's size, and text would drift from its box.
void Painter::paint(const Label& label) {
  if (label.text.empty() || !isVisible(label.origin.y - label.font.size, label.origin.y + label.font.size)) return;
  const double em = label.font.size * camera_.scale;
  const float bakedSize = std::max(1.0F, std::round(narrow(em * imguiSizePerEm)));
  const float density = narrow(em * imguiSizePerEm) / bakedSize;
  ImFontBaked* baked = fonts_[std::to_underlying(label.font.weight)]->GetFontBaked(bakedSize, density);
  const ImU32 ink = colour(label.ink);
  float x = device(label.origin).x;
  const float top = snapped(label.origin).y - (std::round(baked->Ascent) * density);
  for (std::string_view rest = label.text; !rest.empty();) {
    const char32_t character = takeCharacter(rest);
    const ImFontGlyph& glyph = *baked->FindGlyph(static_cast<ImWchar>(character));
    if (glyph.Visible) {
      list_->PrimReserve(6, 4);
      list_->PrimRectUV({x + (glyph.X0 * density), top + (glyph.Y0 * density)},
                        {x + (glyph.X1 * density), top + (glyph.Y1 * density)}, {glyph.U0, glyph.V0},
                        {glyph.U1, glyph.V1}, ink);
    }
    x += narrow(advanceOf(character, label.font.weight) * em);
  }
}

void Painter::paint(const Clip& clip) {
  if (const auto& rect = clip.rect)
    list_->PushClipRect(snapped({rect->x, rect->y}), snapped({rect->right(), rect->bottom()}), true);
  else list_->PopClipRect();
}

// A tile of many icons at a time: 10,000 take a few dozen quads.
void Painter::paint(const Icons& icons) {
  const IconTile tile = tiles_.tileFor(icons.shape, icons.pitch * camera_.scale);
  const ImVec2 origin = snapped(icons.origin);
  const ImU32 ink = colour(icons.ink);
  const auto pixels = [&](int count) { return std::floor(narrow(count * tile.pitch) + 0.25F); };
  const auto fill = [&](int columns, int firstRow, int endRow) {
    for (int row = firstRow; row < endRow; row += tile.icons - (row % tile.icons)) {
      const int tileRow = row - (row % tile.icons);
      const float top = pixels(row);
      const float bottom = pixels(std::min(endRow, tileRow + tile.icons));
      if (origin.y + bottom < 0 || origin.y + top > narrow(camera_.height)) continue;
      for (int column = 0; column < columns; column += tile.icons) {
        const float left = pixels(column);
        const float right = pixels(std::min(columns, column + tile.icons));
        list_->PrimReserve(6, 4);
        list_->PrimRectUV({origin.x + left, origin.y + top}, {origin.x + right, origin.y + bottom},
                          tile.uvAt(0, top - pixels(tileRow)), tile.uvAt(right - left, bottom - pixels(tileRow)), ink);
      }
    }
  };
  const int fullRows = icons.count / icons.columns;
  fill(icons.columns, 0, fullRows);
  fill(icons.count % icons.columns, fullRows, fullRows + 1);
}

} // namespace bayeside
