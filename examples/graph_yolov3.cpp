// Predicts the boxes of objects with YOLOv3. Its layers are in networks/Yolo.cpp.
#include "examples/networks/Catalogue.h"

int main(int argc, char **argv)
{
    return examples::run_network(argc, argv, examples::yolov3);
}
