#include "formats/borders/exports.hpp"
#include "formats/picture/png.hpp"
#include "json/forms/borders/outlines.hpp"
#include "json/forms/borders/palette.hpp"

#include <fmt/core.h>

#include <cmath>

namespace comarca::formats {
namespace {

using namespace borders;

constexpr double max_pixels = 1 << 26;
/// Below this many pixels to a cell, lines would hide the cells.
constexpr double least_scale_with_lines = 4;

class Painter {
public:
    Painter(const Played& played, const json::Sheet& sheet, double scale, Image& image)
        : played_(played), sheet_(sheet), scale_(scale), mark_(scale * sheet.mark_size()), image_(image) {}

    void paint_cells() {
        for (const auto& [from, to] : sheet_.links()) {
            image_.draw_line(scaled(from), scaled(to), 0.1 * mark_, json::ink.with_alpha(120));
        }
        for (std::size_t cell = 0; cell < played_.map.owners().size(); ++cell) {
            json::Sheet::Corners corners = sheet_.corners(CellId{cell});
            std::ranges::transform(corners, corners.begin(), [&](Pixel corner) { return scaled(corner); });
            image_.fill_polygon({corners.data(), corners.size()}, colour_of(cell));
        }
    }

    void paint_borders() {
        const auto owner_of = [&](std::size_t cell) { return played_.map.owners()[cell]; };
        json::for_each_side(sheet_, owner_of, [&](const json::CellSide& side) {
            if (side.region >= 0 && !(side.outermost && sheet_.is_tiled())) {
                image_.draw_line(scaled(side.from), scaled(side.to), std::max(1.0, 0.07 * scale_), json::ink);
            }
            return true;
        });
    }

    void paint_cities() {
        std::size_t index = 0;
        for (const Realm& realm : played_.map.scenario().realms) {
            const Colour colour = played_.colours[index++];
            for (const City& city : realm.cities) {
                const double radius = (&city == realm.cities.data() ? 0.42 : 0.3) * mark_;
                if (!city.lost) {
                    image_.fill_disc(scaled(sheet_.centre(city.at)), radius, json::paper);
                    image_.fill_disc(scaled(sheet_.centre(city.at)), radius - 0.09 * mark_, colour);
                }
            }
        }
    }

private:
    [[nodiscard]] Pixel scaled(Pixel at) const { return {at.x * scale_, at.y * scale_}; }

    [[nodiscard]] Colour colour_of(std::size_t cell) const {
        const Colour ground = json::terrain_colour(played_.map.scenario().terrain[cell]);
        const Owner owner = played_.map.owners()[cell];
        if (owner == nobody) {
            return ground;
        }
        return (owner == disputed ? json::disputed_tint : played_.colours[owner].with_alpha(json::tint_opacity))
            .over(ground);
    }

    const Played& played_;
    const json::Sheet& sheet_;
    double scale_;
    double mark_;
    Image& image_;
};

} // namespace

Result<std::string> borders_png(const Played& played, const PictureOptions& options) {
    const json::Sheet sheet(played);
    const double scale = sheet.scale_or_default(options.scale);
    const double width = std::ceil(sheet.width() * scale);
    const double height = std::ceil(sheet.height() * scale);
    if (width * height > max_pixels) {
        return fail(ErrorCode::too_large,
                    fmt::format("the picture would be {:.0f} x {:.0f} pixels, and the limit is {:.0f}; lower the scale",
                                width, height, max_pixels));
    }
    Image image(static_cast<int>(width), static_cast<int>(height), json::paper);
    Painter painter(played, sheet, scale, image);
    painter.paint_cells();
    if (scale >= least_scale_with_lines) {
        painter.paint_borders();
    }
    if (options.cities) {
        painter.paint_cities();
    }
    return write_png(image);
}

} // namespace comarca::formats
