#include "examples/networks/Weights.h"

#include "examples/networks/Networks.h"
#include "utils/detail/Npy.h"
#include "utils/detail/Seeded.h"

#include <dirent.h>

namespace examples {

using namespace arm_compute;
using namespace arm_compute::utils::detail;

struct Weights::Source {
    explicit Source(std::string weights_path) : path(std::move(weights_path))
    {
        if (DIR *folder = opendir(path.c_str())) {
            while (const dirent *entry = readdir(folder)) {
                const std::string file_name = entry->d_name;
                if (ends_with(file_name, ".npy")) names.push_back(file_name.substr(0, file_name.size() - 4));
            }
            closedir(folder);
            if (names.empty())
                refuse(path, "this folder has no npy files: for a safetensors file, name the file itself");
        } else {
            file = std::make_unique<graph::SafetensorsFile>(path);
            names = file->names();
        }
    }

    Array read(const std::string &name) const
    {
        if (!file) return read_npy(path + "/" + name + ".npy");
        const graph::StoredTensor stored = file->tensor(name);
        const size_t bytes = element_count(stored.shape) * data_size_from_type(stored.data_type);
        return {stored.data_type, stored.shape, Bytes(stored.data, stored.data + bytes)};
    }

    std::string path;
    std::unique_ptr<graph::SafetensorsFile> file;
    std::vector<std::string> names;
};

uint32_t seed_of(const std::string &name)
{
    uint32_t seed = 0;
    for (const char letter : name) seed = seed * 31 + static_cast<unsigned char>(letter);
    return seed;
}

Weights::Weights(std::string path) : source_(path.empty() ? nullptr : std::make_shared<Source>(std::move(path))) {}

graph::ITensorAccessorUPtr Weights::get(const std::string &name, const Shape &stored, const Shape &wanted, Range range)
{
    used_.insert(name);
    return accessor([=, source = source_](ITensor &tensor) {
        if (!source) {
            const DataLayout layout = wanted.size() > 2 ? DataLayout::NCHW : tensor.info()->data_layout();
            write_values(tensor, seeded_values(element_count(wanted), range.lowest, range.highest, seed_of(name)),
                         layout);
            return true;
        }
        Array array = source->read(name);
        const std::string subject = source->path + ": " + name;
        if (array.shape != stored)
            refuse(subject, "its shape is " + shape_text(array.shape) + ", but " + shape_text(stored) + " is needed");
        array.shape = wanted;
        fill_tensor(tensor, array, DataLayout::NCHW, subject);
        return true;
    });
}

size_t Weights::length(const std::string &name, size_t seeded_length) const
{
    return source_ ? element_count(source_->read(name).shape) : seeded_length;
}

void Weights::check_all_used() const
{
    if (!source_) return;
    for (const std::string &name : source_->names)
        if (ends_with(name, ".convolution.weight") && used_.count(name) == 0)
            refuse(source_->path, "it holds another network: this one has no " + name);
}

} // namespace examples
