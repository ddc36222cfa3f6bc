#include "core/parse_float.h"

#include <fast_float/fast_float.h>

namespace totality {
namespace {

template <class Number> std::from_chars_result parse_with_fast_float(std::string_view text, Number& number) {
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    return {end, error};
}

} // namespace

std::from_chars_result parse_float(std::string_view text, float& number) {
    return parse_with_fast_float(text, number);
}

std::from_chars_result parse_float(std::string_view text, double& number) {
    return parse_with_fast_float(text, number);
}

} // namespace totality
