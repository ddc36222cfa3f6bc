#include "fuzz/fuzzed_assets.h"

#include "content/assets/asset_codec.h"
#include "content/assets/asset_files.h"
#include "content/assets/audio_file.h"
#include "content/assets/audio_stream.h"
#include "content/assets/gltf.h"
#include "content/assets/sprite_sheet.h"

namespace totality {
namespace {

std::string seed_picture() {
    Image image = Image::transparent(16, 8);
    for (int i = 0; i < 8; ++i) image.set(2 * i, i, {200, 40, 40, 255});
    return encode_png(image);
}

/// The bytes are one file of a mod that also has a picture.
template <class Read> bool accepts_asset(const std::string& bytes, Read read) {
    static const TestFolder mod;
    mod.write("picture.png", seed_picture());
    mod.write("asset", bytes);
    std::size_t budget = asset_budget;
    try {
        read(Asset{mod.path, file_location((mod.path / "models/a.toml").string()), "asset", budget});
        return true;
    } catch (const AssetError&) {
        return false;
    } catch (const SettingError&) {
        return false;
    }
}

/// Whatever is imported must be drawn, and the renderer draws only what unpacks.
template <class T> void require_unpacks(const T& value) {
    if (!unpack_asset<T>(pack_asset(value))) throw std::logic_error{"an imported asset does not unpack"};
}

} // namespace

std::vector<std::string> gltf_seeds() {
    return {glb_of(
        R"("nodes": [{"children": [1, 2]}, {"mesh": 0, "skin": 0}, {"name": "Bone", "mesh": 0}], "skins": [{"joints": [2]}],
 "meshes": [{"primitives": [{"material": 0, "mode": 5, "attributes": {"POSITION": 0, "NORMAL": 0, "TEXCOORD_0": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
 "materials": [{"alphaMode": "MASK", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
 "textures": [{"source": 0}], "images": [{"uri": "picture.png"}],
 "animations": [{"name": "Walk", "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}], "samplers": [{"input": 3, "output": 2}]}],
 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}, {"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 36, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC4"},
  {"bufferView": 0, "byteOffset": 16, "componentType": 5126, "count": 2, "type": "SCALAR"}],
 "bufferViews": [{"buffer": 0, "byteLength": 48}])",
        one_triangle() + bytes_of({255, 255, 255}))};
}

bool reads_gltf(const std::string& bytes) {
    return accepts_asset(bytes, [](const Asset& asset) { require_unpacks(read_gltf(asset, {})); });
}

std::vector<std::string> sprite_seeds() {
    return {seed_picture(), R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 90},
 {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "spriteSourceSize": {"x": 1, "y": 2}, "sourceSize": {"w": 12}}],
 "meta": {"image": "picture.png", "frameTags": [{"name": "walk_left", "from": 0, "to": 1, "direction": "pingpong"}]}})"};
}

bool reads_sprite(const std::string& bytes) {
    return accepts_asset(bytes, [](const Asset& asset) {
        require_unpacks(read_sprite_sheet(asset, {.frame = {8, 8}}, {}));
    });
}

std::vector<std::string> music_seeds() {
    return {"RIFF" + bytes_of({436}) + "WAVEfmt " + bytes_of({16, 1 | 2 << 16, 8000, 32000, 4 | 16 << 16}) + "data" +
            bytes_of({400}) + std::string(400, '\x21')};
}

bool reads_music(const std::string& bytes) {
    return accepts_asset(bytes, [](const Asset& asset) {
        const std::string file = read_music_file(asset);
        std::array<float, 4096> samples{};
        if (AudioStream{file}.read(samples) == 0) throw std::logic_error{"accepted music does not play"};
    });
}

} // namespace totality
