#include "bot/party.h"

#include "schema/describe.h"
#include "schema/pack.h"
#include "schema/vet.h"

namespace totality {

Crew new_crew(std::optional<Skill> skill, std::size_t seats, std::uint64_t seed) {
    Crew crew{skill};
    for (std::size_t seat = 0; seat < seats; ++seat) crew.memories.push_back({stream(seed + seat, "bot")});
    return crew;
}

Column pack_crew(const Crew& crew) {
    return pack(crew);
}

Crew unpack_crew(const Column& column, std::size_t seats) {
    Crew crew = unpack<Crew>(column);
    vet(crew, {});
    if (crew.memories.size() != seats)
        throw Unsound{"there are " + std::to_string(crew.memories.size()) + " bots for " + std::to_string(seats) +
                      " players"};
    for (std::size_t i = 0; i < seats; ++i)
        if (const Path& path = crew.memories[i].path; !path.is_sound())
            throw Unsound{"bot " + std::to_string(i) + " has an invalid path: corner " + std::to_string(path.next) +
                          " of " + std::to_string(path.count)};
    return crew;
}

BotParty::BotParty(Crew crew, const Content& content, const Briefing& briefing)
    : crew_(std::move(crew)), commands_(crew_.memories.size()) {
    for (const BotMemory& memory : crew_.memories)
        bots_.emplace_back(crew_.skill.value_or(Skill::skilled), briefing, PlayerId::at(bots_.size()), content, memory);
}

Crew BotParty::crew() const {
    Crew now = crew_;
    std::ranges::transform(bots_, now.memories.begin(), &Bot::memory);
    return now;
}

} // namespace totality
