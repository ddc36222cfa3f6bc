#include "lab/lookup.h"
#include "content/load.h"
#include <fmt/format.h>

namespace totality {

void require_kind(std::string_view kind) {
    const std::vector<std::string_view> kinds = content_kinds();
    if (std::ranges::find(kinds, kind) == kinds.end())
        throw BadCommand{fmt::format("unknown kind {}{}", quote(kind), suggest(kind, kinds))};
}

std::size_t require_id(const Content& content, std::string_view kind, std::string_view id) {
    const Directory directory = directory_of(content);
    if (const auto index = directory.find(kind, id)) return *index;
    throw BadCommand{directory.unknown(kind, id)};
}

Gift require_gift(const Content& content, const std::string& name) {
    std::vector<std::string_view> known;
    std::vector<std::string> paths;
    Gift found;
    const auto search = [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i) {
            known.emplace_back(catalog.ids[i]);
            const std::string path = fmt::format("{}/{}", Def::kind, catalog.ids[i]);
            if (name != path && name != catalog.ids[i]) continue;
            paths.push_back(path);
            found = Id<Def>::at(i);
        }
    };
    std::apply([&](const auto&... catalogs) { (search(catalogs), ...); },
               std::tie(content.weapons, content.items, content.upgrades, content.blessings, content.decrees));
    if (paths.empty())
        throw BadCommand{fmt::format("no weapon, item, upgrade, blessing or Decree is called {}{}", quote(name),
                                     suggest(name, known))};
    if (paths.size() > 1)
        throw BadCommand{fmt::format("{} could be {}; give one of those", quote(name), fmt::join(paths, " or "))};
    return found;
}

int require_level(const Content& content, Gift gift, int level) {
    if (level > top_level(content, gift))
        throw BadCommand{fmt::format("{} has no level {}; its last is {}", quote(label_of(content, gift).id), level,
                                     top_level(content, gift))};
    return level;
}

Build require_build(const Content& content, std::span<const GiftOption> gifts) {
    Build build;
    for (const auto& [name, level] : gifts) {
        const Gift gift = require_gift(content, name);
        build.set(gift, require_level(content, gift, level));
    }
    return build;
}

std::string shell_word(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:=,";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string{text};
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
    return word + "'";
}

} // namespace totality
