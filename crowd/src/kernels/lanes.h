// Loading, storing and selecting rows, with one 32-bit lane to a row.

template <std::size_t MaxLanes> using Floats = hn::CappedTag<float, MaxLanes>;
template <class D> using Ints = hn::Rebind<std::int32_t, D>;

/// Loads any column of four bytes a row.
template <class D, class T> HWY_INLINE auto load_bits(D /*d*/, const T* from) {
    static_assert(sizeof(T) == 4);
    return hn::LoadU(Ints<D>{}, reinterpret_cast<const std::int32_t*>(from));
}

/// Rounds toward zero. The values must fit, which spares the three instructions that Highway adds on x86 in case not.
template <class DI, class V> HWY_INLINE hn::Vec<DI> truncate(DI di, V values) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
    if constexpr (sizeof(V) == 32) return {_mm256_cvttps_epi32(values.raw)};
#endif
#if HWY_TARGET == HWY_AVX3
    if constexpr (sizeof(V) == 64) return {_mm512_cvttps_epi32(values.raw)};
#endif
    return hn::ConvertTo(di, values);
}

template <class V> HWY_INLINE V low_half(V bits) {
    return hn::And(bits, hn::Set(hn::DFromV<V>{}, 0xFFFF));
}
template <class V> HWY_INLINE V signed_low_half(V bits) {
    return hn::ShiftRight<16>(hn::ShiftLeft<16>(bits));
}
template <class V> HWY_INLINE V signed_high_half(V bits) {
    return hn::ShiftRight<16>(bits);
}

/// Whether each row has none of the flags.
template <class V> HWY_INLINE auto lacks(V traits, unsigned flags) {
    const hn::DFromV<V> di;
    return hn::And(traits, hn::Set(di, static_cast<std::int32_t>(flags << flags_shift))) == hn::Zero(di);
}

/// Copies each row's entry in a table by type. Scalar code does this faster than the gather instructions.
template <class T>
HWY_INLINE void look_up_types(const Rows& rows, RowRange range, const Buffer<T>& table, PerRow<T>& entries) {
    const Traits* traits = &rows.traits[range.begin];
    const T* by_type = table.data();
    const std::size_t count = range.end - range.begin;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i) entries[i] = by_type[traits[i].type];
    std::fill_n(&entries[count], 32, by_type[0]);
}

template <class D> HWY_INLINE auto load_shorts(D d, const std::int16_t* from) {
    return hn::ConvertTo(d, hn::PromoteTo(Ints<D>{}, hn::LoadU(hn::Rebind<std::int16_t, D>{}, from)));
}

/// The values must fit.
template <class V> HWY_INLINE void store_shorts(V values, std::int16_t* to) {
    const hn::Rebind<std::int16_t, hn::DFromV<V>> ds;
    hn::StoreU(hn::DemoteTo(ds, values), ds, to);
}

/// Calls `pass(d, row)` for each whole vector, and then with one lane for the rest.
template <class D, class Pass> HWY_INLINE void within_range(D d, RowRange range, const Pass& pass) {
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(d));
    std::uint32_t row = range.begin;
    for (; row + lanes <= range.end; row += lanes) pass(d, row);
    for (; row < range.end; ++row) pass(Floats<1>{}, row);
}

/// Lists the rows for which `choose(row)` gives a true lane. The last vector may overrun the range.
template <class D, class Choose> HWY_INLINE void select_rows(D d, RowRange range, RowList& list, const Choose& choose) {
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(d));
    std::array<std::uint64_t, chunk_rows / 64> words;
    const std::uint32_t word_count = (range.end - range.begin + 63) / 64;
    for (std::uint32_t i = 0; i < word_count; ++i) {
        const std::uint32_t first = range.begin + 64 * i;
        const std::uint32_t count = std::min(range.end - first, 64U);
        std::uint64_t word = 0;
        for (std::uint32_t at = 0; at < count; at += lanes) {
            std::array<std::uint8_t, 8> bits{};
            hn::StoreMaskBits(Ints<D>{}, choose(first + at), bits.data());
            word |= std::uint64_t{bits[0]} << at;
            if constexpr (hn::MaxLanes(d) > 8) word |= std::uint64_t{bits[1]} << (at + 8);
        }
        words[i] = word & ~std::uint64_t{0} >> (64 - count);
    }
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < word_count; ++i)
        for (std::uint64_t word = words[i]; word != 0; word &= word - 1)
            list.rows[count++] = range.begin + 64 * i + std::countr_zero(word);
    list.count = count;
}
