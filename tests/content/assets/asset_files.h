/// Builds small model, map and audio files for tests, and reads them as assets.
#pragma once

#include "content/assets/asset.h"
#include "support/test_folder.h"

namespace totality {

template <class Number> std::string bytes_of(std::initializer_list<Number> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

template <class Read> auto read_from(const std::string& bytes, Read read) {
    const TestFolder mod;
    mod.write("kind/asset", bytes);
    std::size_t budget = asset_budget;
    return read(Asset{mod.path, file_location((mod.path / "kind/id.toml").string()), "asset", budget});
}

/// A .glb whose scene is node 0, and whose one buffer is `data`.
inline std::string glb_of(const std::string& tables, const std::string& data) {
    std::string json = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "buffers": [{"byteLength": )" +
                       std::to_string(data.size()) + "}], " + tables + "}";
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto json_size = static_cast<int>(json.size());
    const auto data_size = static_cast<int>(data.size());
    return "glTF" + bytes_of({2, 28 + json_size + data_size, json_size}) + "JSON" + json +
           bytes_of({data_size, 0x4E4942}) + data;
}

/// A triangle with corners at the origin, a metre in front of it, and a metre above it.
inline std::string one_triangle() {
    return bytes_of<float>({0, 0, 0, 0, 0, 1, 0, 1, 0});
}

/// Returns every warning from reading the bytes, one on each line.
template <class Read> std::string warnings_from(const std::string& bytes, Read read) {
    return read_from(bytes, [&](const Asset& asset) {
        read(asset);
        std::string lines;
        for (const Diagnostics::Diagnostic& diagnostic : asset.warnings().entries()) lines += diagnostic.message + "\n";
        return lines;
    });
}

template <class Read> std::string error_from(const std::string& bytes, Read read) {
    return thrown_message_of([&] { read_from(bytes, read); });
}

} // namespace totality
