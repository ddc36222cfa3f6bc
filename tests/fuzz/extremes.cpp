#include "fuzz/extremes.h"

#include "content/load.h"
#include "core/match.h"
#include "schema/column.h"
#include "schema/type.h"

namespace totality {
namespace {

void gather_dials(const Type& type, void* value, const About& about, const std::string& path,
                  std::vector<Dial>& dials) {
    const auto add = [&](auto set) {
        if (std::isfinite(about.max))
            dials.push_back({path, &about, false, [&about, set](bool up) { set(up ? about.max : about.min); }});
    };
    match(
        type.shape, [](const auto&) {},
        [&](shape::Real) { add([value](double end) { *static_cast<float*>(value) = static_cast<float>(end); }); },
        [&](const shape::Integer& integer) {
            add([&integer, value](double end) { integer.set(value, static_cast<std::int64_t>(end)); });
        },
        [&](const shape::Record& record) {
            for (const Field& field : record.authored())
                gather_dials(field.type(), field.in(value), field.about, path + "." + std::string{field.key}, dials);
        },
        [&](const shape::Optional& optional) {
            if (optional.get(value) != nullptr)
                gather_dials(optional.element(), optional.fill(value), about, path, dials);
        },
        [&](const shape::Verb& verb) {
            gather_dials(verb.records[verb.index(value)](), verb.get(value), about, path, dials);
        },
        [&](const shape::List& list) {
            const std::size_t size = list.size(value);
            const auto stretch = [&list, &about, value, size](bool up) {
                list.resize(value, up ? about.most : 0);
                for (std::size_t i = size; i < list.size(value); ++i)
                    list.element().copy(list.at(value, i), list.at(value, i % size));
            };
            if (list.resize != nullptr && size > 0) dials.push_back({path, &about, true, stretch});
            for (std::size_t i = 0; i < size; ++i)
                gather_dials(list.element(), list.at(value, i), about, path + "[" + std::to_string(i + 1) + "]", dials);
        });
}

/// Applies all these changes if the content stays valid. Otherwise tries each half of them, recursively.
void turn_if_accepted(Content& content, std::span<const std::pair<std::size_t, bool>> turns) {
    Content turned = content;
    const std::vector<Dial> dials = dials_of(turned);
    for (const auto& [dial, up] : turns) dials[dial].turn(up);
    if (is_accepted(turned)) {
        content = std::move(turned);
    } else if (turns.size() > 1) {
        turn_if_accepted(content, turns.first(turns.size() / 2));
        turn_if_accepted(content, turns.subspan(turns.size() / 2));
    }
}

} // namespace

std::vector<Dial> dials_of(Content& content) {
    std::vector<Dial> dials;
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            gather_dials(type_of_kind(Def::kind), &catalog.defs[i], given,
                         std::string{Def::kind} + "/" + catalog.ids[i], dials);
    });
    return dials;
}

bool is_accepted(const Content& content) {
    try {
        unpack_content(pack_content(content));
        return true;
    } catch (const Unsound&) {
        return false;
    }
}

Content turned_at_random(Content content, float share, Random& random) {
    const float upward = random.unit();
    const std::vector<Dial> dials = dials_of(content);
    std::vector<std::pair<std::size_t, bool>> turns;
    std::vector<std::size_t> lengths;
    for (std::size_t i = 0; i < dials.size(); ++i) {
        if (!random.chance(share)) continue;
        if (dials[i].is_length)
            lengths.push_back(i);
        else
            turns.emplace_back(i, random.chance(upward));
    }
    turn_if_accepted(content, turns);
    // Go backwards, so that resizing a list does not shift the indices still to be visited.
    for (std::size_t left = lengths.size(); left-- > 0;)
        turn_if_accepted(content, std::array{std::pair{lengths[left], random.chance(upward)}});
    return content;
}

} // namespace totality
