#include "src/import/ModelFile.h"

#include <algorithm>
#include <cstring>

namespace armature::importer {

const void *Feed::values(size_t input)
{
    const auto &given = inputs_[input];
    if (!given.data && std::count(given.shape.begin(), given.shape.end(), 0) == 0) throw NeedsValues{input};
    read_[input] = true;
    return given.data;
}

arm_compute::graph::NodeID add_stored_constant(arm_compute::graph::Network &network, std::string name,
                                               const arm_compute::TensorInfo &info, const uint8_t *data,
                                               const MappedFile *file)
{
    const auto id = network.add_constant(std::move(name), info, {}, [=](const auto &, arm_compute::ITensor &constant) {
        // In pieces, so that a large tensor is never in memory twice.
        constexpr size_t piece = size_t(4) << 20;
        const size_t total = constant.info()->total_size();
        for (size_t done = 0; done < total; done += piece) {
            const size_t bytes = std::min(piece, total - done);
            std::memcpy(constant.buffer() + done, data + done, bytes);
            if (file && total >= piece / 64) file->release(data + done, bytes);
        }
    });
    network[id].origin = "stored at " + std::to_string(uintptr_t(data));
    return id;
}

} // namespace armature::importer
