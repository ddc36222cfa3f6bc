#include "lab/sweep/manifest_params.h"
#include "lab/sweep/conditions.h"
#include "lab/sweep/sweep_plan.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/toml_edit.h"

#include <fmt/format.h>

#include <set>

namespace totality {
namespace {

/// Returns KIND/ID, whether the name was typed as KIND/ID or as ID.
std::string full_grantable_name(const Manifest& manifest, const std::string& typed) {
    for (const std::string_view kind :
         {WeaponDef::kind, ItemDef::kind, UpgradeDef::kind, PartyBuffDef::kind, PactDef::kind})
        if (std::string path = id_path(kind, typed);
            std::ranges::find(manifest.names, path, &IdAndName::id) != manifest.names.end())
            return path;
    return typed;
}

std::string normalized_axis_value(const Manifest& manifest, std::size_t axis, const std::string& typed) {
    const auto is = [axis](Axis named) { return axis == static_cast<std::size_t>(named); };
    if (typed == "none") return typed;
    if (is(Axis::force_grantable) || is(Axis::ban)) return full_grantable_name(manifest, typed);
    if (is(Axis::variant)) return (std::filesystem::path{typed} / "").lexically_normal().parent_path().string();
    return typed;
}

std::string param_text(const Value& value) {
    if (const auto* text = value.as<std::string>()) return *text;
    const auto* list = value.as<Value::List>();
    return value.as<std::monostate>() != nullptr || (list != nullptr && list->empty()) ? "none" : inline_toml(value);
}

SweepParams params_of_conditions(const Manifest& manifest) {
    Conditions conditions = parse_conditions(manifest.conditions);
    std::map<std::string, std::string> levels;
    for (const std::string& grantable : std::exchange(conditions.with, {})) {
        const std::size_t colon = std::min(grantable.find(':'), grantable.size());
        levels[full_grantable_name(manifest, grantable.substr(0, colon))] = grantable.substr(colon);
    }
    for (const auto& [grantable, level] : levels) conditions.with.push_back(grantable + level);
    const Value table = encode(conditions, {});
    SweepParams params;
    for (const Entry& entry : *table.as<Value::Table>()) params[entry.key] = param_text(entry.value);
    return params;
}

} // namespace

std::vector<SweepParams> params_of_arms(const Manifest& manifest) {
    std::vector<SweepParams> arms(manifest.arms.size(), params_of_conditions(manifest));
    for (std::size_t arm = 0; arm < arms.size(); ++arm)
        for (std::size_t axis = 0; axis < manifest.axes.size(); ++axis)
            arms[arm][manifest.axes[axis]] = normalized_axis_value(manifest, axis, manifest.arms[arm].values[axis]);
    return arms;
}

SweepParams params_of_sweep(const Manifest& manifest) {
    // This binding fails to compile when a member is added. The arms' parameters cover the conditions and the axes.
    const auto& [version, simulation, seed, runs, stride, shard, conditions, axes, arms, display_names, pacing] =
        manifest;
    std::map<std::string, std::set<std::string>> values;
    for (const SweepParams& arm : params_of_arms(manifest))
        for (const auto& [key, value] : arm) values[key].insert(value);
    for (const auto& [arm_values, flags, content_hash] : arms) {
        values["content"].insert(content_hash);
        // An arm's flags begin with the mods.
        const std::string mods = flags.substr(0, flags.find(" --stage "));
        values["mod"].insert(mods.empty() ? "none" : mods.substr(1));
    }
    SweepParams params{{"simulation_version", std::to_string(simulation)},
                       {"seeds", fmt::format("{} to {}", seed, manifest.seed_of(manifest.total() - 1))},
                       {"runs", std::to_string(runs)},
                       {"shard", fmt::format("{}/{}", shard.index, shard.count)}};
    if (stride != 0) params["seed_stride"] = std::to_string(stride);
    for (const auto& [key, all] : values) params[key] = fmt::format("{}", fmt::join(all, ", "));
    return params;
}

std::vector<Hash> hashes_of_arms(const Manifest& manifest) {
    std::vector<Hash> hashes;
    for (const SweepParams& params : params_of_arms(manifest)) {
        std::string text = fmt::format("{} {}", manifest.simulation_version, manifest.arms[hashes.size()].content_hash);
        for (const auto& [key, value] : params) text += fmt::format("\n{}={}", key, value);
        hashes.emplace_back().add(text.data(), text.size());
    }
    return hashes;
}

SweepParamKind kind_of_param(std::string_view key) {
    if (key == name_of(Axis::variant) || key.find('/') != std::string_view::npos) return SweepParamKind::content;
    return key == "draw" || key == "quality" ? SweepParamKind::timings : SweepParamKind::config;
}

std::string mismatch_between(const Manifest& one, const Manifest& other) {
    if (one.simulation_version != other.simulation_version)
        return fmt::format("it was played by another version of the game (simulation version {}, and not {})",
                           one.simulation_version, other.simulation_version);
    if (one.seed != other.seed) return fmt::format("its seeds begin at {}, and not {}", one.seed, other.seed);
    if (one.seed_stride != other.seed_stride) return "its combinations play other seeds";
    if (params_of_conditions(one) != params_of_conditions(other))
        return fmt::format("it has {}, and not {}", one.conditions, other.conditions);
    if (one.axes != other.axes) return "it sets other fields";
    if (one.arms.size() != other.arms.size())
        return fmt::format("it has {} combinations, and not {}", one.arms.size(), other.arms.size());
    for (std::size_t arm = 0; arm < one.arms.size(); ++arm) {
        for (std::size_t axis = 0; axis < one.axes.size(); ++axis) {
            const std::string& value = one.arms[arm].values[axis];
            const std::string& wanted = other.arms[arm].values[axis];
            if (value != wanted &&
                normalized_axis_value(one, axis, value) != normalized_axis_value(other, axis, wanted))
                return fmt::format("its {} is {}, and not {}", one.axes[axis], quote(value), quote(wanted));
        }
    }
    return std::ranges::equal(one.arms, other.arms, {}, &ArmRecord::content_hash, &ArmRecord::content_hash)
               ? ""
               : "its content differs";
}

} // namespace totality
