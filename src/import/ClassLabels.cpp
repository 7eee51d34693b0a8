#include "arm_compute/graph/Model.h"

#include "src/import/JsonHeaders.h"
#include "src/import/MappedFile.h"

namespace arm_compute::graph {

std::vector<std::string> read_class_labels(const std::string &config_path)
{
    using namespace armature::importer;
    const MappedFile file(config_path);
    const auto table = parse_id2label(config_path, file.data(), file.size());
    std::vector<std::string> labels;
    while (labels.size() < table.size()) {
        const std::string id = std::to_string(labels.size());
        const auto label = table.find(id);
        if (label == table.end()) refuse(config_path, "id2label has no class " + id);
        labels.push_back(label->second);
    }
    return labels;
}

} // namespace arm_compute::graph
