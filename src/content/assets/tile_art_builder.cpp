#include "content/assets/tile_art_builder.h"

#include <fmt/format.h>

namespace totality {

std::uint16_t TileArtBuilder::image_of(const Tileset& tileset, const TilesetImage& source) {
    constexpr std::size_t max_images = 1024;
    constexpr std::size_t max_pixels = std::size_t{max_image_side} * max_image_side;
    if (source.file.empty() || !tileset.file)
        map_.reject(fmt::format("the tileset {} has no image file to draw; give it one", quote(tileset.name)));
    const Asset file = tileset.file->open_relative(source.file);
    if (const auto known = images_.find(file.path()); known != images_.end()) return known->second;
    Image& image = art_.images.emplace_back(read_image(file));
    pixels_ += image.pixels().size();
    if (art_.images.size() > max_images || pixels_ > max_pixels)
        map_.reject(fmt::format("draws from more than {} pictures, or more pixels than one of {} by {} has", max_images,
                                max_image_side, max_image_side));
    for (int y = 0; source.transparent && y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            if (const auto [r, g, b, alpha] = image.at(x, y); (r * 256U + g) * 256U + b == *source.transparent)
                image.set(x, y, {});
    return images_[file.path()] = static_cast<std::uint16_t>(art_.images.size() - 1);
}

TileFrame TileArtBuilder::frame_of(const Tileset& tileset, std::uint32_t id) {
    const auto own = tileset.tiles.find(id);
    const bool has_own_image = own != tileset.tiles.end() && !own->second.image.file.empty();
    TileFrame frame{image_of(tileset, has_own_image ? own->second.image : tileset.image)};
    const Image& image = art_.images[frame.image];
    const auto pixels = [](float count) { return static_cast<int>(std::clamp(count, 0.0F, 2.0F * max_image_side)); };
    if (has_own_image) {
        const auto [corner, size] = own->second.part;
        frame.area = size == Vec2{} ? PixelRect{0, 0, image.width, image.height}
                                    : PixelRect{pixels(corner.x), pixels(corner.y), pixels(size.x), pixels(size.y)};
    } else {
        const Vec2 step = tileset.tile_size + Vec2{tileset.spacing, tileset.spacing};
        const auto columns = static_cast<std::uint32_t>(std::max(
            (image.width - pixels(tileset.margin) + pixels(tileset.spacing)) / std::max(pixels(step.x), 1), 1));
        const std::uint32_t row = id / columns;
        frame.area = {pixels(tileset.margin + static_cast<float>(id % columns) * step.x),
                      pixels(tileset.margin + static_cast<float>(row) * step.y), pixels(tileset.tile_size.x),
                      pixels(tileset.tile_size.y)};
    }
    if (!frame.area.lies_within(image))
        map_.reject(fmt::format("uses tile {} of the tileset {}, which is past the end of its picture; erase it", id,
                                quote(tileset.name)));
    return frame;
}

std::uint32_t TileArtBuilder::picture_of(const Tileset& tileset, std::uint32_t id) {
    if (const auto known = pictures_.find({&tileset, id}); known != pictures_.end()) return known->second;
    TilePicture picture;
    if (const auto own = tileset.tiles.find(id); own != tileset.tiles.end())
        for (const auto& [shown, seconds] : own->second.animation)
            picture.frames.emplace_back(frame_of(tileset, shown)).seconds = seconds;
    if (picture.frames.empty()) picture.frames.push_back(frame_of(tileset, id));
    art_.pictures.push_back(std::move(picture));
    return pictures_[{&tileset, id}] = static_cast<std::uint32_t>(art_.pictures.size() - 1);
}

Vec2 TileArtBuilder::size_of(const Tileset& tileset, std::uint32_t id) {
    const std::uint32_t picture = picture_of(tileset, id);
    const PixelRect area = art_.pictures[picture].frames.front().area;
    return {static_cast<float>(area.width), static_cast<float>(area.height)};
}

void TileArtBuilder::add(const Tileset& tileset, std::uint32_t id, DrawnTile tile) {
    if (art_.tiles.size() == max_drawn_tiles)
        map_.reject(fmt::format("has more than {} tiles to draw, in all its layers; make it smaller", max_drawn_tiles));
    tile.picture = picture_of(tileset, id);
    art_.tiles.push_back(tile);
}

} // namespace totality
