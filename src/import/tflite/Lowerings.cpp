#include "src/import/tflite/Lowerings.h"

namespace armature::importer::tflite {

const Lowering *find_lowering(const std::string &type)
{
    static const Lowerings all = [] {
        Lowerings merged;
        for (const auto part :
             {control_lowerings, detection_lowerings, element_lowerings, index_lowerings, layer_lowerings,
              recurrent_lowerings, reduction_lowerings, shape_lowerings, spectrum_lowerings})
            merged.merge(part());
        return merged;
    }();
    const auto found = all.find(type);
    return found == all.end() ? nullptr : &found->second;
}

} // namespace armature::importer::tflite
