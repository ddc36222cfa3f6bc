#include "lab/content_lookup.h"
#include "content/loading/load_content.h"

#include <fmt/format.h>

namespace totality {

void require_kind(std::string_view kind) {
    const std::vector<std::string_view> kinds = content_kinds();
    if (std::ranges::find(kinds, kind) == kinds.end())
        throw BadCommand{fmt::format("unknown kind {}{}", quote(kind), suggest(kind, kinds))};
}

std::size_t require_id(const Content& content, std::string_view kind, std::string_view id) {
    const IdRegistry registry = id_registry_of(content);
    if (const auto index = registry.find(kind, id)) return *index;
    throw BadCommand{registry.unknown_id_message(kind, id)};
}

GrantableId require_grantable(const Content& content, const std::string& name) {
    std::vector<std::string_view> known;
    std::vector<std::string> paths;
    GrantableId found;
    const auto search = [&]<class Def>(const Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i) {
            known.emplace_back(catalog.ids[i]);
            const std::string path = id_path(Def::kind, catalog.ids[i]);
            if (name != path && name != catalog.ids[i]) continue;
            paths.push_back(path);
            found = Id<Def>::at(i);
        }
    };
    std::apply([&](const auto&... catalogs) { (search(catalogs), ...); },
               std::tie(content.weapons, content.items, content.upgrades, content.party_buffs, content.pacts));
    if (paths.empty())
        throw BadCommand{fmt::format("no weapon, item, upgrade, blessing or Decree is called {}{}", quote(name),
                                     suggest(name, known))};
    if (paths.size() > 1)
        throw BadCommand{fmt::format("{} could be {}; give one of those", quote(name), fmt::join(paths, " or "))};
    return found;
}

int require_level(const Content& content, GrantableId grantable, int level) {
    if (level > max_level_of(content, grantable))
        throw BadCommand{fmt::format("{} has no level {}; its last is {}", quote(label_of(content, grantable).id),
                                     level, max_level_of(content, grantable))};
    return level;
}

Build require_build(const Content& content, std::span<const StartingItemOption> starting_items) {
    Build build;
    for (const auto& [name, level] : starting_items) {
        const GrantableId grantable = require_grantable(content, name);
        build.set(grantable, require_level(content, grantable, level));
    }
    return build;
}

std::string shell_quote(std::string_view text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:=,";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string{text};
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
    return word + "'";
}

} // namespace totality
