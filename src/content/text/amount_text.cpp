#include "content/text/amount_text.h"

#include "content/rules/stat_pipeline.h"
#include "core/utf8.h"

#include <fmt/format.h>

namespace totality {

std::string with_unit(const Translator& tr, std::string_view number, std::string_view unit) {
    const Arguments arguments{{"number", number}};
    return unit == "s"     ? tr.in("seconds", "{number} s", arguments)
           : unit == "m"   ? tr.in("metres", "{number} m", arguments)
           : unit == "m/s" ? tr.in("metres a second", "{number} m/s", arguments)
           : unit == "/s"  ? tr.in("each second", "{number}/s", arguments)
                           : joined(std::string{number}, std::string{unit}, ' ');
}

std::string stat_value_text(const Translator& tr, float value, std::string_view unit) {
    if (unit == percent_unit) {
        const float percent = value * 100;
        const bool is_small = std::abs(percent) >= 0.005F && std::abs(percent) < 1;
        return tr.percent(is_small ? fmt::format("{:.1g}", percent) : fmt::format("{:.0f}", percent));
    }
    const float precision = std::abs(value) < 10 ? 100 : std::abs(value) < 100 ? 10 : 1;
    return with_unit(tr, tr.decimal(fmt::format("{}", std::round(value * precision) / precision)), unit);
}

std::string modifier_text(const Translator& tr, float add, float multiply, float strength, std::string_view unit) {
    const auto with_sign = [&](float value, std::string_view in) {
        return (value < 0 ? "–" : "+") + stat_value_text(tr, std::abs(value), in);
    };
    const float factor = factor_at(multiply, strength);
    if (factor == 0) return {};
    const std::string scaled = factor == 1   ? ""
                               : factor >= 2 ? "×" + stat_value_text(tr, factor)
                                             : with_sign(factor - 1, percent_unit);
    return joined(add != 0 || factor == 1 ? with_sign(add * strength, unit) : "", scaled, ' ');
}

std::string sentence(const Translator& tr, std::string_view clause) {
    return clause.empty() ? "" : tr.in("a sentence", "{clause}.", {{"clause", capitalize_first(clause)}});
}

std::string joined(const std::string& first, const std::string& second, char between) {
    return first.empty() || second.empty() ? first + second : first + between + second;
}

} // namespace totality
