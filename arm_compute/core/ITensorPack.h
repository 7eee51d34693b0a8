#pragma once

#include "arm_compute/core/experimental/Types.h"

#include <array>
#include <cstddef>
#include <initializer_list>
#include <vector>

namespace arm_compute {

class ITensor;

/// The tensors of one run, by slot (see TensorType). Up to eight are held without allocating.
class ITensorPack {
public:
    struct PackElement {
        PackElement() = default;
        PackElement(int slot, ITensor *writable) : id(slot), tensor(writable) {}
        PackElement(int slot, const ITensor *read_only) : id(slot), ctensor(read_only) {}

        int id = -1;
        ITensor *tensor = nullptr;
        const ITensor *ctensor = nullptr;
    };

    ITensorPack() = default;
    ITensorPack(std::initializer_list<PackElement> elements);

    // Adding to a slot replaces what it held.
    void add_tensor(int id, ITensor *tensor) { add({id, tensor}); }
    void add_tensor(int id, const ITensor *tensor) { add({id, tensor}); }
    void add_const_tensor(int id, const ITensor *tensor) { add({id, tensor}); }
    void remove_tensor(int id);

    /// Null if the slot is empty or read-only.
    ITensor *get_tensor(int id);
    /// Null if the slot is empty.
    const ITensor *get_const_tensor(int id) const;

    size_t size() const { return first_size_ + rest_.size(); }
    bool empty() const { return size() == 0; }

private:
    void add(const PackElement &element);
    /// The position of a slot, or size().
    size_t find(int id) const;
    PackElement &at(size_t i) { return i < first_size_ ? first_[i] : rest_[i - first_size_]; }
    const PackElement &at(size_t i) const { return i < first_size_ ? first_[i] : rest_[i - first_size_]; }

    std::array<PackElement, 8> first_;
    size_t first_size_ = 0;
    std::vector<PackElement> rest_;
};

} // namespace arm_compute
