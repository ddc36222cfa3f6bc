#include "packaging/export_game.h"

#include "content/assets/asset.h"
#include "content/assets/asset_codec.h"
#include "content/loading/load_content.h"
#include "content/translation/check_translations.h"
#include "content/translation/languages.h"
#include "packaging/mod_files.h"
#include "packaging/web_package.h"
#include "packaging/windows_program.h"
#include "platform/files.h"
#include "platform/process.h"

#include "schema/key_path.h"
#include "schema/toml.h"
#include "schema/toml_edit.h"
#include <fmt/format.h>

namespace totality {
namespace {

namespace fs = std::filesystem;

/// A disc in the theme's colours, for a game that has no icon.
Image plain_icon(const ThemeDef& theme) {
    constexpr int side = 256;
    Image icon = Image::transparent(side, side);
    const auto byte = [](float channel) { return static_cast<std::uint8_t>(255 * saturate(channel)); };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float out = length(Vec2{static_cast<float>(x), static_cast<float>(y)} - Vec2{127.5F, 127.5F});
            const Color color = mix(theme.accent, theme.background, saturate(out - 72));
            icon.set(x, y, {byte(color.r), byte(color.g), byte(color.b), byte(126 - out)});
        }
    }
    return icon;
}

std::string license_text(std::span<const ContentPack> packs, const ExportedGame& game, const fs::path& runtime) {
    std::string text = game.title + "\n";
    for (const ContentPack& pack : packs) {
        if (!pack.info.author.empty()) text += fmt::format("{} is by {}.\n", pack.info.name, pack.info.author);
        if (!pack.info.license.empty())
            text += fmt::format("The licence of {} is {}.\n", pack.info.name, pack.info.license);
    }
    for (const auto& [name, file] : game.files)
        if (is_license_file(name)) text += fmt::format("\n==== {} ====\n\n{}\n", name, file.bytes);
    return text + "\n==== The engine, and the libraries and fonts that it carries ====\n\n" +
           read_package_file(runtime / "licenses.txt");
}

ExportedGame gather_game(std::span<const ContentPack> packs, const Content& content,
                         const std::set<fs::path>& assets_read, const fs::path& runtime, const fs::path& translations) {
    const RulesDef& rules = content.rules();
    const std::optional<Image> icon = unpack_asset<Image>(rules.title.icon_image);
    const std::string own_name = save_folder_of(packs.front().info.standalone ? packs.front().info : packs.back().info);
    ExportedGame game{rules.title.name, rules.title.tagline, own_name,
                      own_name,         rules.theme,         icon ? *icon : plain_icon(rules.theme)};
    for (std::size_t i = 0; i < packs.size(); ++i) {
        const std::string folder = i == 0 ? "content/" : fmt::format("{}/{:02}/", bundled_mods_folder, i);
        PackageFiles own = played_files(packs[i], assets_read);
        // A mod with no name of its own is called by its folder, which is about to change.
        if (i > 0 || packs[i].info.standalone) {
            std::string& manifest = own["mod.toml"].bytes;
            manifest = with_value_set(manifest, KeyPath{"name"}, {packs[i].info.name});
        }
        for (auto& [name, file] : own) game.files[folder + name] = std::move(file);
    }
    add_folder(game.files, "fonts/", runtime / "fonts");
    if (rules.theme.text_font != "serif" && rules.theme.number_font != "serif" && packs.front().info.standalone)
        std::erase_if(game.files, [](const auto& entry) { return entry.first.starts_with("fonts/EBGaramond"); });
    game.files.erase("fonts/Inter-Regular.otf"); // only the workshop uses it
    std::vector<fs::path> folders(packs.size());
    std::ranges::transform(packs, folders.begin(), &ContentPack::files_folder);
    const Languages languages{translations, folders};
    for (const std::string& code : languages.codes())
        for (const fs::path& file : languages.files_of(code))
            if (file.parent_path() == translations)
                game.files[fmt::format("{}/{}", translations_folder_name, file.filename().string())] = {
                    read_package_file(file)};
    for (auto& [name, file] : game.files)
        file.is_deferred =
            lowercase_extension(name) == ".po" || (name.starts_with("fonts/") && !name.ends_with(".otf"));
    game.licenses = license_text(packs, game, runtime);
    return game;
}

/// The runtime of the platform that this runs on has no copy of the program.
std::string program_in(const fs::path& runtime, const char* name) {
    return read_package_file(exists(runtime / name) || !exists(runtime / "own-program") ? runtime / name
                                                                                        : program_file());
}

} // namespace

fs::path find_runtime(ExportTarget target, const fs::path& runtimes) {
    fs::path runtime = runtimes / name_of(target);
    if (std::error_code unreachable; exists(runtime / "version.txt", unreachable)) return runtime;
    throw FileError{
        runtime.string(),
        fmt::format("is missing, so there is no program for {0}. Copy that folder from a "
                    "package that has it, or give its place to --runtime. In a checkout, `./run export` makes it",
                    name_of(target))};
}

std::optional<std::string> export_game(std::span<const ContentPack> packs, ExportTarget target, const fs::path& runtime,
                                       const fs::path& translations, Diagnostics& diagnostics) {
    if (const std::string found = read_package_file(runtime / "version.txt"),
        wanted = fmt::format("{} {}", name_of(target), TOTALITY_VERSION);
        found.substr(0, found.find_first_of("\r\n")) != wanted)
        throw FileError{runtime.string(),
                        fmt::format("is the runtime {}, and this needs {}",
                                    quote(found.substr(0, found.find_first_of("\r\n"))), quote(wanted))};
    std::set<fs::path> assets_read;
    const std::optional<Content> content = resolve_content(packs, diagnostics, {.files_read = &assets_read});
    if (content) check_translations(*content, packs, diagnostics);
    if (!content || !diagnostics.ok()) return std::nullopt;
    ExportedGame game = gather_game(packs, *content, assets_read, runtime, translations);
    if (target == ExportTarget::web) return zip_of(web_package(game, runtime));

    PackageFiles& files = game.files;
    files["licenses.txt"] = {game.licenses};
    if (target == ExportTarget::windows) {
        files[game.file_name + ".exe"] = {as_windowed_program(program_in(runtime, "totality.exe"), game.icon)};
    } else {
        files[game.file_name] = {program_in(runtime, "totality"), true};
        files["icon.png"] = {encode_png(square_icon(game.icon, 256))};
        add_folder(files, "lib/", runtime / "lib");
    }
    return zip_of(files, game.file_name + "/");
}

} // namespace totality
