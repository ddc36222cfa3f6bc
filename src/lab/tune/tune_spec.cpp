#include "lab/tune/tune_spec.h"

#include "core/parse_float.h"
#include "lab/sweep/overrides.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t max_tuned_fields = 12;

std::optional<double> parse_tune_number(std::string_view text) {
    double number = 0;
    const auto [end, error] = parse_float(text, number);
    return error == std::errc{} && end == text.data() + text.size() && std::abs(number) < 1e9 ? std::optional{number}
                                                                                              : std::nullopt;
}

TunedField parse_bounds(const std::string& field, std::string_view bounds) {
    const std::size_t dots = bounds.find("..");
    std::string_view low = bounds.substr(0, dots);
    std::string_view high = bounds.substr(dots + 2);
    const bool is_factor = low.starts_with('x') && high.starts_with('x');
    for (std::string_view* bound : {&low, &high}) bound->remove_prefix(is_factor ? 1 : 0);
    const std::optional<double> from = parse_tune_number(low);
    const std::optional<double> to = parse_tune_number(high);
    if (!from || !to)
        throw BadCommand{fmt::format("--set: expected a range such as 8..20 or x0.5..x3, not {}", quote(bounds))};
    if (*from >= *to)
        throw BadCommand{fmt::format("--set: the lower bound comes first, and {} is not below {}", low, high)};
    const bool has_point = low.find('.') != std::string_view::npos || high.find('.') != std::string_view::npos;
    return {field, *from, *to, is_factor, !is_factor && !has_point};
}

TuneTarget parse_target(std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::optional<double> value =
        equals == std::string_view::npos ? std::nullopt : parse_tune_number(text.substr(equals + 1));
    if (!value) throw BadCommand{fmt::format("--target: expected a target such as win_rate=0.5, not {}", quote(text))};
    TuneTarget target{std::string{text.substr(0, equals)}, nullptr, *value};
    std::vector<std::string_view> keys{"win_rate"};
    for (const PacingMeasure& measure : pacing_measures) {
        keys.push_back(measure.key);
        if (measure.key == target.key) target.measure = &measure;
    }
    if (std::ranges::count(keys, target.key) == 0)
        throw BadCommand{fmt::format("--target: {} is not one of {}", quote(target.key), fmt::join(keys, ", "))};
    if (target.measure != nullptr ? *value <= 0 : *value < 0 || *value > 1)
        throw BadCommand{fmt::format("--target: {} must be {}", target.key,
                                     target.measure != nullptr ? "above 0" : "from 0 to 1, such as 0.5 for half")};
    return target;
}

} // namespace

std::string TunedField::value_at(double position) const {
    const double value = low > 0 ? low * std::pow(high / low, position) : low + (high - low) * position;
    if (is_whole) return fmt::format("{:.0f}", value);
    return fmt::format("{}{}", is_factor ? "x" : "", std::clamp(std::stod(fmt::format("{:.3g}", value)), low, high));
}

double TunedField::preferred_position() const {
    if (!is_factor) return 0.5;
    return std::clamp(low > 0 ? std::log(1 / low) / std::log(high / low) : (1 - low) / (high - low), 0.0, 1.0);
}

TuneSpec parse_tune_spec(SweepSpec sweep, const std::vector<std::string>& targets) {
    TuneSpec spec;
    for (const std::string& text : std::exchange(sweep.overrides, {})) {
        const FieldOverride parsed = parse_override(text);
        if (parsed.values.size() == 1 && parsed.values.front().find("..") != std::string::npos)
            spec.fields.push_back(parse_bounds(parsed.field, parsed.values.front()));
        else if (text.find("..") != std::string::npos)
            throw BadCommand{
                fmt::format("--set: {} has a comma; write decimals with a point, as in x0.5..x3", quote(text))};
        else
            sweep.overrides.push_back(text);
    }
    if (spec.fields.empty() || spec.fields.size() > max_tuned_fields)
        throw BadCommand{fmt::format("--set: give from 1 to {} fields with bounds, such as 'enemies/*.health=x0.5..x3'",
                                     max_tuned_fields)};
    for (const std::string& text : targets) {
        const TuneTarget target = parse_target(text);
        if (std::ranges::count(spec.targets, target.key, &TuneTarget::key) > 0)
            throw BadCommand{fmt::format("--target: {} is given twice", target.key)};
        spec.targets.push_back(target);
    }
    spec.sweep = std::move(sweep);
    return spec;
}

} // namespace totality
