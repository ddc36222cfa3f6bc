#include "packaging/web_package.h"

#include "content/translation/languages.h"
#include "content/translation/po_file.h"
#include "core/escape_html.h"
#include "core/hash.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace totality {
namespace {

std::string json_text(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// One line of JSON that gives each file's name and size, and then their bytes.
std::string packed_files(const PackageFiles& files) {
    nlohmann::json index = nlohmann::json::array();
    std::string bytes;
    for (const auto& [name, file] : files) {
        index.push_back(file.is_deferred ? nlohmann::json{name, 0, true} : nlohmann::json{name, file.bytes.size()});
        if (!file.is_deferred) bytes += file.bytes;
    }
    return json_text(index) + "\n" + bytes;
}

/// The translations of the page's own messages, as JSON that is safe inside a script element.
std::string page_messages(const PackageFiles& files) {
    nlohmann::json messages = nlohmann::json::object();
    Diagnostics ignored; // the export has checked them
    for (const auto& [name, file] : files)
        if (name.ends_with(".po"))
            for (const PoEntry& entry : parse_po(file.bytes, file_location(name), ignored))
                if (entry.context == "web page" && !entry.is_fuzzy)
                    messages[language_code(std::filesystem::path{name}.stem().string())].emplace(
                        entry.id, entry.translations.front());
    std::string text;
    for (const char letter : json_text(messages)) text += letter == '<' ? "\\u003c" : std::string{letter};
    return text;
}

/// Replaces each `$name`. What is put in is not searched again.
std::string filled_page(std::string_view page, const std::map<std::string_view, std::string>& values) {
    std::string filled;
    for (std::size_t at = 0; (at = page.find('$')) != std::string_view::npos;) {
        const std::string_view name =
            page.substr(at + 1, page.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1) - at - 1);
        filled.append(page.substr(0, at)).append(values.contains(name) ? values.at(name) : "");
        page.remove_prefix(at + 1 + name.size());
    }
    return filled.append(page);
}

std::string css_color(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", std::lround(255 * color.r), std::lround(255 * color.g),
                       std::lround(255 * color.b));
}

} // namespace

PackageFiles web_package(const ExportedGame& game, const std::filesystem::path& runtime) {
    PackageFiles versioned{{"files.bin", {packed_files(game.files)}}};
    add_folder(versioned, "", runtime / "page");
    const std::string background = css_color(game.theme.background);
    nlohmann::json manifest{{"name", game.title},      {"description", game.tagline},    {"start_url", "."},
                            {"display", "fullscreen"}, {"background_color", background}, {"theme_color", background}};
    PackageFiles site;
    for (const int side : {192, 512}) {
        const std::string name = fmt::format("icon-{}.png", side);
        site[name] = {encode_png(square_icon(game.icon, side))};
        manifest["icons"].push_back({{"src", name}, {"sizes", fmt::format("{0}x{0}", side)}, {"type", "image/png"}});
    }
    site["manifest.json"] = {json_text(manifest)};

    // All but the entry points go in a folder named after their hash, so that no cache can mix two versions.
    Hash hash;
    for (const auto& [name, file] : versioned) hash.add(file.bytes.data(), file.bytes.size());
    for (const auto& [name, file] : game.files)
        if (file.is_deferred) hash.add(file.bytes.data(), file.bytes.size());
    const std::string version = "v-" + hash.text().substr(0, 12);
    const std::size_t wasm_size = versioned["game.wasm"].bytes.size();
    const std::size_t files_size = versioned["files.bin"].bytes.size();
    std::string preloads;
    for (auto& [name, file] : versioned) {
        if (name.ends_with(".js"))
            preloads += fmt::format("<link rel=\"modulepreload\" href=\"{}/{}\">\n  ", version, name);
        site[fmt::format("{}/{}", version, name)] = std::move(file);
    }
    nlohmann::json cached = nlohmann::json::array();
    for (const auto& [name, file] : site) cached.push_back(name);
    for (const auto& [name, file] : game.files)
        if (file.is_deferred) site[fmt::format("{}/deferred/{}", version, name)] = file;

    site["service-worker.js"] = {"const SITE = " + json_text({{"version", version}, {"files", cached}}) + ";\n" +
                                 read_package_file(runtime / "service-worker.js")};
    site["index.html"] = {filled_page(read_package_file(runtime / "index.html"),
                                      {{"version", version},
                                       {"preloads", preloads},
                                       {"messages", page_messages(game.files)},
                                       {"wasm_size", std::to_string(wasm_size)},
                                       {"files_size", std::to_string(files_size)},
                                       {"title", escape_html(game.title)},
                                       {"tagline", escape_html(game.tagline)},
                                       {"save_folder", game.save_folder},
                                       {"background", background},
                                       {"text", css_color(game.theme.text)},
                                       {"accent", css_color(game.theme.accent)},
                                       {"font", game.theme.text_font == "serif" ? "serif" : "sans-serif"}})};
    site["licenses.txt"] = {game.licenses};
    return site;
}

} // namespace totality
