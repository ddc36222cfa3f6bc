#include "platform/file_names.h"

#include <algorithm>
#include <regex>

namespace totality {

bool is_portable_file_name(const std::string& name) {
    static const std::regex device{R"((con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\..*)?)", std::regex::icase};
    return name.find_first_of("<>:\"/\\|?*") == std::string::npos &&
           std::ranges::none_of(name, [](unsigned char byte) { return byte < ' '; }) && !name.ends_with('.') &&
           !name.ends_with(' ') && !std::regex_match(name, device);
}

} // namespace totality
