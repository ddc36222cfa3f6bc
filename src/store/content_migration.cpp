#include "store/content_migration.h"

#include "content/assets/asset_codec.h"
#include "content/assets/audio_file.h"
#include "content/assets/imported_model.h"
#include "schema/describe.h"
#include "schema/pack.h"

namespace totality {
namespace {

struct V1Triangle {
    std::array<Vec3, 3> corners;
    Color color;
    float glow = 0;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::corners>("corners"), field<&S::color>("color"), field<&S::glow>("glow")};
    }
};

AssetData mesh_from(const std::vector<V1Triangle>& triangles) {
    if (triangles.empty()) return {};
    ImportedModel model{.surfaces = {Surface{}}};
    for (const auto& [corners, color, glow] : triangles) {
        for (const Vec3 corner : corners) {
            model.surfaces.front().indices.push_back(static_cast<std::uint32_t>(model.vertices.size()));
            model.vertices.push_back({.position = corner, .color = color, .glow = glow});
        }
    }
    return pack_asset(model);
}

/// Replaces one list of every definition of a kind with an asset, stored in place.
template <class Element, class Convert>
void replace_with_asset(Column& content, std::string_view kind, std::string_view old_key, const char* new_key,
                        Convert convert) {
    Column* catalog = content.find(kind);
    Column* defs = catalog != nullptr ? catalog->find("defs") : nullptr;
    Column* lists = defs != nullptr && defs->parts.size() == 1 ? defs->parts.front().find(old_key) : nullptr;
    if (lists == nullptr) return;
    std::vector<ByteString> assets;
    for (const std::vector<Element>& list : unpack<std::vector<std::vector<Element>>>(
             {.type = ColumnType::lists, .cells = defs->cells, .parts = {std::move(*lists)}})) {
        const AssetData asset = convert(list);
        assets.push_back({asset.bytes().empty() ? "" : "B" + std::string{asset.bytes()}});
    }
    Column packed = pack(assets);
    *lists = packed.parts.empty() ? Column{.type = ColumnType::strings} : std::move(packed.parts.front());
    lists->key = new_key;
}

Value stored_text(const char* text) {
    return {std::string{text}};
}

Value stored_color(std::uint32_t hex) {
    const Color color = rgb(hex);
    return {Value::Table{{"r", {double{color.r}}}, {"g", {double{color.g}}}, {"b", {double{color.b}}}}};
}

} // namespace

void convert_triangles_to_meshes(Column& content) {
    replace_with_asset<V1Triangle>(content, "models", "facets", "mesh", mesh_from);
}

void convert_samples_to_recordings(Column& content) {
    replace_with_asset<int>(content, "sounds", "samples", "recording", encode_samples);
}

void add_original_presentation(Value::Table& rules, const Content* /*content*/) {
    const Value yes{std::int64_t{1}};
    rules.push_back({"title", {Value::Table{{"name", stored_text("Totality")}}}});
    rules.push_back({"hud", {Value::Table{{"enemies", yes}}}});
    Value::Table theme{{"sky", {Value::Table{{"=eclipse", {Value::Table{}}}}}},
                       {"ornaments", yes},
                       {"text_font", stored_text("serif")}};
    for (const auto& [key, hex] : {std::pair{"background", 0x14101FU},
                                   {"text", 0xF3E8CCU},
                                   {"faded", 0xB4A990U},
                                   {"accent", 0xD9B25FU},
                                   {"highlight", 0xFFD27AU},
                                   {"good", 0xB8F08AU}})
        theme.push_back({key, stored_color(hex)});
    rules.push_back({"theme", {std::move(theme)}});

    Value::Table words;
    for (const auto& [key, noun] : {std::pair{"enemy", "foe"},
                                    {"decree", "Decree"},
                                    {"blessing", "blessing"},
                                    {"keepsake", "keepsake"},
                                    {"upgrade", "charm"}})
        words.push_back({key, {Value::Table{{"one", stored_text(noun)}}}});
    for (const auto& [key, phrase] : {std::pair{"mana", "mana"},
                                      {"ember", "the Ember"},
                                      {"cauldron", "the cauldron"},
                                      {"kills", "slain"},
                                      {"enemies_alive", "hunting you"},
                                      {"defeat", "The light goes out"},
                                      {"killed_by", "Slain by"},
                                      {"decree_offer", "The shrine decrees"},
                                      {"endless", "The endless dark"}})
        words.push_back({key, stored_text(phrase)});
    rules.push_back({"words", {std::move(words)}});
}

} // namespace totality
