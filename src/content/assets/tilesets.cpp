#include "content/assets/tilesets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace totality {
namespace {

/// Limited because a class name is copied for each layer or object that uses it.
constexpr std::size_t max_class_length = 100;

std::string class_text(pugi::xml_attribute attribute) {
    return std::string{std::string_view{attribute.value()}.substr(0, max_class_length)};
}

bool resembles_prop(std::string_view name) {
    std::string letters;
    for (const unsigned char byte : name)
        if (std::isspace(byte) == 0) letters += static_cast<char>(std::tolower(byte));
    return letters == "prop";
}

Vec2 pixels_in(pugi::xml_node node, const char* across, const char* down) {
    const Vec2 pixels{node.attribute(across).as_float(), node.attribute(down).as_float()};
    return std::isfinite(pixels.x + pixels.y) ? pixels : Vec2{};
}

TilesetImage image_in(pugi::xml_node node) {
    const pugi::xml_node xml = node.child("image");
    std::string_view key = (xml.empty() ? node.attribute("transparentcolor") : xml.attribute("trans")).value();
    if (key.starts_with('#')) key.remove_prefix(1);
    return {(xml.empty() ? node.attribute("image") : xml.attribute("source")).value(),
            key.empty() ? std::nullopt
                        : std::optional{static_cast<std::uint32_t>(std::strtoul(key.data(), nullptr, 16))}};
}

std::vector<std::pair<std::uint32_t, float>> animation_in(pugi::xml_node tile) {
    constexpr std::size_t max_frames = 256;
    std::vector<pugi::xml_node> nodes = children_named(tile.child("animation"), "frame", "");
    if (nodes.empty()) nodes = children_named(tile, "animation", "");
    std::vector<std::pair<std::uint32_t, float>> frames;
    for (const pugi::xml_node frame : nodes)
        if (!frame.attribute("tileid").empty() && frames.size() < max_frames)
            frames.emplace_back(frame.attribute("tileid").as_uint(),
                                static_cast<float>(std::max(frame.attribute("duration").as_int(), 1)) / 1000);
    return frames;
}

Tileset read_tileset(pugi::xml_node node, const Asset& file) {
    Tileset tileset{.name = node.attribute("name").value(),
                    .alignment = node.attribute("objectalignment").value(),
                    .tile_size = pixels_in(node, "tilewidth", "tileheight"),
                    .offset = pixels_in(node.child("tileoffset"), "x", "y"),
                    .file = file,
                    .image = image_in(node),
                    .margin = pixels_in(node, "margin", "").x,
                    .spacing = pixels_in(node, "spacing", "").x};
    if (node.attribute("columns").as_int() > 0) tileset.tile_count = node.attribute("tilecount").as_uint();
    const auto add = [&](std::uint32_t id, pugi::xml_node tile) {
        tileset.tiles[id] = {
            tiled_class_of(tile, fmt::format("tile {} of the tileset {}", id, quote(tileset.name)), file),
            tile.child("image").empty() ? pixels_in(tile, "imagewidth", "imageheight")
                                        : pixels_in(tile.child("image"), "width", "height"),
            image_in(tile),
            {pixels_in(tile, "x", "y"), pixels_in(tile, "width", "height")},
            animation_in(tile)};
    };
    const auto id_of = [](pugi::xml_node keyed) {
        return static_cast<std::uint32_t>(std::strtoul(keyed.name(), nullptr, 10));
    };
    for (const pugi::xml_node tile : children_named(node, "tile", "tiles")) {
        if (!tile.attribute("id").empty()) {
            add(tile.attribute("id").as_uint(), tile);
            continue;
        }
        // Tiled's older JSON format keys tiles by id, and stores their properties separately.
        for (const pugi::xml_node keyed : tile.children()) add(id_of(keyed), keyed);
    }
    for (const pugi::xml_node keyed : node.child("tileproperties").children())
        tileset.tiles[id_of(keyed)].meaning.prop = class_text(keyed.attribute("prop"));
    return tileset;
}

} // namespace

std::vector<pugi::xml_node> children_named(pugi::xml_node parent, const std::string& name, const std::string& plural) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : parent.children())
        if (child.name() == name || child.name() == plural) found.push_back(child);
    return found;
}

TiledClass tiled_class_of(pugi::xml_node node, const std::string& label, const Asset& asset) {
    // In JSON, a layer's `type` is the kind of layer, not its class.
    const bool has_type = node.name() != std::string_view{"layers"} && *node.attribute("class").value() == '\0';
    TiledClass meaning{class_text(node.child("properties").attribute("prop")), // Tiled's older JSON
                       class_text(node.attribute(has_type ? "type" : "class"))};
    std::vector<pugi::xml_node> properties = children_named(node.child("properties"), "property", "");
    if (properties.empty()) properties = children_named(node, "properties", "");
    for (const pugi::xml_node property : properties) {
        const std::string_view name = property.attribute("name").value();
        if (name == "prop")
            meaning.prop = class_text(property.attribute("value"));
        else if (resembles_prop(name))
            asset.warn(fmt::format(R"({} has a property {}, which is ignored; name it "prop")", label, quote(name)));
    }
    return meaning;
}

Tilesets read_tilesets(pugi::xml_node holder, const Asset& file) {
    Tilesets tilesets;
    for (const pugi::xml_node node : children_named(holder, "tileset", "tilesets")) {
        Tileset& tileset = tilesets[node.attribute("firstgid").as_uint()];
        const std::string source = node.attribute("source").value();
        if (source.empty()) {
            tileset = read_tileset(node, file);
            continue;
        }
        file.require_in_mod(source);
        try {
            const Asset external = file.open_relative(source);
            pugi::xml_document document;
            tileset = read_tileset(read_xml_or_json(external, document), external);
        } catch (const AssetError& error) {
            tileset.error = error;
        }
    }
    return tilesets;
}

} // namespace totality
