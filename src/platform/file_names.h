/// Which file names work on every system.
#pragma once

#include <string>

namespace totality {

/// Windows forbids some characters, drops dots and spaces from the end of a name, and takes some names for devices.
bool is_portable_file_name(const std::string& name);

} // namespace totality
