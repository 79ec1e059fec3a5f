cmake_minimum_required(VERSION 3.25)
project(Rover CXX)
find_package(Sandtable 0.1 REQUIRED)

add_executable(rover-host host.cpp)
target_link_libraries(rover-host PRIVATE Sandtable::runtime)

add_library(rover MODULE plugin.cpp)
target_link_libraries(rover PRIVATE Sandtable::plugin)
