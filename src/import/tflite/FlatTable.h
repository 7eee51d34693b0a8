#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

namespace armature::importer::tflite {

/// Elements that lie in the file, possibly unaligned.
template <typename T>
struct Span {
    const uint8_t *data = nullptr;
    size_t size = 0;

    T operator[](size_t index) const
    {
        T element;
        std::memcpy(&element, data + index * sizeof(T), sizeof(T));
        return element;
    }
};

/// A FlatBuffers table. Each read first goes through the library's verifier, and throws if that fails.
/// An absent table has only absent fields.
class FlatTable {
public:
    FlatTable() = default;
    static FlatTable root(const uint8_t *file, size_t size);

    explicit operator bool() const { return table_ != nullptr; }

    template <typename T>
    T scalar(unsigned field, T absent = T()) const
    {
        const uint8_t *address = scalar_address(field, sizeof(T));
        return address ? Span<T>{address, 1}[0] : absent;
    }
    bool flag(unsigned field, bool absent = false) const { return scalar<uint8_t>(field, absent) != 0; }

    template <typename T>
    Span<T> span(unsigned field) const
    {
        const Span<uint8_t> found = elements(field, sizeof(T));
        return {found.data, found.size};
    }

    std::string text(unsigned field) const;
    FlatTable table(unsigned field) const;
    /// Refuses more than `limit`, calling them `what`.
    std::vector<FlatTable> tables(unsigned field, size_t limit, const char *what) const;

private:
    const uint8_t *scalar_address(unsigned field, size_t bytes) const;
    const uint8_t *target(unsigned field) const;
    /// `size` counts elements.
    Span<uint8_t> elements(unsigned field, size_t element_bytes) const;
    FlatTable table_at(const uint8_t *address) const;
    const uint8_t *follow(const uint8_t *offset) const;

    const uint8_t *file_ = nullptr, *table_ = nullptr;
    size_t size_ = 0;
};

/// A verified FlexBuffers map, in which custom operators keep their options.
class FlexMap {
public:
    explicit FlexMap(const Span<uint8_t> &bytes);

    double number(const char *key, double absent = 0) const;

private:
    std::vector<uint8_t> bytes_; ///< A copy, which is aligned.
};

} // namespace armature::importer::tflite
