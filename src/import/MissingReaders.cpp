// A build that lacks a format's library leaves out its folder, and refuses its files here.
#include "src/import/ModelFile.h"

#ifndef ARMATURE_HAS_FLATBUFFERS
std::unique_ptr<armature::importer::ModelFile> armature::importer::parse_tflite(const std::string &,
                                                                                std::shared_ptr<const MappedFile>)
{
    throw std::runtime_error("this build has no TFLite reader, which needs libflatbuffers-dev");
}
#endif

#ifndef ARMATURE_HAS_PROTOZERO
namespace {
constexpr const char *no_onnx_reader = "this build has no ONNX reader, which needs libprotozero-dev";
} // namespace

std::unique_ptr<armature::importer::ModelFile> armature::importer::parse_onnx(const std::string &,
                                                                              std::shared_ptr<const MappedFile>)
{
    throw std::runtime_error(no_onnx_reader);
}

arm_compute::graph::TensorData arm_compute::graph::read_onnx_tensor(const std::string &path)
{
    armature::importer::refuse(path, no_onnx_reader);
}
#endif
