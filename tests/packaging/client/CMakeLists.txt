cmake_minimum_required(VERSION 3.13)
project(client CXX)
find_package(Armature 53 REQUIRED)

add_executable(client Client.cpp)
target_link_libraries(client Armature::arm_compute_graph)

add_executable(static_client Client.cpp)
target_link_libraries(static_client Armature::arm_compute_graph_static)
