#include "schema/column.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>
#include <utility>

namespace totality {
namespace {

constexpr int max_column_depth = 128;
constexpr std::size_t max_column_count = 100000;
/// Integers are stored as they are, as deltas, or as deltas of deltas.
constexpr int max_delta_order = 2;

void put_varint(std::string& out, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) out += static_cast<char>(number | 0x80U);
    out += static_cast<char>(number);
}

void put_sized(std::string& out, std::string_view bytes) {
    put_varint(out, bytes.size());
    out += bytes;
}

/// Zigzag encoding maps small signed numbers to small unsigned ones.
std::uint64_t zigzag(std::uint64_t bits) {
    return bits << 1U ^ (0 - (bits >> 63U));
}

struct ByteReader {
    std::string_view remaining;
    std::size_t columns = 0;

    std::uint64_t varint() {
        std::uint64_t number = 0;
        for (unsigned shift = 0; shift < 64 && !remaining.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(remaining.front());
            remaining.remove_prefix(1);
            number |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) return number;
        }
        throw CorruptData{"a number is cut short"};
    }

    std::string_view sized() {
        const std::uint64_t size = varint();
        if (size > remaining.size()) throw CorruptData{"a column runs past the end of the data"};
        return std::exchange(remaining, remaining.substr(size)).substr(0, size);
    }

    Column column(int depth) {
        if (depth > max_column_depth || ++columns > max_column_count) throw CorruptData{"there are too many columns"};
        Column read{std::string{sized()}};
        const std::uint64_t type = varint();
        read.type = static_cast<ColumnType>(type);
        read.quantum = std::bit_cast<float>(static_cast<std::uint32_t>(varint()));
        if (type > static_cast<std::uint64_t>(ColumnType::tagged) || !std::isfinite(read.quantum))
            throw CorruptData{"a column has an unknown type"};
        read.cells = sized();
        for (std::uint64_t parts = varint(); parts > 0; --parts) read.parts.push_back(column(depth + 1));
        return read;
    }
};

void put_column(std::string& out, const Column& column) {
    put_sized(out, column.key);
    put_varint(out, static_cast<std::uint64_t>(column.type));
    put_varint(out, std::bit_cast<std::uint32_t>(column.quantum));
    put_sized(out, column.cells);
    put_varint(out, column.parts.size());
    for (const Column& part : column.parts) put_column(out, part);
}

} // namespace

bool Column::operator==(const Column& other) const {
    return std::tie(key, type, quantum, cells, parts) ==
           std::tie(other.key, other.type, other.quantum, other.cells, other.parts);
}

Column* Column::find(std::string_view part) {
    const auto found = std::ranges::find(parts, part, &Column::key);
    return found == parts.end() ? nullptr : &*found;
}

std::string encode_ints(std::span<const std::int64_t> numbers) {
    const auto each_difference = [&](auto visit) {
        std::array<std::uint64_t, max_delta_order + 1> last{};
        for (const std::int64_t number : numbers) {
            const auto bits = static_cast<std::uint64_t>(number);
            last = {bits, bits - last[0], bits - last[0] - last[1]};
            visit(last);
        }
    };
    std::array<std::uint64_t, max_delta_order + 1> widths{};
    each_difference([&](const auto& by_order) {
        for (int order = 0; order <= max_delta_order; ++order) widths[order] += std::bit_width(zigzag(by_order[order]));
    });
    const auto order = std::ranges::min_element(widths) - widths.begin();

    std::string cells(1, static_cast<char>(order));
    cells.reserve(numbers.size() + 1);
    each_difference([&](const auto& by_order) { put_varint(cells, zigzag(by_order[order])); });
    return cells;
}

std::vector<std::int64_t> decode_ints(std::string_view cells, std::size_t count) {
    ByteReader reader{cells};
    const std::uint64_t order = reader.varint();
    if (order > max_delta_order || count > reader.remaining.size()) throw CorruptData{"a column is too short"};

    std::vector<std::int64_t> numbers(count);
    std::array<std::uint64_t, max_delta_order + 1> last{};
    for (std::int64_t& number : numbers) {
        const std::uint64_t zigzagged = reader.varint();
        last[order] = zigzagged >> 1U ^ (0 - (zigzagged & 1U));
        for (std::size_t lower = order; lower > 0; --lower) last[lower - 1] += last[lower];
        number = static_cast<std::int64_t>(last[0]);
    }
    if (!reader.remaining.empty()) throw CorruptData{"a column is too long"};
    return numbers;
}

std::string encode_floats(std::span<const float> numbers) {
    std::string cells(4 * numbers.size(), 0);
    std::uint32_t last = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const auto bits = std::bit_cast<std::uint32_t>(numbers[i]);
        const std::uint32_t change = bits ^ std::exchange(last, bits);
        for (unsigned byte = 0; byte < 4; ++byte)
            cells[byte * numbers.size() + i] = static_cast<char>(change >> 8 * byte);
    }
    return cells;
}

std::vector<float> decode_floats(const Column& column, std::size_t count) {
    if (column.quantum > 0) {
        const std::vector<std::int64_t> multiples = decode_ints(column.cells, count);
        std::vector<float> numbers(count);
        for (std::size_t i = 0; i < count; ++i) numbers[i] = static_cast<float>(multiples[i]) * column.quantum;
        return numbers;
    }
    if (column.cells.size() != 4 * count) throw CorruptData{"a column of floats has the wrong length"};
    std::vector<float> numbers(count);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < count; ++i) {
        for (unsigned byte = 0; byte < 4; ++byte)
            bits ^= std::uint32_t{static_cast<unsigned char>(column.cells[byte * count + i])} << 8 * byte;
        numbers[i] = std::bit_cast<float>(bits);
    }
    return numbers;
}

std::string serialize_column(const Column& column) {
    std::string bytes;
    put_column(bytes, column);
    return bytes;
}

Column deserialize_column(std::string_view bytes) {
    ByteReader reader{bytes};
    Column root = reader.column(0);
    if (!reader.remaining.empty()) throw CorruptData{"there is extra data after the last column"};
    return root;
}

} // namespace totality
