#include "runner/shared_runs.h"

#include "content/loading/content_hashes.h"
#include "content/rules/meta_progress.h"
#include "runner/run_stats.h"

#include <bit>
#include <charconv>
#include <chrono>
#include <fmt/format.h>

namespace totality {
namespace {

/// A code is these parts, joined by dots.
enum CodePart : std::uint8_t {
    code_stage,
    code_character,
    code_difficulty,
    code_seed,
    code_score,
    code_rules,
    code_options,
    code_checksum,
    code_part_count
};

constexpr std::string_view code_digits = "0123456789abcdefghijklmnopqrstuv";
constexpr int bits_per_digit = 5;

template <class Number> std::optional<Number> number_in(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

std::string checksum_of(std::string_view text) {
    return fmt::format("{:04x}", random_stream(0, text).state & 0xFFFFU);
}

std::string rules_tag(const Content& content) {
    return fmt::format("{:06x}", mix_bits(content_hashes(content).rules.value + simulation_version) & 0xFFFFFFU);
}

/// Calls `transfer(value, bit_count)` for each option in a fixed order, and keeps what it returns. So one walk serves
/// both writing and reading.
template <class Transfer> void transfer_options(RunConfig& config, const Content& content, Transfer transfer) {
    const auto transfer_member = [&](auto& list, auto id) {
        const bool is_member = std::erase(list, id) > 0;
        if (transfer(is_member ? 1 : 0, 1) != 0) list.push_back(id);
    };
    config.assist = transfer(config.assist ? 1 : 0, 1) != 0;
    const std::uint32_t challenge = transfer(config.challenge ? config.challenge.index + 1 : 0,
                                             static_cast<int>(std::bit_width(content.challenges.size())));
    if (challenge > content.challenges.size())
        throw BadRunCode{translatable("it names a challenge that this game lacks")};
    if (challenge > 0) {
        config = with_challenge(config, Id<ChallengeDef>::at(challenge - 1), content);
        return;
    }
    each_grantable(content, [&](GrantableId id) {
        if (const auto handicap = id.as<HandicapDef>()) transfer_member(config.handicaps, handicap);
        if (!id.as<MetaUpgradeDef>() && !id.as<AbilityDef>()) return;
        const int max_rank = max_level_of(content, id);
        const auto rank = static_cast<int>(transfer(config.meta_upgrades.level_of(id),
                                                    static_cast<int>(std::bit_width(static_cast<unsigned>(max_rank)))));
        config.meta_upgrades.set(id, std::min(rank, max_rank));
    });
    for (const GrantableId card : locked_grantables({}, content)) transfer_member(config.locked, card);
    const std::vector<VariableValue> brought = std::exchange(config.profile_variables, {});
    for (std::size_t i = 0; i < content.variables.size(); ++i) {
        const auto id = Id<VariableDef>::at(i);
        const auto own = std::ranges::find(brought, id, &VariableValue::variable);
        if (content.variables[id].owner != VariableOwner::profile || transfer(own != brought.end() ? 1 : 0, 1) == 0)
            continue;
        const auto value =
            std::bit_cast<float>(transfer(std::bit_cast<std::uint32_t>(own != brought.end() ? own->value : 0), 32));
        config.profile_variables.push_back({id, {}, std::abs(value) <= max_formula_value ? value : 0});
    }
}

template <class Def> Id<Def> named_in_code(std::string_view id, const Catalog<Def>& catalog) {
    const Id<Def> found = catalog.find(id);
    if (!found)
        throw BadRunCode{translatable("it needs {id}, which this game lacks"), {{"id", quote(id_path(Def::kind, id))}}};
    return found;
}

} // namespace

int current_day() {
    return static_cast<int>(
        std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()).time_since_epoch().count());
}

std::optional<int> parse_day(std::string_view text) {
    if (text.size() != 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
    const std::chrono::year_month_day date{std::chrono::year{number_in<int>(text.substr(0, 4)).value_or(0)},
                                           std::chrono::month{number_in<unsigned>(text.substr(5, 2)).value_or(0)},
                                           std::chrono::day{number_in<unsigned>(text.substr(8, 2)).value_or(0)}};
    if (!date.ok() || date.year() <= std::chrono::year{1970} || date.year() > std::chrono::year{4000})
        return std::nullopt;
    return static_cast<int>(std::chrono::sys_days{date}.time_since_epoch().count());
}

bool has_daily_run(const Content& content) {
    return !content.rules().daily.stages.empty();
}

RunConfig daily_run(int day, const Content& content) {
    const DailyRules& rules = content.rules().daily;
    Random random = random_stream(static_cast<std::uint64_t>(day), "daily");
    const auto take_from = [&](auto& list) {
        const auto drawn = list.begin() + random.below(static_cast<int>(list.size()));
        const auto id = *drawn;
        list.erase(drawn);
        return id;
    };
    DailyRules left = rules;
    for (std::size_t i = 0; rules.characters.empty() && i < content.characters.size(); ++i)
        left.characters.push_back(Id<CharacterDef>::at(i));
    RunConfig config{.difficulty = content.rules().difficulty, .daily = day};
    config.seed = static_cast<std::uint64_t>(random.below(1'000'000'000));
    config.stage = take_from(left.stages);
    config.characters = {take_from(left.characters)};
    while (std::ssize(config.handicaps) < rules.handicap_count && !left.handicaps.empty())
        config.handicaps.push_back(take_from(left.handicaps));
    std::ranges::sort(config.handicaps, {}, &Id<HandicapDef>::index);
    return config;
}

bool can_be_shared(const RunConfig& config) {
    return config.characters.size() == 1 && config.carried.empty() && config.level == 1 && !is_practice(config);
}

std::string encode_run_code(const RunConfig& config, std::int64_t score, const Content& content) {
    std::vector<bool> bits;
    RunConfig copy = config;
    transfer_options(copy, content, [&](std::uint32_t value, int count) {
        for (int bit = 0; bit < count; ++bit) bits.push_back((value >> static_cast<unsigned>(bit) & 1U) != 0);
        return value;
    });
    std::string options;
    for (std::size_t first = 0; first < bits.size(); first += bits_per_digit) {
        std::size_t digit = 0;
        for (std::size_t bit = first; bit < std::min(first + bits_per_digit, bits.size()); ++bit)
            digit |= std::size_t{bits[bit] ? 1U : 0U} << (bit - first);
        options += code_digits[digit];
    }
    options.erase(options.find_last_not_of('0') + 1);
    const std::string body = fmt::format("{}.{}.{}.{}.{}.{}.{}.", content.stages.id_of(config.stage),
                                         content.characters.id_of(config.characters.front()),
                                         config.difficulty ? content.difficulties.id_of(config.difficulty) : "",
                                         config.seed, std::max<std::int64_t>(score, 1), rules_tag(content), options);
    return body + checksum_of(body);
}

RivalRun decode_run_code(std::string_view text, const Content& content) {
    constexpr std::string_view key = "rival=";
    if (const std::size_t found = text.rfind(key); found != std::string_view::npos)
        text.remove_prefix(found + key.size());
    // A message may have wrapped it, changed its case, or put a full stop after it.
    std::string code;
    for (const char letter : text.substr(0, text.find_first_of("&#")))
        if (letter == '.' || letter == '_' || letter == '-' || std::isalnum(static_cast<unsigned char>(letter)) != 0)
            code += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    code.erase(code.find_last_not_of('.') + 1);
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin <= code.size();) {
        const std::size_t end = std::min(code.find('.', begin), code.size());
        parts.push_back(std::string_view{code}.substr(begin, end - begin));
        begin = end + 1;
    }
    if (parts.size() != code_part_count ||
        parts[code_checksum] != checksum_of(std::string_view{code}.substr(0, code.rfind('.') + 1)))
        throw BadRunCode{translatable("it is not a run's code, or a part of it is missing or mistyped")};
    const auto seed = number_in<std::uint64_t>(parts[code_seed]);
    const auto score = number_in<std::int64_t>(parts[code_score]);
    if (!seed || !score || *score < 1 || *score > 1'000'000'000'000'000'000)
        throw BadRunCode{translatable("its seed or its score is not a number")};

    RivalRun run{{.stage = named_in_code(parts[code_stage], content.stages),
                  .characters = {named_in_code(parts[code_character], content.characters)},
                  .seed = *seed},
                 parts[code_rules] == rules_tag(content)};
    if (!parts[code_difficulty].empty())
        run.config.difficulty = named_in_code(parts[code_difficulty], content.difficulties);
    std::size_t position = 0;
    if (run.is_exact)
        transfer_options(run.config, content, [&](std::uint32_t /*before*/, int count) {
            std::uint32_t value = 0;
            for (int bit = 0; bit < count; ++bit, ++position)
                if (const std::size_t at = position / bits_per_digit; at < parts[code_options].size())
                    value |= static_cast<std::uint32_t>(
                                 code_digits.find(parts[code_options][at]) >> position % bits_per_digit & 1U)
                             << static_cast<unsigned>(bit);
            return value;
        });
    run.config.rival_score = *score;
    return run;
}

} // namespace totality
