/// The `list` and `show` subcommands.
#include "cli/commands.h"
#include "content/loading/load_content.h"
#include "content/text/card_text.h"
#include "lab/content_lookup.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// What its card says at each level, to the default character.
Value cards_of(const std::string& kind, const std::string& name, const Content& content) {
    const GrantableId id = require_grantable(content, id_path(kind, name));
    Build build = starting_build(content, content.rules().character);
    build.set(id, 0);
    Value::List levels;
    for (int level = 0; level < (id.as<PartyBuffDef>() ? 1 : max_level_of(content, id));
         ++level, add_to_build(build, id, content)) {
        const CardText card = offered_card(content, build, id);
        Value::List changes;
        for (const auto& [label, before, after] : card.changes)
            changes.push_back({fmt::format("{}: {}{}{}", label, before, before.empty() ? "" : " > ", after)});
        levels.push_back({Value::Table{{"title", {card.title}},
                                       {"tag", {card.tag}},
                                       {"flavour", {card.flavour}},
                                       {"rules", {card.rules}},
                                       {"price", {card.price}},
                                       {"last_level", {card.last_level}},
                                       {"changes", {changes}}}});
    }
    return {Value::Table{{"cards", {levels}}}};
}

} // namespace

void run_list(const Options& options, const Content& content) {
    if (options.kind == "languages") return list_languages(options);
    const IdRegistry registry = id_registry_of(content);
    Value::List ids;
    for (const std::string& id : registry.ids(plural_kind(options.kind))) {
        if (options.json)
            ids.push_back({id});
        else
            fmt::print("{}\n", id);
    }
    if (options.json) print({ids}, options);
}

void run_show(const Options& options, const Content& content) {
    const std::string kind = plural_kind(options.kind);
    require_id(content, kind, options.id);
    print(options.card ? cards_of(kind, options.id, content) : definition_of(content, kind, options.id), options);
}

} // namespace totality
